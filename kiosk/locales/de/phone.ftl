### The browser fills in the values, so a message here cannot choose by a number.

## Joining

phone-welcome = Setz dich dazu
phone-welcome-line = Gib deinen Namen ein und tippe auf deinen Platz.
phone-name = Dein Name
phone-pick-seat = Welcher Platz ist deiner?
phone-other-seat = Platz wechseln
phone-seat-free = frei
phone-seat-paper = ohne Handy
phone-are-you = Bist du { $name }?
phone-are-you-line = Auf diesem Platz spielt vielleicht jemand mit Papier.
phone-yes-me = Ja, das bin ich
phone-yes-rename = Ja, aber nenn mich { $name }
phone-no-new-seat = Nein, ich brauche einen neuen Platz
phone-not-my-seat = Das ist nicht mein Platz
phone-seat-taken = besetzt
phone-seat-lost = Dein Platz ist besetzt? Die Spielleitung kann ihn im Menü unter „Mitspielende“ freigeben.
phone-seat-gone = Dein Platz wurde freigegeben. Wähle wieder einen.
phone-seated = Du bist dabei!
phone-rules = Drei Dinge vorab
phone-has-phone = mit Handy
phone-wait = Gleich geht es weiter.
phone-scan = Scanne den Code des Tisches
phone-scan-how = Er steht im Menü der Spielleitung unter „{ menu-phones }“.
phone-offline = Suche das Spiel… Ist das WLAN an?
phone-mobile-data = In einem WLAN ohne Internet musst du bei Android vielleicht die mobilen Daten ausschalten.
phone-save = Fertig

## Writing

phone-round-of = Runde { $number } von { $count }
phone-ready-line = Stell es auf deine Staffelei. Gleich kommt der Buchstabe.
phone-paused = Pause
phone-next-letter = Du spielst ab dem nächsten Buchstaben mit.
phone-enter-round = Diese Runde schon mitspielen
phone-you-sitting_out = Du setzt gerade aus.
phone-you-left = Du hast das Spiel verlassen.
phone-type = Liste eintippen
phone-use-paper = Ich schreibe auf Papier
phone-list = Deine Liste
phone-list-hint = Ein Wort pro Zeile
phone-list-wait = Warte auf den Buchstaben
phone-list-line = Lass die Seite offen, dann wird sie abgegeben, wenn die Zeit um ist.
phone-list-kept = Sie bleibt auf diesem Handy und wird gesendet, sobald die Verbindung steht.

## Pictures

phone-picture = Das Bild
phone-source-box = Ihr habt Kaleidos auf dem Tisch
phone-source-built_in = Jede Runde eine neue Szene, ganz ohne Schachtel
phone-source-own = Eure Fotos oder Zeichnungen, auf den Bildschirmen
phone-add-pictures = Bilder hinzufügen
phone-drop-pictures = Oder zieh sie hierher. Jede Runde braucht eins.
phone-remove-picture = { $name } entfernen
phone-full-screen = Vollbild
phone-screen-too-small = Dieser Bildschirm ist zu klein für ein gemeinsames Bild. Öffne die Seite auf einem größeren, oder lass alle mit dem Handy mitmachen.

## Handing in

phone-time-up = Stifte weg!
phone-hand-in-line = Fotografiere dein Blatt von oben oder leg es unter die Kamera des Geräts.
phone-hand-in-here = Fotografiere dein Blatt von oben oder tippe deine Liste ein.
phone-photograph = Mein Blatt fotografieren
phone-retake = Neu fotografieren
phone-more-pages = Meine Liste geht weiter: mehr fotografieren
phone-photo-instead = Stattdessen ein Blatt fotografieren
phone-no-letter-words = Ich habe keine Wörter mit { $letter }
phone-choose-photo = Foto auswählen
phone-change-list = Liste ändern
phone-hand-in = Abgeben
phone-replaces = Bis du sie abgibst, zählt deine bisherige Abgabe.
phone-bring-back = Verworfene Änderung zurückholen
phone-sending = Wird gesendet…
phone-not-in = Noch nicht abgegeben
phone-keep-open = Lass diese Seite offen.
phone-checking = Dein Foto wird geprüft…
phone-checking-line = Halte dein Blatt bereit.
phone-doubted = Hier stehen keine Wörter mit { $letter }
phone-doubted-line = Ist es das richtige Blatt und die richtige Seite?
phone-list-in = Deine Liste ist da
phone-is-skipped = Es ging ohne dein Blatt weiter
phone-is-by_hand = Dein Blatt wird von Hand gezählt
phone-still-time = Du kannst noch abgeben, bis das letzte Blatt da ist.
phone-first-kept = Deine vorige Abgabe zählt weiter.
phone-photo-lost = Dein Foto ist nicht angekommen. Bitte mach es noch einmal.
phone-list-not-in = Deine getippte Liste ist nicht abgegeben
phone-other-is-in = Für deinen Platz ist schon ein anderes Blatt da.
phone-hand-in-list = Mein Blatt damit ersetzen
phone-add-page = Zu meinem Blatt hinzufügen
phone-one-file = { $name } wurde nicht gesendet. Füge weitere Seiten einzeln hinzu.
phone-reading = Die Blätter werden gelesen…
phone-sheet-in = Dein Blatt ist da
phone-sheet-in-line = Die Wörter bleiben geheim, bis alle abgegeben haben.
phone-again = Bitte noch einmal
phone-blurred = Das Foto ist unscharf. Halte das Handy still und mach ein neues.
phone-dark = Das Foto ist zu dunkel. Mach ein neues mit mehr Licht.
phone-too_small = Das Foto ist zu klein. Mach es näher oder größer.
phone-mirrored = Das Foto ist gespiegelt. Nimm die hintere Kamera.
phone-cut_off = Schrift ist abgeschnitten. Das ganze Blatt muss ins Bild.
phone-no_sheet = Auf dem Foto ist kein Blatt. Mach ein neues mit dem Blatt im Bild.
phone-several_sheets = Auf dem Foto sind mehrere Blätter. Immer nur ein Blatt.
phone-duplicate = Dieses Blatt ist schon abgegeben. Nimm das richtige.

## What has not reached the game

phone-fate-unsent = Deine Liste mit { $letter } ist noch nicht abgegeben
phone-fate-unsent-line = Sie bleibt auf diesem Handy und geht so bald wie möglich an die Spielleitung.
phone-fate-waiting = Deine Liste mit { $letter } kam zu spät: Frag die Spielleitung
phone-fate-waiting-line = Sie zählt nur, wenn die Spielleitung sie zulässt.
phone-fate-left_out = Deine verspätete Liste mit { $letter } wird nicht gewertet
phone-fate-left_out-line = Diese Wörter zählen nicht.
phone-fate-nothing_new = Deine Liste mit { $letter } kam zu spät, ohne neues Wort
phone-fate-nothing_new-line = Die vorige Abgabe zählt. Um ein Wort zu streichen, tippe es bei deinen Wörtern an.
phone-fate-change = Deine letzte Eingabe mit { $letter } ist nicht abgegeben
phone-fate-change-line = Die Wörter wurden vor der Abgabe aufgedeckt.
phone-fate-replaced = Deine Liste mit { $letter } ist nicht mehr abgegeben
phone-fate-replaced-line = Dein Platz wurde neu aufgerufen, übersprungen oder bekam ein anderes Blatt.
phone-fate-gone = Deine Liste mit { $letter } wurde nicht gewertet
phone-fate-gone-line = Es wurde neu gezogen, das Spiel ist zu Ende oder dieses Handy hat seinen Platz verlassen.
phone-fate-photo = Dein Foto für { $letter } kam nicht rechtzeitig an
phone-fate-photo-line = Zeig der Spielleitung dein Blatt: Sie kann es neu fotografieren oder die Wörter ergänzen.
phone-fate-retake = Dein neues Foto für { $letter } wurde nicht verwendet
phone-fate-retake-line = Es war unlesbar oder zeigte kein Wort dieser Runde. Deine vorige Abgabe zählt.
phone-fate-word = „{ $word }“ ist nicht gespeichert
phone-fate-word-line = Du kannst es speichern, sobald alle Blätter da sind.
phone-add-new = Die neuen Wörter ergänzen
phone-ask-host = Die Spielleitung bitten, sie zu werten
phone-go-on = Weitermachen
phone-do-without = Darauf verzichten
phone-understood = Verstanden

## Results

phone-tab-mine = Meine Wörter
phone-tab-all = Alle
phone-tab-standings = Stand
phone-rounds = Runden
phone-shared = Gemeinsame Wörter
phone-changes = Änderungen
phone-waits = Wartet auf die Spielleitung
phone-handwriting = So steht es da
phone-unsure = schwer lesbar
phone-question = Was hast du geschrieben?
phone-word = Das Wort
phone-commas = Trenne mehrere Wörter mit Kommas.
phone-no-words = Keine Wörter in dieser Runde.
phone-extras = Punkte außer diesen Wörtern: { $count }
phone-suspense = Wer hat gewonnen? Gleich ist es so weit…
phone-tap-to-correct = Falsch gelesen? Tippe zum Berichtigen auf das Wort.
phone-tap-to-challenge = Weit hergeholt? Tippe zum Anfechten auf das Wort.

## Votes

phone-challenge = Weit hergeholt?
phone-challenged = Die Runde widerspricht:
phone-challenged-by = { $name } widerspricht:
phone-vote = Zählt „{ $word }“?
phone-point = Zeig es: Tippe im Bild darauf
phone-writer-points = Wer es geschrieben hat, tippt im Bild auf die Stelle.
phone-yes = Ja
phone-no = Nein
phone-to-vote = Noch offen
phone-tie-stands = Bei Gleichstand zählt das Wort.
phone-tie-falls = Bei Gleichstand zählt das Wort nicht.
phone-hands-too = Nicht alle haben ein Handy, deshalb beendet die Spielleitung die Abstimmung.

## The recap

phone-game-over = Das Spiel ist aus!
phone-winner = { $name } gewinnt!
phone-winners = { $name } gewinnen!
phone-finds = Die besten Funde
phone-player = Name
phone-total = Summe
phone-last-recap = Das letzte Spiel
phone-save-picture = Poster speichern
phone-save-table = Punkte als Tabelle speichern

## Refusals, by their code

phone-refused-no_seat = Dieses Handy hat keinen Platz.
phone-refused-seat_taken = Der Platz wurde gerade besetzt.
phone-refused-name_taken = Dieser Name ist vergeben. Häng doch einen Buchstaben an.
phone-refused-table_full = Der Tisch ist voll.
phone-refused-not_now = Das geht im Spiel gerade nicht.
phone-refused-no_such_word = Das Wort hat sich gerade geändert.
phone-refused-too_large = Das ist zu groß. Nimm ein kleineres Foto oder eine kürzere Liste mit einem Wort pro Zeile.
phone-refused-bad_input = Das lässt sich nicht lesen. Mach ein neues Foto oder tippe es ein.
phone-refused-busy = Zu viel auf einmal. Einen Moment, bitte.
phone-refused-offline = Keine Verbindung. Ist das WLAN an?
phone-refused-unavailable = Das hat nicht geklappt. Bitte noch einmal.

## What is wrong with a file

phone-flaw-empty = Die Datei ist leer.
phone-flaw-not_an_image = Das ist kein Bild. Nimm JPEG, PNG, WebP oder HEIC.
phone-flaw-damaged = Die Datei ist unvollständig oder beschädigt.
phone-flaw-not_text = Das ist kein reiner Text. Speichere ihn als reinen Text.
phone-flaw-too_many_megabytes = Die Datei ist größer als { $limit } MB.
phone-flaw-too_many_megapixels = Das Bild ist zu groß: höchstens { $limit } Megapixel.
phone-flaw-no_memory = Das Bild ist zu groß, um es hier zu öffnen. Nimm ein kleineres JPEG.
phone-flaw-too_many_entries = Die Liste hat mehr als { $limit } Einträge.
phone-flaw-entry_too_long = Ein Eintrag hat mehr als { $limit } Zeichen. Schreib einen in jede Zeile.
phone-flaw-too_many_sheets = Es sind mehr als { $limit } Blätter.
phone-flaw-list_of_nobody = Gib eine getippte Liste bei der Person ab, der sie gehört.
