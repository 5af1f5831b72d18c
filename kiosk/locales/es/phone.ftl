### The browser fills in the values, so a message here cannot choose by a number.

## Joining

phone-welcome = Únete a la mesa
phone-welcome-line = Escribe tu nombre y toca tu sitio.
phone-name = Tu nombre
phone-pick-seat = ¿Cuál es tu sitio?
phone-other-seat = Cambiar de sitio
phone-seat-free = libre
phone-seat-paper = sin móvil
phone-are-you = ¿Eres { $name }?
phone-are-you-line = Puede que alguien juegue en este sitio con papel.
phone-yes-me = Sí, soy yo
phone-yes-rename = Sí, pero llámame { $name }
phone-no-new-seat = No, añade un sitio para mí
phone-not-my-seat = Este no es mi sitio
phone-seat-taken = ocupado
phone-seat-lost = ¿Tu sitio está ocupado? El anfitrión puede liberarlo en el menú, en Jugadores.
phone-seat-gone = Tu sitio ha quedado libre. Vuelve a elegir uno.
phone-seated = ¡Ya estás dentro!
phone-rules = Tres cosas que saber
phone-has-phone = con móvil
phone-wait = Seguimos en un momento.
phone-scan = Escanea el código de la mesa
phone-scan-how = Está en el menú del anfitrión, en «{ menu-phones }».
phone-offline = Buscando la partida… ¿Está activado el wifi?
phone-mobile-data = En un wifi sin internet, en Android puede hacer falta apagar los datos móviles.
phone-save = Guardar

## Writing

phone-round-of = Ronda { $number } de { $count }
phone-ready-line = Ponla en tu atril. Ya viene la letra.
phone-paused = En pausa
phone-next-letter = Juegas a partir de la próxima letra.
phone-enter-round = Jugar también esta ronda
phone-you-sitting_out = Estás descansando.
phone-you-left = Has dejado la partida.
phone-type = Teclear mi lista
phone-use-paper = Escribo en papel
phone-list = Tu lista
phone-list-hint = Una palabra por línea
phone-list-wait = Espera a la letra
phone-list-line = Deja esta página abierta y se entregará al acabarse el tiempo.
phone-list-kept = Se guarda en este móvil y se enviará cuando haya conexión.

## Pictures

phone-picture = La imagen
phone-source-box = Tenéis Kaleidos en la mesa
phone-source-built_in = Una escena nueva en cada ronda. No hace falta la caja
phone-source-own = Vuestras fotos o dibujos, en las pantallas
phone-add-pictures = Añadir imágenes
phone-drop-pictures = O suéltalas aquí. Cada ronda usa una.
phone-remove-picture = Quitar { $name }
phone-full-screen = Pantalla completa
phone-screen-too-small = Esta pantalla es demasiado pequeña para compartir una imagen. Abre la página en una mayor, o que todos se unan con el móvil.

## Handing in

phone-time-up = ¡Lápices abajo!
phone-hand-in-line = Fotografía tu hoja desde arriba, o ponla bajo la cámara del quiosco.
phone-hand-in-here = Fotografía tu hoja desde arriba, o teclea tu lista.
phone-photograph = Fotografiar mi hoja
phone-retake = Repetir la foto
phone-more-pages = Mi lista sigue: fotografiar el resto
phone-photo-instead = Fotografiar una hoja en su lugar
phone-no-letter-words = No tengo palabras con { $letter }
phone-choose-photo = Elegir una foto
phone-change-list = Cambiar mi lista
phone-hand-in = Entregar
phone-replaces = Hasta que la entregues, cuenta lo que entregaste antes.
phone-bring-back = Recuperar lo que cancelé
phone-sending = Enviando…
phone-not-in = Aún sin entregar
phone-keep-open = Deja esta página abierta.
phone-checking = Comprobando tu foto…
phone-checking-line = Ten tu hoja a mano.
phone-doubted = Aquí no hay palabras con { $letter }
phone-doubted-line = ¿Es la hoja correcta, por la cara correcta?
phone-list-in = Lista entregada
phone-is-skipped = La mesa ha seguido sin tu hoja
phone-is-by_hand = Tu hoja se cuenta a mano
phone-still-time = Aún puedes entregar, hasta que llegue la última hoja.
phone-first-kept = Sigue contando lo que entregaste antes.
phone-photo-lost = Tu foto no ha llegado. Repítela, por favor.
phone-list-not-in = Tu lista tecleada no está entregada
phone-other-is-in = Ya hay otra hoja entregada para tu sitio.
phone-hand-in-list = Sustituir mi hoja por ella
phone-add-page = Añadirla a mi hoja
phone-one-file = { $name } no se envió. Añade las demás páginas de una en una.
phone-reading = Leyendo las hojas…
phone-sheet-in = Hoja entregada
phone-sheet-in-line = Las palabras son secretas hasta que todos entreguen.
phone-again = Otra vez, por favor
phone-blurred = La foto está borrosa. Repítela sin mover el móvil.
phone-dark = La foto está muy oscura. Repítela con más luz.
phone-too_small = La foto es demasiado pequeña. Repítela más de cerca o más grande.
phone-mirrored = La foto está en espejo. Usa la cámara trasera.
phone-cut_off = Hay texto cortado. Debe verse toda la hoja.
phone-no_sheet = En la foto no hay ninguna hoja. Repítela con la hoja a la vista.
phone-several_sheets = En la foto hay varias hojas. Solo una hoja cada vez.
phone-duplicate = Esta hoja ya está entregada. Fotografía la correcta.

## What has not reached the game

phone-fate-unsent = Tu lista de la { $letter } aún no está entregada
phone-fate-unsent-line = Se guarda en este móvil y llegará al anfitrión en cuanto se pueda.
phone-fate-waiting = Tu lista de la { $letter } llegó tarde: habla con el anfitrión
phone-fate-waiting-line = Solo cuenta si el anfitrión la admite.
phone-fate-left_out = El anfitrión dejó fuera tu lista de la { $letter }
phone-fate-left_out-line = Estas palabras no cuentan.
phone-fate-nothing_new = Tu lista de la { $letter } llegó tarde, sin palabras nuevas
phone-fate-nothing_new-line = Cuenta lo ya entregado. Para quitar una palabra, tócala entre las tuyas.
phone-fate-change = Lo último que tecleaste con la { $letter } no está entregado
phone-fate-change-line = Las palabras se mostraron antes de entregarlo.
phone-fate-replaced = Tu lista de la { $letter } ya no está entregada
phone-fate-replaced-line = Se volvió a llamar a tu sitio, se saltó o se le dio otra hoja.
phone-fate-gone = Tu lista de la { $letter } no se puntuó
phone-fate-gone-line = Salió otra letra, la partida terminó o este móvil dejó su sitio.
phone-fate-photo = Tu foto de la { $letter } no llegó a tiempo
phone-fate-photo-line = Enseña tu hoja al anfitrión: puede fotografiarla de nuevo o añadir sus palabras.
phone-fate-retake = Tu nueva foto de la { $letter } no se usó
phone-fate-retake-line = No se pudo leer, o no tenía palabras de esta ronda. Cuenta lo que entregaste antes.
phone-fate-word = «{ $word }» no está guardada
phone-fate-word-line = Podrás guardarla cuando estén todas las hojas.
phone-add-new = Añadir sus palabras nuevas a mi hoja
phone-ask-host = Pedir al anfitrión que cuente
phone-go-on = Continuar
phone-do-without = Descartar
phone-understood = Entendido

## Results

phone-tab-mine = Mis palabras
phone-tab-all = Todos
phone-tab-standings = Clasificación
phone-rounds = Rondas
phone-shared = Palabras compartidas
phone-changes = Cambios
phone-waits = A la espera del anfitrión
phone-handwriting = Tal como se escribió
phone-unsure = poco clara
phone-question = ¿Qué has escrito?
phone-word = La palabra
phone-commas = Separa varias palabras con comas.
phone-no-words = Ninguna palabra en esta ronda.
phone-extras = Puntos aparte de estas palabras: { $count }
phone-suspense = ¿Quién ha ganado? Un momento…
phone-tap-to-correct = ¿Mal leída? Toca la palabra para corregirla.
phone-tap-to-challenge = ¿No te convence? Toca la palabra para impugnarla.

## Votes

phone-challenge = ¿Traída por los pelos?
phone-challenged = La mesa protesta:
phone-challenged-by = { $name } protesta:
phone-vote = ¿Vale «{ $word }»?
phone-point = Enséñalo: tócalo en la imagen
phone-writer-points = Quien la escribió toca el lugar en la imagen.
phone-yes = Sí
phone-no = No
phone-to-vote = Sin votar
phone-tie-stands = En caso de empate, la palabra vale.
phone-tie-falls = En caso de empate, la palabra no vale.
phone-hands-too = No todos tienen móvil: el anfitrión cierra la votación.

## The recap

phone-game-over = ¡Fin de la partida!
phone-winner = ¡Gana { $name }!
phone-winners = ¡Ganan { $name }!
phone-finds = Mejores hallazgos
phone-player = Nombre
phone-total = Total
phone-last-recap = La última partida
phone-save-picture = Guardar el póster
phone-save-table = Guardar los puntos en una hoja de cálculo

## Refusals, by their code

phone-refused-no_seat = Este móvil no tiene sitio.
phone-refused-seat_taken = Ese sitio se acaba de ocupar.
phone-refused-name_taken = Ese nombre ya está en uso. Prueba a añadir una inicial.
phone-refused-table_full = La mesa está llena.
phone-refused-not_now = El juego no lo permite ahora mismo.
phone-refused-no_such_word = Esa palabra acaba de cambiar.
phone-refused-too_large = Es demasiado grande. Usa una foto más pequeña, o una lista más corta con una palabra por línea.
phone-refused-bad_input = No se puede leer. Prueba con otra foto, o tecléalo.
phone-refused-busy = Demasiado a la vez. Un momento.
phone-refused-offline = Sin conexión. ¿Está activado el wifi?
phone-refused-unavailable = No ha funcionado. Inténtalo otra vez.

## What is wrong with a file

phone-flaw-empty = El archivo está vacío.
phone-flaw-not_an_image = No es una imagen. Usa JPEG, PNG, WebP o HEIC.
phone-flaw-damaged = El archivo está incompleto o dañado.
phone-flaw-not_text = No es texto sin formato. Guárdalo como texto sin formato.
phone-flaw-too_many_megabytes = El archivo supera los { $limit } MB.
phone-flaw-too_many_megapixels = La imagen es demasiado grande: el límite es de { $limit } megapíxeles.
phone-flaw-no_memory = La imagen es demasiado grande para abrirla aquí. Usa un JPEG más pequeño.
phone-flaw-too_many_entries = La lista tiene más de { $limit } entradas.
phone-flaw-entry_too_long = Una entrada supera los { $limit } caracteres. Pon una en cada línea.
phone-flaw-too_many_sheets = Hay más de { $limit } hojas.
phone-flaw-list_of_nobody = Asigna la lista escrita a su jugador.
