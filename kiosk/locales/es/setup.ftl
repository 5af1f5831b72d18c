menu-set-up = Preparar la partida
setting-preset = Tipo de partida
preset-classic = Clásica
preset-quick = Rápida
preset-children = Niños
preset-teams = Por equipos
preset-as-set = Como está
preset-brief = { $rounds } rondas de { $seconds } s
preset-easy = { $seconds } s, { easy-letters }
easy-letters = letras fáciles
setting-teams-help = Un equipo tiene hasta 3 jugadores
in-teams = { $count } equipos
teams-unequal = equipos desiguales
notice-teams = { $players } jugadores forman ahora { $count } equipos
value-scoring-phone = con el móvil o a mano
menu-handicap = Hándicap
handicap = { $points } por ronda
handicap-none = ninguno
menu-leaver = Alguien se va
menu-who-leaves = ¿Quién se va?
notice-left = { $name } deja la partida; puede volver desde Jugadores
name-left = { $name } ({ presence-left })
confirm-clear-seats = ¿Olvidar todos los nombres y móviles?
menu-last-game = La última partida
menu-tally = La velada hasta ahora
menu-new-evening = Empezar de cero
confirm-new-evening = ¿Olvidar el recuento de la velada?
evening-placing = { $place } · { $points }
evening-tally =
    { $wins ->
        [one] { $wins } victoria · { $points }
       *[other] { $wins } victorias · { $points }
    }
evening-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
hint-understood = Entendido
rules-title = Tres cosas que saber
rules-copied = No copies de la imagen
rules-copied-example = Las palabras de un cartel no cuentan.
rules-repeat = Cada palabra una vez
rules-repeat-example = «Gato» y «gatos» son la misma palabra.
rules-meaning = Dos veces si tiene dos sentidos
rules-meaning-example = La vela de cera y la del barco. Dilo cuando aparezca.
screen-explain-rules = Toda palabra puede impugnarse. La mesa vota.
screen-explain-finished = Pulsa para otra partida. La revancha está en el menú.
setting-letter_cards = Cartas de letras
value-letter_cards-kiosk = automáticas
value-letter_cards-box = de la caja
cards-which = ¿Qué letra ha salido?
hint-card = Elegir la letra
setting-picture_source = Origen de las imágenes
value-picture_source-box = la caja
value-picture_source-built_in = incluidas
value-picture_source-own = las nuestras
setting-picture_level = Las imágenes son
value-picture_level-crowded = abarrotadas
value-picture_level-simple = sencillas
teams-one-sheet = { $count }, una hoja por equipo
