//! The engine on a thread of its own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, SendError, Sender},
    },
    thread,
    time::Instant,
};

use bevy::platform::cell::SyncCell;
use starboard_engine::protocol::{Host, Session};

use crate::{outside::EngineLink, pacing};

pub(crate) struct EngineThread {
    requests: Sender<(u64, Vec<String>)>,
    replies: SyncCell<Receiver<(u64, String)>>,
    /// The id of the only request that is still wanted.
    wanted: Arc<AtomicU64>,
}

impl Default for EngineThread {
    fn default() -> Self {
        let ((requests, inbox), (outbox, replies)) =
            (mpsc::channel::<(u64, Vec<String>)>(), mpsc::channel());
        let wanted = Arc::<AtomicU64>::default();
        let mut host = Thread { id: 0, wanted: wanted.clone(), outbox, started: Instant::now() };
        thread::spawn(move || {
            let mut session = Session::default();
            for (id, lines) in inbox {
                host.id = id;
                // Requests that were replaced while they waited must not hold up the latest.
                for line in lines {
                    if !host.interrupted() {
                        session.handle(&line, &mut host);
                    }
                }
                pacing::wake();
            }
        });
        Self { requests, replies: SyncCell::new(replies), wanted }
    }
}

impl EngineLink for EngineThread {
    fn ask(&mut self, lines: Vec<String>) {
        self.cancel();
        if let Err(SendError((_, lines))) =
            self.requests.send((self.wanted.load(Ordering::Relaxed), lines))
        {
            *self = Self::default();
            self.ask(lines);
        }
    }

    fn cancel(&mut self) {
        self.wanted.fetch_add(1, Ordering::Relaxed);
    }

    fn heard(&mut self) -> Vec<String> {
        let wanted = self.wanted.load(Ordering::Relaxed);
        self.replies
            .get()
            .try_iter()
            .filter(|&(id, _)| id == wanted)
            .map(|(_, line)| line)
            .collect()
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
