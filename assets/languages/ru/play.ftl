queued-move-cannot-be = Заготовленный ход теперь невозможен.
draw-declined = Компьютер отказывается от ничьей: он доволен своей позицией.
draw-too-early = Компьютер отказывается: сначала нужно сыграть хотя бы { moves-accusative }.
computer-silent = Компьютер не смог ответить.
you-are-looking-back = Вы смотрите прошлые ходы. Чтобы сделать ход, вернитесь к игре.
finish-won = { moves-accusative }
finish-short = не хватило { moves-genitive }
finish-gave-up = партия сдана
you-elsewhere = Вы на другом устройстве
a-friend = Друг
won-over-par = Победа за { moves-accusative }, на { $over } больше эталона.
won-under-par = Победа за { moves-accusative }, на { $under } меньше эталона!
won-at-par = Победа за { moves-accusative }, вровень с эталоном!
won-in = Победа за { moves-accusative }.
lost-short = Поражение: не хватило { moves-genitive }.
gave-up = Партия сдана.
par-is = Эталон — { $par }.
you-win = Вы победили!
player-wins =
    { COLOUR($player) ->
        [none] { $player } побеждает
       *[other] { $player } победили
    }
partners-win = { $players } победили
a-draw = Ничья
share-the-win = { $players } делят победу
stayed-away = { $player } слишком долго не в сети.
ending-in-record = В записи указана причина окончания: «{ $word }».
side-was-home = Вся команда пришла домой на { $round }-м ходу.
places-were-settled = Все места определились на { $round }-м ходу.
race-was-finished = Гонка завершилась на { $round }-м ходу.
point-was-filled = Дальний луч заполнен на { $round }-м ходу.
squatted = После { moves-genitive } у { player-genitive } остался шарик в стартовом луче.
limit-fewest-away = После { moves-genitive } каждого игрока побеждает тот, у кого меньше шариков вне дома.
limit-most-home = После { moves-genitive } каждого игрока побеждает тот, у кого больше шариков дома.
checkmate-on = Мат на { $round }-м ходу.
stalemate-of = Пат: у { player-genitive } нет ходов.
by-repetition = Позиция повторилась три раза.
by-fifty-moves = Стороны сделали по пятьдесят ходов без взятий и ходов пешками.
by-bare-kings = Ходить могут только короли.
by-agreement = По соглашению сторон.
resigned =
    { COLOUR($player) ->
        [none] { $player } сдаётся.
       *[other] { $player } сдались.
    }
ended-fewest-away = Партия завершена досрочно. Из оставшихся в гонке впереди тот, у кого меньше шариков вне дома.
ended-most-home = Партия завершена досрочно. Из оставшихся в гонке впереди тот, у кого больше шариков дома.
ran-out-of-time = У { player-genitive } вышло время.
time-ran-out = Время вышло.
ordinal = { $place }-е
house-rule =
    { $rule ->
        [head-start] Фора
        [places] Борьба за места
        [two-teams] Две команды
        [three-teams] Три команды
        [long-hops] Длинные прыжки
        [fifteen] 15 шариков
        [no-resting] Без стоянок
       *[active-dead-pawns] Живые пешки
    }
about-house-rule =
    { $rule ->
        [head-start] Для игры на равных с ребёнком или короткой партии: шариков меньше, и достаточно привести их домой.
        [places] После финиша победителя остальные играют за второе и третье места.
        [two-teams] Партнёры сидят через одного. Команда побеждает, когда все её цвета дома.
        [three-teams] Партнёры сидят напротив. Команда побеждает, когда оба её цвета дома.
        [long-hops] Через шарик можно прыгнуть издалека, над пустыми лунками, и встать так же далеко за ним.
        [fifteen] У каждого пятнадцать шариков, а лучи на ряд глубже.
        [no-resting] Через чужие лучи можно проходить, но останавливаться — только в двух своих.
       *[active-dead-pawns] Пешка на крыле играет дальше, а не замирает, как по правилам Полгара.
    }
colour-is-done = Финиш
side-of = { $player } и команда
with-partners = { $player } (в команде: { $partners })
daily-opponent = Соперник дня
you = Вы
army-needs-fifteen = У { colour-genitive } { count-marbles }, а нужно пятнадцать.
army-needs-ten = У { colour-genitive } { count-marbles }, а нужно от одного до десяти.
checkers-tagline = Гонка шариков, от 1 до 6 игроков
chess-tagline = Шахматы Полгара на 37 полях
checkers-aim = Переведите свои шарики в луч напротив, обведённый вашим цветом.
checkers-means = Нажмите на шарик, затем на светящуюся лунку. Прыжками через шарики — быстрее.
chess-aim = Поставьте мат королю соперника.
chess-means = Нажмите на свою фигуру, а затем на одно из подсвеченных полей.
about-dead-pawn = Мёртвая пешка: не ходит, не бьёт и не шахует. Но загораживает путь, и её можно взять.
about-limping-pawn = Хромая пешка: после взятия она уже не может пойти на два поля.
about-dead-cell = Мёртвое поле: попав сюда со взятием, пешка замирает навсегда. Другие фигуры ходят здесь свободно.
about-active-dead-cell = Мёртвое поле. По особому правилу этой партии пешка здесь играет дальше.
about-mummy = Мумия: кончик крыла. Пешкам сюда не попасть, а другие фигуры ходят здесь свободно.
about-open-mummy = Мумия: кончик крыла. Сюда может пойти любая фигура.
piece-title =
    { $piece ->
        [king] Король
        [queen] Ферзь
        [rook] Ладья
        [bishop] Слон
        [knight] Конь
       *[pawn] Пешка
    }
character-seldom-hops = Редко видит прыжки и забывает шарики позади
character-misses-chains = Не видит длинных цепочек и прыжков назад
character-leaves-pieces = Подставляет фигуры, особенно под коня
character-beginner = Многого не замечает, как любой новичок
character-minds-pieces = Бережёт фигуры, но не на каждом ходу
character-plain = Берёт то, что на виду
character-sometimes-looks = Иногда считает наперёд
character-looks = Всегда считает наперёд
character-looks-further = Считает наперёд, порой далеко
character-hasty = Мыслит как Мастер, но торопится
character-strongest = Играет в полную силу
not-yet-rated = Несколько партий покажут ваше место на лестнице.
rating-rough = После { games-genitive } ваш рейтинг — примерно { $points }.
rating-settled = После { games-genitive } ваш рейтинг — { $points }.
not-rated = Без рейтинга: вы пользовались помощью или отменяли ход.
rating-first = Ваш первый рейтинг — { $points }.
rating-stays = Ваш рейтинг прежний: { $points }.
rating-up = Ваш рейтинг вырос на { $gain }, до { $points }.
rating-down = Ваш рейтинг снизился на { $loss }, до { $points }.
match-still = Ваш уровень прежний: { $rung }.
match-now = Теперь ваш уровень — { $rung }.
phrase-hello = Привет!
phrase-good-luck = Удачи!
phrase-well-played = Здорово!
phrase-oops = Ой!
phrase-one-moment = Минутку…
phrase-thanks = Спасибо!
phrase-good-game = Хорошая игра!
phrase-bye = До встречи!
cut-off = Нет связи
reconnecting = Снова подключаемся к серверу…
waiting-for-players = Ждём игроков
away-too-long = Игрок слишком долго не в сети
minutes-to-return =
    Не в сети · ждём ещё { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
game-will-wait = Не в сети · партия подождёт
you-offered-draw = Вы предложили ничью
you-asked-takeback = Вы попросили отменить свой ход
watching = Вы зритель
move-taken-back = Ход отменён.
offer-declined = Ваше предложение отклонено.
computer-stands-in = За { player-genitive } пока играет компьютер.
is-back = { $player } снова в игре.
computer-takes-over =
    { COLOUR($player) ->
        [none] { $player } сдаётся, место занимает компьютер.
       *[other] { $player } сдались, место занимает компьютер.
    }
wants-rematch =
    { COLOUR($player) ->
        [none] { $player } предлагает реванш.
       *[other] { $player } предлагают реванш.
    }
wants-places =
    { COLOUR($player) ->
        [none] { $player } предлагает доиграть за места.
       *[other] { $player } предлагают доиграть за места.
    }
a-room = Комната
server-silent = Её сервер не ответил
your-room = Ваша комната
room-with = С вами: { $players }
asked = Ждём ответа…
rematch = Реванш
accept-rematch = Принять реванш
play-for-places = Доиграть за места
agree-to-places = Согласиться доиграть
daily-opening = Дебют дня
first-try = Первая попытка
practice-try = Тренировка
solitaire = Соло
against-rung = Соперник: { $rung }
among-friends =
    { $players ->
        [one] { $players } друг
        [few] { $players } друга
       *[other] { $players } друзей
    }
among-players = { count-players }
house-rules = Особые правила
at-move = ход { $round }
an-exercise = Упражнение
exercise-words-are-below = Задание — в разделе «Управление»
place-a-piece = Поставьте фигуру
your-move-as = Ваш ход за { colour-genitive }
your-move = Ваш ход
to-move-colour =
    { COLOUR($player) ->
        [none] { $player } ходит за { colour-genitive }
       *[other] Ход { colour-genitive }
    }
is-thinking =
    { COLOUR($player) ->
        [none] { $player } думает…
       *[other] { $player } думают…
    }
to-place =
    { COLOUR($player) ->
        [none] { $player } ставит фигуру
       *[other] { $player } ставят фигуру
    }
to-move =
    { COLOUR($player) ->
        [none] Ходит { $player }
       *[other] Ход { player-genitive }
    }
near-move-limit =
    { $left ->
        [1] Ход { $round }: последний до лимита
       *[other] Ход { $round }: до лимита ещё { $left }
    }
check = Шах!
by-message = По переписке · ждём ссылку
how-to-place = Выберите фигуру и поле в первом ряду
