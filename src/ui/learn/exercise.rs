//! The panel beside a lesson or a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    coach::{Assignment, Hint, HintWanted, Lessons, Stage, Task, Words},
    flow::{Learn, Solve, Visit},
    language::{Text, say},
    play::ActiveMatch,
    states::Screen,
    storage::Progress,
    ui::{
        Panels,
        canvas::{Canvas, Height},
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone, Wording},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Exercise, draw_exercise);
}

fn draw_exercise(
    mut canvas: Canvas,
    mut commands: Commands,
    (assignment, active): (Res<Assignment>, Res<ActiveMatch>),
    (hint, progress): (Res<Hint>, Res<Progress>),
    lessons: Res<Lessons>,
) {
    let (next, is_solved) = (assignment.task.next(&lessons), assignment.stage == Stage::Solved);
    let is_puzzle = matches!(assignment.task, Task::Puzzle { .. });
    let was_solved = is_puzzle && progress.has_solved(active.game().start());
    canvas.panel("exercise", Height::Card, |ui| {
        show_title(ui, &assignment.words, was_solved);
        widgets::scrolling(ui, "words", TOUCH + GAP, |ui| show_words(ui, &assignment));
        widgets::skip_to_foot(ui, TOUCH);
        let hint = if hint.has_named_man(&active) { say!(exercise_show_move) } else { say!(hint) };
        let buttons = [
            Some((say!(back), Way::Back)),
            is_puzzle.then_some(if is_solved {
                (say!(analyse), Way::Analyse)
            } else {
                (say!(exercise_skip), Way::Skip)
            }),
            Some(if is_solved {
                (
                    if next.is_some() { say!(exercise_next) } else { say!(exercise_finish) },
                    Way::Next,
                )
            } else {
                (hint, Way::Hint)
            }),
        ];
        widgets::row(ui, buttons.into_iter().flatten(), |ui, (label, way)| {
            let tone = if way == Way::Next { Tone::Primary } else { Tone::Plain };
            let is_possible = way != Way::Hint || active.allows_hints();
            match (way, next) {
                _ if !ui
                    .add_enabled_ui(is_possible, |ui| widgets::button(ui, label, tone))
                    .inner => {}
                (Way::Hint, _) => _ = commands.write_message(HintWanted),
                (Way::Analyse, _) => commands.trigger(Learn::Analyse),
                (Way::Next | Way::Skip, Some(next)) => commands.trigger(Solve(next)),
                _ => commands.trigger(Visit::Back),
            }
        });
    });
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Back,
    Hint,
    Skip,
    Analyse,
    Next,
}

fn show_title(ui: &mut Ui, words: &Words, was_solved: bool) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let title = ui.word(&words.title);
        let font =
            widgets::shrunk_to_fit(ui, &title, theme::display_font(21.0), ui.available_width());
        ui.add(egui::Label::new(RichText::new(title).font(font)).wrap());
        widgets::note(ui, words.place.clone().dot(was_solved.then(|| say!(was_solved))));
    });
}

/// An answer goes above the question, where a small panel is sure to show it.
fn show_words(ui: &mut Ui, Assignment { words, stage, was_shown, .. }: &Assignment) {
    let mut tell = |text: &Text, ink| _ = ui.add(egui::Label::new(ui.rich(text).color(ink)).wrap());
    match stage {
        Stage::Asking => return tell(&words.question, theme::TEXT),
        Stage::Solved if *was_shown => {
            return tell(&say!(exercise_that_is_answer), theme::BRASS);
        }
        Stage::Solved => return tell(&words.praise, theme::GAIN),
        Stage::OnTrack => tell(&say!(exercise_right_so_far), theme::GAIN),
        Stage::Wrong(why) => tell(why, theme::LOSS),
    }
    tell(&words.question, theme::MUTED);
}
