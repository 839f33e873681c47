//! The rooms: making one, and finding the task that has it open.

mod guests;
mod host;
mod state;
mod store;

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub(crate) use guests::Letter;
use host::Command;
use starboard_engine::{Match, record};
use starboard_wire::{ClientMessage, Code, Fault, RoomId, RoomView};
use state::Room;
use store::Store;
use tokio::sync::{mpsc, oneshot, watch};

use crate::{
    Options,
    database::{Folder, OpenError},
    keys::KeyHash,
    workers::Workers,
};

/// Senders wait their turn beyond this, so a flood queues behind nobody but itself.
const INBOX: usize = 4;

pub(crate) struct Rooms {
    open: Mutex<HashMap<RoomId, mpsc::Sender<Command>>>,
    store: Store,
    computer: Workers<()>,
    options: Options,
    started: Instant,
    /// Every room's task holds a receiver until it has stored its clocks.
    is_closing: watch::Sender<bool>,
}

pub(crate) fn not_found() -> Fault {
    Code::NotFound.with("there is no such room; it may have expired")
}

impl Rooms {
    pub(crate) fn open(folder: &Folder, options: &Options) -> Result<Arc<Self>, OpenError> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Arc::new(Self {
            open: Mutex::default(),
            store: Store::open(folder)?,
            computer: Workers::start(
                "the computer player",
                vec![(); (cores - 1).max(1)],
                options.max_queue,
            ),
            options: options.clone(),
            started: Instant::now(),
            is_closing: watch::Sender::new(false),
        }))
    }

    pub(crate) async fn create(&self, record: String) -> Result<RoomId, Fault> {
        let refuse = |error: &dyn std::fmt::Display| {
            Code::BadRecord.with(format!("that record makes no room: {error}"))
        };
        // Playing a long record through would hold up other rooms' moves.
        let game = tokio::task::spawn_blocking(move || record::read(&record)).await;
        let mut game = game.map_err(|error| refuse(&error))?.map_err(|error| refuse(&error))?;
        if game.people().count() < game.start().players() {
            self.computer.check_room()?;
        }
        if game.seed == 0 {
            game.seed = rand::random();
        }
        let (room, id) = (
            Room::new(Match::host(game).map_err(|error| refuse(&error))?),
            RoomId::from_random(rand::random()),
        );
        self.store.write(&id, &room).await?;
        tracing::debug!("a room was made");
        Ok(id)
    }

    pub(crate) async fn look(
        self: &Arc<Self>,
        id: &RoomId,
        key: Option<KeyHash>,
    ) -> Result<RoomView, Fault> {
        ask(&self.inbox(id), |reply| Command::Look { key, reply }).await
    }

    pub(crate) async fn enter(
        self: &Arc<Self>,
        id: &RoomId,
        key: KeyHash,
        name: Option<String>,
    ) -> Result<Visit, Fault> {
        let inbox = self.inbox(id);
        let (guest, letters) = ask(&inbox, |reply| Command::Enter { key, name, reply }).await?;
        Ok(Visit { guest, inbox, letters })
    }

    /// Opens the rooms whose clocks run or whose computer is to move, since nobody may come to them.
    pub(crate) async fn wind_clocks(self: &Arc<Self>) {
        for id in self.store.restless().await.unwrap_or_default() {
            self.inbox(&id);
        }
    }

    pub(crate) async fn expire(&self) {
        while let Ok(count @ 1..) = self.store.delete_some(self.options.expiry).await {
            tracing::info!(count, "rooms expired");
        }
    }

    /// How many are in memory.
    pub(crate) fn count(&self) -> usize {
        self.directory().len()
    }

    /// Ready once [`close`](Self::close) has been called.
    pub(crate) fn closing(&self) -> impl Future<Output = ()> + use<> {
        let mut is_closing = self.is_closing.subscribe();
        async move { _ = is_closing.wait_for(|&is_so| is_so).await }
    }

    pub(crate) async fn close(&self) {
        self.is_closing.send_replace(true);
        self.is_closing.closed().await;
    }

    fn directory(&self) -> MutexGuard<'_, HashMap<RoomId, mpsc::Sender<Command>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn inbox(self: &Arc<Self>, id: &RoomId) -> mpsc::Sender<Command> {
        let mut directory = self.directory();
        if let Some(inbox) = directory.get(id).filter(|inbox| !inbox.is_closed()) {
            return inbox.clone();
        }
        let (inbox, commands) = mpsc::channel(INBOX);
        tokio::spawn(host::run(self.clone(), id.clone(), commands, self.is_closing.subscribe()));
        directory.insert(id.clone(), inbox.clone());
        inbox
    }

    /// Takes a room out of memory, unless somebody has its inbox. Those are handed out under the
    /// same lock, so no room is ever open twice.
    fn release(&self, id: &RoomId, commands: &mpsc::Receiver<Command>) -> bool {
        let mut directory = self.directory();
        commands.sender_strong_count() <= 1 && commands.is_empty() && directory.remove(id).is_some()
    }
}

async fn ask<T>(
    inbox: &mpsc::Sender<Command>,
    command: impl FnOnce(oneshot::Sender<Result<T, Fault>>) -> Command,
) -> Result<T, Fault> {
    let (reply, answer) = oneshot::channel();
    _ = inbox.send(command(reply)).await;
    answer.await.map_err(|_| Code::Busy.with("the server is stopping; try again soon"))?
}

/// A socket's place in a room, until it is dropped.
pub(crate) struct Visit {
    guest: u64,
    inbox: mpsc::Sender<Command>,
    pub(crate) letters: mpsc::Receiver<Letter>,
}

impl Visit {
    pub(crate) async fn say(&self, message: ClientMessage, lag: Duration) {
        let sent_at = Instant::now();
        _ = self.inbox.send(Command::Hear { guest: self.guest, message, lag, sent_at }).await;
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        // A full inbox needs no nudge, since the room looks for leavers after every command.
        self.letters.close();
        _ = self.inbox.try_send(Command::Nudge);
    }
}
