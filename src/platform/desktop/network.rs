//! Requests and the room's socket, each on a thread of its own.

use std::{
    error::Error,
    io::ErrorKind,
    net::{TcpStream, ToSocketAddrs},
    sync::{
        LazyLock,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::platform::cell::SyncCell;
use starboard_wire::{ClientMessage, Key, RoomId, Server};
use tungstenite::{Message, client::IntoClientRequest};

use crate::{
    outside::{NetworkLink, News},
    pacing,
};

/// How long an answer may take before the server is given up on.
const PATIENCE: Duration = Duration::from_secs(8);
/// How long the room may be silent before it is asked whether it is there.
const QUIET: Duration = Duration::from_secs(15);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// One thread reads and writes, so this is the longest that a message waits to leave.
const READ_SLICE: Duration = Duration::from_millis(25);

static HTTP: LazyLock<ureq::Agent> = LazyLock::new(|| {
    #[allow(deprecated, reason = "the other provider adds post-quantum keys, and a large C build")]
    let provider = rustls::crypto::ring::default_provider();
    _ = provider.install_default();
    ureq::Agent::config_builder()
        .http_status_as_error(false)
        .timeout_global(Some(2 * PATIENCE))
        .build()
        .into()
});

pub(crate) struct NetworkThreads {
    answerer: Sender<News>,
    answers: SyncCell<Receiver<News>>,
    /// Dropping it ends the room's thread.
    room: Option<(Sender<String>, SyncCell<Receiver<News>>)>,
}

impl Default for NetworkThreads {
    fn default() -> Self {
        let (answerer, answers) = mpsc::channel();
        Self { answerer, answers: SyncCell::new(answers), room: None }
    }
}

impl NetworkLink for NetworkThreads {
    fn request(&mut self, id: u32, url: &str, key: Option<&Key>, body: Option<String>) {
        let (url, key, answerer) = (url.to_owned(), key.cloned(), self.answerer.clone());
        thread::spawn(move || tell(&answerer, News::Answer(id, fetch(&url, key, body).ok())));
    }

    fn join(&mut self, server: &Server, room: &RoomId, hello: String) {
        let ((sender, outbox), (teller, news)) = (mpsc::channel(), mpsc::channel());
        let socket = RoomSocket { url: server.socket(room), hello, outbox, teller };
        thread::spawn(move || socket.stay());
        self.room = Some((sender, SyncCell::new(news)));
    }

    fn send(&mut self, text: String) {
        _ = self.room.as_ref().map(|(sender, _)| sender.send(text));
    }

    fn leave(&mut self) {
        self.room = None;
    }

    fn news(&mut self) -> Vec<News> {
        let heard = self.room.iter_mut().flat_map(|(_, news)| news.get().try_iter());
        self.answers.get().try_iter().chain(heard).collect()
    }
}

fn tell(teller: &Sender<News>, news: News) {
    _ = teller.send(news).map(|()| pacing::wake());
}

fn fetch(url: &str, key: Option<Key>, body: Option<String>) -> Result<(u16, String), ureq::Error> {
    let mut request = ureq::http::Request::get(url);
    if let Some(key) = key {
        request = request.header("Authorization", format!("Bearer {}", key.as_str()));
    }
    let mut response = match body {
        Some(body) => {
            HTTP.run(request.method("POST").header("Content-Type", "application/json").body(body)?)
        }
        None => HTTP.run(request.body(())?),
    }?;
    Ok((response.status().as_u16(), response.body_mut().read_to_string()?))
}

struct RoomSocket {
    url: String,
    hello: String,
    outbox: Receiver<String>,
    teller: Sender<News>,
}

impl RoomSocket {
    fn stay(self) {
        let mut pause = FIRST_PAUSE;
        loop {
            let began = Instant::now();
            if self.converse().is_ok() {
                return;
            }
            tell(&self.teller, News::CutOff);
            pause =
                if began.elapsed() > QUIET { FIRST_PAUSE } else { (2 * pause).min(LONGEST_PAUSE) };
            // The chance keeps a restarted server from getting everybody back at once.
            let until = Instant::now() + pause.mul_f32(rand::random_range(0.5..1.0));
            while let Some(rest) = until.checked_duration_since(Instant::now()) {
                if self.outbox.recv_timeout(rest) == Err(RecvTimeoutError::Disconnected) {
                    return;
                }
            }
        }
    }

    /// Succeeds only once the game has left the room.
    fn converse(&self) -> Result<(), Box<dyn Error>> {
        let request = self.url.as_str().into_client_request()?;
        let stream = connect(request.uri())?;
        let (mut socket, _) = tungstenite::client_tls(request, stream.try_clone()?)?;
        stream.set_read_timeout(Some(READ_SLICE))?;
        socket.send(Message::text(&self.hello))?;
        let (mut heard_at, mut asked_at) = (Instant::now(), Some(Instant::now()));
        while asked_at.is_none_or(|at| at.elapsed() < PATIENCE) {
            let text = match self.outbox.try_recv() {
                Ok(text) => Some(text),
                Err(TryRecvError::Disconnected) => return socket.close(None).or(Ok(())),
                Err(TryRecvError::Empty) if asked_at.is_some() || heard_at.elapsed() < QUIET => {
                    None
                }
                Err(TryRecvError::Empty) => Some(serde_json::to_string(&ClientMessage::Ping)?),
            };
            if let Some(text) = text {
                socket.send(Message::text(text))?;
                asked_at.get_or_insert_with(Instant::now);
            }
            match socket.read() {
                Ok(Message::Text(text)) => {
                    (heard_at, asked_at) = (Instant::now(), None);
                    tell(&self.teller, News::Heard(text.to_string(), heard_at));
                }
                Err(tungstenite::Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                other => _ = other?,
            }
        }
        Err("the server has gone silent".into())
    }
}

fn connect(address: &tungstenite::http::Uri) -> Result<TcpStream, Box<dyn Error>> {
    let port =
        address.port_u16().unwrap_or(if address.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut hosts = format!("{}:{port}", address.host().unwrap_or_default()).to_socket_addrs()?;
    let stream = hosts
        .find_map(|host| TcpStream::connect_timeout(&host, PATIENCE).ok())
        .ok_or("no answer")?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    Ok(stream)
}
