//! Questions for the engine that can wait until it is not needed at the table.

use std::collections::BTreeMap;

use bevy::prelude::*;

/// The most urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Errand {
    Hint,
    Review,
    Par,
}

/// At most one question of each kind. Asking again drops the last, and its answer with it.
#[derive(Resource, Default)]
pub(crate) struct Errands {
    asked: BTreeMap<Errand, (u64, Vec<String>)>,
    answered: BTreeMap<Errand, String>,
    tickets: u64,
}

impl Errands {
    pub(crate) fn ask(&mut self, errand: Errand, lines: Vec<String>) {
        self.cancel(errand);
        self.tickets += 1;
        self.asked.insert(errand, (self.tickets, lines));
    }

    pub(crate) fn cancel(&mut self, errand: Errand) {
        self.asked.remove(&errand);
        self.answered.remove(&errand);
    }

    /// The engine's response or its error, once.
    pub(crate) fn take_answer(&mut self, errand: Errand) -> Option<String> {
        self.answered.remove(&errand)
    }

    /// The ticket and lines of the most urgent question.
    pub(super) fn next(&self) -> Option<(u64, &[String])> {
        self.asked.values().next().map(|(ticket, lines)| (*ticket, &lines[..]))
    }

    pub(super) fn answer(&mut self, ticket: u64, text: String) {
        let errand = self.asked.extract_if(.., |_, asked| asked.0 == ticket).next();
        self.answered.extend(errand.map(|(errand, _)| (errand, text)));
    }
}
