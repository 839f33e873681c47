race-move-unreadable = Uma jogada indica os buracos que ela liga, como em 4-15.
no-such-hole = O buraco { $text } não existe; eles vão de 1 a 121.
game-is-over = A partida acabou.
hole-empty = O buraco { $hole } está vazio.
marble-not-yours = A bolinha do buraco { $hole } é de outro jogador.
marble-goes-nowhere = A bolinha não pode terminar no buraco de onde saiu.
hole-taken = O buraco { $hole } está ocupado.
hole-unreachable = Nenhum passo ou sequência de saltos leva de { $from } a { $to }.
chain-broken = Uma sequência é feita de saltos, e { $from }-{ $to } não é um salto.
must-move = Quem pode jogar não pode passar a vez.
chess-move-unreadable = Uma jogada se escreve assim: 12-14, { $promotion } ou { $placement }.
no-such-cell = A casa { $text } não existe; elas vão de 1 a 37.
still-placing = É preciso posicionar todas as peças antes de mover alguma.
placing-over = Todas as peças já foram posicionadas.
not-in-hand = Não há mais { piece } para posicionar.
off-back-rank = As peças são posicionadas na sua primeira fileira, e a casa { $cell } não fica nela.
cell-taken = A casa { $cell } está ocupada.
cell-empty = A casa { $cell } está vazia.
other-sides-turn = É a vez das { $side }.
wrong-piece = A peça da casa { $cell } é { a-piece }.
how-it-moves =
    { $piece ->
        [king] O rei só anda uma casa.
        [queen] A dama só anda em linha reta.
        [rook] A torre só anda para cima e para baixo.
        [bishop] O bispo só anda pelas quatro diagonais.
        [knight] O cavalo anda duas casas em uma direção e depois uma para o lado.
       *[pawn] O peão anda para a frente e captura para a frente na diagonal.
    }
piece-blocked = Há uma peça no caminho, e { the-piece } não pode saltá-la.
pawn-is-dead = Em uma casa de peão morto, o peão não anda mais.
pawn-is-limping = O peão que já capturou fica manco e não tem passo duplo.
double-step-used = O peão só pode andar duas casas na primeira jogada dele.
pawn-blocked = O peão captura na diagonal, nunca em frente.
nothing-to-capture = O peão só anda na diagonal para capturar.
must-promote = Na última fileira, o peão precisa virar dama, torre, bispo ou cavalo.
cannot-promote = Só é promovido o peão que chega à última fileira.
king-left-in-check = Isso deixa seu rei em xeque.
man-is-stuck = Essa não tem para onde ir.
no-help-in-check = Essa peça não pode tirar seu rei do xeque.
move-of-other-game = Isso não é uma jogada de { $game }.
move-ambiguous = Mais de { a-piece } pode ir para lá. Diga qual: as jogadas são { $moves }.
out-of-reach = Não há { piece } que possa ir para a casa { $to }.
no-resting-there = O buraco { $to } fica na ponta de outro jogador: a bolinha pode passar por ela, mas não parar.
not-possible-now = Não dá para fazer isso agora.
no-draw-offers = Nas Damas chinesas não há empate por acordo.
people-still-playing = Ainda há pessoas jogando.
notes-full = As anotações de uma partida comportam até { $moves } jogadas, { $depth } níveis de variantes e { $bytes } bytes de comentários.
game-stays-in-study = No tabuleiro de estudo, a partida em si não muda.
start-a-game-first = Comece uma partida primeiro.
first-try-has-no-help = A primeira tentativa não tem volta nem ajuda.
exercise-takes-moves = Um exercício só aceita jogadas.
not-your-turn = Não é a sua vez.
nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.
no-time-to-undo = Um dos relógios não tem tempo suficiente para devolver o acréscimo.
offer-stands = Ainda há uma proposta sem resposta.
no-undo-in-room = Em uma sala, só se volta uma jogada de comum acordo, e não há ajuda até o fim.
seat-taken = Esse lugar está ocupado.
not-begun = A partida começa quando todos os lugares estiverem ocupados.
declined-already = Sua proposta já foi recusada nesta posição.
miss-not-asked = A jogada vale, mas não é o que foi pedido.
miss-stalemate = Isso é afogamento: sem jogada possível e sem xeque, dá só empate.
miss-not-mate = Não é mate: existe a defesa { $answer }.
miss-defended = Depois da resposta { $answer }, não há mate a tempo.
miss-too-slow = Daí não dá para preencher a ponta a tempo.
miss-short-chain = Há uma sequência mais longa: esta faz { $made } de { $most } saltos.
race-position-shape = Uma posição de Damas chinesas traz os buracos e quem joga, como em “1,2,3/119,120,121 1”.
hole-used-twice = O buraco { $hole } aparece duas vezes.
no-such-table = Uma mesa tem 1, 2, 3, 4 ou 6 jogadores, não { $players }.
army-size =
    { $marbles ->
        [0] O jogador { $player } tem { $marbles } bolinhas, mas precisa ter de uma a dez, ou até quinze com a regra da casa que permite isso.
        [one] O jogador { $player } tem { $marbles } bolinha, mas precisa ter de uma a dez, ou até quinze com a regra da casa que permite isso.
       *[other] O jogador { $player } tem { $marbles } bolinhas, mas precisa ter de uma a dez, ou até quinze com a regra da casa que permite isso.
    }
no-such-turn = O jogador da vez é { $text }, mas deve ser de 1 a { $players }.
bad-move-count = { $text } não é um número de jogadas feitas.
chess-position-shape = Uma posição de Xadrez estrela traz as peças e quem joga, como em “K4,P5+,k10 w”.
bad-man = { $text } não é uma peça: use uma das letras KQRBNP e uma casa de 1 a 37.
bad-side = O lado que joga é w ou b, não { $text }.
bad-clock = { $text } não é a contagem das cinquenta jogadas nem a palavra placing.
cell-used-twice = A casa { $cell } aparece duas vezes.
king-count =
    { $kings ->
        [0] As { $side } têm { $kings } reis, mas precisam de exatamente um.
        [one] As { $side } têm { $kings } rei, mas precisam de exatamente um.
       *[other] As { $side } têm { $kings } reis, mas precisam de exatamente um.
    }
unpromoted-pawn = O peão da casa { $cell } está na fileira de promoção.
bad-double-step = A peça da casa { $cell } está marcada com +, mas só um peão em casa inicial tem passo duplo.
waiting-side-in-check = As { $side } estão em xeque, mas não é a vez delas.
placing-pawns = Durante o posicionamento, os dez peões ficam nas casas iniciais, com o passo duplo.
placing-off-rank = Durante o posicionamento, as peças ficam na sua primeira fileira, e a da casa { $cell } está fora dela.
placing-twice = Durante o posicionamento, as { $side } só têm { a-piece }.
placing-turn = O posicionamento é alternado e começa pelas Brancas, então não pode ser a vez das { $side }.
rule-wrong-table = A regra da casa { $rule } não serve para uma mesa de { $players }.
rules-clash = As regras da casa { $rule } e { $other } não podem ser usadas juntas.
bad-finishers = { $text } não é uma lista de lugares desta mesa, sem repetições.
finishers-need-places = “done=” exige uma regra da casa em que a partida continue, como places.
system-says = O sistema informa: { $cause }
fault-in-game = O erro está na partida { $game }, linha { $line }.
fault-in-line = O erro está na linha { $line }.
bad-move = A jogada { $round }, { $text }, não pode ser feita.
orthodox-chess = Esta é uma partida de xadrez tradicional, não de Damas chinesas nem de Xadrez estrela.
not-a-record = Isto é uma imagem, um documento ou outro arquivo, não o registro de uma partida.
record-empty = O registro está vazio.
too-large = O tamanho passa de { $bytes } bytes.
too-many =
    { $what ->
        [games] O registro tem mais de { $most } partidas.
        [tags] O registro tem mais de { $most } tags.
        [words] Uma partida tem mais de { $most } palavras.
        [nested] O registro tem mais de { $most } variantes aninhadas.
       *[characters] Uma tag ou jogada tem mais de { $most } caracteres.
    }
malformed-tag = Uma tag se escreve como { $example }, em uma só linha.
unclosed =
    { $what ->
        [comment] O comentário aberto ali nunca é fechado.
       *[variation] A variante aberta ali nunca é fechada.
    }
tag-twice = A tag { $tag } aparece duas vezes.
bad-tag =
    { $tag ->
        [Game] Game não pode ser { $value }; deve ser “Star Checkers” ou “Starchess”.
        [Players] Players não pode ser { $value }; deve ser 1, 2, 3, 4 ou 6.
        [DeadPawns] DeadPawns não pode ser { $value }; deve ser frozen ou active.
        [Seed] Seed não pode ser { $value }; deve ser um número inteiro.
        [HouseRules] HouseRules não pode ser { $value }; deve ser none, ou uma ou mais entre long-hops, fifteen, head-start, no-resting, places, two-teams e three-teams, separadas por vírgulas.
       *[other] Este não é o registro de uma partida de Damas chinesas ou de Xadrez estrela.
    }
tag-out-of-place = A tag { $tag } não condiz com este jogo, sua mesa ou seu início.
no-such-level = O nível { $text } não existe; os níveis são easy, normal, sharp e master.
bad-setup = { $text } não é uma disposição de peças: cada lado tem K, Q, R, B e N uma vez, como em KNBQR/RQBNK.
bad-result = { $text } não é um resultado possível nesta mesa.
wrong-result = O resultado informado é { $given }, mas a partida terminou em { $actual }.
wrong-termination = O resultado { $given } não condiz com o desfecho informado para a partida.
second-game = Começa uma segunda partida onde só deveria haver uma.
cut-short = O conteúdo está incompleto ou danificado.
bad-date = { $text } não é uma data no formato 2026-12-25.
wrong-score = As jogadas não levam ao resultado informado.
needs-newer-starboard = Só um Starboard mais novo entende esse servidor.
engine-says = Recarregue ou reinicie o Starboard para tentar de novo. O motor informa: { $cause }
bad-server-address = O endereço de um servidor começa com http:// ou https://, como em https://example.org
bad-room-id = O código da sala está incompleto ou danificado.
no-such-room = Essa sala não existe. Talvez tenha expirado.
room-moved-on = A partida seguiu adiante, e não dá mais para fazer isso.
server-busy = O servidor está ocupado. Tente de novo daqui a pouco.
too-many-rooms = O servidor não aceita mais salas deste endereço.
too-many-sockets = O servidor não aceita mais conexões deste endereço.
too-many-watchers = Não cabem mais espectadores na sala.
server-disk-full = O disco do servidor está cheio ou com defeito, então nada foi alterado.
server-says = O servidor informa: { $cause }
