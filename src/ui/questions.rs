//! The questions that are asked before something is lost.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use starboard_engine::{Mode, Pending};

use super::{
    Layer,
    canvas::Canvas,
    theme,
    widgets::{self, Tone},
};
use crate::{
    flow::Answer,
    play::ActiveMatch,
    states::{Dialog, Question},
    storage::Saves,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_question.in_set(Layer::Overlay));
}

struct Words {
    title: String,
    detail: String,
    yes: &'static str,
    no: &'static str,
}

fn draw_question(
    mut canvas: Canvas,
    mut commands: Commands,
    (dialog, active, saves): (Res<State<Dialog>>, Res<ActiveMatch>, Res<Saves>),
) {
    let Dialog::Question(question) = **dialog else { return };
    let Some(words) = words(question, &active, &saves) else { return };
    let mut answer = None;
    let dismissed = canvas.dialog("question", 380.0, |ui| answer = put(ui, &words));
    if let Some(is_yes) = answer.or(dismissed.then_some(false)) {
        commands.trigger(Answer { question, is_yes });
    }
}

fn words(question: Question, active: &ActiveMatch, saves: &Saves) -> Option<Words> {
    let game = active.game();
    let deletion = |games| Words {
        title: format!("Delete {}?", wording::count(games, "game")),
        detail: "Only an export can bring a deleted game, and its result, back.".into(),
        yes: "Delete",
        no: "Keep",
    };
    Some(match question {
        Question::DeleteGame => deletion(1),
        Question::DeleteFinished => deletion(saves.finished().count()),
        Question::Resign => {
            let seat = active.resigner()?;
            let detail = match (active.live().mode(), game.start().players()) {
                (Mode::DailyTry, _) => "It will count as the day’s loss.".into(),
                (_, 2) => format!("{} will win the game.", wording::name(game, seat.after(1, 2))),
                _ => "It is a loss, and the computer will take over the seat.".into(),
            };
            let title = format!("Resign as {}?", wording::name(game, seat));
            Words { title, detail, yes: "Resign", no: "Play on" }
        }
        Question::Offer => {
            let (seat, wish) = match active.live().pending() {
                Pending { draw: Some(seat), .. } => (seat, "offers a draw"),
                Pending { takeback, .. } => (takeback?, "asks for their move back"),
            };
            let detail = match active.room {
                Some(_) => "Do you accept?".into(),
                None => format!("{}, do you accept?", wording::name(game, seat.after(1, 2))),
            };
            Words {
                title: format!("{} {wish}", wording::name(game, seat)),
                detail,
                yes: "Accept",
                no: "Decline",
            }
        }
        Question::DiscardSketch => Words {
            title: "Discard this position?".into(),
            detail: "It is kept only once you play from it or share it.".into(),
            yes: "Discard",
            no: "Keep editing",
        },
    })
}

fn put(ui: &mut Ui, words: &Words) -> Option<bool> {
    ui.heading(&words.title);
    ui.weak(&words.detail);
    ui.add_space(theme::GAP);
    ui.columns_const(|[no, yes]| {
        let declined = widgets::button(no, words.no, Tone::Plain);
        let accepted = widgets::button(yes, words.yes, Tone::Primary);
        (accepted || declined).then_some(accepted)
    })
}
