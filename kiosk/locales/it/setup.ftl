menu-set-up = Prepara la partita
setting-preset = Tipo di partita
preset-classic = Classica
preset-quick = Veloce
preset-children = Bambini
preset-teams = A squadre
preset-as-set = Come impostato
preset-brief = { $rounds } turni da { $seconds } s
preset-easy = { $seconds } s, { easy-letters }
easy-letters = lettere facili
setting-teams-help = Una squadra ha al massimo 3 giocatori
in-teams = { $count } squadre
teams-unequal = squadre impari
notice-teams = { $players } giocatori ora formano { $count } squadre
value-scoring-phone = col telefono o a mano
menu-handicap = Handicap
handicap = { $points } a manche
handicap-none = nessuno
menu-leaver = Qualcuno se ne va
menu-who-leaves = Chi se ne va?
notice-left = { $name } lascia la partita; può tornare dal menu Giocatori
name-left = { $name } ({ presence-left })
confirm-clear-seats = Dimenticare tutti i nomi e i telefoni?
menu-last-game = L’ultima partita
menu-tally = La serata finora
menu-new-evening = Azzera il conteggio
confirm-new-evening = Dimenticare il conteggio della serata?
evening-placing = { $place } · { $points }
evening-tally =
    { $wins ->
        [one] { $wins } vittoria · { $points }
       *[other] { $wins } vittorie · { $points }
    }
evening-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
hint-understood = Capito
rules-title = Tre cose da sapere
rules-copied = Non copiare dall’immagine
rules-copied-example = Le parole su cartelli o etichette non valgono.
rules-repeat = Ogni parola una volta
rules-repeat-example = «Gatto» e «gatti» sono una parola sola.
rules-meaning = Due volte se ha due significati
rules-meaning-example = La riga da disegno e la riga dei capelli. Dillo quando appare.
screen-explain-rules = Ogni parola si può contestare. Il tavolo vota.
screen-explain-finished = Premi per una nuova partita. La rivincita è nel menu.
setting-letter_cards = Carte delle lettere
value-letter_cards-kiosk = automatiche
value-letter_cards-box = dalla scatola
cards-which = Quale lettera è uscita?
hint-card = Scegli la lettera
setting-picture_source = Origine delle immagini
value-picture_source-box = la scatola
value-picture_source-built_in = incluse
value-picture_source-own = le nostre
setting-picture_level = Le immagini sono
value-picture_level-crowded = affollate
value-picture_level-simple = semplici
teams-one-sheet = { $count }, un foglio per squadra
