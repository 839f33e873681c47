## flow/arrivals

link-not-opened = The link could not be opened.
text-not-opened = The pasted text could not be opened.
file-not-opened = { $file } could not be opened.
notes-cut = Some notes were left out.
this-game-has-gone = This game has gone on since, and is shown as it stands.
invitation-without-server = It is an invitation to a room, and this site has no server.
invitation-elsewhere = It is an invitation to another site’s room. Open it as a link.
friend-won = Checked: { $player } won in { $moves } moves.
friend-short =
    { $moves ->
        [one] Checked: { $player } ended 1 move short.
       *[other] Checked: { $player } ended { $moves } moves short.
    }
friend-gave-up = Checked: { $player } did not win.
own-moves = Those are your own moves.
day-table-full = That day’s table is full.

## flow/begin

your-last-game-is = Your last game is set aside under Games.
game-damaged = That game is damaged.
that-games-moves-stay = That game’s moves stay hidden until your first try is over.

## flow/daily

no-par = The day’s par could not be worked out.

## flow/learn

damaged-lesson = That lesson is damaged.
you-have-solved-all = You have solved all of those.

## flow/rooms

making-room = Making a room…
no-room-made = No room could be made.
room-not-opened = The room cannot be opened.

## flow/share

no-diagram = The diagram could not be made.
export-failed = The export failed.
days-in-a-row = { $days } days in a row.
shared-result = Starboard Daily Opening, { $date }

## notice

import-left-out =
    { $games ->
        [one] The import left out 1 damaged game.
       *[other] The import left out { $games } damaged games.
    }

## online/calls

server-unreachable = The server cannot be reached.
server-unknown = The answer, with status { $status }, is not that of a server that this Starboard knows.

## online/rooms

room-that-nobody-had = A room that nobody had played in for a long time has expired.
game-with-friend-has = A game with a friend has ended, and is now under Games.

## online/session

your-move-taken-back = Your move was taken back.
player-says = { $player }: { $phrase }
that-must-wait-until = That must wait until the server can be reached.

## storage/format

newer-format = It was written by a newer Starboard, in format { $format }.

## storage/imports

import-found =
    { $found ->
        [one] Found 1 game, and added { $added }.
       *[other] Found { $found } games, and added { $added }.
    }
import-done =
    Imported your settings, { $days ->
        [one] 1 day
       *[other] { $days } days
    } and { $added ->
        [one] 1 new game
       *[other] { $added } new games
    }.
import-updated =
    { $updated ->
        [one] 1 game brought up to date.
       *[other] { $updated } games brought up to date.
    }
import-not-stored = The import could not store { $lost } of its games and days. Keep its file: they are here only until Starboard closes.

## storage

this-game-was-played = This game was played on in another tab. The table now shows it as it stands there.

## storage/vault

saves-not-opened = Your saved data cannot be opened.
saves-left-alone = It is left as it is. You can play, but nothing is saved.
saves-not-listed = The saves could not be listed.
save-kept-aside = It has been kept aside as { $place }.
save-left-alone = It is left as it is, so nothing is saved in its place.
save-not-read = A save could not be read.
save-not-deleted = A save could not be deleted.
save-not-made = A save could not be made.
game-not-saved = The game could not be saved.
play-on-and-export = You can play on, and export your saves to keep them.
