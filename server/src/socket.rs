//! One client's WebSocket: its greeting, its heartbeat, its lag and its limits.

use std::{error::Error as _, sync::Arc, time::Duration};

use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use starboard_wire::{ClientMessage, Code, Fault, RoomId, ServerMessage, VERSION};
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    Shared,
    keys::KeyHash,
    limits::{Client, MAX_MESSAGE, SocketPermit},
    room::{Letter, Visit},
};

/// The default would be most of a connection's memory.
const READ_BUFFER: usize = 1 << 10;
/// How long a socket that has been told why it is dropped gets to read that.
const FAREWELL: Duration = Duration::from_secs(1);

/// Even a refusal is made over the socket, since a page cannot read a refused handshake.
pub(crate) fn accept(
    upgrade: WebSocketUpgrade,
    shared: Arc<Shared>,
    client: Client,
    room: Result<RoomId, Fault>,
) -> Response {
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE);
    upgrade.on_upgrade(move |socket| async move {
        let heartbeat = shared.options.heartbeat;
        let mut link =
            Link { socket, heartbeat, heard_at: Instant::now(), pinged_at: None, lags: [None; 2] };
        let farewell = match serve(&mut link, &shared, client, room).await {
            Err(End::Refused(fault)) => Some(Letter::of(&ServerMessage::Error(fault))),
            Err(End::Gone) => return,
            Ok(()) => None,
        };
        _ = timeout(FAREWELL, link.close(farewell)).await;
    })
}

enum End {
    Refused(Fault),
    Gone,
}

impl From<Fault> for End {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

/// Returns once the room has let the client go.
async fn serve(
    link: &mut Link,
    shared: &Shared,
    client: Client,
    room: Result<RoomId, Fault>,
) -> Result<(), End> {
    let (room, permit) = (room?, shared.limits.count_socket(client)?);
    let (greeting_ends, mut visit) = (Instant::now() + link.heartbeat, None::<Visit>);
    loop {
        let deadline = if visit.is_some() { link.deadline() } else { greeting_ends };
        tokio::select! {
                    biased;
                    Some(letter) = async { Some(visit.as_mut()?.letters.recv().await) } => match letter {
                        Some(letter) => link.send(letter).await?,
                        None => return Ok(()),
                    },
                    frame = link.socket.recv() => {
                        let Some(message) = link.read(frame, &permit)? else { continue };
                        let answer = match (shared.limits.count_request(client).and(message), &visit) {
                            (Ok(ClientMessage::Hello { key, name, version }), None) => {
                                check_version(version)?;
                                visit = Some(shared.rooms.enter(&room, KeyHash::of(&key), name).await?);
                                continue;
                            }
                            (Ok(ClientMessage::Ping), _) => ServerMessage::Pong,
                            (Ok(message), Some(visit)) => {
                                visit.say(message, link.lag()).await;
                                continue;
                            }
                            (Ok(_), None) => ServerMessage::Error(Code::BadMessage.with("the first message is hello")),
                            (Err(fault), None) if fault.code == Code::RateLimited => return Err(fault.into()),
        (Err(fault), _) => ServerMessage::Error(fault),
                        };
                        link.send(Letter::of(&answer)).await?;
                    }
                    () = sleep_until(deadline) => match visit {
                        Some(_) if link.pinged_at.is_none() => link.ping().await?,
                        Some(_) => return Err(End::Gone),
                        None => return Err(Code::BadMessage.with("no hello came in time").into()),
                    },
                }
    }
}

fn check_version(version: Option<u32>) -> Result<(), Fault> {
    let Some(other) = version.filter(|&version| version != VERSION) else { return Ok(()) };
    let behind = if other > VERSION { "server" } else { "game" };
    Err(Code::UnsupportedVersion.with(format!(
        "the server speaks version {VERSION} and the game {other}, so the {behind} needs updating"
    )))
}

struct Link {
    socket: WebSocket,
    heartbeat: Duration,
    heard_at: Instant,
    /// When the ping that is still unanswered was sent.
    pinged_at: Option<Instant>,
    /// The last two round trips.
    lags: [Option<Duration>; 2],
}

impl Link {
    /// When to ping, or to give up on a ping.
    fn deadline(&self) -> Instant {
        self.heard_at.max(self.pinged_at.unwrap_or(self.heard_at)) + self.heartbeat
    }

    /// The lesser, so that one late answer buys no time.
    fn lag(&self) -> Duration {
        self.lags.into_iter().flatten().min().unwrap_or_default()
    }

    /// A client's message or what is wrong with it, unless the frame only keeps the socket alive.
    fn read(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
        permit: &SocketPermit,
    ) -> Result<Option<Result<ClientMessage, Fault>>, End> {
        let frame = frame.ok_or(End::Gone)?.map_err(|error| {
            match error.source().and_then(|it| it.downcast_ref()) {
                Some(tungstenite::Error::Capacity(_)) => Code::TooLarge
                    .with(format!("the limit is {MAX_MESSAGE} bytes for a message"))
                    .into(),
                _ => End::Gone,
            }
        })?;
        self.heard_at = Instant::now();
        if let Some(pinged_at) = self.pinged_at.take_if(|_| matches!(frame, Message::Pong(_))) {
            self.lags = [self.lags[1], Some(pinged_at.elapsed())];
            return Ok(None);
        }
        permit.count_message()?;
        let unreadable = |error| {
            Code::BadMessage.with(format!("that is not a message of version {VERSION}: {error}"))
        };
        Ok(match frame {
            Message::Text(_) | Message::Binary(_) => {
                Some(serde_json::from_slice(&frame.into_data()).map_err(unreadable))
            }
            _ => None,
        })
    }

    async fn send(&mut self, letter: Letter) -> Result<(), End> {
        // Ahead of the news, so that its answer is back before the move that it gives credit to.
        if letter.is_timed && self.pinged_at.is_none() {
            self.ping().await?;
        }
        self.write(Message::Text(letter.text)).await
    }

    async fn ping(&mut self) -> Result<(), End> {
        self.pinged_at = Some(Instant::now());
        self.write(Message::Ping(Default::default())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        timeout(self.heartbeat, self.socket.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(End::Gone)
    }

    /// Dropping a socket with input unread would reset it, and lose the farewell on the way.
    async fn close(&mut self, farewell: Option<Letter>) -> Result<(), End> {
        if let Some(letter) = farewell {
            self.send(letter).await?;
        }
        self.write(Message::Close(None)).await?;
        while let Some(Ok(frame)) = self.socket.recv().await {
            if matches!(frame, Message::Close(_)) {
                return Ok(());
            }
        }
        std::future::pending().await
    }
}
