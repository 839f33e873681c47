//! The command line.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use clap::Parser;

/// Starboard's optional server: live rooms, the daily standings and the site.
#[derive(Parser, Clone, Debug)]
#[command(name = "starboard-server", version, args_override_self = true)]
pub struct Options {
    /// Where to listen. Port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    pub(crate) listen: SocketAddr,
    /// Keep the databases in DIR
    #[arg(long, value_name = "DIR", default_value = "starboard-data")]
    pub(crate) data_dir: PathBuf,
    /// Also serve the site that is built in DIR
    #[arg(long, value_name = "DIR")]
    pub(crate) site: Option<PathBuf>,
    /// Requests and messages a second from one address; 0 lifts every limit on an address
    #[arg(long, value_name = "N", default_value_t = 300)]
    pub(crate) rate_limit: u32,
    /// Take a client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    pub(crate) trust_proxy: bool,
    /// New rooms an hour from one address
    #[arg(long, value_name = "N", default_value_t = 300, help_heading = "Limits")]
    pub(crate) max_rooms: u32,
    /// Open sockets from one address
    #[arg(long, value_name = "N", default_value_t = 256, help_heading = "Limits")]
    pub(crate) max_sockets: usize,
    /// Watchers in one room
    #[arg(long, value_name = "N", default_value_t = 50, help_heading = "Limits")]
    pub(crate) max_watchers: usize,
    /// Jobs that may wait for the computer player, and as many for the daily standings
    #[arg(long, value_name = "N", default_value_t = 256, help_heading = "Limits")]
    pub(crate) max_queue: usize,
    /// How long a socket may be silent before it is pinged, and again before it is dropped
    #[arg(long, value_name = "TIME", default_value = "15s", value_parser = time, help_heading = "Times")]
    pub(crate) heartbeat: Duration,
    /// How long the player to move may be away before the others may claim
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = time, help_heading = "Times")]
    pub(crate) absence: Duration,
    /// The same, in an untimed game of two
    #[arg(long, value_name = "TIME", default_value = "3d", value_parser = time, help_heading = "Times")]
    pub(crate) long_absence: Duration,
    /// How long an empty room stays in memory
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = time, help_heading = "Times")]
    pub(crate) idle: Duration,
    /// How long an unchanged room is kept
    #[arg(long, value_name = "TIME", default_value = "90d", value_parser = time, help_heading = "Times")]
    pub(crate) expiry: Duration,
}

fn time(text: &str) -> Result<Duration, &'static str> {
    const LONGEST: Duration = Duration::from_hours(24 * 3650);
    let days = jiff::SpanRelativeTo::days_are_24_hours();
    let time = text.parse::<jiff::Span>().and_then(|span| span.to_duration(days)).ok();
    let time = time.and_then(|time| time.try_into().ok());
    time.filter(|time: &Duration| !time.is_zero() && *time <= LONGEST)
        .ok_or("give a time such as 500ms, 15s, 2m, 6h or 3d, of at most 3650d")
}
