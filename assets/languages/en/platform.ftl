## platform/browser/mirror

piece-on-cell = { piece } on { $cell }
piece-in-hand = { piece } in hand
legal-moves = Moves: { $moves }
no-game-open = No game is open.
not-saved = Not saved
player-played = { $player } played { $mv }.

## platform/browser/risk

risk-in-frame = Starboard is running inside another site’s page, where some browsers erase its saves when they close. Export your saves to keep them.
risk-in-safari = This browser erases a site’s saves after seven days without a visit. To keep yours, export them, install Starboard with Add to Home Screen or Add to Dock, and import them there.

## platform/browser/store

storage-blocked = This browser blocks storage. You can play, but nothing is saved.
storage-full = The browser’s storage is full or blocked.
storage-overtaken = Another tab has just saved this game.
archive-shut = The browser will not open your older games, so the list and the export lack them. Reload the page to try again.

## platform/desktop/exchange

no-file-chosen = No file was chosen.
install-file-dialog = If no dialog appeared, install xdg-desktop-portal or zenity.
copied = Copied to the clipboard.
no-clipboard = The clipboard cannot be reached.
there-is-no-text = There is no text on the clipboard.
file-not-read = { $file } could not be read.
file-saved = Saved as { $file }.
file-not-written = Cannot write { $file }.

## platform/desktop/graphics

graphics-out-of-memory = The graphics adapter ran out of memory. Start Starboard again to pick up where you were.
graphics-failed = The graphics adapter could not draw the table. Start Starboard again to pick up where you were.

## platform/desktop/store

another-copy = Another copy of Starboard is running. You can play here, but nothing is saved.
folder-unwritable = Saves cannot be kept in { $folder }. You can play, but nothing is saved.
no-folder = There is no folder for saves; name one with --data-dir. You can play, but nothing is saved.
saves-damaged = The saves could not be read. They have been kept aside as { $file }.
