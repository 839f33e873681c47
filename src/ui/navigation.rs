//! Which screen is up, and the ways from one to another.

use bevy::{ecs::system::SystemParam, prelude::*};
use starboard_engine::{Game, Kind, Seat, record};

use crate::{
    Launch, Step,
    notice::Notices,
    play::{Intent, LinkOpened, Plan, Sitting, Slot},
    storage::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<OpenDialog>()
        .add_systems(Startup, open_first_screen)
        .add_systems(Update, open_links.in_set(Step::Select));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Home,
    NewGame,
    Play,
}

#[derive(Resource, Default)]
pub(super) struct OpenDialog(pub(super) Option<Dialog>);

#[derive(Clone)]
pub(super) enum Dialog {
    Menu,
    Ending,
    Help(Kind),
    /// Asks before this new game replaces one in progress.
    Replace(Box<Sitting>),
    Resign(Seat),
    /// This person offers a draw to another.
    DrawOffer(Seat),
}

#[derive(SystemParam)]
pub(super) struct Navigator<'w> {
    screen: ResMut<'w, NextState<Screen>>,
    pub(super) dialog: ResMut<'w, OpenDialog>,
    pub(super) intents: MessageWriter<'w, Intent>,
    pub(super) saves: ResMut<'w, Saves>,
    notices: ResMut<'w, Notices>,
}

impl Navigator<'_> {
    pub(super) fn go_to(&mut self, screen: Screen) {
        self.screen.set(screen);
        self.dialog.0 = None;
    }

    pub(super) fn go_home(&mut self) {
        self.intents.write(Sitting::backdrop(Plan::showpiece()).into());
        self.go_to(Screen::Home);
    }

    pub(super) fn ask(&mut self, dialog: Dialog) {
        self.dialog.0 = Some(dialog);
    }

    /// Starts `game`, asking first if that would discard another.
    pub(super) fn start(&mut self, game: Game) {
        let slot = Slot::of(game.kind());
        let sitting = Sitting::at_end(game, slot);
        if self.would_discard(slot) {
            self.ask(Dialog::Replace(Box::new(sitting)))
        } else {
            self.play(sitting)
        }
    }

    fn would_discard(&self, slot: Slot) -> bool {
        self.saves.in_progress(slot).is_some_and(|saved| !saved.game().moves().is_empty())
    }

    /// Puts `sitting` on the table, and makes it the game to come back to.
    pub(super) fn play(&mut self, sitting: Sitting) {
        self.saves.keep(&sitting, &mut self.notices);
        self.show(sitting);
    }

    fn show(&mut self, sitting: Sitting) {
        self.intents.write(sitting.into());
        self.go_to(Screen::Play);
    }

    /// Shows a record, in a slot where it displaces no game in progress, and returns it.
    /// If every slot is taken, it asks first instead.
    fn open_record(&mut self, game: Game) -> Option<Sitting> {
        let slots = || [Slot::of(game.kind())].into_iter().chain(Slot::records());
        let known = slots()
            .filter_map(|slot| self.saves.game(slot))
            .find(|saved| saved.game_as_viewed() == game);
        let free = slots().find(|&slot| !self.would_discard(slot));
        let Some(sitting) = known.cloned().or_else(|| Some(Sitting::at_end(game.clone(), free?)))
        else {
            self.go_home();
            self.ask(Dialog::Replace(Box::new(Sitting::at_end(game, Slot::Record(1)))));
            return None;
        };
        self.show(sitting.clone());
        Some(sitting)
    }
}

/// A record from a file is saved only from its first change on, since the file is still there.
fn open_first_screen(mut launch: ResMut<Launch>, mut navigator: Navigator) {
    match (launch.record.take(), navigator.saves.last_played().cloned()) {
        (Some(game), _) => _ = navigator.open_record(game),
        (None, Some(sitting)) => navigator.show(sitting),
        (None, None) => navigator.go_home(),
    }
}

/// A record from a link is saved at once, since the link leaves the address.
fn open_links(mut links: MessageReader<LinkOpened>, mut navigator: Navigator) {
    for LinkOpened(text) in links.read() {
        match record::read(text).map(|game| navigator.open_record(game)) {
            Ok(Some(sitting)) => navigator.saves.keep(&sitting, &mut navigator.notices),
            Ok(None) => {}
            Err(error) => navigator
                .notices
                .alert(format!("The game in the link could not be opened: {error}")),
        }
    }
}
