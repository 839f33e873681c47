//! The day that a screen speaks of, read again only when it or the saves change, and its par.

use bevy::prelude::*;
use starboard_engine::{
    daily::{self, Date, Finish},
    protocol::{Request, Response},
};

use crate::{
    PlatformInfo,
    language::say,
    notice::Notices,
    online::Rankings,
    play::{ActiveMatch, Asker, Change, Requests},
    schedule::AppSystems,
    states::Screen,
    storage::{Day, History, Saves, Try},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownDay>().add_systems(
        Update,
        (
            keep_par,
            read_day,
            measure.run_if(on_message::<Change>),
            want_standings,
            ask_for_par.run_if(in_state(Screen::Daily)),
        )
            .chain()
            .after(AppSystems::Show),
    );
}

#[derive(Resource, Default)]
pub(crate) struct ShownDay {
    /// The day that the daily screen is at.
    pub(super) chosen: Date,
    /// That day there, the game's day during a Daily Opening, and today elsewhere.
    pub(crate) date: Date,
    pub(crate) day: Day,
    /// Par and every result, the best first.
    pub(crate) table: Vec<(Finish, Whose, Try)>,
    pub(crate) streak: usize,
    /// How the game on the table ended, if it is a Daily Opening.
    pub(crate) on_table: Option<Finish>,
    /// Only on the daily screen, since it takes every day to be read.
    pub(crate) history: History,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Whose {
    Par,
    Own,
    Friend,
}

impl ShownDay {
    /// How the try that counts ended.
    pub(crate) fn finish(&self) -> Option<Finish> {
        self.table.iter().find(|row| row.1 == Whose::Own).map(|row| row.0)
    }
}

fn measure(mut shown: ResMut<ShownDay>, active: Res<ActiveMatch>) {
    if !active.is_study() {
        shown.on_table = active.live().daily().and_then(|_| Finish::of(active.live().game()));
    }
}

fn read_day(
    mut shown: ResMut<ShownDay>,
    mut saves: ResMut<Saves>,
    (screen, active, platform): (Res<State<Screen>>, Res<ActiveMatch>, Res<PlatformInfo>),
    mut as_of: Local<Option<(Screen, [Date; 2], u64)>>,
) {
    let date = match (screen.get(), active.live().daily()) {
        (Screen::Daily, _) => shown.chosen,
        (Screen::Play, Some(date)) => date,
        (Screen::Home, _) => platform.today,
        _ => return,
    };
    let now = (**screen, [date, platform.today], saves.edition());
    if as_of.replace(now) != Some(now) || saves.has_news_of(date) {
        let day = saves.day(date);
        let friends = day
            .friends
            .iter()
            .filter(|_| *screen == Screen::Daily)
            .map(|friend| (Whose::Friend, friend));
        let tries = day
            .par
            .iter()
            .map(|par| (Whose::Par, par))
            .chain(day.result().map(|own| (Whose::Own, own)));
        let row =
            |(whose, entry): (_, &Try)| Some((saves.finish(date, entry)?, whose, entry.clone()));
        shown.table = tries.chain(friends).filter_map(row).collect();
        shown.table.sort_by_key(|&(finish, ..)| finish);
        (shown.date, shown.day) = (date, day);
        if *screen != Screen::Play {
            shown.streak = saves.streak(platform.today);
        }
        if *screen == Screen::Daily {
            shown.history = saves.history(platform.today);
        }
    }
}

fn want_standings(
    shown: Res<ShownDay>,
    screen: Res<State<Screen>>,
    mut rankings: ResMut<Rankings>,
) {
    rankings.wanted =
        Some(shown.date).filter(|_| *screen == Screen::Daily && shown.day.result().is_some());
}

fn ask_for_par(
    shown: Res<ShownDay>,
    mut asked: Local<Option<Date>>,
    mut requests: ResMut<Requests>,
) {
    if shown.day.par.is_none() && asked.replace(shown.date) != Some(shown.date) {
        requests.ask(Asker::Par, Request::Par(shown.date));
    }
}

fn keep_par(
    mut requests: ResMut<Requests>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
) {
    match requests.take(Asker::Par) {
        Some(Ok(Response::Par(game))) if let Some(date) = daily::date_of(&game) => {
            saves.edit_day(date, |day| day.par = Some(Try::of(&game, "")));
        }
        Some(Err(error)) => notices.alert(say!(no_par).then(error)),
        _ => {}
    }
}
