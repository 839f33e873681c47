//! Working out a day's par, once.

use bevy::prelude::*;
use starboard_engine::{
    daily::{self, Date},
    protocol::client,
};

use crate::{
    notice::Notices,
    play::{Errand, Errands},
    schedule::AppSystems,
    storage::{Saves, Try},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedPar>().add_systems(Update, find_par.in_set(AppSystems::Coach));
}

/// The day whose par is missing.
#[derive(Resource, Default)]
pub(crate) struct WantedPar(pub(crate) Option<Date>);

fn find_par(
    wanted: Res<WantedPar>,
    mut asked: Local<Option<Date>>,
    mut errands: ResMut<Errands>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
) {
    if let (Some(date), Some(moves)) = (*asked, errands.take_answer(Errand::Par)) {
        match daily::replay(date, moves.split(' ')) {
            Ok(game) => saves.edit_day(date, |day| day.par = Some(Try::of(&game, ""))),
            Err(_) => notices.alert(format!("The day’s par could not be worked out: {moves}")),
        }
    }
    if let Some(date) = wanted.0.filter(|_| *asked != wanted.0) {
        errands.ask(Errand::Par, client::ask_par(date));
        *asked = Some(date);
    }
}
