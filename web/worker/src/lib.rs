//! The engine's protocol, for a Web Worker to serve.
#![cfg(target_arch = "wasm32")]

use starboard_engine::protocol::{Host, Session};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// One conversation with the engine.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Session);

#[wasm_bindgen]
impl Engine {
    /// An engine with its default options.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The lines that answer `line`.
    pub fn handle(&mut self, line: &str) -> Vec<String> {
        let mut answer = Answer(Vec::new());
        self.0.handle(line, &mut answer);
        answer.0
    }
}

struct Answer(Vec<String>);

impl Host for Answer {
    fn say(&mut self, line: &str) {
        self.0.push(line.into());
    }

    fn now(&mut self) -> u64 {
        performance_now() as u64
    }

    /// A busy worker hears nothing; the page stops a search by replacing the worker.
    fn interrupted(&mut self) -> bool {
        false
    }
}
