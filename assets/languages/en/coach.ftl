## coach/analysis

analysis-stopped = The analysis could not go on.

## coach/editor

over-already = The game would be over already.
only-pawn-on-one = Only a pawn on one of its side’s starting cells has a double step.

## coach/exercise

step-of = step { $step } of { $steps }
nth-lesson = Lesson { $lesson } of { $lessons }
there-is-better = There is a better move.

## coach/hint

thinking = Thinking…
no-hint = No hint could be found.
hint-play = Play { $mv }.
look-at-piece = Look at your { piece } on { $cell }.
look-at-hand = Look at your { piece }.
look-at-marble = Look at the lit marble, on { $hole }.

## coach/review

review-stopped = The review could not go on.

## ui/editor

editor-army-is-short = An army is short, so Head start is on: a colour wins when all its marbles are home.
editor-tap-board-to = Tap the board to put down the chosen man. Drag any man to move it.
editor-tap-man-to = Tap a man to take it away, or drag it off the board.
editor-tap-pawn-on = Tap a pawn on a starting cell. With an orange band it has no double step.
editor-play-against = Play against
analyse = Analyse
editor-play = Play
brush-piece = { $colour } { piece }
brush-marble = { $colour } marble
editor-erase = Erase
editor-double-step = Double step
editor-clear-board = Clear the board
editor-starting-position = Starting position
editor-paste-position = Paste a position
editor-to-move = To move
editor-players-starts-afresh = Players (starts afresh)

## ui/learn/exercise

exercise-show-move = Show the move
exercise-skip = Skip
exercise-next = Next
exercise-finish = Finish
was-solved = solved
exercise-that-is-answer = That is the answer. It was shown, so this puzzle will come back.
exercise-right-so-far = Right so far. Go on.

## ui/learn

learn-lessons = Lessons
learn-practice = Practice
numbered-done = { $number }. { $title }, done
numbered = { $number }. { $title }
solved-so-far = { $puzzles } solved so far
solitaire-best = Your best is { $best } moves; the minimum, { $least }
solitaire-aim = Cross the board. It can be done in { $least }
learn-position-editor = Position editor
learn-set-up-then = Set up, then play, analyse or share

## ui/learn/puzzles

puzzles-puzzles-could-not = The puzzles could not be fetched. They need a connection once, and then work offline.
puzzles-try-again = Try again
puzzles-fetching-puzzles = Fetching the puzzles…
puzzles-solved-new-one-tomorrow = Solved. A new one tomorrow
puzzles-next-for-you = Next for you
puzzles-as-hard-as = As hard as your rating suits
blunders-kept =
    { $blunders ->
        [one] 1 position from your reviewed games
       *[other] { $blunders } positions from your reviewed games
    }
puzzles-your-blunders = Your blunders
puzzles-solved = Solved
puzzles-by-theme = By theme

## ui/study/annotation

annotation-start = The start
annotation-comment = Comment
annotation-promote = Promote
annotation-delete-from-here = Delete from here
annotation-brilliant = Brilliant
annotation-good = Good
annotation-interesting = Interesting
annotation-dubious = Dubious
annotation-mistake = Mistake
annotation-blunder = Blunder

## ui/study/lines

lines-there-is-no = There is no move to make.
moves-from-tables = Every move of { $name }, from the tables
scores-deepening = Scores for { $name } · depth { $depth }…
scores-final = Scores for { $name } · depth { $depth }
play-whole-line = { $first }: { $verdict }. Play the line
play-line-start = Play { $first }
play-line-until = Play { $first } as far as { $last }

## ui/study

study-moves = Moves
study-engine = Engine

## ui/study/review/graph

graph-who-was-ahead = Who was ahead
is-ahead = { $player } ahead

## ui/study/review

review-there-is-no = There is no game to review yet.
review-this-is-variation = This is a variation. Step through it with the arrows.
review-end-of-game = The end of the game
# $round is the number of the move.
move-in-review = { $round }. { $player } played { $mv }
better-was = Better was { $mv }.
review-show-why = Show why
review-try-again-from-here = Try again from here
review-try-again = Try again
review-next-mistake = Next mistake
judged-so-far = Judged { $done } of { $all } moves
review-go-on = Go on
review-turning-points = Turning points
review-none-no-move = None: no move gave much away.
review-no-move-has = No move has been judged yet.
review-none-among-moves = None among the moves judged so far.

## ui/study/review/tally

tally-inaccuracies = Inaccuracies
tally-mistakes = Mistakes
tally-blunders = Blunders
tally-poor-moves = Poor moves

## wording/puzzles

puzzle-theme =
    { $theme ->
        [chain] Long chains
        [detour] Detours
        [finish] Finishes
        [mate] Mates
        [fork] Forks
        [pin] Pins
        [promotion] Promotions
       *[draw] Saving draws
    }
mate-in = Mate in { $moves }
ask-mate =
    { $moves ->
        [1] { $colour } to move, and give checkmate.
       *[other] { $colour } to move, and mate in { $moves } against any defence.
    }
finish-in = Finish in { $moves }
ask-finish = Fill the top point in { $moves } moves.
longest-chain = Longest chain
ask-chain = Find the chain of most hops that { $colour } has.
save-the-game = Save the game
ask-draw = { $colour } to move. Only one move holds the draw.
win-material = Win material
ask-tactic = { $colour } to move, and come out ahead.
puzzle-of-the-day = Puzzle of the day
puzzle-praise =
    { $theme ->
        [fork] Solved: one man attacks two, and only one can get away.
        [pin] Solved: a man that shields its king is helpless.
        [promotion] Solved: the pawn becomes a piece.
        [draw] Solved: every other move loses.
        [detour] Solved: the longest way forward has a hop backwards.
       *[other] Solved.
    }
puzzle-rated = Rated { $rating }
second-chance = A second chance
from-your-game = From one of your games
ask-better = { $colour } to move. You played { $played } here. Find a better move.
that-is-better = Yes, that is better.

## wording/reasons

grade =
    { $grade ->
        [best] Best
        [good] Good
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
why-fills-point = It fills your far point, and wins.
why-climbs-ladder =
    { $hops ->
        [1] It makes a long hop, { $gain } steps nearer home.
       *[other] It climbs a ladder: { $hops } hops, and { $gain } steps nearer home.
    }
why-blocks-chain = It blocks the next player’s chain, which falls from { $before } steps to { $after }.
why-brings-straggler = It brings up a straggler.
why-builds-ladder = It builds a ladder, ready for a chain of { $gain } steps.
why-comes-home = It brings a marble home.
why-goes-deeper = It goes deeper into the far point, making room behind it.
why-advances = It comes { $gain } steps nearer home.
why-mates =
    { $moves ->
        [1] It is checkmate.
       *[other] It mates in { $moves }.
    }
why-promotes = It makes a new { piece }.
why-wins = It wins the { piece }.
why-takes = It takes the { piece }, though that cell is guarded.
why-escapes-check = It gets your king out of check.
why-forks = It attacks the { piece } and the { other-piece } at once.
why-forks-two-of-a-kind = It attacks two men at once.
why-checks = It gives check.
why-rescues = It takes your { piece } out of attack.
why-attacks = It attacks the { piece }.
why-frees = It gives your { piece } { $after } cells to aim at, where it had { $before }.
flaw-allows-mate =
    { $moves ->
        [1] It allows { $reply } mate.
       *[other] It allows { $reply }, and mate in { $moves }.
    }
flaw-allows-finish = It allows { $reply }, and a finish in { $moves }.
flaw-misses-mate = It misses a mate in { $moves }.
flaw-misses-finish = It misses a finish in { $moves }.
flaw-loses-piece = It allows { $reply }, which wins a { piece }.
flaw-allows-promotion = It allows { $reply }, and a pawn gets through.
flaw-allows-chain = It allows { $reply }, a chain of { $gain } steps.
flaw-goes-back = It goes backwards.
flaw-falls-short =
    { $gain ->
        [one] It gains 1 step, where another move gains { $best }.
       *[other] It gains { $gain } steps, where another move gains { $best }.
    }
flaw-spoils-ladder =
    { $gain ->
        [one] It leaves a next move of 1 step, where one of { $best } could be prepared.
       *[other] It leaves a next move of { $gain } steps, where one of { $best } could be prepared.
    }
flaw-allows-reply = It allows the strong answer { $reply }.

## wording/study

variation = Variation
study = Study
looking-back = Looking back
at-move-of = move { $round } of { $rounds }
placement-wins = Wins
placement-holds = Holds { $score }
placement-loses = Loses
move-mates = Mates in { $moves }
move-is-mated = Mated in { $moves }
move-draws = Draws
