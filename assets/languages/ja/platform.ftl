piece-on-cell = { $cell }の{ piece }
piece-in-hand = 未配置の{ piece }
legal-moves = 指せる手：{ $moves }
no-game-open = 開いている対局はありません。
not-saved = 未保存
player-played = { $player }が{ $mv }と指しました。

risk-in-frame = Starboardは、別のサイトのページ内で動いています。ブラウザーによっては、閉じるとセーブデータが消えます。残すには、書き出してください。
risk-in-safari = このブラウザーは、7日間開かなかったサイトのセーブデータを消します。残すには、データを書き出し、「ホーム画面に追加」か「Dockに追加」でStarboardをインストールして、そちらに取り込んでください。

storage-blocked = このブラウザーでは、保存がブロックされています。遊べますが、保存はされません。
storage-full = ブラウザーの保存領域がいっぱいか、ブロックされています。
storage-overtaken = たった今、別のタブがこの対局を保存しました。
archive-shut = ブラウザーが古い対局を開けないため、一覧にも書き出しにも含まれません。ページを再読み込みしてお試しください。

no-file-chosen = ファイルが選ばれませんでした。
install-file-dialog = ダイアログが出ないときは、xdg-desktop-portalかzenityをインストールしてください。
copied = クリップボードにコピーしました。
no-clipboard = クリップボードを使えません。
there-is-no-text = クリップボードにテキストがありません。
file-not-read = { $file }を読み込めませんでした。
file-saved = { $file }として保存しました。
file-not-written = { $file }に書き込めません。

graphics-out-of-memory = グラフィックスのメモリが足りなくなりました。Starboardを起動し直すと、続きから遊べます。
graphics-failed = グラフィックスの問題で、盤を描画できませんでした。Starboardを起動し直すと、続きから遊べます。

another-copy = Starboardがもう1つ起動しています。ここでも遊べますが、保存はされません。
folder-unwritable = { $folder }にセーブデータを書き込めません。遊べますが、保存はされません。
no-folder = 保存先のフォルダーがありません。--data-dirで指定してください。遊べますが、保存はされません。
saves-damaged = セーブデータを読み込めませんでした。{ $file }として別に残してあります。
