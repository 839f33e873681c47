//! Starboard's meshes, textures and sounds, computed from a few parameters.
//!
//! It knows neither Bevy nor the rules: boards are built around the places that they are given.
//! Lengths are in pitches, the distance between two neighbouring places. Y is up, a board's
//! playing surface is at height 0, and a plan point `(x, y)` lies at `(x, 0, y)`.
#![warn(missing_docs)]

mod board;
pub mod cell_board;
pub mod diagram;
pub mod felt;
pub mod glow;
pub mod marble_board;
mod mesh;
mod noise;
pub mod numerals;
mod outline;
pub mod pieces;
pub mod print;
pub mod room;
pub mod shadows;
mod slab;
pub mod sound;
pub mod symbols;
mod texture;
mod wood;

pub use board::{Board, FULL_SIZE};
pub use mesh::Mesh;
pub use outline::ROW;
pub use texture::Texture;
pub use wood::{Stock, Timber};
