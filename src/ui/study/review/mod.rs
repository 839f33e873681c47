//! The review of a game: each move's grade and what was wrong with it, and who was ahead.

mod graph;
mod tally;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};
use starboard_engine::{
    Move, Position,
    coach::{self, Grade},
    notes::Annotation,
};

use crate::{
    coach::Reviewing,
    flow::Begin,
    language::{Text, ToText, say},
    play::{ActiveMatch, Intent},
    ui::{
        move_list,
        theme::{self, GAP},
        widgets::{self, Tone, Wording},
    },
    wording,
};

fn ink(grade: Grade) -> Color32 {
    grade.sign().map_or(theme::GAIN, move_list::ink)
}

pub(super) fn show(
    ui: &mut Ui,
    active: &ActiveMatch,
    reviewing: &mut Reviewing,
    commands: &mut Commands,
) {
    let Some(moves) = reviewing.of(active).map(|review| review.game.moves().to_vec()) else {
        return;
    };
    if moves.is_empty() {
        return widgets::note(ui, say!(review_there_is_no));
    }
    let index = active.viewed_line().iter().zip(&moves).take_while(|(a, b)| a == b).count();
    // Where not all of it is in view, the words come before the graph.
    let is_roomy = ui.available_height() > 330.0;
    let mut wanted = if is_roomy { graph::show(ui, &reviewing.review, index) } else { None };
    if active.is_in_variation() {
        widgets::note(ui, say!(review_this_is_variation));
        wanted =
            wanted.or(widgets::button(ui, say!(menu_back_to_game), Tone::Primary).then_some(index));
    } else {
        show_move(ui, reviewing, index);
        wanted = wanted.or(offer_ways(ui, active, reviewing, commands));
    }
    if !reviewing.is_complete() {
        show_progress(ui, reviewing);
    }
    wanted = wanted.or(show_turning_points(ui, reviewing, index));
    if !is_roomy {
        wanted = wanted.or(graph::show(ui, &reviewing.review, index));
    }
    tally::show(ui, &reviewing.review, ink);
    if let Some(count) = wanted {
        commands.write_message(Intent::Show(moves.iter().take(count).copied().collect()));
    }
}

fn show_move(ui: &mut Ui, reviewing: &Reviewing, index: usize) {
    let (review, game) = (&reviewing.review, &reviewing.review.game);
    let position = &game.positions()[index];
    let headline = game.moves().get(index).map_or_else(
        || say!(review_end_of_game),
        |&mv| {
            say!(
                move_in_review,
                round = game.round_of(index),
                player = wording::name(game, position.turn()),
                mv = Text::of_move(position, mv)
            )
        },
    );
    let flaw = review
        .flaw(index, reviewing.refutation(index))
        .map(|flaw| wording::flaw(review, index, flaw));
    let better = review.better_move(index).map(|mv| {
        say!(better_was, mv = Text::of_move(position, mv)).then(remembered_reason(ui, position, mv))
    });
    let headline = ui.word(headline);
    ui.scope(|ui| {
        // One height for most moves, so that the buttons below stay where they are.
        ui.set_min_height(78.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let font = widgets::shrunk_to_fit(
            ui,
            &headline,
            egui::FontId::proportional(16.0),
            ui.available_width(),
        );
        ui.label(RichText::new(headline).font(font));
        if let Some(grade) = review.grade(index) {
            ui.label(ui.rich(grade).font(theme::display_font(18.0)).color(ink(grade)));
        }
        widgets::note(ui, flaw.to_text().then(better));
    });
}

/// Returns the move to go to, if Next mistake was pressed.
fn offer_ways(
    ui: &mut Ui,
    active: &ActiveMatch,
    reviewing: &Reviewing,
    commands: &mut Commands,
) -> Option<usize> {
    let (review, index) = (&reviewing.review, active.viewed());
    let (next, refutation) =
        (review.next_mistake(index + 1).filter(|&it| it != index), reviewing.refutation(index));
    let offer = |ui: &mut Ui, label: Text, name: Text, tone, is_possible| {
        ui.add_enabled_ui(is_possible, |ui| widgets::named_button(ui, label, name, tone)).inner
    };
    let columns = |[why, again, onwards]: &mut [Ui; 3]| {
        if offer(
            why,
            say!(review_show_why),
            say!(review_show_why),
            Tone::Plain,
            refutation.is_some(),
        ) {
            let answer = refutation.into_iter().flat_map(|line| line.line());
            let line: Vec<_> =
                review.game.moves()[..=index].iter().chain(answer).copied().collect();
            commands.write_message(Intent::Annotate(line.clone(), Annotation::Add));
            commands.write_message(Intent::Show(line[..index + 1].into()));
            commands.write_message(Intent::Show(line[..index + 2].into()));
        }
        if offer(
            again,
            say!(review_try_again),
            say!(review_try_again_from_here),
            Tone::Plain,
            active.outcome().is_none(),
        ) {
            commands.trigger(Begin::PlayOn);
        }
        offer(
            onwards,
            say!(review_next_mistake),
            say!(review_next_mistake),
            Tone::Primary,
            next.is_some(),
        )
        .then_some(next)?
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        ui.columns_const(columns)
    })
    .inner
}

/// A reason may take a search for mate, which is too much for every frame.
fn remembered_reason(ui: &Ui, position: &Position, mv: Move) -> coach::Why {
    let id = egui::Id::new((position, mv));
    ui.data_mut(|data| *data.get_temp_mut_or_insert_with(id, || coach::reason(position, mv)))
}

fn show_progress(ui: &mut Ui, reviewing: &mut Reviewing) {
    let (done, all) = (reviewing.review.judgements.len(), reviewing.review.game.moves().len());
    ui.columns_const(|[progress, control]| {
        widgets::note(progress, say!(judged_so_far, done, all));
        progress.add(
            egui::ProgressBar::new(done as f32 / all as f32).fill(theme::BRASS).desired_height(8.0),
        );
        reviewing.is_wanted ^= widgets::button(
            control,
            if reviewing.is_wanted { say!(cancel) } else { say!(review_go_on) },
            Tone::Plain,
        );
    });
}

fn show_turning_points(ui: &mut Ui, reviewing: &Reviewing, index: usize) -> Option<usize> {
    let (game, turns) = (&reviewing.review.game, reviewing.review.turning_points());
    if reviewing.is_wanted && !reviewing.is_complete() {
        return None;
    }
    widgets::legend(ui, say!(review_turning_points));
    if turns.is_empty() {
        widgets::note(
            ui,
            match reviewing.review.judgements.len() {
                _ if reviewing.is_complete() => say!(review_none_no_move),
                0 => say!(review_no_move_has),
                _ => say!(review_none_among_moves),
            },
        );
    }
    let mut chosen = index;
    let label = |turn: usize| {
        say!(
            numbered,
            number = game.round_of(turn),
            title = wording::name(game, game.positions()[turn].turn())
        )
    };
    widgets::choices(ui, &mut chosen, turns.into_iter().map(|turn| (turn, label(turn))));
    (chosen != index).then_some(chosen)
}
