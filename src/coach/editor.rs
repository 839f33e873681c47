//! Setting up a position by tapping the board.

use bevy::prelude::*;
use starboard_engine::{
    Action, Game, Level, Mode, Position, Rung, Seat,
    chess::Role,
    lineup::{Figure, Sketch, Spot},
};

use crate::{
    play::{ActiveMatch, Intent, Touch, Touches, TypedMove},
    schedule::AppSystems,
    states::Screen,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let take_taps = take_taps.after(AppSystems::Point).before(AppSystems::Select);
    app.add_systems(Update, take_taps.run_if(in_state(Screen::Editor)));
}

/// The editor's own choices. Its men are in the match on the table.
#[derive(Resource)]
pub(crate) struct Editor {
    /// The men as it was opened with them, or last shared them.
    pub(crate) kept: Sketch,
    /// Whose man a tap puts down, and in Starchess which.
    pub(crate) brush: (Seat, Role),
    /// Who plays the seats that are not to move.
    pub(crate) opponent: Option<Rung>,
}

impl Editor {
    pub(crate) fn new(position: Position) -> Self {
        let (brush, opponent) =
            ((Seat::FIRST, Role::Pawn), Some(Rung::of(position.kind(), Level::Normal)));
        Self { kept: Sketch::of(position), brush, opponent }
    }

    pub(crate) fn sketch(active: &ActiveMatch) -> Option<&Sketch> {
        if let Mode::Editor(sketch) = active.live().mode() { Some(sketch) } else { None }
    }

    /// The game that `sketch` would begin in the colours of `table`, or why it begins none.
    pub(crate) fn game(sketch: &Sketch, table: &Game) -> Result<Game, String> {
        let mut game = Game::new(sketch.position().map_err(|error| wording::fault(table, &error))?);
        game.set_colours(|seat| table.colour(seat));
        match game.outcome().map(|outcome| wording::reason(&game, outcome)) {
            Some(reason) => Err(format!("The game would be over already. {reason}")),
            None => Ok(game),
        }
    }
}

/// Without a pointer, typing a place's number taps it.
fn take_taps(
    mut touches: ResMut<Touches>,
    mut typed: ResMut<Messages<TypedMove>>,
    (editor, active): (Res<Editor>, Res<ActiveMatch>),
    mut intents: MessageWriter<Intent>,
) {
    let Some(before) = Editor::sketch(&active) else { return };
    let tapped = touches.0.drain(..).filter_map(|touch| match touch {
        Touch::Tap(aim) => aim.on.or(aim.near.first().copied()),
        _ => None,
    });
    let numbered = |text: &str| Spot::numbered(before.table.kind(), text.trim().parse().ok()?);
    let (mut sketch, (seat, role)) = (before.clone(), editor.brush);
    for spot in tapped.chain(typed.drain().filter_map(|TypedMove(text)| numbered(&text))) {
        let is_hole = matches!(spot, Spot::Hole(_));
        sketch.toggle(spot, seat, if is_hole { Figure::Marble } else { Figure::Piece(role) });
    }
    if sketch != *before {
        intents.write(active.intend(Action::Sketch(Box::new(sketch))));
    }
}
