### The browser fills in the values, so a message here cannot choose by a number.

## Joining

phone-welcome = Rejoignez la table
phone-welcome-line = Donnez votre nom, puis touchez votre place.
phone-name = Votre nom
phone-pick-seat = Quelle est votre place ?
phone-other-seat = Changer de place
phone-seat-free = libre
phone-seat-paper = sans téléphone
phone-are-you = Êtes-vous { $name } ?
phone-are-you-line = Quelqu’un joue peut-être à cette place sur papier.
phone-yes-me = Oui, c’est moi
phone-yes-rename = Oui, mais appelez-moi { $name }
phone-no-new-seat = Non, ajoutez-moi une place
phone-not-my-seat = Ce n’est pas ma place
phone-seat-taken = prise
phone-seat-lost = Votre place est prise ? L’hôte peut la libérer dans le menu, sous Joueurs.
phone-seat-gone = Votre place a été libérée. Choisissez-en une à nouveau.
phone-seated = Vous y êtes !
phone-rules = Trois choses à savoir
phone-has-phone = avec téléphone
phone-wait = La suite dans un instant.
phone-scan = Scannez le code de la table
phone-scan-how = Il est dans le menu de l’hôte, sous « { menu-phones } ».
phone-offline = Recherche de la partie… Le Wi-Fi est-il activé ?
phone-mobile-data = Sur un Wi-Fi sans internet, il faut parfois couper les données mobiles d’Android.
phone-save = Valider

## Writing

phone-round-of = Manche { $number } sur { $count }
phone-ready-line = Posez-la sur votre chevalet. La lettre arrive.
phone-paused = En pause
phone-next-letter = Vous jouez à partir de la prochaine lettre.
phone-enter-round = Jouer aussi cette manche
phone-you-sitting_out = Vous faites une pause.
phone-you-left = Vous avez quitté la partie.
phone-type = Saisir ma liste
phone-use-paper = J’écris sur papier
phone-list = Votre liste
phone-list-hint = Un mot par ligne
phone-list-wait = Attendez la lettre
phone-list-line = Gardez cette page ouverte : elle sera rendue à la fin du temps.
phone-list-kept = Elle reste sur ce téléphone, et partira au retour de la connexion.

## Pictures

phone-picture = L’image
phone-source-box = Vous avez Kaleidos sur la table
phone-source-built_in = Une nouvelle scène par manche, sans la boîte
phone-source-own = Vos photos ou dessins, sur les écrans
phone-add-pictures = Ajouter des images
phone-drop-pictures = Ou déposez-les ici. Il en faut une par manche.
phone-remove-picture = Retirer { $name }
phone-full-screen = Plein écran
phone-screen-too-small = Cet écran est trop petit pour regarder une image ensemble. Ouvrez cette page sur un plus grand, ou que chacun rejoigne par téléphone.

## Handing in

phone-time-up = Posez les crayons !
phone-hand-in-line = Photographiez votre feuille d’en haut, ou posez-la sous la caméra de la borne.
phone-hand-in-here = Photographiez votre feuille d’en haut, ou saisissez votre liste.
phone-photograph = Photographier ma feuille
phone-retake = Reprendre la photo
phone-more-pages = Ma liste continue : photographier la suite
phone-photo-instead = Photographier plutôt une feuille
phone-no-letter-words = Je n’ai aucun mot en { $letter }
phone-choose-photo = Choisir une photo
phone-change-list = Modifier ma liste
phone-hand-in = Rendre
phone-replaces = Tant que celle-ci n’est pas rendue, c’est la précédente qui compte.
phone-bring-back = Reprendre ce que j’ai annulé
phone-sending = Envoi…
phone-not-in = Pas encore rendu
phone-keep-open = Gardez cette page ouverte.
phone-checking = Vérification de la photo…
phone-checking-line = Gardez votre feuille sous la main.
phone-doubted = Aucun mot en { $letter } ici
phone-doubted-line = Est-ce la bonne feuille, du bon côté ?
phone-list-in = Liste rendue
phone-is-skipped = La table a continué sans votre feuille
phone-is-by_hand = Votre feuille est comptée à la main
phone-still-time = Vous pouvez encore la rendre, tant qu’il manque une autre feuille.
phone-first-kept = Ce que vous aviez rendu compte toujours.
phone-photo-lost = Votre photo n’est pas arrivée. Merci de la reprendre.
phone-list-not-in = Votre liste saisie n’est pas rendue
phone-other-is-in = Une autre feuille est déjà rendue pour votre place.
phone-hand-in-list = La mettre à la place de ma feuille
phone-add-page = L’ajouter à ma feuille
phone-one-file = { $name } n’a pas été envoyé. Ajoutez les autres pages une à une.
phone-reading = Lecture des feuilles…
phone-sheet-in = Feuille rendue
phone-sheet-in-line = Les mots restent secrets tant qu’il manque une feuille.
phone-again = Encore une fois
phone-blurred = La photo est floue. Reprenez-la sans bouger.
phone-dark = La photo est trop sombre. Reprenez-la avec plus de lumière.
phone-too_small = La photo est trop petite. À reprendre de plus près ou en plus grand.
phone-mirrored = La photo est en miroir. À reprendre avec la caméra arrière.
phone-cut_off = Des mots sont coupés. Il faut voir toute la feuille.
phone-no_sheet = Il n’y a pas de feuille sur la photo. À reprendre en cadrant la feuille.
phone-several_sheets = Il y a plusieurs feuilles sur la photo. Une seule feuille à la fois.
phone-duplicate = Cette feuille est déjà rendue. À reprendre avec la bonne feuille.

## What has not reached the game

phone-fate-unsent = Votre liste en { $letter } n’est pas encore rendue
phone-fate-unsent-line = Elle reste sur ce téléphone, et sera transmise à l’hôte dès que possible.
phone-fate-waiting = Votre liste en { $letter } est arrivée en retard : voyez avec l’hôte
phone-fate-waiting-line = Elle ne compte que si l’hôte l’accepte.
phone-fate-left_out = L’hôte a écarté votre liste en { $letter }
phone-fate-left_out-line = Ces mots ne comptent pas.
phone-fate-nothing_new = Votre liste en { $letter } est arrivée en retard, sans mot nouveau
phone-fate-nothing_new-line = Ce qui était déjà rendu compte. Pour retirer un mot, touchez-le parmi les vôtres.
phone-fate-change = Votre dernière saisie en { $letter } n’est pas rendue
phone-fate-change-line = Les mots ont été dévoilés avant qu’elle soit rendue.
phone-fate-replaced = Votre liste en { $letter } n’est plus prise en compte
phone-fate-replaced-line = Votre place a été rappelée, passée ou a reçu une autre feuille.
phone-fate-gone = Votre liste en { $letter } n’a pas été comptée
phone-fate-gone-line = Une autre lettre a été tirée, la partie est finie, ou ce téléphone a quitté sa place.
phone-fate-photo = Votre photo en { $letter } n’est pas arrivée à temps
phone-fate-photo-line = Montrez votre feuille à l’hôte, qui peut la reprendre en photo ou en ajouter les mots.
phone-fate-retake = Votre nouvelle photo en { $letter } n’a pas été retenue
phone-fate-retake-line = Elle était illisible, ou sans mot de cette manche. Ce que vous aviez rendu compte.
phone-fate-word = « { $word } » n’est pas enregistré
phone-fate-word-line = Vous pourrez l’enregistrer quand toutes les feuilles seront rendues.
phone-add-new = Ajouter ses nouveaux mots à ma feuille
phone-ask-host = Demander à l’hôte de la compter
phone-go-on = Continuer
phone-do-without = Y renoncer
phone-understood = Compris

## Results

phone-tab-mine = Mes mots
phone-tab-all = Tous
phone-tab-standings = Classement
phone-rounds = Manches
phone-shared = Mots en commun
phone-changes = Changements
phone-waits = En attente de l’hôte
phone-handwriting = Tel qu’il est écrit
phone-unsure = peu lisible
phone-question = Qu’avez-vous écrit ?
phone-word = Le mot
phone-commas = Séparez plusieurs mots par des virgules.
phone-no-words = Aucun mot dans cette manche.
phone-extras = Points en plus de ces mots : { $count }
phone-suspense = Qui a gagné ? Encore un instant…
phone-tap-to-correct = Mal lu ? Touchez le mot pour le corriger.
phone-tap-to-challenge = Tiré par les cheveux ? Touchez le mot pour le contester.

## Votes

phone-challenge = Tiré par les cheveux ?
phone-challenged = La table conteste :
phone-challenged-by = { $name } conteste :
phone-vote = « { $word } » compte ?
phone-point = Montrez-le : touchez-le dans l’image
phone-writer-points = Qui l’a écrit touche l’endroit dans l’image.
phone-yes = Oui
phone-no = Non
phone-to-vote = En attente
phone-tie-stands = En cas d’égalité, le mot compte.
phone-tie-falls = En cas d’égalité, le mot ne compte pas.
phone-hands-too = Tout le monde n’a pas de téléphone : l’hôte clôt le vote.

## The recap

phone-game-over = Partie terminée !
phone-winner = { $name } gagne !
phone-winners = { $name } gagnent !
phone-finds = Plus belles trouvailles
phone-player = Nom
phone-total = Total
phone-last-recap = La dernière partie
phone-save-picture = Enregistrer l’affiche
phone-save-table = Enregistrer les points pour un tableur

## Refusals, by their code

phone-refused-no_seat = Ce téléphone n’a pas de place.
phone-refused-seat_taken = Cette place vient d’être prise.
phone-refused-name_taken = Ce nom est déjà pris. Ajoutez une initiale, par exemple.
phone-refused-table_full = La table est complète.
phone-refused-not_now = Le jeu ne le permet pas en ce moment.
phone-refused-no_such_word = Ce mot vient de changer.
phone-refused-too_large = C’est trop grand. Prenez une photo plus petite, ou une liste plus courte avec un mot par ligne.
phone-refused-bad_input = C’est illisible. Essayez une autre photo, ou le clavier.
phone-refused-busy = Trop de demandes à la fois. Un instant.
phone-refused-offline = Pas de connexion. Le Wi-Fi est-il activé ?
phone-refused-unavailable = Cela n’a pas marché. Réessayez.

## What is wrong with a file

phone-flaw-empty = Le fichier est vide.
phone-flaw-not_an_image = Ce n’est pas une image. Utilisez JPEG, PNG, WebP ou HEIC.
phone-flaw-damaged = Le fichier est tronqué ou abîmé.
phone-flaw-not_text = Ce n’est pas du texte brut. Enregistrez-le en texte brut.
phone-flaw-too_many_megabytes = Le fichier dépasse { $limit } Mo.
phone-flaw-too_many_megapixels = L’image est trop grande : la limite est de { $limit } mégapixels.
phone-flaw-no_memory = L’image est trop grande pour être ouverte ici. Utilisez un JPEG plus petit.
phone-flaw-too_many_entries = La liste a plus de { $limit } entrées.
phone-flaw-entry_too_long = Une entrée dépasse { $limit } caractères. Mettez-en une par ligne.
phone-flaw-too_many_sheets = Il y a plus de { $limit } feuilles.
phone-flaw-list_of_nobody = Donnez la liste tapée à son joueur.
