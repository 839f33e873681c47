//! What passes between the game and the world around it. Each platform carries its own end.

mod network;
mod services;

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;
pub(crate) use network::{NamedServer, Network, NetworkLink, News};
pub(crate) use services::{
    Abilities, Engine, EngineLink, Extra, Extras, OpenStore, PageForm, Painter, PainterLink,
    Storage, Store,
};
use starboard_engine::{Game, daily::Date};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Abilities { share: None, has_full_screen: true })
        .add_message::<Incoming>()
        .add_message::<Outgoing>()
        .add_message::<Picture>()
        .add_message::<Sound>()
        .add_message::<News>();
}

/// What the game was started with.
#[derive(Resource, Default)]
pub struct Launch {
    /// Where saves are kept, if not in the usual place.
    pub data_dir: Option<PathBuf>,
    /// The games to open.
    pub records: Vec<Game>,
}

/// What the platform knows, kept up to date by it.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct PlatformInfo {
    /// The local date.
    pub today: Date,
    /// Whether the game is out of sight.
    pub is_hidden: bool,
    /// How long the game has been in sight, in all, as of the start of this frame. A gap between
    /// frames counts for two seconds at most, since a longer one means a sleeping machine.
    pub time_in_sight: Duration,
    /// Whether the system asks for reduced motion.
    pub prefers_stillness: bool,
    /// The address that shared links lead to. Without one, codes are shared.
    pub site: String,
}

/// A record, a link or a backup that was pasted, dropped, chosen or followed.
#[derive(Message)]
pub struct Incoming {
    /// What to call it in a notice, such as "the link" or a file's name.
    pub source: String,
    /// In any encoding that a record may have.
    pub bytes: Vec<u8>,
}

impl Incoming {
    /// A backup of fifty thousand games is smaller. Platforms read one byte more than this.
    pub(crate) const MAX_BYTES: usize = 64 << 20;

    /// The sources that the game has its own words for.
    pub(crate) const LINK: &str = "the link";
    pub(crate) const PASTED: &str = "the pasted text";

    /// Text from the clipboard.
    pub fn pasted(text: impl Into<String>) -> Self {
        Self { source: Self::PASTED.into(), bytes: text.into().into() }
    }
}

/// Something for the platform to do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outgoing {
    /// Put this text on the clipboard.
    Copy(String),
    /// Let the player save a file.
    SaveFile {
        /// The name to suggest.
        name: String,
        /// The contents.
        text: String,
    },
    /// Send the clipboard as an [`Incoming`].
    Paste,
    /// Let the player choose a file, and send it as an [`Incoming`].
    ChooseFile,
}

/// A picture for the player to save.
#[derive(Message, Clone)]
pub struct Picture {
    /// The name to suggest.
    pub name: String,
    /// The file.
    pub bytes: Vec<u8>,
}

/// Something for the platform to play.
#[derive(Message)]
pub(crate) struct Sound {
    /// One channel, at the art's sample rate.
    pub(crate) samples: Arc<[f32]>,
    pub(crate) speed: f32,
    pub(crate) gain: f32,
}
