//! Saving every change at once, and finding it again.

mod backup;
mod days;
mod format;
mod games;
mod progress;
mod vault;

use std::collections::VecDeque;

pub(crate) use backup::{Restored, is_backup};
use bevy::{prelude::*, window::RequestRedraw};
pub(crate) use days::{Day, Standing, Try};
use games::{Index, SavedGame};
pub(crate) use progress::Progress;
use vault::Vault;

use crate::{
    notice::Notices,
    outside::{Launch, Storage},
    play::{ActiveMatch, Change, Intent, Ticked},
    schedule::AppSystems,
    settings::Settings,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_systems(PreStartup, load)
        .add_systems(Update, follow_other_copies.in_set(AppSystems::Point))
        .add_systems(Update, (save_game, work_through_backlog).in_set(AppSystems::Show))
        .add_systems(Last, (save_settings, progress::keep_in_step, report_troubles).chain());
}

const SETTINGS: &str = "settings";

/// Everything that is stored. Only the games on the home screen are held in memory, so that
/// starting up and saving a move cost the same however many games there are.
#[derive(Resource)]
pub(crate) struct Saves {
    vault: Vault,
    index: Index,
    recent: Vec<ActiveMatch>,
    /// Every write waits for the disk, so bulk changes are spread over frames.
    backlog: VecDeque<Chore>,
    /// How many backups have been taken in.
    imports: u64,
}

enum Chore {
    Add(SavedGame),
    /// Adds a game, and puts it on the home screen.
    Resume(Box<ActiveMatch>),
    Delete(u32),
}

impl Saves {
    /// Counts writes, so that a screen can tell when to read again.
    pub(crate) const fn edition(&self) -> u64 {
        self.vault.edition()
    }

    /// Whether some changes are held in memory alone.
    pub(crate) fn has_unsaved(&self) -> bool {
        self.vault.has_unsaved()
    }

    /// How many games are still to be added or deleted.
    pub(crate) fn backlog(&self) -> usize {
        self.backlog.len()
    }
}

fn load(
    mut commands: Commands,
    launch: Res<Launch>,
    storage: Res<Storage>,
    mut settings: ResMut<Settings>,
) {
    let vault = Vault::open(storage.0, launch.data_dir.as_deref(), games::INDEX);
    let mut saves =
        Saves { vault, index: default(), recent: default(), backlog: default(), imports: 0 };
    saves.read_recent();
    *settings = saves.vault.read(SETTINGS).unwrap_or_default();
    commands.insert_resource(saves);
}

/// Browser tabs share their saves. A tab follows the others, and so never writes over them.
fn follow_other_copies(
    mut saves: ResMut<Saves>,
    mut active: ResMut<ActiveMatch>,
    mut settings: ResMut<Settings>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    if saves.vault.is_stale(SETTINGS) {
        *settings = saves.vault.read(SETTINGS).unwrap_or_default();
    }
    if let Some(place) = active.place().filter(|&place| saves.vault.is_stale(&games::key(place)))
        && let Some(theirs) = saves.open_saved(place)
        && (theirs.game(), theirs.viewed()) != (active.game(), active.viewed())
    {
        if active.is_in_play() {
            intents.write(theirs.into());
            notices.alert(
                "This game was played on in another tab. The table now shows it as it stands there",
            );
        } else if theirs.game() != active.game() {
            active.lose_place();
        }
    }
    let mut watched = saves.index.recent.iter().map(|&place| games::key(place));
    if watched.any(|key| saves.vault.is_stale(&key)) || saves.vault.is_stale(games::INDEX) {
        saves.read_recent();
    }
}

fn save_game(
    mut changes: MessageReader<Change>,
    mut ticks: MessageReader<Ticked>,
    mut active: ResMut<ActiveMatch>,
    mut saves: ResMut<Saves>,
) {
    // Merely looking at a game changes no save.
    let edits = changes.read().filter(|&&change| change != Change::Opened).count();
    if edits + ticks.read().count() > 0 && active.is_in_play() {
        saves.keep(active.bypass_change_detection());
    }
}

fn work_through_backlog(
    mut saves: ResMut<Saves>,
    active: Res<ActiveMatch>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    const CHORES_PER_FRAME: usize = 50;
    for _ in 0..CHORES_PER_FRAME {
        match saves.backlog.pop_front() {
            Some(Chore::Add(game)) => saves.add(&game),
            Some(Chore::Resume(mut imported)) => {
                saves.keep(&mut imported);
                // A game that has been opened since is still the one to come back to.
                if active.is_saved() {
                    saves.keep(&mut active.clone());
                }
            }
            Some(Chore::Delete(number)) => saves.delete(number),
            None => return,
        }
        redraws.write(RequestRedraw);
    }
}

fn save_settings(
    settings: Res<Settings>,
    mut saves: ResMut<Saves>,
    mut kept: Local<Option<Settings>>,
) {
    if kept.as_ref() != Some(&settings) && kept.replace(settings.clone()).is_some() {
        saves.vault.write(SETTINGS, &*settings);
    }
}

fn report_troubles(
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for trouble in saves.vault.take_troubles() {
        notices.alert(trouble);
        redraws.write(RequestRedraw);
    }
}
