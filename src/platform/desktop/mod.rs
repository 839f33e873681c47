//! The game as a desktop program.

mod arguments;
mod exchange;
mod graphics;
mod panics;
mod screenshot;
mod store;
mod system;
mod thinker;
mod window;

use std::{error::Error, process::ExitCode};

use arguments::Arguments;
use bevy::prelude::*;
use clap::Parser;
use starboard_engine::record;
pub(crate) use store::Store;
pub(crate) use system::today;
pub(crate) use thinker::Thinker;

use crate::Launch;

pub(crate) const PAGE_FORM: Option<super::PageForm> = None;

/// Reads the command line, then runs the game until its window closes.
pub fn run() -> ExitCode {
    match launch(Arguments::parse()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn launch(arguments: Arguments) -> Result<AppExit, Box<dyn Error>> {
    let records = arguments.record.as_deref().map_or(Ok(Vec::new()), record::open_all)?;
    graphics::check(arguments.size)?;
    let mut app = App::new();
    window::open(&mut app, arguments.size)?;
    app.insert_resource(Launch { data_dir: arguments.data_dir, records });
    app.add_plugins((
        crate::plugin,
        window::plugin,
        exchange::plugin,
        system::plugin(arguments.site),
    ));
    if let Some(file) = arguments.screenshot {
        app.add_plugins(screenshot::plugin(file));
    }
    Ok(app.run())
}
