//! The settings, beside the table that shows their effect.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use starboard_wire::Server;

use super::{
    Panels,
    canvas::{Canvas, Height},
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    flow::Visit,
    outside::{Abilities, NamedServer},
    settings::{Quality, Settings, Speed, TextSize},
    states::{Dialog, Screen},
    table::{Detail, Themes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, draw_settings);
}

fn draw_settings(
    mut canvas: Canvas,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    (themes, detail, named): (Res<Themes>, Res<Detail>, Res<NamedServer>),
    abilities: Res<Abilities>,
) {
    let mut chosen = settings.clone();
    canvas.panel("settings", Height::Half, |ui| {
        ui.heading("Settings");
        widgets::scrolling(ui, "settings", TOUCH + GAP, |ui| {
            choose_table(ui, &mut chosen, &themes);
            choose_sound(ui, &mut chosen);
            choose_motion(ui, &mut chosen);
            choose_display(ui, &mut chosen, &detail);
            if abilities.has_full_screen {
                widgets::switch(ui, "Full screen", &mut chosen.full_screen);
            }
            choose_server(ui, &mut chosen, &named);
            if widgets::button(ui, "Keyboard shortcuts", Tone::Plain) {
                commands.set_state(Dialog::Keys);
            }
        });
        if widgets::footer_button(ui, "Done") {
            commands.trigger(Visit::Back);
        }
    });
    settings.set_if_neq(chosen);
}

fn choose_table(ui: &mut Ui, settings: &mut Settings, themes: &Themes) {
    widgets::legend(ui, "Table");
    let before = &themes.named(&settings.theme).name;
    let mut theme = before;
    widgets::choices(ui, &mut theme, themes.iter().map(|theme| (&theme.name, &theme.name)));
    if theme != before {
        settings.theme.clone_from(theme);
    }
    widgets::switch(ui, "Flat board", &mut settings.flat_board);
    widgets::switch(ui, "Symbols on marbles", &mut settings.symbols);
    widgets::switch(ui, "Hole numbers", &mut settings.hole_numbers);
    widgets::switch(ui, "Show threats", &mut settings.threats);
    widgets::switch(ui, "Turn to face each player", &mut settings.face_each_player);
}

fn choose_sound(ui: &mut Ui, settings: &mut Settings) {
    widgets::legend(ui, "Volume");
    let steps = (1..=Settings::LOUDEST).map(|step| (step, step.to_string()));
    widgets::choices(ui, &mut settings.volume, steps);
    widgets::switch(ui, "Mute", &mut settings.muted);
}

fn choose_motion(ui: &mut Ui, settings: &mut Settings) {
    widgets::legend(ui, "Animation speed");
    let speeds = [(Speed::Slow, "Slow"), (Speed::Normal, "Steady"), (Speed::Fast, "Fast")];
    widgets::choices(ui, &mut settings.speed, speeds);
    widgets::legend(ui, "Motion");
    let motions = [(None, "As system"), (Some(false), "Full"), (Some(true), "Reduced")];
    widgets::choices(ui, &mut settings.reduced_motion, motions);
}

fn choose_display(ui: &mut Ui, settings: &mut Settings, detail: &Detail) {
    const QUALITIES: [(Quality, &str); 3] =
        [(Quality::Low, "Low"), (Quality::Medium, "Medium"), (Quality::High, "High")];
    widgets::legend(ui, "Text size");
    let sizes =
        [(TextSize::Normal, "Usual"), (TextSize::Large, "Large"), (TextSize::Larger, "Larger")];
    widgets::choices(ui, &mut settings.text_size, sizes);
    widgets::legend(ui, "Quality");
    let fixed = QUALITIES.map(|(quality, name)| (Some(quality), name));
    widgets::choices(ui, &mut settings.quality, [(None, "Auto")].into_iter().chain(fixed));
    if settings.quality.is_none() {
        let now = QUALITIES[detail.quality() as usize].1;
        widgets::note(ui, &format!("It drops when frames are slow. Now: {now}."));
    }
}

fn choose_server(ui: &mut Ui, settings: &mut Settings, named: &NamedServer) {
    if named.is_exclusive && named.server.is_none() {
        return;
    }
    widgets::legend(ui, "Online");
    let typed = settings.server.parse::<Server>();
    if named.server.is_none() {
        widgets::text_field(
            ui,
            None,
            "server".into(),
            "A server’s address",
            &mut settings.server,
            200,
        );
        widgets::note(
            ui,
            &match &typed {
                Err(error) if !settings.server.is_empty() => crate::notice::sentence(error),
                _ => "It is optional, and adds live rooms and the daily standings.".into(),
            },
        );
    }
    if named.server.is_some() || typed.is_ok() {
        let mut sends = settings.sends_results == Some(true);
        widgets::switch(ui, "Send daily results", &mut sends);
        settings.sends_results = Some(sends).filter(|_| sends || settings.sends_results.is_some());
    }
}
