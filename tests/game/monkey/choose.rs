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
    (|dice, driver, papers| Deed::Import(papers.pick(dice, driver)), 2),
    (change_the_surroundings, 2),
];

/// How a burst leans: one plays a game out, and the next does nothing but menus.
pub struct Mood(Vec<(Chooser, u32)>);

impl Mood {
    pub fn draw(dice: &mut StdRng) -> Self {
        let lean = |(chooser, weight)| (chooser, weight * pick(dice, &[1, 10, 10, 100]));
        Self(CHOOSERS.map(lean).into())
    }

    pub fn choose(&self, dice: &mut StdRng, driver: &mut Driver, papers: &Papers) -> Event {
        let (chooser, _) = self.0.choose_weighted(dice, |&(_, weight)| weight).unwrap();
        // Little can be done in a sliver of a window, so the monkey does not stay long.
        let has_had_enough = driver.size().min_element() < 200.0 && dice.random_ratio(1, 10);
        Event {
            deed: if has_had_enough {
                Deed::Resize(PHONE, 1.0)
            } else {
                chooser(dice, driver, papers)
            },
            frames: pick(dice, &[0, 0, 0, 1, 1, 1, 1, 2]),
            frame_time: pick(dice, &[0, 16, 16, 100, 250, 250, 5000]),
        }
    }
}

fn pick<T: Copy>(dice: &mut StdRng, items: &[T]) -> T {
    *items.choose(dice).unwrap()
}

/// Now and then it is just outside the window.
fn any_pixel(dice: &mut StdRng, driver: &mut Driver) -> Vec2 {
    driver.size() * Vec2::new(dice.random_range(-0.05..1.05), dice.random_range(-0.05..1.05))
}

fn press_a_control(dice: &mut StdRng, driver: &mut Driver, papers: &Papers) -> Deed {
    match driver.buttons().choose(dice) {
        Some((label, bounds)) => Deed::Press(bounds.center(), label.clone()),
        None => tap_anywhere(dice, driver, papers),
    }
}

fn some_route(dice: &mut StdRng, driver: &Driver) -> Option<Route> {
    let (position, mut game) = (driver.sitting().position(), driver.game().clone());
    game.truncate(driver.sitting().viewed());
    match dice.random_ratio(2, 3) {
        true => position.route(computer::choose(&game, Level::Easy)?),
        false => position.routes().choose(dice).cloned(),
    }
}

fn make_a_move(dice: &mut StdRng, driver: &mut Driver, papers: &Papers) -> Deed {
    let route = some_route(dice, driver);
    let aim =
        |route: Route| Some((driver.try_pixel(route.from)?, driver.try_pixel(route.to)?, route.mv));
    let Some((from, to, mv)) = route.and_then(aim) else {
        return press_a_control(dice, driver, papers);
    };
    match dice.random_range(0..8) {
        0 => Deed::Taps(vec![from]),
        1 => Deed::Type(mv.to_string()),
        2 => Deed::Enter(mv.to_string()),
        3 | 4 => Deed::Drag(from, to),
        _ => Deed::Taps(vec![from, to]),
    }
}

fn tap_anywhere(dice: &mut StdRng, driver: &mut Driver, _: &Papers) -> Deed {
    Deed::Taps(vec![any_pixel(dice, driver)])
}

fn work_the_mouse(dice: &mut StdRng, driver: &mut Driver, _: &Papers) -> Deed {
    match dice.random_range(0..6) {
        0 => Deed::Drag(any_pixel(dice, driver), any_pixel(dice, driver)),
        1 => Deed::Wheel(pick(dice, &[-1e6, -5.0, -1.0, 0.0, 1.0, 5.0, 1e6])),
        2 => Deed::Button(pick(dice, &BUTTONS), ButtonState::Pressed),
        3 => Deed::Button(pick(dice, &BUTTONS), ButtonState::Released),
        _ => Deed::Point(any_pixel(dice, driver)),
    }
}

fn use_a_finger(dice: &mut StdRng, driver: &mut Driver, _: &Papers) -> Deed {
    use TouchPhase::{Canceled, Ended, Moved, Started};
    let on_a_man = driver.sitting().men().choose(dice).map(|man| man.spot);
    let on_a_man = on_a_man.filter(|_| dice.random()).and_then(|spot| driver.try_pixel(spot));
    let pixel = on_a_man.unwrap_or_else(|| any_pixel(dice, driver));
    let phase = pick(dice, &[Started, Started, Moved, Moved, Ended, Ended, Canceled]);
    Deed::Finger(dice.random_range(0..FINGERS), phase, pixel)
}

fn hit_a_key(dice: &mut StdRng, _: &mut Driver, _: &Papers) -> Deed {
    let held: [&[&str]; 6] = [&[], &[], &[], &["Shift"], &["Command"], &["Command", "Shift"]];
    match dice.random_ratio(1, 6) {
        true => Deed::Key(pick(dice, &["z", "z", "y"]), &["Command"]),
        false => Deed::Key(pick(dice, &KEYS.split(' ').collect::<Vec<_>>()), pick(dice, &held)),
    }
}

fn type_a_scrap(dice: &mut StdRng, _: &mut Driver, _: &Papers) -> Deed {
    let text = pick(dice, &SCRAPS).into();
    if dice.random() { Deed::Type(text) } else { Deed::Enter(text) }
}

fn change_the_surroundings(dice: &mut StdRng, _: &mut Driver, _: &Papers) -> Deed {
    let odd = UVec2::new(dice.random_range(0..2600), dice.random_range(0..1500));
    let sliver = UVec2::new(dice.random_range(0..200), dice.random_range(0..200));
    let size = pick(dice, &[DESKTOP, DESKTOP, PHONE, PHONE, PHONE.yx(), odd, sliver, UVec2::ZERO]);
    match dice.random_range(0..6) {
        0 => Deed::Hide(dice.random_ratio(1, 3)),
        1 => Deed::Date(some_day(dice)),
        _ => Deed::Resize(size, pick(dice, &[1.0, 1.0, 1.25, 2.0])),
    }
}
