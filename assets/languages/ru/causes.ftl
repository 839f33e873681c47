race-move-unreadable = Ход записывают номерами лунок, например 4-15.
no-such-hole = Лунки { $text } нет: их номера — от 1 до 121.
game-is-over = Партия окончена.
hole-empty = Лунка { $hole } пуста.
marble-not-yours = В лунке { $hole } чужой шарик.
marble-goes-nowhere = Шарик не может закончить ход там, где начал.
hole-taken = Лунка { $hole } занята.
hole-unreachable = Из лунки { $from } в лунку { $to } не попасть ни шагом, ни прыжками.
chain-broken = Цепочка состоит из прыжков, а { $from }-{ $to } — не прыжок.
must-move = Если ход есть, пропускать его нельзя.
chess-move-unreadable = Ход записывают так: 12-14, { $promotion } или { $placement }.
no-such-cell = Поля { $text } нет: их номера — от 1 до 37.
still-placing = Сначала нужно расставить все фигуры.
placing-over = Все фигуры уже расставлены.
not-in-hand = В запасе больше нет { piece-genitive }.
off-back-rank = Фигуры ставят в свой первый ряд, а поле { $cell } не в нём.
cell-taken = Поле { $cell } занято.
cell-empty = На поле { $cell } никого нет.
other-sides-turn = Сейчас ход { side-genitive }.
wrong-piece = На поле { $cell } стоит { piece }.
how-it-moves =
    { $piece ->
        [king] Король ходит только на одно поле.
        [queen] Ферзь ходит только по прямым линиям.
        [rook] Ладья ходит только вверх и вниз.
        [bishop] Слон ходит только по четырём диагоналям.
        [knight] Конь ходит на два поля прямо и на одно в сторону.
       *[pawn] Пешка ходит прямо вперёд, а бьёт вперёд по диагонали.
    }
piece-blocked = { piece-title } не перепрыгивает через фигуры.
pawn-is-dead = Пешка на мёртвом поле больше не ходит.
pawn-is-limping = После взятия пешка хромает: двойного хода у неё нет.
double-step-used = На два поля пешка идёт только первым ходом.
pawn-blocked = Пешка бьёт по диагонали, а не прямо.
nothing-to-capture = По диагонали пешка ходит только со взятием.
must-promote = В последнем ряду пешка должна стать ферзём, ладьёй, слоном или конём.
cannot-promote = Превращается только пешка, дошедшая до последнего ряда.
king-left-in-check = После этого хода ваш король будет под шахом.
man-is-stuck = Отсюда ходить некуда.
no-help-in-check = Эта фигура не спасёт короля от шаха.
move-of-other-game = В игре «{ $game }» такого хода нет.
move-ambiguous =
    Туда могут пойти разные { $piece ->
        [queen] ферзи
        [rook] ладьи
        [bishop] слоны
        [knight] кони
        [pawn] пешки
       *[other] фигуры
    }. Уточните ход: { $moves }.
out-of-reach = { piece-title } не может пойти на поле { $to }.
no-resting-there = Лунка { $to } — в чужом луче: пройти через него можно, а остановиться нельзя.
not-possible-now = Сейчас это невозможно.
no-draw-offers = В китайских шашках нет ничьей по соглашению.
people-still-playing = В игре ещё остались люди.
notes-full =
    Предел для примечаний к партии — { moves-accusative }, { $depth ->
        [one] { $depth } уровень
        [few] { $depth } уровня
       *[other] { $depth } уровней
    } вариантов и { $bytes ->
        [one] { $bytes } байт
        [few] { $bytes } байта
       *[other] { $bytes } байт
    } комментариев.
game-stays-in-study = На доске анализа сама партия не меняется.
start-a-game-first = Сначала начните партию.
first-try-has-no-help = В первой попытке нет ни отмены ходов, ни подсказок.
exercise-takes-moves = В упражнении можно только делать ходы.
not-your-turn = Сейчас не ваш ход.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
no-time-to-undo = На часах слишком мало времени, чтобы вычесть добавку за ход.
offer-stands = На предложение ещё не ответили.
no-undo-in-room = В комнате взять ход назад можно только с согласия соперника, а подсказок нет до конца партии.
seat-taken = Это место занято.
not-begun = Игра начнётся, когда все места будут заняты.
declined-already = В этой позиции вам уже отказали.
miss-not-asked = Так ходить можно, но задание другое.
miss-stalemate = Это пат: ходов нет, но нет и шаха, так что всего лишь ничья.
miss-not-mate = Это не мат: спасает ответ { $answer }.
miss-defended = После ответа { $answer } поставить мат вовремя не получится.
miss-too-slow = Так заполнить луч вовремя не получится.
miss-short-chain =
    Есть цепочка длиннее: здесь { $made ->
        [one] { $made } прыжок
        [few] { $made } прыжка
       *[other] { $made } прыжков
    } из { $most }.
race-position-shape = Позиция в китайских шашках — это лунки и очередь хода, например «1,2,3/119,120,121 1».
hole-used-twice = Лунка { $hole } указана дважды.
no-such-table = Игроков может быть 1, 2, 3, 4 или 6, но не { $players }.
army-size = У игрока { $player } — { count-marbles }, а нужно от одного до десяти или, по особому правилу, до пятнадцати.
no-such-turn = Ход отдан игроку { $text }, а нужен номер от 1 до { $players }.
bad-move-count = { $text } — не число сделанных ходов.
chess-position-shape = Позиция в звёздных шахматах — это фигуры и очередь хода, например «K4,P5+,k10 w».
bad-man = { $text } — не фигура: нужны одна из букв KQRBNP и поле от 1 до 37.
bad-side = Очередь хода — это w или b, а не { $text }.
bad-clock = { $text } — не счётчик правила 50 ходов и не слово placing.
cell-used-twice = Поле { $cell } указано дважды.
king-count =
    У { side-genitive } { $kings ->
        [one] { $kings } король
        [few] { $kings } короля
       *[other] { $kings } королей
    }, а нужен ровно один.
unpromoted-pawn = Пешка на { $cell } стоит на поле превращения.
bad-double-step = Фигура на { $cell } помечена знаком +, но двойной ход есть только у пешки на начальном поле.
waiting-side-in-check = Король { side-genitive } под шахом, но ход у другой стороны.
placing-pawns = При расстановке все десять пешек стоят на начальных полях и сохраняют двойной ход.
placing-off-rank = При расстановке фигуры стоят в своём первом ряду, а фигура на { $cell } — нет.
placing-twice =
    При расстановке у { side-genitive } только { $piece ->
        [rook] одна
        [pawn] одна
       *[other] один
    } { piece }.
placing-turn = Фигуры ставят по очереди, начиная с белых, поэтому сейчас не может быть ход { side-genitive }.
rule-wrong-table =
    Особое правило { $rule } не подходит для { $players ->
        [one] { $players } игрока
       *[other] { $players } игроков
    }.
rules-clash = Особые правила { $rule } и { $other } несовместимы.
bad-finishers = { $text } — не список мест за этим столом без повторов.
finishers-need-places = Для «done=» нужно особое правило, по которому игра продолжается, например places.
system-says = Ответ системы: { $cause }
fault-in-game = Ошибка в партии { $game }, в строке { $line }.
fault-in-line = Ошибка в строке { $line }.
bad-move = Ход { $round } ({ $text }) невозможен.
orthodox-chess = Это партия в обычные шахматы, а не в китайские шашки или звёздные шахматы.
not-a-record = Это не запись партии, а картинка, документ или другой файл.
record-empty = Запись пуста.
too-large = Размер больше { bytes-genitive }.
too-many =
    { $what ->
        [games] В записи слишком много партий: больше { $most }.
        [tags] В записи слишком много тегов: больше { $most }.
        [words] В партии слишком много слов: больше { $most }.
        [nested] В записи слишком много вложенных вариантов: больше { $most }.
       *[characters] В теге или ходе слишком много знаков: больше { $most }.
    }
malformed-tag = Тег пишут в одну строку, вот так: { $example }.
unclosed =
    { $what ->
        [comment] Начатый там комментарий не закрыт.
       *[variation] Начатый там вариант не закрыт.
    }
tag-twice = Тег { $tag } указан дважды.
bad-tag =
    { $tag ->
        [Game] Game не может быть { $value }: нужно «Star Checkers» или «Starchess».
        [Players] Players не может быть { $value }: нужно 1, 2, 3, 4 или 6.
        [DeadPawns] DeadPawns не может быть { $value }: нужно frozen или active.
        [Seed] Seed не может быть { $value }: нужно целое число.
        [HouseRules] HouseRules не может быть { $value }: нужно none или, через запятую, любые из long-hops, fifteen, head-start, no-resting, places, two-teams и three-teams.
       *[other] Это не запись партии в китайские шашки или звёздные шахматы.
    }
tag-out-of-place = Тег { $tag } не подходит к этой игре, числу игроков или начальной позиции.
no-such-level = Уровня { $text } нет; есть easy, normal, sharp и master.
bad-setup = { $text } — не расстановка: у каждой стороны по одной букве K, Q, R, B и N, например KNBQR/RQBNK.
bad-result = Результат { $text } невозможен при таком числе игроков.
wrong-result = Указан результат { $given }, но партия закончилась так: { $actual }.
wrong-termination = Результат { $given } не сходится с указанной причиной окончания партии.
second-game = Начинается вторая партия, а должна быть только одна.
cut-short = Данные обрезаны или повреждены.
bad-date = { $text } — не дата вида 2026-12-25.
wrong-score = Ходы не приводят к заявленному результату.
needs-newer-starboard = Для этого сервера нужна более новая версия Starboard.
engine-says = Перезагрузите или перезапустите Starboard и попробуйте снова. Ответ движка: { $cause }
bad-server-address = Адрес сервера начинается с http:// или https://, например https://example.org
bad-room-id = Код комнаты обрезан или повреждён.
no-such-room = Такой комнаты нет. Возможно, её срок истёк.
room-moved-on = Партия ушла вперёд, и сделать это уже нельзя.
server-busy = Сервер занят. Попробуйте чуть позже.
too-many-rooms = Сервер больше не разрешает создавать комнаты с этого адреса.
too-many-sockets = Сервер больше не принимает подключений с этого адреса.
too-many-watchers = В комнате не осталось мест для зрителей.
server-disk-full = Диск сервера заполнен или неисправен, поэтому ничего не изменилось.
server-says = Ответ сервера: { $cause }
