## The button

screen-tap = Appuyer
screen-hold = Maintenir
screen-tap-space = Espace
screen-hold-space = Espace long
screen-ok = OK
screen-space = espace
screen-let-go = Relâchez pour choisir
screen-keep-holding = Gardez pour quitter
screen-leave = Gardez le bouton enfoncé pour quitter le menu.
screen-turned = Sur un portable : { menu-settings } › { setting-layout } › { value-layout-wall }

## Before a round

screen-tagline = Qui en verra le plus ?
screen-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
screen-worth = unique { $unique }, en commun { $shared }
screen-scan = Scannez pour jouer
screen-scan-wifi = 1. Wi-Fi
screen-scan-then = 2. Jouer
screen-phones-wait = Les téléphones ne peuvent pas encore se connecter.
screen-resume = Bon retour
screen-stood-before = La lettre reste à tirer
screen-stood-after = Les mots sont écrits
screen-round-of = Manche { $number } sur { $count }
screen-put-up = Posez-la sur chaque chevalet
screen-picture-comes = L’image arrive avec la lettre
screen-touch-place = Où est-ce ? Touchez l’endroit.
screen-too-small-for-pictures = Cet écran est trop petit pour chercher dans une image. Laissez les téléphones jouer, ou branchez-en un plus grand.
screen-sit-so = Placez-vous près de votre numéro

## The time

screen-paused = Pause
screen-left = Il reste { $time }
screen-time-up = Le temps est écoulé
screen-pencils-down = Posez les crayons !

## Handing in

screen-hand-in = Vos feuilles !
screen-sheets-in = Rendues : { $done } sur { $count }
screen-sheets-read = Lues : { $done } sur { $count }
screen-reading = Lecture…
screen-put-sheet = Pose ta feuille sous la caméra
screen-drop-photo = Appuie pour la photo suivante, ou déposes-en une sur cette fenêtre
screen-no-camera = Appuie pour compter cette feuille à la main
screen-no-camera-drop = Dépose une photo sur cette fenêtre, ou appuie pour compter à la main
screen-no-camera-phone = Envoie ta feuille par téléphone, ou appuie pour la compter à la main
screen-again-blurred = La photo était floue. Pose la feuille à plat et lâche-la
screen-again-dark = La photo était trop sombre. Éclaire mieux la feuille
screen-again-too_small = La photo est trop petite. À reprendre de plus près ou en plus grand
screen-again-mirrored = La photo est en miroir. À reprendre avec la caméra arrière
screen-again-cut_off = Des mots sont coupés. Il faut voir toute la feuille
screen-again-no_sheet = Il n’y a pas de feuille sur la photo. À reprendre en cadrant la feuille
screen-again-several_sheets = Il y a plusieurs feuilles sur la photo. Une seule feuille à la fois
screen-again-duplicate = Cette feuille est déjà rendue. À reprendre avec la bonne feuille
screen-blurred = floue
screen-dark = trop sombre
screen-too_small = trop petite
screen-mirrored = en miroir
screen-cut_off = coupée
screen-no_sheet = pas de feuille
screen-several_sheets = plusieurs feuilles
screen-duplicate = même feuille
screen-sight-none = Pas de caméra
screen-sight-empty = En attente d’une feuille
screen-sight-moving = Ça bouge encore
screen-sight-covered = Retire ta main
screen-sight-already_taken = Déjà prise : la suivante
screen-sight-settling = Ne bouge plus
screen-sight-ready = Photo en cours

## The results

screen-shared = Mots en commun
screen-each = { $points } chacun
screen-set-aside =
    { $count ->
        [one] { $count } barré ou pas un mot
       *[other] { $count } barrés ou pas des mots
    }
screen-by-hand-to-come =
    { $count ->
        [one] { $count } feuille à compter à la main
       *[other] { $count } feuilles à compter à la main
    }
screen-no-words = Aucun mot dans cette manche
screen-votes-yes = Oui { $count }
screen-votes-no = Non { $count }
screen-by-hand = Compte à la main
screen-how-many-unique = Mots que personne d’autre n’a
screen-how-many-shared = Mots que d’autres ont aussi
screen-this-round = dans cette manche
screen-place =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
screen-standings = Classement
screen-after-round = Après la manche { $number } sur { $count }
screen-still-secret = Le vainqueur reste secret
screen-winner =
    { $count ->
        [one] Victoire de
       *[other] Victoire partagée
    }
screen-winners = { $count } vainqueurs
screen-and-the-winner = Et la victoire va à…
screen-game-over = Fin de la partie
screen-thanks = Merci d’avoir joué

## One line for each screen of a first game

screen-explain-resume = La partie est sauvegardée. Appuyez pour la reprendre.
screen-explain-lobby = Prenez un numéro, une feuille et un crayon. Maintenez pour les réglages.
screen-explain-picture = Décidez d’une image : appuyez pour avancer, maintenez pour choisir.
screen-explain-ready = Une lettre va sortir. Cherchez dans l’image ce qui commence par elle.
screen-explain-count_in = À vos crayons : la lettre arrive.
screen-explain-countdown = Notez en secret ce qui commence par cette lettre dans l’image, un mot par ligne.
screen-explain-paused = Le sable est arrêté et la lettre reste cachée jusqu’à la reprise.
screen-explain-time_up = Lisez vos listes à voix haute et cochez les mots que d’autres ont aussi.
screen-explain-hand_in = La photo se prend seule dès que la feuille est immobile. Les mots restent secrets.
screen-explain-reading = La borne lit les feuilles et compare les listes.
screen-explain-question = Les points en dépendent. Appuyez jusqu’à la bonne réponse, puis maintenez.
screen-explain-shared = Un mot écrit sur plusieurs feuilles vaut { $shared } pour chacun.
screen-explain-unique = Lisez les plus clairs : { $unique } chacun. Il en manque ? Chacun peut contester.
screen-explain-vote = Son auteur le montre dans l’image, puis la table vote.
screen-explain-hand_score = Lis ta liste à voix haute, compte les mots uniques, puis ceux en commun.
screen-explain-counted = Une erreur ? « { menu-count-again } » est dans le menu.
screen-explain-standings = Le plus grand total après la dernière manche gagne. Les corrections sont dans le menu.
screen-explain-list = Appuyez pour déplacer le jaune, maintenez pour choisir. Ou touchez l’écran.
screen-explain-main = Appuyez pour déplacer le jaune. Maintenez et relâchez pour choisir. Gardez enfoncé pour quitter.
screen-explain-words = Quel mot contester ou corriger ? Gardez enfoncé pour quitter.
