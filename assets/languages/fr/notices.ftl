link-not-opened = Impossible d’ouvrir le lien.
text-not-opened = Impossible d’ouvrir le texte collé.
file-not-opened = Impossible d’ouvrir { $file }.
notes-cut = Certaines notes ont été laissées de côté.
this-game-has-gone = Cette partie a avancé depuis : la voici dans son état actuel.
invitation-without-server = C’est une invitation dans un salon, et ce site n’a pas de serveur.
invitation-elsewhere = C’est une invitation dans le salon d’un autre site. Ouvrez-la comme un lien.
friend-won = Vérifié : { $player } a gagné en { moves-counted }.
friend-short = Vérifié : { $player } a fini à { moves-counted } du but.
friend-gave-up = Vérifié : { $player } n’a pas gagné.
own-moves = Ce sont vos propres coups.
day-table-full = Le tableau de ce jour est complet.
your-last-game-is = Votre dernière partie est mise de côté dans « Parties ».
game-damaged = Cette partie est endommagée.
that-games-moves-stay = Les coups de cette partie restent cachés jusqu’à la fin de votre premier essai.
no-par = Impossible de calculer la cible du jour.
damaged-lesson = Cette leçon est endommagée.
you-have-solved-all = Vous les avez tous résolus.
making-room = Création d’un salon…
no-room-made = Impossible de créer un salon.
room-not-opened = Impossible d’ouvrir le salon.
no-diagram = Impossible de créer le diagramme.
export-failed = L’export a échoué.
days-in-a-row =
    { $days ->
        [one] { $days } jour de suite.
       *[other] { $days } jours de suite.
    }
shared-result = Starboard, Ouverture du jour, { $date }
import-left-out =
    { $games ->
        [one] L’import a ignoré { $games } partie endommagée.
       *[other] L’import a ignoré { $games } parties endommagées.
    }
server-unreachable = Le serveur est injoignable.
server-unknown = La réponse, de statut { $status }, n’est pas celle d’un serveur connu de cette version de Starboard.
room-that-nobody-had = Un salon où personne n’avait joué depuis longtemps a expiré.
game-with-friend-has = Une partie entre amis s’est terminée ; vous la trouverez dans « Parties ».
your-move-taken-back = Votre coup a été annulé.
player-says = { $player } : { $phrase }
that-must-wait-until = Il faut attendre que le serveur soit joignable.
newer-format = Ces données viennent d’une version plus récente de Starboard, au format { $format }.
import-found =
    { $found ->
        [one] { $found } partie trouvée
       *[other] { $found } parties trouvées
    }, { $added ->
        [one] { $added } ajoutée
       *[other] { $added } ajoutées
    }.
import-done =
    Import terminé : vos réglages, { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } et { $added ->
        [one] { $added } nouvelle partie
       *[other] { $added } nouvelles parties
    }.
import-updated =
    { $updated ->
        [one] { $updated } partie mise à jour.
       *[other] { $updated } parties mises à jour.
    }
import-not-stored = L’import n’a pas pu enregistrer certaines parties ou journées ({ $lost } en tout). Gardez le fichier : ces données disparaîtront à la fermeture de Starboard.
this-game-was-played = Cette partie a continué dans un autre onglet. La voici dans son état actuel.
saves-not-opened = Impossible d’ouvrir vos sauvegardes.
saves-left-alone = Elles restent telles quelles. Vous pouvez jouer, mais rien n’est sauvegardé.
saves-not-listed = Impossible de dresser la liste des sauvegardes.
save-kept-aside = La sauvegarde a été mise de côté sous le nom { $place }.
save-left-alone = La sauvegarde reste telle quelle : rien n’est enregistré à sa place.
save-not-read = Une sauvegarde n’a pas pu être lue.
save-not-deleted = Une sauvegarde n’a pas pu être supprimée.
save-not-made = Une sauvegarde n’a pas pu être faite.
game-not-saved = La partie n’a pas pu être sauvegardée.
play-on-and-export = Vous pouvez continuer à jouer, et exporter vos sauvegardes pour les garder.
