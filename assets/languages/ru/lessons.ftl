lesson-checkers-step = Шаг
lesson-checkers-step-1-task = Красные спешат в верхний луч. Нажмите на красный шарик, чтобы увидеть его ходы, а затем на лунку повыше.
lesson-checkers-step-1-otherwise = Шагать можно в любую сторону, но так к верхнему лучу не приблизиться.
lesson-checkers-step-1-done = Это шаг: на одну лунку в любом из шести направлений.

lesson-checkers-hop = Прыжок
lesson-checkers-hop-1-task = Шарик может перепрыгнуть через соседа в пустую лунку сразу за ним. Прыгните подсвеченным шариком.
lesson-checkers-hop-1-wrong-1 = Это прыжок, но назад. Возьмите нижний шарик.
lesson-checkers-hop-1-otherwise = Это был шаг. А прыгают через другой шарик.
lesson-checkers-hop-1-done = Прыжок вдвое длиннее шага.
lesson-checkers-hop-2-task = Цвет не важен. Перепрыгните через синий шарик.
lesson-checkers-hop-2-otherwise = Это был шаг. Прыгните в лунку сразу за синим шариком.
lesson-checkers-hop-2-done = Синий остался на месте: шарики с доски не снимают.

lesson-checkers-chain = Цепочка
lesson-checkers-chain-1-task = После прыжка можно прыгнуть снова, даже с поворотом. За один ход перепрыгните подсвеченным шариком через три остальных.
lesson-checkers-chain-1-wrong-1 = Это один прыжок из трёх. Нажмите на самую дальнюю светящуюся лунку.
lesson-checkers-chain-1-wrong-2 = Это два прыжка из трёх. Нажмите на самую дальнюю светящуюся лунку.
lesson-checkers-chain-1-otherwise = Выберите подсвеченный шарик, а затем самую дальнюю светящуюся лунку.
lesson-checkers-chain-1-done = Достаточно указать конец цепочки. Дорогу шарик найдёт сам.

lesson-checkers-stopping-midway = Остановка на полпути
lesson-checkers-stopping-midway-1-task = Цепочку можно прервать после любого прыжка. Эта в конце поворачивает назад, поэтому остановитесь в самой верхней точке.
lesson-checkers-stopping-midway-1-wrong-1 = Один прыжок лишний: последний увёл вниз.
lesson-checkers-stopping-midway-1-wrong-2 = Следующий прыжок ведёт ещё выше.
lesson-checkers-stopping-midway-1-otherwise = Выберите подсвеченный шарик, а затем самую верхнюю светящуюся лунку.
lesson-checkers-stopping-midway-1-done = Самая длинная цепочка не всегда лучшая.

lesson-checkers-winning-past-a-parked-marble = Чужой шарик не помеха
lesson-checkers-winning-past-a-parked-marble-1-task = Вы побеждаете, когда дальний луч заполнен, даже если в нём засел синий шарик. Займите последнюю лунку.
lesson-checkers-winning-past-a-parked-marble-1-otherwise = В луче ещё есть пустая лунка. Заведите туда шарик, который остался снаружи.
lesson-checkers-winning-past-a-parked-marble-1-done = Красные победили. Отсиживаться на старте сопернику бесполезно.

lesson-checkers-build-a-ladder = Стройте лесенку
lesson-checkers-build-a-ladder-1-task = Шарики, стоящие через одну лунку, образуют лесенку. Одна ступенька не на месте: передвиньте её в подсвеченную лунку.
lesson-checkers-build-a-ladder-1-otherwise = Для второго прыжка нижнему шарику нужна ступенька в подсвеченной лунке.
lesson-checkers-build-a-ladder-1-done = Сам по себе этот шаг ничего не дал. А теперь смотрите, зачем он был нужен.
lesson-checkers-build-a-ladder-2-task = Поднимитесь по лесенке нижним шариком.
lesson-checkers-build-a-ladder-2-otherwise = Нижний шарик может прыгнуть три раза.
lesson-checkers-build-a-ladder-2-done = Шесть шагов за один ход, а лесенка пригодится и следующему шарику.

lesson-checkers-borrow-rungs = Чужие ступеньки
lesson-checkers-borrow-rungs-1-task = Лесенка синих годится и вам. Найдите свою самую длинную цепочку.
lesson-checkers-borrow-rungs-1-done = Половину лесенок для вас строят соперники.

lesson-checkers-look-before-you-land = Смотрите, куда встаёте
lesson-checkers-look-before-you-land-1-task = В одной из подсвеченных лунок ваш шарик станет ступенькой для синих. Шагните в другую.
lesson-checkers-look-before-you-land-1-wrong-1 = Теперь верхний синий шарик прыгнет через соседа, а потом через ваш: два прыжка вместо одного.
lesson-checkers-look-before-you-land-1-otherwise = Шагните вперёд, в одну из подсвеченных лунок.
lesson-checkers-look-before-you-land-1-done = Перед ходом посмотрите, что вы открываете следующему игроку.

lesson-checkers-bring-the-stragglers = Подтягивайте отставших
lesson-checkers-bring-the-stragglers-1-task = Гонку завершает не первый ваш шарик, а последний. Продвиньте его как можно дальше.
lesson-checkers-bring-the-stragglers-1-wrong-1 = Шарик выбран верно, но он может прыгнуть.
lesson-checkers-bring-the-stragglers-1-otherwise = Отстаёт самый нижний шарик. Если его бросить, прыгать будет не через что, и он пойдёт пешком.
lesson-checkers-bring-the-stragglers-1-done = Держите последние шарики вместе, чтобы они прыгали друг через друга.

lesson-checkers-fill-from-the-tip = Заполняйте с вершины
lesson-checkers-fill-from-the-tip-1-task = Уходите вглубь дальнего луча, чтобы остальным шарикам осталось место у входа. Доведите подсвеченный шарик до вершины.
lesson-checkers-fill-from-the-tip-1-wrong-1 = Он дома, но до вершины ещё один прыжок.
lesson-checkers-fill-from-the-tip-1-otherwise = Два прыжка приведут подсвеченный шарик в самую верхнюю лунку.
lesson-checkers-fill-from-the-tip-1-done = Если оставить вершину пустой, в конце придётся потратить несколько лишних ходов.

lesson-checkers-long-hops = Особое правило: длинные прыжки
lesson-checkers-long-hops-1-task = В некоторых семьях разрешают прыгать и над пустыми лунками. Перепрыгните через синий шарик и встаньте так же далеко за ним, как стояли перед ним.
lesson-checkers-long-hops-1-otherwise = Это был шаг. До синего шарика два шага, значит, встать нужно в двух шагах за ним.
lesson-checkers-long-hops-1-done = Все остальные лунки на пути должны быть пусты.
lesson-checkers-long-hops-2-task = В одной цепочке можно сочетать длинные и короткие прыжки. Используйте все три синих шарика.
lesson-checkers-long-hops-2-otherwise = Продолжайте: длинный прыжок, короткий и снова длинный.
lesson-checkers-long-hops-2-done = Десять шагов за один ход. Такие прыжки можно включить в «Особых правилах» новой партии.

lesson-checkers-teams = Особое правило: команды
lesson-checkers-teams-1-task = В команде красные и синие побеждают только вместе. Шагните в ту подсвеченную лунку, которая удлинит цепочку партнёра.
lesson-checkers-teams-1-wrong-1 = Здесь синим через вас не прыгнуть. Попробуйте другую подсвеченную лунку.
lesson-checkers-teams-1-otherwise = Шагните вперёд, в одну из подсвеченных лунок.
lesson-checkers-teams-1-done = Сопернику ступеньку не подставляют, а партнёру — пожалуйста.
lesson-checkers-teams-2-task = Шарик партнёра не помогает заполнить ваш луч. Уведите подсвеченный шарик вглубь и оставьте синему выход.
lesson-checkers-teams-2-wrong-1 = Теперь синий заперт, и финишировать не можете ни вы, ни партнёр.
lesson-checkers-teams-2-otherwise = Шагните подсвеченным шариком на ряд выше.
lesson-checkers-teams-2-done = Синий по-прежнему может выпрыгнуть. Шарики того, кто финишировал, остаются ступеньками для остальных.

lesson-chess-directions-and-the-king = Направления и король
lesson-chess-directions-and-the-king-1-task = У поля шесть соседей. Два из них — прямо сверху и снизу: это вертикаль. Нажмите на своего короля, а затем на поле над ним.
lesson-chess-directions-and-the-king-1-otherwise = Прямо над полем 19 — поле 20.
lesson-chess-directions-and-the-king-1-done = Король ходит на одно поле в любом из шести направлений.
lesson-chess-directions-and-the-king-2-task = Остальные четыре направления — диагонали. Ходов прямо влево и вправо нет. Пойдите королём по диагонали.
lesson-chess-directions-and-the-king-2-otherwise = Это была вертикаль. По диагонали от 19 лежат 13, 14, 24 и 25.
lesson-chess-directions-and-the-king-2-done = В отличие от обычных шахмат, у соседних по диагонали полей общая сторона.

lesson-chess-the-rook = Ладья
lesson-chess-the-rook-1-task = Ладья ходит только вверх и вниз. Возьмите коня.
lesson-chess-the-rook-1-otherwise = Ведите ладью вверх до самого коня на поле 20.
lesson-chess-the-rook-1-done = Чтобы взять фигуру соперника, встаньте на её поле.
lesson-chess-the-rook-2-task = Ладья не сходит со своей вертикали, так что слону рядом ничто не грозит. Возьмите то, что можно.
lesson-chess-the-rook-2-otherwise = На вертикали ладьи стоит только конь на поле 21.
lesson-chess-the-rook-2-done = У ладьи всего одна вертикаль, поэтому она куда слабее, чем в обычных шахматах.

lesson-chess-the-bishop = Слон
lesson-chess-the-bishop-1-task = Слон ходит по четырём диагоналям. Возьмите ладью.
lesson-chess-the-bishop-1-otherwise = Идите по диагонали с поля 6 через центр на 32.
lesson-chess-the-bishop-1-done = За один ход он пересекает всю звезду.
lesson-chess-the-bishop-2-task = Прямо вверх он не ходит, но до подсвеченного поля доберётся за два хода. Сделайте первый.
lesson-chess-the-bishop-2-otherwise = Отсюда нет диагонали на поле 20. Попробуйте соседнее с ним поле.
lesson-chess-the-bishop-2-done = Ещё шаг по диагонали — и он на 20. Здесь слон не привязан к цвету полей.

lesson-chess-the-queen = Ферзь
lesson-chess-the-queen-1-task = Ферзь ходит во всех шести направлениях. Возьмите ладью.
lesson-chess-the-queen-1-otherwise = Ладья на 30 — в двух полях по диагонали вправо вниз.
lesson-chess-the-queen-1-done = Ферзь ходит и как ладья, и как слон. Это ваша самая сильная фигура.

lesson-chess-the-knight = Конь
lesson-chess-the-knight-1-task = Конь прыгает через что угодно: на два поля прямо и ещё на одно с небольшим поворотом. Возьмите слона.
lesson-chess-the-knight-1-otherwise = Два поля вверх и одно вправо — и конь на 27.
lesson-chess-the-knight-1-done = Из центра ему доступны двенадцать полей, и вырезы звезды ему не помеха.

lesson-chess-pawns-and-limping-pawns = Пешки, обычные и хромые
lesson-chess-pawns-and-limping-pawns-1-task = Пешка ходит на одно поле вверх, а первым ходом может на два. Пойдите на два.
lesson-chess-pawns-and-limping-pawns-1-otherwise = С начального поля эта пешка может пойти сразу на 20.
lesson-chess-pawns-and-limping-pawns-1-done = Взятия на проходе здесь нет.
lesson-chess-pawns-and-limping-pawns-2-task = Пешка бьёт на одно поле вверх по диагонали. Возьмите ладью.
lesson-chess-pawns-and-limping-pawns-2-otherwise = Ладья на 18 стоит по диагонали вверх от пешки.
lesson-chess-pawns-and-limping-pawns-2-done = После взятия пешка хромает и носит оранжевую повязку.
lesson-chess-pawns-and-limping-pawns-3-task = Она стоит на начальном поле, но у хромой пешки нет двойного хода. Пойдите ею вверх.
lesson-chess-pawns-and-limping-pawns-3-otherwise = Пойдите пешкой с повязкой.
lesson-chess-pawns-and-limping-pawns-3-done = Теперь только по одному полю за ход.

lesson-chess-dead-pawns = Мёртвые пешки
lesson-chess-dead-pawns-1-task = На четырёх подсвеченных полях с крестом пешка замирает навсегда. Возьмите ладью так, чтобы пешка осталась жива.
lesson-chess-dead-pawns-1-wrong-1 = Теперь это мёртвая пешка: она не ходит, не бьёт и не шахует.
lesson-chess-dead-pawns-1-otherwise = Пешка может взять любую из двух ладей. Выберите одну.
lesson-chess-dead-pawns-1-done = Остальные фигуры ходят по крыльям свободно.

lesson-chess-promotion = Превращение
lesson-chess-promotion-1-task = Дойдя до конца своей вертикали, пешка становится фигурой. Проведите её в ферзи.
lesson-chess-promotion-1-otherwise = Пойдите пешкой на 21 и выберите ферзя.
lesson-chess-promotion-1-done = По средней вертикали путь самый короткий.
lesson-chess-promotion-2-task = Ферзь не всегда лучший выбор. Превратите пешку и поставьте мат.
lesson-chess-promotion-2-done = Только конь достаёт короля через вырез.

lesson-chess-placing-your-pieces = Расстановка фигур
lesson-chess-placing-your-pieces-1-task = В начале партии фигуры ставят по очереди. Вы играете чёрными. Белый конь прыгнет на 24 и нападёт на поле 21, так что ставьте короля осторожно.
lesson-chess-placing-your-pieces-1-wrong-1 = Конь прыгает на 24, а королю мешают уйти свои же фигуры: мат первым ходом.
lesson-chess-placing-your-pieces-1-wrong-2 = Так королю остаётся только поле 21, где конь сразу поставит ему мат.
lesson-chess-placing-your-pieces-1-done = Прежде чем ставить короля, посмотрите, где ему грозит шах конём.

lesson-chess-stalemate = Пат
lesson-chess-stalemate-1-task = Если ходить некуда, а шаха нет, это ничья. У чёрного короля осталось только подсвеченное поле. Поставьте мат, а не пат.
lesson-chess-stalemate-1-done = Шах, и уйти некуда: это мат.

lesson-chess-mating-a-lone-king = Мат одинокому королю
lesson-chess-mating-a-lone-king-1-task = У короля в углу всего два поля. Отнимите одно: пойдите своим королём на подсвеченное поле. Затем поставьте мат ферзём.
lesson-chess-mating-a-lone-king-1-done = Король отнимает одно поле, а ферзь довершает дело.
lesson-chess-mating-a-lone-king-2-task = На этой доске для мата хватит любой фигуры. Уведите короля с пути ладьи.
lesson-chess-mating-a-lone-king-2-done = Ладья шахует, а король стережёт выход.
lesson-chess-mating-a-lone-king-3-task = Справится даже один конь. Поставьте мат в один ход.
lesson-chess-mating-a-lone-king-3-done = Одной фигуры достаточно, так что играйте до конца.

lesson-chess-what-the-pieces-are-worth = Ценность фигур
lesson-chess-what-the-pieces-are-worth-1-task = Пешка стоит 1 очко, ладья — всего 2, слон или конь — около 3½, а ферзь — 8. Возьмите более ценную фигуру.
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = Ладья не сходит со своей вертикали, поэтому она самая слабая фигура.
lesson-chess-what-the-pieces-are-worth-1-done = Конь ценнее ладьи.
lesson-chess-what-the-pieces-are-worth-2-task = Прежде чем бить, проверьте, не побьют ли в ответ. Возьмите то, что не защищено.
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = Король бьёт в ответ, а ферзь стоит четырёх ладей.
lesson-chess-what-the-pieces-are-worth-2-done = Лучше пешка даром, чем ладья за ферзя.

lesson-chess-the-fork = Вилка
lesson-chess-the-fork-1-task = Вилка — это нападение сразу на две фигуры. Найдите поле, с которого конь нападёт и на короля, и на ферзя.
lesson-chess-the-fork-1-otherwise = Из центра доски конь достанет обоих.
lesson-chess-the-fork-1-done = Королю придётся отойти, и конь заберёт ферзя.
lesson-chess-the-fork-2-task = Вилку может поставить даже пешка. Нападите ею на обе фигуры.
lesson-chess-the-fork-2-otherwise = Пешка бьёт два поля по диагонали перед собой.
lesson-chess-the-fork-2-done = Уйти сможет только одна из них.

lesson-chess-the-pin = Связка
lesson-chess-the-pin-1-task = Конь стоит между вашей ладьёй и своим королём, поэтому ходить не может: он связан. Нападите на него пешкой.
lesson-chess-the-pin-1-otherwise = С поля 25 пешка нападает на коня.
lesson-chess-the-pin-1-done = Коню не убежать, и пешка его возьмёт.
lesson-chess-the-pin-2-task = Связанная фигура ничего не защищает. Только кажется, что конь охраняет ладью. Возьмите её слоном.
lesson-chess-the-pin-2-wrong-1 = Так вы выигрываете коня, но в задании нужна ладья.
lesson-chess-the-pin-2-done = Конь не может побить в ответ: его король оказался бы под шахом.

lesson-chess-getting-a-pawn-through = Путь в ферзи
lesson-chess-getting-a-pawn-through-1-task = Ладья преградила путь. Но пешка превращается и при взятии. Проведите её в ферзи.
lesson-chess-getting-a-pawn-through-1-otherwise = Возьмите коня в последнем ряду и выберите ферзя.
lesson-chess-getting-a-pawn-through-1-done = Одним ходом вы и коня взяли, и ферзя получили.

lesson-chess-saving-a-draw = Спасительная ничья
lesson-chess-saving-a-draw-1-task = Чёрная пешка рвётся на поле 11. Если взять или остановить её, будет ничья. Успеть можно только одним ходом.
lesson-chess-saving-a-draw-1-otherwise = Подведите короля к полю 11, где пешка хочет превратиться.
lesson-chess-saving-a-draw-1-done = Ваш король держит поле 11, и пешке не пройти.
