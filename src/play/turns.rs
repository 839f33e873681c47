//! The turns that no person takes: the computer's, and those that nobody has to choose.

use std::time::Duration;

use bevy::prelude::*;
use starboard_engine::{
    Action, Move, Mover, Seat,
    computer::{DRAW_OFFERS_AFTER, considers_draw},
    protocol::Response,
};

use super::{ActiveMatch, Asker, Intent, Requests};
use crate::{language::say, notice::Notices, pacing::Pacing, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>().init_resource::<Turn>().add_systems(
        Update,
        (begin_turn, take_turn.run_if(is_table_ready)).chain().in_set(AppSystems::Turn),
    );
}

/// A reply that comes at once feels like no opponent at all.
const LEAST_THOUGHT: Duration = Duration::from_millis(450);
/// How long a wrong try stays on the table, so that its explanation can be seen to be true.
const WRONG_PAUSE: Duration = Duration::from_millis(1300);

/// Lets each move be seen before the table makes the next. It delays moves and never picks them.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Pace {
    pub(crate) men_are_moving: bool,
}

#[derive(Resource, Default)]
struct Turn {
    /// The state of the match that it is about.
    state: Option<u64>,
    /// The computer's seat, if it has been asked something.
    seat: Option<Seat>,
    due_at: Duration,
}

fn begin_turn(
    mut turn: ResMut<Turn>,
    (active, time): (Res<ActiveMatch>, Res<Time>),
    mut requests: ResMut<Requests>,
) {
    let state = Some(active.revision().state);
    if turn.state == state {
        return;
    }
    let (seat, request) = active.live().request().unzip();
    match request {
        Some(request) => requests.ask(Asker::Table, request),
        None => requests.cancel(Asker::Table),
    }
    let pause = match active.live().mover() {
        Mover::Forced(Action::Undo) => WRONG_PAUSE,
        Mover::Forced(Action::Move(_, Move::PASS)) => Duration::ZERO,
        Mover::Forced(_) => LEAST_THOUGHT,
        _ => seat.map_or(Duration::ZERO, |_| LEAST_THOUGHT),
    };
    *turn = Turn { state, seat, due_at: time.elapsed() + pause };
}

/// Somebody who is looking back is waited for, unless a clock runs.
fn is_table_ready(active: Res<ActiveMatch>, pace: Res<Pace>) -> bool {
    let is_waited_for = !active.is_at_present() && active.live().running_clock().is_none();
    !pace.men_are_moving && !is_waited_for
}

fn take_turn(
    (turn, active, time): (Res<Turn>, Res<ActiveMatch>, Res<Time<Virtual>>),
    (mut requests, mut pacing): (ResMut<Requests>, ResMut<Pacing>),
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    if let Some(wait) = turn.due_at.checked_sub(time.elapsed()).filter(|it| !it.is_zero()) {
        // A longer gap between frames would not all count as the table's time.
        return pacing.wake_within(wait.div_f32(time.relative_speed()).min(time.max_delta()));
    }
    let action = match (active.live().mover(), turn.seat.zip(requests.take(Asker::Table))) {
        (Mover::Forced(action), _) => action,
        (_, Some((seat, Ok(Response::Move(mv))))) => Action::Move(seat, mv),
        (_, Some((seat, Ok(Response::Draw(true))))) => Action::AcceptDraw(seat),
        (_, Some((seat, Ok(Response::Draw(false))))) => {
            notices.lasting_remark(match considers_draw(active.live().game()) {
                true => say!(draw_declined),
                false => {
                    say!(draw_too_early, moves = DRAW_OFFERS_AFTER)
                }
            });
            Action::DeclineDraw(seat)
        }
        (_, Some((_, Err(error)))) => {
            return notices.alert(say!(computer_silent).then(error));
        }
        _ => return,
    };
    intents.write(active.intend(action));
}
