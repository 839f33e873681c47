queued-move-cannot-be = A jogada antecipada não pode ser feita agora.
draw-declined = O computador recusa o empate: ele gosta da posição.
draw-too-early = O computador recusa: ele não aceita empate antes de { $moves } jogadas.
computer-silent = O computador não conseguiu responder.
you-are-looking-back = Você está revendo jogadas. Volte à partida para jogar.
finish-won = { $moves } jogadas
finish-short =
    { $moves ->
        [one] faltou { $moves } jogada
       *[other] faltaram { $moves } jogadas
    }
finish-gave-up = desistiu
you-elsewhere = Você, em outro aparelho
a-friend = Um amigo
won-over-par = Vitória em { $moves } jogadas, { $over } a mais que a meta.
won-under-par = Vitória em { $moves } jogadas, { $under } a menos que a meta!
won-at-par = Vitória em { $moves } jogadas, bem na meta!
won-in = Vitória em { $moves } jogadas.
lost-short =
    { $moves ->
        [one] Derrota por { $moves } jogada.
       *[other] Derrota por { $moves } jogadas.
    }
gave-up = Desistência.
par-is = A meta é { $par }.
you-win = Você venceu!
player-wins =
    { $player ->
        [Brancas] { $player } venceram
        [Pretas] { $player } venceram
       *[other] { $player } venceu
    }
partners-win = { $players } venceram
a-draw = Empate
share-the-win = { $players } dividem a vitória
stayed-away =
    { $player ->
        [Brancas] { the-player-capital } não voltaram.
        [Pretas] { the-player-capital } não voltaram.
       *[other] { the-player-capital } não voltou.
    }
ending-in-record = No registro, o desfecho consta como “{ $word }”.
side-was-home = A equipe inteira chegou em casa na jogada { $round }.
places-were-settled = Todas as colocações foram definidas na jogada { $round }.
race-was-finished = A corrida terminou na jogada { $round }.
point-was-filled = A ponta de chegada foi preenchida na jogada { $round }.
squatted = Após { $moves } jogadas, { the-player } ainda tinha uma bolinha na ponta de largada.
limit-fewest-away = Após { $moves } jogadas de cada um, vence quem tem menos bolinhas fora de casa.
limit-most-home = Após { $moves } jogadas de cada um, vence quem tem mais bolinhas em casa.
checkmate-on = Xeque-mate na jogada { $round }.
stalemate-of =
    { $player ->
        [Brancas] Afogamento: { the-player } não têm jogada possível.
        [Pretas] Afogamento: { the-player } não têm jogada possível.
       *[other] Afogamento: { the-player } não tem jogada possível.
    }
by-repetition = A mesma posição apareceu três vezes.
by-fifty-moves = Foram cinquenta jogadas de cada lado sem captura nem movimento de peão.
by-bare-kings = Só os reis ainda podem se mover.
by-agreement = Os dois jogadores concordaram.
resigned =
    { $player ->
        [Brancas] { the-player-capital } desistiram.
        [Pretas] { the-player-capital } desistiram.
       *[other] { the-player-capital } desistiu.
    }
ended-fewest-away = A partida foi encerrada antes do fim. Entre os que ainda corriam, fica na frente quem tem menos bolinhas fora de casa.
ended-most-home = A partida foi encerrada antes do fim. Entre os que ainda corriam, fica na frente quem tem mais bolinhas em casa.
ran-out-of-time = O tempo { of-player } acabou.
time-ran-out = O tempo acabou.
ordinal = { $place }º
house-rule =
    { $rule ->
        [head-start] Vantagem
        [places] Colocações
        [two-teams] Duas equipes
        [three-teams] Três equipes
        [long-hops] Saltos longos
        [fifteen] Quinze bolinhas
        [no-resting] Proibido parar
       *[active-dead-pawns] Peões mortos ativos
    }
about-house-rule =
    { $rule ->
        [head-start] Equilibre o jogo para uma criança ou faça uma partida curta: são menos bolinhas, e basta levá-las para casa.
        [places] Depois que o vencedor chega, os outros disputam o segundo e o terceiro lugar.
        [two-teams] Os parceiros ficam em lugares alternados. A equipe vence quando todas as suas cores chegam em casa.
        [three-teams] Os parceiros ficam frente a frente. A equipe vence quando suas duas cores chegam em casa.
        [long-hops] O salto pode passar por buracos vazios até uma bolinha e cai à mesma distância do outro lado.
        [fifteen] Quinze bolinhas para cada um, em pontas com uma fileira a mais.
        [no-resting] A bolinha pode passar pelas outras pontas, mas só pode parar nas duas da sua cor.
       *[active-dead-pawns] O peão que entra em uma ala segue jogando, em vez de ficar parado como na regra de Polgár.
    }
colour-is-done = Chegou
side-of = Equipe { of-player }
with-partners = { $player }, com { $partners }
daily-opponent = Rival do Dia
you = Você
army-needs-fifteen =
    { $marbles ->
        [0] O { $colour } tem { $marbles } bolinhas, mas precisa de quinze.
        [one] O { $colour } tem { $marbles } bolinha, mas precisa de quinze.
       *[other] O { $colour } tem { $marbles } bolinhas, mas precisa de quinze.
    }
army-needs-ten =
    { $marbles ->
        [0] O { $colour } tem { $marbles } bolinhas, mas precisa ter de uma a dez.
        [one] O { $colour } tem { $marbles } bolinha, mas precisa ter de uma a dez.
       *[other] O { $colour } tem { $marbles } bolinhas, mas precisa ter de uma a dez.
    }
checkers-tagline = Corrida de bolinhas, 1 a 6 jogadores
chess-tagline = O xadrez de Polgár em 37 casas
checkers-aim = Leve suas bolinhas à ponta oposta, contornada com a sua cor.
checkers-means = Toque em uma e depois em um buraco aceso. Salte sobre as outras para ir mais rápido.
chess-aim = Dê xeque-mate no rei adversário.
chess-means = Toque em uma peça sua para acender as casas aonde ela pode ir, e depois em uma delas.
about-dead-pawn = Peão morto: não anda, não captura e não dá xeque. Ainda bloqueia e pode ser capturado.
about-limping-pawn = Peão manco: já capturou, então nunca mais anda duas casas de uma vez.
about-dead-cell = Casa de peão morto: o peão que captura aqui nunca mais anda. As outras peças a usam à vontade.
about-active-dead-cell = Casa de peão morto. Pela regra desta partida, o peão segue jogando aqui.
about-mummy = Múmia: o extremo de uma ala. Nenhum peão chega aqui, mas as outras peças a usam à vontade.
about-open-mummy = Múmia: o extremo de uma ala. Qualquer peça pode usá-la.
piece-title =
    { $piece ->
        [king] Rei
        [queen] Dama
        [rook] Torre
        [bishop] Bispo
        [knight] Cavalo
       *[pawn] Peão
    }
character-seldom-hops = Quase nunca vê um salto e deixa bolinhas para trás
character-misses-chains = Não vê sequências longas nem saltos para trás
character-leaves-pieces = Entrega peças, principalmente aos cavalos
character-beginner = Comete descuidos de iniciante
character-minds-pieces = Cuida das peças, mas nem sempre
character-plain = Aproveita o que está bem à vista
character-sometimes-looks = Às vezes pensa à frente
character-looks = Sempre pensa à frente
character-looks-further = Pensa à frente, e às vezes vai mais longe
character-hasty = Tem a visão do Mestre, com menos paciência
character-strongest = Toda a força do Starboard
not-yet-rated = Com algumas partidas, você acha seu lugar na escada.
rating-rough =
    { $games ->
        [one] Sua pontuação é de cerca de { $points }, após { $games } partida.
       *[other] Sua pontuação é de cerca de { $points }, após { $games } partidas.
    }
rating-settled = Sua pontuação é { $points }, após { $games } partidas.
not-rated = Não valeu pontos, pois você teve ajuda ou desfez uma jogada.
rating-first = Sua primeira pontuação é { $points }.
rating-stays = Sua pontuação continua em { $points }.
rating-up = Sua pontuação subiu { $gain } e foi para { $points }.
rating-down = Sua pontuação caiu { $loss } e foi para { $points }.
match-still = Seu adversário ideal ainda é o { $rung }.
match-now = Seu adversário ideal agora é o { $rung }.
phrase-hello = Oi!
phrase-good-luck = Boa sorte!
phrase-well-played = Mandou bem!
phrase-oops = Ops!
phrase-one-moment = Um instante…
phrase-thanks = Valeu!
phrase-good-game = Boa partida!
phrase-bye = Até mais!
cut-off = Sem conexão
reconnecting = Tentando reconectar ao servidor…
waiting-for-players = Esperando jogadores
away-too-long = Ausente há tempo demais
minutes-to-return =
    { $minutes ->
        [one] Offline · { $minutes } minuto para voltar
       *[other] Offline · { $minutes } minutos para voltar
    }
game-will-wait = Offline · a partida vai esperar
you-offered-draw = Você propôs empate
you-asked-takeback = Você pediu para desfazer a jogada
watching = Assistindo
move-taken-back = A jogada foi desfeita.
offer-declined = Sua proposta foi recusada.
computer-stands-in =
    { $player ->
        [Brancas] O computador assume o lugar enquanto { the-player } não voltam.
        [Pretas] O computador assume o lugar enquanto { the-player } não voltam.
       *[other] O computador assume o lugar enquanto { the-player } não volta.
    }
is-back =
    { $player ->
        [Brancas] { the-player-capital } voltaram.
        [Pretas] { the-player-capital } voltaram.
       *[other] { the-player-capital } voltou.
    }
computer-takes-over = { the-player-capital } desistiu, e o computador assume o lugar.
wants-rematch =
    { $player ->
        [Brancas] { the-player-capital } querem revanche.
        [Pretas] { the-player-capital } querem revanche.
       *[other] { the-player-capital } quer revanche.
    }
wants-places = { the-player-capital } quer continuar e disputar as colocações.
a-room = Uma sala
server-silent = O servidor dela não respondeu
your-room = Sua sala
room-with = Com { $players }
asked = Aguardando…
rematch = Revanche
accept-rematch = Aceitar revanche
play-for-places = Disputar colocações
agree-to-places = Aceitar disputar colocações
daily-opening = Abertura do Dia
first-try = 1ª tentativa
practice-try = Treino
solitaire = Solitário
against-rung = Contra o { $rung }
among-friends = { $players } amigos
among-players = { $players } jogadores
house-rules = Regras da casa
at-move = jogada { $round }
an-exercise = Um exercício
exercise-words-are-below = O enunciado está junto aos controles
place-a-piece = Posicione uma peça
your-move-as = Sua vez, { with-colour }
your-move = Sua vez
to-move-colour = { $player } joga { with-colour }
is-thinking =
    { $player ->
        [Brancas] { $player } estão pensando…
        [Pretas] { $player } estão pensando…
       *[other] { $player } está pensando…
    }
to-place =
    { $player ->
        [Brancas] { $player } posicionam
        [Pretas] { $player } posicionam
       *[other] { $player } posiciona
    }
to-move = Vez { of-player }
near-move-limit =
    { $left ->
        [1] Jogada { $round }: a última antes do limite
       *[other] Jogada { $round }: faltam { $left } para o limite
    }
check = Xeque!
by-message = Por mensagem · esperando o link
how-to-place = Escolha a peça e uma casa da 1ª fileira
