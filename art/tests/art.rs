//! What a renderer and a speaker need to be true of the art.

use glam::{Vec2, Vec3};
use starboard_art::{
    Mesh, Stock, Timber,
    cell_board::{self, Tile},
    felt, marble_board,
    numerals::{Label, Numerals},
    pieces, room, shadows, sound,
};

const WOOD: Timber = Timber::Wood(0xd9b888, 0xb28c5e);
const STOCK: Stock = Stock { field: WOOD, frame: WOOD, tiles: [WOOD; 3], metal: 0xdcb565 };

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
    let heights = set.each_ref().map(Mesh::height);
    assert!(heights.is_sorted(), "{heights:?}");
}

#[test]
fn emblems_are_sound_and_no_taller_than_the_pieces_that_they_stand_for() {
    for (name, emblem, piece) in [
        ("king", pieces::emblems::king(), pieces::king()),
        ("queen", pieces::emblems::queen(), pieces::queen()),
        ("rook", pieces::emblems::rook(), pieces::rook()),
        ("bishop", pieces::emblems::bishop(), pieces::bishop()),
        ("pawn", pieces::emblems::pawn(), pieces::pawn()),
        ("band", pieces::emblems::band(), pieces::pawn()),
        ("badge", pieces::emblems::badge(), pieces::bishop()),
    ] {
        assert_sound(name, &emblem);
        assert!(emblem.height() < piece.height() + 0.03, "{name}");
    }
}

#[test]
fn a_hole_is_a_real_dimple_that_a_marble_clears() {
    let board = marble_board::build(&[Vec2::ZERO, Vec2::X], &[], &STOCK);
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
    let tile = Tile { place: Vec2::ZERO, shade: 0, engraving: None };
    assert_sound("cell board", &cell_board::build(&[tile], &STOCK).mesh);
    assert_sound("felt", &felt::mesh(4.0, 2.0));
    let numerals =
        Numerals::new(include_bytes!("../../assets/fonts/Fraunces-SemiBold.ttf")).unwrap();
    let printed =
        numerals.print([Label { number: 37, centre: Vec2::ZERO, size: Vec2::ONE, ink: Vec3::ONE }]);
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
fn a_shadow_falls_away_from_the_lamp_and_fades_out_inside_its_picture() {
    for shadow in [shadows::marble(), shadows::piece(&pieces::king())] {
        let (size, bytes) = shadow.texture.level(0);
        let darkness = |point: Vec2| {
            let texel =
                (((point - shadow.centre) / shadow.reach + 1.0) / 2.0 * size as f32).as_uvec2();
            bytes[(texel.y as usize * size + texel.x as usize) * 4 + 3]
        };
        let away = shadows::thrown(0.48);
        assert!(darkness(away) > 2 * darkness(-away), "{} {}", darkness(away), darkness(-away));
        assert!(bytes[..size * 4].iter().all(|&byte| byte < 4));
    }
}

#[test]
fn sounds_are_audible_do_not_clip_and_die_away() {
    for samples in [sound::click(), sound::thud(), sound::warning(), sound::flourish()] {
        let peak = |samples: &[f32]| samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
        assert!((0.1..1.0).contains(&peak(&samples)));
        assert!(peak(&samples[samples.len() - 100..]) < 0.002);
    }
}
