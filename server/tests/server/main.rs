//! The real binary, over real sockets.

#![cfg(unix)]

mod daily;
mod faults;
mod http;
mod limits;
mod play;
mod storage;
mod support;
