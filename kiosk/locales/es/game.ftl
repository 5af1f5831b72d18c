## Names

plain = { $text }
pair = { $first } / { $second }
player = Jugador { $number }
team = Equipo { $number }
picture = Lámina { $number }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
status-unique = única
status-shared = compartida
status-repeat = repetida
status-wrong_letter = otra letra
status-earlier_round = ronda anterior
status-crossed_out = tachada
status-not_a_word = no es una palabra
status-rejected = rechazada
stage-waiting = pendiente
stage-taken = leyendo
stage-read = entregada
stage-typed = escrita
stage-by_hand = a mano
stage-skipped = omitida
stage-absent = no juega
presence-sitting_out = descansa
presence-left = se ha ido

## What the button does

hint-wait = Espera
hint-menu = Menú
hint-next = Seguir
hint-step = Otra opción
hint-choose = Elegir
hint-count = Una más
hint-counted = Listo
hint-count-shared = A las compartidas
hint-resume = Continuar
hint-play = Jugar
hint-start = Empezar
hint-pause = Pausa
hint-photo = Foto ya
hint-by-hand = Contar a mano
hint-challenge = Elegir palabra
hint-add = Añadir o repetir
hint-next-round = Otra ronda
hint-winner = ¿Quién gana?
hint-new-game = Nueva partida

## Menus

menu-title = Menú
menu-back = Atrás
menu-close = Cerrar
menu-done = Listo
menu-cancel = Cancelar
menu-no = No, volver
menu-carry-on = Continuar
menu-turn-again = Girar el reloj otra vez
menu-end-round = Soltar los lápices ya
menu-redraw = Sacar otra letra
menu-skip = Omitir a { $name }
menu-keep = Dejar la primera hoja de { $name }
menu-by-hand = Contar a mano: { $name }
menu-all-by-hand = Contar la ronda a mano
menu-hand-ins = Pedir o repetir una hoja
menu-count-again = Contar de nuevo
menu-count-shared = ¿Cuántas palabras compartidas?
menu-count-unique = ¿Cuántas palabras únicas?
menu-which-word = ¿Qué palabra?
menu-other-picture = Otra lámina
menu-rematch = Revancha
menu-sheets = Hojas y puntos
menu-undo = Deshacer
menu-screen-before = Pantalla anterior
menu-to-lobby = Volver al inicio
menu-settings = Ajustes
menu-players = Jugadores
menu-phones = Unirse con el móvil
menu-phones-off = Desactivar los móviles
menu-more = Terminar, apagar, probar
menu-end-game = Terminar la partida
menu-new-game = Nueva partida
menu-power-off = Apagar
menu-quit = Cerrar el programa
menu-doctor = Autodiagnóstico
confirm-end-game = ¿Terminar y ver quién gana?
confirm-new-game = ¿Dejar esta partida?
confirm-power-off = ¿Apagar el quiosco?
confirm-quit = ¿Cerrar el programa?
confirm-retake = Se perderán las palabras añadidas o unidas en esta hoja
confirm-redraw = ¿Empezar la ronda de nuevo con otra letra?
confirm-all-by-hand = ¿Descartar las fotos ya hechas?
loses-round = La ronda { $number } no está completa y no contará
loses-game = Termina sin ganador y no se podrá continuar
loses-tally = Se olvidará el recuento de la velada
menu-add-player = Añadir un jugador
menu-from-next-round = Vale desde la próxima letra
menu-presence-playing = Volver a jugar
menu-presence-sitting_out = Descansar
menu-presence-left = Dejar la partida
menu-free-seat = Liberar el sitio del móvil
menu-clear-seats = Borrar nombres y móviles
menu-name = Escribir un nombre
menu-swap-team = Cambiar de equipo con
menu-round = Ronda { $number }: { $letter }
menu-other-round = Otra ronda
menu-whose = ¿Qué hoja?
menu-add = Añadir una palabra que falta
menu-sheet = Toda la hoja
menu-missed = Falta una palabra
menu-add-unique = Nadie más la tiene
menu-add-shared = Alguien más la tiene
menu-add-unnamed = Ninguna de estas
menu-type = Escribirla
menu-adjust = Ajustar los puntos
menu-retake = Repetir la foto
menu-turn = Girar la pantalla hacia mí
offer-challenge = Impugnarla
offer-second_meaning = Tiene otro significado
offer-restore = Darla por buena
offer-reading = Dice otra cosa
offer-cross_out = Tachada, o no es palabra
offer-join = Es la misma palabra que…
offer-split = Es otra palabra
offer-also_by_hand = Está en una hoja contada a mano
offer-challenge-only = Impugnar solo a { $name }
offer-join-as = Igual que «{ $text }»
offer-reading-as = Dice «{ $text }»
offer-divide-as = Dividirla: { $text }
offer-divide = Son varias palabras
offer-type = Escribir lo que dice
menu-accused = Impugnar a un solo jugador
reason-not_there = No está en la lámina
reason-copied = Copiada de la lámina
reason-not_a_word = No se llama así

## Questions and votes

picture-which = ¿Qué lámina?
picture-played = ya jugada
question-left =
    { $count ->
        [one] Última pregunta
       *[other] Quedan { $count } preguntas
    }
vote-title = A mano alzada: ¿vale «{ $word }»?
vote-stands = Gana el sí
vote-falls = Gana el no
vote-tie = Empate
vote-withdraw = Retirar la impugnación
vote-reason = Otro motivo
vote-ask-phones = Votar con los móviles
vote-by-phones = Según los móviles
vote-tally = { $stands } sí, { $falls } no

## Rulings and notices

ruling-answer = Leído como { $text }
ruling-respell = «{ $word }» ahora es: { $text }
ruling-add = Añadida para { $name }: { $text }
ruling-divide = «{ $word }» se divide: { $text }
ruling-join = «{ $word }» equivale a «{ $text }»
ruling-split = «{ $word }» es una palabra aparte
ruling-restore = «{ $word }» sí cuenta
ruling-second_meaning = «{ $word }» tiene otro significado
ruling-also_by_hand = «{ $word }» es compartida
ruling-falls = «{ $word }» no vale
ruling-stands = «{ $word }» vale
ruling-adjust = { $name }: { $points }
ruling-count = { $name }: { $points } a mano
ruling-by = { $name }: { $ruling }
ruling-own-crossed = { $name } tacha «{ $word }»
ruling-own-respell = { $name } escribió «{ $text }», no «{ $word }»
ruling-own-answer = { $name } escribió «{ $text }»
ruling-own-add = { $name } añade: { $text }
notice-undone = Deshecho: { $ruling }
notice-tie = Empate: { $ruling }
notice-same-sheet = Esa hoja ya está: { $name }
notice-players = Para formar los equipos, ahora hay { $count } jugadores
notice-blank = No se ve nada escrito. Si está en blanco, pulsa otra vez
notice-refused = Este archivo no es una foto válida ({ $cause })
notice-kept = Sin foto nueva: { $name } conserva la primera
notice-blurred = Foto borrosa: se volverá a llamar a { $name }
notice-dark = Muy oscuro: más luz, y se volverá a llamar a { $name }
notice-too_small = La foto es demasiado pequeña: se volverá a llamar a { $name }
notice-mirrored = La foto está en espejo: se volverá a llamar a { $name }
notice-cut_off = La foto corta parte de lo escrito: se volverá a llamar a { $name }
notice-no_sheet = En la foto no hay ninguna hoja: se volverá a llamar a { $name }
notice-several_sheets = En la foto hay varias hojas: se volverá a llamar a { $name }
notice-duplicate = Esta hoja ya está entregada: se volverá a llamar a { $name }
notice-camera-failed = Sin foto: { $name } se cuenta a mano
notice-reader-failed = Ilegible: { $name } se cuenta a mano
notice-round-failed = Falló la lectura: se cuenta a mano

## Trouble with the kiosk itself

warning-not-saved = Disco lleno o averiado: se sigue jugando, pero sin guardar
warning-restored = Las partidas guardadas estaban dañadas; se usa la copia
warning-started-afresh = Las partidas guardadas estaban dañadas y se han apartado
warning-part = { $part }: { $cause } { $fix }
warning-phones = Los móviles no pueden conectarse: { $cause }
warning-reader = La letra se leerá mal o no se leerá; mira el autodiagnóstico ({ $cause })
warning-drop-later = Suelta la foto cuando se pidan las hojas
warning-demo = Demo: las hojas usan una fuente manuscrita
failsafe-title = No se puede mostrar esta pantalla
failsafe-line = La partida está a salvo y el botón funciona.
part-button = Botón
part-ring = Anillo LED
part-buzzer = Zumbador
part-lamp = Luz del botón
part-light = Luz de la cámara
part-camera = Cámara
part-screen = Pantalla
part-power = Alimentación

## Settings

setting-players = Jugadores
setting-language = Idioma
setting-sound = Sonido
setting-rounds = Rondas
setting-hourglass_s = Reloj de arena
setting-turns = Vueltas del reloj
setting-teams = Equipos
setting-team_sheets = Hojas
setting-deck = Letras
setting-pictures = Láminas
setting-tie = Voto empatado
setting-unique_points = Puntos por palabra única
setting-shared_points = Puntos por palabra compartida
setting-scoring = Puntuación
setting-layout = La pantalla está
setting-keep_photos = Guardar las fotos
value-on = sí
value-off = no
value-seconds = { $count } s
value-teams-0 = ninguno
value-team_sheets-each = una por jugador
value-team_sheets-one = una por equipo
value-deck-full = todas
value-deck-easy = fáciles
value-deck-chosen = a elegir
value-pictures-order = en orden
value-pictures-choice = a elegir
value-tie-stands = la palabra vale
value-tie-falls = la palabra no vale
value-scoring-camera = con cámara
value-scoring-hand = a mano
value-scoring-none = solo el tiempo
value-layout-table = en la mesa
value-layout-wall = en la pared
