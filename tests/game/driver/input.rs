//! The mouse, fingers and keys.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::Driver;

fn named(name: &str) -> (KeyCode, Key) {
    match name {
        "ArrowUp" => (KeyCode::ArrowUp, Key::ArrowUp),
        "ArrowDown" => (KeyCode::ArrowDown, Key::ArrowDown),
        "ArrowLeft" => (KeyCode::ArrowLeft, Key::ArrowLeft),
        "ArrowRight" => (KeyCode::ArrowRight, Key::ArrowRight),
        "Enter" => (KeyCode::Enter, Key::Enter),
        "Escape" => (KeyCode::Escape, Key::Escape),
        "Space" => (KeyCode::Space, Key::Space),
        "Tab" => (KeyCode::Tab, Key::Tab),
        "Home" => (KeyCode::Home, Key::Home),
        "PageUp" => (KeyCode::PageUp, Key::PageUp),
        "F1" => (KeyCode::F1, Key::F1),
        "Command" if cfg!(target_os = "macos") => (KeyCode::SuperLeft, Key::Super),
        "Command" => (KeyCode::ControlLeft, Key::Control),
        _ => (KeyCode::Unidentified(NativeKeyCode::Unidentified), Key::Character(name.into())),
    }
}

impl Driver {
    /// Sends an event both ways that the windowing plugin does.
    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message::<WindowEvent>(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse_button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    /// A whole click within one frame, as slow machines deliver it. No frame is run.
    pub fn click(&mut self, pixel: Vec2) {
        self.move_mouse(pixel);
        self.mouse_button(ButtonState::Pressed);
        self.mouse_button(ButtonState::Released);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.move_mouse(from);
        self.mouse_button(ButtonState::Pressed);
        for step in 1..=3 {
            self.frames(1);
            self.move_mouse(from.lerp(to, step as f32 / 3.0));
        }
        self.mouse_button(ButtonState::Released);
        self.frames(3);
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frames(1);
    }

    fn key(&mut self, name: &str, state: ButtonState) {
        let (key_code, logical_key) = named(name);
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let text = text.filter(|_| state.is_pressed());
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        });
    }

    fn strike(&mut self, name: &str) {
        self.key(name, ButtonState::Pressed);
        self.key(name, ButtonState::Released);
    }

    /// Presses and lets go of each of the space-separated keys.
    pub fn hit(&mut self, names: &str) {
        for name in names.split(' ') {
            self.strike(name);
            self.frames(2);
        }
    }

    /// A whole shortcut within one frame, as slow machines deliver it.
    pub fn hit_with_command(&mut self, name: &str) {
        self.key("Command", ButtonState::Pressed);
        self.strike(name);
        self.key("Command", ButtonState::Released);
        self.frames(3);
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.strike(&letter.to_string());
        }
        self.frames(2);
    }
}
