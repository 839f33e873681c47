//! The real plugins, driven by input events: mostly without a window, and once in a real one.

mod checkers;
mod chess;
mod coach;
mod command_line;
mod crash;
mod daily;
mod driver;
mod full_disk;
mod games;
mod interface;
mod keyboard;
mod monkey;
mod pacing;
mod saves;
mod settings;
mod window;
