//! Which screen is up, and the ways from one to another.

use bevy::{ecs::system::SystemParam, prelude::*};
use starboard_engine::{
    Game, Kind, Position, Seat,
    daily::{self, Date},
};

use crate::{
    Outgoing, PlatformInfo,
    coach::{Editor, Lessons, Reviewing, Study, Task},
    notice::Notices,
    play::{ActiveMatch, GameConfig, Intent, Slot, dated, rematch},
    storage::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<OpenDialog>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Home,
    NewGame,
    Play,
    Daily,
    Games,
    Settings,
    Learn,
    Exercise,
    Review,
    Editor,
}

impl Screen {
    /// Whether the keyboard works the board.
    pub(super) const fn is_at_table(self) -> bool {
        matches!(self, Self::Play | Self::Exercise | Self::Review | Self::Editor)
    }
}

/// The day that the daily screen shows.
#[derive(Resource)]
pub(super) struct ShownDay(pub(super) Date);

/// The game that the learning screen is about.
#[derive(Resource)]
pub(super) struct Subject(pub(super) Kind);

#[derive(Resource, Default)]
pub(super) struct OpenDialog(pub(super) Option<Dialog>);

#[derive(Clone)]
pub(super) enum Dialog {
    Menu,
    Share,
    Ending,
    Help(Kind),
    Keys,
    Resign(Seat),
    /// This person offers a draw to another.
    DrawOffer(Seat),
    /// Asks before the games with these numbers are deleted.
    Delete(Vec<u32>),
}

#[derive(SystemParam)]
pub(super) struct Navigator<'w, 's> {
    commands: Commands<'w, 's>,
    screen: ResMut<'w, NextState<Screen>>,
    pub(super) dialog: ResMut<'w, OpenDialog>,
    pub(super) intents: MessageWriter<'w, Intent>,
    pub(super) outgoing: MessageWriter<'w, Outgoing>,
    pub(super) saves: ResMut<'w, Saves>,
    pub(super) notices: ResMut<'w, Notices>,
    pub(super) lessons: Res<'w, Lessons>,
    pub(super) platform: Res<'w, PlatformInfo>,
}

impl Navigator<'_, '_> {
    pub(super) fn go_to(&mut self, screen: Screen) {
        self.screen.set(screen);
        self.dialog.0 = None;
        self.commands.remove_resource::<Editor>();
    }

    /// Whether the screen that is being drawn has been left already, earlier in this frame.
    pub(super) fn has_left(&self) -> bool {
        !matches!(*self.screen, NextState::Unchanged)
    }

    /// Goes to a screen that has no game of its own to show.
    pub(super) fn leave_for(&mut self, screen: Screen) {
        self.intents.write(ActiveMatch::backdrop(GameConfig::showpiece()).into());
        self.go_to(screen);
    }

    pub(super) fn go_home(&mut self) {
        self.leave_for(Screen::Home);
    }

    pub(super) fn go_to_day(&mut self, date: Date) {
        // Tomorrow's opening stays a surprise.
        let shown = daily::game(date.min(self.platform.today));
        self.intents.write(ActiveMatch::backdrop(shown).into());
        self.commands.insert_resource(ShownDay(date));
        self.go_to(Screen::Daily);
    }

    pub(super) fn go_to_learn(&mut self, kind: Kind) {
        self.intents.write(ActiveMatch::backdrop(GameConfig::new(kind).preview(0)).into());
        self.commands.insert_resource(Subject(kind));
        self.go_to(Screen::Learn);
    }

    pub(super) fn study(&mut self, task: Task) {
        match Study::new(task, &self.lessons) {
            Ok(study) => {
                self.intents.write(study.open_saved().into());
                self.commands.insert_resource(study);
                self.go_to(Screen::Exercise);
            }
            Err(error) => self.notices.alert(format!("That lesson is damaged: {error}")),
        }
    }

    /// Goes on with the last review if it was of this game.
    pub(super) fn review(&mut self, active: &ActiveMatch) {
        let game = active.game().clone();
        self.commands.queue(move |world: &mut World| match world.get_resource_mut::<Reviewing>() {
            Some(mut last) if last.review.game == game => last.is_wanted = true,
            _ => world.insert_resource(Reviewing::new(game)),
        });
        self.intents.write(active.clone().replaying().viewing(0).into());
        self.go_to(Screen::Review);
    }

    /// Goes back to a game in progress as it was left, and otherwise to its replay.
    pub(super) fn leave_review(&mut self, active: &ActiveMatch) {
        match active.game().outcome() {
            Some(_) => self.go_to(Screen::Play),
            None => {
                let stored = active.place().and_then(|place| self.saves.open_saved(place));
                self.show(
                    stored.unwrap_or_else(|| active.clone().viewing(usize::MAX).playing_on()),
                );
            }
        }
    }

    pub(super) fn edit(&mut self, position: Position) {
        self.go_to(Screen::Editor);
        self.commands.insert_resource(Editor::new(position));
    }

    pub(super) fn ask(&mut self, dialog: Dialog) {
        self.dialog.0 = Some(dialog);
    }

    /// Starts `game` in place of the one of its kind, which stays in the list.
    pub(super) fn start(&mut self, game: Game) {
        if self.saves.set_aside(game.kind()) {
            self.notices.lasting_remark("Your last game is set aside under Games");
        }
        self.play(ActiveMatch::play(dated(game, self.platform.today)));
    }

    pub(super) fn play_again(&mut self, active: &ActiveMatch) {
        match active.daily() {
            Some(date) => self.practise(date),
            None => self.start(rematch(active.game())),
        }
    }

    /// Begins or resumes the try that counts.
    pub(super) fn try_day(&mut self, date: Date) {
        let place = Slot::Daily(date);
        let begun = self.saves.open_saved(place);
        self.play(begun.unwrap_or_else(|| ActiveMatch::play(daily::game(date)).kept_in(place)));
    }

    /// Practice is saved only from its first move on.
    pub(super) fn practise(&mut self, date: Date) {
        self.show(ActiveMatch::play(dated(daily::game(date), self.platform.today)));
    }

    /// Puts `sitting` on the table, and makes it the game to come back to.
    pub(super) fn play(&mut self, mut active: ActiveMatch) {
        self.saves.keep(&mut active);
        self.show(active);
    }

    pub(super) fn show(&mut self, active: ActiveMatch) {
        self.intents.write(active.into());
        self.go_to(Screen::Play);
    }
}
