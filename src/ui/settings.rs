//! The settings, beside the table that shows their effect.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use starboard_wire::Server;

use super::{
    Panels,
    canvas::{Canvas, Height},
    icons::Icon,
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    flow::Visit,
    language::{Text, ToText, say},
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
        widgets::heading(ui, say!(settings));
        widgets::scrolling(ui, "settings", TOUCH + GAP, |ui| {
            if widgets::icon_button(
                ui,
                Icon::Globe,
                [say!(language), say!(language)],
                ui.available_width(),
            ) {
                commands.set_state(Dialog::Language);
            }
            choose_table(ui, &mut chosen, &themes);
            choose_sound(ui, &mut chosen);
            choose_motion(ui, &mut chosen);
            choose_display(ui, &mut chosen, &detail);
            if abilities.has_full_screen {
                widgets::switch(ui, say!(settings_full_screen), &mut chosen.full_screen);
            }
            choose_server(ui, &mut chosen, &named);
            if widgets::button(ui, say!(key_keyboard_shortcuts), Tone::Plain) {
                commands.set_state(Dialog::Keys);
            }
        });
        if widgets::footer_button(ui, say!(done)) {
            commands.trigger(Visit::Back);
        }
    });
    settings.set_if_neq(chosen);
}

fn choose_table(ui: &mut Ui, settings: &mut Settings, themes: &Themes) {
    widgets::legend(ui, say!(settings_table));
    let before = &themes.named(&settings.theme).name;
    let mut theme = before;
    widgets::choices(
        ui,
        &mut theme,
        themes.iter().map(|theme| {
            (&theme.name, Text::named(format!("theme-{}", theme.name.to_lowercase())))
        }),
    );
    if theme != before {
        settings.theme.clone_from(theme);
    }
    widgets::switch(ui, say!(settings_flat_board), &mut settings.flat_board);
    widgets::switch(ui, say!(settings_symbols_on_marbles), &mut settings.symbols);
    widgets::switch(ui, say!(settings_hole_numbers), &mut settings.hole_numbers);
    widgets::switch(ui, say!(settings_show_threats), &mut settings.threats);
    widgets::switch(ui, say!(settings_turn_to_face), &mut settings.face_each_player);
}

fn choose_sound(ui: &mut Ui, settings: &mut Settings) {
    widgets::legend(ui, say!(settings_volume));
    let steps = (1..=Settings::LOUDEST).map(|step| (step, step));
    widgets::choices(ui, &mut settings.volume, steps);
    widgets::switch(ui, say!(settings_mute), &mut settings.muted);
}

fn choose_motion(ui: &mut Ui, settings: &mut Settings) {
    widgets::legend(ui, say!(settings_animation_speed));
    let speeds = [
        (Speed::Slow, say!(settings_slow)),
        (Speed::Normal, say!(settings_steady)),
        (Speed::Fast, say!(settings_fast)),
    ];
    widgets::choices(ui, &mut settings.speed, speeds);
    widgets::legend(ui, say!(settings_motion));
    let motions = [
        (None, say!(settings_as_system)),
        (Some(false), say!(settings_full)),
        (Some(true), say!(settings_reduced)),
    ];
    widgets::choices(ui, &mut settings.reduced_motion, motions);
}

fn choose_display(ui: &mut Ui, settings: &mut Settings, detail: &Detail) {
    let qualities = [
        (Quality::Low, say!(settings_low)),
        (Quality::Medium, say!(settings_medium)),
        (Quality::High, say!(settings_high)),
    ];
    widgets::legend(ui, say!(settings_text_size));
    let sizes = [
        (TextSize::Normal, say!(settings_usual)),
        (TextSize::Large, say!(settings_large)),
        (TextSize::Larger, say!(settings_larger)),
    ];
    widgets::choices(ui, &mut settings.text_size, sizes);
    widgets::legend(ui, say!(settings_quality));
    let fixed = qualities.clone().map(|(quality, name)| (Some(quality), name));
    widgets::choices(
        ui,
        &mut settings.quality,
        [(None, say!(settings_auto))].into_iter().chain(fixed),
    );
    if settings.quality.is_none() {
        let now = &qualities[detail.quality() as usize].1;
        widgets::note(ui, say!(about_quality, now));
    }
}

fn choose_server(ui: &mut Ui, settings: &mut Settings, named: &NamedServer) {
    if named.is_exclusive && named.server.is_none() {
        return;
    }
    widgets::legend(ui, say!(settings_online));
    let typed = settings.server.parse::<Server>();
    if named.server.is_none() {
        widgets::text_field(
            ui,
            None,
            "server".into(),
            say!(settings_servers_address),
            &mut settings.server,
            200,
        );
        widgets::note(
            ui,
            &match &typed {
                Err(error) if !settings.server.is_empty() => error.to_text(),
                _ => say!(settings_it_is_optional),
            },
        );
    }
    if named.server.is_some() || typed.is_ok() {
        let mut sends = settings.sends_results == Some(true);
        widgets::switch(ui, say!(settings_send_daily_results), &mut sends);
        settings.sends_results = Some(sends).filter(|_| sends || settings.sends_results.is_some());
    }
}
