//! Results and terminations as text.

use super::Cause;
use crate::{
    Outcome, Reason, Rules, Seat, Seats,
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
pub(super) fn write(outcome: Option<Outcome>, rules: Rules) -> String {
    outcome.map_or_else(|| "*".into(), |outcome| shares(outcome.winners, rules))
}

/// Partners each have the share of their side.
pub(super) fn shares(winners: Seats, rules: Rules) -> String {
    let share = |seat| match winners.count() {
        _ if !winners.contains(rules.captain(seat)) => "0".into(),
        1 => "1".into(),
        sharers => format!("1/{sharers}"),
    };
    join(Seat::all(rules.size.players().max(2)).map(share), "-")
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
pub(super) fn parse(text: &str, rules: Rules) -> Result<Option<Seats>, Cause> {
    let text = tidy(text);
    if ["*", "?", ""].contains(&&*text) {
        return Ok(None);
    }
    let seats = rules.size.seats().zip(text.split('-'));
    let named: Seats = seats.filter(|&(_, share)| share != "0").map(|(seat, _)| seat).collect();
    let winners: Seats = named.iter().map(|seat| rules.captain(seat)).collect();
    // A side's share may also be split among its seats, or given to just one of them.
    let without_sides = Rules::new(rules.kind).at(rules.size);
    if named.count() == 0 || ![shares(winners, rules), shares(named, without_sides)].contains(&text)
    {
        return Err(Cause::BadResult(excerpt(&text)));
    }
    Ok(Some(winners))
}
