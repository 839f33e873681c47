//! What holds in every game, checked on seeded random ones.

use std::collections::HashSet;

use proptest::{prelude::*, test_runner::RngSeed};
use starboard_engine::{
    Game, Kind, Level, Position, Rng, Seat,
    checkers::{self, Hole, Holes, TableSize},
    chess::{DeadPawns, Setup},
    daily::{self, Report},
    lineup::{self, Spot},
    link::Link,
    record,
};

use crate::support::{converse, play_randomly};

fn random_game(start: Position, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(start);
    play_randomly(&mut game, &mut Rng::new(seed), moves);
    game
}

fn races() -> impl Strategy<Value = Game> {
    (prop::sample::select(&TableSize::ALL[..]), any::<u64>(), 0..400_usize)
        .prop_map(|(size, seed, moves)| random_game(Position::checkers(size), seed, moves))
}

fn chess_games() -> impl Strategy<Value = Game> {
    let rules = prop::sample::select(&[DeadPawns::Frozen, DeadPawns::Active][..]);
    (rules, any::<bool>(), any::<u64>(), 0..150_usize).prop_map(|(rule, by_hand, seed, moves)| {
        let drawn = Position::Chess(Setup::random(&mut Rng::new(seed)).position(rule));
        random_game(if by_hand { Position::chess(rule) } else { drawn }, seed, moves)
    })
}

fn games() -> impl Strategy<Value = Game> {
    prop_oneof![races(), chess_games()]
}

/// Whether one hop joins the holes, worked out from their coordinates alone.
fn is_hop(from: Hole, to: Hole, occupied: Holes) -> bool {
    let midway = |over: Hole| {
        2 * over.row() == from.row() + to.row() && 2 * over.offset() == from.offset() + to.offset()
    };
    from.distance(to) == 2 && !occupied.contains(to) && occupied.iter().any(midway)
}

fn fewest_hops(from: Hole, to: Hole, occupied: Holes) -> usize {
    let (mut reached, mut hops) = (Holes::of(from), 0);
    while !reached.contains(to) {
        reached |= Hole::all()
            .filter(|&next| reached.iter().any(|at| is_hop(at, next, occupied)))
            .collect();
        hops += 1;
    }
    hops
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(121),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn positions_and_moves_round_trip(game in games()) {
        let rule = game.start().as_chess().map(|start| start.dead_pawns()).unwrap_or_default();
        for position in game.positions() {
            prop_assert_eq!(Position::parse(game.kind(), &position.to_string(), rule), Ok(*position));
        }
        let position = game.position();
        for mv in position.legal_moves() {
            prop_assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
            prop_assert_eq!(position.parse_move(&position.describe(mv)), Ok(mv));
        }
    }

    #[test]
    fn records_round_trip(mut game in games(), name in "[^\r\n\u{85}\u{2028}\u{feff}\u{200b}\u{1a}]{1,20}", seed: u64, resign: bool) {
        game.seed = seed;
        game.player_mut(Seat::FIRST).name = Some(name.clone());
        game.player_mut(Seat::FIRST).level = Some(Level::Sharp);
        game.tags.push(("Event".into(), name));
        if resign && game.outcome().is_none() {
            game.resign(Seat::FIRST).unwrap();
        }
        prop_assert_eq!(record::read(&record::write(&game)), Ok(game));
    }

    #[test]
    fn an_outline_agrees_with_its_game(game in games()) {
        let outline = record::outline(&record::write(&game)).unwrap();
        prop_assert_eq!((outline.game.start(), outline.moves), (game.start(), game.moves().len()));
        prop_assert_eq!(outline.winners, game.outcome().map(|outcome| outcome.winners));
    }

    #[test]
    fn links_to_games_round_trip(mut game in games(), name in "\\PC{1,20}", site in "(https://a.org/)?") {
        game.player_mut(Seat::FIRST).name = Some(name);
        let link = Link::Game(game);
        prop_assert_eq!(Link::find(&link.address(&site)), Some(Ok(link)));
    }

    #[test]
    fn daily_links_round_trip(day in 1..=28, seed: u64, rounds in 0..40, name in any::<String>()) {
        let mut game = daily::game(daily::parse_date(&format!("2027-02-{day:02}")).unwrap());
        let mut rng = Rng::new(seed);
        for _ in 0..rounds {
            play_randomly(&mut game, &mut rng, 1);
            if game.outcome().is_none() {
                game.play(daily::reply(game.position()).unwrap()).unwrap();
            }
        }
        let link = Link::Daily(Report::of(&game, &name).unwrap());
        prop_assert_eq!(Link::find(&link.address("")), Some(Ok(link)));
    }

    #[test]
    fn a_record_may_start_from_any_position(game in games(), seed: u64) {
        let rest = random_game(*game.position(), seed, 5);
        prop_assert_eq!(record::read(&record::write(&rest)), Ok(rest));
    }

    #[test]
    fn marbles_are_conserved(game in races()) {
        for position in game.positions().iter().filter_map(Position::as_checkers) {
            prop_assert!(position.size().seats().all(|seat| position.marbles(seat).len() == 10));
            prop_assert_eq!(position.occupied().len(), 10 * position.size().players());
        }
    }

    #[test]
    fn every_path_is_a_step_or_a_shortest_legal_chain(game in races()) {
        let position = game.position().as_checkers().unwrap();
        for mv in position.legal_moves() {
            let checkers::Move::Marble { from, to } = mv else { continue };
            let (path, others) = (position.path(mv), position.occupied() - Holes::of(from));
            prop_assert_eq!((path[0], path[path.len() - 1]), (from, to));
            if from.distance(to) > 1 {
                prop_assert!(path.windows(2).all(|leg| is_hop(leg[0], leg[1], others)), "{path:?}");
                prop_assert_eq!(path.len() - 1, fewest_hops(from, to, others));
            }
        }
    }

    #[test]
    fn the_men_stand_where_the_position_says(game in games()) {
        let men = lineup::men(&game, game.moves().len());
        prop_assert_eq!(men.len(), lineup::men(&game, 0).len());
        prop_assert_eq!(men.iter().map(|man| man.spot).collect::<HashSet<_>>().len(), men.len());
        let standing = |game: &Game| -> HashSet<_> {
            let men = lineup::men(game, game.moves().len()).into_iter();
            men.filter(|man| !matches!(man.spot, Spot::Taken(..))).map(|man| (man.spot, man.seat, man.figure)).collect()
        };
        prop_assert_eq!(standing(&game), standing(&Game::new(*game.position())));
    }

    #[test]
    fn a_damaged_record_is_refused_or_read_as_a_sound_game(
        game in games(),
        at: prop::sample::Index,
        damage in prop::collection::vec(any::<u8>(), 1..4),
    ) {
        let mut bytes = record::write(&game).into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..=at, damage);
        match record::read_bytes(&bytes) {
            Ok(read) => prop_assert_eq!(record::read(&record::write(&read)), Ok(read)),
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
        }
    }

    #[test]
    fn a_nonsense_position_gets_an_error_and_changes_nothing(
        kind in prop::sample::select(&Kind::BOTH[..]),
        text in "[KkPpqé0-9,/+ wb-]{0,24}",
    ) {
        let choose = format!("setoption name Game value {}", kind.name());
        let answers = converse(&format!("{choose}\nposition fen {text} moves 0-0\nquery fen"));
        prop_assert!(answers[0].starts_with("info string error: "));
        prop_assert_eq!(&answers[1..], converse(&format!("{choose}\nquery fen")));
    }
}
