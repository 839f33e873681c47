race-move-unreadable = Un coup s’écrit avec les trous qu’il relie, par exemple 4-15.
no-such-hole = Il n’y a pas de trou { $text } ; ils vont de 1 à 121.
game-is-over = La partie est terminée.
hole-empty = Le trou { $hole } est vide.
marble-not-yours = La bille en { $hole } appartient à un autre joueur.
marble-goes-nowhere = Une bille ne peut pas s’arrêter dans son trou de départ.
hole-taken = Le trou { $hole } est occupé.
hole-unreachable = Aucun pas ni aucune chaîne de sauts ne mène de { $from } à { $to }.
chain-broken = Une chaîne est faite de sauts, et { $from }-{ $to } n’en est pas un.
must-move = On ne peut pas passer son tour tant qu’un coup est possible.
chess-move-unreadable = Un coup s’écrit 12-14, { $promotion } ou { $placement }.
no-such-cell = Il n’y a pas de case { $text } ; elles vont de 1 à 37.
still-placing = Il faut placer toutes les pièces avant d’en déplacer une.
placing-over = Toutes les pièces sont déjà placées.
not-in-hand = Il n’y a plus de { piece } à placer.
off-back-rank = Une pièce se place sur sa première rangée, et la case { $cell } n’en fait pas partie.
cell-taken = La case { $cell } est occupée.
cell-empty = La case { $cell } est vide.
other-sides-turn = C’est aux { $side } de jouer.
wrong-piece = La case { $cell } est occupée par { a-piece }.
how-it-moves =
    { $piece ->
        [king] Le roi ne se déplace que d’une case.
        [queen] La dame ne se déplace qu’en ligne droite.
        [rook] La tour ne se déplace qu’à la verticale.
        [bishop] Le fou ne se déplace que sur les quatre diagonales.
        [knight] Le cavalier fait deux cases en ligne droite, puis une de côté.
       *[pawn] Le pion avance tout droit et prend en diagonale vers l’avant.
    }
piece-blocked = Votre { piece } ne peut pas sauter par-dessus une autre pièce.
pawn-is-dead = Sur une case de pion mort, un pion ne peut plus bouger.
pawn-is-limping = Un pion qui a fait une prise devient boiteux et perd son double pas.
double-step-used = Un pion ne peut avancer de deux cases qu’à son premier coup.
pawn-blocked = Un pion prend en diagonale, jamais tout droit.
nothing-to-capture = Un pion ne va en diagonale que pour prendre.
must-promote = Sur la dernière rangée, un pion doit devenir dame, tour, fou ou cavalier.
cannot-promote = Seul un pion qui atteint la dernière rangée est promu.
king-left-in-check = Ce coup laisse votre roi en échec.
man-is-stuck = Celle-ci ne peut aller nulle part.
no-help-in-check = Cette pièce ne peut pas parer l’échec.
move-of-other-game = Ce n’est pas un coup de { $game }.
move-ambiguous = Plus d’{ a-piece } peut y aller. Précisez le coup : { $moves }.
out-of-reach = Vous n’avez pas de { piece } qui puisse aller en { $to }.
no-resting-there = Le trou { $to } est dans la branche d’un autre joueur : une bille peut la traverser, mais pas s’y arrêter.
not-possible-now = Ce n’est pas possible pour l’instant.
no-draw-offers = Aux Dames chinoises, il n’y a pas de nulle par accord.
people-still-playing = Des personnes jouent encore.
notes-full = Les notes d’une partie sont limitées à { $moves } coups, { $depth } niveaux de variantes et { $bytes } octets de commentaires.
game-stays-in-study = Sur le plateau d’étude, la partie elle-même ne change pas.
start-a-game-first = Commencez d’abord une partie.
first-try-has-no-help = Le premier essai se joue sans retour en arrière et sans aide.
exercise-takes-moves = Dans un exercice, on ne peut que jouer des coups.
not-your-turn = Ce n’est pas votre tour.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
no-time-to-undo = Une pendule n’a plus assez de temps pour rendre son incrément.
offer-stands = Une proposition attend encore sa réponse.
no-undo-in-room = Dans un salon, on ne reprend un coup que d’un commun accord, et il n’y a pas d’aide avant la fin.
seat-taken = Cette place est prise.
not-begun = La partie commence quand toutes les places sont prises.
declined-already = On vous a déjà dit non dans cette position.
miss-not-asked = Ce coup est permis, mais ce n’est pas celui qu’on attend.
miss-stalemate = C’est pat : aucun coup légal et pas d’échec, donc seulement la nulle.
miss-not-mate = Ce n’est pas mat : l’adversaire s’en sort par { $answer }.
miss-defended = Après la réponse { $answer }, le mat n’arrive plus à temps.
miss-too-slow = De là, impossible de remplir la branche à temps.
miss-short-chain =
    Il existe une chaîne plus longue : celle-ci fait { $made ->
        [one] { $made } saut
       *[other] { $made } sauts
    } sur { $most }.
race-position-shape = Une position de Dames chinoises indique les trous et à qui de jouer, par exemple « 1,2,3/119,120,121 1 ».
hole-used-twice = Le trou { $hole } est utilisé deux fois.
no-such-table = Une table accueille 1, 2, 3, 4 ou 6 joueurs, pas { $players }.
army-size =
    Le joueur { $player } a { $marbles ->
        [one] { $marbles } bille
       *[other] { $marbles } billes
    }, mais il en faut entre une et dix, ou jusqu’à quinze avec la règle maison correspondante.
no-such-turn = Le trait est au joueur { $text }, mais ce numéro doit aller de 1 à { $players }.
bad-move-count = { $text } n’est pas un nombre de coups joués.
chess-position-shape = Une position de Starchess indique les pièces et à qui de jouer, par exemple « K4,P5+,k10 w ».
bad-man = { $text } n’est pas une pièce : il faut une des lettres KQRBNP et une case de 1 à 37.
bad-side = Le trait s’écrit w ou b, pas { $text }.
bad-clock = { $text } n’est ni un compteur des cinquante coups, ni le mot placing.
cell-used-twice = La case { $cell } est utilisée deux fois.
king-count =
    { $kings ->
        [0] Les { $side } n’ont pas de roi, mais il en faut un.
       *[other] Les { $side } ont { $kings } rois, mais il en faut un seul.
    }
unpromoted-pawn = Le pion en { $cell } est sur sa rangée de promotion.
bad-double-step = La pièce en { $cell } est marquée d’un +, mais seul un pion sur une case de départ a droit au double pas.
waiting-side-in-check = Les { $side } sont en échec, mais ce n’est pas à eux de jouer.
placing-pawns = Pendant le placement, les dix pions sont sur leur case de départ, avec leur double pas.
placing-off-rank = Pendant le placement, les pièces sont sur leur première rangée, et celle en { $cell } n’y est pas.
placing-twice = Pendant le placement, les { $side } n’ont qu’{ a-piece }.
placing-turn = On place à tour de rôle, les Blancs d’abord : ce ne peut donc pas être aux { $side } de jouer.
rule-wrong-table = La règle maison { $rule } ne convient pas à une table de { $players }.
rules-clash = Les règles maison { $rule } et { $other } sont incompatibles.
bad-finishers = { $text } n’est pas une liste de places de cette table, citées une fois chacune.
finishers-need-places = « done= » exige une règle maison où la partie continue, comme places.
system-says = Le système indique : { $cause }
fault-in-game = L’erreur est dans la partie { $game }, ligne { $line }.
fault-in-line = L’erreur est à la ligne { $line }.
bad-move = Le coup { $round }, { $text }, ne peut pas être joué.
orthodox-chess = C’est une partie d’échecs classiques, pas de Dames chinoises ni de Starchess.
not-a-record = C’est une image, un document ou un autre fichier, pas la notation d’une partie.
record-empty = La notation est vide.
too-large = Sa taille dépasse { $bytes } octets.
too-many =
    { $what ->
        [games] La notation compte plus de { $most } parties.
        [tags] La notation compte plus de { $most } balises.
        [words] Une partie compte plus de { $most } mots.
        [nested] La notation compte plus de { $most } variantes imbriquées.
       *[characters] Une balise ou un coup compte plus de { $most } caractères.
    }
malformed-tag = Une balise s’écrit { $example }, sur une seule ligne.
unclosed =
    { $what ->
        [comment] Le commentaire ouvert à cet endroit n’est jamais fermé.
       *[variation] La variante ouverte à cet endroit n’est jamais fermée.
    }
tag-twice = La balise { $tag } figure deux fois.
bad-tag =
    { $tag ->
        [Game] Game ne peut pas valoir { $value } ; il faut « Star Checkers » ou « Starchess ».
        [Players] Players ne peut pas valoir { $value } ; il faut 1, 2, 3, 4 ou 6.
        [DeadPawns] DeadPawns ne peut pas valoir { $value } ; il faut frozen ou active.
        [Seed] Seed ne peut pas valoir { $value } ; il faut un nombre entier.
        [HouseRules] HouseRules ne peut pas valoir { $value } ; il faut none, ou des valeurs parmi long-hops, fifteen, head-start, no-resting, places, two-teams et three-teams, séparées par des virgules.
       *[other] Ce n’est pas la notation d’une partie de Dames chinoises ou de Starchess.
    }
tag-out-of-place = La balise { $tag } ne convient pas à ce jeu, à sa table ou à sa position de départ.
no-such-level = Il n’y a pas de niveau { $text } ; les niveaux sont easy, normal, sharp et master.
bad-setup = { $text } n’est pas un placement : chaque camp a une fois K, Q, R, B et N, par exemple KNBQR/RQBNK.
bad-result = { $text } n’est pas un résultat possible à cette table.
wrong-result = Le résultat indiqué est { $given }, mais la partie s’est terminée sur { $actual }.
wrong-termination = Le résultat { $given } ne correspond pas à la fin de partie indiquée.
second-game = Une deuxième partie commence, alors qu’une seule est attendue.
cut-short = Le contenu est tronqué ou endommagé.
bad-date = { $text } n’est pas une date de la forme 2026-12-25.
wrong-score = Ses coups ne donnent pas le résultat annoncé.
needs-newer-starboard = Pour comprendre son serveur, il faut une version plus récente de Starboard.
engine-says = Rechargez ou relancez Starboard pour réessayer. Son moteur indique : { $cause }
bad-server-address = L’adresse d’un serveur commence par http:// ou https://, par exemple https://example.org
bad-room-id = L’identifiant du salon est tronqué ou endommagé.
no-such-room = Ce salon n’existe pas. Il a peut-être expiré.
room-moved-on = La partie a avancé : ce n’est plus possible.
server-busy = Le serveur est occupé. Réessayez dans un instant.
too-many-rooms = Le serveur n’accepte plus de nouveaux salons depuis cette adresse.
too-many-sockets = Le serveur n’accepte plus de nouvelles connexions depuis cette adresse.
too-many-watchers = Le salon ne peut pas accueillir plus de spectateurs.
server-disk-full = Le disque du serveur est plein ou défaillant : rien n’a été modifié.
server-says = Le serveur indique : { $cause }
