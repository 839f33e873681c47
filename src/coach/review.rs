//! Judging a game's moves one at a time, so that there is progress to show and a place to stop.

use bevy::prelude::*;
use starboard_engine::{
    Game,
    coach::Review,
    protocol::{Request, Response},
};

use crate::{
    notice::Notices,
    play::{ActiveMatch, Asker, Guidance, Requests},
    schedule::AppSystems,
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Review), put_away).add_systems(
        Update,
        (judge_on, point_out).chain().in_set(AppSystems::Coach).run_if(in_state(Screen::Review)),
    );
}

/// The last review, kept so that coming back to it costs nothing.
#[derive(Resource)]
pub(crate) struct Reviewing {
    pub(crate) review: Review,
    /// Whether the moves that are left should be judged.
    pub(crate) is_wanted: bool,
}

impl Reviewing {
    pub(crate) const fn new(game: Game) -> Self {
        Self { review: Review { game, judgements: Vec::new() }, is_wanted: true }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.review.judgements.len() == self.review.game.moves().len()
    }
}

fn put_away(mut requests: ResMut<Requests>, mut guidance: ResMut<Guidance>) {
    requests.cancel(Asker::Review);
    *guidance = default();
}

fn judge_on(
    mut reviewing: ResMut<Reviewing>,
    mut requests: ResMut<Requests>,
    mut notices: ResMut<Notices>,
) {
    match requests.take(Asker::Review) {
        Some(Ok(Response::Judgement(judgement))) => reviewing.review.judgements.push(judgement),
        Some(Err(error)) => {
            reviewing.is_wanted = false;
            notices.alert(format!("The review could not go on: {error}"));
        }
        _ => {}
    }
    if !reviewing.is_wanted || reviewing.is_complete() {
        requests.cancel(Asker::Review);
    } else if !requests.is_waiting(Asker::Review) {
        let mut game = reviewing.review.game.clone();
        game.truncate(reviewing.review.judgements.len() + 1);
        requests.ask(Asker::Review, Request::Judgement(game));
    }
}

/// The table shows the position before the move in question, so that both moves can be drawn.
fn point_out(active: Res<ActiveMatch>, reviewing: Res<Reviewing>, mut guidance: ResMut<Guidance>) {
    let (review, index, position) = (&reviewing.review, active.viewed(), active.position());
    if *active.game() != review.game {
        return;
    }
    let played = review.game.moves().get(index).and_then(|&mv| position.route(mv));
    let (advised, regretted) = match review.better_move(index) {
        Some(better) => (position.route(better), played),
        None => (played.filter(|_| review.loss(index).is_some()), None),
    };
    guidance.set_if_neq(Guidance {
        about: Some(active.revision()),
        advised,
        regretted,
        ..default()
    });
}
