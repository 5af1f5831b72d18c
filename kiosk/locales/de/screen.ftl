## The button

screen-tap = Tippen
screen-hold = Halten
screen-tap-space = Leertaste
screen-hold-space = Leertaste lang
screen-ok = OK
screen-space = Leerzeichen
screen-let-go = Loslassen: wählen
screen-keep-holding = Weiter halten: verlassen
screen-leave = Lange halten verlässt das Menü.
screen-turned = Am Laptop: { menu-settings } › { setting-layout } › { value-layout-wall }

## Before a round

screen-tagline = Wer sieht am meisten?
screen-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
screen-worth = einmalig { $unique }, gemeinsam { $shared }
screen-scan = Scannen, mitspielen
screen-scan-wifi = 1. WLAN
screen-scan-then = 2. Mitspielen
screen-phones-wait = Handys können noch nicht beitreten.
screen-resume = Willkommen zurück
screen-stood-before = Der Buchstabe ist noch nicht gezogen
screen-stood-after = Die Wörter sind geschrieben
screen-round-of = Runde { $number } von { $count }
screen-put-up = Stellt es auf jede Staffelei
screen-picture-comes = Das Bild kommt mit dem Buchstaben
screen-touch-place = Wo ist es? Tippe auf die Stelle.
screen-too-small-for-pictures = Dieser Bildschirm ist zu klein zum Suchen im Bild. Lass Handys mitspielen oder schließe einen größeren an.
screen-sit-so = Setzt euch zu eurer Nummer

## The time

screen-paused = Pause
screen-left = Noch { $time }
screen-time-up = Die Zeit ist um
screen-pencils-down = Stifte weg!

## Handing in

screen-hand-in = Die Blätter, bitte
screen-sheets-in = { $done } von { $count } abgegeben
screen-sheets-read = { $done } von { $count } gelesen
screen-reading = Wird gelesen…
screen-put-sheet = Leg dein Blatt unter die Kamera
screen-drop-photo = Tippe für das nächste Foto oder zieh eins in dieses Fenster
screen-no-camera = Tippe, um dieses Blatt von Hand zu zählen
screen-no-camera-drop = Zieh ein Foto in dieses Fenster oder tippe, um von Hand zu zählen
screen-no-camera-phone = Schick dein Blatt per Handy oder tippe, um von Hand zu zählen
screen-again-blurred = Das Foto war unscharf. Leg das Blatt flach hin und lass los
screen-again-dark = Das Foto war zu dunkel. Gib dem Blatt mehr Licht
screen-again-too_small = Das Foto ist zu klein. Mach es näher oder größer
screen-again-mirrored = Das Foto ist gespiegelt. Nimm die hintere Kamera
screen-again-cut_off = Schrift ist abgeschnitten. Das ganze Blatt muss ins Bild
screen-again-no_sheet = Auf dem Foto ist kein Blatt. Mach ein neues mit dem Blatt im Bild
screen-again-several_sheets = Auf dem Foto sind mehrere Blätter. Immer nur ein Blatt
screen-again-duplicate = Dieses Blatt ist schon abgegeben. Nimm das richtige
screen-blurred = unscharf
screen-dark = zu dunkel
screen-too_small = zu klein
screen-mirrored = gespiegelt
screen-cut_off = abgeschnitten
screen-no_sheet = kein Blatt
screen-several_sheets = mehrere Blätter
screen-duplicate = dasselbe Blatt
screen-sight-none = Keine Kamera
screen-sight-empty = Warte auf ein Blatt
screen-sight-moving = Es bewegt sich noch
screen-sight-covered = Hände weg
screen-sight-already_taken = Schon erfasst: das nächste
screen-sight-settling = So liegen lassen
screen-sight-ready = Foto wird gemacht

## The results

screen-shared = Gemeinsame Wörter
screen-each = je { $points }
screen-set-aside = { $count } gestrichen oder kein Wort
screen-by-hand-to-come =
    { $count ->
        [one] { $count } Blatt noch von Hand
       *[other] { $count } Blätter noch von Hand
    }
screen-no-words = Keine Wörter in dieser Runde
screen-votes-yes = Ja { $count }
screen-votes-no = Nein { $count }
screen-by-hand = Von Hand gezählt
screen-how-many-unique = Wörter, die sonst niemand hat
screen-how-many-shared = Wörter, die auch andere haben
screen-this-round = in dieser Runde
screen-place = { $place }.
screen-standings = Spielstand
screen-after-round = Nach Runde { $number } von { $count }
screen-still-secret = Der Sieg ist noch geheim
screen-winner =
    { $count ->
        [one] Gewonnen hat
       *[other] Geteilter Sieg
    }
screen-winners = { $count } Sieger
screen-and-the-winner = Und gewonnen hat …
screen-game-over = Das Spiel ist aus
screen-thanks = Danke fürs Mitspielen

## One line for each screen of a first game

screen-explain-resume = Das Spiel wurde gespeichert. Tippt, um weiterzuspielen.
screen-explain-lobby = Nehmt eine Nummer, ein Blatt und einen Stift. Halten führt zu den Einstellungen.
screen-explain-picture = Einigt euch auf ein Bild: Tippen geht weiter, Halten wählt.
screen-explain-ready = Gleich kommt ein Buchstabe. Sucht im Bild Dinge, die damit anfangen.
screen-explain-count_in = Stifte bereit: Der Buchstabe kommt.
screen-explain-countdown = Notiert geheim Dinge im Bild mit diesem Anfangsbuchstaben, eins pro Zeile.
screen-explain-paused = Der Sand steht, und der Buchstabe bleibt verdeckt, bis es weitergeht.
screen-explain-time_up = Lest eure Listen vor und markiert die Wörter, die auch andere haben.
screen-explain-hand_in = Liegt das Blatt still, löst die Kamera von selbst aus. Die Wörter bleiben geheim.
screen-explain-reading = Der Kiosk liest die Handschrift und vergleicht die Listen.
screen-explain-question = Davon hängen Punkte ab. Tippt bis zur richtigen Antwort, dann haltet.
screen-explain-shared = Ein Wort auf mehreren Blättern bringt allen, die es haben, { $shared }.
screen-explain-unique = Lies die hellen vor: je { $unique }. Fehlt eines? Alle dürfen anfechten.
screen-explain-vote = Wer es geschrieben hat, zeigt es im Bild, dann wird abgestimmt.
screen-explain-hand_score = Lies die Liste vor und zähl erst die einmaligen, dann die gemeinsamen Wörter.
screen-explain-counted = Verzählt? „{ menu-count-again }“ steht im Menü.
screen-explain-standings = Die höchste Summe nach der letzten Runde gewinnt. Korrekturen stehen im Menü.
screen-explain-list = Tippen bewegt die gelbe Marke, Halten wählt. Oder berührt den Bildschirm.
screen-explain-main = Tippen bewegt das Gelb. Halten und loslassen wählt. Lange halten verlässt das Menü.
screen-explain-words = Welches Wort anfechten oder berichtigen? Lange halten: zurück.
