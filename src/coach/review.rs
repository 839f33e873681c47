//! Judging a game's moves one at a time, so that there is progress to show and a place to stop.

use std::collections::BTreeMap;

use bevy::prelude::*;
use starboard_engine::{
    Game, Move, Rules, SearchResult,
    coach::Review,
    protocol::{Request, Response},
};

use super::analysis::{Pane, PaneSystems, showing};
use crate::{
    PlatformInfo,
    language::say,
    notice::Notices,
    play::{ActiveMatch, Asker, Guidance, Requests},
    schedule::AppSystems,
    storage::Progress,
};

pub(super) fn plugin(app: &mut App) {
    let review = (take_up, judge_on, keep_blunders, refute, point_out).chain();
    app.insert_resource(Reviewing::new(Game::new(Rules::default().start()))).add_systems(
        Update,
        review.after(PaneSystems).in_set(AppSystems::Coach).run_if(showing(Pane::Review)),
    );
}

/// The last review, kept so that coming back to it costs nothing.
#[derive(Resource)]
pub(crate) struct Reviewing {
    pub(crate) review: Review,
    /// Whether the moves that are left should be judged.
    pub(crate) is_wanted: bool,
    /// The best answer to each poor move that has been looked at, by its index.
    refutations: BTreeMap<usize, Option<SearchResult<Move>>>,
    /// How many moves have been searched for blunders to keep.
    sifted: usize,
}

impl Reviewing {
    const fn new(game: Game) -> Self {
        let review = Review { game, judgements: Vec::new() };
        Self { review, is_wanted: true, refutations: BTreeMap::new(), sifted: 0 }
    }

    /// The review of the game on the table, if this is it.
    pub(crate) fn of(&self, active: &ActiveMatch) -> Option<&Review> {
        let (own, shown) = (&self.review.game, active.record());
        Some(&self.review)
            .filter(|_| (own.identity(), own.moves()) == (shown.identity(), shown.moves()))
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.review.judgements.len() == self.review.game.moves().len()
    }

    pub(crate) fn refutation(&self, index: usize) -> Option<&SearchResult<Move>> {
        self.refutations.get(&index)?.as_ref()
    }
}

fn take_up(
    mut reviewing: ResMut<Reviewing>,
    mut requests: ResMut<Requests>,
    active: Res<ActiveMatch>,
    pane: Res<Pane>,
) {
    if reviewing.of(&active).is_none() {
        *reviewing = Reviewing::new(active.record().clone());
        requests.cancel(Asker::Review);
        requests.cancel(Asker::Study);
    }
    reviewing.is_wanted |= pane.is_changed();
}

fn judge_on(
    mut reviewing: ResMut<Reviewing>,
    mut requests: ResMut<Requests>,
    mut notices: ResMut<Notices>,
) {
    if reviewing.is_complete() {
        return;
    }
    match requests.take(Asker::Review) {
        Some(Ok(Response::Judgement(judgement))) => reviewing.review.judgements.push(judgement),
        Some(Err(error)) => {
            reviewing.is_wanted = false;
            notices.alert(say!(review_stopped).then(error));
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

/// Once all is judged, the player's own blunders become puzzles.
fn keep_blunders(
    (mut reviewing, mut requests): (ResMut<Reviewing>, ResMut<Requests>),
    (active, platform): (Res<ActiveMatch>, Res<PlatformInfo>),
    mut progress: ResMut<Progress>,
) {
    if !reviewing.is_complete() || requests.is_waiting(Asker::Review) {
        return;
    }
    let Reviewing { review, sifted, .. } = &mut *reviewing;
    if let Some(answer) = requests.take(Asker::Review) {
        if let Ok(Response::Lines(lines)) = answer
            && let Some(exercise) = review.second_chance(*sifted, &lines)
        {
            progress.training.add_blunder(&exercise, review.game.moves()[*sifted], platform.today);
        }
        *sifted += 1;
    }
    while let Some(position) = review.game.positions().get(*sifted) {
        let is_new = active.is_yours(position.turn())
            && !progress.training.has_blunder(&position.to_string());
        match review.ask_alternatives(*sifted).filter(|_| is_new) {
            Some(request) => return requests.ask(Asker::Review, request),
            None => *sifted += 1,
        }
    }
}

fn refute(
    (mut reviewing, mut requests): (ResMut<Reviewing>, ResMut<Requests>),
    active: Res<ActiveMatch>,
    mut asked: Local<usize>,
) {
    if let Some(answer) = requests.take(Asker::Study) {
        let line =
            if let Ok(Response::Lines(lines)) = answer { lines.into_iter().next() } else { None };
        reviewing.refutations.insert(*asked, line);
    }
    let index = active.viewed();
    let is_known = reviewing.refutations.contains_key(&index) || active.is_in_variation();
    if !is_known
        && !requests.is_waiting(Asker::Study)
        && let Some(request) = reviewing.review.ask_refutation(index)
    {
        *asked = index;
        requests.ask(Asker::Study, request);
    }
}

/// The table shows the position before the move in question, so that both moves can be drawn.
fn point_out(active: Res<ActiveMatch>, reviewing: Res<Reviewing>, mut guidance: ResMut<Guidance>) {
    let (review, index, position) = (&reviewing.review, active.viewed(), active.position());
    if active.is_in_variation() {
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
