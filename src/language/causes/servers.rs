//! Why a server, or the computer player, gives no answer.

use starboard_engine::protocol::RequestError;
use starboard_wire::{AddressError, Code, Fault, ViewError};

use crate::language::{Text, say, words};

words! {
    AddressError: |error| address(error);
    ViewError: |_| say!(needs_newer_starboard);
    Fault: |it| fault(it);
    RequestError: |error| say!(engine_says, cause = Text::verbatim(error));
}

fn address(error: &AddressError) -> Text {
    match error {
        AddressError::Server => say!(bad_server_address),
        AddressError::Room | AddressError::Key => say!(bad_room_id),
    }
}

fn fault(fault: &Fault) -> Text {
    match fault.code {
        Code::NotFound => say!(no_such_room),
        Code::UnsupportedVersion => say!(needs_newer_starboard),
        Code::NotYourTurn => say!(not_your_turn),
        Code::NotAllowed | Code::IllegalMove | Code::Stale => say!(room_moved_on),
        Code::SeatTaken => say!(seat_taken),
        Code::GameOver => say!(game_is_over),
        Code::RateLimited | Code::Busy => say!(server_busy),
        Code::TooManyRooms => say!(too_many_rooms),
        Code::TooManySockets => say!(too_many_sockets),
        Code::TooManyWatchers => say!(too_many_watchers),
        Code::Storage => say!(server_disk_full),
        _ => say!(server_says, cause = Text::verbatim(&fault.message)),
    }
}
