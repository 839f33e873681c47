## ui/help

help-how-to-play = How to play
close = Close
help-this-games-house-rules = This game’s house rules
help-house-rules-to-choose = House rules to choose

## ui/help_text

help-race = The race
help-be-first-to = Be the first to bring your ten marbles into the point across the star. Red starts, and turns go clockwise. Nothing is ever captured.
help-step = Step
help-move-one-marble = Move one marble into an empty hole beside it.
help-or-hop = Or hop
help-jump-one-neighbouring = Jump one neighbouring marble of any colour, into the empty hole right behind it. You may hop again, turn as you go, and stop after any hop. A move never mixes steps and hops.
help-you-may-cross = You may cross or stop in any point. If you have no move at all, the table passes for you.
help-winning = Winning
help-you-win-as = You win as soon as your far point is full and at least one marble in it is yours, so nobody can keep you out by parking there.
help-after-moves-each = After 200 moves each, most marbles home wins. Between two players, one who still has a marble in their starting point then loses to one who has none.
help-five-tips = Five tips
help-build-ladder = 1. Build a ladder
help-leave-one-hole = Leave one hole between your marbles, and those behind can hop the whole length.
help-borrow-rungs = 2. Borrow rungs
help-your-opponents-marbles = Your opponents’ marbles are as good to hop as your own.
help-look-before-you-land = 3. Look before you land
help-see-what-chain = See what chain your move opens for the next player.
help-bring-stragglers = 4. Bring the stragglers
help-race-ends-when = The race ends when your last marble arrives, not your first.
help-fill-from-tip = 5. Fill from the tip
help-go-deep-into = Go deep into the far point, so that late marbles find room at the front.
help-where-it-comes-from = Where it comes from
help-shops-call-it = Shops call it Chinese checkers, but the game is German. It descends from Halma, which is played on a square board.
help-game = The game
help-checkmate-other-king = Checkmate the other king. László Polgár invented Starchess around 2004: each side has five pawns and five pieces, on a star of 37 numbered cells.
help-placing = Placing
help-pawns-start-in = The pawns start in place. Then the players take turns, White first, to put their pieces on their back rank in any order. A random setup does this for you, the same for both sides.
help-pieces = The pieces
help-one-cell-in = One cell in any of the six directions. There is no castling.
help-any-distance-in = Any distance in any of the six directions.
help-any-distance-but = Any distance, but only up and down its column.
help-any-distance-along = Any distance along the four diagonals.
help-two-cells-one = Two cells one way, then one to the side. It leaps over pieces, and across the star’s notches.
help-one-cell-forward = One cell forward, or two on its first move. It captures on the two cells shown. There is no en passant. On the far rank it becomes a queen, rook, bishop or knight.
help-pawns-and-wings = Pawns and wings
help-limping-pawn = Limping pawn
help-pawn-that-has = A pawn that has captured loses its double step, even on another pawn’s starting cell. It wears an orange band.
help-dead-pawn-cells = Dead pawn cells
help-on-and-marked = On 2, 3, 35 and 36, marked with a cross, a pawn can never move, capture or give check again. It wears a blue band, still blocks, and can be taken. With the house rule “Active dead pawns” it plays on instead.
help-mummies = Mummies
help-cells-and-tips = Cells 1 and 37, the tips of the wings, are marked with wrappings. Pieces use them like any other cell.
help-draws = Draws
help-stalemate-third-repetition = Stalemate, the third repetition, fifty moves each without a capture or pawn move, agreement, or nothing left but kings and dead pawns. Beware: on this board king and one rook, bishop or knight can mate.
help-at-table = At the table
help-tap-one-of = Tap one of your marbles or pieces, then a glowing place, or drag it there. Drag the empty table to look around, and scroll or pinch to zoom. Press ? for the keyboard’s shortcuts. Every move is saved as you make it.

## ui/key_sheet

key-arrows = Arrows
key-move-cursor-or = Move the cursor, or step through a game
key-space = Space
key-jump-to-your = Jump to your next man, or the next destination
key-enter = Enter
key-choose-or-move-there = Choose, or move there
key-typing = 4-15, Enter
key-type-move-hold = Type a move. Hold Shift for a piece’s letter
key-hint-and-again = A hint, and again for the move
key-d-right-drag = D, right drag
key-draw-arrows-and-rings = Draw arrows and rings
key-escape = Escape
key-put-it-down = Put it down, open the menu, or go back
key-tab = Tab
key-go-from-button = Go from button to button
key-ctrl-z-ctrl-y = Ctrl+Z, Ctrl+Y
key-undo-redo = Undo, redo
key-page-up-down = Page Up, Down
key-one-move-back = One move back or forward
key-home-end = Home, End
key-first-or-last-move = The first or last move
key-shift-arrows = Shift+arrows
key-look-around = Look around
key-zoom-in-or = Zoom in or out; view from above, or reset
key-ctrl-v = Ctrl+V
key-open-record-link = Open a record, link, position or daily result
key-mute-full-screen = Mute; full screen
key-this-sheet = This sheet
key-keyboard-shortcuts = Keyboard shortcuts
