//! Sending daily results, with the player's consent, and hearing how everybody did.

use std::{collections::BTreeMap, iter::successors};

use bevy::prelude::*;
use starboard_engine::daily::Date;
use starboard_wire::{Code, DAYS_OPEN, DailyResult, Server, Standings};

use super::{Answered, Calls, Listening, Purpose, Reach, calls::CallError};
use crate::{
    PlatformInfo,
    settings::Settings,
    storage::{Saves, Standing},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rankings>()
        .add_systems(Update, (hear, ask).chain().after(Listening::Answers));
}

#[derive(Resource, Default)]
pub(crate) struct Rankings {
    /// The day whose standings are on show, if one is.
    pub(crate) wanted: Option<Date>,
    known: BTreeMap<(Server, Date), Standings>,
}

impl Rankings {
    pub(crate) fn of(&self, server: &Server, date: Date) -> Option<&Standings> {
        self.known.get(&(server.clone(), date))
    }
}

/// The days that a server takes results for, and one more, since its date may differ.
fn open_days(today: Date) -> impl Iterator<Item = Date> {
    successors(Some(today), |date| date.yesterday().ok()).take(DAYS_OPEN as usize + 2)
}

/// Whenever the server has just answered, it gets every result that it lacks.
fn ask(
    mut answers: MessageReader<Answered>,
    (reach, settings, platform, rankings): (
        Res<Reach>,
        Res<Settings>,
        Res<PlatformInfo>,
        Res<Rankings>,
    ),
    mut asked_for: Local<Option<Option<Date>>>,
    mut saves: ResMut<Saves>,
    mut calls: Calls,
) {
    let is_fresh = answers.read().filter(|it| matches!(it.purpose, Purpose::Health(_))).count() > 0;
    let Some(server) = reach.answering().filter(|_| settings.sends_results == Some(true)) else {
        return *asked_for = None;
    };
    if asked_for.replace(rankings.wanted) == Some(rankings.wanted) && !is_fresh {
        return;
    }
    let (key, sent) = saves.edit_keyring(|keyring| {
        keyring.sent.retain(|&(_, date)| open_days(platform.today).last() <= Some(date));
        (keyring.key(server), keyring.sent.clone())
    });
    for date in open_days(platform.today).filter(|&date| !sent.contains(&(server.clone(), date))) {
        if let Some(own) = saves.day(date).result() {
            let moves = own.moves().into_iter().map(Into::into).collect();
            let result = DailyResult { moves, resigned: own.standing == Standing::Lost };
            calls.post(Purpose::Daily(server.clone(), date), &key, &result);
        }
    }
    if let Some(date) = rankings.wanted {
        calls.get(Purpose::Daily(server.clone(), date), Some(&key));
    }
}

fn hear(
    mut answers: MessageReader<Answered>,
    mut rankings: ResMut<Rankings>,
    mut saves: ResMut<Saves>,
) {
    for answer in answers.read() {
        let Purpose::Daily(server, date) = answer.purpose.clone() else { continue };
        let is_settled = match answer.read::<Standings>() {
            Ok(standings) => {
                let has_result = standings.you.is_some();
                rankings.known.insert((server.clone(), date), standings);
                has_result
            }
            Err(CallError::Refused(fault)) => {
                [Code::DayClosed, Code::IllegalMove, Code::Unfinished].contains(&fault.code)
            }
            Err(_) => false,
        };
        if is_settled {
            saves.edit_keyring(|keyring| keyring.sent.insert((server, date)));
        }
    }
}
