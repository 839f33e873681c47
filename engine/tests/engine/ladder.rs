//! The rungs: how they are chosen, kept and played.

use starboard_engine::{
    Game, GameConfig, Kind, Level, Limits, Move, Position, Rules, Rung, Seat, computer, link::Link,
    record,
};

use crate::support::{converse, game};

const SECOND: Seat = Seat::FIRST.after(1, 2);

fn below(kind: Kind, level: Level) -> impl Iterator<Item = Rung> {
    Rung::all(kind).take_while(move |rung| rung.named() != Some(level))
}

fn unnamed(kind: Kind) -> Rung {
    Rung::new(kind, Rung::of(kind, Level::Normal).number() + 1).unwrap()
}

fn play_out(mut game: Game, rung_of: impl Fn(Seat) -> Rung) -> Game {
    while game.outcome().is_none() {
        game.play(computer::choose_as(&game, rung_of(game.position().turn())).unwrap()).unwrap();
    }
    game
}

fn seeded(start: Position, seed: u64) -> Game {
    let mut game = Game::new(start);
    game.seed = seed;
    game
}

#[test]
fn the_levels_stand_in_order_on_ladders_that_end_in_master() {
    for kind in Kind::BOTH {
        let named: Vec<_> = Rung::all(kind).filter_map(Rung::named).collect();
        assert_eq!(named, Level::ALL);
        assert_eq!(Rung::of(kind, Level::Master).number(), Rung::count(kind));
        assert!((12..=Rung::MOST).contains(&Rung::count(kind)));
        assert_eq!([0, Rung::count(kind) + 1].map(|it| Rung::new(kind, it)), [None; 2]);
        assert!(Rung::all(kind).all(|rung| Rung::nearest(kind, rung.rating()) == rung));
    }
}

#[test]
fn the_option_chooses_a_rung_until_it_is_zero_again() {
    let lowest = Rung::new(Kind::Checkers, 1).unwrap();
    let game = record::read("4-15 118-107 8-16 112-103").unwrap();
    let (weak, sharp) = (computer::choose_as(&game, lowest), computer::choose(&game, Level::Sharp));
    assert_ne!(weak, sharp);
    let answers = converse(
        "setoption name Level value sharp\nposition startpos moves 4-15 118-107 8-16 112-103
        setoption name Rung value 1\ngo\nsetoption name Rung value 99\ngo\nsetoption name Rung value 0\ngo",
    );
    let moves: Vec<_> = answers.iter().filter_map(|it| it.strip_prefix("bestmove ")).collect();
    assert_eq!(moves, [weak, weak, sharp].map(|it| it.unwrap().to_string()));
    assert!(answers.iter().any(|it| it.contains("error") && it.contains("99")));
}

#[test]
fn records_links_and_rematches_carry_the_rung() {
    for kind in Kind::BOTH {
        let (mut config, rung) = (GameConfig::new(Rules::new(kind)), unnamed(kind));
        config.set_opponents(rung);
        let text = record::write(&config.game(3));
        assert!(text.contains("[Level2 \"normal\"]"), "what readers without a ladder go by");
        let game = record::read(&text).unwrap();
        assert_eq!(game.rung(SECOND), Some(rung));
        let Some(Ok(Link::Game(linked))) = Link::find(&Link::Game(game.clone()).address("")) else {
            panic!("no game")
        };
        assert_eq!(linked.rung(SECOND), Some(rung));
        let again = game.rematch(4);
        assert_eq!(
            again.start().seats().filter_map(|it| again.rung(it)).collect::<Vec<_>>(),
            [rung]
        );
    }
}

#[test]
fn a_rung_that_is_unreadable_or_at_odds_with_the_level_gives_way_to_it() {
    for tag in ["0", "1", "99", "-3", "many"] {
        let game = record::read(&format!("[Level2 \"sharp\"][Rung2 \"{tag}\"]")).unwrap();
        assert_eq!(game.rung(SECOND), Some(Rung::of(Kind::Checkers, Level::Sharp)));
    }
}

#[test]
fn a_weak_racer_only_goes_forward_in_the_open_and_gets_home() {
    for rung in below(Kind::Checkers, Level::Sharp) {
        for seed in 0..5 {
            let game = play_out(seeded(Rules::new(Kind::Checkers).start(), seed), |_| rung);
            assert!(game.position().as_checkers().unwrap().winner().is_some(), "{rung}, {seed}");
            let mut opening = game.positions().iter().zip(game.moves()).take(40);
            let gains = |(position, mv): (&Position, &Move)| matches!((position, *mv), (Position::Checkers(race), Move::Checkers(mv)) if race.gain(mv) > 0);
            assert!(rung.named().is_some() || opening.all(gains), "{rung}, {seed}");
        }
    }
}

#[test]
fn every_weak_rung_mates_with_a_queen_more_often_than_not() {
    let defender = Rung::of(Kind::Chess, Level::Normal);
    for rung in below(Kind::Chess, Level::Normal) {
        let start = *game("K4,Q17,k34 w", "").start();
        let ends = (0..10).map(|seed| {
            play_out(seeded(start, seed), |seat| if seat == SECOND { defender } else { rung })
        });
        let mates = ends.filter(|game| game.outcome().unwrap().winner().is_some()).count();
        assert!(mates >= 8, "{rung} mates in {mates}");
    }
}

#[test]
fn no_limit_makes_a_rung_stronger_than_it_is() {
    for kind in Kind::BOTH {
        let rung = Rung::new(kind, Rung::of(kind, Level::Sharp).number() + 3).unwrap();
        let game = Game::new(Rules::new(kind).random_start(5));
        let think =
            |nodes| computer::think_as(&game, rung, Limits { nodes, depth: None }, &mut || false);
        assert_eq!(think(Some(u64::MAX)), think(None));
    }
}

#[test]
fn two_rungs_up_wins_most_games() {
    for kind in Kind::BOTH {
        let rungs: Vec<_> = below(kind, Level::Sharp).collect();
        for &[lower, _, upper] in rungs.array_windows() {
            let points = (0..20).map(|seed| {
                let seat = Seat::FIRST.after(seed % 2, 2);
                let game = seeded(Rules::new(kind).random_start(seed as u64 / 2), seed as u64);
                let game = play_out(game, |it| if it == seat { upper } else { lower });
                game.outcome().unwrap().winner().map_or(0.5, |it| f32::from(it == seat))
            });
            assert!(points.sum::<f32>() > 12.0, "{upper} against {lower} in {kind:?}");
        }
    }
}

#[test]
fn the_handshake_gives_the_top_rung_and_any_above_it_is_master() {
    for kind in Kind::BOTH {
        let game = format!("setoption name Game value {}", kind.name());
        let top = format!("option name Rung type spin default 0 min 0 max {}", Rung::count(kind));
        assert!(converse(&format!("{game}\nugi")).contains(&top));
        let [highest, master] = [Rung::MOST, 0].map(|rung| {
            converse(&format!(
                "setoption name Rung value {rung}\n{game}\nposition startpos\ngo nodes 20000"
            ))
            .pop()
        });
        assert_eq!(highest, master);
    }
}
