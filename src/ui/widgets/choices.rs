//! Choosing one of a few things.

use bevy_egui::egui::Ui;
use starboard_engine::{Kind, Level, Rung};

use super::{
    arrange::row,
    keys::{Tone, button},
};
use crate::{
    language::{ToText, say},
    ui::theme::GAP,
};

/// A row of choices, of which `value` is the one in force.
pub(in crate::ui) fn choices<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl ToText)>,
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        row(ui, options, |ui, (option, label)| {
            if button(ui, label, Tone::Choice(*value == option)) {
                *value = option;
            }
        });
    });
}

/// A person or a level, for a seat. A rung without a name takes the key of the level it counts as.
pub(in crate::ui) fn player_choices(ui: &mut Ui, kind: Kind, player: &mut Option<Rung>) {
    let chosen = *player;
    let key_of = |level| chosen.filter(|it| it.level() == level).or(Some(Rung::of(kind, level)));
    let options = [None].into_iter().chain(Level::ALL.map(key_of));
    choices(
        ui,
        player,
        options.map(|rung| (rung, rung.map_or_else(|| say!(seat_person), |rung| rung.to_text()))),
    );
}
