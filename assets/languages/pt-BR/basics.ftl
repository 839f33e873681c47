choose-language = Escolha um idioma
language-name = Português (Brasil)
piece-letter =
    { $piece ->
        [king] R
        [queen] D
        [rook] T
        [bishop] B
       *[knight] C
    }
language-locale = pt-BR
number = { $number }
full-stop = { $words }.
between-sentences = { " " }
between-items = { ", " }
list-end = { $others } e { $last }
colour =
    { $colour ->
        [red] Vermelho
        [white] Branco
        [green] Verde
        [blue] Azul
        [yellow] Amarelo
       *[violet] Violeta
    }
labelled = { $label }: { $value }
game-title =
    { $game ->
        [checkers] Damas chinesas
       *[chess] Xadrez estrela
    }
side =
    { $side ->
        [white] Brancas
       *[black] Pretas
    }
level =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [sharp] Esperto
       *[master] Mestre
    }
rung = Degrau { $number }
piece =
    { $piece ->
        [king] rei
        [queen] dama
        [rook] torre
        [bishop] bispo
        [knight] cavalo
       *[pawn] peão
    }
the-piece =
    { $piece ->
        [king] o rei
        [queen] a dama
        [rook] a torre
        [bishop] o bispo
        [knight] o cavalo
       *[pawn] o peão
    }
the-other-piece =
    { $other ->
        [king] o rei
        [queen] a dama
        [rook] a torre
        [bishop] o bispo
        [knight] o cavalo
       *[pawn] o peão
    }
a-piece =
    { $piece ->
        [king] um rei
        [queen] uma dama
        [rook] uma torre
        [bishop] um bispo
        [knight] um cavalo
       *[pawn] um peão
    }
your-piece =
    { $piece ->
        [king] seu rei
        [queen] sua dama
        [rook] sua torre
        [bishop] seu bispo
        [knight] seu cavalo
       *[pawn] seu peão
    }
of-colour =
    { $colour ->
        [Brancas] das { $colour }
        [Pretas] das { $colour }
       *[other] do { $colour }
    }
with-colour =
    { $colour ->
        [Brancas] com as { $colour }
        [Pretas] com as { $colour }
       *[other] com o { $colour }
    }
of-player =
    { COLOUR($player) ->
        [none] de { $player }
       *[other]
            { $player ->
                [Brancas] das Brancas
                [Pretas] das Pretas
               *[other] do { $player }
            }
    }
of-name =
    { COLOUR($name) ->
        [none] de { $name }
       *[other]
            { $name ->
                [Brancas] das Brancas
                [Pretas] das Pretas
               *[other] do { $name }
            }
    }
the-player =
    { COLOUR($player) ->
        [none] { $player }
       *[other]
            { $player ->
                [Brancas] as Brancas
                [Pretas] as Pretas
               *[other] o { $player }
            }
    }
the-player-capital =
    { COLOUR($player) ->
        [none] { $player }
       *[other]
            { $player ->
                [Brancas] As Brancas
                [Pretas] As Pretas
               *[other] O { $player }
            }
    }
the-name-capital =
    { COLOUR($name) ->
        [none] { $name }
       *[other]
            { $name ->
                [Brancas] As Brancas
                [Pretas] As Pretas
               *[other] O { $name }
            }
    }
