//! One day's table: par, the player and their friends, the best first.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use starboard_engine::daily::Date;

use crate::{
    flow::Begin,
    storage::{Day, Standing, Try},
    ui::{
        theme::{self, TOUCH},
        widgets::{self, Tone},
    },
};

pub(super) fn show(ui: &mut Ui, date: Date, today: Date, day: &Day, commands: &mut Commands) {
    let is_revealed = day.is_revealed(date < today);
    let par = day.par.as_ref().map(|par| ("Par", par, theme::MUTED));
    let own = day.result().map(|own| ("You", own, theme::BRASS));
    let friends = day.friends.iter().map(|friend| (friend.name(), friend, theme::TEXT));
    let mut rows: Vec<_> = par.into_iter().chain(own).chain(friends).collect();
    rows.sort_by_key(|(_, entry, _)| entry.standing);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (name, entry, ink) in rows {
            ui.horizontal(|ui| {
                show_result(ui, RichText::new(name).color(ink), entry, is_revealed);
                if is_revealed
                    && widgets::named_button(ui, "Watch", &format!("Watch {name}"), Tone::Plain)
                {
                    let is_own = day.result().is_some_and(|own| std::ptr::eq(own, entry));
                    commands.trigger(Begin::Watch(
                        date,
                        entry.clone(),
                        (!is_own).then(|| name.into()),
                    ));
                }
            });
        }
    });
    let about_par = match day.par {
        Some(_) => "Par is the shortest win that a search found.",
        None => "Working out the day’s par…",
    };
    let about_moves =
        if is_revealed { "" } else { " All moves stay hidden until your own try is over." };
    widgets::note(ui, &format!("{about_par}{about_moves}"));
}

fn show_result(ui: &mut Ui, name: RichText, entry: &Try, leaves_room: bool) {
    let width = ui.available_width() - if leaves_room { 76.0 } else { 0.0 };
    let response = ui.allocate_response(vec2(width, TOUCH), Sense::hover());
    let result = match entry.standing {
        Standing::Won(moves) => format!("{moves} moves"),
        _ => "lost".into(),
    };
    let spoken = format!("{}: {result}", name.text());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
    ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let inside = response.rect.shrink2(vec2(12.0, 0.0));
    widgets::write(ui, inside.with_max_x(inside.right() - 84.0), Align2::LEFT_CENTER, name);
    widgets::write(ui, inside, Align2::RIGHT_CENTER, RichText::new(result));
}
