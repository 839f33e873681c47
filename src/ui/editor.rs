//! The position editor's panel.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui, vec2},
};
use starboard_engine::{
    Game, Kind, Position, Seat, checkers::TableSize, chess::Role, lineup::Sketch, link::Link,
};

use super::{
    Layer,
    canvas::{Canvas, Height},
    marbles,
    navigation::{Navigator, Screen},
    portraits::Portraits,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    Outgoing,
    coach::Editor,
    notice::sentence,
    palette::SeatColour,
    play::{ActiveMatch, GameConfig, dated},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let is_editing = in_state(Screen::Editor).and_then(resource_exists::<Editor>);
    app.add_systems(EguiPrimaryContextPass, draw_editor.in_set(Layer::Screen).run_if(is_editing));
}

fn draw_editor(
    mut canvas: Canvas,
    mut navigator: Navigator,
    mut editor: ResMut<Editor>,
    portraits: Portraits,
) {
    let verdict = match editor.sketch.position().map(Game::new) {
        Ok(game) if let Some(outcome) = game.outcome() => {
            Err(format!("The game would be over already. {}", wording::reason(&game, outcome)))
        }
        Ok(game) => Ok(game),
        Err(error) => Err(sentence(error)),
    };
    canvas.panel("editor", Height::Half, |ui| {
        ui.scope(|ui| {
            ui.set_min_height(36.0);
            match &verdict {
                Ok(_) => widgets::note(
                    ui,
                    "Tap the board to put down the chosen man, or to take the same one away.",
                ),
                Err(fault) => _ = ui.label(RichText::new(fault).small().color(theme::LOSS)),
            }
        });
        widgets::scrolling(ui, "editor", TOUCH + GAP, |ui| {
            choose_brush(ui, &mut editor, &portraits);
            choose_table(ui, &mut editor);
        });
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[back, share, analyse, play]| {
            if widgets::button(back, "Back", Tone::Plain) {
                navigator.go_to_learn(editor.sketch.table.kind());
            }
            let offer = |ui: &mut Ui, label, tone| {
                let is_tapped =
                    ui.add_enabled_ui(verdict.is_ok(), |ui| widgets::button(ui, label, tone)).inner;
                verdict.clone().ok().filter(|_| is_tapped)
            };
            if let Some(game) = offer(share, "Share", Tone::Plain) {
                navigator
                    .outgoing
                    .write(Outgoing::Copy(Link::Game(game).address(&navigator.platform.site)));
            }
            if let Some(game) = offer(analyse, "Analyse", Tone::Plain) {
                navigator
                    .show(ActiveMatch::play(dated(game, navigator.platform.today)).analysing());
            }
            if let Some(mut game) = offer(play, "Play", Tone::Primary) {
                for seat in game.start().seats().filter(|&seat| seat != editor.sketch.turn) {
                    game.player_mut(seat).level = editor.opponent;
                }
                game.seed = rand::random();
                navigator.start(game);
            }
        });
    });
}

fn choose_brush(ui: &mut Ui, editor: &mut Editor, portraits: &Portraits) {
    let table = editor.sketch.table;
    let rows: Vec<Vec<(Seat, Role)>> = match table.kind() {
        Kind::Checkers => vec![table.seats().map(|seat| (seat, Role::Pawn)).collect()],
        Kind::Chess => {
            table.seats().map(|seat| Role::ALL.map(|role| (seat, role)).into()).collect()
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for row in rows {
            widgets::row(ui, row, |ui, brush @ (seat, role)| {
                let (colours, is_chess) =
                    (SeatColour::of(&table, seat), table.kind() == Kind::Chess);
                let name = if is_chess {
                    format!("{} {role}", colours.name)
                } else {
                    format!("{} marble", colours.name)
                };
                let (response, _) = widgets::key(
                    ui,
                    &name,
                    Tone::Choice(editor.brush == brush),
                    vec2(ui.available_width(), TOUCH),
                );
                match response.rect.center() {
                    centre if is_chess => portraits.paint(
                        ui,
                        seat,
                        role,
                        egui::Rect::from_center_size(centre, vec2(42.0, 42.0)),
                    ),
                    centre => marbles::paint(ui.painter(), centre, 13.0, colours),
                }
                if response.clicked() {
                    editor.brush = brush;
                }
            });
        }
    });
}

fn choose_table(ui: &mut Ui, editor: &mut Editor) {
    let table = editor.sketch.table;
    ui.columns_const(|[clear, reset]| {
        if widgets::button(clear, "Clear the board", Tone::Plain) {
            editor.sketch.men.clear();
        }
        if widgets::button(reset, "Starting position", Tone::Plain) {
            let size = table.as_checkers().map_or(TableSize::Two, |race| race.size());
            editor.sketch =
                Sketch::of(*GameConfig { size, ..GameConfig::new(table.kind()) }.game().start());
        }
    });
    widgets::legend(ui, "To move");
    widgets::choices(
        ui,
        &mut editor.sketch.turn,
        table.seats().map(|seat| (seat, SeatColour::of(&table, seat).name)),
    );
    if let Some(before) = table.as_checkers().map(|race| race.size()) {
        let mut size = before;
        widgets::legend(ui, "Players (starts afresh)");
        widgets::choices(
            ui,
            &mut size,
            TableSize::ALL.map(|size| (size, size.players().to_string())),
        );
        if size != before {
            *editor = Editor::new(Position::checkers(size));
        }
    }
    widgets::legend(ui, "Play against");
    widgets::player_choices(ui, &mut editor.opponent);
}
