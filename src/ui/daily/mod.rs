//! The Daily Opening's screen: the day's try, how it compares, and sharing it.

mod everybody;
mod history;
mod standings;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use starboard_engine::daily::{Date, NAME_LENGTH};

use super::{
    Panels,
    canvas::{Canvas, Height},
    icons::Icon,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    Outgoing, PlatformInfo,
    flow::{Begin, Share, ShownDay, Visit},
    online::{Rankings, Reach},
    outside::PageForm,
    settings::Settings,
    states::Screen,
    storage::{Day, Standing},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Daily, draw_daily);
}

fn draw_daily(
    mut canvas: Canvas,
    mut commands: Commands,
    (shown, platform): (Res<ShownDay>, Res<PlatformInfo>),
    mut settings: ResMut<Settings>,
    page_form: Option<Res<PageForm>>,
    (reach, rankings): (Res<Reach>, Res<Rankings>),
) {
    let (date, day, today) = (shown.date, &shown.day, platform.today);
    canvas.panel("daily", Height::Tall, |ui| {
        show_date(ui, date, today, &mut commands);
        widgets::scrolling(ui, "daily", TOUCH + GAP, |ui| {
            show_try(ui, date, today, day, &mut commands);
            match (reach.answering().filter(|_| day.result().is_some()), settings.sends_results) {
                (Some(_), None) => {
                    widgets::legend(ui, "Everybody");
                    everybody::ask(ui).inspect(|&answer| settings.sends_results = Some(answer));
                }
                (Some(server), Some(true)) if let Some(standings) = rankings.of(server, date) => {
                    widgets::legend(ui, "Everybody");
                    everybody::show(ui, standings, &shown);
                }
                _ => {}
            }
            widgets::legend(ui, "The day’s table");
            standings::show(ui, &shown, today, &mut commands);
            if widgets::button(ui, "Paste a friend’s result", Tone::Plain) {
                commands.write_message(Outgoing::Paste);
            }
            if day.result().is_some() {
                widgets::legend(ui, "Share");
                ui.columns_const(|[name, share]| {
                    widgets::text_field(
                        name,
                        page_form.as_deref(),
                        "own name".into(),
                        "Your name",
                        &mut settings.name,
                        NAME_LENGTH,
                    );
                    if widgets::button(share, "Share result", Tone::Primary) {
                        commands.trigger(Share::Result);
                    }
                });
            }
            widgets::legend(ui, "Your first tries");
            history::show(ui, &shown.history, shown.streak);
        });
        if widgets::footer_button(ui, "Back") {
            commands.trigger(Visit::Home);
        }
    });
}

fn show_date(ui: &mut Ui, date: Date, today: Date, commands: &mut Commands) {
    let earlier = date.yesterday().ok().filter(|earlier| earlier.year() > 0);
    let later = date.tomorrow().ok().filter(|&later| later <= today);
    let mut turn_page = |ui: &mut Ui, icon, label, to: Option<Date>| {
        let button = |ui: &mut Ui| widgets::icon_button(ui, icon, label, TOUCH);
        if let (true, Some(to)) = (ui.add_enabled_ui(to.is_some(), button).inner, to) {
            commands.trigger(Visit::Day(to));
        }
    };
    ui.horizontal(|ui| {
        turn_page(ui, Icon::Back, "The day before", earlier);
        let size = egui::vec2(ui.available_width() - TOUCH - GAP, TOUCH);
        ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let font =
                widgets::shrunk_to_fit(ui, "Daily Opening", theme::display_font(21.0), size.x);
            ui.label(RichText::new("Daily Opening").font(font));
            widgets::note(ui, &format!("{} {}", wording::day(date), date.year()));
        });
        turn_page(ui, Icon::Forward, "The day after", later);
    });
}

fn show_try(ui: &mut Ui, date: Date, today: Date, day: &Day, commands: &mut Commands) {
    const FIRST: &str = "You are Red. Win in as few moves as you can. Only the first try counts: it has no undo, and giving up is a loss.";

    let (note, counted) = match day.own.as_ref().map(|own| own.standing) {
        Some(Standing::Playing) => {
            ("Your first try is waiting where you left it.", Some("Continue"))
        }
        None if date > today => return widgets::note(ui, "This day has not begun here yet."),
        None if date == today => (FIRST, Some("Play")),
        None => ("This day is over, so a try is practice and does not count.", None),
        Some(_) => ("Your first try is over. More tries are practice and do not count.", None),
    };
    widgets::note(ui, note);
    match counted {
        Some(label) if widgets::button(ui, label, Tone::Primary) => {
            commands.trigger(Begin::FirstTry(date))
        }
        None if widgets::button(ui, "Practise", Tone::Plain) => {
            commands.trigger(Begin::Practice(date))
        }
        _ => {}
    }
}
