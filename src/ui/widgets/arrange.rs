//! Placing controls within a panel.

use bevy_egui::egui::{self, Ui};

use crate::ui::theme::TOUCH;

/// Whether there is too little width for words to stand side by side.
pub(in crate::ui) fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < 280.0
}

/// Lays out one cell for each of `items`, side by side and of equal width.
pub(in crate::ui) fn row<T>(
    ui: &mut Ui,
    items: impl IntoIterator<Item = T>,
    mut cell: impl FnMut(&mut Ui, T),
) {
    let items: Vec<T> = items.into_iter().collect();
    ui.columns(items.len().max(1), |columns| {
        for (ui, item) in columns.iter_mut().zip(items) {
            cell(ui, item);
        }
    });
}

/// Scrolls `contents` if they would leave less than `reserved` of the height below them.
pub(in crate::ui) fn scrolling(
    ui: &mut Ui,
    salt: &str,
    reserved: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let height = (ui.available_height() - reserved).max(TOUCH);
    egui::ScrollArea::vertical()
        .id_salt(salt)
        .max_height(height)
        .auto_shrink([false, true])
        .show(ui, contents);
}

/// Leaves only `height` of the panel, for what stands at its foot.
pub(in crate::ui) fn skip_to_foot(ui: &mut Ui, height: f32) {
    ui.add_space((ui.available_height() - height).max(0.0));
}
