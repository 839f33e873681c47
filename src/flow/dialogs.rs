//! The dialogs that the match calls for, and the answers to questions.

use bevy::prelude::*;
use starboard_engine::Action;

use super::{Visit, trail::Retrace};
use crate::{
    play::{ActiveMatch, Change, Pace, Selection, Slot},
    schedule::AppSystems,
    states::{Dialog, Question, Screen},
    storage::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer)
        .add_systems(Update, is_ending_due.pipe(follow_match).after(AppSystems::Show));
}

/// The player's answer to a question.
#[derive(Event)]
pub(crate) struct Answer {
    pub(crate) question: Question,
    pub(crate) is_yes: bool,
}

fn answer(
    answer: On<Answer>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mut saves: ResMut<Saves>,
) {
    commands.set_state(Dialog::None);

    let action = match (answer.question, answer.is_yes, active.slot) {
        (Question::Offer, is_yes, _) => active.answer(is_yes),
        (Question::Resign, true, _) => active.resigner().map(Action::Resign),
        (Question::DeleteGame, true, Some(Slot::Listed(number))) => {
            saves.doomed.push(number);
            return commands.trigger(Visit::Games);
        }
        (Question::DeleteFinished, true, _) => {
            saves.doomed = saves.finished().collect();
            return commands.trigger(Visit::Games);
        }
        (Question::DiscardSketch, true, _) => return commands.trigger(Retrace),
        _ => None,
    };
    if let Some(action) = action {
        commands.write_message(active.intend(action));
    }
}

/// The ending is told once, when the last move has been seen. A finished record opens without it.
fn is_ending_due(
    mut changes: MessageReader<Change>,
    (mut is_untold, mut was_over): (Local<bool>, Local<bool>),
    (active, pace): (Res<ActiveMatch>, Res<Pace>),
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
) -> bool {
    for &change in changes.read() {
        let is_over = active.live().game().outcome().is_some();
        let is_news = !std::mem::replace(&mut *was_over, is_over) && change != Change::Opened;
        let is_still_due = *is_untold && change == Change::Revised && active.is_at_present();
        *is_untold = is_over && (is_news || is_still_due || matches!(change, Change::Moved(_)));
    }
    *is_untold &= *dialog != Dialog::Ending;
    *is_untold && !pace.men_are_moving && *screen == Screen::Play
}

/// Opens the dialog that the match calls for, and closes one that it has left behind.
fn follow_match(
    In(is_ending_due): In<bool>,
    (active, selection): (Res<ActiveMatch>, Res<Selection>),
    (dialog, mut next): (Res<State<Dialog>>, ResMut<NextState<Dialog>>),
) {
    let is_offered =
        active.answer(false).is_some() && !active.room.is_some_and(|room| room.is_asking);
    let is_promoting = !selection.choices().is_empty();
    let wanted = match **dialog {
        _ if !matches!(*next, NextState::Unchanged) => return,
        Dialog::None if is_promoting => Dialog::Promotion,
        Dialog::None if is_offered => Dialog::Question(Question::Offer),
        Dialog::None if is_ending_due => Dialog::Ending,
        Dialog::Promotion if !is_promoting => Dialog::None,
        Dialog::Question(Question::Offer) if !is_offered => Dialog::None,
        Dialog::Question(Question::Resign) if active.resigner().is_none() => Dialog::None,
        Dialog::Ending if active.outcome().is_none() => Dialog::None,
        _ => return,
    };
    next.set(wanted);
}
