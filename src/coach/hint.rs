//! Hints: first which man to move, then where to and why.

use bevy::prelude::*;
use starboard_engine::{
    Mode, Move, coach,
    lineup::{Figure, Route, Spot},
    protocol::{Request, Response},
};

use super::note_help;
use crate::{
    language::{Text, say},
    notice::Notices,
    play::{ActiveMatch, Asker, Guidance, Requests, Revision},
    schedule::AppSystems,
    storage::Saves,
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
}

impl Hint {
    /// How many of its two steps have been given for the position on the table.
    pub(super) fn told(&self, active: &ActiveMatch) -> u8 {
        if self.about == Some(active.revision()) { self.told } else { 0 }
    }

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
        asks = asks.max(active.game().keeps_hints_on(active.position().turn()).into());
    }
    if asks == 0 || !active.allows_hints() {
        return;
    }
    note_help(&mut active, &mut saves);
    let is_first = hint.wanted == 0;
    (hint.wanted, hint.told) = ((hint.wanted + asks).min(2), 0);
    let game = active.live().game();
    match active.live().mode() {
        Mode::Exercise(attempt) => hint.mv = attempt.puzzle().right_move(game),
        _ if is_first => {
            requests.ask(Asker::Hint, Request::Advice(game.clone()));
            notices.remark(say!(thinking));
        }
        _ => {}
    }
}

fn listen(mut hint: ResMut<Hint>, mut requests: ResMut<Requests>, mut notices: ResMut<Notices>) {
    match requests.take(Asker::Hint) {
        Some(Ok(Response::Advice(mv, _))) => hint.mv = Some(mv),
        Some(Err(error)) => {
            hint.wanted = 0;
            notices.remark(say!(no_hint).then(error));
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
    let (mv, about) = (Text::of_move(position, route.mv), hint.about);
    notices.remark(match hint.told {
        1 => look_at(&route, &active),
        _ if active.live().mode().is_play()
            && let Some(why) = coach::reason(position, route.mv).if_telling() =>
        {
            say!(hint_play, mv).then(why)
        }
        _ => say!(hint_play, mv),
    });
    *guidance = Guidance {
        about,
        spots: vec![route.from],
        advised: (hint.told > 1).then_some(route),
        ..default()
    };
}

fn look_at(route: &Route, active: &ActiveMatch) -> Text {
    match (active.man_on(route.from).map(|man| man.figure), route.from) {
        (Some(Figure::Piece(role)), Spot::Cell(cell)) => say!(look_at_piece, piece = role, cell),
        (Some(Figure::Piece(role)), _) => say!(look_at_hand, piece = role),
        (_, Spot::Hole(hole)) => say!(look_at_marble, hole),
        _ => Text::default(),
    }
}
