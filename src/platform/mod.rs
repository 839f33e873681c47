//! Everything that depends on where the game runs: starting up, storage, files and the clipboard,
//! the date, and somewhere for the computer to think and for boards to be painted.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod sight;

use bevy::prelude::*;
#[cfg(target_arch = "wasm32")]
use browser as here;
#[cfg(not(target_arch = "wasm32"))]
use desktop as here;
pub(crate) use here::run;

use crate::language::Conventions;
use crate::outside::{Engine, Extras, NamedServer, Network, Painter, PlatformInfo, Storage};

/// The services that the game needs even without a window.
pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(PlatformInfo { today: here::today(), ..default() })
        .insert_resource(Storage(here::open_store))
        .insert_resource(Conventions::of::<here::Formats>())
        .insert_resource(Extras(here::extra))
        .init_resource::<NamedServer>()
        .insert_resource(Network(Box::<here::NetworkLink>::default()))
        .insert_resource(Painter(Box::<here::PainterLink>::default()))
        .insert_resource(Engine(Box::<here::EngineLink>::default()));
}
