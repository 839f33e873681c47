//! The browser's languages, its dates and numbers, and telling the page which language is in force.

use bevy::prelude::*;
use starboard_engine::daily::Date;

use super::host;
use crate::{
    SystemLanguages,
    language::{DateStyle, Formats, Language, Switching},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Language>
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<Switching>);
    app.insert_resource(SystemLanguages(host::languages()))
        .add_systems(Last, (ask_browser, tell_page.run_if(has_changed)));
}

fn ask_browser(mut system: ResMut<SystemLanguages>) {
    system.0 = host::languages();
}

fn tell_page(language: Res<Language>, settings: Res<Settings>, switching: Res<Switching>) {
    if !switching.is_waiting(&language) {
        host::set_language(language.tag, &settings.language);
    }
}

pub(crate) struct Intl;

impl Formats for Intl {
    fn number(locale: &str, number: f64, decimals: usize) -> Option<String> {
        host::format_number(locale, number, decimals)
    }

    fn date(locale: &str, date: Date, style: DateStyle) -> Option<String> {
        let style = ["day", "short", "long"][style as usize];
        host::format_date(locale, date.year(), date.month(), date.day(), style)
    }
}
