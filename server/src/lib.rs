//! Starboard's optional server. `docs/server.md` is its manual.
//!
//! Each open room is one task, which alone changes it: it works on a copy, waits for that to be
//! committed, and only then tells anybody. Disks and searches have threads of their own.

mod daily;
mod database;
mod keys;
mod limits;
mod options;
mod room;
mod routes;
mod site;
mod socket;
mod workers;

use std::{error::Error, io, net::SocketAddr, sync::Arc, time::Duration};

use axum::serve::ListenerExt;
pub use options::Options;
use tokio::net::TcpListener;

use crate::{daily::Daily, database::Folder, limits::Limits, room::Rooms, site::Site};

/// How long unfinished requests may hold up a stop.
const GRACE: Duration = Duration::from_secs(3);

/// What every request can reach.
struct Shared {
    options: Options,
    limits: Limits,
    rooms: Arc<Rooms>,
    daily: Daily,
    site: Site,
}

/// A server that has its data open and its address bound.
pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
    _folder: Folder,
}

impl Server {
    /// Opens everything that `options` name.
    pub async fn bind(options: Options) -> Result<Self, Box<dyn Error>> {
        limits::allow_many_sockets();
        let site = options.site.as_deref().map_or_else(|| Ok(Site::default()), Site::read)?;
        let folder = Folder::lock(&options.data_dir)?;
        let (rooms, daily) = (Rooms::open(&folder, &options)?, Daily::open(&folder, &options)?);
        let listener = (TcpListener::bind(options.listen).await)
            .map_err(|error| format!("cannot listen on {}: {error}", options.listen))?;
        let shared = Shared { limits: Limits::new(&options), options, rooms, daily, site };
        Ok(Self { listener, shared: Arc::new(shared), _folder: folder })
    }

    /// The address in use.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until `stop` is ready, and then stores every clock as it reads.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let Self { listener, shared, _folder } = self;
        tracing::info!(data = %shared.options.data_dir.display(), "started");
        shared.rooms.wind_clocks().await;
        let service =
            routes::router(shared.clone()).into_make_service_with_connect_info::<SocketAddr>();
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        let serving = axum::serve(listener, service).with_graceful_shutdown(shared.rooms.closing());
        let stopping = async {
            stop.await;
            shared.rooms.close().await;
        };
        let mut serving = tokio::spawn(serving.into_future());
        tokio::select! {
            () = stopping => drop(tokio::time::timeout(GRACE, &mut serving).await),
            () = tidy(&shared) => {}
        }
        serving.abort();
        tracing::info!("stopped");
        Ok(())
    }
}

/// Forgets what has run out, for ever.
async fn tidy(shared: &Shared) {
    loop {
        shared.rooms.expire().await;
        shared.limits.forget_the_quiet();
        tokio::time::sleep(shared.options.expiry.min(Duration::from_mins(10))).await;
    }
}
