analysis-stopped = 分析无法继续。

over-already = 这个局面已经是终局了。
only-pawn-on-one = 只有己方起始格上的兵才能走两格。

step-of = 第{ $step }/{ $steps }节
nth-lesson = 第{ $lesson }/{ $lessons }课
there-is-better = 还有更好的走法。

thinking = 思考中…
no-hint = 没能找到提示。
hint-play = 走 { $mv }。
look-at-piece = 看看你在{ $cell }号格的{ piece }。
look-at-hand = 看看你的{ piece }。
look-at-marble = 看看{ $hole }号孔上亮起的棋子。

review-stopped = 复盘无法继续。

editor-army-is-short = 有一方棋子不足，所以开启了“减子”规则：一方的棋子全部到家就获胜。
editor-tap-board-to = 点棋盘放下所选的棋子。任何棋子都可以拖动。
editor-tap-man-to = 点一下棋子，或把它拖出棋盘，就能拿掉。
editor-tap-pawn-on = 点起始格上的兵。戴上橙色圈的兵不能走两格。
editor-play-against = 对手
analyse = 分析
editor-play = 开始
brush-piece = { $colour }的{ piece }
brush-marble = { $colour }的棋子
editor-erase = 擦除
editor-double-step = 兵走两格
editor-clear-board = 清空棋盘
editor-starting-position = 起始局面
editor-paste-position = 粘贴局面
editor-to-move = 走棋方
editor-players-starts-afresh = 人数（会重新摆棋）

exercise-show-move = 看答案
exercise-skip = 跳过
exercise-next = 继续
exercise-finish = 完成
was-solved = 已解出
exercise-that-is-answer = 这就是答案。因为看了答案，这道题以后还会出现。
exercise-right-so-far = 走对了，继续。

learn-lessons = 课程
learn-practice = 练习
numbered-done = { $number }. { $title }，已完成
numbered = { $number }. { $title }
solved-so-far = 已解出{ $puzzles }题
solitaire-best = 你的纪录是{ $best }步，最少只需{ $least }步
solitaire-aim = 走到棋盘对面，最少只需{ $least }步
learn-position-editor = 局面编辑器
learn-set-up-then = 摆好局面，再下棋、分析或分享

puzzles-puzzles-could-not = 棋题下载失败。只需联网一次，以后就能离线做题。
puzzles-try-again = 重试
puzzles-fetching-puzzles = 正在下载棋题…
puzzles-solved-new-one-tomorrow = 已解出，明天有新题
puzzles-next-for-you = 为你推荐
puzzles-as-hard-as = 难度与你的等级分相当
blunders-kept = { $blunders }个局面，选自你复盘过的对局
puzzles-your-blunders = 错题本
puzzles-solved = 已解出
puzzles-by-theme = 按主题

annotation-start = 起始局面
annotation-comment = 评注
annotation-promote = 提升变着
annotation-delete-from-here = 从此处删除
annotation-brilliant = 妙着
annotation-good = 好棋
annotation-interesting = 有趣
annotation-dubious = 可疑
annotation-mistake = 失误
annotation-blunder = 败着

lines-there-is-no = 无棋可走。
moves-from-tables = { $name }的所有着法，来自数据库
scores-deepening = { $name }的评分 · 深度{ $depth }…
scores-final = { $name }的评分 · 深度{ $depth }
play-whole-line = { $first }：{ $verdict }。走完这路变化
play-line-start = 走 { $first }
play-line-until = 从 { $first } 走到 { $last }

study-moves = 着法
study-engine = 引擎

graph-who-was-ahead = 局势走向
is-ahead = { $player }领先

review-there-is-no = 还没有可以复盘的对局。
review-this-is-variation = 这是一路变着，可以用箭头逐步查看。
review-end-of-game = 对局结束
move-in-review = { $round }. { $player }走了 { $mv }
better-was = 走 { $mv } 更好。
review-show-why = 看看原因
review-try-again-from-here = 从这里重下
review-try-again = 重试
review-next-mistake = 下一处失误
judged-so-far = 已评{ $done }步，共{ $all }步
review-go-on = 继续
review-turning-points = 转折点
review-none-no-move = 没有：哪一步都没吃大亏。
review-no-move-has = 还没有评过任何一步。
review-none-among-moves = 已评的着法中还没有。

tally-inaccuracies = 欠佳
tally-mistakes = 失误
tally-blunders = 败着
tally-poor-moves = 问题着法

puzzle-theme =
    { $theme ->
        [chain] 长连跳
        [detour] 绕路
        [finish] 收官
        [mate] 杀王
        [fork] 捉双
        [pin] 牵制
        [promotion] 升变
       *[draw] 守和
    }
mate-in =
    { $moves ->
        [1] 一步杀
        [2] 两步杀
        [3] 三步杀
       *[other] { $moves }步杀
    }
ask-mate =
    { $moves ->
        [1] { $colour }先走，一步将死对方。
       *[other] { $colour }先走，无论对方怎么防守，都要在{ $moves }步内将死。
    }
finish-in = { $moves }步收官
ask-finish = 用{ $moves }步填满上方的营地。
longest-chain = 最长连跳
ask-chain = 找出{ $colour }连跳次数最多的一步棋。
save-the-game = 化险为夷
ask-draw = { $colour }先走，只有一种走法能守和。
win-material = 得子
ask-tactic = { $colour }先走，设法得子占优。
puzzle-of-the-day = 每日一题
puzzle-praise =
    { $theme ->
        [fork] 答对了：一子捉两子，对方只能逃掉一个。
        [pin] 答对了：挡在王前面的棋子动弹不得。
        [promotion] 答对了：小兵升变了。
        [draw] 答对了：别的走法都会输。
        [detour] 答对了：先往回跳一下，反而走得最远。
       *[other] 答对了。
    }
puzzle-rated = 难度{ $rating }
second-chance = 错题重做
from-your-game = 选自你的对局
ask-better = { $colour }先走。你当时走了 { $played }，找一步更好的吧。
that-is-better = 对，这样更好。

grade =
    { $grade ->
        [best] 最佳
        [good] 好棋
        [inaccuracy] 欠佳
        [mistake] 失误
       *[blunder] 败着
    }
why-fills-point = 这步填满目标营地，直接获胜。
why-climbs-ladder =
    { $hops ->
        [1] 这步隔空一跳，离家近了{ $gain }格。
       *[other] 这步沿桥连跳{ $hops }次，离家近了{ $gain }格。
    }
why-blocks-chain = 这步挡住下家的连跳，让它从{ $before }格减到{ $after }格。
why-brings-straggler = 这步让掉队的棋子跟了上来。
why-builds-ladder = 这步搭好了桥，接下来能连跳{ $gain }格。
why-comes-home = 这步送一枚棋子到家。
why-goes-deeper = 这步深入目标营地，给后面的棋子腾出位置。
why-advances = 这步离家近了{ $gain }格。
why-mates =
    { $moves ->
        [1] 这步直接将死。
       *[other] 这样走，{ $moves }步就能将死。
    }
why-promotes = 这步让兵升变为{ piece }。
why-wins = 这步能赚到对方的{ piece }。
why-takes = 这步吃掉对方的{ piece }，不过对方有棋子守着那一格。
why-escapes-check = 这步化解了将军。
why-forks = 这步同时攻击{ piece }和{ other-piece }。
why-forks-two-of-a-kind = 这步同时攻击两枚棋子。
why-checks = 这步能将军。
why-rescues = 这步让你的{ piece }躲开攻击。
why-attacks = 这步攻击对方的{ piece }。
why-frees = 这步让你的{ piece }控制的格子从{ $before }个增加到{ $after }个。
flaw-allows-mate =
    { $moves ->
        [1] 对方可以走 { $reply } 将死。
       *[other] 对方可以走 { $reply }，形成{ mate-in }。
    }
flaw-allows-finish = 对方可以走 { $reply }，{ $moves }步就能填满营地。
flaw-misses-mate = 错过了{ mate-in }。
flaw-misses-finish = 错过了{ $moves }步填满营地的机会。
flaw-loses-piece = 对方可以走 { $reply }，赚到一个{ piece }。
flaw-allows-promotion = 对方可以走 { $reply }，让兵冲到底线。
flaw-allows-chain = 对方可以走 { $reply }，连跳{ $gain }格。
flaw-goes-back = 这步是在往回走。
flaw-falls-short = 这步前进{ $gain }格，换个走法能前进{ $best }格。
flaw-spoils-ladder = 这样走，下一步只能前进{ $gain }格。换个走法，下一步就能前进{ $best }格。
flaw-allows-reply = 对方有强有力的应着 { $reply }。

variation = 变着
study = 研究
looking-back = 回看中
at-move-of = 第{ $round }/{ $rounds }回合
placement-wins = 可胜
placement-holds = 可守 { $score }
placement-loses = 会输
move-mates = { $moves }步杀
move-is-mated = { $moves }步被杀
move-draws = 和棋
