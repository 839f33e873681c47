//! A real server on a thread, and a way to it that can be cut.

use std::{
    io,
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread,
};

use clap::Parser;
use starboard_server::{Options, Server};
use tempfile::TempDir;

use crate::driver::{Driver, PHONE, backup_of};

/// The open connections, or `None` while the way is cut.
type Streams = Arc<Mutex<Option<Vec<TcpStream>>>>;

pub struct Stage {
    pub address: String,
    streams: Streams,
    _stop: tokio::sync::oneshot::Sender<()>,
}

impl Stage {
    pub fn new(flags: &str) -> Self {
        let ((stop, stopped), (told, bound)) = (tokio::sync::oneshot::channel(), mpsc::channel());
        let flags = flags.to_owned();
        thread::spawn(move || {
            let data = TempDir::new().unwrap();
            let fixed =
                ["server", "--listen", "127.0.0.1:0", "--data-dir", data.path().to_str().unwrap()];
            let options = Options::parse_from(fixed.into_iter().chain(flags.split_whitespace()));
            tokio::runtime::Runtime::new().unwrap().block_on(async {
                let server = Server::bind(options).await.unwrap();
                told.send(server.address().unwrap()).unwrap();
                server.run(async { _ = stopped.await }).await.unwrap();
            });
        });
        let (target, listener) = (bound.recv().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let (address, streams) =
            (format!("http://{}", listener.local_addr().unwrap()), Streams::default());
        let open = streams.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let (Some(open), Ok(far)) =
                    (&mut *open.lock().unwrap(), TcpStream::connect(target))
                {
                    for (from, to) in [(&near, &far), (&far, &near)] {
                        let (mut from, mut to) =
                            (from.try_clone().unwrap(), to.try_clone().unwrap());
                        thread::spawn(move || {
                            (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both))
                        });
                    }
                    open.push(near);
                }
            }
        });
        let stage = Self { address, streams, _stop: stop };
        stage.mend();
        stage
    }

    pub fn cut(&self) {
        self.streams
            .lock()
            .unwrap()
            .take()
            .iter()
            .flatten()
            .for_each(|it| _ = it.shutdown(Shutdown::Both));
    }

    pub fn mend(&self) {
        self.streams.lock().unwrap().get_or_insert_default();
    }

    /// A new device that has this server and this name in its settings, at its home screen.
    pub fn player(&self, name: &str) -> Driver {
        let mut driver = Driver::in_new_dir(None, PHONE);
        let settings = format!("settings:(name:{name:?},server:{:?})", self.address);
        driver.paste(&backup_of([""; 0]).replace("settings:()", &settings));
        driver.press("Back");
        driver
    }
}

impl Driver {
    #[track_caller]
    pub fn wait_for(&mut self, part: &str) {
        self.wait_until(part, |driver| driver.shows(part));
        self.frames(3);
    }

    /// Makes a room with these choices, and gives its invitation.
    pub fn invite(&mut self, choices: &[&str]) -> String {
        self.wait_for("Play a friend");
        ["Play a friend"].iter().chain(choices).for_each(|choice| self.tab_to(choice));
        self.press("Invite");
        self.wait_for("Send the invitation");
        self.press("Send the invitation");
        self.copied()
    }

    pub fn accept(&mut self, invitation: &str, colour: &str) {
        self.paste(&format!("Join me! {invitation}"));
        self.wait_for(&format!("Sit as {colour}"));
        self.tab_to(&format!("Sit as {colour}"));
    }

    #[track_caller]
    pub fn play_in_turn(&mut self, text: &str) {
        self.wait_until("a turn", |driver| {
            matches!(driver.active().live().mover(), starboard_engine::Mover::Person(_))
        });
        self.assert_table_matches_game();
        self.frames(12);
        self.play(text);
    }
}
