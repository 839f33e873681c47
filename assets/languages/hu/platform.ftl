piece-on-cell = { piece } { the-cell } mezőn
piece-in-hand = { piece } kézben
legal-moves = Lépések: { $moves }
no-game-open = Nincs megnyitott játszma.
not-saved = Nincs mentve
player-played = { $player } lépése: { $mv }.

risk-in-frame = A Starboard egy másik webhely oldalába ágyazva fut, ahol egyes böngészők bezáráskor törlik a mentéseit. Exportáld őket, hogy megmaradjanak.
risk-in-safari = Ez a böngésző törli egy webhely mentéseit, ha hét napig nem jársz ott. Hogy a tieid megmaradjanak, exportáld őket, add hozzá a Starboardot a Főképernyőhöz vagy a Dockhoz, és importáld őket ott.

storage-blocked = Ez a böngésző tiltja az adattárolást. Játszhatsz, de mentés nem készül.
storage-full = A böngésző tárhelye megtelt, vagy le van tiltva.
storage-overtaken = Egy másik lap épp most mentette ezt a játszmát.
archive-shut = A böngésző nem nyitja meg a régebbi játszmáidat, így hiányoznak a listából és az exportból. Próbáld meg újratölteni az oldalt.

no-file-chosen = Nem választottál fájlt.
install-file-dialog = Ha nem jelent meg ablak, telepítsd az xdg-desktop-portal vagy a zenity csomagot.
copied = A vágólapra másolva.
no-clipboard = A vágólap nem érhető el.
there-is-no-text = Nincs szöveg a vágólapon.
file-not-read = Nem sikerült beolvasni: { $file }.
file-saved = Mentve ezen a néven: { $file }.
file-not-written = Nem írható: { $file }.

graphics-out-of-memory = A videokártya memóriája elfogyott. Indítsd újra a Starboardot, és ott folytathatod, ahol abbahagytad.
graphics-failed = A videokártya nem tudta megrajzolni az asztalt. Indítsd újra a Starboardot, és ott folytathatod, ahol abbahagytad.

another-copy = A Starboard már fut egy másik példányban. Itt is játszhatsz, de mentés nem készül.
folder-unwritable = Ebbe a mappába nem lehet menteni: { $folder }. Játszhatsz, de mentés nem készül.
no-folder = Nincs mappa a mentéseknek; adj meg egyet a --data-dir kapcsolóval. Játszhatsz, de mentés nem készül.
saves-damaged = Nem sikerült beolvasni a mentéseket. Félretettük őket ezen a néven: { $file }.
