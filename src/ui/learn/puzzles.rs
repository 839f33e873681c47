//! The way in to the puzzles: the day's, the next that fits, a theme, or the player's own blunders.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use starboard_engine::{Kind, coach::Theme, daily::Date};

use super::choose_subject;
use crate::{
    PlatformInfo,
    coach::{Library, Pick, Task},
    flow::{Solve, Subject, Visit},
    language::{ToText, say},
    states::Screen,
    storage::Progress,
    ui::{
        Panels,
        canvas::{Canvas, Height},
        icons::Icon,
        theme::{GAP, TOUCH},
        widgets::{self, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Puzzles, draw_puzzles);
}

fn draw_puzzles(
    mut canvas: Canvas,
    mut commands: Commands,
    (subject, platform, progress): (Res<Subject>, Res<PlatformInfo>, Res<Progress>),
    mut library: ResMut<Library>,
) {
    let kind = subject.0;
    canvas.panel("puzzles", Height::Tall, |ui| {
        widgets::heading(ui, say!(puzzles));
        choose_subject(ui, kind, Visit::Puzzles, &mut commands);
        widgets::scrolling(ui, kind.name(), TOUCH + GAP, |ui| {
            if library.has_failed {
                widgets::note(ui, say!(puzzles_puzzles_could_not));
                library.has_failed = !widgets::button(ui, say!(puzzles_try_again), Tone::Primary);
            } else if library.of(kind).next().is_none() {
                widgets::note(ui, say!(puzzles_fetching_puzzles));
            } else if let Some(pick) = offer(ui, kind, &library, &progress, platform.today) {
                commands.trigger(Solve(Task::Puzzle { kind, pick }));
            }
        });
        if widgets::footer_button(ui, say!(back)) {
            commands.trigger(Visit::Back);
        }
    });
}

fn offer(
    ui: &mut Ui,
    kind: Kind,
    library: &Library,
    progress: &Progress,
    today: Date,
) -> Option<Pick> {
    let is_done = library
        .of_the_day(kind, today)
        .is_some_and(|it| progress.has_solved(&it.puzzle.exercise.position));
    let (daily, tones) = match is_done {
        true => (say!(puzzles_solved_new_one_tomorrow), [Tone::Plain, Tone::Primary]),
        false => (say!(same_for_everybody, day = today), [Tone::Primary, Tone::Plain]),
    };
    let blunders = progress.open_blunders(kind).count();
    let mut ways = vec![
        (Pick::OfTheDay, Icon::Calendar, say!(puzzle_of_the_day), daily, tones[0]),
        (Pick::Any, Icon::Star, say!(puzzles_next_for_you), say!(puzzles_as_hard_as), tones[1]),
    ];
    if blunders > 0 {
        let detail = say!(blunders_kept, blunders);
        ways.push((Pick::Blunder, Icon::Undo, say!(puzzles_your_blunders), detail, Tone::Plain));
    }
    let mut picked = None;
    for (pick, icon, title, detail, tone) in ways {
        picked = picked.or(widgets::big_button(ui, icon, title, &detail, tone).then_some(pick));
    }
    let figures = [
        (say!(rating), progress.training.rating(kind).to_text()),
        (say!(puzzles_solved), progress.solved(kind).to_text()),
    ];
    widgets::row(ui, figures, |ui, (name, figure)| widgets::figure(ui, name, &figure));
    widgets::legend(ui, say!(puzzles_by_theme));
    for themes in Theme::of(kind).chunks(2) {
        widgets::row(ui, themes, |ui, &theme| {
            let all = library.of(kind).filter(|it| it.theme == theme);
            let left = all.filter(|it| !progress.has_solved(&it.puzzle.exercise.position)).count();

            if widgets::named_button(ui, theme.to_text().dot(left), theme, Tone::Plain) {
                picked = Some(Pick::Theme(theme));
            }
        });
    }
    picked
}
