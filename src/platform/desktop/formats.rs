//! Dates and numbers, by ICU4X.

use icu_datetime::{
    FixedCalendarDateTimeFormatter as Formatter,
    fieldsets::{MD, YMD},
    input,
};
use icu_decimal::{DecimalFormatter, input::Decimal, options::GroupingStrategy};
use icu_locale_core::Locale;
use starboard_engine::daily::Date;

use crate::language::{DateStyle, Formats};

pub(crate) struct Icu;

impl Formats for Icu {
    fn number(locale: &str, number: f64, decimals: usize) -> Option<String> {
        let locale: Locale = locale.parse().ok()?;
        let formatter =
            DecimalFormatter::try_new(locale.into(), GroupingStrategy::Min2.into()).ok()?;
        Some(formatter.format(&format!("{number:.decimals$}").parse::<Decimal>().ok()?).to_string())
    }

    fn date(locale: &str, date: Date, style: DateStyle) -> Option<String> {
        let locale = locale.parse::<Locale>().ok()?.into();
        let [month, day] = [date.month(), date.day()].map(i8::cast_unsigned);
        let date = input::Date::try_new_gregorian(date.year().into(), month, day).ok()?;
        Some(match style {
            DateStyle::Day => {
                Formatter::try_new(locale, MD::long()).ok()?.format(&date).to_string()
            }
            DateStyle::Short => {
                Formatter::try_new(locale, YMD::medium()).ok()?.format(&date).to_string()
            }
            DateStyle::Long => {
                Formatter::try_new(locale, YMD::long()).ok()?.format(&date).to_string()
            }
        })
    }
}
