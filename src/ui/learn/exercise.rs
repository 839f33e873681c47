//! The panel beside a lesson or a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    coach::{Hint, HintWanted, Lessons, Study, StudyState, Task},
    flow::{Learn, Visit},
    play::ActiveMatch,
    states::Screen,
    storage::Progress,
    ui::{
        Panels,
        canvas::{Canvas, Height},
        icons::Icon,
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Exercise, draw_exercise);
}

fn draw_exercise(
    mut canvas: Canvas,
    mut commands: Commands,
    (study, active): (Res<Study>, Res<ActiveMatch>),
    (hint, progress): (Res<Hint>, Res<Progress>),
    lessons: Res<Lessons>,
) {
    let next = study.task.next(&lessons);
    let is_solved = study.state == StudyState::Solved;
    let was_solved =
        matches!(study.task, Task::Puzzle { .. }) && progress.has_solved(active.game().start());
    canvas.panel("exercise", Height::Card, |ui| {
        show_heading(ui, &study, was_solved, next, &mut commands);
        widgets::scrolling(ui, "words", TOUCH + GAP, |ui| show_words(ui, &study));
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[leave, go_on]| {
            let kind = active.game().kind();
            if widgets::button(leave, "Back", Tone::Plain) {
                commands.trigger(Visit::Learn(kind));
            }
            match next {
                Some(next) if is_solved && widgets::button(go_on, "Next", Tone::Primary) => {
                    commands.trigger(Learn::Study(next))
                }
                None if is_solved && widgets::button(go_on, "Finish", Tone::Primary) => {
                    commands.trigger(Visit::Learn(kind))
                }
                _ if is_solved => {}
                _ => {
                    let label = if hint.has_named_man(&active) { "Show the move" } else { "Hint" };
                    if go_on
                        .add_enabled_ui(active.allows_hints(), |ui| {
                            widgets::button(ui, label, Tone::Plain)
                        })
                        .inner
                    {
                        commands.write_message(HintWanted);
                    }
                }
            }
        });
    });
}

fn show_heading(
    ui: &mut Ui,
    study: &Study,
    was_solved: bool,
    next: Option<Task>,
    commands: &mut Commands,
) {
    ui.horizontal(|ui| {
        let Task::Puzzle { kind, number } = study.task else {
            return show_title(ui, study, was_solved, 0.0);
        };
        show_title(ui, study, was_solved, 2.0 * (TOUCH + GAP));
        let earlier = number.checked_sub(1).map(|number| Task::Puzzle { kind, number });
        let ways = [(Icon::Back, "Previous puzzle", earlier), (Icon::Forward, "Next puzzle", next)];
        for (icon, label, task) in ways {
            let button = |ui: &mut Ui| widgets::icon_button(ui, icon, label, TOUCH);
            if let (true, Some(task)) = (ui.add_enabled_ui(task.is_some(), button).inner, task) {
                commands.trigger(Learn::Study(task));
            }
        }
    });
}

fn show_title(ui: &mut Ui, study: &Study, was_solved: bool, reserved: f32) {
    let width = ui.available_width() - reserved;
    ui.vertical(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        let font = widgets::shrunk_to_fit(ui, &study.title, theme::display_font(21.0), width);
        ui.add(egui::Label::new(RichText::new(&study.title).font(font)).wrap());
        widgets::note(ui, &format!("{}{}", study.place, if was_solved { " · solved" } else { "" }));
    });
}

/// An answer goes above the question, where a small panel is sure to show it.
fn show_words(ui: &mut Ui, study: &Study) {
    let mut say =
        |text: &str, ink| _ = ui.add(egui::Label::new(RichText::new(text).color(ink)).wrap());
    match &study.state {
        StudyState::Asking => return say(&study.question, theme::TEXT),
        StudyState::Solved => return say(&study.praise, theme::GAIN),
        StudyState::OnTrack => say("Right so far. Go on.", theme::GAIN),
        StudyState::Wrong(why) => say(why, theme::LOSS),
    }
    say(&study.question, theme::MUTED);
}
