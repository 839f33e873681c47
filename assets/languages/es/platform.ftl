piece-on-cell = { piece } en { $cell }
piece-in-hand = { piece } por colocar
legal-moves = Jugadas: { $moves }
no-game-open = No hay ninguna partida abierta.
not-saved = Sin guardar
player-played = { player-has-played } { $mv }.

risk-in-frame = Starboard está abierto dentro de la página de otro sitio, donde algunos navegadores borran sus datos al cerrarse. Exporta tus datos para conservarlos.
risk-in-safari = Este navegador borra los datos de un sitio tras siete días sin visitarlo. Para conservar los tuyos, expórtalos, añade Starboard a la pantalla de inicio o al Dock e impórtalos allí.

storage-blocked = Este navegador bloquea el almacenamiento. Puedes jugar, pero no se guardará nada.
storage-full = El almacenamiento del navegador está lleno o bloqueado.
storage-overtaken = Otra pestaña acaba de guardar esta partida.
archive-shut = El navegador no abre tus partidas antiguas, así que faltan en la lista y en la exportación. Recarga la página para intentarlo de nuevo.

no-file-chosen = No se eligió ningún archivo.
install-file-dialog = Si no apareció ninguna ventana, instala xdg-desktop-portal o zenity.
copied = Copiado al portapapeles.
no-clipboard = No se puede acceder al portapapeles.
there-is-no-text = No hay texto en el portapapeles.
file-not-read = No se pudo leer { $file }.
file-saved = Se guardó como { $file }.
file-not-written = No se puede escribir { $file }.

graphics-out-of-memory = La tarjeta gráfica se quedó sin memoria. Vuelve a abrir Starboard para seguir donde estabas.
graphics-failed = La tarjeta gráfica no pudo dibujar la mesa. Vuelve a abrir Starboard para seguir donde estabas.

another-copy = Ya hay otra copia de Starboard abierta. Puedes jugar aquí, pero no se guardará nada.
folder-unwritable = No se pueden guardar datos en { $folder }. Puedes jugar, pero no se guardará nada.
no-folder = No hay carpeta para guardar los datos; indica una con --data-dir. Puedes jugar, pero no se guardará nada.
saves-damaged = No se pudieron leer los datos guardados. Se conservaron aparte como { $file }.
