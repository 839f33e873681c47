choose-language = Sprache wählen
language-name = Deutsch
piece-letter =
    { $piece ->
        [king] K
        [queen] D
        [rook] T
        [bishop] L
       *[knight] S
    }
language-locale = de
number = { $number }
full-stop = { $words }.
between-sentences = { " " }
between-items = { ", " }
list-end = { $others } und { $last }
colour =
    { $colour ->
        [red] Rot
        [white] Weiß
        [green] Grün
        [blue] Blau
        [yellow] Gelb
       *[violet] Violett
    }
labelled = { $label }: { $value }
game-title =
    { $game ->
        [checkers] Sternhalma
       *[chess] Sternschach
    }
side =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
level =
    { $level ->
        [easy] Leicht
        [normal] Normal
        [sharp] Stark
       *[master] Meister
    }
rung = Stufe { $number }
other-piece =
    { $other ->
        [king] den König
        [queen] die Dame
        [rook] den Turm
        [bishop] den Läufer
        [knight] den Springer
       *[pawn] den Bauern
    }
piece =
    { $piece ->
        [king] König
        [queen] Dame
        [rook] Turm
        [bishop] Läufer
        [knight] Springer
       *[pawn] Bauer
    }
a-piece =
    { $piece ->
        [queen] eine Dame
       *[other] ein { piece }
    }
no-piece =
    { $piece ->
        [queen] Keine Dame
       *[other] Kein { piece }
    }
a-piece-accusative =
    { $piece ->
        [queen] eine Dame
        [pawn] einen Bauern
       *[other] einen { piece }
    }
the-piece-accusative =
    { $piece ->
        [queen] die Dame
        [pawn] den Bauern
       *[other] den { piece }
    }
your-piece-accusative =
    { $piece ->
        [queen] deine Dame
        [pawn] deinen Bauern
       *[other] deinen { piece }
    }
