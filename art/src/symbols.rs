//! The men of a diagram: counters, and the symbols of chess books. Alpha is multiplied in.

use glam::{Vec2, Vec3};

use crate::{
    Texture,
    diagram::INK,
    outline::{signed_distance, smoothstep},
};

const SIZE: u32 = 128;
const PIXEL: f32 = 2.0 / SIZE as f32;
pub(crate) const PEN: f32 = 0.07;

/// How a symbol is inked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// White, with a black edge.
    White,
    /// Black, with pale strokes.
    Black,
    /// The same with a pale edge, for a dark ground.
    BlackOnDark,
}

/// A chess symbol, on a square from -1 to 1 with y upwards.
pub struct Symbol {
    /// Whether only its right half is given.
    is_mirrored: bool,
    outline: &'static [[f32; 2]],
    /// Discs that swell the outline: x, y and radius.
    discs: &'static [[f32; 3]],
    /// Strokes of the pen, each from one x and y to another.
    strokes: &'static [[f32; 4]],
}

#[allow(missing_docs, reason = "each is the piece that it is named for")]
#[rustfmt::skip]
impl Symbol {
    pub const KING: Self = Self {
        is_mirrored: true,
        outline: &[[0.46, -0.78], [0.46, -0.36], [0.6, -0.18], [0.03, 0.1], [0.03, 0.66], [0.17, 0.66], [0.17, 0.74], [0.03, 0.74], [0.03, 0.88]],
        discs: &[[0.38, 0.04, 0.33], [0.0, 0.32, 0.14]],
        strokes: &[[0.0, -0.32, 0.46, -0.32], [0.0, -0.56, 0.46, -0.56], [0.0, -0.3, 0.0, 0.0], [0.0, 0.0, 0.12, 0.22]],
    };
    pub const QUEEN: Self = Self {
        is_mirrored: true,
        outline: &[[0.5, -0.78], [0.44, -0.5], [0.52, -0.26], [0.72, 0.42], [0.37, -0.04], [0.37, 0.58], [0.14, 0.0], [0.01, 0.66]],
        discs: &[[0.73, 0.48, 0.09], [0.38, 0.64, 0.09], [0.0, 0.72, 0.09]],
        strokes: &[[0.0, -0.28, 0.5, -0.28], [0.0, -0.54, 0.44, -0.54]],
    };
    pub const ROOK: Self = Self {
        is_mirrored: true,
        outline: &[[0.58, -0.78], [0.58, -0.6], [0.46, -0.6], [0.46, -0.44], [0.34, -0.3], [0.34, 0.22], [0.52, 0.4], [0.52, 0.72], [0.34, 0.72], [0.34, 0.52], [0.09, 0.52], [0.09, 0.72]],
        discs: &[],
        strokes: &[[0.0, -0.56, 0.46, -0.56], [0.0, -0.3, 0.34, -0.3], [0.0, 0.24, 0.34, 0.24]],
    };
    pub const BISHOP: Self = Self {
        is_mirrored: true,
        outline: &[[0.02, -0.68], [0.2, -0.76], [0.7, -0.78], [0.62, -0.62], [0.2, -0.58], [0.14, -0.48], [0.3, -0.44], [0.24, -0.1], [0.25, 0.34], [0.01, 0.62]],
        discs: &[[0.0, 0.1, 0.35], [0.0, 0.72, 0.09]],
        strokes: &[[0.0, -0.02, 0.0, 0.3], [0.0, 0.14, 0.15, 0.14], [0.0, -0.24, 0.26, -0.24]],
    };
    pub const KNIGHT: Self = Self {
        is_mirrored: false,
        outline: &[
            [0.66, -0.78], [0.66, -0.2], [0.57, 0.18], [0.36, 0.46], [0.06, 0.6], [-0.02, 0.8], [-0.16, 0.6], [-0.34, 0.76], [-0.35, 0.52], [-0.5, 0.3],
            [-0.76, -0.14], [-0.72, -0.27], [-0.56, -0.33], [-0.42, -0.22], [-0.2, -0.06], [0.02, 0.04], [0.0, -0.2], [-0.28, -0.52], [-0.36, -0.78],
        ],
        discs: &[],
        strokes: &[[-0.33, 0.26, -0.28, 0.32], [0.16, 0.42, 0.4, 0.14], [0.4, 0.14, 0.48, -0.2], [0.48, -0.2, 0.48, -0.64]],
    };
    pub const PAWN: Self = Self {
        is_mirrored: true,
        outline: &[[0.48, -0.78], [0.46, -0.58], [0.34, -0.36], [0.12, -0.18], [0.01, 0.2]],
        discs: &[[0.0, 0.42, 0.16], [0.0, 0.04, 0.26]],
        strokes: &[],
    };
}

impl Symbol {
    /// The corners of its whole outline.
    pub(crate) fn outline(&self) -> Vec<Vec2> {
        let other_half =
            self.outline.iter().rev().filter(|_| self.is_mirrored).map(|&[x, y]| [-x, y]);
        self.outline.iter().copied().chain(other_half).map(Vec2::from).collect()
    }

    /// All its discs: the centre and radius of each.
    pub(crate) fn discs(&self) -> impl Iterator<Item = (Vec2, f32)> {
        self.sides().flat_map(|side| {
            self.discs.iter().map(move |&[x, y, radius]| (Vec2::new(side * x, y), radius))
        })
    }

    /// All its strokes: the ends of each.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let ends = |side: f32, [x, y, to_x, to_y]: [f32; 4]| {
            [Vec2::new(side * x, y), Vec2::new(side * to_x, to_y)]
        };
        self.sides()
            .flat_map(move |side| self.strokes.iter().map(move |&stroke| ends(side, stroke)))
    }

    fn sides(&self) -> impl Iterator<Item = f32> {
        [1.0, -1.0].into_iter().take(1 + usize::from(self.is_mirrored))
    }

    /// Its picture.
    pub fn paint(&self, style: Style) -> Texture {
        const CHALK: Vec3 = Vec3::splat(0.92);
        let outline = self.outline();
        let (fill, detail, edge) = match style {
            Style::White => (Vec3::ONE, INK, INK),
            Style::Black => (INK, CHALK, INK),
            Style::BlackOnDark => (INK, CHALK, CHALK),
        };
        Texture::paint(SIZE, |uv| {
            let at = Vec2::new(if self.is_mirrored { uv.x.abs() } else { uv.x }, -uv.y);
            let discs =
                self.discs.iter().map(|&[x, y, radius]| at.distance(Vec2::new(x, y)) - radius);
            let outside = discs.fold(signed_distance(&outline, at), f32::min);
            let to_stroke = |&[x, y, to_x, to_y]: &[f32; 4]| {
                signed_distance(&[Vec2::new(x, y), Vec2::new(to_x, to_y)], at).abs()
            };
            let stroke = self.strokes.iter().map(to_stroke).fold(1.0, f32::min);
            let inside = fill.lerp(detail, within(stroke - PEN * 0.42));
            edge.lerp(inside, within(outside)).extend(1.0) * within(outside - PEN)
        })
    }
}

/// A disc in `colour` (sRGB), with the shape that has these `corners`, if any, on it in `ink`.
pub fn counter(colour: Vec3, corners: &[Vec2], ink: Vec3) -> Texture {
    Texture::paint(SIZE, |uv| {
        let mark =
            if corners.is_empty() { 0.0 } else { within(signed_distance(corners, uv * 1.5)) };
        let outside = uv.length() - 0.96;
        INK.lerp(colour.lerp(ink, mark), within(outside + 0.11)).extend(1.0) * within(outside)
    })
}

fn within(distance: f32) -> f32 {
    smoothstep(PIXEL, -PIXEL, distance)
}
