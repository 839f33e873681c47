//! The least that a server on the same stack could do: commit each message as a row, and pass it on.

use std::{
    collections::HashMap,
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use axum::{
    Router,
    extract::{
        Path, WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    routing::get,
    serve::ListenerExt,
};
use rusqlite::Connection;
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot},
};

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Relay {
    #[arg(long)]
    listen: SocketAddr,
    #[arg(long)]
    data_dir: PathBuf,
}

type Row = (String, Utf8Bytes, oneshot::Sender<()>);

struct Shared {
    rows: mpsc::UnboundedSender<Row>,
    rooms: Mutex<HashMap<String, Vec<mpsc::UnboundedSender<Utf8Bytes>>>>,
}

impl Relay {
    #[tokio::main]
    pub async fn run(self) -> Result<(), Failure> {
        let database = Connection::open(self.data_dir.join("relay.sqlite"))?;
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE messages (room, text);")?;
        let (rows, queue) = mpsc::unbounded_channel();
        thread::spawn(move || store(&database, queue));
        let shared = Arc::new(Shared { rows, rooms: Mutex::default() });
        let enter = async move |Path(room): Path<String>, upgrade: WebSocketUpgrade| {
            let upgrade = upgrade.read_buffer_size(1 << 10).write_buffer_size(0);
            upgrade.on_upgrade(async move |socket| _ = relay(socket, room, &shared).await)
        };
        let listener = TcpListener::bind(self.listen).await?;
        println!("http://{}", listener.local_addr()?);
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        Ok(axum::serve(listener, Router::new().route("/api/v1/rooms/{room}", get(enter))).await?)
    }
}

fn store(database: &Connection, mut queue: mpsc::UnboundedReceiver<Row>) -> rusqlite::Result<()> {
    let mut insert = database.prepare("INSERT INTO messages VALUES (?, ?)")?;
    while let Some((room, text, done)) = queue.blocking_recv() {
        insert.execute((room, text.as_str()))?;
        _ = done.send(());
    }
    Ok(())
}

async fn relay(mut socket: WebSocket, room: String, shared: &Shared) -> Option<()> {
    let rooms = || shared.rooms.lock().unwrap_or_else(PoisonError::into_inner);
    let (outbox, mut letters) = mpsc::unbounded_channel();
    rooms().entry(room.clone()).or_default().push(outbox);
    loop {
        tokio::select! {
            letter = letters.recv() => socket.send(Message::Text(letter?)).await.ok()?,
            frame = socket.recv() => {
                let (text, (done, committed)) = (frame?.ok()?.into_text().ok()?, oneshot::channel());
                shared.rows.send((room.clone(), text.clone(), done)).ok()?;
                committed.await.ok()?;
                rooms()[&room].iter().for_each(|outbox| _ = outbox.send(text.clone()));
            }
        }
    }
}
