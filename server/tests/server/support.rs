//! A server of one's own, and clients that speak plain JSON to it.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

pub const RACE: &str = "[Game \"Star Checkers\"]";
pub const CHESS: &str = "[Setup \"KNBQR/RQBNK\"]";
/// Far longer than anything takes; it only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn key(name: &str) -> String {
    format!("{name:-<24}")
}

pub fn timed(seconds: u32) -> String {
    format!("{CHESS}[TimeControl \"{seconds}+0\"]")
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "{what} never came");
        thread::sleep(Duration::from_millis(20));
    }
}

pub fn command(data: &Path, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starboard-server"));
    command
        .args(["--listen", "127.0.0.1:0", "--data-dir"])
        .arg(data)
        .args(flags.split_whitespace());
    command
}

pub struct Server {
    child: Child,
    pub address: String,
    flags: String,
    pub data: TempDir,
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::start_in(TempDir::new().unwrap(), flags)
    }

    pub fn start_in(data: TempDir, flags: &str) -> Self {
        let (child, address) = spawn(data.path(), flags);
        Self { child, address, flags: flags.into(), data }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Gives whether it left without an error, and its log.
    pub fn stop(&mut self, signal: Signal) -> (bool, String) {
        kill_process(self.pid(), signal).unwrap();
        let mut log = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        (self.child.wait().unwrap().success(), log)
    }

    pub fn start_again(&mut self) {
        (self.child, self.address) = spawn(self.data.path(), &self.flags);
    }

    pub fn send(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<String>,
    ) -> ureq::http::Response<ureq::Body> {
        let agent: ureq::Agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let request = ureq::http::Request::get(format!("http://{}{path}", self.address));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        match body {
            Some(body) => agent.run(request.method("POST").body(body).unwrap()),
            None => agent.run(request.body(()).unwrap()),
        }
        .unwrap()
    }

    /// The status, and the body as JSON or else as a string.
    pub fn call(&self, route: &str, who: Option<&str>, body: Option<Value>) -> (u16, Value) {
        let bearer = who.map(|name| format!("Bearer {}", key(name)));
        let headers: Vec<_> = bearer.iter().map(|bearer| ("Authorization", &**bearer)).collect();
        let mut response =
            self.send(&format!("/api/v1/{route}"), &headers, body.map(|it| it.to_string()));
        let text = response.body_mut().read_to_string().unwrap();
        (response.status().as_u16(), serde_json::from_str(&text).unwrap_or(Value::String(text)))
    }

    #[track_caller]
    pub fn room(&self, record: &str) -> String {
        let (status, body) = self.call("rooms", Some("maker"), Some(json!({ "record": record })));
        assert_eq!(status, 201, "{body}");
        body["room"].as_str().unwrap().into()
    }

    pub fn look(&self, room: &str) -> Value {
        self.call(&format!("rooms/{room}"), None, None).1
    }

    pub fn open_rooms(&self) -> Value {
        self.call("health", None, None).1["open_rooms"].clone()
    }

    pub fn enter(&self, room: &str, name: &str) -> Client {
        Client::connect(&self.address, room).greeted(name)
    }

    /// A room with these people seated in order, and each of them told that play has begun.
    pub fn table<const N: usize>(&self, record: &str, names: [&str; N]) -> (String, [Client; N]) {
        let room = self.room(record);
        let mut clients = names.map(|name| self.enter(&room, name));
        for (client, seat) in clients.iter_mut().zip(1..) {
            client.send(json!({ "type": "sit", "seat": seat }));
        }
        for client in &mut clients {
            client.until(|room| room["pending"]["vacant"] == json!([]));
        }
        (room, clients)
    }

    /// The address of a way to this server that holds everything up by `delay` each way.
    pub fn slow_way(&self, delay: Duration) -> String {
        let (listener, target) = (TcpListener::bind("127.0.0.1:0").unwrap(), self.address.clone());
        let address = listener.local_addr().unwrap().to_string();
        thread::spawn(move || {
            let (near, far) = (listener.accept().unwrap().0, TcpStream::connect(target).unwrap());
            carry(near.try_clone().unwrap(), far.try_clone().unwrap(), delay);
            carry(far, near, delay);
        });
        address
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) {
    let (sender, parcels) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            _ = sender.send((Instant::now() + delay, buffer[..length].into()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in parcels {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
    });
}

fn spawn(data: &Path, flags: &str) -> (Child, String) {
    let mut child =
        command(data, flags).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (child, line.split_once("http://").unwrap().1.into())
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// The room as it was last sent.
    pub room: Value,
}

impl Client {
    pub fn connect(address: &str, room: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let socket =
            tungstenite::client(format!("ws://{address}/api/v1/rooms/{room}"), stream).unwrap().0;
        Self { socket, room: Value::Null }
    }

    pub fn hello(&mut self, name: &str) {
        self.send(json!({ "type": "hello", "key": key(name), "name": name }));
    }

    pub fn greeted(mut self, name: &str) -> Self {
        self.hello(name);
        self.until(|_| true);
        self
    }

    /// A failure shows in what comes next.
    pub fn send(&mut self, message: Value) {
        _ = self.socket.send(Message::text(message.to_string()));
    }

    pub fn say(&mut self, kind: &str) {
        self.send(json!({ "type": kind }));
    }

    /// The next message, or `None` once the socket has closed.
    pub fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                let message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == "room" {
                    self.room = message.clone();
                }
                return Some(message);
            }
        }
    }

    /// Reads on until the room is so. An error on the way fails the test.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Value) -> bool) -> Value {
        while self.room.is_null() || !is_so(&self.room) {
            let message =
                self.next().unwrap_or_else(|| panic!("the socket closed at {}", self.room));
            assert_ne!(message["type"], "error", "{message}");
        }
        self.room.clone()
    }

    #[track_caller]
    pub fn until_ply(&mut self, ply: usize) -> Value {
        self.until(|room| room["moves"].as_array().unwrap().len() == ply)
    }

    #[track_caller]
    pub fn next_of(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.next()).find(|it| it["type"] == kind).expect("the socket closed")
    }

    /// The code of the error that `message` brings.
    #[track_caller]
    pub fn refusal(&mut self, message: Value) -> Value {
        self.send(message);
        self.next_of("error")["code"].clone()
    }

    #[track_caller]
    pub fn play(&mut self, index: usize, text: &str) -> Value {
        self.until_ply(index);
        self.send(a_move(index, text));
        self.until_ply(index + 1)
    }
}

pub fn a_move(index: usize, text: &str) -> Value {
    json!({ "type": "move", "index": index, "move": text })
}
