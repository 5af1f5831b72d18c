menu-set-up = Spiel einrichten
setting-preset = Spielart
preset-classic = Klassisch
preset-quick = Schnell
preset-children = Kinder
preset-teams = Teams
preset-as-set = Wie eingestellt
preset-brief = { $rounds } Runden zu { $seconds } s
preset-easy = { $seconds } s, { easy-letters }
easy-letters = leichte Buchstaben
setting-teams-help = Ein Team hat bis zu 3 Mitglieder
in-teams = { $count } Teams
teams-unequal = ungleiche Teams
notice-teams = { $players } Spieler bilden jetzt { $count } Teams
value-scoring-phone = per Handy oder von Hand
menu-handicap = Handicap
handicap = { $points } pro Runde
handicap-none = keins
menu-leaver = Jemand geht
menu-who-leaves = Wer geht?
notice-left = { $name } ist gegangen und kann unter Spieler zurückkommen
name-left = { $name } ({ presence-left })
confirm-clear-seats = Alle Namen und Handys vergessen?
menu-last-game = Das letzte Spiel
menu-tally = Der Abend bisher
menu-new-evening = Neu zählen
confirm-new-evening = Den Stand des Abends vergessen?
evening-placing = { $place } · { $points }
evening-tally =
    { $wins ->
        [one] { $wins } Sieg · { $points }
       *[other] { $wins } Siege · { $points }
    }
evening-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
hint-understood = Verstanden
rules-title = Drei Dinge vorab
rules-copied = Nichts vom Bild abschreiben
rules-copied-example = Wörter auf Schildern zählen nicht.
rules-repeat = Jedes Wort einmal
rules-repeat-example = „Katze“ und „Katzen“ sind ein Wort.
rules-meaning = Zweimal bei zwei Bedeutungen
rules-meaning-example = Die Bank im Park und die fürs Geld. Sag es bei der Anzeige.
screen-explain-rules = Jedes Wort darf angezweifelt werden. Der Tisch stimmt ab.
screen-explain-finished = Drücken für ein neues Spiel. Die Revanche steht im Menü.
setting-letter_cards = Buchstabenkarten
value-letter_cards-kiosk = werden gezogen
value-letter_cards-box = aus der Schachtel
cards-which = Welcher Buchstabe wurde gezogen?
hint-card = Buchstabe wählen
setting-picture_source = Woher die Bilder kommen
value-picture_source-box = Schachtel
value-picture_source-built_in = eingebaut
value-picture_source-own = eigene
setting-picture_level = Die Bilder sind
value-picture_level-crowded = voll
value-picture_level-simple = einfach
teams-one-sheet = { $count }, ein Blatt je Team
