//! A match alone: what no sequence of actions can do, and what particular ones do.

use std::time::Duration;

use starboard_engine::{
    Action, Controller, Game, GameConfig, Kind, Level, Match, Mode, Mover, Reason, Refusal, Rng,
    Rules, Rung, Seat, Verdict, coach, daily,
    lineup::{Figure, Sketch, Spot},
    protocol::Request,
    record,
};

const RED: Seat = Seat::FIRST;
const BLUE: Seat = Seat::SECOND;
const TIMED: &str = "[Setup \"KNBQR/RQBNK\"][TimeControl \"180+2\"]";
const THREE: &str = "[Players \"3\"][Level2 \"easy\"][Level3 \"sharp\"]";
const SECOND: Duration = Duration::from_secs(1);

fn open(text: &str) -> Match {
    Match::new(record::read(text).unwrap(), Mode::Play)
}

fn play(table: &mut Match, moves: &str) {
    for text in moves.split(' ') {
        let position = *table.game().position();
        table.apply(Action::Move(position.turn(), position.parse_move(text).unwrap())).unwrap();
    }
}

fn left(table: &Match, seat: Seat) -> Duration {
    table.game().clocks.unwrap().left(seat)
}

fn some_match(rng: &mut Rng) -> Match {
    let records = [
        "[Setup \"KNBQR/RQBNK\"][TimeControl \"20+3\"]",
        "[FEN \"R5,K8,k10 w\"][TimeControl \"9+5\"][Level2 \"easy\"]",
        "[Game \"Starchess\"][Level1 \"easy\"][TimeControl \"30+0\"]",
        "[Seat1 \"Ann\"][Seat2 \"Bo\"]",
        "[Players \"1\"]",
        THREE,
        "[Players \"6\"][Level4 \"master\"]",
        "[FEN \"61/62/63 1 580\"]",
        "[HouseRules \"places,head-start\"][FEN \"103/19/15 1\"][Level3 \"easy\"]",
        "[HouseRules \"two-teams,head-start\"][FEN \"103/74/15/27 1\"][Level2 \"easy\"][Level4 \"easy\"]",
    ];
    let game = record::read(rng.pick(&records).unwrap()).unwrap();
    match rng.below(10) {
        0 => Match::new(daily::game("2026-12-25".parse().unwrap()), Mode::DailyTry),
        1 => {
            let puzzles = coach::puzzles(rng.pick(&Kind::BOTH).unwrap());
            Match::exercise(puzzles[rng.below(70) as usize].exercise.clone())
        }
        2 => Match::new(game.clone(), Mode::Editor(Box::new(Sketch::of(*game.start())))),
        3 => Match::new(game, if rng.chance(50) { Mode::Study } else { Mode::Backdrop }),

        _ => Match::new(game, Mode::Play),
    }
}

fn some_action(rng: &mut Rng, table: &Match) -> Action {
    let position = table.game().position();
    let seat = if rng.chance(70) { position.turn() } else { Seat::new(rng.below(6) as _).unwrap() };
    match (rng.below(60), table.mover()) {
        (0..10, _) => Action::Undo,
        (10..15, _) => Action::Redo,
        (15..25, _) => Action::Elapse(Duration::from_millis(rng.below(2_500).into())),
        (25, _) => Action::Resign(seat),
        (26..29, _) => Action::OfferDraw(seat),
        (29, _) => Action::AcceptDraw(seat),
        (30..32, _) => Action::DeclineDraw(seat),
        (32, _) => Action::CallOff,
        (33, _) => Action::Send,
        (34, _) => Action::Sketch(Box::new(Sketch::of(*position))),
        (35..45, Mover::Forced(action)) => action,
        _ => {
            let from = if rng.chance(90) { position } else { table.game().start() };
            rng.pick(&from.legal_moves()).map_or(Action::Undo, |mv| Action::Move(seat, mv))
        }
    }
}

/// Calls `check` with the match before and after each action that seeded runs get carried out.
fn for_every_step(mut check: impl FnMut(&Match, &Action, &Match)) {
    let mut carried_out = std::collections::HashSet::new();
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let mut table = some_match(rng);
        for _ in 0..120 {
            let (before, action) = (table.clone(), some_action(rng, &table));
            let result = table.apply(action.clone());
            assert_eq!(result, before.check(&action), "seed {seed}: {action:?}");
            match result {
                Ok(()) => check(&before, &action, &table),
                Err(_) => assert_eq!(table, before, "seed {seed}: {action:?}"),
            }
            carried_out.extend(result.map(|()| std::mem::discriminant(&action)));
        }
    }
    assert_eq!(carried_out.len(), 11, "every kind of action is tried");
}

#[test]
fn no_sequence_of_actions_gains_time() {
    // What is left once the increments of the moves that stand are set aside.
    let unearned = |game: &Game, seat| {
        let moves = game.positions()[..game.moves().len()].iter().filter(|it| it.turn() == seat);
        let clocks = game.clocks?;
        let earned = moves.count() as i64 * i64::from(clocks.control().increment) * 1000;
        Some(clocks.left(seat).as_millis() as i64 - earned)
    };
    for_every_step(|before, action, after| {
        for seat in [RED, BLUE] {
            let [was, is] = [before, after].map(|it| unearned(it.game(), seat));
            let is_charged = matches!(action, Action::Elapse(_))
                && before.running_clock() == Some(seat)
                && before.controller(seat) != Controller::Remote;
            assert!(if is_charged { is <= was } else { is == was }, "{action:?}: {was:?} {is:?}");
        }
    });
}

#[test]
fn no_action_changes_who_a_seat_belongs_to() {
    for_every_step(|before, action, after| {
        for seat in before.game().start().seats() {
            let owner =
                |it: &Match| (it.game().player(seat).name.clone(), it.game().first_level(seat));
            assert_eq!(owner(before), owner(after), "{action:?}");
            let is_computer = |it: &Match| matches!(it.controller(seat), Controller::Computer(_));
            let resigns = |own| *action == Action::Resign(own);
            let has_resigned = before.game().held_with(seat).iter().any(resigns);
            assert!(is_computer(before) == is_computer(after) || has_resigned, "{action:?}");
        }
        assert_eq!(before.game().identity(), after.game().identity());
    });
}

#[test]
fn no_action_does_what_the_mode_forbids() {
    for_every_step(|before, action, after| {
        let goes_on = after.game().moves().starts_with(before.game().moves());
        assert!(match before.mode() {
            Mode::Play => before.game().outcome().is_none(),
            Mode::DailyTry => goes_on && before.game().outcome().is_none(),
            Mode::Exercise(_) => goes_on || before.mover() == Mover::Forced(Action::Undo),
            Mode::Editor(_) => before.game() == after.game(),
            _ => false,
        });
        assert_eq!(std::mem::discriminant(before.mode()), std::mem::discriminant(after.mode()));
        if let Action::Move(seat, _) = *action {
            assert_eq!(seat, before.game().position().turn());
        }
        if after.offer().is_some() {
            assert!(after.ply() == before.ply() && after.game().outcome().is_none());
        }
    });
}

#[test]
fn a_match_is_restored_from_its_record() {
    for_every_step(|_, action, after| {
        if *after.mode() == Mode::Play && !matches!(action, Action::Move(..)) {
            let line = record::read(&record::write(&after.line())).unwrap();
            let restored = Match::restore(line, Mode::Play, after.ply(), after.awaited());
            assert_eq!((restored.game(), restored.line()), (after.game(), after.line()));
        }
    });
}

#[test]
fn undoing_gives_the_increment_back_or_is_refused() {
    let mut table = open(TIMED);
    for _ in 0..2 {
        play(&mut table, "12-14");
        table.apply(Action::Undo).unwrap();
    }
    assert_eq!((left(&table, RED), table.running_clock()), (180 * SECOND, Some(RED)));
    table.apply(Action::Elapse(179 * SECOND)).unwrap();
    play(&mut table, "12-14 26-24");
    table.apply(Action::Elapse(2 * SECOND)).unwrap();
    table.apply(Action::Undo).unwrap();
    assert_eq!(table.apply(Action::Undo), Err(Refusal::NoTimeToUndo));
}

#[test]
fn a_draw_is_judged_and_recorded_in_the_position_that_stands() {
    let mut table = open("[FEN \"K4,Q17,r21,k34 w\"][Level2 \"master\"] 17-20 21-20");
    table.apply(Action::Undo).unwrap();
    table.apply(Action::OfferDraw(RED)).unwrap();
    let Some((BLUE, Request::Draw(asked, BLUE))) = table.request() else { panic!("not asked") };
    table.apply(Action::AcceptDraw(BLUE)).unwrap();
    assert_eq!((asked.moves().len(), table.line().moves().len()), (0, 0));
    assert_eq!(table.game().outcome().unwrap().reason, Reason::Agreement);
}

#[test]
fn an_offer_lapses_when_the_flag_falls() {
    let mut table = open(&format!("{TIMED} 12-14"));
    table.apply(Action::OfferDraw(BLUE)).unwrap();
    table.apply(Action::Elapse(180 * SECOND)).unwrap();
    assert_eq!((table.offer(), table.game().outcome().unwrap().winner()), (None, Some(RED)));
}

#[test]
fn whoever_leaves_a_larger_table_loses_and_is_back_for_the_rematch() {
    let mut table = open(&format!("{THREE} 4-15"));
    table.apply(Action::Resign(RED)).unwrap();
    assert_eq!(
        table.controller(RED),
        Controller::Computer(Rung::of(Kind::Checkers, Game::STAND_IN))
    );
    table.apply(Action::CallOff).unwrap();
    let game = record::read(&record::write(table.game())).unwrap();
    let winners = game.outcome().unwrap().winners;
    assert!(!winners.contains(RED));
    assert_eq!(game.verdict(RED, winners), Verdict::Lost);
    assert_eq!(game.rated_against(), Some(Level::Sharp));
    assert_eq!(game.rematch(1).people().collect::<Vec<_>>(), [RED]);
}

#[test]
fn the_last_of_three_friends_has_not_played_the_computer() {
    let mut table = open("[Players \"3\"]");
    for seat in Seat::all(3).skip(1) {
        table.apply(Action::Resign(seat)).unwrap();
    }
    assert_eq!((table.game().sole_person(), table.game().rated_against()), (None, None));
    table.apply(Action::Resign(RED)).unwrap();
    table.apply(Action::CallOff).unwrap();
    assert_eq!(table.game().outcome().unwrap().winner(), Some(RED));
}

#[test]
fn reopening_takes_back_a_resignation_alone_and_otherwise_the_last_turn() {
    let mut table = open(&format!("{TIMED}[Level2 \"easy\"][GameId \"1\"] 12-14 26-24"));
    table.apply(Action::Elapse(60 * SECOND)).unwrap();
    assert_eq!(table.reopened(), None);
    table.apply(Action::Resign(RED)).unwrap();
    let again = table.reopened().unwrap();
    assert_eq!((again.ply(), again.mover(), again.game().id()), (2, Mover::Person(RED), None));
    assert_eq!(left(&again, RED), 120 * SECOND);
    assert_eq!(open("[FEN \"R5,K8,k10 w\"] 8-15").reopened().unwrap().ply(), 0);
}

#[test]
fn no_clock_runs_for_a_friend_elsewhere() {
    let mut sender = open(&format!("{TIMED} 12-14"));
    sender.apply(Action::Send).unwrap();
    assert_eq!((sender.controller(BLUE), sender.running_clock()), (Controller::Remote, None));
    play(&mut sender, "26-24");
    assert_eq!(sender.settled().moves().len(), 1);
    sender.apply(Action::Undo).unwrap();
    assert_eq!(sender.running_clock(), None);

    let mut friend = Match::received(sender.game().clone());
    friend.apply(Action::Send).unwrap();
    assert_eq!(friend.running_clock(), Some(BLUE));
    play(&mut friend, "26-24");
    assert_eq!(friend.running_clock(), None);
    // Two more moves here show that both are at this table.
    play(&mut friend, "5-6 9-8");
    assert_eq!(friend.running_clock(), Some(RED));
}

#[test]
fn names_are_for_friends_alone() {
    let mut config = GameConfig::new(Rules::new(Kind::Checkers));
    config.names[0] = " Ann ".into();
    assert_eq!(config.game(0).player(RED).name, None);
    config.rungs[1] = None;
    assert_eq!(config.game(0).player(RED).name.as_deref(), Some("Ann"));
}

#[test]
fn a_sketch_keeps_the_pieces_in_hand() {
    let placing = *record::read("Q@17").unwrap().position();
    let mut sketch = Sketch::of(placing);
    assert_eq!(sketch.position(), Ok(placing));
    let queen = Figure::Piece(starboard_engine::chess::Role::Queen);
    sketch.toggle(Spot::numbered(Kind::Chess, 17).unwrap(), RED, queen);
    sketch.turn = RED;
    assert_eq!(sketch.position(), Ok(Rules::new(Kind::Chess).start()));
}
