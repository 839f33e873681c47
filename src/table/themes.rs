//! What the boards and the cloth are made of.

use bevy::prelude::*;
use serde::Deserialize;
use starboard_art::Stock;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Themes>();
}

const SOURCES: [&str; 4] = [
    include_str!("../../assets/themes/walnut.ron"),
    include_str!("../../assets/themes/maple.ron"),
    include_str!("../../assets/themes/slate.ron"),
    include_str!("../../assets/themes/contrast.ron"),
];

#[derive(Deserialize)]
pub(crate) struct Theme {
    pub(crate) name: String,
    pub(super) cloth: u32,
    pub(super) stock: Stock,
    /// Whether every hole has a bold ring round it.
    #[serde(default)]
    pub(super) has_rings: bool,
}

#[derive(Resource, Deref)]
pub(crate) struct Themes([Theme; SOURCES.len()]);

impl Default for Themes {
    fn default() -> Self {
        Self(SOURCES.map(|source| ron::from_str(source).expect("the tests open every theme")))
    }
}

impl Themes {
    /// The theme of that name, or else the first.
    pub(crate) fn named(&self, name: &str) -> &Theme {
        self.iter().find(|theme| theme.name == name).unwrap_or(&self[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_pale_enough_for_dark_numbers_and_ebony() {
        for theme in Themes::default().iter() {
            assert!(theme.stock.tiles.iter().all(|it| it.lightness() > 0.58), "{}", theme.name);
        }
    }
}
