//! A position as a diagram for a page, in SVG or PNG. Both are made of the same outlines.

use std::f32::consts::TAU;

use ab_glyph::{Font, FontRef, InvalidFont, OutlineCurve};
use glam::{Vec2, Vec3};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, PathSegment, Pixmap, Stroke,
    Transform,
};

use crate::{
    diagram::INK,
    symbols::{PEN, Symbol},
};

/// The width of the picture, in pixels.
const WIDTH: f32 = 1_200.0;
const MARGIN: f32 = 0.85;
const SHADES: [Vec3; 3] =
    [Vec3::new(0.96, 0.91, 0.8), Vec3::new(0.87, 0.76, 0.58), Vec3::new(0.74, 0.6, 0.42)];
/// The half width of a piece.
const PIECE: f32 = 0.36;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PrintError {
    #[error(transparent)]
    Font(#[from] InvalidFont),
    #[error("it would be empty")]
    Empty,
    #[error(transparent)]
    Png(#[from] png::EncodingError),
}

/// A diagram, drawn in plan with y downwards. Its colours are sRGB.
pub struct Print {
    corner: Vec2,
    size: Vec2,
    font: FontRef<'static>,
    marks: Vec<Mark>,
}

struct Mark {
    /// In pixels.
    path: Path,
    colour: Vec3,
    /// The width of its line, unless it is filled.
    line: Option<f32>,
}

impl Print {
    /// A white sheet with room for these `places`, to be numbered in the TrueType `font`.
    pub fn around(
        places: impl Iterator<Item = Vec2>,
        font: &'static [u8],
    ) -> Result<Self, PrintError> {
        let (least, most) = places
            .fold((Vec2::ZERO, Vec2::ZERO), |(least, most), it| (it.min(least), it.max(most)));
        let (corner, size) = (least - MARGIN, most - least + 2.0 * MARGIN);
        Ok(Self { corner, size, font: FontRef::try_from_slice(font)?, marks: Vec::new() })
    }

    /// A hole, with its number in it.
    pub fn hole(&mut self, centre: Vec2, number: u8) {
        self.shape(disc(centre, 0.36), SHADES[0], 0.025);
        self.number(centre, number, 0.3);
    }

    /// A cell in one of three shades, with its number at its foot.
    pub fn cell(&mut self, centre: Vec2, shade: usize, number: u8) {
        let corner = |nth| centre + Vec2::from_angle(TAU * nth as f32 / 6.0) / 3.0_f32.sqrt();
        self.shape(polygon((0..6).map(corner)), SHADES[shade], 0.02);
        self.number(centre + 0.385 * Vec2::Y, number, 0.19);
    }

    /// A marble, with the shape that has these `corners`, if any, on it in `ink`.
    pub fn marble(&mut self, centre: Vec2, colour: Vec3, corners: &[Vec2], ink: Vec3) {
        self.shape(disc(centre, 0.43), colour, 0.04);
        self.draw(polygon(corners.iter().map(|&corner| centre + 0.28 * corner)), ink, None);
    }

    /// A white or black piece.
    pub fn piece(&mut self, centre: Vec2, symbol: &Symbol, is_white: bool) {
        let place = |point: Vec2| centre + Vec2::new(point.x, -point.y - 0.2) * PIECE;
        let (fill, detail) = if is_white { (Vec3::ONE, INK) } else { (INK, Vec3::ONE) };
        let discs = symbol.discs().map(|(centre, radius)| disc(place(centre), radius * PIECE));
        let parts: Vec<_> =
            discs.chain([polygon(symbol.outline().into_iter().map(place))]).collect();
        // The fills hide the edges of the parts where they overlap.
        for (colour, line) in [(INK, Some(2.0 * PEN * PIECE)), (fill, None)] {
            parts.iter().for_each(|part| self.draw(part.clone(), colour, line));
        }
        for ends in symbol.strokes() {
            self.draw(polygon(ends.into_iter().map(place)), detail, Some(0.84 * PEN * PIECE));
        }
    }

    /// The mark in a corner that says who is to move.
    pub fn mover(&mut self, colour: Vec3) {
        let radius = self.size.x * 0.025;
        self.shape(disc(self.corner + self.size - 2.4 * radius, radius), colour, radius * 0.14);
    }

    /// The picture as an SVG file.
    pub fn svg(&self) -> String {
        let ([width, height], marks) = (self.pixels(), self.marks.iter().map(Mark::svg));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
             stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}</svg>\n",
            marks.collect::<String>()
        )
    }

    /// The picture as a PNG file.
    pub fn png(&self) -> Result<Vec<u8>, PrintError> {
        let [width, height] = self.pixels();
        let mut picture = Pixmap::new(width, height).ok_or(PrintError::Empty)?;
        picture.fill(Color::WHITE);
        self.marks.iter().for_each(|mark| mark.paint(&mut picture));
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(picture.data())?;
        Ok(file)
    }

    fn pixels(&self) -> [u32; 2] {
        (self.size * WIDTH / self.size.x).round().as_uvec2().into()
    }

    fn shape(&mut self, path: PathBuilder, fill: Vec3, edge: f32) {
        self.draw(path.clone(), fill, None);
        self.draw(path, INK, Some(edge));
    }

    fn number(&mut self, centre: Vec2, number: u8, size: f32) {
        let scale = size / self.font.units_per_em().unwrap_or(1.0);
        let glyphs: Vec<_> =
            number.to_string().chars().map(|digit| self.font.glyph_id(digit)).collect();
        let advance = |&glyph: &_| self.font.h_advance_unscaled(glyph) * scale;
        let mut pen =
            centre + Vec2::new(-glyphs.iter().map(advance).sum::<f32>() / 2.0, 0.35 * size);
        let mut path = PathBuilder::new();
        for glyph in &glyphs {
            let curves = self.font.outline(*glyph).into_iter().flat_map(|outline| outline.curves);
            curves.for_each(|curve| {
                trace(&mut path, &curve, |it| pen + Vec2::new(it.x, -it.y) * scale)
            });
            pen.x += advance(glyph);
        }
        self.draw(path, INK, None);
    }

    fn draw(&mut self, path: PathBuilder, colour: Vec3, line: Option<f32>) {
        let scale = WIDTH / self.size.x;
        let to_pixels =
            Transform::from_translate(-self.corner.x, -self.corner.y).post_scale(scale, scale);
        let path = path.finish().and_then(|path| path.transform(to_pixels));
        self.marks.extend(path.map(|path| Mark {
            path,
            colour,
            line: line.map(|width| width * scale),
        }));
    }
}

impl Mark {
    fn rgb(&self) -> [u8; 3] {
        self.colour.to_array().map(|share| (255.0 * share).round() as u8)
    }

    fn svg(&self) -> String {
        let segment = |segment| {
            let (letter, points) = match segment {
                PathSegment::MoveTo(to) => ('M', vec![to]),
                PathSegment::LineTo(to) => ('L', vec![to]),
                PathSegment::QuadTo(via, to) => ('Q', vec![via, to]),
                PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
                PathSegment::Close => ('Z', Vec::new()),
            };
            let points: Vec<_> =
                points.iter().map(|it| format!("{:.1} {:.1}", it.x, it.y)).collect();
            format!("{letter}{}", points.join(" "))
        };
        let (path, [red, green, blue]) =
            (self.path.segments().map(segment).collect::<String>(), self.rgb());
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        match self.line {
            Some(width) => format!(
                "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.1}\"/>\n"
            ),
            None => format!("<path d=\"{path}\" fill=\"{colour}\"/>\n"),
        }
    }

    fn paint(&self, picture: &mut Pixmap) {
        let (mut paint, [red, green, blue]) = (Paint::default(), self.rgb());
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let round =
            Stroke { line_join: LineJoin::Round, line_cap: LineCap::Round, ..Stroke::default() };
        let (path, as_is) = (&self.path, Transform::identity());
        match self.line {
            Some(width) => {
                picture.stroke_path(path, &paint, &Stroke { width, ..round }, as_is, None)
            }
            None => picture.fill_path(path, &paint, FillRule::Winding, as_is, None),
        }
    }
}

fn disc(centre: Vec2, radius: f32) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.push_circle(centre.x, centre.y, radius);
    path
}

fn polygon(corners: impl Iterator<Item = Vec2>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for Vec2 { x, y } in corners {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.close();
    path
}

/// Adds one curve of a glyph. One that begins elsewhere begins a contour.
fn trace(path: &mut PathBuilder, curve: &OutlineCurve, place: impl Fn(ab_glyph::Point) -> Vec2) {
    let (OutlineCurve::Line(from, ..)
    | OutlineCurve::Quad(from, ..)
    | OutlineCurve::Cubic(from, ..)) = *curve;
    let from = place(from);
    if path.last_point().is_none_or(|last| Vec2::new(last.x, last.y) != from) {
        path.move_to(from.x, from.y);
    }
    match *curve {
        OutlineCurve::Line(_, to) => path.line_to(place(to).x, place(to).y),
        OutlineCurve::Quad(_, via, to) => {
            let [via, to] = [via, to].map(place);
            path.quad_to(via.x, via.y, to.x, to.y);
        }
        OutlineCurve::Cubic(_, first, second, to) => {
            let [first, second, to] = [first, second, to].map(place);
            path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
    }
}
