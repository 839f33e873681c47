//! Opens Starboard.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    starboard::run()
}
