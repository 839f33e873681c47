//! The engine in a Web Worker.

use super::host;
use crate::outside::EngineLink;

#[derive(Default)]
pub(crate) struct EngineWorker {
    /// The id of the only request that is still wanted.
    latest: u32,
}

impl EngineLink for EngineWorker {
    fn ask(&mut self, lines: Vec<String>) {
        self.latest += 1;
        host::ask(self.latest, lines);
    }

    fn cancel(&mut self) {
        host::cancel();
    }

    fn heard(&mut self) -> Vec<String> {
        host::take_answer(self.latest)
    }
}
