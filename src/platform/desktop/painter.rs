//! Painting boards on a thread.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use crate::{outside::PainterLink, pacing, table};

/// The latest order, and the place for its pixels.
#[derive(Default)]
pub(crate) struct PainterThread {
    order: String,
    pixels: Arc<OnceLock<Vec<u8>>>,
}

impl PainterLink for PainterThread {
    fn take(&mut self, order: &str) -> Option<Vec<u8>> {
        if self.order != order {
            *self = Self { order: order.into(), pixels: Arc::default() };
            let (order, pixels) = (self.order.clone(), Arc::clone(&self.pixels));
            thread::spawn(move || pixels.set(table::paint(&order)).map(|()| pacing::wake()));
        }
        let pixels = self.pixels.get()?.clone();
        *self = Self::default();
        Some(pixels)
    }
}
