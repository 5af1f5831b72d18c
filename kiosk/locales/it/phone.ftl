### The browser fills in the values, so a message here cannot choose by a number.

## Joining

phone-welcome = Siediti al tavolo
phone-welcome-line = Scrivi il tuo nome, poi tocca il tuo posto.
phone-name = Il tuo nome
phone-pick-seat = Qual è il tuo posto?
phone-other-seat = Cambia posto
phone-seat-free = libero
phone-seat-paper = senza telefono
phone-are-you = Sei { $name }?
phone-are-you-line = In questo posto potrebbe giocare qualcuno su carta.
phone-yes-me = Sì, sono io
phone-yes-rename = Sì, ma chiamami { $name }
phone-no-new-seat = No, aggiungi un posto per me
phone-not-my-seat = Questo non è il mio posto
phone-seat-taken = occupato
phone-seat-lost = Il tuo posto è occupato? Chi conduce può liberarlo dal menu, in Giocatori.
phone-seat-gone = Il tuo posto è stato liberato. Scegline uno di nuovo.
phone-seated = Ci sei!
phone-rules = Tre cose da sapere
phone-has-phone = col telefono
phone-wait = Tra un attimo si continua.
phone-scan = Inquadra il codice del tavolo
phone-scan-how = È nel menu di chi conduce, in «{ menu-phones }».
phone-offline = Cerco la partita… Il Wi-Fi è attivo?
phone-mobile-data = Su un Wi-Fi senza internet, con Android può servire spegnere i dati mobili.
phone-save = Salva

## Writing

phone-round-of = Turno { $number } di { $count }
phone-ready-line = Mettila sul cavalletto. Arriva la lettera.
phone-paused = In pausa
phone-next-letter = Giochi dalla prossima lettera.
phone-enter-round = Gioco anche questo turno
phone-you-sitting_out = Stai saltando il turno.
phone-you-left = Hai lasciato la partita.
phone-type = Digito la lista
phone-use-paper = Scrivo su carta
phone-list = La tua lista
phone-list-hint = Una parola per riga
phone-list-wait = Aspetta la lettera
phone-list-line = Tieni aperta la pagina: viene consegnata allo scadere del tempo.
phone-list-kept = Resta su questo telefono e parte appena torna la connessione.

## Pictures

phone-picture = L’immagine
phone-source-box = Avete Kaleidos sul tavolo
phone-source-built_in = Una scena nuova a ogni turno. La scatola non serve
phone-source-own = Le vostre foto o i vostri disegni, sugli schermi
phone-add-pictures = Aggiungi immagini
phone-drop-pictures = Oppure trascinale qui. Ne serve una per turno.
phone-remove-picture = Togli { $name }
phone-full-screen = Schermo intero
phone-screen-too-small = Questo schermo è troppo piccolo per guardare un’immagine insieme. Apri la pagina su uno più grande, o fai entrare tutti col telefono.

## Handing in

phone-time-up = Giù le matite!
phone-hand-in-line = Fotografa il foglio dall’alto, o mettilo sotto la fotocamera del chiosco.
phone-hand-in-here = Fotografa il foglio dall’alto, o digita la lista.
phone-photograph = Fotografa il foglio
phone-retake = Rifai la foto
phone-more-pages = La lista continua: fotografa il resto
phone-photo-instead = Fotografa invece un foglio
phone-no-letter-words = Non ho parole con la { $letter }
phone-choose-photo = Scegli una foto
phone-change-list = Modifica la lista
phone-hand-in = Consegna
phone-replaces = Finché non consegni questa, vale ciò che hai già consegnato.
phone-bring-back = Recupera ciò che ho annullato
phone-sending = Invio…
phone-not-in = Non ancora consegnato
phone-keep-open = Tieni aperta questa pagina.
phone-checking = Controllo la foto…
phone-checking-line = Tieni il foglio a portata di mano.
phone-doubted = Qui non ci sono parole con la { $letter }
phone-doubted-line = È il foglio giusto, dal lato giusto?
phone-list-in = Lista consegnata
phone-is-skipped = Il tavolo è andato avanti senza il tuo foglio
phone-is-by_hand = Il tuo foglio si conta a mano
phone-still-time = Puoi ancora consegnare, finché manca un altro foglio.
phone-first-kept = Vale ancora ciò che avevi consegnato.
phone-photo-lost = La foto non è arrivata. Rifalla, per favore.
phone-list-not-in = La lista digitata non risulta consegnata
phone-other-is-in = Per il tuo posto c’è già un altro foglio.
phone-hand-in-list = Sostituisci il mio foglio con questa
phone-add-page = Aggiungila al mio foglio
phone-one-file = { $name } non è stato inviato. Aggiungi le altre pagine una alla volta.
phone-reading = Leggo i fogli…
phone-sheet-in = Foglio consegnato
phone-sheet-in-line = Le parole restano segrete finché tutti hanno consegnato.
phone-again = Un’altra, per favore
phone-blurred = La foto è sfocata. Tieni fermo il telefono e rifalla.
phone-dark = La foto è troppo scura. Rifalla con più luce.
phone-too_small = La foto è troppo piccola. Rifalla più da vicino o più grande.
phone-mirrored = La foto è a specchio. Usa la fotocamera posteriore.
phone-cut_off = Alcune parole sono tagliate. Serve tutto il foglio.
phone-no_sheet = Nella foto non c’è un foglio. Rifalla inquadrando il foglio.
phone-several_sheets = Nella foto ci sono più fogli. Fotografa un foglio alla volta.
phone-duplicate = Questo foglio è già stato consegnato. Fotografa quello giusto.

## What has not reached the game

phone-fate-unsent = La tua lista con la { $letter } non è ancora consegnata
phone-fate-unsent-line = Resta su questo telefono e arriva a chi conduce appena possibile.
phone-fate-waiting = La tua lista con la { $letter } è arrivata tardi: chiedi a chi conduce
phone-fate-waiting-line = Vale solo se chi conduce la ammette.
phone-fate-left_out = La tua lista in ritardo con la { $letter } è rimasta fuori
phone-fate-left_out-line = Queste parole non valgono.
phone-fate-nothing_new = La tua lista con la { $letter } è arrivata tardi, senza parole nuove
phone-fate-nothing_new-line = Vale ciò che era già consegnato. Per togliere una parola, toccala tra le tue.
phone-fate-change = Ciò che hai digitato per ultimo con la { $letter } non è consegnato
phone-fate-change-line = Le parole sono state scoperte prima della consegna.
phone-fate-replaced = La tua lista con la { $letter } non risulta più consegnata
phone-fate-replaced-line = Il tuo posto è stato richiamato, saltato o ha ricevuto un altro foglio.
phone-fate-gone = La tua lista con la { $letter } non è stata contata
phone-fate-gone-line = È uscita un’altra lettera, la partita è finita o il telefono ha lasciato il posto.
phone-fate-photo = La tua foto con la { $letter } non è arrivata in tempo
phone-fate-photo-line = Mostra il foglio a chi conduce: può rifotografarlo o aggiungerne le parole.
phone-fate-retake = La tua nuova foto con la { $letter } non è stata usata
phone-fate-retake-line = Era illeggibile o non mostrava parole di questo turno. Vale ciò che avevi consegnato.
phone-fate-word = «{ $word }» non è salvata
phone-fate-word-line = Potrai salvarla quando tutti avranno consegnato.
phone-add-new = Aggiungi le parole nuove al mio foglio
phone-ask-host = Chiedi a chi conduce di farla valere
phone-go-on = Riprendi
phone-do-without = Lascia perdere
phone-understood = Ho capito

## Results

phone-tab-mine = Le mie parole
phone-tab-all = Tutti
phone-tab-standings = Classifica
phone-rounds = Turni
phone-shared = Parole in comune
phone-changes = Modifiche
phone-waits = In attesa di chi conduce
phone-handwriting = Com’è scritta
phone-unsure = poco chiara
phone-question = Che cosa hai scritto?
phone-word = La parola
phone-commas = Separa più parole con le virgole.
phone-no-words = Nessuna parola in questo turno.
phone-extras = Punti oltre a queste parole: { $count }
phone-suspense = Chi ha vinto? Ancora un attimo…
phone-tap-to-correct = Letta male? Tocca la parola per correggerla.
phone-tap-to-challenge = Non ti convince? Tocca la parola per contestarla.

## Votes

phone-challenge = Tirata per i capelli?
phone-challenged = Il tavolo contesta:
phone-challenged-by = { $name } contesta:
phone-vote = «{ $word }» vale?
phone-point = Mostralo: toccalo nell’immagine
phone-writer-points = Chi l’ha scritta tocca il punto nell’immagine.
phone-yes = Sì
phone-no = No
phone-to-vote = Devono votare
phone-tie-stands = In caso di parità la parola vale.
phone-tie-falls = In caso di parità la parola non vale.
phone-hands-too = Non tutti hanno il telefono: il voto lo chiude chi conduce.

## The recap

phone-game-over = Partita finita!
phone-winner = Vince { $name }!
phone-winners = Vincono { $name }!
phone-finds = Le trovate migliori
phone-player = Nome
phone-total = Totale
phone-last-recap = L’ultima partita
phone-save-picture = Salva il poster
phone-save-table = Salva i punti in un foglio di calcolo

## Refusals, by their code

phone-refused-no_seat = Questo telefono non ha un posto.
phone-refused-seat_taken = Quel posto è appena stato preso.
phone-refused-name_taken = Questo nome è già in uso. Prova ad aggiungere un’iniziale.
phone-refused-table_full = Il tavolo è al completo.
phone-refused-not_now = In questo momento il gioco non lo permette.
phone-refused-no_such_word = Quella parola è appena cambiata.
phone-refused-too_large = È troppo grande. Usa una foto più piccola, o una lista più corta con una parola per riga.
phone-refused-bad_input = Non si riesce a leggere. Prova con un’altra foto, o digita.
phone-refused-busy = Troppe cose insieme. Un momento.
phone-refused-offline = Nessuna connessione. Il Wi-Fi è attivo?
phone-refused-unavailable = Non ha funzionato. Riprova.

## What is wrong with a file

phone-flaw-empty = Il file è vuoto.
phone-flaw-not_an_image = Non è un’immagine. Usa JPEG, PNG, WebP o HEIC.
phone-flaw-damaged = Il file è incompleto o danneggiato.
phone-flaw-not_text = Non è testo semplice. Salvalo come testo semplice.
phone-flaw-too_many_megabytes = Il file supera { $limit } MB.
phone-flaw-too_many_megapixels = L’immagine è troppo grande: il limite è { $limit } megapixel.
phone-flaw-no_memory = L’immagine è troppo grande per aprirla qui. Usa un JPEG più piccolo.
phone-flaw-too_many_entries = La lista ha più di { $limit } voci.
phone-flaw-entry_too_long = Una voce supera i { $limit } caratteri. Mettine una per riga.
phone-flaw-too_many_sheets = Ci sono più di { $limit } fogli.
phone-flaw-list_of_nobody = Assegna la lista scritta al suo giocatore.
