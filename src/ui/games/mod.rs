//! The list of games, the results that they add up to, and moving saves in and out.

mod list;
mod results;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use starboard_engine::record::Outline;

use super::{
    Layer,
    canvas::{Canvas, Height},
    navigation::{Dialog, Navigator, Screen},
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{Outgoing, settings::Settings, storage::Saves};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>()
        .add_systems(OnExit(Screen::Games), |mut it: ResMut<Catalogue>| *it = default())
        .add_systems(
            EguiPrimaryContextPass,
            (read_on, draw_games).chain().in_set(Layer::Screen).run_if(in_state(Screen::Games)),
        );
}

/// The stored games, the newest first. They are read a batch a frame, and only on this screen.
#[derive(Resource, Default)]
struct Catalogue {
    games: Vec<(u32, Outline)>,
    unread: Vec<u32>,
    edition: Option<u64>,
    tab: Tab,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    List,
    Results,
    Transfer,
}

fn read_on(
    mut catalogue: ResMut<Catalogue>,
    mut saves: ResMut<Saves>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    const GAMES_PER_FRAME: usize = 250;
    let Catalogue { games, unread, edition, .. } = &mut *catalogue;
    if edition.replace(saves.edition()) != Some(saves.edition()) {
        (*games, *unread) = (Vec::new(), saves.numbers().collect());
    }
    let batch = unread.drain(..unread.len().min(GAMES_PER_FRAME));
    games.extend(batch.filter_map(|number| Some((number, saves.outline(number)?))));
    if !unread.is_empty() {
        redraws.write(RequestRedraw);
    }
}

fn draw_games(
    mut canvas: Canvas,
    mut navigator: Navigator,
    catalogue: ResMut<Catalogue>,
    settings: Res<Settings>,
) {
    let Catalogue { games, tab, .. } = catalogue.into_inner();
    canvas.panel("games", Height::Tall, |ui| {
        ui.heading("Your games");
        let tabs = [(Tab::List, "List"), (Tab::Results, "Results"), (Tab::Transfer, "Transfer")];
        widgets::choices(ui, tab, tabs);
        if let waiting @ 1.. = navigator.saves.backlog() {
            widgets::note(ui, &format!("Working: {waiting} to go…"));
        }
        match tab {
            Tab::List => list::show(ui, games, &mut navigator),
            Tab::Results => {
                widgets::scrolling(ui, "results", TOUCH + GAP, |ui| results::show(ui, games))
            }
            Tab::Transfer => widgets::scrolling(ui, "transfer", TOUCH + GAP, |ui| {
                show_transfer(ui, games, &settings, &mut navigator);
            }),
        }
        if widgets::footer_button(ui, "Back") {
            navigator.go_home();
        }
    });
}

fn show_transfer(
    ui: &mut Ui,
    games: &[(u32, Outline)],
    settings: &Settings,
    navigator: &mut Navigator,
) {
    widgets::legend(ui, "Bring in");
    widgets::note(
        ui,
        "A record, a link, a friend’s daily result, or exported saves. No game or result here is replaced. You can also drop a file on the table.",
    );
    let ways_in = [("Paste", Outgoing::Paste), ("Choose a file", Outgoing::ChooseFile)];
    widgets::row(ui, ways_in, |ui, (label, request)| {
        if widgets::button(ui, label, Tone::Plain) {
            navigator.outgoing.write(request);
        }
    });
    widgets::legend(ui, "Change device");
    widgets::note(ui, "One file holds your games, daily results and settings.");
    offer_export(ui, settings, navigator);
    widgets::legend(ui, "Make room");
    let finished = games.iter().filter(|(_, game)| game.winners.is_some());
    let delete = |ui: &mut Ui| widgets::button(ui, "Delete finished games", Tone::Plain);
    if ui.add_enabled_ui(finished.clone().next().is_some(), delete).inner {
        navigator.ask(Dialog::Delete(finished.map(|&(number, _)| number).collect()));
    }
}

pub(super) fn offer_export(ui: &mut Ui, settings: &Settings, navigator: &mut Navigator) {
    if widgets::button(ui, "Export all saves", Tone::Primary) {
        let name = format!("starboard-saves-{}.ron", navigator.platform.today);
        match navigator.saves.backup(settings) {
            Ok(text) => _ = navigator.outgoing.write(Outgoing::SaveFile { name, text }),
            Err(error) => navigator.notices.alert(format!("The export failed: {error}")),
        }
    }
}
