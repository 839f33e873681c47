link-not-opened = Der Link konnte nicht geöffnet werden.
text-not-opened = Der eingefügte Text konnte nicht geöffnet werden.
file-not-opened = { $file } konnte nicht geöffnet werden.
notes-cut = Einige Anmerkungen wurden weggelassen.
this-game-has-gone = Diese Partie ist inzwischen weitergegangen. Du siehst den aktuellen Stand.
invitation-without-server = Das ist eine Einladung in einen Raum, aber diese Website hat keinen Server.
invitation-elsewhere = Das ist eine Einladung in einen Raum einer anderen Website. Öffne sie als Link.
friend-won =
    { $moves ->
        [one] Geprüft: { $player } hat in { $moves } Zug gewonnen.
       *[other] Geprüft: { $player } hat in { $moves } Zügen gewonnen.
    }
friend-short =
    { $moves ->
        [one] Geprüft: { $player } hat das Ziel um { $moves } Zug verpasst.
       *[other] Geprüft: { $player } hat das Ziel um { $moves } Züge verpasst.
    }
friend-gave-up = Geprüft: { $player } hat nicht gewonnen.
own-moves = Das sind deine eigenen Züge.
day-table-full = Die Tabelle dieses Tages ist voll.
your-last-game-is = Deine letzte Partie findest du unter „Partien“.
game-damaged = Diese Partie ist beschädigt.
that-games-moves-stay = Die Züge dieser Partie bleiben verborgen, bis dein erster Versuch vorbei ist.
no-par = Das Par des Tages konnte nicht berechnet werden.
damaged-lesson = Diese Lektion ist beschädigt.
you-have-solved-all = Die hast du schon alle gelöst.
making-room = Raum wird erstellt …
no-room-made = Es konnte kein Raum erstellt werden.
room-not-opened = Der Raum lässt sich nicht öffnen.
no-diagram = Das Diagramm konnte nicht erstellt werden.
export-failed = Der Export ist fehlgeschlagen.
days-in-a-row =
    { $days ->
        [one] { $days } Tag in Folge.
       *[other] { $days } Tage in Folge.
    }
shared-result = Starboard-Tagespartie, { $date }
import-left-out =
    { $games ->
        [one] Beim Import wurde { $games } beschädigte Partie ausgelassen.
       *[other] Beim Import wurden { $games } beschädigte Partien ausgelassen.
    }
server-unreachable = Der Server ist nicht erreichbar.
server-unknown = Die Antwort mit Status { $status } stammt von keinem Server, den diese Version von Starboard kennt.
room-that-nobody-had = Ein Raum, in dem lange niemand gespielt hat, ist abgelaufen.
game-with-friend-has = Eine Partie mit Freunden ist zu Ende und steht jetzt unter „Partien“.
your-move-taken-back = Dein Zug wurde zurückgenommen.
player-says = { $player }: { $phrase }
that-must-wait-until = Das geht erst, wenn der Server wieder erreichbar ist.
newer-format = Die Daten stammen aus einer neueren Version von Starboard und haben das Format { $format }.
import-found =
    { $found ->
        [one] { $found } Partie gefunden, { $added } hinzugefügt.
       *[other] { $found } Partien gefunden, { $added } hinzugefügt.
    }
import-done =
    Deine Einstellungen, { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    } und { $added ->
        [one] 1 neue Partie
       *[other] { $added } neue Partien
    } wurden importiert.
import-updated =
    { $updated ->
        [one] { $updated } Partie aktualisiert.
       *[other] { $updated } Partien aktualisiert.
    }
import-not-stored = Der Import konnte { $lost } der Partien und Tage nicht speichern. Heb die Datei auf: Was nicht gespeichert ist, geht beim Schließen von Starboard verloren.
this-game-was-played = Diese Partie wurde in einem anderen Tab weitergespielt. Der Tisch zeigt jetzt den Stand von dort.
saves-not-opened = Deine gespeicherten Daten lassen sich nicht öffnen.
saves-left-alone = Sie bleiben unverändert. Du kannst spielen, aber nichts wird gespeichert.
saves-not-listed = Die Spielstände konnten nicht aufgelistet werden.
save-kept-aside = Der Spielstand wurde als { $place } beiseitegelegt.
save-left-alone = Der Spielstand bleibt unverändert, und an seiner Stelle wird nichts gespeichert.
save-not-read = Ein Spielstand konnte nicht gelesen werden.
save-not-deleted = Ein Spielstand konnte nicht gelöscht werden.
save-not-made = Ein Spielstand konnte nicht gespeichert werden.
game-not-saved = Die Partie konnte nicht gespeichert werden.
play-on-and-export = Du kannst weiterspielen und deine Spielstände exportieren, um sie zu behalten.
