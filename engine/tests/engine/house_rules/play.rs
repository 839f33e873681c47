//! Finishing, ranking and refusing.

use starboard_engine::{
    Action, Game, Match, Mode, Move, Mover, Reason, Refusal, Verdict, coach,
    lineup::{Sketch, Spot},
    record,
};

use super::{race, rules, seat};
use crate::support::result;

/// Red needs 103-112, and Green and Yellow one step each too.
const THREE: &str = "103,113,114,115,116,117,118,119,120,121/19,21,22,23,33,34,35,45,46,56/11,12,13,15,24,25,26,36,37,47 1";

fn ranks(game: &Game) -> Vec<(usize, Vec<usize>)> {
    game.ranking()
        .iter()
        .map(|it| (it.place, it.side.iter().map(|it| it.number()).collect()))
        .collect()
}

#[test]
fn a_short_army_finishes_only_with_a_head_start() {
    let start = "103,120,121/18,19,20,30,31,32 1";
    assert_eq!(result(&race("none", start, "103-112")), "none");
    assert_eq!(result(&race("head-start", start, "103-112")), "p1win");
}

#[test]
fn at_the_limit_a_head_start_counts_the_marbles_that_are_away() {
    let start = "61,120,121/1,2,3,4,50,70 1 400";
    assert_eq!(result(&race("none", start, "")), "p2win");
    assert_eq!(result(&race("head-start", start, "")), "p1win");
}

#[test]
fn at_the_limit_places_are_kept_and_a_side_adds_up_its_marbles() {
    let game = race("places", "61/22,23/11,12,13 1 600 done=1", "");
    assert_eq!(ranks(&game), [(1, vec![1]), (2, vec![3]), (3, vec![2])]);
    let game = race("two-teams", "120,121/109,110,111/1,2/61 1 800", "");
    assert_eq!(
        (result(&game), ranks(&game)),
        ("p1win".into(), vec![(1, vec![1, 3]), (2, vec![2, 4])])
    );
    assert_eq!(result(&race("two-teams", "121/110,111/1/61 1 800", "")), "draw");
}

#[test]
fn squatting_counts_the_fifth_row_of_fifteen() {
    assert_eq!(
        race("fifteen", "17,120,121/61 1 400", "").outcome().unwrap().reason,
        Reason::Squatting
    );
}

#[test]
fn a_partners_marble_fills_a_point_only_once_that_partner_has_finished() {
    let start = |rest| format!("103,113,114,115,116,117,118,119,120/61/121/62 1 {rest}");
    let finishers = |words, rest| {
        let game = race(words, &start(rest), "103-112");
        game.position().as_checkers().unwrap().finishers().collect::<Vec<_>>()
    };
    assert_eq!(finishers("places", ""), [seat(1)]);
    assert_eq!(finishers("two-teams", ""), []);
    assert_eq!(finishers("two-teams", "9 done=3"), [seat(3), seat(1)]);
}

#[test]
fn a_finished_colour_is_passed_over_and_undo_brings_it_back() {
    let mut table = Match::new(
        race("places", "103,113,114,115,116,117,118,119,120,121/61/62 1", "103-112 61-60 62-63"),
        Mode::Play,
    );
    assert_eq!(table.game().finishers_by(0).collect::<Vec<_>>(), [(seat(1), 1)]);
    assert_eq!(table.mover(), Mover::Forced(Action::Move(seat(1), Move::PASS)));
    assert_eq!(table.next_person(), Some(seat(2)));
    assert_eq!(table.check(&Action::Resign(seat(1))), Err(Refusal::Finished));
    table.apply(Action::Move(seat(1), Move::PASS)).unwrap();
    assert!(table.game().is_idle(3) && !table.game().is_idle(0));
    (0..3).for_each(|_| table.apply(Action::Undo).unwrap());
    assert_eq!(table.mover(), Mover::Person(seat(1)));
}

#[test]
fn whoever_has_finished_may_end_a_race_among_computers_and_keeps_their_place() {
    let text = format!(
        "[HouseRules \"places\"][FEN \"{THREE}\"][Level2 \"easy\"][Level3 \"easy\"] 103-112"
    );
    let mut table = Match::new(record::read(&text).unwrap(), Mode::Play);
    table.apply(Action::CallOff).unwrap();
    assert_eq!(ranks(table.game()), [(1, vec![1]), (2, vec![2]), (2, vec![3])]);
}

#[test]
fn a_won_game_goes_on_for_places_as_another_game() {
    let won = Match::new(race("none", THREE, "103-112"), Mode::Play);
    let mut game = won.for_places().unwrap().game().clone();
    assert_eq!((game.moves(), game.outcome()), (won.game().moves(), None));
    game.play_text("19-20").unwrap();
    assert_eq!(ranks(&game), [(1, vec![1]), (2, vec![2]), (3, vec![3])]);
    assert_eq!(Match::new(game, Mode::Play).for_places(), None);
    let duel = race("none", "103,113,114,115,116,117,118,119,120,121/61 1", "103-112");
    assert_eq!(Match::new(duel, Mode::Play).for_places(), None);
}

#[test]
fn a_sides_win_is_each_partners_and_one_person_leaves_all_their_seats() {
    let text = "[Players \"4\"][HouseRules \"two-teams\"][Level2 \"easy\"][Level4 \"sharp\"]";
    let mut game = record::read(text).unwrap();
    assert_eq!(game.sole_person(), Some(seat(1)));
    assert_eq!(game.verdict(seat(3), [seat(1)].into_iter().collect()), Verdict::Won);
    game.resign(seat(3)).unwrap();
    game.call_off().unwrap();
    assert_eq!(result(&game), "p2win");
}

#[test]
fn a_long_hop_turns_on_the_marble_in_its_middle() {
    let position = *race("long-hops", "5/18,53,81 1", "").position();
    let route = position.route(position.parse_move("5-43-62-104").unwrap()).unwrap();
    let holes = |numbers: [u8; 3]| numbers.map(|it| Spot::numbered(position.kind(), it).unwrap());
    assert_eq!(route.pivots().collect::<Vec<_>>(), holes([18, 53, 81]));
    let reason = coach::reason(&position, position.parse_move("5-43").unwrap());
    assert_eq!(reason.to_string(), "it makes a long hop, 4 steps nearer home");
}

#[test]
fn resting_in_another_point_is_refused_as_such() {
    let position = *race("no-resting", "27/121 1", "").position();
    let [from, to] = [27, 26].map(|it| Spot::numbered(position.kind(), it).unwrap());
    assert!(position.barred_stops(from).contains(&to));
    let objection = position.objection(from, to).unwrap();
    assert_eq!(position.read_move("27-26"), Err(objection.clone()));
    assert_eq!(
        objection.to_string(),
        "hole 26 is in another player’s point, which a marble may cross but not stop in"
    );
}

#[test]
fn a_sketch_that_is_short_of_marbles_has_a_head_start_and_keeps_its_finishers() {
    let sketch = |game: Game| Sketch::of(*game.position()).position();
    assert_eq!(
        sketch(race("long-hops", "1,2,3/121 1", "")).unwrap().rules(),
        rules("long-hops,head-start", 2)
    );
    assert!(sketch(race("fifteen", "1,2,3/121 1", "")).is_err());
    assert!(sketch(race("places", THREE, "103-112")).unwrap().sits_out(seat(1)));
}

#[test]
fn finishing_second_is_graded_as_the_best_move() {
    let review = coach::Review::of(race("places", THREE, "103-112 19-20"));
    assert_eq!([0, 1].map(|index| review.loss(index).unwrap().grade()), [coach::Grade::Best; 2]);
}
