link-not-opened = Не удалось открыть ссылку.
text-not-opened = Не удалось открыть вставленный текст.
file-not-opened = Не удалось открыть { $file }.
notes-cut = Часть примечаний пропущена.
this-game-has-gone = Эта партия уже ушла вперёд; показана текущая позиция.
invitation-without-server = Это приглашение в комнату, а у этого сайта нет сервера.
invitation-elsewhere = Это приглашение в комнату на другом сайте. Откройте его как ссылку.
friend-won = Проверено. { $player }: победа за { moves-accusative }.
friend-short = Проверено. { $player }: не хватило { moves-genitive }.
friend-gave-up = Проверено. { $player }: без победы.
own-moves = Это ваши собственные ходы.
day-table-full = Таблица этого дня заполнена.
your-last-game-is = Прошлая партия отложена в раздел «Партии».
game-damaged = Эта партия повреждена.
that-games-moves-stay = Ходы этой партии скрыты до конца вашей первой попытки.
no-par = Не удалось рассчитать эталон дня.
damaged-lesson = Этот урок повреждён.
you-have-solved-all = Здесь вы уже всё решили.
making-room = Создаём комнату…
no-room-made = Не удалось создать комнату.
room-not-opened = Не удаётся открыть комнату.
no-diagram = Не удалось создать диаграмму.
export-failed = Экспорт не удался.
days-in-a-row =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } подряд.
shared-result = Дебют дня в Starboard, { $date }
import-left-out =
    { $games ->
        [one] При импорте пропущена { $games } повреждённая партия.
        [few] При импорте пропущены { $games } повреждённые партии.
       *[other] При импорте пропущено { $games } повреждённых партий.
    }
server-unreachable = Нет связи с сервером.
server-unknown = Ответ с кодом { $status } пришёл от сервера, незнакомого этой версии Starboard.
room-that-nobody-had = Комната, в которой давно не играли, закрылась.
game-with-friend-has = Партия с другом завершилась и теперь в разделе «Партии».
your-move-taken-back = Ваш ход отменён.
player-says = { $player }: { $phrase }
that-must-wait-until = Придётся подождать, пока появится связь с сервером.
newer-format = Это сохранено более новой версией Starboard, в формате { $format }.
import-found = Найдено партий: { $found }, добавлено: { $added }.
import-done =
    Импортированы ваши настройки, { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } и { $added ->
        [one] { $added } новая партия
        [few] { $added } новые партии
       *[other] { $added } новых партий
    }.
import-updated = Обновлено партий: { $updated }.
import-not-stored = При импорте не удалось сохранить часть партий и дней: { $lost }. Не удаляйте файл: здесь они останутся лишь до закрытия Starboard.
this-game-was-played = Эту партию продолжили в другой вкладке. Теперь на столе та же позиция, что и там.
saves-not-opened = Не удаётся открыть ваши сохранения.
saves-left-alone = Они оставлены как есть. Играть можно, но ничего не сохранится.
saves-not-listed = Не удалось получить список сохранений.
save-kept-aside = Оно отложено под именем { $place }.
save-left-alone = Оно оставлено как есть, и на его место ничего не запишется.
save-not-read = Не удалось прочитать сохранение.
save-not-deleted = Не удалось удалить сохранение.
save-not-made = Не удалось записать сохранение.
game-not-saved = Не удалось сохранить партию.
play-on-and-export = Можно играть дальше, а чтобы не потерять сохранения, экспортируйте их.
