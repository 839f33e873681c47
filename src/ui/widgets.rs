//! The few controls that every panel is made of.

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Rect, Response, RichText, Sense, Stroke, StrokeKind, TextStyle,
    TextWrapMode, Ui, WidgetInfo, WidgetText, WidgetType, vec2,
};

use super::icons::Icon;
use super::theme::{self, BRASS, EDGE, GAP, MUTED, ON_BRASS, RAISED, ROUNDING, TEXT, TOUCH, WELL};
use crate::platform::PAGE_FORM;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tone {
    /// The likeliest thing to do next.
    Primary,
    Plain,
    /// One of several choices, and whether it is the one in force.
    Choice(bool),
    /// A setting that is on or off.
    Switch(bool),
}

/// A surface that can be tapped, for the caller to draw on in the colour returned.
pub(super) fn key(ui: &mut Ui, label: &str, tone: Tone, size: egui::Vec2) -> (Response, Color32) {
    let response = ui.allocate_response(size.max(egui::Vec2::ZERO), Sense::click());
    response.widget_info(|| match tone {
        Tone::Choice(chosen) => {
            WidgetInfo::selected(WidgetType::RadioButton, ui.is_enabled(), chosen, label)
        }
        Tone::Switch(is_on) => {
            WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), is_on, label)
        }
        _ => WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), label),
    });
    let (fill, edge, ink) = match tone {
        Tone::Primary => (BRASS, BRASS, ON_BRASS),
        Tone::Plain => (RAISED, EDGE, TEXT),
        Tone::Choice(true) => (RAISED.lerp_to_gamma(BRASS, 0.16), BRASS, TEXT),
        Tone::Choice(false) => (WELL, RAISED, MUTED),
        Tone::Switch(_) => (WELL, RAISED, TEXT),
    };
    let fill =
        if response.hovered() && ui.is_enabled() { fill.lerp_to_gamma(TEXT, 0.1) } else { fill };
    let edge = if response.has_focus() { Stroke::new(2.0, TEXT) } else { Stroke::new(1.0, edge) };
    ui.painter().rect(response.rect, ROUNDING, fill, edge, StrokeKind::Inside);
    if matches!(tone, Tone::Primary | Tone::Plain) && !response.is_pointer_button_down_on() {
        paint_sheen(ui, response.rect.shrink(1.0), fill);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    (response.on_hover_cursor(egui::CursorIcon::PointingHand), ink)
}

/// Lamplight on the top of a raised key, and shade at its foot.
fn paint_sheen(ui: &Ui, rect: Rect, fill: Color32) {
    let mut outline = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(
        &mut outline,
        rect,
        f32::from(ROUNDING - 1).into(),
    );
    let (top, foot) = (fill.lerp_to_gamma(TEXT, 0.08), fill.lerp_to_gamma(WELL, 0.13));
    let mut mesh = egui::Mesh::default();
    for (index, &point) in (0..).zip(&outline) {
        mesh.colored_vertex(
            point,
            top.lerp_to_gamma(foot, (point.y - rect.top()) / rect.height().max(1.0)),
        );
        if index > 1 {
            mesh.add_triangle(0, index - 1, index);
        }
    }
    ui.painter().add(mesh);
}

/// A button as wide as the space allows. Says whether it was tapped.
pub(super) fn button(ui: &mut Ui, label: &str, tone: Tone) -> bool {
    named_button(ui, label, label, tone)
}

/// A button that a screen reader calls by a fuller `name` than it shows.
pub(super) fn named_button(ui: &mut Ui, label: &str, name: &str, tone: Tone) -> bool {
    let (response, ink) = key(ui, name, tone, vec2(ui.available_width(), TOUCH));
    let room = response.rect.shrink(3.0);
    write_fitted(
        ui,
        room,
        Align2::CENTER_CENTER,
        label,
        FontId::proportional(if room.width() < 66.0 { 13.5 } else { 16.0 }),
        ink,
    );
    response.clicked()
}

/// A button at the very foot of its panel.
pub(super) fn footer_button(ui: &mut Ui, label: &str) -> bool {
    ui.add_space((ui.available_height() - TOUCH).max(0.0));
    button(ui, label, Tone::Plain)
}

/// A button `width` wide, with its label beside the icon if there is room for it.
pub(super) fn icon_button(ui: &mut Ui, icon: Icon, label: &str, width: f32) -> bool {
    let (response, ink) = key(ui, label, Tone::Plain, vec2(width, TOUCH));
    let words =
        ui.painter().layout_no_wrap(label.into(), TextStyle::Button.resolve(ui.style()), ink);
    let mut centre = response.rect.center();
    if words.size().x + 44.0 < width {
        centre.x -= words.size().x / 2.0 + 4.0;
        ui.painter().galley(centre + vec2(16.0, -words.size().y / 2.0), words, ink);
    }
    icon.paint(ui.painter(), centre, 17.0, ink);
    response.clicked()
}

/// A button with its label under its icon.
pub(super) fn tile(ui: &mut Ui, icon: Icon, label: &str) -> bool {
    let (response, ink) = key(ui, label, Tone::Plain, vec2(ui.available_width(), 60.0));
    icon.paint(ui.painter(), response.rect.center() - vec2(0.0, 10.0), 19.0, BRASS);
    write(
        ui,
        response.rect.shrink2(vec2(2.0, 7.0)),
        Align2::CENTER_BOTTOM,
        RichText::new(label).small().color(ink),
    );
    response.clicked()
}

/// A tall button with a title and a line of explanation.
pub(super) fn big_button(ui: &mut Ui, icon: Icon, title: &str, detail: &str, tone: Tone) -> bool {
    let (response, ink) = key(ui, title, tone, vec2(ui.available_width(), 64.0));
    let inside = response.rect.shrink(10.0);
    let accent = if tone == Tone::Primary { ink } else { BRASS };
    icon.paint(ui.painter(), inside.left_center() + vec2(18.0, 0.0), 25.0, accent);
    let inside = inside.with_min_x(inside.left() + 46.0);
    write_fitted(ui, inside, Align2::LEFT_TOP, title, theme::display_font(19.0), ink);
    write_fitted(
        ui,
        inside,
        Align2::LEFT_BOTTOM,
        detail,
        FontId::proportional(13.5),
        ink.gamma_multiply(0.78),
    );
    response.clicked()
}

pub(super) fn switch(ui: &mut Ui, label: &str, is_on: &mut bool) {
    let (response, ink) = key(ui, label, Tone::Switch(*is_on), vec2(ui.available_width(), TOUCH));
    *is_on ^= response.clicked();
    let inside = response.rect.shrink(11.0);
    let track = inside.with_min_x(inside.right() - 40.0);
    write(
        ui,
        inside.with_max_x(track.left()),
        Align2::LEFT_CENTER,
        RichText::new(label).color(ink),
    );
    let (fill, knob, side) = if *is_on { (BRASS, ON_BRASS, 9.0) } else { (EDGE, MUTED, -9.0) };
    ui.painter().rect_filled(track, 11, fill);
    ui.painter().circle_filled(track.center() + vec2(side, 0.0), 8.0, knob);
}

/// One line of at most `limit` characters, with `label` in it while it is empty.
pub(super) fn text_field(ui: &mut Ui, label: &str, text: &mut String, limit: usize) {
    let size = vec2(ui.available_width(), TOUCH);
    if let Some(form) = PAGE_FORM {
        if let Some(entered) = (form.take)(label) {
            *text = entered.chars().filter(|c| !c.is_control()).take(limit).collect();
        }
        let (response, _) = key(ui, label, Tone::Choice(false), size);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        let shown =
            if text.is_empty() { RichText::new(label).weak() } else { RichText::new(&*text) };
        write(ui, response.rect.shrink(12.0), Align2::LEFT_CENTER, shown);
        if response.clicked() {
            (form.open)(label, text, limit);
        }
    } else {
        let frame = egui::Frame::new().fill(WELL).stroke((1.0, RAISED)).corner_radius(ROUNDING);
        let field = egui::TextEdit::singleline(text).hint_text(label).char_limit(limit);
        let field = field.frame(frame.inner_margin(egui::Margin::symmetric(11, 0)));
        let response = ui.add_sized(size, field.vertical_align(egui::Align::Center));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(label));
        if response.has_focus() {
            ui.painter().rect_stroke(response.rect, ROUNDING, (1.5, BRASS), StrokeKind::Inside);
        }
    }
}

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
