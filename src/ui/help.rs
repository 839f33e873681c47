//! How to play.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use starboard_engine::{HouseRule, Kind, Rules, Seat, chess::Role};

use super::{
    Panels,
    canvas::Canvas,
    diagrams,
    help_text::{self, Block},
    portraits::Portraits,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone, Wording},
};
use crate::{
    language::{Text, say},
    play::ActiveMatch,
    states::Dialog,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_systems(OnEnter(Dialog::Help), turn_to_the_game)
        .add_dialog(Dialog::Help, draw_help);
}

#[derive(Resource, Default)]
struct Page(Kind);

fn turn_to_the_game(mut page: ResMut<Page>, active: Res<ActiveMatch>) {
    page.0 = active.game().kind();
}

fn draw_help(
    mut canvas: Canvas,
    mut commands: Commands,
    mut page: ResMut<Page>,
    active: Res<ActiveMatch>,
    portraits: Portraits,
) {
    let kind = &mut page.0;
    let mut closed = false;
    let dismissed = canvas.dialog("help", 600.0, |ui| {
        widgets::heading(ui, say!(help_how_to_play));
        widgets::choices(ui, kind, Kind::BOTH.map(|kind| (kind, kind)));
        widgets::scrolling(ui, kind.name(), TOUCH + GAP, |ui| {
            ui.set_max_width(ui.available_width() - GAP);
            let [chosen, others] =
                [true, false].map(|is_on| house_rules(*kind, active.position().rules(), is_on));
            for block in [chosen, help_text::page(*kind), others, help_text::controls()]
                .into_iter()
                .flatten()
            {
                show_block(ui, block, &portraits);
            }
        });
        closed = widgets::button(ui, say!(close), Tone::Primary);
    });
    if closed || dismissed {
        commands.set_state(Dialog::None);
    }
}

/// The house rules of `kind` that are on in `rules`, or those that are not.
fn house_rules(kind: Kind, rules: Rules, is_on: bool) -> Vec<Block> {
    let is_meant = |&rule: &HouseRule| rule.kind() == kind && rules.has(rule) == is_on;
    let points = wording::offered_house_rules().filter(is_meant).map(wording::house_rule);
    let mut points = points.map(|[title, text]| Block::Point(title, text)).peekable();
    let heading =
        if is_on { say!(help_this_games_house_rules) } else { say!(help_house_rules_to_choose) };
    points.peek().map(|_| Block::Heading(heading)).into_iter().chain(points).collect()
}

fn show_block(ui: &mut Ui, block: Block, portraits: &Portraits) {
    match block {
        Block::Heading(text) => {
            ui.add_space(GAP);
            ui.label(ui.rich(text).font(theme::display_font(19.0)).color(theme::BRASS));
        }
        Block::Paragraph(text) => _ = ui.label(ui.word(text)),
        Block::Point(title, text) => show_point(ui, title, text),
        Block::Chain => diagrams::chain(ui),
        Block::Piece(role, text) => show_piece(ui, role, text, portraits),
    }
}

fn show_point(ui: &mut Ui, title: Text, text: Text) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(ui.rich(title).font(theme::display_font(16.0)));
        ui.add(egui::Label::new(ui.rich(text).weak()).wrap());
    });
}

fn show_piece(ui: &mut Ui, role: Role, text: Text, portraits: &Portraits) {
    // Beside its diagram, a phone would leave the text two words a line.
    let is_wide = ui.available_width() > 400.0;
    let layout = if is_wide { egui::Layout::left_to_right(egui::Align::Min) } else { *ui.layout() };
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 0.0), layout, |ui| {
        let centre = diagrams::piece_moves(ui, role);
        portraits.paint(
            ui,
            Seat::FIRST,
            role,
            egui::Rect::from_center_size(centre - egui::vec2(0.0, 9.0), egui::Vec2::splat(34.0)),
        );
        show_point(ui, wording::role(role), text);
    });
}
