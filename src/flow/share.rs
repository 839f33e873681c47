//! Games, results and saves on their way out.

use bevy::prelude::*;
use starboard_engine::{Action, daily::Report, link::Link, record};

use super::ShownDay;
use crate::{
    Outgoing, PlatformInfo,
    coach::Editor,
    notice::Notices,
    online::Session,
    outside::Abilities,
    play::ActiveMatch,
    settings::Settings,
    states::Dialog,
    storage::{Progress, Saves},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send).add_observer(share_game).add_observer(share_saves);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum Share {
    Link,
    Record,
    File,
    /// The shown day's result.
    Result,
    Backup,
    /// The link to the room.
    Invitation,
}

/// A text for a friend.
#[derive(Event)]
struct ForFriend(String);

/// By the share sheet where there is one, and else by the clipboard.
fn send(sent: On<ForFriend>, abilities: Res<Abilities>, mut outgoing: MessageWriter<Outgoing>) {
    match abilities.share {
        Some(share) => share(&sent.0),
        None => _ = outgoing.write(Outgoing::Copy(sent.0.clone())),
    }
}

/// The game as it stands, or the editor's position.
fn share_game(
    share: On<Share>,
    mut commands: Commands,
    (active, platform): (Res<ActiveMatch>, Res<PlatformInfo>),
    editor: Option<ResMut<Editor>>,
) {
    let mut game = active.live().game().clone();
    if let (Share::Link, Some(sketch), Some(mut editor)) = (*share, Editor::sketch(&active), editor)
    {
        let Ok(edited) = Editor::game(sketch, active.game()) else { return };
        (game, editor.kept) = (edited, sketch.clone());
    }
    match *share {
        Share::Link => commands.trigger(ForFriend(Link::Game(game).address(&platform.site))),
        Share::Record => _ = commands.write_message(Outgoing::Copy(record::write(&game))),
        Share::File => {
            let name = format!("{}-{}.pgn", game.kind().name(), platform.today);
            commands.write_message(Outgoing::SaveFile { name, text: record::write(&game) });
        }
        Share::Result | Share::Backup | Share::Invitation => return,
    }
    if *share != Share::File && active.live().allows(&Action::Send) {
        commands.write_message(active.intend(Action::Send));
    }
    commands.set_state(Dialog::None);
}

fn share_saves(
    share: On<Share>,
    mut commands: Commands,
    (shown, platform, session): (Res<ShownDay>, Res<PlatformInfo>, Option<Res<Session>>),
    (settings, progress): (Res<Settings>, Res<Progress>),
    (mut saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
) {
    match *share {
        Share::Result if let Some(text) = result(&shown, &settings.name, &platform.site) => {
            commands.trigger(ForFriend(text))
        }
        Share::Backup => match saves.backup(settings.clone(), progress.clone()) {
            Ok(text) => {
                let name = format!("starboard-saves-{}.ron", platform.today);
                commands.write_message(Outgoing::SaveFile { name, text });
            }
            Err(error) => notices.alert(format!("The export failed: {error}")),
        },
        Share::Invitation if let Some(room) = session => {
            commands.trigger(ForFriend(room.invitation.link(&platform.site)))
        }
        _ => {}
    }
}

/// Its words name no move, so they spoil nothing.
fn result(
    ShownDay { date, day, history, .. }: &ShownDay,
    name: &str,
    site: &str,
) -> Option<String> {
    let own = day.result()?;
    let link = Link::Daily(Report::of(&own.game(*date).ok()?, name)?).address(site);
    let streak = match history.streak {
        0 | 1 => String::new(),
        days => format!(" {days} days in a row."),
    };
    let result = wording::daily_result(own.standing.score(), day.par_score());
    Some(format!("Starboard Daily Opening {date}\n{result}{streak}\n{link}"))
}
