//! Typing a line of text.

use bevy_egui::egui::{
    self, Align2, RichText, StrokeKind, TextStyle, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{
    keys::{Tone, key},
    words::{Wording, shrunk_to_fit, write},
};
use crate::{
    language::ToText,
    outside::PageForm,
    ui::theme::{BRASS, RAISED, ROUNDING, TOUCH, WELL},
};

/// One line of at most `limit` characters, with `label` in it while it is empty.
pub(in crate::ui) fn text_field(
    ui: &mut Ui,
    page_form: Option<&PageForm>,
    id: egui::Id,
    label: impl ToText,
    text: &mut String,
    limit: usize,
) {
    let size = vec2(ui.available_width(), TOUCH);
    // Letters that no typeface has are kept all the same.
    let (is_masked, name, label) = (!ui.can_draw(text), label.to_text(), &ui.word(label));
    let font = shrunk_to_fit(ui, label, TextStyle::Body.resolve(ui.style()), size.x - 26.0);
    let hint = RichText::new(label).font(font);
    if let Some(form) = page_form {
        if let Some(entered) = (form.take)(id.value()) {
            *text = entered.chars().filter(|c| !c.is_control()).take(limit).collect();
        }
        let (response, _) = key(ui, name, Tone::Choice(false), size);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        let shown = match () {
            () if text.is_empty() => hint.weak(),
            () if is_masked => RichText::new("•".repeat(text.chars().count())),
            () => RichText::new(&*text),
        };
        write(ui, response.rect.shrink(12.0), Align2::LEFT_CENTER, shown);
        if response.clicked() {
            (form.open)(id.value(), label, text, limit);
        } else if response.is_pointer_button_down_on() {
            (form.prepare)(id.value(), label, text, limit);
        }
    } else {
        let frame = egui::Frame::new().fill(WELL).stroke((1.0, RAISED)).corner_radius(ROUNDING);
        let field = egui::TextEdit::singleline(text).hint_text(hint).char_limit(limit);
        let field = field.frame(frame.inner_margin(egui::Margin::symmetric(11, 0)));
        let response = ui.add_sized(size, field.vertical_align(egui::Align::Center));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(&**label));
        if response.has_focus() {
            ui.painter().rect_stroke(response.rect, ROUNDING, (1.5, BRASS), StrokeKind::Inside);
        }
    }
}
