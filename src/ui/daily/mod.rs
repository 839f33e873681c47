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
    widgets::{self, Tone, Wording},
};
use crate::{
    Outgoing, PlatformInfo,
    flow::{Begin, Share, ShownDay, Visit},
    language::{DateStyle, Text, say},
    online::{Rankings, Reach},
    outside::PageForm,
    settings::Settings,
    states::Screen,
    storage::{Day, Standing},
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
                    widgets::legend(ui, say!(daily_everybody));
                    everybody::ask(ui).inspect(|&answer| settings.sends_results = Some(answer));
                }
                (Some(server), Some(true)) if let Some(standings) = rankings.of(server, date) => {
                    widgets::legend(ui, say!(daily_everybody));
                    everybody::show(ui, standings, &shown);
                }
                _ => {}
            }
            widgets::legend(ui, say!(daily_days_table));
            standings::show(ui, &shown, today, &mut commands);
            if widgets::button(ui, say!(daily_paste_friends_result), Tone::Plain) {
                commands.write_message(Outgoing::Paste);
            }
            if day.result().is_some() {
                widgets::legend(ui, say!(share));
                ui.columns_const(|[name, share]| {
                    widgets::text_field(
                        name,
                        page_form.as_deref(),
                        "own name".into(),
                        say!(daily_your_name),
                        &mut settings.name,
                        NAME_LENGTH,
                    );
                    if widgets::button(share, say!(daily_share_result), Tone::Primary) {
                        commands.trigger(Share::Result);
                    }
                });
            }
            widgets::legend(ui, say!(daily_your_first_tries));
            history::show(ui, &shown.history, shown.streak);
        });
        if widgets::footer_button(ui, say!(back)) {
            commands.trigger(Visit::Home);
        }
    });
}

fn show_date(ui: &mut Ui, date: Date, today: Date, commands: &mut Commands) {
    let earlier = date.yesterday().ok().filter(|earlier| earlier.year() > 0);
    let later = date.tomorrow().ok().filter(|&later| later <= today);
    let mut turn_page = |ui: &mut Ui, icon, label, to: Option<Date>| {
        let button = |ui: &mut Ui| widgets::icon_button(ui, icon, [label, Text::default()], TOUCH);
        if let (true, Some(to)) = (ui.add_enabled_ui(to.is_some(), button).inner, to) {
            commands.trigger(Visit::Day(to));
        }
    };
    ui.horizontal(|ui| {
        turn_page(ui, Icon::Back, say!(daily_day_before), earlier);
        let size = egui::vec2(ui.available_width() - TOUCH - GAP, TOUCH);
        ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let title = ui.word(say!(daily_opening));
            let font = widgets::shrunk_to_fit(ui, &title, theme::display_font(21.0), size.x);
            ui.label(RichText::new(title).font(font));
            widgets::note(ui, Text::Date(date, DateStyle::Long));
        });
        turn_page(ui, Icon::Forward, say!(daily_day_after), later);
    });
}

fn show_try(ui: &mut Ui, date: Date, today: Date, day: &Day, commands: &mut Commands) {
    let first = say!(daily_you_are_red);

    let (note, counted) = match day.own.as_ref().map(|own| own.standing) {
        Some(Standing::Playing) => (say!(daily_your_first_try), Some(say!(daily_continue))),
        None if date > today => return widgets::note(ui, say!(daily_this_day_has)),
        None if date == today => (first, Some(say!(daily_play))),
        None => (say!(daily_this_day_is), None),
        Some(_) => (say!(daily_your_first_try_is), None),
    };
    widgets::note(ui, note);
    match counted {
        Some(label) if widgets::button(ui, &label, Tone::Primary) => {
            commands.trigger(Begin::FirstTry(date))
        }
        None if widgets::button(ui, say!(daily_practise), Tone::Plain) => {
            commands.trigger(Begin::Practice(date))
        }
        _ => {}
    }
}
