//! Choosing a new game, with the table showing what has been chosen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};
use starboard_engine::{
    Kind, Position, Seat, TimeControl, checkers::TableSize, chess::DeadPawns, daily::NAME_LENGTH,
};

use super::{
    Layer,
    canvas::{Canvas, Height},
    marbles,
    navigation::{Navigator, Screen},
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    outside::PageForm,
    palette::SeatColour,
    play::{ActiveMatch, GameConfig},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Form {
        configs: Kind::BOTH.map(GameConfig::new),
        kind: Kind::default(),
        previewed: None,
    })
    .add_systems(
        EguiPrimaryContextPass,
        draw_form.in_set(Layer::Screen).run_if(in_state(Screen::NewGame)),
    );
}

/// The choices for each game, remembered from one new game to the next.
#[derive(Resource)]
pub(super) struct Form {
    configs: [GameConfig; 2],
    kind: Kind,
    previewed: Option<(Position, Seat)>,
}

impl Form {
    pub(super) fn open(&mut self, kind: Kind) {
        (self.kind, self.previewed) = (kind, None);
    }
}

fn draw_form(
    mut canvas: Canvas,
    mut navigator: Navigator,
    form: ResMut<Form>,
    page_form: Option<Res<PageForm>>,
) {
    let Form { configs, kind, previewed } = form.into_inner();
    let config = &mut configs[*kind as usize];
    let preview = ActiveMatch::backdrop(config.preview(0));
    let view = (*preview.position(), preview.nearest());
    if !navigator.has_left() && previewed.replace(view) != Some(view) {
        navigator.intents.write(preview.into());
    }
    canvas.panel("new game", Height::Tall, |ui| {
        widgets::scrolling(ui, "choices", TOUCH + GAP, |ui| {
            ui.heading("New game");
            widgets::choices(ui, kind, Kind::BOTH.map(|kind| (kind, kind.title())));
            match config.kind {
                Kind::Checkers => choose_race(ui, config),
                Kind::Chess => choose_chess(ui, config),
            }
            name_friends(ui, page_form.as_deref(), config, &view.0);
        });
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[back, start]| {
            if widgets::button(back, "Back", Tone::Plain) {
                navigator.go_home();
            }
            if widgets::button(start, "Start", Tone::Primary) {
                navigator.start(config.game());
            }
        });
    });
}

fn choose_race(ui: &mut Ui, config: &mut GameConfig) {
    widgets::legend(ui, "Players");
    let label = |size: TableSize| {
        if size == TableSize::Solitaire { "Solo".into() } else { size.players().to_string() }
    };
    widgets::choices(ui, &mut config.size, TableSize::ALL.map(|size| (size, label(size))));
    if config.size == TableSize::Solitaire {
        config.levels[0] = None;
        return widgets::note(ui, "Cross the empty board in as few moves as you can.");
    }
    choose_company(ui, config);
    choose_seats(ui, config, &Position::checkers(config.size));
    if config.reseated().is_some() {
        widgets::note(ui, "Against the computer you play Red and start, so the seats will turn.");
    }
}

fn choose_chess(ui: &mut Ui, config: &mut GameConfig) {
    choose_company(ui, config);
    choose_seats(ui, config, &Position::chess(config.dead_pawns));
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
    widgets::legend(ui, "Dead pawns");
    widgets::choices(
        ui,
        &mut config.dead_pawns,
        [(DeadPawns::Frozen, "Frozen"), (DeadPawns::Active, "Active")],
    );
    widgets::note(
        ui,
        match config.dead_pawns {
            DeadPawns::Frozen => "Polgár’s rule: a pawn in a wing never moves again.",
            DeadPawns::Active => "House rule: a pawn in a wing plays on.",
        },
    );
}

fn choose_company(ui: &mut Ui, config: &mut GameConfig) {
    widgets::legend(ui, "Who plays");
    let are_friends = config.seats().iter().all(Option::is_none);
    let mut chosen = are_friends;
    widgets::choices(
        ui,
        &mut chosen,
        [(false, "With the computer"), (true, "Friends on one device")],
    );
    if chosen != are_friends {
        config.levels =
            if chosen { [None; Seat::MAX] } else { GameConfig::new(config.kind).levels };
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

fn name_friends(
    ui: &mut Ui,
    page_form: Option<&PageForm>,
    config: &mut GameConfig,
    start: &Position,
) {
    let friends: Vec<Seat> =
        start.seats().filter(|seat| config.levels[seat.index()].is_none()).collect();
    if friends.len() < 2 {
        return;
    }
    widgets::legend(ui, "Names");
    for pair in friends.chunks(2) {
        widgets::row(ui, pair, |ui, &seat| {
            let label = format!("{}’s name", SeatColour::of(start, seat).name);
            widgets::text_field(
                ui,
                page_form,
                &label,
                &mut config.names[seat.index()],
                NAME_LENGTH,
            );
        });
    }
}
