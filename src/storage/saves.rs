//! The saved games. They are held in memory too, so that play goes on when storage fails.

use std::{
    collections::{HashMap, HashSet},
    error::Error,
    path::Path,
};

use bevy::prelude::*;

use super::format::{self, FormatError};
use crate::{
    notice::Notices,
    platform::Store,
    play::{Sitting, Slot},
};

const LAST_PLAYED: &str = "last-played";

fn key(slot: Slot) -> String {
    match slot {
        Slot::Checkers => "game.checkers".into(),
        Slot::Chess => "game.chess".into(),
        Slot::Record(number) => format!("game.record.{number}"),
    }
}

#[derive(Resource, Default)]
pub(crate) struct Saves {
    store: Option<Store>,
    games: HashMap<Slot, Sitting>,
    last_played: Option<Slot>,
    /// Keys whose values could be neither read nor set aside, and so must not be written.
    untouchable: HashSet<String>,
    /// Whether the last write failed, so that the player hears of a full disk only once.
    failing: bool,
}

impl Saves {
    pub(super) fn load(data_dir: Option<&Path>, notices: &mut Notices) -> Self {
        let keys: Vec<_> = Slot::all().map(key).chain([LAST_PLAYED.into()]).collect();
        let store = Store::open(data_dir, &keys, &mut |trouble| notices.alert(trouble));
        let mut saves = Self { store, ..default() };
        for slot in Slot::all() {
            saves.read_game(slot, notices);
        }
        saves.last_played = saves.read(LAST_PLAYED, notices, format::read_last_played);
        saves
    }

    fn read_game(&mut self, slot: Slot, notices: &mut Notices) -> bool {
        let sitting = self.read(&key(slot), notices, |text| format::read_game(text, slot));
        sitting.map(|sitting| self.games.insert(slot, sitting)).is_some()
    }

    /// Takes in what other copies of the game have saved since, and returns the slots affected.
    pub(super) fn catch_up(&mut self, notices: &mut Notices) -> Vec<Slot> {
        let changed = self.store.as_ref().map(Store::changed_elsewhere).unwrap_or_default();
        if changed.iter().any(|key| key == LAST_PLAYED) {
            self.last_played = self.read(LAST_PLAYED, notices, format::read_last_played);
        }
        Slot::all()
            .filter(|&slot| changed.contains(&key(slot)) && self.read_game(slot, notices))
            .collect()
    }

    fn read<T>(
        &mut self,
        key: &str,
        notices: &mut Notices,
        parse: impl Fn(&str) -> Result<T, FormatError>,
    ) -> Option<T> {
        let store = self.store.as_mut()?;
        let error = match parse(&store.read(key)?) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let moved =
            if matches!(error, FormatError::Newer(_)) { None } else { store.set_aside(key).ok() };
        let fate = moved.map_or_else(
            || {
                self.untouchable.insert(key.into());
                "It is left as it is, so a game that would take its place is not saved".to_owned()
            },
            |place| format!("It has been kept aside as {place}"),
        );
        notices.alert(format!("A save could not be read: {error}. {fate}"));
        None
    }

    /// The game in `slot`, finished or not.
    pub(crate) fn game(&self, slot: Slot) -> Option<&Sitting> {
        self.games.get(&slot)
    }

    /// The unfinished game in `slot`.
    pub(crate) fn in_progress(&self, slot: Slot) -> Option<&Sitting> {
        self.game(slot).filter(|sitting| sitting.outcome().is_none())
    }

    /// The game that was played last, if it is unfinished.
    pub(crate) fn last_played(&self) -> Option<&Sitting> {
        self.in_progress(self.last_played?)
    }

    /// Saves `sitting` in its slot, as the game to come back to.
    pub(crate) fn keep(&mut self, sitting: &Sitting, notices: &mut Notices) {
        let Some(slot) = sitting.slot() else { return };
        self.games.insert(slot, sitting.clone());
        let is_news = self.last_played.replace(slot) != Some(slot) || self.failing;
        let mut written = self.write(&key(slot), format::write_game(sitting));
        if is_news {
            written =
                written.and_then(|()| self.write(LAST_PLAYED, format::write_last_played(slot)));
        }
        if let (Err(error), false) = (&written, self.failing) {
            notices.alert(format!("The game could not be saved: {error}. You can play on"));
        }
        self.failing = written.is_err();
    }

    fn write(&mut self, key: &str, text: ron::Result<String>) -> Result<(), Box<dyn Error>> {
        match &mut self.store {
            Some(store) if !self.untouchable.contains(key) => store.write(key, &text?),
            _ => Ok(()),
        }
    }
}
