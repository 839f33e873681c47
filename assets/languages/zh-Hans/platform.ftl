piece-on-cell = { $cell }号格的{ piece }
piece-in-hand = 待布的{ piece }
legal-moves = 可走的着法：{ $moves }
no-game-open = 没有打开的对局。
not-saved = 未保存
player-played = { $player }走了 { $mv }。

risk-in-frame = Starboard 正嵌在其他网站的页面里运行，有些浏览器关闭时会清除它的存档。请导出存档，以免丢失。
risk-in-safari = 一个网站七天没有访问，这款浏览器就会清除它的存档。要保留存档，请先导出，再用“添加到主屏幕”或“添加到程序坞”安装 Starboard，然后在那里导入。

storage-blocked = 你的浏览器禁止存储数据。你可以下棋，但不会保存。
storage-full = 浏览器的存储空间已满或被禁用。
storage-overtaken = 另一个标签页刚刚保存了这局棋。
archive-shut = 浏览器打不开你较早的对局，所以列表和导出的文件里没有它们。请刷新页面重试。

no-file-chosen = 没有选择文件。
install-file-dialog = 如果没有弹出对话框，请安装 xdg-desktop-portal 或 zenity。
copied = 已复制到剪贴板。
no-clipboard = 无法访问剪贴板。
there-is-no-text = 剪贴板里没有文本。
file-not-read = 无法读取 { $file }。
file-saved = 已保存为 { $file }。
file-not-written = 无法写入 { $file }。

graphics-out-of-memory = 显存不足。重新启动 Starboard 即可从刚才的地方继续。
graphics-failed = 显卡无法绘制棋桌。重新启动 Starboard 即可从刚才的地方继续。

another-copy = 另一个 Starboard 正在运行。你可以在这里下棋，但不会保存。
folder-unwritable = 无法在 { $folder } 中保存存档。你可以下棋，但不会保存。
no-folder = 没有存档文件夹，请用 --data-dir 指定。你可以下棋，但不会保存。
saves-damaged = 无法读取存档，已将它另存为 { $file }。
