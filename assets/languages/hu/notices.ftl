link-not-opened = Nem sikerült megnyitni a linket.
text-not-opened = Nem sikerült megnyitni a beillesztett szöveget.
file-not-opened = Nem sikerült megnyitni: { $file }.
notes-cut = Néhány jegyzet kimaradt.
this-game-has-gone = Ez a játszma azóta folytatódott; a mostani állását látod.
invitation-without-server = Ez meghívó egy szobába, de ennek az oldalnak nincs szervere.
invitation-elsewhere = Ez a meghívó egy másik oldal szobájába szól. Nyisd meg linkként.
friend-won = Ellenőrizve: { $player } { $moves } lépésben nyert.
friend-short = Ellenőrizve: { $player } { $moves } lépéssel maradt le.
friend-gave-up = Ellenőrizve: { $player } nem nyert.
own-moves = Ezek a saját lépéseid.
day-table-full = Annak a napnak a tabellája betelt.

your-last-game-is = Az előző játszmádat a Játszmák között találod.
game-damaged = Ez a játszma sérült.
that-games-moves-stay = Ennek a játszmának a lépései az első próbád végéig rejtve maradnak.

no-par = Nem sikerült kiszámolni a napi mércét.

damaged-lesson = Ez a lecke sérült.
you-have-solved-all = Ezeket már mind megoldottad.

making-room = Készül a szoba…
no-room-made = Nem sikerült szobát létrehozni.
room-not-opened = A szoba nem nyitható meg.

no-diagram = Nem sikerült elkészíteni az ábrát.
export-failed = Az exportálás nem sikerült.
days-in-a-row = { $days } nap egymás után.
shared-result = Starboard Napi megnyitás, { $date }

import-left-out = Az importálásból { $games } sérült játszma kimaradt.

server-unreachable = A szerver nem érhető el.
server-unknown = A válasz (állapotkód: { $status }) nem olyan szervertől jött, amelyet ez a Starboard ismer.

room-that-nobody-had = Lejárt egy szoba, amelyben már régóta nem játszott senki.
game-with-friend-has = Véget ért egy baráti játszmád. A Játszmák között találod.

your-move-taken-back = A lépésed visszavonva.
player-says = { $player }: { $phrase }
that-must-wait-until = Ezzel várni kell, amíg a szerver elérhető lesz.

newer-format = Egy újabb Starboard írta (formátum: { $format }).

import-found = { $found } játszma volt benne, ebből { $added } került a listára.
import-done = Importálva: a beállításaid, { $days } nap és { $added } új játszma.
import-updated = { $updated } játszma frissült.
import-not-stored = Az importált játszmák és napok közül { $lost } mentése nem sikerült. Őrizd meg a fájlt: ezek csak a Starboard bezárásáig maradnak meg.

this-game-was-played = Ez a játszma egy másik lapon folytatódott. Most az ottani állást látod.

saves-not-opened = A mentett adataid nem nyithatók meg.
saves-left-alone = Érintetlenül megmaradnak. Játszhatsz, de mentés nem készül.
saves-not-listed = Nem sikerült listázni a mentéseket.
save-kept-aside = Félretettük ezen a néven: { $place }.
save-left-alone = Érintetlenül megmarad, így a helyére nem kerül új mentés.
save-not-read = Egy mentést nem sikerült beolvasni.
save-not-deleted = Egy mentést nem sikerült törölni.
save-not-made = Egy mentést nem sikerült elkészíteni.
game-not-saved = Nem sikerült menteni a játszmát.
play-on-and-export = Játszhatsz tovább, a mentéseidet pedig exportálással őrizheted meg.
