queued-move-cannot-be = Az előre megadott lépés most nem léphető meg.

draw-declined = A gép nem fogadja el a döntetlent: tetszik neki az állása.
draw-too-early = A gép nem fogadja el: legalább { $moves } lépést játszik.
computer-silent = A gép nem tudott válaszolni.

you-are-looking-back = Most egy korábbi állást nézel. A lépéshez térj vissza a játszmához.

finish-won = { $moves } lépés
finish-short = { $moves } lépés híján
finish-gave-up = feladta
you-elsewhere = Te, másik eszközön
a-friend = Egy barát
won-over-par = Győzelem { $moves } lépésben: ez { $over } lépéssel több a mércénél.
won-under-par = Győzelem { $moves } lépésben: ez { $under } lépéssel kevesebb a mércénél!
won-at-par = Győzelem { $moves } lépésben: ez pont a mérce!
won-in = Győzelem { $moves } lépésben.
lost-short = Vereség, { $moves } lépés hiányzott.
gave-up = Feladva.
par-is = A mérce { $par } lépés.

you-win = Nyertél!
player-wins = { $player } nyert
partners-win = { $players } nyert
a-draw = Döntetlen
share-the-win = { $players } holtversenyben nyert
stayed-away = { $player } nem tért vissza.
ending-in-record = A leírás szerint így ért véget: „{ $word }”.
side-was-home = Az egész csapat célba ért { the-round } lépésben.
places-were-settled = Minden helyezés eldőlt { the-round } lépésben.
race-was-finished = A verseny { the-round } lépésben ért véget.
point-was-filled = A célháromszög { the-round } lépésben telt meg.
squatted = { $player } egyik golyója { $moves } lépés után is a rajtháromszögben állt.
limit-fewest-away = Fejenként { $moves } lépés után az nyer, akinek a legkevesebb golyója maradt a célon kívül.
limit-most-home = Fejenként { $moves } lépés után az nyer, akinek a legtöbb golyója ért célba.
checkmate-on = Matt { the-round } lépésben.
stalemate-of = { $player } nem tud lépni: patt.
by-repetition = Háromszor jött létre ugyanaz az állás.
by-fifty-moves = Ötven lépéspár telt el ütés és gyaloglépés nélkül.
by-bare-kings = Már csak a királyok tudnak lépni.
by-agreement = A két játékos megegyezett.
resigned = { $player } feladta.
ended-fewest-away = A játszma idő előtt véget ért. A versenyben maradtak közül az a jobb, akinek kevesebb golyója maradt a célon kívül.
ended-most-home = A játszma idő előtt véget ért. A versenyben maradtak közül az a jobb, akinek több golyója ért célba.
ran-out-of-time = { $player } ideje lejárt.
time-ran-out = Lejárt az idő.
ordinal = { $place }.

house-rule =
    { $rule ->
        [head-start] Előny
        [places] Helyezések
        [two-teams] Két csapat
        [three-teams] Három csapat
        [long-hops] Hosszú ugrás
        [fifteen] Tizenöt golyó
        [no-resting] Megállni tilos
       *[active-dead-pawns] Aktív halott gyalogok
    }
about-house-rule =
    { $rule ->
        [head-start] Adj előnyt egy gyereknek, vagy játssz rövidebbet: kevesebb golyót kell célba juttatni.
        [places] Ha a győztes célba ért, a többiek tovább játszanak a második és a harmadik helyért.
        [two-teams] Minden második játékos csapattárs. Az a csapat nyer, amelynek minden színe célba ér.
        [three-teams] A szemközt ülők csapattársak. Az a csapat nyer, amelynek mindkét színe célba ér.
        [long-hops] Távolabbi golyót is átugorhatsz, ha üres az út: ugyanolyan messze érkezel mögé.
        [fifteen] Fejenként tizenöt golyó, egy sorral nagyobb háromszögekben.
        [no-resting] A golyó áthaladhat a többi háromszögön, de csak a saját kettőjében állhat meg.
       *[active-dead-pawns] A szárnyra került gyalog játékban marad, pedig Polgár szabálya szerint megdermedne.
    }
colour-is-done = Kész
side-of = { $player } csapata
with-partners = { $player } (csapatában: { $partners })

daily-opponent = Napi ellenfél
you = Te
army-needs-fifteen = { $colour } golyóinak száma { $marbles }, de tizenöt kell.
army-needs-ten = { $colour } golyóinak száma { $marbles }, de legalább egy és legfeljebb tíz kell.
checkers-tagline = Golyóverseny 1–6 játékosnak
chess-tagline = Polgár László sakkja 37 mezőn
checkers-aim = Juttasd át a golyóidat a szemközti, a színeddel keretezett háromszögbe.
checkers-means = Koppints egyre, majd egy világító lyukra. Ugrálva gyorsabban haladsz.
chess-aim = Adj mattot az ellenfél királyának.
chess-means = Koppints egy bábudra, hogy lásd, hová léphet, majd egy világító mezőre.
about-dead-pawn = Halott gyalog: nem léphet, nem üthet, és sakkot sem adhat. Továbbra is útban van, és leüthető.
about-limping-pawn = Sánta gyalog: már ütött, ezért soha nem léphet egyszerre kettőt.
about-dead-cell = Halottgyalog-mező: az ide ütő gyalog többé nem léphet. A tisztek szabadon használhatják.
about-active-dead-cell = Halottgyalog-mező. A játszma házi szabálya szerint a gyalog itt is játékban marad.
about-mummy = Múmia: a szárny csúcsa. Gyalog nem juthat ide, de a tisztek szabadon használhatják.
about-open-mummy = Múmia: a szárny csúcsa. Minden bábu használhatja.
piece-title =
    { $piece ->
        [king] Király
        [queen] Vezér
        [rook] Bástya
        [bishop] Futó
        [knight] Huszár
       *[pawn] Gyalog
    }

character-seldom-hops = Ritkán vesz észre ugrást, és golyókat hagy hátra
character-misses-chains = Elnézi a hosszú láncokat és a hátraugrásokat
character-leaves-pieces = Ütésben hagyja a bábuit, főleg ha huszár támad
character-beginner = Elnéz ezt-azt, ahogy a kezdők
character-minds-pieces = Vigyáz a bábuira, de nem minden lépésnél
character-plain = Kihasználja, ami szembeötlő
character-sometimes-looks = Olykor előre gondolkodik
character-looks = Mindig előre gondolkodik
character-looks-further = Előre gondolkodik, néha messzebbre is
character-hasty = Úgy értékel, mint a Mester, de türelmetlenebb
character-strongest = A Starboard teljes játékereje
not-yet-rated = Néhány játszma után kiderül, hol a helyed a ranglétrán.
rating-rough = Az értékszámod { $games } játszma után nagyjából { $points }.
rating-settled = Az értékszámod { $games } játszma után { $points }.
not-rated = Az értékszámod nem változik, mert segítséget kaptál, vagy lépést vontál vissza.
rating-first = Az első értékszámod { $points }.
rating-stays = Az értékszámod { $points } maradt.
rating-up = Az értékszámod { $gain } ponttal nőtt, most { $points }.
rating-down = Az értékszámod { $loss } ponttal csökkent, most { $points }.
match-still = A hozzád illő ellenfél továbbra is: { $rung }.
match-now = A hozzád illő ellenfél mostantól: { $rung }.

phrase-hello = Szia!
phrase-good-luck = Sok sikert!
phrase-well-played = Szép volt!
phrase-oops = Hoppá!
phrase-one-moment = Pillanat…
phrase-thanks = Köszi!
phrase-good-game = Jó játék volt!
phrase-bye = Viszlát!
cut-off = Nincs kapcsolat
reconnecting = Újracsatlakozás a szerverhez…
waiting-for-players = Várjuk a játékosokat
away-too-long = Túl régóta van távol
minutes-to-return = Nincs kapcsolata · { $minutes } percig visszatérhet
game-will-wait = Nincs kapcsolata · a játszma megvárja
you-offered-draw = Döntetlent ajánlottál
you-asked-takeback = Visszakérted a lépésedet
watching = Néző vagy
move-taken-back = A lépés visszavonva.
offer-declined = Az ajánlatodat elutasították.
computer-stands-in = { $player } helyett a gép játszik, amíg vissza nem tér.
is-back = { $player } visszatért.
computer-takes-over = { $player } feladta, a helyét a gép veszi át.
wants-rematch = { $player } visszavágót szeretne.
wants-places = { $player } folytatná a helyezésekért.
a-room = Egy szoba
server-silent = A szervere nem válaszolt
your-room = A szobád
room-with = Veled: { $players }
asked = Elküldve…
rematch = Visszavágó
accept-rematch = Jöhet a visszavágó
play-for-places = Tovább a helyezésekért
agree-to-places = Jó, tovább a helyezésekért

daily-opening = Napi megnyitás
first-try = Első próba
practice-try = Gyakorlás
solitaire = Szólójáték
against-rung = { $rung } ellen
among-friends = { $players } barát
among-players = { $players } játékos
house-rules = Házi szabályok
at-move = { $round }. lépés
an-exercise = Feladat
exercise-words-are-below = A szövege a vezérlők között van
place-a-piece = Rakj fel egy tisztet
your-move-as = Te jössz ({ $colour })
your-move = Te jössz
to-move-colour = { $player } lép ({ $colour })
is-thinking = { $player } gondolkodik…
to-place = { $player } rak fel
to-move = { $player } lép
near-move-limit =
    { $left ->
        [1] { $round }. lépés: az utolsó a határig
       *[other] { $round }. lépés: még { $left } van a határig
    }
check = Sakk!
by-message = Levelezős játék · a válaszlinkre vár
how-to-place = Válassz tisztet, majd mezőt az alapsoron
