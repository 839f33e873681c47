//! What is said about a room.

use starboard_engine::{Match, Mover, Seat, Seats};
use starboard_wire::{Phrase, RoomView};

use super::{name, names};
use crate::{
    language::{Joint, Text, say, words},
    play::{ActiveMatch, Presence},
};

words! {
    Phrase: |&it| phrase(it);
}

fn phrase(phrase: Phrase) -> Text {
    match phrase {
        Phrase::Hello => say!(phrase_hello),
        Phrase::GoodLuck => say!(phrase_good_luck),
        Phrase::WellPlayed => say!(phrase_well_played),
        Phrase::Oops => say!(phrase_oops),
        Phrase::OneMoment => say!(phrase_one_moment),
        Phrase::Thanks => say!(phrase_thanks),
        Phrase::GoodGame => say!(phrase_good_game),
        Phrase::Bye => say!(phrase_bye),
    }
}

/// A headline and its detail, where the room matters more than the game.
pub(super) fn interruption(active: &ActiveMatch) -> Option<(Text, Text)> {
    match active.room? {
        _ if active.live().game().outcome().is_some() => None,
        Presence { is_cut_off: true, .. } => Some((say!(cut_off), say!(reconnecting))),
        _ if !active.live().has_begun() => Some((say!(waiting_for_players), say!(not_begun))),
        _ => None,
    }
}

/// What there is to say about the players, under the headline.
pub(super) fn detail(active: &ActiveMatch) -> Option<Text> {
    let (room, live) = (active.room?, active.live());
    let is_own = |seat: Option<Seat>| seat.is_some_and(|seat| room.own.contains(seat));
    Some(match room.minutes_to_claim.filter(|_| !room.own.is_empty()) {
        Some(0) => say!(away_too_long),
        Some(minutes @ ..=120) => say!(minutes_to_return, minutes),
        Some(_) => say!(game_will_wait),
        None if is_own(live.pending().draw) => say!(you_offered_draw),
        None if is_own(live.pending().takeback) => say!(you_asked_takeback),
        None if room.own.is_empty() => {
            say!(watching).dot(say!(at_move, round = live.game().round_of(live.ply())))
        }
        None => return None,
    })
}

/// What has happened between two views of a game that the table does not show by itself.
pub(crate) fn room_news(
    (old_view, old): (&RoomView, &Match),
    (view, live): (&RoomView, &Match),
) -> Option<Text> {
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
        () if live.ply() < old.ply() => say!(move_taken_back),
        () if added(was.declined, is.declined).is_some_and(|it| view.you.contains(it)) => {
            say!(offer_declined)
        }
        () if let Some(player) = other(was.absent, is.absent) => say!(computer_stands_in, player),
        () if let Some(player) = other(is.absent, was.absent) => say!(is_back, player),
        () if let Some(player) = other(resigned(old), resigned(live)) => {
            say!(computer_takes_over, player)
        }
        () if let Some(player) = other(old_view.rematch, view.rematch) => {
            say!(wants_rematch, player)
        }
        () if let Some(player) = other(old_view.play_on, view.play_on) => {
            say!(wants_places, player)
        }
        () => return None,
    })
}

/// A room's title and its line of detail, for the home screen.
pub(crate) fn room_summary(live: Option<&Match>) -> (Text, Text) {
    let Some(live) = live else { return (say!(a_room), say!(server_silent)) };
    let (game, own) = (live.game(), live.local_seats());
    let is_other = |&seat: &Seat| {
        game.first_level(seat).is_none()
            && !own.contains(seat)
            && !live.pending().vacant.contains(seat)
    };
    let others = names(game, game.start().seats().filter(is_other));
    let title = if others.is_empty() {
        say!(your_room)
    } else {
        say!(room_with, players = Joint::And.join(others))
    };
    let state = match live.mover() {
        Mover::Person(_) => say!(your_move),
        Mover::Elsewhere(seat) => say!(to_move, player = name(game, seat)),
        _ => say!(waiting_for_players),
    };
    (title, state.dot(game.kind()))
}

/// What a button for something that everybody must agree to says, given who has so far.
fn wish(
    room: Option<Presence>,
    wishing: fn(Presence) -> Seats,
    plain: Text,
    agreeing: Text,
) -> Text {
    match room.filter(|room| !room.own.is_empty()).map(|room| (room.own, wishing(room))) {
        Some((own, wishing)) if wishing.includes(own) => say!(asked),
        Some((_, wishing)) if !wishing.is_empty() => agreeing,
        _ => plain,
    }
}

pub(crate) fn rematch(active: &ActiveMatch) -> Text {
    wish(active.room, |room| room.wanting_rematch, say!(rematch), say!(accept_rematch))
}

pub(crate) fn play_on_for_places(active: &ActiveMatch) -> Text {
    wish(active.room, |room| room.wanting_places, say!(play_for_places), say!(agree_to_places))
}
