//! Mouse and fingers: taps, carrying a man, drawing, orbiting and zooming.
//!
//! Whom a gesture belongs to is settled at its press, so nothing falls through a panel.

use bevy::{
    input::{gestures::PinchGesture, mouse::MouseScrollUnit},
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};
use starboard_engine::lineup::Spot;

use super::{Orbit, Stage, picking::Picker};
use crate::{
    play::{ActiveMatch, Aim, Drawing, Touch, Touches},
    schedule::AppSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>()
        .add_systems(Update, (follow_pointers, follow_trackpad).in_set(AppSystems::Point));
}

/// A press that strays further than this many pixels is a drag.
const TAP_SLOP: f32 = 9.0;

/// What the mouse is over, or what was last touched.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing {
    pub(crate) aim: Aim,
    /// The point of the board that the chosen man is being dragged over.
    pub(super) carrying: Option<Vec3>,
    /// Whether it is the keyboard that points.
    pub(super) is_cursor: bool,
}

impl Pointing {
    /// The spot that is squarely pointed at.
    pub const fn spot(&self) -> Option<Spot> {
        self.aim.on
    }
}

struct Press {
    pointer: PointerId,
    began: Vec2,
    latest: Vec2,
    grip: Grip,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    /// Still a tap. If it becomes a drag it carries this man, or else orbits.
    Undecided(Option<Spot>),
    Carrying,
    Drawing(Spot),
    Orbiting,
}

fn follow_pointers(
    mut inputs: MessageReader<PointerInput>,
    mut presses: Local<Vec<Press>>,
    picker: Picker,
    stage: Res<Stage>,
    mut orbit: ResMut<Orbit>,
    (mut touches, mut drawing): (ResMut<Touches>, ResMut<Drawing>),
    mut pointing: ResMut<Pointing>,
) {
    for input in inputs.read() {
        let pixel = input.location.position;
        let is_open = !stage.covered.iter().any(|panel| panel.contains(pixel));
        let held = presses.iter().position(|press| press.pointer == input.pointer_id);
        match (input.action, held) {
            (PointerAction::Press(button), _) => {
                presses.retain(|press| press.pointer != input.pointer_id);
                if is_open {
                    let grip = grip(button, &picker.aim(pixel), &picker.active, drawing.has_pen);
                    presses.push(Press {
                        pointer: input.pointer_id,
                        began: pixel,
                        latest: pixel,
                        grip,
                    });
                }
            }
            (PointerAction::Move { .. }, Some(index)) if presses.len() > 1 => {
                pinch(&mut presses, index, pixel, &mut orbit)
            }
            (PointerAction::Move { .. }, Some(index)) => {
                touches.0.extend(drag(&mut presses[index], pixel, &mut orbit))
            }
            (PointerAction::Release(_), Some(index)) => match presses.remove(index).grip {
                Grip::Undecided(_) if presses.is_empty() => {
                    drawing.wipe();
                    touches.0.push_back(Touch::Tap(picker.aim(pixel)));
                }
                Grip::Carrying if is_open => {
                    touches.0.push_back(Touch::Drop(picker.aim_at_board(pixel)))
                }
                Grip::Drawing(_) => drawing.finish(),
                _ => {}
            },
            (PointerAction::Cancel, Some(index)) => _ = presses.remove(index),
            (PointerAction::Scroll { unit, y, .. }, _) if is_open => {
                let per_unit = if unit == MouseScrollUnit::Line { 0.1 } else { 0.002 };
                orbit.zoom_by((y * per_unit).exp());
            }
            _ => {}
        }
        let underway = presses.first().and_then(|press| press.stroke(&picker));
        if drawing.underway != underway {
            drawing.underway = underway;
        }
        pointing.set_if_neq(match presses.first().map(|press| press.grip) {
            Some(Grip::Carrying) => Pointing {
                aim: picker.aim_at_board(pixel),
                carrying: picker.on_board(pixel),
                ..default()
            },
            Some(Grip::Undecided(_)) | None if is_open => {
                Pointing { aim: picker.aim(pixel), ..default() }
            }
            _ => Pointing::default(),
        });
    }
}

fn grip(button: PointerButton, aim: &Aim, active: &ActiveMatch, has_pen: bool) -> Grip {
    let start = aim.on.or(aim.near.first().copied()).filter(|_| !active.is_backdrop());
    match (button, has_pen) {
        (PointerButton::Primary, false) => Grip::Undecided(aim.own_man(active)),
        (PointerButton::Middle, _) => Grip::Orbiting,
        _ => start.map_or(Grip::Orbiting, Grip::Drawing),
    }
}

impl Press {
    /// What it would draw if it ended now.
    fn stroke(&self, picker: &Picker) -> Option<(Spot, Spot)> {
        let Grip::Drawing(from) = self.grip else { return None };
        if self.latest.distance(self.began) <= TAP_SLOP {
            return Some((from, from));
        }
        Some((from, *picker.aim_at_board(self.latest).near.first()?))
    }
}

fn follow_trackpad(mut pinches: MessageReader<PinchGesture>, mut orbit: ResMut<Orbit>) {
    for PinchGesture(growth) in pinches.read() {
        orbit.zoom_by(growth.exp());
    }
}

fn drag(press: &mut Press, pixel: Vec2, orbit: &mut Orbit) -> Option<Touch> {
    let moved = pixel - std::mem::replace(&mut press.latest, pixel);
    match press.grip {
        Grip::Undecided(_) if pixel.distance(press.began) <= TAP_SLOP => None,
        Grip::Undecided(Some(man)) => {
            press.grip = Grip::Carrying;
            Some(Touch::Lift(man))
        }
        Grip::Undecided(None) | Grip::Orbiting => {
            press.grip = Grip::Orbiting;
            orbit.drag(moved);
            None
        }
        Grip::Carrying | Grip::Drawing(_) => None,
    }
}

fn pinch(presses: &mut [Press], moving: usize, pixel: Vec2, orbit: &mut Orbit) {
    let spread = |presses: &[Press]| presses[0].latest.distance(presses[1].latest).max(1.0);
    let before = spread(presses);
    presses[moving].latest = pixel;
    orbit.zoom_by(spread(presses) / before);
    for press in presses {
        press.grip = Grip::Orbiting;
    }
}
