//! Opens Starboard.

fn main() -> std::process::ExitCode {
    starboard::run()
}
