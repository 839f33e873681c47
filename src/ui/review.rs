//! The review of a game: who was ahead, each move's grade, and the turning points.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, RichText, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2},
};
use starboard_engine::{
    Seat,
    coach::{self, Grade, Review},
};

use super::{
    Layer,
    canvas::{Canvas, Height},
    icons::Icon,
    navigation::{Navigator, Screen},
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    coach::Reviewing,
    palette::Livery,
    play::{Guidance, Intent, Sitting},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Review), |mut it: ResMut<Reviewing>| it.is_wanted = false)
        .add_systems(
            EguiPrimaryContextPass,
            draw_review.in_set(Layer::Screen).run_if(in_state(Screen::Review)),
        );
}

const fn ink(grade: Grade) -> Color32 {
    match grade {
        Grade::Best | Grade::Good => theme::GAIN,
        Grade::Inaccuracy => theme::BRASS,
        Grade::Mistake | Grade::Blunder => theme::LOSS,
    }
}

/// The table shows the position before the move in question, so that both moves can be drawn.
fn draw_review(
    mut canvas: Canvas,
    mut navigator: Navigator,
    sitting: Res<Sitting>,
    mut reviewing: ResMut<Reviewing>,
    mut guidance: ResMut<Guidance>,
) {
    if *sitting.game() != reviewing.review.game {
        return;
    }
    let (index, position) = (sitting.viewed(), sitting.position());
    let played = sitting.game().moves().get(index).and_then(|&mv| position.route(mv));
    let (advised, regretted) = match reviewing.review.better_move(index) {
        Some(better) => (position.route(better), played),
        None => (played.filter(|_| reviewing.review.loss(index).is_some()), None),
    };
    guidance.set_if_neq(Guidance {
        about: Some(sitting.revision()),
        spots: Vec::new(),
        advised,
        regretted,
    });

    let mut wanted = None;
    canvas.panel("review", Height::Half, |ui| {
        widgets::scrolling(ui, "review", 2.0 * (TOUCH + GAP), |ui| {
            wanted = show_graph(ui, &reviewing.review, index);
            show_move(ui, &reviewing.review, index);
            if !reviewing.is_complete() {
                show_progress(ui, &mut reviewing);
            }
            wanted = wanted.or(show_turning_points(ui, &reviewing, index));
            if ui.available_height() > 160.0 {
                show_tally(ui, &reviewing.review);
            }
        });
        ui.add_space((ui.available_height() - 2.0 * TOUCH - GAP).max(0.0));
        let steps = [
            (Icon::Back, "Previous move", index.checked_sub(1)),
            (Icon::Forward, "Next move", (!sitting.is_at_end()).then_some(index + 1)),
        ];
        widgets::row(ui, steps, |ui, (icon, label, to)| {
            let button = |ui: &mut Ui| widgets::icon_button(ui, icon, label, ui.available_width());
            if ui.add_enabled_ui(to.is_some(), button).inner {
                wanted = to;
            }
        });
        ui.columns_const(|[back, again]| {
            if widgets::button(back, "Back", Tone::Plain) {
                navigator.go_to(Screen::Play);
            }
            let button = |ui: &mut Ui| widgets::button(ui, "Try again from here", Tone::Primary);
            if again.add_enabled_ui(sitting.outcome().is_none(), button).inner {
                navigator.play(sitting.playing_on());
            }
        });
    });
    navigator.intents.write_batch(wanted.map(Intent::View));
}

/// Returns the move that was pointed out on it.
fn show_graph(ui: &mut Ui, review: &Review, index: usize) -> Option<usize> {
    let height = (ui.available_height() * 0.28).clamp(56.0, 170.0);
    let response =
        ui.allocate_response(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Who was ahead"));
    let (painter, plot, game) = (ui.painter(), response.rect.shrink(7.0), &review.game);
    painter.rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let step = plot.width() / game.moves().len().max(2).saturating_sub(1) as f32;
    let x = |index: usize| (plot.left() + step * index as f32).min(plot.right());
    let point = |seat, index| {
        Some(pos2(x(index), plot.bottom() - plot.height() * review.standing(seat, index)?))
    };
    let colour = |seat| {
        theme::colour_of(Livery::of(game.start(), seat).colour).lerp_to_gamma(theme::TEXT, 0.15)
    };
    let is_duel = game.start().players() == 2;
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, theme::EDGE));
    for seat in game.start().seats().take(if is_duel { 1 } else { Seat::MAX }) {
        let line: Vec<_> = (0..).map_while(|index| point(seat, index)).collect();
        for at in line.iter().filter(|_| is_duel) {
            let leader = if at.y < plot.center().y { Seat::FIRST } else { Seat::SECOND };
            let bar = egui::Rect::from_two_pos(
                *at - vec2(step / 2.0, 0.0),
                pos2(at.x + step / 2.0, plot.center().y),
            );
            painter.rect_filled(bar.intersect(plot), 0, colour(leader).gamma_multiply(0.55));
        }
        painter.line(line, Stroke::new(1.6, if is_duel { theme::TEXT } else { colour(seat) }));
    }
    for turn in review.turning_points() {
        let seat = if is_duel { Seat::FIRST } else { game.positions()[turn].turn() };
        painter
            .extend(point(seat, turn).map(|at| egui::Shape::circle_filled(at, 4.0, theme::LOSS)));
    }
    painter.vline(x(index), response.rect.y_range(), Stroke::new(1.5, theme::BRASS));
    if is_duel {
        for (seat, corner) in Seat::all(2).zip([egui::Align2::LEFT_TOP, egui::Align2::LEFT_BOTTOM])
        {
            let ahead = format!("{} ahead", wording::name(game, seat));
            widgets::write(ui, plot, corner, RichText::new(ahead).size(11.5).weak());
        }
    }
    response
        .interact_pointer_pos()
        .map(|at| ((at.x - plot.left()) / step).round().max(0.0) as usize)
}

fn show_move(ui: &mut Ui, review: &Review, index: usize) {
    let (game, position) = (&review.game, &review.game.positions()[index]);
    let (headline, grade, detail) = match (game.moves().get(index), review.loss(index)) {
        (None, _) => ("The end of the game".into(), None, String::new()),
        (Some(&mv), loss) => {
            let played = format!(
                "{}. {} played {}",
                game.round_of(index),
                wording::name(game, position.turn()),
                position.describe(mv)
            );
            let detail = loss.zip(review.better_move(index)).map(|(loss, better)| {
                let why = remembered_reason(ui, position, better);
                format!("It lost {loss}. Better was {}: {why}.", position.describe(better))
            });
            (played, loss.map(|loss| loss.grade()), detail.unwrap_or_default())
        }
    };
    ui.scope(|ui| {
        // One height for every move, so that the buttons below stay where they are.
        ui.set_min_height(84.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(egui::Label::new(headline).truncate());
        if let Some(grade) = grade {
            ui.label(
                RichText::new(crate::notice::sentence(grade))
                    .font(theme::display_font(18.0))
                    .color(ink(grade)),
            );
        }
        widgets::note(ui, &detail);
    });
}

/// A reason may take a search for mate, which is too much for every frame.
fn remembered_reason(
    ui: &Ui,
    position: &starboard_engine::Position,
    mv: starboard_engine::Move,
) -> coach::Why {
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
        widgets::note(ui, "None: no move gave much away.");
    }
    let mut chosen = index;
    let label = |turn: usize| {
        format!("{}. {}", game.round_of(turn), wording::name(game, game.positions()[turn].turn()))
    };
    widgets::choices(ui, &mut chosen, turns.into_iter().map(|turn| (turn, label(turn))));
    (chosen != index).then_some(chosen)
}

fn show_tally(ui: &mut Ui, review: &Review) {
    widgets::legend(ui, "Inaccuracies, mistakes, blunders");
    for seat in review.game.start().seats() {
        let own = (0..review.judgements.len())
            .filter(|&index| review.game.positions()[index].turn() == seat);
        let count = |grade| {
            own.clone()
                .filter(|&index| review.loss(index).is_some_and(|it| it.grade() == grade))
                .count()
        };
        let [slips, mistakes, blunders] =
            [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(count);
        ui.label(format!("{}: {slips}, {mistakes}, {blunders}", wording::name(&review.game, seat)));
    }
}
