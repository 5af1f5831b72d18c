## Names

plain = { $text }
pair = { $first } / { $second }
player = Spieler { $number }
team = Team { $number }
picture = Bild { $number }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
status-unique = einmalig
status-shared = gemeinsam
status-repeat = doppelt
status-wrong_letter = anderer Buchstabe
status-earlier_round = frühere Runde
status-crossed_out = gestrichen
status-not_a_word = kein Wort
status-rejected = abgelehnt
stage-waiting = fehlt noch
stage-taken = wird gelesen
stage-read = abgegeben
stage-typed = getippt
stage-by_hand = von Hand
stage-skipped = ausgelassen
stage-absent = spielt nicht
presence-sitting_out = setzt aus
presence-left = ist gegangen

## What the button does

hint-wait = Warten
hint-menu = Menü
hint-next = Weiter
hint-step = Nächstes
hint-choose = Wählen
hint-count = Eins mehr
hint-counted = Fertig
hint-count-shared = Zu den gemeinsamen
hint-resume = Fortsetzen
hint-play = Spielen
hint-start = Los
hint-pause = Pause
hint-photo = Jetzt Foto
hint-by-hand = Von Hand zählen
hint-challenge = Wort wählen
hint-add = Ergänzen
hint-next-round = Nächste Runde
hint-winner = Wer gewinnt?
hint-new-game = Neues Spiel

## Menus

menu-title = Menü
menu-back = Zurück
menu-close = Schließen
menu-done = Fertig
menu-cancel = Abbrechen
menu-no = Nein, zurück
menu-carry-on = Fortsetzen
menu-turn-again = Sanduhr noch einmal drehen
menu-end-round = Stifte jetzt weglegen
menu-redraw = Anderen Buchstaben ziehen
menu-skip = { $name } auslassen
menu-keep = Erstes Blatt von { $name } behalten
menu-by-hand = { $name } von Hand zählen
menu-all-by-hand = Runde von Hand zählen
menu-hand-ins = Blatt aufrufen oder neu aufnehmen
menu-count-again = Neu zählen
menu-count-shared = Wie viele gemeinsame Wörter?
menu-count-unique = Wie viele einmalige Wörter?
menu-which-word = Welches Wort?
menu-other-picture = Anderes Bild
menu-rematch = Revanche
menu-sheets = Blätter und Punkte
menu-undo = Rückgängig
menu-screen-before = Vorige Seite
menu-to-lobby = Zurück zum Start
menu-settings = Einstellungen
menu-players = Mitspielende
menu-phones = Mit dem Handy mitmachen
menu-phones-off = Handys ausschalten
menu-more = Beenden, Ausschalten, Test
menu-end-game = Spiel beenden
menu-new-game = Neues Spiel
menu-power-off = Ausschalten
menu-quit = Programm schließen
menu-doctor = Selbsttest
confirm-end-game = Beenden und sehen, wer gewinnt?
confirm-new-game = Dieses Spiel weglegen?
confirm-power-off = Das Gerät ausschalten?
confirm-quit = Das Programm schließen?
confirm-retake = Ergänzte und verbundene Wörter dieses Blatts gehen verloren
confirm-redraw = Die Runde mit einem anderen Buchstaben neu beginnen?
confirm-all-by-hand = Die bisherigen Fotos verwerfen?
loses-round = Runde { $number } ist nicht fertig und zählt nicht
loses-game = Es endet ohne Sieger und lässt sich nicht fortsetzen
loses-tally = Der Stand des Abends wird vergessen
menu-add-player = Jemand kommt dazu
menu-from-next-round = Gilt ab dem nächsten Buchstaben
menu-presence-playing = Wieder mitspielen
menu-presence-sitting_out = Aussetzen
menu-presence-left = Das Spiel verlassen
menu-free-seat = Platz vom Handy lösen
menu-clear-seats = Alle Namen und Handys entfernen
menu-name = Namen eingeben
menu-swap-team = Team tauschen mit
menu-round = Runde { $number }: { $letter }
menu-other-round = Andere Runde
menu-whose = Wessen Blatt?
menu-add = Fehlendes Wort ergänzen
menu-sheet = Das ganze Blatt
menu-missed = Ein Wort fehlt
menu-add-unique = Niemand sonst hat es
menu-add-shared = Jemand hat es auch
menu-add-unnamed = Keines davon
menu-type = Eintippen
menu-adjust = Punkte ändern
menu-retake = Neu fotografieren
menu-turn = Bild zu mir drehen
offer-challenge = Anfechten
offer-second_meaning = Es hat eine zweite Bedeutung
offer-restore = Gelten lassen
offer-reading = Da steht etwas anderes
offer-cross_out = Gestrichen oder kein Wort
offer-join = Dasselbe Wort wie …
offer-split = Es ist ein anderes Wort
offer-also_by_hand = Steht auf einem handgezählten Blatt
offer-challenge-only = Nur bei { $name } anfechten
offer-join-as = Dasselbe wie „{ $text }“
offer-reading-as = Da steht „{ $text }“
offer-divide-as = Trennen: { $text }
offer-divide = Es sind mehrere Wörter
offer-type = Eintippen, was da steht
menu-accused = Nur bei einer Person anfechten
reason-not_there = Nicht im Bild
reason-copied = Aus dem Bild abgeschrieben
reason-not_a_word = So heißt das nicht

## Questions and votes

picture-which = Welches Bild?
picture-played = schon gespielt
question-left =
    { $count ->
        [one] Letzte Frage
       *[other] Noch { $count } Fragen
    }
vote-title = Hand hoch: Zählt „{ $word }“?
vote-stands = Mehrheit dafür
vote-falls = Mehrheit dagegen
vote-tie = Gleichstand
vote-withdraw = Einspruch zurückziehen
vote-reason = Anderer Grund
vote-ask-phones = Per Handy abstimmen
vote-by-phones = Nach den Handys gehen
vote-tally = { $stands } ja, { $falls } nein

## Rulings and notices

ruling-answer = Gelesen als { $text }
ruling-respell = „{ $word }“ ist jetzt: { $text }
ruling-add = Ergänzt für { $name }: { $text }
ruling-divide = „{ $word }“ ist getrennt: { $text }
ruling-join = „{ $word }“ ist dasselbe wie „{ $text }“
ruling-split = „{ $word }“ ist ein eigenes Wort
ruling-restore = „{ $word }“ zählt doch
ruling-second_meaning = „{ $word }“ hat eine zweite Bedeutung
ruling-also_by_hand = „{ $word }“ ist gemeinsam
ruling-falls = „{ $word }“ zählt nicht
ruling-stands = „{ $word }“ zählt
ruling-adjust = { $name }: { $points }
ruling-count = { $name }: { $points } von Hand
ruling-by = { $name }: { $ruling }
ruling-own-crossed = { $name } streicht „{ $word }“
ruling-own-respell = { $name } hat „{ $text }“ geschrieben, nicht „{ $word }“
ruling-own-answer = { $name } hat „{ $text }“ geschrieben
ruling-own-add = { $name } ergänzt: { $text }
notice-undone = Zurückgenommen: { $ruling }
notice-tie = Gleichstand: { $ruling }
notice-same-sheet = Das Blatt ist schon da: { $name }
notice-players = Passend zu den Teams spielen jetzt { $count } mit
notice-blank = Keine Schrift zu sehen. Leeres Blatt? Noch einmal drücken
notice-refused = Diese Datei ist kein brauchbares Foto ({ $cause })
notice-kept = Kein neues Foto: { $name } behält das erste
notice-blurred = Foto unscharf: { $name } wird noch einmal aufgerufen
notice-dark = Zu dunkel: mehr Licht, { $name } wird noch einmal aufgerufen
notice-too_small = Das Foto ist zu klein: { $name } wird noch einmal aufgerufen
notice-mirrored = Das Foto ist gespiegelt: { $name } wird noch einmal aufgerufen
notice-cut_off = Das Foto schneidet Schrift ab: { $name } wird noch einmal aufgerufen
notice-no_sheet = Auf dem Foto ist kein Blatt: { $name } wird noch einmal aufgerufen
notice-several_sheets = Auf dem Foto sind mehrere Blätter: { $name } wird noch einmal aufgerufen
notice-duplicate = Dieses Blatt ist schon abgegeben: { $name } wird noch einmal aufgerufen
notice-camera-failed = Kein Foto: { $name } wird von Hand gezählt
notice-reader-failed = Nicht lesbar: { $name } wird von Hand gezählt
notice-round-failed = Lesen fehlgeschlagen: Es wird von Hand gezählt

## Trouble with the kiosk itself

warning-not-saved = Speicher voll oder defekt: Das Spiel läuft, wird aber nicht gesichert
warning-restored = Die Spielstände waren beschädigt; die Sicherung wird benutzt
warning-started-afresh = Die Spielstände waren beschädigt und wurden beiseitegelegt
warning-part = { $part }: { $cause } { $fix }
warning-phones = Handys können sich nicht verbinden: { $cause }
warning-reader = Handschrift wird schlecht oder gar nicht gelesen; der Selbsttest hilft weiter ({ $cause })
warning-drop-later = Das Foto erst ablegen, wenn die Blätter dran sind
warning-demo = Demo: Die Blätter sind in einer Schreibschrift gesetzt
failsafe-title = Diese Seite lässt sich nicht anzeigen
failsafe-line = Das Spiel ist sicher, und der Knopf geht noch.
part-button = Knopf
part-ring = LED-Ring
part-buzzer = Summer
part-lamp = Knopflampe
part-light = Kameralicht
part-camera = Kamera
part-screen = Bildschirm
part-power = Strom

## Settings

setting-players = Mitspielende
setting-language = Sprache
setting-sound = Ton
setting-rounds = Runden
setting-hourglass_s = Sanduhr
setting-turns = Durchläufe der Sanduhr
setting-teams = Teams
setting-team_sheets = Blätter
setting-deck = Buchstaben
setting-pictures = Bilder
setting-tie = Bei Gleichstand
setting-unique_points = Punkte für einmalige Wörter
setting-shared_points = Punkte für gemeinsame Wörter
setting-scoring = Wertung
setting-layout = Der Bildschirm
setting-keep_photos = Fotos behalten
value-on = an
value-off = aus
value-seconds = { $count } s
value-teams-0 = keine
value-team_sheets-each = eins pro Person
value-team_sheets-one = eins pro Team
value-deck-full = alle
value-deck-easy = leichte
value-deck-chosen = eigene Auswahl
value-pictures-order = der Reihe nach
value-pictures-choice = nach Wahl
value-tie-stands = das Wort zählt
value-tie-falls = das Wort zählt nicht
value-scoring-camera = mit Kamera
value-scoring-hand = von Hand
value-scoring-none = nur Zeit
value-layout-table = liegt auf dem Tisch
value-layout-wall = hängt an der Wand
