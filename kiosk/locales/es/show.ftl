## The show

setting-reveal = Revelación
value-reveal-show = palabra a palabra
value-reveal-lists = listas sencillas
hint-skip = Adelantar
hint-stop = Parar aquí
show-go-on = Seguir
show-end = A la clasificación
screen-explain-show = ¿Quién más la tiene? Mantén para impugnar o corregir la palabra.
screen-explain-show-list = ¿Falta una palabra o se ha leído mal? Mantén para corregirla.
show-who-else = ¿Quién más?
show-unique = ¡Solo { $name }!
show-shared =
    { $count ->
        [one] Compartida
       *[other] ¡La tenéis { $count }!
    }
show-everyone = ¡Todos!
show-in-front = En cabeza
show-behind =
    { $count ->
        [one] A { $count } punto
       *[other] A { $count } puntos
    }
show-takes-lead = ¡{ $name } se pone en cabeza!
show-missed = Nadie encontró…
show-this-round = Puntos de esta ronda

## The awards

awards = Premios
award-comeback = La remontada
award-comeback-why =
    { $count ->
        [one] Subió { $count } puesto desde la { $letter }
       *[other] Subió { $count } puestos desde la { $letter }
    }
award-survivor = Pico de oro
award-survivor-why = «{ $word }» superó una impugnación
award-most_finds = Vista de lince
award-most_finds-why = { $count } palabras únicas con { $letter }
award-longest_word = La palabra más larga
award-longest_word-why = «{ $word }», { $count } letras
award-alike = Almas gemelas
award-alike-why = { $count } palabras en común con { $name }
award-daredevil = Mucha imaginación
award-daredevil-why = { $count } palabras rechazadas
award-most_shared = Telepatía
award-most_shared-why = { $count } palabras que otros también tenían
award-most_words = El lápiz más rápido
award-most_words-why = { $count } palabras válidas
award-find = Todo un hallazgo
award-find-why = Nadie más tenía «{ $word }»
award-best_round = Momento de gloria
award-best_round-why = { points } con la { $letter }
award-good_sport = Espíritu deportivo
award-good_sport-why = Jugó { screen-rounds }
