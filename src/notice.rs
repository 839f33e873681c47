//! Things that the player must be told.

use std::fmt::Display;

use bevy::prelude::*;
use starboard_engine::{Objection, lineup::Spot};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}

/// What is being said to the player.
#[derive(Resource, Default)]
pub struct Notices {
    /// A word about play, which lasts until the player next touches anything.
    pub(crate) remark: Option<String>,
    /// Whether the remark is about the game that is arriving, and so outlasts its arrival.
    is_lasting: bool,
    /// The holes that the remark names.
    holes: Vec<Spot>,
    /// Troubles, which stay until they are dismissed.
    pub alerts: Vec<String>,
    /// The alert, if any, that comes with a button to export the saves.
    pub(crate) export_alert: Option<String>,
}

impl Notices {
    pub(crate) fn remark(&mut self, text: impl Display) {
        (self.remark, self.is_lasting, self.holes) = (Some(sentence(text)), false, Vec::new());
    }

    /// Says why a move cannot be made.
    pub(crate) fn object(&mut self, objection: &Objection) {
        self.remark(objection);
        self.holes = objection.holes();
    }

    pub(crate) fn holes(&self) -> &[Spot] {
        if self.remark.is_some() { &self.holes } else { &[] }
    }

    /// A remark made along with putting another game on the table.
    pub(crate) fn lasting_remark(&mut self, text: impl Display) {
        self.remark(text);
        self.is_lasting = true;
    }

    /// The table has changed, so what was said about it no longer holds.
    pub(crate) fn move_on(&mut self) {
        if !std::mem::take(&mut self.is_lasting) {
            self.remark = None;
        }
    }

    pub(crate) fn alert(&mut self, text: impl Display) {
        let text = sentence(text);
        if !self.alerts.contains(&text) {
            warn!("{text}");
            self.alerts.push(text);
        }
    }
}

/// Errors and headlines begin in lower case or have no full stop; read out, they need both.
pub(crate) fn sentence(text: impl Display) -> String {
    let text = text.to_string();
    let stop = (!text.ends_with(['.', '!', '…'])).then_some('.');
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(stop).collect()
}
