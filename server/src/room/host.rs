//! The task that has one room open. It keeps the time, and stores each change before telling of it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use jiff::Timestamp;
use starboard_engine::{Action, Match, Mover, Refusal, Seats, computer, protocol::Request};
use starboard_wire::{ClientMessage, Code, Fault, RoomId, RoomView, SeatNumber, ServerMessage};
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::{sleep, timeout},
};

use super::{
    Rooms,
    guests::{Guests, Letter},
    state::{Room, Sequel, tidy_name},
};
use crate::keys::KeyHash;

/// The most lag that a move is credited.
const MOST_CREDIT: Duration = Duration::from_millis(500);
/// How soon what a full disk or a full queue refused is tried again.
const RETRY: Duration = Duration::from_secs(1);

type Reply<T> = oneshot::Sender<Result<T, Fault>>;

pub(super) enum Command {
    Look {
        key: Option<KeyHash>,
        reply: Reply<RoomView>,
    },
    Enter {
        key: KeyHash,
        name: Option<String>,
        reply: Reply<(u64, mpsc::Receiver<Letter>)>,
    },
    Hear {
        guest: u64,
        message: ClientMessage,
        lag: Duration,
        sent_at: Instant,
    },
    /// Somebody has left.
    Nudge,
}

pub(super) async fn run(
    rooms: Arc<Rooms>,
    id: RoomId,
    mut commands: mpsc::Receiver<Command>,
    mut is_closing: watch::Receiver<bool>,
) {
    let room = match rooms.store.read(&id).await {
        Ok(room) => room,
        Err(fault) => return refuse_all(&rooms, &id, commands, fault).await,
    };
    let now = Instant::now();
    let (guests, online) = Default::default();
    let mut host =
        Host { rooms, id, room, guests, online, charged_at: now, thought: None, retry_at: now };
    loop {
        host.ask_computer();
        let alarm = host.time_to_alarm();
        tokio::select! {
            biased;
            () = async { _ = is_closing.wait_for(|&is_so| is_so).await } => break,
            Some(command) = commands.recv() => host.obey(command).await,
            Some(thought) = async { Some(host.thought.as_mut()?.await) } => host.play(thought.ok().flatten()).await,
            () = sleep(alarm) => {
                if host.is_idle() && host.rooms.release(&host.id, &commands) {
                    return;
                }
                host.look_at_flag().await;
            }
        }
        host.take_attendance().await;
    }
    if host.room.live.running_clock().is_some() {
        _ = host.change(Instant::now(), |_| Ok(())).await;
    }
}

async fn refuse_all(
    rooms: &Rooms,
    id: &RoomId,
    mut commands: mpsc::Receiver<Command>,
    fault: Fault,
) {
    while !rooms.release(id, &commands) {
        match timeout(Duration::from_millis(50), commands.recv()).await {
            Ok(Some(Command::Look { reply, .. })) => _ = reply.send(Err(fault.clone())),
            Ok(Some(Command::Enter { reply, .. })) => _ = reply.send(Err(fault.clone())),
            _ => {}
        }
    }
}

struct Host {
    rooms: Arc<Rooms>,
    id: RoomId,
    /// As it is on disk.
    room: Room,
    guests: Guests,
    /// The seats that everybody was last told are connected.
    online: Seats,
    /// The moment that the room's clocks read as of. Time that the server was down is before it.
    charged_at: Instant,
    /// What the computer is working out. Any change to the room drops it.
    thought: Option<oneshot::Receiver<Option<Action>>>,
    retry_at: Instant,
}

impl Host {
    async fn obey(&mut self, command: Command) {
        match command {
            Command::Look { key, reply } => {
                let you = key.map(|key| self.room.seats_of(&key)).unwrap_or_default();
                _ = reply.send(Ok(RoomView { you, ..self.view() }));
            }
            Command::Enter { key, name, reply } => _ = reply.send(self.enter(key, name).await),
            Command::Hear { guest, message, lag, sent_at } => {
                let is_move = matches!(message, ClientMessage::Move { .. });
                let credit = if is_move { lag.min(MOST_CREDIT) } else { Duration::ZERO };
                let at = sent_at.checked_sub(credit).unwrap_or(sent_at);
                if let Err(fault) = self.hear(guest, message, at).await
                    && let Some(guest) = self.guests.get(guest)
                {
                    guest.send(Letter::of(&ServerMessage::Error(fault)));
                }
            }
            Command::Nudge => {}
        }
    }

    async fn enter(
        &mut self,
        key: KeyHash,
        name: Option<String>,
    ) -> Result<(u64, mpsc::Receiver<Letter>), Fault> {
        let (most_watchers, own) = (self.rooms.options.max_watchers, self.room.seats_of(&key));
        let (guest, letters) =
            self.guests.admit(&self.room, key.clone(), tidy_name(name)?, most_watchers)?;
        let returns = own.iter().any(|seat| self.room.live.allows(&Action::Return(seat)));
        if !returns || self.change(Instant::now(), |room| room.welcome_back(&key)).await.is_err() {
            self.show(self.online.includes(own).then_some(guest));
        }
        Ok((guest, letters))
    }

    async fn hear(&mut self, id: u64, message: ClientMessage, at: Instant) -> Result<(), Fault> {
        let Some(guest) = self.guests.get(id) else { return Ok(()) };
        let (key, name) = (guest.key.clone(), guest.name.clone());
        match message {
            ClientMessage::Move { index, text } if self.room.has_played(&key, index, &text) => {
                self.show(Some(id))
            }
            ClientMessage::Say { phrase } => {
                let seat = self.room.seats_of(&key).iter().next();
                let seat = SeatNumber(seat.ok_or(Code::NotAllowed.with("watchers do not speak"))?);
                guest.count_phrase()?;
                self.guests.tell_all(&ServerMessage::Said { seat, phrase });
            }
            message => {
                let wait = self.time_to_claim().filter(|_| message == ClientMessage::Claim);
                let is_early = message == ClientMessage::Claim && wait != Some(Duration::ZERO);
                self.change(at, |room| {
                    room.obey(&key, name.as_deref(), message)?;
                    if is_early { Err(too_soon(wait)) } else { Ok(()) }
                })
                .await?;
            }
        }
        Ok(())
    }

    /// Runs the clock up to `at`, and then makes `edit`, on a copy. Only once that is stored does
    /// it become the room. If the flag fell first, that is the change, and the edit is refused.
    async fn change(
        &mut self,
        at: Instant,
        edit: impl FnOnce(&mut Room) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut room = self.room.clone();
        let has_flagged = run_clock(&mut room.live, at.saturating_duration_since(self.charged_at));
        let edited = match has_flagged {
            true => Err(Code::GameOver.with("the time ran out first")),
            false => Ok(edit(&mut room)?),
        };
        self.rooms
            .store
            .write(&self.id, &room)
            .await
            .inspect_err(|_| self.retry_at = Instant::now() + RETRY)?;
        // A turn's time starts when it can be known of.
        let is_same_turn =
            room.live.running_clock().is_some_and(|it| Some(it) == self.room.live.running_clock());
        self.charged_at = if is_same_turn { at.max(self.charged_at) } else { Instant::now() };
        (self.room, self.thought) = (room, None);
        self.show(None);
        edited
    }

    fn show(&mut self, only: Option<u64>) {
        self.online = if only.is_none() { self.guests.online(&self.room) } else { self.online };
        let view = self.view();
        self.guests.show(&self.room, view, only);
    }

    fn view(&self) -> RoomView {
        let live = &self.room.live;
        // A move may still be on its way, so a view shows no flag that has not been stored.
        let spent = self.time_left().map(|left| {
            self.charged_at.elapsed().min(left.saturating_sub(Duration::from_millis(1)))
        });
        let now = spent.filter(|spent| spent.as_millis() > 0).map(|spent| {
            let mut now = live.clone();
            run_clock(&mut now, spent);
            now
        });
        RoomView {
            claim_in: self.time_to_claim().map(|wait| wait.as_millis() as u64),
            rematch: self.room.wishing(Sequel::Rematch),
            play_on: self.room.wishing(Sequel::Places),
            ..RoomView::of(now.as_ref().unwrap_or(live), self.online)
        }
    }

    /// What the running clock read at `charged_at`.
    fn time_left(&self) -> Option<Duration> {
        Some(self.room.live.game().clocks?.left(self.room.live.running_clock()?))
    }

    fn time_to_flag(&self) -> Option<Duration> {
        Some((self.time_left()? + MOST_CREDIT).saturating_sub(self.charged_at.elapsed()))
    }

    async fn look_at_flag(&mut self) {
        if self.time_to_flag() == Some(Duration::ZERO) {
            _ = self.change(Instant::now(), |_| Ok(())).await;
        }
    }

    /// How much longer the person to move must stay away before the others may claim.
    fn time_to_claim(&self) -> Option<Duration> {
        let (game, options) = (self.room.live.game(), &self.rooms.options);
        let Mover::Person(seat) = self.room.live.mover() else { return None };
        let is_slow_duel = game.clocks.is_none() && game.start().players() == 2;
        let wait = if is_slow_duel { options.long_absence } else { options.absence };
        let away = Duration::try_from(self.room.waiting_since.duration_until(Timestamp::now()))
            .unwrap_or_default();
        // Nobody could have come while the server was down.
        let to_return = options.absence.saturating_sub(self.rooms.started.elapsed());
        (!self.online.contains(seat)).then(|| wait.saturating_sub(away).max(to_return.min(wait)))
    }

    async fn take_attendance(&mut self) {
        self.guests.forget_leavers();
        let online = self.guests.online(&self.room);
        if online == self.online {
            return;
        }
        if matches!(self.room.live.mover(), Mover::Person(seat) if self.online.contains(seat) && !online.contains(seat))
        {
            self.room.waiting_since = Timestamp::now();
            _ = self.rooms.store.write(&self.id, &self.room).await;
        }
        self.show(None);
    }

    fn is_idle(&self) -> bool {
        self.guests.is_empty() && self.thought.is_none() && !self.room.is_restless()
    }

    fn time_to_alarm(&self) -> Duration {
        let to_retry = self.retry_at.checked_duration_since(Instant::now());
        let to_flag = self.time_to_flag().map(|time| time.max(to_retry.unwrap_or_default()));
        let to_idle =
            if self.guests.is_empty() { self.rooms.options.idle } else { Duration::from_hours(1) };
        to_retry.into_iter().chain(to_flag).fold(to_idle, Duration::min)
    }

    fn ask_computer(&mut self) {
        let is_wanted = self.thought.is_none() && Instant::now() >= self.retry_at;
        let Some((seat, request)) = is_wanted.then(|| self.room.live.request()).flatten() else {
            return;
        };
        if self.guests.is_empty()
            && !self.room.is_restless()
            && !matches!(request, Request::Draw(..))
        {
            return;
        }
        let think = move |(): &mut ()| match request {
            Request::Move(game, rung) => {
                computer::choose_as(&game, rung).map(|mv| Action::Move(seat, mv))
            }
            Request::Draw(game, _) if computer::accepts_draw(&game, seat) => {
                Some(Action::AcceptDraw(seat))
            }
            _ => Some(Action::DeclineDraw(seat)),
        };
        match self.rooms.computer.queue(think) {
            Ok(thought) => self.thought = Some(thought),
            Err(_) => self.retry_at = Instant::now() + RETRY,
        }
    }

    async fn play(&mut self, action: Option<Action>) {
        self.thought = None;
        let edit = |room: &mut Room| Ok(room.apply(action.ok_or(Refusal::NotYourTurn)?)?);
        if self.change(Instant::now(), edit).await.is_err() {
            self.retry_at = Instant::now() + RETRY;
        }
    }
}

/// Says whether that ended the game.
fn run_clock(live: &mut Match, time: Duration) -> bool {
    live.apply(Action::Elapse(time)).is_ok() && live.game().outcome().is_some()
}

fn too_soon(wait: Option<Duration>) -> Fault {
    match wait {
        Some(wait) => Code::NotAllowed
            .with(format!("that player has {} more seconds to return", wait.as_secs() + 1)),
        None => Refusal::NotAway.into(),
    }
}
