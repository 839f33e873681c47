//! A small picture of each house rule. The holes that it shows are asked of the engine.

use bevy_egui::egui::{Pos2, Rect, Stroke, Ui, vec2};
use starboard_engine::{
    Colour, GameConfig, HouseRule, Rules, Seat,
    checkers::Hole,
    chess::{Cell, DEAD_PAWN_CELLS},
    lineup::Spot,
};

use crate::{
    palette::SeatColour,
    ui::{diagrams::place, marbles, theme},
};

const SIZE: f32 = 64.0;

/// Draws `rule` at the table of `rules`.
pub(super) fn show(ui: &mut Ui, rule: HouseRule, rules: Rules) {
    let (_, rect) = ui.allocate_space(vec2(SIZE, SIZE));
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
    match rule {
        HouseRule::LongHops => paint_long_hop(ui, rect.center()),
        HouseRule::Places => paint_podium(ui, rect.center_bottom()),
        HouseRule::ActiveDeadPawns => {
            for cell in Cell::all() {
                let fill = if DEAD_PAWN_CELLS.contains(cell) { theme::BRASS } else { theme::EDGE };
                ui.painter().circle_filled(place(rect.center(), 7.4, Spot::Cell(cell)), 3.2, fill);
            }
        }
        _ => paint_start(ui, rect.center(), rules.plain().with(rule, true)),
    }
}

/// The board at the start, with each side in one colour, and the holes that Red may not rest in.
fn paint_start(ui: &Ui, centre: Pos2, rules: Rules) {
    let mut config = GameConfig::new(rules);
    config.odds[0].marbles = 3;
    let game = config.game(0);
    let Some(race) = game.start().as_checkers() else { return };
    let barred = rules.barred(Seat::FIRST);
    for hole in Hole::all() {
        let at = place(centre, 4.1, Spot::Hole(hole));
        match rules.size.seats().find(|&seat| race.marbles(seat).contains(hole)) {
            _ if barred.contains(hole) => ui.painter().circle_filled(at, 1.3, theme::BRASS),
            Some(seat) => {
                let fill = theme::colour_of(SeatColour::of(&game, rules.captain(seat)).colour);
                ui.painter().circle_filled(at, 2.0, fill)
            }
            None => ui.painter().circle_filled(at, 1.2, theme::EDGE),
        };
    }
}

fn paint_long_hop(ui: &Ui, centre: Pos2) {
    let at = |steps: f32| centre + vec2(steps * 11.5, 12.0);
    for steps in [-1.0, 1.0, 2.0] {
        let ink = if steps > 1.0 { theme::BRASS } else { theme::EDGE };
        ui.painter().circle_stroke(at(steps), 3.5, (1.5, ink));
    }
    let arc = (-8..=8)
        .map(|step| step as f32 / 4.0)
        .map(|x| at(x) - vec2(0.0, 5.0 + 5.5 * (4.0 - x * x)));
    ui.painter().line(arc.collect(), Stroke::new(1.5, theme::BRASS));
    for (steps, colour) in [(-2.0, Colour::Red), (0.0, Colour::Blue)] {
        marbles::paint(ui.painter(), at(steps), 5.5, SeatColour::of_marbles(colour));
    }
}

fn paint_podium(ui: &Ui, foot: Pos2) {
    for (x, height, colour) in
        [(-18.0, 22.0, Colour::Green), (0.0, 32.0, Colour::Red), (18.0, 13.0, Colour::Yellow)]
    {
        let top = foot + vec2(x, -8.0 - height);
        ui.painter().rect_filled(
            Rect::from_min_size(top - vec2(8.0, 0.0), vec2(16.0, height)),
            2,
            theme::EDGE,
        );
        marbles::paint(ui.painter(), top - vec2(0.0, 6.5), 6.0, SeatColour::of_marbles(colour));
    }
}
