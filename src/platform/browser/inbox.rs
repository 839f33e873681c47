//! What the page tells the game.

use std::{cell::RefCell, collections::VecDeque};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;

use crate::play::{LinkOpened, TypedMove};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |proxy: Res<EventLoopProxyWrapper>| {
        WAKER.set(Some((**proxy).clone()))
    })
    .add_systems(PreUpdate, deliver);
}

enum Letter {
    Move(String),
    Link(String),
}

thread_local! {
    static LETTERS: RefCell<VecDeque<Letter>> = RefCell::default();
    static WAKER: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = RefCell::default();
}

/// Plays a typed move.
#[wasm_bindgen(js_name = typeMove)]
pub fn type_move(text: String) {
    post(Letter::Move(text));
}

/// Opens the record from a link.
#[wasm_bindgen(js_name = openRecord)]
pub fn open_record(text: String) {
    post(Letter::Link(text));
}

/// Runs a frame, though nothing has happened on the canvas.
#[wasm_bindgen]
pub fn wake() {
    WAKER.with_borrow(|waker| waker.as_ref().map(|waker| waker.send_event(WinitUserEvent::WakeUp)));
}

fn post(letter: Letter) {
    LETTERS.with_borrow_mut(|letters| letters.push_back(letter));
    wake();
}

/// One a frame, so that each is read against what the last one did.
fn deliver(mut commands: Commands) {
    match LETTERS.with_borrow_mut(VecDeque::pop_front) {
        Some(Letter::Move(text)) => commands.write_message(TypedMove(text)),
        Some(Letter::Link(text)) => commands.write_message(LinkOpened(text)),
        None => return,
    }
    .write_message(RequestRedraw);
}
