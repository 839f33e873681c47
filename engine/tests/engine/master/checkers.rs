//! Master at Star Checkers.

use starboard_engine::{
    Game, Level, Position, Reason, Score, Seat,
    checkers::{self, TableSize},
};

use super::{follow, master_wins, think, wins};
use crate::support::game;

#[test]
fn it_beats_sharp() {
    assert!(wins(Position::checkers(TableSize::Two), 5, 5_000, Level::Sharp) >= 9);
}

#[test]
fn it_beats_tables_of_sharps() {
    for size in [TableSize::Three, TableSize::Four, TableSize::Six] {
        let won = wins(Position::checkers(size), 1, 30_000, Level::Sharp);
        assert!(won + 1 >= size.players(), "{won} wins at {size:?}");
    }
}

#[test]
#[ignore = "long"]
fn it_beats_a_table_of_five_normals() {
    assert!(wins(Position::checkers(TableSize::Six), 3, 10_000, Level::Normal) >= 14);
}

#[test]
fn alone_it_crosses_in_29_moves() {
    let mut alone = Game::new(Position::checkers(TableSize::Solitaire));
    assert!(master_wins(&mut alone, Seat::FIRST, 30_000, Level::Master));
    assert!(alone.moves().len() <= 29, "it took {}", alone.moves().len());
}

#[test]
fn a_table_of_masters_finishes() {
    for size in TableSize::ALL {
        let mut race = Game::new(Position::checkers(size));
        master_wins(&mut race, Seat::FIRST, 2_000, Level::Master);
        assert_eq!(race.outcome().unwrap().reason, Reason::PointFilled, "{size:?}");
    }
}

/// Whether a lone army can finish within `moves`, by trying everything.
fn can_finish(position: &checkers::Position, moves: usize) -> bool {
    let outside = position.rules().marbles() - position.marbles_home(Seat::FIRST);
    let goes_on = |&mv| can_finish(&position.after(mv), moves - 1);
    outside == 0 || (outside <= moves && position.legal_moves().iter().any(goes_on))
}

#[test]
fn near_the_end_its_race_is_the_shortest() {
    for seed in 0..8 {
        let mut alone = Game::new(Position::checkers(TableSize::Solitaire));
        alone.seed = seed;
        crate::support::play_out(&mut alone, |_| Level::Normal);
        alone.truncate(alone.moves().len() - 5);
        let result = think(&alone, 200_000);
        let moves = result.line().count();
        assert_eq!(result.score, Some(Score::Mate(moves as i32)));
        assert!(follow(&alone, &result).legal_moves().is_empty());
        assert!(
            !can_finish(alone.position().as_checkers().unwrap(), moves - 1),
            "{}",
            alone.position()
        );
    }
}

#[test]
fn it_fills_its_point_around_a_parked_marble() {
    let mut race = game("1,93,113,114,115,116,117,118,119,120/61,121 1", "");
    assert!(matches!(think(&race, 20_000).score, Some(Score::Mate(1..))));
    assert!(master_wins(&mut race, Seat::FIRST, 20_000, Level::Normal));
}

#[test]
fn it_moves_out_before_its_own_marbles_fill_the_point_for_another() {
    // Blue is about to step into the last empty hole of Red's starting point.
    let mut race = game("1,7,61,62,63,64,70,71,72,73/2,3,4,5,6,8,9,19,110,111 1", "");
    race.play(think(&race, 20_000).best).unwrap();
    let blue = race.position().as_checkers().unwrap();
    assert!(blue.legal_moves().iter().all(|&mv| blue.after(mv).winner() != Some(Seat::SECOND)));
}

#[test]
fn it_leaves_its_point_even_when_sealing_it_would_put_off_defeat() {
    let mut race = game("2,3,4,6,112,113,114,115,116,117/5,7,8,9,10,40,41,42,51,52 1", "");
    master_wins(&mut race, Seat::FIRST, 2_000, Level::Master);
    assert_eq!(race.outcome().unwrap().reason, Reason::PointFilled);
}
