## The web page, before and around the game. Each of these is one line, with no arguments.

page-fetching = Fetching the table…
page-setting = Setting the table…
page-setting-again = Setting the table again…
page-download = Download
page-try-again = Try again
page-too-old = This browser is too old for Starboard, which needs Chrome or Edge 96, Firefox 119 or Safari 16.4.
page-not-downloaded = The game could not be downloaded. Check your connection.
page-not-started = This browser could not start the game. It may be too old, or short of memory.
page-no-webgl = Starboard needs WebGL2, which this browser lacks or has switched off.
page-no-script = Starboard needs JavaScript.
page-stopped = Starboard has stopped. Try again to pick up where you were.
page-graphics-failed = The graphics have failed. Try again to pick up where you were.
page-your-move = Your move
page-in-words = The game in words
page-type-a-move = Type a move
page-controls = Controls
page-table = The table
page-copy-this = Copy this, and send it to a friend
page-copy = Copy
page-send = Send
page-close = Close
page-paste-here = Paste a link, a record or a friend’s result
page-choose-a-file = Or choose a file
page-open = Open
page-cancel = Cancel
page-ok = OK

## The tables in assets/themes

theme-walnut = Walnut
theme-maple = Maple
theme-slate = Slate
theme-contrast = Contrast
