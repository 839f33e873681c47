choose-language = 言語を選ぶ
language-name = 日本語
piece-letter =
    { $piece ->
        [king] K
        [queen] Q
        [rook] R
        [bishop] B
       *[knight] N
    }
language-locale = ja
number = { $number }
full-stop = { $words }。
between-sentences = { "" }
between-items = { "、" }
list-end = { $others }と{ $last }
colour =
    { $colour ->
        [red] 赤
        [white] 白
        [green] 緑
        [blue] 青
        [yellow] 黄
       *[violet] 紫
    }

labelled = { $label }：{ $value }
game-title =
    { $game ->
        [checkers] ダイヤモンドゲーム
       *[chess] スターチェス
    }
side =
    { $side ->
        [white] 白
       *[black] 黒
    }
level =
    { $level ->
        [easy] 初級
        [normal] 中級
        [sharp] 上級
       *[master] 達人
    }
rung = レベル{ $number }
other-piece =
    { $other ->
        [king] キング
        [queen] クイーン
        [rook] ルーク
        [bishop] ビショップ
        [knight] ナイト
       *[pawn] ポーン
    }
piece =
    { $piece ->
        [king] キング
        [queen] クイーン
        [rook] ルーク
        [bishop] ビショップ
        [knight] ナイト
       *[pawn] ポーン
    }
