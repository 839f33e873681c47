//! What one address, and one socket, may ask of the server.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use starboard_wire::{Code, Fault};

use crate::Options;

/// The largest message in a room, in bytes.
pub(crate) const MAX_MESSAGE: usize = 4 << 10;
/// The largest body of a request, and so the largest record, in bytes.
pub(crate) const MAX_BODY: usize = 32 << 10;

/// Who a limit counts against. A home has a whole IPv6 network, so that counts as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

type Sockets = Arc<Mutex<HashMap<Client, usize>>>;

/// `None` where the limits are lifted.
pub(crate) struct Limits(Option<Meters>);

struct Meters {
    rate: NonZeroU32,
    most_rooms: NonZeroU32,
    most_sockets: usize,
    requests: DefaultKeyedRateLimiter<Client>,
    rooms: DefaultKeyedRateLimiter<Client>,
    sockets: Sockets,
}

impl Limits {
    pub(crate) fn new(options: &Options) -> Self {
        let most_rooms = at_least_one(options.max_rooms);
        Self(NonZeroU32::new(options.rate_limit.min(1_000_000)).map(|rate| Meters {
            rate,
            most_rooms,
            most_sockets: options.max_sockets,
            requests: RateLimiter::keyed(
                Quota::per_second(rate).allow_burst(at_least_one(2 * rate.get())),
            ),
            rooms: RateLimiter::keyed(Quota::per_hour(most_rooms)),
            sockets: Sockets::default(),
        }))
    }

    pub(crate) fn count_request(&self, client: Client) -> Result<(), Fault> {
        let Some(Meters { requests, rate, .. }) = &self.0 else { return Ok(()) };
        requests.check_key(&client).map_err(|_| {
            Code::RateLimited.with(format!(
                "the rate limit is {rate} requests and messages a second from one address"
            ))
        })
    }

    pub(crate) fn count_room(&self, client: Client) -> Result<(), Fault> {
        let Some(Meters { rooms, most_rooms, .. }) = &self.0 else { return Ok(()) };
        rooms.check_key(&client).map_err(|_| {
            Code::TooManyRooms
                .with(format!("the limit is {most_rooms} new rooms an hour from one address"))
        })
    }

    pub(crate) fn count_socket(&self, client: Client) -> Result<SocketPermit, Fault> {
        let Some(Meters { sockets, most_sockets, rate, .. }) = &self.0 else {
            return Ok(SocketPermit(None));
        };
        let mut counts = sockets.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.get(&client).unwrap_or(&0) >= most_sockets {
            return Err(Code::TooManySockets
                .with(format!("the limit is {most_sockets} open sockets from one address")));
        }
        *counts.entry(client).or_default() += 1;
        // A flood is cut off before it has used up what its neighbours share with it.
        let burst = at_least_one(rate.get().max(4));
        let messages = RateLimiter::direct(
            Quota::per_second(at_least_one(burst.get() / 2)).allow_burst(burst),
        );
        Ok(SocketPermit(Some(Counted { client, sockets: sockets.clone(), messages, burst })))
    }

    pub(crate) fn forget_the_quiet(&self) {
        for meter in self.0.iter().flat_map(|meters| [&meters.requests, &meters.rooms]) {
            meter.retain_recent();
            meter.shrink_to_fit();
        }
    }
}

fn at_least_one(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN)
}

/// One of an address's sockets, until it is dropped.
pub(crate) struct SocketPermit(Option<Counted>);

struct Counted {
    client: Client,
    sockets: Sockets,
    messages: DefaultDirectRateLimiter,
    burst: NonZeroU32,
}

impl SocketPermit {
    pub(crate) fn count_message(&self) -> Result<(), Fault> {
        let Some(Counted { messages, burst, .. }) = &self.0 else { return Ok(()) };
        messages.check().map_err(|_| {
            let rate = burst.get() / 2;
            Code::RateLimited
                .with(format!("the rate limit is {rate} messages a second on one socket"))
        })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = counts.remove(&self.client) {
            counts.insert(self.client, count - 1);
        }
    }
}

/// Every socket is an open file, and a process usually starts with room for a thousand.
pub(crate) fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}
