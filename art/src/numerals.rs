//! Numbers printed on a board, kept apart from its wood so that they stay crisp and upright.

use ab_glyph::{Font, FontRef, InvalidFont, Rect, ScaleFont, point};
use glam::{Vec2, Vec3};

use crate::{Mesh, Texture, mesh::raise};

const ATLAS_SIZE: u32 = 512;
const SLOT: u32 = 128;
const SLOTS_PER_ROW: u32 = ATLAS_SIZE / SLOT;
const FONT_PIXELS: f32 = 140.0;

/// The ten digits of a typeface.
pub struct Numerals {
    /// The digits in white on nothing, with their alpha multiplied in.
    pub atlas: Texture,
    digits: Vec<Digit>,
}

/// In pixels of the atlas.
struct Digit {
    slot: Vec2,
    /// The ink's box, from the pen's place on the baseline.
    ink: Rect,
    advance: f32,
}

/// A number to print, upright for someone looking north.
pub struct Label {
    /// What it says.
    pub number: u8,
    /// Where its middle lies.
    pub centre: Vec2,
    /// The height of its digits, as the second of a pair that may also narrow them.
    pub size: Vec2,
    /// Its colour, in linear RGB.
    pub ink: Vec3,
}

impl Numerals {
    /// Draws the digits of the TrueType `font`.
    pub fn new(font: &[u8]) -> Result<Self, InvalidFont> {
        let font = FontRef::try_from_slice(font)?;
        let font = font.as_scaled(FONT_PIXELS);
        let mut pixels = vec![[0; 4]; (ATLAS_SIZE * ATLAS_SIZE) as usize];
        let mut digits = Vec::new();
        for (index, character) in (0..).zip('0'..='9') {
            let glyph = font.scaled_glyph(character);
            let advance = font.h_advance(glyph.id);
            let outline = font.outline_glyph(glyph).ok_or(InvalidFont)?;
            let [left, top] =
                [index % SLOTS_PER_ROW, index / SLOTS_PER_ROW].map(|slot| slot * SLOT + SLOT / 8);
            outline.draw(|x, y, coverage| {
                pixels[((top + y) * ATLAS_SIZE + left + x) as usize] =
                    [(coverage * 255.0) as u8; 4];
            });
            digits.push(Digit {
                slot: Vec2::new(left as f32, top as f32),
                ink: outline.px_bounds(),
                advance,
            });
        }
        Ok(Self { atlas: Texture::new(ATLAS_SIZE, pixels), digits })
    }

    /// The `labels`, lying flat at height 0.
    pub fn print(&self, labels: impl IntoIterator<Item = Label>) -> Mesh {
        /// Room for the blur of the atlas's smaller copies.
        const MARGIN: f32 = 8.0;
        let height = self.digits[0].ink.height();
        let mut mesh = Mesh::default();
        for Label { number, centre, size, ink: tint } in labels {
            let scale = size / height;
            let digits: Vec<_> = number
                .to_string()
                .bytes()
                .map(|digit| &self.digits[usize::from(digit - b'0')])
                .collect();
            let width: f32 = digits.iter().map(|digit| digit.advance).sum();
            let mut pen = point(-width / 2.0, height / 2.0);
            for Digit { slot, ink, advance } in digits {
                let size = Vec2::new(ink.width(), ink.height()) + 2.0 * MARGIN;
                let corners =
                    [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(|corner| corner * size - MARGIN);
                let origin = Vec2::new(pen.x + ink.min.x, pen.y + ink.min.y);
                mesh.append(&Mesh {
                    positions: corners
                        .map(|corner| raise(centre + (origin + corner) * scale, 0.0))
                        .into(),
                    normals: vec![Vec3::Y; 4],
                    uvs: corners.map(|corner| (*slot + corner) / ATLAS_SIZE as f32).into(),
                    tints: vec![tint; 4],
                    indices: vec![0, 1, 2, 0, 2, 3],
                });
                pen.x += advance;
            }
        }
        mesh
    }
}
