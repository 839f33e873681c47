//! The best lines, and what they say of a poor move.

use starboard_engine::{
    Game, Limits, Score, analysis,
    coach::{self, Flaw, Goal, Review},
    protocol::Request,
    record,
};

use crate::support::{converse, game};

fn lines(request: Option<Request>) -> Vec<starboard_engine::SearchResult<starboard_engine::Move>> {
    let Some(Request::Lines(game, count, nodes)) = request else { panic!("{request:?}") };
    analysis::best_lines(&game, count, Limits { nodes: Some(nodes), depth: None })
}

#[test]
fn the_lines_begin_differently_are_legal_and_come_best_first() {
    for text in ["4-15 112-103", "[Players \"4\"]", "[Setup \"KNBQR/RQBNK\"]"] {
        let game = record::read(text).unwrap();
        let lines = lines(Some(Request::Lines(game.clone(), 3, 60_000)));
        assert!(
            lines.len() == 3 && lines[0].best != lines[1].best && lines[1].best != lines[2].best
        );
        let lead = |score| if let Some(Score::Centipawns(lead)) = score { lead } else { panic!() };
        assert!(lines.is_sorted_by_key(|line| -lead(line.score)), "{lines:?}");
        for line in lines {
            line.line().try_fold(*game.position(), |position, &mv| position.play(mv)).unwrap();
        }
    }
}

#[test]
fn multipv_numbers_its_lines_as_uci_does() {
    let said = converse(
        "setoption name Game value chess\nsetoption name MultiPV value 2\nposition fen R5,K8,k10 w\ngo",
    );
    assert!(
        said[0].contains(" multipv 1 score mate 1 ") && said[1].contains(" multipv 2 "),
        "{said:?}"
    );
    assert!(said.len() == 3 && said[2].starts_with("bestmove 8-"), "{said:?}");
}

#[test]
fn a_solved_ending_gives_every_moves_distance_to_mate() {
    let game = game("Q7,K8,k10 w", "");
    let lines = lines(Some(Request::Lines(game.clone(), analysis::MOST_LINES, 1)));
    assert_eq!(lines.len(), game.position().legal_moves().len());
    for line in lines {
        let end = line.line().fold(*game.position(), |position, &mv| position.play(mv).unwrap());
        let moves = line.line().count().div_ceil(2) as i32;
        let expected = if end.as_chess().unwrap().is_mate() {
            Score::Mate(moves)
        } else {
            Score::Centipawns(0)
        };
        assert_eq!(line.score, Some(expected), "{line:?}");
    }
}

#[test]
fn a_placement_that_loses_shows_how() {
    let game: Game = record::read("N@28 Q@10 Q@4 R@16 R@11 B@27 K@17").unwrap();
    let lines = lines(Some(Request::Lines(game.clone(), analysis::MOST_LINES, 1)));
    let (holding, losing): (Vec<_>, Vec<_>) =
        lines.iter().partition(|it| analysis::holds(it.score.unwrap()));
    assert_eq!((holding.len(), losing.len()), (2, 2));
    for line in losing {
        let end = line.line().fold(*game.position(), |position, &mv| position.play(mv).unwrap());
        assert!(end.as_chess().unwrap().is_mate());
    }
}

fn flaw(text: &str) -> (Review, Flaw) {
    let review = Review::of(record::read(text).unwrap());
    let last = review.judgements.len() - 1;
    let refutation = review.ask_refutation(last).map(|request| lines(Some(request)).remove(0));
    let flaw = review.flaw(last, refutation.as_ref()).unwrap_or_else(|| panic!("{text}: {review}"));
    (review, flaw)
}

#[test]
fn a_poor_move_is_refuted_by_what_it_allows() {
    assert!(matches!(flaw("N@28 Q@10 Q@4 R@16 R@11 B@27 K@17 N@34").1, Flaw::AllowsWin { .. }));
    assert_eq!(flaw("[FEN \"Q7,K8,k10 w\"] 7-13").1, Flaw::MissesWin { moves: 1 });
    let (review, lost) = flaw(
        "[FEN \"K4,P5+,P12+,Q17,p9+,p26+,q16,k34,p33+ w\"] 5-6 9-8 12-13 33-32 4-5 34-33 17-20",
    );
    let Flaw::LosesMan { reply, role } = lost else { panic!("{lost:?}") };
    assert!(role.to_string() == "queen" && reply.to_string().ends_with("-20"));

    let exercise = review.second_chance(6, &lines(review.ask_alternatives(6))).unwrap();
    assert!(
        matches!(exercise.goal, Goal::OneOf(good) if !good.is_empty() && !good.contains(&review.game.moves()[6]))
    );
    assert_eq!((review.next_mistake(6), review.next_mistake(7)), (Some(6), review.next_mistake(0)));
    assert!(
        record::write(&review.annotated()).replace('\n', " ").contains("17-20?? {blunder: lost ")
    );

    let (_, slow) = flaw("4-17 112-103 17-4");
    assert!(matches!(slow, Flaw::FallsShort { gain: ..0, .. }), "{slow:?}");
}

#[test]
fn a_reason_that_says_nothing_is_not_given() {
    let start = *record::read("[Game \"Starchess\"]").unwrap().start();
    assert_eq!(coach::reason(&start, start.legal_moves()[0]).if_telling(), None);
}
