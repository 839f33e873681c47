//! The few controls that every panel is made of.

use bevy_egui::egui::{
    self, Color32, Rect, Response, RichText, Sense, Stroke, StrokeKind, TextStyle, TextWrapMode,
    Ui, WidgetInfo, WidgetText, WidgetType, vec2,
};

use super::theme::{self, BRASS, EDGE, GAP, MUTED, ON_BRASS, RAISED, ROUNDING, TEXT, TOUCH, WELL};

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tone {
    /// The likeliest thing to do next.
    Primary,
    Plain,
    /// One of several choices, and whether it is the one in force.
    Choice(bool),
}

/// A surface that can be tapped, for the caller to draw on in the colour returned.
pub(super) fn key(ui: &mut Ui, label: &str, tone: Tone, size: egui::Vec2) -> (Response, Color32) {
    let response = ui.allocate_response(size.max(egui::Vec2::ZERO), Sense::click());
    response.widget_info(|| match tone {
        Tone::Choice(chosen) => {
            WidgetInfo::selected(WidgetType::RadioButton, ui.is_enabled(), chosen, label)
        }
        _ => WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), label),
    });
    let (fill, edge, ink) = match tone {
        Tone::Primary => (BRASS, BRASS, ON_BRASS),
        Tone::Plain => (RAISED, EDGE, TEXT),
        Tone::Choice(true) => (RAISED.lerp_to_gamma(BRASS, 0.16), BRASS, TEXT),
        Tone::Choice(false) => (WELL, RAISED, MUTED),
    };
    let fill =
        if response.hovered() && ui.is_enabled() { fill.lerp_to_gamma(TEXT, 0.1) } else { fill };
    let edge = if response.has_focus() { Stroke::new(2.0, TEXT) } else { Stroke::new(1.0, edge) };
    ui.painter().rect(response.rect, ROUNDING, fill, edge, StrokeKind::Inside);
    (response.on_hover_cursor(egui::CursorIcon::PointingHand), ink)
}

/// A button as wide as the space allows. Says whether it was tapped.
pub(super) fn button(ui: &mut Ui, label: &str, tone: Tone) -> bool {
    let (response, ink) = key(ui, label, tone, vec2(ui.available_width(), TOUCH));
    let style = if response.rect.width() < 72.0 { TextStyle::Small } else { TextStyle::Button };
    write(
        ui,
        response.rect.shrink(3.0),
        egui::Align2::CENTER_CENTER,
        RichText::new(label).text_style(style).color(ink),
    );
    response.clicked()
}

/// A tall button with a title and a line of explanation.
pub(super) fn big_button(ui: &mut Ui, title: &str, detail: &str, tone: Tone) -> bool {
    let (response, ink) = key(ui, title, tone, vec2(ui.available_width(), 66.0));
    let inside = response.rect.shrink2(vec2(16.0, 11.0));
    write(
        ui,
        inside,
        egui::Align2::LEFT_TOP,
        RichText::new(title).font(theme::display_font(19.0)).color(ink),
    );
    write(
        ui,
        inside,
        egui::Align2::LEFT_BOTTOM,
        RichText::new(detail).small().color(ink.gamma_multiply(0.78)),
    );
    response.clicked()
}

/// Draws one line of `text` inside `rect`, cut short if it must be.
pub(super) fn write(ui: &Ui, rect: Rect, align: egui::Align2, text: RichText) {
    let galley = WidgetText::from(text).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        rect.width(),
        TextStyle::Body,
    );
    ui.painter().galley(align.align_size_within_rect(galley.size(), rect).min, galley, TEXT);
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

/// Draws a small glass ball.
pub(super) fn paint_marble(
    painter: &egui::Painter,
    centre: egui::Pos2,
    radius: f32,
    colour: Color32,
) {
    painter.circle(
        centre,
        radius,
        colour.lerp_to_gamma(Color32::BLACK, 0.25),
        Stroke::new(1.0, Color32::from_white_alpha(60)),
    );
    painter.circle_filled(centre + vec2(0.08, 0.12) * radius, radius * 0.74, colour);
    painter.circle_filled(
        centre - vec2(0.34, 0.38) * radius,
        radius * 0.2,
        Color32::from_white_alpha(200),
    );
}

pub(super) fn marble(ui: &mut Ui, size: f32, colour: Color32) {
    let (_, rect) = ui.allocate_space(egui::Vec2::splat(size));
    paint_marble(ui.painter(), rect.center(), size / 2.0, colour);
}
