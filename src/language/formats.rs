//! Dates and numbers, which each platform has a library for.

use std::convert::Infallible;

use bevy::prelude::*;
use fluent_bundle::{
    FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};
use intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer};
use starboard_engine::daily::Date;
use unic_langid::LanguageIdentifier;

use super::DateStyle;

pub(crate) trait Formats {
    /// With so many `decimals`, and thousands parted only from 10,000 on.
    fn number(locale: &str, number: f64, decimals: usize) -> Option<String>;

    fn date(locale: &str, date: Date, style: DateStyle) -> Option<String>;
}

/// A platform's [`Formats`], in the forms that a language calls them by.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Conventions {
    pub(super) number: fn(&FluentValue, &IntlLangMemoizer) -> Option<String>,
    pub(super) date: fn(&str, Date, DateStyle) -> String,
}

impl Conventions {
    pub(crate) fn of<F: Formats>() -> Self {
        Self {
            number: |value, memoizer| {
                let FluentValue::Number(number) = value else { return None };
                let decimals = number.options.minimum_fraction_digits.unwrap_or(0);
                memoizer
                    .with_try_get((), |Locale(it)| F::number(it, number.value, decimals))
                    .ok()?
            },
            date: |locale, date, style| {
                F::date(locale, date, style).unwrap_or_else(|| date.to_string())
            },
        }
    }
}

pub(super) fn tenths(tenths: i64) -> FluentValue<'static> {
    let options = FluentNumberOptions { minimum_fraction_digits: Some(1), ..default() };
    FluentNumber::new(tenths as f64 / 10.0, options).into()
}

/// Fluent tells a formatter its language in no other way.
struct Locale(String);

impl Memoizable for Locale {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(language.to_string()))
    }
}
