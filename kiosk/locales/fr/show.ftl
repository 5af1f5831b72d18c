## The show

setting-reveal = Révélation
value-reveal-show = mot à mot
value-reveal-lists = listes simples
hint-skip = Avancer
hint-stop = Arrêter ici
show-go-on = Reprendre
show-end = Au classement
screen-explain-show = Qui d’autre l’a ? Maintenez pour contester ou corriger le mot affiché.
screen-explain-show-list = Un mot manque ou est mal lu ? Maintenez pour le corriger.
show-who-else = Qui d’autre ?
show-unique = Rien que { $name } !
show-shared =
    { $count ->
        [one] En commun
       *[other] Vous êtes { $count } !
    }
show-everyone = Tout le monde !
show-in-front = En tête
show-behind =
    { $count ->
        [one] { $count } point de retard
       *[other] { $count } points de retard
    }
show-takes-lead = { $name } prend la tête !
show-missed = Personne n’a trouvé…
show-this-round = Points de cette manche

## The awards

awards = Prix
award-comeback = La remontée
award-comeback-why =
    { $count ->
        [one] { $count } place gagnée depuis le { $letter }
       *[other] { $count } places gagnées depuis le { $letter }
    }
award-survivor = Belle plaidoirie
award-survivor-why = « { $word } » a survécu au vote
award-most_finds = Œil de lynx
award-most_finds-why = { $count } mots uniques en { $letter }
award-longest_word = Le mot le plus long
award-longest_word-why = « { $word } », { $count } lettres
award-alike = Les grands esprits
award-alike-why = { $count } mots en commun avec { $name }
award-daredevil = Imagination fertile
award-daredevil-why = { $count } mots refusés
award-most_shared = Télépathe
award-most_shared-why = { $count } mots que d’autres avaient aussi
award-most_words = Le crayon le plus vif
award-most_words-why = { $count } mots valables
award-find = Belle trouvaille
award-find-why = Personne d’autre n’avait « { $word } »
award-best_round = Heure de gloire
award-best_round-why = { points } avec le { $letter }
award-good_sport = Bel esprit sportif
award-good_sport-why = A joué { screen-rounds }
