//! Games, results and saves on their way out.

use std::error::Error;

use bevy::prelude::*;
use starboard_engine::{
    Action, Game,
    daily::Report,
    link::Link,
    record::{self, Notation},
};

use super::ShownDay;
use crate::{
    Outgoing, Picture, PlatformInfo,
    coach::{Editor, Reviewing},
    language::{DateStyle, Language, Text, say},
    notice::Notices,
    online::Session,
    outside::Abilities,
    play::ActiveMatch,
    settings::Settings,
    states::Dialog,
    storage::{Progress, Saves},
    table::{self, Layout},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Export>()
        .add_observer(send)
        .add_observer(share_position)
        .add_observer(share_game)
        .add_observer(share_saves);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum Share {
    Link,
    Record,
    File,
    /// The position on the table, as text.
    Position,
    Svg,
    Png,
    /// The shown day's result.
    Result,
    Backup,
    /// The link to the room.
    Invitation,
}

/// How a game is written out.
#[derive(Resource, Default)]
pub(crate) struct Export {
    pub(crate) has_grades: bool,
    pub(crate) is_as_on_screen: bool,
}

impl Export {
    fn write(&self, game: &Game) -> String {
        record::write_in(
            game,
            if self.is_as_on_screen { Notation::Screen } else { Notation::Protocol },
        )
    }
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
    (editor, export, reviewing): (Option<ResMut<Editor>>, Res<Export>, Res<Reviewing>),
) {
    let mut game = active.live().game().clone();
    if let Some(review) = reviewing.of(&active).filter(|_| export.has_grades) {
        game.adopt_notes(&review.annotated());
    }
    if let (Share::Link | Share::Record | Share::File, Some(sketch), Some(mut editor)) =
        (*share, Editor::sketch(&active), editor)
    {
        let Ok(edited) = Editor::game(sketch, active.game()) else { return };
        (game, editor.kept) = (edited, sketch.clone());
    }
    match *share {
        Share::Link => commands.trigger(ForFriend(Link::Game(game).address(&platform.site))),
        Share::Record => _ = commands.write_message(Outgoing::Copy(export.write(&game))),
        Share::File => {
            let name = format!("{}-{}.pgn", game.kind().name(), platform.today);
            commands.write_message(Outgoing::SaveFile { name, text: export.write(&game) });
        }
        _ => return,
    }
    if *share != Share::File && active.live().allows(&Action::Send) {
        commands.write_message(active.intend(Action::Send));
    }
    commands.set_state(Dialog::None);
}

fn share_position(
    share: On<Share>,
    mut commands: Commands,
    (active, layout, platform): (Res<ActiveMatch>, Res<Layout>, Res<PlatformInfo>),
    mut notices: ResMut<Notices>,
) {
    let position =
        Editor::sketch(&active).map_or(Ok(*active.position()), |sketch| sketch.position());
    let Ok(position) = position else { return };
    let name = |extension| format!("{}-{}.{extension}", position.kind().name(), platform.today);
    let print = || table::print(&active, position.turn(), &layout);
    let picture = match *share {
        Share::Position => {
            commands.write_message(Outgoing::Copy(position.to_string()));
            return commands.set_state(Dialog::None);
        }
        Share::Svg => print().map(|print| Picture { name: name("svg"), bytes: print.svg().into() }),
        Share::Png => {
            print().and_then(|print| print.png()).map(|bytes| Picture { name: name("png"), bytes })
        }
        _ => return,
    };
    match picture {
        Ok(picture) => _ = commands.write_message(picture),
        Err(error) => notices.alert(say!(no_diagram).then(&error as &dyn Error)),
    }
    commands.set_state(Dialog::None);
}

fn share_saves(
    share: On<Share>,
    mut commands: Commands,
    (shown, platform, session): (Res<ShownDay>, Res<PlatformInfo>, Option<Res<Session>>),
    (settings, progress, language): (Res<Settings>, Res<Progress>, Res<Language>),
    (mut saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
) {
    match *share {
        Share::Result
            if let Some(text) = result(&shown, &settings.name, &platform.site, &language) =>
        {
            commands.trigger(ForFriend(text))
        }
        Share::Backup => match saves.backup(settings.clone(), progress.clone()) {
            Ok(text) => {
                let name = format!("starboard-saves-{}.ron", platform.today);
                commands.write_message(Outgoing::SaveFile { name, text });
            }
            Err(error) => notices.alert(say!(export_failed).then(&error as &dyn Error)),
        },
        Share::Invitation if let Some(room) = session => {
            commands.trigger(ForFriend(room.invitation.link(&platform.site)))
        }
        _ => {}
    }
}

/// Its words name no move, so they spoil nothing.
fn result(
    shown @ ShownDay { date, day, .. }: &ShownDay,
    name: &str,
    site: &str,
    language: &Language,
) -> Option<String> {
    let own = day.result()?;
    let link = Link::Daily(Report::of(&own.game(*date).ok()?, name)?).address(site);
    let streak = match shown.streak {
        0 | 1 => Text::default(),
        days => say!(days_in_a_row, days),
    };
    let heading = say!(shared_result, date = Text::Date(*date, DateStyle::Long));
    let result = wording::daily_result(shown.finish()?, day.par_score());
    Some(format!("{}\n{}\n{link}", language.word(heading), language.word(result.then(streak))))
}
