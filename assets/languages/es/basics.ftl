choose-language = Elige un idioma

language-name = Español
piece-letter =
    { $piece ->
        [king] R
        [queen] D
        [rook] T
        [bishop] A
       *[knight] C
    }
language-locale = es
number = { $number }
full-stop = { $words }.
between-sentences = { " " }
between-items = { ", " }
list-end = { $others } y { $last }
colour =
    { $colour ->
        [red] Rojo
        [white] Blanco
        [green] Verde
        [blue] Azul
        [yellow] Amarillo
       *[violet] Violeta
    }

labelled = { $label }: { $value }
game-title =
    { $game ->
        [checkers] Damas chinas
       *[chess] Ajedrez estrella
    }
side =
    { $side ->
        [white] Blancas
       *[black] Negras
    }
level =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [sharp] Astuto
       *[master] Maestro
    }
rung = Peldaño { $number }
other-piece =
    { $other ->
        [king] al rey
        [queen] a la dama
        [rook] a la torre
        [bishop] al alfil
        [knight] al caballo
       *[pawn] al peón
    }
piece =
    { $piece ->
        [king] rey
        [queen] dama
        [rook] torre
        [bishop] alfil
        [knight] caballo
       *[pawn] peón
    }

the-piece =
    { $piece ->
        [queen] la
        [rook] la
       *[other] el
    } { piece }
to-the-piece =
    { $piece ->
        [queen] a la
        [rook] a la
       *[other] al
    } { piece }
a-piece =
    { $piece ->
        [queen] una
        [rook] una
       *[other] un
    } { piece }
no-piece =
    { $piece ->
        [queen] ninguna
        [rook] ninguna
       *[other] ningún
    } { piece }
the-side =
    { COLOUR($side) ->
        [white] las blancas
       *[black] las negras
    }
the-colour =
    { $colour ->
        [Blancas] las blancas
        [Negras] las negras
       *[other] { $colour }
    }
the-name =
    { $name ->
        [Blancas] las blancas
        [Negras] las negras
       *[other] { $name }
    }
the-player =
    { $player ->
        [Blancas] las blancas
        [Negras] las negras
       *[other] { $player }
    }
the-player-capital =
    { $player ->
        [Blancas] Las blancas
        [Negras] Las negras
       *[other] { $player }
    }
player-plural-n =
    { $player ->
        [Blancas] n
        [Negras] n
       *[other] { "" }
    }
player-has-played =
    { $player ->
        [Blancas] Las blancas jugaron
        [Negras] Las negras jugaron
       *[other] { $player } jugó
    }
colour-plays =
    { $colour ->
        [Blancas] Juegan las blancas
        [Negras] Juegan las negras
       *[other] Juega { $colour }
    }
gain-steps =
    { $gain ->
        [one] 1 paso
       *[other] { $gain } pasos
    }
