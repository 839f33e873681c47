lesson-checkers-step = Lépés
lesson-checkers-step-1-task = Piros a felső háromszögbe igyekszik. Koppints a piros golyóra, hogy lásd, hová mehet, majd egy feljebb lévő lyukra.
lesson-checkers-step-1-otherwise = A golyó bármerre léphet, de ez a lyuk nincs feljebb.
lesson-checkers-step-1-done = Ez a sima lépés: egy lyuknyi, a hat irány bármelyikébe.

lesson-checkers-hop = Ugrás
lesson-checkers-hop-1-task = A golyó átugorhatja a szomszédját, ha közvetlenül mögötte üres a lyuk. Ugorj a világító golyóval.
lesson-checkers-hop-1-wrong-1 = Ez ugrás, csak hátrafelé. Az alsó golyóval ugorj.
lesson-checkers-hop-1-otherwise = Ez sima lépés volt. Az ugrás a másik golyó fölött visz át.
lesson-checkers-hop-1-done = Az ugrás kétszer olyan messzire visz, mint a lépés.
lesson-checkers-hop-2-task = Bármelyik szín megteszi. Ugord át a kék golyót.
lesson-checkers-hop-2-otherwise = Ez sima lépés volt. Közvetlenül a kék golyó mögé érkezz.
lesson-checkers-hop-2-done = A kék golyó a helyén marad: ebben a játékban nincs ütés.

lesson-checkers-chain = Ugráslánc
lesson-checkers-chain-1-task = Ugrás után újra ugorhatsz, és irányt is válthatsz. Ugord át a világító golyóval mind a hármat egy menetben.
lesson-checkers-chain-1-wrong-1 = Ez egy ugrás a háromból. Koppints a legtávolabbi világító lyukra.
lesson-checkers-chain-1-wrong-2 = Ez két ugrás a háromból. Koppints a legtávolabbi világító lyukra.
lesson-checkers-chain-1-otherwise = Válaszd a világító golyót, majd a legtávolabbi világító lyukat.
lesson-checkers-chain-1-done = Elég a lánc végét megmutatnod. A golyó odatalál.

lesson-checkers-stopping-midway = Megállás félúton
lesson-checkers-stopping-midway-1-task = A lánc bármelyik ugrás után véget érhet. Ez a végén visszafordul, ezért állj meg a legmagasabb pontján.
lesson-checkers-stopping-midway-1-wrong-1 = Eggyel több ugrás a kelleténél: az utolsó már lefelé vitt.
lesson-checkers-stopping-midway-1-wrong-2 = A következő ugrás még feljebb visz.
lesson-checkers-stopping-midway-1-otherwise = Válaszd a világító golyót, majd a legfelső világító lyukat.
lesson-checkers-stopping-midway-1-done = Nem mindig a leghosszabb lánc a legjobb.

lesson-checkers-winning-past-a-parked-marble = Idegen golyó a célban
lesson-checkers-winning-past-a-parked-marble-1-task = Ha a célháromszöged megtelik, nyersz, akkor is, ha egy kék golyó ott maradt benne. Foglald el az utolsó lyukat.
lesson-checkers-winning-past-a-parked-marble-1-otherwise = A háromszögben még van egy üres lyuk. Hozd be a kint álló golyót.
lesson-checkers-winning-past-a-parked-marble-1-done = Piros nyert. Senki sem zárhat ki azzal, hogy otthon marad.

lesson-checkers-build-a-ladder = Építs létrát
lesson-checkers-build-a-ladder-1-task = Ha a golyók között egy-egy lyuk marad, az létra. Az egyik fok kilóg a sorból: lépj vele a világító lyukba.
lesson-checkers-build-a-ladder-1-otherwise = Az alsó golyó második ugrásához a világító lyukba kell egy létrafok.
lesson-checkers-build-a-ladder-1-done = Ez a lépés magában semmit sem hozott. Most nézd meg, mire volt jó.
lesson-checkers-build-a-ladder-2-task = Menj fel a létrán az alsó golyóval.
lesson-checkers-build-a-ladder-2-otherwise = Az alsó golyó hármat is ugorhat.
lesson-checkers-build-a-ladder-2-done = Hat lyuknyi út egy menetben, és a létra a következő golyónak is megmarad.

lesson-checkers-borrow-rungs = Használd más létráját
lesson-checkers-borrow-rungs-1-task = Kék létrája neked is jó. Keresd meg a leghosszabb láncodat.
lesson-checkers-borrow-rungs-1-done = A létráid felét az ellenfeleid építik.

lesson-checkers-look-before-you-land = Nézd meg, hová érkezel
lesson-checkers-look-before-you-land-1-task = Az egyik világító lyukban a golyód létrafok lenne Kéknek. Lépj a másikba.
lesson-checkers-look-before-you-land-1-wrong-1 = Így Kék felső golyója átugorja a szomszédját, majd a tiédet is: egy helyett kettőt ugrik.
lesson-checkers-look-before-you-land-1-otherwise = Lépj előre, az egyik világító lyukba.
lesson-checkers-look-before-you-land-1-done = Mielőtt lépsz, nézd meg, milyen utat nyitsz a következő játékosnak.

lesson-checkers-bring-the-stragglers = Hozd a lemaradókat
lesson-checkers-bring-the-stragglers-1-task = A verseny az utolsó golyód érkezésével ér véget, nem az elsőével. Vidd előre az utolsót, ameddig csak lehet.
lesson-checkers-bring-the-stragglers-1-wrong-1 = Jó golyót választottál, de ugrani is tud.
lesson-checkers-bring-the-stragglers-1-otherwise = A legalsó golyó az utolsó. Ha egyedül marad, nincs mit átugrania, és csak lépegetni tud.
lesson-checkers-bring-the-stragglers-1-done = Tartsd együtt az utolsókat, hogy átugrálhassák egymást.

lesson-checkers-fill-from-the-tip = Kezdd a csúcsnál
lesson-checkers-fill-from-the-tip-1-task = Menj mélyre a célháromszögben, hogy a később érkezőknek maradjon hely a bejáratnál. Vidd a világító golyót a csúcsba.
lesson-checkers-fill-from-the-tip-1-wrong-1 = Célba ért, de még egy ugrás, és a csúcsban van.
lesson-checkers-fill-from-the-tip-1-otherwise = A világító golyó két ugrással a legfelső lyukba jut.
lesson-checkers-fill-from-the-tip-1-done = Az üresen hagyott csúcs a végén több lépésbe kerül.

lesson-checkers-long-hops = Házi szabály: hosszú ugrás
lesson-checkers-long-hops-1-task = Van, ahol üres lyukak fölött is szabad ugrani. Ugord át a kék golyót, és érkezz olyan messze mögé, amilyen messziről indultál.
lesson-checkers-long-hops-1-otherwise = Ez sima lépés volt. A kék golyó két lyuknyira van, ezért mögötte a második lyukba érkezz.
lesson-checkers-long-hops-1-done = Útközben az összes többi lyuknak üresnek kell lennie.
lesson-checkers-long-hops-2-task = Egy láncban hosszú és rövid ugrás is lehet. Használd mind a három kék golyót.
lesson-checkers-long-hops-2-otherwise = Menj tovább: egy hosszú ugrás, egy rövid, majd megint egy hosszú.
lesson-checkers-long-hops-2-done = Tíz lyuknyi út egy menetben. A hosszú ugrást új játszmánál, a Házi szabályok között kapcsolhatod be.

lesson-checkers-teams = Házi szabály: csapatok
lesson-checkers-teams-1-task = Csapatban Piros és Kék csak együtt nyerhet. Lépj abba a világító lyukba, amelyik hosszabb láncot ad a társadnak.
lesson-checkers-teams-1-wrong-1 = Ott Kék nem tudja átugrani a golyódat. Próbáld a másik világító lyukat.
lesson-checkers-teams-1-otherwise = Lépj előre, az egyik világító lyukba.
lesson-checkers-teams-1-done = Amit az ellenfélnek nem adnál meg, azt a társadnak felkínálod.
lesson-checkers-teams-2-task = A társad golyója nem segít megtölteni a háromszögedet. Vidd beljebb a világító golyót, és hagyj kiutat Kéknek.
lesson-checkers-teams-2-wrong-1 = Így Kék beszorult, és egyikőtök sem tud célba érni.
lesson-checkers-teams-2-otherwise = Lépj a világító golyóval egy sorral feljebb.
lesson-checkers-teams-2-done = Kék még ki tud ugrani. A célba ért szín golyói ott maradnak létrafoknak a többieknek.

lesson-chess-directions-and-the-king = Az irányok és a király
lesson-chess-directions-and-the-king-1-task = Egy mezőnek hat szomszédja van. Kettő éppen fölötte és alatta: ez a függőleges irány. Koppints a királyodra, majd a fölötte lévő mezőre.
lesson-chess-directions-and-the-king-1-otherwise = A 19-es fölött a 20-as van.
lesson-chess-directions-and-the-king-1-done = A király egy mezőt lép, a hat irány bármelyikébe.
lesson-chess-directions-and-the-king-2-task = A másik négy irány átlós. Vízszintes nincs. Lépj a királlyal átlósan.
lesson-chess-directions-and-the-king-2-otherwise = Ez függőleges volt. A 19-es átlós szomszédai: 13, 14, 24 és 25.
lesson-chess-directions-and-the-king-2-done = A sakktáblával ellentétben itt az átlós mezőknek közös oldaluk van.

lesson-chess-the-rook = A bástya
lesson-chess-the-rook-1-task = A bástya akármennyit léphet, de csak fel és le. Üsd le a huszárt.
lesson-chess-the-rook-1-otherwise = Told fel a bástyát egészen a 20-ason álló huszárig.
lesson-chess-the-rook-1-done = Úgy ütsz, hogy az ellenfél bábujának mezőjére lépsz.
lesson-chess-the-rook-2-task = A bástya sosem hagyja el az oszlopát, így a mellette álló futó biztonságban van. Üsd le, amit tudsz.
lesson-chess-the-rook-2-otherwise = Csak a 21-esen álló huszár van a bástya oszlopában.
lesson-chess-the-rook-2-done = Egyetlen oszlopával a bástya sokkal gyengébb, mint a hagyományos sakkban.

lesson-chess-the-bishop = A futó
lesson-chess-the-bishop-1-task = A futó akármennyit léphet a négy átlós irányba. Üsd le a bástyát.
lesson-chess-the-bishop-1-otherwise = Kövesd az átlót a 6-osról a tábla közepén át a 32-esig.
lesson-chess-the-bishop-1-done = Egy lépéssel átszeli az egész csillagot.
lesson-chess-the-bishop-2-task = Egyenesen felfelé nem mehet, két lépéssel mégis eléri a világító mezőt. Tedd meg az elsőt.
lesson-chess-the-bishop-2-otherwise = Onnan nem vezet átló a 20-asra. Próbálj egy vele szomszédos mezőt.
lesson-chess-the-bishop-2-done = Még egy átlós lépés, és a 20-ason van. Ez a futó nincs színhez kötve.

lesson-chess-the-queen = A vezér
lesson-chess-the-queen-1-task = A vezér mind a hat irányba akármennyit léphet. Üsd le a bástyát.
lesson-chess-the-queen-1-otherwise = A bástya a 30-ason áll, két mezőnyire az átlón jobbra lefelé.
lesson-chess-the-queen-1-done = Bástya és futó egyben: ő a legerősebb tiszted.

lesson-chess-the-knight = A huszár
lesson-chess-the-knight-1-task = A huszár két mezőt megy egy irányba, majd kissé elfordulva még egyet, és bármit átugrik. Üsd le a futót.
lesson-chess-the-knight-1-otherwise = Kettőt fel, egyet jobbra: így jut a huszár a 27-esre.
lesson-chess-the-knight-1-done = Középről tizenkét mezőt ér el, a csillag ágai közti réseken át is.

lesson-chess-pawns-and-limping-pawns = A gyalog és a sánta gyalog
lesson-chess-pawns-and-limping-pawns-1-task = A gyalog egy mezőt lép felfelé, elsőre kettőt is léphet. Lépj kettőt.
lesson-chess-pawns-and-limping-pawns-1-otherwise = A kezdőmezőjéről ez a gyalog rögtön a 20-asra léphet.
lesson-chess-pawns-and-limping-pawns-1-done = Menet közbeni ütés nincs.
lesson-chess-pawns-and-limping-pawns-2-task = A gyalog átlósan felfelé üt, egy mezőnyire. Üsd le a bástyát.
lesson-chess-pawns-and-limping-pawns-2-otherwise = A 18-ason álló bástya átlósan a gyalog fölött van.
lesson-chess-pawns-and-limping-pawns-2-done = Az a gyalog, amelyik már ütött, sánta, és narancssárga szalagot visel.
lesson-chess-pawns-and-limping-pawns-3-task = Kezdőmezőn áll, de a sánta gyalog nem léphet kettőt. Lépj vele felfelé.
lesson-chess-pawns-and-limping-pawns-3-otherwise = A szalagos gyaloggal lépj.
lesson-chess-pawns-and-limping-pawns-3-done = Mostantól csak egyesével halad.

lesson-chess-dead-pawns = Halott gyalogok
lesson-chess-dead-pawns-1-task = A négy világító, kereszttel jelölt mezőről a gyalog soha többé nem léphet el. Üss le egy bástyát úgy, hogy a gyalogod életben maradjon.
lesson-chess-dead-pawns-1-wrong-1 = Ez most már halott gyalog: nem léphet, nem üthet, és sakkot sem adhat.
lesson-chess-dead-pawns-1-otherwise = A gyalog bármelyik bástyát leütheti. Válassz egyet.
lesson-chess-dead-pawns-1-done = A tisztek szabadon járhatnak a szárnyakon.

lesson-chess-promotion = Átváltozás
lesson-chess-promotion-1-task = Ha a gyalog az oszlopa végére ér, tiszt lesz belőle. Változtasd vezérré.
lesson-chess-promotion-1-otherwise = Lépj a gyaloggal a 21-esre, és válaszd a vezért.
lesson-chess-promotion-1-done = A középső oszlopon a legrövidebb az út.
lesson-chess-promotion-2-task = Nem mindig a vezér a legjobb. Vidd be a gyalogot, és adj mattot.
lesson-chess-promotion-2-done = A csillag ágai közti résen át csak a huszár éri el a királyt.

lesson-chess-placing-your-pieces = A tisztek felrakása
lesson-chess-placing-your-pieces-1-task = A játszma elején felváltva rakjátok fel a tiszteket. Sötéttel játszol. Világos huszárja a 24-esre ugrik majd, ahonnan a 21-est támadja, úgyhogy jól válaszd meg a királyod helyét.
lesson-chess-placing-your-pieces-1-wrong-1 = A huszár a 24-esre ugrik, a saját bábuid pedig elállják a király útját: matt az első lépésben.
lesson-chess-placing-your-pieces-1-wrong-2 = Így a királyodnak csak a 21-es marad, ahol a huszár azonnal mattot ad neki.
lesson-chess-placing-your-pieces-1-done = Mielőtt felrakod a királyodat, nézd meg, hol kaphat sakkot az ellenfél huszárjától.

lesson-chess-stalemate = Patt
lesson-chess-stalemate-1-task = Ha valaki nem tud lépni, de nincs sakkban, a játszma döntetlen. Sötét királyának csak a világító mező maradt. Mattot adj, ne pattot.
lesson-chess-stalemate-1-done = Sakk, és nincs hová lépni: ez a matt.

lesson-chess-mating-a-lone-king = Matt a magányos királynak
lesson-chess-mating-a-lone-king-1-task = A sarokban álló királynak csak két mezője van. Lépj a királyoddal a világító mezőre, hogy az egyiket elvedd. Aztán adj mattot a vezérrel.
lesson-chess-mating-a-lone-king-1-done = A királyod elvesz egy mezőt, a többit elintézi a vezér.
lesson-chess-mating-a-lone-king-2-task = Ezen a táblán bármelyik tiszt elég a matthoz. Lépj el a királyoddal a bástya útjából.
lesson-chess-mating-a-lone-king-2-done = A bástya sakkot ad, a király pedig őrzi a kiutat.
lesson-chess-mating-a-lone-king-3-task = Még egyetlen huszár is elég. Adj mattot egy lépésben.
lesson-chess-mating-a-lone-king-3-done = Egy tiszt is elég, úgyhogy játssz tovább.

lesson-chess-what-the-pieces-are-worth = Mennyit érnek a bábuk?
lesson-chess-what-the-pieces-are-worth-1-task = A gyalog 1 pontot ér, a bástya csak 2-t, a futó és a huszár nagyjából 3,5-et, a vezér 8-at. Üsd le az értékesebb tisztet.
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = A bástya sosem hagyja el az oszlopát, ezért ez a leggyengébb tiszt.
lesson-chess-what-the-pieces-are-worth-1-done = A huszár többet ér a bástyánál.
lesson-chess-what-the-pieces-are-worth-2-task = Ütés előtt nézd meg, mi üthet vissza. Azt a bábut üsd le, amelyik nincs védve.
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = A király visszaüt, a vezér pedig négy bástyát ér.
lesson-chess-what-the-pieces-are-worth-2-done = Jobb egy gyalog ingyen, mint egy bástya a vezérért.

lesson-chess-the-fork = A villa
lesson-chess-the-fork-1-task = A villa egyszerre két bábut támad. Keresd meg azt a mezőt, ahonnan a huszárod a királyt és a vezért is támadja.
lesson-chess-the-fork-1-otherwise = A tábla közepe mindkettőtől egy lóugrásra van.
lesson-chess-the-fork-1-done = A királynak lépnie kell, aztán a huszár leüti a vezért.
lesson-chess-the-fork-2-task = Még a gyalog is adhat villát. Támadd meg vele mindkét tisztet.
lesson-chess-the-fork-2-otherwise = A gyalog az átlósan előtte lévő két mezőt támadja.
lesson-chess-the-fork-2-done = Csak az egyikük menekülhet el.

lesson-chess-the-pin = A kötés
lesson-chess-the-pin-1-task = A huszár a bástyád és a saját királya között áll, ezért nem léphet el: kötésben van. Támadd meg a gyalogoddal.
lesson-chess-the-pin-1-otherwise = A 25-ösről a gyalog támadja a huszárt.
lesson-chess-the-pin-1-done = A huszár nem menekülhet, és egy gyalog fogja leütni.
lesson-chess-the-pin-2-task = A lekötött bábu semmit sem véd. A huszár csak látszólag védi a bástyát. Üsd le a bástyát a futóddal.
lesson-chess-the-pin-2-wrong-1 = Ezzel huszárt nyersz, de most a bástya a feladat.
lesson-chess-the-pin-2-done = A huszár nem üthet vissza, mert akkor sakkban állna a királya.

lesson-chess-getting-a-pawn-through = Vidd be a gyalogot
lesson-chess-getting-a-pawn-through-1-task = A bástya elállja a gyalogod útját. De a gyalog ütéssel is átváltozhat. Változtasd vezérré.
lesson-chess-getting-a-pawn-through-1-otherwise = Üsd le az utolsó soron álló huszárt, és válaszd a vezért.
lesson-chess-getting-a-pawn-through-1-done = Így egyszerre nyersz egy huszárt és egy vezért.

lesson-chess-saving-a-draw = Döntetlenmentés
lesson-chess-saving-a-draw-1-task = Sötét gyalogja a 11-es felé tart. Ha le tudod ütni, vagy az útjába állsz, a játszma döntetlen. Csak egy lépéssel érsz oda időben.
lesson-chess-saving-a-draw-1-otherwise = A gyalog a 11-esen változna át. Lépj a királyoddal e mező mellé.
lesson-chess-saving-a-draw-1-done = A királyod őrzi a 11-est, így a gyalog nem tud bemenni.
