//! The panel beside a lesson or a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    coach::{Assignment, Hint, HintWanted, Lessons, Stage, Task, Words},
    flow::{Learn, Solve, Visit},
    play::ActiveMatch,
    states::Screen,
    storage::Progress,
    ui::{
        Panels,
        canvas::{Canvas, Height},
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
        let hint = if hint.has_named_man(&active) { "Show the move" } else { "Hint" };
        let buttons = [
            Some(("Back", Way::Back)),
            is_puzzle.then_some(if is_solved {
                ("Analyse", Way::Analyse)
            } else {
                ("Skip", Way::Skip)
            }),
            Some(if is_solved {
                (next.map_or("Finish", |_| "Next"), Way::Next)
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
        let font = widgets::shrunk_to_fit(
            ui,
            &words.title,
            theme::display_font(21.0),
            ui.available_width(),
        );
        ui.add(egui::Label::new(RichText::new(&words.title).font(font)).wrap());
        widgets::note(ui, &format!("{}{}", words.place, if was_solved { " · solved" } else { "" }));
    });
}

/// An answer goes above the question, where a small panel is sure to show it.
fn show_words(ui: &mut Ui, Assignment { words, stage, was_shown, .. }: &Assignment) {
    let mut say =
        |text: &str, ink| _ = ui.add(egui::Label::new(RichText::new(text).color(ink)).wrap());
    match stage {
        Stage::Asking => return say(&words.question, theme::TEXT),
        Stage::Solved if *was_shown => {
            return say(
                "That is the answer. It was shown, so this puzzle will come back.",
                theme::BRASS,
            );
        }
        Stage::Solved => return say(&words.praise, theme::GAIN),
        Stage::OnTrack => say("Right so far. Go on.", theme::GAIN),
        Stage::Wrong(why) => say(why, theme::LOSS),
    }
    say(&words.question, theme::MUTED);
}
