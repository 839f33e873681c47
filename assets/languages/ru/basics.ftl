choose-language = Выберите язык
language-name = Русский
piece-letter =
    { $piece ->
        [king] Кр
        [queen] Ф
        [rook] Л
        [bishop] С
       *[knight] К
    }
language-locale = ru
number = { $number }
full-stop = { $words }.
between-sentences = { " " }
between-items = { ", " }
list-end = { $others } и { $last }
colour =
    { $colour ->
        [red] Красные
        [white] Белые
        [green] Зелёные
        [blue] Синие
        [yellow] Жёлтые
       *[violet] Лиловые
    }
labelled = { $label }: { $value }
game-title =
    { $game ->
        [checkers] Китайские шашки
       *[chess] Звёздные шахматы
    }
side =
    { $side ->
        [white] Белые
       *[black] Чёрные
    }
level =
    { $level ->
        [easy] Новичок
        [normal] Ученик
        [sharp] Знаток
       *[master] Мастер
    }
rung = Ступень { $number }
other-piece-accusative =
    { $other ->
        [king] короля
        [queen] ферзя
        [rook] ладью
        [bishop] слона
        [knight] коня
       *[pawn] пешку
    }
piece =
    { $piece ->
        [king] король
        [queen] ферзь
        [rook] ладья
        [bishop] слон
        [knight] конь
       *[pawn] пешка
    }
piece-accusative =
    { $piece ->
        [king] короля
        [queen] ферзя
        [rook] ладью
        [bishop] слона
        [knight] коня
       *[pawn] пешку
    }
piece-genitive =
    { $piece ->
        [king] короля
        [queen] ферзя
        [rook] ладьи
        [bishop] слона
        [knight] коня
       *[pawn] пешки
    }
own-piece-accusative =
    { $piece ->
        [king] своего короля
        [queen] своего ферзя
        [rook] свою ладью
        [bishop] своего слона
        [knight] своего коня
       *[pawn] свою пешку
    }
colour-genitive =
    { COLOUR($colour) ->
        [red] красных
        [white] белых
        [green] зелёных
        [blue] синих
        [yellow] жёлтых
        [violet] лиловых
        [black] чёрных
       *[none] { $colour }
    }
player-genitive =
    { COLOUR($player) ->
        [red] красных
        [white] белых
        [green] зелёных
        [blue] синих
        [yellow] жёлтых
        [violet] лиловых
        [black] чёрных
       *[none] игрока { $player }
    }
side-genitive =
    { COLOUR($side) ->
        [white] белых
       *[black] чёрных
    }
moves-accusative =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
moves-genitive =
    { $moves ->
        [one] { $moves } хода
       *[other] { $moves } ходов
    }
gain-steps =
    { $gain ->
        [one] { $gain } шаг
        [few] { $gain } шага
       *[other] { $gain } шагов
    }
count-players =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }
count-marbles =
    { $marbles ->
        [one] { $marbles } шарик
        [few] { $marbles } шарика
       *[other] { $marbles } шариков
    }
games-genitive =
    { $games ->
        [one] { $games } партии
       *[other] { $games } партий
    }
bytes-genitive =
    { $bytes ->
        [one] { $bytes } байта
       *[other] { $bytes } байт
    }
