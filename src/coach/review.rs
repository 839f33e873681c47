//! Judging a game's moves one at a time, so that there is progress to show and a place to stop.

use bevy::prelude::*;
use starboard_engine::{Game, coach::Review, protocol::client};

use crate::{
    notice::Notices,
    play::{Errand, Errands},
    schedule::AppSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        judge_on.in_set(AppSystems::Coach).run_if(resource_exists::<Reviewing>),
    );
}

/// The last review, kept so that coming back to it costs nothing.
#[derive(Resource)]
pub(crate) struct Reviewing {
    pub(crate) review: Review,
    /// Whether the moves that are left should be judged.
    pub(crate) is_wanted: bool,
    is_asked: bool,
}

impl Reviewing {
    pub(crate) const fn new(game: Game) -> Self {
        Self { review: Review { game, judgements: Vec::new() }, is_wanted: true, is_asked: false }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.review.judgements.len() == self.review.game.moves().len()
    }
}

fn judge_on(
    mut reviewing: ResMut<Reviewing>,
    mut errands: ResMut<Errands>,
    mut notices: ResMut<Notices>,
) {
    if let Some(text) = errands.take_answer(Errand::Review).filter(|_| reviewing.is_asked) {
        reviewing.is_asked = false;
        match text.parse() {
            Ok(judgement) => reviewing.review.judgements.push(judgement),
            Err(_) => {
                reviewing.is_wanted = false;
                notices.alert(format!("The review could not go on: {text}"));
            }
        }
    }
    let should_ask = reviewing.is_wanted && !reviewing.is_complete();
    match (std::mem::replace(&mut reviewing.is_asked, should_ask), should_ask) {
        (false, true) => {
            let Review { game, judgements } = &reviewing.review;
            errands.ask(Errand::Review, client::ask_judgement(game, judgements.len()));
        }
        (true, false) => errands.cancel(Errand::Review),
        _ => {}
    }
}
