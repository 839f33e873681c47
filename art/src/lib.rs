//! Starboard's meshes, textures and sounds, computed from a few parameters.
//!
//! It knows neither Bevy nor the rules: boards are built around the places that they are given.
//! Lengths are in pitches, the distance between two neighbouring places. Y is up, a board's
//! playing surface is at height 0, and a plan point `(x, y)` lies at `(x, 0, y)`.
#![warn(missing_docs)]

pub mod cell_board;
pub mod felt;
pub mod glow;
pub mod marble_board;
mod mesh;
mod noise;
pub mod numerals;
mod outline;
pub mod pieces;
pub mod room;
pub mod shadows;
mod slab;
pub mod sound;
mod texture;
mod wood;

pub use mesh::Mesh;
pub use texture::Texture;
pub use wood::{Stock, Timber};

/// The distance between rows of places that are one pitch apart: half the root of three.
pub const ROW: f32 = 0.866_025_4;

/// A board, ready to be put on the table.
pub struct Board {
    /// Its shape.
    pub mesh: Mesh,
    /// Its wood and inlay. Alpha is 0 where it is metal.
    pub texture: Texture,
    /// Its edge in plan.
    pub outline: Vec<glam::Vec2>,
    /// How far the table lies below the playing surface.
    pub thickness: f32,
}
