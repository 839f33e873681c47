link-not-opened = 无法打开链接。
text-not-opened = 无法打开粘贴的文本。
file-not-opened = 无法打开 { $file }。
notes-cut = 部分注释已略去。
this-game-has-gone = 这局棋后来又有进展，现在显示的是最新局面。
invitation-without-server = 这是房间邀请，但本站没有服务器。
invitation-elsewhere = 这是其他网站的房间邀请，请直接打开链接。
friend-won = 已核实：{ $player }用{ $moves }步获胜。
friend-short = 已核实：{ $player }还差{ $moves }步。
friend-gave-up = 已核实：{ $player }没有获胜。
own-moves = 这是你自己下的棋。
day-table-full = 那一天的榜单已满。

your-last-game-is = 你的上一局已存到主页的“记录”里。
game-damaged = 这局棋的数据已损坏。
that-games-moves-stay = 完成首次挑战后，才能看这局棋的着法。

no-par = 没能算出当天的标准步数。

damaged-lesson = 这一课的数据已损坏。
you-have-solved-all = 这些题你都解出来了。

making-room = 正在创建房间…
no-room-made = 无法创建房间。
room-not-opened = 无法进入房间。

no-diagram = 无法生成棋图。
export-failed = 导出失败。
days-in-a-row = 已连续{ $days }天。
shared-result = Starboard 每日挑战，{ $date }

import-left-out = 导入时跳过了{ $games }局损坏的棋。

server-unreachable = 无法连接服务器。
server-unknown = 收到的回应（状态码{ $status }）不是来自此版 Starboard 支持的服务器。

room-that-nobody-had = 有个房间很久没人下棋，已经过期了。
game-with-friend-has = 你和朋友的一局棋已结束，可以在主页的“记录”里找到。

your-move-taken-back = 你的这步棋已撤回。
player-says = { $player }：{ $phrase }
that-must-wait-until = 要等连上服务器才能这样做。

newer-format = 它由更新版本的 Starboard 写入，格式版本为{ $format }。

import-found = 找到{ $found }局，添加了{ $added }局。
import-done = 已导入你的设置、{ $days }天的成绩和{ $added }局新棋。
import-updated = 已更新{ $updated }局。
import-not-stored = 导入的对局和每日成绩中，有{ $lost }项没能保存。请留好原文件：Starboard 关闭后，这些内容就不在了。

this-game-was-played = 这局棋在另一个标签页里接着下过，现在显示的是那边的局面。

saves-not-opened = 无法打开你的存档。
saves-left-alone = 存档保持原样。你可以下棋，但不会保存。
saves-not-listed = 无法列出存档。
save-kept-aside = 已另存为 { $place }。
save-left-alone = 这份存档保持原样，不会写入新内容。
save-not-read = 有一份存档无法读取。
save-not-deleted = 有一份存档无法删除。
save-not-made = 有一份存档无法保存。
game-not-saved = 无法保存这局棋。
play-on-and-export = 你可以接着下，导出存档就能保留进度。
