race-move-unreadable = Una jugada se escribe con los hoyos que une, como en 4-15.
no-such-hole = No existe el hoyo { $text }; van del 1 al 121.
game-is-over = La partida terminó.
hole-empty = El hoyo { $hole } está vacío.
marble-not-yours = La canica del hoyo { $hole } es de otro jugador.
marble-goes-nowhere = Una canica no puede terminar en el hoyo del que salió.
hole-taken = El hoyo { $hole } está ocupado.
hole-unreachable = Ningún paso ni cadena de saltos lleva del { $from } al { $to }.
chain-broken = Una cadena se hace con saltos, y { $from }-{ $to } no es un salto.
must-move = Quien puede mover no puede pasar.
chess-move-unreadable = Una jugada se escribe así: 12-14, { $promotion } o { $placement }.
no-such-cell = No existe la casilla { $text }; van de la 1 a la 37.
still-placing = Antes de mover hay que colocar todas las piezas.
placing-over = Ya están colocadas todas las piezas.
not-in-hand = No queda { no-piece } por colocar.
off-back-rank = Cada pieza se coloca en su primera fila, y la casilla { $cell } no está en ella.
cell-taken = La casilla { $cell } está ocupada.
cell-empty = La casilla { $cell } está vacía.
other-sides-turn = Es el turno de { the-side }.
wrong-piece = La pieza de la casilla { $cell } es { a-piece }.
how-it-moves =
    { $piece ->
        [king] El rey solo se mueve una casilla.
        [queen] La dama solo se mueve en línea recta.
        [rook] La torre solo se mueve hacia arriba y hacia abajo.
        [bishop] El alfil solo se mueve por las cuatro diagonales.
        [knight] El caballo va dos casillas en una dirección y luego una hacia un lado.
       *[pawn] El peón avanza de frente y captura en diagonal hacia delante.
    }
piece-blocked = No puedes saltar otra pieza con { the-piece }.
pawn-is-dead = Un peón en una casilla de peón muerto ya no puede moverse.
pawn-is-limping = Un peón que ya capturó queda cojo y no tiene paso doble.
double-step-used = El peón solo puede avanzar dos casillas en su primera jugada.
pawn-blocked = El peón captura en diagonal, nunca de frente.
nothing-to-capture = El peón solo va en diagonal para capturar.
must-promote = En la última fila, el peón debe convertirse en dama, torre, alfil o caballo.
cannot-promote = Solo corona el peón que llega a la última fila.
king-left-in-check = Eso deja a tu rey en jaque.
man-is-stuck = Esa no tiene adónde ir.
no-help-in-check = Esa pieza no puede librar a tu rey del jaque.
move-of-other-game = Esa no es una jugada de { $game }.
move-ambiguous = Más de { a-piece } puede ir ahí. Indica cuál: las jugadas son { $moves }.
out-of-reach = No hay { no-piece } que pueda ir a la casilla { $to }.
no-resting-there = El hoyo { $to } está en una punta ajena: puedes cruzarla, pero no parar en ella.
not-possible-now = Eso no se puede hacer ahora.
no-draw-offers = En las damas chinas no se puede acordar un empate.
people-still-playing = Todavía hay gente jugando.
notes-full = Las notas de una partida admiten hasta { $moves } jugadas, { $depth } niveles de variantes y { $bytes } bytes de comentarios.
game-stays-in-study = En el tablero de estudio, la partida en sí no cambia.
start-a-game-first = Primero empieza una partida.
first-try-has-no-help = En el primer intento no hay ayuda ni vuelta atrás.
exercise-takes-moves = Un ejercicio solo admite jugadas.
not-your-turn = No es tu turno.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
no-time-to-undo = A un reloj no le queda tiempo suficiente para devolver el incremento.
offer-stands = Hay una propuesta sin responder.
no-undo-in-room = En una sala, las jugadas solo se deshacen de común acuerdo, y no hay ayuda hasta el final.
seat-taken = Ese asiento está ocupado.
not-begun = La partida empezará cuando se ocupen todos los asientos.
declined-already = Ya te dijeron que no en esta posición.
miss-not-asked = La jugada es válida, pero no es lo que se pide.
miss-stalemate = Rey ahogado: no hay jugada legal ni jaque, así que solo son tablas.
miss-not-mate = No es mate: el rival se salva con { $answer }.
miss-defended = Tras la respuesta { $answer }, el mate no llega a tiempo.
miss-too-slow = Desde ahí no se puede llenar la meta a tiempo.
miss-short-chain = Hay una cadena más larga: esta da { $made } de { $most } saltos.

race-position-shape = Una posición de damas chinas indica los hoyos y a quién le toca, como en «1,2,3/119,120,121 1».
hole-used-twice = El hoyo { $hole } aparece dos veces.
no-such-table = Una mesa es de 1, 2, 3, 4 o 6 jugadores, no de { $players }.
army-size =
    { $marbles ->
        [one] El jugador { $player } tiene 1 canica, pero necesita de una a diez, o hasta quince con esa regla casera.
       *[other] El jugador { $player } tiene { $marbles } canicas, pero necesita de una a diez, o hasta quince con esa regla casera.
    }
no-such-turn = El turno es del jugador { $text }, pero debe ser un número del 1 al { $players }.
bad-move-count = { $text } no es un número de jugadas hechas.
chess-position-shape = Una posición de ajedrez estrella indica las piezas y a quién le toca, como en «K4,P5+,k10 w».
bad-man = { $text } no es una pieza: debe ser una de las letras KQRBNP y una casilla de la 1 a la 37.
bad-side = El bando que juega es w o b, no { $text }.
bad-clock = { $text } no es ni el contador de las cincuenta jugadas ni la palabra «placing».
cell-used-twice = La casilla { $cell } aparece dos veces.
king-count =
    { $kings ->
        [one] Aquí { the-side } tienen 1 rey, y deben tener exactamente uno.
       *[other] Aquí { the-side } tienen { $kings } reyes, pero deben tener exactamente uno.
    }
unpromoted-pawn = El peón de la casilla { $cell } está en su fila de coronación.
bad-double-step = La pieza de la casilla { $cell } lleva un +, pero solo un peón en una casilla inicial tiene paso doble.
waiting-side-in-check = El rey de { the-side } está en jaque, pero no es su turno.
placing-pawns = Durante la colocación, los diez peones están en sus casillas iniciales, con su paso doble.
placing-off-rank = Durante la colocación, cada pieza va en su primera fila, y la de la casilla { $cell } no está ahí.
placing-twice = Durante la colocación, { the-side } solo tienen { a-piece }.
placing-turn = Se coloca por turnos y empiezan las blancas, así que no puede ser el turno de { the-side }.
rule-wrong-table = La regla casera { $rule } no sirve para una mesa de { $players }.
rules-clash = Las reglas caseras { $rule } y { $other } no se pueden combinar.
bad-finishers = { $text } no es una lista de asientos de esta mesa, sin repetir.
finishers-need-places = «done=» requiere una regla casera con la que se siga jugando, como «places».

system-says = El sistema dice: { $cause }
fault-in-game = El error está en la partida { $game }, línea { $line }.
fault-in-line = El error está en la línea { $line }.
bad-move = La jugada { $round }, { $text }, no se puede hacer.
orthodox-chess = Es una partida de ajedrez clásico, no de damas chinas ni de ajedrez estrella.
not-a-record = Es una imagen, un documento u otro archivo, no el registro de una partida.
record-empty = El registro está vacío.
too-large = Ocupa más de { $bytes } bytes.
too-many =
    { $what ->
        [games] El registro tiene más de { $most } partidas.
        [tags] El registro tiene más de { $most } etiquetas.
        [words] Una partida tiene más de { $most } palabras.
        [nested] El registro tiene más de { $most } variantes anidadas.
       *[characters] Una etiqueta o una jugada tiene más de { $most } caracteres.
    }
malformed-tag = Una etiqueta se escribe como { $example }, en una sola línea.
unclosed =
    { $what ->
        [comment] El comentario que se abre ahí nunca se cierra.
       *[variation] La variante que se abre ahí nunca se cierra.
    }
tag-twice = La etiqueta { $tag } aparece dos veces.
bad-tag =
    { $tag ->
        [Game] Game no puede ser { $value }; debe ser «Star Checkers» o «Starchess».
        [Players] Players no puede ser { $value }; debe ser 1, 2, 3, 4 o 6.
        [DeadPawns] DeadPawns no puede ser { $value }; debe ser frozen o active.
        [Seed] Seed no puede ser { $value }; debe ser un número entero.
        [HouseRules] HouseRules no puede ser { $value }; debe ser none, o una o más de long-hops, fifteen, head-start, no-resting, places, two-teams y three-teams, separadas por comas.
       *[other] Este no es el registro de una partida de damas chinas ni de ajedrez estrella.
    }
tag-out-of-place = La etiqueta { $tag } no corresponde a este juego, a su mesa o a su posición inicial.
no-such-level = No existe el nivel { $text }; los niveles son easy, normal, sharp y master.
bad-setup = { $text } no es una colocación válida: cada bando lleva K, Q, R, B y N una sola vez, como en KNBQR/RQBNK.
bad-result = { $text } no es un resultado posible en esta mesa.
wrong-result = El resultado indicado es { $given }, pero la partida terminó { $actual }.
wrong-termination = El resultado { $given } no concuerda con el final indicado para la partida.
second-game = Empieza una segunda partida, y solo se esperaba una.
cut-short = El contenido está incompleto o dañado.
bad-date = { $text } no es una fecha como 2026-12-25.
wrong-score = Sus jugadas no dan el resultado que indica.

needs-newer-starboard = Para entenderse con su servidor hace falta una versión más reciente de Starboard.
engine-says = Recarga o reinicia Starboard para intentarlo de nuevo. Su motor dice: { $cause }
bad-server-address = La dirección de un servidor empieza con http:// o https://, como en https://example.org
bad-room-id = El código de la sala está incompleto o dañado.
no-such-room = Esa sala no existe. Puede que haya caducado.
room-moved-on = La partida avanzó, así que eso ya no se puede hacer.
server-busy = El servidor está ocupado. Inténtalo en un momento.
too-many-rooms = El servidor no admite más salas desde esta dirección.
too-many-sockets = El servidor no admite más conexiones desde esta dirección.
too-many-watchers = En la sala no caben más espectadores.
server-disk-full = El disco del servidor está lleno o falla, así que no se hizo ningún cambio.
server-says = El servidor dice: { $cause }
