//! Everything that can be pressed.

use crate::ui::theme::{self, BRASS, EDGE, MUTED, ON_BRASS, RAISED, ROUNDING, TEXT, TOUCH, WELL};
use crate::{
    language::{Text, ToText},
    ui::icons::Icon,
};
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Rect, Response, Sense, Stroke, StrokeKind, TextStyle, Ui,
    WidgetInfo, WidgetType, vec2,
};

use super::{
    arrange::{is_narrow, skip_to_foot},
    words::{Wording, write_fitted},
};

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Tone {
    /// The likeliest thing to do next.
    Primary,
    Plain,
    /// Something is wrong, and this says what.
    Warning,
    /// One of several choices, and whether it is the one in force.
    Choice(bool),
    /// A setting that is on or off.
    Switch(bool),
}

/// A surface that can be tapped, for the caller to draw on in the colour returned.
pub(in crate::ui) fn key(
    ui: &mut Ui,
    label: impl ToText,
    tone: Tone,
    size: egui::Vec2,
) -> (Response, Color32) {
    let response = ui.allocate_response(size.max(egui::Vec2::ZERO), Sense::click());
    let label = &ui.word(label);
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
        Tone::Warning => (WELL, theme::LOSS, theme::LOSS),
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
pub(in crate::ui) fn button(ui: &mut Ui, label: impl ToText, tone: Tone) -> bool {
    named_button(ui, &label, &label, tone)
}

/// A button that a screen reader calls by a fuller `name` than it shows.
pub(in crate::ui) fn named_button(
    ui: &mut Ui,
    label: impl ToText,
    name: impl ToText,
    tone: Tone,
) -> bool {
    let (response, ink) = key(ui, name, tone, vec2(ui.available_width(), TOUCH));
    let is_narrow = response.rect.width() < 72.0;
    let room = response.rect.shrink2(vec2(if is_narrow { 2.0 } else { 6.0 }, 3.0));
    write_fitted(
        ui,
        room,
        Align2::CENTER_CENTER,
        label,
        FontId::proportional(if is_narrow { 13.5 } else { 16.0 }),
        ink,
    );
    response.clicked()
}

/// A button at the very foot of its panel.
pub(in crate::ui) fn footer_button(ui: &mut Ui, label: impl ToText) -> bool {
    skip_to_foot(ui, TOUCH);
    button(ui, label, Tone::Plain)
}

/// A button `width` wide, with its label beside the icon, or its `short` form under it, if there is room.
pub(in crate::ui) fn icon_button(
    ui: &mut Ui,
    icon: Icon,
    [label, short]: [Text; 2],
    width: f32,
) -> bool {
    let (response, ink) = key(ui, &label, Tone::Plain, vec2(width, TOUCH));
    let words =
        ui.painter().layout_no_wrap(ui.word(label), TextStyle::Button.resolve(ui.style()), ink);
    let mut centre = response.rect.center();
    if words.size().x.max(46.0) + 44.0 < width {
        centre.x -= words.size().x / 2.0 + 4.0;
        ui.painter().galley(centre + vec2(16.0, -words.size().y / 2.0), words, ink);
    } else if width > TOUCH + 4.0 {
        centre.y -= 7.0;
        let room = response.rect.shrink(3.0).with_min_y(response.rect.bottom() - 19.0);
        write_fitted(ui, room, Align2::CENTER_BOTTOM, short, FontId::proportional(12.0), ink);
    }
    icon.paint(ui.painter(), centre, 16.0, ink);
    response.clicked()
}

/// A button with its label under its icon.
pub(in crate::ui) fn tile(ui: &mut Ui, icon: Icon, label: impl ToText) -> bool {
    let (response, ink) = key(ui, &label, Tone::Plain, vec2(ui.available_width(), 60.0));
    icon.paint(ui.painter(), response.rect.center() - vec2(0.0, 10.0), 19.0, BRASS);
    let room = response.rect.shrink2(vec2(2.0, 7.0));
    let room = room.with_min_y(room.bottom() - 18.0);
    write_fitted(ui, room, Align2::CENTER_BOTTOM, label, FontId::proportional(13.5), ink);
    response.clicked()
}

/// A tall button with a title and a line of explanation.
pub(in crate::ui) fn big_button(
    ui: &mut Ui,
    icon: Icon,
    title: impl ToText,
    detail: impl ToText,
    tone: Tone,
) -> bool {
    let height = if is_narrow(ui) { 78.0 } else { 64.0 };
    let (response, ink) = key(ui, &title, tone, vec2(ui.available_width(), height));
    let inside = response.rect.shrink(10.0);
    let accent = if tone == Tone::Primary { ink } else { BRASS };
    icon.paint(ui.painter(), inside.left_center() + vec2(18.0, 0.0), 25.0, accent);
    let inside = inside.with_min_x(inside.left() + 46.0);
    let (above, below) = inside.split_top_bottom_at_y(inside.top() + 24.0);
    write_fitted(ui, above, Align2::LEFT_TOP, title, theme::display_font(19.0), ink);
    write_fitted(
        ui,
        below,
        Align2::LEFT_CENTER,
        detail,
        FontId::proportional(13.5),
        ink.gamma_multiply(0.88),
    );
    response.clicked()
}

pub(in crate::ui) fn switch(ui: &mut Ui, label: impl ToText, is_on: &mut bool) {
    let (response, ink) = key(ui, &label, Tone::Switch(*is_on), vec2(ui.available_width(), TOUCH));
    *is_on ^= response.clicked();
    let inside = response.rect.shrink(11.0);
    let track = inside.with_min_x(inside.right() - 40.0);
    let room = response.rect.shrink2(vec2(11.0, 3.0)).with_max_x(track.left());
    write_fitted(ui, room, Align2::LEFT_CENTER, label, FontId::proportional(16.0), ink);
    let (fill, knob, side) = if *is_on { (BRASS, ON_BRASS, 9.0) } else { (EDGE, MUTED, -9.0) };
    ui.painter().rect_filled(track, 11, fill);
    ui.painter().circle_filled(track.center() + vec2(side, 0.0), 8.0, knob);
}
