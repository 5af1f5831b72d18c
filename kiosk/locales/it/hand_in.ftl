## Signing in

screen-sign-in = Scrivi il tuo nome sul foglio e mettilo sotto la fotocamera
screen-sign-in-drop = Per iscriverti, trascina qui una foto del tuo nome
screen-sign-in-reading = Lettura del nome…
notice-signed = Ciao, { $name }: posto { $number }. Tieni questo foglio per la partita
notice-signed-already = Questo foglio è già iscritto: { $name }
notice-no-name = Per iscriverti, metti un foglio con solo il tuo nome
notice-no-seat = Tutti i posti sono occupati

## Whose sheet

screen-any-order = Mettete i fogli sotto la fotocamera, in qualsiasi ordine
screen-seen = Ricevuto. Il prossimo foglio
screen-looking = Un momento…
screen-sight-left_over = Niente di nuovo. Premi per prenderlo
screen-sight-passed_over = Rimettilo, o metti il prossimo
whose-title = Di chi è questo foglio?
whose-why = Foglio nuovo, o il retro
notice-lay-again = Rimetti quel foglio: { $problem }
notice-no-photo = Nessuna foto: rimetti il foglio

## Doubts and slips

screen-no-new-words = Nessuna parola con la { $letter }. È il foglio giusto?
screen-lay-another = Se no, metti quello giusto
screen-doubted = niente con la { $letter }
hint-right-sheet = Sì, è questo
notice-no-words = { $name }: nessuna parola con la { $letter }. È il foglio giusto?
notice-no-words-kept = Nessuna parola con la { $letter }: { $name } tiene il primo foglio
notice-replaced = { $name }: questo foglio sostituisce il primo
notice-bad-retake = { $name } tiene il primo foglio. La nuova foto: { $problem }
menu-take-for = Prendi questo foglio per { $name }
menu-swap = Scambia due fogli
menu-swap-first = Il primo dei due
menu-swap-this = Scambialo con un altro foglio
menu-swap-with = Scambia il foglio di { $name } con
ruling-swap = Fogli scambiati: { $first } e { $second }

## Pages, the letter and swaps

menu-leave-out = Di nessuno: scartalo
menu-more-from = Altre parole di { $name }
menu-more-pages = Una lista continua
menu-instead = { $name }, al posto del primo
menu-lookalike = { $name }: è solo simile
whose-known = Sembra il foglio di { $name }
whose-held = È già consegnato, come foglio di { $name }
whose-second = { $name } ha già consegnato un altro foglio
whose-late = { $name } l’ha inviato a parole già mostrate
call-more = Il chiosco aspetta altre parole di { $name }
call-again = Il chiosco aspetta il foglio di { $name }
screen-put-more = Metti il retro, o l’altro foglio, sotto la fotocamera
stage-pages = { $count } pagine
not-readable = illeggibile
notice-page-added = { $name }: pagina { $number } consegnata
notice-too-many-pages = { $name } ha già { $count } pagine, il massimo
notice-read-again = { $round }. { $name } ora ha { $points }
menu-change-letter = Cambia la lettera
change-letter-to = La lettera era { $letter }
change-letter-line = I fogli vengono riletti, e le decisioni sulle parole annullate
notice-letter-changed = La lettera del turno { $number } ora è { $letter }
confirm-swap = Scambiare i fogli di { $first } e { $second }?
swap-changes =
    { $count ->
        [one] Cambia il turno { $rounds }
       *[other] Cambiano i turni { $rounds }
    }
menu-give = { $name }
