## The button

screen-tap = Premi
screen-hold = Tieni
screen-tap-space = Spazio
screen-hold-space = Tieni spazio
screen-ok = OK
screen-space = spazio
screen-let-go = Rilascia per scegliere
screen-keep-holding = Tieni ancora per uscire
screen-leave = Tieni premuto a lungo per uscire dal menu.
screen-turned = Su un portatile: { menu-settings } › { setting-layout } › { value-layout-wall }

## Before a round

screen-tagline = Chi vede di più?
screen-rounds =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turni
    }
screen-worth = unica { $unique }, in comune { $shared }
screen-scan = Inquadra ed entra
screen-scan-wifi = 1. Wi-Fi
screen-scan-then = 2. Entra
screen-phones-wait = I telefoni non possono ancora entrare.
screen-resume = Bentornati
screen-stood-before = La lettera è ancora da estrarre
screen-stood-after = Le parole sono scritte
screen-round-of = Turno { $number } di { $count }
screen-put-up = Mettetela su ogni cavalletto
screen-picture-comes = L’immagine arriva con la lettera
screen-touch-place = Dov’è? Tocca il punto.
screen-too-small-for-pictures = Questo schermo è troppo piccolo per cercare in un’immagine. Fai entrare i telefoni o collegane uno più grande.
screen-sit-so = Siediti vicino al tuo numero

## The time

screen-paused = In pausa
screen-left = Tempo rimasto: { $time }
screen-time-up = Tempo scaduto
screen-pencils-down = Giù le matite!

## Handing in

screen-hand-in = I fogli, prego
screen-sheets-in = Consegnati: { $done } su { $count }
screen-sheets-read = Letti: { $done } su { $count }
screen-reading = Lettura…
screen-put-sheet = Metti il foglio sotto la fotocamera
screen-drop-photo = Premi per la prossima foto, o trascinane una su questa finestra
screen-no-camera = Premi per contare questo foglio a mano
screen-no-camera-drop = Trascina una foto su questa finestra, o premi per contare a mano
screen-no-camera-phone = Invia il foglio dal telefono, o premi per contarlo a mano
screen-again-blurred = La foto era sfocata. Stendi il foglio e lascialo fermo
screen-again-dark = La foto era troppo scura. Fai più luce sul foglio
screen-again-too_small = La foto è troppo piccola. Rifalla più da vicino o più grande
screen-again-mirrored = La foto è a specchio. Usa la fotocamera posteriore
screen-again-cut_off = Alcune parole sono tagliate. Serve tutto il foglio
screen-again-no_sheet = Nella foto non c’è un foglio. Rifalla inquadrando il foglio
screen-again-several_sheets = Nella foto ci sono più fogli. Fotografa un foglio alla volta
screen-again-duplicate = Questo foglio è già stato consegnato. Fotografa quello giusto
screen-blurred = sfocata
screen-dark = troppo scura
screen-too_small = troppo piccola
screen-mirrored = a specchio
screen-cut_off = tagliata
screen-no_sheet = nessun foglio
screen-several_sheets = più fogli
screen-duplicate = stesso foglio
screen-sight-none = Nessuna fotocamera
screen-sight-empty = In attesa di un foglio
screen-sight-moving = Si muove ancora
screen-sight-covered = Via le mani
screen-sight-already_taken = Già fatto: il prossimo
screen-sight-settling = Fermo così
screen-sight-ready = Scatto la foto

## The results

screen-shared = Parole in comune
screen-each = { $points } a testa
screen-set-aside =
    { $count ->
        [one] { $count } cancellata o non parola
       *[other] { $count } cancellate o non parole
    }
screen-by-hand-to-come =
    { $count ->
        [one] { $count } foglio da contare a mano
       *[other] { $count } fogli da contare a mano
    }
screen-no-words = Nessuna parola in questo turno
screen-votes-yes = Sì { $count }
screen-votes-no = No { $count }
screen-by-hand = Conteggio a mano
screen-how-many-unique = Parole che nessun altro ha
screen-how-many-shared = Parole che hanno anche altri
screen-this-round = in questo turno
screen-place = { $place }º
screen-standings = Classifica
screen-after-round = Dopo il turno { $number } di { $count }
screen-still-secret = Il vincitore è ancora segreto
screen-winner =
    { $count ->
        [one] Vince
       *[other] Vittoria a pari merito
    }
screen-winners = { $count } vincitori
screen-and-the-winner = E vince…
screen-game-over = Partita finita
screen-thanks = Grazie per aver giocato

## One line for each screen of a first game

screen-explain-resume = La partita è salvata. Premi per riprendere da dove era rimasta.
screen-explain-lobby = Prendete un numero, un foglio e una matita. Tieni premuto per le impostazioni.
screen-explain-picture = Decidete la tavola: premi per scorrere, tieni premuto per scegliere.
screen-explain-ready = Uscirà una lettera. Cercate nella tavola le cose che iniziano così.
screen-explain-count_in = Matite pronte: arriva la lettera.
screen-explain-countdown = Scrivete in segreto le cose della tavola con questa iniziale, una per riga.
screen-explain-paused = La sabbia è ferma e la lettera resta nascosta finché non riprendete.
screen-explain-time_up = Leggete le liste ad alta voce e segnate le parole che hanno anche altri.
screen-explain-hand_in = La foto parte da sola quando il foglio è fermo. Le parole restano segrete.
screen-explain-reading = Il chiosco legge i fogli e confronta le liste.
screen-explain-question = I punti dipendono da questo. Premi fino alla risposta giusta, poi tieni premuto.
screen-explain-shared = Una parola su due o più fogli vale { $shared } per chi l’ha scritta.
screen-explain-unique = Leggi quelle chiare: { $unique } l’una. Ne manca una? Chiunque può contestare.
screen-explain-vote = Chi l’ha scritta la indica nella tavola, poi si vota.
screen-explain-hand_score = Leggi la lista ad alta voce e conta le parole uniche, poi quelle in comune.
screen-explain-counted = Conto sbagliato? «{ menu-count-again }» è nel menu.
screen-explain-standings = Vince il totale più alto dopo l’ultimo turno. Le correzioni sono nel menu.
screen-explain-list = Premi per spostare il giallo, tieni premuto per scegliere. O tocca lo schermo.
screen-explain-main = Premi per spostare il giallo. Tieni e rilascia per scegliere. Tieni a lungo per uscire.
screen-explain-words = Quale parola contesti o correggi? Tieni a lungo per uscire.
