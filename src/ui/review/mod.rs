//! The review of a game: who was ahead, each move's grade, and the turning points.

mod graph;
mod tally;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};
use starboard_engine::{
    Move, Position,
    coach::{self, Grade, Review},
};

use super::{
    Panels,
    canvas::{Canvas, Height},
    icons::Icon,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    coach::Reviewing,
    flow::{Begin, Visit},
    notice::sentence,
    play::{ActiveMatch, Intent},
    states::Screen,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Review, draw_review);
}

const fn ink(grade: Grade) -> Color32 {
    match grade {
        Grade::Best | Grade::Good => theme::GAIN,
        Grade::Inaccuracy => theme::BRASS,
        Grade::Mistake | Grade::Blunder => theme::LOSS,
    }
}

fn draw_review(
    mut canvas: Canvas,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mut reviewing: ResMut<Reviewing>,
) {
    if *active.game() != reviewing.review.game {
        return;
    }
    let (index, mut wanted) = (active.viewed(), None);
    canvas.panel("review", Height::Half, |ui| {
        widgets::scrolling(ui, "review", TOUCH + GAP, |ui| {
            // Where not all of it is in view, the words come before the graph.
            let is_roomy = ui.available_height() > 270.0;
            if is_roomy {
                wanted = graph::show(ui, &reviewing.review, index);
            }
            show_move(ui, &reviewing.review, index);
            if !reviewing.is_complete() {
                show_progress(ui, &mut reviewing);
            }
            wanted = wanted.or(show_turning_points(ui, &reviewing, index));
            if !is_roomy {
                wanted = wanted.or(graph::show(ui, &reviewing.review, index));
            }
            if ui.available_height() > 160.0 {
                tally::show(ui, &reviewing.review, ink);
            }
        });
        widgets::skip_to_foot(ui, TOUCH);
        let steps = [
            (Icon::Back, "Previous move", index.checked_sub(1)),
            (
                Icon::Forward,
                "Next move",
                (index < active.game().moves().len()).then_some(index + 1),
            ),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let back = egui::vec2(ui.available_width() * 0.22, TOUCH);
            if ui.allocate_ui(back, |ui| widgets::button(ui, "Back", Tone::Plain)).inner {
                commands.trigger(Visit::Back);
            }
            for (icon, label, to) in steps {
                let button = |ui: &mut Ui| widgets::icon_button(ui, icon, label, TOUCH);
                if ui.add_enabled_ui(to.is_some(), button).inner {
                    wanted = to;
                }
            }
            let button = |ui: &mut Ui| widgets::button(ui, "Try again from here", Tone::Primary);
            if ui.add_enabled_ui(active.outcome().is_none(), button).inner {
                commands.trigger(Begin::PlayOn);
            }
        });
    });
    if let Some(count) = wanted {
        commands.write_message(Intent::View(count));
    }
}

fn show_move(ui: &mut Ui, review: &Review, index: usize) {
    let (game, position) = (&review.game, &review.game.positions()[index]);
    let (headline, grade, detail) = match game.moves().get(index) {
        None => ("The end of the game".into(), None, String::new()),
        Some(&mv) => {
            let played = format!(
                "{}. {} played {}",
                game.round_of(index),
                wording::name(game, position.turn()),
                position.describe(mv)
            );
            let words = review.loss_in_words(index);
            let detail = words.zip(review.better_move(index)).map(|(loss, better)| {
                let why = remembered_reason(ui, position, better);
                format!("It lost {loss}. Better was {}: {why}.", position.describe(better))
            });
            (played, review.grade(index), detail.unwrap_or_default())
        }
    };
    ui.scope(|ui| {
        // One height for every move, so that the buttons below stay where they are.
        ui.set_min_height(84.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let font = egui::FontId::proportional(16.0);
        let font = widgets::shrunk_to_fit(ui, &headline, font, ui.available_width());
        ui.label(RichText::new(headline).font(font));
        if let Some(grade) = grade {
            ui.label(
                RichText::new(sentence(grade)).font(theme::display_font(18.0)).color(ink(grade)),
            );
        }
        widgets::note(ui, &detail);
    });
}

/// A reason may take a search for mate, which is too much for every frame.
fn remembered_reason(ui: &Ui, position: &Position, mv: Move) -> coach::Why {
    let id = egui::Id::new((position, mv));
    ui.data_mut(|data| *data.get_temp_mut_or_insert_with(id, || coach::reason(position, mv)))
}

fn show_progress(ui: &mut Ui, reviewing: &mut Reviewing) {
    let (done, all) = (reviewing.review.judgements.len(), reviewing.review.game.moves().len());
    ui.columns_const(|[progress, control]| {
        widgets::note(progress, &format!("Judged {done} of {all} moves"));
        progress.add(
            egui::ProgressBar::new(done as f32 / all as f32).fill(theme::BRASS).desired_height(8.0),
        );
        reviewing.is_wanted ^= widgets::button(
            control,
            if reviewing.is_wanted { "Cancel" } else { "Go on" },
            Tone::Plain,
        );
    });
}

fn show_turning_points(ui: &mut Ui, reviewing: &Reviewing, index: usize) -> Option<usize> {
    let (game, turns) = (&reviewing.review.game, reviewing.review.turning_points());
    if reviewing.is_wanted && !reviewing.is_complete() {
        return None;
    }
    widgets::legend(ui, "Turning points");
    if turns.is_empty() {
        widgets::note(
            ui,
            match reviewing.review.judgements.len() {
                _ if reviewing.is_complete() => "None: no move gave much away.",
                0 => "No move has been judged yet.",
                _ => "None among the moves judged so far.",
            },
        );
    }
    let mut chosen = index;
    let label = |turn: usize| {
        format!("{}. {}", game.round_of(turn), wording::name(game, game.positions()[turn].turn()))
    };
    widgets::choices(ui, &mut chosen, turns.into_iter().map(|turn| (turn, label(turn))));
    (chosen != index).then_some(chosen)
}
