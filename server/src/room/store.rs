//! The rooms on disk. One thread does all the work, and commits whatever has gathered in one go.

use std::{sync::mpsc, thread, time::Duration};

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use starboard_engine::{Match, Mode, record};
use starboard_wire::{Code, Fault, RoomId, Unsettled};
use tokio::sync::oneshot;

use super::{
    not_found,
    state::{Holders, Room},
};
use crate::database::{Folder, OpenError, storage_fault};

const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        record TEXT NOT NULL,
        seating TEXT NOT NULL,
        is_restless INTEGER NOT NULL,
        changed_at INTEGER NOT NULL
    );
    CREATE INDEX restless_rooms ON rooms (is_restless) WHERE is_restless;
    CREATE INDEX rooms_by_age ON rooms (changed_at);
"];

const WRITE: &str = "
    INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5)
    ON CONFLICT DO UPDATE SET record = ?2, seating = ?3, is_restless = ?4, changed_at = ?5";

/// What a room has besides its record. The database holds these names, as JSON.
#[derive(Serialize, Deserialize)]
struct Seating {
    holders: Holders,
    pending: Unsettled,
    /// In milliseconds since 1970.
    waiting_since: i64,
}

/// Does its work, and gives what is to be done once it is known whether that was committed.
type Job = Box<dyn FnOnce(Option<&Connection>) -> Receipt + Send>;
type Receipt = Box<dyn FnOnce(Result<(), Fault>)>;

pub(super) struct Store(mpsc::Sender<Job>);

impl Store {
    pub(super) fn open(folder: &Folder) -> Result<Self, OpenError> {
        let (database, (sender, jobs)) =
            (folder.database("rooms.sqlite", &MIGRATIONS)?, mpsc::channel());
        thread::spawn(move || {
            for first in &jobs {
                commit(&database, [first].into_iter().chain(jobs.try_iter()).collect());
            }
        });
        Ok(Self(sender))
    }

    pub(super) async fn write(&self, id: &RoomId, room: &Room) -> Result<(), Fault> {
        let (holders, pending) = (room.holders.clone(), room.live.pending().into());
        let seating =
            Seating { holders, pending, waiting_since: room.waiting_since.as_millisecond() };
        let seating = serde_json::to_string(&seating).map_err(|error| Code::Storage.with(error))?;
        let record = record::write_stored(room.live.game());
        let row = (
            String::from(id.clone()),
            record,
            seating,
            room.is_restless(),
            Timestamp::now().as_second(),
        );
        self.run(move |database| database.prepare_cached(WRITE)?.execute(row).map(drop)).await
    }

    pub(super) async fn read(&self, id: &RoomId) -> Result<Room, Fault> {
        let id = id.clone();
        let row = self.run(move |database| {
            let mut select =
                database.prepare_cached("SELECT record, seating FROM rooms WHERE id = ?")?;
            select.query_row([id.as_str()], |row| <(String, String)>::try_from(row)).optional()
        });
        let (record, seating) = row.await?.ok_or_else(not_found)?;
        restore(&record, &seating).map_err(|error| {
            tracing::error!(%error, "a stored room is damaged");
            Code::Storage.with(format!("the room’s stored data is damaged: {error}"))
        })
    }

    pub(super) async fn restless(&self) -> Result<Vec<RoomId>, Fault> {
        let select = |database: &Connection| {
            let mut select = database.prepare("SELECT id FROM rooms WHERE is_restless")?;
            select.query_map([], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()
        };
        Ok(self.run(select).await?.iter().flat_map(|id| id.parse()).collect())
    }

    /// Deletes few enough of the rooms of this `age` that no move waits long, and counts them.
    pub(super) async fn delete_some(&self, age: Duration) -> Result<usize, Fault> {
        const DELETE: &str = "
            DELETE FROM rooms WHERE rowid IN
            (SELECT rowid FROM rooms WHERE changed_at < ? AND NOT is_restless LIMIT 100)";
        let oldest = Timestamp::now().as_second().saturating_sub_unsigned(age.as_secs());
        self.run(move |database| database.execute(DELETE, [oldest])).await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Fault> {
        let (reply, answer) = oneshot::channel();
        let job = move |database: Option<&Connection>| -> Receipt {
            let done = database.map(|database| {
                (database.total_changes(), work(database), database.total_changes())
            });
            Box::new(move |committed| {
                _ = reply.send(match done {
                    Some((_, Err(error), _)) => Err(storage_fault(error)),
                    // No room is read while it is being written, so a reading stands regardless.
                    Some((before, Ok(value), after)) if before == after => Ok(value),
                    Some((_, Ok(value), _)) => committed.map(|()| value),
                    None => committed.and(Err(stopped())),
                });
            })
        };
        self.0.send(Box::new(job)).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }
}

fn stopped() -> Fault {
    Code::Storage.with("the server’s database has stopped")
}

fn commit(database: &Connection, jobs: Vec<Job>) {
    let execute = |sql| database.prepare_cached(sql)?.execute([]).map(drop);
    let begun = execute("BEGIN");
    // On a full disk SQLite may roll back by itself. A later job must not then commit alone.
    let open = || Some(database).filter(|it| !it.is_autocommit());
    let receipts: Vec<_> = jobs.into_iter().map(|job| job(open())).collect();
    let committed = begun.and_then(|()| execute("COMMIT")).map_err(storage_fault);
    if open().is_some() {
        _ = execute("ROLLBACK");
    }
    receipts.into_iter().for_each(|receipt| receipt(committed.clone()));
}

fn restore(record: &str, seating: &str) -> Result<Room, Box<dyn std::error::Error>> {
    let Seating { holders, pending, waiting_since } = serde_json::from_str(seating)?;
    let live = Match::new(record::read_stored(record)?, Mode::Hosted).with_pending(pending.into());
    Ok(Room { live, holders, waiting_since: Timestamp::from_millisecond(waiting_since)? })
}
