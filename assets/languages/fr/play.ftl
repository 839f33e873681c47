queued-move-cannot-be = Le coup prévu n’est plus possible.
draw-declined = L’ordinateur refuse la nulle : sa position lui plaît.
draw-too-early = L’ordinateur refuse : il joue au moins { moves-counted }.
computer-silent = L’ordinateur n’a pas pu répondre.
you-are-looking-back = Vous regardez un coup passé. Revenez à la partie pour jouer.
finish-won = { moves-counted }
finish-short = à { moves-counted } du but
finish-gave-up = abandon
you-elsewhere = Vous, sur un autre appareil
a-friend = Un ami
won-over-par = Victoire en { moves-counted }, { $over } de plus que la cible.
won-under-par = Victoire en { moves-counted }, { $under } de moins que la cible !
won-at-par = Victoire en { moves-counted }, en plein dans la cible !
won-in = Victoire en { moves-counted }.
lost-short = Défaite, à { moves-counted } du but.
gave-up = Abandon.
par-is = La cible est de { $par } coups.
you-win = Vous avez gagné !
player-wins =
    { $player ->
        [Blancs] Les Blancs gagnent
        [Noirs] Les Noirs gagnent
       *[other] { $player } gagne
    }
partners-win = { $players } gagnent
a-draw = Partie nulle
share-the-win = { $players } se partagent la victoire
stayed-away = { player-has } quitté la partie.
ending-in-record = Sa notation indique cette fin : « { $word } ».
side-was-home = Toute l’équipe est arrivée au coup { $round }.
places-were-settled = Toutes les places ont été décidées au coup { $round }.
race-was-finished = La course s’est terminée au coup { $round }.
point-was-filled = La branche d’arrivée a été remplie au coup { $round }.
squatted = Après { moves-counted }, { $player } avait encore une bille dans sa branche de départ.
limit-fewest-away = Après { moves-counted } chacun, la victoire va à qui a le moins de billes encore en route.
limit-most-home = Après { moves-counted } chacun, la victoire va à qui a le plus de billes arrivées.
checkmate-on = Échec et mat au coup { $round }.
stalemate-of =
    { $player ->
        [Blancs] Pat : les Blancs n’ont aucun coup légal.
        [Noirs] Pat : les Noirs n’ont aucun coup légal.
       *[other] Pat : { $player } n’a aucun coup légal.
    }
by-repetition = La même position s’est présentée trois fois.
by-fifty-moves = Cinquante coups chacun ont été joués sans prise ni coup de pion.
by-bare-kings = Seuls les rois peuvent encore bouger.
by-agreement = Nulle par accord mutuel.
resigned = { player-has } abandonné.
ended-fewest-away = La partie a été écourtée. Parmi ceux encore en course, la victoire va à qui a le moins de billes en route.
ended-most-home = La partie a été écourtée. Parmi ceux encore en course, la victoire va à qui a le plus de billes arrivées.
ran-out-of-time = { player-has } perdu au temps.
time-ran-out = Le temps est écoulé.
ordinal =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
house-rule =
    { $rule ->
        [head-start] Handicap
        [places] Podium
        [two-teams] Deux équipes
        [three-teams] Trois équipes
        [long-hops] Sauts longs
        [fifteen] Quinze billes
        [no-resting] Arrêt interdit
       *[active-dead-pawns] Pions morts actifs
    }
about-house-rule =
    { $rule ->
        [head-start] Pour laisser sa chance à un enfant, ou pour une partie courte : moins de billes à mener à l’arrivée.
        [places] Une fois le gagnant arrivé, les autres continuent pour la deuxième et la troisième place.
        [two-teams] Un joueur sur deux est votre partenaire. Une équipe gagne quand toutes ses couleurs sont arrivées.
        [three-teams] Les joueurs face à face sont partenaires. Une équipe gagne quand ses deux couleurs sont arrivées.
        [long-hops] Un saut peut franchir des trous vides jusqu’à une bille, et retombe aussi loin derrière elle.
        [fifteen] Quinze billes chacun, dans des branches qui ont une rangée de plus.
        [no-resting] Une bille peut traverser les autres branches, mais ne s’arrête que dans celles de départ et d’arrivée.
       *[active-dead-pawns] Un pion dans une aile continue de jouer, alors que la règle de Polgár le fige.
    }
colour-is-done = Terminé
side-of = Équipe { $player }
with-partners = { $player }, avec { $partners }
daily-opponent = Rival
you = Vous
army-needs-fifteen =
    { $marbles ->
        [one] { $colour } a { $marbles } bille, mais il en faut quinze.
       *[other] { $colour } a { $marbles } billes, mais il en faut quinze.
    }
army-needs-ten =
    { $marbles ->
        [one] { $colour } a { $marbles } bille, mais il en faut entre une et dix.
       *[other] { $colour } a { $marbles } billes, mais il en faut entre une et dix.
    }
checkers-tagline = La course de billes, de 1 à 6 joueurs
chess-tagline = Les échecs de Polgár sur 37 cases
checkers-aim = Menez vite vos billes à la branche opposée, bordée de votre couleur.
checkers-means = Touchez une bille, puis un trou allumé. Sautez par-dessus les autres billes pour aller plus vite.
chess-aim = Matez le roi adverse.
chess-means = Touchez une de vos pièces pour allumer les cases où elle peut aller, puis touchez-en une.
about-dead-pawn = Pion mort : il ne peut ni bouger, ni prendre, ni faire échec. Il bloque toujours le passage et peut être pris.
about-limping-pawn = Pion boiteux : il a fait une prise, et ne peut plus avancer de deux cases d’un coup.
about-dead-cell = Case de pion mort : un pion qui prend ici ne bouge plus jamais. Les autres pièces y circulent librement.
about-active-dead-cell = Case de pion mort. Avec la règle maison de cette partie, un pion y continue de jouer.
about-mummy = Momie : le bout d’une aile. Aucun pion ne peut l’atteindre, mais les autres pièces y circulent librement.
about-open-mummy = Momie : le bout d’une aile. Toutes les pièces peuvent y aller.
piece-title =
    { $piece ->
        [king] Roi
        [queen] Dame
        [rook] Tour
        [bishop] Fou
        [knight] Cavalier
       *[pawn] Pion
    }
character-seldom-hops = Voit rarement un saut, et oublie des billes
character-misses-chains = Rate les longues chaînes et les sauts en arrière
character-leaves-pieces = Se fait prendre des pièces, surtout par les cavaliers
character-beginner = Fait des étourderies de débutant
character-minds-pieces = Surveille ses pièces, mais pas à chaque coup
character-plain = Prend ce qui saute aux yeux
character-sometimes-looks = Anticipe de temps en temps
character-looks = Anticipe toujours
character-looks-further = Anticipe, et voit parfois plus loin
character-hasty = A le jugement du Maître, sans sa patience
character-strongest = Starboard à pleine puissance
not-yet-rated = Quelques parties suffiront à vous situer sur l’échelle.
rating-rough =
    { $games ->
        [one] Votre classement est d’environ { $points }, après { $games } partie.
       *[other] Votre classement est d’environ { $points }, après { $games } parties.
    }
rating-settled = Votre classement est de { $points }, après { $games } parties.
not-rated = Partie non classée : vous avez eu de l’aide ou annulé un coup.
rating-first = Votre premier classement est de { $points }.
rating-stays = Votre classement reste à { $points }.
rating-up = Votre classement monte de { $gain } et passe à { $points }.
rating-down = Votre classement baisse de { $loss } et passe à { $points }.
match-still = Votre niveau ne change pas : { $rung }.
match-now = Votre nouveau niveau : { $rung }.
phrase-hello = Bonjour !
phrase-good-luck = Bonne chance !
phrase-well-played = Bien joué !
phrase-oops = Oups !
phrase-one-moment = Un instant…
phrase-thanks = Merci !
phrase-good-game = Belle partie !
phrase-bye = À bientôt !
cut-off = Connexion perdue
reconnecting = Reconnexion au serveur…
waiting-for-players = En attente de joueurs
away-too-long = Son absence a trop duré
minutes-to-return =
    { $minutes ->
        [one] Hors ligne · { $minutes } minute pour revenir
       *[other] Hors ligne · { $minutes } minutes pour revenir
    }
game-will-wait = Hors ligne · la partie attendra
you-offered-draw = Vous avez proposé la nulle
you-asked-takeback = Vous demandez à reprendre votre coup
watching = Vous regardez
move-taken-back = Le coup est repris.
offer-declined = Votre proposition est refusée.
computer-stands-in =
    { $player ->
        [Blancs] L’ordinateur remplace les Blancs jusqu’à leur retour.
        [Noirs] L’ordinateur remplace les Noirs jusqu’à leur retour.
       *[other] L’ordinateur remplace { $player } jusqu’à son retour.
    }
is-back =
    { $player ->
        [Blancs] Les Blancs sont de retour.
        [Noirs] Les Noirs sont de retour.
       *[other] { $player } est de retour.
    }
computer-takes-over = { $player } a abandonné, et l’ordinateur prend sa place.
wants-rematch =
    { $player ->
        [Blancs] Les Blancs proposent une revanche.
        [Noirs] Les Noirs proposent une revanche.
       *[other] { $player } propose une revanche.
    }
wants-places = { $player } propose de continuer pour le podium.
a-room = Un salon
server-silent = Son serveur n’a pas répondu
your-room = Votre salon
room-with =
    { $players ->
        [Blancs] Avec les Blancs
        [Noirs] Avec les Noirs
       *[other] Avec { $players }
    }
asked = Demandé…
rematch = Revanche
accept-rematch = Accepter la revanche
play-for-places = Jouer le podium
agree-to-places = Accepter de jouer le podium
daily-opening = Ouverture du jour
first-try = Premier essai
practice-try = Entraînement
solitaire = Solitaire
against-rung = Contre { $rung }
among-friends = { $players } amis
among-players = { $players } joueurs
house-rules = Règles maison
at-move = coup { $round }
an-exercise = Un exercice
exercise-words-are-below = Son énoncé se trouve parmi les commandes
place-a-piece = Placez une pièce
your-move-as = À vous, avec { $colour }
your-move = À vous de jouer
to-move-colour = À { $player } de jouer { $colour }
is-thinking =
    { $player ->
        [Blancs] Les Blancs réfléchissent…
        [Noirs] Les Noirs réfléchissent…
       *[other] { $player } réfléchit…
    }
to-place =
    { $player ->
        [Blancs] Aux Blancs de placer
        [Noirs] Aux Noirs de placer
       *[other] À { $player } de placer
    }
to-move =
    { $player ->
        [Blancs] Aux Blancs de jouer
        [Noirs] Aux Noirs de jouer
       *[other] À { $player } de jouer
    }
near-move-limit =
    { $left ->
        [1] Coup { $round } : le dernier avant la limite
       *[other] Coup { $round } : encore { $left } avant la limite
    }
check = Échec !
by-message = Par messages · en attente de son lien
how-to-place = Choisissez une pièce, puis une case du fond
