//! The panels. They draw what they read, and send intents and events.

mod actions;

mod canvas;
mod daily;
mod diagrams;
mod editor;
mod ending;
mod games;
mod help;
mod help_text;
mod home;
mod icons;
mod key_sheet;
mod languages;
mod learn;
mod marbles;
mod menu;
mod modifiers;
mod move_list;

mod new_game;
mod notices;
mod panel;
mod players;
mod portraits;
mod promotion;
mod questions;

mod room;
mod scale;
mod settings;
mod share;
mod shortcuts;
mod study;
mod theme;
mod widgets;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

use crate::states::{Dialog, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Prepare, Layer::Screen, Layer::Overlay).chain().run_if(scale::has_room),
    );
    app.add_plugins((
        theme::plugin,
        scale::plugin,
        canvas::plugin,
        portraits::plugin,
        marbles::plugin,
        modifiers::plugin,
        shortcuts::plugin,
    ))
    .add_plugins((
        home::plugin,
        new_game::plugin,
        panel::plugin,
        daily::plugin,
        games::plugin,
        settings::plugin,
        learn::plugin,
        study::plugin,
        editor::plugin,
        room::plugin,
    ))
    .add_plugins((
        menu::plugin,
        share::plugin,
        questions::plugin,
        ending::plugin,
        help::plugin,
        languages::plugin,
        key_sheet::plugin,
        promotion::plugin,
        notices::plugin,
    ));
}

/// Ties a drawing system to the state that it draws.
trait Panels {
    fn add_screen<M>(&mut self, screen: Screen, draw: impl Draw<M>) -> &mut Self;
    fn add_dialog<M>(&mut self, dialog: Dialog, draw: impl Draw<M>) -> &mut Self;
}

trait Draw<M>: IntoScheduleConfigs<ScheduleSystem, M> {}
impl<M, S: IntoScheduleConfigs<ScheduleSystem, M>> Draw<M> for S {}

impl Panels for App {
    fn add_screen<M>(&mut self, screen: Screen, draw: impl Draw<M>) -> &mut Self {
        self.add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Layer::Screen).run_if(in_state(screen)),
        )
    }

    fn add_dialog<M>(&mut self, dialog: Dialog, draw: impl Draw<M>) -> &mut Self {
        self.add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Layer::Overlay).run_if(in_state(dialog)),
        )
    }
}

/// The order in which the interface is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Prepare,
    /// The one panel beside or below the board.
    Screen,
    /// Whatever floats above both.
    Overlay,
}
