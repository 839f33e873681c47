//! The menu, and the questions that are asked before something is lost.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use starboard_engine::{Game, Kind, Seat};

use super::{
    Layer,
    canvas::Canvas,
    navigation::{Dialog, Navigator, Screen},
    new_game::Form,
    theme,
    widgets::{self, Tone},
};
use crate::{
    play::{DrawOffered, Intent, Mover, Sitting},
    table::Orbit,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_question, draw_menu).chain().in_set(Layer::Overlay),
    );
}

fn draw_menu(
    mut canvas: Canvas,
    mut navigator: Navigator,
    sitting: Res<Sitting>,
    mut form: ResMut<Form>,
    mut orbit: ResMut<Orbit>,
    mut offers: MessageWriter<DrawOffered>,
) {
    if navigator.dialog.0.take_if(|dialog| matches!(dialog, Dialog::Menu)).is_none() {
        return;
    }
    let game = sitting.game();
    let mut chosen = false;
    let dismissed = canvas.dialog("menu", 320.0, |ui| {
        widgets::scrolling(ui, "menu", 0.0, |ui| {
            ui.vertical_centered(|ui| ui.heading(game.kind().title()));
            let mut item = |label: &str, tone| {
                let tapped = widgets::button(ui, label, tone);
                chosen |= tapped;
                tapped
            };
            item("Back to the game", Tone::Primary);
            if item("How to play", Tone::Plain) {
                navigator.ask(Dialog::Help(game.kind()));
            }
            if item("View from above", Tone::Plain) {
                *orbit = Orbit::OVERHEAD;
            }
            if let (Mover::Person(seat), Kind::Chess) = (sitting.mover(), game.kind())
                && item("Offer a draw", Tone::Plain)
            {
                match opponent(seat) {
                    other if game.player(other).level.is_some() => {
                        _ = offers.write(DrawOffered(other))
                    }
                    _ => navigator.ask(Dialog::DrawOffer(seat)),
                }
            }
            if let Some(seat) = sitting.next_person().filter(|_| game.start().players() > 1)
                && item("Resign", Tone::Plain)
            {
                navigator.ask(Dialog::Resign(seat));
            }
            if item("New game", Tone::Plain) {
                form.open(game.kind());
                navigator.go_to(Screen::NewGame);
            }
            if item("Home", Tone::Plain) {
                navigator.go_home();
            }
        });
    });
    if !chosen && !dismissed {
        navigator.ask(Dialog::Menu);
    }
}

fn opponent(seat: Seat) -> Seat {
    if seat == Seat::FIRST { Seat::SECOND } else { Seat::FIRST }
}

struct Question {
    title: String,
    detail: String,
    yes: &'static str,
    no: &'static str,
}

fn draw_question(mut canvas: Canvas, mut navigator: Navigator, sitting: Res<Sitting>) {
    let Some(question) =
        navigator.dialog.0.as_ref().and_then(|dialog| question(dialog, &navigator, sitting.game()))
    else {
        return;
    };
    let mut answer = None;
    if canvas.dialog("question", 380.0, |ui| answer = put(ui, &question)) {
        answer = Some(false);
    }
    let Some(is_yes) = answer else { return };
    match navigator.dialog.0.take().filter(|_| is_yes) {
        Some(Dialog::Replace(new)) => navigator.play(*new),
        Some(Dialog::Resign(seat)) => _ = navigator.intents.write(Intent::Resign(seat)),
        Some(Dialog::DrawOffer(_)) => {
            _ = navigator.intents.write(Intent::AgreeDraw(sitting.revision()))
        }
        _ => {}
    }
}

fn question(dialog: &Dialog, navigator: &Navigator, game: &Game) -> Option<Question> {
    Some(match *dialog {
        Dialog::Replace(ref new) => {
            let old = navigator.saves.game(new.slot()?)?;
            Question {
                title: "Discard the game in progress?".into(),
                detail: format!(
                    "{}. {}. It cannot be brought back.",
                    old.game().kind().title(),
                    wording::summary(old)
                ),
                yes: "Discard it",
                no: "Keep it",
            }
        }
        Dialog::Resign(seat) => Question {
            title: format!("Resign as {}?", wording::name(game, seat)),
            detail: match game.start().players() {
                2 => format!("{} will win the game.", wording::name(game, opponent(seat))),
                _ => "The computer will take over the seat.".into(),
            },
            yes: "Resign",
            no: "Play on",
        },
        Dialog::DrawOffer(seat) => Question {
            title: format!("{} offers a draw", wording::name(game, seat)),
            detail: format!("{}, do you accept?", wording::name(game, opponent(seat))),
            yes: "Accept",
            no: "Decline",
        },
        Dialog::Menu | Dialog::Ending | Dialog::Help(_) => return None,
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
