//! Text and ornament, which cannot be pressed.

use bevy_egui::egui::{
    Align2, Color32, FontId, Rect, RichText, Sense, TextStyle, TextWrapMode, Ui, WidgetInfo,
    WidgetText, WidgetType, vec2,
};

use crate::ui::{
    icons::Icon,
    theme::{self, BRASS, EDGE, TEXT},
};

/// A large number over what it counts.
pub(in crate::ui) fn figure(ui: &mut Ui, name: &str, figure: &str) {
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
pub(in crate::ui) fn ornament(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    let centre = rect.center();
    for side in [-1.0, 1.0] {
        let ends = [18.0, rect.width() * 0.36].map(|along| centre + vec2(side * along, 0.0));
        ui.painter().line_segment(ends, (1.0, EDGE));
    }
    Icon::Star.paint(ui.painter(), centre, 15.0, BRASS);
}

/// Draws one line of `text` inside `rect`, cut short if it must be.
pub(in crate::ui) fn write(ui: &Ui, rect: Rect, align: Align2, text: RichText) {
    let galley = WidgetText::from(text).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        rect.width(),
        TextStyle::Body,
    );
    ui.painter().galley(align.align_size_within_rect(galley.size(), rect).min, galley, TEXT);
}

/// As [`write()`], but shrinking the text by up to a third before it is cut.
pub(super) fn write_fitted(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    ink: Color32,
) {
    let width = ui.painter().layout_no_wrap(text.into(), font.clone(), ink).size().x;
    // Half points keep the number of sizes in the font atlas small.
    font.size = (2.0 * font.size * ((rect.width() - 2.0) / width).clamp(0.66, 1.0)).floor() / 2.0;
    write(ui, rect, align, RichText::new(text).font(font).color(ink));
}

/// The small heading over a group of controls.
pub(in crate::ui) fn legend(ui: &mut Ui, text: &str) {
    ui.add_space(2.0);
    ui.label(RichText::new(text.to_uppercase()).size(11.5).extra_letter_spacing(1.2).color(BRASS));
}

pub(in crate::ui) fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}
