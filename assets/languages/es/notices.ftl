link-not-opened = No se pudo abrir el enlace.
text-not-opened = No se pudo abrir el texto pegado.
file-not-opened = No se pudo abrir { $file }.
notes-cut = Se omitieron algunas notas.
this-game-has-gone = Esta partida avanzó desde entonces y se muestra tal como va.
invitation-without-server = Es una invitación a una sala, y este sitio no tiene servidor.
invitation-elsewhere = Es una invitación a una sala de otro sitio. Ábrela como enlace.
friend-won = Comprobado: { $player } ganó en { count-moves }.
friend-short = Comprobado: { $player } se quedó a { count-moves } de la meta.
friend-gave-up = Comprobado: { $player } no ganó.
own-moves = Esas son tus propias jugadas.
day-table-full = La clasificación de ese día está llena.

your-last-game-is = Tu última partida quedó guardada en Partidas.
game-damaged = Esa partida está dañada.
that-games-moves-stay = Las jugadas de esa partida quedan ocultas hasta que termines tu primer intento.

no-par = No se pudo calcular el par del día.

damaged-lesson = Esa lección está dañada.
you-have-solved-all = Ya los resolviste todos.

making-room = Creando una sala…
no-room-made = No se pudo crear la sala.
room-not-opened = No se puede abrir la sala.

no-diagram = No se pudo crear el diagrama.
export-failed = No se pudo exportar.
days-in-a-row = { $days } días seguidos.
shared-result = Apertura del día de Starboard, { $date }

import-left-out =
    { $games ->
        [one] Al importar se omitió 1 partida dañada.
       *[other] Al importar se omitieron { $games } partidas dañadas.
    }

server-unreachable = No se puede conectar con el servidor.
server-unknown = La respuesta, con estado { $status }, no es de un servidor que esta versión de Starboard conozca.

room-that-nobody-had = Caducó una sala en la que nadie jugaba desde hacía mucho.
game-with-friend-has = Terminó una partida con un amigo; ahora está en Partidas.

your-move-taken-back = Se deshizo tu jugada.
player-says = { $player }: { $phrase }
that-must-wait-until = Eso tendrá que esperar a que haya conexión con el servidor.

newer-format = Se guardó con una versión más reciente de Starboard, en el formato { $format }.

import-found =
    { $found ->
        [one] Se encontró 1 partida. Añadidas: { $added }.
       *[other] Se encontraron { $found } partidas. Añadidas: { $added }.
    }
import-done =
    Se importaron tus ajustes, { $days ->
        [one] 1 día
       *[other] { $days } días
    } y { $added ->
        [one] 1 partida nueva
       *[other] { $added } partidas nuevas
    }.
import-updated =
    { $updated ->
        [one] Se actualizó 1 partida.
       *[other] Se actualizaron { $updated } partidas.
    }
import-not-stored = La importación no pudo guardar { $lost } de sus partidas y días. Conserva el archivo: esos datos solo estarán aquí hasta que se cierre Starboard.

this-game-was-played = Esta partida continuó en otra pestaña. La mesa la muestra ahora tal como va allí.

saves-not-opened = No se pueden abrir tus datos guardados.
saves-left-alone = Se dejan como están. Puedes jugar, pero no se guardará nada.
saves-not-listed = No se pudo obtener la lista de datos guardados.
save-kept-aside = Se conservó aparte como { $place }.
save-left-alone = Se deja como está, así que no se guardará nada en su lugar.
save-not-read = No se pudo leer un archivo guardado.
save-not-deleted = No se pudo borrar un archivo guardado.
save-not-made = No se pudieron guardar los datos.
game-not-saved = No se pudo guardar la partida.
play-on-and-export = Puedes seguir jugando y exportar tus datos para conservarlos.
