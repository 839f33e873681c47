//! Hints: first which man to move, then where to and why.

use bevy::prelude::*;
use starboard_engine::{
    Kind, Mode, Move,
    coach::{self, Advice},
    lineup::{Figure, Route, Spot},
    protocol::{Request, Response},
};

use super::note_help;
use crate::{
    notice::Notices,
    play::{ActiveMatch, Asker, Guidance, Requests, Revision},
    schedule::AppSystems,
    storage::Saves,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_message::<HintWanted>()
        .add_systems(Update, (ask, listen, tell).chain().in_set(AppSystems::Coach));
}

/// The player asks for a hint, or for more of one.
#[derive(Message)]
pub(crate) struct HintWanted;

#[derive(Resource, Default)]
pub(crate) struct Hint {
    about: Option<Revision>,
    /// How many times it has been asked for.
    wanted: u8,
    told: u8,
    mv: Option<Move>,
    /// Who stands better, for analysis.
    outlook: Option<String>,
}

impl Hint {
    /// Whether asking now would give the move itself.
    pub(crate) fn has_named_man(&self, active: &ActiveMatch) -> bool {
        self.about == Some(active.revision()) && self.wanted == 1
    }
}

fn ask(
    mut wishes: MessageReader<HintWanted>,
    mut hint: ResMut<Hint>,
    mut active: ResMut<ActiveMatch>,
    mut requests: ResMut<Requests>,
    (mut saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
) {
    let mut asks = wishes.read().count().min(2) as u8;
    if hint.about != Some(active.revision()) {
        *hint = Hint { about: Some(active.revision()), ..default() };
        requests.cancel(Asker::Hint);
        asks = match active.live().mode() {
            Mode::Analysis => 2,
            _ => asks.max(active.game().keeps_hints_on(active.position().turn()).into()),
        };
    }
    if asks == 0 || !active.allows_hints() {
        return;
    }
    note_help(&mut active, &mut saves);
    let is_first = hint.wanted == 0;
    (hint.wanted, hint.told) = ((hint.wanted + asks).min(2), 0);
    let game = active.live().game();
    match active.live().mode() {
        Mode::Exercise(attempt) => hint.mv = attempt.exercise().right_move(game),
        _ if is_first => {
            requests.ask(Asker::Hint, Request::Advice(game.clone()));
            notices.remark("Thinking…");
        }
        _ => {}
    }
}

fn listen(
    mut hint: ResMut<Hint>,
    active: Res<ActiveMatch>,
    mut requests: ResMut<Requests>,
    mut notices: ResMut<Notices>,
) {
    match requests.take(Asker::Hint) {
        Some(Ok(Response::Advice(mv, advice))) => {
            hint.mv = Some(mv);
            hint.outlook =
                (*active.live().mode() == Mode::Analysis).then(|| outlook(&advice, &active));
        }
        Some(Err(error)) => {
            hint.wanted = 0;
            notices.remark(format!("No hint could be found: {error}"));
        }
        _ => {}
    }
}

fn tell(
    mut hint: ResMut<Hint>,
    active: Res<ActiveMatch>,
    mut guidance: ResMut<Guidance>,
    mut notices: ResMut<Notices>,
) {
    let position = active.position();
    let Some(route) = hint.mv.filter(|_| hint.told < hint.wanted).and_then(|mv| position.route(mv))
    else {
        return;
    };
    hint.told = hint.wanted;
    let (mv, about) = (position.describe(route.mv), hint.about);
    notices.remark(match hint.told {
        1 => format!("Look at {}", man_of(&route, &active)),
        _ if matches!(active.live().mode(), Mode::Exercise(_)) => format!("Play {mv}"),
        _ => {
            let outlook = hint.outlook.as_deref().unwrap_or_default();
            format!("{outlook}Play {mv}: {}", coach::reason(position, route.mv))
        }
    });
    *guidance = Guidance {
        about,
        spots: vec![route.from],
        advised: (hint.told > 1).then_some(route),
        regretted: None,
    };
}

fn man_of(route: &Route, active: &ActiveMatch) -> String {
    match (active.man_on(route.from).map(|man| man.figure), route.from) {
        (Some(Figure::Piece(role)), Spot::Cell(cell)) => format!("your {role} on {cell}"),
        (Some(Figure::Piece(role)), _) => format!("your {role}"),
        (_, Spot::Hole(hole)) => format!("the lit marble, on {hole}"),
        _ => "the lit place".into(),
    }
}

fn outlook(advice: &Advice, active: &ActiveMatch) -> String {
    let game = active.game();
    let mover = wording::name(game, active.position().turn());
    let unit = if game.kind() == Kind::Chess { "pawns" } else { "moves" };
    let margin = format!("{}.{} {unit}", advice.value.abs() / 100, advice.value.abs() / 10 % 10);
    match advice.forced_in() {
        Some(moves @ 1..) => format!("{mover} wins in {moves}. "),
        Some(moves) => format!("{mover} loses in {}. ", -moves),
        None if game.start().players() == 1 => String::new(),
        None if advice.value.abs() < 20 => "It is level. ".into(),
        None if advice.value > 0 => format!("{mover} is {margin} ahead. "),
        None => format!("{mover} is {margin} behind. "),
    }
}
