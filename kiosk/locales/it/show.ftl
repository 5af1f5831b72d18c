## The show

setting-reveal = Rivelazione
value-reveal-show = parola per parola
value-reveal-lists = liste semplici
hint-skip = Salta avanti
hint-stop = Ferma qui
show-go-on = Continua
show-end = Alla classifica
screen-explain-show = Chi altro ce l’ha? Tieni premuto per contestare o correggere la parola.
screen-explain-show-list = Manca una parola, o è stata letta male? Tieni premuto per correggere.
show-who-else = Chi altro?
show-unique = Solo { $name }!
show-shared =
    { $count ->
        [one] In comune
       *[other] Siete in { $count }!
    }
show-everyone = Tutti!
show-in-front = In testa
show-behind =
    { $count ->
        [one] { $count } punto di distacco
       *[other] { $count } punti di distacco
    }
show-takes-lead = { $name } passa in testa!
show-missed = Nessuno ha trovato…
show-this-round = Punti di questo turno

## The awards

awards = Premi
award-comeback = La rimonta
award-comeback-why =
    { $count ->
        [one] { $count } posto guadagnato dopo la { $letter }
       *[other] { $count } posti guadagnati dopo la { $letter }
    }
award-survivor = Parlantina
award-survivor-why = «{ $word }» ha superato il voto
award-most_finds = Occhio di falco
award-most_finds-why = { $count } parole uniche con la { $letter }
award-longest_word = La parola più lunga
award-longest_word-why = «{ $word }», { $count } lettere
award-alike = Anime gemelle
award-alike-why = { $count } parole in comune con { $name }
award-daredevil = Fervida fantasia
award-daredevil-why = { $count } parole respinte
award-most_shared = Telepatia
award-most_shared-why = { $count } parole che avevano anche altri
award-most_words = La matita più veloce
award-most_words-why = { $count } parole valide
award-find = Una rarità
award-find-why = Nessun altro aveva «{ $word }»
award-best_round = Momento di gloria
award-best_round-why = { points } con la { $letter }
award-good_sport = Spirito sportivo
award-good_sport-why = Ha giocato { screen-rounds }
