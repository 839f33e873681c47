analysis-stopped = El análisis no pudo continuar.

over-already = La partida ya estaría terminada.
only-pawn-on-one = Solo tiene paso doble un peón que esté en una casilla inicial de su bando.

step-of = parte { $step } de { $steps }
nth-lesson = Lección { $lesson } de { $lessons }
there-is-better = Hay una jugada mejor.

thinking = Pensando…
no-hint = No se encontró ninguna pista.
hint-play = Juega { $mv }.
look-at-piece = Fíjate en tu { piece } de la casilla { $cell }.
look-at-hand = Fíjate en tu { piece }.
look-at-marble = Fíjate en la canica iluminada, en el hoyo { $hole }.

review-stopped = La revisión no pudo continuar.

editor-army-is-short = A un color le faltan canicas, así que se juega con Ventaja: gana quien lleve todas las suyas a la meta.
editor-tap-board-to = Toca el tablero para poner la pieza elegida. Arrastra cualquiera para moverla.
editor-tap-man-to = Toca una pieza para quitarla, o arrástrala fuera del tablero.
editor-tap-pawn-on = Toca un peón en una casilla inicial. Con la cinta naranja no tiene paso doble.
editor-play-against = Jugar contra
analyse = Analizar
editor-play = Jugar
brush-piece =
    { piece-title } { COLOUR($colour) ->
        [white] blanc
       *[black] negr
    }{ $piece ->
        [queen] a
        [rook] a
       *[other] o
    }
brush-marble =
    Canica { COLOUR($colour) ->
        [red] roja
        [white] blanca
        [green] verde
        [blue] azul
        [yellow] amarilla
       *[violet] violeta
    }
editor-erase = Borrar
editor-double-step = Paso doble
editor-clear-board = Vaciar el tablero
editor-starting-position = Posición inicial
editor-paste-position = Pegar posición
editor-to-move = Turno
editor-players-starts-afresh = Jugadores (reinicia el tablero)

exercise-show-move = Ver la jugada
exercise-skip = Omitir
exercise-next = Siguiente
exercise-finish = Terminar
was-solved = resuelto
exercise-that-is-answer = Esa es la solución. Como ya la viste, este problema volverá a salir.
exercise-right-so-far = Vas bien. Sigue.

learn-lessons = Lecciones
learn-practice = Práctica
numbered-done = { $number }. { $title }, completada
numbered = { $number }. { $title }
solved-so-far =
    { $puzzles ->
        [one] 1 resuelto hasta ahora
       *[other] { $puzzles } resueltos hasta ahora
    }
solitaire-best = Tu récord: { $best } jugadas; el mínimo, { $least }
solitaire-aim = Cruza el tablero. Se puede en { $least }
learn-position-editor = Editor de posiciones
learn-set-up-then = Coloca y juega, analiza o comparte

puzzles-puzzles-could-not = No se pudieron descargar los problemas. Hay que conectarse una vez; luego funcionan sin conexión.
puzzles-try-again = Reintentar
puzzles-fetching-puzzles = Descargando los problemas…
puzzles-solved-new-one-tomorrow = Resuelto. Mañana hay otro
puzzles-next-for-you = El siguiente para ti
puzzles-as-hard-as = A la medida de tu puntuación
blunders-kept =
    { $blunders ->
        [one] 1 posición de tus partidas revisadas
       *[other] { $blunders } posiciones de tus partidas revisadas
    }
puzzles-your-blunders = Tus errores graves
puzzles-solved = Resueltos
puzzles-by-theme = Por tema

annotation-start = El inicio
annotation-comment = Comentario
annotation-promote = Promover
annotation-delete-from-here = Borrar desde aquí
annotation-brilliant = Brillante
annotation-good = Buena
annotation-interesting = Interesante
annotation-dubious = Dudosa
annotation-mistake = Error
annotation-blunder = Error grave

lines-there-is-no = No hay ninguna jugada posible.
moves-from-tables = Todas las jugadas { of-name }, según las tablas de finales
scores-deepening = Evaluación para { the-name } · prof. { $depth }…
scores-final = Evaluación para { the-name } · prof. { $depth }
play-whole-line = { $first }: { $verdict }. Jugar la línea
play-line-start = Jugar { $first }
play-line-until = Jugar de { $first } a { $last }

study-moves = Jugadas
study-engine = Motor

graph-who-was-ahead = Quién iba ganando
is-ahead = Ventaja { of-player }

review-there-is-no = Aún no hay ninguna partida que revisar.
review-this-is-variation = Esto es una variante. Recórrela con las flechas.
review-end-of-game = Fin de la partida
move-in-review = { $round }. { player-has-played } { $mv }
better-was = Era mejor { $mv }.
review-show-why = Ver por qué
review-try-again-from-here = Reintentar desde aquí
review-try-again = Reintentar
review-next-mistake = Siguiente error
judged-so-far = Jugadas evaluadas: { $done } de { $all }
review-go-on = Continuar
review-turning-points = Momentos clave
review-none-no-move = Ninguno: no hubo jugadas que costaran mucho.
review-no-move-has = Aún no hay jugadas evaluadas.
review-none-among-moves = Ninguno en las jugadas evaluadas hasta ahora.

tally-inaccuracies = Imprecisiones
tally-mistakes = Errores
tally-blunders = Errores graves
tally-poor-moves = Jugadas flojas

puzzle-theme =
    { $theme ->
        [chain] Cadenas largas
        [detour] Rodeos
        [finish] Llegadas
        [mate] Mates
        [fork] Ataques dobles
        [pin] Clavadas
        [promotion] Coronaciones
       *[draw] Lograr tablas
    }
mate-in = Mate en { $moves }
ask-mate =
    { $moves ->
        [1] { colour-plays } y dan jaque mate.
       *[other] { colour-plays } y dan mate en { $moves } contra cualquier defensa.
    }
finish-in = Termina en { $moves }
ask-finish = Llena la punta de arriba en { count-moves }.
longest-chain = La cadena más larga
ask-chain = Encuentra la cadena con más saltos que puede hacer { the-colour }.
save-the-game = Salva la partida
ask-draw = { colour-plays }. Solo una jugada consigue tablas.
win-material = Gana material
ask-tactic = { colour-plays } y sacan ventaja.
puzzle-of-the-day = Problema del día
puzzle-praise =
    { $theme ->
        [fork] Resuelto: una pieza ataca a dos, y solo una puede escapar.
        [pin] Resuelto: la pieza que cubre a su rey está clavada y no puede huir.
        [promotion] Resuelto: el peón corona.
        [draw] Resuelto: todas las demás jugadas pierden.
        [detour] Resuelto: el camino que más avanza incluye un salto hacia atrás.
       *[other] Resuelto.
    }
puzzle-rated = Dificultad { $rating }
second-chance = Otra oportunidad
from-your-game = De una de tus partidas
ask-better = { colour-plays }. Aquí jugaste { $played }. Busca una jugada mejor.
that-is-better = Sí, esa es mejor.

grade =
    { $grade ->
        [best] La mejor
        [good] Buena
        [inaccuracy] Imprecisión
        [mistake] Error
       *[blunder] Error grave
    }
why-fills-point = Llena tu meta y gana.
why-climbs-ladder =
    { $hops ->
        [1] Da un salto largo y se acerca { gain-steps } a la meta.
       *[other] Sube una escalera: { $hops } saltos, y queda { gain-steps } más cerca de la meta.
    }
why-blocks-chain = Corta la cadena del siguiente jugador, que baja de { $before } pasos a { $after }.
why-brings-straggler = Adelanta una canica rezagada.
why-builds-ladder = Construye una escalera para una cadena de { gain-steps }.
why-comes-home = Lleva una canica a la meta.
why-goes-deeper = Se adentra en la meta y deja espacio detrás.
why-advances = Se acerca { gain-steps } a la meta.
why-mates =
    { $moves ->
        [1] Es jaque mate.
       *[other] Da mate en { $moves }.
    }
why-promotes = Corona y consigue { a-piece }.
why-wins = Gana { the-piece }.
why-takes = Captura { the-piece }, aunque la casilla está defendida.
why-escapes-check = Libra a tu rey del jaque.
why-forks = Ataca a la vez { to-the-piece } y { other-piece }.
why-forks-two-of-a-kind = Ataca dos piezas a la vez.
why-checks = Da jaque.
why-rescues = Pone a salvo tu { piece }.
why-attacks = Ataca { to-the-piece }.
why-frees =
    { $after ->
        [one] Tu { piece } pasa a controlar 1 casilla en vez de { $before }.
       *[other] Tu { piece } pasa a controlar { $after } casillas en vez de { $before }.
    }
flaw-allows-mate =
    { $moves ->
        [1] Permite { $reply }, que es mate.
       *[other] Permite { $reply } y mate en { $moves }.
    }
flaw-allows-finish = Permite { $reply }, y el rival termina en { $moves }.
flaw-misses-mate = Deja escapar un mate en { $moves }.
flaw-misses-finish = Pierde la ocasión de terminar en { $moves }.
flaw-loses-piece = Permite { $reply }, que gana { a-piece }.
flaw-allows-promotion = Permite { $reply }, y un peón llega a coronar.
flaw-allows-chain = Permite { $reply }, una cadena de { gain-steps }.
flaw-goes-back = Retrocede.
flaw-falls-short = Avanza { gain-steps }, cuando otra jugada avanza { $best }.
flaw-spoils-ladder = Prepara una jugada de { gain-steps }, cuando podía preparar una de { $best }.
flaw-allows-reply = Permite la fuerte respuesta { $reply }.

variation = Variante
study = Estudio
looking-back = Repasando
at-move-of = jugada { $round } de { $rounds }
placement-wins = Gana
placement-holds = Resiste { $score }
placement-loses = Pierde
move-mates = Da mate en { $moves }
move-is-mated = Recibe mate en { $moves }
move-draws = Tablas
