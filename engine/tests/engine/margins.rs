//! The margin of a lost Daily Opening.

use starboard_engine::{
    Game, Level, Seat, checkers, computer,
    daily::{self, Date, Finish},
};

use crate::support::game;

const GOLDEN: &str = include_str!("golden/margins.tsv");

fn try_of(date: Date, level: Level) -> Game {
    let mut game = daily::game(date);
    while game.outcome().is_none() {
        let is_red = game.position().turn() == Seat::FIRST;
        let mv =
            if is_red { computer::choose(&game, level) } else { daily::reply(game.position()) };
        game.play(mv.unwrap()).unwrap();
    }
    game
}

#[test]
fn the_golden_margins_never_move() {
    for row in GOLDEN.lines() {
        let [date, margin, moves] = *row.split('\t').collect::<Vec<_>>() else { panic!() };
        let game = daily::replay(date.parse().unwrap(), moves.split(' ')).unwrap();
        assert_eq!(Finish::of(&game), Some(Finish::Short(margin.parse().unwrap())), "{date}");
    }
    assert!(GOLDEN.lines().count() >= 10);
}

fn can_finish(race: &checkers::Position, moves: u32) -> bool {
    let outside = 10 - race.marbles_home(Seat::FIRST) as u32;
    outside == 0
        || (outside <= moves
            && race.legal_moves().iter().any(|&mv| can_finish(&race.after(mv), moves - 1)))
}

#[test]
fn a_near_loss_is_short_by_the_fewest_moves_that_there_are() {
    let mut near = 0;
    for day in 1..=28 {
        let game = try_of(Date::new(2026, 2, day).unwrap(), Level::Sharp);
        if let Some(Finish::Short(margin @ ..=4)) = Finish::of(&game) {
            let red = game.position().as_checkers().unwrap().marbles(Seat::FIRST);
            let alone = checkers::Position::new(&[red], Seat::FIRST, 0).unwrap();
            assert!(
                can_finish(&alone, margin) && !can_finish(&alone, margin - 1),
                "{alone}: {margin}"
            );
            near += 1;
        }
    }
    assert!(near >= 5);
}

#[test]
fn a_marble_that_blue_has_walled_in_still_has_a_margin() {
    let squatter = game("1,113,114,115,116,117,118,119,120,121/2,3,4,5,6,7,8,9,19,61 2", "19-10");
    assert_eq!(Finish::of(&squatter), Some(Finish::Short(13)));
}

#[test]
fn wins_rank_first_then_margins_and_then_resignations() {
    let date = Date::new(2026, 12, 25).unwrap();
    assert_eq!(Finish::of(&daily::game(date)), None);
    let par = daily::par(date).unwrap();
    let games = [
        daily::finished(date, par.iter().map(ToString::to_string)).unwrap(),
        try_of(date, Level::Normal),
        try_of(date, Level::Easy),
        daily::finished(date, [""; 0]).unwrap(),
    ];
    let finishes = games.map(|game| Finish::of(&game).unwrap());
    assert!(
        matches!(finishes, [Finish::Won(28), Finish::Short(_), Finish::Short(_), Finish::GaveUp])
            && finishes.is_sorted(),
        "{finishes:?}"
    );
}
