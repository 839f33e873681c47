//! Saving every change at once, and finding it again.

mod backup;
mod catalogue;
mod days;
mod format;
mod games;
mod history;
mod imports;
mod keyring;
mod progress;
mod rated;
mod results;
mod training;
mod vault;

use std::collections::BTreeMap;

pub(crate) use backup::Backup;
use bevy::{prelude::*, window::RequestRedraw};
use catalogue::Catalogue;
pub(crate) use catalogue::Entry;
pub(crate) use days::{Day, Standing, Try};
use games::Index;
pub(crate) use history::{History, Mark};
pub(crate) use imports::{Import, Imports};
use keyring::Keyring;
pub(crate) use progress::Progress;
pub(crate) use rated::{RatedGames, RatingChange};
pub(crate) use results::{Results, Tally};
use starboard_engine::daily::{Date, Finish};
use vault::Vault;

use crate::{
    language::say,
    notice::Notices,
    outside::{Launch, Storage},
    play::{ActiveMatch, Change, Intent, Ticked},
    schedule::AppSystems,
    settings::Settings,
    states::Screen,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .init_resource::<Imports>()
        .add_systems(PreStartup, load)
        .add_systems(Update, follow_other_copies.in_set(AppSystems::Point))
        .add_systems(
            Update,
            (save_game, save_notes, imports::work, delete).chain().in_set(AppSystems::Show),
        )
        .add_systems(Update, read_list.after(AppSystems::Show).run_if(in_state(Screen::Games)))
        .add_systems(Last, (save_settings, progress::keep_in_step, finish_saving).chain());
}

impl format::Save for Settings {}

const SETTINGS: &str = "settings";
/// Bulk changes are spread over frames, this many games or days to each.
const BATCH: usize = 100;

/// Everything that is stored. Only the games on the home screen are read at first, so that
/// starting up and saving a move cost the same however many games there are.
#[derive(Resource)]
pub(crate) struct Saves {
    vault: Vault,
    index: Index,
    recent: Vec<ActiveMatch>,
    catalogue: Catalogue,
    /// The lost tries that have been measured, by day and moves.
    losses: BTreeMap<(Date, String), Option<Finish>>,
    /// The numbers of the games that are still to be deleted.
    pub(crate) doomed: Vec<u32>,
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
}

fn load(
    mut commands: Commands,
    launch: Res<Launch>,
    storage: Res<Storage>,
    mut settings: ResMut<Settings>,
) {
    let vault = Vault::open(storage.0, launch.data_dir.as_deref(), games::INDEX);
    let mut saves = Saves {
        vault,
        index: default(),
        recent: default(),
        catalogue: default(),
        doomed: default(),
        losses: default(),
    };
    saves.read_recent();
    saves.make_room();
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
    let mut watched = saves.index.recent.iter().map(|&slot| games::key(slot));
    let has_news = watched.any(|key| saves.vault.is_stale(&key));
    if let Some(slot) = active.slot.filter(|&slot| saves.vault.is_stale(&games::key(slot)))
        && let Some(theirs) = saves.open(slot)
    {
        if theirs.live().game() == active.live().game() {
            intents.write_batch(with_their_notes(&active, theirs).map(Into::into));
        } else if active.live().mode().is_local_play() {
            intents.write(theirs.into());
            notices.alert(say!(this_game_was_played));
        } else {
            // Played on from here, it would be saved as a new game.
            active.slot = None;
        }
    }
    if has_news || saves.vault.is_stale(games::INDEX) {
        saves.read_recent();
        saves.catalogue = default();
    }
}

/// The same game and view with the notes that another tab has given it, if those differ.
fn with_their_notes(active: &ActiveMatch, theirs: ActiveMatch) -> Option<ActiveMatch> {
    let differs = theirs.record().notes() != active.record().notes();
    let mut theirs = differs.then(|| theirs.in_mode(active.live().mode().clone()))?;
    theirs.show(active.viewed_line()).ok().map(|()| theirs)
}

/// A game that comes to the study board from a room or a day's table shares its listed copy's notes.
fn save_notes(
    mut changes: MessageReader<Change>,
    mut active: ResMut<ActiveMatch>,
    mut saves: ResMut<Saves>,
    mut is_tied: Local<bool>,
) {
    for &change in changes.read() {
        let was_tied = std::mem::replace(&mut *is_tied, active.is_study());
        if *is_tied && (!was_tied || change == Change::Opened) {
            saves.tie_to_list(&mut active);
        }
        if change == Change::Annotated {
            saves.keep(&mut active);
        }
    }
}

fn save_game(
    mut changes: MessageReader<Change>,
    mut ticks: MessageReader<Ticked>,
    mut active: ResMut<ActiveMatch>,
    mut saves: ResMut<Saves>,
) {
    // Merely opening a game changes no save.
    let edits = changes.read().filter(|&&change| change != Change::Opened).count();
    if edits + ticks.read().count() > 0 && active.live().mode().is_local_play() {
        saves.keep(active.bypass_change_detection());
    }
}

fn delete(mut saves: ResMut<Saves>, mut redraws: MessageWriter<RequestRedraw>) {
    for _ in 0..BATCH {
        let Some(number) = saves.doomed.pop() else { return };
        saves.delete(number);
        redraws.write(RequestRedraw);
    }
}

fn read_list(mut saves: ResMut<Saves>, mut redraws: MessageWriter<RequestRedraw>) {
    if !saves.read_catalogue(5 * BATCH) {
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

fn finish_saving(
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    saves.vault.flush();
    for trouble in saves.vault.take_troubles() {
        notices.alert(trouble);
        redraws.write(RequestRedraw);
    }
}
