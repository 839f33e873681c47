//! The position editor's panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use starboard_engine::{
    Action, Game, Kind, Seat, checkers::TableSize, chess::Role, lineup::Sketch,
};

use super::{
    Panels,
    canvas::{Canvas, Height},
    marbles,
    portraits::Portraits,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone, Wording},
};
use crate::{
    Outgoing,
    coach::{Editor, Tool},
    flow::{Learn, Visit},
    language::say,
    palette::SeatColour,
    play::ActiveMatch,
    states::{Dialog, Screen},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Editor, draw_editor);
}

fn draw_editor(
    mut canvas: Canvas,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    active: Res<ActiveMatch>,
    portraits: Portraits,
) {
    let Some(before) = Editor::sketch(&active) else { return };
    let (mut sketch, verdict) = (before.clone(), Editor::game(before, active.game()));
    canvas.panel("editor", Height::Half, |ui| {
        ui.scope(|ui| {
            ui.set_min_height(36.0);
            match &verdict {
                Ok(game) if game.start().rules() != sketch.table.rules() => {
                    widgets::note(ui, say!(editor_army_is_short))
                }
                Ok(_) => widgets::note(
                    ui,
                    match editor.tool {
                        Tool::Man(..) => say!(editor_tap_board_to),
                        Tool::Eraser => say!(editor_tap_man_to),
                        Tool::DoubleStep => say!(editor_tap_pawn_on),
                    },
                ),
                Err(fault) => _ = ui.label(ui.rich(fault).small().color(theme::LOSS)),
            }
        });
        widgets::scrolling(ui, "editor", TOUCH + GAP, |ui| {
            choose_tool(ui, &mut editor, active.game(), &portraits);
            choose_men(ui, &mut sketch, active.game(), &mut commands);
            choose_rules(ui, before, &mut commands);
            widgets::legend(ui, say!(editor_play_against));
            widgets::player_choices(ui, active.game().kind(), &mut editor.opponent);
        });
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[back, share, analyse, play]| {
            if widgets::button(back, say!(back), Tone::Plain) {
                commands.trigger(Visit::Back);
            }
            let offer = |ui: &mut Ui, label, tone| {
                ui.add_enabled_ui(verdict.is_ok(), |ui| widgets::button(ui, label, tone)).inner
            };
            if offer(share, say!(share), Tone::Plain) {
                commands.set_state(Dialog::Share);
            }
            if offer(analyse, say!(analyse), Tone::Plain) {
                commands.trigger(Learn::Analyse);
            }
            if offer(play, say!(editor_play), Tone::Primary) {
                commands.trigger(Learn::Play);
            }
        });
    });
    if sketch != *before {
        commands.write_message(active.intend(Action::Sketch(Box::new(sketch))));
    }
}

fn choose_tool(ui: &mut Ui, editor: &mut Editor, game: &Game, portraits: &Portraits) {
    let table = game.start();
    let rows: Vec<Vec<(Seat, Role)>> = match table.kind() {
        Kind::Checkers => vec![table.seats().map(|seat| (seat, Role::Pawn)).collect()],
        Kind::Chess => {
            table.seats().map(|seat| Role::ALL.map(|role| (seat, role)).into()).collect()
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for row in rows {
            widgets::row(ui, row, |ui, (seat, role)| {
                let (colours, is_chess) = (SeatColour::of(game, seat), table.kind() == Kind::Chess);
                let name = if is_chess {
                    say!(brush_piece, colour = colours, piece = role)
                } else {
                    say!(brush_marble, colour = colours)
                };
                let (response, _) = widgets::key(
                    ui,
                    &name,
                    Tone::Choice(editor.tool == Tool::Man(seat, role)),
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
                    editor.tool = Tool::Man(seat, role);
                }
            });
        }
    });
    let tools = [(Tool::Eraser, say!(editor_erase)), (Tool::DoubleStep, say!(editor_double_step))];
    widgets::choices(
        ui,
        &mut editor.tool,
        tools.into_iter().take(if table.kind() == Kind::Chess { 2 } else { 1 }),
    );
}

fn choose_men(ui: &mut Ui, sketch: &mut Sketch, game: &Game, commands: &mut Commands) {
    let table = sketch.table;
    ui.columns_const(|[clear, reset]| {
        if widgets::button(clear, say!(editor_clear_board), Tone::Plain) {
            sketch.men.clear();
        }
        if widgets::button(reset, say!(editor_starting_position), Tone::Plain) {
            *sketch = Sketch::of(table.rules().random_start(rand::random()));
        }
    });
    if widgets::button(ui, say!(editor_paste_position), Tone::Plain) {
        commands.write_message(Outgoing::Paste);
    }
    widgets::legend(ui, say!(editor_to_move));
    let seats = table.seats().map(|seat| (seat, SeatColour::of(game, seat)));
    widgets::choices(ui, &mut sketch.turn, seats);
}

fn choose_rules(ui: &mut Ui, sketch: &Sketch, commands: &mut Commands) {
    let (before, mut rules) = (sketch.table.rules(), sketch.table.rules());
    if rules.kind == Kind::Checkers {
        widgets::legend(ui, say!(editor_players_starts_afresh));
        widgets::choices(ui, &mut rules.size, TableSize::ALL.map(|it| (it, it.players())));
    }
    widgets::legend(ui, say!(house_rules));
    for rule in wording::offered_house_rules().filter(|rule| rule.fits(before)) {
        let [title, _] = wording::house_rule(rule);
        let mut is_on = rules.has(rule);
        widgets::switch(ui, title, &mut is_on);
        rules = if is_on { rules.preferring(rule) } else { rules.with(rule, false) };
    }
    if rules != before {
        commands.trigger(Learn::Redraft(Box::new(sketch.under(rules.fitting()))));
    }
}
