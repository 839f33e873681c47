piece-on-cell = { piece } na casa { $cell }
piece-in-hand = { piece } na mão
legal-moves = Jogadas: { $moves }
no-game-open = Nenhuma partida aberta.
not-saved = Não salvo
player-played =
    { $player ->
        [Brancas] { the-player-capital } jogaram { $mv }.
        [Pretas] { the-player-capital } jogaram { $mv }.
       *[other] { the-player-capital } jogou { $mv }.
    }
risk-in-frame = O Starboard está rodando dentro da página de outro site, e nesse caso alguns navegadores apagam os dados salvos ao fechar. Exporte seus dados para não perdê-los.
risk-in-safari = Este navegador apaga os dados de um site após sete dias sem visita. Para manter os seus, exporte-os, instale o Starboard com Adicionar à Tela de Início ou Adicionar ao Dock e importe-os lá.
storage-blocked = Este navegador bloqueia o armazenamento. Você pode jogar, mas nada será salvo.
storage-full = O armazenamento do navegador está cheio ou bloqueado.
storage-overtaken = Outra aba acabou de salvar esta partida.
archive-shut = O navegador não abre suas partidas mais antigas, por isso elas faltam na lista e na exportação. Recarregue a página para tentar de novo.
no-file-chosen = Nenhum arquivo foi escolhido.
install-file-dialog = Se nenhuma janela apareceu, instale xdg-desktop-portal ou zenity.
copied = Copiado para a área de transferência.
no-clipboard = Não é possível acessar a área de transferência.
there-is-no-text = Não há texto na área de transferência.
file-not-read = Não foi possível ler { $file }.
file-saved = Salvo como { $file }.
file-not-written = Não é possível gravar { $file }.
graphics-out-of-memory = A placa de vídeo ficou sem memória. Abra o Starboard de novo para continuar de onde parou.
graphics-failed = A placa de vídeo não conseguiu desenhar a mesa. Abra o Starboard de novo para continuar de onde parou.
another-copy = Há outro Starboard aberto. Você pode jogar aqui, mas nada será salvo.
folder-unwritable = Não é possível salvar em { $folder }. Você pode jogar, mas nada será salvo.
no-folder = Não há pasta para os dados salvos; indique uma com --data-dir. Você pode jogar, mas nada será salvo.
saves-damaged = Não foi possível ler os dados salvos. Eles foram guardados à parte como { $file }.
