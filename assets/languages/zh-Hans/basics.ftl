choose-language = 选择语言

language-name = 简体中文
piece-letter =
    { $piece ->
        [king] 王
        [queen] 后
        [rook] 车
        [bishop] 象
       *[knight] 马
    }
language-locale = zh-Hans
number = { $number }
full-stop = { $words }。
between-sentences = { "" }
between-items = { "、" }
list-end = { $others }和{ $last }
colour =
    { $colour ->
        [red] 红方
        [white] 白方
        [green] 绿方
        [blue] 蓝方
        [yellow] 黄方
       *[violet] 紫方
    }

labelled = { $label }：{ $value }
game-title =
    { $game ->
        [checkers] 跳棋
       *[chess] 星形象棋
    }
side =
    { $side ->
        [white] 白方
       *[black] 黑方
    }
level =
    { $level ->
        [easy] 简单
        [normal] 普通
        [sharp] 高手
       *[master] 大师
    }
rung = 第{ $number }级
other-piece =
    { $other ->
        [king] 王
        [queen] 后
        [rook] 车
        [bishop] 象
        [knight] 马
       *[pawn] 兵
    }
piece =
    { $piece ->
        [king] 王
        [queen] 后
        [rook] 车
        [bishop] 象
        [knight] 马
       *[pawn] 兵
    }
