//! Master, at node budgets that give the same result on every machine.

mod checkers;
mod chess;
mod endings;

use std::collections::HashSet;

use starboard_engine::{
    Game, Kind, Level, Limits, Move, Position, Rng, Rules, SearchResult, Seat, bench,
    checkers::TableSize,
    computer,
    tuning::{Model, network::WIDTH},
};

use crate::support::{chess_rules, game, play_randomly};

fn think(game: &Game, nodes: u64) -> SearchResult<Move> {
    let limits = Limits { nodes: Some(nodes), depth: None };
    computer::think(game, Level::Master, limits, &mut || false).unwrap()
}

/// Plays to the end with Master in `seat` and `others` elsewhere, and says whether Master won.
fn master_wins(game: &mut Game, seat: Seat, nodes: u64, others: Level) -> bool {
    while game.outcome().is_none() {
        let is_masters = game.position().turn() == seat || others == Level::Master;
        let mv = if is_masters {
            think(game, nodes).best
        } else {
            computer::choose(game, others).unwrap()
        };
        game.play(mv).unwrap();
    }
    game.outcome().unwrap().winner() == Some(seat)
}

/// Master's wins over `openings` seeds, from every seat.
fn wins(start: Position, openings: u64, nodes: u64, others: Level) -> usize {
    let games = (0..openings).flat_map(|seed| start.seats().map(move |seat| (seed, seat)));
    let is_won = |&(seed, seat): &(u64, Seat)| {
        let mut game = Game::new(start);
        game.seed = seed;
        master_wins(&mut game, seat, nodes, others)
    };
    games.filter(is_won).count()
}

/// The position at the end of the best line, which must be legal.
fn follow(game: &Game, result: &SearchResult<Move>) -> Position {
    result.line().fold(*game.position(), |position, &mv| {
        position.play(mv).unwrap_or_else(|error| panic!("{mv} after {}: {error}", game.position()))
    })
}

fn fair_setup(rules: Rules) -> Position {
    rules.random_start(1)
}

fn starts() -> impl Iterator<Item = Position> {
    let chess = chess_rules().map(fair_setup);
    TableSize::ALL.map(Position::checkers).into_iter().chain(chess)
}

/// Change the number only with a change to Master that has won a match.
#[test]
fn the_bench_visits_a_known_number_of_nodes() {
    assert_eq!(bench::run(), 738_240);
}

#[test]
fn every_weight_is_in_its_file() {
    for model in [Model::Chess, Model::Duel, Model::Crowd, Model::Race] {
        assert_eq!(model.weights().len(), model.terms().len(), "{model:?}");
        let rows = if model.twins().is_empty() { 0 } else { 3 + model.twins().len() };
        assert_eq!(model.network().len(), rows * WIDTH, "{model:?}");
    }
}

#[test]
fn it_gives_a_score_and_a_legal_line_within_its_budget() {
    for start in starts().chain([Rules::new(Kind::Chess).start()]) {
        for seed in 0..8 {
            let mut game = Game::new(start);
            play_randomly(&mut game, &mut Rng::new(seed), 3 * seed as usize);
            if game.outcome().is_none() {
                let result = think(&game, 20_000);
                let is_placing = game.position().as_chess().is_some_and(|chess| chess.is_placing());
                let is_finished = follow(&game, &result).legal_moves().is_empty();
                assert!(result.score.is_some(), "{}", game.position());
                assert!(is_placing || result.nodes <= 20_000);
                assert!(is_placing || is_finished || !result.sequel.is_empty());
            }
        }
    }
}

#[test]
fn any_budget_gives_a_legal_move_in_odd_positions() {
    for text in [
        "1 1",
        "121 1",
        "61/62 2",
        "1/2,3,4,6 1",
        "1,2,3,4,5,6,7,8,9,10/115,116,118,119,120 1 398",
        "104,112,113,114,115,116,117,118,119,120 1 4000000000",
        "5/16/27/38/49/60 4",
        "K4,k34 w",
        "P2,K4,k34,p35 b",
        "K4,Q5,Q6,Q11,Q12,Q17,Q18,Q22,q15,q16,q20,q21,q26,q27,q33,k34 w 99",
    ] {
        for nodes in [0, 1, 50, 5_000] {
            let game = game(text, "");
            follow(&game, &think(&game, nodes));
        }
    }
}

#[test]
fn it_stops_as_soon_as_it_is_told() {
    for game in starts().map(Game::new).chain([game("K4,P13,p25,k34 w", "")]) {
        let mut polls = 0;
        let interrupted = &mut || {
            polls += 1;
            polls >= 40
        };
        let result = computer::think(&game, Level::Master, Limits::NONE, interrupted).unwrap();
        assert!(polls <= 41 && result.score.is_some(), "{polls} polls in {}", game.position());
        follow(&game, &result);
    }
}

#[test]
fn openings_differ_by_seed_and_repeat_with_it() {
    for start in [Position::checkers(TableSize::Two), fair_setup(Rules::new(Kind::Chess))] {
        let opening = |seed| {
            let mut game = Game::new(start);
            game.seed = seed;
            (0..6).for_each(|_| game.play(think(&game, 5_000).best).unwrap());
            game.moves().to_vec()
        };
        assert_eq!(opening(1), opening(1));
        assert!((0..12).map(opening).collect::<HashSet<_>>().len() >= 3, "from {start}");
    }
}

#[test]
#[ignore = "long"]
fn the_largest_searches_fit_in_64_megabytes() {
    for (text, nodes) in [("1,2,3,4,5,6,7,8,9,10 1", 2_500_000), ("K4,P14,p24,k34 w", 1 << 20)] {
        let heap = allocation_counter::measure(|| drop(think(&game(text, ""), nodes)));
        assert!(heap.bytes_max < 40 << 20, "{} bytes for {text}", heap.bytes_max);
    }
}
