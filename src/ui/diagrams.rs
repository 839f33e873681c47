//! The small boards of the help pages. What they show is asked of the engine.

use bevy_egui::egui::{self, Pos2, Shape, Stroke, Ui, vec2};
use starboard_engine::{
    Colour,
    checkers::{self, Hole},
    chess::{Cell, Piece, Role, Side},
    lineup::Spot,
};

use super::{marbles, theme};
use crate::{palette::SeatColour, table::plan};

pub(super) fn place(centre: Pos2, pitch: f32, spot: Spot) -> Pos2 {
    centre + egui::Vec2::from(plan(spot).to_array()) * pitch
}

/// Draws the cells that `role` attacks from the centre, and returns where that centre is.
pub(super) fn piece_moves(ui: &mut Ui, role: Role) -> Pos2 {
    const PITCH: f32 = 15.0;
    let centre = ui.allocate_space(vec2(8.3, 7.2) * PITCH).1.center();
    let range = Piece { side: Side::White, role }.range(Cell::CENTRE);
    for cell in Cell::all() {
        let middle = place(centre, PITCH, Spot::Cell(cell));
        let corners = (0..6).map(|corner| {
            middle + egui::Vec2::angled((corner as f32 * 60.0).to_radians()) * PITCH * 0.53
        });
        let fill = if range.contains(cell) {
            theme::BRASS.lerp_to_gamma(theme::RAISED, 0.25)
        } else {
            theme::RAISED
        };
        ui.painter().add(Shape::convex_polygon(corners.collect(), fill, Stroke::NONE));
    }
    centre
}

/// Draws one marble's chain of four hops across the middle of the board.
pub(super) fn chain(ui: &mut Ui) {
    const PITCH: f32 = 30.0;
    let Ok(position) = "48,49,71/60,63 1".parse::<checkers::Position>() else { return };
    let path = position.parse_move("48-54").map(|mv| position.path(mv)).unwrap_or_default();
    let centre = ui.allocate_space(vec2(ui.available_width(), 3.0 * PITCH)).1.center();
    let at = |hole: Hole| place(centre, PITCH, Spot::Hole(hole));
    for hole in Hole::all().filter(|hole| hole.row().abs() <= 1) {
        ui.painter().circle(at(hole), 8.0, theme::WELL, Stroke::new(1.0, theme::EDGE));
    }
    ui.painter().line(path.iter().copied().map(at).collect(), Stroke::new(2.5, theme::BRASS));
    for &stop in path.iter().skip(1) {
        ui.painter().circle(at(stop), 9.0, theme::WELL, Stroke::new(2.5, theme::BRASS));
    }
    for seat in position.size().seats() {
        let colours = SeatColour::of_marbles(Colour::ALL[position.size().start(seat).index()]);
        for hole in position.marbles(seat).iter() {
            marbles::paint(ui.painter(), at(hole), 11.0, colours);
        }
    }
}
