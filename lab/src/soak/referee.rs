//! Playing one game out, and finding fault with it.

use starboard_engine::{Game, Move, Reason, record};

/// More single moves than the move limit or the fifty-move rule lets any game have.
const MOST_MOVES: usize = 10_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{0} is not a legal move")]
    Illegal(Move),
    #[error("the player to move has no answer")]
    Silent,
    #[error("the rules did not end it")]
    Endless,
    #[error("only the move limit ended it")]
    Stuck,
    #[error("its record does not read back as the same game")]
    Garbled,
}

/// Plays the moves that `choose` gives until `game` is over, or up to the first fault.
pub fn play_out(game: &mut Game, choose: impl Fn(&Game) -> Option<Move>) -> Result<(), Fault> {
    let outcome = loop {
        if let Some(outcome) = game.outcome() {
            break outcome;
        }
        if game.moves().len() == MOST_MOVES {
            return Err(Fault::Endless);
        }
        let mv = choose(game).ok_or(Fault::Silent)?;
        if !game.position().legal_moves().contains(&mv) || game.play(mv).is_err() {
            return Err(Fault::Illegal(mv));
        }
    };
    if record::read(&record::write(game)).as_ref() != Ok(game) {
        return Err(Fault::Garbled);
    }
    match outcome.reason {
        Reason::MoveLimit | Reason::Squatting => Err(Fault::Stuck),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use starboard_engine::{Level, Position, Seat, checkers::TableSize, computer};

    use super::*;

    #[test]
    fn it_finds_each_planted_fault() {
        let alone = || Game::new(Position::checkers(TableSize::Solitaire));
        let normal = |game: &Game| computer::choose(game, Level::Normal);
        let shuffle =
            |game: &Game| game.position().parse_move(["7-16", "16-7"][game.moves().len() % 2]).ok();
        assert_eq!(play_out(&mut alone(), normal), Ok(()));
        assert_eq!(play_out(&mut alone(), shuffle), Err(Fault::Stuck));
        assert_eq!(play_out(&mut alone(), |_| None), Err(Fault::Silent));
        assert_eq!(play_out(&mut alone(), |_| Some(Move::PASS)), Err(Fault::Illegal(Move::PASS)));

        let mut two_lines = alone();
        two_lines.player_mut(Seat::FIRST).name = Some("a\nb".into());
        assert_eq!(play_out(&mut two_lines, normal), Err(Fault::Garbled));
    }
}
