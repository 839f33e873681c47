//! What the engine is asked: the computer's move, its answer to a draw offer, and errands.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::{
    Seat,
    computer::{DRAW_OFFERS_AFTER, considers_draw},
    protocol::client::{self, Answer},
};

use super::{ActiveMatch, Errands, Intent, Mover, Pace, active::Revision};
use crate::{notice::Notices, outside::Engine, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Computer>()
        .add_message::<DrawOffered>()
        .add_systems(Update, (ask, listen, report_errand, act).chain().in_set(AppSystems::Turn));
}

/// A reply that comes at once feels like no opponent at all.
const LEAST_THOUGHT: Duration = Duration::from_millis(450);

/// A person offers a draw to the computer in this seat.
#[derive(Message)]
pub(crate) struct DrawOffered(pub(crate) Seat);

#[derive(Resource, Default)]
struct Computer {
    question: Option<Question>,
    /// The state in which the engine last failed, so that it is not asked over and over.
    failed_at: Option<Revision>,
}

struct Question {
    about: Topic,
    asked_at: Duration,
    answer: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Table(Revision),
    /// The errand with this ticket.
    Errand(u64),
}

fn ask(
    mut computer: ResMut<Computer>,
    mut engine: ResMut<Engine>,
    active: Res<ActiveMatch>,
    errands: Res<Errands>,
    mut offers: MessageReader<DrawOffered>,
    time: Res<Time>,
) {
    let (table, offer) = (Topic::Table(active.revision()), offers.read().last());
    let asked = computer.question.as_ref().map(|question| question.about);
    if asked == Some(table) {
        return;
    }
    let has_failed = computer.failed_at == Some(active.revision());
    let (about, lines) = match (active.mover(), offer, errands.next()) {
        (Mover::Computer(_, level), ..) if !has_failed => match active.daily() {
            Some(_) => (table, client::ask_daily_reply(active.game())),
            None => (table, client::ask_move(active.game(), level)),
        },
        (Mover::Person(_), Some(&DrawOffered(seat)), _) => {
            (table, client::ask_draw(&active.game_as_viewed(), seat))
        }
        (.., Some((ticket, _))) if asked == Some(Topic::Errand(ticket)) => return,
        (.., Some((ticket, lines))) => (Topic::Errand(ticket), lines.into()),
        (.., None) => {
            if computer.question.take().is_some() {
                engine.cancel();
            }
            return;
        }
    };
    engine.ask(lines);
    computer.question = Some(Question { about, asked_at: time.elapsed(), answer: None });
}

fn listen(
    mut computer: ResMut<Computer>,
    mut engine: ResMut<Engine>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Some(question) = &mut computer.question else { return };
    if question.answer.is_none() {
        question.answer = engine.heard().iter().find_map(|line| client::read(line));
    }
    redraws.write(RequestRedraw);
}

fn report_errand(mut computer: ResMut<Computer>, mut errands: ResMut<Errands>) {
    let is_done = |it: &mut Question| matches!(it.about, Topic::Errand(_)) && it.answer.is_some();
    if let Some(Question {
        about: Topic::Errand(ticket),
        answer: Some(Answer::Line(text) | Answer::Error(text)),
        ..
    }) = computer.question.take_if(is_done)
    {
        errands.answer(ticket, text);
    }
}

fn act(
    mut computer: ResMut<Computer>,
    active: Res<ActiveMatch>,
    pace: Res<Pace>,
    time: Res<Time>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    let is_due = |question: &mut Question| {
        question.answer.is_some()
            && !pace.men_are_moving
            && time.elapsed() >= question.asked_at + LEAST_THOUGHT
    };
    let Some(Question { about: Topic::Table(about), answer: Some(answer), .. }) =
        computer.question.take_if(is_due)
    else {
        return;
    };
    let intent = match answer {
        Answer::Move(text) => active
            .position()
            .parse_move(&text)
            .map(|mv| Intent::Play(mv, about))
            .map_err(|error| error.to_string()),
        Answer::Draw(true) => Ok(Intent::AgreeDraw(about)),
        Answer::Draw(false) if considers_draw(&active.game_as_viewed()) => {
            return notices.remark("The computer declines the draw: it likes its position");
        }
        Answer::Draw(false) => {
            return notices.remark(format!(
                "The computer declines: it plays at least {DRAW_OFFERS_AFTER} moves"
            ));
        }
        Answer::Error(cause) | Answer::Line(cause) => Err(cause),
    };
    match intent {
        Ok(intent) => _ = intents.write(intent),
        Err(cause) => {
            computer.failed_at = Some(about);
            notices.alert(format!("The computer could not answer: {cause}"));
        }
    }
}
