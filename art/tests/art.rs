//! What a renderer and a speaker need to be true of the art.

use glam::{Vec2, Vec3};
use starboard_art::{
    Mesh,
    cell_board::{self, Shade, Tile},
    felt, marble_board,
    numerals::{Label, Numerals},
    pieces, room, sound,
};

/// Triangles face the way that their normals do, or they would be culled from view.
fn assert_sound(name: &str, mesh: &Mesh) {
    assert!(mesh.positions.iter().all(|position| position.is_finite()), "{name}");
    assert!(mesh.normals.iter().all(|normal| normal.is_normalized()), "{name}");
    let (mut agreeing, mut total) = (0.0, 0.0);
    for corners in mesh.triangles() {
        let [a, b, c] = corners.map(|index| mesh.positions[index]);
        let face = (b - a).cross(c - a);
        total += face.length();
        if face.dot(corners.iter().map(|&index| mesh.normals[index]).sum()) > 0.0 {
            agreeing += face.length();
        }
    }
    assert!(agreeing > total * 0.998, "{name}: {agreeing} of {total}");
}

#[test]
fn pieces_are_sound_and_ranked_by_height() {
    let set = [
        pieces::pawn(),
        pieces::rook(),
        pieces::knight(),
        pieces::bishop(),
        pieces::queen(),
        pieces::king(),
    ];
    for (index, piece) in set.iter().enumerate() {
        assert_sound(&format!("piece {index}"), piece);
    }
    let heights =
        set.map(|piece| piece.positions.iter().map(|position| position.y).fold(0.0, f32::max));
    assert!(heights.is_sorted(), "{heights:?}");
}

#[test]
fn a_hole_is_a_real_dimple_that_a_marble_clears() {
    let board = marble_board::build(&[Vec2::ZERO, Vec2::X], &[]);
    assert_sound("marble board", &board.mesh);
    let marble = Vec3::Y * marble_board::MARBLE_REST;
    let clearance = board
        .mesh
        .positions
        .iter()
        .map(|position| position.distance(marble))
        .fold(f32::MAX, f32::min);
    assert!((clearance - marble_board::MARBLE_RADIUS).abs() < 0.02, "{clearance}");
    assert!(board.mesh.positions.iter().any(|position| position.distance(Vec3::Y * -0.17) < 0.01));
}

#[test]
fn flat_things_face_up() {
    let tile = Tile { place: Vec2::ZERO, shade: Shade::Light, engraving: None };
    assert_sound("cell board", &cell_board::build(&[tile]).mesh);
    assert_sound("felt", &felt::mesh());
    let numerals =
        Numerals::new(include_bytes!("../../assets/fonts/Fraunces-SemiBold.ttf")).unwrap();
    let printed = numerals.print([Label { number: 37, centre: Vec2::ZERO, ink: Vec3::ONE }], 0.2);
    assert_sound("numerals", &printed);
    assert_eq!(printed.triangles().count(), 4);
}

#[test]
fn pictures_hold_every_smaller_copy() {
    let texels = |size: u32, levels: u32| {
        (0..levels).map(|level| (size >> level).pow(2) as usize).sum::<usize>()
    };
    let cloth = felt::texture();
    assert_eq!(cloth.pixels.len(), texels(cloth.size, cloth.levels()));
    let room = room::specular();
    assert_eq!(room.bytes.len(), 6 * 8 * texels(room.size, room.levels));
}

#[test]
fn sounds_are_audible_do_not_clip_and_die_away() {
    for samples in [sound::click(), sound::thud(), sound::warning(), sound::flourish()] {
        let peak = |samples: &[f32]| samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
        assert!((0.1..1.0).contains(&peak(&samples)));
        assert!(peak(&samples[samples.len() - 100..]) < 0.002);
    }
}
