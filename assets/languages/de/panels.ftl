short-first = Erster
short-previous = Voriger
short-next = Nächster
short-last = Letzter
redo = Vor
undo = Zurück
button-first-move = Erster Zug
button-previous-move = Voriger Zug
button-next-move = Nächster Zug
button-last-move = Letzter Zug
button-return = Zur Partie
button-redo-to-here = Vor bis hier
button-undo-to-here = Zurück bis hier
button-annotate = Notizen
share = Teilen
menu = Menü
hint = Tipp
button-show = Zeigen
review = Rückblick
button-play-on = Weiterspielen
button-takeback = Rücknahme
button-claim-win = Sieg einfordern
button-play-for-them = Vertreten lassen
button-say = Chat
results = Ergebnisse
button-end-game = Partie beenden
everybody-see-how-you = Willst du dich mit allen vergleichen? Der Server bekommt die Züge deiner Erstversuche und einen zufälligen Schlüssel, aber keinen Namen.
everybody-no-thanks = Nein, danke
compare = Vergleichen
rank-of = { $rank } von { $players }
everybody-your-rank = Dein Platz
everybody-winners = Sieger
everybody-server-replays-each = Der Server spielt jede Partie nach. Das belegt ihr Ergebnis, aber nicht, dass es ein erster Versuch war.
chart-par = Par
chart-you = du
everybody-won =
    { $moves ->
        [one] { $players }-mal in { $moves } Zug gewonnen
       *[other] { $players }-mal in { $moves } Zügen gewonnen
    }
everybody-short =
    { $moves ->
        [one] { $players }-mal fehlte { $moves } Zug
       *[other] { $players }-mal fehlten { $moves } Züge
    }
everybody-gave-up = { $players }-mal aufgegeben
everybody-in-words = Alle: { $results }
history-streak = Serie
history-played = Gespielt
history-won = Siege
history-best = Rekord
history-moves-to-win = Züge bis zum Sieg: je kürzer, desto besser. Die Linie ist das Par. Eine Niederlage zeigt, wie viele Züge gefehlt haben.
history-in-words = Die letzten zwei Wochen. { $days }
daily-everybody = Alle
daily-days-table = Tabelle des Tages
daily-paste-friends-result = Ergebnis von Freunden einfügen
daily-your-name = Dein Name
daily-share-result = Ergebnis teilen
daily-your-first-tries = Deine Erstversuche
back = Zurück
done = Fertig
daily-day-before = Der Tag davor
daily-day-after = Der Tag danach
daily-you-are-red = Du spielst Rot. Gewinne in möglichst wenigen Zügen. Nur der erste Versuch zählt: Du kannst nichts zurücknehmen, und Aufgeben ist eine Niederlage.
daily-your-first-try = Dein erster Versuch wartet dort, wo du aufgehört hast.
daily-continue = Fortsetzen
daily-this-day-has = Dieser Tag hat hier noch nicht begonnen.
daily-play = Spielen
daily-this-day-is = Dieser Tag ist vorbei. Ein Versuch ist also Training und zählt nicht.
daily-your-first-try-is = Dein erster Versuch ist vorbei. Weitere sind Training und zählen nicht.
daily-practise = Trainieren
standings-par = Par
standings-watch = Ansehen
watch-player = Partie ansehen: { $name }
standings-par-is-shortest = Das Par ist der kürzeste Sieg, den der Computer gefunden hat.
standings-working-out-days-par = Das Par des Tages wird berechnet …
standings-all-moves-stay = Alle Züge bleiben verborgen, bis dein eigener Versuch vorbei ist.
solitaire-result =
    { $best ->
        [one] Dein Rekord liegt bei { $best } Zug. Das bewiesene Minimum ist { $least }.
       *[other] Dein Rekord liegt bei { $best } Zügen. Das bewiesene Minimum ist { $least }.
    }
ending-this-was-practice = Das war Training und zählt deshalb nicht.
ending-review-game = Zum Rückblick
ending-see-board = Brett ansehen
home = Startseite
ending-see-results = Zu den Ergebnissen
ending-match-me = Meine Stufe
marbles-home = { $home } im Ziel
game-rating = { $game }-Wertung
rating = Wertung
curve-games = Partien
curve-even-rung = Deine Stufe
rating-in-words = { $game }-Wertung, Partie für Partie: { $ratings }
list-no-games-yet = Noch keine Partien
list-every-game-that = Jede Partie, die du spielst, wird hier aufbewahrt.
list-no-date = Ohne Datum
count-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
list-position = Eine Stellung
listed-practice = Training
listed-first-try = erster Versuch
played-alone = { $player }, allein
versus = { $one } – { $other }
list-unfinished = Offen
list-won = Gewonnen
list-lost = Verloren
player-won = Sieg für { $player }
list-drawn = Remis
games-your-games = Deine Partien
games-list = Liste
games-results = Ergebnisse
games-transfer = Übertragen
import-working = In Arbeit: noch { $waiting } …
games-bring-in = Importieren
games-record-link-friends = Eine Notation, ein Link, ein Tagesergebnis von Freunden oder exportierte Spielstände. Dabei geht hier nichts verloren. Du kannst eine Datei auch auf den Tisch ziehen.
games-paste = Einfügen
games-choose-file = Datei wählen
games-change-device = Gerät wechseln
games-one-file-holds = Eine einzige Datei enthält deine Partien, Wertungen, Tagesergebnisse und Einstellungen.
games-make-room = Platz schaffen
games-delete-finished-games = Beendete Partien löschen
games-export-all-saves = Alles exportieren
results-star-checkers-with = Sternhalma mit Hausregeln
against-level = { $title } gegen { $level }
results-friends = Freunde
results-friends-with-house-rules = Freunde, mit Hausregeln
results-rung-counts-as = Eine Stufe zählt zur Spielstärke darunter, sonst zu „Leicht“. Bei mehreren Computern zählt der stärkste, und Freunde zählen unter dem Namen, den sie angeben. Es zählen nur Partien, die von Anfang an hier gespielt wurden: kein Training, keine Tagespartien und keine zugeschickten Partien.
games-won = { $games } gewonnen
games-drawn = { $games } remis
games-lost = { $games } verloren
not-played-yet = noch nicht gespielt
won-today =
    { $moves ->
        [one] Heute in { $moves } Zug gewonnen
       *[other] Heute in { $moves } Zügen gewonnen
    }
short-today =
    { $moves ->
        [one] Heute fehlte { $moves } Zug
       *[other] Heute fehlten { $moves } Züge
    }
home-new-one-tomorrow = Morgen gibt es eine neue
home-your-try-is = Dein Versuch läuft
home-keep-it-going = Bleib dran
same-for-everybody = { $day }: für alle gleich
streak-of =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
home-two-games-on = Zwei Spiele auf einem Stern mit sechs Zacken
continue-game = { $game } fortsetzen
home-play-friend = Mit Freunden spielen
home-live-wherever-they-are = Live, egal wo sie sind
puzzles = Rätsel
learn = Lernen
language = Sprache
home-games = Partien
settings = Optionen
language-of-system = System
language-not-fetched = Diese Sprache konnte nicht geladen werden. Du brauchst einmal eine Verbindung, danach geht es auch offline.
language-fetching = Sprache wird geladen …
about-translations = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.
menu-back-to-game = Zurück zur Partie
menu-view-from-above = Ansicht von oben
menu-draw-on-board = Aufs Brett zeichnen
menu-invite-to-watch = Zuschauer einladen
menu-share-or-export = Teilen/Exportieren
menu-study-board = Analysebrett
menu-edit-this-position = Stellung bearbeiten
menu-offer-draw = Remis anbieten
resign = Aufgeben
menu-delete-this-game = Partie löschen
menu-new-game = Neue Partie
move-list-make-move-on-board = Mach einen Zug auf dem Brett
move-list-moves-will-appear-here = Hier erscheinen die Züge
rules-none-plain-game = Keine: das Grundspiel
rules-plain-game = Grundspiel
marbles-for =
    { $marbles ->
        [one] { $marbles } Murmel für { $colour }
       *[other] { $marbles } Murmeln für { $colour }
    }
hints-stay-on = Immer Tipps für { $colour }
ladder-ladder = Alle Stufen
rung-is-match = { $rung } passt zu dir.
rung-of = Stufe { $number } von { $rungs }.
about-ladder = Jede Stufe schlägt die vorige in etwa drei von vier Partien.
rung-rated = { $rung }, Wertung { $rating }
your-match = Deine Stufe
new-game-cross-empty-board = Überquere das leere Brett in möglichst wenigen Zügen.
new-game-against-computer-you = Gegen den Computer beginnst du, deshalb rücken die Plätze weiter.
new-game-invite = Einladen
new-game-start = Starten
players = Spieler
new-game-solo = Solo
new-game-play-white = Mit Weiß
new-game-play-black = Mit Schwarz
new-game-setup = Aufstellung
new-game-random = Zufällig
new-game-place-by-hand = Von Hand
new-game-clocks = Bedenkzeit
time-control = { $minutes } + { $increment }
new-game-none = Ohne
about-clocks =
    Je { $minutes ->
        [one] 1 Minute
       *[other] { $minutes } Minuten
    }, dazu { $increment ->
        [one] 1 Sekunde
       *[other] { $increment } Sekunden
    } pro Zug.
seats-who-plays = Wer spielt
seats-one-player-for = Ein Spieler pro Team
seats-with-computer = Mit dem Computer
seats-friends-on-one-device = Alle an einem Gerät
change-colour = { $colour }: Farbe ändern
played-by-holder = Hier zieht, wer { $colour } hat
seats-choose-colour = Farbe wählen
seats-if-another-player = Hat sie schon jemand, tauscht ihr.
seats-names = Namen
name-for-colour = Name für { $colour }
seats-some-of-those = Einige dieser Zeichen lassen sich nicht darstellen. Der Name bleibt erhalten, und am Tisch steht die Farbe.
colour-is-home = { $colour } ist im Ziel.
finishes-in-place = { $name } kommt auf Platz { $place }.
must-pass = { $name } kann nicht ziehen und setzt aus.
notices-some-of-your-play = Ein Teil deiner Spielstände konnte nicht gespeichert werden und geht verloren, wenn Starboard geschlossen wird. Exportiere sie, um sie zu behalten, oder lösche beendete Partien, um Platz zu schaffen.
ok = OK
typing = { $typed }   (mit Enter ziehen)
panel-new-to-it = Neu hier? Zu den Lektionen
panel-lessons = Lektionen
panel-reset-view = Normalansicht
panel-stop-drawing = Zeichnen beenden
home-of = { $player }: { $home } von { $all } im Ziel
time-left = { $player }: noch { $left }
is-connected = verbunden
promotion-promote-pawn = Bauern umwandeln
cancel = Abbrechen
delete-games =
    { $games ->
        [one] { $games } Partie löschen?
       *[other] { $games } Partien löschen?
    }
ask-only-export-can = Eine gelöschte Partie und ihr Ergebnis bekommst du nur aus einem Export zurück.
ask-delete = Löschen
ask-keep = Behalten
ask-it-will-count = Der Tag zählt dann als Niederlage.
will-win = { $player } gewinnt dann die Partie.
ask-it-is-loss = Das ist eine Niederlage, und der Computer übernimmt den Platz.
resign-as = { $player }, gibst du auf?
ask-play-on = Weiterspielen
offers-draw = { $player } bietet Remis an
ask-do-you-accept = Nimmst du an?
asks-takeback = { $player } möchte den Zug zurücknehmen
does-player-accept = { $player }, nimmst du an?
ask-accept = Annehmen
ask-decline = Ablehnen
ask-discard-this-position = Diese Stellung verwerfen?
ask-it-is-kept = Sie wird erst gespeichert, wenn du von hier aus spielst oder sie teilst.
ask-discard = Verwerfen
ask-keep-editing = Weitermachen
invitation-send-invitation = Einladung senden
qr-code = Ein QR-Code für { $link }
invitation-this-address-opens = Diese Adresse funktioniert nur auf diesem Computer. Gib den Server in deinem Netzwerk frei, damit Freunde ihn erreichen.
lobby-their-name = Name des Gasts
lobby-is-somebody-sharing = Spielt noch jemand an diesem Gerät? Gib den Namen ein und wähle dann den Platz.
lobby-leave-room = Raum verlassen
room-clocks = Bedenkzeit: { $minutes } + { $increment }
lobby-server-cannot-be = Der Server ist nicht erreichbar. Neuer Versuch …
lobby-entering = Raum wird betreten …
lobby-free = Frei
is-away = abwesend
lobby-sit-here = Hinsetzen
sit-as = Als { $colour } Platz nehmen
lobby-stand-up = Aufstehen
stand-from = Platz von { $colour } freigeben
settings-full-screen = Vollbild
settings-table = Tisch
settings-flat-board = Flaches Brett
settings-symbols-on-marbles = Symbole auf Murmeln
settings-hole-numbers = Lochnummern
settings-show-threats = Drohungen zeigen
settings-turn-to-face = Brett zum Spieler drehen
settings-volume = Lautstärke
settings-mute = Ton aus
settings-animation-speed = Animationstempo
settings-slow = Langsam
settings-steady = Normal
settings-fast = Schnell
settings-motion = Bewegung
settings-as-system = System
settings-full = Voll
settings-reduced = Weniger
settings-low = Niedrig
settings-medium = Mittel
settings-high = Hoch
settings-text-size = Textgröße
settings-usual = Normal
settings-large = Groß
settings-larger = Größer
settings-quality = Qualität
settings-auto = Auto
about-quality = Sie sinkt, wenn das Bild ruckelt. Jetzt: { $now }.
settings-online = Online
settings-servers-address = Serveradresse
settings-it-is-optional = Sie ist optional und ermöglicht Live-Räume und die Tagesrangliste.
settings-send-daily-results = Tagesergebnisse senden
share-whoever-opens-code = Wer den Code öffnet, bekommt den aktuellen Stand der Partie. Für eine Fernpartie schickt ihr euch nach jedem Zug einen neuen.
share-copy-code = Code kopieren
share-whoever-opens-link = Wer den Link öffnet, bekommt den aktuellen Stand der Partie. Für eine Fernpartie schickt ihr euch nach jedem Zug einen neuen.
share-send-link = Link senden
share-copy-link = Link kopieren
share-copy-record = Notation kopieren
share-save-record-as-file = Notation als Datei speichern
share-moves-as-on-screen = Züge wie angezeigt
share-add-reviews-grades = Mit Zugbewertungen
share-this-position = Diese Stellung
share-copy-position = Stellung kopieren
share-diagram-as-svg = Diagramm als SVG
share-diagram-as-png = Diagramm als PNG
key-sound-off = Ton aus.
key-sound-on = Ton an.
seat-person = Mensch
