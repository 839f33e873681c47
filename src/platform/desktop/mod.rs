//! The game as a desktop program.

mod arguments;
mod graphics;
mod panics;
mod screenshot;
mod store;
mod thinker;
mod window;

use std::{error::Error, process::ExitCode};

use arguments::Arguments;
use bevy::prelude::*;
use clap::Parser;
use starboard_engine::record;
pub(crate) use store::Store;
pub(crate) use thinker::Thinker;

use crate::Launch;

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
    let record = arguments.record.as_deref().map(record::open).transpose()?;
    graphics::check(arguments.size)?;
    let mut app = App::new();
    window::open(&mut app, arguments.size)?;
    app.insert_resource(Launch { data_dir: arguments.data_dir, record });
    app.add_plugins((crate::plugin, window::plugin));
    if let Some(file) = arguments.screenshot {
        app.add_plugins(screenshot::plugin(file));
    }
    Ok(app.run())
}

/// The local date, as records write it.
pub(crate) fn today() -> String {
    jiff::Zoned::now().strftime("%Y.%m.%d").to_string()
}
