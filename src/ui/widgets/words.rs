//! Text and ornament, which cannot be pressed.

use bevy_egui::egui::{
    Align2, Color32, FontId, Id, Rect, Response, RichText, Sense, TextStyle, TextWrapMode, Ui,
    WidgetInfo, WidgetText, WidgetType, text::LayoutJob, vec2,
};

use crate::{
    language::{Language, Text, ToText, labelled},
    ui::{
        icons::Icon,
        theme::{self, BRASS, EDGE, TEXT},
    },
};

/// Puts texts into the language in force, which is kept in egui's memory so that no panel has to
/// hand it down.
pub(in crate::ui) trait Wording {
    fn word(&self, text: impl ToText) -> String;

    fn rich(&self, text: impl ToText) -> RichText {
        RichText::new(self.word(text))
    }

    fn can_draw(&self, text: &str) -> bool;
}

impl Wording for Ui {
    fn word(&self, text: impl ToText) -> String {
        language(self).map(|it| it.word(text)).unwrap_or_default()
    }

    fn can_draw(&self, text: &str) -> bool {
        language(self).is_some_and(|it| it.glyphs.can_draw(text))
    }
}

fn language(ui: &Ui) -> Option<Language> {
    ui.data(|data| data.get_temp(Id::NULL))
}

/// Tells a screen reader what was drawn in the room of `response`.
pub(in crate::ui) fn speak(ui: &Ui, response: &Response, text: impl ToText) {
    describe(ui, response, WidgetType::Label, text);
}

/// The same for any `kind` of thing.
pub(in crate::ui) fn describe(ui: &Ui, response: &Response, kind: WidgetType, text: impl ToText) {
    // egui is locked while it asks, so the words must be ready.
    let words = ui.word(text);
    response.widget_info(|| WidgetInfo::labeled(kind, true, &words));
}

pub(in crate::ui) fn heading(ui: &mut Ui, text: impl ToText) {
    let words = ui.word(text);
    let font =
        shrunk_to_fit(ui, &words, TextStyle::Heading.resolve(ui.style()), ui.available_width());
    ui.label(RichText::new(words).font(font));
}

/// A large number over what it counts.
pub(in crate::ui) fn figure(ui: &mut Ui, name: impl ToText, figure: impl ToText) {
    let response = ui.allocate_response(vec2(ui.available_width(), 48.0), Sense::hover());
    speak(ui, &response, labelled(&name, &figure));
    write(ui, response.rect, Align2::CENTER_TOP, ui.rich(figure).font(theme::display_font(25.0)));
    let room = response.rect.with_min_y(response.rect.bottom() - 18.0);
    write_fitted(ui, room, Align2::CENTER_BOTTOM, name, FontId::proportional(13.5), theme::MUTED);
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

/// Draws one line of `text` inside `rect`, cut short if it must be, and says where it lies.
pub(in crate::ui) fn write(ui: &Ui, rect: Rect, align: Align2, text: RichText) -> Rect {
    let galley = WidgetText::from(text).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        rect.width(),
        TextStyle::Body,
    );
    let taken = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(taken.min, galley, TEXT);
    taken
}

/// `font`, made up to a third smaller so that `text` is no wider than `width` on one line.
pub(in crate::ui) fn shrunk_to_fit(ui: &Ui, text: &str, mut font: FontId, width: f32) -> FontId {
    let needed = ui.painter().layout_no_wrap(text.into(), font.clone(), TEXT).size().x;
    // Half points keep the number of sizes in the font atlas small.
    font.size = (2.0 * font.size * ((width - 2.0) / needed).clamp(0.66, 1.0)).floor() / 2.0;
    font
}

/// `text`, or else `shorter` if even at its smallest it would be wider than `width`.
pub(in crate::ui) fn or_shorter(
    ui: &Ui,
    [text, shorter]: [Text; 2],
    font: &FontId,
    width: f32,
) -> Text {
    let words = ui.word(&text);
    let font = shrunk_to_fit(ui, &words, font.clone(), width);
    let needed = ui.painter().layout_no_wrap(words, font, TEXT).size().x;
    if needed > width { shorter } else { text }
}

/// As [`write()`], but on two lines if `rect` has room for them, and smaller before it is cut.
pub(in crate::ui) fn write_fitted(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: impl ToText,
    font: FontId,
    ink: Color32,
) {
    let text = &ui.word(text);
    let one_line = shrunk_to_fit(ui, text, font.clone(), rect.width());
    let two_lines = FontId { size: font.size.min(13.5), ..font };
    let mut job = LayoutJob::simple(text.into(), two_lines.clone(), ink, rect.width());
    job.halign = align.x();
    let galley = ui.painter().layout_job(job);
    // Chinese and Japanese may break between any two characters.
    let has_whole_words =
        galley.rows.len() <= text.split(|c| c == ' ' || c == '-' || c >= '\u{3000}').count();
    if one_line.size < two_lines.size && has_whole_words && galley.size().y <= rect.height() {
        let corner = align.align_size_within_rect(galley.size(), rect).min;
        ui.painter().galley(corner - galley.rect.min.to_vec2(), galley, ink);
    } else {
        write(ui, rect, align, RichText::new(text).font(one_line).color(ink));
    }
}

/// The small heading over a group of controls.
pub(in crate::ui) fn legend(ui: &mut Ui, text: impl ToText) {
    ui.add_space(2.0);
    ui.label(
        RichText::new(ui.word(text).to_uppercase())
            .size(11.5)
            .extra_letter_spacing(1.2)
            .color(BRASS),
    );
}

pub(in crate::ui) fn note(ui: &mut Ui, text: impl ToText) {
    ui.label(ui.rich(text).small().weak());
}
