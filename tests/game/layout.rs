//! Text on a small phone: none is cut short, spills out, or lies over other text or a hinted move.

use std::collections::BTreeSet;

use bevy::prelude::*;
use starboard_engine::{Kind, Level, Rung, computer, record};

use crate::{
    driver::{Driver, PHONE, backup_of},
    rooms::Stage,
};

const SMALL: UVec2 = UVec2::new(360, 640);
/// What a browser's bars leave of it.
const IN_A_BROWSER: UVec2 = UVec2::new(360, 560);
const NAMES: &str = "[Seat1 \"Alexandra\"][Seat2 \"Christopher\"]";

/// Gathers every fault of a walk, so that one run shows them all.
struct Walk {
    driver: Driver,
    faults: BTreeSet<String>,
}

impl Walk {
    fn with_largest_text(size: UVec2) -> Self {
        let mut driver = Driver::in_new_dir(None, size);
        let games = ["[Level2 \"master\"][Date \"2026.12.24\"] 4-15 0-1"];
        driver.paste(&backup_of(games).replace("settings:()", "settings:(text_size:Larger)"));
        Self { driver, faults: BTreeSet::new() }
    }

    fn look(&mut self) -> Vec<Rect> {
        let (prints, buttons) = (self.driver.print(), self.driver.buttons());
        let window = Rect::from_corners(Vec2::ZERO, self.driver.size());
        let holds =
            |outer: Rect, inner: Rect| outer.inflate(1.0).union(inner) == outer.inflate(1.0);
        for (index, print) in prints.iter().enumerate() {
            let mut fault = |is_so: bool, what: &str| {
                self.faults.extend(is_so.then(|| format!("{:?} {what}", print.text)));
            };
            fault(print.is_elided, "is cut short");
            fault(print.visible.width() < print.bounds.width() - 1.0, "is clipped at a side");
            fault(!holds(window, print.card), "is on a card that leaves the window");
            fault(!holds(print.card, print.visible), "leaves its card");
            fault(print.lines > 3 && print.bounds.width() < 170.0, "runs in a thin column");
            let own: Vec<_> = buttons
                .iter()
                .filter(|it| it.0.contains(&print.text) && it.1.contains(print.bounds.center()))
                .collect();
            fault(
                !own.is_empty() && !own.iter().any(|it| holds(it.1, print.bounds)),
                &format!("at {:?} spills out of {own:?}", print.bounds),
            );
            for other in &prints[..index] {
                let overlap = print.visible.intersect(other.visible).size();
                fault(overlap.min_element() > 1.5, &format!("lies over {:?}", other.text));
            }
        }
        prints.iter().map(|print| print.bounds).collect()
    }

    /// Looks at a screen from top to bottom, and scrolls back.
    fn read(&mut self) {
        let card = self.driver.print().last().unwrap().card;
        self.driver.move_mouse(card.center());
        let mut before = self.look();
        for lines in std::iter::repeat_n(-5.0, 40) {
            self.driver.scroll(lines);
            if std::mem::replace(&mut before, self.look()) == before {
                break;
            }
        }
        self.driver.scroll(1e4);
        self.driver.frames(2);
    }

    /// By the keyboard, which scrolls to the control.
    fn visit(&mut self, controls: &[&str]) {
        for control in controls {
            self.driver.tab_to(control);
            self.read();
        }
    }

    fn open(&mut self, record: &str) {
        self.driver.paste(record);
        self.look();
    }

    fn finish(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

#[test]
fn every_screen_away_from_the_table_fits_the_largest_text() {
    let mut walk = Walk::with_largest_text(SMALL);
    walk.read();
    walk.visit(&["Results", "Transfer", "Delete finished games", "Keep", "Back"]);
    walk.visit(&[
        "How to play",
        "Starchess",
        "Close",
        "Settings",
        "Keyboard shortcuts",
        "Close",
        "Done",
    ]);

    walk.visit(&["Star Checkers", "6", "Friends on one device", "Yellow: change colour", "Violet"]);
    walk.visit(&[
        "House rules",
        "3 marbles for Violet",
        "Two teams",
        "Long hops",
        "No resting",
        "Done",
    ]);
    walk.visit(&["One player for each side", "Starchess", "3 + 2", "House rules", "Done", "Back"]);
    walk.visit(&["Daily Opening", "Play", "Menu", "Resign", "Resign", "See the results", "Back"]);
    walk.visit(&[
        "Learn",
        "5. Winning past a parked marble",
        "Back",
        "Puzzles",
        "Finishes",
        "Back",
    ]);
    walk.visit(&["Starchess", "Saving draws", "Back", "Back", "Learn"]);
    walk.visit(&[
        "Position editor",
        "Back",
        "Starchess",
        "Position editor",
        "Clear the board",
        "Back",
    ]);
    walk.finish();
}

#[test]
fn the_ladder_and_the_rating_fit_the_largest_text() {
    let mut walk = Walk::with_largest_text(IN_A_BROWSER);
    let tenth = format!("Rung 10, rated {}", Rung::new(Kind::Checkers, 10).unwrap().rating());
    walk.visit(&["Back", "Star Checkers", "Match me", "The ladder", &tenth, "Start"]);
    for next in ["Match me", "Home"] {
        walk.visit(&["Menu", "Resign", "Resign", next]);
    }
    walk.visit(&["Games", "Results", "Back", "Star Checkers", "Match me", "The ladder"]);
    walk.finish();
}

#[test]
fn every_screen_at_the_table_fits_the_largest_text() {
    for size in [SMALL, IN_A_BROWSER] {
        let mut walk = Walk::with_largest_text(size);
        for table in
            ["", "[Players \"3\"]", "[Players \"4\"]", "[Players \"6\"][Level2 \"normal\"]"]
        {
            walk.open(&format!("{table} *"));
            walk.driver.assert_paints("Race your marbles to the point opposite");
        }
        walk.open(&format!(
            "{NAMES}[Setup \"KNBQR/RQBNK\"][TimeControl \"900+10\"] 12-14 26-24 14x20"
        ));
        walk.visit(&["Menu", "Share or export", "Close", "Menu", "Offer a draw", "Decline"]);
        walk.driver.hit("PageUp");
        walk.look();
        walk.open("[FEN \"k10,K21,P26 w\"]");
        walk.driver.tap(crate::driver::cell(26));
        walk.driver.tap(crate::driver::cell(27));
        walk.driver.frames(2);
        walk.look();
        walk.visit(&["Knight"]);
        walk.driver.close_the_ending();
        walk.open("[FEN \"61/62/63 3 599\"] 63-64");

        walk.open("[FEN \"Q7,K8,k10 w\"] 7-6 10-16 6-7 16-10 7-13");
        walk.driver.press("Review");
        walk.driver.wait_until("the turning points", |driver| driver.shows("TURNING POINTS"));
        walk.driver.frames(2);
        walk.driver.tab_to("3. White");
        walk.read();
        walk.driver.assert_paints("Better was");
        walk.driver.press("Engine");
        walk.driver.wait_until("the tables", |driver| driver.shows("Mates in 1"));
        walk.read();
        walk.open("[Players \"3\"] 4-15!? $14 {A comment that is longer than a line} (6-19 (7-16?)) 1-0-0");
        walk.driver.hit("Home");
        walk.driver.play("6-19");
        walk.visit(&["Annotate", "Done", "Share", "Close"]);
        walk.finish();
    }
}

#[test]
fn sides_and_places_fit_the_largest_text() {
    for size in [SMALL, IN_A_BROWSER] {
        let mut walk = Walk::with_largest_text(size);
        for (rule, table) in [
            ("two-teams", "121/74/15/27 1"),
            ("two-teams", "121/74/19/15/27/61 2"),
            ("three-teams", "121/74/19/15/27/61 2"),
            ("places", "121/111/19/15/27/61 3"),
        ] {
            walk.open(&format!("[HouseRules \"{rule},head-start,long-hops\"][FEN \"{table}\"]"));
        }
        for rules in ["head-start", "head-start,two-teams"] {
            walk.open(&format!(
                "{NAMES}[HouseRules \"{rules}\"][FEN \"103/74/19/15/27/61 6 1199\"]"
            ));
            walk.driver.play("61-60");
            walk.driver.wait_until("the ending", |driver| driver.shows("See the board"));
            walk.driver.frames(2);
            walk.read();
            walk.driver.tab_to("See the board");
        }
        walk.finish();
    }
}

#[test]
fn a_room_fits_the_largest_text() {
    let (stage, mut walk) = (Stage::new("--absence 100ms"), Walk::with_largest_text(SMALL));
    let settings =
        format!("settings:(text_size:Larger,name:\"Christopher\",server:{:?})", stage.address);
    walk.driver.paste(&backup_of([""; 0]).replace("settings:()", &settings));
    walk.driver.press("Back");
    walk.driver.wait_for("Play a friend");
    walk.visit(&["Play a friend", "Back", "Settings", "Done"]);
    let mut host = stage.player("Alexandra");
    walk.driver.paste(&host.invite(&["3"]));
    walk.driver.wait_for("Sit as Green");
    walk.read();
    walk.driver.tab_to("Sit as Green");
    walk.driver.wait_for("Send the invitation");
    walk.read();
    walk.driver.tab_to("Sit as Yellow");
    walk.driver.wait_for("Alexandra to move");
    walk.visit(&["Say", "Close", "Menu", "Invite to watch", "Close"]);
    drop(host);
    walk.driver.wait_for("Play for them");
    walk.look();
    walk.driver.press_all(&["Menu", "Home"]);
    walk.driver.wait_for("With Alexandra");
    walk.read();
    walk.finish();
}

#[test]
fn a_hints_words_hide_no_part_of_its_move() {
    let races = "[FEN \"112,113,114,115,116,117,118,119,120,104/1 1\"]";
    for (record, size) in [
        (races, UVec2::new(390, 664)),
        ("[FEN \"R5,K8,k10 w\"]", SMALL),
        (races, UVec2::new(844, 390)),
    ] {
        let mut driver = Driver::in_new_dir(Some(record), size);
        driver.hit("h h");
        driver.wait_until("the hint", |driver| driver.shows("Play "));
        let caption = driver.assert_paints("Play ").card;
        for spot in starboard_engine::lineup::Spot::all(driver.game().kind()) {
            assert!(!caption.contains(driver.pixel(spot)), "{spot:?} at {size}");
        }
    }
}

#[test]
fn the_last_move_is_in_the_list_at_every_table_and_after_a_resize() {
    let mut driver = Driver::in_new_dir(None, PHONE);
    for (players, size) in [(2, SMALL), (3, PHONE), (4, SMALL), (6, IN_A_BROWSER)] {
        let mut game = record::read(&format!("[Players \"{players}\"]")).unwrap();
        for _ in 0..5 * players {
            game.play(computer::choose(&game, Level::Easy).unwrap()).unwrap();
        }
        // The page's canvas begins this small.
        driver.resize(UVec2::splat(320), 1.0);
        driver.paste(&record::write(&game));
        driver.resize(size, 1.0);
        driver.frames(3);
        let last = game.moves().last().unwrap().to_string();
        let (from, to) = last.split_once('-').unwrap();
        let is_last = |text: &str| text.starts_with(from) && text.ends_with(to);
        assert!(driver.print().iter().any(|print| is_last(&print.text)), "{players}: {last}");
    }
}

#[test]
fn names_are_whole_and_one_that_cannot_be_drawn_gives_way_to_the_colour() {
    let mut driver = Driver::in_new_dir(Some(&format!("{NAMES}[Players \"3\"]")), SMALL);
    driver.assert_paints("Christopher");
    driver.paste("[Seat1 \"Maximiliana Wolkenstein-\"]");
    driver.assert_paints("Wolkenstein- to move");
    driver.paste("[Seat1 \"Дмитрий\"][Seat2 \"小明\"]");
    driver.assert_paints("Red to move");
    assert!(driver.print().iter().all(|print| print.text.is_ascii() || print.text.contains('·')));
    assert!(record::write(driver.game()).contains("[Seat1 \"Дмитрий\"]\n[Seat2 \"小明\"]"));
}
