//! The Star Checkers board: a thick six-sided slab with a dimple for each hole.

use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use crate::{
    Board, FULL_SIZE, ROW, Stock, Texture,
    outline::{
        Knot, circle, fold_sixfold, heading, points, rounded_line, rounded_polygon,
        signed_distance, smoothstep,
    },
    room::LAMP,
    slab::{drape, slab, turn},
    wood::{inlaid, stringing},
};

/// The radius of a marble.
pub const MARBLE_RADIUS: f32 = 0.4;
/// The height of the centre of a marble that rests in a dimple.
pub const MARBLE_REST: f32 = 0.25;

pub(crate) const DIMPLE_RADIUS: f32 = 0.33;
const DIMPLE_STEPS: usize = 14;
const THICKNESS: f32 = 0.8;
/// From the centre to a corner of the slab, before that is rounded.
pub(crate) const REACH: f32 = 8.55;
const ROUNDING: f32 = 1.5;
const BORDER: f32 = 0.5;
pub(crate) const TEXEL: f32 = 2.0 * REACH / FULL_SIZE as f32;

/// What is drawn on a board, whatever it is made of.
#[derive(Clone, Copy)]
pub struct Markings<'a> {
    /// The place of each point's tip, and its colour in sRGB.
    pub stains: &'a [(Vec2, Vec3)],
    /// How many rows deep the points to the north and south are.
    pub depth: u8,
    /// Whether every hole has a bold ring round it.
    pub has_rings: bool,
}

/// A board with a dimple at each of `holes`, and each point stained in a colour (sRGB), given
/// with the place of its tip. The tips must lie due north and south, and every 60° from there.
pub fn build(holes: &[Vec2], stains: &[(Vec2, Vec3)], stock: &Stock) -> Board {
    build_marked(holes, Markings { stains, depth: 4, has_rings: false }, stock, FULL_SIZE)
}

/// The same, with any `markings`, and a texture of this `size`.
pub fn build_marked(holes: &[Vec2], markings: Markings, stock: &Stock, size: u32) -> Board {
    let outline = outline();
    let edge = [
        [-0.15, -THICKNESS, 0.0],
        [0.0, -0.68, 0.08],
        [0.0, -0.2, 0.1],
        [-0.2, 0.0, 0.1],
        [-0.34, 0.0, 0.0],
    ];
    let mouth = points(&circle(DIMPLE_RADIUS, DIMPLE_STEPS));
    let mouths: Vec<Vec<Vec2>> =
        holes.iter().map(|&hole| mouth.iter().map(|&point| hole + point).collect()).collect();

    let mut mesh = slab(&outline, &rounded_line(&edge, 4), &mouths);
    mesh.tints = vec![Vec3::ONE; mesh.positions.len()];
    let mut dimple = turn(&dimple_profile(), DIMPLE_STEPS);
    // The lip shades the side of the hollow that is nearer the lamp.
    let openness = |at: &Vec3| {
        1.0 - smoothstep(0.0, -0.05, at.y) * smoothstep(-0.4, 0.1, at.xz().dot(LAMP.xz()))
    };
    dimple.tints = dimple.positions.iter().map(openness).map(Vec3::splat).collect();
    for &hole in holes {
        mesh.append(&dimple.moved_to(hole));
    }
    drape(&mut mesh, REACH);

    let texture = Texture::paint(size, |uv| surface(uv * REACH, markings, stock));
    Board { mesh, texture, outline: points(&outline), thickness: THICKNESS }
}

pub(crate) fn outline() -> Vec<Knot> {
    let corner = |corner| (heading(0.25 + corner as f32 / 6.0) * REACH, ROUNDING);
    rounded_polygon(&[0, 1, 2, 3, 4, 5].map(corner), 12)
}

fn dimple_profile() -> Vec<Knot> {
    let profile =
        [[DIMPLE_RADIUS, 0.0, 0.0], [0.305, 0.0, 0.03], [0.19, -0.17, 0.2], [0.0, -0.17, 0.0]];
    rounded_line(&profile, 2)
}

fn surface(point: Vec2, markings: Markings, stock: &Stock) -> Vec4 {
    let folded = fold_sixfold(point, Vec2::Y);
    let to_border = distance_to_edge(folded) + BORDER;
    // Mitred strips, with the grain along each side.
    let frame = || stock.frame.at(heading(1.0 / 12.0).rotate(folded).perp() * Vec2::new(1.0, 2.0));
    let metal = stringing(to_border, 0.05, TEXEL);
    if to_border > 0.0 {
        return inlaid(frame(), stock.metal, metal);
    }
    let (to_point, stain) = markings.nearest_point(point, folded);
    let mut colour = field(point, folded, to_point, stain, stock);
    if let Some(to_hole) = distance_to_hole(point) {
        // Less of the room reaches into a dimple, and end grain drinks more oil.
        let shade = 0.2 * smoothstep(DIMPLE_RADIUS, DIMPLE_RADIUS - 0.05, to_hole)
            + 0.1 * smoothstep(0.46, 0.1, to_hole);
        colour *= Vec3::ONE - shade * Vec3::new(0.95, 1.08, 1.18);
        // A hollow alone is lost in the dark wood of a point.
        let ink = if stain.is_some() { Vec3::new(0.96, 0.9, 0.8) } else { Vec3::splat(0.04) };
        let (strength, width) = match (markings.has_rings, stain) {
            (true, _) => (1.0, 0.085),
            (false, Some(_)) => (0.36, 0.04),
            (false, None) => (0.0, 0.0),
        };
        colour = colour
            .lerp(ink, strength * stringing(to_hole - DIMPLE_RADIUS - width / 2.0, width, TEXEL));
    }
    colour *= 1.0 - 0.55 * stringing(to_border + 0.13, 0.022, TEXEL);
    colour *= 1.0 - 0.5 * stringing(to_point - 0.03, 0.02, TEXEL);
    inlaid(colour, stock.metal, metal.max(stringing(to_point, 0.03, TEXEL)))
}

impl Markings<'_> {
    /// The distance outside the nearest point and, if `point` is inside it, its stain.
    pub(crate) fn nearest_point(self, point: Vec2, folded: Vec2) -> (f32, Option<Vec3>) {
        let (mut to_point, mut towards) = (distance_to_point(folded, 4), point);
        if self.depth > 4 {
            // So deep a point reaches out of its sixth of the board.
            let to_deep = distance_to_point(Vec2::new(point.y.abs(), point.x), self.depth);
            if to_deep < to_point {
                (to_point, towards) = (to_deep, Vec2::Y * point.y);
            }
        }
        let nearest =
            || self.stains.iter().max_by(|a, b| a.0.dot(towards).total_cmp(&b.0.dot(towards)));
        (to_point, (to_point < 0.0).then(nearest).flatten().map(|&(_, stain)| stain))
    }
}

/// The distance outside a point of so many `rows` whose tip lies along the x axis.
fn distance_to_point(at: Vec2, rows: u8) -> f32 {
    let (base, half_width) = (f32::from(9 - rows) * ROW, f32::from(rows - 1) / 2.0);
    let corners =
        [Vec2::new(8.0 * ROW, 0.0), Vec2::new(base, half_width), Vec2::new(base, -half_width)];
    if at.x > base - ROW { signed_distance(&corners, at) - 0.47 } else { 1.0 }
}

/// The distance outside the slab, whose rounded corners are all but circular.
pub(crate) fn distance_to_edge(folded: Vec2) -> f32 {
    let radius = ROUNDING * 2.0 * ROW;
    let (from_arc_centre, side) =
        (folded - Vec2::X * (REACH - 2.0 * ROUNDING), Vec2::new(ROW, 0.5));
    let beside = side.perp_dot(from_arc_centre) > 0.0 || from_arc_centre.x < 0.0;
    (if beside { from_arc_centre.dot(side) } else { from_arc_centre.length() }) - radius
}

fn field(point: Vec2, folded: Vec2, to_point: f32, stain: Option<Vec3>, stock: &Stock) -> Vec3 {
    // Three planks, with every other one turned end for end.
    const PLANK: f32 = 5.2;
    let plank = (point.y / PLANK).round().clamp(-1.0, 1.0);
    let along = if plank == 0.0 { point.x } else { plank * 3.0 - point.x };
    let mut colour = stock.field.at(Vec2::new(along, point.y - plank * PLANK));
    if let Some(stain) = stain {
        // Only the edge takes the full colour, so that marbles stand out from their own point.
        let figure = stock.field.at(folded * 1.6).y / stock.field.at(Vec2::ZERO).y;
        let dyed = stock.frame.at(folded * 1.6).min(Vec3::splat(0.34)).lerp(stain * 0.66, 0.4);
        let edge = smoothstep(-0.085 - TEXEL, -0.085 + TEXEL, to_point);
        colour = dyed.lerp(stain * 0.78, edge) * (0.45 + 0.55 * figure);
    }

    colour * (1.0 - 0.26 * grid_line(point, folded))
}

fn distance_to_star(folded: Vec2) -> f32 {
    folded.dot(Vec2::new(0.5, ROW)) - 4.0 * ROW
}

/// The distance to the middle of the hole that `point` is at, if it is at one.
pub(crate) fn distance_to_hole(point: Vec2) -> Option<f32> {
    let hole = nearest_grid_point(point);
    (distance_to_star(fold_sixfold(hole, Vec2::Y)) < 0.1).then(|| point.distance(hole))
}

/// How much of a texel is covered by the lines that join the holes.
pub(crate) fn grid_line(point: Vec2, folded: Vec2) -> f32 {
    if distance_to_star(folded) > 0.02 {
        return 0.0;
    }
    let offset = (point - nearest_grid_point(point)).abs();
    let to_line = offset.y.min(offset.perp_dot(Vec2::new(0.5, ROW)).abs());
    smoothstep(DIMPLE_RADIUS, DIMPLE_RADIUS + 0.03, offset.length())
        * stringing(to_line, 0.022, TEXEL)
}

fn nearest_grid_point(point: Vec2) -> Vec2 {
    let period = Vec2::new(1.0, 2.0 * ROW);
    let snap = |shift: Vec2| {
        ((point / period - shift + 64.5).as_ivec2().as_vec2() - 64.0 + shift) * period
    };
    let (even, odd) = (snap(Vec2::ZERO), snap(Vec2::splat(0.5)));
    if even.distance_squared(point) < odd.distance_squared(point) { even } else { odd }
}
