//! The Daily Opening's screen: the day's try, how it compares, and sharing it.

mod history;
mod standings;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use history::History;
use starboard_engine::{
    daily::{Date, NAME_LENGTH, Report},
    link::Link,
};

use super::{
    Layer,
    canvas::{Canvas, Height},
    icons::Icon,
    navigation::{Navigator, Screen, ShownDay},
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    Outgoing,
    coach::WantedPar,
    outside::PageForm,
    settings::Settings,
    storage::{Day, Standing},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_daily.in_set(Layer::Screen).run_if(in_state(Screen::Daily)),
    );
}

/// What the screen shows, read again only when the day or the saves change.
#[derive(Default)]
struct Shown {
    as_of: Option<(Date, Date, u64)>,
    day: Day,
    history: History,
}

fn draw_daily(
    mut canvas: Canvas,
    mut navigator: Navigator,
    date: Res<ShownDay>,
    mut settings: ResMut<Settings>,
    mut wanted_par: ResMut<WantedPar>,
    page_form: Option<Res<PageForm>>,
    mut shown: Local<Shown>,
) {
    let (date, today) = (date.0, navigator.platform.today);
    let now = (date, today, navigator.saves.edition());
    if shown.as_of.replace(now) != Some(now) {
        shown.day = navigator.saves.day(date);
        shown.history = History::read(&mut navigator.saves, today);
        wanted_par.0 = Some(date).filter(|_| shown.day.par.is_none());
    }
    let Shown { day, history, .. } = &*shown;
    canvas.panel("daily", Height::Tall, |ui| {
        show_date(ui, date, &mut navigator);
        widgets::scrolling(ui, "daily", TOUCH + GAP, |ui| {
            show_try(ui, date, day, &mut navigator);
            widgets::legend(ui, "The day’s table");
            standings::show(ui, date, day, &mut navigator);
            if widgets::button(ui, "Paste a friend’s result", Tone::Plain) {
                navigator.outgoing.write(Outgoing::Paste);
            }
            if day.result().is_some() {
                widgets::legend(ui, "Share");
                ui.columns_const(|[name, share]| {
                    widgets::text_field(
                        name,
                        page_form.as_deref(),
                        "Your name",
                        &mut settings.name,
                        NAME_LENGTH,
                    );
                    if widgets::button(share, "Share result", Tone::Primary) {
                        let site = &navigator.platform.site;
                        let text = share_text(date, day, history, &settings.name, site);
                        navigator.outgoing.write_batch(text.map(Outgoing::Copy));
                    }
                });
            }
            widgets::legend(ui, "Your first tries");
            history.show(ui);
        });
        if widgets::footer_button(ui, "Back") {
            navigator.go_home();
        }
    });
}

fn show_date(ui: &mut Ui, date: Date, navigator: &mut Navigator) {
    let earlier = date.yesterday().ok().filter(|earlier| earlier.year() > 0);
    let later = date.tomorrow().ok().filter(|&later| later <= navigator.platform.today);
    let mut turn_page = |ui: &mut Ui, icon, label, to: Option<Date>| {
        let button = |ui: &mut Ui| widgets::icon_button(ui, icon, label, TOUCH);
        if let (true, Some(to)) = (ui.add_enabled_ui(to.is_some(), button).inner, to) {
            navigator.go_to_day(to);
        }
    };
    ui.horizontal(|ui| {
        turn_page(ui, Icon::Back, "The day before", earlier);
        let size = egui::vec2(ui.available_width() - TOUCH - GAP, TOUCH);
        ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new("Daily Opening").font(theme::display_font(21.0)));
            widgets::note(ui, &format!("{} {}", wording::day(date), date.year()));
        });
        turn_page(ui, Icon::Forward, "The day after", later);
    });
}

fn show_try(ui: &mut Ui, date: Date, day: &Day, navigator: &mut Navigator) {
    const FIRST: &str = "You are Red. Win in as few moves as you can. Only the first try counts: it has no undo, and giving up is a loss.";
    let today = navigator.platform.today;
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
        Some(label) if widgets::button(ui, label, Tone::Primary) => navigator.try_day(date),
        None if widgets::button(ui, "Practise", Tone::Plain) => navigator.practise(date),
        _ => {}
    }
}

/// It names no move, so it spoils nothing.
fn share_text(date: Date, day: &Day, history: &History, name: &str, site: &str) -> Option<String> {
    let own = day.result()?;
    let link = Link::Daily(Report::of(&own.game(date).ok()?, name)?).address(site);
    let par = day.par.as_ref().and_then(|par| par.standing.score());
    let streak = match history.streak {
        0 | 1 => String::new(),
        days => format!(" {days} days in a row."),
    };
    let result = wording::daily_result(own.standing.score(), par);
    Some(format!("Starboard Daily Opening {date}\n{result}{streak}\n{link}"))
}
