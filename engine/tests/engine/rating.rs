//! A person's rating. Run with `--nocapture` to see how simulated players are placed.

use starboard_engine::{
    Action, Game, Kind, Level, Match, Mode, Rating, Rng, Rules, Rung, Seat, Unrated, Verdict,
    computer, record,
};

/// How many rungs from `truth` is the match that is found after so many games.
fn misplacement(truth: Rung, games: usize, mut play: impl FnMut(Rung) -> Verdict) -> usize {
    let after = |rating: Rating, _| rating.after(rating.even_match(), play(rating.even_match()));
    (0..games).fold(Rating::new(truth.kind()), after).even_match().number().abs_diff(truth.number())
}

fn percent_within(misses: &[usize], rungs: usize) -> usize {
    100 * misses.iter().filter(|&&miss| miss <= rungs).count() / misses.len()
}

#[test]
fn six_games_place_players_of_every_strength() {
    let rng = &mut Rng::new(1);
    for kind in Kind::BOTH {
        for (games, least) in [(6, [70, 88]), (20, [88, 95])] {
            let misses = Rung::all(kind).flat_map(|it| [it; 200]).map(|truth| {
                misplacement(truth, games, |opponent| {
                    let odds = 10_f64.powf(f64::from(opponent.rating() - truth.rating()) / 400.0);
                    let wins = f64::from(rng.below(1_000)) < 1_000.0 / (1.0 + odds);
                    if wins { Verdict::Won } else { Verdict::Lost }
                })
            });
            let misses: Vec<_> = misses.collect();
            let [one, two] = [1, 2].map(|rungs| percent_within(&misses, rungs));
            println!("{kind:?}, {games} games: {one}% within one rung, {two}% within two");
            assert!(one >= least[0] && two >= least[1]);
        }
    }
}

#[test]
fn six_real_games_place_a_rung_that_poses_as_a_newcomer() {
    let (kind, rng) = (Kind::Checkers, &mut Rng::new(2));
    let players = Rung::all(kind).take(Rung::of(kind, Level::Normal).number());
    let misses = players.flat_map(|it| [it; 10]).map(|truth| {
        misplacement(truth, Rating::SETTLES_AFTER, |opponent| {
            let mut game = Game::new(Rules::new(kind).start());
            game.seed = rng.below(u32::MAX).into();
            while game.outcome().is_none() {
                let rung = if game.position().turn() == Seat::FIRST { truth } else { opponent };
                game.play(computer::choose_as(&game, rung).unwrap()).unwrap();
            }
            game.verdict(Seat::FIRST, game.outcome().unwrap().winners)
        })
    });
    let within_one = percent_within(&misses.collect::<Vec<_>>(), 1);
    println!("real games: {within_one}% within one rung");
    assert!(within_one >= 70);
}

#[test]
fn a_win_never_lowers_a_rating_and_a_loss_never_raises_it() {
    let rng = &mut Rng::new(3);
    let (mut rating, rungs) =
        (Rating::new(Kind::Chess), Rung::all(Kind::Chess).collect::<Vec<_>>());
    for _ in 0..2_000 {
        let opponent = rng.pick(&rungs).unwrap();
        let [won, drawn, lost] =
            [Verdict::Won, Verdict::Drawn, Verdict::Lost].map(|it| rating.after(opponent, it));
        assert!([lost, rating, won].is_sorted_by_key(|it| it.points()));
        assert!([lost, drawn, won].is_sorted_by_key(|it| it.points()));
        rating = rng.pick(&[won, drawn, lost]).unwrap();
        assert!((100..6_000).contains(&rating.points()));
    }
}

#[test]
fn only_a_plain_duel_with_the_computer_is_rated() {
    let opponent = |text: &str| record::read(text).unwrap().rating_opponent();
    assert_eq!(opponent("[Level1 \"easy\"]"), Ok(Rung::of(Kind::Checkers, Level::Easy)));
    for text in [
        "4-15",
        "[Level1 \"easy\"][Level2 \"easy\"]",
        "[Players \"3\"][Level2 \"easy\"][Level3 \"easy\"]",
        "[HouseRules \"long-hops\"][Level2 \"easy\"]",
        "[FEN \"Q7,K8,k10 w\"][Level2 \"master\"]",
    ] {
        assert_eq!(opponent(text), Err(Unrated::NoTest), "{text}");
    }
}

#[test]
fn help_or_an_undo_stays_with_the_game_but_not_with_its_rematch() {
    for actions in [&[Action::Consult][..], &[Action::Undo, Action::Redo]] {
        let mut table =
            Match::new(record::read("[Level2 \"easy\"] 4-15 112-103").unwrap(), Mode::Play);
        actions.iter().for_each(|action| table.apply(action.clone()).unwrap());
        let game = record::read(&record::write(&table.line())).unwrap();
        assert_eq!(game.rating_opponent(), Err(Unrated::Aided));
        assert!(game.rematch(1).rating_opponent().is_ok());
    }
}
