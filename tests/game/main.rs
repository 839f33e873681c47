//! The real plugins, driven by input events: mostly without a window, and once in a real one.

mod checkers;
mod chess;
mod clocks;
mod coach;
mod command_line;
mod copies;
mod crash;
mod daily;
mod driver;
mod full_disk;
mod games;
mod house_rules;
mod imports;
mod interface;
mod keyboard;
mod layout;
mod monkey;
mod pacing;
mod phone;
mod rating;
mod results;
mod rooms;
mod saves;
mod settings;
mod thinking;
mod window;
