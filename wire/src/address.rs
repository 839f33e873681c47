//! Servers, rooms, keys, and the invitations that name a room.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Text that is not what it is meant as.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum AddressError {
    #[error("a server’s address begins with http:// or https://, as in https://example.org")]
    Server,
    #[error("the room’s id is cut short or damaged")]
    Room,
    #[error("a key is 22 to 128 letters, digits or any of - _ . ~")]
    Key,
}

/// Defines text that `$tidy` has checked, wherever it comes from.
macro_rules! checked_text {
    ($(#[$about:meta])* $name:ident, $error:expr, $tidy:expr) => {
        $(#[$about])*
        #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(String);

        impl $name {
            /// The text itself.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl FromStr for $name {
            type Err = AddressError;

            fn from_str(text: &str) -> Result<Self, AddressError> {
                $tidy(text).map(Self).ok_or($error)
            }
        }

        impl TryFrom<String> for $name {
            type Error = AddressError;

            fn try_from(text: String) -> Result<Self, AddressError> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(checked: $name) -> Self {
                checked.0
            }
        }
    };
}

checked_text!(
    /// A server's address, with no slash at its end.
    #[derive(Debug)]
    Server, AddressError::Server, tidy_server
);
checked_text!(
    /// What names a room. Whoever knows it may enter.
    #[derive(Debug)]
    RoomId, AddressError::Room, |text| token(text, 16..=64, "-_")
);
checked_text!(
    /// A device's secret at one server.
    Key, AddressError::Key, |text| token(text, 22..=128, "-_.~")
);

fn token(text: &str, lengths: std::ops::RangeInclusive<usize>, marks: &str) -> Option<String> {
    let is_safe = text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
    (is_safe && lengths.contains(&text.len())).then(|| text.into())
}

fn tidy_server(text: &str) -> Option<String> {
    let (scheme, rest) = text.trim().split(['#', '?']).next()?.split_once("://")?;
    let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let (scheme, host) = (scheme.to_ascii_lowercase(), host.to_ascii_lowercase());
    let is_sound = !host.is_empty() && rest.len() <= 200 && rest.chars().all(is_in_address);
    (is_sound && ["http", "https"].contains(&&*scheme)).then(|| format!("{scheme}://{host}{path}"))
}

fn is_in_address(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_.~:/%[]".contains(c)
}

impl Server {
    /// The address of a route of the API.
    pub fn url(&self, route: &str) -> String {
        format!("{}/api/v1/{route}", self.0)
    }

    /// The address of a room's WebSocket.
    pub fn socket(&self, room: &RoomId) -> String {
        self.url(&format!("rooms/{}", room.0)).replacen("http", "ws", 1)
    }
}

impl RoomId {
    /// The id that 96 of these random bits make.
    pub fn from_random(bits: u128) -> Self {
        Self(format!("{:024x}", bits >> 32))
    }
}

impl Key {
    /// The key that these random bits make.
    pub fn from_random(bits: u128) -> Self {
        Self(format!("{bits:032x}"))
    }
}

/// So that no log can hold one.
impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(…)")
    }
}

/// A room at a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the types say it")]
pub struct Invitation {
    pub server: Server,
    pub room: RoomId,
}

impl Invitation {
    /// The link to the room on `site` or, if that is empty, on the server's own site.
    pub fn link(&self, site: &str) -> String {
        let (Server(server), RoomId(room)) = (&self.server, &self.room);
        match site.parse() {
            Ok(other) if self.server != other => {
                format!("{}#room={room}&server={server}", site.split('#').next().unwrap_or(site))
            }
            _ => format!("{server}/#room={room}"),
        }
    }

    /// Reads the first invitation in `text`, whatever is written around it. One that names neither
    /// a server nor a site is for the `usual` server.
    pub fn find(text: &str, usual: Option<&Server>) -> Option<Result<Self, AddressError>> {
        let (before, after) = text.split_once("#room=")?;
        let end = after.find(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
        let (room, rest) = after.split_at(end.unwrap_or(after.len()));
        let named =
            rest.strip_prefix("&server=").and_then(|it| it.split(|c| !is_in_address(c)).next());
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let site = word.find("http").map(|start| &word[start..]);
        let server = match named.map(|it| it.trim_end_matches('.')).or(site) {
            Some(address) => address.parse(),
            None => usual.cloned().ok_or(AddressError::Server),
        };
        Some(room.parse().and_then(|room| Ok(Self { server: server?, room })))
    }
}
