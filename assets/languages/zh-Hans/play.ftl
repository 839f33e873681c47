queued-move-cannot-be = 预走的那步棋现在走不了。

draw-declined = 电脑拒绝和棋：它觉得自己形势不错。
draw-too-early = 电脑拒绝了：它至少要下{ $moves }回合。
computer-silent = 电脑没能走出下一步。

you-are-looking-back = 你正在回看，回到对局才能走棋。

finish-won = { $moves }步
finish-short = 差{ $moves }步
finish-gave-up = 放弃
you-elsewhere = 你（另一台设备）
a-friend = 一位朋友
won-over-par = 用{ $moves }步获胜，比标准多{ $over }步。
won-under-par = 用{ $moves }步获胜，比标准还少{ $under }步！
won-at-par = 用{ $moves }步获胜，正好追平标准步数！
won-in = 用{ $moves }步获胜。
lost-short = 输了，还差{ $moves }步。
gave-up = 已放弃。
par-is = 标准步数是{ $par }步。

you-win = 你赢了！
player-wins = { $player }获胜
partners-win = { $players }获胜
a-draw = 和棋
share-the-win = { $players }并列获胜
stayed-away = { $player }离线未归。
ending-in-record = 棋谱上写的终局方式是“{ $word }”。
side-was-home = 第{ $round }回合，全队到家。
places-were-settled = 第{ $round }回合，所有名次都已决出。
race-was-finished = 比赛在第{ $round }回合结束。
point-was-filled = 第{ $round }回合，目标营地被填满。
squatted = { $moves }回合后，{ $player }仍有棋子留在起始营地。
limit-fewest-away = 每人已走满{ $moves }步，未到家的棋子最少者获胜。
limit-most-home = 每人已走满{ $moves }步，到家的棋子最多者获胜。
checkmate-on = 第{ $round }回合，王被将死。
stalemate-of = 逼和：{ $player }无棋可走。
by-repetition = 同一局面出现了三次。
by-fifty-moves = 连续五十回合没有吃子，也没有动兵。
by-bare-kings = 只剩双方的王还能走动。
by-agreement = 双方同意和棋。
resigned = { $player }认输了。
ended-fewest-away = 对局提前结束。仍在比赛的各方中，未到家的棋子越少，名次越靠前。
ended-most-home = 对局提前结束。仍在比赛的各方中，到家的棋子越多，名次越靠前。
ran-out-of-time = { $player }超时了。
time-ran-out = 时间用完了。
ordinal = 第{ $place }名

house-rule =
    { $rule ->
        [head-start] 减子
        [places] 排名次
        [two-teams] 两队对抗
        [three-teams] 三队对抗
        [long-hops] 隔空跳
        [fifteen] 十五子
        [no-resting] 禁止停留
       *[active-dead-pawns] 死兵可动
    }
about-house-rule =
    { $rule ->
        [head-start] 棋子越少越容易赢，全部到家就算完成。可以给孩子少摆几枚，也可以大家都少摆，速战速决。
        [places] 第一名到家后，其他人接着争第二、第三名。
        [two-teams] 隔一个座位的是队友。全队各色棋子都到家才算赢。
        [three-teams] 坐在对面的是队友。两种颜色的棋子都到家才算赢。
        [long-hops] 可以隔着空孔跳过一枚棋子，落在它后面同样远的地方。
        [fifteen] 每方十五枚棋子，营地也多一排。
        [no-resting] 棋子可以路过别的营地，但不能停留；自己的两个营地不受限制。
       *[active-dead-pawns] 兵进入两翼后照常行动，而按波尔加的原规则它不能再动。
    }
colour-is-done = 完成
side-of = { $player }队
with-partners = { $player }，队友是{ $partners }

daily-opponent = 每日对手
you = 你
army-needs-fifteen = { $colour }有{ $marbles }枚棋子，但应为15枚。
army-needs-ten = { $colour }有{ $marbles }枚棋子，但应为1到10枚。
checkers-tagline = 弹珠赛跑，一到六人都能玩
chess-tagline = 波尔加的37格国际象棋
checkers-aim = 抢先把棋子走进对面的营地，那里的边框和你的棋子同色。
checkers-means = 先点棋子，再点亮起的孔。跳过别的棋子能走得更快。
chess-aim = 将死对方的王。
chess-means = 点一下自己的棋子，它能去的格子就会亮起，再点其中一格。
about-dead-pawn = 死兵：不能走动、吃子或将军，但仍能挡路，也能被吃掉。
about-limping-pawn = 瘸腿兵：它吃过子，再也不能一次走两格。
about-dead-cell = 死兵格：兵吃子来到这里，就再也不能动。其他棋子可以自由进出。
about-active-dead-cell = 死兵格。按本局的自选规则，兵在这里照常行动。
about-mummy = 木乃伊格：侧翼的尖端。兵到不了这里，其他棋子可以自由进出。
about-open-mummy = 木乃伊格：侧翼的尖端。所有棋子都可以走到这里。
piece-title =
    { $piece ->
        [king] 王
        [queen] 后
        [rook] 车
        [bishop] 象
        [knight] 马
       *[pawn] 兵
    }

character-seldom-hops = 很少想到跳，常让棋子掉队
character-misses-chains = 看不到长连跳，也想不到往回跳
character-leaves-pieces = 常常送子，尤其不防马
character-beginner = 像新手一样，常会看漏
character-minds-pieces = 会照看棋子，但有时走神
character-plain = 眼前有便宜就占
character-sometimes-looks = 有时会多想几步
character-looks = 总会多想几步
character-looks-further = 会多想几步，偶尔想得更远
character-hasty = 有大师的眼光，却少些耐心
character-strongest = Starboard 的最高棋力
not-yet-rated = 下几局，就知道你在天梯上的位置了。
rating-rough = 下了{ $games }局，你的等级分大约是{ $points }。
rating-settled = 下了{ $games }局，你的等级分是{ $points }。
not-rated = 你用过提示或悔过棋，本局不计等级分。
rating-first = 你的初始等级分是{ $points }。
rating-stays = 你的等级分仍是{ $points }。
rating-up = 你的等级分上升{ $gain }分，现在是{ $points }。
rating-down = 你的等级分下降{ $loss }分，现在是{ $points }。
match-still = 和你旗鼓相当的仍是“{ $rung }”。
match-now = 现在和你旗鼓相当的是“{ $rung }”。

phrase-hello = 你好！
phrase-good-luck = 祝你好运！
phrase-well-played = 好棋！
phrase-oops = 哎呀！
phrase-one-moment = 稍等一下…
phrase-thanks = 谢谢！
phrase-good-game = 这局真精彩！
phrase-bye = 下次见！
cut-off = 连接已断开
reconnecting = 正在重新连接服务器…
waiting-for-players = 等待玩家加入
away-too-long = 对方离线太久了
minutes-to-return = 已离线 · 再等{ $minutes }分钟
game-will-wait = 已离线 · 对局会保留
you-offered-draw = 你已提议和棋
you-asked-takeback = 你已请求悔棋
watching = 观战中
move-taken-back = 这步棋已撤回。
offer-declined = 你的请求被拒绝了。
computer-stands-in = { $player }回来之前，由电脑代下。
is-back = { $player }回来了。
computer-takes-over = { $player }认输了，由电脑接手。
wants-rematch = { $player }想再来一局。
wants-places = { $player }想接着下，决出名次。
a-room = 房间
server-silent = 服务器没有回应
your-room = 你的房间
room-with = 与{ $players }对局
asked = 已请求…
rematch = 再来一局
accept-rematch = 同意再战
play-for-places = 继续争名次
agree-to-places = 同意继续争名次

daily-opening = 每日挑战
first-try = 首次挑战
practice-try = 练习
solitaire = 单人跳棋
against-rung = 对手：{ $rung }
among-friends = { $players }位朋友
among-players = { $players }人对局
house-rules = 自选规则
at-move = 第{ $round }回合
an-exercise = 练习
exercise-words-are-below = 题目说明在操作区
place-a-piece = 请布一枚棋子
your-move-as = 该你走{ $colour }的棋
your-move = 该你走了
to-move-colour = 轮到{ $player }走{ $colour }的棋
is-thinking = { $player }正在思考…
to-place = 轮到{ $player }布子
to-move = 轮到{ $player }走棋
near-move-limit =
    { $left ->
        [1] 第{ $round }回合：这是最后一回合
       *[other] 第{ $round }回合：离上限还剩{ $left }回合
    }
check = 将军！
by-message = 通信对局 · 等对方发来链接
how-to-place = 先选棋子，再选底线上的格子
