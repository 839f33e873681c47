//! The real plugins, driven by input events: mostly without a window, and once in a real one.

mod checkers;
mod chess;
mod command_line;
mod driver;
mod interface;
mod saves;
mod window;
