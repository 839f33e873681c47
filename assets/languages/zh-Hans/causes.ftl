race-move-unreadable = 着法要写出起止的孔号，如 4-15。
no-such-hole = 没有“{ $text }”这个孔，孔号是1到121。
game-is-over = 对局已结束。
hole-empty = { $hole }号孔是空的。
marble-not-yours = { $hole }号孔的棋子是别人的。
marble-goes-nowhere = 棋子不能停回原来的孔。
hole-taken = { $hole }号孔已有棋子。
hole-unreachable = 从{ $from }号孔走不到、也跳不到{ $to }号孔。
chain-broken = 连跳的每一段都得是跳，而 { $from }-{ $to } 不是。
must-move = 有棋可走时不能跳过回合。
chess-move-unreadable = 着法应写成 12-14、{ $promotion } 或 { $placement } 这样。
no-such-cell = 没有“{ $text }”这一格，格号是1到37。
still-placing = 布完所有棋子才能走棋。
placing-over = 棋子都已布好了。
not-in-hand = 没有{ piece }可布了。
off-back-rank = 棋子要布在己方底线上，{ $cell }号格不在这条线上。
cell-taken = { $cell }号格已有棋子。
cell-empty = { $cell }号格是空的。
other-sides-turn = 现在轮到{ $side }。
wrong-piece = { $cell }号格上的棋子是{ piece }。
how-it-moves =
    { $piece ->
        [king] 王每次只能走一格。
        [queen] 后只能沿直线或斜线走。
        [rook] 车只能上下走。
        [bishop] 象只能沿四个斜向走。
        [knight] 马先朝一个方向走两格，再斜拐一格。
       *[pawn] 兵向前直走，向前斜吃。
    }
piece-blocked = { piece }不能越过别的棋子。
pawn-is-dead = 死兵格上的兵不能再动。
pawn-is-limping = 吃过子的兵是瘸腿兵，不能一次走两格。
double-step-used = 兵只有第一步能走两格。
pawn-blocked = 兵只能斜着吃子，不能直着吃。
nothing-to-capture = 兵只有吃子时才能斜走。
must-promote = 兵到了对方底线，必须升变为后、车、象或马。
cannot-promote = 只有到达对方底线的兵才能升变。
king-left-in-check = 这样走，你的王会被将军。
man-is-stuck = 这枚棋子无路可走。
no-help-in-check = 这枚棋子不能帮你解将。
move-of-other-game = 这不是{ $game }的着法。
move-ambiguous = 不止一个{ piece }能走到那里，请指明是哪一步：{ $moves }。
out-of-reach = 没有哪个{ piece }能走到{ $to }号格。
no-resting-there = { $to }号孔在别人的营地里，只能路过，不能停留。
not-possible-now = 现在不能这样做。
no-draw-offers = 跳棋不能协议和棋。
people-still-playing = 还有人在下棋。
notes-full = 一局棋的注释最多容纳{ $moves }步棋、{ $depth }层变着和{ $bytes }字节的评注。
game-stays-in-study = 研究模式下不能改动原对局。
start-a-game-first = 请先开始一局。
first-try-has-no-help = 首次挑战不能悔棋，也没有提示。
exercise-takes-moves = 练习中只能走棋。
not-your-turn = 还没轮到你。
nothing-to-undo = 没有棋可悔。
nothing-to-redo = 没有棋可恢复。
no-time-to-undo = 有一方剩余时间太少，不够退还加秒。
offer-stands = 还有一个请求在等待答复。
no-undo-in-room = 在房间里悔棋要对方同意，对局结束前也没有提示。
seat-taken = 这个座位有人了。
not-begun = 座位坐满就开始。
declined-already = 在这个局面下，你已经被拒绝过了。
miss-not-asked = 这步符合规则，但不是题目要求的。
miss-stalemate = 这是逼和：对方无棋可走，又没被将军，只能算和棋。
miss-not-mate = 这不是将死：对方走 { $answer } 就能化解。
miss-defended = 对方走 { $answer }，你就无法在规定步数内将死了。
miss-too-slow = 这样走就来不及填满营地了。
miss-short-chain = 还有更长的连跳：这步跳了{ $made }次，最多能跳{ $most }次。

race-position-shape = 跳棋局面由孔号和走棋方组成，如“1,2,3/119,120,121 1”。
hole-used-twice = { $hole }号孔用了两次。
no-such-table = 一桌可坐1、2、3、4或6人，不能是{ $players }人。
army-size = 玩家{ $player }有{ $marbles }枚棋子，但应为1到10枚；用“十五子”规则时最多15枚。
no-such-turn = 走棋方写的是“{ $text }”，但应为1到{ $players }。
bad-move-count = “{ $text }”不是有效的已走步数。
chess-position-shape = 星形象棋局面由棋子和走棋方组成，如“K4,P5+,k10 w”。
bad-man = “{ $text }”不是棋子：应为 KQRBNP 中的一个字母，加上1到37的格号。
bad-side = 走棋方应为 w 或 b，不能是“{ $text }”。
bad-clock = “{ $text }”既不是五十回合规则的计数，也不是 placing 一词。
cell-used-twice = { $cell }号格用了两次。
king-count = { $side }有{ $kings }个王，但必须正好一个。
unpromoted-pawn = { $cell }号格的兵已到对方底线，却没有升变。
bad-double-step = { $cell }号格的棋子标了“+”，但只有起始格上的兵才能走两格。
waiting-side-in-check = { $side }正被将军，却没轮到{ $side }走。
placing-pawns = 布子时，十个兵都应在起始格上，并且都能走两格。
placing-off-rank = 布子时，棋子应在己方底线上，{ $cell }号格的棋子却不在。
placing-twice = 布子时，{ $side }只能有一个{ piece }。
placing-turn = 布子由白方开始，轮流进行，所以不可能轮到{ $side }。
rule-wrong-table = 自选规则 { $rule } 不适用于{ $players }人对局。
rules-clash = 自选规则 { $rule } 和 { $other } 不能同时使用。
bad-finishers = “{ $text }”应列出本桌的座位，且不能重复。
finishers-need-places = “done=”需要搭配让对局继续下去的自选规则，如 places。

system-says = 系统提示：{ $cause }
fault-in-game = 问题出在第{ $game }局，第{ $line }行。
fault-in-line = 问题出在第{ $line }行。
bad-move = 第{ $round }回合的“{ $text }”走不了。
orthodox-chess = 这是国际象棋的对局，不是跳棋或星形象棋的。
not-a-record = 这是图片、文档或其他文件，不是棋谱。
record-empty = 棋谱是空的。
too-large = 大小超过了{ $bytes }字节。
too-many =
    { $what ->
        [games] 棋谱中的对局超过了{ $most }局。
        [tags] 棋谱中的标签超过了{ $most }个。
        [words] 有一局超过了{ $most }个词。
        [nested] 棋谱中的变着嵌套超过了{ $most }层。
       *[characters] 有标签或着法超过了{ $most }个字符。
    }
malformed-tag = 标签应写在一行里，如 { $example }。
unclosed =
    { $what ->
        [comment] 从那里开始的评注缺少结束符号。
       *[variation] 从那里开始的变着缺少结束符号。
    }
tag-twice = 标签 { $tag } 出现了两次。
bad-tag =
    { $tag ->
        [Game] Game 不能是 { $value }，应为“Star Checkers”或“Starchess”。
        [Players] Players 不能是 { $value }，应为1、2、3、4或6。
        [DeadPawns] DeadPawns 不能是 { $value }，应为 frozen 或 active。
        [Seed] Seed 不能是 { $value }，应为整数。
        [HouseRules] HouseRules 不能是 { $value }，应为 none，或从 long-hops、fifteen、head-start、no-resting、places、two-teams 和 three-teams 中选取，用英文逗号隔开。
       *[other] 这不是跳棋或星形象棋的棋谱。
    }
tag-out-of-place = 标签 { $tag } 与本局的棋种、人数或起始局面不符。
no-such-level = 没有“{ $text }”这个难度，难度有 easy、normal、sharp 和 master。
bad-setup = “{ $text }”不是有效的布子：每方的 K、Q、R、B、N 各出现一次，如 KNBQR/RQBNK。
bad-result = “{ $text }”不是这一桌可能出现的结果。
wrong-result = 结果写的是 { $given }，但实际是 { $actual }。
wrong-termination = 结果 { $given } 与所写的终局方式不符。
second-game = 这里只应有一局，却出现了第二局。
cut-short = 内容不完整或已损坏。
bad-date = “{ $text }”不是 2026-12-25 这样的日期。
wrong-score = 按其中的着法，得不出所写的成绩。

needs-newer-starboard = 要连接这个服务器，需要新版的 Starboard。
engine-says = 请重新加载或重启 Starboard 再试。引擎提示：{ $cause }
bad-server-address = 服务器地址以 http:// 或 https:// 开头，如 https://example.org
bad-room-id = 房间号不完整或已损坏。
no-such-room = 没有这个房间，可能已经过期了。
room-moved-on = 棋局已有变化，现在不能这样做了。
server-busy = 服务器正忙，请稍后再试。
too-many-rooms = 这个网络地址创建的房间已达服务器上限。
too-many-sockets = 这个网络地址的连接数已达服务器上限。
too-many-watchers = 这个房间的观战人数已满。
server-disk-full = 服务器的磁盘已满或出了故障，所以没有做任何更改。
server-says = 服务器提示：{ $cause }
