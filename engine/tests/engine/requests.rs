//! Typed requests, answered by a real session.

use starboard_engine::{
    Kind, Level, Rung, Seat, coach, computer, daily,
    protocol::{Host, Request, RequestError, Response, Session},
    record,
};

struct Heard(Vec<String>);

impl Host for Heard {
    fn say(&mut self, line: &str) {
        self.0.push(line.into());
    }

    fn now(&mut self) -> u64 {
        0
    }

    fn interrupted(&mut self) -> bool {
        false
    }
}

fn ask(request: Request) -> Result<Response, RequestError> {
    let (mut session, mut heard) = (Session::default(), Heard(Vec::new()));
    request.lines().iter().for_each(|line| _ = session.handle(line, &mut heard));
    request.read(&heard.0).unwrap()
}

#[test]
fn a_request_is_written_in_the_protocols_lines() {
    let game = record::read("[FEN \"P2,K4,k34 w\"][DeadPawns \"active\"][Seed \"5\"] 4-5").unwrap();
    assert_eq!(
        Request::Move(game, Rung::of(Kind::Chess, Level::Easy)).lines(),
        [
            "uginewgame",
            "setoption name Game value chess",
            "setoption name DeadPawns value active",
            "setoption name Seed value 5",
            "position fen P2,K4,k34 w moves 4-5",
            "setoption name MultiPV value 1",
            "setoption name Rung value 0",
            "setoption name Level value easy",
            "go",
        ]
    );
}

#[test]
fn each_request_gets_the_answer_that_the_library_gives() {
    let game = record::read("[FEN \"Q7,K8,k10 w\"][Seed \"3\"] 7-6 10-16").unwrap();
    let mv = computer::choose(&game, Level::Normal).unwrap();
    assert_eq!(
        ask(Request::Move(game.clone(), Rung::of(Kind::Chess, Level::Normal))),
        Ok(Response::Move(mv))
    );
    assert_eq!(ask(Request::Draw(game.clone(), Seat::FIRST)), Ok(Response::Draw(false)));
    let judgement = coach::judge(&game, 1, &mut || false).unwrap();
    assert_eq!(ask(Request::Judgement(game.clone())), Ok(Response::Judgement(judgement)));
    let advice = coach::advise(&game, &mut || false).unwrap();
    let best = game.position().parse_move(&advice.best).unwrap();
    assert_eq!(ask(Request::Advice(game)), Ok(Response::Advice(best, advice)));

    let date = "2026-12-25".parse().unwrap();
    let reply = daily::reply(daily::game(date).position()).unwrap();
    assert_eq!(ask(Request::DailyReply(daily::game(date))), Ok(Response::Move(reply)));
    let Ok(Response::Par(par)) = ask(Request::Par(date)) else { panic!("no par") };
    assert_eq!(daily::score(&par), Some(28));
}

#[test]
fn no_answer_is_an_error_that_says_so() {
    let over = record::read("[FEN \"R5,K8,k10 w\"] 8-15").unwrap();
    let error = ask(Request::Move(over, Rung::of(Kind::Chess, Level::Easy))).unwrap_err();
    assert_eq!(error.to_string(), "\"none\" is no answer to what was asked");
}
