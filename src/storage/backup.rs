//! All saves as one file, to change device. Reading one adds to what is here and removes nothing.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use starboard_engine::{Game, daily::Date};

use super::{
    Chore, Day, Progress, Saves, Standing,
    format::{self, FormatError},
    games::{SavedGame, key},
};
use crate::{
    play::{ActiveMatch, Slot},
    settings::Settings,
};

#[derive(Serialize, Deserialize)]
struct Backup {
    settings: Settings,
    /// The oldest first.
    games: Vec<SavedGame>,
    /// Which of those the home screen offers, by index, the last played first.
    recent: Vec<usize>,
    days: BTreeMap<Date, Day>,
    #[serde(default)]
    progress: Progress,
}

/// What came of taking in a backup.
pub(crate) struct Restored {
    pub(crate) settings: Settings,
    /// How many of its games were new.
    pub(crate) added: usize,
    /// What is wrong with each game that was left out.
    pub(crate) faults: Vec<FormatError>,
}

/// Whether `text` is meant as a backup, of whatever release.
pub(crate) fn is_backup(text: &str) -> bool {
    let start: String = text.chars().filter(char::is_ascii_graphic).take(9).collect();
    start == "(version:"
}

impl Saves {
    fn all_games(&mut self) -> Vec<(Slot, SavedGame)> {
        let places = self.numbers().map(Slot::Listed);
        places.filter_map(|place| Some((place, self.vault.read(&key(place))?))).collect()
    }

    pub(crate) fn backup(&mut self, settings: &Settings) -> ron::Result<String> {
        let (places, mut games): (Vec<_>, Vec<_>) = self.all_games().into_iter().rev().unzip();
        let index_of = |recent: &Slot| places.iter().position(|place| place == recent);
        let recent = self.index.recent.iter().filter_map(index_of).collect();
        games.extend(self.backlog.iter().filter_map(|chore| match chore {
            Chore::Add(game) => Some(game.clone()),
            Chore::Resume(active) => Some(SavedGame::of(active)),
            Chore::Delete(_) => None,
        }));
        let mut days: BTreeMap<_, _> =
            self.dates().into_iter().map(|date| (date, self.day(date))).collect();
        // Par can be worked out again, and its moves would spoil a try that is still to come.
        days.values_mut().filter(|day| day.result().is_none()).for_each(|day| day.par = None);
        let progress = self.add_progress(Progress::default());
        format::write(&Backup { settings: settings.clone(), games, recent, days, progress })
    }

    /// Takes in a backup. A game that cannot be played through is left out, and the rest are not.
    pub(crate) fn restore(&mut self, text: &str) -> Result<Restored, FormatError> {
        let Backup { settings, mut games, recent, days, progress } =
            format::read(text.trim_start_matches('\u{feff}'))?;
        let mut faults = Vec::new();
        let open = |index: &usize| games.get(*index)?.clone().open().ok();
        let in_progress: Vec<_> = recent.iter().rev().filter_map(open).collect();
        games.retain(|game| game.clone().open().map_err(|fault| faults.push(fault)).is_ok());

        for (date, mut theirs) in days {
            // A try that is under way is played through whenever the game starts.
            theirs.own.take_if(|own| {
                own.standing == Standing::Playing
                    && own.game(date).map_err(|fault| faults.push(fault.into())).is_err()
            });
            self.edit_day(date, |day| day.absorb(theirs));
        }
        self.add_progress(progress);
        self.imports += 1;
        let mut known = self.known_records();
        let resumed: Vec<_> = (in_progress.into_iter())
            .filter(|active| known.insert(SavedGame::of(active).record))
            .collect();
        let added = self.add_soon(known, games) + resumed.len();
        self.backlog.extend(resumed.into_iter().map(|active| Chore::Resume(active.into())));
        Ok(Restored { settings, added, faults })
    }

    /// Adds to the list those of `games` that are not in it, and returns how many that is.
    pub(crate) fn import(&mut self, games: Vec<Game>) -> usize {
        let known = self.known_records();
        self.add_soon(known, games.into_iter().map(|game| SavedGame::of(&ActiveMatch::play(game))))
    }

    fn known_records(&mut self) -> HashSet<String> {
        self.all_games().into_iter().map(|(_, game)| game.record).collect()
    }

    fn add_soon(
        &mut self,
        known: HashSet<String>,
        games: impl IntoIterator<Item = SavedGame>,
    ) -> usize {
        let waiting = self.backlog.len();
        let new = games.into_iter().filter(|game| !known.contains(&game.record));
        self.backlog.extend(new.map(Chore::Add));
        self.backlog.len() - waiting
    }
}
