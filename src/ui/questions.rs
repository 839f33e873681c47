//! The questions that are asked before something is lost.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use starboard_engine::{Mode, Pending};

use super::{
    Layer,
    canvas::Canvas,
    theme,
    widgets::{self, Tone, Wording},
};
use crate::{
    flow::Answer,
    language::{Text, say},
    play::ActiveMatch,
    states::{Dialog, Question},
    storage::Saves,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_question.in_set(Layer::Overlay));
}

struct Words {
    title: Text,
    detail: Text,
    yes: Text,
    no: Text,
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
    let deletion = |games: usize| Words {
        title: say!(delete_games, games),
        detail: say!(ask_only_export_can),
        yes: say!(ask_delete),
        no: say!(ask_keep),
    };
    Some(match question {
        Question::DeleteGame => deletion(1),
        Question::DeleteFinished => deletion(saves.finished().count()),
        Question::Resign => {
            let seat = active.resigner()?;
            let detail = match (active.live().mode(), game.start().players()) {
                (Mode::DailyTry, _) => say!(ask_it_will_count),
                (_, 2) => say!(will_win, player = wording::name(game, seat.after(1, 2))),
                _ => say!(ask_it_is_loss),
            };
            let title = say!(resign_as, player = wording::name(game, seat));
            Words { title, detail, yes: say!(resign), no: say!(ask_play_on) }
        }
        Question::Offer => {
            let (seat, wish): (_, fn(Text) -> Text) = match active.live().pending() {
                Pending { draw: Some(seat), .. } => (seat, |player| say!(offers_draw, player)),
                Pending { takeback, .. } => (takeback?, |player| say!(asks_takeback, player)),
            };
            let detail = match active.room {
                Some(_) => say!(ask_do_you_accept),
                None => say!(does_player_accept, player = wording::name(game, seat.after(1, 2))),
            };
            Words {
                title: wish(wording::name(game, seat)),
                detail,
                yes: say!(ask_accept),
                no: say!(ask_decline),
            }
        }
        Question::DiscardSketch => Words {
            title: say!(ask_discard_this_position),
            detail: say!(ask_it_is_kept),
            yes: say!(ask_discard),
            no: say!(ask_keep_editing),
        },
    })
}

fn put(ui: &mut Ui, words: &Words) -> Option<bool> {
    widgets::heading(ui, &words.title);
    ui.weak(ui.word(&words.detail));
    ui.add_space(theme::GAP);
    ui.columns_const(|[no, yes]| {
        let declined = widgets::button(no, &words.no, Tone::Plain);
        let accepted = widgets::button(yes, &words.yes, Tone::Primary);
        (accepted || declined).then_some(accepted)
    })
}
