//! What the page tells the game.

use std::{cell::RefCell, collections::VecDeque};

use bevy::{input::gestures::PinchGesture, prelude::*, window::RequestRedraw};
use wasm_bindgen::prelude::*;

use super::{controls::Controls, history::WentBack};
use crate::{
    Incoming,
    language::{Text, say},
    notice::Notices,
    pacing,
    play::TypedMove,
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, deliver);
}

enum Letter {
    Move(String),
    Contents(Incoming),
    Press(String),
    Remark(Text),
    LeftFullScreen,
    Back,
    Pinch(f32),
}

thread_local! {
    static LETTERS: RefCell<VecDeque<Letter>> = RefCell::default();
}

/// Plays a typed move.
#[wasm_bindgen(js_name = typeMove)]
pub fn type_move(text: String) {
    post(Letter::Move(text));
}

/// Opens a link, a record or a backup. `source` is what to call it in a notice.
#[wasm_bindgen(js_name = openContents)]
pub fn open_contents(source: String, bytes: Vec<u8>) {
    post(Letter::Contents(Incoming { source, bytes }));
}

/// Presses the control with this key.
#[wasm_bindgen(js_name = pressControl)]
pub fn press_control(key: String) {
    post(Letter::Press(key));
}

/// Says that the clipboard has taken a text.
#[wasm_bindgen]
pub fn copied() {
    post(Letter::Remark(say!(copied)));
}

/// Says that the file with this name could not be read.
#[wasm_bindgen]
pub fn unreadable(file: String) {
    post(Letter::Remark(say!(file_not_read, file = Text::Verbatim(file))));
}

/// Says that the browser has left full screen.
#[wasm_bindgen(js_name = leftFullScreen)]
pub fn left_full_screen() {
    post(Letter::LeftFullScreen);
}

/// Says that the browser's Back has been pressed.
#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    post(Letter::Back);
}

/// Passes on a trackpad's pinch, as the logarithm of its growth.
#[wasm_bindgen]
pub fn pinch(growth: f32) {
    // They come quicker than frames do.
    let waiting =
        LETTERS.with_borrow_mut(|all| all.pop_back_if(|it| matches!(it, Letter::Pinch(_))));
    post(Letter::Pinch(
        growth + if let Some(Letter::Pinch(earlier)) = waiting { earlier } else { 0.0 },
    ));
}

/// Says that there is news, though nothing has happened on the canvas.
#[wasm_bindgen]
pub fn wake() {
    pacing::wake();
}

/// Says that the alarm has gone off.
#[wasm_bindgen(js_name = runFrame)]
pub fn run_frame() {
    pacing::run_frame();
}

fn post(letter: Letter) {
    LETTERS.with_borrow_mut(|letters| letters.push_back(letter));
    wake();
}

/// One a frame, so that each is read against what the last one did.
fn deliver(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut settings: ResMut<Settings>,
    mut controls: ResMut<Controls>,
) {
    match LETTERS.with_borrow_mut(VecDeque::pop_front) {
        Some(Letter::Move(text)) => _ = commands.write_message(TypedMove(text)),
        Some(Letter::Contents(contents)) => _ = commands.write_message(contents),
        Some(Letter::Press(key)) => controls.pressed.push_back(key),
        Some(Letter::Remark(text)) => notices.remark(text),
        Some(Letter::LeftFullScreen) => settings.full_screen = false,
        Some(Letter::Back) => _ = commands.write_message(WentBack),
        Some(Letter::Pinch(growth)) => _ = commands.write_message(PinchGesture(growth)),
        None => return,
    }
    commands.write_message(RequestRedraw);
}
