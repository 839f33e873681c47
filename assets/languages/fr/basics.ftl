choose-language = Choisissez une langue
language-name = Français
piece-letter =
    { $piece ->
        [king] R
        [queen] D
        [rook] T
        [bishop] F
       *[knight] C
    }
language-locale = fr
number = { $number }
full-stop = { $words }.
between-sentences = { " " }
between-items = { ", " }
list-end = { $others } et { $last }
colour =
    { $colour ->
        [red] Rouge
        [white] Blanc
        [green] Vert
        [blue] Bleu
        [yellow] Jaune
       *[violet] Violet
    }
labelled = { $label } : { $value }
game-title =
    { $game ->
        [checkers] Dames chinoises
       *[chess] Starchess
    }
side =
    { $side ->
        [white] Blancs
       *[black] Noirs
    }
level =
    { $level ->
        [easy] Facile
        [normal] Normal
        [sharp] Coriace
       *[master] Maître
    }
rung = Échelon { $number }
the-other-piece =
    { $other ->
        [king] le roi
        [queen] la dame
        [rook] la tour
        [bishop] le fou
        [knight] le cavalier
       *[pawn] le pion
    }
piece =
    { $piece ->
        [king] roi
        [queen] dame
        [rook] tour
        [bishop] fou
        [knight] cavalier
       *[pawn] pion
    }
the-piece =
    { $piece ->
        [queen] la dame
        [rook] la tour
       *[other] le { piece }
    }
a-piece =
    { $piece ->
        [queen] une dame
        [rook] une tour
       *[other] un { piece }
    }
# Selected by word, since COLOUR gives "white" for the marbles (Blanc) and for the side (les Blancs).
player-has =
    { $player ->
        [Blancs] Les Blancs ont
        [Noirs] Les Noirs ont
       *[other] { $player } a
    }
the-name =
    { $name ->
        [Blancs] les Blancs
        [Noirs] les Noirs
       *[other] { $name }
    }
of-colour =
    { $colour ->
        [Blancs] des Blancs
        [Noirs] des Noirs
       *[other] de { $colour }
    }
colour-plural =
    { COLOUR($colour) ->
        [red] Rouges
        [green] Verts
        [blue] Bleus
        [yellow] Jaunes
        [violet] Violets
        [black] Noirs
       *[white] Blancs
    }
colour-masculine =
    { COLOUR($colour) ->
        [red] rouge
        [green] vert
        [blue] bleu
        [yellow] jaune
        [violet] violet
        [black] noir
       *[white] blanc
    }
colour-feminine =
    { COLOUR($colour) ->
        [red] rouge
        [green] verte
        [blue] bleue
        [yellow] jaune
        [violet] violette
        [black] noire
       *[white] blanche
    }
moves-counted =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
