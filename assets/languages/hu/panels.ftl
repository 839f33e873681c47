short-first = Első
short-previous = Előző
short-next = Tovább
short-last = Utolsó
redo = Újra
undo = Visszavon
button-first-move = Első lépés
button-previous-move = Előző lépés
button-next-move = Következő lépés
button-last-move = Utolsó lépés
button-return = Vissza
button-redo-to-here = Újra idáig
button-undo-to-here = Vissza idáig
button-annotate = Jegyzet
share = Megosztás
menu = Menü
hint = Tipp
button-show = Mutasd
review = Értékelés
button-play-on = Folytatás
button-takeback = Visszakér
button-claim-win = Kérem a győzelmet
button-play-for-them = Lépjen a gép
button-say = Üzenet
results = Eredmények
button-end-game = Befejezés

everybody-see-how-you = Megnézed, hol állsz a többiekhez képest? A szerver az első próbáid lépéseit és egy véletlen kulcsot kap meg. Nevet nem.
everybody-no-thanks = Kihagyom
compare = Megnézem
rank-of = { $rank }. / { $players }
everybody-your-rank = Helyezésed
everybody-winners = Nyertesek
everybody-server-replays-each = A szerver minden játszmát újrajátszik. Ez igazolja az eredményt, de azt nem, hogy első próba volt.
chart-par = mérce
chart-you = te
everybody-won = { $players } játékos { $moves } lépésben nyert
everybody-short = { $players } játékos { $moves } lépéssel maradt le
everybody-gave-up = { $players } játékos feladta
everybody-in-words = Mindenki: { $results }

history-streak = Sorozat
history-played = Játszma
history-won = Győzelem
history-best = Rekord
history-moves-to-win = A győzelemhez szükséges lépések: a rövidebb a jobb. A vonal a mérce. Vereségnél a hiányzó lépések száma látszik.
history-in-words = Az elmúlt két hét. { $days }

daily-everybody = Mindenki
daily-days-table = Napi tabella
daily-paste-friends-result = Barát eredményének beillesztése
daily-your-name = A neved
daily-share-result = Megosztás
daily-your-first-tries = Első próbáid
back = Vissza
done = Kész
daily-day-before = Előző nap
daily-day-after = Következő nap
daily-you-are-red = Pirossal játszol. Nyerj minél kevesebb lépésben. Csak az első próba számít: nincs visszavonás, a feladás pedig vereség.
daily-your-first-try = Az első próbád ott vár, ahol abbahagytad.
daily-continue = Folytatás
daily-this-day-has = Ez a nap itt még nem kezdődött el.
daily-play = Játék
daily-this-day-is = Ez a nap már elmúlt, így a próba csak gyakorlás, nem számít.
daily-your-first-try-is = Az első próbád véget ért. A többi csak gyakorlás, nem számít.
daily-practise = Gyakorlás

standings-par = Mérce
standings-watch = Mutasd
watch-player = Játszma megnézése: { $name }
standings-par-is-shortest = A mérce a legrövidebb győzelem, amelyet a gép talált.
standings-working-out-days-par = A napi mérce számítása…
standings-all-moves-stay = A saját próbád végéig minden lépés rejtve marad.

solitaire-result = A rekordod { $best } lépés. A bizonyított minimum { $least }.
ending-this-was-practice = Ez gyakorlás volt, ezért nem számít.
ending-review-game = Játszma értékelése
ending-see-board = Mutasd a táblát
home = Főoldal
ending-see-results = Eredmények
ending-match-me = Hozzám illő
marbles-home = { $home } célban

game-rating = { $game }-értékszám
rating = Értékszám
curve-games = Játszma
curve-even-rung = Hozzád illő fok
rating-in-words = { $game }-értékszám játszmánként: { $ratings }

list-no-games-yet = Még nincs játszma
list-every-game-that = Minden játszmád ide kerül.
list-no-date = Nincs dátum
count-moves = { $moves } lépés
list-position = Egy állás
listed-practice = gyakorlás
listed-first-try = első próba
played-alone = { $player }, egyedül
versus = { $one } – { $other }
list-unfinished = Befejezetlen
list-won = Győzelem
list-lost = Vereség
player-won = { $player } nyert
list-drawn = Döntetlen

games-your-games = Játszmáid
games-list = Lista
games-results = Eredmények
games-transfer = Átvitel
import-working = Folyamatban: még { $waiting }…
games-bring-in = Betöltés
games-record-link-friends = Játszmaleírás, link, egy barátod napi eredménye vagy exportált mentések. Ettől itt semmi sem vész el. A fájlt az asztalra is ráhúzhatod.
games-paste = Beillesztés
games-choose-file = Válassz fájlt
games-change-device = Eszközváltás
games-one-file-holds = Egyetlen fájlba kerülnek a játszmáid, értékszámaid, napi eredményeid és beállításaid.
games-make-room = Hely felszabadítása
games-delete-finished-games = Befejezett játszmák törlése
games-export-all-saves = Minden mentés exportálása

results-star-checkers-with = Csillaghalma házi szabályokkal
against-level = { $title }, { $level } ellen
results-friends = Barátok
results-friends-with-house-rules = Barátok, házi szabályokkal
results-rung-counts-as = Minden fok az alatta lévő szinthez számít, ha nincs ilyen, a Könnyűhöz. Több gépi ellenfélnél a legerősebb számít, a barátok pedig a megadott nevükön szerepelnek. Csak az elejétől itt játszott játszmák számítanak: a gyakorlás, a Napi megnyitás és a neked küldött játszmák nem.
games-won = { $games } győzelem
games-drawn = { $games } döntetlen
games-lost = { $games } vereség
not-played-yet = még nincs játszma

won-today = Ma { $moves } lépésben nyertél
short-today = Ma { $moves } lépés hiányzott
home-new-one-tomorrow = Holnap új jön
home-your-try-is = A próbád még tart
home-keep-it-going = Ne szakítsd meg
same-for-everybody = Mindenkinek ugyanaz · { $day }
streak-of = { $days } napos sorozat
home-two-games-on = Két játék egy hatágú csillagon
continue-game = Folytatás: { $game }
home-play-friend = Játék baráttal
home-live-wherever-they-are = Élőben, bárhol van is
puzzles = Feladványok
learn = Tanulás
language = Nyelv
home-games = Játszmák
settings = Beállítások

language-of-system = Rendszer
language-not-fetched = Nem sikerült letölteni ezt a nyelvet. Egyszer kell hozzá internet, utána anélkül is működik.
language-fetching = Nyelv letöltése…
about-translations = A fordításokat nyelvi modell készítette, anyanyelvi lektor nem nézte át őket.

menu-back-to-game = Vissza a játékhoz
menu-view-from-above = Felülnézet
menu-draw-on-board = Rajzolás a táblára
menu-invite-to-watch = Néző meghívása
menu-share-or-export = Megosztás, export
menu-study-board = Elemzőtábla
menu-edit-this-position = Állás szerkesztése
menu-offer-draw = Döntetlent ajánlok
resign = Feladom
menu-delete-this-game = Játszma törlése
menu-new-game = Új játszma

move-list-make-move-on-board = Lépj egyet a táblán
move-list-moves-will-appear-here = Itt jelennek meg a lépések

rules-none-plain-game = Nincs: alapjáték
rules-plain-game = Alapjáték
marbles-for = { $colour }: { $marbles } golyó
hints-stay-on = { $colour } mindig kap tippet

ladder-ladder = Ranglétra
rung-is-match = Hozzád illő ellenfél: { $rung }.
rung-of = { $number }. fok (összesen { $rungs }).
about-ladder = Minden fok négyből nagyjából háromszor legyőzi az előzőt.
rung-rated = { $rung }, értékszáma { $rating }
your-match = Hozzád illő

new-game-cross-empty-board = Juss át az üres táblán minél kevesebb lépésben.
new-game-against-computer-you = A gép ellen te kezdesz, ezért a helyek körben eltolódnak.
new-game-invite = Meghívás
new-game-start = Indítás
players = Játékosok
new-game-solo = Egyedül
new-game-play-white = Világossal
new-game-play-black = Sötéttel
new-game-setup = Felállás
new-game-random = Véletlen
new-game-place-by-hand = Kézi felrakás
new-game-clocks = Óra
time-control = { $minutes } + { $increment }
new-game-none = Nincs
about-clocks = Fejenként { $minutes } perc, és lépésenként még { $increment } másodperc.

seats-who-plays = Ki játszik?
seats-one-player-for = Csapatonként egy játékos
seats-with-computer = A géppel
seats-friends-on-one-device = Barátokkal helyben
change-colour = { $colour }: színcsere
played-by-holder = { $colour } játékosa lép vele
seats-choose-colour = Válassz színt
seats-if-another-player = Ha már másé, cseréltek.
seats-names = Nevek
name-for-colour = { $colour } neve
seats-some-of-those = Néhány betű nem jeleníthető meg. A név megmarad, de az asztalnál a szín látszik.

colour-is-home = { $colour } célba ért.
finishes-in-place =
    { $place ->
        [1] { $name } az első.
        [2] { $name } a második.
        [3] { $name } a harmadik.
       *[other] { $name } { $place }. lett.
    }
must-pass = { $name } nem tud lépni, ezért passzol.
notices-some-of-your-play = A játékod egy részét nem sikerült menteni, így a Starboard bezárásakor elvész. Exportáld, hogy megmaradjon, vagy szabadíts fel helyet a befejezett játszmák törlésével.
ok = OK
typing = { $typed }   (Enterrel léped meg)

panel-new-to-it = Kezdő vagy? Irány a leckék
panel-lessons = Leckék
panel-reset-view = Alapnézet
panel-stop-drawing = Rajzolás vége

home-of = { $player }: { $home }/{ $all } célban
time-left = { $player }: még { $left }
is-connected = kapcsolódva

promotion-promote-pawn = Mi legyen a gyalogból?
cancel = Mégse

delete-games = Törölsz { $games } játszmát?
ask-only-export-can = A törölt játszmát és az eredményét csak exportból lehet visszahozni.
ask-delete = Törlöm
ask-keep = Megtartom
ask-it-will-count = Ez a napi eredményedben vereség lesz.
will-win = { $player } nyeri a játszmát.
ask-it-is-loss = Ez vereség, és a helyet a gép veszi át.
resign-as = { $player }, feladod?
ask-play-on = Folytatás
offers-draw = { $player } döntetlent ajánl
ask-do-you-accept = Elfogadod?
asks-takeback = { $player } visszakéri a lépését
does-player-accept = { $player }, elfogadod?
ask-accept = Elfogadom
ask-decline = Elutasítom
ask-discard-this-position = Elveted ezt az állást?
ask-it-is-kept = Csak akkor marad meg, ha játszol belőle, vagy megosztod.
ask-discard = Elvetem
ask-keep-editing = Folytatom

invitation-send-invitation = Meghívó küldése
qr-code = QR-kód ehhez: { $link }
invitation-this-address-opens = Ez a cím csak ezen a gépen nyílik meg. Hogy a barátod eszközén is működjön, tedd elérhetővé a szervert a hálózatodon.

lobby-their-name = Az ő neve
lobby-is-somebody-sharing = Más is ezen az eszközön játszik? Add meg a nevét, majd a helyét.
lobby-leave-room = Kilépés a szobából
room-clocks = Óra: { $minutes } + { $increment }
lobby-server-cannot-be = A szerver nem érhető el. Újrapróbálkozás…
lobby-entering = Belépés…
lobby-free = Szabad
is-away = távol
lobby-sit-here = Ide ülök
sit-as = Ide ülök: { $colour }
lobby-stand-up = Felállok
stand-from = Felállok innen: { $colour }

settings-full-screen = Teljes képernyő
settings-table = Asztal
settings-flat-board = Lapos tábla
settings-symbols-on-marbles = Jelek a golyókon
settings-hole-numbers = Lyukak számozása
settings-show-threats = Fenyegetések jelzése
settings-turn-to-face = Fordulás a soron lévő felé
settings-volume = Hangerő
settings-mute = Némítás
settings-animation-speed = Animáció sebessége
settings-slow = Lassú
settings-steady = Közepes
settings-fast = Gyors
settings-motion = Mozgás
settings-as-system = Rendszer
settings-full = Teljes
settings-reduced = Kevesebb
settings-low = Alacsony
settings-medium = Közepes
settings-high = Magas
settings-text-size = Betűméret
settings-usual = Normál
settings-large = Nagy
settings-larger = Nagyobb
settings-quality = Minőség
settings-auto = Auto
about-quality = Csökken, ha akadozik a kép. Most: { $now }.
settings-online = Online
settings-servers-address = A szerver címe
settings-it-is-optional = Nem kötelező. Az élő szobákhoz és a napi rangsorhoz kell.
settings-send-daily-results = Napi eredmények küldése

share-whoever-opens-code = Aki megnyitja a kódot, a játszma mostani állását kapja. Levelezős játékhoz minden lépés után küldjetek egymásnak egyet.
share-copy-code = Kód másolása
share-whoever-opens-link = Aki megnyitja a linket, a játszma mostani állását kapja. Levelezős játékhoz minden lépés után küldjetek egymásnak egyet.
share-send-link = Link küldése
share-copy-link = Link másolása
share-copy-record = Játszmaleírás másolása
share-save-record-as-file = Játszmaleírás mentése fájlba
share-moves-as-on-screen = Lépések, ahogy itt látod
share-add-reviews-grades = Az értékelés jeleivel
share-this-position = Ez az állás
share-copy-position = Állás másolása
share-diagram-as-svg = Ábra (SVG)
share-diagram-as-png = Ábra (PNG)

key-sound-off = Hang kikapcsolva.
key-sound-on = Hang bekapcsolva.

seat-person = Ember
