//! What is said about puzzles.

use starboard_engine::{
    Game, Move, Position,
    coach::{Goal, RatedPuzzle, Theme},
};

use crate::{
    coach::Pick,
    language::{Text, ToText, say, words},
    palette::SeatColour,
};

words! {
    Theme: |theme| say!(puzzle_theme, theme = Text::Key(theme.word()));
}

fn mover(position: &Position) -> SeatColour {
    SeatColour::of(&Game::new(*position), position.turn())
}

/// Its title, place, question and praise. Only the praise names a tactic.
pub(crate) fn puzzle(
    RatedPuzzle { puzzle, theme, rating, .. }: &RatedPuzzle,
    pick: Pick,
) -> [Text; 4] {
    let colour = mover(&puzzle.exercise.position);
    let (title, question) = match puzzle.exercise.goal {
        Goal::Mate(moves) => (say!(mate_in, moves), say!(ask_mate, moves, colour)),
        Goal::Finish(moves) => (say!(finish_in, moves), say!(ask_finish, moves)),
        Goal::LongestChain => (say!(longest_chain), say!(ask_chain, colour)),
        Goal::OneOf(_) if *theme == Theme::Draw => (say!(save_the_game), say!(ask_draw, colour)),
        Goal::OneOf(_) => (say!(win_material), say!(ask_tactic, colour)),
    };
    let series = match pick {
        Pick::OfTheDay => say!(puzzle_of_the_day),
        Pick::Theme(theme) => theme.to_text(),
        Pick::Any | Pick::Blunder => Text::default(),
    };
    let praise = say!(puzzle_praise, theme = Text::Key(theme.word()));
    [title, series.dot(say!(puzzle_rated, rating)), question, praise]
}

/// The same for a position in which the player went wrong.
pub(crate) fn blunder(position: &Position, played: Move) -> [Text; 4] {
    let (colour, played) = (mover(position), Text::of_move(position, played));
    [
        say!(second_chance),
        say!(from_your_game),
        say!(ask_better, colour, played),
        say!(that_is_better),
    ]
}
