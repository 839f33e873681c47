//! A match in a room, as its referee and as a player's device have it.

use std::time::Duration;

use starboard_engine::{Action, Match, Mode, Mover, Refusal, Rng, Seat, Seats, record};

const RECORDS: [&str; 5] = [
    "[Setup \"KNBQR/RQBNK\"][TimeControl \"20+3\"]",
    "[Game \"Starchess\"][Level1 \"easy\"]",
    "[Players \"3\"][Level2 \"easy\"]",
    "[Players \"6\"]",
    "[HouseRules \"two-teams,head-start\"][FEN \"103/74/15/27 1\"][Level2 \"easy\"]",
];

fn host(text: &str) -> Match {
    Match::host(record::read(text).unwrap()).unwrap()
}

fn some_action(rng: &mut Rng, room: &Match) -> Action {
    let position = room.game().position();
    let seat = if rng.chance(50) { position.turn() } else { Seat::new(rng.below(6) as _).unwrap() };
    let forms: [fn(Seat) -> Action; 9] = [
        Action::Stand,
        Action::OfferDraw,
        Action::DeclineDraw,
        Action::AskTakeback,
        Action::GrantTakeback,
        Action::GrantTakeback,
        Action::DeclineTakeback,
        Action::Return,
        |seat| Action::Sit(seat, None),
    ];
    match rng.below(100) {
        0 => Action::Resign(seat),
        1..3 => Action::Abandon(seat),
        3..6 => [Action::Undo, Action::Redo, Action::Send][rng.below(3) as usize].clone(),
        6..12 => Action::Elapse(Duration::from_millis(rng.below(2_000).into())),
        12..25 => Action::Sit(seat, Some("Ann".into())),
        25..75 => rng.pick(&forms).unwrap()(seat),
        _ => rng.pick(&position.legal_moves()).map_or(Action::Undo, |mv| Action::Move(seat, mv)),
    }
}

#[test]
fn no_move_is_made_before_all_sit_or_unmade_before_all_agree() {
    let mut takebacks = 0;
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let (mut room, mut agreed) = (host(rng.pick(&RECORDS).unwrap()), Seats::default());
        for _ in 0..300 {
            let (before, action) = (room.clone(), some_action(rng, &room));
            if room.apply(action.clone()).is_err() {
                assert_eq!(room, before, "seed {seed}: {action:?}");
                continue;
            }
            agreed = match action {
                Action::AskTakeback(seat) => Seats::of(seat),
                Action::GrantTakeback(seat) => agreed.with(seat),
                _ => agreed,
            };
            assert!(before.has_begun() || room.ply() == 0);
            assert!(!before.has_begun() || room.has_begun());
            assert_eq!(room.allows_help(), room.game().outcome().is_some());
            if room.ply() < before.ply() {
                let mut racing = before.game().people().filter(|&it| before.game().is_racing(it));
                assert!(racing.all(|seat| agreed.contains(seat)), "seed {seed}");
                takebacks += 1;
            }
            let game = room.game();
            assert!(
                game.start()
                    .seats()
                    .all(|it| game.first_level(it) == before.game().first_level(it))
            );
            assert_eq!(
                record::read_stored(&record::write_stored(game)).unwrap().outcome(),
                game.outcome()
            );
        }
    }
    assert!(takebacks > 100, "{takebacks}");
}

#[test]
fn a_device_acts_for_its_own_seats_and_decides_nothing() {
    let (white, black) = (Seat::FIRST, Seat::SECOND);
    let game = record::read(&format!("{} 12-14", RECORDS[0])).unwrap();
    let reply = Action::Move(black, game.position().parse_move("26-24").unwrap());
    let mut joined = Match::new(game.clone(), Mode::Joined(Seats::of(white)));
    assert_eq!((joined.mover(), joined.request()), (Mover::Elsewhere(black), None));
    assert_eq!(joined.check(&reply), Err(Refusal::NotYourTurn));
    assert_eq!(joined.check(&Action::Resign(black)), Err(Refusal::NotYourSeat));
    assert_eq!(joined.check(&Action::Undo), Err(Refusal::InRoom));
    joined.apply(Action::Elapse(Duration::from_secs(99))).unwrap();
    assert_eq!((joined.game().outcome(), joined.allows_looking_back()), (None, true));
    assert_eq!(
        Match::new(game, Mode::Play).check(&Action::AskTakeback(white)),
        Err(Refusal::NoRoom)
    );
}

#[test]
fn one_partner_resigns_for_no_other() {
    let mut room =
        host("[Players \"4\"][HouseRules \"two-teams\"][Level2 \"easy\"][Level4 \"easy\"]");
    for seat in room.pending().vacant.iter() {
        room.apply(Action::Sit(seat, None)).unwrap();
    }
    room.apply(Action::Resign(Seat::FIRST)).unwrap();
    assert_eq!(room.game().people().map(Seat::number).collect::<Vec<_>>(), [3]);
}
