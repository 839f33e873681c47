//! Moves and places that arrive as text.

use bevy::prelude::*;
use starboard_engine::{Kind, MoveError, checkers::Hole, chess::Cell, lineup::Spot};

use super::{ActiveMatch, Intent, Mover};
use crate::{notice::Notices, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TypedMove>().add_systems(Update, play_typed_move.in_set(AppSystems::Select));
}

/// A move that a person typed. One is taken each frame.
#[derive(Message)]
pub struct TypedMove(pub String);

fn play_typed_move(
    mut typed: MessageReader<TypedMove>,
    active: Res<ActiveMatch>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    let Some(TypedMove(text)) = typed.read().next() else { return };
    notices.remark = None;
    match (active.mover(), active.position().read_move(text)) {
        (Mover::Person(_), Ok(mv)) => _ = intents.write(Intent::Play(mv, active.revision())),
        (Mover::Person(_), Err(refusal)) => notices.remark(refusal),
        _ if active.is_backdrop() => notices.remark("Start a game first"),
        _ if active.outcome().is_some() => notices.remark(MoveError::GameOver),
        _ if active.is_replay() => notices.remark("This is a replay"),
        _ => notices.remark("It is not your turn"),
    }
}

/// The hole or cell that bears `number`.
pub(crate) fn numbered_spot(kind: Kind, number: u8) -> Option<Spot> {
    match kind {
        Kind::Checkers => Hole::new(number).map(Spot::Hole),
        Kind::Chess => Cell::new(number).map(Spot::Cell),
    }
}
