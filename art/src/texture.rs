//! Pictures with their chain of smaller copies.

use glam::{Vec2, Vec3, Vec4};

/// A square picture in 8-bit sRGB with straight alpha.
#[derive(Clone, Debug)]
pub struct Texture {
    /// Its width and height, a power of two.
    pub size: u32,
    /// The pixels row by row, followed by those of each half-size copy down to one pixel.
    pub pixels: Vec<[u8; 4]>,
}

impl Texture {
    /// Paints each pixel by its centre, which runs from -1 to 1 both ways.
    pub(crate) fn paint(size: u32, colour: impl Fn(Vec2) -> Vec4) -> Self {
        let pixel = |index: u32| {
            let centre = Vec2::new((index % size) as f32, (index / size) as f32) + 0.5;
            let colour = colour(centre * 2.0 / size as f32 - 1.0);
            (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8)
        };
        Self::new(size, (0..size * size).map(pixel).collect())
    }

    pub(crate) fn new(size: u32, mut pixels: Vec<[u8; 4]>) -> Self {
        let (mut start, mut width) = (0, size as usize);
        while width > 1 {
            let half = width / 2;
            for index in 0..half * half {
                let corner = start + index / half * 2 * width + index % half * 2;
                let four = [0, 1, width, width + 1].map(|offset| pixels[corner + offset]);
                let mean = |channel: usize| {
                    four.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() / 4
                };
                pixels.push([0, 1, 2, 3].map(|channel| mean(channel) as u8));
            }
            (start, width) = (start + width * width, half);
        }
        Self { size, pixels }
    }

    /// How many sizes there are, the full one included.
    pub const fn levels(&self) -> u32 {
        self.size.ilog2() + 1
    }

    /// The width and the bytes of the copy that has been halved `level` times.
    pub fn level(&self, level: u32) -> (usize, &[u8]) {
        let width = |level: u32| (self.size >> level) as usize;
        let start: usize = (0..level).map(|larger| width(larger).pow(2)).sum();
        (width(level), self.pixels[start..][..width(level).pow(2)].as_flattened())
    }
}

/// A colour written as in CSS, as sRGB from 0 to 1.
pub(crate) const fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}
