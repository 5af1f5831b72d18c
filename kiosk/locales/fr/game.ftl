## Names

plain = { $text }
pair = { $first } / { $second }
player = Joueur { $number }
team = Équipe { $number }
picture = Image { $number }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
status-unique = unique
status-shared = en commun
status-repeat = répété
status-wrong_letter = autre lettre
status-earlier_round = manche passée
status-crossed_out = barré
status-not_a_word = pas un mot
status-rejected = refusé
stage-waiting = attendue
stage-taken = en lecture
stage-read = rendue
stage-typed = saisie
stage-by_hand = à la main
stage-skipped = passée
stage-absent = ne joue pas
presence-sitting_out = en pause
presence-left = a quitté

## What the button does

hint-wait = Patienter
hint-menu = Menu
hint-next = Suite
hint-step = Choix suivant
hint-choose = Choisir
hint-count = Un de plus
hint-counted = Terminé
hint-count-shared = Mots en commun
hint-resume = Reprendre
hint-play = Jouer
hint-start = Lancer
hint-pause = Pause
hint-photo = Photo
hint-by-hand = Compter à la main
hint-challenge = Choisir un mot
hint-add = Ajouter, reprendre
hint-next-round = Manche suivante
hint-winner = Qui a gagné ?
hint-new-game = Nouvelle partie

## Menus

menu-title = Menu
menu-back = Retour
menu-close = Fermer
menu-done = Terminé
menu-cancel = Annuler
menu-no = Non, retour
menu-carry-on = Reprendre
menu-turn-again = Retourner le sablier
menu-end-round = Poser les crayons
menu-redraw = Tirer une autre lettre
menu-skip = Passer { $name }
menu-keep = Garder la première feuille de { $name }
menu-by-hand = Compter à la main : { $name }
menu-all-by-hand = Compter la manche à la main
menu-hand-ins = Appeler ou reprendre une feuille
menu-count-again = Recompter
menu-count-shared = Combien de mots en commun ?
menu-count-unique = Combien de mots uniques ?
menu-which-word = Quel mot ?
menu-other-picture = Une autre image
menu-rematch = Revanche
menu-sheets = Feuilles et points
menu-undo = Annuler une décision
menu-screen-before = Écran précédent
menu-to-lobby = Retour à l’accueil
menu-settings = Réglages
menu-players = Joueurs
menu-phones = Rejoindre par téléphone
menu-phones-off = Désactiver les téléphones
menu-more = Finir, éteindre, tester
menu-end-game = Finir la partie
menu-new-game = Nouvelle partie
menu-power-off = Éteindre
menu-quit = Quitter le programme
menu-doctor = Autotest
confirm-end-game = Finir et voir qui a gagné ?
confirm-new-game = Laisser cette partie ?
confirm-power-off = Éteindre la borne ?
confirm-quit = Quitter le programme ?
confirm-retake = Les mots ajoutés ou réunis sur cette feuille seront perdus
confirm-redraw = Recommencer la manche avec une autre lettre ?
confirm-all-by-hand = Abandonner les photos déjà prises ?
loses-round = La manche { $number } est inachevée et ne comptera pas
loses-game = Elle finit sans vainqueur et ne pourra pas être reprise
loses-tally = Le bilan de la soirée sera oublié
menu-add-player = Ajouter un joueur
menu-from-next-round = Valable dès la prochaine lettre
menu-presence-playing = Rejouer
menu-presence-sitting_out = Faire une pause
menu-presence-left = Quitter la partie
menu-free-seat = Libérer la place du téléphone
menu-clear-seats = Effacer noms et téléphones
menu-name = Saisir un nom
menu-swap-team = Changer d’équipe avec
menu-round = Manche { $number } : { $letter }
menu-other-round = Une autre manche
menu-whose = Quelle feuille ?
menu-add = Ajouter un mot oublié
menu-sheet = Toute la feuille
menu-missed = Il manque un mot
menu-add-unique = Personne d’autre ne l’a
menu-add-shared = Quelqu’un l’a aussi
menu-add-unnamed = Aucun de ceux-ci
menu-type = Le saisir
menu-adjust = Ajuster les points
menu-retake = Reprendre la photo
menu-turn = Tourner l’écran vers moi
offer-challenge = Le contester
offer-second_meaning = Il a un second sens
offer-restore = Le faire compter
offer-reading = Il est écrit autre chose
offer-cross_out = Barré, ou pas un mot
offer-join = C’est le même mot que…
offer-split = C’est un autre mot
offer-also_by_hand = Une feuille comptée à la main l’a
offer-challenge-only = Contester seulement { $name }
offer-join-as = Pareil que « { $text } »
offer-reading-as = Il est écrit « { $text } »
offer-divide-as = Le couper : { $text }
offer-divide = Ce sont plusieurs mots
offer-type = Taper ce qui est écrit
menu-accused = Contester un seul joueur
reason-not_there = Absent de l’image
reason-copied = Recopié de l’image
reason-not_a_word = Ce n’est pas son nom

## Questions and votes

picture-which = Quelle image ?
picture-played = déjà jouée
question-left =
    { $count ->
        [one] Dernière question
       *[other] Encore { $count } questions
    }
vote-title = À main levée : « { $word } » compte ?
vote-stands = Le oui l’emporte
vote-falls = Le non l’emporte
vote-tie = Égalité
vote-withdraw = Retirer la contestation
vote-reason = Une autre raison
vote-ask-phones = Voter sur les téléphones
vote-by-phones = Suivre les téléphones
vote-tally = { $stands } oui, { $falls } non

## Rulings and notices

ruling-answer = Lu comme { $text }
ruling-respell = « { $word } » devient : { $text }
ruling-add = Ajouté pour { $name } : { $text }
ruling-divide = « { $word } » est coupé : { $text }
ruling-join = « { $word } » équivaut à « { $text } »
ruling-split = « { $word } » est un mot à part
ruling-restore = « { $word } » compte finalement
ruling-second_meaning = « { $word } » a un second sens
ruling-also_by_hand = « { $word } » est en commun
ruling-falls = « { $word } » est refusé
ruling-stands = « { $word } » est accepté
ruling-adjust = { $name } : { $points }
ruling-count = { $name } : { $points } à la main
ruling-by = { $name } : { $ruling }
ruling-own-crossed = { $name } barre « { $word } »
ruling-own-respell = { $name } a écrit « { $text } », pas « { $word } »
ruling-own-answer = { $name } a écrit « { $text } »
ruling-own-add = { $name } ajoute : { $text }
notice-undone = Annulé : { $ruling }
notice-tie = Égalité : { $ruling }
notice-same-sheet = Feuille déjà rendue : { $name }
notice-players = Pour former les équipes, il y a maintenant { $count } joueurs
notice-blank = Rien d’écrit en vue. Feuille vide ? Appuyez encore
notice-refused = Ce fichier n’est pas une photo utilisable ({ $cause })
notice-kept = Pas de nouvelle photo : { $name } garde la première
notice-blurred = Photo floue : on rappellera { $name }
notice-dark = Trop sombre : éclairez, on rappellera { $name }
notice-too_small = La photo est trop petite : on rappellera { $name }
notice-mirrored = La photo est en miroir : on rappellera { $name }
notice-cut_off = La photo coupe des mots : on rappellera { $name }
notice-no_sheet = Il n’y a pas de feuille sur la photo : on rappellera { $name }
notice-several_sheets = Il y a plusieurs feuilles sur la photo : on rappellera { $name }
notice-duplicate = Cette feuille est déjà rendue : on rappellera { $name }
notice-camera-failed = Pas de photo : { $name } se compte à la main
notice-reader-failed = Illisible : { $name } se compte à la main
notice-round-failed = Lecture impossible : on compte à la main

## Trouble with the kiosk itself

warning-not-saved = Disque plein ou défaillant : la partie continue sans sauvegarde
warning-restored = Parties enregistrées abîmées ; la copie est utilisée
warning-started-afresh = Les parties enregistrées, abîmées, sont mises de côté
warning-part = { $part } : { $cause } { $fix }
warning-phones = Les téléphones ne peuvent pas se connecter : { $cause }
warning-reader = L’écriture sera mal lue, ou pas du tout ; voir l’autotest ({ $cause })
warning-drop-later = Déposez la photo quand les feuilles sont appelées
warning-demo = Démo : feuilles tracées avec une police manuscrite
failsafe-title = Cet écran ne peut pas s’afficher
failsafe-line = La partie est sauve et le bouton fonctionne.
part-button = Bouton
part-ring = Anneau LED
part-buzzer = Buzzer
part-lamp = Voyant du bouton
part-light = Éclairage
part-camera = Caméra
part-screen = Écran
part-power = Alimentation

## Settings

setting-players = Joueurs
setting-language = Langue
setting-sound = Son
setting-rounds = Manches
setting-hourglass_s = Sablier
setting-turns = Tours de sablier
setting-teams = Équipes
setting-team_sheets = Feuilles
setting-deck = Lettres
setting-pictures = Images
setting-tie = Vote à égalité
setting-unique_points = Points d’un mot unique
setting-shared_points = Points d’un mot en commun
setting-scoring = Décompte
setting-layout = L’écran est
setting-keep_photos = Garder les photos
value-on = oui
value-off = non
value-seconds = { $count } s
value-teams-0 = aucune
value-team_sheets-each = une par joueur
value-team_sheets-one = une par équipe
value-deck-full = toutes
value-deck-easy = faciles
value-deck-chosen = au choix
value-pictures-order = dans l’ordre
value-pictures-choice = au choix
value-tie-stands = le mot compte
value-tie-falls = le mot est refusé
value-scoring-camera = par caméra
value-scoring-hand = à la main
value-scoring-none = minuteur seul
value-layout-table = sur la table
value-layout-wall = au mur
