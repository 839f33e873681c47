//! Choosing a language.

use bevy::prelude::*;

use super::{
    Panels,
    canvas::Canvas,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone, Wording},
};
use crate::{
    language::{self, Language, Switching, Text, say},
    settings::Settings,
    states::Dialog,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Language, draw_languages);
}

fn draw_languages(
    mut canvas: Canvas,
    mut commands: Commands,
    (mut settings, mut switching): (ResMut<Settings>, ResMut<Switching>),
    language: Res<Language>,
) {
    let mut closed = false;
    let dismissed = canvas.dialog("languages", 380.0, |ui| {
        widgets::heading(ui, say!(choose_language));
        widgets::scrolling(ui, "languages", TOUCH + GAP, |ui| {
            let own = language::offered().iter().map(|&(tag, name)| (tag, Text::verbatim(name)));
            let all: Vec<_> = [("", say!(language_of_system))].into_iter().chain(own).collect();
            for pair in all.chunks(2) {
                widgets::row(ui, pair, |ui, (tag, name)| {
                    if widgets::button(ui, name, Tone::Choice(settings.language == *tag)) {
                        (settings.language, switching.has_failed) = ((*tag).into(), false);
                    }
                });
            }
            if switching.has_failed {
                let words = say!(language_not_fetched);
                ui.label(ui.rich(words).small().color(theme::LOSS));
            } else if switching.is_waiting(&language) {
                widgets::note(ui, say!(language_fetching));
            }
            widgets::note(ui, say!(about_translations));
        });
        closed = widgets::button(ui, say!(done), Tone::Primary);
    });
    if dismissed || closed {
        commands.set_state(Dialog::None);
    }
}
