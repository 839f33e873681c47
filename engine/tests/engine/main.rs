//! The engine, tested through its public interface and its command line.

mod allocation;
mod cases;
mod checkers;
mod chess;
mod levels;
mod lineup;
mod master;
mod properties;
mod protocol;
mod records;
mod strength;
mod support;
