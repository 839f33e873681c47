short-first = Début
short-previous = Préc.
short-next = Suiv.
short-last = Fin
redo = Rétablir
undo = Annuler
button-first-move = Premier coup
button-previous-move = Coup précédent
button-next-move = Coup suivant
button-last-move = Dernier coup
button-return = Revenir
button-redo-to-here = Rétablir ici
button-undo-to-here = Reprendre ici
button-annotate = Annoter
share = Partager
menu = Menu
hint = Indice
button-show = Montrer
review = Bilan
button-play-on = Continuer
button-takeback = Reprendre
button-claim-win = Réclamer le gain
button-play-for-them = Faire remplacer
button-say = Parler
results = Résultats
button-end-game = Terminer
everybody-see-how-you = Vous comparer aux autres ? Le serveur reçoit les coups de vos premiers essais et une clé aléatoire. Il ne reçoit aucun nom.
everybody-no-thanks = Non, merci
compare = Comparer
rank-of = { $rank } sur { $players }
everybody-your-rank = Votre rang
everybody-winners = Gagnants
everybody-server-replays-each = Le serveur rejoue chaque résultat. Cela prouve le score, mais pas que c’était un premier essai.
chart-par = cible
chart-you = vous
everybody-won =
    { $players ->
        [one] { $players } a gagné en { moves-counted }
       *[other] { $players } ont gagné en { moves-counted }
    }
everybody-short =
    { $players ->
        [one] { $players } a fini à { moves-counted } du but
       *[other] { $players } ont fini à { moves-counted } du but
    }
everybody-gave-up =
    { $players ->
        [one] { $players } a abandonné
       *[other] { $players } ont abandonné
    }
everybody-in-words = Tout le monde : { $results }
history-streak = Série
history-played = Joués
history-won = Gagnés
history-best = Record
history-moves-to-win = Nombre de coups pour gagner : plus c’est court, mieux c’est. La ligne marque la cible. Une défaite indique combien de coups il manquait.
history-in-words = Les deux dernières semaines. { $days }
daily-everybody = Tout le monde
daily-days-table = Tableau du jour
daily-paste-friends-result = Coller le résultat d’un ami
daily-your-name = Votre nom
daily-share-result = Partager
daily-your-first-tries = Vos premiers essais
back = Retour
done = Terminé
daily-day-before = Jour précédent
daily-day-after = Jour suivant
daily-you-are-red = Vous avez les billes rouges. Gagnez en un minimum de coups. Seul le premier essai compte : impossible d’annuler un coup, et abandonner, c’est perdre.
daily-your-first-try = Votre premier essai vous attend là où vous l’avez laissé.
daily-continue = Continuer
daily-this-day-has = Ce jour n’a pas encore commencé ici.
daily-play = Jouer
daily-this-day-is = Ce jour est passé : un essai sert d’entraînement et ne compte pas.
daily-your-first-try-is = Votre premier essai est terminé. Les suivants servent d’entraînement et ne comptent pas.
daily-practise = S’entraîner
standings-par = Cible
standings-watch = Voir
watch-player = Voir la partie : { $name }
standings-par-is-shortest = La cible est la victoire la plus rapide trouvée par l’ordinateur.
standings-working-out-days-par = Calcul de la cible du jour…
standings-all-moves-stay = Tous les coups restent cachés jusqu’à la fin de votre propre essai.
solitaire-result = Votre record est de { $best } coups. Le minimum prouvé est de { $least }.
ending-this-was-practice = C’était un entraînement : il ne compte pas.
ending-review-game = Bilan de la partie
ending-see-board = Voir le plateau
home = Accueil
ending-see-results = Voir les résultats
ending-match-me = À mon niveau
marbles-home =
    { $home ->
        [one] { $home } arrivée
       *[other] { $home } arrivées
    }
game-rating = Classement { $game }
rating = Classement
curve-games = Parties
curve-even-rung = Votre échelon
rating-in-words = Classement { $game }, partie par partie : { $ratings }
list-no-games-yet = Pas encore de partie
list-every-game-that = Toutes vos parties sont gardées ici.
list-no-date = Sans date
count-moves = { moves-counted }
list-position = Une position
listed-practice = entraînement
listed-first-try = premier essai
played-alone = { $player }, en solo
versus = { $one } contre { $other }
list-unfinished = Inachevée
list-won = Gagnée
list-lost = Perdue
player-won =
    { $player ->
        [Blancs] Gain des Blancs
        [Noirs] Gain des Noirs
       *[other] { $player } a gagné
    }
list-drawn = Nulle
games-your-games = Vos parties
games-list = Liste
games-results = Résultats
games-transfer = Transfert
import-working = En cours : encore { $waiting }…
games-bring-in = Importer
games-record-link-friends = Une notation, un lien, le résultat du jour d’un ami ou des sauvegardes exportées. Vous ne perdez rien de ce qui est ici. Vous pouvez aussi déposer un fichier sur le plateau.
games-paste = Coller
games-choose-file = Choisir un fichier
games-change-device = Changer d’appareil
games-one-file-holds = Un seul fichier contient vos parties, classements, résultats du jour et réglages.
games-make-room = Faire de la place
games-delete-finished-games = Supprimer les parties finies
games-export-all-saves = Tout exporter
results-star-checkers-with = Dames chinoises avec règles maison
against-level = { $title } contre { $level }
results-friends = Amis
results-friends-with-house-rules = Amis, avec règles maison
results-rung-counts-as = Un échelon compte comme le niveau juste en dessous ou, à défaut, comme Facile. Une partie contre plusieurs ordinateurs compte contre le plus fort, et les amis sont comptés sous le nom qu’ils donnent. Seules comptent les parties jouées ici depuis le début : ni les entraînements, ni les Ouvertures du jour, ni les parties reçues.
games-won =
    { $games ->
        [one] { $games } gagnée
       *[other] { $games } gagnées
    }
games-drawn =
    { $games ->
        [one] { $games } nulle
       *[other] { $games } nulles
    }
games-lost =
    { $games ->
        [one] { $games } perdue
       *[other] { $games } perdues
    }
not-played-yet = aucune partie
won-today = Gagnée aujourd’hui en { moves-counted }
short-today = Aujourd’hui : à { moves-counted } du but
home-new-one-tomorrow = Une autre demain
home-your-try-is = Votre essai est en cours
home-keep-it-going = Continuez la série
same-for-everybody = { $day } : même défi pour tous
streak-of =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
home-two-games-on = Deux jeux sur une étoile à six branches
continue-game = Continuer : { $game }
home-play-friend = Jouer entre amis
home-live-wherever-they-are = En direct, où qu’ils soient
puzzles = Problèmes
learn = Apprendre
language = Langue
home-games = Parties
settings = Réglages
language-of-system = Système
language-not-fetched = Impossible de télécharger cette langue. Il faut une connexion la première fois, puis elle fonctionne hors ligne.
language-fetching = Téléchargement de la langue…
about-translations = Les traductions ont été écrites par un modèle de langage, sans relecture par des locuteurs natifs.
menu-back-to-game = Retour à la partie
menu-view-from-above = Vue de dessus
menu-draw-on-board = Dessiner sur le plateau
menu-invite-to-watch = Inviter à regarder
menu-share-or-export = Partager ou exporter
menu-study-board = Plateau d’étude
menu-edit-this-position = Modifier la position
menu-offer-draw = Proposer la nulle
resign = Abandonner
menu-delete-this-game = Supprimer la partie
menu-new-game = Nouvelle partie
move-list-make-move-on-board = Jouez un coup sur le plateau
move-list-moves-will-appear-here = Les coups s’afficheront ici
rules-none-plain-game = Aucune : jeu classique
rules-plain-game = Jeu classique
marbles-for = { $marbles } billes pour { $colour }
hints-stay-on = Indices permanents pour { $colour }
ladder-ladder = L’échelle
rung-is-match = Votre niveau : { $rung }.
rung-of = Échelon { $number } sur { $rungs }.
about-ladder = Chaque échelon bat le précédent environ trois fois sur quatre.
rung-rated = { $rung }, classé { $rating }
your-match = À votre niveau
new-game-cross-empty-board = Traversez le plateau vide en un minimum de coups.
new-game-against-computer-you = Contre l’ordinateur, c’est vous qui commencez : les places vont donc tourner.
new-game-invite = Inviter
new-game-start = Commencer
players = Joueurs
new-game-solo = Solo
new-game-play-white = Jouer les Blancs
new-game-play-black = Jouer les Noirs
new-game-setup = Placement
new-game-random = Au hasard
new-game-place-by-hand = À la main
new-game-clocks = Pendules
time-control = { $minutes } + { $increment }
new-game-none = Sans
about-clocks =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } par joueur, et { $increment ->
        [one] { $increment } seconde
       *[other] { $increment } secondes
    } de plus à chaque coup.
seats-who-plays = Qui joue
seats-one-player-for = Un joueur par équipe
seats-with-computer = Avec l’ordinateur
seats-friends-on-one-device = Entre amis, ici
change-colour = { $colour } : changer de couleur
played-by-holder = Même joueur que { $colour }
seats-choose-colour = Choisissez une couleur
seats-if-another-player = Si un autre joueur l’a déjà, vous échangez.
seats-names = Noms
name-for-colour = Nom { of-colour }
seats-some-of-those = Certaines de ces lettres ne peuvent pas s’afficher. Le nom est conservé, et le jeu affiche la couleur.
colour-is-home = { $colour } est à l’arrivée.
finishes-in-place =
    { $place ->
        [1] { $name } prend la 1re place.
       *[other] { $name } prend la { $place }e place.
    }
must-pass = { $name } ne peut pas jouer et passe son tour.
notices-some-of-your-play = Certaines de vos données n’ont pas pu être sauvegardées et seront perdues à la fermeture de Starboard. Exportez-les pour les garder, ou supprimez des parties finies pour faire de la place.
ok = OK
typing = { $typed }   (Entrée pour jouer)
panel-new-to-it = Vous débutez ? Suivez les leçons
panel-lessons = Leçons
panel-reset-view = Vue initiale
panel-stop-drawing = Finir le dessin
home-of = { $player } : { marbles-home } sur { $all }
time-left = { $player } : il reste { $left }
is-connected = en ligne
promotion-promote-pawn = Promotion du pion
cancel = Annuler
delete-games =
    { $games ->
        [one] Supprimer { $games } partie ?
       *[other] Supprimer { $games } parties ?
    }
ask-only-export-can = Seul un export permet de retrouver une partie supprimée et son résultat.
ask-delete = Supprimer
ask-keep = Garder
ask-it-will-count = Cela comptera comme une défaite pour ce jour.
will-win =
    { $player ->
        [Blancs] Les Blancs gagneront la partie.
        [Noirs] Les Noirs gagneront la partie.
       *[other] { $player } gagnera la partie.
    }
ask-it-is-loss = C’est une défaite, et l’ordinateur prendra la place.
resign-as = { $player } : abandonner ?
ask-play-on = Continuer
offers-draw =
    { $player ->
        [Blancs] Les Blancs proposent la nulle
        [Noirs] Les Noirs proposent la nulle
       *[other] { $player } propose la nulle
    }
ask-do-you-accept = Acceptez-vous ?
asks-takeback =
    { $player ->
        [Blancs] Les Blancs demandent à reprendre leur coup
        [Noirs] Les Noirs demandent à reprendre leur coup
       *[other] { $player } demande à reprendre son coup
    }
does-player-accept = { $player }, acceptez-vous ?
ask-accept = Accepter
ask-decline = Refuser
ask-discard-this-position = Effacer cette position ?
ask-it-is-kept = Elle n’est conservée que si vous la jouez ou la partagez.
ask-discard = Effacer
ask-keep-editing = Garder
invitation-send-invitation = Envoyer l’invitation
qr-code = Un QR code pour { $link }
invitation-this-address-opens = Cette adresse ne s’ouvre que sur cet ordinateur. Pour l’appareil d’un ami, ouvrez le serveur à votre réseau.
lobby-their-name = Son nom
lobby-is-somebody-sharing = Quelqu’un partage cet appareil ? Indiquez son nom, puis sa place.
lobby-leave-room = Quitter le salon
room-clocks = Pendules : { $minutes } + { $increment }
lobby-server-cannot-be = Le serveur est injoignable. Nouvel essai…
lobby-entering = Connexion…
lobby-free = Libre
is-away = hors ligne
lobby-sit-here = S’asseoir
sit-as = Prendre la place { of-colour }
lobby-stand-up = Se lever
stand-from = Quitter la place { of-colour }
settings-full-screen = Plein écran
settings-table = Table
settings-flat-board = Plateau en 2D
settings-symbols-on-marbles = Symboles sur les billes
settings-hole-numbers = Numéros des trous
settings-show-threats = Montrer les menaces
settings-turn-to-face = Tourner vers chaque joueur
settings-volume = Volume
settings-mute = Couper le son
settings-animation-speed = Vitesse des animations
settings-slow = Lente
settings-steady = Normale
settings-fast = Rapide
settings-motion = Mouvements
settings-as-system = Système
settings-full = Complets
settings-reduced = Réduits
settings-low = Basse
settings-medium = Moyenne
settings-high = Haute
settings-text-size = Taille du texte
settings-usual = Normale
settings-large = Grande
settings-larger = Maxi
settings-quality = Qualité
settings-auto = Auto
about-quality = Elle baisse quand l’affichage ralentit. Actuellement : { $now }.
settings-online = En ligne
settings-servers-address = Adresse d’un serveur
settings-it-is-optional = Un serveur est facultatif : il ajoute les salons en direct et le palmarès du jour.
settings-send-daily-results = Envoyer les résultats du jour
share-whoever-opens-code = Quiconque ouvre le code reçoit la partie telle qu’elle est. Pour jouer par messages, renvoyez-en un après chaque coup.
share-copy-code = Copier le code
share-whoever-opens-link = Quiconque ouvre le lien reçoit la partie telle qu’elle est. Pour jouer par messages, renvoyez-en un après chaque coup.
share-send-link = Envoyer le lien
share-copy-link = Copier le lien
share-copy-record = Copier la notation
share-save-record-as-file = Enregistrer la notation
share-moves-as-on-screen = Coups comme à l’écran
share-add-reviews-grades = Avec les verdicts du bilan
share-this-position = Cette position
share-copy-position = Copier la position
share-diagram-as-svg = Diagramme SVG
share-diagram-as-png = Diagramme PNG
key-sound-off = Son coupé.
key-sound-on = Son activé.
seat-person = Humain
