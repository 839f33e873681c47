//! What Starboard and its server say to each other. `docs/server.md` describes it as JSON.

#![warn(missing_docs)]

mod address;
mod daily;
mod fault;
mod message;
mod seats;
mod view;

pub use address::{AddressError, Invitation, Key, RoomId, Server};
pub use daily::{DAYS_OPEN, DailyResult, Placing, Standings};
pub use fault::{Code, Fault};
pub use message::{ClientMessage, Created, LONGEST_NAME, NewRoom, Phrase, ServerMessage, VERSION};
pub use seats::SeatNumber;
pub use view::{Occupant, RoomView, Unsettled, ViewError};
