//! The colours and shapes of marks.

use bevy::prelude::*;
use starboard_art::{cell_board::Engraving, glow};
use starboard_engine::Colour;

use crate::{
    palette::SeatColour,
    render::{Coat, Skin},
    table::workshop::Workshop,
};

const DESTINATION: Srgba = Srgba::new(0.3, 1.0, 0.95, 1.0);
const POINTED: Srgba = Srgba::WHITE;
const CHOSEN: Srgba = Srgba::new(0.75, 1.0, 0.98, 1.0);
const LAST_MOVE: Srgba = Srgba::new(1.0, 0.76, 0.2, 0.62);
/// Deeper, to show on the pale woods of the cells.
const LAST_CELLS: Srgba = Srgba::new(0.54, 0.35, 0.0, 1.0);
const DANGER: Srgba = Srgba::new(1.0, 0.13, 0.08, 1.0);
const ADVICE: Srgba = Srgba::new(0.45, 1.0, 0.35, 1.0);
const THREAT: Srgba = Srgba::new(1.0, 0.45, 0.1, 0.95);
const BARRED: Srgba = Srgba::new(1.0, 0.82, 0.76, 0.95);
const CURSOR: Srgba = Srgba::new(1.0, 0.25, 0.7, 1.0);
const QUEUED: Srgba = Srgba::new(0.45, 0.5, 1.0, 1.0);
const PEN: Srgba = Srgba::new(0.05, 0.72, 0.3, 0.88);
const ENGINE: Srgba = Srgba::new(0.1, 0.42, 1.0, 0.9);
const ENGRAVED: Srgba = Srgba::new(0.12, 0.08, 0.05, 0.85);

/// One colour, as a ring for holes, a hexagon for cells and beads for paths.
pub(super) struct Paint {
    pub(super) ring: Skin,
    pub(super) hexagon: Skin,
    pub(super) beads: Skin,
}

/// What arrows and rings are drawn with.
pub(super) struct Pen {
    pub(super) ring: Skin,
    pub(super) shaft: Skin,
    pub(super) head: Skin,
}

#[derive(Resource)]
pub(super) struct Paints {
    pub(super) square: Mesh3d,
    pub(super) destination: Paint,
    pub(super) pointed: Paint,
    pub(super) chosen: Paint,
    pub(super) last_move: Paint,
    pub(super) danger: Paint,
    pub(super) advice: Paint,
    pub(super) threat: Paint,
    pub(super) queued: Paint,
    pub(super) pen: Pen,
    /// For the engine's best line, and for the rest.
    pub(super) engine: [Pen; 2],
    pub(super) cursor: Skin,
    /// Where a marble may not rest.
    pub(super) barred: Skin,
    pub(super) mummy: Skin,
    pub(super) dead_pawn_cell: Skin,
    /// By [`Colour`].
    pub(super) trails: [Skin; 6],
    /// For a point of ten holes and one of fifteen: its outline by [`Colour`], and how wide that is.
    pub(super) goals: [([Skin; 6], f32); 2],
}

pub(super) fn mix_paints(mut commands: Commands, mut shop: Workshop) {
    let polygon = |corners: &[[f32; 2]]| {
        glow::polygon(&Vec::from_iter(corners.iter().copied().map(Vec2::from)))
    };
    let bar = polygon(&[[-0.8, -2.0], [0.8, -2.0], [0.8, 2.0], [-0.8, 2.0]]);
    let triangle = polygon(&[[0.0, -0.9], [0.9, 0.9], [-0.9, 0.9]]);
    let [ring, hexagon, spark, brackets, cross, hoop, bar, triangle] = [
        glow::ring(),
        glow::hexagon(),
        glow::spark(),
        glow::brackets(),
        glow::cross(),
        glow::hoop(),
        bar,
        triangle,
    ]
    .map(|shape| shop.mask(shape));
    let [destination, pointed, chosen, last_move, danger, advice, threat, queued] =
        [DESTINATION, POINTED, CHOSEN, LAST_MOVE, DANGER, ADVICE, THREAT, QUEUED].map(|colour| {
            Paint {
                ring: shop.decal(colour, &ring, Coat::Mark),
                hexagon: shop.decal(colour, &hexagon, Coat::Mark),
                beads: shop.decal(colour, &spark, Coat::Airborne),
            }
        });
    let last_move = Paint { hexagon: shop.decal(LAST_CELLS, &hexagon, Coat::Mark), ..last_move };
    // A red fill would darken the wood, and dim the number and a black piece.
    let hollow = shop.mask(glow::hollow_hexagon());
    let danger = Paint { hexagon: shop.decal(DANGER, &hollow, Coat::Mark), ..danger };
    let bright = |colour| SeatColour::of_marbles(colour).colour.mix(&Srgba::WHITE, 0.2);
    let goals = [4, 5].map(glow::point).map(|(outline, reach)| {
        let outline = shop.mask(outline);
        (Colour::ALL.map(|colour| shop.decal(bright(colour), &outline, Coat::Shadow)), 2.0 * reach)
    });
    let [pen, best, other] = [PEN, ENGINE, ENGINE.with_alpha(0.6)].map(|ink| {
        let [ring, shaft, head] =
            [&hoop, &bar, &triangle].map(|shape| shop.decal(ink, shape, Coat::Overlay));
        Pen { ring, shaft, head }
    });
    let [mummy, dead_pawn_cell] = [Engraving::Wrapping, Engraving::Cross].map(|engraving| {
        let picture = shop.mask(engraving.picture());
        shop.decal(ENGRAVED, &picture, Coat::Shadow)
    });
    commands.insert_resource(Paints {
        square: shop.square(),
        destination,
        pointed,
        chosen,
        last_move,
        danger,
        advice,
        threat,
        queued,
        pen,
        engine: [best, other],
        cursor: shop.decal(CURSOR, &brackets, Coat::Number),
        barred: shop.decal(BARRED, &cross, Coat::Mark),
        mummy,
        dead_pawn_cell,
        trails: Colour::ALL
            .map(|colour| shop.decal(bright(colour).with_alpha(0.85), &spark, Coat::Mark)),
        goals,
    });
}
