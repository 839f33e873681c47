//! The review finds planted blunders, and passes sound moves.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use starboard_engine::{
    Game, Kind, Level, Limits, Position, Rules, Score, Seat,
    checkers::{self, TableSize},
    coach::{self, Grade, Loss, Review},
    computer, record,
};

use crate::support::{converse, game, play_out};

fn play_soundly(game: &mut Game, moves: usize) {
    let limits = Limits { nodes: Some(100_000), depth: None };
    for _ in 0..moves {
        game.play(computer::think(game, Level::Master, limits, &mut || false).unwrap().best)
            .unwrap();
    }
}

fn grades(review: &Review) -> Vec<Grade> {
    (0..review.game.moves().len()).map(|index| review.grade(index).unwrap()).collect()
}

#[test]
fn a_queen_left_to_be_taken_is_a_blunder_among_sound_moves() {
    let mut game = Game::new(Rules::new(Kind::Chess).set_up("KNQBR/KNQBR".parse().unwrap()));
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
fn a_long_hop_backwards_is_found_alone_and_in_a_duel() {
    find_a_long_hop_backwards(&TableSize::ALL[..2]);
}

#[test]
fn a_long_hop_backwards_is_found_in_a_crowd() {
    find_a_long_hop_backwards(&TableSize::ALL[2..]);
}

fn find_a_long_hop_backwards(sizes: &[TableSize]) {
    for &size in sizes {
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
        // Among six there is a ladder from anywhere, so a retreat costs little more than its turn.
        let least = if size == TableSize::Six { Grade::Inaccuracy } else { Grade::Mistake };
        assert!(grades.pop().unwrap() >= least, "{size:?}\n{review}");
        assert!(grades.iter().all(|&grade| grade < Grade::Mistake), "{size:?}\n{review}");
        let is_in_moves = matches!(review.loss(planted), Some(Loss::Moves(_)));
        assert!(size.players() > 2 || is_in_moves == (size == TableSize::Solitaire));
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
    let Some(Loss::Chances(lost @ 45..=55)) = review.loss(0) else { panic!("a win became a draw") };
    let line =
        format!("1\tp1\t7-13\tblunder\tbetter {better}\tlost {lost}% of the winning chances");
    let output = output.unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("{line}\n"));
    assert_eq!(String::from_utf8(output.stderr).unwrap(), format!("{line}\tturning point\n"));
    assert_eq!(review.to_string(), format!("{line}\tturning point\n"));
    let script =
        "setoption name Game value chess\nposition fen Q7,K8,k10 w moves 7-13\ncoach judge";
    assert_eq!(converse(script), [format!("response {}", review.judgements[0])]);
}

#[test]
fn a_missed_or_delayed_win_is_a_poor_move_however_great_the_lead() {
    let home = "113,114,115,116,117,118,119,120,121";
    for (start, mv, grade, words) in [
        ("K8,k10,Q19,R28 w", "28-29", Grade::Mistake, "the chance to mate in 1"),
        (&format!("103,{home} 1"), "103-102", Grade::Mistake, "the chance to finish in 1"),
        (&format!("103,{home}/61 1"), "103-102", Grade::Mistake, "the chance to finish in 1"),
        (&format!("103,{home}/61/62 1"), "103-102", Grade::Mistake, "the chance to finish in 1"),
        (
            &format!("91,{home}/51,52,53,60,61,62,63,70,71,72 1"),
            "91-92",
            Grade::Inaccuracy,
            "the chance to finish in 2",
        ),
    ] {
        let review = Review::of(game(start, mv));
        assert!(grades(&review)[0] >= grade, "{start}: {review}");
        assert_eq!(review.loss_in_words(0).unwrap(), words, "{start}");
    }
}

/// Within the ending tables every mate has a known length, so every move has a known due.
#[test]
fn only_the_quickest_mate_and_the_longest_defence_are_sound() {
    let mut words = Vec::new();
    for start in ["K14,Q18,k27 w", "K8,Q19,k16 b", "K13,Q24,k21 b", "K6,Q10,k8 b", "K13,Q29,k8 b"] {
        let plies_to_mate = |game: &Game| {
            let limits = Limits { nodes: Some(0), depth: None };
            let result = computer::think(game, Level::Master, limits, &mut || false);
            let line = result.filter(|it| matches!(it.score, Some(Score::Mate(_))));
            line.map_or(0, |it| it.line().count())
        };
        let due = plies_to_mate(&game(start, "")) - 1;
        for mv in game(start, "").position().legal_moves() {
            let review = Review::of(game(start, &mv.to_string()));
            let is_drawn = review.judgements[0].value == 0;
            let is_sound = plies_to_mate(&review.game) == due && !is_drawn;
            assert_eq!(grades(&review)[0] <= Grade::Good, is_sound, "{start}: {review}");
            words.extend(review.loss_in_words(0));
        }
    }
    assert!(words.contains(&"the chance to hold out, by allowing a mate in 1".into()), "{words:?}");
}

#[test]
fn opening_the_last_hole_to_a_rival_is_a_poor_move_at_any_table() {
    // Only a hop over hole 17 brings the next player's last marble home.
    let review = Review::of(game("18/1,2,3,4,5,6,7,9,10,30 1", "18-17"));
    assert!(grades(&review)[0] >= Grade::Mistake, "{review}");
    let review = Review::of(game("61/62/18/1,2,3,4,5,6,7,9,10,30/63/64 3", "18-17"));
    assert_eq!(
        review.loss_in_words(0).unwrap(),
        "the chance to hold out, by allowing a finish in 1"
    );
}

#[test]
fn the_command_prints_each_move_as_it_is_judged() {
    let mut race = Game::new(Position::checkers(TableSize::Two));
    play_out(&mut race, |_| Level::Easy);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, record::write(&race)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_starboard-engine"));
    let mut engine = command.arg("review").arg(file.path()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().starts_with("1\tp1\t"));
    engine.kill().unwrap();
    engine.wait().unwrap();
    assert!(lines.count() < race.moves().len() - 1, "it had already judged every move");
}
