//! Setting up a position by tapping the board and dragging men.

use bevy::prelude::*;
use starboard_engine::{
    Action, Game, Level, Mode, Position, Rung, Seat,
    chess::Role,
    lineup::{Figure, Sketch, Spot},
};

use crate::{
    language::{Text, say},
    notice::Notices,
    play::{ActiveMatch, Intent, Selection, Touch, Touches, TypedMove},
    schedule::AppSystems,
    states::Screen,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let take_taps = take_taps.after(AppSystems::Point).before(AppSystems::Select);
    app.add_systems(Update, take_taps.run_if(in_state(Screen::Editor)));
}

/// What a tap does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    /// Puts down a man of this seat, and in Starchess this one.
    Man(Seat, Role),
    Eraser,
    DoubleStep,
}

/// The editor's own choices. Its men are in the match on the table.
#[derive(Resource)]
pub(crate) struct Editor {
    /// The men as it was opened with them, or last shared them.
    pub(crate) kept: Sketch,
    pub(crate) tool: Tool,
    /// Who plays the seats that are not to move.
    pub(crate) opponent: Option<Rung>,
}

impl Editor {
    pub(crate) fn new(position: Position) -> Self {
        let (tool, opponent) =
            (Tool::Man(Seat::FIRST, Role::Pawn), Some(Rung::of(position.kind(), Level::Normal)));
        Self { kept: Sketch::of(position), tool, opponent }
    }

    pub(crate) fn sketch(active: &ActiveMatch) -> Option<&Sketch> {
        if let Mode::Editor(sketch) = active.live().mode() { Some(sketch) } else { None }
    }

    /// The game that `sketch` would begin in the colours of `table`, or why it begins none.
    pub(crate) fn game(sketch: &Sketch, table: &Game) -> Result<Game, Text> {
        let mut game = Game::new(sketch.position().map_err(|error| wording::fault(table, &error))?);
        game.set_colours(|seat| table.colour(seat));
        match game.outcome().map(|outcome| wording::reason(&game, outcome)) {
            Some(reason) => Err(say!(over_already).then(reason)),
            None => Ok(game),
        }
    }
}

/// Without a pointer, typing a place's number taps it.
fn take_taps(
    mut touches: ResMut<Touches>,
    mut typed: ResMut<Messages<TypedMove>>,
    (editor, active): (Res<Editor>, Res<ActiveMatch>),
    (mut selection, mut notices): (ResMut<Selection>, ResMut<Notices>),
    mut intents: MessageWriter<Intent>,
) {
    let Some(before) = Editor::sketch(&active) else { return };
    let (mut sketch, mut tapped) = (before.clone(), Vec::new());
    for touch in touches.0.drain(..) {
        match touch {
            Touch::Tap(aim) => tapped.extend(aim.on.or(aim.near.first().copied())),
            Touch::Lift(spot) => *selection = Selection::carrying(spot),
            Touch::Drop(aim) => std::mem::take(&mut *selection)
                .spot()
                .into_iter()
                .for_each(|from| sketch.carry(from, aim.near.first().copied())),
        }
    }
    let numbered = |text: &str| Spot::numbered(before.table.kind(), text.trim().parse().ok()?);
    for spot in
        tapped.into_iter().chain(typed.drain().filter_map(|TypedMove(text)| numbered(&text)))
    {
        match (editor.tool, spot) {
            (Tool::Man(seat, _), Spot::Hole(_)) => sketch.toggle(spot, seat, Figure::Marble),
            (Tool::Man(seat, role), _) => sketch.toggle(spot, seat, Figure::Piece(role)),
            (Tool::Eraser, _) => sketch.erase(spot),
            (Tool::DoubleStep, _) if sketch.toggle_double_step(spot) => {}
            (Tool::DoubleStep, _) => notices.remark(say!(only_pawn_on_one)),
        }
    }
    if sketch != *before {
        intents.write(active.intend(Action::Sketch(Box::new(sketch))));
    }
}
