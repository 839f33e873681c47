## Star Checkers

lesson-checkers-step = Step
lesson-checkers-step-1-task = Red races to the point at the top. Tap the red marble to see where it can go, then tap a hole that is nearer the top.
lesson-checkers-step-1-otherwise = A marble may step any way, but that hole is no nearer the top.
lesson-checkers-step-1-done = That is a step: one hole, in any of six directions.

lesson-checkers-hop = Hop
lesson-checkers-hop-1-task = A marble can hop over its neighbour, into the empty hole right behind. Hop with the lit marble.
lesson-checkers-hop-1-wrong-1 = That is a hop, but backwards. Use the lower marble.
lesson-checkers-hop-1-otherwise = That was a step. A hop goes over the other marble.
lesson-checkers-hop-1-done = A hop goes twice as far as a step.
lesson-checkers-hop-2-task = Any colour will do. Hop over the blue marble.
lesson-checkers-hop-2-otherwise = That was a step. Land in the hole right behind the blue marble.
lesson-checkers-hop-2-done = Blue stays where it is: nothing is ever captured.

lesson-checkers-chain = Chain
lesson-checkers-chain-1-task = After a hop you may hop again, and turn as you go. Take the lit marble over all three in one move.
lesson-checkers-chain-1-wrong-1 = That is one hop of three. Tap the furthest glowing hole.
lesson-checkers-chain-1-wrong-2 = That is two hops of three. Tap the furthest glowing hole.
lesson-checkers-chain-1-otherwise = Choose the lit marble, then the furthest glowing hole.
lesson-checkers-chain-1-done = You name only the end of a chain. The marble finds the way.

lesson-checkers-stopping-midway = Stopping midway
lesson-checkers-stopping-midway-1-task = A chain may stop after any hop. This one turns back at its end, so stop where it is highest.
lesson-checkers-stopping-midway-1-wrong-1 = One hop too many: the last one came back down.
lesson-checkers-stopping-midway-1-wrong-2 = The next hop still climbs.
lesson-checkers-stopping-midway-1-otherwise = Choose the lit marble, then the highest glowing hole.
lesson-checkers-stopping-midway-1-done = The longest chain is not always the best.

lesson-checkers-winning-past-a-parked-marble = Winning past a parked marble
lesson-checkers-winning-past-a-parked-marble-1-task = You win when your far point is full, even if a blue marble is parked in it. Fill the last hole.
lesson-checkers-winning-past-a-parked-marble-1-otherwise = The point still has an empty hole. Bring in the marble that is outside.
lesson-checkers-winning-past-a-parked-marble-1-done = Red wins. Nobody can keep you out by staying at home.

lesson-checkers-build-a-ladder = Build a ladder
lesson-checkers-build-a-ladder-1-task = Marbles one hole apart make a ladder. One rung is out of line: step it into the lit hole.
lesson-checkers-build-a-ladder-1-otherwise = The bottom marble needs a rung in the lit hole for its second hop.
lesson-checkers-build-a-ladder-1-done = That step gained nothing by itself. Now see what it bought.
lesson-checkers-build-a-ladder-2-task = Climb the ladder with the bottom marble.
lesson-checkers-build-a-ladder-2-otherwise = The bottom marble can take three hops.
lesson-checkers-build-a-ladder-2-done = Six steps in one move, and the ladder stands for the next marble.

lesson-checkers-borrow-rungs = Borrow rungs
lesson-checkers-borrow-rungs-1-task = Blue’s ladder works for you too. Find your longest chain.
lesson-checkers-borrow-rungs-1-done = Your opponents build half your ladders.

lesson-checkers-look-before-you-land = Look before you land
lesson-checkers-look-before-you-land-1-task = In one of the lit holes, your marble would be a rung for Blue. Step into the other.
lesson-checkers-look-before-you-land-1-wrong-1 = Now Blue’s top marble hops its neighbour and then yours: two hops instead of one.
lesson-checkers-look-before-you-land-1-otherwise = Step forward, to one of the lit holes.
lesson-checkers-look-before-you-land-1-done = Before you land, see what you open for the next player.

lesson-checkers-bring-the-stragglers = Bring the stragglers
lesson-checkers-bring-the-stragglers-1-task = The race ends when your last marble arrives, not your first. Bring it on as far as it can go.
lesson-checkers-bring-the-stragglers-1-wrong-1 = The right marble, but it can hop.
lesson-checkers-bring-the-stragglers-1-otherwise = The lowest marble is last. Left alone, it has nothing to hop and must walk.
lesson-checkers-bring-the-stragglers-1-done = Keep the last ones together, so that they can hop each other.

lesson-checkers-fill-from-the-tip = Fill from the tip
lesson-checkers-fill-from-the-tip-1-task = Go deep into the far point, so that later marbles find room at its front. Take the lit marble to the tip.
lesson-checkers-fill-from-the-tip-1-wrong-1 = It is home, but one more hop reaches the tip.
lesson-checkers-fill-from-the-tip-1-otherwise = Two hops take the lit marble to the very top hole.
lesson-checkers-fill-from-the-tip-1-done = A tip that is left empty costs several moves at the end.

lesson-checkers-long-hops = House rule: long hops
lesson-checkers-long-hops-1-task = In some families a hop may cross empty holes. Hop the blue marble, and land as far behind it as you start before it.
lesson-checkers-long-hops-1-otherwise = That was a step. Blue is two holes away, so land two holes behind it.
lesson-checkers-long-hops-1-done = Every other hole on the way must be empty.
lesson-checkers-long-hops-2-task = Long and short hops mix in one chain. Use all three blue marbles.
lesson-checkers-long-hops-2-otherwise = Go on: a long hop, a short one, and a long one again.
lesson-checkers-long-hops-2-done = Ten steps in one move. Choose it under House rules in a new game.

lesson-checkers-teams = House rule: teams
lesson-checkers-teams-1-task = In teams, Red and Blue win only together. Step into the lit hole that gives your partner a longer chain.
lesson-checkers-teams-1-wrong-1 = There Blue cannot hop you. Try the other lit hole.
lesson-checkers-teams-1-otherwise = Step forward, to one of the lit holes.
lesson-checkers-teams-1-done = What you would keep from a rival, you offer to a partner.
lesson-checkers-teams-2-task = A partner’s marble does not help to fill your point. Take the lit marble deeper, and leave Blue a way out.
lesson-checkers-teams-2-wrong-1 = Now Blue is shut in, and neither of you can finish.
lesson-checkers-teams-2-otherwise = Step the lit marble one row up.
lesson-checkers-teams-2-done = Blue can still hop out. A colour that finishes stays as rungs for the rest.

## Starchess

lesson-chess-directions-and-the-king = Directions, and the king
lesson-chess-directions-and-the-king-1-task = A cell touches six others. Two lie straight up and down: that is vertical. Tap your king, then the cell above it.
lesson-chess-directions-and-the-king-1-otherwise = Straight up from 19 is 20.
lesson-chess-directions-and-the-king-1-done = The king goes one cell, in any of the six directions.
lesson-chess-directions-and-the-king-2-task = The other four are the diagonals. There is no left or right. Move the king diagonally.
lesson-chess-directions-and-the-king-2-otherwise = That was vertical. The diagonals from 19 are 13, 14, 24 and 25.
lesson-chess-directions-and-the-king-2-done = Unlike in chess, diagonal cells share an edge.

lesson-chess-the-rook = The rook
lesson-chess-the-rook-1-task = The rook slides up and down, and nothing else. Take the knight.
lesson-chess-the-rook-1-otherwise = Slide the rook all the way up to the knight on 20.
lesson-chess-the-rook-1-done = You capture by moving onto an enemy’s cell.
lesson-chess-the-rook-2-task = A rook never leaves its column, so the bishop beside it is safe. Take what you can.
lesson-chess-the-rook-2-otherwise = Only the knight on 21 is in the rook’s column.
lesson-chess-the-rook-2-done = With one column to its name, the rook is much weaker than in chess.

lesson-chess-the-bishop = The bishop
lesson-chess-the-bishop-1-task = The bishop slides along the four diagonals. Take the rook.
lesson-chess-the-bishop-1-otherwise = Follow the diagonal from 6 through the centre to 32.
lesson-chess-the-bishop-1-done = It crosses the whole star in one move.
lesson-chess-the-bishop-2-task = It cannot go straight up, yet it can reach the lit cell in two moves. Make the first.
lesson-chess-the-bishop-2-otherwise = From there no diagonal leads to 20. Try a cell that touches it.
lesson-chess-the-bishop-2-done = One more diagonal step reaches 20. This bishop is tied to no colour.

lesson-chess-the-queen = The queen
lesson-chess-the-queen-1-task = The queen slides in all six directions. Take the rook.
lesson-chess-the-queen-1-otherwise = The rook on 30 is two cells down the diagonal to the right.
lesson-chess-the-queen-1-done = She is rook and bishop in one, and your strongest piece.

lesson-chess-the-knight = The knight
lesson-chess-the-knight-1-task = The knight goes two cells one way, then one more with a slight turn, over anything. Take the bishop.
lesson-chess-the-knight-1-otherwise = Two cells up and one to the right takes the knight to 27.
lesson-chess-the-knight-1-done = From the centre it reaches twelve cells, even across the star’s notches.

lesson-chess-pawns-and-limping-pawns = Pawns, and limping pawns
lesson-chess-pawns-and-limping-pawns-1-task = A pawn goes one cell up, or two on its first move. Go two.
lesson-chess-pawns-and-limping-pawns-1-otherwise = From its starting cell this pawn can go straight to 20.
lesson-chess-pawns-and-limping-pawns-1-done = There is no capture in passing.
lesson-chess-pawns-and-limping-pawns-2-task = A pawn captures one cell diagonally up. Take the rook.
lesson-chess-pawns-and-limping-pawns-2-otherwise = The rook on 18 is diagonally up from the pawn.
lesson-chess-pawns-and-limping-pawns-2-done = A pawn that has captured is limping, and wears an orange band.
lesson-chess-pawns-and-limping-pawns-3-task = It stands on a starting cell, but a limping pawn has no double step. Move it up.
lesson-chess-pawns-and-limping-pawns-3-otherwise = Move the pawn with the band.
lesson-chess-pawns-and-limping-pawns-3-done = One cell at a time, from now on.

lesson-chess-dead-pawns = Dead pawns
lesson-chess-dead-pawns-1-task = On the four lit cells, which bear a cross, a pawn can never move again. Take a rook, and keep your pawn alive.
lesson-chess-dead-pawns-1-wrong-1 = Now it is a dead pawn: it cannot move, capture or give check.
lesson-chess-dead-pawns-1-otherwise = The pawn can take either rook. Choose one.
lesson-chess-dead-pawns-1-done = Other pieces use the wings freely.

lesson-chess-promotion = Promotion
lesson-chess-promotion-1-task = A pawn that reaches the far edge of its column becomes a piece. Make a queen.
lesson-chess-promotion-1-otherwise = Move the pawn to 21, and choose the queen.
lesson-chess-promotion-1-done = The middle column is the shortest way there.
lesson-chess-promotion-2-task = A queen is not always best. Promote, and give checkmate.
lesson-chess-promotion-2-done = Only a knight leaps the notch to the king.

lesson-chess-placing-your-pieces = Placing your pieces
lesson-chess-placing-your-pieces-1-task = A game begins with placing, by turns. You are Black. White’s knight will leap to 24 with check on 21, so place your king with care.
lesson-chess-placing-your-pieces-1-wrong-1 = The knight leaps to 24, and your own men leave the king no way out: mate on the first move.
lesson-chess-placing-your-pieces-1-wrong-2 = That leaves only 21 for your king, where the knight mates it at once.
lesson-chess-placing-your-pieces-1-done = Before you place your king, see where their knight can check it.

lesson-chess-stalemate = Stalemate
lesson-chess-stalemate-1-task = A player with no move who is not in check gets a draw. Black’s king has only the lit cell left. Give mate, not stalemate.
lesson-chess-stalemate-1-done = Check, and no cell left: that is mate.

lesson-chess-mating-a-lone-king = Mating a lone king
lesson-chess-mating-a-lone-king-1-task = A king in a corner has only two cells. Step your own king to the lit cell, to take one away. Then mate with the queen.
lesson-chess-mating-a-lone-king-1-done = Your king takes one cell away, and the queen does the rest.
lesson-chess-mating-a-lone-king-2-task = On this board any one piece can mate. Step your king out of the rook’s way.
lesson-chess-mating-a-lone-king-2-done = The rook checks, and the king guards the way out.
lesson-chess-mating-a-lone-king-3-task = Even a lone knight can. Mate in one.
lesson-chess-mating-a-lone-king-3-done = A lone piece is enough, so play on.

lesson-chess-what-the-pieces-are-worth = What the pieces are worth
lesson-chess-what-the-pieces-are-worth-1-task = A pawn counts 1, a rook only 2, a bishop or a knight about 3½, and the queen 8. Take the piece that is worth more.
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = A rook never leaves its column, so it is the weakest piece.
lesson-chess-what-the-pieces-are-worth-1-done = The knight is worth more than the rook.
lesson-chess-what-the-pieces-are-worth-2-task = Before you capture, see what can take back. Take the man that is not guarded.
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = The king takes back, and a queen is worth four rooks.
lesson-chess-what-the-pieces-are-worth-2-done = A pawn for nothing is better than a rook for the queen.

lesson-chess-the-fork = The fork
lesson-chess-the-fork-1-task = A fork attacks two men at once. Find the cell from which your knight attacks both the king and the queen.
lesson-chess-the-fork-1-otherwise = The middle of the board is a knight’s leap from both.
lesson-chess-the-fork-1-done = The king must move, and then the knight takes the queen.
lesson-chess-the-fork-2-task = Even a pawn can fork. Attack both pieces with it.
lesson-chess-the-fork-2-otherwise = A pawn attacks the two cells diagonally ahead of it.
lesson-chess-the-fork-2-done = Only one of them can get away.

lesson-chess-the-pin = The pin
lesson-chess-the-pin-1-task = The knight stands between your rook and its own king, so it may not move: it is pinned. Attack it with your pawn.
lesson-chess-the-pin-1-otherwise = From 25 the pawn attacks the knight.
lesson-chess-the-pin-1-done = The knight cannot run, and a pawn will take it.
lesson-chess-the-pin-2-task = A pinned man guards nothing. The knight seems to guard the rook. Take the rook with your bishop.
lesson-chess-the-pin-2-wrong-1 = That wins the knight, but here the task is the rook.
lesson-chess-the-pin-2-done = The knight may not take back, since that would leave its king in check.

lesson-chess-getting-a-pawn-through = Getting a pawn through
lesson-chess-getting-a-pawn-through-1-task = The rook blocks your pawn. But a pawn also promotes when it captures. Make a queen.
lesson-chess-getting-a-pawn-through-1-otherwise = Take the knight, on the far rank, and choose the queen.
lesson-chess-getting-a-pawn-through-1-done = That wins a knight and a queen at once.

lesson-chess-saving-a-draw = Saving a draw
lesson-chess-saving-a-draw-1-task = Black’s pawn is heading for 11. If you can take it or block it, the game is drawn. Only one move is in time.
lesson-chess-saving-a-draw-1-otherwise = Bring your king next to 11, where the pawn would promote.
lesson-chess-saving-a-draw-1-done = Your king holds 11, so the pawn never gets through.
