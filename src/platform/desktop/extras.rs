//! The files that a page would fetch, which here are part of the program.

use std::{borrow::Cow, task::Poll};

pub(crate) fn extra(path: &str) -> Poll<Option<Cow<'static, [u8]>>> {
    let puzzles = include_bytes!("../../../assets/puzzles/puzzles.tsv");
    Poll::Ready((path == "puzzles/puzzles.tsv").then_some(puzzles.into()))
}
