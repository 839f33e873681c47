race-move-unreadable = 手は4-15のように、穴の番号をつないで書きます。
no-such-hole = { $text }という穴はありません。番号は1から121までです。
game-is-over = 対局は終わっています。
hole-empty = { $hole }の穴に駒はありません。
marble-not-yours = { $hole }の駒は、ほかの人の駒です。
marble-goes-nowhere = 元の穴に戻って止まることはできません。
hole-taken = { $hole }の穴はふさがっています。
hole-unreachable = { $from }から{ $to }へは、ステップでもジャンプでも行けません。
chain-broken = 続けて動けるのはジャンプだけです。{ $from }-{ $to }はジャンプではありません。
must-move = 動かせる駒があるときは、パスできません。
chess-move-unreadable = 手は12-14、{ $promotion }、{ $placement }のように書きます。
no-such-cell = { $text }というマスはありません。番号は1から37までです。
still-placing = 動かす前に、駒をすべて配置してください。
placing-over = 駒はもう、すべて配置されています。
not-in-hand = 配置できる{ piece }は残っていません。
off-back-rank = 駒を置けるのは自分の手前の段だけです。{ $cell }には置けません。
cell-taken = { $cell }のマスはふさがっています。
cell-empty = { $cell }のマスに駒はありません。
other-sides-turn = 今は{ $side }の番です。
wrong-piece = { $cell }の駒は{ piece }です。
how-it-moves =
    { $piece ->
        [king] キングは1マスしか動けません。
        [queen] クイーンは一直線にしか動けません。
        [rook] ルークは縦にしか動けません。
        [bishop] ビショップは斜め4方向にしか動けません。
        [knight] ナイトは2マス進んでから、少し曲がって1マス進みます。
       *[pawn] ポーンはまっすぐ前に進み、斜め前の駒を取ります。
    }
piece-blocked = { piece }は、ほかの駒を飛び越せません。
pawn-is-dead = デッドマスのポーンは、もう動けません。
pawn-is-limping = 駒を取ったポーンは「けがポーン」になり、2マス進めません。
double-step-used = ポーンが2マス進めるのは、初めて動くときだけです。
pawn-blocked = ポーンが取れるのは斜め前の駒です。正面の駒は取れません。
nothing-to-capture = ポーンが斜めに動けるのは、駒を取るときだけです。
must-promote = 奥の段に着いたポーンは、クイーン、ルーク、ビショップ、ナイトのどれかに必ず昇格します。
cannot-promote = 昇格できるのは、奥の段に着いたポーンだけです。
king-left-in-check = その手では、自分のキングが取られてしまいます。
man-is-stuck = その駒は、動ける場所がありません。
no-help-in-check = その駒では、チェックを防げません。
move-of-other-game = それは{ $game }の手ではありません。
move-ambiguous = そこへ行ける{ piece }が複数あります。{ $moves }から選んでください。
out-of-reach = { $to }へ行ける{ piece }はありません。
no-resting-there = { $to }の穴は、ほかの人の陣地です。通れますが、止まれません。
not-possible-now = 今はできません。
no-draw-offers = ダイヤモンドゲームに、合意による引き分けはありません。
people-still-playing = まだ対局中の人がいます。
notes-full = 1局のメモに残せるのは、{ $moves }手、変化の深さ{ $depth }段、コメント{ $bytes }バイトまでです。
game-stays-in-study = 検討盤では、対局そのものは変更できません。
start-a-game-first = まず対局を始めてください。
first-try-has-no-help = 初回の挑戦では、手を戻すことも、ヒントを見ることもできません。
exercise-takes-moves = 練習問題でできるのは、駒を動かすことだけです。
not-your-turn = あなたの番ではありません。
nothing-to-undo = 戻せる手がありません。
nothing-to-redo = 進められる手がありません。
no-time-to-undo = 持ち時間が少なく、加算された分を返せないため、戻せません。
offer-stands = まだ返事のない申し出があります。
no-undo-in-room = ルームでは、「待った」に相手の同意が必要です。ヒントなども対局が終わるまで使えません。
seat-taken = その席はふさがっています。
not-begun = 全員が席に着くと始まります。
declined-already = この局面では、すでに断られています。
miss-not-asked = ルール上は指せますが、この問題の答えではありません。
miss-stalemate = ステイルメイトです。相手は動けませんが、チェックではないので引き分けです。
miss-not-mate = メイトではありません。{ $answer }で逃げられます。
miss-defended = { $answer }と受けられると、手数内にメイトできません。
miss-too-slow = そこからでは、手数内にゴールを埋められません。
miss-short-chain = もっと長く続けられます。今のジャンプは{ $made }回、最長は{ $most }回です。

race-position-shape = ダイヤモンドゲームの局面は、「1,2,3/119,120,121 1」のように穴の番号と手番で書きます。
hole-used-twice = { $hole }の穴が2回使われています。
no-such-table = 人数は1、2、3、4、6人のどれかです。{ $players }人では遊べません。
army-size = プレイヤー{ $player }の駒は{ $marbles }個ですが、1から10個（ハウスルール「駒15個」では15個まで）にする必要があります。
no-such-turn = 手番が{ $text }になっていますが、1から{ $players }までにする必要があります。
bad-move-count = { $text }は、手数として読めません。
chess-position-shape = スターチェスの局面は、「K4,P5+,k10 w」のように駒と手番で書きます。
bad-man = { $text }は駒として読めません。KQRBNPのうち1文字と、1から37のマス番号で書きます。
bad-side = 手番はwかbで書きます。{ $text }は使えません。
bad-clock = { $text }は、50手ルールの手数でも、placingという語でもありません。
cell-used-twice = { $cell }のマスが2回使われています。
king-count = { $side }のキングが{ $kings }個です。ちょうど1個にしてください。
unpromoted-pawn = { $cell }のポーンが、昇格する段にいます。
bad-double-step = { $cell }の駒に+が付いていますが、2マス進めるのは初期位置のポーンだけです。
waiting-side-in-check = { $side }がチェックされているのに、{ $side }の番ではありません。
placing-pawns = 配置中は、10個のポーンをすべて初期位置に置き、2マス進める状態にしておきます。
placing-off-rank = 配置中の駒は自分の手前の段に置きますが、{ $cell }の駒はそこにありません。
placing-twice = 配置中、{ $side }の{ piece }は1個だけです。
placing-turn = 配置は白から交互に行うので、{ $side }の番にはなりません。
rule-wrong-table = ハウスルール「{ $rule }」は、{ $players }人では使えません。
rules-clash = ハウスルール「{ $rule }」と「{ $other }」は、同時に使えません。
bad-finishers = { $text }は、この対局の席を重複なく並べたものではありません。
finishers-need-places = 「done=」には、placesなど、ゴール後も対局が続くハウスルールが必要です。

system-says = システムからのメッセージ：{ $cause }
fault-in-game = 誤りは{ $game }局目、{ $line }行目にあります。
fault-in-line = 誤りは{ $line }行目にあります。
bad-move = { $round }手目の{ $text }は指せません。
orthodox-chess = これは普通のチェスの棋譜です。ダイヤモンドゲームやスターチェスのものではありません。
not-a-record = これは画像や文書などのファイルで、棋譜ではありません。
record-empty = 棋譜が空です。
too-large = サイズが{ $bytes }バイトを超えています。
too-many =
    { $what ->
        [games] 棋譜の対局数が{ $most }局を超えています。
        [tags] 棋譜のタグが{ $most }個を超えています。
        [words] { $most }語を超える対局があります。
        [nested] 棋譜の変化の深さが{ $most }段を超えています。
       *[characters] { $most }文字を超えるタグか手があります。
    }
malformed-tag = タグは{ $example }のように、1行で書きます。
unclosed =
    { $what ->
        [comment] そこから始まるコメントが閉じられていません。
       *[variation] そこから始まる変化が閉じられていません。
    }
tag-twice = タグ{ $tag }が2回書かれています。
bad-tag =
    { $tag ->
        [Game] Gameに{ $value }は使えません。「Star Checkers」か「Starchess」にしてください。
        [Players] Playersに{ $value }は使えません。1、2、3、4、6のどれかにしてください。
        [DeadPawns] DeadPawnsに{ $value }は使えません。frozenかactiveにしてください。
        [Seed] Seedに{ $value }は使えません。整数にしてください。
        [HouseRules] HouseRulesに{ $value }は使えません。noneにするか、long-hops、fifteen、head-start、no-resting、places、two-teams、three-teamsから選んでカンマでつないでください。
       *[other] これはダイヤモンドゲームやスターチェスの棋譜ではありません。
    }
tag-out-of-place = タグ{ $tag }は、このゲームの種類、人数、または開始局面に合いません。
no-such-level = { $text }という難易度はありません。easy、normal、sharp、masterのどれかです。
bad-setup = { $text }は配置として読めません。KNBQR/RQBNKのように、白も黒もK、Q、R、B、Nを1回ずつ使います。
bad-result = { $text }は、この対局の結果としては使えません。
wrong-result = 結果は{ $given }と書かれていますが、実際は{ $actual }です。
wrong-termination = 結果の{ $given }が、書かれている終わり方と合いません。
second-game = 1局だけのはずですが、2局目が始まっています。
cut-short = 途中で切れているか、壊れています。
bad-date = { $text }は日付として読めません。2026-12-25のように書きます。
wrong-score = 手順どおりに進めても、書かれている結果になりません。

needs-newer-starboard = このサーバーとの通信には、新しいバージョンのStarboardが必要です。
engine-says = Starboardを再読み込みするか再起動して、もう一度お試しください。エンジンからのメッセージ：{ $cause }
bad-server-address = サーバーのアドレスは、http://かhttps://で始まります。例：https://example.org
bad-room-id = ルームのIDが途中で切れているか、壊れています。
no-such-room = そのルームは見つかりません。期限切れかもしれません。
room-moved-on = 対局が先に進んだため、もうできません。
server-busy = サーバーが混み合っています。少し待ってからお試しください。
too-many-rooms = このアドレスからは、これ以上ルームを作れません。
too-many-sockets = このアドレスからは、これ以上接続できません。
too-many-watchers = このルームの観戦席は満員です。
server-disk-full = サーバーのディスクがいっぱいか故障しているため、何も変更されませんでした。
server-says = サーバーからのメッセージ：{ $cause }
