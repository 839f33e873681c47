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
        [Rojo] el rojo
        [Blanco] el blanco
        [Verde] el verde
        [Azul] el azul
        [Amarillo] el amarillo
        [Violeta] el violeta
        [Blancas] las blancas
        [Negras] las negras
       *[other] { $colour }
    }
the-colour-capital =
    { $colour ->
        [Rojo] El rojo
        [Blanco] El blanco
        [Verde] El verde
        [Azul] El azul
        [Amarillo] El amarillo
        [Violeta] El violeta
        [Blancas] Las blancas
        [Negras] Las negras
       *[other] { $colour }
    }
of-colour =
    { $colour ->
        [Rojo] del rojo
        [Blanco] del blanco
        [Verde] del verde
        [Azul] del azul
        [Amarillo] del amarillo
        [Violeta] del violeta
        [Blancas] de las blancas
        [Negras] de las negras
       *[other] de { $colour }
    }
the-name =
    { $name ->
        [Rojo] el rojo
        [Blanco] el blanco
        [Verde] el verde
        [Azul] el azul
        [Amarillo] el amarillo
        [Violeta] el violeta
        [Blancas] las blancas
        [Negras] las negras
       *[other] { $name }
    }
the-name-capital =
    { $name ->
        [Rojo] El rojo
        [Blanco] El blanco
        [Verde] El verde
        [Azul] El azul
        [Amarillo] El amarillo
        [Violeta] El violeta
        [Blancas] Las blancas
        [Negras] Las negras
       *[other] { $name }
    }
of-name =
    { $name ->
        [Rojo] del rojo
        [Blanco] del blanco
        [Verde] del verde
        [Azul] del azul
        [Amarillo] del amarillo
        [Violeta] del violeta
        [Blancas] de las blancas
        [Negras] de las negras
       *[other] de { $name }
    }
the-player =
    { $player ->
        [Rojo] el rojo
        [Blanco] el blanco
        [Verde] el verde
        [Azul] el azul
        [Amarillo] el amarillo
        [Violeta] el violeta
        [Blancas] las blancas
        [Negras] las negras
       *[other] { $player }
    }
the-player-capital =
    { $player ->
        [Rojo] El rojo
        [Blanco] El blanco
        [Verde] El verde
        [Azul] El azul
        [Amarillo] El amarillo
        [Violeta] El violeta
        [Blancas] Las blancas
        [Negras] Las negras
       *[other] { $player }
    }
of-player =
    { $player ->
        [Rojo] del rojo
        [Blanco] del blanco
        [Verde] del verde
        [Azul] del azul
        [Amarillo] del amarillo
        [Violeta] del violeta
        [Blancas] de las blancas
        [Negras] de las negras
       *[other] de { $player }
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
       *[other] { the-player-capital } jugó
    }
colour-plays =
    { $colour ->
        [Blancas] Juegan las blancas
        [Negras] Juegan las negras
       *[other] Juega { the-colour }
    }
gain-steps =
    { $gain ->
        [one] 1 paso
       *[other] { $gain } pasos
    }
