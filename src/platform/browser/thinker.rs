//! The engine in a Web Worker, spoken to in protocol lines.

use super::host;

#[derive(Default)]
pub(crate) struct Thinker {
    latest: u32,
}

impl Thinker {
    /// Sends `lines` in place of any earlier request. Replies carry the id that is returned.
    pub(crate) fn ask(&mut self, lines: Vec<String>) -> u64 {
        self.latest += 1;
        host::ask(self.latest, lines);
        self.latest.into()
    }

    /// Stops the search in progress.
    pub(crate) fn cancel(&mut self) {
        host::cancel();
    }

    /// The lines that have come since the last call, each with its request's id.
    pub(crate) fn heard(&mut self) -> impl Iterator<Item = (u64, String)> {
        host::take_answer(self.latest).into_iter().map(|line| (self.latest.into(), line))
    }
}
