//! Text on a small phone: none is cut short, spills out, or lies over other text or a hinted move.

use std::collections::BTreeSet;

use bevy::prelude::*;
use starboard_engine::{Kind, Level, Rung, computer, record};

use crate::{
    driver::{Driver, PHONE, Print, backup_of},
    languages,
    rooms::Stage,
};

const SMALL: UVec2 = UVec2::new(360, 640);
/// What a browser's bars leave of it.
const IN_A_BROWSER: UVec2 = UVec2::new(360, 560);
const NAMES: &str = "[Seat1 \"Alexandra\"][Seat2 \"Christopher\"]";

const COMMENT: &str = "A comment that is longer than a line";
const PSEUDO: &str = "en-XA";

/// Gathers every fault of a walk, so that one run shows them all.
struct Walk {
    driver: Driver,
    faults: BTreeSet<String>,
    /// The languages that each screen is looked at in. It is worked in English.
    tags: Vec<String>,
}

impl Walk {
    fn with_largest_text(size: UVec2) -> Self {
        Self::new(size, "Larger", vec!["en".into()])
    }

    fn in_every_language() -> Self {
        Self::new(SMALL, "Normal", [languages::tags(), vec![PSEUDO.into()]].concat())
    }

    fn new(size: UVec2, text_size: &str, tags: Vec<String>) -> Self {
        let mut driver = Driver::in_new_dir(None, size);
        let games = ["[Level2 \"master\"][Date \"2026.12.24\"] 4-15 0-1"];
        driver.paste(
            &backup_of(games).replace("settings:()", &format!("settings:(text_size:{text_size})")),
        );
        Self { driver, faults: BTreeSet::new(), tags }
    }

    fn in_each_language(&mut self, examine: impl Fn(&mut Self, &str)) {
        for tag in self.tags.clone().iter().rev() {
            self.driver.set_system_language(tag);
            examine(self, tag);
        }
        self.driver.set_system_language("en");
    }

    fn look(&mut self) {
        self.in_each_language(|walk, tag| _ = walk.examine(tag));
    }

    fn read(&mut self) {
        self.in_each_language(Self::scroll_through);
    }

    /// In the made-up language every vowel has an accent, but for those of names.
    fn find_untranslated(&mut self, prints: &[Print]) {
        let own = format!(
            "{NAMES} {COMMENT} Starboard English Deutsch Español Français Magyar Português Brasil"
        );
        for text in prints.iter().map(|print| print.text.clone()).chain(self.driver.texts()) {
            let mut words = text.split(" http").next().unwrap().split(|c: char| !c.is_alphabetic());
            let is_plain =
                |word: &&str| word.contains(|c| "aeiouAEIOU".contains(c)) && !own.contains(word);
            self.faults.extend(
                words
                    .find(is_plain)
                    .filter(|_| !text.starts_with("http"))
                    .map(|_| format!("{text:?} is not translated")),
            );
        }
    }

    fn examine(&mut self, tag: &str) -> Vec<Rect> {
        let (prints, buttons) = (self.driver.print(), self.driver.buttons());
        let window = Rect::from_corners(Vec2::ZERO, self.driver.size());
        let holds =
            |outer: Rect, inner: Rect| outer.inflate(1.0).union(inner) == outer.inflate(1.0);
        if tag == PSEUDO {
            self.find_untranslated(&prints);
        }
        for (index, print) in prints.iter().enumerate().filter(|_| tag != PSEUDO) {
            let mut fault = |is_so: bool, what: &str| {
                self.faults.extend(is_so.then(|| format!("{tag}: {:?} {what}", print.text)));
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
    fn scroll_through(&mut self, tag: &str) {
        let card = self.driver.print().last().unwrap().card;
        self.driver.move_mouse(card.center());
        let mut before = self.examine(tag);
        for lines in std::iter::repeat_n(-5.0, 40) {
            self.driver.scroll(lines);
            if std::mem::replace(&mut before, self.examine(tag)) == before {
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

/// Makes two tests of each walk: one in English at the largest text, and one in every language.
macro_rules! walks {
    ($($walk:ident at $sizes:expr;)*) => {$(
        mod $walk {
            use super::*;

            #[test]
            fn fits_the_largest_text() {
                $sizes.map(Walk::with_largest_text).into_iter().for_each(|mut walk| {
                    super::$walk(&mut walk);
                    walk.finish();
                });
            }

            #[test]
            fn is_translated_and_fits_in_every_language() {
                let mut walk = Walk::in_every_language();
                super::$walk(&mut walk);
                walk.finish();
            }
        }
    )*};
}

walks! {
    away_from_the_table at [SMALL];
    the_ladder at [IN_A_BROWSER];
    at_the_table at [SMALL, IN_A_BROWSER];
    sides_and_places at [SMALL, IN_A_BROWSER];
    a_room at [SMALL];
}

fn away_from_the_table(walk: &mut Walk) {
    walk.read();
    walk.visit(&[
        "Results",
        "Transfer",
        "Delete finished games",
        "Keep",
        "Back",
        "Language",
        "Done",
    ]);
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
}

fn the_ladder(walk: &mut Walk) {
    let tenth = format!("Rung 10, rated {}", Rung::new(Kind::Checkers, 10).unwrap().rating());
    walk.visit(&["Back", "Star Checkers", "Match me", "The ladder", &tenth, "Start"]);
    for next in ["Match me", "Home"] {
        walk.visit(&["Menu", "Resign", "Resign", next]);
    }
    walk.visit(&["Games", "Results", "Back", "Star Checkers", "Match me", "The ladder"]);
}

fn at_the_table(walk: &mut Walk) {
    for table in ["", "[Players \"3\"]", "[Players \"4\"]", "[Players \"6\"][Level2 \"normal\"]"] {
        walk.open(&format!("{table} *"));
        walk.driver.assert_paints("Race your marbles to the point opposite");
    }
    walk.open(&format!("{NAMES}[Setup \"KNBQR/RQBNK\"][TimeControl \"900+10\"] 12-14 26-24 14x20"));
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
    walk.open(&format!("[Players \"3\"] 4-15!? $14 {{{COMMENT}}} (6-19 (7-16?)) 1-0-0"));
    walk.driver.hit("Home");
    walk.driver.play("6-19");
    walk.visit(&["Annotate", "Done", "Share", "Close"]);
}

fn sides_and_places(walk: &mut Walk) {
    for (rule, table) in [
        ("two-teams", "121/74/15/27 1"),
        ("two-teams", "121/74/19/15/27/61 2"),
        ("three-teams", "121/74/19/15/27/61 2"),
        ("places", "121/111/19/15/27/61 3"),
    ] {
        walk.open(&format!("[HouseRules \"{rule},head-start,long-hops\"][FEN \"{table}\"]"));
    }
    for rules in ["head-start", "head-start,two-teams"] {
        walk.open(&format!("{NAMES}[HouseRules \"{rules}\"][FEN \"103/74/19/15/27/61 6 1199\"]"));
        walk.driver.play("61-60");
        walk.driver.wait_until("the ending", |driver| driver.shows("See the board"));
        walk.driver.frames(2);
        walk.read();
        walk.driver.tab_to("See the board");
    }
}

fn a_room(walk: &mut Walk) {
    let (stage, size) =
        (Stage::new("--absence 100ms"), if walk.tags.len() > 1 { "Normal" } else { "Larger" });
    let settings =
        format!("settings:(text_size:{size},name:\"Christopher\",server:{:?})", stage.address);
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
fn names_are_whole() {
    let mut driver = Driver::in_new_dir(Some(&format!("{NAMES}[Players \"3\"]")), SMALL);
    driver.assert_paints("Christopher");
    driver.paste("[Seat1 \"Maximiliana Wolkenstein-\"]");
    driver.assert_paints("Wolkenstein- to move");
}
