queued-move-cannot-be = Der vorgemerkte Zug geht jetzt nicht.
draw-declined = Der Computer lehnt das Remis ab: Seine Stellung gefällt ihm.
draw-too-early =
    { $moves ->
        [one] Der Computer lehnt ab: Er spielt mindestens { $moves } Zug.
       *[other] Der Computer lehnt ab: Er spielt mindestens { $moves } Züge.
    }
computer-silent = Der Computer konnte nicht antworten.
you-are-looking-back = Du siehst eine frühere Stellung. Geh zurück zur Partie, um zu ziehen.
finish-won =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
finish-short =
    { $moves ->
        [one] { $moves } Zug fehlte
       *[other] { $moves } Züge fehlten
    }
finish-gave-up = aufgegeben
you-elsewhere = Dein anderes Gerät
a-friend = Ein Freund
won-over-par =
    { $moves ->
        [one] In { $moves } Zug gewonnen, { $over } über Par.
       *[other] In { $moves } Zügen gewonnen, { $over } über Par.
    }
won-under-par =
    { $moves ->
        [one] In { $moves } Zug gewonnen, { $under } unter Par!
       *[other] In { $moves } Zügen gewonnen, { $under } unter Par!
    }
won-at-par =
    { $moves ->
        [one] In { $moves } Zug gewonnen, genau Par!
       *[other] In { $moves } Zügen gewonnen, genau Par!
    }
won-in =
    { $moves ->
        [one] In { $moves } Zug gewonnen.
       *[other] In { $moves } Zügen gewonnen.
    }
lost-short =
    { $moves ->
        [one] Verloren, { $moves } Zug fehlte.
       *[other] Verloren, { $moves } Züge fehlten.
    }
gave-up = Aufgegeben.
par-is = Das Par ist { $par }.
you-win = Du gewinnst!
player-wins = { $player } gewinnt
partners-win = { $players } gewinnen
a-draw = Remis
share-the-win = { $players } teilen sich den Sieg
stayed-away = { $player } ist nicht zurückgekommen.
ending-in-record = Die Notation gibt als Ende „{ $word }“ an.
side-was-home = Das ganze Team war im { $round }. Zug im Ziel.
places-were-settled = Im { $round }. Zug standen alle Plätze fest.
race-was-finished = Das Rennen endete im { $round }. Zug.
point-was-filled = Die Zielzacke wurde im { $round }. Zug gefüllt.
squatted = Nach { $moves } Zügen hatte { $player } noch eine Murmel in der Startzacke.
limit-fewest-away = Nach je { $moves } Zügen gewinnt, wer die wenigsten Murmeln außerhalb des Ziels hat.
limit-most-home = Nach je { $moves } Zügen gewinnt, wer die meisten Murmeln im Ziel hat.
checkmate-on = Schachmatt im { $round }. Zug.
stalemate-of = Patt: { $player } hat keinen erlaubten Zug.
by-repetition = Dieselbe Stellung kam dreimal vor.
by-fifty-moves = Je fünfzig Züge lang wurde nichts geschlagen und kein Bauer gezogen.
by-bare-kings = Nur die Könige können noch ziehen.
by-agreement = Beide haben sich darauf geeinigt.
resigned = { $player } hat aufgegeben.
ended-fewest-away = Die Partie wurde vorzeitig beendet. Von allen, die noch im Rennen sind, liegt vorn, wer die wenigsten Murmeln außerhalb des Ziels hat.
ended-most-home = Die Partie wurde vorzeitig beendet. Von allen, die noch im Rennen sind, liegt vorn, wer die meisten Murmeln im Ziel hat.
ran-out-of-time = { $player } hat die Zeit überschritten.
time-ran-out = Die Zeit ist abgelaufen.
ordinal = { $place }.
house-rule =
    { $rule ->
        [head-start] Vorsprung
        [places] Platzierungen
        [two-teams] Zwei Teams
        [three-teams] Drei Teams
        [long-hops] Weitsprünge
        [fifteen] Fünfzehn Murmeln
        [no-resting] Halteverbot
       *[active-dead-pawns] Aktive tote Bauern
    }
about-house-rule =
    { $rule ->
        [head-start] Als Hilfe für Kinder oder für kurze Partien: Es müssen weniger Murmeln ins Ziel.
        [places] Steht der Sieg fest, spielen die anderen um Platz zwei und drei weiter.
        [two-teams] Die Teams sitzen abwechselnd. Ein Team gewinnt, wenn all seine Farben im Ziel sind.
        [three-teams] Wer sich gegenübersitzt, spielt zusammen. Ein Team gewinnt, wenn beide Farben im Ziel sind.
        [long-hops] Ein Sprung darf über freie Löcher zu einer Murmel führen und endet ebenso weit dahinter.
        [fifteen] Je fünfzehn Murmeln, in Zacken mit einer Reihe mehr.
        [no-resting] Eine Murmel darf fremde Zacken durchqueren, aber nur in den beiden eigenen anhalten.
       *[active-dead-pawns] Ein Bauer auf dem Flügel spielt weiter, statt wie nach Polgárs Regel zu erstarren.
    }
colour-is-done = Fertig
side-of = Team { $player }
with-partners = { $player }, mit { $partners }
daily-opponent = Tagesgegner
you = Du
army-needs-fifteen =
    { $marbles ->
        [one] { $colour } hat { $marbles } Murmel, braucht aber fünfzehn.
       *[other] { $colour } hat { $marbles } Murmeln, braucht aber fünfzehn.
    }
army-needs-ten =
    { $marbles ->
        [one] { $colour } hat { $marbles } Murmel, braucht aber eine bis zehn.
       *[other] { $colour } hat { $marbles } Murmeln, braucht aber eine bis zehn.
    }
checkers-tagline = Das Murmelrennen für 1 bis 6
chess-tagline = Polgárs Schach auf 37 Feldern
checkers-aim = Bring deine Murmeln in die Zacke gegenüber. Sie ist in deiner Farbe umrandet.
checkers-means = Tippe auf eine Murmel, dann auf ein leuchtendes Loch. Mit Sprüngen geht es schneller.
chess-aim = Setz den gegnerischen König matt.
chess-means = Tippe auf eine deiner Figuren, dann auf eines der Felder, die aufleuchten.
about-dead-pawn = Toter Bauer: Er kann nicht ziehen, schlagen oder Schach geben. Er steht weiter im Weg und kann geschlagen werden.
about-limping-pawn = Hinkender Bauer: Er hat geschlagen und darf deshalb nie zwei Felder auf einmal ziehen.
about-dead-cell = Totes Feld: Ein Bauer, der hier schlägt, zieht nie wieder. Andere Figuren nutzen es ganz normal.
about-active-dead-cell = Totes Feld. Nach der Hausregel dieser Partie spielt ein Bauer hier weiter.
about-mummy = Mumie: die Spitze eines Flügels. Kein Bauer kommt hierher, andere Figuren nutzen das Feld ganz normal.
about-open-mummy = Mumie: die Spitze eines Flügels. Jede Figur darf hierher.
piece-title =
    { $piece ->
        [king] König
        [queen] Dame
        [rook] Turm
        [bishop] Läufer
        [knight] Springer
       *[pawn] Bauer
    }
character-seldom-hops = Sieht selten einen Sprung und lässt Murmeln zurück
character-misses-chains = Übersieht lange Ketten und Sprünge rückwärts
character-leaves-pieces = Lässt Figuren hängen und übersieht vor allem Springer
character-beginner = Übersieht manches, wie ein Anfänger
character-minds-pieces = Passt auf die Figuren auf, aber nicht in jedem Zug
character-plain = Nimmt, was sich gerade anbietet
character-sometimes-looks = Denkt manchmal voraus
character-looks = Denkt immer voraus
character-looks-further = Denkt voraus, ab und zu auch weiter
character-hasty = Urteilt wie der Meister, hat aber weniger Geduld
character-strongest = Stärker spielt Starboard nicht
not-yet-rated = Nach ein paar Partien zeigt sich, welche Stufe zu dir passt.
rating-rough =
    { $games ->
        [one] Nach { $games } Partie liegt deine Wertung bei etwa { $points }.
       *[other] Nach { $games } Partien liegt deine Wertung bei etwa { $points }.
    }
rating-settled =
    { $games ->
        [one] Nach { $games } Partie liegt deine Wertung bei { $points }.
       *[other] Nach { $games } Partien liegt deine Wertung bei { $points }.
    }
not-rated = Nicht gewertet, weil du Hilfe hattest oder einen Zug zurückgenommen hast.
rating-first = Deine erste Wertung ist { $points }.
rating-stays = Deine Wertung bleibt bei { $points }.
rating-up = Deine Wertung steigt um { $gain } auf { $points }.
rating-down = Deine Wertung sinkt um { $loss } auf { $points }.
match-still = Zu dir passt weiterhin { $rung }.
match-now = Zu dir passt jetzt { $rung }.
phrase-hello = Hallo!
phrase-good-luck = Viel Glück!
phrase-well-played = Gut gespielt!
phrase-oops = Hoppla!
phrase-one-moment = Moment …
phrase-thanks = Danke!
phrase-good-game = Schöne Partie!
phrase-bye = Bis bald!
cut-off = Keine Verbindung
reconnecting = Verbindung wird neu aufgebaut …
waiting-for-players = Warten auf Mitspieler
away-too-long = Schon zu lange abwesend
minutes-to-return =
    { $minutes ->
        [one] Offline · noch { $minutes } Minute für die Rückkehr
       *[other] Offline · noch { $minutes } Minuten für die Rückkehr
    }
game-will-wait = Offline · die Partie wartet
you-offered-draw = Du hast Remis angeboten
you-asked-takeback = Du hast um Rücknahme gebeten
watching = Du schaust zu
move-taken-back = Der Zug wurde zurückgenommen.
offer-declined = Dein Angebot wurde abgelehnt.
computer-stands-in = Der Computer springt ein, bis { $player } zurück ist.
is-back = { $player } ist wieder da.
computer-takes-over = { $player } hat aufgegeben, und der Computer übernimmt.
wants-rematch = { $player } möchte eine Revanche.
wants-places = { $player } möchte um die Plätze weiterspielen.
a-room = Ein Raum
server-silent = Der Server hat nicht geantwortet
your-room = Dein Raum
room-with = Mit { $players }
asked = Angefragt …
rematch = Revanche
accept-rematch = Revanche annehmen
play-for-places = Plätze ausspielen
agree-to-places = Ja, Plätze ausspielen
daily-opening = Tagespartie
first-try = Erster Versuch
practice-try = Training
solitaire = Solospiel
against-rung = Gegen { $rung }
among-friends =
    { $players ->
        [one] { $players } Freund
       *[other] { $players } Freunde
    }
among-players = { $players } Spieler
house-rules = Hausregeln
at-move = Zug { $round }
an-exercise = Eine Übung
exercise-words-are-below = Der Text steht bei den Bedienelementen
place-a-piece = Stell eine Figur auf
your-move-as = Du bist dran, mit { $colour }
your-move = Du bist dran
to-move-colour = { $player } zieht für { $colour }
is-thinking = { $player } denkt nach …
to-place = { $player } stellt auf
to-move = { $player } ist dran
near-move-limit =
    { $left ->
        [1] Zug { $round }: der letzte vor dem Limit
       *[other] Zug { $round }: noch { $left } bis zum Limit
    }
check = Schach!
by-message = Fernpartie · warte auf den Link
how-to-place = Wähle eine Figur, dann ein Feld der Grundreihe
