//! What is said about where a game stands.

use starboard_engine::{Controller, Mode, Mover};

use super::{house_rules, name, reason, room, study, verdict};
use crate::{
    language::{Text, ToText, say},
    palette::SeatColour,
    play::ActiveMatch,
};

pub(crate) fn title(active: &ActiveMatch) -> Text {
    active.live().daily().map_or_else(|| active.game().kind().to_text(), |_| say!(daily_opening))
}

/// Whether a daily game counts, if it is one.
fn stakes(active: &ActiveMatch) -> Option<Text> {
    let stakes =
        if *active.live().mode() == Mode::DailyTry { say!(first_try) } else { say!(practice_try) };
    active.live().daily().map(|date| stakes.dot(date))
}

/// One line on a saved game, for the home screen.
pub(crate) fn summary(active: &ActiveMatch) -> Text {
    let game = active.game();
    let rungs: Vec<_> = game.start().seats().filter_map(|seat| game.first_rung(seat)).collect();
    let company = match (game.start().players(), rungs.as_slice()) {
        (1, _) => say!(solitaire),
        (2, [rung]) => say!(against_rung, rung),
        (players, []) => say!(among_friends, players),
        (players, _) => say!(among_players, players),
    };
    let company = company.dot(game.start().rules().is_variant().then(|| say!(house_rules)));
    stakes(active).unwrap_or(company).dot(say!(at_move, round = game.round_of(active.viewed())))
}

/// What is happening, as a headline and a line of detail.
pub(crate) fn status(active: &ActiveMatch) -> (Text, Text) {
    match (active.outcome(), room::interruption(active).filter(|_| !active.is_study())) {
        (Some(outcome), _) => (verdict(active, outcome), reason(active.game(), outcome)),
        (_, Some(status)) => status,
        _ if matches!(active.live().mode(), Mode::Exercise(_)) => {
            (say!(an_exercise), say!(exercise_words_are_below))
        }
        _ if active.is_study() || !active.is_at_present() => study::status(active),
        _ => (headline(active), detail(active)),
    }
}

fn is_placing(active: &ActiveMatch) -> bool {
    active.position().as_chess().is_some_and(|chess| chess.is_placing())
}

fn headline(active: &ActiveMatch) -> Text {
    let (game, seat) = (active.game(), active.position().turn());
    let (player, colour) = (name(game, seat), SeatColour::of(game, seat));
    let is_you = active.room.map_or(game.sole_person(), |_| active.you()).is_some();
    let has_several = game.held_with(seat).count() > 1;
    match active.mover() {
        Mover::Person(_) if is_you && is_placing(active) => say!(place_a_piece),
        Mover::Person(_) if is_you && has_several => say!(your_move_as, colour),
        Mover::Person(_) if is_you => say!(your_move),
        Mover::Person(_) if has_several => say!(to_move_colour, player, colour),
        Mover::Computer(_) | Mover::Elsewhere(_) if game.player(seat).level.is_some() => {
            say!(is_thinking, player)
        }
        _ if is_placing(active) => say!(to_place, player),
        _ => say!(to_move, player),
    }
}

fn detail(active: &ActiveMatch) -> Text {
    let (position, round) = (active.position(), active.game().round_of(active.viewed()));
    let about = match position.as_checkers().and_then(|race| race.countdown()) {
        Some(left) => return say!(near_move_limit, left, round),
        None if !position.checks().is_empty() => return say!(check),
        None if let Some(detail) = room::detail(active) => return detail,
        None if active.room.is_none()
            && active.live().controller(position.turn()) == Controller::Remote =>
        {
            return say!(by_message);
        }
        None if is_placing(active) && !matches!(active.mover(), Mover::Elsewhere(_)) => {
            return say!(how_to_place);
        }
        None if let Some(stakes) = stakes(active) => stakes,
        None => match &house_rules(position.rules())[..] {
            [only] => only.clone(),
            [_, _, ..] => say!(house_rules),
            [] => position.kind().to_text(),
        },
    };
    about.dot(say!(at_move, round))
}
