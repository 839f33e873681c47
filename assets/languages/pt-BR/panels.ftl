short-first = Primeira
short-previous = Anterior
short-next = Próxima
short-last = Última
redo = Refazer
undo = Desfazer
button-first-move = Primeira jogada
button-previous-move = Jogada anterior
button-next-move = Próxima jogada
button-last-move = Última jogada
button-return = Voltar
button-redo-to-here = Refazer até aqui
button-undo-to-here = Desfazer até aqui
button-annotate = Anotar
share = Enviar
menu = Menu
hint = Dica
button-show = Mostrar
review = Revisão
button-play-on = Continuar
button-takeback = Desfazer
button-claim-win = Pedir vitória
button-play-for-them = Substituir
button-say = Falar
results = Resultados
button-end-game = Encerrar
everybody-see-how-you = Quer se comparar com todo mundo? O servidor recebe as jogadas das suas primeiras tentativas e uma chave aleatória. Nenhum nome é enviado.
everybody-no-thanks = Não quero
compare = Comparar
rank-of = { $rank }º de { $players }
everybody-your-rank = Sua posição
everybody-winners = Vencedores
everybody-server-replays-each = O servidor refaz as jogadas de cada resultado. Isso comprova a marca, mas não que foi na primeira tentativa.
chart-par = meta
chart-you = você
everybody-won =
    { $players ->
        [one] { $players } venceu em { $moves }
       *[other] { $players } venceram em { $moves }
    }
everybody-short =
    { $players ->
        [one] { $players } perdeu
       *[other] { $players } perderam
    } por { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
everybody-gave-up =
    { $players ->
        [one] { $players } desistiu
       *[other] { $players } desistiram
    }
everybody-in-words = Todos: { $results }
history-streak = Série
history-played = Partidas
history-won = Vitórias
history-best = Recorde
history-moves-to-win = Jogadas até vencer: quanto menos, melhor. A linha é a meta. Uma derrota mostra quantas jogadas faltaram.
history-in-words = As duas últimas semanas. { $days }
daily-everybody = Todos
daily-days-table = Tabela do dia
daily-paste-friends-result = Colar resultado de amigo
daily-your-name = Seu nome
daily-share-result = Enviar resultado
daily-your-first-tries = Suas primeiras tentativas
back = Voltar
done = Pronto
daily-day-before = Dia anterior
daily-day-after = Dia seguinte
daily-you-are-red = Você é o Vermelho. Vença com o mínimo de jogadas. Só a primeira tentativa conta: não dá para desfazer, e desistir é perder.
daily-your-first-try = Sua primeira tentativa está esperando onde você parou.
daily-continue = Continuar
daily-this-day-has = Este dia ainda não começou aqui.
daily-play = Jogar
daily-this-day-is = Este dia já passou, então a tentativa é treino e não conta.
daily-your-first-try-is = Sua primeira tentativa acabou. As próximas são treino e não contam.
daily-practise = Treinar
standings-par = Meta
standings-watch = Ver
watch-player = Ver partida: { $name }
standings-par-is-shortest = A meta é a vitória mais curta que o computador achou.
standings-working-out-days-par = Calculando a meta do dia…
standings-all-moves-stay = Todas as jogadas ficam ocultas até sua tentativa terminar.
solitaire-result = Seu recorde é de { $best } jogadas. O mínimo comprovado é { $least }.
ending-this-was-practice = Foi um treino, então não conta.
ending-review-game = Revisar partida
ending-see-board = Ver tabuleiro
home = Início
ending-see-results = Ver resultados
ending-match-me = No meu nível
marbles-home = { $home } em casa
game-rating = Pontuação em { $game }
rating = Pontuação
curve-games = Partidas
curve-even-rung = Seu degrau
rating-in-words = Pontuação em { $game }, partida a partida: { $ratings }
list-no-games-yet = Nenhuma partida ainda
list-every-game-that = Todas as suas partidas ficam guardadas aqui.
list-no-date = Sem data
count-moves =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
list-position = Uma posição
listed-practice = treino
listed-first-try = 1ª tentativa
played-alone = { $player }, solo
versus = { $one } x { $other }
list-unfinished = Em aberto
list-won = Vitória
list-lost = Derrota
player-won =
    { $player ->
        [Brancas] { $player } venceram
        [Pretas] { $player } venceram
       *[other] { $player } venceu
    }
list-drawn = Empate
games-your-games = Suas partidas
games-list = Lista
games-results = Resultados
games-transfer = Transferir
import-working =
    { $waiting ->
        [0] Importando: faltam { $waiting }…
        [one] Importando: falta { $waiting }…
       *[other] Importando: faltam { $waiting }…
    }
games-bring-in = Importar
games-record-link-friends = Um registro, um link, o resultado do dia de um amigo ou dados exportados. Nada do que está aqui se perde. Você também pode soltar um arquivo na mesa.
games-paste = Colar
games-choose-file = Abrir arquivo
games-change-device = Trocar de aparelho
games-one-file-holds = Um só arquivo guarda suas partidas, pontuações, resultados diários e ajustes.
games-make-room = Liberar espaço
games-delete-finished-games = Excluir partidas encerradas
games-export-all-saves = Exportar tudo
results-star-checkers-with = Damas chinesas com regras da casa
against-level = { $title } contra { $level }
results-friends = Amigos
results-friends-with-house-rules = Amigos, com regras da casa
results-rung-counts-as = Um degrau conta como o nível abaixo dele ou, se não houver, como Fácil. Uma partida com vários computadores conta contra o mais forte, e os amigos contam pelo nome que informam. Só contam partidas jogadas aqui desde o início: ficam de fora treinos, Aberturas do Dia e partidas enviadas a você.
games-won =
    { $games ->
        [one] { $games } vitória
       *[other] { $games } vitórias
    }
games-drawn =
    { $games ->
        [one] { $games } empate
       *[other] { $games } empates
    }
games-lost =
    { $games ->
        [one] { $games } derrota
       *[other] { $games } derrotas
    }
not-played-yet = sem partidas
won-today = Hoje: vitória em { $moves } jogadas
short-today =
    { $moves ->
        [one] Hoje: faltou { $moves } jogada
       *[other] Hoje: faltaram { $moves } jogadas
    }
home-new-one-tomorrow = Amanhã tem outra
home-your-try-is = Tentativa em andamento
home-keep-it-going = Não pare agora
same-for-everybody = { $day }: igual para todos
streak-of =
    { $days ->
        [0] Série de { $days } dias
        [one] Série de { $days } dia
       *[other] Série de { $days } dias
    }
home-two-games-on = Dois jogos em uma estrela de seis pontas
continue-game = Continuar { $game }
home-play-friend = Jogar com amigos
home-live-wherever-they-are = Ao vivo, onde estiverem
puzzles = Desafios
learn = Aprender
language = Idioma
home-games = Partidas
settings = Ajustes
language-of-system = Sistema
language-not-fetched = Não foi possível baixar esse idioma. Basta ter conexão uma vez; depois ele funciona offline.
language-fetching = Baixando o idioma…
about-translations = As traduções foram escritas por um modelo de linguagem, sem revisão de falantes nativos.
menu-back-to-game = Voltar à partida
menu-view-from-above = Ver de cima
menu-draw-on-board = Desenhar no tabuleiro
menu-invite-to-watch = Chamar para assistir
menu-share-or-export = Enviar ou exportar
menu-study-board = Tabuleiro de estudo
menu-edit-this-position = Editar esta posição
menu-offer-draw = Propor empate
resign = Desistir
menu-delete-this-game = Excluir esta partida
menu-new-game = Nova partida
move-list-make-move-on-board = Faça uma jogada no tabuleiro
move-list-moves-will-appear-here = As jogadas vão aparecer aqui
rules-none-plain-game = Nenhuma: jogo clássico
rules-plain-game = Jogo clássico
marbles-for = { $marbles } bolinhas para o { $colour }
hints-stay-on =
    { $colour ->
        [Brancas] Dicas sempre ativas para as { $colour }
        [Pretas] Dicas sempre ativas para as { $colour }
       *[other] Dicas sempre ativas para o { $colour }
    }
ladder-ladder = A escada
rung-is-match = { $rung } é o adversário ideal para você.
rung-of = Degrau { $number } de { $rungs }.
about-ladder = Cada degrau vence o anterior em cerca de três de cada quatro partidas.
rung-rated = { $rung }, pontuação { $rating }
your-match = Seu nível
new-game-cross-empty-board = Cruze o tabuleiro vazio com o mínimo de jogadas.
new-game-against-computer-you = Contra o computador quem começa é você, então os lugares vão girar.
new-game-invite = Convidar
new-game-start = Começar
players = Jogadores
new-game-solo = Solo
new-game-play-white = De Brancas
new-game-play-black = De Pretas
new-game-setup = Disposição
new-game-random = Aleatória
new-game-place-by-hand = Manual
new-game-clocks = Relógios
time-control = { $minutes } + { $increment }
new-game-none = Sem
about-clocks =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } para cada um, mais { $increment ->
        [0] { $increment } segundos
        [one] { $increment } segundo
       *[other] { $increment } segundos
    } por jogada.
seats-who-plays = Quem joga
seats-one-player-for = Um jogador por equipe
seats-with-computer = Com o computador
seats-friends-on-one-device = Amigos lado a lado
change-colour = { $colour }: trocar de cor
played-by-holder = Joga quem estiver { with-colour }
seats-choose-colour = Escolha uma cor
seats-if-another-player = Se ela for de outro jogador, vocês trocam.
seats-names = Nomes
name-for-colour = Nome { of-colour }
seats-some-of-those = Algumas dessas letras não podem ser exibidas. O nome fica guardado, e a mesa mostra a cor.
colour-is-home = O { $colour } chegou em casa.
finishes-in-place = { the-name-capital } termina em { $place }º lugar.
must-pass = { the-name-capital } não tem jogada e passa a vez.
notices-some-of-your-play = Parte do que você jogou não pôde ser salva e se perderá quando o Starboard fechar. Exporte para guardar, ou exclua partidas encerradas para liberar espaço.
ok = OK
typing = { $typed }   (Enter para jogar)
panel-new-to-it = Primeira vez? Faça as lições
panel-lessons = Lições
panel-reset-view = Visão inicial
panel-stop-drawing = Parar desenho
home-of = { $player }: { $home } de { $all } em casa
time-left = { $player }: tempo restante, { $left }
is-connected = online
promotion-promote-pawn = Promova o peão
cancel = Cancelar
delete-games =
    { $games ->
        [0] Excluir { $games } partidas?
        [one] Excluir { $games } partida?
       *[other] Excluir { $games } partidas?
    }
ask-only-export-can = Uma partida excluída e seu resultado só podem ser recuperados de uma exportação.
ask-delete = Excluir
ask-keep = Manter
ask-it-will-count = Vai contar como derrota no dia.
will-win = A vitória será { of-player }.
ask-it-is-loss = Conta como derrota, e o computador assume o lugar.
resign-as =
    { $player ->
        [Brancas] As { $player } desistem?
        [Pretas] As { $player } desistem?
       *[other] { $player }, quer desistir?
    }
ask-play-on = Continuar
offers-draw =
    { $player ->
        [Brancas] { the-player-capital } propõem empate
        [Pretas] { the-player-capital } propõem empate
       *[other] { the-player-capital } propõe empate
    }
ask-do-you-accept = Você aceita?
asks-takeback =
    { $player ->
        [Brancas] { the-player-capital } pedem para desfazer a jogada
        [Pretas] { the-player-capital } pedem para desfazer a jogada
       *[other] { the-player-capital } pede para desfazer a jogada
    }
does-player-accept =
    { $player ->
        [Brancas] As { $player } aceitam?
        [Pretas] As { $player } aceitam?
       *[other] { $player }, você aceita?
    }
ask-accept = Aceitar
ask-decline = Recusar
ask-discard-this-position = Descartar esta posição?
ask-it-is-kept = Ela só fica guardada se você jogar a partir dela ou enviá-la.
ask-discard = Descartar
ask-keep-editing = Voltar a editar
invitation-send-invitation = Enviar o convite
qr-code = Um QR code de { $link }
invitation-this-address-opens = Este endereço só abre neste computador. Para usar no aparelho de um amigo, libere o servidor na sua rede.
lobby-their-name = Nome da pessoa
lobby-is-somebody-sharing = Mais alguém vai jogar neste aparelho? Informe o nome e depois escolha o lugar.
lobby-leave-room = Sair da sala
room-clocks = Relógios: { $minutes } + { $increment }
lobby-server-cannot-be = Sem conexão com o servidor. Tentando de novo…
lobby-entering = Entrando…
lobby-free = Livre
is-away = ausente
lobby-sit-here = Sentar
sit-as = Sentar no lugar { of-colour }
lobby-stand-up = Levantar
stand-from = Levantar do lugar { of-colour }
settings-full-screen = Tela cheia
settings-table = Mesa
settings-flat-board = Tabuleiro plano
settings-symbols-on-marbles = Símbolos nas bolinhas
settings-hole-numbers = Números dos buracos
settings-show-threats = Mostrar ameaças
settings-turn-to-face = Girar para cada jogador
settings-volume = Volume
settings-mute = Sem som
settings-animation-speed = Velocidade da animação
settings-slow = Lenta
settings-steady = Normal
settings-fast = Rápida
settings-motion = Movimento
settings-as-system = Sistema
settings-full = Completo
settings-reduced = Reduzido
settings-low = Baixa
settings-medium = Média
settings-high = Alta
settings-text-size = Tamanho do texto
settings-usual = Normal
settings-large = Grande
settings-larger = Maior
settings-quality = Qualidade
settings-auto = Auto
about-quality = Ela diminui quando o jogo fica lento. Agora: { $now }.
settings-online = Online
settings-servers-address = Endereço de um servidor
settings-it-is-optional = É opcional e traz salas ao vivo e a classificação do dia.
settings-send-daily-results = Enviar resultados diários
share-whoever-opens-code = Quem abrir o código recebe a partida como ela está. Para jogar por mensagem, troquem um código a cada jogada.
share-copy-code = Copiar o código
share-whoever-opens-link = Quem abrir o link recebe a partida como ela está. Para jogar por mensagem, troquem um link a cada jogada.
share-send-link = Enviar o link
share-copy-link = Copiar o link
share-copy-record = Copiar o registro
share-save-record-as-file = Salvar o registro em arquivo
share-moves-as-on-screen = Jogadas como na tela
share-add-reviews-grades = Incluir avaliações da revisão
share-this-position = Esta posição
share-copy-position = Copiar a posição
share-diagram-as-svg = Diagrama SVG
share-diagram-as-png = Diagrama PNG
key-sound-off = Som desligado.
key-sound-on = Som ligado.
seat-person = Pessoa
