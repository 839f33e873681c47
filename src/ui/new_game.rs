//! Choosing a new game, with the table showing what has been chosen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use starboard_engine::{
    GameConfig, HouseRule, Kind, Position, Seat, TimeControl, checkers::TableSize,
    daily::NAME_LENGTH,
};

use super::{
    Panels,
    canvas::{Canvas, Height},
    marbles,
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    flow::{NewGameForm, Visit},
    fonts,
    outside::PageForm,
    palette::SeatColour,
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::NewGame, draw_form);
}

/// The house rules on offer: each one's heading, then its label and meaning when off and when on.
const HOUSE_RULES: [(HouseRule, &str, [(&str, &str); 2]); 1] = [(
    HouseRule::ActiveDeadPawns,
    "Dead pawns",
    [
        ("Frozen", "Polgár’s rule: a pawn in a wing never moves again."),
        ("Active", "House rule: a pawn in a wing plays on."),
    ],
)];

fn draw_form(
    mut canvas: Canvas,
    mut commands: Commands,
    mut form: ResMut<NewGameForm>,
    page_form: Option<Res<PageForm>>,
) {
    canvas.panel("new game", Height::Tall, |ui| {
        widgets::scrolling(ui, "choices", TOUCH + GAP, |ui| {
            let NewGameForm { configs, kind } = &mut *form;
            let config = &mut configs[*kind as usize];
            ui.heading("New game");
            widgets::choices(ui, kind, Kind::BOTH.map(|kind| (kind, kind.title())));
            match config.rules.kind {
                Kind::Checkers => choose_race(ui, config),
                Kind::Chess => choose_chess(ui, config),
            }
            choose_house_rules(ui, config);
            name_friends(ui, page_form.as_deref(), config);
        });
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[back, start]| {
            if widgets::button(back, "Back", Tone::Plain) {
                commands.trigger(Visit::Home);
            }
            if widgets::button(start, "Start", Tone::Primary) {
                commands.trigger(form.begin());
            }
        });
    });
}

fn choose_race(ui: &mut Ui, config: &mut GameConfig) {
    widgets::legend(ui, "Players");
    let label = |size: TableSize| {
        if size == TableSize::Solitaire { "Solo".into() } else { size.players().to_string() }
    };
    widgets::choices(ui, &mut config.rules.size, TableSize::ALL.map(|size| (size, label(size))));
    if config.rules.size == TableSize::Solitaire {
        return widgets::note(ui, "Cross the empty board in as few moves as you can.");
    }
    choose_company(ui, config);
    choose_seats(ui, config, &config.rules.start());
    if config.rotation() > 0 {
        widgets::note(ui, "Against the computer you play Red and start, so the seats will turn.");
    }
}

fn choose_chess(ui: &mut Ui, config: &mut GameConfig) {
    choose_company(ui, config);
    choose_seats(ui, config, &config.rules.start());
    if let [white, black, ..] = &mut config.levels
        && white.is_some() != black.is_some()
    {
        let mut plays_white = white.is_none();
        widgets::choices(ui, &mut plays_white, [(true, "Play White"), (false, "Play Black")]);
        if plays_white != white.is_none() {
            std::mem::swap(white, black);
        }
    }
    widgets::legend(ui, "Setup");
    widgets::choices(ui, &mut config.place_by_hand, [(false, "Random"), (true, "Place by hand")]);
    widgets::legend(ui, "Clocks");
    let timed = [(3, 2), (5, 3), (15, 10)].map(|(minutes, increment)| {
        (Some(TimeControl { initial: minutes * 60, increment }), format!("{minutes} + {increment}"))
    });
    widgets::choices(
        ui,
        &mut config.time_control,
        [(None, "None".into())].into_iter().chain(timed),
    );
    if let Some(TimeControl { initial, increment }) = config.time_control {
        widgets::note(
            ui,
            &format!("{} minutes each, and {increment} seconds more with each move.", initial / 60),
        );
    }
}

fn choose_house_rules(ui: &mut Ui, GameConfig { rules, .. }: &mut GameConfig) {
    for (rule, heading, words) in HOUSE_RULES {
        if rule.fits(*rules) {
            let mut is_on = rules.has(rule);
            widgets::legend(ui, heading);
            widgets::choices(ui, &mut is_on, [(false, words[0].0), (true, words[1].0)]);
            widgets::note(ui, words[usize::from(is_on)].1);
            *rules = rules.with(rule, is_on);
        }
    }
}

fn choose_company(ui: &mut Ui, config: &mut GameConfig) {
    widgets::legend(ui, "Who plays");
    let are_friends = config.people().len() == config.rules.start().players();
    let mut chosen = are_friends;
    widgets::choices(
        ui,
        &mut chosen,
        [(false, "With the computer"), (true, "Friends on one device")],
    );
    if chosen != are_friends {
        config.levels =
            if chosen { [None; Seat::MAX] } else { GameConfig::new(config.rules).levels };
    }
}

fn choose_seats(ui: &mut Ui, config: &mut GameConfig, start: &Position) {
    for seat in start.seats() {
        ui.horizontal(|ui| {
            ui.set_min_height(TOUCH);
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let colours = SeatColour::of(start, seat);
            let (cell, response) =
                ui.allocate_exact_size(egui::vec2(44.0, TOUCH), egui::Sense::hover());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Label, true, colours.name)
            });
            marbles::paint(ui.painter(), cell.center_top() + egui::vec2(0.0, 13.0), 10.0, colours);
            widgets::write(
                ui,
                cell,
                egui::Align2::CENTER_BOTTOM,
                egui::RichText::new(colours.name).small(),
            );
            widgets::player_choices(ui, &mut config.levels[seat.index()]);
        });
    }
}

fn name_friends(ui: &mut Ui, page_form: Option<&PageForm>, config: &mut GameConfig) {
    let (friends, start) = (config.people(), &config.rules.start());
    if friends.len() < 2 {
        return;
    }
    widgets::legend(ui, "Names");
    for pair in friends.chunks(if widgets::is_narrow(ui) { 1 } else { 2 }) {
        widgets::row(ui, pair, |ui, &seat| {
            let label = format!("{}’s name", SeatColour::of(start, seat).name);
            widgets::text_field(
                ui,
                page_form,
                egui::Id::new(("name", seat.index())),
                &label,
                &mut config.names[seat.index()],
                NAME_LENGTH,
            );
        });
    }
    if !friends.iter().all(|seat| fonts::can_draw(&config.names[seat.index()])) {
        widgets::note(
            ui,
            "Some of those letters cannot be drawn. The name is kept, and the table shows the colour.",
        );
    }
}
