//! What is said about a room.

use starboard_engine::{Match, Mover, Seat, Seats};
use starboard_wire::{Phrase, RoomView};

use super::{count, list, name, names};
use crate::play::{ActiveMatch, Presence};

pub(crate) const fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Hello => "Hello!",
        Phrase::GoodLuck => "Good luck!",
        Phrase::WellPlayed => "Well played!",
        Phrase::Oops => "Oops!",
        Phrase::OneMoment => "One moment…",
        Phrase::Thanks => "Thanks!",
        Phrase::GoodGame => "Good game!",
        Phrase::Bye => "Bye for now!",
    }
}

/// A headline and its detail, where the room matters more than the game.
pub(super) fn interruption(active: &ActiveMatch) -> Option<(String, String)> {
    let (headline, detail) = match active.room? {
        _ if active.live().game().outcome().is_some() => return None,
        Presence { is_cut_off: true, .. } => ("Cut off", "Trying to reach the server again…"),
        _ if !active.live().has_begun() => {
            ("Waiting for players", "Play begins when every seat is taken")
        }
        _ => return None,
    };
    Some((headline.into(), detail.into()))
}

/// What there is to say about the players, under the headline.
pub(super) fn detail(active: &ActiveMatch) -> Option<String> {
    let (room, live) = (active.room?, active.live());
    let is_own = |seat: Option<Seat>| seat.is_some_and(|seat| room.own.contains(seat));
    Some(match room.minutes_to_claim.filter(|_| !room.own.is_empty()) {
        Some(0) => "They have been away for too long".into(),
        Some(minutes @ ..=120) => {
            format!("Not connected · {} to return", count(minutes as usize, "minute"))
        }
        Some(_) => "Not connected · the game will wait".into(),
        None if is_own(live.pending().draw) => "You have offered a draw".into(),
        None if is_own(live.pending().takeback) => "You have asked for your move back".into(),
        None if room.own.is_empty() => {
            format!("Watching · move {}", live.game().round_of(live.ply()))
        }
        None => return None,
    })
}

/// What has happened between two views of a game that the table does not show by itself.
pub(crate) fn room_news(
    (old_view, old): (&RoomView, &Match),
    (view, live): (&RoomView, &Match),
) -> Option<String> {
    let game = live.game();
    let added = |before: Seats, after: Seats| {
        game.start().seats().find(|&it| after.contains(it) && !before.contains(it))
    };
    let other = |before, after| {
        added(before, after).filter(|&it| !view.you.contains(it)).map(|it| name(game, it))
    };
    let resigned =
        |it: &Match| game.start().seats().filter(|&seat| it.game().has_resigned(seat)).collect();
    let (was, is) = (old.pending(), live.pending());
    Some(match () {
        () if live.ply() < old.ply() => "The move is taken back".into(),
        () if added(was.declined, is.declined).is_some_and(|it| view.you.contains(it)) => {
            "Your offer is declined".into()
        }
        () if let Some(who) = other(was.absent, is.absent) => {
            format!("The computer plays for {who} until they return")
        }
        () if let Some(who) = other(is.absent, was.absent) => format!("{who} is back"),
        () if let Some(who) = other(resigned(old), resigned(live)) => {
            format!("{who} has resigned, and the computer takes over")
        }
        () if let Some(who) = other(old_view.rematch, view.rematch) => {
            format!("{who} would like a rematch")
        }
        () if let Some(who) = other(old_view.play_on, view.play_on) => {
            format!("{who} would like to play on for places")
        }
        () => return None,
    })
}

/// A room's title and its line of detail, for the home screen.
pub(crate) fn room_summary(live: Option<&Match>) -> (String, String) {
    let Some(live) = live else { return ("A room".into(), "Its server has not answered".into()) };
    let (game, own) = (live.game(), live.local_seats());
    let is_other = |&seat: &Seat| {
        game.first_level(seat).is_none()
            && !own.contains(seat)
            && !live.pending().vacant.contains(seat)
    };
    let (others, kind) = (names(game, game.start().seats().filter(is_other)), game.kind().title());
    let title =
        if others.is_empty() { "Your room".into() } else { format!("With {}", list(&others)) };
    let state = match live.mover() {
        Mover::Person(_) => "Your move".into(),
        Mover::Elsewhere(seat) => format!("{} to move", name(game, seat)),
        _ => "Waiting for players".to_owned(),
    };
    (title, format!("{state} · {kind}"))
}

/// What a button for something that everybody must agree to says, given who has so far.
fn wish(
    room: Option<Presence>,
    wishing: fn(Presence) -> Seats,
    plain: &'static str,
    agreeing: &'static str,
) -> &'static str {
    match room.filter(|room| !room.own.is_empty()).map(|room| (room.own, wishing(room))) {
        Some((own, wishing)) if wishing.includes(own) => "Asked…",
        Some((_, wishing)) if !wishing.is_empty() => agreeing,
        _ => plain,
    }
}

pub(crate) fn rematch(active: &ActiveMatch) -> &'static str {
    wish(active.room, |room| room.wanting_rematch, "Rematch", "Accept rematch")
}

pub(crate) fn play_on_for_places(active: &ActiveMatch) -> &'static str {
    wish(
        active.room,
        |room| room.wanting_places,
        "Play on for places",
        "Agree to play on for places",
    )
}
