//! Finding puzzles in the computer's own games. Each game gives at most one.

use std::collections::HashSet;

use super::{Exercise, Feedback, Goal, Puzzle, threats::hops};
use crate::{
    Game, Kind, Level, Limits, Move, Position, Rules, Seat,
    checkers::{self, TableSize, finish},
    chess::mate,
    computer,
    search::Budget,
};

/// The moves allowed, and how many puzzles are wanted.
const MATES: [(u32, usize); 4] = [(1, 50), (2, 70), (3, 60), (4, 30)];
const FINISHES: [(u32, usize); 3] = [(2, 15), (3, 20), (4, 15)];
const CHAINS: usize = 60;
const FEWEST_HOPS: usize = 4;

/// A full set of puzzles, each game's the easiest first. The same `seed` gives the same set.
pub fn compose(seed: u64) -> Vec<Puzzle> {
    let mut seeds = (0..).map(|number| seed.wrapping_mul(1 << 32).wrapping_add(number));
    let mut seen = HashSet::new();
    let mut gather = |count: usize, find: &dyn Fn(u64) -> Option<Exercise>| -> Vec<Puzzle> {
        let found = seeds.by_ref().filter_map(find).filter(|it| seen.insert(it.position));
        found.filter_map(solve).take(count).collect()
    };
    let mut puzzles = gather(CHAINS, &find_chain);
    for (moves, count) in FINISHES {
        puzzles.extend(gather(count, &|seed| find_finish(seed, moves)));
    }
    for (moves, count) in MATES {
        puzzles.extend(gather(count, &|seed| find_mate(seed, moves)));
    }
    puzzles.sort_by_cached_key(|it| (it.exercise.position.kind() as u8, difficulty(it)));
    puzzles
}

/// Length counts most; then a first move that is hard to see, and how many others there are.
fn difficulty(Puzzle { exercise, solution }: &Puzzle) -> usize {
    let choices = exercise.position.legal_moves().len();
    match (&exercise.goal, &exercise.position, solution[0]) {
        (&Goal::Mate(moves), Position::Chess(position), Move::Chess(key)) => {
            1000 * moves as usize + 20 * usize::from(!position.after(key).in_check()) + choices
        }
        (&Goal::Finish(moves), ..) => 150 * moves as usize + choices,
        (_, Position::Checkers(race), Move::Checkers(chain)) => 60 * hops(race, chain) + choices,
        _ => choices,
    }
}

fn play_out(start: Position, seed: u64, levels: [Level; 2]) -> Game {
    let mut game = Game::new(start);
    game.seed = seed;
    let choose = |game: &Game| {
        let level = levels[game.position().turn().index() % 2];
        computer::think_in_character(
            game,
            crate::ladder::Manner::Level(level),
            Limits::default(),
            &mut || false,
        )
    };
    while choose(&game).is_some_and(|result| game.play(result.best).is_ok()) {}
    game
}

fn solve(exercise: Exercise) -> Option<Puzzle> {
    let mut game = exercise.game();
    loop {
        game.play(exercise.right_move(&game)?).ok()?;
        match exercise.feedback(&game) {
            Feedback::Solved => return Some(Puzzle { exercise, solution: game.moves().into() }),
            Feedback::OnTrack(defence) => {
                defence.into_iter().try_for_each(|it| game.play(it)).ok()?
            }
            Feedback::Wrong(_) => return None,
        }
    }
}

/// A position of a won game with a mate in exactly `moves`, and only one key to it.
fn find_mate(seed: u64, moves: u32) -> Option<Exercise> {
    let rules = Rules::new(Kind::Chess);
    let levels = if seed.is_multiple_of(2) {
        [Level::Normal, Level::Easy]
    } else {
        [Level::Easy, Level::Normal]
    };
    let game = play_out(rules.random_start(seed), seed, levels);
    let winner = game.outcome()?.winner()?;
    let last = game.positions().iter().rev().filter(|position| position.turn() == winner);
    last.skip(moves as usize - 1).take(2).find_map(|position| {
        // The fifty-move clock is no part of a puzzle.
        let text: Vec<_> = position.to_string().split(' ').take(2).map(String::from).collect();
        let position = *rules.parse(&text.join(" ")).ok()?.as_chess()?;
        let (fewest, key) = mate::quickest(&position, moves, &mut Budget::unlimited())?;
        let others = || position.legal_moves().into_iter().filter(|&mv| mv != key);
        let is_sound = fewest == moves
            && others().count() > 4
            && !others().any(|mv| mate::is_forced_by(&position, mv, moves));
        is_sound
            .then_some(Exercise { position: Position::Chess(position), goal: Goal::Mate(moves) })
    })
}

/// A position where one chain is longer than any other, and goes further too.
fn find_chain(seed: u64) -> Option<Exercise> {
    let size =
        [TableSize::Two, TableSize::Three, TableSize::Four, TableSize::Six][(seed % 4) as usize];
    let game = play_out(Position::checkers(size), seed, [Level::Easy, Level::Normal]);
    let races = game.positions().iter().filter_map(Position::as_checkers);
    let chains = races.filter(|race| race.turn() == Seat::FIRST).filter_map(|race| {
        let moves = race.legal_moves();
        let chain = moves.iter().copied().max_by_key(|&mv| race.gain(mv))?;
        let (length, gain) = (hops(race, chain), race.gain(chain));
        let is_rival = |&mv: &checkers::Move| {
            mv != chain && (race.gain(mv) == gain || hops(race, mv) >= length)
        };
        (length >= FEWEST_HOPS && !moves.iter().any(is_rival)).then_some((length, race))
    });
    let (_, race) = chains.max_by_key(|&(length, _)| length)?;
    let armies: Vec<_> = size.seats().map(|seat| race.marbles(seat)).collect();
    let position = Position::Checkers(checkers::Position::new(&armies, Seat::FIRST, 0).ok()?);
    Some(Exercise { position, goal: Goal::LongestChain })
}

/// Red alone, `moves` from home, where the game itself took longer.
fn find_finish(seed: u64, moves: u32) -> Option<Exercise> {
    let game = play_out(Position::checkers(TableSize::Solitaire), seed, [Level::Easy; 2]);
    let races = game.positions().iter().rev().filter_map(Position::as_checkers);
    races.skip(moves as usize + 1).take(2).find_map(|race| {
        let race = checkers::Position::new(&[race.marbles(Seat::FIRST)], Seat::FIRST, 0).ok()?;
        let position = Position::Checkers(race);
        (finish::shortest(&race, moves)?.len() == moves as usize)
            .then_some(Exercise { position, goal: Goal::Finish(moves) })
    })
}
