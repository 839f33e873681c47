analysis-stopped = L’analyse n’a pas pu continuer.
over-already = La partie serait déjà terminée.
only-pawn-on-one = Seul un pion sur une case de départ de son camp a droit au double pas.
step-of = étape { $step } sur { $steps }
nth-lesson = Leçon { $lesson } sur { $lessons }
there-is-better = Il y a un meilleur coup.
thinking = Réflexion…
no-hint = Impossible de trouver un indice.
hint-play = Jouez { $mv }.
look-at-piece = Regardez votre { piece } en { $cell }.
look-at-hand = Regardez votre { piece }.
look-at-marble = Regardez la bille allumée, en { $hole }.
review-stopped = Le bilan n’a pas pu continuer.
editor-army-is-short = Il manque des billes à un camp, donc la règle « Handicap » s’applique : une couleur gagne quand toutes ses billes sont arrivées.
editor-tap-board-to = Touchez le plateau pour y poser la pièce choisie. Faites glisser une pièce pour la déplacer.
editor-tap-man-to = Touchez une pièce pour la retirer, ou faites-la glisser hors du plateau.
editor-tap-pawn-on = Touchez un pion sur une case de départ. Avec un anneau orange, il n’a pas de double pas.
editor-play-against = Jouer contre
analyse = Analyser
editor-play = Jouer
brush-piece =
    { $piece ->
        [queen] Dame { colour-feminine }
        [rook] Tour { colour-feminine }
       *[other] { piece-title } { colour-masculine }
    }
brush-marble = Bille { colour-feminine }
editor-erase = Effacer
editor-double-step = Double pas
editor-clear-board = Vider le plateau
editor-starting-position = Position initiale
editor-paste-position = Coller une position
editor-to-move = Au trait
editor-players-starts-afresh = Joueurs (remet à zéro)
exercise-show-move = Voir le coup
exercise-skip = Passer
exercise-next = Suivant
exercise-finish = Terminer
was-solved = résolu
exercise-that-is-answer = C’est la solution. Comme vous l’avez vue, ce problème reviendra.
exercise-right-so-far = Jusqu’ici, c’est juste. Continuez.
learn-lessons = Leçons
learn-practice = Entraînement
numbered-done = { $number }. { $title }, leçon terminée
numbered = { $number }. { $title }
solved-so-far =
    { $puzzles ->
        [one] { $puzzles } résolu jusqu’ici
       *[other] { $puzzles } résolus jusqu’ici
    }
solitaire-best = Votre record : { $best } coups ; minimum : { $least }
solitaire-aim = Traversez le plateau. { $least } coups suffisent
learn-position-editor = Éditeur de position
learn-set-up-then = Créez, puis jouez, analysez ou partagez
puzzles-puzzles-could-not = Impossible de télécharger les problèmes. Il faut une connexion la première fois, puis ils fonctionnent hors ligne.
puzzles-try-again = Réessayer
puzzles-fetching-puzzles = Téléchargement des problèmes…
puzzles-solved-new-one-tomorrow = Résolu. Un autre demain
puzzles-next-for-you = Pour vous
puzzles-as-hard-as = Adapté à votre classement
blunders-kept =
    { $blunders ->
        [one] { $blunders } position tirée de vos bilans
       *[other] { $blunders } positions tirées de vos bilans
    }
puzzles-your-blunders = Vos gaffes
puzzles-solved = Résolus
puzzles-by-theme = Par thème
annotation-start = Le début
annotation-comment = Commentaire
annotation-promote = Promouvoir
annotation-delete-from-here = Effacer depuis ici
annotation-brilliant = Brillant
annotation-good = Bon
annotation-interesting = Intéressant
annotation-dubious = Douteux
annotation-mistake = Erreur
annotation-blunder = Gaffe
lines-there-is-no = Il n’y a aucun coup à jouer.
moves-from-tables = Tous les coups pour { the-name }, d’après les tables
scores-deepening = Scores pour { the-name } · profondeur { $depth }…
scores-final = Scores pour { the-name } · profondeur { $depth }
play-whole-line = { $first } : { $verdict }. Jouer la ligne
play-line-start = Jouer { $first }
play-line-until = Jouer de { $first } à { $last }
study-moves = Coups
study-engine = Moteur
graph-who-was-ahead = Qui menait
is-ahead =
    { $player ->
        [Blancs] Avantage blanc
        [Noirs] Avantage noir
       *[other] { $player } mène
    }
review-there-is-no = Il n’y a pas encore de partie à revoir.
review-this-is-variation = Ceci est une variante. Parcourez-la avec les flèches.
review-end-of-game = La fin de la partie
move-in-review = { $round }. { player-has } joué { $mv }
better-was = Il valait mieux jouer { $mv }.
review-show-why = Voir pourquoi
review-try-again-from-here = Rejouer d’ici
review-try-again = Réessayer
review-next-mistake = Erreur suivante
judged-so-far = Coups évalués : { $done } sur { $all }
review-go-on = Continuer
review-turning-points = Moments clés
review-none-no-move = Aucun : pas un coup n’a coûté bien cher.
review-no-move-has = Aucun coup n’a encore été évalué.
review-none-among-moves = Aucun parmi les coups déjà évalués.
tally-inaccuracies = Imprécisions
tally-mistakes = Erreurs
tally-blunders = Gaffes
tally-poor-moves = Coups faibles
puzzle-theme =
    { $theme ->
        [chain] Longues chaînes
        [detour] Détours
        [finish] Arrivées
        [mate] Mats
        [fork] Fourchettes
        [pin] Clouages
        [promotion] Promotions
       *[draw] Sauvetages
    }
mate-in = Mat en { $moves }
ask-mate =
    { $moves ->
        [1] Les { colour-plural } jouent et font mat.
       *[other] Les { colour-plural } jouent et font mat en { $moves } coups, contre toute défense.
    }
finish-in = Arrivée en { moves-counted }
ask-finish = Remplissez la branche du haut en { moves-counted }.
longest-chain = La plus longue chaîne
ask-chain = { $colour } joue. Trouvez la chaîne qui compte le plus de sauts.
save-the-game = Sauvez la partie
ask-draw = Trait aux { colour-plural }. Un seul coup sauve la nulle.
win-material = Gagnez du matériel
ask-tactic = Les { colour-plural } jouent et prennent l’avantage.
puzzle-of-the-day = Problème du jour
puzzle-praise =
    { $theme ->
        [fork] Résolu : une pièce en attaque deux, et une seule peut s’échapper.
        [pin] Résolu : une pièce qui couvre son roi ne peut plus rien.
        [promotion] Résolu : le pion est promu.
        [draw] Résolu : tous les autres coups perdent.
        [detour] Résolu : le chemin qui mène le plus loin passe par un saut en arrière.
       *[other] Résolu.
    }
puzzle-rated = Classé { $rating }
second-chance = Une seconde chance
from-your-game = Tiré d’une de vos parties
ask-better =
    { $colour ->
        [Blancs] Trait aux Blancs. Ici, vous aviez joué { $played }. Trouvez mieux.
        [Noirs] Trait aux Noirs. Ici, vous aviez joué { $played }. Trouvez mieux.
       *[other] À { $colour } de jouer. Ici, vous aviez joué { $played }. Trouvez mieux.
    }
that-is-better = Oui, c’est mieux.
grade =
    { $grade ->
        [best] Meilleur
        [good] Bon
        [inaccuracy] Imprécision
        [mistake] Erreur
       *[blunder] Gaffe
    }
why-fills-point = Ce coup remplit votre branche d’arrivée et gagne.
why-climbs-ladder =
    { $hops ->
        [1] Ce saut long vous rapproche de { $gain } pas de l’arrivée.
       *[other] Ce coup grimpe une échelle : { $hops } sauts, et { $gain } pas vers l’arrivée.
    }
why-blocks-chain = Ce coup bloque la chaîne du joueur suivant, qui tombe de { $before } pas à { $after }.
why-brings-straggler = Ce coup fait avancer une bille à la traîne.
why-builds-ladder = Ce coup bâtit une échelle, prête pour une chaîne de { $gain } pas.
why-comes-home = Ce coup mène une bille à l’arrivée.
why-goes-deeper = Ce coup avance vers le fond de la branche d’arrivée et libère de la place derrière.
why-advances = Ce coup gagne { $gain } pas vers l’arrivée.
why-mates =
    { $moves ->
        [1] C’est échec et mat.
       *[other] Ce coup force le mat en { $moves }.
    }
why-promotes = Ce coup promeut le pion en { piece }.
why-wins = Ce coup gagne { the-piece }.
why-takes = Ce coup prend { the-piece }, même si la case est défendue.
why-escapes-check = Ce coup pare l’échec.
why-forks = Ce coup attaque à la fois { the-piece } et { the-other-piece }.
why-forks-two-of-a-kind = Ce coup attaque deux pièces à la fois.
why-checks = Ce coup fait échec.
why-rescues = Ce coup met votre { piece } à l’abri.
why-attacks = Ce coup attaque { the-piece }.
why-frees =
    Après ce coup, votre { piece } vise { $after ->
        [one] { $after } case
       *[other] { $after } cases
    } au lieu de { $before }.
flaw-allows-mate =
    { $moves ->
        [1] Ce coup permet { $reply }, qui fait mat.
       *[other] Ce coup permet { $reply }, et un mat en { $moves }.
    }
flaw-allows-finish = Ce coup permet { $reply }, et une arrivée en { moves-counted }.
flaw-misses-mate = Ce coup laisse échapper un mat en { $moves }.
flaw-misses-finish = Ce coup laisse échapper une arrivée en { moves-counted }.
flaw-loses-piece = Ce coup permet { $reply }, qui gagne { a-piece }.
flaw-allows-promotion = Ce coup permet { $reply }, et un pion file à la promotion.
flaw-allows-chain = Ce coup permet { $reply }, une chaîne de { $gain } pas.
flaw-goes-back = Ce coup recule.
flaw-falls-short = Ce coup gagne { $gain } pas, alors qu’un autre en gagne { $best }.
flaw-spoils-ladder = Ce coup laisse une suite de { $gain } pas, alors qu’on pouvait en préparer une de { $best }.
flaw-allows-reply = Ce coup permet la forte réplique { $reply }.
variation = Variante
study = Étude
looking-back = Retour en arrière
at-move-of = coup { $round } sur { $rounds }
placement-wins = Gagne
placement-holds = Tient { $score }
placement-loses = Perd
move-mates = Mate en { $moves }
move-is-mated = Maté en { $moves }
move-draws = Nulle
