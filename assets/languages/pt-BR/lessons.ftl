lesson-checkers-step = Passo
lesson-checkers-step-1-task = O Vermelho corre para a ponta de cima. Toque na bolinha vermelha para ver aonde ela pode ir, e depois em um buraco mais perto do topo.
lesson-checkers-step-1-otherwise = A bolinha pode andar para qualquer lado, mas esse buraco não fica mais perto do topo.
lesson-checkers-step-1-done = Isso é um passo: um buraco, em qualquer das seis direções.

lesson-checkers-hop = Salto
lesson-checkers-hop-1-task = Uma bolinha pode saltar por cima da vizinha e cair no buraco vazio logo atrás. Salte com a bolinha acesa.
lesson-checkers-hop-1-wrong-1 = Isso é um salto, mas para trás. Use a bolinha de baixo.
lesson-checkers-hop-1-otherwise = Isso foi um passo. O salto passa por cima da outra bolinha.
lesson-checkers-hop-1-done = Um salto anda o dobro de um passo.
lesson-checkers-hop-2-task = Qualquer cor serve. Salte por cima da bolinha azul.
lesson-checkers-hop-2-otherwise = Isso foi um passo. Caia no buraco logo atrás da bolinha azul.
lesson-checkers-hop-2-done = A azul fica onde está: ninguém captura nada.

lesson-checkers-chain = Sequência
lesson-checkers-chain-1-task = Depois de um salto, você pode saltar de novo e até mudar de direção. Com a bolinha acesa, passe por cima das outras três em uma só jogada.
lesson-checkers-chain-1-wrong-1 = Foi só um dos três saltos. Toque no buraco aceso mais distante.
lesson-checkers-chain-1-wrong-2 = Foram dois dos três saltos. Toque no buraco aceso mais distante.
lesson-checkers-chain-1-otherwise = Escolha a bolinha acesa e depois o buraco aceso mais distante.
lesson-checkers-chain-1-done = Basta indicar o fim da sequência. A bolinha acha o caminho.

lesson-checkers-stopping-midway = Parar no meio
lesson-checkers-stopping-midway-1-task = A sequência pode parar depois de qualquer salto. Esta aqui recua no final, então pare no lugar mais alto.
lesson-checkers-stopping-midway-1-wrong-1 = Foi um salto a mais: o último fez a bolinha descer.
lesson-checkers-stopping-midway-1-wrong-2 = O próximo salto ainda sobe.
lesson-checkers-stopping-midway-1-otherwise = Escolha a bolinha acesa e depois o buraco aceso mais alto.
lesson-checkers-stopping-midway-1-done = Nem sempre a sequência mais longa é a melhor.

lesson-checkers-winning-past-a-parked-marble = Uma intrusa na chegada
lesson-checkers-winning-past-a-parked-marble-1-task = Você vence quando sua ponta de chegada fica cheia, mesmo com uma bolinha azul estacionada nela. Preencha o último buraco.
lesson-checkers-winning-past-a-parked-marble-1-otherwise = A ponta ainda tem um buraco vazio. Traga a bolinha que está de fora.
lesson-checkers-winning-past-a-parked-marble-1-done = O Vermelho vence. Não adianta o adversário ficar na largada para barrar você.

lesson-checkers-build-a-ladder = Monte uma escada
lesson-checkers-build-a-ladder-1-task = Bolinhas separadas por um buraco formam uma escada. Um degrau está fora da linha: dê um passo com ele até o buraco aceso.
lesson-checkers-build-a-ladder-1-otherwise = A bolinha de baixo precisa de um degrau no buraco aceso para dar o segundo salto.
lesson-checkers-build-a-ladder-1-done = Sozinho, esse passo não avançou nada. Agora veja o que ele rendeu.
lesson-checkers-build-a-ladder-2-task = Suba a escada com a bolinha de baixo.
lesson-checkers-build-a-ladder-2-otherwise = A bolinha de baixo pode dar três saltos.
lesson-checkers-build-a-ladder-2-done = Seis passos em uma jogada, e a escada fica pronta para a próxima bolinha.

lesson-checkers-borrow-rungs = Pegue degraus emprestados
lesson-checkers-borrow-rungs-1-task = A escada do Azul também serve para você. Ache sua sequência mais longa.
lesson-checkers-borrow-rungs-1-done = Seus adversários montam metade das suas escadas.

lesson-checkers-look-before-you-land = Olhe antes de parar
lesson-checkers-look-before-you-land-1-task = Em um dos buracos acesos, sua bolinha viraria degrau para o Azul. Dê um passo até o outro buraco.
lesson-checkers-look-before-you-land-1-wrong-1 = Agora a bolinha azul de cima salta a vizinha e depois a sua: dois saltos em vez de um.
lesson-checkers-look-before-you-land-1-otherwise = Dê um passo à frente, até um dos buracos acesos.
lesson-checkers-look-before-you-land-1-done = Antes de parar, veja que caminho você abre para o próximo jogador.

lesson-checkers-bring-the-stragglers = Traga as atrasadas
lesson-checkers-bring-the-stragglers-1-task = A corrida termina quando chega sua última bolinha, não a primeira. Avance a última o máximo que puder.
lesson-checkers-bring-the-stragglers-1-wrong-1 = A bolinha é essa, mas ela pode saltar.
lesson-checkers-bring-the-stragglers-1-otherwise = A última é a bolinha mais de baixo. Se ficar sozinha, não terá o que saltar e irá passo a passo.
lesson-checkers-bring-the-stragglers-1-done = Mantenha as últimas juntas, para que saltem umas às outras.

lesson-checkers-fill-from-the-tip = Comece pelo fundo
lesson-checkers-fill-from-the-tip-1-task = Ocupe primeiro o fundo da ponta de chegada, para que as próximas bolinhas achem lugar na entrada. Leve a bolinha acesa até lá.
lesson-checkers-fill-from-the-tip-1-wrong-1 = Ela está em casa, mas com mais um salto chega ao fundo.
lesson-checkers-fill-from-the-tip-1-otherwise = Dois saltos levam a bolinha acesa ao buraco mais alto de todos.
lesson-checkers-fill-from-the-tip-1-done = Deixar o fundo vazio custa várias jogadas no final.

lesson-checkers-long-hops = Regra da casa: saltos longos
lesson-checkers-long-hops-1-task = Em algumas famílias, o salto pode passar por buracos vazios. Salte por cima da bolinha azul e caia do outro lado, à mesma distância dela.
lesson-checkers-long-hops-1-otherwise = Isso foi um passo. A azul está a dois buracos de distância, então caia dois buracos depois dela.
lesson-checkers-long-hops-1-done = Todos os outros buracos do caminho precisam estar vazios.
lesson-checkers-long-hops-2-task = Saltos longos e curtos se misturam na mesma sequência. Use as três bolinhas azuis.
lesson-checkers-long-hops-2-otherwise = Continue: um salto longo, um curto e outro longo.
lesson-checkers-long-hops-2-done = Dez passos em uma jogada. Para jogar assim, veja Regras da casa em uma nova partida.

lesson-checkers-teams = Regra da casa: equipes
lesson-checkers-teams-1-task = Em equipe, o Vermelho e o Azul só vencem juntos. Dê um passo até o buraco aceso que alonga a sequência do seu parceiro.
lesson-checkers-teams-1-wrong-1 = Aí o Azul não consegue saltar sua bolinha. Tente o outro buraco aceso.
lesson-checkers-teams-1-otherwise = Dê um passo à frente, até um dos buracos acesos.
lesson-checkers-teams-1-done = O que você negaria a um rival, ofereça ao parceiro.
lesson-checkers-teams-2-task = A bolinha do parceiro não ajuda a preencher sua ponta. Leve a bolinha acesa mais para o fundo e deixe uma saída para o Azul.
lesson-checkers-teams-2-wrong-1 = Agora o Azul ficou preso, e nenhum de vocês consegue terminar.
lesson-checkers-teams-2-otherwise = Dê um passo com a bolinha acesa, uma fileira para cima.
lesson-checkers-teams-2-done = O Azul ainda pode sair saltando. A cor que termina fica de degrau para as outras.

lesson-chess-directions-and-the-king = As direções e o rei
lesson-chess-directions-and-the-king-1-task = Cada casa encosta em outras seis. Uma fica logo acima e outra logo abaixo: essa é a vertical. Toque no seu rei e depois na casa acima dele.
lesson-chess-directions-and-the-king-1-otherwise = Logo acima da casa 19 fica a 20.
lesson-chess-directions-and-the-king-1-done = O rei anda uma casa, em qualquer das seis direções.
lesson-chess-directions-and-the-king-2-task = As outras quatro são as diagonais. Não existe esquerda nem direita. Mova o rei na diagonal.
lesson-chess-directions-and-the-king-2-otherwise = Essa foi na vertical. As diagonais da casa 19 são 13, 14, 24 e 25.
lesson-chess-directions-and-the-king-2-done = Ao contrário do xadrez comum, as casas em diagonal se tocam por um lado inteiro.

lesson-chess-the-rook = A torre
lesson-chess-the-rook-1-task = A torre desliza para cima e para baixo, e só. Capture o cavalo.
lesson-chess-the-rook-1-otherwise = Suba a torre até o cavalo, na casa 20.
lesson-chess-the-rook-1-done = Para capturar, vá para a casa da peça adversária.
lesson-chess-the-rook-2-task = A torre nunca sai da sua coluna, então o bispo ao lado está a salvo. Capture o que puder.
lesson-chess-the-rook-2-otherwise = Só o cavalo da casa 21 está na coluna da torre.
lesson-chess-the-rook-2-done = Presa a uma só coluna, a torre é bem mais fraca que no xadrez comum.

lesson-chess-the-bishop = O bispo
lesson-chess-the-bishop-1-task = O bispo desliza pelas quatro diagonais. Capture a torre.
lesson-chess-the-bishop-1-otherwise = Siga a diagonal da casa 6 até a 32, passando pelo centro.
lesson-chess-the-bishop-1-done = Ele cruza a estrela inteira em uma jogada.
lesson-chess-the-bishop-2-task = Ele não sobe na vertical, mas chega à casa acesa em duas jogadas. Faça a primeira.
lesson-chess-the-bishop-2-otherwise = Daí nenhuma diagonal leva à casa 20. Tente uma casa vizinha a ela.
lesson-chess-the-bishop-2-done = Mais um passo na diagonal, e ele chega à casa 20. Este bispo não fica preso a uma cor.

lesson-chess-the-queen = A dama
lesson-chess-the-queen-1-task = A dama desliza nas seis direções. Capture a torre.
lesson-chess-the-queen-1-otherwise = A torre está na 30, a duas casas, descendo a diagonal para a direita.
lesson-chess-the-queen-1-done = Ela é torre e bispo ao mesmo tempo: sua peça mais forte.

lesson-chess-the-knight = O cavalo
lesson-chess-the-knight-1-task = O cavalo anda duas casas em uma direção e mais uma com uma leve curva, por cima de tudo. Capture o bispo.
lesson-chess-the-knight-1-otherwise = Duas casas para cima e uma para a direita levam o cavalo à 27.
lesson-chess-the-knight-1-done = Do centro ele alcança doze casas, mesmo por cima dos vãos da estrela.

lesson-chess-pawns-and-limping-pawns = Peões e peões mancos
lesson-chess-pawns-and-limping-pawns-1-task = O peão sobe uma casa, ou duas na primeira jogada dele. Ande duas.
lesson-chess-pawns-and-limping-pawns-1-otherwise = Da casa inicial, este peão pode ir direto para a 20.
lesson-chess-pawns-and-limping-pawns-1-done = Não existe captura en passant.
lesson-chess-pawns-and-limping-pawns-2-task = O peão captura uma casa acima, na diagonal. Capture a torre.
lesson-chess-pawns-and-limping-pawns-2-otherwise = A torre da casa 18 está acima do peão, na diagonal.
lesson-chess-pawns-and-limping-pawns-2-done = O peão que já capturou fica manco e usa uma faixa laranja.
lesson-chess-pawns-and-limping-pawns-3-task = Ele está em uma casa inicial, mas peão manco não tem passo duplo. Suba com ele.
lesson-chess-pawns-and-limping-pawns-3-otherwise = Mova o peão que tem a faixa.
lesson-chess-pawns-and-limping-pawns-3-done = De agora em diante, uma casa de cada vez.

lesson-chess-dead-pawns = Peões mortos
lesson-chess-dead-pawns-1-task = Nas quatro casas acesas, marcadas com um X, o peão nunca mais anda. Capture uma torre e mantenha seu peão vivo.
lesson-chess-dead-pawns-1-wrong-1 = Agora ele é um peão morto: não anda, não captura e não dá xeque.
lesson-chess-dead-pawns-1-otherwise = O peão pode capturar qualquer das duas torres. Escolha uma.
lesson-chess-dead-pawns-1-done = As outras peças usam as alas à vontade.

lesson-chess-promotion = Promoção
lesson-chess-promotion-1-task = O peão que chega ao fim da sua coluna vira outra peça. Faça uma dama.
lesson-chess-promotion-1-otherwise = Leve o peão à casa 21 e escolha a dama.
lesson-chess-promotion-1-done = A coluna do meio é o caminho mais curto até lá.
lesson-chess-promotion-2-task = Nem sempre a dama é a melhor escolha. Promova e dê xeque-mate.
lesson-chess-promotion-2-done = Só o cavalo salta o vão e alcança o rei.

lesson-chess-placing-your-pieces = Posicione suas peças
lesson-chess-placing-your-pieces-1-task = A partida começa com os dois lados se alternando para posicionar as peças. Você joga com as Pretas. O cavalo branco vai saltar para a casa 24, dando xeque na 21, então posicione seu rei com cuidado.
lesson-chess-placing-your-pieces-1-wrong-1 = O cavalo salta para a casa 24, e suas próprias peças deixam o rei sem saída: mate na primeira jogada.
lesson-chess-placing-your-pieces-1-wrong-2 = Assim só sobra a casa 21 para o seu rei, e lá o cavalo dá mate na hora.
lesson-chess-placing-your-pieces-1-done = Antes de posicionar seu rei, veja onde o cavalo adversário pode dar xeque.

lesson-chess-stalemate = Afogamento
lesson-chess-stalemate-1-task = Quem fica sem jogada e não está em xeque empata: é o afogamento. O rei preto só tem a casa acesa. Dê mate sem afogá-lo.
lesson-chess-stalemate-1-done = Xeque, e nenhuma casa livre: isso é mate.

lesson-chess-mating-a-lone-king = Mate no rei sozinho
lesson-chess-mating-a-lone-king-1-task = No canto, o rei só tem duas casas. Leve o seu rei à casa acesa para tirar uma delas. Depois, dê mate com a dama.
lesson-chess-mating-a-lone-king-1-done = Seu rei tira uma casa, e a dama faz o resto.
lesson-chess-mating-a-lone-king-2-task = Neste tabuleiro, basta uma peça qualquer para dar mate. Tire seu rei do caminho da torre.
lesson-chess-mating-a-lone-king-2-done = A torre dá xeque, e o rei vigia a saída.
lesson-chess-mating-a-lone-king-3-task = Até um cavalo sozinho consegue. Dê mate em uma jogada.
lesson-chess-mating-a-lone-king-3-done = Uma peça só já basta, então continue jogando.

lesson-chess-what-the-pieces-are-worth = Quanto valem as peças
lesson-chess-what-the-pieces-are-worth-1-task = O peão vale 1; a torre, só 2; o bispo ou o cavalo, cerca de 3½; e a dama, 8. Capture a peça que vale mais.
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = A torre nunca sai da sua coluna, por isso é a peça mais fraca.
lesson-chess-what-the-pieces-are-worth-1-done = O cavalo vale mais que a torre.
lesson-chess-what-the-pieces-are-worth-2-task = Antes de capturar, veja quem pode recapturar. Pegue a peça que não está defendida.
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = O rei recaptura, e uma dama vale quatro torres.
lesson-chess-what-the-pieces-are-worth-2-done = Mais vale um peão de graça que uma torre em troca da dama.

lesson-chess-the-fork = O garfo
lesson-chess-the-fork-1-task = O garfo ataca duas peças ao mesmo tempo. Ache a casa de onde seu cavalo ataca o rei e a dama.
lesson-chess-the-fork-1-otherwise = O centro do tabuleiro fica a um salto de cavalo dos dois.
lesson-chess-the-fork-1-done = O rei tem de sair, e aí o cavalo captura a dama.
lesson-chess-the-fork-2-task = Até um peão pode dar garfo. Ataque as duas peças com ele.
lesson-chess-the-fork-2-otherwise = O peão ataca as duas casas à sua frente, na diagonal.
lesson-chess-the-fork-2-done = Só uma delas consegue fugir.

lesson-chess-the-pin = A cravada
lesson-chess-the-pin-1-task = O cavalo está entre a sua torre e o rei dele, por isso não pode sair: está cravado. Ataque-o com seu peão.
lesson-chess-the-pin-1-otherwise = Da casa 25, o peão ataca o cavalo.
lesson-chess-the-pin-1-done = O cavalo não pode fugir, e um peão vai capturá-lo.
lesson-chess-the-pin-2-task = Peça cravada não defende nada. O cavalo só parece defender a torre. Capture a torre com seu bispo.
lesson-chess-the-pin-2-wrong-1 = Isso ganha o cavalo, mas aqui o alvo é a torre.
lesson-chess-the-pin-2-done = O cavalo não pode recapturar, pois deixaria o rei dele em xeque.

lesson-chess-getting-a-pawn-through = Abra caminho para o peão
lesson-chess-getting-a-pawn-through-1-task = A torre bloqueia seu peão. Mas o peão também pode ser promovido ao capturar. Faça uma dama.
lesson-chess-getting-a-pawn-through-1-otherwise = Capture o cavalo, na última fileira, e escolha a dama.
lesson-chess-getting-a-pawn-through-1-done = Assim você ganha um cavalo e uma dama de uma vez só.

lesson-chess-saving-a-draw = Garanta o empate
lesson-chess-saving-a-draw-1-task = O peão preto está indo para a casa 11. Se você conseguir capturá-lo ou bloqueá-lo, a partida empata. Só uma jogada chega a tempo.
lesson-chess-saving-a-draw-1-otherwise = Leve seu rei para junto da casa 11, onde o peão seria promovido.
lesson-chess-saving-a-draw-1-done = Seu rei controla a casa 11, e o peão não passa.
