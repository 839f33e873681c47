//! The one system that changes the game.

use std::error::Error;

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::{Game, Move, Position, Seat};

use super::{ActiveMatch, active::Revision};
use crate::{notice::Notices, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ActiveMatch::backdrop(Game::new(Position::checkers(default()))))
        .add_message::<Intent>()
        .add_message::<Change>()
        .add_systems(Update, carry_out.in_set(AppSystems::Apply));
}

/// Something that a person or the computer wants done.
#[derive(Message, Clone, Debug)]
pub(crate) enum Intent {
    /// Put another game on the table.
    Sit(Box<ActiveMatch>),
    /// Make a move, unless the table has changed since it was chosen.
    Play(Move, Revision),
    /// End in a draw, unless the table has changed since it was agreed.
    AgreeDraw(Revision),
    Undo,
    Redo,
    /// Show the table after this many moves.
    View(usize),
    Resign(Seat),
    /// End a race that no person is left in.
    CallOff,
}

impl From<ActiveMatch> for Intent {
    fn from(active: ActiveMatch) -> Self {
        Self::Sit(Box::new(active))
    }
}

/// What has just happened to the [`ActiveMatch`].
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// It is another game.
    Opened,
    /// The game's move with this index was made.
    Moved(usize),
    /// The table has stepped forward over the move with this index.
    Stepped(usize),
    /// Another move is being viewed, or a player has given up or agreed a draw.
    Revised,
}

pub(super) fn carry_out(
    mut intents: MessageReader<Intent>,
    mut active: ResMut<ActiveMatch>,
    mut changes: MessageWriter<Change>,
    mut notices: ResMut<Notices>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for intent in intents.read() {
        match apply(intent, &mut active) {
            Ok(change) => _ = changes.write_batch(change),
            Err(error) => notices.remark(error),
        }
        redraws.write(RequestRedraw);
    }
}

fn apply(intent: &Intent, active: &mut ActiveMatch) -> Result<Option<Change>, Box<dyn Error>> {
    let target = match *intent {
        Intent::Sit(ref other) => {
            active.clone_from(other);
            return Ok(Some(Change::Opened));
        }
        Intent::Play(_, at) | Intent::AgreeDraw(at) if at != active.revision() => return Ok(None),
        Intent::Play(mv, _) => {
            active.edit(|game| game.play(mv))?;
            return Ok(Some(Change::Moved(active.viewed() - 1)));
        }
        Intent::AgreeDraw(_) => return revise(active, Game::agree_draw),
        Intent::Resign(seat) => return revise(active, |game| game.resign(seat)),
        Intent::CallOff => return revise(active, Game::call_off),
        Intent::Undo => active.undo_target(),
        Intent::Redo => active.redo_target(),
        Intent::View(count) => active.may_look_back().then_some(count),
    };
    let before = active.viewed();
    let target = target.map(|count| count.min(active.game().moves().len()));
    Ok(target.filter(|&count| count != before).map(|count| {
        active.view(count);
        if count == before + 1 { Change::Stepped(before) } else { Change::Revised }
    }))
}

fn revise(
    active: &mut ActiveMatch,
    change: impl FnOnce(&mut Game) -> Result<(), starboard_engine::EndingError>,
) -> Result<Option<Change>, Box<dyn Error>> {
    // Ending a game while looking back must not cut off its later moves.
    if active.game().outcome().is_none() {
        active.view(usize::MAX);
    }
    active.edit(change)?;
    Ok(Some(Change::Revised))
}
