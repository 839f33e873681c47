//! A board that fills a phone, flat or solid, and says where its holes are.

use bevy::{input::gestures::PinchGesture, prelude::*};
use starboard::{Mentioned, TypedMove};
use starboard_engine::lineup::Spot;

use crate::driver::{Driver, PHONE, backup_of, cell, hole};

const SET_OUT: &str = "[Setup \"KNBQR/RQBNK\"]";

fn at_table(record: &str, size: UVec2, settings: &str) -> Driver {
    let mut driver = Driver::in_new_dir(None, size);
    driver.paste(&backup_of([""; 0]).replace("settings:()", &format!("settings:({settings})")));
    driver.paste(record);
    driver.frames(12);
    driver
}

fn centres(driver: &mut Driver) -> Vec<Vec2> {
    let places: Vec<_> = Spot::all(driver.game().kind()).map(|spot| driver.place(spot)).collect();
    places.into_iter().map(|place| driver.project(place)).collect()
}

fn least_spacing(driver: &mut Driver) -> f32 {
    let centres = centres(driver);
    let pairs = (0..centres.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| centres[a].distance(centres[b])).fold(f32::MAX, f32::min)
}

fn mentioned(driver: &mut Driver) -> Vec<Spot> {
    driver.frames(3);
    driver.app.world().resource::<Mentioned>().to_vec()
}

#[test]
fn holes_and_cells_are_as_far_apart_as_a_phone_allows() {
    let tables = [("[Players \"6\"] *", 27.0), (SET_OUT, 44.0), ("[Game \"Starchess\"] *", 44.0)];
    for settings in ["", "flat_board:true", "text_size:Larger"] {
        let mut driver = at_table("*", PHONE, settings);
        for (record, least) in tables {
            driver.paste(record);
            driver.frames(12);
            let spacing = least_spacing(&mut driver);
            println!("{record} {settings}: {spacing:.1} px");
            assert!(spacing >= least, "{record} {settings}: {spacing}");
            let panel = driver.controls()[0].1.min.y;
            let board = Rect::new(0.0, 0.0, PHONE.x as f32, panel).inflate(-spacing * 0.4);
            assert!(
                centres(&mut driver).iter().all(|&at| board.contains(at)),
                "{record} {settings}"
            );
        }
    }
}

#[test]
fn a_wing_shows_its_mark_only_while_it_is_empty() {
    for settings in ["", "flat_board:true"] {
        let mut driver = at_table("[FEN \"k9,p36,n1,K22,R25 w\"]", PHONE, settings);
        let marked = [1, 3, 19, 36, 37].map(|number| {
            let place = driver.place(cell(number));
            let world = driver.app.world_mut();
            let mut decals = world.query_filtered::<&Transform, (With<Mesh3d>, Without<ChildOf>)>();
            decals
                .iter(world)
                .any(|at| at.translation != place && at.translation.distance(place) < 0.005)
        });
        assert_eq!(marked, [false, true, false, false, true], "{settings}");
    }
}

#[test]
fn on_a_phone_no_piece_takes_a_tap_from_another_cell() {
    let mut driver = at_table(SET_OUT, PHONE, "");
    for spot in Spot::all(driver.game().kind()) {
        for towards in [Vec3::Z, Vec3::NEG_Z, Vec3::X, Vec3::NEG_X] {
            let pixel = driver.project(driver.place(spot) + towards * 0.42);
            driver.move_mouse(pixel);
            driver.frames(1);
            assert_eq!(driver.cursor(), Some(spot));
        }
    }
}

#[test]
fn larger_text_takes_nothing_from_the_board() {
    let [usual, larger] = ["", "text_size:Larger"]
        .map(|settings| least_spacing(&mut at_table("4-15", UVec2::new(1024, 768), settings)));
    assert!(larger > usual * 0.99, "{usual} became {larger}");
}

#[test]
fn a_flat_board_plays_and_zooms_but_does_not_tilt() {
    let mut driver = at_table("*", PHONE, "flat_board:true,theme:\"Contrast\"");
    let [from, to] = [hole(61), hole(42)].map(|spot| driver.pixel(spot));
    driver.drag(from, to);
    assert!(driver.camera().back().y > 0.9999 && !driver.shows("Reset view"));
    driver.play("4-15");
    driver.assert_table_matches_game();
    let before = least_spacing(&mut driver);
    driver.app.world_mut().write_message(PinchGesture(0.4));
    driver.frames(12);
    assert!(least_spacing(&mut driver) > before * 1.4);
}

#[test]
fn the_holes_that_a_move_a_refusal_or_a_hint_names_are_shown() {
    let mut driver = Driver::with_record("4-15 112-103");
    assert_eq!(mentioned(&mut driver), []);
    let first = driver.control("4-15", 0);
    driver.move_mouse(first);
    assert_eq!(mentioned(&mut driver), [hole(4), hole(15)]);
    driver.move_mouse(first + Vec2::Y * 120.0);
    assert_eq!(mentioned(&mut driver), [hole(112), hole(103)]);
    driver.move_mouse(Vec2::splat(5.0));
    assert_eq!(mentioned(&mut driver), []);

    driver.app.world_mut().write_message(TypedMove("15-61".into()));
    assert_eq!(mentioned(&mut driver), [hole(15), hole(61)]);
    driver.press("Hint");
    driver.wait_until("a hint", |driver| driver.shows("the lit marble"));
    let [Spot::Hole(lit)] = mentioned(&mut driver)[..] else { panic!("no one hole") };
    driver.assert_shows(&format!("the lit marble, on {lit}"));
}

#[test]
fn the_first_game_says_where_to_head_on_the_smallest_phone_with_the_largest_text() {
    for settings in ["", "text_size:Larger"] {
        let mut driver = at_table("[Level2 \"easy\"] *", UVec2::new(360, 640), settings);
        driver.assert_paints("outlined in your colour");
    }
}
