race-move-unreadable = Ein Zug nennt die Löcher, die er verbindet, etwa 4-15.
no-such-hole = Loch { $text } gibt es nicht; die Nummern gehen von 1 bis 121.
game-is-over = Die Partie ist vorbei.
hole-empty = Loch { $hole } ist leer.
marble-not-yours = Die Murmel auf { $hole } gehört jemand anderem.
marble-goes-nowhere = Eine Murmel darf nicht dort landen, wo sie gestartet ist.
hole-taken = Loch { $hole } ist besetzt.
hole-unreachable = Von { $from } nach { $to } führt kein Schritt und keine Sprungkette.
chain-broken = Eine Kette besteht aus Sprüngen, und { $from }-{ $to } ist keiner.
must-move = Wer ziehen kann, darf nicht aussetzen.
chess-move-unreadable = Einen Zug schreibst du so: 12-14, { $promotion } oder { $placement }.
no-such-cell = Feld { $text } gibt es nicht; die Nummern gehen von 1 bis 37.
still-placing = Vor dem ersten Zug müssen alle Figuren aufgestellt sein.
placing-over = Alle Figuren sind schon aufgestellt.
not-in-hand = { no-piece } ist zum Aufstellen übrig.
off-back-rank = Figuren kommen auf die eigene Grundreihe, und { $cell } gehört nicht dazu.
cell-taken = Feld { $cell } ist besetzt.
cell-empty = Feld { $cell } ist leer.
other-sides-turn = { $side } ist am Zug.
wrong-piece = Auf { $cell } steht { a-piece }.
how-it-moves =
    { $piece ->
        [king] Der König zieht nur ein Feld weit.
        [queen] Die Dame zieht nur in gerader Linie.
        [rook] Der Turm zieht nur nach oben und unten.
        [bishop] Der Läufer zieht nur auf den vier Diagonalen.
        [knight] Der Springer zieht zwei Felder in eine Richtung, dann eins zur Seite.
       *[pawn] Der Bauer zieht gerade nach vorn und schlägt schräg nach vorn.
    }
piece-blocked =
    { $piece ->
        [queen] Die Dame kann keine Figur überspringen.
       *[other] Der { piece } kann keine Figur überspringen.
    }
pawn-is-dead = Ein Bauer auf einem toten Feld kann nicht mehr ziehen.
pawn-is-limping = Ein Bauer, der geschlagen hat, hinkt und hat keinen Doppelschritt.
double-step-used = Nur in seinem ersten Zug darf ein Bauer zwei Felder weit gehen.
pawn-blocked = Ein Bauer schlägt schräg, nie geradeaus.
nothing-to-capture = Ein Bauer zieht nur zum Schlagen schräg.
must-promote = Auf der letzten Reihe muss ein Bauer zu Dame, Turm, Läufer oder Springer werden.
cannot-promote = Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt.
king-left-in-check = Danach stünde dein König im Schach.
man-is-stuck = Dieser Spielstein kann nicht ziehen.
no-help-in-check = Diese Figur kann das Schach nicht abwehren.
move-of-other-game = Diesen Zug gibt es im { $game } nicht.
move-ambiguous = Mehr als { a-piece } kann dorthin ziehen. Wähle einen dieser Züge: { $moves }.
out-of-reach = { no-piece } kann nach { $to } ziehen.
no-resting-there = Loch { $to } liegt in einer fremden Zacke. Eine Murmel darf sie durchqueren, aber nicht darin anhalten.
not-possible-now = Das geht gerade nicht.
no-draw-offers = Im Sternhalma kann man kein Remis vereinbaren.
people-still-playing = Es spielen noch Menschen mit.
notes-full = Die Anmerkungen einer Partie fassen höchstens { $moves } Züge, { $depth } Variantenebenen und { $bytes } Byte an Kommentaren.
game-stays-in-study = Auf dem Analysebrett ändert sich die Partie selbst nicht.
start-a-game-first = Starte zuerst eine Partie.
first-try-has-no-help = Im ersten Versuch gibt es kein Zurück und keine Hilfe.
exercise-takes-moves = In einer Übung kannst du nur ziehen.
not-your-turn = Du bist nicht am Zug.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
no-time-to-undo = Eine Uhr hat zu wenig Restzeit, um ihre Zeitgutschrift zurückzugeben.
offer-stands = Ein Angebot wartet noch auf Antwort.
no-undo-in-room = In einem Raum wird ein Zug nur mit Zustimmung zurückgenommen, und Hilfe gibt es erst am Ende.
seat-taken = Dieser Platz ist besetzt.
not-begun = Es geht los, sobald alle Plätze besetzt sind.
declined-already = In dieser Stellung wurde dein Angebot schon abgelehnt.
miss-not-asked = Das ist erlaubt, aber hier nicht gefragt.
miss-stalemate = Das ist patt: kein erlaubter Zug und kein Schach, also nur remis.
miss-not-mate = Das ist nicht matt: Die Antwort { $answer } rettet den König.
miss-defended = Nach der Antwort { $answer } gelingt das Matt nicht rechtzeitig.
miss-too-slow = So wird die Zacke nicht mehr rechtzeitig voll.
miss-short-chain =
    { $most ->
        [one] Es gibt eine längere Kette: Diese schafft { $made } von { $most } Sprung.
       *[other] Es gibt eine längere Kette: Diese schafft { $made } von { $most } Sprüngen.
    }
race-position-shape = Eine Sternhalma-Stellung nennt die Löcher und wer am Zug ist, etwa „1,2,3/119,120,121 1“.
hole-used-twice = Loch { $hole } ist doppelt belegt.
no-such-table = An einem Tisch spielen 1, 2, 3, 4 oder 6 Personen, nicht { $players }.
army-size =
    { $marbles ->
        [one] Spieler { $player } hat { $marbles } Murmel, braucht aber eine bis zehn, mit der Hausregel bis fünfzehn.
       *[other] Spieler { $player } hat { $marbles } Murmeln, braucht aber eine bis zehn, mit der Hausregel bis fünfzehn.
    }
no-such-turn = Am Zug ist Spieler { $text }, möglich sind aber nur 1 bis { $players }.
bad-move-count = { $text } ist keine Anzahl gespielter Züge.
chess-position-shape = Eine Sternschach-Stellung nennt die Figuren und wer am Zug ist, etwa „K4,P5+,k10 w“.
bad-man = { $text } ist keine Figur: Dazu gehören einer der Buchstaben KQRBNP und ein Feld von 1 bis 37.
bad-side = Die Seite am Zug ist w oder b, nicht { $text }.
bad-clock = { $text } ist weder ein Zähler für die 50-Züge-Regel noch das Wort „placing“.
cell-used-twice = Feld { $cell } ist doppelt belegt.
king-count =
    { $kings ->
        [one] { $side } hat { $kings } König, braucht aber genau einen.
       *[other] { $side } hat { $kings } Könige, braucht aber genau einen.
    }
unpromoted-pawn = Der Bauer auf { $cell } steht auf seiner Umwandlungsreihe.
bad-double-step = Die Figur auf { $cell } ist mit + markiert, aber nur ein Bauer auf einem Startfeld hat den Doppelschritt.
waiting-side-in-check = { $side } steht im Schach, ist aber nicht am Zug.
placing-pawns = Beim Aufstellen stehen alle zehn Bauern auf ihren Startfeldern und haben ihren Doppelschritt.
placing-off-rank = Beim Aufstellen stehen die Figuren auf der eigenen Grundreihe, die auf { $cell } aber nicht.
placing-twice = Beim Aufstellen hat { $side } nur { a-piece-accusative }.
placing-turn = Aufgestellt wird abwechselnd, Weiß zuerst. Also kann { $side } nicht an der Reihe sein.
rule-wrong-table = Die Hausregel { $rule } passt nicht zu einem Tisch für { $players }.
rules-clash = Die Hausregeln { $rule } und { $other } passen nicht zusammen.
bad-finishers = { $text } ist keine Liste von Plätzen an diesem Tisch, in der keiner doppelt vorkommt.
finishers-need-places = „done=“ braucht eine Hausregel, bei der weitergespielt wird, etwa places.
system-says = Das System meldet: { $cause }
fault-in-game = Der Fehler steckt in Partie { $game }, Zeile { $line }.
fault-in-line = Der Fehler steckt in Zeile { $line }.
bad-move = Zug { $round }, { $text }, ist nicht möglich.
orthodox-chess = Das ist eine normale Schachpartie, kein Sternhalma oder Sternschach.
not-a-record = Das ist ein Bild, ein Dokument oder eine andere Datei, aber keine Notation einer Partie.
record-empty = Die Notation ist leer.
too-large = Der Inhalt ist größer als { $bytes } Byte.
too-many =
    { $what ->
        [games] Die Notation enthält mehr als { $most } Partien.
        [tags] Die Notation enthält mehr als { $most } Tags.
        [words] Eine Partie enthält mehr als { $most } Wörter.
        [nested] Die Notation enthält mehr als { $most } verschachtelte Varianten.
       *[characters] Ein Tag oder ein Zug ist länger als { $most } Zeichen.
    }
malformed-tag = Tags stehen in einer Zeile und sehen so aus: { $example }.
unclosed =
    { $what ->
        [comment] Der Kommentar, der dort beginnt, wird nie geschlossen.
       *[variation] Die Variante, die dort beginnt, wird nie geschlossen.
    }
tag-twice = Das Tag { $tag } kommt doppelt vor.
bad-tag =
    { $tag ->
        [Game] Game kann nicht { $value } sein; erlaubt ist „Star Checkers“ oder „Starchess“.
        [Players] Players kann nicht { $value } sein; erlaubt ist 1, 2, 3, 4 oder 6.
        [DeadPawns] DeadPawns kann nicht { $value } sein; erlaubt ist frozen oder active.
        [Seed] Seed kann nicht { $value } sein; erlaubt ist eine ganze Zahl.
        [HouseRules] HouseRules kann nicht { $value } sein; erlaubt ist none oder eine Auswahl aus long-hops, fifteen, head-start, no-resting, places, two-teams und three-teams, durch Kommas getrennt.
       *[other] Das ist keine Notation einer Partie Sternhalma oder Sternschach.
    }
tag-out-of-place = Das Tag { $tag } passt nicht zu diesem Spiel, der Spielerzahl oder der Startstellung.
no-such-level = Die Spielstärke { $text } gibt es nicht, nur easy, normal, sharp und master.
bad-setup = { $text } ist keine Aufstellung: Jede Seite hat K, Q, R, B und N je einmal, etwa KNBQR/RQBNK.
bad-result = { $text } ist kein Ergebnis für diesen Tisch.
wrong-result = Als Ergebnis ist { $given } angegeben, aber die Partie endete { $actual }.
wrong-termination = Das Ergebnis { $given } passt nicht zum angegebenen Ende der Partie.
second-game = Es beginnt eine zweite Partie, obwohl nur eine erwartet wird.
cut-short = Der Inhalt ist unvollständig oder beschädigt.
bad-date = { $text } ist kein Datum der Form 2026-12-25.
wrong-score = Die Züge führen nicht zum angegebenen Ergebnis.
needs-newer-starboard = Diesen Server versteht nur eine neuere Version von Starboard.
engine-says = Lade oder starte Starboard neu, um es noch einmal zu versuchen. Die Engine meldet: { $cause }
bad-server-address = Eine Serveradresse beginnt mit http:// oder https://, etwa https://example.org
bad-room-id = Die Raumkennung ist unvollständig oder beschädigt.
no-such-room = Diesen Raum gibt es nicht. Vielleicht ist er abgelaufen.
room-moved-on = Die Partie ist schon weiter, deshalb geht das nicht mehr.
server-busy = Der Server ist ausgelastet. Versuch es gleich noch einmal.
too-many-rooms = Der Server erlaubt von dieser Adresse keine weiteren Räume.
too-many-sockets = Der Server erlaubt von dieser Adresse keine weiteren Verbindungen.
too-many-watchers = Mehr Zuschauer passen nicht in diesen Raum.
server-disk-full = Der Speicher des Servers ist voll oder defekt, deshalb wurde nichts geändert.
server-says = Der Server meldet: { $cause }
