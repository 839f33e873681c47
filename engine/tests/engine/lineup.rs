//! Men keep their identity from move to move.

use starboard_engine::{
    Position, Seat,
    chess::{Cell, DeadPawns, Role},
    lineup::{Figure, Spot, men},
};

use crate::support::{game, played};

fn cell(number: u8) -> Spot {
    Spot::Cell(Cell::new(number).unwrap())
}

#[test]
fn the_editor_carries_erases_and_sets_a_double_step() {
    use starboard_engine::{
        HouseRule, Kind,
        lineup::{Sketch, Spot},
    };
    let cell = |number| Spot::numbered(Kind::Chess, number).unwrap();
    let mut sketch = Sketch::of(crate::support::position("K4,P5+,P12+,R17,q20,k34 w"));
    sketch.carry(cell(17), Some(cell(20)));
    sketch.carry(cell(12), None);
    assert!(sketch.toggle_double_step(cell(5)) && !sketch.toggle_double_step(cell(4)));
    assert_eq!(sketch.position().unwrap().to_string(), "K4,P5,R20,k34 w");
    sketch.erase(cell(20));
    let active = sketch
        .under(sketch.table.rules().with(HouseRule::ActiveDeadPawns, true))
        .position()
        .unwrap();
    assert!(active.to_string() == "K4,P5,k34 w" && active.rules().has(HouseRule::ActiveDeadPawns));
}

#[test]
fn a_pawn_limps_after_capturing_and_its_victim_leaves_the_board() {
    let game = game("K4,P5+,n12,k34 w", "5-12");
    let (before, after) = (men(&game, 0), men(&game, 1));
    assert_eq!((before[1].spot, before[1].limping), (cell(5), false));
    assert_eq!((after[1].spot, after[1].limping), (cell(12), true));
    assert_eq!(after[2].spot, Spot::Taken(Seat::SECOND, 0));
}

#[test]
fn a_pawn_freezes_in_a_wing_and_changes_figure_when_promoted() {
    let game = game("n2,K4,P6,P9,k34 w", "6-2 34-33 9-10=R");
    let after = men(&game, 3);
    assert!(after[2].frozen && !men(&game, 0)[2].frozen);
    assert_eq!((after[3].figure, after[3].spot), (Figure::Piece(Role::Rook), cell(10)));
}

#[test]
fn a_placed_piece_comes_from_the_hand() {
    let game = played(Position::chess(DeadPawns::Frozen), "Q@17");
    let queen =
        men(&game, 0).iter().position(|man| man.spot == Spot::Hand(Seat::FIRST, Role::Queen));
    assert_eq!(men(&game, 1)[queen.unwrap()].spot, cell(17));
}

#[test]
fn every_reply_could_have_been_queued_before_the_move_that_it_answers() {
    use starboard_engine::{Game, Kind, Level, Rules, computer};
    let mut checked = 0;
    for seed in 0..20 {
        let mut game = Game::new(Rules::new(Kind::Chess).random_start(seed));
        while game.outcome().is_none() {
            let (before, mv) = (*game.position(), computer::choose(&game, Level::Easy).unwrap());
            game.play(mv).unwrap();
            assert!(before.routes().iter().all(|route| before.premoves(route.from).is_empty()));
            for route in game.position().routes() {
                assert!(before.premoves(route.from).contains(&route.to), "{before}: {}", route.mv);
                checked += 1;
            }
        }
    }
    assert!(checked > 1000);
}
