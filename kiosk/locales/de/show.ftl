## The show

setting-reveal = Auflösung
value-reveal-show = Wort für Wort
value-reveal-lists = einfache Listen
hint-skip = Vorspulen
hint-stop = Hier anhalten
show-go-on = Weiter
show-end = Zum Spielstand
screen-explain-show = Wer hat es noch? Halten, um das gezeigte Wort anzufechten oder zu berichtigen.
screen-explain-show-list = Fehlt ein Wort, oder ist eines falsch gelesen? Zum Berichtigen halten.
show-who-else = Wer noch?
show-unique = Nur { $name }!
show-shared =
    { $count ->
        [one] Gemeinsam
       *[other] Gleich { $count }-mal!
    }
show-everyone = Alle!
show-in-front = In Führung
show-behind =
    { $count ->
        [one] { $count } Punkt Rückstand
       *[other] { $count } Punkte Rückstand
    }
show-takes-lead = { $name } geht in Führung!
show-missed = Niemand fand …
show-this-round = Punkte dieser Runde

## The awards

awards = Auszeichnungen
award-comeback = Die Aufholjagd
award-comeback-why =
    { $count ->
        [one] { $count } Platz gutgemacht seit dem { $letter }
       *[other] { $count } Plätze gutgemacht seit dem { $letter }
    }
award-survivor = Überzeugungskraft
award-survivor-why = „{ $word }“ überstand den Einspruch
award-most_finds = Adlerauge
award-most_finds-why = { $count } einmalige Wörter mit { $letter }
award-longest_word = Längstes Wort
award-longest_word-why = „{ $word }“, { $count } Buchstaben
award-alike = Gleicher Gedanke
award-alike-why = { $count } Wörter gemeinsam mit { $name }
award-daredevil = Blühende Fantasie
award-daredevil-why = { $count } Wörter abgelehnt
award-most_shared = Gedankenlesen
award-most_shared-why = { $count } Wörter, die auch andere hatten
award-most_words = Schnellster Stift
award-most_words-why = { $count } gültige Wörter
award-find = Seltener Fund
award-find-why = „{ $word }“ hatte sonst niemand
award-best_round = Sternstunde
award-best_round-why = { points } mit { $letter }
award-good_sport = Sportsgeist
award-good_sport-why = { screen-rounds } gespielt
