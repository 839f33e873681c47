//! What the game needs every platform to provide.

use std::{borrow::Cow, path::Path, task::Poll};

use bevy::prelude::*;

use crate::language::Text;

/// Texts by key, which outlast the game.
pub(crate) trait Store: Send + Sync {
    /// Whether another copy of the game has written `key` since this one last saw it.
    fn is_stale(&self, key: &str) -> bool;

    fn keys(&mut self) -> Result<Vec<String>, Text>;

    fn read(&mut self, key: &str) -> Result<Option<String>, Text>;

    fn write(&mut self, key: &str, text: &str) -> Result<(), Text>;

    /// Begins to store many keys and texts, where there is most room. One batch goes at a time.
    fn archive(&mut self, batch: Vec<(String, String)>);

    /// How the batch went. After an error, some of it may have been stored.
    fn receipt(&mut self) -> Poll<Result<(), Text>>;

    /// Moves these keys to where there is most room, if the store has such a place.
    fn make_room(&mut self, _may_move: &dyn Fn(&str) -> bool) {}

    fn remove(&mut self, key: &str) -> Result<(), Text>;

    /// Moves the text under `key` to somewhere safe, and says where.
    fn set_aside(&mut self, key: &str) -> Result<String, Text>;
}

/// Opens the store in a folder or else the usual place, making sure that a key can be read.
/// What goes wrong is added to the list.
pub(crate) type OpenStore = fn(Option<&Path>, &str, &mut Vec<Text>) -> Option<Box<dyn Store>>;

#[derive(Resource)]
pub(crate) struct Storage(pub(crate) OpenStore);

/// The engine, somewhere off the main thread, spoken to in protocol lines.
pub(crate) trait EngineLink: Send + Sync {
    /// Sends `lines` in place of any earlier request.
    fn ask(&mut self, lines: Vec<String>);

    /// Stops the search in progress.
    fn cancel(&mut self);

    /// The lines that have come in answer to the latest request since the last call.
    fn heard(&mut self) -> Vec<String>;
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Engine(pub(crate) Box<dyn EngineLink>);

/// The files of `assets` that a page fetches only when they are wanted. Asking for one by its
/// path begins that, and the game is woken when it has come or, as `None`, failed to.
#[derive(Resource, Deref)]
pub(crate) struct Extras(pub(crate) fn(&str) -> Extra);

pub(crate) type Extra = Poll<Option<Cow<'static, [u8]>>>;

/// What only some platforms can do.
#[derive(Resource)]
pub(crate) struct Abilities {
    /// Opens the system's share sheet with a text.
    pub(crate) share: Option<fn(&str)>,
    pub(crate) has_full_screen: bool,
}

/// Text entry by way of the page, since a canvas cannot raise a phone's keyboard.
/// Only browsers have it.
#[derive(Resource)]
pub(crate) struct PageForm {
    /// Opens a form, given its field's id and label, the text so far, and the most characters.
    pub(crate) open: fn(u64, &str, &str, usize),
    /// Says the same while a finger is still on the field. An iPhone raises its keyboard only
    /// within the tap, which is over before the next frame.
    pub(crate) prepare: fn(u64, &str, &str, usize),
    /// What was entered for the field with this id, once.
    pub(crate) take: fn(u64) -> Option<String>,
}

/// Paints a board's picture without holding up the frames.
pub(crate) trait PainterLink: Send + Sync {
    /// Begins on `order` in place of any other, unless it has. Gives its pixels once, when done.
    fn take(&mut self, order: &str) -> Option<Vec<u8>>;
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Painter(pub(crate) Box<dyn PainterLink>);
