//! Two players in one room, moving by the clock and timing each move's way to the other.

use std::{error::Error, sync::Arc, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    sync::watch,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, protocol::WebSocketConfig},
};

pub type Trouble = Box<dyn Error + Send + Sync>;

/// What every room plays, and how fast.
pub struct Script {
    /// The whole game.
    pub moves: Vec<String>,
    /// The indexes of the moves that are timed.
    pub timed: std::ops::Range<usize>,
    pub gap: Duration,
}

pub struct Pair([WebSocketStream<TcpStream>; 2]);

impl Pair {
    /// The relay has no seats to take.
    pub async fn connect(address: &str, room: &str, has_seats: bool) -> Result<Self, Trouble> {
        let connect = async || -> Result<_, Trouble> {
            let stream = TcpStream::connect(address).await?;
            stream.set_nodelay(true)?;
            let (url, config) =
                (format!("ws://{address}/api/v1/rooms/{room}"), WebSocketConfig::default());
            Ok(tokio_tungstenite::client_async_with_config(
                url,
                stream,
                Some(config.read_buffer_size(4 << 10)),
            )
            .await?
            .0)
        };
        let mut pair = Self([connect().await?, connect().await?]);
        for side in (0..2).filter(|_| has_seats) {
            pair.send(
                side,
                json!({ "type": "hello", "key": format!("{room}-{side}"), "name": "Somebody" }),
            )
            .await?;
            pair.send(side, json!({ "type": "sit", "seat": side + 1 })).await?;
        }
        let mut is_seated = [!has_seats; 2];
        while is_seated != [true; 2] {
            let (side, _, room) = pair.next().await?;
            is_seated[side] = room["turn"].is_number();
        }
        Ok(pair)
    }

    /// Plays from `phase` after the `start`, and gives how long each move took to arrive.
    pub async fn play(
        mut self,
        script: Arc<Script>,
        phase: Duration,
        mut start: watch::Receiver<Option<Instant>>,
    ) -> Result<(Self, Vec<Duration>), Trouble> {
        let start = self
            .listen_until(async { start.wait_for(Option::is_some).await.ok().and_then(|it| *it) })
            .await?;
        let (mut due, mut delays) = (start.ok_or("the run was called off")? + phase, Vec::new());
        for index in script.timed.clone() {
            self.listen_until(sleep_until(due)).await?;
            let (mover, text, sent_at) = (index % 2, &script.moves[index], Instant::now());
            self.send(mover, json!({ "type": "move", "index": index, "move": text })).await?;
            loop {
                let (side, at, message) = self.next().await?;
                if side != mover && (message["index"] == index || message["moves"][index] == **text)
                {
                    delays.push(at - sent_at);
                    break;
                }
            }
            due += script.gap;
        }
        Ok((self, delays))
    }

    /// Reading is what answers the server's pings.
    async fn listen_until<T>(&mut self, event: impl Future<Output = T>) -> Result<T, Trouble> {
        let mut event = std::pin::pin!(event);
        loop {
            tokio::select! {
                done = &mut event => return Ok(done),
                heard = self.next() => drop(heard?),
            }
        }
    }

    async fn send(&mut self, side: usize, message: Value) -> Result<(), Trouble> {
        Ok(self.0[side].send(Message::text(message.to_string())).await?)
    }

    async fn next(&mut self) -> Result<(usize, Instant, Value), Trouble> {
        let [first, second] = &mut self.0;
        loop {
            let (side, frame) = tokio::select! {
                frame = first.next() => (0, frame),
                frame = second.next() => (1, frame),
            };
            if let Message::Text(text) = frame.ok_or("a socket closed")?? {
                let (at, message) = (Instant::now(), serde_json::from_str::<Value>(&text)?);
                return if message["type"] == "error" {
                    Err(text.as_str().into())
                } else {
                    Ok((side, at, message))
                };
            }
        }
    }
}
