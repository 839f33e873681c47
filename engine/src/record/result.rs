//! Results and terminations as text.

use super::Cause;
use crate::{
    Outcome, Reason, Seat, Seats,
    text::{excerpt, is_dash, join},
};

const TERMINATIONS: [(Reason, &str); 3] = [
    (Reason::Resignation, "resignation"),
    (Reason::Agreement, "agreement"),
    (Reason::Time, "time"),
];

pub(super) fn termination_name(reason: Reason) -> Option<&'static str> {
    TERMINATIONS.into_iter().find(|&(known, _)| known == reason).map(|(_, name)| name)
}

pub(super) fn parse_termination(text: &str) -> Option<Reason> {
    TERMINATIONS
        .into_iter()
        .find(|(_, name)| name.eq_ignore_ascii_case(text))
        .map(|(reason, _)| reason)
}

/// `*`, or each seat's share. Solitaire is written like a game of two.
pub(super) fn write(outcome: Option<Outcome>, players: usize) -> String {
    outcome.map_or_else(|| "*".into(), |outcome| shares(outcome.winners, players))
}

pub(super) fn shares(winners: Seats, players: usize) -> String {
    let share = |seat| match winners.iter().count() {
        _ if !winners.contains(seat) => "0".into(),
        1 => "1".into(),
        sharers => format!("1/{sharers}"),
    };
    join(Seat::all(players.max(2)).map(share), "-")
}

fn tidy(text: &str) -> String {
    text.trim().replace(is_dash, "-").replace('½', "1/2")
}

/// Whether `text` is meant as a result. No move is made of shares alone.
pub(super) fn is_result(text: &str) -> bool {
    let text = tidy(text);
    let is_share = |part: &str| part == "0" || part == "1" || part.starts_with("1/");
    text == "*" || (text.contains('-') && text != "1-1" && text.split('-').all(is_share))
}

/// The seats that have a share, or `None` for `*`.
pub(super) fn parse(text: &str, players: usize) -> Result<Option<Seats>, Cause> {
    let text = tidy(text);
    if text == "*" {
        return Ok(None);
    }
    let seats = Seat::all(players).zip(text.split('-'));
    let winners: Seats = seats.filter(|&(_, share)| share != "0").map(|(seat, _)| seat).collect();
    if winners.iter().next().is_none() || shares(winners, players) != text {
        return Err(Cause::BadResult(excerpt(&text)));
    }
    Ok(Some(winners))
}
