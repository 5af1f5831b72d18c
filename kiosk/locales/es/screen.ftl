## The button

screen-tap = Pulsa
screen-hold = Mantén
screen-tap-space = Espacio
screen-hold-space = Mantén espacio
screen-ok = Vale
screen-space = espacio
screen-let-go = Suelta para elegir
screen-keep-holding = Sigue pulsando: salir
screen-leave = Sigue pulsando para salir del menú.
screen-turned = En un portátil: { menu-settings } › { setting-layout } › { value-layout-wall }

## Before a round

screen-tagline = ¿Quién ve más?
screen-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
screen-worth = única { $unique }, compartida { $shared }
screen-scan = Escanea y únete
screen-scan-wifi = 1. Wifi
screen-scan-then = 2. Únete
screen-phones-wait = Los móviles aún no pueden unirse.
screen-resume = Hola de nuevo
screen-stood-before = Falta sacar la letra
screen-stood-after = Las palabras ya están escritas
screen-round-of = Ronda { $number } de { $count }
screen-put-up = Ponedla en cada atril
screen-picture-comes = La imagen sale con la letra
screen-touch-place = ¿Dónde está? Toca el lugar.
screen-too-small-for-pictures = Esta pantalla es demasiado pequeña para buscar en una imagen. Deja entrar a los móviles o conecta una más grande.
screen-sit-so = Siéntate junto a tu número

## The time

screen-paused = En pausa
screen-left = Quedan { $time }
screen-time-up = Se acabó el tiempo
screen-pencils-down = ¡Lápices abajo!

## Handing in

screen-hand-in = Las hojas, por favor
screen-sheets-in = Entregadas: { $done } de { $count }
screen-sheets-read = Leídas: { $done } de { $count }
screen-reading = Leyendo…
screen-put-sheet = Pon tu hoja bajo la cámara
screen-drop-photo = Pulsa para la siguiente foto o suelta una en esta ventana
screen-no-camera = Pulsa para contar esta hoja a mano
screen-no-camera-drop = Suelta una foto en esta ventana o pulsa para contar a mano
screen-no-camera-phone = Envía tu hoja con el móvil o pulsa para contarla a mano
screen-again-blurred = La foto salió borrosa. Deja la hoja plana y suéltala
screen-again-dark = La foto salió muy oscura. Dale más luz a la hoja
screen-again-too_small = La foto es demasiado pequeña. Repítela más de cerca o más grande
screen-again-mirrored = La foto está en espejo. Usa la cámara trasera
screen-again-cut_off = Hay texto cortado. Debe verse toda la hoja
screen-again-no_sheet = En la foto no hay ninguna hoja. Repítela con la hoja a la vista
screen-again-several_sheets = En la foto hay varias hojas. Solo una hoja cada vez
screen-again-duplicate = Esta hoja ya está entregada. Fotografía la correcta
screen-blurred = borrosa
screen-dark = muy oscura
screen-too_small = muy pequeña
screen-mirrored = en espejo
screen-cut_off = cortada
screen-no_sheet = sin hoja
screen-several_sheets = varias hojas
screen-duplicate = misma hoja
screen-sight-none = Sin cámara
screen-sight-empty = Esperando una hoja
screen-sight-moving = Aún se mueve
screen-sight-covered = Aparta las manos
screen-sight-already_taken = Ya está: la siguiente
screen-sight-settling = No la muevas
screen-sight-ready = Haciendo la foto

## The results

screen-shared = Palabras compartidas
screen-each = { $points } cada una
screen-set-aside =
    { $count ->
        [one] { $count } tachada o no es palabra
       *[other] { $count } tachadas o no son palabras
    }
screen-by-hand-to-come =
    { $count ->
        [one] { $count } hoja por contar a mano
       *[other] { $count } hojas por contar a mano
    }
screen-no-words = Ninguna palabra en esta ronda
screen-votes-yes = Sí { $count }
screen-votes-no = No { $count }
screen-by-hand = Recuento a mano
screen-how-many-unique = Palabras que nadie más tiene
screen-how-many-shared = Palabras que otros también tienen
screen-this-round = en esta ronda
screen-place = { $place }.º
screen-standings = Clasificación
screen-after-round = Tras la ronda { $number } de { $count }
screen-still-secret = El ganador aún es secreto
screen-winner =
    { $count ->
        [one] Gana
       *[other] Victoria compartida
    }
screen-winners = { $count } ganadores
screen-and-the-winner = Y gana…
screen-game-over = Fin de la partida
screen-thanks = Gracias por jugar

## One line for each screen of a first game

screen-explain-resume = La partida está guardada. Pulsa para seguir donde se quedó.
screen-explain-lobby = Tomad un número, una hoja y un lápiz. Mantén pulsado para los ajustes.
screen-explain-picture = Decidid la lámina: pulsa para avanzar, mantén para elegir.
screen-explain-ready = Saldrá una letra. Buscad en la lámina cosas que empiecen por ella.
screen-explain-count_in = Lápices listos: llega la letra.
screen-explain-countdown = Anotad en secreto cosas de la lámina con esta inicial, una por línea.
screen-explain-paused = La arena está parada y la letra queda oculta hasta que sigáis.
screen-explain-time_up = Leed las listas en voz alta y marcad las palabras que otros también tengan.
screen-explain-hand_in = La foto se hace sola cuando la hoja está quieta. Las palabras siguen en secreto.
screen-explain-reading = El quiosco lee las hojas y compara las listas.
screen-explain-question = De esto dependen los puntos. Pulsa hasta la respuesta correcta y mantén.
screen-explain-shared = Una palabra en dos o más hojas vale { $shared } para quien la escribió.
screen-explain-unique = Lee las más claras: { $unique } cada una. ¿Falta alguna? Cualquiera puede impugnar.
screen-explain-vote = Quien la escribió la señala en la lámina y después se vota.
screen-explain-hand_score = Lee la lista en voz alta y cuenta las palabras únicas, luego las compartidas.
screen-explain-counted = ¿Mal contado? «{ menu-count-again }» está en el menú.
screen-explain-standings = Gana el total más alto tras la última ronda. Las correcciones están en el menú.
screen-explain-list = Pulsa para mover la marca amarilla, mantén para elegir. O toca la pantalla.
screen-explain-main = Pulsa para mover el amarillo. Mantén y suelta para elegir. Sigue pulsando para salir.
screen-explain-words = ¿Qué palabra impugnas o corriges? Sigue pulsando para salir.
