//! All saves as one file, to change device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use starboard_engine::daily::Date;

use super::{
    Day, Keyring, Progress, Saves,
    format::{self, FormatError, Save},
    games::{SavedGame, key},
};
use crate::{play::Slot, settings::Settings};

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    pub(crate) settings: Settings,
    /// The oldest first.
    pub(super) games: Vec<SavedGame>,
    /// Which of those the home screen offers, by index, the last played first.
    pub(super) recent: Vec<usize>,
    pub(super) days: BTreeMap<Date, Day>,
    #[serde(default)]
    pub(crate) progress: Progress,
    #[serde(default)]
    pub(crate) keyring: Keyring,
}

impl Save for Backup {
    fn has_variant(&self) -> bool {
        self.games.iter().any(Save::has_variant)
    }
}

impl Backup {
    /// `None` unless `text` is meant as a backup, of whatever release.
    pub(crate) fn read(text: &str) -> Option<Result<Self, FormatError>> {
        let start: String = text.chars().filter(char::is_ascii_graphic).take(9).collect();
        (start == "(version:").then(|| format::read(text.trim_start_matches('\u{feff}')))
    }
}

impl Saves {
    pub(crate) fn backup(&mut self, settings: Settings, progress: Progress) -> ron::Result<String> {
        let slots = self.numbers().into_iter().map(Slot::Listed);
        let read = |slot| Some((slot, self.vault.read::<SavedGame>(&key(slot))?));
        let (slots, games): (Vec<_>, Vec<_>) = slots.filter_map(read).unzip();
        let index_of = |recent: &Slot| slots.iter().position(|slot| slot == recent);
        let recent = self.index.recent.iter().filter_map(index_of).collect();
        let mut days = self.days();
        // Par can be worked out again, and its moves would spoil a try that is still to come.
        days.values_mut().filter(|day| day.result().is_none()).for_each(|day| day.par = None);
        format::write(&Backup { settings, games, recent, days, progress, keyring: self.keyring() })
    }
}
