analysis-stopped = Não foi possível continuar a análise.
over-already = A partida já estaria encerrada.
only-pawn-on-one = Só tem passo duplo o peão que está em uma casa inicial do seu lado.
step-of = etapa { $step } de { $steps }
nth-lesson = Lição { $lesson } de { $lessons }
there-is-better = Há uma jogada melhor.
thinking = Pensando…
no-hint = Não foi possível achar uma dica.
hint-play = Jogue { $mv }.
look-at-piece = Olhe para { your-piece } na casa { $cell }.
look-at-hand = Olhe para { your-piece }.
look-at-marble = Olhe para a bolinha acesa, no buraco { $hole }.
review-stopped = Não foi possível continuar a revisão.
editor-army-is-short = Faltam bolinhas a uma cor, então vale a regra Vantagem: vence a cor que levar todas as suas para casa.
editor-tap-board-to = Toque no tabuleiro para pôr a peça escolhida. Arraste qualquer peça para movê-la.
editor-tap-man-to = Toque em uma peça para tirá-la, ou arraste-a para fora do tabuleiro.
editor-tap-pawn-on = Toque em um peão em casa inicial. Com a faixa laranja, ele fica sem passo duplo.
editor-play-against = Jogar contra
analyse = Analisar
editor-play = Jogar
brush-piece = { piece-title } { of-colour }
brush-marble = Bolinha { of-colour }
editor-erase = Apagar
editor-double-step = Passo duplo
editor-clear-board = Limpar tabuleiro
editor-starting-position = Posição inicial
editor-paste-position = Colar posição
editor-to-move = Quem joga
editor-players-starts-afresh = Jogadores (recomeça do zero)
exercise-show-move = Ver a jogada
exercise-skip = Pular
exercise-next = Próximo
exercise-finish = Concluir
was-solved = resolvido
exercise-that-is-answer = Essa é a resposta. Como ela foi mostrada, este desafio vai voltar.
exercise-right-so-far = Até aqui, tudo certo. Continue.
learn-lessons = Lições
learn-practice = Treino
numbered-done = { $number }. { $title }, concluída
numbered = { $number }. { $title }
solved-so-far =
    { $puzzles ->
        [0] { $puzzles } resolvidos até agora
        [one] { $puzzles } resolvido até agora
       *[other] { $puzzles } resolvidos até agora
    }
solitaire-best = Seu recorde é de { $best } jogadas; o mínimo, { $least }
solitaire-aim = Cruze o tabuleiro. Dá para fazer em { $least }
learn-position-editor = Editor de posições
learn-set-up-then = Monte e jogue, analise ou compartilhe
puzzles-puzzles-could-not = Não foi possível baixar os desafios. Basta ter conexão uma vez; depois eles funcionam offline.
puzzles-try-again = Tentar de novo
puzzles-fetching-puzzles = Baixando os desafios…
puzzles-solved-new-one-tomorrow = Resolvido. Amanhã tem outro
puzzles-next-for-you = Seu próximo desafio
puzzles-as-hard-as = Na medida da sua pontuação
blunders-kept =
    { $blunders ->
        [0] { $blunders } posições das suas partidas revisadas
        [one] { $blunders } posição das suas partidas revisadas
       *[other] { $blunders } posições das suas partidas revisadas
    }
puzzles-your-blunders = Seus erros graves
puzzles-solved = Resolvidos
puzzles-by-theme = Por tema
annotation-start = O início
annotation-comment = Comentário
annotation-promote = Promover
annotation-delete-from-here = Excluir daqui
annotation-brilliant = Brilhante
annotation-good = Boa
annotation-interesting = Interessante
annotation-dubious = Duvidosa
annotation-mistake = Erro
annotation-blunder = Erro grave
lines-there-is-no = Não há jogada a fazer.
moves-from-tables = Todas as jogadas { of-name }, pelas tabelas
scores-deepening = Avaliação { of-name } · profundidade { $depth }…
scores-final = Avaliação { of-name } · profundidade { $depth }
play-whole-line = { $first }: { $verdict }. Jogar a linha
play-line-start = Jogar { $first }
play-line-until = Jogar de { $first } até { $last }
study-moves = Jogadas
study-engine = Motor
graph-who-was-ahead = Quem estava na frente
is-ahead = { $player } na frente
review-there-is-no = Ainda não há partida para revisar.
review-this-is-variation = Esta é uma variante. Use as setas para percorrê-la.
review-end-of-game = Fim da partida
move-in-review =
    { $player ->
        [Brancas] { $round }. { $player } jogaram { $mv }
        [Pretas] { $round }. { $player } jogaram { $mv }
       *[other] { $round }. { $player } jogou { $mv }
    }
better-was = Era melhor { $mv }.
review-show-why = Ver por quê
review-try-again-from-here = Tentar de novo daqui
review-try-again = Tentar de novo
review-next-mistake = Próximo erro
judged-so-far = Jogadas avaliadas: { $done } de { $all }
review-go-on = Continuar
review-turning-points = Momentos decisivos
review-none-no-move = Nenhum: não houve jogada que custasse caro.
review-no-move-has = Nenhuma jogada foi avaliada ainda.
review-none-among-moves = Nenhum entre as jogadas avaliadas até agora.
tally-inaccuracies = Imprecisões
tally-mistakes = Erros
tally-blunders = Erros graves
tally-poor-moves = Jogadas fracas
puzzle-theme =
    { $theme ->
        [chain] Sequências
        [detour] Desvios
        [finish] Chegadas
        [mate] Mates
        [fork] Garfos
        [pin] Cravadas
        [promotion] Promoções
       *[draw] Empates
    }
mate-in = Mate em { $moves }
ask-mate =
    { $moves ->
        [1] As { $colour } jogam e dão xeque-mate.
       *[other] As { $colour } jogam e dão mate em { $moves } contra qualquer defesa.
    }
finish-in = Chegada em { $moves }
ask-finish =
    { $moves ->
        [one] Preencha a ponta de cima em { $moves } jogada.
       *[other] Preencha a ponta de cima em { $moves } jogadas.
    }
longest-chain = A maior sequência
ask-chain = Ache a sequência { of-colour } com mais saltos.
save-the-game = Salve a partida
ask-draw = Vez { of-colour }. Só uma jogada segura o empate.
win-material = Ganhe material
ask-tactic =
    { $colour ->
        [Brancas] As { $colour } jogam e ficam em vantagem.
        [Pretas] As { $colour } jogam e ficam em vantagem.
       *[other] O { $colour } joga e fica em vantagem.
    }
puzzle-of-the-day = Desafio do dia
puzzle-praise =
    { $theme ->
        [fork] Resolvido: uma peça ataca duas, e só uma consegue fugir.
        [pin] Resolvido: a peça que serve de escudo ao rei não pode fugir.
        [promotion] Resolvido: o peão é promovido.
        [draw] Resolvido: qualquer outra jogada perde.
        [detour] Resolvido: o caminho que mais avança tem um salto para trás.
       *[other] Resolvido.
    }
puzzle-rated = Dificuldade { $rating }
second-chance = Uma segunda chance
from-your-game = De uma partida sua
ask-better = Vez { of-colour }. Aqui você jogou { $played }. Ache uma jogada melhor.
that-is-better = Isso, essa é melhor.
grade =
    { $grade ->
        [best] A melhor
        [good] Boa
        [inaccuracy] Imprecisão
        [mistake] Erro
       *[blunder] Erro grave
    }
why-fills-point = Preenche sua ponta de chegada e vence.
why-climbs-ladder =
    { $hops ->
        [1] Dá um salto longo e fica { $gain } passos mais perto de casa.
       *[other] Sobe uma escada: dá { $hops } saltos e fica { $gain } passos mais perto de casa.
    }
why-blocks-chain =
    { $before ->
        [one] Bloqueia a sequência do próximo jogador, que cai de { $before } passo para { $after }.
       *[other] Bloqueia a sequência do próximo jogador, que cai de { $before } passos para { $after }.
    }
why-brings-straggler = Traz uma bolinha atrasada.
why-builds-ladder = Monta uma escada, pronta para uma sequência de { $gain } passos.
why-comes-home = Leva uma bolinha para casa.
why-goes-deeper = Vai mais fundo na ponta de chegada e abre espaço atrás.
why-advances =
    { $gain ->
        [0] Fica { $gain } passos mais perto de casa.
        [one] Fica { $gain } passo mais perto de casa.
       *[other] Fica { $gain } passos mais perto de casa.
    }
why-mates =
    { $moves ->
        [1] É xeque-mate.
       *[other] Dá mate em { $moves }.
    }
why-promotes = Promove o peão a { piece }.
why-wins = Ganha { the-piece }.
why-takes = Captura { the-piece }, embora a casa esteja defendida.
why-escapes-check = Tira seu rei do xeque.
why-forks = Ataca { the-piece } e { the-other-piece } ao mesmo tempo.
why-forks-two-of-a-kind = Ataca duas peças ao mesmo tempo.
why-checks = Dá xeque.
why-rescues = Livra { your-piece } do ataque.
why-attacks = Ataca { the-piece }.
why-frees =
    { $after ->
        [one] Deixa { your-piece } com { $after } casa ao alcance, em vez de { $before }.
       *[other] Deixa { your-piece } com { $after } casas ao alcance, em vez de { $before }.
    }
flaw-allows-mate =
    { $moves ->
        [1] Permite { $reply }, com mate.
       *[other] Permite { $reply }, com mate em { $moves }.
    }
flaw-allows-finish = Permite { $reply }, com chegada em { $moves }.
flaw-misses-mate = Deixa escapar um mate em { $moves }.
flaw-misses-finish = Deixa escapar uma chegada em { $moves }.
flaw-loses-piece = Permite { $reply }, que ganha { a-piece }.
flaw-allows-promotion = Permite { $reply }, e um peão chega à promoção.
flaw-allows-chain = Permite { $reply }, uma sequência de { $gain } passos.
flaw-goes-back = Anda para trás.
flaw-falls-short =
    { $gain ->
        [0] Avança { $gain } passos, enquanto outra jogada avança { $best }.
        [one] Avança { $gain } passo, enquanto outra jogada avança { $best }.
       *[other] Avança { $gain } passos, enquanto outra jogada avança { $best }.
    }
flaw-spoils-ladder =
    { $gain ->
        [0] Prepara uma jogada de { $gain } passos, quando dava para preparar uma de { $best }.
        [one] Prepara uma jogada de { $gain } passo, quando dava para preparar uma de { $best }.
       *[other] Prepara uma jogada de { $gain } passos, quando dava para preparar uma de { $best }.
    }
flaw-allows-reply = Permite a forte resposta { $reply }.
variation = Variante
study = Estudo
looking-back = Revendo
at-move-of = jogada { $round } de { $rounds }
placement-wins = Vence
placement-holds = Resiste { $score }
placement-loses = Perde
move-mates = Dá mate em { $moves }
move-is-mated = Leva mate em { $moves }
move-draws = Empata
