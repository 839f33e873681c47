//! Settings, names, clocks, and what a long evening does to the table.

use std::time::Duration;

use bevy::prelude::*;
use starboard::{Figurine, PlatformInfo};
use starboard_engine::{Reason, Seat};

use crate::driver::{Driver, PHONE, hole};

const TIMED: &str = "[Setup \"KNBQR/RQBNK\"][TimeControl \"30+2\"]";

fn platform(driver: &mut Driver) -> Mut<'_, PlatformInfo> {
    driver.app.world_mut().resource_mut()
}

#[test]
fn every_setting_persists() {
    let chosen = [
        "Maple",
        "Flat board",
        "Symbols on marbles",
        "Hole numbers",
        "Turn to face each player",
        "2",
        "Mute",
        "Fast",
        "Reduced",
        "Medium",
        "Full screen",
        "Large",
    ];
    let mut driver = Driver::in_new_dir(None, UVec2::new(1600, 1400));
    driver.press("Settings");
    assert!(chosen.iter().all(|name| !driver.is_chosen(name)));
    driver.press_all(&chosen);
    let mut driver = driver.relaunch(None);
    driver.press("Settings");
    for name in chosen {
        assert!(driver.is_chosen(name), "{name}");
    }
}

#[test]
fn larger_text_still_leaves_a_playable_phone() {
    let mut driver = Driver::in_new_dir(None, PHONE);
    let height = |driver: &mut Driver| driver.bounds("Done", 0).height();
    driver.press("Settings");
    let before = height(&mut driver);
    driver.tab_to("Larger");
    assert!((height(&mut driver) / before - 1.3).abs() < 0.03);
    driver.press_all(&["Done", "Star Checkers", "Start"]);
    driver.play("4-15");
    driver.press_all(&["Menu", "Home"]);
}

#[test]
fn reduced_motion_follows_the_system_unless_it_is_set() {
    let is_in_flight = |driver: &mut Driver, mv: &str| {
        driver.set_frame_time(10);
        driver.play(mv);
        driver.frames(2);
        let world = driver.app.world_mut();
        let shown: Vec<_> = world
            .query::<(&Figurine, &Transform)>()
            .iter(world)
            .map(|(it, at)| (it.man.spot, *at))
            .collect();
        shown.iter().any(|(spot, at)| at.translation.xz().distance(driver.place(*spot).xz()) > 0.1)
    };
    let mut driver = Driver::with_record("*");
    platform(&mut driver).prefers_stillness = true;
    assert!(!is_in_flight(&mut driver, "4-15"));
    driver.press_all(&["Menu", "Settings", "Full", "Done"]);
    assert!(is_in_flight(&mut driver, "112-103"));
}

#[test]
fn the_view_turns_to_each_named_friend() {
    let mut driver = Driver::new();
    driver.press_all(&["Settings", "Turn to face each player", "Done"]);
    driver.press_all(&["Star Checkers", "Friends on one device", "Blue’s name"]);
    driver.type_text("Bo \"]");
    driver.press("Start");
    driver.play("4-15");
    driver.assert_shows("Bo \"] to move");
    driver.frames(20);
    assert!(driver.pixel(hole(121)).y > driver.pixel(hole(1)).y);
    driver.play("112-103");
    driver.frames(20);
    assert!(driver.pixel(hole(121)).y < driver.pixel(hole(1)).y);
    assert_eq!(driver.relaunch(None).game().player(Seat::SECOND).name.as_deref(), Some("Bo \"]"));
}

#[test]
fn quality_drops_by_itself_only_when_frames_are_slow() {
    for (frame_time, expected) in [(16, "Now: High"), (120, "Now: Low")] {
        let mut driver = Driver::at_pace(frame_time);
        driver.press("Settings");
        for step in 0..40 {
            driver.move_mouse(Vec2::splat(step as f32));
            driver.frames(1);
        }
        driver.assert_shows(expected);
    }
}

#[test]
fn clocks_run_for_the_mover_and_stop_while_hidden_or_closed() {
    let left = |driver: &Driver| {
        [Seat::FIRST, Seat::SECOND].map(|seat| driver.game().clocks.unwrap().left(seat))
    };
    let seconds = Duration::from_secs;
    let mut driver = Driver::with_record(TIMED);
    driver.frames(8);
    driver.play("12-14");
    assert_eq!(left(&driver), [seconds(32), seconds(30)]);
    driver.frames(20);
    platform(&mut driver).is_hidden = true;
    driver.frames(40);
    assert_eq!(left(&driver), [seconds(32), seconds(25)]);
    driver.assert_shows("Black: 0:25 left");

    let mut driver = driver.relaunch(None);
    assert!(left(&driver)[1] > seconds(23) && left(&driver)[1] <= seconds(25));
    driver.wait_until("the flag", |driver| driver.shows("See the board"));
    driver.assert_shows("Black ran out of time.");
    assert_eq!(driver.game().outcome().unwrap().reason, Reason::Time);
}

#[test]
fn looking_back_loses_no_moves_to_the_clock_or_to_resigning() {
    let mut driver =
        Driver::with_record(&format!("{TIMED}[Clocks \"20000 20000\"] 12-14 26-24 5-6"));
    driver.hit("Home");
    assert_eq!(driver.game().outcome(), None);
    driver.press_all(&["Menu", "Resign", "Resign"]);
    assert_eq!(
        (driver.moves().len(), driver.game().outcome().unwrap().reason),
        (3, Reason::Resignation)
    );

    let mut driver = Driver::with_record(&format!("{TIMED}[Clocks \"9000 9000\"] 12-14 26-24 5-6"));
    driver.hit("Home");
    driver.wait_until("the flag", |driver| driver.shows("Black ran out of time."));
    assert_eq!(driver.moves().len(), 3);
}

#[test]
fn playing_on_from_a_loss_on_time_starts_with_full_clocks() {
    let lost = format!("{TIMED}[Clocks \"0 9000\"][Termination \"time\"] 12-14 26-24 5-6 9-8 0-1");
    let mut driver = Driver::with_record(&lost);
    driver.press_all(&["26-24", "Play on"]);
    assert!(driver.game().clocks.unwrap().left(Seat::FIRST) > Duration::from_secs(25));
}

#[test]
fn the_table_comes_to_rest_after_a_whole_lap_of_players() {
    let mut driver = Driver::with_record("[Players \"3\"]");
    driver.wait_for_the_picture();
    driver.press_all(&["Menu", "Settings", "Turn to face each player", "Done"]);
    for mv in ["4-15", "66-67", "75-74"] {
        driver.play(mv);
        driver.frames(25);
    }
    driver.assert_at_rest();
}

#[test]
fn a_new_game_of_starchess_may_be_timed() {
    let mut driver = Driver::new();
    driver.press_all(&["Starchess", "5 + 3", "Start"]);
    assert_eq!(driver.game().clocks.unwrap().control().to_string(), "300+3");
}

#[test]
fn a_hundred_new_games_leave_as_many_entities_and_assets() {
    let counts = |driver: &mut Driver| {
        driver.frames(20);
        let world = driver.app.world();
        let (meshes, images) =
            (world.resource::<Assets<Mesh>>(), world.resource::<Assets<Image>>());
        (
            world.entities().count_spawned(),
            meshes.len(),
            images.len(),
            starboard::count_materials(world),
        )
    };
    let mut driver = Driver::with_record("*");
    let play_round = |driver: &mut Driver, round: usize| {
        driver.paste(&format!("[Setup \"KNBQR/RQBNK\"][Seed \"{round}\"]"));
        driver.play("12-14");
        driver.paste(&format!("[Players \"6\"][Seed \"{round}\"]"));
        driver.play("4-15");
    };
    play_round(&mut driver, 1);
    let before = counts(&mut driver);
    for round in 2..=51 {
        play_round(&mut driver, round);
    }
    assert_eq!(counts(&mut driver), before);
}
