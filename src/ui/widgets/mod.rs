//! The few controls that every panel is made of.

mod keys;

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Rect, RichText, Sense, TextStyle, TextWrapMode, Ui, WidgetInfo,
    WidgetText, WidgetType, vec2,
};
pub(super) use keys::{
    Tone, big_button, button, footer_button, icon_button, key, named_button, switch, text_field,
    tile,
};
use starboard_engine::Level;

use super::icons::Icon;
use super::theme::{self, BRASS, EDGE, GAP, TEXT, TOUCH};

/// A large number over what it counts.
pub(super) fn figure(ui: &mut Ui, name: &str, figure: &str) {
    let response = ui.allocate_response(vec2(ui.available_width(), 48.0), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {figure}")));
    write(
        ui,
        response.rect,
        Align2::CENTER_TOP,
        RichText::new(figure).font(theme::display_font(25.0)),
    );
    write(ui, response.rect, Align2::CENTER_BOTTOM, RichText::new(name).small().weak());
}

/// A rule with a star in the middle.
pub(super) fn ornament(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    let centre = rect.center();
    for side in [-1.0, 1.0] {
        let ends = [18.0, rect.width() * 0.36].map(|along| centre + vec2(side * along, 0.0));
        ui.painter().line_segment(ends, (1.0, EDGE));
    }
    Icon::Star.paint(ui.painter(), centre, 15.0, BRASS);
}

/// Draws one line of `text` inside `rect`, cut short if it must be.
pub(super) fn write(ui: &Ui, rect: Rect, align: Align2, text: RichText) {
    let galley = WidgetText::from(text).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        rect.width(),
        TextStyle::Body,
    );
    ui.painter().galley(align.align_size_within_rect(galley.size(), rect).min, galley, TEXT);
}

/// As [`write()`], but shrinking the text by up to a third before it is cut.
fn write_fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, mut font: FontId, ink: Color32) {
    let width = ui.painter().layout_no_wrap(text.into(), font.clone(), ink).size().x;
    // Half points keep the number of sizes in the font atlas small.
    font.size = (2.0 * font.size * ((rect.width() - 2.0) / width).clamp(0.66, 1.0)).floor() / 2.0;
    write(ui, rect, align, RichText::new(text).font(font).color(ink));
}

/// Lays out one cell for each of `items`, side by side and of equal width.
pub(super) fn row<T>(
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

/// A row of choices, of which `value` is the one in force.
pub(super) fn choices<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        row(ui, options, |ui, (option, label)| {
            if button(ui, label.as_ref(), Tone::Choice(*value == option)) {
                *value = option;
            }
        });
    });
}

/// The small heading over a group of controls.
pub(super) fn legend(ui: &mut Ui, text: &str) {
    ui.add_space(2.0);
    ui.label(RichText::new(text.to_uppercase()).size(11.5).extra_letter_spacing(1.2).color(BRASS));
}

pub(super) fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}

/// Scrolls `contents` if they would leave less than `reserved` of the height below them.
pub(super) fn scrolling(ui: &mut Ui, salt: &str, reserved: f32, contents: impl FnOnce(&mut Ui)) {
    let height = (ui.available_height() - reserved).max(TOUCH);
    egui::ScrollArea::vertical()
        .id_salt(salt)
        .max_height(height)
        .auto_shrink([false, true])
        .show(ui, contents);
}

/// Leaves only `height` of the panel, for what stands at its foot.
pub(super) fn skip_to_foot(ui: &mut Ui, height: f32) {
    ui.add_space((ui.available_height() - height).max(0.0));
}

/// A person or a level, for a seat.
pub(super) fn player_choices(ui: &mut Ui, level: &mut Option<Level>) {
    let options = [None].into_iter().chain(Level::ALL.map(Some));
    choices(ui, level, options.map(|level| (level, level.map_or("Person", Level::name))));
}
