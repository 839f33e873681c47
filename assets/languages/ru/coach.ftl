analysis-stopped = Не удалось продолжить анализ.
over-already = В такой позиции партия уже окончена.
only-pawn-on-one = Двойной ход есть только у пешки на одном из начальных полей своей стороны.
step-of = шаг { $step } из { $steps }
nth-lesson = Урок { $lesson } из { $lessons }
there-is-better = Есть ход получше.
thinking = Идёт расчёт…
no-hint = Подсказки не нашлось.
hint-play = Сыграйте { $mv }.
look-at-piece = Взгляните на { own-piece-accusative } на поле { $cell }.
look-at-hand = Взгляните на { own-piece-accusative }.
look-at-marble = Взгляните на подсвеченный шарик в лунке { $hole }.
review-stopped = Не удалось продолжить разбор.
editor-army-is-short = У кого-то не хватает шариков, поэтому включена «Фора»: цвет побеждает, когда все его шарики дома.
editor-tap-board-to = Нажмите на доску, чтобы поставить фигуру или шарик. Их можно перетаскивать.
editor-tap-man-to = Нажмите на фигуру или шарик, чтобы убрать, или перетащите за край доски.
editor-tap-pawn-on = Нажмите на пешку на начальном поле. С оранжевой повязкой у неё нет двойного хода.
editor-play-against = Соперник
analyse = Анализ
editor-play = Играть
brush-piece = { piece-title } { colour-genitive }
brush-marble = Шарик { colour-genitive }
editor-erase = Убрать
editor-double-step = Двойной ход
editor-clear-board = Очистить доску
editor-starting-position = Начальная позиция
editor-paste-position = Вставить позицию
editor-to-move = Чей ход
editor-players-starts-afresh = Игроки (позиция сбросится)
exercise-show-move = Показать ход
exercise-skip = Пропустить
exercise-next = Дальше
exercise-finish = Завершить
was-solved = решено
exercise-that-is-answer = Вот ответ. Раз его пришлось показать, задача ещё вернётся.
exercise-right-so-far = Пока верно. Продолжайте.
learn-lessons = Уроки
learn-practice = Практика
numbered-done = { $number }. { $title }, пройдено
numbered = { $number }. { $title }
solved-so-far = Решено: { $puzzles }
solitaire-best =
    Ваш рекорд — { $best ->
        [one] { $best } ход
        [few] { $best } хода
       *[other] { $best } ходов
    }, минимум — { $least }
solitaire-aim =
    Доску можно пересечь за { $least ->
        [one] { $least } ход
        [few] { $least } хода
       *[other] { $least } ходов
    }
learn-position-editor = Редактор позиций
learn-set-up-then = Для игры, анализа или отправки
puzzles-puzzles-could-not = Не удалось загрузить задачи. Сеть нужна один раз, потом они работают без неё.
puzzles-try-again = Ещё раз
puzzles-fetching-puzzles = Загружаем задачи…
puzzles-solved-new-one-tomorrow = Решена. Завтра будет новая
puzzles-next-for-you = Задача для вас
puzzles-as-hard-as = Сложность — по вашему рейтингу
blunders-kept =
    { $blunders ->
        [one] { $blunders } позиция
        [few] { $blunders } позиции
       *[other] { $blunders } позиций
    } из разбора ваших партий
puzzles-your-blunders = Ваши зевки
puzzles-solved = Решено
puzzles-by-theme = По темам
annotation-start = Начало
annotation-comment = Комментарий
annotation-promote = Повысить
annotation-delete-from-here = Удалить отсюда
annotation-brilliant = Блестящий
annotation-good = Хороший
annotation-interesting = Интересный
annotation-dubious = Сомнительный
annotation-mistake = Ошибка
annotation-blunder = Зевок
lines-there-is-no = Ходов нет.
moves-from-tables = { $name }: все ходы по таблицам
scores-deepening = { $name }: оценки · глубина { $depth }…
scores-final = { $name }: оценки · глубина { $depth }
play-whole-line = { $first }: { $verdict }. Разыграть вариант
play-line-start = Сыграть { $first }
play-line-until = Разыграть от { $first } до { $last }
study-moves = Ходы
study-engine = Движок
graph-who-was-ahead = У кого был перевес
is-ahead =
    { COLOUR($player) ->
        [none] { $player } впереди
       *[other] Перевес { player-genitive }
    }
review-there-is-no = Разбирать пока нечего.
review-this-is-variation = Это вариант. Листайте его стрелками.
review-end-of-game = Конец партии
move-in-review = { $round }. { $player }: { $mv }
better-was = Лучше было { $mv }.
review-show-why = Почему?
review-try-again-from-here = Переиграть отсюда
review-try-again = Ещё раз
review-next-mistake = Следующая ошибка
judged-so-far = Оценено ходов: { $done } из { $all }
review-go-on = Продолжить
review-turning-points = Переломные моменты
review-none-no-move = Их нет: обошлось без больших ошибок.
review-no-move-has = Пока не оценён ни один ход.
review-none-among-moves = Среди оценённых ходов их пока нет.
tally-inaccuracies = Неточности
tally-mistakes = Ошибки
tally-blunders = Зевки
tally-poor-moves = Слабые ходы
puzzle-theme =
    { $theme ->
        [chain] Цепочки
        [detour] В обход
        [finish] Финиш
        [mate] Мат
        [fork] Вилка
        [pin] Связка
        [promotion] Превращение
       *[draw] Спасение
    }
mate-in = Мат в { moves-accusative }
ask-mate =
    { $moves ->
        [1] { $colour } начинают и ставят мат.
       *[other] { $colour } начинают и ставят мат в { moves-accusative } при любой защите.
    }
finish-in = Финиш за { moves-accusative }
ask-finish = Заполните верхний луч за { moves-accusative }.
longest-chain = Самая длинная цепочка
ask-chain = Ход { colour-genitive }. Найдите цепочку с наибольшим числом прыжков.
save-the-game = Спасите партию
ask-draw = Ход { colour-genitive }. К ничьей ведёт только один ход.
win-material = Выиграйте материал
ask-tactic = { $colour } начинают и получают перевес.
puzzle-of-the-day = Задача дня
puzzle-praise =
    { $theme ->
        [fork] Решено: одна фигура нападает на две, а уйти может только одна.
        [pin] Решено: фигура, которая закрывает короля, беспомощна.
        [promotion] Решено: пешка становится фигурой.
        [draw] Решено: любой другой ход проигрывает.
        [detour] Решено: чтобы пройти дальше всего вперёд, нужен прыжок назад.
       *[other] Решено.
    }
puzzle-rated = Рейтинг { $rating }
second-chance = Второй шанс
from-your-game = Из вашей партии
ask-better = Ход { colour-genitive }. Здесь вы сыграли { $played }. Найдите ход получше.
that-is-better = Да, так лучше.
grade =
    { $grade ->
        [best] Лучший ход
        [good] Хороший ход
        [inaccuracy] Неточность
        [mistake] Ошибка
       *[blunder] Зевок
    }
why-fills-point = Этот ход заполняет дальний луч и приносит победу.
why-climbs-ladder =
    { $hops ->
        [1] Длинный прыжок: на { gain-steps } ближе к дому.
        [one] По лесенке: { $hops } прыжок — и на { gain-steps } ближе к дому.
        [few] По лесенке: { $hops } прыжка — и на { gain-steps } ближе к дому.
       *[other] По лесенке: { $hops } прыжков — и на { gain-steps } ближе к дому.
    }
why-blocks-chain =
    Этот ход сокращает цепочку следующего игрока с { $before ->
        [one] { $before } шага
       *[other] { $before } шагов
    } до { $after }.
why-brings-straggler = Этот ход подтягивает отставший шарик.
why-builds-ladder = Этот ход строит лесенку для цепочки на { gain-steps }.
why-comes-home = Этот ход приводит шарик домой.
why-goes-deeper = Шарик уходит вглубь дальнего луча и освобождает место другим.
why-advances = Шарик приближается к дому на { gain-steps }.
why-mates =
    { $moves ->
        [1] Это мат.
       *[other] Это мат в { moves-accusative }.
    }
why-promotes = Пешка превращается в { piece-accusative }.
why-wins = Этот ход выигрывает { piece-accusative }.
why-takes =
    Этот ход забирает { piece-accusative }, хотя { $piece ->
        [rook] она и защищена
        [pawn] она и защищена
       *[other] он и защищён
    }.
why-escapes-check = Этот ход спасает короля от шаха.
why-forks = Это нападение сразу на { piece-accusative } и { other-piece-accusative }.
why-forks-two-of-a-kind = Это двойной удар.
why-checks = Это шах.
why-rescues = Этот ход уводит { piece-accusative } из-под удара.
why-attacks = Это нападение на { piece-accusative }.
why-frees =
    Теперь у { piece-genitive } под прицелом { $after ->
        [one] { $after } поле
        [few] { $after } поля
       *[other] { $after } полей
    }, а было { $before }.
flaw-allows-mate =
    { $moves ->
        [1] В ответ возможно { $reply } с матом.
       *[other] В ответ возможно { $reply } с матом в { moves-accusative }.
    }
flaw-allows-finish = В ответ возможно { $reply } с финишем за { moves-accusative }.
flaw-misses-mate = Упущен мат в { moves-accusative }.
flaw-misses-finish = Упущен финиш за { moves-accusative }.
flaw-loses-piece = В ответ возможно { $reply } с выигрышем { piece-genitive }.
flaw-allows-promotion = В ответ возможно { $reply }, и пешка проходит.
flaw-allows-chain = В ответ возможна цепочка { $reply } на { gain-steps }.
flaw-goes-back = Шарик идёт назад.
flaw-falls-short = Этот ход даёт { gain-steps }, а другой дал бы { $best }.
flaw-spoils-ladder = Следующий ход даст { gain-steps }, а можно было подготовить ход на { $best }.
flaw-allows-reply = Возможен сильный ответ { $reply }.
variation = Вариант
study = Анализ
looking-back = Просмотр ходов
at-move-of = ход { $round } из { $rounds }
placement-wins = Выигрыш
placement-holds = Держится { $score }
placement-loses = Проигрыш
move-mates = Даёт мат в { $moves }
move-is-mated = Получает мат в { $moves }
move-draws = Ничья
