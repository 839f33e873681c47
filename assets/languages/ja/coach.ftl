analysis-stopped = 解析を続けられませんでした。

over-already = この局面では、もう対局が終わっています。
only-pawn-on-one = 2マス進めるのは、自分の側の初期位置にいるポーンだけです。

step-of = { $steps }問中{ $step }問目
nth-lesson = レッスン{ $lesson }/{ $lessons }
there-is-better = もっといい手があります。

thinking = 考え中…
no-hint = ヒントが見つかりませんでした。
hint-play = { $mv }と指してみましょう。
look-at-piece = { $cell }の{ piece }に注目しましょう。
look-at-hand = { piece }に注目しましょう。
look-at-marble = { $hole }で光っている駒に注目しましょう。

review-stopped = 振り返りを続けられませんでした。

editor-army-is-short = 駒の少ない色があるので、「ハンデ」がオンです。自分の駒がすべてゴールすれば勝ちです。
editor-tap-board-to = 盤をタップすると、選んだ駒を置けます。どの駒もドラッグで動かせます。
editor-tap-man-to = 駒をタップするか、盤の外へドラッグすると消せます。
editor-tap-pawn-on = 初期位置のポーンをタップしてください。オレンジの帯が付くと、2マス進めなくなります。
editor-play-against = 対戦相手
analyse = 解析
editor-play = 対局
brush-piece = { $colour }の{ piece }
brush-marble = { $colour }の駒
editor-erase = 消す
editor-double-step = 2マス前進
editor-clear-board = すべて消す
editor-starting-position = 開始局面
editor-paste-position = 局面を貼り付け
editor-to-move = 手番
editor-players-starts-afresh = 人数（変えると並べ直し）

exercise-show-move = 答えを見る
exercise-skip = とばす
exercise-next = 次へ
exercise-finish = 終わる
was-solved = クリア済み
exercise-that-is-answer = これが正解です。答えを見たので、このパズルはまた出題されます。
exercise-right-so-far = ここまで正解です。続けましょう。

learn-lessons = レッスン
learn-practice = 練習
numbered-done = { $number }. { $title }、クリア済み
numbered = { $number }. { $title }
solved-so-far = これまでに{ $puzzles }問正解
solitaire-best = 自己ベスト{ $best }手、最短は{ $least }手
solitaire-aim = 向かいの陣地へ。最短は{ $least }手
learn-position-editor = 局面エディター
learn-set-up-then = 駒を並べて、対局・解析・共有

puzzles-puzzles-could-not = パズルを読み込めませんでした。最初の1回だけ通信が必要で、その後はオフラインでも遊べます。
puzzles-try-again = 再試行
puzzles-fetching-puzzles = パズルを読み込み中…
puzzles-solved-new-one-tomorrow = クリア済み。次はまた明日
puzzles-next-for-you = おすすめの1問
puzzles-as-hard-as = レーティングに合った難しさ
blunders-kept = 振り返った対局から{ $blunders }局面
puzzles-your-blunders = 大悪手の復習
puzzles-solved = 正解数
puzzles-by-theme = テーマ別

annotation-start = 開始局面
annotation-comment = コメント
annotation-promote = 優先する
annotation-delete-from-here = ここから削除
annotation-brilliant = 妙手
annotation-good = 好手
annotation-interesting = 面白い手
annotation-dubious = 疑問手
annotation-mistake = 悪手
annotation-blunder = 大悪手

lines-there-is-no = 指せる手がありません。
moves-from-tables = { $name }のすべての手（解析済みデータ）
scores-deepening = { $name }の評価値 · 深さ{ $depth }…
scores-final = { $name }の評価値 · 深さ{ $depth }
play-whole-line = { $first }：{ $verdict }。この手順を進める
play-line-start = { $first }を指す
play-line-until = { $first }から{ $last }まで進める

study-moves = 棋譜
study-engine = エンジン

graph-who-was-ahead = 形勢グラフ
is-ahead = { $player }が優勢

review-there-is-no = 振り返る対局がまだありません。
review-this-is-variation = これは変化手順です。矢印で1手ずつ見られます。
review-end-of-game = 対局終了
move-in-review = { $round }. { $player }の{ $mv }
better-was = { $mv }のほうがいい手でした。
review-show-why = 理由を見る
review-try-again-from-here = ここから再挑戦
review-try-again = 再挑戦
review-next-mistake = 次の悪手
judged-so-far = { $all }手中{ $done }手を判定
review-go-on = 続ける
review-turning-points = 勝負の分かれ目
review-none-no-move = 大きく損をした手はありませんでした。
review-no-move-has = まだ判定した手がありません。
review-none-among-moves = ここまで判定した手の中にはありません。

tally-inaccuracies = 疑問手
tally-mistakes = 悪手
tally-blunders = 大悪手
tally-poor-moves = よくない手

puzzle-theme =
    { $theme ->
        [chain] 連続ジャンプ
        [detour] 回り道
        [finish] ゴール
        [mate] メイト
        [fork] フォーク
        [pin] ピン
        [promotion] 昇格
       *[draw] 引き分けねらい
    }
mate-in = { $moves }手でメイト
ask-mate =
    { $moves ->
        [1] { $colour }の番です。チェックメイトしましょう。
       *[other] { $colour }の番です。相手がどう受けても、{ $moves }手でメイトしましょう。
    }
finish-in = { $moves }手でゴール
ask-finish = { $moves }手で上の陣地を埋めましょう。
longest-chain = 最長の連続ジャンプ
ask-chain = { $colour }がいちばん多くジャンプできる手を見つけましょう。
save-the-game = ピンチをしのぐ
ask-draw = { $colour }の番です。引き分けにできる手は1つだけです。
win-material = 駒得をねらう
ask-tactic = { $colour }の番です。駒得できる手を見つけましょう。
puzzle-of-the-day = 今日のパズル
puzzle-praise =
    { $theme ->
        [fork] 正解です。2つの駒を同時にねらえば、逃げられるのは片方だけです。
        [pin] 正解です。キングの盾になっている駒は、身動きがとれません。
        [promotion] 正解です。ポーンが昇格します。
        [draw] 正解です。ほかの手ではすべて負けでした。
        [detour] 正解です。いったん後ろへジャンプすると、いちばん遠くまで進めます。
       *[other] 正解です。
    }
puzzle-rated = 難しさ{ $rating }
second-chance = もう一度チャンス
from-your-game = あなたの対局から
ask-better = { $colour }の番です。対局では{ $played }と指しました。もっといい手を見つけましょう。
that-is-better = そう、そのほうがいい手です。

grade =
    { $grade ->
        [best] 最善手
        [good] 好手
        [inaccuracy] 疑問手
        [mistake] 悪手
       *[blunder] 大悪手
    }
why-fills-point = ゴールが埋まって、勝ちになります。
why-climbs-ladder =
    { $hops ->
        [1] ロングジャンプで、ゴールに{ $gain }歩近づきます。
       *[other] はしごを{ $hops }回のジャンプで登り、ゴールに{ $gain }歩近づきます。
    }
why-blocks-chain = 次の人の連続ジャンプをじゃまして、{ $before }歩から{ $after }歩に減らします。
why-brings-straggler = 遅れている駒を進めます。
why-builds-ladder = はしごを作り、{ $gain }歩進む連続ジャンプを準備します。
why-comes-home = 駒が1つゴールします。
why-goes-deeper = ゴールの奥へ進み、後ろの駒に場所を空けます。
why-advances = ゴールに{ $gain }歩近づきます。
why-mates =
    { $moves ->
        [1] この手でチェックメイトです。
       *[other] { $moves }手でメイトできます。
    }
why-promotes = { piece }に昇格します。
why-wins = { piece }を取って駒得できます。
why-takes = { piece }を取れます。ただし、そのマスは守られています。
why-escapes-check = チェックを防げます。
why-forks = { piece }と{ other-piece }を同時にねらいます。
why-forks-two-of-a-kind = 2つの駒を同時にねらいます。
why-checks = チェックをかけます。
why-rescues = ねらわれている{ piece }を逃がします。
why-attacks = { piece }をねらいます。
why-frees = { piece }のねらえる場所が、{ $before }マスから{ $after }マスに増えます。
flaw-allows-mate =
    { $moves ->
        [1] { $reply }でメイトされます。
       *[other] { $reply }から{ $moves }手でメイトされます。
    }
flaw-allows-finish = { $reply }から{ $moves }手で、相手にゴールされてしまいます。
flaw-misses-mate = { $moves }手でのメイトを見逃しています。
flaw-misses-finish = { $moves }手でのゴールを見逃しています。
flaw-loses-piece = { $reply }と指されて、{ piece }を失います。
flaw-allows-promotion = { $reply }と指されて、ポーンに突破されます。
flaw-allows-chain = { $reply }の連続ジャンプで、相手に{ $gain }歩進まれてしまいます。
flaw-goes-back = 後戻りしています。
flaw-falls-short = この手で進むのは{ $gain }歩ですが、{ $best }歩進める手がありました。
flaw-spoils-ladder = この手では、次に{ $gain }歩しか進めません。{ $best }歩進める形も作れました。
flaw-allows-reply = { $reply }という強い手で返されます。

variation = 変化
study = 検討
looking-back = 前の局面
at-move-of = { $round }手目（全{ $rounds }手）
placement-wins = 勝ち
placement-holds = 戦える { $score }
placement-loses = 負け
move-mates = { $moves }手で勝ち
move-is-mated = { $moves }手で負け
move-draws = 引き分け
