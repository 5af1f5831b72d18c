menu-set-up = Préparer la partie
setting-preset = Type de partie
preset-classic = Classique
preset-quick = Rapide
preset-children = Enfants
preset-teams = En équipes
preset-as-set = Comme réglé
preset-brief = { $rounds } manches de { $seconds } s
preset-easy = { $seconds } s, { easy-letters }
easy-letters = lettres faciles
setting-teams-help = Une équipe a 3 joueurs au plus
in-teams = { $count } équipes
teams-unequal = équipes inégales
notice-teams = { $players } joueurs forment maintenant { $count } équipes
value-scoring-phone = par téléphone ou à la main
menu-handicap = Handicap
handicap = { $points } par manche
handicap-none = aucun
menu-leaver = Quelqu’un s’en va
menu-who-leaves = Qui s’en va ?
notice-left = { $name } quitte la partie ; retour possible par le menu Joueurs
name-left = { $name } ({ presence-left })
confirm-clear-seats = Oublier tous les noms et téléphones ?
menu-last-game = La dernière partie
menu-tally = La soirée jusqu’ici
menu-new-evening = Repartir de zéro
confirm-new-evening = Oublier le bilan de la soirée ?
evening-placing = { $place } · { $points }
evening-tally =
    { $wins ->
        [one] { $wins } victoire · { $points }
       *[other] { $wins } victoires · { $points }
    }
evening-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
hint-understood = Compris
rules-title = Trois choses à savoir
rules-copied = Ne recopiez pas l’image
rules-copied-example = Un mot lu sur un panneau ne compte pas.
rules-repeat = Chaque mot une fois
rules-repeat-example = « Chat » et « chats » sont le même mot.
rules-meaning = Deux fois s’il a deux sens
rules-meaning-example = La glace à lécher et celle où se voir. Dites-le à l’affichage.
screen-explain-rules = Tout mot peut être contesté. La table vote.
screen-explain-finished = Appuie pour une nouvelle partie. La revanche est dans le menu.
setting-letter_cards = Cartes-lettres
value-letter_cards-kiosk = tirées pour nous
value-letter_cards-box = de la boîte
cards-which = Quelle lettre a été tirée ?
hint-card = Choisir la lettre
setting-picture_source = Origine des images
value-picture_source-box = la boîte
value-picture_source-built_in = intégrées
value-picture_source-own = les nôtres
setting-picture_level = Les images sont
value-picture_level-crowded = foisonnantes
value-picture_level-simple = simples
teams-one-sheet = { $count }, une feuille par équipe
