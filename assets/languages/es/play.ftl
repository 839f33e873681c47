queued-move-cannot-be = La jugada que dejaste preparada ya no se puede hacer.

draw-declined = La máquina rechaza las tablas: le gusta su posición.
draw-too-early = La máquina no acepta: quiere hacer al menos { count-moves }.
computer-silent = La máquina no pudo responder.

you-are-looking-back = Estás viendo jugadas anteriores. Vuelve a la partida para mover.

finish-won = { count-moves }
finish-short =
    { $moves ->
        [one] faltó 1
       *[other] faltaron { $moves }
    }
finish-gave-up = abandono
you-elsewhere = Tú, en otro dispositivo
a-friend = Un amigo
won-over-par = Victoria en { count-moves }, { $over } sobre par.
won-under-par = ¡Victoria en { count-moves }, { $under } bajo par!
won-at-par = ¡Victoria en { count-moves }, justo el par!
won-in = Victoria en { count-moves }.
lost-short = Derrota, a { count-moves } de la meta.
gave-up = Derrota por abandono.
par-is = El par es { $par }.

you-win = ¡Ganaste!
player-wins = Gana{ player-plural-n } { the-player }
partners-win = Ganan { $players }
a-draw = Tablas
share-the-win = { $players } comparten la victoria
stayed-away =
    { $player ->
        [Blancas] Las blancas no volvieron.
        [Negras] Las negras no volvieron.
       *[other] { the-player-capital } no volvió.
    }
ending-in-record = Según su registro, el final fue «{ $word }».
side-was-home = Todo el equipo llegó a la meta en la jugada { $round }.
places-were-settled = Todos los puestos quedaron decididos en la jugada { $round }.
race-was-finished = La carrera terminó en la jugada { $round }.
point-was-filled = La meta se llenó en la jugada { $round }.
squatted = Tras { $moves } jugadas, { the-player } aún tenía una canica en su punta de salida.
limit-fewest-away = Tras { $moves } jugadas cada uno, gana quien tiene menos canicas fuera de la meta.
limit-most-home = Tras { $moves } jugadas cada uno, gana quien tiene más canicas en la meta.
checkmate-on = Jaque mate en la jugada { $round }.
stalemate-of = Rey ahogado: { the-player } no tiene{ player-plural-n } ninguna jugada legal.
by-repetition = La misma posición se dio tres veces.
by-fifty-moves = Pasaron cincuenta jugadas por bando sin capturar ni mover un peón.
by-bare-kings = Ya solo pueden moverse los reyes.
by-agreement = Por acuerdo de los dos jugadores.
resigned =
    { $player ->
        [Blancas] Las blancas se rindieron.
        [Negras] Las negras se rindieron.
       *[other] { the-player-capital } se rindió.
    }
ended-fewest-away = La partida se terminó antes de tiempo. Entre quienes seguían en carrera, va delante quien tiene menos canicas fuera de la meta.
ended-most-home = La partida se terminó antes de tiempo. Entre quienes seguían en carrera, va delante quien tiene más canicas en la meta.
ran-out-of-time = Se agotó el tiempo { of-player }.
time-ran-out = Se agotó el tiempo.
ordinal = { $place }.º

house-rule =
    { $rule ->
        [head-start] Ventaja
        [places] Puestos
        [two-teams] Dos equipos
        [three-teams] Tres equipos
        [long-hops] Saltos largos
        [fifteen] Quince canicas
        [no-resting] Prohibido parar
       *[active-dead-pawns] Peones muertos activos
    }
about-house-rule =
    { $rule ->
        [head-start] Para dar ventaja a los más pequeños o jugar una partida corta: menos canicas, y basta con llevarlas a la meta.
        [places] Cuando llega el ganador, los demás siguen jugando por el segundo y el tercer puesto.
        [two-teams] Los compañeros se sientan alternados. Un equipo gana cuando todos sus colores llegan a la meta.
        [three-teams] Los compañeros se sientan frente a frente. Un equipo gana cuando sus dos colores llegan a la meta.
        [long-hops] Un salto puede cruzar hoyos vacíos hasta una canica, y cae a la misma distancia al otro lado.
        [fifteen] Quince canicas cada uno, en puntas con una fila más.
        [no-resting] Una canica puede cruzar las demás puntas, pero solo parar en las dos suyas.
       *[active-dead-pawns] Un peón en un ala sigue jugando, cuando la regla de Polgár lo dejaría inmóvil.
    }
colour-is-done = Listo
side-of = Equipo { of-player }
with-partners = { $player }, con { $partners }

daily-opponent = Rival
you = Tú
army-needs-fifteen =
    { $marbles ->
        [one] { the-colour-capital } tiene 1 canica, pero necesita quince.
       *[other] { the-colour-capital } tiene { $marbles } canicas, pero necesita quince.
    }
army-needs-ten = { the-colour-capital } tiene { $marbles } canicas, pero necesita de una a diez.
checkers-tagline = Carrera de canicas, de 1 a 6 jugadores
chess-tagline = El ajedrez de Polgár en 37 casillas
checkers-aim = Lleva tus canicas a la meta: la punta opuesta, con el borde de tu color.
checkers-means = Toca una y luego un hoyo iluminado. Salta sobre otras para ir más rápido.
chess-aim = Da jaque mate al rey rival.
chess-means = Toca una de tus piezas para iluminar las casillas a las que puede ir, y luego elige una.
about-dead-pawn = Peón muerto: no puede moverse, capturar ni dar jaque. Sigue bloqueando y se puede capturar.
about-limping-pawn = Peón cojo: como ya capturó, nunca podrá avanzar dos casillas de una vez.
about-dead-cell = Casilla de peón muerto: el peón que captura aquí no vuelve a moverse. Las demás piezas la usan libremente.
about-active-dead-cell = Casilla de peón muerto. Con la regla casera de esta partida, aquí el peón sigue jugando.
about-mummy = Momia: el extremo de un ala. Ningún peón puede llegar, pero las demás piezas la usan libremente.
about-open-mummy = Momia: el extremo de un ala. Todas las piezas pueden usarla.
piece-title =
    { $piece ->
        [king] Rey
        [queen] Dama
        [rook] Torre
        [bishop] Alfil
        [knight] Caballo
       *[pawn] Peón
    }

character-seldom-hops = Deja canicas atrás y rara vez ve un salto
character-misses-chains = No ve cadenas largas ni saltos hacia atrás
character-leaves-pieces = Deja piezas colgadas, sobre todo ante los caballos
character-beginner = Tiene despistes de principiante
character-minds-pieces = Cuida sus piezas, pero no siempre
character-plain = Aprovecha lo que salta a la vista
character-sometimes-looks = A veces se anticipa
character-looks = Siempre se anticipa
character-looks-further = Se anticipa, y a veces ve aún más lejos
character-hasty = Con el criterio de Maestro y menos paciencia
character-strongest = Lo más fuerte de Starboard
not-yet-rated = Con unas pocas partidas sabrás tu lugar en la escalera.
rating-rough =
    { $games ->
        [one] Tu puntuación aproximada es { $points }, tras 1 partida.
       *[other] Tu puntuación aproximada es { $points }, tras { $games } partidas.
    }
rating-settled = Tu puntuación es { $points }, tras { $games } partidas.
not-rated = No puntúa, porque tuviste ayuda o deshiciste una jugada.
rating-first = Tu primera puntuación es { $points }.
rating-stays = Tu puntuación sigue en { $points }.
rating-up = Tu puntuación sube { $gain } y llega a { $points }.
rating-down = Tu puntuación baja { $loss } y queda en { $points }.
match-still = Tu rival ideal sigue siendo { $rung }.
match-now = Tu rival ideal es ahora { $rung }.

phrase-hello = ¡Hola!
phrase-good-luck = ¡Buena suerte!
phrase-well-played = ¡Bien jugado!
phrase-oops = ¡Uy!
phrase-one-moment = Un momento…
phrase-thanks = ¡Gracias!
phrase-good-game = ¡Buena partida!
phrase-bye = ¡Hasta pronto!
cut-off = Sin conexión
reconnecting = Reconectando con el servidor…
waiting-for-players = Esperando jugadores
away-too-long = Lleva demasiado tiempo ausente
minutes-to-return =
    { $minutes ->
        [one] Sin conexión · 1 minuto para volver
       *[other] Sin conexión · { $minutes } minutos para volver
    }
game-will-wait = Sin conexión · la partida esperará
you-offered-draw = Ofreciste tablas
you-asked-takeback = Pediste deshacer tu jugada
watching = Mirando
move-taken-back = Se deshizo la jugada.
offer-declined = Rechazaron tu propuesta.
computer-stands-in = La máquina juega por { the-player } hasta que vuelva{ player-plural-n }.
is-back = { the-player-capital } está{ player-plural-n } de vuelta.
computer-takes-over = { the-player-capital } se rindió y la máquina ocupa su lugar.
wants-rematch = { the-player-capital } quiere{ player-plural-n } la revancha.
wants-places = { the-player-capital } quiere seguir jugando por los puestos.
a-room = Una sala
server-silent = Su servidor no responde
your-room = Tu sala
room-with = Con { $players }
asked = Esperando…
rematch = Revancha
accept-rematch = Aceptar revancha
play-for-places = Seguir por los puestos
agree-to-places = Aceptar seguir por los puestos

daily-opening = Apertura del día
first-try = Primer intento
practice-try = Práctica
solitaire = Solitario
against-rung = Contra { $rung }
among-friends = { $players } amigos
among-players = { $players } jugadores
house-rules = Reglas caseras
at-move = jugada { $round }
an-exercise = Un ejercicio
exercise-words-are-below = El enunciado está entre los controles
place-a-piece = Coloca una pieza
your-move-as = Te toca con { the-colour }
your-move = Te toca
to-move-colour = { $player }: mueve { the-colour }
is-thinking = { the-player-capital } piensa{ player-plural-n }…
to-place = Coloca{ player-plural-n } { the-player }
to-move = Juega{ player-plural-n } { the-player }
near-move-limit =
    { $left ->
        [1] Jugada { $round }: la última antes del límite
       *[other] Jugada { $round }: quedan { $left } para el límite
    }
check = ¡Jaque!
by-message = Por mensaje · esperando su enlace
how-to-place = Elige pieza y casilla de tu primera fila
