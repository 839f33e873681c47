//! Moves that arrive as text.

use bevy::prelude::*;
use starboard_engine::{Mover, Refusal};

use super::{ActiveMatch, Intent};
use crate::{
    language::{Language, Text, ToText, say},
    notice::Notices,
    schedule::AppSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TypedMove>().add_systems(Update, play_typed_move.in_set(AppSystems::Select));
}

/// A move that a person typed. One is taken each frame.
#[derive(Message)]
pub struct TypedMove(pub String);

fn play_typed_move(
    mut typed: MessageReader<TypedMove>,
    (active, language): (Res<ActiveMatch>, Res<Language>),
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    let Some(TypedMove(text)) = typed.read().next() else { return };
    notices.remark = None;
    match (active.mover(), language.letters.read(active.position(), text)) {
        (Mover::Person(_), Ok(mv)) => _ = intents.write(active.intend_move(mv)),
        (Mover::Person(_), Err(objection)) => notices.object(&objection),
        _ => notices.remark(why_no_move(&active)),
    }
}

/// Why no person can move in the position on the table.
pub(super) fn why_no_move(active: &ActiveMatch) -> Text {
    match active.live().why_no_move() {
        Refusal::NotYourTurn if !active.is_at_present() => {
            say!(you_are_looking_back)
        }
        refusal => refusal.to_text(),
    }
}
