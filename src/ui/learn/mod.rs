//! The way in to lessons, puzzles, solitaire and the editor.

mod exercise;
mod puzzles;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};
use starboard_engine::{Game, Kind, Rules, checkers::TableSize, coach::SOLITAIRE_MINIMUM};

use super::{
    Panels,
    canvas::{Canvas, Height},
    icons::Icon,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone, Wording},
};
use crate::{
    coach::{Lesson, Lessons, Task},
    flow::{Begin, Learn, Solve, Subject, Visit},
    language::{Text, say},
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
        widgets::heading(ui, say!(learn));
        choose_subject(ui, kind, Visit::Learn, &mut commands);
        widgets::scrolling(ui, kind.name(), TOUCH + GAP, |ui| {
            widgets::legend(ui, say!(learn_lessons));
            if let Some(lesson) = list_lessons(ui, kind, lessons.of(kind), &progress) {
                commands.trigger(Solve(Task::Lesson { kind, lesson, step: 0 }));
            }
            widgets::legend(ui, say!(learn_practice));
            offer_practice(ui, kind, &progress, &mut commands);
        });
        if widgets::footer_button(ui, say!(back)) {
            commands.trigger(Visit::Home);
        }
    });
}

fn choose_subject(ui: &mut Ui, kind: Kind, visit: fn(Kind) -> Visit, commands: &mut Commands) {
    let mut chosen = kind;
    widgets::choices(ui, &mut chosen, Kind::BOTH.map(|kind| (kind, kind)));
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
                    if show_lesson(ui, index, &lesson.title(kind), is_done(lesson), tone) {
                        tapped = Some(index);
                    }
                }
            });
        }
    });
    tapped
}

fn show_lesson(ui: &mut Ui, index: usize, title: &Text, is_done: bool, tone: Tone) -> bool {
    let name = if is_done {
        say!(numbered_done, number = index + 1, title)
    } else {
        say!(numbered, number = index + 1, title)
    };
    let (response, ink) = widgets::key(ui, &name, tone, vec2(ui.available_width(), TOUCH));
    let (badge, words) = response.rect.split_left_right_at_x(response.rect.left() + 32.0);
    if is_done {
        Icon::Tick.paint(ui.painter(), badge.center(), 15.0, theme::BRASS);
    } else {
        let number = ui.rich(index + 1).font(theme::display_font(16.0)).color(ink);
        widgets::write(ui, badge, Align2::CENTER_CENTER, number);
    }
    let font = bevy_egui::egui::FontId::proportional(13.5);
    widgets::write_fitted(ui, words.shrink(2.0), Align2::LEFT_CENTER, title, font, ink);
    response.clicked()
}

fn offer_practice(ui: &mut Ui, kind: Kind, progress: &Progress, commands: &mut Commands) {
    let count = say!(solved_so_far, puzzles = progress.solved(kind));
    if widgets::big_button(ui, Icon::Star, say!(puzzles), &count, Tone::Plain) {
        commands.trigger(Visit::Puzzles(kind));
    }
    if kind == Kind::Checkers {
        let detail = match progress.best_crossing() {
            Some(best) => say!(solitaire_best, least = SOLITAIRE_MINIMUM, best),
            None => say!(solitaire_aim, least = SOLITAIRE_MINIMUM),
        };
        if widgets::big_button(ui, Icon::Marbles, say!(solitaire), &detail, Tone::Plain) {
            let game = Game::new(Rules::new(kind).at(TableSize::Solitaire).start());
            commands.trigger(Begin::New(Box::new(game), Origin::Own));
        }
    }
    if widgets::big_button(
        ui,
        Icon::Sliders,
        say!(learn_position_editor),
        say!(learn_set_up_then),
        Tone::Plain,
    ) {
        commands.trigger(Learn::Edit(Rules::new(kind).random_start(0)));
    }
}
