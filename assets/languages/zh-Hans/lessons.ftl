lesson-checkers-step = 走一格
lesson-checkers-step-1-task = 红方要赶到最上面的角，那是它的目标营地。点一下红棋，看看它能去哪儿，再点一个更靠上的孔。
lesson-checkers-step-1-otherwise = 棋子朝哪个方向走都行，不过那个孔并没有更靠上。
lesson-checkers-step-1-done = 这就是走一格：六个方向任选，移到相邻的孔。

lesson-checkers-hop = 跳
lesson-checkers-hop-1-task = 棋子可以跳过相邻的棋子，落进紧挨着它后面的空孔。用亮起的棋子跳一下。
lesson-checkers-hop-1-wrong-1 = 这是跳，可惜方向反了。用下面那枚棋子。
lesson-checkers-hop-1-otherwise = 这是走一格。跳要从另一枚棋子上越过去。
lesson-checkers-hop-1-done = 跳一次，抵得上走两格。
lesson-checkers-hop-2-task = 什么颜色的棋子都能当跳板。跳过那枚蓝棋。
lesson-checkers-hop-2-otherwise = 这是走一格。要落在紧挨着蓝棋后面的孔里。
lesson-checkers-hop-2-done = 蓝棋还在原地：跳棋不吃子。

lesson-checkers-chain = 连跳
lesson-checkers-chain-1-task = 跳完可以接着跳，还能拐弯。用亮起的棋子，一步跳过三枚棋子。
lesson-checkers-chain-1-wrong-1 = 能跳三次，你只跳了一次。点最远的那个发光的孔。
lesson-checkers-chain-1-wrong-2 = 能跳三次，你只跳了两次。点最远的那个发光的孔。
lesson-checkers-chain-1-otherwise = 先选亮起的棋子，再点最远的那个发光的孔。
lesson-checkers-chain-1-done = 连跳时只要点终点，棋子会自己找路。

lesson-checkers-stopping-midway = 中途停下
lesson-checkers-stopping-midway-1-task = 连跳可以随时停下。这条路线最后会折回来，所以要停在最高处。
lesson-checkers-stopping-midway-1-wrong-1 = 多跳了一次：最后一跳又下来了。
lesson-checkers-stopping-midway-1-wrong-2 = 再跳一次还能更高。
lesson-checkers-stopping-midway-1-otherwise = 先选亮起的棋子，再点最高的那个发光的孔。
lesson-checkers-stopping-midway-1-done = 最长的连跳不一定最好。

lesson-checkers-winning-past-a-parked-marble = 对手赖着不走也能赢
lesson-checkers-winning-past-a-parked-marble-1-task = 目标营地一填满你就赢，哪怕有一枚蓝棋赖在里面。把最后一个孔填上吧。
lesson-checkers-winning-past-a-parked-marble-1-otherwise = 营地里还有一个空孔。把外面那枚棋子送进去。
lesson-checkers-winning-past-a-parked-marble-1-done = 红方获胜。别人赖着不走也挡不住你。

lesson-checkers-build-a-ladder = 搭桥
lesson-checkers-build-a-ladder-1-task = 棋子之间各空一个孔，就搭成了桥。有一块跳板没对齐：把它走进亮起的孔。
lesson-checkers-build-a-ladder-1-otherwise = 亮起的孔里要有跳板，最下面的棋子才能跳第二次。
lesson-checkers-build-a-ladder-1-done = 这一步本身没有前进。来看看它换来了什么。
lesson-checkers-build-a-ladder-2-task = 让最下面的棋子顺着桥跳上去。
lesson-checkers-build-a-ladder-2-otherwise = 最下面的棋子可以连跳三次。
lesson-checkers-build-a-ladder-2-done = 一步前进六格，桥还能留给下一枚棋子用。

lesson-checkers-borrow-rungs = 借桥
lesson-checkers-borrow-rungs-1-task = 蓝方的桥你也能用。找出你最长的连跳。
lesson-checkers-borrow-rungs-1-done = 你的桥，有一半是对手帮你搭的。

lesson-checkers-look-before-you-land = 落子前先看看
lesson-checkers-look-before-you-land-1-task = 亮起的两个孔里，有一个会让你的棋子变成蓝方的跳板。走进另一个。
lesson-checkers-look-before-you-land-1-wrong-1 = 这下最上面的蓝棋先跳过旁边的棋子，再跳过你的：本来只能跳一次，现在能跳两次了。
lesson-checkers-look-before-you-land-1-otherwise = 向前走一格，走进一个亮起的孔。
lesson-checkers-look-before-you-land-1-done = 落子前，先看看会给下家留下什么机会。

lesson-checkers-bring-the-stragglers = 别让棋子掉队
lesson-checkers-bring-the-stragglers-1-task = 比的是最后一枚棋子何时到家，不是第一枚。让最后那枚尽量往前赶。
lesson-checkers-bring-the-stragglers-1-wrong-1 = 棋子选对了，不过它还可以跳。
lesson-checkers-bring-the-stragglers-1-otherwise = 最下面的棋子排在最后。丢下它，它就没有跳板，只能一格一格地走。
lesson-checkers-bring-the-stragglers-1-done = 让后面的棋子结伴走，互相当跳板。

lesson-checkers-fill-from-the-tip = 先填尖角
lesson-checkers-fill-from-the-tip-1-task = 尽量往目标营地深处走，把门口留给后来的棋子。把亮起的棋子送到尖角。
lesson-checkers-fill-from-the-tip-1-wrong-1 = 到家了，不过再跳一次就能到尖角。
lesson-checkers-fill-from-the-tip-1-otherwise = 亮起的棋子跳两次，就能到最顶上的孔。
lesson-checkers-fill-from-the-tip-1-done = 尖角空着不填，最后就得多花好几步。

lesson-checkers-long-hops = 自选规则：隔空跳
lesson-checkers-long-hops-1-task = 有些人家的玩法允许隔着空孔跳。跳过蓝棋：起点离它多远，就落在它后面多远。
lesson-checkers-long-hops-1-otherwise = 这是走一格。蓝棋离你两格，所以要落在它后面两格的地方。
lesson-checkers-long-hops-1-done = 沿途其余的孔都必须是空的。
lesson-checkers-long-hops-2-task = 连跳时，隔空跳和普通跳可以混着用。把三枚蓝棋都用上。
lesson-checkers-long-hops-2-otherwise = 接着跳：先隔空跳，再普通跳，然后再隔空跳。
lesson-checkers-long-hops-2-done = 一步前进十格。开新局时，可以在“自选规则”里选用。

lesson-checkers-teams = 自选规则：组队
lesson-checkers-teams-1-task = 组队时，红方和蓝方都完成才算赢。选一个亮起的孔走进去，让队友跳得更远。
lesson-checkers-teams-1-wrong-1 = 在那里，蓝方借不上你的棋子。试试另一个亮起的孔。
lesson-checkers-teams-1-otherwise = 向前走一格，走进一个亮起的孔。
lesson-checkers-teams-1-done = 不肯给对手的机会，正好送给队友。
lesson-checkers-teams-2-task = 队友的棋子不能帮你填营地。把亮起的棋子往深处走，给蓝方留条出路。
lesson-checkers-teams-2-wrong-1 = 这下蓝棋被堵在里面，你们谁也完成不了。
lesson-checkers-teams-2-otherwise = 把亮起的棋子往上走一排。
lesson-checkers-teams-2-done = 蓝棋还能跳出去。先完成的一方，棋子会留在原地给别人当跳板。

lesson-chess-directions-and-the-king = 方向与王
lesson-chess-directions-and-the-king-1-task = 每格与六个格子相邻。其中两个在正上方和正下方，这是竖向。点你的王，再点它上方的格子。
lesson-chess-directions-and-the-king-1-otherwise = 19号格的正上方是20号格。
lesson-chess-directions-and-the-king-1-done = 王每次走一格，六个方向都可以。
lesson-chess-directions-and-the-king-2-task = 另外四个方向是斜向，没有正左和正右。让王斜着走一格。
lesson-chess-directions-and-the-king-2-otherwise = 这是竖着走。19号格的斜向是13、14、24和25号格。
lesson-chess-directions-and-the-king-2-done = 和国际象棋不同，这里斜向的格子是边挨着边的。

lesson-chess-the-rook = 车
lesson-chess-the-rook-1-task = 车只能上下走。吃掉那个马。
lesson-chess-the-rook-1-otherwise = 让车一直向上，走到马所在的20号格。
lesson-chess-the-rook-1-done = 走到对方棋子所在的格子上，就是吃子。
lesson-chess-the-rook-2-task = 车离不开自己的竖线，所以旁边的象很安全。把能吃的吃掉。
lesson-chess-the-rook-2-otherwise = 车所在的竖线上，能吃的只有21号格的马。
lesson-chess-the-rook-2-done = 这里的车只管一条竖线，比国际象棋里的弱多了。

lesson-chess-the-bishop = 象
lesson-chess-the-bishop-1-task = 象沿四个斜向走。吃掉那个车。
lesson-chess-the-bishop-1-otherwise = 从6号格沿斜线穿过中心，走到32号格。
lesson-chess-the-bishop-1-done = 它一步就能穿过整个棋盘。
lesson-chess-the-bishop-2-task = 象不能直着向上走，却能用两步到达亮起的格子。走出第一步吧。
lesson-chess-the-bishop-2-otherwise = 那里没有斜线通向20号格。试试和20号格相邻的格子。
lesson-chess-the-bishop-2-done = 再斜走一格就到20号格了。这里的象不受格子颜色的限制。

lesson-chess-the-queen = 后
lesson-chess-the-queen-1-task = 后朝六个方向都能走，格数不限。吃掉那个车。
lesson-chess-the-queen-1-otherwise = 车在30号格，沿斜线往右下方走两格就到。
lesson-chess-the-queen-1-done = 后兼有车和象的本领，是你最强的棋子。

lesson-chess-the-knight = 马
lesson-chess-the-knight-1-task = 马先朝一个方向走两格，再稍微拐个弯走一格，什么都挡不住它。吃掉那个象。
lesson-chess-the-knight-1-otherwise = 向上两格，再向右拐一格，马就到了27号格。
lesson-chess-the-knight-1-done = 马在中心能跳到十二个格子，连星形的缺口也能跨过。

lesson-chess-pawns-and-limping-pawns = 兵与瘸腿兵
lesson-chess-pawns-and-limping-pawns-1-task = 兵每次向上走一格，第一步可以走两格。走两格试试。
lesson-chess-pawns-and-limping-pawns-1-otherwise = 这个兵可以从起始格直接走到20号格。
lesson-chess-pawns-and-limping-pawns-1-done = 这里没有吃过路兵的规则。
lesson-chess-pawns-and-limping-pawns-2-task = 兵能吃斜上方一格的棋子。吃掉那个车。
lesson-chess-pawns-and-limping-pawns-2-otherwise = 18号格的车就在兵的斜上方。
lesson-chess-pawns-and-limping-pawns-2-done = 吃过子的兵就成了瘸腿兵，会戴上橙色圈。
lesson-chess-pawns-and-limping-pawns-3-task = 它虽然站在起始格上，但瘸腿兵不能走两格。让它向上走。
lesson-chess-pawns-and-limping-pawns-3-otherwise = 走那个戴圈的兵。
lesson-chess-pawns-and-limping-pawns-3-done = 从今往后，它每次只能走一格。

lesson-chess-dead-pawns = 死兵
lesson-chess-dead-pawns-1-task = 亮起的四个格子画着叉，兵到了那里就再也不能动。吃掉一个车，但别让你的兵变成死兵。
lesson-chess-dead-pawns-1-wrong-1 = 这下它成了死兵：不能走动，不能吃子，也不能将军。
lesson-chess-dead-pawns-1-otherwise = 兵能吃到两个车，选一个吧。
lesson-chess-dead-pawns-1-done = 其他棋子可以自由进出两翼。

lesson-chess-promotion = 升变
lesson-chess-promotion-1-task = 兵走到所在竖线的尽头，就会变成别的棋子。把它变成后吧。
lesson-chess-promotion-1-otherwise = 把兵走到21号格，再选“后”。
lesson-chess-promotion-1-done = 走中间那条竖线，升变的路最短。
lesson-chess-promotion-2-task = 升变为后不一定最好。这次要在升变的同时将死对方。
lesson-chess-promotion-2-done = 只有马能跨过缺口，将到对方的王。

lesson-chess-placing-your-pieces = 布子
lesson-chess-placing-your-pieces-1-task = 对局从轮流布子开始。你执黑。白马会跳到24号格，攻击21号格，所以布王时要小心。
lesson-chess-placing-your-pieces-1-wrong-1 = 马跳到24号格，你的王被自己的棋子堵得无路可逃：第一步就被将死了。
lesson-chess-placing-your-pieces-1-wrong-2 = 这样你的王只能布在21号格，立刻就会被马将死。
lesson-chess-placing-your-pieces-1-done = 布王之前，先看看对方的马能将到哪里。

lesson-chess-stalemate = 逼和
lesson-chess-stalemate-1-task = 一方无棋可走，又没被将军，就算和棋。黑王只剩亮起的那一格可走。将死它，别走成逼和。
lesson-chess-stalemate-1-done = 被将军，又无处可逃，这就是将死。

lesson-chess-mating-a-lone-king = 杀单王
lesson-chess-mating-a-lone-king-1-task = 角上的王只有两格可走。把你的王走到亮起的格子，封住其中一格，再用后将死。
lesson-chess-mating-a-lone-king-1-done = 你的王封住一格，剩下的交给后。
lesson-chess-mating-a-lone-king-2-task = 在这个棋盘上，单后、单车、单象或单马都能配合王将死对方。把你的王挪开，给车让路。
lesson-chess-mating-a-lone-king-2-done = 车来将军，王守住出口。
lesson-chess-mating-a-lone-king-3-task = 单马也能做到。一步将死对方。
lesson-chess-mating-a-lone-king-3-done = 哪怕只剩单马、单象或单车也能赢，所以要接着下。

lesson-chess-what-the-pieces-are-worth = 棋子的价值
lesson-chess-what-the-pieces-are-worth-1-task = 兵值1分，车只值2分，象和马各约3.5分，后值8分。吃掉价值更高的那枚棋子。
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = 车离不开自己的竖线，所以除了兵就数它最弱。
lesson-chess-what-the-pieces-are-worth-1-done = 马比车更值钱。
lesson-chess-what-the-pieces-are-worth-2-task = 吃子之前，先看看对方能不能吃回来。吃掉没有保护的那枚棋子。
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = 王会把你的后吃掉，而一个后抵得上四个车。
lesson-chess-what-the-pieces-are-worth-2-done = 白吃一个兵，胜过拿后换车。

lesson-chess-the-fork = 捉双
lesson-chess-the-fork-1-task = 捉双就是同时攻击两枚棋子。找一个格子，让你的马同时攻击王和后。
lesson-chess-the-fork-1-otherwise = 棋盘正中间离王和后都正好一个马步。
lesson-chess-the-fork-1-done = 王必须躲开，接着马就能吃后。
lesson-chess-the-fork-2-task = 小兵也能捉双。用它同时攻击两枚棋子。
lesson-chess-the-fork-2-otherwise = 兵攻击的是斜前方的两个格子。
lesson-chess-the-fork-2-done = 它们只能逃掉一个。

lesson-chess-the-pin = 牵制
lesson-chess-the-pin-1-task = 马夹在你的车和它自己的王之间，不能走开，这就叫被牵制。用你的兵攻击它。
lesson-chess-the-pin-1-otherwise = 兵走到25号格就能攻击马。
lesson-chess-the-pin-1-done = 马跑不掉，只能等着被兵吃。
lesson-chess-the-pin-2-task = 被牵制的棋子起不了保护作用。马看似保护着车，你只管用象把车吃掉。
lesson-chess-the-pin-2-wrong-1 = 这样能吃到马，不过这次要吃的是车。
lesson-chess-the-pin-2-done = 马不能吃回来，否则它的王就会被将军。

lesson-chess-getting-a-pawn-through = 冲兵到底线
lesson-chess-getting-a-pawn-through-1-task = 车挡住了你的兵。不过，兵靠吃子到达底线也能升变。把它变成后吧。
lesson-chess-getting-a-pawn-through-1-otherwise = 吃掉对方底线上的马，再选“后”。
lesson-chess-getting-a-pawn-through-1-done = 吃了马，又得了后，一举两得。

lesson-chess-saving-a-draw = 守和
lesson-chess-saving-a-draw-1-task = 黑兵正冲向11号格。只要能吃掉它或挡住它，就是和棋。只有一种走法来得及。
lesson-chess-saving-a-draw-1-otherwise = 兵要在11号格升变，把你的王走到那一格旁边。
lesson-chess-saving-a-draw-1-done = 你的王守住了11号格，兵再也冲不过去了。
