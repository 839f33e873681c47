//! The mouse, fingers and keys.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowEvent, WindowResized, WindowScaleFactorChanged},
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
        "End" => (KeyCode::End, Key::End),
        "PageDown" => (KeyCode::PageDown, Key::PageDown),
        "Backspace" => (KeyCode::Backspace, Key::Backspace),
        "Shift" => (KeyCode::ShiftLeft, Key::Shift),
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

    pub fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn scroll(&mut self, lines: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: lines, window: self.window, phase });
    }

    pub fn size(&mut self) -> Vec2 {
        self.single::<&Window, _>(Window::size)
    }

    /// To a size in logical pixels, on a screen with `scale` of its own to each.
    pub fn resize(&mut self, size: UVec2, scale: f32) {
        let (window, Vec2 { x: width, y: height }) = (self.window, size.as_vec2());
        self.single::<&mut Window, _>(|mut window| {
            window.resolution.set_scale_factor(scale);
            window.resolution.set(width, height);
        });
        self.send(WindowScaleFactorChanged { window, scale_factor: scale.into() });
        self.send(WindowResized { window, width, height });
    }

    /// A whole click within one frame, as slow machines deliver it. No frame is run.
    pub fn click(&mut self, pixel: Vec2) {
        self.move_mouse(pixel);
        self.mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.mouse_button(MouseButton::Left, ButtonState::Released);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.move_mouse(from);
        self.mouse_button(MouseButton::Left, ButtonState::Pressed);
        for step in 1..=3 {
            self.frames(1);
            self.move_mouse(from.lerp(to, step as f32 / 3.0));
        }
        self.mouse_button(MouseButton::Left, ButtonState::Released);
        self.frames(3);
    }

    /// No frame is run.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.finger(id, phase, position);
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

    pub fn strike(&mut self, name: &str) {
        self.key(name, ButtonState::Pressed);
        self.key(name, ButtonState::Released);
    }

    pub fn strike_holding(&mut self, name: &str, held: &[&str]) {
        held.iter().for_each(|modifier| self.key(modifier, ButtonState::Pressed));
        self.strike(name);
        held.iter().for_each(|modifier| self.key(modifier, ButtonState::Released));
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
        self.strike_holding(name, &["Command"]);
        self.frames(3);
    }

    /// As an input method does it: a draft, and then the text that it stands for.
    pub fn compose(&mut self, draft: &str, text: &str) {
        let window = self.window;
        let events = [
            Ime::Enabled { window },
            Ime::Preedit { window, value: draft.into(), cursor: Some((0, 0)) },
            Ime::Preedit { window, value: String::new(), cursor: None },
            Ime::Commit { window, value: text.into() },
        ];
        for event in events {
            self.send(event);
            self.frames(2);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.strike(&letter.to_string());
        }
        self.frames(2);
    }
}
