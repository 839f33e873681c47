race-move-unreadable = A lépést a lyukak számával kell megadni, például így: 4-15.
no-such-hole = Nincs ilyen lyuk: { $text }. A számozás 1-től 121-ig tart.
game-is-over = A játszma véget ért.
hole-empty = Üres { the-hole } lyuk.
marble-not-yours = Másik játékos golyója áll { the-hole } lyukban.
marble-goes-nowhere = A golyó nem érkezhet oda, ahonnan indult.
hole-taken = Foglalt { the-hole } lyuk.
hole-unreachable = { $from } és { $to } között sem lépéssel, sem ugráslánccal nincs út.
chain-broken = A lánc ugrásokból áll, de { $from }-{ $to } nem ugrás.
must-move = Aki tud lépni, nem passzolhat.
chess-move-unreadable = A lépést így kell írni: 12-14, { $promotion } vagy { $placement }.
no-such-cell = Nincs ilyen mező: { $text }. A számozás 1-től 37-ig tart.
still-placing = Az első lépés előtt minden tisztet fel kell rakni.
placing-over = Már minden tiszt a táblán van.
not-in-hand = Nincs több felrakható { piece }.
off-back-rank = A tisztet a saját alapsorára kell tenni, { the-cell } mező pedig nem azon van.
cell-taken = Foglalt { the-cell } mező.
cell-empty = Üres { the-cell } mező.
other-sides-turn = { $side } következik.
wrong-piece = Más bábu áll { the-cell } mezőn: egy { piece }.
how-it-moves =
    { $piece ->
        [king] A király csak egy mezőt léphet.
        [queen] A vezér csak egyenes vonalban léphet.
        [rook] A bástya csak fel és le léphet.
        [bishop] A futó csak a négy átlós irányba léphet.
        [knight] A huszár két mezőt megy egy irányba, majd egyet oldalra.
       *[pawn] A gyalog egyenesen előre lép, és átlósan előre üt.
    }
piece-blocked = A { piece } nem ugorhat át más bábut.
pawn-is-dead = A halottgyalog-mezőn álló gyalog nem léphet többé.
pawn-is-limping = Az a gyalog, amelyik már ütött, sánta: nem léphet kettőt.
double-step-used = A gyalog csak az első lépésénél mehet két mezőt.
pawn-blocked = A gyalog átlósan üt, egyenesen soha.
nothing-to-capture = A gyalog csak ütéskor léphet átlósan.
must-promote = Az utolsó sorra érő gyalogból vezér, bástya, futó vagy huszár lesz.
cannot-promote = Csak az utolsó sorra érő gyalog változhat át.
king-left-in-check = Így sakkban állna a királyod.
man-is-stuck = Ezzel nincs hová lépni.
no-help-in-check = Ezzel nem tudod elhárítani a sakkot.
move-of-other-game = { $game }: ebben a játékban nincs ilyen lépés.
move-ambiguous = Több { piece } is léphet oda. Válassz ezek közül: { $moves }.
out-of-reach = Egyik { piece } sem léphet ide: { $to }.
no-resting-there = Ez a lyuk ({ $to }) más háromszögében van: ott áthaladni szabad, megállni nem.
not-possible-now = Ezt most nem lehet.
no-draw-offers = A Csillaghalmában nem lehet döntetlenben megegyezni.
people-still-playing = Még vannak, akik játszanak.
notes-full = Egy játszma jegyzeteibe legfeljebb { $moves } lépés, { $depth } szintnyi változat és { $bytes } bájt megjegyzés fér.
game-stays-in-study = Az elemzőtáblán maga a játszma nem változik.
start-a-game-first = Előbb kezdj egy játszmát.
first-try-has-no-help = Az első próbán nincs visszavonás, és nincs segítség.
exercise-takes-moves = A feladatban csak lépni lehet.
not-your-turn = Nem te következel.
nothing-to-undo = Nincs mit visszavonni.
nothing-to-redo = Nincs mit újra meglépni.
no-time-to-undo = Az egyik órán túl kevés az idő a jóváírás visszavonásához.
offer-stands = Egy ajánlat még válaszra vár.
no-undo-in-room = A szobában csak beleegyezéssel lehet lépést visszavonni, és a játszma végéig nincs segítség.
seat-taken = Ez a hely foglalt.
not-begun = A játék akkor indul, ha minden hely betelt.
declined-already = Ebben az állásban már nemet mondtak neked.
miss-not-asked = Szabályos lépés, de nem ez a feladat.
miss-stalemate = Ez patt: nincs szabályos lépés, de sakk sincs, így csak döntetlen.
miss-not-mate = Ez nem matt, van menekvés: { $answer }.
miss-defended = Ha a válasz { $answer }, nem lesz időben matt.
miss-too-slow = Innen már nem telik meg időben a háromszög.
miss-short-chain = Van hosszabb lánc is: ez { $made } ugrás, pedig { $most } is lehetne.

race-position-shape = A Csillaghalma állása a lyukakból és a soron lévő játékosból áll, például: „1,2,3/119,120,121 1”.
hole-used-twice = Kétszer szerepel { the-hole } lyuk.
no-such-table = A játékosok száma 1, 2, 3, 4 vagy 6 lehet, { $players } nem.
army-size = { $player }. játékos: { $marbles } golyója van, de legalább egy és legfeljebb tíz kell, házi szabállyal legfeljebb tizenöt.
no-such-turn = A soron lévő játékos száma { $text }, pedig 1 és { $players } között kell lennie.
bad-move-count = Ez nem lehet a megtett lépések száma: { $text }.
chess-position-shape = A Csillagsakk állása a bábukból és a soron lévő félből áll, például: „K4,P5+,k10 w”.
bad-man = Ez nem bábu: { $text }. A KQRBNP betűk egyike kell, utána egy mező 1-től 37-ig.
bad-side = A soron lévő fél w vagy b lehet, { $text } nem.
bad-clock = Ez nem az ötvenlépéses szabály számlálója, és nem is a placing szó: { $text }.
cell-used-twice = Kétszer szerepel { the-cell } mező.
king-count = { $side } királyainak száma { $kings }, de pontosan egy kell.
unpromoted-pawn = Már át kellett volna változnia { the-cell } mezőn álló gyalognak.
bad-double-step = Csak kezdőmezőn álló gyalog léphet kettőt, { the-cell } mezőn álló bábu mégis + jelet kapott.
waiting-side-in-check = { $side } sakkban áll, pedig nem ő következik.
placing-pawns = Felrakáskor mind a tíz gyalog a kezdőmezőjén áll, és még léphet kettőt.
placing-off-rank = Felrakáskor a tisztek a saját alapsorukon állnak, de { the-cell } mezőn lévő nem ott áll.
placing-twice = { $side } csak egy { piece-accusative } rakhat fel.
placing-turn = { $side } nem következhet: a felrakás felváltva megy, és világos kezdi.
rule-wrong-table = Ez a házi szabály nem való { $players } játékoshoz: { $rule }.
rules-clash = Ez a két házi szabály nem fér össze: { $rule } és { $other }.
bad-finishers = Ez nem az asztal helyeinek ismétlés nélküli listája: { $text }.
finishers-need-places = A „done=” olyan házi szabályt kíván, amellyel folytatódik a játék. Ilyen például a places.

system-says = A rendszer üzenete: { $cause }
fault-in-game = A hiba helye: { $game }. játszma, { $line }. sor.
fault-in-line = A hiba helye: { $line }. sor.
bad-move = { $round }. lépés: { $text } nem léphető meg.
orthodox-chess = Ez hagyományos sakkjátszma, nem Csillaghalma vagy Csillagsakk.
not-a-record = Ez kép, dokumentum vagy más fájl, nem játszmaleírás.
record-empty = A játszmaleírás üres.
too-large = Nagyobb, mint { $bytes } bájt.
too-many =
    { $what ->
        [games] A leírásban több mint { $most } játszma van.
        [tags] A leírásban több mint { $most } címke van.
        [words] Az egyik játszma több mint { $most } szóból áll.
        [nested] A leírásban több mint { $most } változat ágyazódik egymásba.
       *[characters] Az egyik címke vagy lépés több mint { $most } karakterből áll.
    }
malformed-tag = A címkét egy sorba kell írni, így: { $example }.
unclosed =
    { $what ->
        [comment] Az ott kezdődő megjegyzés nincs lezárva.
       *[variation] Az ott kezdődő változat nincs lezárva.
    }
tag-twice = Ez a címke kétszer szerepel: { $tag }.
bad-tag =
    { $tag ->
        [Game] A Game értéke nem lehet { $value }, csak „Star Checkers” vagy „Starchess”.
        [Players] A Players értéke nem lehet { $value }, csak 1, 2, 3, 4 vagy 6.
        [DeadPawns] A DeadPawns értéke nem lehet { $value }, csak frozen vagy active.
        [Seed] A Seed értéke nem lehet { $value }, csak egész szám.
        [HouseRules] A HouseRules értéke nem lehet { $value }, csak none, vagy ezek közül néhány, vesszővel elválasztva: long-hops, fifteen, head-start, no-resting, places, two-teams, three-teams.
       *[other] Ez nem Csillaghalma- vagy Csillagsakk-játszma leírása.
    }
tag-out-of-place = Ez a címke nem illik a játékhoz, a létszámhoz vagy a kezdőálláshoz: { $tag }.
no-such-level = Nincs ilyen szint: { $text }. A szintek: easy, normal, sharp és master.
bad-setup = Ez nem felállás: { $text }. Mindkét félnél egy-egy K, Q, R, B és N kell, például: KNBQR/RQBNK.
bad-result = Ennél az asztalnál nem lehet ez az eredmény: { $text }.
wrong-result = A megadott eredmény { $given }, a valódi viszont { $actual }.
wrong-termination = Az eredmény ({ $given }) nem illik ahhoz, ahogyan a leírás szerint a játszma véget ért.
second-game = Egy második játszma is kezdődik, pedig csak egy lehetne.
cut-short = Csonka vagy sérült.
bad-date = Ez nem dátum: { $text }. Így kell írni: 2026-12-25.
wrong-score = A lépéseiből nem a megadott eredmény jön ki.

needs-newer-starboard = A szerverét csak egy újabb Starboard érti meg.
engine-says = Töltsd be vagy indítsd el újra a Starboardot. A motor üzenete: { $cause }
bad-server-address = A szerver címének elején http:// vagy https:// áll, például: https://example.org
bad-room-id = A szoba azonosítója csonka vagy sérült.
no-such-room = Nincs ilyen szoba. Lehet, hogy lejárt.
room-moved-on = A játszma közben továbbment, így ezt már nem lehet.
server-busy = A szerver túlterhelt. Próbáld újra kicsit később.
too-many-rooms = A szerver erről a címről nem enged több szobát.
too-many-sockets = A szerver erről a címről nem enged több kapcsolatot.
too-many-watchers = A szobába nem fér több néző.
server-disk-full = A szerver lemeze megtelt vagy hibás, ezért semmi sem változott.
server-says = A szerver üzenete: { $cause }
