//! The Star Checkers board: a thick six-sided slab with a dimple for each hole.

use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use crate::{
    Board, ROW, Stock, Texture,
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

const DIMPLE_RADIUS: f32 = 0.33;
const DIMPLE_STEPS: usize = 14;
const THICKNESS: f32 = 0.8;
/// From the centre to a corner of the slab, before that is rounded.
const REACH: f32 = 8.55;
const ROUNDING: f32 = 1.5;
const BORDER: f32 = 0.5;
const TEXTURE_SIZE: u32 = 1024;
const TEXEL: f32 = 2.0 * REACH / TEXTURE_SIZE as f32;

/// A board with a dimple at each of `holes`, and each point stained in a colour (sRGB), given
/// with the place of its tip. The tips must lie due north and south, and every 60° from there.
pub fn build(holes: &[Vec2], stains: &[(Vec2, Vec3)], stock: &Stock) -> Board {
    build_with_depth(holes, stains, 4, stock)
}

/// The same, with the points to the north and south `depth` rows deep in place of four.
pub fn build_with_depth(
    holes: &[Vec2],
    stains: &[(Vec2, Vec3)],
    depth: u8,
    stock: &Stock,
) -> Board {
    let corners =
        [0, 1, 2, 3, 4, 5].map(|corner| (heading(0.25 + corner as f32 / 6.0) * REACH, ROUNDING));
    let outline = rounded_polygon(&corners, 12);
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

    let texture = Texture::paint(TEXTURE_SIZE, |uv| surface(uv * REACH, stains, depth, stock));
    Board { mesh, texture, outline: points(&outline), thickness: THICKNESS }
}

fn dimple_profile() -> Vec<Knot> {
    let profile =
        [[DIMPLE_RADIUS, 0.0, 0.0], [0.305, 0.0, 0.03], [0.19, -0.17, 0.2], [0.0, -0.17, 0.0]];
    rounded_line(&profile, 2)
}

fn surface(point: Vec2, stains: &[(Vec2, Vec3)], depth: u8, stock: &Stock) -> Vec4 {
    let folded = fold_sixfold(point, Vec2::Y);
    let to_border = distance_to_edge(folded) + BORDER;
    // Mitred strips, with the grain along each side.
    let frame = || stock.frame.at(heading(1.0 / 12.0).rotate(folded).perp() * Vec2::new(1.0, 2.0));
    let metal = stringing(to_border, 0.05, TEXEL);
    if to_border > 0.0 {
        return inlaid(frame(), stock.metal, metal);
    }
    let (mut to_point, mut towards) = (distance_to_point(folded, 4), point);
    if depth > 4 {
        // So deep a point reaches out of its sixth of the board.
        let to_deep = distance_to_point(Vec2::new(point.y.abs(), point.x), depth);
        if to_deep < to_point {
            (to_point, towards) = (to_deep, Vec2::Y * point.y);
        }
    }
    let nearest = || stains.iter().max_by(|a, b| a.0.dot(towards).total_cmp(&b.0.dot(towards)));
    let stain = (to_point < 0.0).then(nearest).flatten().map(|&(_, stain)| stain);
    let mut colour = field(point, folded, to_point, stain, stock);
    colour *= 1.0 - 0.55 * stringing(to_border + 0.13, 0.022, TEXEL);
    colour *= 1.0 - 0.5 * stringing(to_point - 0.03, 0.02, TEXEL);
    inlaid(colour, stock.metal, metal.max(stringing(to_point, 0.03, TEXEL)))
}

/// The distance outside a point of so many `rows` whose tip lies along the x axis.
fn distance_to_point(at: Vec2, rows: u8) -> f32 {
    let (base, half_width) = (f32::from(9 - rows) * ROW, f32::from(rows - 1) / 2.0);
    let corners =
        [Vec2::new(8.0 * ROW, 0.0), Vec2::new(base, half_width), Vec2::new(base, -half_width)];
    if at.x > base - ROW { signed_distance(&corners, at) - 0.47 } else { 1.0 }
}

/// The distance outside the slab, whose rounded corners are all but circular.
fn distance_to_edge(folded: Vec2) -> f32 {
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

    let hole = nearest_grid_point(point);
    let within_star = |point: Vec2| point.dot(Vec2::new(0.5, ROW)) - 4.0 * ROW;
    if within_star(folded) < 0.02 {
        let between_holes = smoothstep(DIMPLE_RADIUS, DIMPLE_RADIUS + 0.03, point.distance(hole));
        colour *=
            1.0 - 0.26 * between_holes * stringing(distance_to_grid_line(point), 0.022, TEXEL);
    }
    if within_star(fold_sixfold(hole, Vec2::Y)) < 0.1 {
        // Less of the room reaches into a dimple, and end grain drinks more oil.
        let radius = point.distance(hole);
        let shade = 0.2 * smoothstep(DIMPLE_RADIUS, DIMPLE_RADIUS - 0.05, radius)
            + 0.1 * smoothstep(0.46, 0.1, radius);
        colour *= Vec3::ONE - shade * Vec3::new(0.95, 1.08, 1.18);
    }
    colour
}

fn nearest_grid_point(point: Vec2) -> Vec2 {
    let period = Vec2::new(1.0, 2.0 * ROW);
    let snap = |shift: Vec2| {
        ((point / period - shift + 64.5).as_ivec2().as_vec2() - 64.0 + shift) * period
    };
    let (even, odd) = (snap(Vec2::ZERO), snap(Vec2::splat(0.5)));
    if even.distance_squared(point) < odd.distance_squared(point) { even } else { odd }
}

fn distance_to_grid_line(point: Vec2) -> f32 {
    let offset = (point - nearest_grid_point(point)).abs();
    offset.y.min(offset.perp_dot(Vec2::new(0.5, ROW)).abs())
}
