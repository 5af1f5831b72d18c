## Signing in

screen-sign-in = Écrivez votre nom sur votre feuille et posez-la sous la caméra
screen-sign-in-drop = Pour vous inscrire, déposez ici une photo de votre nom
screen-sign-in-reading = Lecture du nom…
notice-signed = Bienvenue, { $name } : place { $number }. Gardez cette feuille
notice-signed-already = Cette feuille est déjà inscrite : { $name }
notice-no-name = Pour vous inscrire, posez une feuille avec votre nom seul
notice-no-seat = Toutes les places sont prises

## Whose sheet

screen-any-order = Posez vos feuilles sous la caméra, dans n’importe quel ordre
screen-seen = Reçue. Feuille suivante
screen-looking = Un instant…
screen-sight-left_over = Rien de neuf. Appuyez pour la prendre
screen-sight-passed_over = Reposez-la, ou la suivante
whose-title = À qui est cette feuille ?
whose-why = Feuille neuve, ou verso
notice-lay-again = Reposez cette feuille : { $problem }
notice-no-photo = Pas de photo : reposez la feuille

## Doubts and slips

screen-no-new-words = Aucun mot en { $letter }. Est-ce la bonne feuille ?
screen-lay-another = Sinon, posez la bonne
screen-doubted = rien en { $letter }
hint-right-sheet = Oui, c’est elle
notice-no-words = { $name } : aucun mot en { $letter }. Est-ce la bonne feuille ?
notice-no-words-kept = Aucun mot en { $letter } : { $name } garde la première feuille
notice-replaced = { $name } : cette feuille remplace la première
notice-bad-retake = { $name } garde la première feuille. Nouvelle photo : { $problem }
menu-take-for = Prendre cette feuille pour { $name }
menu-swap = Échanger deux feuilles
menu-swap-first = La première des deux
menu-swap-this = L’échanger avec une autre
menu-swap-with = Échanger la feuille de { $name } avec
ruling-swap = Feuilles échangées : { $first } et { $second }

## Pages, the letter and swaps

menu-leave-out = À personne : l’écarter
menu-more-from = La suite de { $name }
menu-more-pages = Une liste a une suite
menu-instead = { $name }, à la place de la première
menu-lookalike = { $name } : elle est seulement pareille
whose-known = On dirait la feuille de { $name }
whose-held = Elle est déjà rendue, au nom de { $name }
whose-second = { $name } a déjà rendu une autre feuille
whose-late = { $name } l’a envoyée une fois les mots dévoilés
call-more = La borne attend la suite de { $name }
call-again = La borne attend la feuille de { $name }
screen-put-more = Pose le verso, ou l’autre feuille, sous la caméra
stage-pages = { $count } pages
not-readable = illisible
notice-page-added = { $name } : page { $number } rendue
notice-too-many-pages = { $name } a déjà { $count } pages, le maximum
notice-read-again = { $round }. { $name } a maintenant { $points }
menu-change-letter = Changer la lettre
change-letter-to = La lettre était { $letter }
change-letter-line = Les feuilles sont relues, et les décisions sur les mots annulées
notice-letter-changed = La lettre de la manche { $number } est désormais { $letter }
confirm-swap = Échanger les feuilles de { $first } et { $second } ?
swap-changes =
    { $count ->
        [one] Cela change la manche { $rounds }
       *[other] Cela change les manches { $rounds }
    }
menu-give = { $name }
