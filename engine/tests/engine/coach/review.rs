//! The review finds planted blunders, and passes sound moves.

use std::{fs, process::Command};

use starboard_engine::{
    Game, Level, Limits, Position, Seat,
    checkers::{self, TableSize},
    chess::DeadPawns,
    coach::{self, Grade, Loss, Review},
    computer, record,
};

use crate::support::{converse, game, setup};

fn play_soundly(game: &mut Game, moves: usize) {
    let limits = Limits { nodes: Some(100_000), depth: None };
    for _ in 0..moves {
        game.play(computer::think(game, Level::Master, limits, &mut || false).unwrap().best)
            .unwrap();
    }
}

fn grades(review: &Review) -> Vec<Grade> {
    (0..review.game.moves().len()).map(|index| review.loss(index).unwrap().grade()).collect()
}

#[test]
fn a_queen_left_to_be_taken_is_a_blunder_among_sound_moves() {
    let mut game = Game::new(setup("KNQBR/KNQBR", DeadPawns::Frozen));
    play_soundly(&mut game, 8);
    let hangs_queen = |&mv: &starboard_engine::Move| {
        let next = game.position().play(mv).unwrap();
        let mut replies = next.legal_moves().into_iter();
        replies.any(|it| coach::reason(&next, it).to_string() == "it wins the queen")
    };
    let blunder = game.position().legal_moves().into_iter().find(hangs_queen).unwrap();
    game.play(blunder).unwrap();
    play_soundly(&mut game, 3);

    let review = Review::of(game);
    let mut grades = grades(&review);
    assert_eq!(grades.remove(8), Grade::Blunder);
    assert!(grades.iter().all(|&grade| grade <= Grade::Good), "{review}");
    assert_eq!(review.turning_points(), [8]);
    assert!(review.better_move(8).is_some_and(|better| better != blunder));
    assert!(review.standing(Seat::FIRST, 8).unwrap() < 0.25);
}

#[test]
fn a_long_hop_backwards_is_found_at_every_size_of_table() {
    for size in TableSize::ALL {
        let (mut game, planted) = (Game::new(Position::checkers(size)), 5 * size.players());
        play_soundly(&mut game, planted);
        let race = *game.position().as_checkers().unwrap();
        // A marble that can leap straight on again has lost little, so that counts against a retreat.
        let net_gain = |&mv: &checkers::Move| {
            let checkers::Move::Marble { to, .. } = mv else { return 0 };
            let onwards = race.after(mv).destinations(to).iter();
            2 * race.gain(mv)
                + onwards
                    .map(|next| race.gain(checkers::Move::Marble { from: to, to: next }))
                    .max()
                    .unwrap_or(0)
        };
        let retreat = race.legal_moves().into_iter().min_by_key(net_gain).unwrap();
        game.play_text(&retreat.to_string()).unwrap();

        let review = Review::of(game);
        let mut grades = grades(&review);
        assert!(grades.pop().unwrap() >= Grade::Mistake, "{size:?}\n{review}");
        assert!(grades.iter().all(|&grade| grade < Grade::Mistake), "{size:?}\n{review}");
        assert_eq!(matches!(review.loss(planted), Some(Loss::Moves(_))), size != TableSize::Two);
        assert!(review.turning_points().contains(&planted));
    }
}

#[test]
fn the_command_and_the_protocol_give_the_same_judgement() {
    let game = game("Q7,K8,k10 w", "7-13");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, record::write(&game)).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_starboard-engine"))
        .arg("review")
        .arg(file.path())
        .output();
    let review = Review::of(game);
    let better = review.better_move(0).unwrap();
    assert_eq!(coach::reason(review.game.start(), better).to_string(), "it is checkmate");
    assert_eq!(
        String::from_utf8(output.unwrap().stdout).unwrap(),
        format!(
            "1\tp1\t7-13\tblunder\tbetter {better}\tlost 50% of the winning chances\tturning point\n"
        )
    );
    let script =
        "setoption name Game value chess\nposition fen Q7,K8,k10 w moves 7-13\ncoach judge";
    assert_eq!(converse(script), [format!("response {}", review.judgements[0])]);
}
