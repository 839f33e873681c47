//! Painting boards in a Web Worker, which runs this same program without starting the game.

use wasm_bindgen::prelude::*;

use super::host;
use crate::{outside::PainterLink, table};

#[derive(Default)]
pub(crate) struct PainterWorker;

impl PainterLink for PainterWorker {
    fn take(&mut self, order: &str) -> Option<Vec<u8>> {
        host::take_painting(order)
    }
}

/// The pixels of the board that `order` describes.
#[wasm_bindgen]
pub fn paint(order: &str) -> Vec<u8> {
    table::paint(order)
}
