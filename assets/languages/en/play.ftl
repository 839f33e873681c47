## play/premove

queued-move-cannot-be = The queued move cannot be made now.

## play/turns

draw-declined = The computer declines the draw: it likes its position.
draw-too-early = The computer declines: it plays at least { $moves } moves.
computer-silent = The computer could not answer.

## play/typed

you-are-looking-back = You are looking back. Return to the game to move.

## wording/daily

# These three end a row in a table.
finish-won = { $moves } moves
finish-short =
    { $moves ->
        [one] 1 move short
       *[other] { $moves } moves short
    }
finish-gave-up = gave up
you-elsewhere = You, on another device
a-friend = A friend
won-over-par = Won in { $moves } moves, { $over } over par.
won-under-par = Won in { $moves } moves, { $under } under par!
won-at-par = Won in { $moves } moves, level with par!
won-in = Won in { $moves } moves.
lost-short =
    { $moves ->
        [one] Lost, 1 move short.
       *[other] Lost, { $moves } moves short.
    }
gave-up = Gave up.
par-is = Par is { $par }.

## wording/ending

you-win = You win!
player-wins = { $player } wins
partners-win = { $players } win
a-draw = A draw
share-the-win = { $players } share the win
stayed-away = { $player } stayed away.
ending-in-record = Its record gives the ending as “{ $word }”.
side-was-home = The whole side was home on move { $round }.
places-were-settled = Every place was settled on move { $round }.
race-was-finished = The race was finished on move { $round }.
point-was-filled = The far point was filled on move { $round }.
squatted = After { $moves } moves, { $player } still had a marble in the starting point.
limit-fewest-away = After { $moves } moves each, fewest marbles away from home decides.
limit-most-home = After { $moves } moves each, most marbles home decides.
checkmate-on = Checkmate on move { $round }.
stalemate-of = Stalemate: { $player } has no legal move.
by-repetition = The same position came up three times.
by-fifty-moves = Fifty moves each went by without a capture or a pawn move.
by-bare-kings = Only the kings can still move.
by-agreement = Both players agreed to it.
resigned = { $player } resigned.
ended-fewest-away = The game was ended early. Of those still racing, fewest marbles away from home decides.
ended-most-home = The game was ended early. Of those still racing, most marbles home decides.
ran-out-of-time = { $player } ran out of time.
time-ran-out = Time ran out.
ordinal =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

## wording/house_rules

house-rule =
    { $rule ->
        [head-start] Head start
        [places] Places
        [two-teams] Two teams
        [three-teams] Three teams
        [long-hops] Long hops
        [fifteen] Fifteen marbles
        [no-resting] No resting
       *[active-dead-pawns] Active dead pawns
    }
about-house-rule =
    { $rule ->
        [head-start] Even the odds for a child, or play a short game: fewer marbles, which need only get home.
        [places] After the winner is home, the rest play on for second place and third.
        [two-teams] Every other seat is a partner. A side wins when all its colours are home.
        [three-teams] Opposite seats are partners. A side wins when both its colours are home.
        [long-hops] A hop may cross empty holes to a marble, and lands as far behind it.
        [fifteen] Fifteen marbles each, in points one row deeper.
        [no-resting] A marble may cross the other points, but stop only in its own two.
       *[active-dead-pawns] A pawn in a wing plays on, where Polgár’s rule freezes it.
    }
# A colour whose marbles are all home.
colour-is-done = Done
side-of = { $player }’s side
with-partners = { $player }, with { $partners }

## wording

# The name of the opponent in the Daily Opening.
daily-opponent = Daily
you = You
army-needs-fifteen =
    { $marbles ->
        [one] { $colour } has 1 marble, but needs fifteen.
       *[other] { $colour } has { $marbles } marbles, but needs fifteen.
    }
army-needs-ten = { $colour } has { $marbles } marbles, but needs one to ten.
checkers-tagline = The marble race, for one to six
chess-tagline = Polgár’s chess on 37 cells
checkers-aim = Race your marbles to the point opposite, outlined in your colour.
checkers-means = Tap one, then a lit hole. Hop over others to go faster.
chess-aim = Checkmate the other king.
chess-means = Tap one of your pieces to light the cells that it can go to, then tap one.
about-dead-pawn = Dead pawn: it cannot move, capture or give check. It still blocks, and can be taken.
about-limping-pawn = Limping pawn: it has captured, so it can never go two cells at once.
about-dead-cell = Dead pawn cell: a pawn that captures here never moves again. Other pieces use it freely.
about-active-dead-cell = Dead pawn cell. Under this game’s house rule, a pawn here plays on.
about-mummy = Mummy: the tip of a wing. No pawn can reach it, but other pieces use it freely.
about-open-mummy = Mummy: the tip of a wing. Every piece may use it.
piece-title =
    { $piece ->
        [king] King
        [queen] Queen
        [rook] Rook
        [bishop] Bishop
        [knight] Knight
       *[pawn] Pawn
    }

## wording/rating

character-seldom-hops = Seldom sees a hop, and leaves marbles behind
character-misses-chains = Misses long chains and backward hops
character-leaves-pieces = Leaves pieces to be taken, most of all by knights
character-beginner = Overlooks things, as a beginner does
character-minds-pieces = Minds its pieces, but not on every turn
character-plain = Takes what is in plain sight
character-sometimes-looks = Looks ahead on some turns
character-looks = Always looks ahead
character-looks-further = Looks ahead, and now and then further
character-hasty = Has Master’s judgement, and less patience
character-strongest = As strong as Starboard plays
not-yet-rated = A few games will find your place on the ladder.
rating-rough =
    { $games ->
        [one] Your rating is roughly { $points }, after 1 game.
       *[other] Your rating is roughly { $points }, after { $games } games.
    }
rating-settled = Your rating is { $points }, after { $games } games.
not-rated = Not rated, as you had help or took a move back.
rating-first = Your first rating is { $points }.
rating-stays = Your rating stays at { $points }.
rating-up = Your rating is up { $gain }, to { $points }.
rating-down = Your rating is down { $loss }, to { $points }.
match-still = Your match is still { $rung }.
match-now = Your match is now { $rung }.

## wording/room

phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-well-played = Well played!
phrase-oops = Oops!
phrase-one-moment = One moment…
phrase-thanks = Thanks!
phrase-good-game = Good game!
phrase-bye = Bye for now!
cut-off = Cut off
reconnecting = Trying to reach the server again…
waiting-for-players = Waiting for players
away-too-long = They have been away for too long
minutes-to-return =
    { $minutes ->
        [one] Not connected · 1 minute to return
       *[other] Not connected · { $minutes } minutes to return
    }
game-will-wait = Not connected · the game will wait
you-offered-draw = You have offered a draw
you-asked-takeback = You have asked for your move back
watching = Watching
move-taken-back = The move is taken back.
offer-declined = Your offer is declined.
computer-stands-in = The computer plays for { $player } until they return.
is-back = { $player } is back.
computer-takes-over = { $player } has resigned, and the computer takes over.
wants-rematch = { $player } would like a rematch.
wants-places = { $player } would like to play on for places.
a-room = A room
server-silent = Its server has not answered
your-room = Your room
room-with = With { $players }
asked = Asked…
rematch = Rematch
accept-rematch = Accept rematch
play-for-places = Play on for places
agree-to-places = Agree to play on for places

## wording/status

daily-opening = Daily Opening
first-try = First try
practice-try = Practice
solitaire = Solitaire
against-rung = Against { $rung }
among-friends = { $players } friends
among-players = { $players } players
house-rules = House rules
at-move = move { $round }
an-exercise = An exercise
exercise-words-are-below = Its words are among the controls
place-a-piece = Place a piece
your-move-as = Your move, as { $colour }
your-move = Your move
to-move-colour = { $player } to move { $colour }
is-thinking = { $player } is thinking…
to-place = { $player } to place
to-move = { $player } to move
near-move-limit =
    { $left ->
        [1] Move { $round }: the last before the limit
       *[other] Move { $round }: { $left } left before the limit
    }
check = Check!
by-message = By message · waiting for their link
how-to-place = Choose a piece, then a back-rank cell
