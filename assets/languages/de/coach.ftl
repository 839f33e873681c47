analysis-stopped = Die Analyse konnte nicht fortgesetzt werden.
over-already = Die Partie wäre schon vorbei.
only-pawn-on-one = Nur ein Bauer auf einem Startfeld seiner Seite hat den Doppelschritt.
step-of = Teil { $step } von { $steps }
nth-lesson = Lektion { $lesson } von { $lessons }
there-is-better = Es gibt einen besseren Zug.
thinking = Moment …
no-hint = Es wurde kein Tipp gefunden.
hint-play = Spiele { $mv }.
look-at-piece = Sieh dir { your-piece-accusative } auf { $cell } an.
look-at-hand = Sieh dir { your-piece-accusative } an.
look-at-marble = Sieh dir die markierte Murmel auf { $hole } an.
review-stopped = Der Rückblick konnte nicht fortgesetzt werden.
editor-army-is-short = Einer Farbe fehlen Murmeln, deshalb gilt „Vorsprung“: Eine Farbe gewinnt, wenn all ihre Murmeln im Ziel sind.
editor-tap-board-to = Tippe aufs Brett, um den gewählten Spielstein zu setzen. Alle Spielsteine lassen sich durch Ziehen verschieben.
editor-tap-man-to = Tippe auf einen Spielstein, um ihn zu entfernen, oder zieh ihn vom Brett.
editor-tap-pawn-on = Tippe auf einen Bauern auf einem Startfeld. Mit orangem Band hat er keinen Doppelschritt.
editor-play-against = Gegner
analyse = Analysieren
editor-play = Spielen
brush-piece = { piece } ({ $colour })
brush-marble = Murmel ({ $colour })
editor-erase = Entfernen
editor-double-step = Doppelschritt
editor-clear-board = Brett leeren
editor-starting-position = Startstellung
editor-paste-position = Stellung einfügen
editor-to-move = Am Zug
editor-players-starts-afresh = Spieler (setzt das Brett zurück)
exercise-show-move = Zug zeigen
exercise-skip = Auslassen
exercise-next = Weiter
exercise-finish = Fertig
was-solved = gelöst
exercise-that-is-answer = Das ist die Lösung. Weil sie dir gezeigt wurde, kommt dieses Rätsel noch einmal.
exercise-right-so-far = Bis hierher richtig. Weiter so.
learn-lessons = Lektionen
learn-practice = Training
numbered-done = { $number }. { $title }, geschafft
numbered = { $number }. { $title }
solved-so-far = Bisher { $puzzles } gelöst
solitaire-best =
    { $best ->
        [one] Dein Rekord: { $best } Zug, das Minimum: { $least }
       *[other] Dein Rekord: { $best } Züge, das Minimum: { $least }
    }
solitaire-aim =
    { $least ->
        [one] Überquere das Brett. Es geht in { $least } Zug
       *[other] Überquere das Brett. Es geht in { $least } Zügen
    }
learn-position-editor = Stellungseditor
learn-set-up-then = Aufbauen, dann spielen, analysieren, teilen
puzzles-puzzles-could-not = Die Rätsel konnten nicht geladen werden. Du brauchst einmal eine Verbindung, danach geht es auch offline.
puzzles-try-again = Noch einmal
puzzles-fetching-puzzles = Rätsel werden geladen …
puzzles-solved-new-one-tomorrow = Gelöst. Morgen gibt es ein neues
puzzles-next-for-you = Dein nächstes Rätsel
puzzles-as-hard-as = Passend zu deiner Wertung
blunders-kept =
    { $blunders ->
        [one] { $blunders } Stellung aus deinen Rückblicken
       *[other] { $blunders } Stellungen aus deinen Rückblicken
    }
puzzles-your-blunders = Deine Patzer
puzzles-solved = Gelöst
puzzles-by-theme = Nach Thema
annotation-start = Der Anfang
annotation-comment = Kommentar
annotation-promote = Aufwerten
annotation-delete-from-here = Ab hier löschen
annotation-brilliant = Brillant
annotation-good = Gut
annotation-interesting = Interessant
annotation-dubious = Fragwürdig
annotation-mistake = Fehler
annotation-blunder = Patzer
lines-there-is-no = Es ist kein Zug möglich.
moves-from-tables = Alle Züge für { $name }, aus der Datenbank
scores-deepening = Bewertung für { $name } · Tiefe { $depth } …
scores-final = Bewertung für { $name } · Tiefe { $depth }
play-whole-line = { $first }: { $verdict }. Variante spielen
play-line-start = { $first } spielen
play-line-until = Von { $first } bis { $last } spielen
study-moves = Züge
study-engine = Engine
graph-who-was-ahead = Wer vorn lag
is-ahead = { $player } vorn
review-there-is-no = Es gibt noch keine Partie für einen Rückblick.
review-this-is-variation = Das ist eine Variante. Geh sie mit den Pfeilen durch.
review-end-of-game = Das Ende der Partie
move-in-review = { $round }. { $player } spielte { $mv }
better-was = Besser war { $mv }.
review-show-why = Warum?
review-try-again-from-here = Ab hier neu versuchen
review-try-again = Noch einmal
review-next-mistake = Nächster Fehler
judged-so-far =
    { $all ->
        [one] { $done } von { $all } Zug bewertet
       *[other] { $done } von { $all } Zügen bewertet
    }
review-go-on = Weiter
review-turning-points = Wendepunkte
review-none-no-move = Keine, denn kein Zug hat viel verschenkt.
review-no-move-has = Noch ist kein Zug bewertet.
review-none-among-moves = Keine unter den bisher bewerteten Zügen.
tally-inaccuracies = Ungenau
tally-mistakes = Fehler
tally-blunders = Patzer
tally-poor-moves = Schwache Züge
puzzle-theme =
    { $theme ->
        [chain] Lange Ketten
        [detour] Umwege
        [finish] Endspurt
        [mate] Matt
        [fork] Gabeln
        [pin] Fesselungen
        [promotion] Umwandlungen
       *[draw] Remis retten
    }
mate-in = Matt in { $moves }
ask-mate =
    { $moves ->
        [1] { $colour } zieht und setzt matt.
       *[other] { $colour } zieht und setzt gegen jede Verteidigung in { $moves } Zügen matt.
    }
finish-in = Ins Ziel in { $moves }
ask-finish =
    { $moves ->
        [one] Fülle die obere Zacke in einem Zug.
       *[other] Fülle die obere Zacke in { $moves } Zügen.
    }
longest-chain = Längste Kette
ask-chain = Finde für { $colour } die Kette mit den meisten Sprüngen.
save-the-game = Rette die Partie
ask-draw = { $colour } ist am Zug. Nur ein Zug hält das Remis.
win-material = Gewinne Material
ask-tactic = { $colour } zieht und kommt in Vorteil.
puzzle-of-the-day = Rätsel des Tages
puzzle-praise =
    { $theme ->
        [fork] Gelöst: Eine Figur greift zwei an, und nur eine kann fliehen.
        [pin] Gelöst: Eine Figur, die ihren König abschirmt, ist wehrlos.
        [promotion] Gelöst: Der Bauer wird umgewandelt.
        [draw] Gelöst: Jeder andere Zug verliert.
        [detour] Gelöst: Am weitesten nach vorn geht es mit einem Sprung zurück.
       *[other] Gelöst.
    }
puzzle-rated = Wertung { $rating }
second-chance = Eine zweite Chance
from-your-game = Aus einer deiner Partien
ask-better = { $colour } ist am Zug. Du hast hier { $played } gespielt. Finde einen besseren Zug.
that-is-better = Ja, das ist besser.
grade =
    { $grade ->
        [best] Bester Zug
        [good] Gut
        [inaccuracy] Ungenau
        [mistake] Fehler
       *[blunder] Patzer
    }
why-fills-point = Das füllt deine Zielzacke und gewinnt.
why-climbs-ladder =
    { $hops ->
        [1] Ein Weitsprung:
       *[other] Die Leiter hinauf: { $hops } Sprünge,
    } { $gain ->
        [one] 1 Schritt
       *[other] { $gain } Schritte
    } näher am Ziel.
why-blocks-chain =
    { $before ->
        [one] Das blockiert die Kette der nächsten Farbe: Statt { $before } Schritt schafft sie nur noch { $after }.
       *[other] Das blockiert die Kette der nächsten Farbe: Statt { $before } Schritten schafft sie nur noch { $after }.
    }
why-brings-straggler = Der Zug holt einen Nachzügler heran.
why-builds-ladder =
    { $gain ->
        [one] So entsteht eine Leiter für eine Kette von { $gain } Schritt.
       *[other] So entsteht eine Leiter für eine Kette von { $gain } Schritten.
    }
why-comes-home = Das bringt eine Murmel ins Ziel.
why-goes-deeper = Die Murmel rückt tiefer in die Zielzacke und macht hinter sich Platz.
why-advances =
    { $gain ->
        [one] Das bringt die Murmel { $gain } Schritt näher ans Ziel.
       *[other] Das bringt die Murmel { $gain } Schritte näher ans Ziel.
    }
why-mates =
    { $moves ->
        [1] Der Zug setzt matt.
       *[other] Das führt zum Matt in { $moves } Zügen.
    }
why-promotes = Der Bauer wird in { a-piece-accusative } umgewandelt.
why-wins = Das gewinnt { the-piece-accusative }.
why-takes = Der Zug schlägt { the-piece-accusative }, auch wenn das Feld gedeckt ist.
why-escapes-check = Der Zug wehrt das Schach ab.
why-forks = Der Zug greift { the-piece-accusative } und { other-piece } zugleich an.
why-forks-two-of-a-kind = Der Zug greift zwei Figuren zugleich an.
why-checks = Der Zug gibt Schach.
why-rescues = Das bringt { your-piece-accusative } in Sicherheit.
why-attacks = Der Zug greift { the-piece-accusative } an.
why-frees =
    { $after ->
        [one] Das macht { your-piece-accusative } beweglicher: { $after } Feld statt { $before }.
       *[other] Das macht { your-piece-accusative } beweglicher: { $after } Felder statt { $before }.
    }
flaw-allows-mate =
    { $moves ->
        [1] Das erlaubt { $reply } mit Matt.
       *[other] Das erlaubt { $reply } und Matt in { $moves } Zügen.
    }
flaw-allows-finish =
    { $moves ->
        [one] Das erlaubt { $reply } und den Zieleinlauf in einem Zug.
       *[other] Das erlaubt { $reply } und den Zieleinlauf in { $moves } Zügen.
    }
flaw-misses-mate =
    { $moves ->
        [one] Hier war Matt in einem Zug möglich.
       *[other] Hier war Matt in { $moves } Zügen möglich.
    }
flaw-misses-finish =
    { $moves ->
        [one] Hier war das Ziel in einem Zug zu erreichen.
       *[other] Hier war das Ziel in { $moves } Zügen zu erreichen.
    }
flaw-loses-piece = Das erlaubt { $reply } und kostet { a-piece-accusative }.
flaw-allows-promotion = Das erlaubt { $reply }, und ein Bauer kommt durch.
flaw-allows-chain =
    { $gain ->
        [one] Das erlaubt { $reply }, eine Kette von { $gain } Schritt.
       *[other] Das erlaubt { $reply }, eine Kette von { $gain } Schritten.
    }
flaw-goes-back = Der Zug geht rückwärts.
flaw-falls-short =
    { $gain ->
        [one] Das bringt { $gain } Schritt, ein anderer Zug aber { $best }.
       *[other] Das bringt { $gain } Schritte, ein anderer Zug aber { $best }.
    }
flaw-spoils-ladder =
    { $gain ->
        [one] Danach bringt der nächste Zug { $gain } Schritt, dabei ließen sich { $best } vorbereiten.
       *[other] Danach bringt der nächste Zug { $gain } Schritte, dabei ließen sich { $best } vorbereiten.
    }
flaw-allows-reply = Das erlaubt die starke Antwort { $reply }.
variation = Variante
study = Analyse
looking-back = Frühere Stellung
at-move-of = Zug { $round } von { $rounds }
placement-wins = Gewinnt
placement-holds = Hält { $score }
placement-loses = Verliert
move-mates = Matt in { $moves }
move-is-mated = Verliert in { $moves }
move-draws = Remis
