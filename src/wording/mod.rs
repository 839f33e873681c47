//! What is said about a game.

mod ending;
mod house_rules;
mod puzzles;
mod rating;
mod room;
mod study;

pub(crate) use ending::{ordinal, reason, verdict};
pub(crate) use house_rules::{HOUSE_RULES, finish, house_rules, side, with_partners};
pub(crate) use puzzles::{blunder, puzzle, theme};
pub(crate) use rating::{rating, rating_news};
pub(crate) use room::{phrase, play_on_for_places, rematch, room_news, room_summary};
use starboard_engine::{
    Controller, Game, HouseRule, Kind, Mode, Mover, PositionError, Seat, checkers,
    chess::{DEAD_PAWN_CELLS, MUMMIES, Role},
    daily::{Date, Finish},
    lineup::Spot,
};
pub(crate) use study::{flaw, score, tabulated};

use crate::{fonts, notice::sentence, palette::SeatColour, play::ActiveMatch};

/// A player's own name, cut to what a panel can hold. Without one that can be drawn, their colour.
pub(crate) fn name(game: &Game, seat: Seat) -> &str {
    const LONGEST: usize = 32;
    let cut = |name| str::char_indices(name).nth(LONGEST).map_or(name, |(end, _)| &name[..end]);
    let name = game.player(seat).name.as_deref().map(cut).filter(|name| fonts::can_draw(name));
    name.unwrap_or(SeatColour::of(game, seat).name)
}

/// The [`name`] of each of `seats`, but only once for somebody who holds several.
pub(crate) fn names(game: &Game, seats: impl Iterator<Item = Seat>) -> Vec<&str> {
    let mut names: Vec<_> = seats.map(|seat| name(game, seat)).collect();
    names.dedup();
    names
}

/// As in "Red, Green and Blue".
pub(crate) fn list(items: &[&str]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// What a list calls whoever began in `seat`: by name, or else as "You", by rung or by colour.
pub(crate) fn short_name(game: &Game, seat: Seat, you: Option<Seat>) -> &str {
    match (&game.player(seat).name, game.first_rung(seat)) {
        (None, Some(rung)) => rung.name(),
        (None, None) if you.is_some_and(|you| game.held_with(you).contains(seat)) => "You",
        _ => name(game, seat),
    }
}

/// As in "1 game" and "2 games".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// As in "25 December".
pub(crate) fn day(date: Date) -> String {
    date.strftime("%-d %B").to_string()
}

pub(crate) fn title(active: &ActiveMatch) -> &'static str {
    active.live().daily().map_or(active.game().kind().title(), |_| "Daily Opening")
}

/// How a try ended, in a word or three.
pub(crate) fn daily_finish(finish: Finish) -> String {
    match finish {
        Finish::Won(moves) => format!("{moves} moves"),
        Finish::Short(moves) => format!("{} short", count(moves as usize, "move")),
        Finish::GaveUp => "gave up".into(),
    }
}

pub(crate) fn daily_result(finish: Finish, par: Option<u32>) -> String {
    let result = match finish {
        Finish::Won(moves) => format!("Won in {moves} moves"),
        Finish::Short(_) => format!("Lost, {}", daily_finish(finish)),
        Finish::GaveUp => "Gave up".into(),
    };
    match (finish.score(), par) {
        (Some(moves), Some(par)) if moves > par => format!("{result}, {} over par.", moves - par),
        (Some(moves), Some(par)) if moves < par => format!("{result}, {} under par!", par - moves),
        (Some(_), Some(_)) => format!("{result}, level with par!"),
        (None, Some(par)) => format!("{result}. Par is {par}."),
        (_, None) => format!("{result}."),
    }
}

/// Whether a daily game counts, if it is one.
fn stakes(active: &ActiveMatch) -> Option<String> {
    let stakes = if *active.live().mode() == Mode::DailyTry { "First try" } else { "Practice" };
    active.live().daily().map(|date| format!("{stakes} · {}", day(date)))
}

/// One line on a saved game, for the home screen.
pub(crate) fn summary(active: &ActiveMatch) -> String {
    let game = active.game();
    let rungs: Vec<_> = game.start().seats().filter_map(|seat| game.first_rung(seat)).collect();
    let company = match (game.start().players(), rungs.as_slice()) {
        (1, _) => "Solitaire".into(),
        (2, [rung]) => format!("Against {rung}"),
        (players, []) => format!("{players} friends"),
        (players, _) => format!("{players} players"),
    };
    let company =
        if game.start().rules().is_variant() { format!("{company}, house rules") } else { company };
    let company = stakes(active).unwrap_or(company);
    format!("{company} · move {}", game.round_of(active.viewed()))
}

/// What is happening, as a headline and a line of detail.
pub(crate) fn status(active: &ActiveMatch) -> (String, String) {
    let (game, position) = (active.game(), active.position());
    if let Some(outcome) = active.outcome() {
        return (verdict(active, outcome), reason(game, outcome));
    }
    if let Some(status) = room::interruption(active).filter(|_| !active.is_study()) {
        return status;
    }
    let (seat, round) = (position.turn(), game.round_of(active.viewed()));
    if let Mode::Exercise(_) = active.live().mode() {
        return ("An exercise".into(), "Its words are among the controls".into());
    }
    if active.is_study() || !active.is_at_present() {
        return study::status(active);
    }
    let is_placing = position.as_chess().is_some_and(|chess| chess.is_placing());
    let player = name(game, seat);
    let is_you = active.room.map_or(game.sole_person(), |_| active.you()).is_some();
    let (has_several, colour) = (game.held_with(seat).count() > 1, SeatColour::of(game, seat).name);
    let headline = match active.mover() {
        Mover::Person(_) if is_you && is_placing => "Place a piece".into(),
        Mover::Person(_) if is_you && has_several => format!("Your move, as {colour}"),
        Mover::Person(_) if is_you => "Your move".into(),
        Mover::Person(_) if has_several => format!("{player} to move {colour}"),

        Mover::Computer(_) | Mover::Elsewhere(_) if game.player(seat).level.is_some() => {
            format!("{player} is thinking…")
        }
        _ if is_placing => format!("{player} to place"),
        _ => format!("{player} to move"),
    };
    let detail = match position.as_checkers().and_then(|race| race.countdown()) {
        Some(1) => format!("Move {round}: the last before the limit"),
        Some(left) => format!("Move {round}: {left} left before the limit"),

        None if !position.checks().is_empty() => "Check!".into(),
        None if let Some(detail) = room::detail(active) => detail,
        None if active.room.is_none() && active.live().controller(seat) == Controller::Remote => {
            "By message · waiting for their link".into()
        }
        None if is_placing && !matches!(active.mover(), Mover::Elsewhere(_)) => {
            "Choose a piece, then a back-rank cell".into()
        }

        None if let Some(stakes) = stakes(active) => format!("{stakes} · move {round}"),
        None => match house_rules(position.rules())[..] {
            [only] => format!("{only} · move {round}"),
            [_, _, ..] => format!("House rules · move {round}"),
            [] => format!("{} · move {round}", game.kind().title()),
        },
    };
    (headline, detail)
}

/// What is wrong with the editor's men, with each player called by their colour.
pub(crate) fn fault(table: &Game, error: &PositionError) -> String {
    match *error {
        PositionError::Checkers(checkers::PositionError::Marbles { player, marbles })
            if let Some(seat) = table.start().seats().find(|seat| seat.number() == player) =>
        {
            let colour = SeatColour::of(table, seat).name;
            let needed = if table.start().rules().has(HouseRule::Fifteen) {
                "fifteen"
            } else {
                "one to ten"
            };
            format!("{colour} has {}, but needs {needed}.", count(marbles, "marble"))
        }
        _ => sentence(error),
    }
}

pub(crate) const fn tagline(kind: Kind) -> &'static str {
    match kind {
        Kind::Checkers => "The marble race, for one to six",
        Kind::Chess => "Polgár’s chess on 37 cells",
    }
}

/// All that a newcomer needs for a first move: the aim, and how to go about it.
pub(crate) const fn first_steps(kind: Kind) -> [&'static str; 2] {
    match kind {
        Kind::Checkers => [
            "Race your marbles to the point opposite, outlined in your colour.",
            "Tap one, then a lit hole. Hop over others to go faster.",
        ],
        Kind::Chess => [
            "Checkmate the other king.",
            "Tap one of your pieces to light the cells that it can go to, then tap one.",
        ],
    }
}

/// What needs saying about `spot` or the man on it, if anything does.
pub(crate) fn explanation(active: &ActiveMatch, spot: Spot) -> Option<&'static str> {
    if let Spot::Hand(_, piece) = spot {
        return Some(role(piece));
    }
    let Spot::Cell(cell) = spot else { return None };
    let is_frozen = !active.position().rules().has(HouseRule::ActiveDeadPawns);
    Some(match active.man_on(spot) {
        Some(man) if man.frozen => {
            "Dead pawn: it cannot move, capture or give check. It still blocks, and can be taken."
        }
        Some(man) if man.limping => {
            "Limping pawn: it has captured, so it can never go two cells at once."
        }
        _ if DEAD_PAWN_CELLS.contains(cell) && is_frozen => {
            "Dead pawn cell: a pawn that captures here never moves again. Other pieces use it freely."
        }
        _ if DEAD_PAWN_CELLS.contains(cell) => {
            "Dead pawn cell. Under this game’s house rule, a pawn here plays on."
        }
        _ if MUMMIES.contains(cell) && is_frozen => {
            "Mummy: the tip of a wing. No pawn can reach it, but other pieces use it freely."
        }
        _ if MUMMIES.contains(cell) => "Mummy: the tip of a wing. Every piece may use it.",
        _ => return None,
    })
}

pub(crate) const fn role(role: Role) -> &'static str {
    match role {
        Role::King => "King",
        Role::Queen => "Queen",
        Role::Rook => "Rook",
        Role::Bishop => "Bishop",
        Role::Knight => "Knight",
        Role::Pawn => "Pawn",
    }
}
