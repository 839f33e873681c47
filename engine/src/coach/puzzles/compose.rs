//! Finding puzzles in games between the rungs. A game gives at most one of each theme.

use super::{Puzzle, RatedPuzzle, Theme, difficulty::rating, prove};
use crate::{
    Game, Kind, Level, Position, Rng, Rules, Rung, Seat,
    checkers::{self, TableSize, finish},
    chess, computer,
};

/// How many are wanted of a theme, or of one length of it.
const WANTED: [(Theme, Option<usize>, usize); 13] = [
    (Theme::Chain, None, 520),
    (Theme::Detour, None, 380),
    (Theme::Finish, Some(2), 30),
    (Theme::Finish, Some(3), 60),
    (Theme::Finish, Some(4), 60),
    (Theme::Mate, Some(1), 190),
    (Theme::Mate, Some(2), 290),
    (Theme::Mate, Some(3), 200),
    (Theme::Mate, Some(4), 60),
    (Theme::Fork, None, 130),
    (Theme::Pin, None, 70),
    (Theme::Promotion, None, 50),
    (Theme::Draw, None, 35),
];

/// A full set of puzzles, each game's the easiest first. The same `seed` gives the same set.
pub fn compose(seed: u64) -> Vec<Puzzle> {
    compose_rated(seed, &[]).into_iter().map(|rated| rated.puzzle).collect()
}

/// The same with themes and ratings, beginning with whichever of `kept` are puzzles.
pub fn compose_rated(seed: u64, kept: &[Position]) -> Vec<RatedPuzzle> {
    let mut set = Set::default();
    kept.iter().filter_map(prove_again).for_each(|found| _ = set.offer(found));
    for kind in Kind::BOTH {
        let mut seed = seed.wrapping_mul(1 << 32);
        while Theme::of(kind).iter().any(|&theme| set.lacks(theme)) {
            seed = seed.wrapping_add(1);
            set.search(&play_out(kind, seed));
        }
    }
    set.puzzles.sort_by_key(|it| (it.puzzle.exercise.position.kind() as u8, it.rating));
    set.puzzles
}

fn prove_again(position: &Position) -> Option<(Puzzle, Theme)> {
    match position {
        Position::Checkers(race) if race.size() == TableSize::Solitaire => prove::finish(race),
        Position::Checkers(race) => prove::chain(race),
        Position::Chess(it) => {
            prove::mate(it, u32::MAX).or_else(|| prove::tactic(it)).or_else(|| prove::draw(it))
        }
    }
}

#[derive(Default)]
struct Set {
    puzzles: Vec<RatedPuzzle>,
    counts: [usize; WANTED.len()],
}

impl Set {
    fn lacks(&self, theme: Theme) -> bool {
        WANTED
            .iter()
            .zip(self.counts)
            .any(|(&(it, _, wanted), count)| it == theme && count < wanted)
    }

    /// Says whether it was taken.
    fn offer(&mut self, (puzzle, theme): (Puzzle, Theme)) -> bool {
        let fits = |&row: &usize| {
            let (it, length, wanted) = WANTED[row];
            it == theme
                && length.is_none_or(|it| it == puzzle.length())
                && self.counts[row] < wanted
        };
        let is_new = |it: &RatedPuzzle| it.puzzle.exercise.position != puzzle.exercise.position;
        let row = (0..WANTED.len()).find(fits).filter(|_| self.puzzles.iter().all(is_new));
        let Some(row) = row else { return false };
        self.counts[row] += 1;
        self.puzzles.push(RatedPuzzle { rating: rating(&puzzle, theme), puzzle, theme });
        true
    }

    fn take_first(&mut self, themes: &[Theme], mut found: impl Iterator<Item = (Puzzle, Theme)>) {
        if themes.iter().any(|&theme| self.lacks(theme)) {
            found.any(|found| self.offer(found));
        }
    }

    fn search(&mut self, game: &Game) {
        let mut positions = game.positions().to_vec();
        Rng::new(game.seed).shuffle(&mut positions);
        let races = || {
            let all = positions.iter().filter_map(Position::as_checkers);
            all.filter(|race| race.turn() == Seat::FIRST && race.winner().is_none())
        };
        let anew = |race: &checkers::Position, players| {
            let armies: Vec<_> =
                race.size().seats().take(players).map(|it| race.marbles(it)).collect();
            checkers::Position::new(&armies, Seat::FIRST, 0).ok()
        };
        for theme in [Theme::Chain, Theme::Detour] {
            let chains = races().filter_map(|race| prove::chain(&anew(race, Seat::MAX)?));
            self.take_first(&[theme], chains.filter(|found| found.1 == theme));
        }
        let alone = races().filter(|race| finish::is_clear(race)).filter_map(|race| anew(race, 1));
        self.take_first(&[Theme::Finish], alone.filter_map(|race| prove::finish(&race)));

        let boards = || positions.iter().filter_map(without_clock);
        let tactics = [Theme::Fork, Theme::Pin, Theme::Promotion];
        self.take_first(&tactics, boards().filter_map(|it| prove::tactic(&it)));
        self.take_first(&[Theme::Draw], boards().filter_map(|it| prove::draw(&it)));
        // Proving that there is no mate takes long, so one is sought only where the game had it.
        let was_mated = game.position().as_chess().is_some_and(chess::Position::is_mate);
        let last =
            game.positions().iter().rev().skip(1).step_by(2).zip(1..=4).filter(|_| was_mated);
        let mut last: Vec<_> = last.collect();
        Rng::new(game.seed).shuffle(&mut last);
        let mates =
            last.into_iter().filter_map(|(it, moves)| prove::mate(&without_clock(it)?, moves));
        self.take_first(&[Theme::Mate], mates);
    }
}

/// The fifty-move clock is no part of a puzzle.
fn without_clock(position: &Position) -> Option<chess::Position> {
    let board = position.as_chess()?;
    let text: Vec<_> = board.to_string().split(' ').take(2).map(String::from).collect();
    chess::Position::parse(&text.join(" "), board.dead_pawns()).ok()
}

/// A game between rungs from Easy to Sharp. Half of the races are for two.
fn play_out(kind: Kind, seed: u64) -> Game {
    use TableSize::{Four, Six, Three, Two};
    let rules = match kind {
        Kind::Checkers => {
            Rules::new(kind).at([Two, Three, Two, Four, Two, Six][(seed % 6) as usize])
        }
        Kind::Chess => Rules::new(kind),
    };
    let [low, high] = [Level::Easy, Level::Sharp].map(|level| Rung::of(kind, level).number());
    let mut rungs: Vec<_> = (low..=high).filter_map(|number| Rung::new(kind, number)).collect();
    Rng::new(seed).shuffle(&mut rungs);
    let mut game = Game::new(rules.random_start(seed));
    game.seed = seed;
    let choose = |game: &Game| computer::choose_as(game, rungs[game.position().turn().index()]);
    while choose(&game).is_some_and(|mv| game.play(mv).is_ok()) {}
    game
}
