link-not-opened = Não foi possível abrir o link.
text-not-opened = Não foi possível abrir o texto colado.
file-not-opened = Não foi possível abrir { $file }.
notes-cut = Algumas anotações ficaram de fora.
this-game-has-gone = Esta partida já avançou e aparece como está agora.
invitation-without-server = É um convite para uma sala, e este site não tem servidor.
invitation-elsewhere = É um convite para uma sala de outro site. Abra-o como link.
friend-won = Conferido: { $player } venceu em { $moves } jogadas.
friend-short =
    { $moves ->
        [one] Conferido: { $player } perdeu por { $moves } jogada.
       *[other] Conferido: { $player } perdeu por { $moves } jogadas.
    }
friend-gave-up = Conferido: { $player } não venceu.
own-moves = Essas jogadas são as suas.
day-table-full = A tabela desse dia está cheia.
your-last-game-is = Sua última partida ficou guardada em Partidas.
game-damaged = Essa partida está danificada.
that-games-moves-stay = As jogadas dessa partida ficam ocultas até sua primeira tentativa terminar.
no-par = Não foi possível calcular a meta do dia.
damaged-lesson = Essa lição está danificada.
you-have-solved-all = Você já resolveu todos esses.
making-room = Criando uma sala…
no-room-made = Não foi possível criar a sala.
room-not-opened = Não é possível abrir a sala.
no-diagram = Não foi possível criar o diagrama.
export-failed = A exportação falhou.
days-in-a-row =
    { $days ->
        [one] { $days } dia seguido.
       *[other] { $days } dias seguidos.
    }
shared-result = Abertura do Dia no Starboard, { $date }
import-left-out =
    { $games ->
        [one] A importação deixou de fora { $games } partida danificada.
       *[other] A importação deixou de fora { $games } partidas danificadas.
    }
server-unreachable = Sem conexão com o servidor.
server-unknown = A resposta, com status { $status }, não é de um servidor que este Starboard conheça.
room-that-nobody-had = Expirou uma sala em que ninguém jogava havia muito tempo.
game-with-friend-has = Uma partida entre amigos terminou e agora está em Partidas.
your-move-taken-back = Sua jogada foi desfeita.
player-says = { $player }: { $phrase }
that-must-wait-until = Para isso, espere a conexão com o servidor voltar.
newer-format = Os dados foram gravados por um Starboard mais novo, no formato { $format }.
import-found = Partidas encontradas: { $found }. Adicionadas: { $added }.
import-done =
    Importação feita: seus ajustes, { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } e { $added ->
        [0] nenhuma partida nova
        [one] { $added } partida nova
       *[other] { $added } partidas novas
    }.
import-updated =
    { $updated ->
        [0] { $updated } partidas atualizadas.
        [one] { $updated } partida atualizada.
       *[other] { $updated } partidas atualizadas.
    }
import-not-stored =
    { $lost ->
        [one] A importação não conseguiu salvar { $lost } item, entre partidas e dias. Guarde o arquivo: o que não foi salvo só fica aqui até o Starboard fechar.
       *[other] A importação não conseguiu salvar { $lost } itens, entre partidas e dias. Guarde o arquivo: o que não foi salvo só fica aqui até o Starboard fechar.
    }
this-game-was-played = Esta partida continuou em outra aba. A mesa agora mostra como ela está lá.
saves-not-opened = Não é possível abrir seus dados salvos.
saves-left-alone = Eles ficam como estão. Você pode jogar, mas nada será salvo.
saves-not-listed = Não foi possível listar os dados salvos.
save-kept-aside = Ele foi guardado à parte como { $place }.
save-left-alone = Ele fica como está, então nada será salvo no lugar dele.
save-not-read = Não foi possível ler um item salvo.
save-not-deleted = Não foi possível excluir um item salvo.
save-not-made = Não foi possível salvar um item.
game-not-saved = Não foi possível salvar a partida.
play-on-and-export = Você pode continuar jogando e exportar seus dados para não perdê-los.
