//! What keeps a black piece clear at a few pixels, and on a dark ground.

use glam::{Vec2, Vec3};
use starboard_art::{
    Stock, Texture, Timber,
    cell_board::{self, Tile},
    glow,
    pieces::{self, emblems},
    symbols::{Style, Symbol},
};

const PALE: u8 = 160;

fn middle_row(picture: &Texture) -> &[[u8; 4]] {
    let size = picture.size as usize;
    &picture.pixels[size / 2 * size..][..size]
}

/// How light a figure is at its left edge, and a third of the way across it.
fn edge_and_body(picture: &Texture) -> (u8, u8) {
    let solid: Vec<_> = middle_row(picture).iter().filter(|pixel| pixel[3] == 255).collect();
    (solid[0][1], solid[solid.len() / 3][1])
}

#[test]
fn a_black_piece_has_a_pale_edge_where_its_ground_is_dark() {
    let portrait = pieces::portrait(&pieces::king(), Vec3::splat(0.2));
    for picture in [portrait, Symbol::ROOK.paint(Style::BlackOnDark)] {
        let (edge, body) = edge_and_body(&picture);
        assert!(edge > PALE && body < 100, "{edge}, {body}");
    }
    assert!(edge_and_body(&Symbol::ROOK.paint(Style::Black)).0 < 100);
}

#[test]
fn a_pale_strip_parts_a_dark_cell_from_the_frame() {
    let [black, white] = [0, 0xffffff].map(|colour| Timber::Stone(colour, colour));
    let stock = Stock { field: black, frame: black, tiles: [white, black, black], metal: 0 };
    let tile = Tile { place: Vec2::ZERO, shade: 2, engraving: None };
    let picture = cell_board::build(&[tile], &stock).texture;
    let mut row: Vec<_> = middle_row(&picture).iter().map(|pixel| pixel[1] > PALE).collect();
    row.dedup();
    assert_eq!(row, [false, true, false, true, false]);
}

#[test]
fn a_hollow_hexagon_leaves_the_wood_inside_it_bare() {
    let picture = glow::hollow_hexagon();
    let row = middle_row(&picture);
    let inside = &row[row.len() / 8..row.len() * 7 / 8];
    assert!(inside.iter().all(|pixel| pixel[3] == 0));
    assert!(row.iter().any(|pixel| pixel[3] == 255));
}

#[test]
fn the_rooks_emblem_shows_three_merlons_apart() {
    let rook = emblems::rook();
    let top = rook.height() - 0.1;
    let mut across: Vec<_> =
        rook.positions.iter().filter(|point| point.y > top).map(|point| point.x).collect();
    across.sort_by(f32::total_cmp);
    assert_eq!(across.windows(2).filter(|pair| pair[1] - pair[0] > 0.07).count(), 2);
}
