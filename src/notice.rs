//! Things that the player must be told.

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::{Objection, lineup::Spot};

use crate::language::{Joint, Language, Text, ToText, say};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(PostUpdate, word_alerts);
}

/// What is being said to the player.
#[derive(Resource, Default)]
pub struct Notices {
    /// A word about play, which lasts until the player next touches anything.
    pub(crate) remark: Option<Text>,
    /// Whether the remark is about the game that is arriving, and so outlasts its arrival.
    is_lasting: bool,
    /// The holes that the remark names.
    holes: Vec<Spot>,
    /// Troubles, which stay until they are dismissed.
    pub alerts: Vec<String>,
    /// What each alert says, with its words once it has any, so that they can follow the language.
    troubles: Vec<(Text, Option<String>)>,
    /// The trouble, if any, that comes with a button to export the saves.
    pub(crate) export_alert: Option<Text>,
}

impl Notices {
    pub(crate) fn remark(&mut self, text: impl ToText) {
        (self.remark, self.is_lasting, self.holes) = (Some(text.to_text()), false, Vec::new());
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
    pub(crate) fn lasting_remark(&mut self, text: impl ToText) {
        self.remark(text);
        self.is_lasting = true;
    }

    /// The table has changed, so what was said about it no longer holds.
    pub(crate) fn move_on(&mut self) {
        if !std::mem::take(&mut self.is_lasting) {
            self.remark = None;
        }
    }

    /// Says what is wrong with the games that were left out of a file, if any were.
    pub(crate) fn alert_damaged(&mut self, faults: &[Text]) {
        /// A notice has room for no more.
        const MOST_NAMED: usize = 2;
        if !faults.is_empty() {
            let count = say!(import_left_out, games = faults.len());
            self.alert(count.then(Joint::Sentence.join(faults.iter().take(MOST_NAMED))));
        }
    }

    pub(crate) fn alert(&mut self, text: impl ToText) {
        self.troubles.push((text.to_text(), None));
    }
}

fn word_alerts(
    notices: ResMut<Notices>,
    language: Res<Language>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Notices { alerts, troubles, .. } = notices.into_inner();
    troubles.retain_mut(|(text, words)| {
        let (old, new) = (words.take(), language.word(&*text));
        match old.map(|old| alerts.iter().position(|alert| *alert == old)) {
            Some(Some(place)) => alerts[place].clone_from(&new),
            Some(None) => return false,
            None if alerts.contains(&new) => return false,
            None => {
                warn!("{new}");
                alerts.push(new.clone());
                redraws.write(RequestRedraw);
            }
        }
        *words = Some(new);
        true
    });
}
