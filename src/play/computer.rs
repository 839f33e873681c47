//! What the engine is asked: the computer's move, its answer to a draw offer, and a day's par.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::{
    Game, Seat,
    computer::{DRAW_OFFERS_AFTER, considers_draw},
    daily::{self, Date},
    protocol::client::{self, Answer},
};

use super::{Intent, Mover, Pace, Sitting, sitting::Revision};
use crate::{Step, notice::Notices, platform::Thinker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Computer>()
        .init_resource::<WantedPar>()
        .add_message::<DrawOffered>()
        .add_message::<ParFound>()
        .add_systems(Update, (ask, listen, take_par, act).chain().in_set(Step::Turn));
}

/// A reply that comes at once feels like no opponent at all.
const LEAST_THOUGHT: Duration = Duration::from_millis(450);

/// A person offers a draw to the computer in this seat.
#[derive(Message)]
pub(crate) struct DrawOffered(pub(crate) Seat);

/// The day whose par is to be worked out whenever the engine is not needed at the table.
#[derive(Resource, Default)]
pub(crate) struct WantedPar(pub(crate) Option<Date>);

/// A day, and the game that sets its par.
#[derive(Message)]
pub(crate) struct ParFound(pub(crate) Date, pub(crate) Game);

#[derive(Resource, Default)]
struct Computer {
    thinker: Thinker,
    question: Option<Question>,
    /// The state in which the engine last failed, so that it is not asked over and over.
    failed_at: Option<Revision>,
}

struct Question {
    id: u64,
    about: Topic,
    asked_at: Duration,
    answer: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Table(Revision),
    Par(Date),
}

fn ask(
    mut computer: ResMut<Computer>,
    sitting: Res<Sitting>,
    wanted_par: Res<WantedPar>,
    mut offers: MessageReader<DrawOffered>,
    time: Res<Time>,
) {
    let (table, offer) = (Topic::Table(sitting.revision()), offers.read().last());
    let asked = computer.question.as_ref().map(|question| question.about);
    if asked == Some(table) {
        return;
    }
    let has_failed = computer.failed_at == Some(sitting.revision());
    let (about, lines) = match (sitting.mover(), offer, wanted_par.0) {
        (Mover::Computer(_, level), ..) if !has_failed => match sitting.daily() {
            Some(_) => (table, client::ask_daily_reply(sitting.game())),
            None => (table, client::ask_move(sitting.game(), level)),
        },
        (Mover::Person(_), Some(&DrawOffered(seat)), _) => {
            (table, client::ask_draw(&sitting.game_as_viewed(), seat))
        }
        (.., Some(date)) if asked == Some(Topic::Par(date)) => return,
        (.., Some(date)) => (Topic::Par(date), client::ask_par(date)),
        (.., None) => {
            if computer.question.take().is_some() {
                computer.thinker.cancel();
            }
            return;
        }
    };
    let id = computer.thinker.ask(lines);
    computer.question = Some(Question { id, about, asked_at: time.elapsed(), answer: None });
}

fn listen(mut computer: ResMut<Computer>, mut redraws: MessageWriter<RequestRedraw>) {
    let Computer { thinker, question: Some(question), .. } = &mut *computer else { return };
    for (id, line) in thinker.heard() {
        if id == question.id && question.answer.is_none() {
            question.answer = client::read(&line);
        }
    }
    redraws.write(RequestRedraw);
}

fn take_par(
    mut computer: ResMut<Computer>,
    mut wanted_par: ResMut<WantedPar>,
    mut found: MessageWriter<ParFound>,
    mut notices: ResMut<Notices>,
) {
    let Some(Question { about: Topic::Par(date), answer: Some(answer), .. }) = &computer.question
    else {
        return;
    };
    let game = match answer {
        Answer::Line(moves) => daily::replay(*date, moves.split(' ')).ok(),
        _ => None,
    };
    match game {
        Some(game) => _ = found.write(ParFound(*date, game)),
        None => notices.alert("The day’s par could not be worked out"),
    }
    (computer.question, wanted_par.0) = (None, None);
}

fn act(
    mut computer: ResMut<Computer>,
    sitting: Res<Sitting>,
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
        Answer::Move(text) => sitting
            .position()
            .parse_move(&text)
            .map(|mv| Intent::Play(mv, about))
            .map_err(|error| error.to_string()),
        Answer::Draw(true) => Ok(Intent::AgreeDraw(about)),
        Answer::Draw(false) if considers_draw(&sitting.game_as_viewed()) => {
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
