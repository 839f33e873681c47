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

/// Reads those words, and other programs' for the same. The rest of PGN's name no [`Reason`].
pub(super) fn parse_termination(text: &str) -> Option<Reason> {
    let text = text.to_ascii_lowercase();
    let is_time = ["time forfeit", "timeout"].contains(&&*text) || text.ends_with(" on time");
    let named = TERMINATIONS.into_iter().find(|&(_, name)| name == text);
    named.map(|(reason, _)| reason).or(is_time.then_some(Reason::Time))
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
    let text = text.trim().replace(|c| is_dash(c) || c == ':', "-").replace('½', "1/2");
    if text == "1/2" { "1/2-1/2".into() } else { text.replace(' ', "") }
}

/// Whether `text` is meant as a result. No move is made of shares alone.
pub(super) fn is_result(text: &str) -> bool {
    let text = tidy(text);
    let is_share = |part: &str| part == "0" || part == "1" || part.starts_with("1/");
    text == "*" || (text.contains('-') && text != "1-1" && text.split('-').all(is_share))
}

/// The seats that have a share, or `None` for `*` and for a result that is not known.
pub(super) fn parse(text: &str, players: usize) -> Result<Option<Seats>, Cause> {
    let text = tidy(text);
    if ["*", "?", ""].contains(&&*text) {
        return Ok(None);
    }
    let seats = Seat::all(players).zip(text.split('-'));
    let winners: Seats = seats.filter(|&(_, share)| share != "0").map(|(seat, _)| seat).collect();
    if winners.iter().next().is_none() || shares(winners, players) != text {
        return Err(Cause::BadResult(excerpt(&text)));
    }
    Ok(Some(winners))
}
