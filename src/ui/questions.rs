//! The questions that are asked before something is lost.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    Layer,
    canvas::Canvas,
    navigation::{Dialog, Navigator, Screen},
    theme,
    widgets::{self, Tone},
};
use crate::{
    play::{ActiveMatch, Intent},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_question.in_set(Layer::Overlay));
}

struct Question {
    title: String,
    detail: String,
    yes: &'static str,
    no: &'static str,
}

fn draw_question(mut canvas: Canvas, mut navigator: Navigator, active: Res<ActiveMatch>) {
    let Some(question) = navigator.dialog.0.as_ref().and_then(|dialog| question(dialog, &active))
    else {
        return;
    };
    let mut answer = None;
    if canvas.dialog("question", 380.0, |ui| answer = put(ui, &question)) {
        answer = Some(false);
    }
    let Some(is_yes) = answer else { return };
    match navigator.dialog.0.take().filter(|_| is_yes) {
        Some(Dialog::Delete(numbers)) => {
            navigator.saves.delete_soon(numbers);
            navigator.leave_for(Screen::Games);
        }
        Some(Dialog::Resign(seat)) => _ = navigator.intents.write(Intent::Resign(seat)),
        Some(Dialog::DrawOffer(_)) => {
            _ = navigator.intents.write(Intent::AgreeDraw(active.revision()))
        }
        _ => {}
    }
}

fn question(dialog: &Dialog, active: &ActiveMatch) -> Option<Question> {
    let game = active.game();
    Some(match *dialog {
        Dialog::Delete(ref numbers) => Question {
            title: format!("Delete {}?", wording::count(numbers.len(), "game")),
            detail: "Only an export can bring a deleted game, and its result, back.".into(),
            yes: "Delete",
            no: "Keep",
        },
        Dialog::Resign(seat) => Question {
            title: format!("Resign as {}?", wording::name(game, seat)),
            detail: match game.start().players() {
                _ if active.is_counted() => "It will count as the day’s loss.".into(),
                2 => format!("{} will win the game.", wording::name(game, seat.after(1, 2))),
                _ => "The computer will take over the seat.".into(),
            },
            yes: "Resign",
            no: "Play on",
        },
        Dialog::DrawOffer(seat) => Question {
            title: format!("{} offers a draw", wording::name(game, seat)),
            detail: format!("{}, do you accept?", wording::name(game, seat.after(1, 2))),
            yes: "Accept",
            no: "Decline",
        },
        _ => return None,
    })
}

fn put(ui: &mut Ui, question: &Question) -> Option<bool> {
    ui.heading(&question.title);
    ui.weak(&question.detail);
    ui.add_space(theme::GAP);
    ui.columns_const(|[no, yes]| {
        let declined = widgets::button(no, question.no, Tone::Plain);
        let accepted = widgets::button(yes, question.yes, Tone::Primary);
        (accepted || declined).then_some(accepted)
    })
}
