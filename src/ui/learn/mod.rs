//! The way in to lessons, puzzles, solitaire and the editor.

mod exercise;
mod puzzles;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, RichText, Ui, vec2};
use starboard_engine::{Game, Kind, Rules, checkers::TableSize, coach::SOLITAIRE_MINIMUM};

use super::{
    Panels,
    canvas::{Canvas, Height},
    icons::Icon,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    coach::{Lesson, Lessons, Task},
    flow::{Begin, Learn, Solve, Subject, Visit},
    play::Origin,
    states::Screen,
    storage::Progress,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((exercise::plugin, puzzles::plugin)).add_screen(Screen::Learn, draw_learn);
}

fn draw_learn(
    mut canvas: Canvas,
    mut commands: Commands,
    subject: Res<Subject>,
    (lessons, progress): (Res<Lessons>, Res<Progress>),
) {
    let kind = subject.0;
    canvas.panel("learn", Height::Tall, |ui| {
        ui.heading("Learn");
        choose_subject(ui, kind, Visit::Learn, &mut commands);
        widgets::scrolling(ui, kind.name(), TOUCH + GAP, |ui| {
            widgets::legend(ui, "Lessons");
            if let Some(lesson) = list_lessons(ui, kind, lessons.of(kind), &progress) {
                commands.trigger(Solve(Task::Lesson { kind, lesson, step: 0 }));
            }
            widgets::legend(ui, "Practice");
            offer_practice(ui, kind, &progress, &mut commands);
        });
        if widgets::footer_button(ui, "Back") {
            commands.trigger(Visit::Home);
        }
    });
}

fn choose_subject(ui: &mut Ui, kind: Kind, visit: fn(Kind) -> Visit, commands: &mut Commands) {
    let mut chosen = kind;
    widgets::choices(ui, &mut chosen, Kind::BOTH.map(|kind| (kind, kind.title())));
    if chosen != kind {
        commands.trigger(visit(chosen));
    }
}

/// Returns the lesson that was tapped. The first that is not done stands out.
fn list_lessons(ui: &mut Ui, kind: Kind, lessons: &[Lesson], progress: &Progress) -> Option<usize> {
    let is_done = |lesson: &Lesson| progress.has_finished(kind, &lesson.id);
    let next = lessons.iter().position(|lesson| !is_done(lesson));
    let numbered: Vec<_> = lessons.iter().enumerate().collect();
    let mut tapped = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let abreast = if widgets::is_narrow(ui) { 1 } else { 2 };
        for pair in numbered.chunks(abreast) {
            ui.columns(abreast, |columns| {
                for (ui, &(index, lesson)) in columns.iter_mut().zip(pair) {
                    let tone = if next == Some(index) { Tone::Primary } else { Tone::Plain };
                    if show_lesson(ui, index, &lesson.title, is_done(lesson), tone) {
                        tapped = Some(index);
                    }
                }
            });
        }
    });
    tapped
}

fn show_lesson(ui: &mut Ui, index: usize, title: &str, is_done: bool, tone: Tone) -> bool {
    let name = format!("{}. {title}{}", index + 1, if is_done { ", done" } else { "" });
    let (response, ink) = widgets::key(ui, &name, tone, vec2(ui.available_width(), TOUCH));
    let (badge, words) = response.rect.split_left_right_at_x(response.rect.left() + 32.0);
    if is_done {
        Icon::Tick.paint(ui.painter(), badge.center(), 15.0, theme::BRASS);
    } else {
        let number =
            RichText::new((index + 1).to_string()).font(theme::display_font(16.0)).color(ink);
        widgets::write(ui, badge, Align2::CENTER_CENTER, number);
    }
    let font = bevy_egui::egui::FontId::proportional(13.5);
    widgets::write_fitted(ui, words.shrink(2.0), Align2::LEFT_CENTER, title, font, ink);
    response.clicked()
}

fn offer_practice(ui: &mut Ui, kind: Kind, progress: &Progress, commands: &mut Commands) {
    let count = format!("{} solved so far", progress.solved(kind));
    if widgets::big_button(ui, Icon::Star, "Puzzles", &count, Tone::Plain) {
        commands.trigger(Visit::Puzzles(kind));
    }
    if kind == Kind::Checkers {
        let detail = match progress.best_crossing() {
            Some(best) => format!("Your best is {best} moves; the minimum, {SOLITAIRE_MINIMUM}"),
            None => format!("Cross the board. It can be done in {SOLITAIRE_MINIMUM}"),
        };
        if widgets::big_button(ui, Icon::Marbles, "Solitaire", &detail, Tone::Plain) {
            let game = Game::new(Rules::new(kind).at(TableSize::Solitaire).start());
            commands.trigger(Begin::New(Box::new(game), Origin::Own));
        }
    }
    if widgets::big_button(
        ui,
        Icon::Sliders,
        "Position editor",
        "Set up, then play, analyse or share",
        Tone::Plain,
    ) {
        commands.trigger(Learn::Edit(Rules::new(kind).random_start(0)));
    }
}
