## Names

plain = { $text }
pair = { $first } / { $second }
player = Giocatore { $number }
team = Squadra { $number }
picture = Tavola { $number }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
status-unique = unica
status-shared = in comune
status-repeat = ripetuta
status-wrong_letter = altra lettera
status-earlier_round = turno precedente
status-crossed_out = cancellata
status-not_a_word = non è una parola
status-rejected = respinta
stage-waiting = in attesa
stage-taken = in lettura
stage-read = consegnato
stage-typed = digitato
stage-by_hand = a mano
stage-skipped = saltato
stage-absent = non gioca
presence-sitting_out = in pausa
presence-left = ha lasciato

## What the button does

hint-wait = Attendi
hint-menu = Menu
hint-next = Avanti
hint-step = Scorri
hint-choose = Scegli
hint-count = Una in più
hint-counted = Fatto
hint-count-shared = Ora in comune
hint-resume = Riprendi
hint-play = Gioca
hint-start = Via
hint-pause = Pausa
hint-photo = Scatta ora
hint-by-hand = Conta a mano
hint-challenge = Scegli una parola
hint-add = Aggiungi o rifai
hint-next-round = Prossimo turno
hint-winner = Chi ha vinto?
hint-new-game = Nuova partita

## Menus

menu-title = Menu
menu-back = Indietro
menu-close = Chiudi
menu-done = Fatto
menu-cancel = Annulla
menu-no = No, indietro
menu-carry-on = Riprendi
menu-turn-again = Gira di nuovo la clessidra
menu-end-round = Giù le matite, ora
menu-redraw = Pesca un’altra lettera
menu-skip = Salta { $name }
menu-keep = Tieni il primo foglio di { $name }
menu-by-hand = Conta a mano: { $name }
menu-all-by-hand = Conta a mano questo turno
menu-hand-ins = Chiama o rifai un foglio
menu-count-again = Riconta
menu-count-shared = Quante parole in comune?
menu-count-unique = Quante parole uniche?
menu-which-word = Quale parola?
menu-other-picture = Un’altra tavola
menu-rematch = Rivincita
menu-sheets = Fogli e punti
menu-undo = Annulla una decisione
menu-screen-before = Schermata precedente
menu-to-lobby = Torna all’inizio
menu-settings = Impostazioni
menu-players = Giocatori
menu-phones = Entra col telefono
menu-phones-off = Disattiva i telefoni
menu-more = Fine, spegni, verifica
menu-end-game = Termina la partita
menu-new-game = Nuova partita
menu-power-off = Spegni
menu-quit = Chiudi il programma
menu-doctor = Verifica
confirm-end-game = Terminare e vedere chi ha vinto?
confirm-new-game = Lasciare questa partita?
confirm-power-off = Spegnere il chiosco?
confirm-quit = Chiudere il programma?
confirm-retake = Le parole aggiunte o unite su questo foglio andranno perse
confirm-redraw = Ricominciare il turno con un’altra lettera?
confirm-all-by-hand = Scartare le foto già fatte?
loses-round = Il turno { $number } non è completo e non conterà
loses-game = Finisce senza vincitore e non si potrà riprendere
loses-tally = Il conteggio della serata andrà perso
menu-add-player = Aggiungi un giocatore
menu-from-next-round = Vale dalla prossima lettera
menu-presence-playing = Torna a giocare
menu-presence-sitting_out = Fai una pausa
menu-presence-left = Lascia la partita
menu-free-seat = Libera il posto dal telefono
menu-clear-seats = Togli tutti i nomi e i telefoni
menu-name = Scrivi un nome
menu-swap-team = Cambia squadra con
menu-round = Turno { $number }: { $letter }
menu-other-round = Un altro turno
menu-whose = Quale foglio?
menu-add = Aggiungi una parola mancante
menu-sheet = Tutto il foglio
menu-missed = Manca una parola
menu-add-unique = Nessun altro ce l’ha
menu-add-shared = Ce l’ha anche un altro
menu-add-unnamed = Nessuna di queste
menu-type = Scrivila
menu-adjust = Correggi i punti
menu-retake = Rifai la foto
menu-turn = Gira lo schermo verso di me
offer-challenge = Contestala
offer-second_meaning = Ha un secondo significato
offer-restore = Falla valere
offer-reading = C’è scritto altro
offer-cross_out = Cancellata, o non è una parola
offer-join = È la stessa parola di…
offer-split = È una parola diversa
offer-also_by_hand = È su un foglio contato a mano
offer-challenge-only = Contesta solo { $name }
offer-join-as = Uguale a «{ $text }»
offer-reading-as = C’è scritto «{ $text }»
offer-divide-as = Dividila: { $text }
offer-divide = Sono più parole
offer-type = Scrivi cosa c’è scritto
menu-accused = Contesta un solo giocatore
reason-not_there = Non è nella tavola
reason-copied = Copiata dalla tavola
reason-not_a_word = Non si chiama così

## Questions and votes

picture-which = Quale tavola?
picture-played = già giocata
question-left =
    { $count ->
        [one] Ultima domanda
       *[other] Ancora { $count } domande
    }
vote-title = Su le mani: «{ $word }» vale?
vote-stands = Vincono i sì
vote-falls = Vincono i no
vote-tie = Parità
vote-withdraw = Ritira la contestazione
vote-reason = Un altro motivo
vote-ask-phones = Vota sui telefoni
vote-by-phones = Conta i telefoni
vote-tally = { $stands } sì, { $falls } no

## Rulings and notices

ruling-answer = Letto come { $text }
ruling-respell = «{ $word }» ora è: { $text }
ruling-add = Aggiunta per { $name }: { $text }
ruling-divide = «{ $word }» è divisa: { $text }
ruling-join = «{ $word }» è uguale a «{ $text }»
ruling-split = «{ $word }» è una parola a sé
ruling-restore = «{ $word }» vale lo stesso
ruling-second_meaning = «{ $word }» ha un secondo significato
ruling-also_by_hand = «{ $word }» è in comune
ruling-falls = «{ $word }» non vale
ruling-stands = «{ $word }» vale
ruling-adjust = { $name }: { $points }
ruling-count = { $name }: { $points } a mano
ruling-by = { $name }: { $ruling }
ruling-own-crossed = { $name } cancella «{ $word }»
ruling-own-respell = { $name } ha scritto «{ $text }», non «{ $word }»
ruling-own-answer = { $name } ha scritto «{ $text }»
ruling-own-add = { $name } aggiunge: { $text }
notice-undone = Annullato: { $ruling }
notice-tie = Parità: { $ruling }
notice-same-sheet = Foglio già consegnato: { $name }
notice-players = Per formare le squadre, i giocatori ora sono { $count }
notice-blank = Non vedo scritte. Se il foglio è vuoto, premi ancora
notice-refused = Questo file non è una foto utilizzabile ({ $cause })
notice-kept = Niente foto nuova: { $name } tiene la prima
notice-blurred = Foto sfocata: { $name } dovrà rifarla
notice-dark = Troppo buio: più luce, e { $name } dovrà rifarla
notice-too_small = La foto è troppo piccola: { $name } dovrà rifarla
notice-mirrored = La foto è a specchio: { $name } dovrà rifarla
notice-cut_off = La foto taglia delle parole: { $name } dovrà rifarla
notice-no_sheet = Nella foto non c’è un foglio: { $name } dovrà rifarla
notice-several_sheets = Nella foto ci sono più fogli: { $name } dovrà rifarla
notice-duplicate = Questo foglio è già stato consegnato: { $name } dovrà rifarla
notice-camera-failed = Niente foto: { $name } si conta a mano
notice-reader-failed = Illeggibile: { $name } si conta a mano
notice-round-failed = Lettura fallita: i fogli si contano a mano

## Trouble with the kiosk itself

warning-not-saved = Disco pieno o guasto: si gioca, ma senza salvare
warning-restored = Partite salvate danneggiate; è in uso la copia
warning-started-afresh = Le partite salvate erano danneggiate: messe da parte
warning-part = { $part }: { $cause } { $fix }
warning-phones = I telefoni non si collegano: { $cause }
warning-reader = La scrittura sarà letta male o per niente; vedi la Verifica ({ $cause })
warning-drop-later = Trascina la foto quando si consegnano i fogli
warning-demo = Demo: i fogli usano un carattere calligrafico
failsafe-title = Impossibile mostrare questa schermata
failsafe-line = La partita è salva e il pulsante funziona.
part-button = Pulsante
part-ring = Anello LED
part-buzzer = Cicalino
part-lamp = Spia del pulsante
part-light = Luce della fotocamera
part-camera = Fotocamera
part-screen = Schermo
part-power = Alimentazione

## Settings

setting-players = Giocatori
setting-language = Lingua
setting-sound = Suono
setting-rounds = Turni
setting-hourglass_s = Clessidra
setting-turns = Giri di clessidra
setting-teams = Squadre
setting-team_sheets = Fogli
setting-deck = Lettere
setting-pictures = Tavole
setting-tie = Voto in parità
setting-unique_points = Punti per parola unica
setting-shared_points = Punti per parola in comune
setting-scoring = Punteggio
setting-layout = Lo schermo è
setting-keep_photos = Conserva le foto
value-on = sì
value-off = no
value-seconds = { $count } s
value-teams-0 = nessuna
value-team_sheets-each = uno a testa
value-team_sheets-one = uno per squadra
value-deck-full = tutte
value-deck-easy = facili
value-deck-chosen = a scelta
value-pictures-order = in ordine
value-pictures-choice = a scelta
value-tie-stands = la parola vale
value-tie-falls = la parola non vale
value-scoring-camera = con fotocamera
value-scoring-hand = a mano
value-scoring-none = solo timer
value-layout-table = sul tavolo
value-layout-wall = a parete
