//! What the monkey does next. Much of it is aimed, since blind taps would never finish a game.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use starboard_engine::{Level, computer, lineup::Route};

use super::{
    event::{Deed, Event},
    papers::{Papers, some_day},
};
use crate::driver::{DESKTOP, Driver, PHONE};

pub const FINGERS: u64 = 3;
pub const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
const KEYS: &str = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Space Escape Escape Tab Tab Home End PageUp PageDown Backspace F1 h h v m f z y + - ?";
const SCRAPS: [&str; 10] =
    ["", "0", "5", "61", "pass", "4-", "1-121", "K@22", "999999999999-1", "Q♕\u{202e}x=é"];

type Chooser = fn(&mut StdRng, &mut Driver, &Papers) -> Deed;

/// Each with its usual weight.
const CHOOSERS: [(Chooser, u32); 9] = [
    (press_a_control, 30),
    (make_a_move, 30),
    (tap_anywhere, 8),
    (work_the_mouse, 8),
    (use_a_finger, 8),
    (hit_a_key, 14),
    (type_a_scrap, 2),
    (|rng, driver, papers| Deed::Import(papers.pick(rng, driver)), 2),
    (change_the_surroundings, 2),
];

/// How a burst leans: one plays a game out, and the next does nothing but menus.
pub struct Mood(Vec<(Chooser, u32)>);

impl Mood {
    pub fn draw(rng: &mut StdRng) -> Self {
        let lean = |(chooser, weight)| (chooser, weight * pick(rng, &[1, 10, 10, 100]));
        Self(CHOOSERS.map(lean).into())
    }

    pub fn choose(&self, rng: &mut StdRng, driver: &mut Driver, papers: &Papers) -> Event {
        let (chooser, _) = self.0.choose_weighted(rng, |&(_, weight)| weight).unwrap();
        // Little can be done in a sliver of a window, so the monkey does not stay long.
        let has_had_enough = driver.size().min_element() < 200.0 && rng.random_ratio(1, 10);
        Event {
            deed: if has_had_enough {
                Deed::Resize(PHONE, 1.0)
            } else {
                chooser(rng, driver, papers)
            },
            frames: pick(rng, &[0, 0, 0, 1, 1, 1, 1, 2]),
            frame_time: pick(rng, &[0, 16, 16, 100, 250, 250, 5000]),
        }
    }
}

fn pick<T: Copy>(rng: &mut StdRng, items: &[T]) -> T {
    *items.choose(rng).unwrap()
}

/// Now and then it is just outside the window.
fn any_pixel(rng: &mut StdRng, driver: &mut Driver) -> Vec2 {
    driver.size() * Vec2::new(rng.random_range(-0.05..1.05), rng.random_range(-0.05..1.05))
}

fn press_a_control(rng: &mut StdRng, driver: &mut Driver, papers: &Papers) -> Deed {
    match driver.buttons().choose(rng) {
        Some((label, bounds)) => Deed::Press(bounds.center(), label.clone()),
        None => tap_anywhere(rng, driver, papers),
    }
}

fn some_route(rng: &mut StdRng, driver: &Driver) -> Option<Route> {
    let (position, mut game) = (driver.active().position(), driver.game().clone());
    game.truncate(driver.active().viewed());
    match rng.random_ratio(2, 3) {
        true => position.route(computer::choose(&game, Level::Easy)?),
        false => position.routes().choose(rng).cloned(),
    }
}

fn make_a_move(rng: &mut StdRng, driver: &mut Driver, papers: &Papers) -> Deed {
    let route = some_route(rng, driver);
    let aim =
        |route: Route| Some((driver.try_pixel(route.from)?, driver.try_pixel(route.to)?, route.mv));
    let Some((from, to, mv)) = route.and_then(aim) else {
        return press_a_control(rng, driver, papers);
    };
    match rng.random_range(0..8) {
        0 => Deed::Taps(vec![from]),
        1 => Deed::Type(mv.to_string()),
        2 => Deed::Enter(mv.to_string()),
        3 | 4 => Deed::Drag(from, to),
        _ => Deed::Taps(vec![from, to]),
    }
}

fn tap_anywhere(rng: &mut StdRng, driver: &mut Driver, _: &Papers) -> Deed {
    Deed::Taps(vec![any_pixel(rng, driver)])
}

fn work_the_mouse(rng: &mut StdRng, driver: &mut Driver, _: &Papers) -> Deed {
    match rng.random_range(0..6) {
        0 => Deed::Drag(any_pixel(rng, driver), any_pixel(rng, driver)),
        1 => Deed::Wheel(pick(rng, &[-1e6, -5.0, -1.0, 0.0, 1.0, 5.0, 1e6])),
        2 => Deed::Button(pick(rng, &BUTTONS), ButtonState::Pressed),
        3 => Deed::Button(pick(rng, &BUTTONS), ButtonState::Released),
        _ => Deed::Point(any_pixel(rng, driver)),
    }
}

fn use_a_finger(rng: &mut StdRng, driver: &mut Driver, _: &Papers) -> Deed {
    use TouchPhase::{Canceled, Ended, Moved, Started};
    let on_a_man = driver.active().men().choose(rng).map(|man| man.spot);
    let on_a_man = on_a_man.filter(|_| rng.random()).and_then(|spot| driver.try_pixel(spot));
    let pixel = on_a_man.unwrap_or_else(|| any_pixel(rng, driver));
    let phase = pick(rng, &[Started, Started, Moved, Moved, Ended, Ended, Canceled]);
    Deed::Finger(rng.random_range(0..FINGERS), phase, pixel)
}

fn hit_a_key(rng: &mut StdRng, _: &mut Driver, _: &Papers) -> Deed {
    let held: [&[&str]; 6] = [&[], &[], &[], &["Shift"], &["Command"], &["Command", "Shift"]];
    match rng.random_ratio(1, 6) {
        true => Deed::Key(pick(rng, &["z", "z", "y"]), &["Command"]),
        false => Deed::Key(pick(rng, &KEYS.split(' ').collect::<Vec<_>>()), pick(rng, &held)),
    }
}

fn type_a_scrap(rng: &mut StdRng, _: &mut Driver, _: &Papers) -> Deed {
    let text = pick(rng, &SCRAPS).into();
    if rng.random() { Deed::Type(text) } else { Deed::Enter(text) }
}

fn change_the_surroundings(rng: &mut StdRng, _: &mut Driver, _: &Papers) -> Deed {
    let odd = UVec2::new(rng.random_range(0..2600), rng.random_range(0..1500));
    let sliver = UVec2::new(rng.random_range(0..200), rng.random_range(0..200));
    let size = pick(rng, &[DESKTOP, DESKTOP, PHONE, PHONE, PHONE.yx(), odd, sliver, UVec2::ZERO]);
    match rng.random_range(0..6) {
        0 => Deed::Hide(rng.random_ratio(1, 3)),
        1 => Deed::Date(some_day(rng)),
        _ => Deed::Resize(size, pick(rng, &[1.0, 1.0, 1.25, 2.0])),
    }
}
