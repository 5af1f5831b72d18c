## Signing in

screen-sign-in = Escribe tu nombre en tu hoja y ponla bajo la cámara
screen-sign-in-drop = Para apuntarte, suelta aquí una foto de tu nombre
screen-sign-in-reading = Leyendo el nombre…
notice-signed = Hola, { $name }: puesto { $number }. Guarda esta hoja para la partida
notice-signed-already = Esta hoja ya está apuntada: { $name }
notice-no-name = Para apuntarte, pon una hoja solo con tu nombre
notice-no-seat = Todos los puestos están ocupados

## Whose sheet

screen-any-order = Poned las hojas bajo la cámara, en cualquier orden
screen-seen = Recibida. Siguiente hoja
screen-looking = Un momento…
screen-sight-left_over = Nada nuevo. Pulsa para tomarla
screen-sight-passed_over = Ponla otra vez, o la siguiente
whose-title = ¿De quién es esta hoja?
whose-why = Hoja nueva, o el reverso
notice-lay-again = Vuelve a poner esa hoja: { $problem }
notice-no-photo = Sin foto: vuelve a poner la hoja

## Doubts and slips

screen-no-new-words = No hay palabras con { $letter }. ¿Es la hoja correcta?
screen-lay-another = Si no, pon la correcta
screen-doubted = nada con { $letter }
hint-right-sheet = Sí, es esta
notice-no-words = { $name }: no hay palabras con { $letter }. ¿Es la hoja correcta?
notice-no-words-kept = No hay palabras con { $letter }: { $name } conserva la primera hoja
notice-replaced = { $name }: esta hoja sustituye a la primera
notice-bad-retake = { $name } conserva la primera hoja. La foto nueva: { $problem }
menu-take-for = Tomar esta hoja para { $name }
menu-swap = Intercambiar dos hojas
menu-swap-first = La primera de las dos
menu-swap-this = Intercambiarla con otra hoja
menu-swap-with = Cambiar la hoja de { $name } con
ruling-swap = Hojas intercambiadas: { $first } y { $second }

## Pages, the letter and swaps

menu-leave-out = De nadie: descartarla
menu-more-from = Más de { $name }
menu-more-pages = Una lista continúa
menu-instead = { $name }, en lugar de la primera
menu-lookalike = { $name }: solo se parece
whose-known = Parece la hoja de { $name }
whose-held = Ya está entregada, como hoja de { $name }
whose-second = { $name } ya ha entregado otra hoja
whose-late = { $name } la envió con las palabras ya a la vista
call-more = El quiosco espera más de { $name }
call-again = El quiosco espera la hoja de { $name }
screen-put-more = Pon el reverso, o la otra hoja, bajo la cámara
stage-pages = { $count } páginas
not-readable = ilegible
notice-page-added = { $name }: página { $number } entregada
notice-too-many-pages = { $name } ya tiene { $count } páginas, el máximo
notice-read-again = { $round }. { $name } tiene ahora { $points }
menu-change-letter = Cambiar la letra
change-letter-to = La letra era { $letter }
change-letter-line = Las hojas se releen, y se anulan las decisiones sobre palabras
notice-letter-changed = La letra de la ronda { $number } es ahora { $letter }
confirm-swap = ¿Intercambiar las hojas de { $first } y { $second }?
swap-changes =
    { $count ->
        [one] Cambia la ronda { $rounds }
       *[other] Cambian las rondas { $rounds }
    }
menu-give = { $name }
