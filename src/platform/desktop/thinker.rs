//! The engine on a thread of its own, spoken to in protocol lines.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Instant,
};

use bevy::platform::cell::SyncCell;
use starboard_engine::protocol::{Host, Session};

pub(crate) struct Thinker {
    requests: Sender<(u64, Vec<String>)>,
    replies: SyncCell<Receiver<(u64, String)>>,
    /// The id of the only request that is still wanted.
    wanted: Arc<AtomicU64>,
}

impl Default for Thinker {
    fn default() -> Self {
        let ((requests, inbox), (outbox, replies)) =
            (mpsc::channel::<(u64, Vec<String>)>(), mpsc::channel());
        let wanted = Arc::<AtomicU64>::default();
        let mut host = Thread { id: 0, wanted: wanted.clone(), outbox, started: Instant::now() };
        thread::spawn(move || {
            let mut session = Session::default();
            for (id, lines) in inbox {
                host.id = id;
                for line in lines {
                    session.handle(&line, &mut host);
                }
            }
        });
        Self { requests, replies: SyncCell::new(replies), wanted }
    }
}

impl Thinker {
    /// Sends `lines` in place of any earlier request. Replies carry the id that is returned.
    pub(crate) fn ask(&mut self, lines: Vec<String>) -> u64 {
        self.cancel();
        let id = self.wanted.load(Ordering::Relaxed);
        if self.requests.send((id, lines.clone())).is_err() {
            *self = Self::default();
            return self.ask(lines);
        }
        id
    }

    /// Stops the search in progress.
    pub(crate) fn cancel(&mut self) {
        self.wanted.fetch_add(1, Ordering::Relaxed);
    }

    /// The lines that have come since the last call, each with its request's id.
    pub(crate) fn heard(&mut self) -> impl Iterator<Item = (u64, String)> {
        self.replies.get().try_iter()
    }
}

struct Thread {
    id: u64,
    wanted: Arc<AtomicU64>,
    outbox: Sender<(u64, String)>,
    started: Instant,
}

impl Host for Thread {
    fn say(&mut self, line: &str) {
        // This fails only once the game has closed.
        let _ = self.outbox.send((self.id, line.into()));
    }

    fn now(&mut self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn interrupted(&mut self) -> bool {
        self.wanted.load(Ordering::Relaxed) != self.id
    }
}
