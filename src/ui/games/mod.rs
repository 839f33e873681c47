//! The list of games, the results that they add up to, and moving saves in and out.

mod curve;
mod list;
mod results;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    Panels,
    canvas::{Canvas, Height},
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    Outgoing,
    flow::{Share, Visit},
    language::say,
    states::{Dialog, Question, Screen},
    storage::{Imports, Progress, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .add_systems(OnEnter(Screen::Games), |mut tab: ResMut<Tab>| *tab = Tab::List)
        .add_screen(Screen::Games, draw_games);
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    List,
    Results,
    Transfer,
}

fn draw_games(
    mut canvas: Canvas,
    mut commands: Commands,
    mut tab: ResMut<Tab>,
    (saves, imports, progress): (Res<Saves>, Res<Imports>, Res<Progress>),
) {
    canvas.panel("games", Height::Tall, |ui| {
        widgets::heading(ui, say!(games_your_games));
        let tabs = [
            (Tab::List, say!(games_list)),
            (Tab::Results, say!(games_results)),
            (Tab::Transfer, say!(games_transfer)),
        ];
        widgets::choices(ui, &mut *tab, tabs);
        if let waiting @ 1.. = imports.left() + saves.doomed.len() {
            widgets::note(ui, say!(import_working, waiting));
        }
        match *tab {
            Tab::List => list::show(ui, &saves, &mut commands),
            Tab::Results => widgets::scrolling(ui, "results", TOUCH + GAP, |ui| {
                results::show(ui, &saves, &progress.rated)
            }),
            Tab::Transfer => widgets::scrolling(ui, "transfer", TOUCH + GAP, |ui| {
                show_transfer(ui, &saves, &mut commands);
            }),
        }
        if widgets::footer_button(ui, say!(back)) {
            commands.trigger(Visit::Back);
        }
    });
}

fn show_transfer(ui: &mut Ui, saves: &Saves, commands: &mut Commands) {
    widgets::legend(ui, say!(games_bring_in));
    widgets::note(ui, say!(games_record_link_friends));
    let ways_in =
        [(say!(games_paste), Outgoing::Paste), (say!(games_choose_file), Outgoing::ChooseFile)];
    widgets::row(ui, ways_in, |ui, (label, request)| {
        if widgets::button(ui, label, Tone::Plain) {
            commands.write_message(request);
        }
    });
    widgets::legend(ui, say!(games_change_device));
    widgets::note(ui, say!(games_one_file_holds));
    offer_export(ui, commands);
    widgets::legend(ui, say!(games_make_room));
    let delete = |ui: &mut Ui| widgets::button(ui, say!(games_delete_finished_games), Tone::Plain);
    if ui.add_enabled_ui(saves.finished().next().is_some(), delete).inner {
        commands.set_state(Dialog::Question(Question::DeleteFinished));
    }
}

pub(super) fn offer_export(ui: &mut Ui, commands: &mut Commands) {
    if widgets::button(ui, say!(games_export_all_saves), Tone::Primary) {
        commands.trigger(Share::Backup);
    }
}
