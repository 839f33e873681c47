//! What the coach points at on the table.

use bevy::prelude::*;
use starboard_engine::lineup::{Route, Spot};

use super::Revision;

/// It is shown only for as long as the table is as it was.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Guidance {
    pub(crate) about: Option<Revision>,
    pub(crate) spots: Vec<Spot>,
    pub(crate) advised: Option<Route>,
    /// A poor move, shown beside the better one.
    pub(crate) regretted: Option<Route>,
    /// The first moves of the engine's lines, the best first.
    pub(crate) arrows: Vec<Route>,
}
