## Signing in

screen-sign-in = Namen aufs Blatt schreiben und es unter die Kamera legen
screen-sign-in-drop = Zum Anmelden ein Foto des Namens hierher ziehen
screen-sign-in-reading = Der Name wird gelesen…
notice-signed = Willkommen, { $name }: Platz { $number }. Dieses Blatt behalten
notice-signed-already = Dieses Blatt ist schon angemeldet: { $name }
notice-no-name = Zum Anmelden ein Blatt nur mit dem Namen hinlegen
notice-no-seat = Alle Plätze sind besetzt

## Whose sheet

screen-any-order = Blätter unter die Kamera legen, in beliebiger Reihenfolge
screen-seen = Ist da. Das nächste Blatt, bitte
screen-looking = Einen Moment…
screen-sight-left_over = Nichts Neues. Tippen nimmt es doch
screen-sight-passed_over = Neu hinlegen, oder das nächste
whose-title = Wem gehört dieses Blatt?
whose-why = Neues Blatt oder Rückseite
notice-lay-again = Das Blatt noch einmal hinlegen: { $problem }
notice-no-photo = Kein Foto: das Blatt noch einmal hinlegen

## Doubts and slips

screen-no-new-words = Keine Wörter mit { $letter }. Ist es das richtige Blatt?
screen-lay-another = Wenn nicht, das richtige hinlegen
screen-doubted = nichts mit { $letter }
hint-right-sheet = Ja, ist es
notice-no-words = { $name }: keine Wörter mit { $letter }. Ist es das richtige Blatt?
notice-no-words-kept = Keine Wörter mit { $letter }: { $name } behält das erste Blatt
notice-replaced = { $name }: Dieses Blatt ersetzt das erste
notice-bad-retake = { $name } behält das erste Blatt. Das neue Foto: { $problem }
menu-take-for = Dieses Blatt für { $name } nehmen
menu-swap = Zwei Blätter tauschen
menu-swap-first = Das erste der beiden
menu-swap-this = Mit einem anderen Blatt tauschen
menu-swap-with = Blatt von { $name } tauschen mit
ruling-swap = Blätter getauscht: { $first } und { $second }

## Pages, the letter and swaps

menu-leave-out = Niemandem: weglassen
menu-more-from = Mehr von { $name }
menu-more-pages = Eine Liste geht weiter
menu-instead = { $name }, statt des ersten
menu-lookalike = { $name }: Es sieht nur gleich aus
whose-known = Es sieht aus wie das Blatt von { $name }
whose-held = Es ist schon da, als Blatt von { $name }
whose-second = { $name } hat schon ein anderes Blatt abgegeben
whose-late = { $name } hat es erst nach dem Aufdecken geschickt
call-more = Der Kiosk wartet auf mehr von { $name }
call-again = Der Kiosk wartet auf das Blatt von { $name }
screen-put-more = Leg die Rückseite oder das nächste Blatt unter die Kamera
stage-pages = { $count } Seiten
not-readable = nicht lesbar
notice-page-added = { $name }: Seite { $number } ist da
notice-too-many-pages = { $name } hat schon { $count } Seiten, mehr geht nicht
notice-read-again = { $round }. { $name } hat jetzt { $points }
menu-change-letter = Buchstaben ändern
change-letter-to = Der Buchstabe war { $letter }
change-letter-line = Die Blätter werden neu gelesen, Entscheidungen zu Wörtern entfallen
notice-letter-changed = Der Buchstabe der Runde { $number } ist jetzt { $letter }
confirm-swap = Die Blätter von { $first } und { $second } tauschen?
swap-changes =
    { $count ->
        [one] Das ändert Runde { $rounds }
       *[other] Das ändert die Runden { $rounds }
    }
menu-give = { $name }
