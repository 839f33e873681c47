//! The files that a page would fetch, which here are part of the program.

use std::task::Poll;

use crate::outside::Extra;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/extras.rs"));

pub(crate) fn extra(path: &str) -> Extra {
    Poll::Ready(FILES.iter().find(|file| file.0 == path).map(|file| file.1.into()))
}
