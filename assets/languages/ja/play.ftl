queued-move-cannot-be = 予約した手は、今は指せません。

draw-declined = コンピューターは形勢に自信があり、引き分けを断りました。
draw-too-early = コンピューターは引き分けを断りました。{ $moves }手までは続けます。
computer-silent = コンピューターが応答できませんでした。

you-are-looking-back = 前の局面を見ています。駒を動かすには、対局に戻ってください。

finish-won = { $moves }手
finish-short = あと{ $moves }手
finish-gave-up = 投了
you-elsewhere = あなた（別の端末）
a-friend = 友だち
won-over-par = { $moves }手で勝ちました。パーより{ $over }手多い記録です。
won-under-par = { $moves }手で勝ちました。パーより{ $under }手も少ない記録です！
won-at-par = { $moves }手で勝ちました。ぴったりパーです！
won-in = { $moves }手で勝ちました。
lost-short = あと{ $moves }手届かず、負けました。
gave-up = 投了しました。
par-is = パーは{ $par }手です。

you-win = あなたの勝ち！
player-wins = { $player }の勝ち
partners-win = { $players }の勝ち
a-draw = 引き分け
share-the-win = { $players }が同点で1位
stayed-away = { $player }が戻りませんでした。
ending-in-record = 棋譜では、終わり方は「{ $word }」となっています。
side-was-home = { $round }手目で、チーム全員がゴールしました。
places-were-settled = { $round }手目で、すべての順位が決まりました。
race-was-finished = { $round }手目で、勝負がつきました。
point-was-filled = { $round }手目で、ゴールが埋まりました。
squatted = { $moves }手を終えても、{ $player }の駒がスタートの陣地に残っていました。
limit-fewest-away = { $moves }手ずつ指したので、ゴールしていない駒の少なさで決まります。
limit-most-home = { $moves }手ずつ指したので、ゴールした駒の多さで決まります。
checkmate-on = { $round }手目でチェックメイトです。
stalemate-of = ステイルメイトです。{ $player }には指せる手がありません。
by-repetition = 同じ局面が3回現れました。
by-fifty-moves = 駒取りもポーンの移動もないまま、50手ずつ指しました。
by-bare-kings = 動ける駒がキングだけになりました。
by-agreement = 両者が合意しました。
resigned = { $player }が投了しました。
ended-fewest-away = 対局を途中で終えました。残っている人の順位は、ゴールしていない駒の少なさで決まります。
ended-most-home = 対局を途中で終えました。残っている人の順位は、ゴールした駒の多さで決まります。
ran-out-of-time = { $player }の持ち時間が切れました。
time-ran-out = 時間切れです。
ordinal = { $place }位

house-rule =
    { $rule ->
        [head-start] ハンデ
        [places] 順位決定戦
        [two-teams] 2チーム戦
        [three-teams] 3チーム戦
        [long-hops] ロングジャンプ
        [fifteen] 駒15個
        [no-resting] 通過のみ可
       *[active-dead-pawns] 動けるデッドポーン
    }
about-house-rule =
    { $rule ->
        [head-start] 少ない駒で始め、それがすべてゴールすれば勝ちです。子どもへのハンデや、短い対局にどうぞ。
        [places] 1位がゴールした後も続けて、2位や3位を決めます。
        [two-teams] 1つおきの席が味方です。チームの全色がゴールすれば勝ちです。
        [three-teams] 向かいの席が味方です。チームの2色がゴールすれば勝ちです。
        [long-hops] 空いた穴の先にある駒も飛び越えて、同じ距離だけ先に着地できます。
        [fifteen] 陣地を1段広げて、15個ずつの駒で遊びます。
        [no-resting] ほかの陣地は通れますが、止まれる陣地は自分のスタートとゴールだけです。
       *[active-dead-pawns] 翼に入ったポーンも動けます（ポルガーのルールでは動けません）。
    }
colour-is-done = 完了
side-of = { $player }のチーム
with-partners = { $player }（味方は{ $partners }）

daily-opponent = デイリー
you = あなた
army-needs-fifteen = { $colour }の駒は{ $marbles }個ですが、15個必要です。
army-needs-ten = { $colour }の駒は{ $marbles }個です。1から10個にしてください。
checkers-tagline = 1人から6人で遊ぶ、駒のレース
chess-tagline = ポルガー考案、37マスのチェス
checkers-aim = 自分の色で囲まれた向かいの陣地へ、いち早く駒を運びましょう。
checkers-means = 駒をタップしてから、光る穴をタップします。ほかの駒を飛び越えると速く進めます。
chess-aim = 相手のキングをチェックメイトしましょう。
chess-means = 自分の駒をタップすると、行けるマスが光ります。行きたいマスをタップしましょう。
about-dead-pawn = デッドポーン：動くことも、取ることも、チェックすることもできません。道をふさぐことはでき、取られることもあります。
about-limping-pawn = けがポーン：駒を取ったので、もう2マスは進めません。
about-dead-cell = デッドマス：ここで駒を取ったポーンは、二度と動けません。ほかの駒は自由に使えます。
about-active-dead-cell = デッドマス：この対局のハウスルールでは、ここに入ったポーンも動けます。
about-mummy = ミイラ：翼の先のマスです。ポーンはたどり着けませんが、ほかの駒は自由に使えます。
about-open-mummy = ミイラ：翼の先のマスです。どの駒も使えます。
piece-title =
    { $piece ->
        [king] キング
        [queen] クイーン
        [rook] ルーク
        [bishop] ビショップ
        [knight] ナイト
       *[pawn] ポーン
    }

character-seldom-hops = ジャンプにめったに気づかず、駒を置き去りにします
character-misses-chains = 長い連続ジャンプや、後ろへのジャンプを見逃します
character-leaves-pieces = 駒をよく取られます。特にナイトが苦手です
character-beginner = 初心者らしい見落としをします
character-minds-pieces = 駒を守りますが、ときどき忘れます
character-plain = 目の前のチャンスは逃しません
character-sometimes-looks = ときどき先を読みます
character-looks = いつも先を読みます
character-looks-further = 先を読み、ときにはさらに深く読みます
character-hasty = 判断力は達人なみですが、せっかちです
character-strongest = Starboardで最強の相手です
not-yet-rated = 何局か遊ぶと、あなたに合うレベルがわかります。
rating-rough = { $games }局を終えて、レーティングはおよそ{ $points }です。
rating-settled = { $games }局を終えて、レーティングは{ $points }です。
not-rated = ヒントなどを使ったか、手を戻したため、レーティングの対象外です。
rating-first = 最初のレーティングは{ $points }です。
rating-stays = レーティングは{ $points }のままです。
rating-up = レーティングが{ $gain }上がって、{ $points }になりました。
rating-down = レーティングが{ $loss }下がって、{ $points }になりました。
match-still = 互角の相手は{ $rung }のままです。
match-now = 互角の相手は{ $rung }になりました。

phrase-hello = こんにちは！
phrase-good-luck = よろしく！
phrase-well-played = お見事！
phrase-oops = しまった！
phrase-one-moment = ちょっと待って…
phrase-thanks = ありがとう！
phrase-good-game = いい勝負でした！
phrase-bye = またね！
cut-off = 接続切れ
reconnecting = サーバーに再接続中…
waiting-for-players = 参加者を待っています
away-too-long = 相手が長い間戻っていません
minutes-to-return = 未接続 · あと{ $minutes }分待ちます
game-will-wait = 未接続 · 戻るまで待ちます
you-offered-draw = 引き分けを提案しました
you-asked-takeback = 「待った」をお願いしました
watching = 観戦中
move-taken-back = 手を戻しました。
offer-declined = 申し出は断られました。
computer-stands-in = { $player }が戻るまで、コンピューターが代わりに指します。
is-back = { $player }が戻りました。
computer-takes-over = { $player }が投了したので、コンピューターが引き継ぎます。
wants-rematch = { $player }が再戦を希望しています。
wants-places = { $player }が順位決定戦を希望しています。
a-room = ルーム
server-silent = サーバーから応答がありません
your-room = あなたのルーム
room-with = { $players }と対戦
asked = 返事待ち…
rematch = もう一局
accept-rematch = 再戦を受ける
play-for-places = 続けて順位を決める
agree-to-places = 順位決定戦を受ける

daily-opening = デイリー対局
first-try = 初回の挑戦
practice-try = 練習
solitaire = ひとり遊び
against-rung = { $rung }と対戦
among-friends = 友だちと{ $players }人で
among-players = { $players }人で対戦
house-rules = ハウスルール
at-move = { $round }手目
an-exercise = 練習問題
exercise-words-are-below = 問題文は「操作」の中にあります
place-a-piece = 駒を置きましょう
your-move-as = あなたの番（{ $colour }）
your-move = あなたの番
to-move-colour = { $player }の番（{ $colour }）
is-thinking = { $player }が考え中…
to-place = { $player }が置く番
to-move = { $player }の番
near-move-limit =
    { $left ->
        [1] { $round }手目：これが最後の1手
       *[other] { $round }手目：上限まであと{ $left }手
    }
check = チェック！
by-message = メッセージ対戦 · 相手のリンク待ち
how-to-place = 駒を選んで、手前の段のマスへ
