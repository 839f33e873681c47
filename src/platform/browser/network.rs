//! The network, by way of `web/src/network.js`.

use std::cell::RefCell;

use bevy::platform::time::Instant;
use starboard_wire::{Key, RoomId, Server};
use wasm_bindgen::prelude::*;

use crate::{
    outside::{NamedServer, NetworkLink, News},
    pacing,
};

#[wasm_bindgen(js_namespace = starboardNetwork)]
extern "C" {
    /// The address of the server that the page names, or nothing.
    fn server() -> String;
    fn request(id: u32, url: &str, key: Option<&str>, body: Option<String>);
    fn join(url: &str, room: &str, hello: &str);
    fn send(text: &str);
    fn leave();
}

thread_local! {
    static NEWS: RefCell<Vec<News>> = RefCell::default();
}

/// Gives the answer to a request. A status of 0 means that none came.
#[wasm_bindgen]
pub fn answered(id: u32, status: u16, body: String) {
    post(News::Answer(id, (status > 0).then_some((status, body))));
}

/// Passes on what was said in the room, or with nothing, that its socket is down.
#[wasm_bindgen]
pub fn heard(text: Option<String>) {
    post(text.map_or(News::CutOff, |text| News::Heard(text, Instant::now())));
}

fn post(news: News) {
    NEWS.with_borrow_mut(|all| all.push(news));
    pacing::wake();
}

pub(super) fn named_server() -> NamedServer {
    NamedServer { server: server().parse().ok(), is_exclusive: true }
}

#[derive(Default)]
pub(crate) struct PageNetwork;

impl NetworkLink for PageNetwork {
    fn request(&mut self, id: u32, url: &str, key: Option<&Key>, body: Option<String>) {
        request(id, url, key.map(Key::as_str), body);
    }

    fn join(&mut self, server: &Server, room: &RoomId, hello: String) {
        self.leave();
        join(&server.socket(room), room.as_str(), &hello);
    }

    fn send(&mut self, text: String) {
        send(&text);
    }

    fn leave(&mut self) {
        leave();
        NEWS.with_borrow_mut(|all| all.retain(|news| matches!(news, News::Answer(..))));
    }

    fn news(&mut self) -> Vec<News> {
        NEWS.take()
    }
}
