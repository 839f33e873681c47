## language/choice

choose-language = Choose a language

## language

# In the language itself.
language-name = English
# For the move list and typed moves.
piece-letter =
    { $piece ->
        [king] K
        [queen] Q
        [rook] R
        [bishop] B
       *[knight] N
    }
# Whose dates these are.
language-locale = en-GB
# A number on its own.
number = { $number }
# Closes a headline that is read aloud.
full-stop = { $words }.
between-sentences = { " " }
between-items = { ", " }
# $others is already joined by between-items.
list-end = { $others } and { $last }
# A seat without a name goes by its colour. COLOUR($player) gives its key, or "none" for a name.
colour =
    { $colour ->
        [red] Red
        [white] White
        [green] Green
        [blue] Blue
        [yellow] Yellow
       *[violet] Violet
    }

## language/text

labelled = { $label }: { $value }
game-title =
    { $game ->
        [checkers] Star Checkers
       *[chess] Starchess
    }
# The two sides of Starchess.
side =
    { $side ->
        [white] White
       *[black] Black
    }
# The names of four computer opponents.
level =
    { $level ->
        [easy] Easy
        [normal] Normal
        [sharp] Sharp
       *[master] Master
    }
rung = Rung { $number }
other-piece =
    { $other ->
        [king] king
        [queen] queen
        [rook] rook
        [bishop] bishop
        [knight] knight
       *[pawn] pawn
    }
# A piece inside a sentence. Add more such messages for other cases or articles.
piece =
    { $piece ->
        [king] king
        [queen] queen
        [rook] rook
        [bishop] bishop
        [knight] knight
       *[pawn] pawn
    }
