//! The files that a page would fetch, which here are part of the program.

use std::{borrow::Cow, task::Poll};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/extras.rs"));

pub(crate) fn extra(path: &str) -> Poll<Option<Cow<'static, [u8]>>> {
    Poll::Ready(FILES.iter().find(|file| file.0 == path).map(|file| file.1.into()))
}
