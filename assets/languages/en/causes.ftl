## language/causes/moves

race-move-unreadable = A move names the holes that it joins, as in 4-15.
no-such-hole = There is no hole { $text }; they run from 1 to 121.
game-is-over = The game is over.
hole-empty = Hole { $hole } is empty.
marble-not-yours = The marble on { $hole } belongs to another player.
marble-goes-nowhere = A marble must end in another hole than it began.
hole-taken = Hole { $hole } is taken.
hole-unreachable = No step or chain of hops leads from { $from } to { $to }.
chain-broken = A chain is made of hops, and { $from }-{ $to } is not one.
must-move = A player who can move may not pass.
chess-move-unreadable = A move is written as 12-14, { $promotion } or { $placement }.
no-such-cell = There is no cell { $text }; they run from 1 to 37.
still-placing = All the pieces must be placed before anything moves.
placing-over = All the pieces are placed already.
not-in-hand = There is no { piece } left to place.
off-back-rank = A piece is placed on its own back rank, and { $cell } is not on it.
cell-taken = Cell { $cell } is taken.
cell-empty = Cell { $cell } is empty.
other-sides-turn = It is { $side }’s turn.
wrong-piece = The man on { $cell } is a { piece }.
how-it-moves =
    { $piece ->
        [king] A king moves only one cell.
        [queen] A queen moves only in straight lines.
        [rook] A rook moves only up and down.
        [bishop] A bishop moves only along the four diagonals.
        [knight] A knight goes two cells one way, then one to the side.
       *[pawn] A pawn moves straight forward and captures diagonally forward.
    }
piece-blocked = The { piece } cannot pass over another man.
pawn-is-dead = A pawn on a dead pawn cell can no longer move.
pawn-is-limping = A pawn that has captured is limping, and has no double step.
double-step-used = A pawn may go two cells only on its first move.
pawn-blocked = A pawn captures diagonally, never straight ahead.
nothing-to-capture = A pawn moves diagonally only to capture.
must-promote = A pawn on the far rank must become a queen, rook, bishop or knight.
cannot-promote = Only a pawn that reaches the far rank is promoted.
king-left-in-check = That leaves your king in check.
man-is-stuck = That one has nowhere to go.
no-help-in-check = That one cannot get your king out of check.
move-of-other-game = That is not a move in { $game }.
move-ambiguous = More than one { piece } can go there. Say which: the moves are { $moves }.
out-of-reach = No { piece } can move to { $to }.
no-resting-there = Hole { $to } is in another player’s point, which a marble may cross but not stop in.
not-possible-now = That cannot be done now.
no-draw-offers = Star Checkers has no draw by agreement.
people-still-playing = People are still playing.
notes-full = A game’s notes hold up to { $moves } moves, { $depth } variations deep, and { $bytes } bytes of comments.
game-stays-in-study = On the study board the game itself does not change.
start-a-game-first = Start a game first.
first-try-has-no-help = The first try has no way back, and no help.
exercise-takes-moves = An exercise takes only moves.
not-your-turn = It is not your turn.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
no-time-to-undo = A clock has too little time left to give its increment back.
offer-stands = An offer is still to be answered.
no-undo-in-room = In a room a move is taken back only by consent, and there is no help until the end.
seat-taken = That seat is taken.
not-begun = Play begins when every seat is taken.
declined-already = You have been turned down in this position already.
miss-not-asked = That is legal, but not what is asked.
miss-stalemate = That is stalemate: no legal move and no check, so only a draw.
miss-not-mate = That is not mate: the answer { $answer } gets away.
miss-defended = After the answer { $answer } there is no mate in time.
miss-too-slow = From there the point cannot be filled in time.
miss-short-chain = A longer chain is there: this makes { $made } of { $most } hops.

## language/causes/positions

race-position-shape = A Star Checkers position is the holes and who moves, as in “1,2,3/119,120,121 1”.
hole-used-twice = Hole { $hole } is used twice.
no-such-table = A table seats 1, 2, 3, 4 or 6 players, not { $players }.
army-size =
    { $marbles ->
        [one] Player { $player } has 1 marble, but needs one to ten, or to fifteen under that house rule.
       *[other] Player { $player } has { $marbles } marbles, but needs one to ten, or to fifteen under that house rule.
    }
no-such-turn = The player to move is { $text }, but must be from 1 to { $players }.
bad-move-count = { $text } is not a count of moves played.
chess-position-shape = A Starchess position is the men and who moves, as in “K4,P5+,k10 w”.
bad-man = { $text } is not a man: that is one of the letters KQRBNP and a cell from 1 to 37.
bad-side = The side to move is w or b, not { $text }.
bad-clock = { $text } is neither a fifty-move clock nor the word placing.
cell-used-twice = Cell { $cell } is used twice.
king-count = { $side } has { $kings } kings, but needs exactly one.
unpromoted-pawn = The pawn on { $cell } stands on its promotion rank.
bad-double-step = The man on { $cell } is marked +, but only a pawn on a starting cell may double-step.
waiting-side-in-check = { $side } is in check, but it is not { $side }’s move.
placing-pawns = While placing, all ten pawns stand on their starting cells, with their double step.
placing-off-rank = While placing, pieces stand on their own back rank, and the one on { $cell } does not.
placing-twice = While placing, { $side } has only one { piece }.
placing-turn = Placing goes by turns, White first, so it cannot be { $side }’s turn.
rule-wrong-table = The house rule { $rule } does not fit a table of { $players }.
rules-clash = The house rules { $rule } and { $other } do not go together.
bad-finishers = { $text } does not list seats of this table, each once.
finishers-need-places = “done=” needs a house rule under which play goes on, such as places.

## language/causes/records

system-says = The system says: { $cause }
fault-in-game = The fault is in game { $game }, line { $line }.
fault-in-line = The fault is in line { $line }.
bad-move = Move { $round }, { $text }, cannot be played.
orthodox-chess = This is a game of orthodox chess, not of Star Checkers or Starchess.
not-a-record = This is a picture, a document or some other file, not the record of a game.
record-empty = The record is empty.
too-large = It is larger than { $bytes } bytes.
too-many =
    { $what ->
        [games] The record has more than { $most } games.
        [tags] The record has more than { $most } tags.
        [words] A game has more than { $most } words.
        [nested] The record has more than { $most } nested variations.
       *[characters] A tag or a move has more than { $most } characters.
    }
malformed-tag = A tag is written as { $example }, on one line.
unclosed =
    { $what ->
        [comment] The comment that opens there is never closed.
       *[variation] The variation that opens there is never closed.
    }
tag-twice = The tag { $tag } is given twice.
bad-tag =
    { $tag ->
        [Game] Game cannot be { $value }; it is “Star Checkers” or “Starchess”.
        [Players] Players cannot be { $value }; it is 1, 2, 3, 4 or 6.
        [DeadPawns] DeadPawns cannot be { $value }; it is frozen or active.
        [Seed] Seed cannot be { $value }; it is a whole number.
        [HouseRules] HouseRules cannot be { $value }; it is none, or some of long-hops, fifteen, head-start, no-resting, places, two-teams and three-teams, joined by commas.
       *[other] This is not the record of a game of Star Checkers or Starchess.
    }
tag-out-of-place = The tag { $tag } does not fit this game, its table or its start.
no-such-level = There is no level { $text }; the levels are easy, normal, sharp and master.
bad-setup = { $text } is not a setup: each side has K, Q, R, B and N once, as in KNBQR/RQBNK.
bad-result = { $text } is not a result for this table.
wrong-result = The result is given as { $given }, but the game ended { $actual }.
wrong-termination = The result { $given } does not fit the way that the game is said to have ended.
second-game = A second game begins, where only one is expected.
cut-short = It is cut short or damaged.
bad-date = { $text } is not a date such as 2026-12-25.
wrong-score = Its moves do not give the result that it claims.

## language/causes/servers

needs-newer-starboard = Its server speaks in a way that only a newer Starboard knows.
engine-says = Reload or restart Starboard to try again. Its engine says: { $cause }
bad-server-address = A server’s address begins with http:// or https://, as in https://example.org
bad-room-id = The room’s id is cut short or damaged.
no-such-room = There is no such room. It may have expired.
room-moved-on = The game has moved on, so that cannot be done now.
server-busy = The server is busy. Try again soon.
too-many-rooms = The server allows no more rooms from this address.
too-many-sockets = The server allows no more connections from this address.
too-many-watchers = The room has as many watchers as it can take.
server-disk-full = The server’s disk is full or failing, so nothing was changed.
server-says = The server says: { $cause }
