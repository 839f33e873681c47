//! What must hold whatever the monkey has done.

use std::collections::HashSet;

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use starboard::{Notices, Outgoing, count_materials};
use starboard_engine::{Game, Level, record};

use super::{
    choose::{BUTTONS, FINGERS},
    event::{Deed, Event},
};
use crate::driver::{DESKTOP, Driver};

/// Several times what the fullest table needs, so that only a leak reaches it.
const MOST_OF_ANYTHING: usize = 3000;

/// Only what the monkey has torn may go wrong.
#[derive(Default)]
pub struct Watch {
    /// Whether a torn paper is waiting for the next frame.
    expects_refusal: bool,
    has_torn_any: bool,
    excused: HashSet<String>,
}

impl Watch {
    pub fn after(&mut self, event: &Event, driver: &mut Driver) {
        self.expects_refusal |= matches!(&event.deed, Deed::Import(paper) if paper.is_torn);
        self.has_torn_any |= self.expects_refusal;
        for alert in alerts(driver) {
            let is_refusal = ["The pasted text could not", "The import left out"]
                .iter()
                .any(|start| alert.starts_with(start));
            // An import names what it left out only once it has been through the rest.
            let is_excused = is_refusal
                && (self.expects_refusal || (self.has_torn_any && alert.starts_with("The import")));
            assert!(is_excused || self.excused.contains(&alert), "{alert}");
            self.excused.insert(alert);
        }
        self.expects_refusal &= event.frames == 0;
        let camera = driver.camera();
        assert!(camera.is_finite(), "{camera:?}");
    }
}

fn alerts(driver: &Driver) -> Vec<String> {
    driver.app.world().resource::<Notices>().alerts.clone()
}

/// Says which kind of match it found.
pub fn after_a_burst(driver: &mut Driver) -> &'static str {
    let_go(driver);
    driver.assert_table_matches_game();
    if !driver.is_in_english() {
        *driver = Driver::new();
    }
    assert!(!driver.buttons().is_empty(), "there is nothing to press");
    let has_game_panel = driver.shows_exactly("Undo") || driver.shows_exactly("First move");
    assert!(!(has_game_panel && driver.active().is_backdrop()), "a game's panel has no game");
    assert_nothing_piles_up(driver);
    assert_the_computer_plays_on(driver);
    // A pass would be made as soon as the save was opened.
    driver.wait_until("the end of the passes", |driver| {
        !is_waiting(driver) || !driver.active().position().must_pass()
    });
    match (driver.active().is_saved(), driver.game().outcome()) {
        (false, _) => {
            assert_eq!(alerts(&driver.twin()), [""; 0]);
            "bursts that ended away from a saved game"
        }
        (true, None) => {
            assert_it_is_resumed(driver);
            "bursts that ended in a game"
        }
        (true, Some(_)) => {
            assert_it_is_listed(driver);
            "bursts that ended in a finished game"
        }
    }
}

fn let_go(driver: &mut Driver) {
    driver.set_frame_time(250);
    if driver.size().min_element() < 320.0 {
        driver.resize(DESKTOP, 1.0);
    }
    BUTTONS.into_iter().for_each(|button| driver.mouse_button(button, ButtonState::Released));
    (0..FINGERS).for_each(|id| driver.finger(id, TouchPhase::Canceled, Vec2::ZERO));
    // Taps and keys that came in one frame are taken one a frame.
    driver.frames(12);
}

fn assert_nothing_piles_up(driver: &mut Driver) {
    let world = driver.app.world();
    let counts = [
        world.entities().count_spawned() as usize,
        world.resource::<Assets<Mesh>>().len(),
        world.resource::<Assets<Image>>().len(),
        count_materials(world),
    ];
    assert!(counts.iter().all(|&count| count < MOST_OF_ANYTHING), "{counts:?}");
}

fn is_waiting(driver: &Driver) -> bool {
    let (active, game) = (driver.active(), driver.game());
    active.is_saved() && active.viewed() == game.moves().len() && game.outcome().is_none()
}

fn assert_the_computer_plays_on(driver: &mut Driver) {
    let before = driver.game().clone();
    // Master would take most of the run.
    let level = before.player(before.position().turn()).level;
    if is_waiting(driver) && level.is_some_and(|level| level < Level::Master) {
        driver.wait_until("the computer's move", |driver| {
            !is_waiting(driver) || driver.game().moves() != before.moves()
        });
    }
}

/// Clocks are saved by the second.
fn without_clocks(game: &Game) -> Game {
    let mut game = game.clone();
    game.clocks = None;
    game
}

fn assert_it_is_resumed(driver: &Driver) {
    let mut twin = driver.twin();
    let state = |it: &Driver| (record::write(&without_clocks(it.game())), it.active().live().ply());
    assert_eq!(state(&twin), state(driver));
    let seconds = |it: &Driver| {
        it.game().clocks.map(|clocks| {
            it.game().start().seats().map(|seat| clocks.left(seat).as_secs()).collect::<Vec<_>>()
        })
    };
    assert_eq!(seconds(&twin), seconds(driver));
    twin.assert_table_matches_game();
}

fn assert_it_is_listed(driver: &Driver) {
    let mut twin = driver.twin();
    assert!(twin.active().is_backdrop(), "a finished game is not resumed");

    twin.press_all(&["Games", "Transfer", "Export all saves"]);
    let Outgoing::SaveFile { text, .. } = twin.sent() else { panic!("nothing was exported") };
    let record = ron::to_string(&record::write(driver.game())).unwrap();
    assert!(text.contains(&record), "{record} is not among the saves");
}
