//! The engine, tested through its public interface and its command line.

mod allocation;
mod cases;
mod checkers;
mod chess;
mod clocks;
mod coach;
mod daily;
mod fuzzed;
mod house_rules;
mod identity;
mod levels;
mod lineup;
mod links;
mod master;
mod matches;
mod parsers;
mod properties;
mod protocol;
mod reading_back;
mod records;
mod requests;
mod rooms;
mod spellings;
mod strength;
mod support;
mod walls;
