//! Which language is wanted, and changing to it once it and its letters have come.

use std::task::Poll;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Conventions, Glyphs, Language, pseudo, say};
use crate::{outside::Extras, settings::Settings};

pub(crate) fn plugin(app: &mut App) {
    let english = Language::new(ENGLISH, String::new(), *app.world().resource(), Glyphs::default());
    app.insert_resource(english)
        .init_resource::<SystemLanguages>()
        .init_resource::<Switching>()
        .add_systems(First, (choose, fetch).chain());
}

const ENGLISH: &str = "en";

/// The languages that the system or browser asks for, the most wanted first, as tags such as `de-AT`.
#[derive(Resource, Default)]
pub struct SystemLanguages(pub Vec<String>);

/// How the change to the wanted language stands.
#[derive(Resource, Default)]
pub(crate) struct Switching {
    wanted: &'static str,
    /// It has come, and waits for its letters.
    coming: Option<Language>,
    /// Whether it could not be fetched. Choosing it again clears this.
    pub(crate) has_failed: bool,
}

impl Switching {
    pub(crate) fn is_waiting(&self, language: &Language) -> bool {
        self.wanted != language.tag && !self.has_failed
    }
}

/// Each language's tag, and its own name for itself.
pub(crate) const fn offered() -> &'static [(&'static str, &'static str)] {
    include!(concat!(env!("OUT_DIR"), "/languages.rs"))
}

/// The one with this very tag, or else one of the same tongue.
fn nearest(wanted: &str) -> Option<&'static str> {
    let tongue = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
    let tags = || offered().iter().map(|&(tag, _)| tag).chain([pseudo::TAG]);
    tags()
        .find(|tag| tag.eq_ignore_ascii_case(wanted))
        .or_else(|| tags().find(|tag| tongue(tag) == tongue(wanted)))
}

fn choose(
    (settings, system): (Res<Settings>, Res<SystemLanguages>),
    mut switching: ResMut<Switching>,
) {
    let wanted = [&settings.language]
        .into_iter()
        .chain(&system.0)
        .find_map(|tag| nearest(tag))
        .unwrap_or(ENGLISH);
    if wanted != switching.wanted {
        *switching = Switching { wanted, ..default() };
    }
}

fn fetch(
    (mut language, mut switching): (ResMut<Language>, ResMut<Switching>),
    (extras, conventions): (Res<Extras>, Res<Conventions>),
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let (tag, glyphs) = (switching.wanted, language.glyphs.clone());
    if switching.is_waiting(&language) && switching.coming.is_none() {
        let is_built_in = [ENGLISH, pseudo::TAG].contains(&tag);
        let file = if is_built_in {
            Poll::Ready(Some(default()))
        } else {
            extras(&format!("languages/{tag}.ftl"))
        };
        let Poll::Ready(file) = file else { return };
        let source = file.map(|file| String::from_utf8_lossy(&file).into_owned());
        glyphs.forgive();
        switching.has_failed = source.is_none();
        switching.coming = source.map(|source| {
            glyphs.want(&source);
            Language::new(tag, source, *conventions, glyphs.clone())
        });
    }
    let known = glyphs.stack(tag, false).len();
    let is_complete =
        glyphs.fetch(if switching.has_failed { language.tag } else { tag }, &extras).is_ready();
    match switching.coming.take_if(|_| is_complete) {
        // In boxes it would be worse than another language.
        Some(next) if !glyphs.can_draw(&next.word(say!(choose_language))) => {
            switching.has_failed = true
        }
        Some(next) => *language = next,
        None if glyphs.stack(tag, false).len() > known => language.set_changed(),
        None => return,
    }
    redraws.write(RequestRedraw);
}
