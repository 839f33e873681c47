//! What both boards come to.

use glam::Vec2;

use crate::{Mesh, Texture};

/// The width of the texture that a board's lines are drawn for. A smaller one is a quick sketch.
pub const FULL_SIZE: u32 = 1024;

/// A board, ready to be put on the table.
pub struct Board {
    /// Its shape.
    pub mesh: Mesh,
    /// Its wood and inlay. Alpha is 0 where it is metal.
    pub texture: Texture,
    /// Its edge in plan.
    pub outline: Vec<Vec2>,
    /// How far the table lies below the playing surface.
    pub thickness: f32,
}
