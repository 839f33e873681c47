//! Both games in the terms of a table: spots, men that keep their identity, and routes.
//!
//! With these, picking, animation and highlights are written once.

mod men;
mod premoves;
mod routes;
mod sketch;
mod spot;

pub use men::{Figure, Man, men};
pub use routes::Route;
pub use sketch::Sketch;
pub use spot::Spot;
