//! What is said about puzzles.

use starboard_engine::{
    Game, Move, Position,
    coach::{Goal, RatedPuzzle, Theme},
};

use crate::{coach::Pick, palette::SeatColour};

pub(crate) const fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Chain => "Long chains",
        Theme::Detour => "Detours",
        Theme::Finish => "Finishes",
        Theme::Mate => "Mates",
        Theme::Fork => "Forks",
        Theme::Pin => "Pins",
        Theme::Promotion => "Promotions",
        _ => "Saving draws",
    }
}

fn mover(position: &Position) -> &'static str {
    SeatColour::of(&Game::new(*position), position.turn()).name
}

/// Its title, place, question and praise. Only the praise names a tactic.
pub(crate) fn puzzle(
    RatedPuzzle { puzzle, theme: kind, rating, .. }: &RatedPuzzle,
    pick: Pick,
) -> [String; 4] {
    let mover = mover(&puzzle.exercise.position);
    let (title, question) = match puzzle.exercise.goal {
        Goal::Mate(1) => ("Mate in 1".into(), format!("{mover} to move, and give checkmate.")),
        Goal::Mate(moves) => (
            format!("Mate in {moves}"),
            format!("{mover} to move, and mate in {moves} against any defence."),
        ),
        Goal::Finish(moves) => (
            format!("Finish in {moves}"),
            format!("Fill the top point in {}.", super::count(moves as usize, "move")),
        ),
        Goal::LongestChain => {
            ("Longest chain".into(), format!("Find the chain of most hops that {mover} has."))
        }
        Goal::OneOf(_) if *kind == Theme::Draw => {
            ("Save the game".into(), format!("{mover} to move. Only one move holds the draw."))
        }
        Goal::OneOf(_) => ("Win material".into(), format!("{mover} to move, and come out ahead.")),
    };
    let place = match pick {
        Pick::OfTheDay => format!("Puzzle of the day · rated {rating}"),
        Pick::Theme(chosen) => format!("{} · rated {rating}", theme(chosen)),
        Pick::Any | Pick::Blunder => format!("Rated {rating}"),
    };
    let praise = match kind {
        Theme::Fork => "Solved: one man attacks two, and only one can get away.",
        Theme::Pin => "Solved: a man that shields its king is helpless.",
        Theme::Promotion => "Solved: the pawn becomes a piece.",
        Theme::Draw => "Solved: every other move loses.",
        Theme::Detour => "Solved: the longest way forward has a hop backwards.",
        _ => "Solved.",
    };
    [title, place, question, praise.into()]
}

/// The same for a position in which the player went wrong.
pub(crate) fn blunder(position: &Position, played: Move) -> [String; 4] {
    let question = format!(
        "{} to move. You played {} here. Find a better move.",
        mover(position),
        position.describe(played)
    );
    [
        "A second chance".into(),
        "From one of your games".into(),
        question,
        "Yes, that is better.".into(),
    ]
}
