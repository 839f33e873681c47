analysis-stopped = Az elemzés megszakadt.

over-already = Így a játszma már véget is ért volna.
only-pawn-on-one = Csak a saját színe egyik kezdőmezőjén álló gyalog léphet kettőt.

step-of = { $step }/{ $steps }. rész
nth-lesson = { $lesson }/{ $lessons }. lecke
there-is-better = Van jobb lépés is.

thinking = Gondolkodom…
no-hint = Nem sikerült tippet találni.
hint-play = Ezt lépd: { $mv }.
look-at-piece = Nézd meg a { your-piece-accusative } { the-cell } mezőn.
look-at-hand = Nézd meg a { your-piece-accusative }.
look-at-marble = Nézd meg a világító golyót { the-hole } lyukban.

review-stopped = Az értékelés megszakadt.

editor-army-is-short = Valakinek kevesebb a golyója, ezért él az Előny szabály: az nyer, akinek minden golyója célba ér.
editor-tap-board-to = Koppints a táblára a kiválasztott bábu letételéhez. Bármelyik bábut arrébb húzhatod.
editor-tap-man-to = A levételhez koppints a bábura, vagy húzd le a tábláról.
editor-tap-pawn-on = Koppints egy kezdőmezőn álló gyalogra. Narancssárga szalaggal nem léphet kettőt.
editor-play-against = Ellenfél
analyse = Elemzés
editor-play = Játék
brush-piece = { $colour } { piece }
brush-marble = { $colour } golyó
editor-erase = Radír
editor-double-step = Kettős lépés
editor-clear-board = Üres tábla
editor-starting-position = Kezdőállás
editor-paste-position = Állás beillesztése
editor-to-move = Ki lép?
editor-players-starts-afresh = Játékosok (új állással)

exercise-show-move = Mutasd a lépést
exercise-skip = Kihagyom
exercise-next = Tovább
exercise-finish = Kész
was-solved = megoldva
exercise-that-is-answer = Ez a megoldás. Mivel megnézted, ez a feladvány még visszatér.
exercise-right-so-far = Eddig jó. Folytasd!

learn-lessons = Leckék
learn-practice = Gyakorlás
numbered-done = { $number }. { $title }, kész
numbered = { $number }. { $title }
solved-so-far = Eddig { $puzzles } megoldva
solitaire-best = A rekordod { $best } lépés, a minimum { $least }
solitaire-aim = Juss át a táblán! { $least } lépés is elég
learn-position-editor = Állásszerkesztő
learn-set-up-then = Rakd fel, játszd, elemezd, oszd meg

puzzles-puzzles-could-not = Nem sikerült letölteni a feladványokat. Egyszer kell hozzájuk internet, utána anélkül is működnek.
puzzles-try-again = Újra
puzzles-fetching-puzzles = Feladványok letöltése…
puzzles-solved-new-one-tomorrow = Megoldva. Holnap új jön
puzzles-next-for-you = Neked ajánlott
puzzles-as-hard-as = Az értékszámodhoz igazítva
blunders-kept = { $blunders } állás az értékelt játszmáidból
puzzles-your-blunders = Durva hibáid
puzzles-solved = Megoldva
puzzles-by-theme = Témák szerint

annotation-start = Kezdőállás
annotation-comment = Megjegyzés
annotation-promote = Előléptetés
annotation-delete-from-here = Törlés innen
annotation-brilliant = Kitűnő
annotation-good = Jó
annotation-interesting = Érdekes
annotation-dubious = Kétes
annotation-mistake = Hiba
annotation-blunder = Durva hiba

lines-there-is-no = Nincs mit lépni.
moves-from-tables = { $name } összes lépése, a táblázatokból
scores-deepening = { $name } szemszögéből · mélység: { $depth }…
scores-final = { $name } szemszögéből · mélység: { $depth }
play-whole-line = { $first }: { $verdict }. A változat lejátszása
play-line-start = Lejátszás: { $first }
play-line-until = Lejátszás innen: { $first }, eddig: { $last }

study-moves = Lépések
study-engine = Motor

graph-who-was-ahead = Ki állt jobban?
is-ahead = { $player } áll jobban

review-there-is-no = Még nincs értékelhető játszma.
review-this-is-variation = Ez egy változat. A nyilakkal lépkedhetsz benne.
review-end-of-game = A játszma vége
move-in-review = { $round }. { $player } lépése: { $mv }
better-was = Jobb lett volna: { $mv }.
review-show-why = Miért?
review-try-again-from-here = Újra innen
review-try-again = Újra
review-next-mistake = Következő hiba
judged-so-far = { $done }/{ $all } lépés értékelve
review-go-on = Tovább
review-turning-points = Fordulópontok
review-none-no-move = Nincs: egyik lépés sem rontott sokat.
review-no-move-has = Még egy lépés sincs értékelve.
review-none-among-moves = Az eddig értékelt lépések közt nincs.

tally-inaccuracies = Pontatlanságok
tally-mistakes = Hibák
tally-blunders = Durva hibák
tally-poor-moves = Gyenge lépések

puzzle-theme =
    { $theme ->
        [chain] Hosszú láncok
        [detour] Kerülőutak
        [finish] Befutók
        [mate] Mattok
        [fork] Villák
        [pin] Kötések
        [promotion] Átváltozások
       *[draw] Döntetlenmentés
    }
mate-in = Matt { $moves } lépésben
ask-mate =
    { $moves ->
        [1] { $colour } lép, és mattot ad.
       *[other] { $colour } lép, és bármilyen védekezés ellen { $moves } lépésben mattot ad.
    }
finish-in = Célba { $moves } lépésben
ask-finish = Töltsd meg a felső háromszöget { $moves } lépésben.
longest-chain = A leghosszabb lánc
ask-chain = { $colour } lép. Keresd meg a legtöbb ugrásból álló láncot.
save-the-game = Mentsd meg a játszmát
ask-draw = { $colour } lép. Csak egy lépés tartja a döntetlent.
win-material = Nyerj anyagot
ask-tactic = { $colour } lép, és előnybe kerül.
puzzle-of-the-day = A nap feladványa
puzzle-praise =
    { $theme ->
        [fork] Megvan: egy bábu kettőt támad, és csak az egyik menekülhet.
        [pin] Megvan: a királyát fedező bábu tehetetlen.
        [promotion] Megvan: a gyalogból tiszt lesz.
        [draw] Megvan: minden más lépés veszít.
        [detour] Megvan: a legmesszebb vivő úton egy ugrás hátrafelé megy.
       *[other] Megvan.
    }
puzzle-rated = Nehézség: { $rating }
second-chance = Második esély
from-your-game = Az egyik játszmádból
ask-better = { $colour } lép. Itt ezt lépted: { $played }. Keress jobbat.
that-is-better = Igen, ez jobb.

grade =
    { $grade ->
        [best] Legjobb
        [good] Jó
        [inaccuracy] Pontatlan
        [mistake] Hiba
       *[blunder] Durva hiba
    }
why-fills-point = Megtölti a célháromszögedet, és nyer.
why-climbs-ladder =
    { $hops ->
        [1] Hosszú ugrás: { $gain } lyukkal visz közelebb a célhoz.
       *[other] Végigmegy egy létrán: { $hops } ugrás, { $gain } lyukkal közelebb a célhoz.
    }
why-blocks-chain = Elvágja a következő játékos láncát: az így { $before } helyett csak { $after } lyuknyit visz előre.
why-brings-straggler = Felhoz egy lemaradót.
why-builds-ladder = Létrát épít egy { $gain } lyuknyi lánchoz.
why-comes-home = Célba juttat egy golyót.
why-goes-deeper = Beljebb megy a célháromszögbe, így helyet hagy maga mögött.
why-advances = { $gain } lyukkal visz közelebb a célhoz.
why-mates =
    { $moves ->
        [1] Ez matt.
       *[other] { $moves } lépésben mattot ad.
    }
why-promotes = A gyalogból { piece } lesz.
why-wins = Megnyeri a { piece-accusative }.
why-takes = Leüti a { piece-accusative }, bár az védve van.
why-escapes-check = Elhárítja a sakkot.
why-forks = Egyszerre támadja a { piece-accusative } és a { other-piece-accusative }.
why-forks-two-of-a-kind = Egyszerre két bábut támad.
why-checks = Sakkot ad.
why-rescues = Kimenti a { your-piece-accusative } a támadásból.
why-attacks = Megtámadja a { piece-accusative }.
why-frees = A { your-piece } így { $before } helyett { $after } mezőt ér el.
flaw-allows-mate =
    { $moves ->
        [1] Erre { $reply } jöhet, ami matt.
       *[other] Erre { $reply } jöhet, és matt { $moves } lépésben.
    }
flaw-allows-finish = Erre { $reply } jöhet, és az ellenfél { $moves } lépésben célba ér.
flaw-misses-mate =
    { $moves ->
        [1] Elszalasztja az egylépéses mattot.
       *[other] Elszalaszt egy { $moves } lépéses mattot.
    }
flaw-misses-finish = Pedig { $moves } lépésben célba lehetett volna érni.
flaw-loses-piece = Erre { $reply } jöhet, ami { piece-accusative } nyer.
flaw-allows-promotion = Erre { $reply } jöhet, és bemegy egy gyalog.
flaw-allows-chain = Erre { $reply } jöhet, egy { $gain } lyuknyi lánc.
flaw-goes-back = Hátrafelé megy.
flaw-falls-short = { $gain } lyuknyit halad, pedig egy másik lépés { $best } lyuknyit haladna.
flaw-spoils-ladder = Utána csak { $gain } lyuknyit lehet haladni, pedig egy { $best } lyuknyi lépést is elő lehetett volna készíteni.
flaw-allows-reply = Erre erős válasz jöhet: { $reply }.

variation = Változat
study = Elemzés
looking-back = Visszanézés
at-move-of = { $round }/{ $rounds }. lépés
placement-wins = Nyer
placement-holds = Tartható { $score }
placement-loses = Veszít
move-mates = Mattot ad: { $moves }
move-is-mated = Mattot kap: { $moves }
move-draws = Döntetlen
