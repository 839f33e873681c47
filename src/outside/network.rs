//! The way to a server. Nothing here waits: whatever comes back is news in a later frame.

use bevy::{platform::time::Instant, prelude::*};
use starboard_wire::{Key, RoomId, Server};

/// The server that the platform names: a site's own, or the one on the command line.
#[derive(Resource, Default)]
pub(crate) struct NamedServer {
    pub(crate) server: Option<Server>,
    /// Whether no other may be asked anything, as a page may not.
    pub(crate) is_exclusive: bool,
}

pub(crate) trait NetworkLink: Send + Sync {
    /// Makes a request over HTTP: a `POST` if it has a body.
    fn request(&mut self, id: u32, url: &str, key: Option<&Key>, body: Option<String>);

    /// Keeps a socket open to one room, in place of any other. It notices silence, comes back by
    /// itself with back-off, and says `hello` each time.
    fn join(&mut self, server: &Server, room: &RoomId, hello: String);

    /// Says something in the room. While the socket is down, it is lost.
    fn send(&mut self, text: String);

    fn leave(&mut self);

    fn news(&mut self) -> Vec<News>;
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Network(pub(crate) Box<dyn NetworkLink>);

#[derive(Message)]
pub(crate) enum News {
    /// The status and body of the answer to a request, unless none came.
    Answer(u32, Option<(u16, String)>),
    /// Something said in the room, and when it arrived.
    Heard(String, Instant),
    /// The room's socket is down.
    CutOff,
}
