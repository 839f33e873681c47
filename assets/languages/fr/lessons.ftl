lesson-checkers-step = Le pas
lesson-checkers-step-1-task = Rouge fait la course vers la branche du haut. Touchez la bille rouge pour voir où elle peut aller, puis touchez un trou plus proche du haut.
lesson-checkers-step-1-otherwise = Une bille peut faire un pas dans tous les sens, mais ce trou n’est pas plus proche du haut.
lesson-checkers-step-1-done = Voilà un pas : un trou, dans l’une des six directions.

lesson-checkers-hop = Le saut
lesson-checkers-hop-1-task = Une bille peut sauter par-dessus sa voisine, jusqu’au trou vide juste derrière. Sautez avec la bille allumée.
lesson-checkers-hop-1-wrong-1 = C’est un saut, mais en arrière. Prenez la bille du bas.
lesson-checkers-hop-1-otherwise = C’était un pas. Un saut passe par-dessus l’autre bille.
lesson-checkers-hop-1-done = Un saut va deux fois plus loin qu’un pas.
lesson-checkers-hop-2-task = Peu importe la couleur. Sautez par-dessus la bille bleue.
lesson-checkers-hop-2-otherwise = C’était un pas. Posez-vous dans le trou juste derrière la bille bleue.
lesson-checkers-hop-2-done = La bille bleue reste à sa place : aucune bille n’est jamais prise.

lesson-checkers-chain = La chaîne
lesson-checkers-chain-1-task = Après un saut, vous pouvez sauter encore, et changer de direction. Avec la bille allumée, franchissez les trois autres en un seul coup.
lesson-checkers-chain-1-wrong-1 = Cela fait un saut sur trois. Touchez le trou lumineux le plus éloigné.
lesson-checkers-chain-1-wrong-2 = Cela fait deux sauts sur trois. Touchez le trou lumineux le plus éloigné.
lesson-checkers-chain-1-otherwise = Choisissez la bille allumée, puis le trou lumineux le plus éloigné.
lesson-checkers-chain-1-done = Il suffit d’indiquer le bout de la chaîne. La bille trouve son chemin.

lesson-checkers-stopping-midway = S’arrêter en route
lesson-checkers-stopping-midway-1-task = Une chaîne peut s’arrêter après n’importe quel saut. Celle-ci redescend à la fin : arrêtez-vous au plus haut.
lesson-checkers-stopping-midway-1-wrong-1 = Un saut de trop : le dernier redescend.
lesson-checkers-stopping-midway-1-wrong-2 = Le saut suivant monte encore.
lesson-checkers-stopping-midway-1-otherwise = Choisissez la bille allumée, puis le trou lumineux le plus haut.
lesson-checkers-stopping-midway-1-done = La plus longue chaîne n’est pas toujours la meilleure.

lesson-checkers-winning-past-a-parked-marble = Gagner malgré une intruse
lesson-checkers-winning-past-a-parked-marble-1-task = Vous gagnez quand votre branche d’arrivée est pleine, même si une bille bleue y est restée. Remplissez le dernier trou.
lesson-checkers-winning-past-a-parked-marble-1-otherwise = Il reste un trou vide dans la branche. Faites entrer la bille qui est dehors.
lesson-checkers-winning-past-a-parked-marble-1-done = Rouge gagne. Personne ne peut vous bloquer en restant chez soi.

lesson-checkers-build-a-ladder = Bâtir une échelle
lesson-checkers-build-a-ladder-1-task = Des billes espacées d’un trou forment une échelle. Un barreau n’est pas aligné : déplacez-le d’un pas, dans le trou allumé.
lesson-checkers-build-a-ladder-1-otherwise = Pour son deuxième saut, la bille du bas a besoin d’un barreau dans le trou allumé.
lesson-checkers-build-a-ladder-1-done = À lui seul, ce pas ne vous a pas fait avancer. Voyez maintenant ce qu’il rapporte.
lesson-checkers-build-a-ladder-2-task = Grimpez l’échelle avec la bille du bas.
lesson-checkers-build-a-ladder-2-otherwise = La bille du bas peut faire trois sauts.
lesson-checkers-build-a-ladder-2-done = Six pas en un seul coup, et l’échelle reste en place pour la bille suivante.

lesson-checkers-borrow-rungs = Emprunter des barreaux
lesson-checkers-borrow-rungs-1-task = L’échelle de Bleu vous sert aussi. Trouvez votre plus longue chaîne.
lesson-checkers-borrow-rungs-1-done = Vos adversaires bâtissent la moitié de vos échelles.

lesson-checkers-look-before-you-land = Regarder où l’on se pose
lesson-checkers-look-before-you-land-1-task = Dans l’un des trous allumés, votre bille servirait de barreau à Bleu. Faites un pas vers l’autre.
lesson-checkers-look-before-you-land-1-wrong-1 = Maintenant, la bille bleue du haut saute sa voisine, puis la vôtre : deux sauts au lieu d’un.
lesson-checkers-look-before-you-land-1-otherwise = Avancez d’un pas, vers l’un des trous allumés.
lesson-checkers-look-before-you-land-1-done = Avant de vous poser, voyez ce que vous ouvrez au joueur suivant.

lesson-checkers-bring-the-stragglers = Penser aux retardataires
lesson-checkers-bring-the-stragglers-1-task = La course se termine à l’arrivée de votre dernière bille, pas de la première. Faites avancer la dernière aussi loin que possible.
lesson-checkers-bring-the-stragglers-1-wrong-1 = C’est la bonne bille, mais elle peut sauter.
lesson-checkers-bring-the-stragglers-1-otherwise = La dernière, c’est la bille la plus basse. Restée seule, elle n’a rien à sauter et doit avancer pas à pas.
lesson-checkers-bring-the-stragglers-1-done = Gardez les dernières groupées, pour qu’elles sautent les unes par-dessus les autres.

lesson-checkers-fill-from-the-tip = Commencer par la pointe
lesson-checkers-fill-from-the-tip-1-task = Allez au fond de la branche d’arrivée, pour que les billes suivantes trouvent de la place à l’entrée. Amenez la bille allumée à la pointe.
lesson-checkers-fill-from-the-tip-1-wrong-1 = Elle est arrivée, mais un saut de plus la mène à la pointe.
lesson-checkers-fill-from-the-tip-1-otherwise = Deux sauts mènent la bille allumée au trou tout en haut.
lesson-checkers-fill-from-the-tip-1-done = Une pointe laissée vide coûte plusieurs coups à la fin.

lesson-checkers-long-hops = Règle maison : sauts longs
lesson-checkers-long-hops-1-task = Dans certaines familles, un saut peut franchir des trous vides. Sautez la bille bleue, et posez-vous aussi loin derrière elle que vous étiez devant.
lesson-checkers-long-hops-1-otherwise = C’était un pas. La bille bleue est à deux trous : posez-vous donc deux trous derrière elle.
lesson-checkers-long-hops-1-done = Tous les autres trous du trajet doivent être vides.
lesson-checkers-long-hops-2-task = Sauts longs et courts se mêlent dans une même chaîne. Utilisez les trois billes bleues.
lesson-checkers-long-hops-2-otherwise = Continuez : un saut long, un court, puis encore un long.
lesson-checkers-long-hops-2-done = Dix pas en un seul coup. Pour jouer ainsi, ouvrez « Règles maison » dans une nouvelle partie.

lesson-checkers-teams = Règle maison : équipes
lesson-checkers-teams-1-task = En équipe, Rouge et Bleu ne gagnent qu’ensemble. Faites un pas vers le trou allumé qui allonge la chaîne de votre partenaire.
lesson-checkers-teams-1-wrong-1 = Là, Bleu ne peut pas sauter votre bille. Essayez l’autre trou allumé.
lesson-checkers-teams-1-otherwise = Avancez d’un pas, vers l’un des trous allumés.
lesson-checkers-teams-1-done = Ce qu’on refuse à un rival, on l’offre à un partenaire.
lesson-checkers-teams-2-task = La bille d’un partenaire n’aide pas à remplir votre branche. Amenez la bille allumée plus au fond, et laissez une sortie à Bleu.
lesson-checkers-teams-2-wrong-1 = Voilà Bleu enfermé, et aucun de vous deux ne peut finir.
lesson-checkers-teams-2-otherwise = Faites monter la bille allumée d’une rangée.
lesson-checkers-teams-2-done = Bleu peut encore sortir d’un saut. Les billes d’une couleur qui a fini restent là et servent de barreaux aux autres.

lesson-chess-directions-and-the-king = Les directions et le roi
lesson-chess-directions-and-the-king-1-task = Une case en touche six autres. Deux sont juste au-dessus et au-dessous : c’est la verticale. Touchez votre roi, puis la case au-dessus de lui.
lesson-chess-directions-and-the-king-1-otherwise = Juste au-dessus de la case 19, c’est la 20.
lesson-chess-directions-and-the-king-1-done = Le roi se déplace d’une case, dans l’une des six directions.
lesson-chess-directions-and-the-king-2-task = Les quatre autres sont les diagonales. Il n’y a ni gauche ni droite. Déplacez le roi en diagonale.
lesson-chess-directions-and-the-king-2-otherwise = C’était la verticale. Depuis la case 19, les diagonales mènent en 13, 14, 24 et 25.
lesson-chess-directions-and-the-king-2-done = Contrairement aux échecs classiques, les cases en diagonale se touchent par un côté.

lesson-chess-the-rook = La tour
lesson-chess-the-rook-1-task = La tour glisse vers le haut ou vers le bas, et c’est tout. Prenez le cavalier.
lesson-chess-the-rook-1-otherwise = Faites monter la tour jusqu’au cavalier en 20.
lesson-chess-the-rook-1-done = Pour prendre une pièce adverse, on va sur sa case.
lesson-chess-the-rook-2-task = Une tour ne quitte jamais sa colonne : le fou à côté d’elle ne risque rien. Prenez ce que vous pouvez.
lesson-chess-the-rook-2-otherwise = Seul le cavalier en 21 est sur la colonne de la tour.
lesson-chess-the-rook-2-done = Avec son unique colonne, la tour est bien plus faible qu’aux échecs classiques.

lesson-chess-the-bishop = Le fou
lesson-chess-the-bishop-1-task = Le fou glisse sur les quatre diagonales. Prenez la tour.
lesson-chess-the-bishop-1-otherwise = Suivez la diagonale de 6 à 32, en passant par le centre.
lesson-chess-the-bishop-1-done = Il traverse toute l’étoile en un seul coup.
lesson-chess-the-bishop-2-task = Il ne peut pas monter tout droit, mais il peut atteindre la case allumée en deux coups. Jouez le premier.
lesson-chess-the-bishop-2-otherwise = De là, aucune diagonale ne mène à la case 20. Essayez une case qui la touche.
lesson-chess-the-bishop-2-done = Encore un pas en diagonale, et le voilà en 20. Ce fou n’est lié à aucune couleur.

lesson-chess-the-queen = La dame
lesson-chess-the-queen-1-task = La dame glisse dans les six directions. Prenez la tour.
lesson-chess-the-queen-1-otherwise = La tour en 30 est à deux cases, sur la diagonale qui descend vers la droite.
lesson-chess-the-queen-1-done = À la fois tour et fou, c’est votre pièce la plus forte.

lesson-chess-the-knight = Le cavalier
lesson-chess-the-knight-1-task = Le cavalier fait deux cases en ligne droite, puis une autre en tournant un peu, par-dessus tous les obstacles. Prenez le fou.
lesson-chess-the-knight-1-otherwise = Deux cases vers le haut et une vers la droite mènent le cavalier en 27.
lesson-chess-the-knight-1-done = Depuis le centre, il atteint douze cases, même par-dessus les creux de l’étoile.

lesson-chess-pawns-and-limping-pawns = Pions et pions boiteux
lesson-chess-pawns-and-limping-pawns-1-task = Un pion monte d’une case, ou de deux à son premier coup. Avancez de deux.
lesson-chess-pawns-and-limping-pawns-1-otherwise = Depuis sa case de départ, ce pion peut aller directement en 20.
lesson-chess-pawns-and-limping-pawns-1-done = Il n’y a pas de prise en passant.
lesson-chess-pawns-and-limping-pawns-2-task = Un pion prend à une case de lui, en diagonale vers le haut. Prenez la tour.
lesson-chess-pawns-and-limping-pawns-2-otherwise = La tour en 18 est en diagonale au-dessus du pion.
lesson-chess-pawns-and-limping-pawns-2-done = Un pion qui a fait une prise devient boiteux et porte un anneau orange.
lesson-chess-pawns-and-limping-pawns-3-task = Il est sur une case de départ, mais un pion boiteux n’a pas de double pas. Faites-le monter.
lesson-chess-pawns-and-limping-pawns-3-otherwise = Jouez le pion qui porte l’anneau.
lesson-chess-pawns-and-limping-pawns-3-done = Désormais, une case à la fois.

lesson-chess-dead-pawns = Les pions morts
lesson-chess-dead-pawns-1-task = Sur les quatre cases allumées, marquées d’une croix, un pion ne peut plus jamais bouger. Prenez une tour en gardant votre pion en vie.
lesson-chess-dead-pawns-1-wrong-1 = Le voilà pion mort : il ne peut ni bouger, ni prendre, ni faire échec.
lesson-chess-dead-pawns-1-otherwise = Le pion peut prendre l’une ou l’autre tour. Choisissez.
lesson-chess-dead-pawns-1-done = Les autres pièces circulent librement sur les ailes.

lesson-chess-promotion = La promotion
lesson-chess-promotion-1-task = Un pion qui atteint le bout de sa colonne devient une autre pièce. Faites-en une dame.
lesson-chess-promotion-1-otherwise = Avancez le pion jusqu’en 21, et choisissez la dame.
lesson-chess-promotion-1-done = La colonne du milieu est le plus court chemin pour y arriver.
lesson-chess-promotion-2-task = La dame n’est pas toujours le meilleur choix. Promouvez le pion et faites échec et mat.
lesson-chess-promotion-2-done = Seul un cavalier franchit le creux pour atteindre le roi.

lesson-chess-placing-your-pieces = Placer ses pièces
lesson-chess-placing-your-pieces-1-task = Une partie commence par le placement, à tour de rôle. Vous avez les Noirs. Le cavalier blanc va sauter en 24 et attaquer la case 21 : placez votre roi avec soin.
lesson-chess-placing-your-pieces-1-wrong-1 = Le cavalier saute en 24, et vos propres pièces ne laissent aucune issue au roi : mat dès le premier coup.
lesson-chess-placing-your-pieces-1-wrong-2 = Il ne reste que la case 21 pour votre roi, et le cavalier l’y mate aussitôt.
lesson-chess-placing-your-pieces-1-done = Avant de placer votre roi, voyez où le cavalier adverse peut le mettre en échec.

lesson-chess-stalemate = Le pat
lesson-chess-stalemate-1-task = Un joueur qui ne peut plus jouer et n’est pas en échec obtient la nulle. Le roi noir n’a plus que la case allumée. Faites mat, et non pat.
lesson-chess-stalemate-1-done = Échec, et plus aucune case : c’est mat.

lesson-chess-mating-a-lone-king = Mater un roi seul
lesson-chess-mating-a-lone-king-1-task = Dans un coin, un roi n’a que deux cases. Amenez votre roi sur la case allumée pour lui en ôter une. Matez ensuite avec la dame.
lesson-chess-mating-a-lone-king-1-done = Votre roi lui ôte une case, et la dame fait le reste.
lesson-chess-mating-a-lone-king-2-task = Sur ce plateau, n’importe quelle pièce suffit pour mater. Écartez votre roi du chemin de la tour.
lesson-chess-mating-a-lone-king-2-done = La tour fait échec, et le roi garde la sortie.
lesson-chess-mating-a-lone-king-3-task = Même un cavalier seul y arrive. Matez en un coup.
lesson-chess-mating-a-lone-king-3-done = Une seule pièce suffit, alors continuez à jouer.

lesson-chess-what-the-pieces-are-worth = La valeur des pièces
lesson-chess-what-the-pieces-are-worth-1-task = Un pion vaut 1, une tour seulement 2, un fou ou un cavalier environ 3½, et la dame 8. Prenez la pièce qui vaut le plus.
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = Une tour ne quitte jamais sa colonne : c’est la plus faible des pièces.
lesson-chess-what-the-pieces-are-worth-1-done = Le cavalier vaut plus que la tour.
lesson-chess-what-the-pieces-are-worth-2-task = Avant de prendre, voyez ce qui peut reprendre. Prenez ce qui n’est pas défendu.
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = Le roi reprend, et une dame vaut quatre tours.
lesson-chess-what-the-pieces-are-worth-2-done = Mieux vaut un pion gratuit qu’une tour contre la dame.

lesson-chess-the-fork = La fourchette
lesson-chess-the-fork-1-task = Une fourchette attaque deux pièces à la fois. Trouvez la case d’où votre cavalier attaque le roi et la dame.
lesson-chess-the-fork-1-otherwise = Le centre du plateau est à un saut de cavalier de chacun d’eux.
lesson-chess-the-fork-1-done = Le roi doit bouger, puis le cavalier prend la dame.
lesson-chess-the-fork-2-task = Même un pion peut faire une fourchette. Attaquez les deux pièces avec le vôtre.
lesson-chess-the-fork-2-otherwise = Un pion attaque les deux cases en diagonale devant lui.
lesson-chess-the-fork-2-done = Une seule des deux peut s’échapper.

lesson-chess-the-pin = Le clouage
lesson-chess-the-pin-1-task = Placé entre son roi et votre tour, le cavalier n’a pas le droit de bouger : il est cloué. Attaquez-le avec votre pion.
lesson-chess-the-pin-1-otherwise = Depuis la case 25, le pion attaque le cavalier.
lesson-chess-the-pin-1-done = Le cavalier ne peut pas fuir, et un pion va le prendre.
lesson-chess-the-pin-2-task = Une pièce clouée ne défend rien. Le cavalier semble défendre la tour. Prenez la tour avec votre fou.
lesson-chess-the-pin-2-wrong-1 = Cela gagne le cavalier, mais ici, il faut prendre la tour.
lesson-chess-the-pin-2-done = Le cavalier n’a pas le droit de reprendre : il laisserait son roi en échec.

lesson-chess-getting-a-pawn-through = Mener un pion à dame
lesson-chess-getting-a-pawn-through-1-task = La tour bloque votre pion. Mais un pion peut aussi être promu en prenant. Faites-en une dame.
lesson-chess-getting-a-pawn-through-1-otherwise = Prenez le cavalier, sur la dernière rangée, et choisissez la dame.
lesson-chess-getting-a-pawn-through-1-done = Vous gagnez un cavalier et une dame d’un seul coup.

lesson-chess-saving-a-draw = Sauver la nulle
lesson-chess-saving-a-draw-1-task = Le pion noir file vers la case 11. Si vous pouvez le prendre ou le bloquer, la partie est nulle. Un seul coup arrive à temps.
lesson-chess-saving-a-draw-1-otherwise = Amenez votre roi à côté de la case 11, où le pion serait promu.
lesson-chess-saving-a-draw-1-done = Votre roi contrôle la case 11 : le pion ne passera jamais.
