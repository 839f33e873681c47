//! Setting up a position by tapping the board.

use bevy::prelude::*;
use starboard_engine::{
    Level, Position, Seat,
    chess::Role,
    lineup::{Figure, Sketch, Spot},
};

use crate::{
    play::{ActiveMatch, Intent, Touch, Touches, TypedMove, numbered_spot},
    schedule::AppSystems,
};

pub(super) fn plugin(app: &mut App) {
    let edit = (take_taps, show_sketch).chain().after(AppSystems::Point).before(AppSystems::Select);
    app.add_systems(Update, edit.run_if(resource_exists::<Editor>));
}

/// While it exists, taps on the table go to it.
#[derive(Resource)]
pub(crate) struct Editor {
    pub(crate) sketch: Sketch,
    shown: Option<Sketch>,
    /// Whose man a tap puts down, and in Starchess which.
    pub(crate) brush: (Seat, Role),
    /// Who plays the seats that are not to move.
    pub(crate) opponent: Option<Level>,
}

impl Editor {
    pub(crate) fn new(position: Position) -> Self {
        Self {
            sketch: Sketch::of(position),
            shown: None,
            brush: (Seat::FIRST, Role::Pawn),
            opponent: Some(Level::Normal),
        }
    }

    fn toggle(&mut self, spot: Spot) {
        let (seat, role) = self.brush;
        let figure =
            if matches!(spot, Spot::Hole(_)) { Figure::Marble } else { Figure::Piece(role) };
        self.sketch.toggle(spot, seat, figure);
    }
}

/// Without a pointer, typing a place's number taps it.
fn take_taps(
    mut touches: ResMut<Touches>,
    mut typed: ResMut<Messages<TypedMove>>,
    mut editor: ResMut<Editor>,
) {
    let kind = editor.sketch.table.kind();
    let tapped = touches.0.drain(..).filter_map(|touch| match touch {
        Touch::Tap(aim) => aim.on.or(aim.near.first().copied()),
        _ => None,
    });
    let named =
        typed.drain().filter_map(|TypedMove(text)| numbered_spot(kind, text.trim().parse().ok()?));
    for spot in tapped.chain(named) {
        editor.toggle(spot);
    }
}

fn show_sketch(mut editor: ResMut<Editor>, mut intents: MessageWriter<Intent>) {
    if editor.shown.as_ref() != Some(&editor.sketch) {
        editor.shown = Some(editor.sketch.clone());
        intents.write(ActiveMatch::sketch(&editor.sketch).into());
    }
}
