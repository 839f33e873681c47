link-not-opened = リンクを開けませんでした。
text-not-opened = 貼り付けたテキストを開けませんでした。
file-not-opened = { $file }を開けませんでした。
notes-cut = メモの一部を省きました。
this-game-has-gone = この対局はその後も進んでいるため、最新の局面を表示しています。
invitation-without-server = ルームへの招待ですが、このサイトにはサーバーがありません。
invitation-elsewhere = 別のサイトのルームへの招待です。リンクとして開いてください。
friend-won = 確認しました。{ $player }は{ $moves }手で勝ちました。
friend-short = 確認しました。{ $player }はあと{ $moves }手届きませんでした。
friend-gave-up = 確認しました。{ $player }は勝てませんでした。
own-moves = それは、あなた自身の手順です。
day-table-full = その日の順位表はいっぱいです。

your-last-game-is = 前の対局は「対局履歴」に残してあります。
game-damaged = その対局のデータは壊れています。
that-games-moves-stay = その対局の手順は、初回の挑戦が終わるまで見られません。

no-par = この日のパーを計算できませんでした。

damaged-lesson = そのレッスンのデータは壊れています。
you-have-solved-all = もう全問クリアしています。

making-room = ルームを作成中…
no-room-made = ルームを作れませんでした。
room-not-opened = ルームを開けません。

no-diagram = 局面図を作れませんでした。
export-failed = 書き出せませんでした。
days-in-a-row = { $days }日連続です。
shared-result = Starboard デイリー対局 { $date }

import-left-out = 壊れていた{ $games }局は、取り込みませんでした。

server-unreachable = サーバーにつながりません。
server-unknown = 応答（ステータス{ $status }）は、このStarboardが対応するサーバーのものではありません。

room-that-nobody-had = 長い間使われなかったルームが、期限切れになりました。
game-with-friend-has = 友だちとの対局が終わりました。「対局履歴」で見られます。

your-move-taken-back = あなたの手は取り消されました。
player-says = { $player }：{ $phrase }
that-must-wait-until = サーバーにつながるまでお待ちください。

newer-format = 新しいバージョンのStarboardで保存されたデータです（形式{ $format }）。

import-found = { $found }局見つかり、{ $added }局を追加しました。
import-done = 設定と、{ $days }日分の結果、新しい対局{ $added }局を取り込みました。
import-updated = { $updated }局を最新の状態にしました。
import-not-stored = 取り込んだ対局とデイリーの結果のうち、{ $lost }件を保存できませんでした。Starboardを閉じると消えるので、元のファイルは残しておいてください。

this-game-was-played = この対局は別のタブで進められました。そちらの局面を表示しています。

saves-not-opened = セーブデータを開けません。
saves-left-alone = データはそのまま残します。遊べますが、保存はされません。
saves-not-listed = セーブデータの一覧を読み込めませんでした。
save-kept-aside = { $place }として別に残してあります。
save-left-alone = データはそのまま残すため、上書き保存はされません。
save-not-read = 読み込めないセーブデータがありました。
save-not-deleted = 削除できないセーブデータがありました。
save-not-made = 保存できませんでした。
game-not-saved = 対局を保存できませんでした。
play-on-and-export = このまま遊べます。セーブデータを残すには、書き出してください。
