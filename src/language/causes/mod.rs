//! The words for what the engine, a server or the system gives as a cause. Each is a whole sentence.

mod moves;
mod positions;
mod records;
mod servers;
