//! The browser's Back, which closes a dialog or returns a screen.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::host;
use crate::{
    flow::Visit,
    states::{Dialog, Screen},
};

pub(super) fn plugin(app: &mut App) {
    let has_moved = state_changed::<Screen>.or_eager(state_changed::<Dialog>);
    let go_back = go_back.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_message::<WentBack>()
        .add_systems(PreUpdate, go_back.run_if(on_message::<WentBack>))
        .add_systems(Last, report_depth.run_if(has_moved));
}

#[derive(Message)]
pub(super) struct WentBack;

fn report_depth(screen: Res<State<Screen>>, dialog: Res<State<Dialog>>) {
    host::set_depth(screen.depth() + u8::from(*dialog != Dialog::None));
}

fn go_back(
    mut commands: Commands,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    mut input: Single<&mut EguiInput>,
) {
    match (**dialog, **screen) {
        (Dialog::None, Screen::Play) => commands.trigger(Visit::Home),
        (Dialog::None, _) => commands.trigger(Visit::Back),
        // Each dialog knows what Escape means to it.
        _ => input.events.extend([true, false].map(|pressed| egui::Event::Key {
            key: egui::Key::Escape,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        })),
    }
}
