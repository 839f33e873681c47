## ui/actions

# These four stand under an icon.
short-first = First
short-previous = Previous
short-next = Next
short-last = Last
redo = Redo
undo = Undo
button-first-move = First move
button-previous-move = Previous move
button-next-move = Next move
button-last-move = Last move
button-return = Return
button-redo-to-here = Redo to here
button-undo-to-here = Undo to here
button-annotate = Annotate
share = Share
menu = Menu
hint = Hint
button-show = Show
review = Review
button-play-on = Play on
button-takeback = Takeback
button-claim-win = Claim the win
button-play-for-them = Play for them
button-say = Say
results = Results
button-end-game = End game

## ui/daily/everybody

everybody-see-how-you = See how you compare with everybody? The server is sent the moves of your first tries, and a random key. It gets no name.
everybody-no-thanks = No, thanks
compare = Compare
rank-of = { $rank } of { $players }
everybody-your-rank = Your rank
everybody-winners = Winners
everybody-server-replays-each = The server replays each result. That proves its score, but not that it was a first try.
chart-par = par
chart-you = you
everybody-won = { $players } won in { $moves }
everybody-short =
    { $moves ->
        [one] { $players } ended 1 move short
       *[other] { $players } ended { $moves } moves short
    }
everybody-gave-up = { $players } gave up
everybody-in-words = Everybody: { $results }

## ui/daily/history

history-streak = Streak
history-played = Played
history-won = Won
history-best = Best
history-moves-to-win = Moves to win, so shorter is better. The line is par. A loss shows the moves that it was short by.
history-in-words = The last two weeks. { $days }

## ui/daily

daily-everybody = Everybody
daily-days-table = The day’s table
daily-paste-friends-result = Paste a friend’s result
daily-your-name = Your name
daily-share-result = Share result
daily-your-first-tries = Your first tries
back = Back
done = Done
daily-day-before = The day before
daily-day-after = The day after
daily-you-are-red = You are Red. Win in as few moves as you can. Only the first try counts: it has no undo, and giving up is a loss.
daily-your-first-try = Your first try is waiting where you left it.
daily-continue = Continue
daily-this-day-has = This day has not begun here yet.
daily-play = Play
daily-this-day-is = This day is over, so a try is practice and does not count.
daily-your-first-try-is = Your first try is over. More tries are practice and do not count.
daily-practise = Practise

## ui/daily/standings

standings-par = Par
standings-watch = Watch
watch-player = Watch { $name }
standings-par-is-shortest = Par is the shortest win that a search found.
standings-working-out-days-par = Working out the day’s par…
standings-all-moves-stay = All moves stay hidden until your own try is over.

## ui/ending

solitaire-result = Your best is { $best } moves. The proved minimum is { $least }.
ending-this-was-practice = This was practice, so it does not count.
ending-review-game = Review the game
ending-see-board = See the board
home = Home
ending-see-results = See the results
ending-match-me = Match me
# How many marbles have arrived.
marbles-home = { $home } home

## ui/games/curve

game-rating = { $game } rating
rating = Rating
curve-games = Games
curve-even-rung = Even rung
rating-in-words = { $game } rating, game by game: { $ratings }

## ui/games/list

list-no-games-yet = No games yet
list-every-game-that = Every game that you play is kept here.
list-no-date = No date
count-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
list-position = A position
listed-practice = practice
listed-first-try = first try
played-alone = { $player }, alone
versus = { $one } v { $other }
list-unfinished = Unfinished
list-won = Won
list-lost = Lost
player-won = { $player } won
list-drawn = Drawn

## ui/games

games-your-games = Your games
games-list = List
games-results = Results
games-transfer = Transfer
import-working = Working: { $waiting } to go…
games-bring-in = Bring in
games-record-link-friends = A record, a link, a friend’s daily result, or exported saves. Nothing here is lost by it. You can also drop a file on the table.
games-paste = Paste
games-choose-file = Choose a file
games-change-device = Change device
games-one-file-holds = One file holds your games, ratings, daily results and settings.
games-make-room = Make room
games-delete-finished-games = Delete finished games
games-export-all-saves = Export all saves

## ui/games/results

results-star-checkers-with = Star Checkers with house rules
against-level = { $title } against { $level }
results-friends = Friends
results-friends-with-house-rules = Friends with house rules
results-rung-counts-as = A rung counts as the level below it, or else as Easy. A game with several computers counts against the strongest, and friends count by the names that they give. Only games that were played here from the start count: not practice, Daily Openings, or games that were sent to you.
games-won = { $games } won
games-drawn = { $games } drawn
games-lost = { $games } lost
not-played-yet = not played yet

## ui/home

won-today = Won today in { $moves } moves
short-today =
    { $moves ->
        [one] Today: 1 move short
       *[other] Today: { $moves } moves short
    }
home-new-one-tomorrow = A new one tomorrow
home-your-try-is = Your try is under way
home-keep-it-going = Keep it going
same-for-everybody = { $day }: the same for everybody
streak-of = { $days }-day streak
home-two-games-on = Two games on a six-pointed star
continue-game = Continue { $game }
home-play-friend = Play a friend
home-live-wherever-they-are = Live, wherever they are
puzzles = Puzzles
learn = Learn
language = Language
home-games = Games
settings = Settings

## ui/languages

language-of-system = As system
language-not-fetched = That language could not be fetched. It needs a connection once, and then works offline.
language-fetching = Fetching the language…
about-translations = The translations were written by a language model, and have had no native review.

## ui/menu

menu-back-to-game = Back to the game
menu-view-from-above = View from above
menu-draw-on-board = Draw on the board
menu-invite-to-watch = Invite to watch
menu-share-or-export = Share or export
menu-study-board = Study board
menu-edit-this-position = Edit this position
menu-offer-draw = Offer a draw
resign = Resign
menu-delete-this-game = Delete this game
menu-new-game = New game

## ui/move_list

move-list-make-move-on-board = Make a move on the board
move-list-moves-will-appear-here = The moves will appear here

## ui/new_game/house_rules

rules-none-plain-game = None: the plain game
rules-plain-game = Plain game
marbles-for = { $marbles } marbles for { $colour }
hints-stay-on = Hints stay on for { $colour }

## ui/new_game/ladder

ladder-ladder = The ladder
rung-is-match = { $rung } is your match.
rung-of = Rung { $number } of { $rungs }.
about-ladder = Each rung beats the one before it about three times in four.
rung-rated = { $rung }, rated { $rating }
your-match = Your match

## ui/new_game

new-game-cross-empty-board = Cross the empty board in as few moves as you can.
new-game-against-computer-you = Against the computer you start, so the seats will turn.
new-game-invite = Invite
new-game-start = Start
players = Players
new-game-solo = Solo
new-game-play-white = Play White
new-game-play-black = Play Black
new-game-setup = Setup
new-game-random = Random
new-game-place-by-hand = Place by hand
new-game-clocks = Clocks
time-control = { $minutes } + { $increment }
new-game-none = None
about-clocks = { $minutes } minutes each, and { $increment } seconds more with each move.

## ui/new_game/seats

seats-who-plays = Who plays
seats-one-player-for = One player for each side
seats-with-computer = With the computer
seats-friends-on-one-device = Friends on one device
change-colour = { $colour }: change colour
played-by-holder = Played by whoever has { $colour }
seats-choose-colour = Choose a colour
seats-if-another-player = If another player has it, you swap.
seats-names = Names
name-for-colour = { $colour }’s name
seats-some-of-those = Some of those letters cannot be drawn. The name is kept, and the table shows the colour.

## ui/notices

colour-is-home = { $colour } is home.
finishes-in-place =
    { $place ->
        [1] { $name } finishes 1st.
        [2] { $name } finishes 2nd.
        [3] { $name } finishes 3rd.
       *[other] { $name } finishes { $place }th.
    }
must-pass = { $name } cannot move, and passes.
notices-some-of-your-play = Some of your play could not be saved, and will be lost when Starboard closes. Export it to keep it, or delete finished games to make room.
ok = OK
typing = { $typed }   (Enter plays it)

## ui/panel

panel-new-to-it = New to it? Take the lessons
panel-lessons = Lessons
panel-reset-view = Reset view
panel-stop-drawing = Stop drawing

## ui/players

home-of = { $player }: { $home } of { $all } home
time-left = { $player }: { $left } left
is-connected = connected

## ui/promotion

promotion-promote-pawn = Promote the pawn
cancel = Cancel

## ui/questions

delete-games =
    { $games ->
        [one] Delete 1 game?
       *[other] Delete { $games } games?
    }
ask-only-export-can = Only an export can bring a deleted game, and its result, back.
ask-delete = Delete
ask-keep = Keep
ask-it-will-count = It will count as the day’s loss.
will-win = { $player } will win the game.
ask-it-is-loss = It is a loss, and the computer will take over the seat.
resign-as = Resign as { $player }?
ask-play-on = Play on
offers-draw = { $player } offers a draw
ask-do-you-accept = Do you accept?
asks-takeback = { $player } asks for their move back
does-player-accept = { $player }, do you accept?
ask-accept = Accept
ask-decline = Decline
ask-discard-this-position = Discard this position?
ask-it-is-kept = It is kept only once you play from it or share it.
ask-discard = Discard
ask-keep-editing = Keep editing

## ui/room/invitation

invitation-send-invitation = Send the invitation
qr-code = A QR code of { $link }
invitation-this-address-opens = This address opens on this computer alone. For a friend’s device, open the server to your network.

## ui/room/lobby

lobby-their-name = Their name
lobby-is-somebody-sharing = Is somebody sharing this device? Give their name, and then their seat.
lobby-leave-room = Leave the room
room-clocks = Clocks: { $minutes } + { $increment }
lobby-server-cannot-be = The server cannot be reached. Trying again…
lobby-entering = Entering…
lobby-free = Free
is-away = away
lobby-sit-here = Sit here
sit-as = Sit as { $colour }
lobby-stand-up = Stand up
stand-from = Stand up from { $colour }

## ui/settings

settings-full-screen = Full screen
settings-table = Table
settings-flat-board = Flat board
settings-symbols-on-marbles = Symbols on marbles
settings-hole-numbers = Hole numbers
settings-show-threats = Show threats
settings-turn-to-face = Turn to face each player
settings-volume = Volume
settings-mute = Mute
settings-animation-speed = Animation speed
settings-slow = Slow
settings-steady = Steady
settings-fast = Fast
settings-motion = Motion
settings-as-system = As system
settings-full = Full
settings-reduced = Reduced
settings-low = Low
settings-medium = Medium
settings-high = High
settings-text-size = Text size
settings-usual = Usual
settings-large = Large
settings-larger = Larger
settings-quality = Quality
settings-auto = Auto
about-quality = It drops when frames are slow. Now: { $now }.
settings-online = Online
settings-servers-address = A server’s address
settings-it-is-optional = It is optional, and adds live rooms and the daily standings.
settings-send-daily-results = Send daily results

## ui/share

share-whoever-opens-code = Whoever opens the code gets the game as it stands. To play by message, send one back and forth after each move.
share-copy-code = Copy the code
share-whoever-opens-link = Whoever opens the link gets the game as it stands. To play by message, send one back and forth after each move.
share-send-link = Send the link
share-copy-link = Copy the link
share-copy-record = Copy the record
share-save-record-as-file = Save the record as a file
share-moves-as-on-screen = Moves as on the screen
share-add-reviews-grades = Add the review’s grades
share-this-position = This position
share-copy-position = Copy the position
share-diagram-as-svg = Diagram as SVG
share-diagram-as-png = Diagram as PNG

## ui/shortcuts

key-sound-off = Sound off.
key-sound-on = Sound on.

## ui/widgets/choices

# One of five narrow keys, beside the levels.
seat-person = Person
