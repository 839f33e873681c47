//! Every level goes round a wall of marbles that stand still.

use std::collections::HashSet;

use starboard_engine::{
    Game, Level, Limits, Position, Rng, Seat,
    checkers::{self, Hole, Holes},
    computer,
};

use crate::support::position;

/// The moves that Blue needs while Red shuffles its furthest marble, or `None` if over `most`.
///
/// Unless it `remembers`, it is shown each position without the moves that led to it.
fn moves_home(start: Position, level: Level, remembers: bool, most: usize) -> Option<usize> {
    let limits = Limits { nodes: Some(2_000), depth: None };
    let mut game = Game::new(start);
    for (moves, shuffle) in (1..=most).zip(["120-121", "121-120"].iter().cycle()) {
        if !remembers {
            game = Game::new(*game.position());
        }
        game.play(computer::think(&game, level, limits, &mut || false)?.best).unwrap();
        if let Some(outcome) = game.outcome() {
            return (outcome.winner() == Some(Seat::SECOND)).then_some(moves);
        }
        game.play_text(shuffle).unwrap();
    }
    None
}

#[test]
fn every_level_goes_round_walls_of_several_shapes() {
    for (start, most) in [
        // Two rows deep, with a hop through the middle.
        ("15,16,17,18,19,27,28,31,32,120/1,2,3,4,5,6,7,9,10,20 2", 6),
        ("15,16,17,18,19,28,29,32,33,120/1,2,3,4,5,6,7,8,10,14 2", 10),
        // A cup, whose only way out is backwards.
        ("16,17,18,28,31,40,42,29,30,120/1,2,3,4,5,6,7,8,9,41 2", 10),
        // The way in is at the wrong corner, so the marbles at home must make room.
        ("15,16,17,18,27,28,29,30,31,120/1,2,3,4,5,6,8,9,10,14 2", 12),
        // With a marble parked in the point.
        ("8,15,16,17,27,28,29,14,26,120/1,2,3,4,5,6,9,10,13,25 2", 14),
        // Three stragglers.
        ("15,16,17,18,19,27,28,31,32,120/1,2,3,4,5,6,7,20,21,33 2", 24),
    ] {
        for level in Level::ALL {
            for remembers in [true, false] {
                let moves = moves_home(position(start), level, remembers, 40);
                assert!(moves.is_some_and(|it| it <= most), "{level} took {moves:?} in {start}");
            }
        }
    }
}

/// The fewest moves in which Blue's one straggler can get home by itself.
fn straggler_alone(race: &checkers::Position, straggler: Hole, goal: Hole) -> Option<usize> {
    let (red, home) =
        (race.marbles(Seat::FIRST), race.marbles(Seat::SECOND) - Holes::of(straggler));
    let onwards = |hole| {
        let race = checkers::Position::new(&[red, home | Holes::of(hole)], Seat::SECOND, 0);
        race.unwrap().destinations(hole).iter()
    };
    let mut reached = HashSet::from([straggler]);
    (1..20).find(|_| {
        reached.extend(reached.clone().into_iter().flat_map(onwards));
        reached.contains(&goal)
    })
}

#[test]
fn every_level_is_little_slower_than_the_shortest_way_round_a_random_wall() {
    let holes = |numbers: &[u8]| numbers.iter().filter_map(|&it| Hole::new(it)).collect::<Holes>();
    let mut walls = 0;
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let mut near: Vec<u8> = (14..=20).chain(27..=32).collect();
        rng.shuffle(&mut near);
        let (goal, outside) = (1 + rng.below(10) as u8, [11, 13, 21, 23, 25, 34, 41, near[9]]);
        let straggler = rng.pick(&outside).unwrap();
        let blue: Vec<u8> = (1..=10).filter(|&it| it != goal).chain([straggler]).collect();
        let armies = [holes(&near[..9]) | holes(&[120]), holes(&blue)];
        let race = checkers::Position::new(&armies, Seat::SECOND, 0).unwrap();
        let [straggler, goal] = [straggler, goal].map(|it| Hole::new(it).unwrap());
        let Some(fewest) = straggler_alone(&race, straggler, goal) else { continue };
        walls += 1;
        for level in Level::ALL {
            let moves = moves_home(Position::Checkers(race), level, seed % 2 == 0, 40);
            assert!(
                moves.is_some_and(|it| it <= fewest + 8),
                "{level} took {moves:?} for {fewest} in {race}"
            );
        }
    }
    assert!(walls >= 80, "only {walls} walls had a way round");
}
