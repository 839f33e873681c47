short-first = Primera
short-previous = Anterior
short-next = Siguiente
short-last = Última
redo = Rehacer
undo = Deshacer
button-first-move = Primera jugada
button-previous-move = Jugada anterior
button-next-move = Jugada siguiente
button-last-move = Última jugada
button-return = Volver
button-redo-to-here = Rehacer hasta aquí
button-undo-to-here = Deshacer hasta aquí
button-annotate = Anotar
share = Compartir
menu = Menú
hint = Pista
button-show = Mostrar
review = Revisión
button-play-on = Seguir
button-takeback = Deshacer
button-claim-win = Reclamar victoria
button-play-for-them = Poner suplente
button-say = Chat
results = Resultados
button-end-game = Terminar

everybody-see-how-you = ¿Quieres compararte con los demás? Se envían al servidor las jugadas de tus primeros intentos y una clave aleatoria. No se envía ningún nombre.
everybody-no-thanks = No, gracias
compare = Comparar
rank-of = { $rank } de { $players }
everybody-your-rank = Tu puesto
everybody-winners = Ganadores
everybody-server-replays-each = El servidor reproduce cada partida. Así comprueba el resultado, pero no que fuera un primer intento.
chart-par = par
chart-you = tú
everybody-won =
    { $players ->
        [one] 1 ganó en { $moves }
       *[other] { $players } ganaron en { $moves }
    }
everybody-short =
    { $players ->
        [one] 1 se quedó a { count-moves }
       *[other] { $players } se quedaron a { count-moves }
    }
everybody-gave-up =
    { $players ->
        [one] 1 se rindió
       *[other] { $players } se rindieron
    }
everybody-in-words = Todos: { $results }

history-streak = Racha
history-played = Partidas
history-won = Ganadas
history-best = Récord
history-moves-to-win = Jugadas para ganar: cuantas menos, mejor. La línea es el par. En una derrota se ven las jugadas que faltaron.
history-in-words = Las dos últimas semanas. { $days }

daily-everybody = Todos
daily-days-table = Clasificación del día
daily-paste-friends-result = Pegar resultado de un amigo
daily-your-name = Tu nombre
daily-share-result = Compartir
daily-your-first-tries = Tus primeros intentos
back = Atrás
done = Listo
daily-day-before = Día anterior
daily-day-after = Día siguiente
daily-you-are-red = Juegas con el rojo. Gana en el menor número posible de jugadas. Solo cuenta el primer intento: no se puede deshacer, y rendirse es perder.
daily-your-first-try = Tu primer intento te espera donde lo dejaste.
daily-continue = Continuar
daily-this-day-has = Aquí este día aún no ha empezado.
daily-play = Jugar
daily-this-day-is = Este día ya pasó, así que el intento es de práctica y no cuenta.
daily-your-first-try-is = Tu primer intento terminó. Los demás son de práctica y no cuentan.
daily-practise = Practicar

standings-par = Par
standings-watch = Ver
watch-player = Ver la partida: { $name }
standings-par-is-shortest = El par es la victoria más corta que encontró la máquina.
standings-working-out-days-par = Calculando el par del día…
standings-all-moves-stay = Todas las jugadas quedan ocultas hasta que termines tu intento.

solitaire-result = Tu récord es de { $best } jugadas. El mínimo demostrado es { $least }.
ending-this-was-practice = Fue una práctica, así que no cuenta.
ending-review-game = Revisar la partida
ending-see-board = Ver el tablero
home = Inicio
ending-see-results = Ver resultados
ending-match-me = A mi nivel
marbles-home = { $home } en meta

game-rating = Puntuación en { $game }
rating = Puntuación
curve-games = Partidas
curve-even-rung = Tu peldaño
rating-in-words = Puntuación en { $game }, partida a partida: { $ratings }

list-no-games-yet = Aún no hay partidas
list-every-game-that = Aquí se guardan todas las partidas que juegas.
list-no-date = Sin fecha
count-moves =
    { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
list-position = Una posición
listed-practice = práctica
listed-first-try = primer intento
played-alone = { $player }, en solitario
versus = { $one } vs. { $other }
list-unfinished = Sin terminar
list-won = Victoria
list-lost = Derrota
player-won = Victoria: { $player }
list-drawn = Empate

games-your-games = Tus partidas
games-list = Lista
games-results = Resultados
games-transfer = Transferir
import-working =
    { $waiting ->
        [one] Procesando: falta 1…
       *[other] Procesando: faltan { $waiting }…
    }
games-bring-in = Importar
games-record-link-friends = Un registro, un enlace, el resultado diario de un amigo o datos exportados. No perderás nada de lo que ya tienes. También puedes soltar un archivo sobre la mesa.
games-paste = Pegar
games-choose-file = Elegir archivo
games-change-device = Cambiar de dispositivo
games-one-file-holds = Un solo archivo guarda tus partidas, puntuaciones, resultados diarios y ajustes.
games-make-room = Liberar espacio
games-delete-finished-games = Borrar partidas terminadas
games-export-all-saves = Exportar todo

results-star-checkers-with = Damas chinas con reglas caseras
against-level = { $title } contra { $level }
results-friends = Amigos
results-friends-with-house-rules = Amigos con reglas caseras
results-rung-counts-as = Un peldaño cuenta como el nivel que tiene debajo o, si no lo hay, como Fácil. Una partida contra varias máquinas cuenta contra la más fuerte, y los amigos cuentan por el nombre que den. Solo cuentan las partidas jugadas aquí desde el principio: no las prácticas, las Aperturas del día ni las que te hayan enviado.
games-won =
    { $games ->
        [one] 1 victoria
       *[other] { $games } victorias
    }
games-drawn =
    { $games ->
        [one] 1 empate
       *[other] { $games } empates
    }
games-lost =
    { $games ->
        [one] 1 derrota
       *[other] { $games } derrotas
    }
not-played-yet = aún sin jugar

won-today = Hoy ganaste en { count-moves }
short-today =
    { $moves ->
        [one] Hoy te faltó 1 jugada
       *[other] Hoy te faltaron { $moves } jugadas
    }
home-new-one-tomorrow = Mañana hay otra
home-your-try-is = Tu intento está en curso
home-keep-it-going = Mantén la racha
same-for-everybody = { $day }: igual para todos
streak-of =
    { $days ->
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
home-two-games-on = Dos juegos en una estrella de seis puntas
continue-game = Continuar: { $game }
home-play-friend = Jugar con un amigo
home-live-wherever-they-are = En vivo, esté donde esté
puzzles = Problemas
learn = Aprender
language = Idioma
home-games = Partidas
settings = Ajustes

language-of-system = Sistema
language-not-fetched = No se pudo descargar ese idioma. Hay que conectarse una vez; luego funciona sin conexión.
language-fetching = Descargando el idioma…
about-translations = Las traducciones son de un modelo de lenguaje y no las ha revisado ningún hablante nativo.

menu-back-to-game = Volver a la partida
menu-view-from-above = Ver desde arriba
menu-draw-on-board = Dibujar en el tablero
menu-invite-to-watch = Invitar a mirar
menu-share-or-export = Compartir o exportar
menu-study-board = Tablero de estudio
menu-edit-this-position = Editar esta posición
menu-offer-draw = Ofrecer tablas
resign = Rendirse
menu-delete-this-game = Borrar esta partida
menu-new-game = Nueva partida

move-list-make-move-on-board = Haz una jugada en el tablero
move-list-moves-will-appear-here = Aquí aparecerán las jugadas

rules-none-plain-game = Ninguna: el juego clásico
rules-plain-game = Juego clásico
marbles-for = { $marbles } canicas para { the-colour }
hints-stay-on = Siempre hay pistas para { the-colour }

ladder-ladder = La escalera
rung-is-match = Tu rival ideal es { $rung }.
rung-of = Peldaño { $number } de { $rungs }.
about-ladder = Cada peldaño le gana al anterior unas tres de cada cuatro veces.
rung-rated = { $rung }, { $rating } puntos
your-match = Tu rival ideal

new-game-cross-empty-board = Cruza el tablero vacío en el menor número posible de jugadas.
new-game-against-computer-you = Contra la máquina empiezas tú, así que los asientos girarán.
new-game-invite = Invitar
new-game-start = Empezar
players = Jugadores
new-game-solo = Solo
new-game-play-white = Con blancas
new-game-play-black = Con negras
new-game-setup = Colocación
new-game-random = Al azar
new-game-place-by-hand = A mano
new-game-clocks = Relojes
time-control = { $minutes } + { $increment }
new-game-none = Sin reloj
about-clocks =
    { $minutes ->
        [one] 1 minuto
       *[other] { $minutes } minutos
    } por jugador y { $increment ->
        [one] 1 segundo
       *[other] { $increment } segundos
    } más con cada jugada.

seats-who-plays = Quién juega
seats-one-player-for = Un jugador por equipo
seats-with-computer = Con la máquina
seats-friends-on-one-device = Amigos en persona
change-colour = { $colour }: cambiar de color
played-by-holder = Lo lleva quien juegue con { the-colour }
seats-choose-colour = Elige un color
seats-if-another-player = Si ya lo tiene otro jugador, se queda con el tuyo.
seats-names = Nombres
name-for-colour = Nombre { of-colour }
seats-some-of-those = Algunas de esas letras no se pueden mostrar. El nombre se guarda, y en la mesa aparece el color.

colour-is-home = { the-colour-capital } llegó a la meta.
finishes-in-place =
    { $place ->
        [1] { the-name-capital } termina en primer lugar.
        [2] { the-name-capital } termina en segundo lugar.
        [3] { the-name-capital } termina en tercer lugar.
       *[other] { the-name-capital } termina en { $place }.º lugar.
    }
must-pass = { the-name-capital } no puede mover y pasa.
notices-some-of-your-play = Parte de lo que jugaste no se pudo guardar y se perderá al cerrar Starboard. Expórtalo para conservarlo, o borra partidas terminadas para liberar espacio.
ok = Aceptar
typing = { $typed }   (Enter para jugarla)

panel-new-to-it = ¿Primera vez? Haz las lecciones
panel-lessons = Lecciones
panel-reset-view = Vista inicial
panel-stop-drawing = Dejar de dibujar

home-of = { $player }: { $home } de { $all } en la meta
time-left = { $player }: quedan { $left }
is-connected = en línea

promotion-promote-pawn = Corona el peón
cancel = Cancelar

delete-games =
    { $games ->
        [one] ¿Borrar 1 partida?
       *[other] ¿Borrar { $games } partidas?
    }
ask-only-export-can = Una partida borrada y su resultado solo se recuperan si los exportaste antes.
ask-delete = Borrar
ask-keep = Conservar
ask-it-will-count = Contará como derrota del día.
will-win = { the-player-capital } ganará{ player-plural-n } la partida.
ask-it-is-loss = Cuenta como derrota, y la máquina ocupará el asiento.
resign-as =
    { COLOUR($player) ->
        [none] { $player }, ¿te rindes?
       *[other] ¿Te rindes con { the-player }?
    }
ask-play-on = Seguir
offers-draw = { the-player-capital } ofrece{ player-plural-n } tablas
ask-do-you-accept = ¿Aceptas?
asks-takeback = { the-player-capital } pide{ player-plural-n } deshacer su jugada
does-player-accept =
    { COLOUR($player) ->
        [none] { $player }, ¿aceptas?
       *[other] ¿Acepta{ player-plural-n } { the-player }?
    }
ask-accept = Aceptar
ask-decline = Rechazar
ask-discard-this-position = ¿Descartar esta posición?
ask-it-is-kept = Solo se guarda si juegas a partir de ella o la compartes.
ask-discard = Descartar
ask-keep-editing = Seguir editando

invitation-send-invitation = Enviar la invitación
qr-code = Código QR de { $link }
invitation-this-address-opens = Esta dirección solo se abre en este dispositivo. Para el de un amigo, abre el servidor a tu red.

lobby-their-name = Su nombre
lobby-is-somebody-sharing = ¿Alguien más juega en este dispositivo? Escribe su nombre y elige su asiento.
lobby-leave-room = Salir de la sala
room-clocks = Relojes: { $minutes } + { $increment }
lobby-server-cannot-be = No se puede conectar con el servidor. Reintentando…
lobby-entering = Entrando…
lobby-free = Libre
is-away = ausente
lobby-sit-here = Sentarse
sit-as = Sentarse a jugar con { the-colour }
lobby-stand-up = Levantarse
stand-from = Dejar el asiento { of-colour }

settings-full-screen = Pantalla completa
settings-table = Mesa
settings-flat-board = Tablero plano
settings-symbols-on-marbles = Símbolos en las canicas
settings-hole-numbers = Numerar los hoyos
settings-show-threats = Mostrar amenazas
settings-turn-to-face = Girar hacia cada jugador
settings-volume = Volumen
settings-mute = Silenciar
settings-animation-speed = Velocidad de animación
settings-slow = Lenta
settings-steady = Normal
settings-fast = Rápida
settings-motion = Movimiento
settings-as-system = Sistema
settings-full = Completo
settings-reduced = Reducido
settings-low = Baja
settings-medium = Media
settings-high = Alta
settings-text-size = Tamaño del texto
settings-usual = Normal
settings-large = Grande
settings-larger = Mayor
settings-quality = Calidad
settings-auto = Auto
about-quality = Se reduce si el juego va lento. Ahora: { $now }.
settings-online = En línea
settings-servers-address = Dirección de un servidor
settings-it-is-optional = Es opcional. Añade salas en vivo y la clasificación diaria.
settings-send-daily-results = Enviar resultados diarios

share-whoever-opens-code = Quien abra el código verá la partida tal como va. Para jugar por mensaje, cada uno envía un código después de su jugada.
share-copy-code = Copiar el código
share-whoever-opens-link = Quien abra el enlace verá la partida tal como va. Para jugar por mensaje, cada uno envía un enlace después de su jugada.
share-send-link = Enviar el enlace
share-copy-link = Copiar el enlace
share-copy-record = Copiar el registro
share-save-record-as-file = Guardar el registro en un archivo
share-moves-as-on-screen = Jugadas como en pantalla
share-add-reviews-grades = Incluir las valoraciones
share-this-position = Esta posición
share-copy-position = Copiar la posición
share-diagram-as-svg = Diagrama SVG
share-diagram-as-png = Diagrama PNG

key-sound-off = Sonido desactivado.
key-sound-on = Sonido activado.

seat-person = Persona
