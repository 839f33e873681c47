//! The Daily Opening, from the home screen to a friend's table.

use starboard_engine::{
    daily::{self, Report},
    link::Link,
};

use crate::driver::{Driver, TODAY};

const PAR: &str = include_str!("../../engine/tests/engine/golden/daily.tsv");

/// Red's moves in today's par.
fn par_moves() -> Vec<&'static str> {
    let (date, moves) = PAR.lines().next().unwrap().split_once('\t').unwrap();
    assert_eq!(date, TODAY);
    moves.split(' ').skip(4).step_by(2).collect()
}

fn par() -> usize {
    par_moves().len() + 2
}

fn play(driver: &mut Driver, moves: &[&str]) {
    for mv in moves {
        driver.play(mv);
        driver.wait_for_a_person();
    }
}

fn see_results(driver: &mut Driver) {
    driver.wait_until("the ending", |driver| driver.shows("See the results"));
    driver.frames(2);
    driver.press("See the results");
}

fn give_up(driver: &mut Driver) {
    driver.press_all(&["Menu", "Resign"]);
    driver.assert_shows("It will count as the day’s loss.");
    driver.press("Resign");
    see_results(driver);
}

fn friends_code(name: &str) -> String {
    let game = daily::replay(TODAY.parse().unwrap(), par_moves()).unwrap();
    Link::Daily(Report::of(&game, name).unwrap()).address("")
}

#[test]
fn a_first_try_is_scored_against_par_shared_and_taken_in_by_a_friend() {
    let mut driver = Driver::new();
    driver.press("Daily Opening");
    driver.wait_until("par", |driver| driver.shows(&format!("Par: {} moves", par())));
    assert!(!driver.shows("Watch") && !driver.shows("Share result"));
    driver.press("Play");
    driver.assert_shows("First try · 25 December · move 3");
    play(&mut driver, &par_moves());
    driver.wait_until("the score", |driver| driver.shows("level with par"));
    see_results(&mut driver);
    for text in
        [&format!("You: {} moves", par()), "Streak: 1", &format!("25 December: {} moves", par())]
    {
        driver.assert_shows(text);
    }

    driver.press("Your name");
    driver.type_text("<Ann>");
    driver.press("Share result");
    let shared = driver.copied();
    let (words, code) = shared.rsplit_once('\n').unwrap();
    assert_eq!(
        words,
        format!(
            "Starboard Daily Opening, 25 December 2026\nWon in {} moves, level with par!",
            par()
        )
    );
    assert_eq!(code, friends_code("<Ann>"));
    driver.paste(&shared);
    driver.assert_shows("Those are your own moves.");
    driver.press_all(&["Watch Par", "Next move"]);
    assert_eq!(driver.moves()[4..], par_moves()[..1]);

    let mut friend = Driver::new();
    for _ in 0..2 {
        friend.paste(&shared);
    }
    let row = format!("<Ann>: {} moves", par());
    assert_eq!(friend.texts().iter().filter(|text| **text == row).count(), 1);
    assert!(!friend.shows("Watch"));
    assert_eq!(friend.moves().len(), 4);
    friend.press("Play");
    give_up(&mut friend);
    friend.press_all(&["Watch <Ann>", "Last move"]);
    assert_eq!(daily::score(friend.game()), Some(par() as u32));
}

#[test]
fn a_friend_with_your_moves_is_listed_and_a_nameless_copy_is_not_listed_twice() {
    let mut driver = Driver::new();
    driver.press_all(&["Daily Opening", "Play"]);
    play(&mut driver, &par_moves());
    see_results(&mut driver);
    driver.press("Your name");
    driver.type_text("Me");
    for name in ["", "Zoë", "", "Me"] {
        driver.paste(&friends_code(name));
    }
    let ending = format!(": {} moves", par());
    let mut names: Vec<_> = (driver.texts().iter())
        .filter_map(|text| text.strip_suffix(&ending).map(str::to_owned))
        .filter(|name| name != "Par" && !name.starts_with("The last two weeks"))
        .collect();
    names.sort();
    assert_eq!(names, ["You", "Zoë"]);
    driver.press_all(&["Watch Zoë", "Last move"]);
    assert!(driver.shows("Zoë wins") && !driver.shows("You"));
}

#[test]
fn a_plain_link_to_todays_game_waits_for_the_first_try() {
    let link =
        Link::Game(daily::replay(TODAY.parse().unwrap(), &par_moves()[..5]).unwrap()).address("");
    let mut driver = Driver::new();
    driver.paste(&link);
    driver.assert_shows("stay hidden until your first try is over");
    let mut driver = driver.relaunch(None);
    assert_eq!(driver.moves().len(), 4);
    driver.press("Play");
    give_up(&mut driver);
    driver.paste(&link);
    assert_eq!(driver.moves().len(), 14);
}

#[test]
fn a_try_that_went_on_elsewhere_is_taken_up_where_it_has_got_to() {
    let (mut here, mut there) = (Driver::new(), Driver::new());
    here.press_all(&["Daily Opening", "Play"]);
    play(&mut here, &par_moves()[..4]);
    here.open_list();
    there.paste(&here.export());
    there.press_all(&["Back", "Daily Opening", "Continue"]);
    play(&mut there, &par_moves()[4..8]);
    there.open_list();
    here.paste(&there.export());
    here.press_all(&["Back", "Continue Daily Opening"]);
    here.assert_shows("First try · 25 December · move 11");
    play(&mut here, &par_moves()[8..]);
    see_results(&mut here);
    here.assert_shows(&format!("You: {} moves", par()));
}

#[test]
fn the_list_tells_the_first_try_from_practice() {
    let mut driver = Driver::new();
    driver.press_all(&["Daily Opening", "Play"]);
    give_up(&mut driver);
    driver.press_all(&["Practise", "Menu", "Resign", "Resign"]);
    see_results(&mut driver);
    driver.press_all(&["Back", "Games"]);
    let rows = driver.rows();
    assert!(rows[0].starts_with("You v Daily · practice. Lost"), "{rows:?}");
    assert!(rows[1].starts_with("You v Daily · first try. Lost"), "{rows:?}");
}

#[test]
fn a_forged_score_is_refused_and_adds_nobody() {
    let mut driver = Driver::new();
    driver.paste(&friends_code("Eve").replace(&format!(".{}.", par()), ".15."));
    driver.assert_shows("Its moves do not give the result that it claims");
    driver.press_all(&["OK", "Daily Opening"]);
    assert!(!driver.shows("Eve"));
}

#[test]
fn the_first_try_has_no_way_back() {
    let mut driver = Driver::new();
    driver.press_all(&["Daily Opening", "Play"]);
    play(&mut driver, &par_moves()[..2]);
    let first = driver.game().start().describe(driver.game().moves()[0]);
    driver.press(&first);
    driver.hit_with_command("z");
    driver.hit("PageUp Home");
    assert_eq!(driver.moves().len(), 8);
    assert!(!driver.shows("Undo"));
    driver.press("Menu");
    assert!(!driver.shows("Share or export"));
    driver.press_all(&["Home", "Daily Opening"]);
    assert!(!driver.shows("Practise"));
    driver.press("Continue");
    assert_eq!(driver.moves().len(), 8);
}

#[test]
fn the_first_try_survives_closing_and_midnight_and_counts_for_its_own_day() {
    let mut driver = Driver::new();
    driver.press_all(&["Daily Opening", "Play"]);
    play(&mut driver, &par_moves()[..3]);
    driver.set_today("2026-12-26");
    play(&mut driver, &par_moves()[3..5]);
    let mut driver = driver.relaunch(None);
    driver.set_today("2026-12-26");
    driver.assert_shows("First try · 25 December · move 8");
    play(&mut driver, &par_moves()[5..]);
    see_results(&mut driver);
    driver.assert_shows("25 December 2026");
    driver.assert_shows(&format!("You: {} moves", par()));

    driver.press_all(&["The day after", "Play"]);
    assert_eq!(driver.game().moves(), daily::game("2026-12-26".parse().unwrap()).moves());
    give_up(&mut driver);
    for text in ["You: gave up", "Streak: 2", "Played: 2", "Won: 1"] {
        driver.assert_shows(text);
    }
    driver.set_today("2026-12-28");
    driver.assert_shows("Streak: 0");
}

#[test]
fn later_tries_and_earlier_days_are_practice() {
    let mut driver = Driver::new();
    driver.press_all(&["Daily Opening", "The day before", "Practise"]);
    driver.assert_shows("Practice · 24 December");
    driver.press_all(&["Menu", "Home", "Daily Opening", "Play"]);
    give_up(&mut driver);
    driver.press("Practise");
    play(&mut driver, &par_moves()[..1]);
    driver.press("Undo");
    play(&mut driver, &par_moves());
    driver.wait_until("the ending", |driver| driver.shows("This was practice"));
    see_results(&mut driver);
    for text in ["You: gave up", "Played: 1", "Won: 0"] {
        driver.assert_shows(text);
    }
}

#[test]
fn a_result_from_a_day_that_has_not_begun_here_waits_for_it() {
    let mut driver = Driver::new();
    driver.set_today("2026-12-24");
    driver.paste(&friends_code("Kiri"));
    driver.assert_shows("This day has not begun here yet.");
    driver.set_today(TODAY);
    driver.assert_shows("Kiri: ");
    driver.press("Play");
    driver.assert_shows("First try");
}

#[test]
fn a_loss_that_was_played_out_has_its_margin_everywhere() {
    let golden =
        include_str!("../../engine/tests/engine/golden/margins.tsv").lines().next().unwrap();
    let [date, margin, moves] = *golden.split('\t').collect::<Vec<_>>() else { panic!() };
    let (most, last) = moves.rsplit_once(' ').unwrap();
    let day = format!(
        "days:{{\"{date}\":(own:Some((name:\"\",moves:\"{most}\",standing:Playing)),practised:false,par:None,friends:[(name:\"Ann\",moves:\"{moves}\",standing:Lost)])}}"
    );
    let (mut driver, short) = (Driver::new(), format!("{margin} moves short"));
    driver.set_today(date);
    driver.paste(&crate::driver::backup_of([""; 0]).replace("days:{}", &day));
    driver.press_all(&["Back", "Daily Opening"]);
    driver.assert_shows(&format!("Ann: {short}"));
    driver.press("Continue");
    driver.play(last);
    driver.wait_until("the ending", |driver| driver.shows(&format!("Lost, {short}.")));
    see_results(&mut driver);
    driver.assert_shows(&format!("You: {short}"));
    driver.assert_shows(&format!("The last two weeks. 1 January: {short}"));
    driver.tab_to("Share result");
    assert!(driver.copied().contains(&short));
    driver.press("Back");
    driver.assert_paints(&format!("1-day streak · Today: {short}"));
}
