//! The game as a desktop program.

mod alarm;
mod arguments;
mod database;
mod engine;
mod exchange;
mod extras;
mod files;
mod formats;
mod graphics;
mod network;
mod painter;
mod panics;
mod screenshot;
mod speaker;
mod store;
mod system;
mod window;
mod window_size;

use std::{error::Error, process::ExitCode};

use arguments::Arguments;
use bevy::prelude::*;
use clap::Parser;
pub(super) use engine::EngineThread as EngineLink;
pub(super) use extras::extra;
pub(super) use formats::Icu as Formats;
pub(super) use network::NetworkThreads as NetworkLink;
pub(super) use painter::PainterThread as PainterLink;
use starboard_engine::record;
pub(super) use store::open as open_store;
pub(super) use system::today;

use self::{window::Opening, window_size::Memory};
use crate::{Launch, Notices, SystemLanguages, language::ToText, outside::NamedServer};

/// Reads the command line, then runs the game until its window closes.
pub(crate) fn run(game: impl Plugin) -> ExitCode {
    // A windowed program has no console, so it speaks in the one that started it, if any did.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    match launch(game, Arguments::parse()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn launch(game: impl Plugin, arguments: Arguments) -> Result<AppExit, Box<dyn Error>> {
    let read = arguments.record.as_deref().map_or(Ok(Vec::new()), record::open_each)?;
    let records: Vec<_> = read.iter().flatten().cloned().collect();
    let faults: Vec<_> = read.into_iter().filter_map(Result::err).collect();
    if let Some(fault) = faults.first().filter(|_| records.is_empty()) {
        return Err(fault.clone().into());
    }
    graphics::check(arguments.size)?;
    let mut app = App::new();
    // A size that was asked for, or a picture's, is not one that the player chose to play at.
    let is_remembered = arguments.size.is_none() && arguments.screenshot.is_none();
    let folder = files::data_folder(arguments.data_dir.as_deref()).filter(|_| is_remembered);
    let memory = folder.as_deref().map(Memory::read);
    let last_size = memory.as_ref().map_or_else(default, |memory| memory.size);
    window::open(&mut app, arguments.size.map_or(Opening::AsLeft(last_size), Opening::Exactly))?;
    if let Some(memory) = memory {
        app.insert_resource(memory);
    }
    app.insert_resource(Launch { data_dir: arguments.data_dir, records });
    app.add_plugins((
        game,
        alarm::plugin,
        graphics::plugin,
        window::plugin,
        window_size::plugin,
        exchange::plugin,
        speaker::plugin,
        system::plugin(arguments.site),
    ));
    app.insert_resource(NamedServer { server: arguments.server, is_exclusive: false });
    faults.iter().for_each(|fault| eprintln!("warning: {fault}"));
    let faults: Vec<_> = faults.iter().map(ToText::to_text).collect();
    app.world_mut().resource_mut::<Notices>().alert_damaged(&faults);
    app.insert_resource(SystemLanguages(sys_locale::get_locales().collect()));
    if let Some(file) = arguments.screenshot {
        app.add_plugins(screenshot::plugin(file));
    }
    let exit = app.run();
    graphics::report_failure()?;
    Ok(exit)
}
