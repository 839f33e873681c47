short-first = В начало
short-previous = Назад
short-next = Вперёд
short-last = В конец
redo = Вернуть
undo = Отменить
button-first-move = Первый ход
button-previous-move = Предыдущий ход
button-next-move = Следующий ход
button-last-move = Последний ход
button-return = К игре
button-redo-to-here = Вернуть досюда
button-undo-to-here = Отменить досюда
button-annotate = Заметка
share = Поделиться
menu = Меню
hint = Подсказка
button-show = Показать
review = Разбор
button-play-on = Продолжить
button-takeback = Ход назад
button-claim-win = Забрать победу
button-play-for-them = Заменить игрока
button-say = Сказать
results = Итоги
button-end-game = Завершить
everybody-see-how-you = Сравнить ваш результат со всеми? На сервер уйдут ходы ваших первых попыток и случайный ключ. Имя не передаётся.
everybody-no-thanks = Нет, спасибо
compare = Сравнить
rank-of = { $rank } из { $players }
everybody-your-rank = Ваше место
everybody-winners = Победители
everybody-server-replays-each = Сервер проверяет каждую партию по ходам. Это подтверждает результат, но не то, что попытка была первой.
chart-par = эталон
chart-you = вы
everybody-won = { count-players } — победа за { moves-accusative }
everybody-short = { count-players } — не хватило { moves-genitive }
everybody-gave-up =
    { count-players } { $players ->
        [one] сдался
       *[other] сдались
    }
everybody-in-words = Все игроки: { $results }
history-streak = Серия
history-played = Партии
history-won = Победы
history-best = Рекорд
history-moves-to-win = Ходы до победы: чем меньше, тем лучше. Линия — эталон. У поражений показано, скольких ходов не хватило.
history-in-words = Последние две недели. { $days }
daily-everybody = Все игроки
daily-days-table = Таблица дня
daily-paste-friends-result = Вставить результат друга
daily-your-name = Ваше имя
daily-share-result = Поделиться
daily-your-first-tries = Ваши первые попытки
back = Назад
done = Готово
daily-day-before = Предыдущий день
daily-day-after = Следующий день
daily-you-are-red = Вы играете красными. Чем меньше ходов до победы, тем лучше. В зачёт идёт только первая попытка: ходы в ней не отменить, а сдаться — значит проиграть.
daily-your-first-try = Первая попытка ждёт вас там, где вы остановились.
daily-continue = Продолжить
daily-this-day-has = У вас этот день ещё не наступил.
daily-play = Играть
daily-this-day-is = Этот день прошёл, поэтому попытка будет тренировкой, без зачёта.
daily-your-first-try-is = Первая попытка позади. Следующие — тренировка, без зачёта.
daily-practise = Тренировка
standings-par = Эталон
standings-watch = Смотреть
watch-player = Смотреть партию: { $name }
standings-par-is-shortest = Эталон — самая быстрая победа, которую нашёл компьютер.
standings-working-out-days-par = Считаем эталон дня…
standings-all-moves-stay = Все ходы скрыты до конца вашей попытки.
solitaire-result =
    Ваш рекорд — { $best ->
        [one] { $best } ход
        [few] { $best } хода
       *[other] { $best } ходов
    }. Доказанный минимум — { $least }.
ending-this-was-practice = Это была тренировка, она не идёт в зачёт.
ending-review-game = Разобрать партию
ending-see-board = К доске
home = На главную
ending-see-results = К итогам
ending-match-me = Мой уровень
marbles-home = дома: { $home }
game-rating = { $game }: рейтинг
rating = Рейтинг
curve-games = Партии
curve-even-rung = Ваша ступень
rating-in-words = { $game }, рейтинг от партии к партии: { $ratings }
list-no-games-yet = Партий пока нет
list-every-game-that = Здесь хранятся все ваши партии.
list-no-date = Без даты
count-moves = { moves-accusative }
list-position = Позиция
listed-practice = тренировка
listed-first-try = первая попытка
played-alone = { $player }, соло
versus = { $one } — { $other }
list-unfinished = Не окончена
list-won = Победа
list-lost = Поражение
player-won = Победа: { $player }
list-drawn = Ничья
games-your-games = Ваши партии
games-list = Список
games-results = Итоги
games-transfer = Перенос
import-working = Обработка: осталось { $waiting }…
games-bring-in = Добавить
games-record-link-friends = Подойдёт запись партии, ссылка, результат друга в «Дебюте дня» или файл сохранений. Ваши данные не пропадут. Файл можно просто перетащить на стол.
games-paste = Вставить
games-choose-file = Выбрать файл
games-change-device = Смена устройства
games-one-file-holds = Партии, рейтинги, результаты дней и настройки — в одном файле.
games-make-room = Освободить место
games-delete-finished-games = Удалить оконченные партии
games-export-all-saves = Экспорт всех сохранений
results-star-checkers-with = Китайские шашки с особыми правилами
against-level = { $title }, соперник — { $level }
results-friends = Друзья
results-friends-with-house-rules = Друзья, особые правила
results-rung-counts-as = Ступень относится к ближайшему уровню ниже неё, а если такого нет — к «Новичку». Из нескольких компьютеров учитывается сильнейший, а друзья — по указанным именам. В счёт идут только партии, сыгранные здесь с самого начала: без тренировок, «Дебютов дня» и присланных вам партий.
games-won =
    { $games ->
        [one] { $games } победа
        [few] { $games } победы
       *[other] { $games } побед
    }
games-drawn =
    { $games ->
        [one] { $games } ничья
        [few] { $games } ничьи
       *[other] { $games } ничьих
    }
games-lost =
    { $games ->
        [one] { $games } поражение
        [few] { $games } поражения
       *[other] { $games } поражений
    }
not-played-yet = партий пока нет
won-today = Сегодня победа за { moves-accusative }
short-today = Сегодня не хватило { moves-genitive }
home-new-one-tomorrow = Завтра будет новый
home-your-try-is = Попытка начата
home-keep-it-going = Продолжите серию
same-for-everybody = { $day }: одно задание на всех
streak-of =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } подряд
home-two-games-on = Две игры на шестиконечной звезде
continue-game = Продолжить: { $game }
home-play-friend = Игра с другом
home-live-wherever-they-are = По сети, на любом расстоянии
puzzles = Задачи
learn = Обучение
language = Язык
home-games = Партии
settings = Настройки
language-of-system = Авто
language-not-fetched = Не удалось загрузить язык. Сеть нужна один раз, потом он работает без неё.
language-fetching = Загружаем язык…
about-translations = Переводы сделаны языковой моделью; носители языка их не проверяли.
menu-back-to-game = Вернуться к игре
menu-view-from-above = Вид сверху
menu-draw-on-board = Рисовать на доске
menu-invite-to-watch = Позвать зрителей
menu-share-or-export = Отправка и экспорт
menu-study-board = Доска анализа
menu-edit-this-position = Изменить позицию
menu-offer-draw = Предложить ничью
resign = Сдаться
menu-delete-this-game = Удалить партию
menu-new-game = Новая партия
move-list-make-move-on-board = Сделайте ход на доске
move-list-moves-will-appear-here = Здесь появятся ходы
rules-none-plain-game = Нет: обычная игра
rules-plain-game = Обычная игра
marbles-for = { count-marbles } у { colour-genitive }
hints-stay-on = Всегда с подсказками: { $colour }
ladder-ladder = Лестница
rung-is-match = { $rung } — как раз ваш уровень.
rung-of = Ступень { $number } из { $rungs }.
about-ladder = Каждая ступень обыгрывает предыдущую примерно в трёх партиях из четырёх.
rung-rated = { $rung }, рейтинг { $rating }
your-match = Ваш уровень
new-game-cross-empty-board = Пересеките пустую доску: чем меньше ходов, тем лучше.
new-game-against-computer-you = Против компьютера начинаете вы, поэтому места сдвинутся.
new-game-invite = Пригласить
new-game-start = Начать
players = Игроки
new-game-solo = Соло
new-game-play-white = За белых
new-game-play-black = За чёрных
new-game-setup = Расстановка
new-game-random = Случайная
new-game-place-by-hand = Вручную
new-game-clocks = Часы
time-control = { $minutes } + { $increment }
new-game-none = Нет
about-clocks =
    Каждому { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    } и ещё { $increment ->
        [one] { $increment } секунда
        [few] { $increment } секунды
       *[other] { $increment } секунд
    } за каждый ход.
seats-who-plays = Кто играет
seats-one-player-for = Один игрок на команду
seats-with-computer = С компьютером
seats-friends-on-one-device = Друзья на одном устройстве
change-colour = { $colour }: сменить цвет
played-by-holder = Играет тот же, кто и за { colour-genitive }
seats-choose-colour = Выберите цвет
seats-if-another-player = Если он занят, вы поменяетесь.
seats-names = Имена
name-for-colour = { $colour }: имя
seats-some-of-those = Некоторые буквы не получится показать. Имя сохранится, но за столом будет виден цвет.
colour-is-home = { $colour } уже дома.
finishes-in-place =
    { COLOUR($name) ->
        [none] { $name } занимает { $place }-е место.
       *[other] { $name } занимают { $place }-е место.
    }
must-pass =
    { COLOUR($name) ->
        [none] { $name } пропускает ход: ходить некуда.
       *[other] { $name } пропускают ход: ходить некуда.
    }
notices-some-of-your-play = Часть сыгранного не удалось сохранить, и она пропадёт при закрытии Starboard. Экспортируйте её или удалите оконченные партии, чтобы освободить место.
ok = ОК
typing = { $typed }   (Enter — сделать ход)
panel-new-to-it = Впервые? Пройдите уроки
panel-lessons = Уроки
panel-reset-view = Сбросить вид
panel-stop-drawing = Не рисовать
home-of = { $player }: дома { $home } из { $all }
time-left = { $player }: осталось { $left }
is-connected = в сети
promotion-promote-pawn = Превращение пешки
cancel = Отмена
delete-games =
    Удалить { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[other] { $games } партий
    }?
ask-only-export-can = Удалённую партию и её результат можно вернуть только из файла экспорта.
ask-delete = Удалить
ask-keep = Оставить
ask-it-will-count = За этот день будет засчитано поражение.
will-win =
    { COLOUR($player) ->
        [none] { $player } выиграет партию.
       *[other] { $player } выиграют партию.
    }
ask-it-is-loss = Это поражение, а место займёт компьютер.
resign-as =
    { COLOUR($player) ->
        [none] { $player }, сдаётесь?
       *[other] Сдаться за { player-genitive }?
    }
ask-play-on = Играть
offers-draw =
    { COLOUR($player) ->
        [none] { $player } предлагает ничью
       *[other] { $player } предлагают ничью
    }
ask-do-you-accept = Вы согласны?
asks-takeback =
    { COLOUR($player) ->
        [none] { $player } хочет взять ход назад
       *[other] { $player } хотят взять ход назад
    }
does-player-accept = { $player }, вы согласны?
ask-accept = Принять
ask-decline = Отклонить
ask-discard-this-position = Сбросить эту позицию?
ask-it-is-kept = Она сохранится, только если сыграть с неё или поделиться ею.
ask-discard = Сбросить
ask-keep-editing = Оставить
invitation-send-invitation = Отправить приглашение
qr-code = QR-код ссылки { $link }
invitation-this-address-opens = Этот адрес работает только на этом компьютере. Чтобы друг зашёл со своего устройства, откройте доступ к серверу в вашей сети.
lobby-their-name = Имя игрока
lobby-is-somebody-sharing = Кто-то ещё играет с этого устройства? Введите имя и выберите место.
lobby-leave-room = Выйти из комнаты
room-clocks = Часы: { $minutes } + { $increment }
lobby-server-cannot-be = Нет связи с сервером. Пробуем снова…
lobby-entering = Входим…
lobby-free = Свободно
is-away = не в сети
lobby-sit-here = Сесть
sit-as = Сесть за { colour-genitive }
lobby-stand-up = Встать
stand-from = Освободить место { colour-genitive }
settings-full-screen = Полный экран
settings-table = Стол
settings-flat-board = Плоская доска
settings-symbols-on-marbles = Значки на шариках
settings-hole-numbers = Номера лунок
settings-show-threats = Показывать угрозы
settings-turn-to-face = Поворачивать доску к игроку
settings-volume = Громкость
settings-mute = Без звука
settings-animation-speed = Скорость анимации
settings-slow = Низкая
settings-steady = Средняя
settings-fast = Высокая
settings-motion = Эффекты движения
settings-as-system = Авто
settings-full = Все
settings-reduced = Меньше
settings-low = Низкое
settings-medium = Среднее
settings-high = Высокое
settings-text-size = Размер текста
settings-usual = Обычный
settings-large = Крупный
settings-larger = Огромный
settings-quality = Качество
settings-auto = Авто
about-quality = Снижается, если игра тормозит. Сейчас: { $now }.
settings-online = Игра по сети
settings-servers-address = Адрес сервера
settings-it-is-optional = Необязателен. С ним появятся комнаты для игры по сети и общая таблица дня.
settings-send-daily-results = Отправлять результаты дня
share-whoever-opens-code = Кто откроет код, увидит партию как она есть сейчас. Для игры по переписке посылайте друг другу новый код после каждого хода.
share-copy-code = Копировать код
share-whoever-opens-link = Кто откроет ссылку, увидит партию как она есть сейчас. Для игры по переписке посылайте друг другу новую ссылку после каждого хода.
share-send-link = Отправить ссылку
share-copy-link = Копировать ссылку
share-copy-record = Копировать запись
share-save-record-as-file = Сохранить запись в файл
share-moves-as-on-screen = Ходы как на экране
share-add-reviews-grades = С оценками из разбора
share-this-position = Эта позиция
share-copy-position = Копировать позицию
share-diagram-as-svg = Диаграмма SVG
share-diagram-as-png = Диаграмма PNG
key-sound-off = Звук выключен.
key-sound-on = Звук включён.
seat-person = Человек
