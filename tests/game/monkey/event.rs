//! The things that the monkey can do.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use starboard::{Incoming, PlatformInfo, TypedMove};
use starboard_engine::daily::Date;

use crate::driver::Driver;

/// One thing done, and then some frames. With none, the next event falls in the same frame.
#[derive(Clone, Debug)]
pub struct Event {
    pub deed: Deed,
    pub frames: usize,
    pub frame_time: u64,
}

#[derive(Clone, Debug)]
pub enum Deed {
    /// The text is that of the control under it, for the trail.
    Press(Vec2, String),
    Taps(Vec<Vec2>),
    Drag(Vec2, Vec2),
    Point(Vec2),
    Button(MouseButton, ButtonState),
    Wheel(f32),
    Finger(u64, TouchPhase, Vec2),
    /// A key, and the modifiers held round it.
    Key(&'static str, &'static [&'static str]),
    Type(String),
    /// By way of the page's field.
    Enter(String),
    Import(Paper),
    Resize(UVec2, f32),
    Hide(bool),
    Date(Date),
}

#[derive(Clone, Debug)]
pub struct Paper {
    pub is_torn: bool,
    pub text: String,
}

impl Event {
    pub fn kind(&self) -> &'static str {
        match self.deed {
            Deed::Press(..) => "controls",
            Deed::Taps(_) => "taps",
            Deed::Drag(..) => "drags",
            Deed::Point(_) | Deed::Button(..) | Deed::Wheel(_) => "mouse events",
            Deed::Finger(..) => "finger events",
            Deed::Key(..) | Deed::Type(_) | Deed::Enter(_) => "keys and typing",
            Deed::Import(_) => "imports",
            Deed::Resize(..) => "resizes",
            Deed::Hide(_) | Deed::Date(_) => "changes of sight or date",
        }
    }

    pub fn happen(self, driver: &mut Driver) {
        driver.set_frame_time(self.frame_time);
        match self.deed {
            Deed::Press(pixel, _label) => driver.click(pixel),
            Deed::Taps(pixels) => pixels.into_iter().for_each(|pixel| driver.click(pixel)),
            Deed::Drag(from, to) => {
                driver.move_mouse(from);
                driver.mouse_button(MouseButton::Left, ButtonState::Pressed);
                driver.move_mouse(from.midpoint(to));
                driver.frames(self.frames.min(1));
                driver.move_mouse(to);
                driver.mouse_button(MouseButton::Left, ButtonState::Released);
            }
            Deed::Point(pixel) => driver.move_mouse(pixel),
            Deed::Button(button, state) => driver.mouse_button(button, state),
            Deed::Wheel(lines) => driver.scroll(lines),
            Deed::Finger(id, phase, pixel) => driver.finger(id, phase, pixel),
            Deed::Key(name, held) => driver.strike_holding(name, held),
            Deed::Type(text) => {
                text.chars().for_each(|letter| driver.strike(&letter.to_string()));
                driver.strike("Enter");
            }
            Deed::Enter(text) => _ = driver.app.world_mut().write_message(TypedMove(text)),
            Deed::Import(paper) => {
                _ = driver.app.world_mut().write_message(Incoming::pasted(paper.text))
            }
            Deed::Resize(size, scale) => driver.resize(size, scale),
            Deed::Hide(is_hidden) => platform(driver).is_hidden = is_hidden,
            Deed::Date(date) => platform(driver).today = date,
        }
        driver.frames(self.frames);
    }
}

fn platform(driver: &mut Driver) -> Mut<'_, PlatformInfo> {
    driver.app.world_mut().resource_mut()
}
