//! The ending tables, against the mate search and against play.

use starboard_engine::{Game, Kind, Level, Limits, Rng, Rules, Score, Seat, computer};

use super::{follow, master_wins, think};
use crate::support::{LEVELS, chess_rules, game, go_mate, play_randomly, position, result};

/// Random unfinished games with the kings and these other `men`.
fn scattered(men: &str, rules: Rules) -> impl Iterator<Item = Game> {
    let mut rng = Rng::new(7);
    let attempts = std::iter::repeat_with(move || {
        let men: Vec<_> = "Kk"
            .chars()
            .chain(men.chars())
            .map(|man| format!("{man}{}", 1 + rng.below(37)))
            .collect();
        let text = format!("{} {}", men.join(","), if rng.chance(50) { 'w' } else { 'b' });
        rules.parse(&text).ok().map(Game::new)
    });
    attempts.flatten().filter(|game| game.outcome().is_none())
}

/// The moves to mate by the tables alone: positive for a win, negative for a loss, zero for a draw.
fn by_table(game: &Game) -> i32 {
    match think(game, 0).score {
        Some(Score::Mate(moves)) => moves,
        _ => 0,
    }
}

fn endings() -> impl Iterator<Item = Game> {
    let [plain, active] = chess_rules();
    let men = ["Q", "r", "B", "n", "P", "Qr", "Bn", "NN", "rb", "Rp"].map(|men| (men, plain));
    men.into_iter().chain([("p", active)]).flat_map(|(men, rules)| scattered(men, rules).take(150))
}

#[test]
fn the_tables_agree_with_the_mate_search_and_with_themselves() {
    let mut short_mates = 0;
    for game in endings() {
        let (position, moves) = (game.position(), by_table(&game));
        let answer = go_mate(position, 3);
        if (1..=3).contains(&moves) {
            short_mates += 1;
            assert!(answer[0].contains(&format!("score mate {moves} ")), "{position}: {answer:?}");
        } else {
            assert_eq!(answer, ["bestmove none"], "{position} is mate in {moves}");
        }
        // The verdict must be the best of those that its moves lead to.
        let by_move = |mv| {
            let next = Game::new(position.play(mv).unwrap());
            match next.outcome() {
                Some(outcome) => i32::from(outcome.winner().is_some()),
                None => Some(-by_table(&next)).map_or(0, |moves| moves + i32::from(moves > 0)),
            }
        };
        let best = position
            .legal_moves()
            .into_iter()
            .map(by_move)
            .max_by_key(|moves| (moves.signum(), -moves));
        assert_eq!(best, Some(moves), "{position}");
    }
    assert!(short_mates >= 20, "only {short_mates} were compared");
}

#[test]
fn a_win_comes_no_later_than_announced() {
    for mut game in
        scattered("Qr", Rules::new(Kind::Chess)).filter(|game| by_table(game) > 5).take(5)
    {
        let (result, moves, seat) =
            (think(&game, 0), by_table(&game) as usize, game.position().turn());
        assert_eq!(result.line().count(), 2 * moves - 1);
        assert!(follow(&game, &result).as_chess().unwrap().is_mate());
        assert!(master_wins(&mut game, seat, 0, Level::Sharp) && game.moves().len() < 2 * moves);
    }
}

#[test]
fn a_draw_is_held_on_any_budget() {
    for mut game in
        scattered("Rp", Rules::new(Kind::Chess)).filter(|game| by_table(game) == 0).take(4)
    {
        master_wins(&mut game, Seat::FIRST, 0, Level::Master);
        assert_eq!(game.outcome().unwrap().winner(), None, "from {}", game.start());
    }
}

#[test]
fn tables_that_were_often_interrupted_give_the_same_answer() {
    let ending = game("K4,Q11,n20,k34 w", "");
    let fresh = std::thread::scope(|scope| scope.spawn(|| think(&ending, 0)).join().unwrap());
    let mut attempts = 0;
    let resumed = std::iter::repeat_with(|| {
        let mut polls = 0..20;
        attempts += 1;
        let limits = Limits { nodes: Some(0), depth: None };
        computer::think(&ending, Level::Master, limits, &mut || polls.next().is_none()).unwrap()
    })
    .find(|result| result.score.is_some());
    assert!(attempts > 5);
    assert_eq!(resumed, Some(fresh));
}

/// The wins of `level` in `games` with `men` against a bare king that defends perfectly.
fn mates_of_a_bare_king(level: Level, men: &str, games: usize) -> usize {
    let is_won = |game: &Game| game.position().turn() == Seat::FIRST && by_table(game) > 0;
    let starts = scattered(men, Rules::new(Kind::Chess)).filter(is_won).take(games / 2);
    let starts = starts.chain(std::iter::repeat(game(&format!("K14,{}18,k27 w", &men[..1]), "")));
    let mates = |(seed, mut game): (u64, Game)| {
        game.seed = seed;
        !master_wins(&mut game, Seat::SECOND, 0, level) && result(&game) == "p1win"
    };
    (0..).zip(starts).take(games).map(mates).filter(|&is_mate| is_mate).count()
}

#[test]
fn with_a_queen_against_a_bare_king_normal_always_mates_and_easy_mostly() {
    for (men, games) in [("Q", 100), ("QR", 20)] {
        let [easy, normal, sharp] = LEVELS.map(|level| mates_of_a_bare_king(level, men, games));
        println!("{men}: {easy}, {normal} and {sharp} of {games}");
        assert_eq!([normal, sharp], [games; 2], "with {men}");
        assert!(easy * 4 >= games * 3, "Easy won {easy} of {games} with {men}");
    }
}

#[test]
fn a_draw_is_accepted_exactly_when_the_tables_promise_no_win() {
    let (rng, mut answers) = (&mut Rng::new(1), [0; 2]);
    for men in ["R", "n", "Q", "Qr"] {
        for mut game in scattered(men, Rules::new(Kind::Chess)).take(100) {
            play_randomly(&mut game, rng, 2 * computer::DRAW_OFFERS_AFTER);
            for seat in game.start().seats().filter(|_| game.outcome().is_none()) {
                let sign = if seat == game.position().turn() { 1 } else { -1 };
                let accepts = computer::accepts_draw(&game, seat);
                assert_eq!(accepts, sign * by_table(&game) <= 0, "{seat:?} in {}", game.position());
                answers[usize::from(accepts)] += 1;
            }
        }
    }
    assert!(answers.iter().all(|&count| count >= 20), "{answers:?}");
}

#[test]
fn a_long_mate_search_sees_dead_draws_and_long_mates() {
    for dead in ["K4,k34 w", "P2,P3,K4,k34,p35,p36 b", "K4,q20,r21,b27,n26,k34 w", "K4,R11,k19 w"] {
        assert_eq!(go_mate(&position(dead), 64), ["bestmove none"], "{dead}");
    }
    let long = scattered("Qr", Rules::new(Kind::Chess)).find(|game| by_table(game) > 8).unwrap();
    let moves = by_table(&long) as u32;
    assert!(go_mate(long.position(), 64)[0].contains(&format!("score mate {moves} ")));
    assert_eq!(go_mate(long.position(), moves - 1), ["bestmove none"]);
}
