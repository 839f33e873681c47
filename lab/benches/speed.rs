//! Positions a second for which legal moves are generated, beside cozy-chess on orthodox chess.
//!
//! All three fill a list on the stack, for middle games reached by seeded play.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use starboard_engine::{Game, Kind, Level, Position, Rng, Rules, computer};

const POSITIONS: usize = 1_000;
/// No position of orthodox chess has more.
const MOST_ORTHODOX_MOVES: usize = 218;

/// The positions `moves` single moves into games between two Normals.
fn middle_games(kind: Kind, moves: usize) -> Vec<Position> {
    let middle_game = |seed| {
        let mut game = Game::new(Rules::new(kind).random_start(seed));
        game.seed = seed;
        for _ in 0..moves {
            game.play(computer::choose(&game, Level::Normal)?).ok()?;
        }
        game.outcome().is_none().then(|| *game.position())
    };
    (0..).filter_map(middle_game).take(POSITIONS).collect()
}

fn orthodox_middle_games() -> Vec<cozy_chess::Board> {
    let middle_game = |seed| {
        let (mut board, mut rng) = (cozy_chess::Board::default(), Rng::new(seed));
        for _ in 0..30 {
            let mut moves = Vec::new();
            visit_orthodox_moves(&board, |mv| moves.push(mv));
            board.play(rng.pick(&moves)?);
        }
        Some(board)
    };
    (0..).filter_map(middle_game).take(POSITIONS).collect()
}

fn visit_orthodox_moves(board: &cozy_chess::Board, mut visit: impl FnMut(cozy_chess::Move)) {
    board.generate_moves(|moves| {
        moves.into_iter().for_each(&mut visit);
        false
    });
}

fn legal_moves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("legal moves");
    group.throughput(Throughput::Elements(POSITIONS as u64));

    let boards = orthodox_middle_games();
    let mut list = ["a1a1".parse::<cozy_chess::Move>().expect("it is a move"); MOST_ORTHODOX_MOVES];
    group.bench_function("cozy-chess", |bencher| {
        bencher.iter(|| {
            for board in &boards {
                let mut length = 0;
                visit_orthodox_moves(board, |mv| {
                    list[length] = mv;
                    length += 1;
                });
                black_box(&list[..length]);
            }
        });
    });

    let games = middle_games(Kind::Chess, 10);
    let positions: Vec<_> = games.iter().filter_map(Position::as_chess).copied().collect();
    group.bench_function("Starchess", |bencher| {
        bencher
            .iter(|| positions.iter().for_each(|position| _ = black_box(&position.legal_moves())));
    });

    let games = middle_games(Kind::Checkers, 36);
    let positions: Vec<_> = games.iter().filter_map(Position::as_checkers).copied().collect();
    group.bench_function("Star Checkers", |bencher| {
        bencher
            .iter(|| positions.iter().for_each(|position| _ = black_box(&position.legal_moves())));
    });
}

fn search(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10).throughput(Throughput::Elements(starboard_engine::bench::run()));
    group.bench_function("bench", |bencher| bencher.iter(starboard_engine::bench::run));
}

criterion_group!(benches, legal_moves, search);
criterion_main!(benches);
