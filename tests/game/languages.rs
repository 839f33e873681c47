//! Every language has every message and every letter, and the game follows the player's choice.

#[path = "../../src/language/outline.rs"]
#[allow(dead_code)]
mod outline;

use std::{collections::BTreeSet, fs, path::Path};

use ab_glyph::{Font, FontRef};
use bevy_egui::egui::FontFamily;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use outline::Outline;
use starboard::{Language, SystemLanguages};
use starboard_engine::record;

use crate::driver::{Driver, PHONE};

fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let names: BTreeSet<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.into_iter().collect()
}

pub fn tags() -> Vec<String> {
    names_in("assets/languages")
}

fn source(tag: &str) -> String {
    let folder = format!("assets/languages/{tag}");
    let read = |name: &String| {
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&folder).join(name)).unwrap()
    };
    outline::without_comments(&names_in(&folder).iter().map(read).collect::<String>())
}

impl Driver {
    pub fn set_system_language(&mut self, tag: &str) {
        self.app.insert_resource(SystemLanguages(vec![tag.into()]));
        self.frames(3);
    }

    /// The letters of `text` that none of egui's typefaces for text has.
    fn undrawable(&mut self, text: &str) -> BTreeSet<char> {
        let world = self.app.world_mut();
        let mut context = world.query::<&mut bevy_egui::EguiContext>().single_mut(world).unwrap();
        let installed = context.get_mut().fonts(|fonts| fonts.definitions().clone());
        let fonts: Vec<_> = (installed.families[&FontFamily::Proportional].iter())
            .filter(|name| !name.starts_with("titles"))
            .map(|name| FontRef::try_from_slice(&installed.font_data[name].font).unwrap())
            .collect();
        let is_drawn = |letter| fonts.iter().any(|font| font.glyph_id(letter).0 != 0);
        text.chars().filter(|&letter| !letter.is_whitespace() && !is_drawn(letter)).collect()
    }

    pub fn is_in_english(&self) -> bool {
        self.app.world().resource::<Language>().tag == "en"
    }
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = source("en");
    let english = Outline::of(&english);
    assert_eq!(tags(), ["de", "en", "es", "fr", "hu", "ja", "pt-BR", "ru", "zh-Hans"]);
    for tag in tags() {
        let source = source(&tag);
        let own = Outline::of(&source);
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
        bundle
            .add_resource(
                FluentResource::try_new(source.clone())
                    .unwrap_or_else(|it| panic!("{tag}: {:?}", it.1)),
            )
            .unwrap();
        bundle.add_function("COLOUR", |_, _| "none".into()).unwrap();
        // Those that only other messages use are each language's own affair.
        for id in english.ids().filter(|id| !["piece", "other-piece"].contains(id)) {
            let pattern = bundle
                .get_message(id)
                .and_then(|it| it.value())
                .unwrap_or_else(|| panic!("{tag} lacks {id}"));
            assert_eq!(own.arguments(id), english.arguments(id), "{tag}: {id}");
            for number in [0, 1, 2, 5] {
                let (arguments, mut faults) =
                    (own.arguments(id).into_iter().map(|it| (it, number)), Vec::new());
                bundle.format_pattern(
                    pattern,
                    Some(&FluentArgs::from_iter(arguments)),
                    &mut faults,
                );
                assert!(faults.is_empty(), "{tag}: {id}: {faults:?}");
            }
        }
        let stray: Vec<_> = own
            .ids()
            .filter(|&id| !english.ids().any(|it| it == id) && !own.is_referred_to(id))
            .collect();
        assert!(stray.is_empty(), "{tag}: {stray:?}");
    }
}

#[test]
fn every_letter_of_every_language_has_a_glyph() {
    for tag in tags() {
        let mut driver = Driver::new();
        driver.set_system_language(&tag);
        assert_eq!(driver.undrawable(&source(&tag)), BTreeSet::new(), "{tag}");
    }
}

#[test]
fn it_follows_the_system_until_a_language_is_chosen_and_its_saves_open_in_any() {
    let mut driver = Driver::in_new_dir(None, PHONE);
    driver.press_all(&["Starchess", "Start", "Menu", "Home"]);
    driver.set_system_language("de-AT");
    driver.assert_paints("25. Dezember");
    driver.press("Sprache");
    assert_eq!(driver.undrawable("Русский 日本語 简体中文"), BTreeSet::new());
    driver.press("Русский");
    driver.assert_shows("Выберите язык");

    let mut driver = driver.relaunch(None);
    driver.set_system_language("fr");
    driver.hit("Escape");
    driver.assert_shows("Настройки");
    driver.press_all(&["Настройки", "Язык", "English"]);
    driver.hit("Escape Escape");
    driver.assert_shows("Your move");
}

#[test]
fn moves_are_shown_and_typed_in_the_languages_letters_and_recorded_in_the_protocols() {
    let mut driver = Driver::with_record("[FEN \"K1,Q22,P26,k10,r9 w\"]");
    for (tag, typed, shown) in
        [("de", "D23", "D22-23"), ("ru", "л8", "Л9-8"), ("hu", "26-27=H", "26-27=H")]
    {
        driver.set_system_language(tag);
        driver.type_text(typed);
        driver.hit("Enter");
        driver.assert_shows(shown);
    }
    assert_eq!(driver.moves(), ["22-23", "9-8", "26-27=N"]);
}

#[test]
fn a_name_in_any_of_the_scripts_is_drawn_and_any_other_is_kept() {
    let names = ["Nguyễn Đỗ", "Ἑλένη", "Дмитрий", "王喆龘", "さくら 髙橋", "김똠"];
    for tag in ["en", "ja"] {
        let tags: String =
            names.iter().zip(1..).map(|(name, seat)| format!("[Seat{seat} \"{name}\"]")).collect();
        let mut driver = Driver::with_record(&format!("[Players \"6\"]{tags}"));
        driver.set_system_language(tag);
        for name in names {
            driver.assert_paints(name);
            assert_eq!(driver.undrawable(name), BTreeSet::new());
        }
    }
    let mut driver = Driver::with_record("[Seat1 \"अनु\"]");
    driver.assert_paints("Red to move");
    assert!(record::write(driver.game()).contains("[Seat1 \"अनु\"]"));
}

#[test]
fn a_name_can_be_typed_through_an_input_method() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "Friends on one device", "Red’s name"]);
    driver.compose("xiaoming", "小明");
    driver.press("Start");
    driver.assert_paints("小明 to move");
}
