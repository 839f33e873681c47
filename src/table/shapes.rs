//! The shapes of the pieces, for the table and for the panels' portraits.

use std::sync::OnceLock;

use bevy::prelude::*;
use starboard_art::{
    self as art,
    marble_board::{MARBLE_RADIUS, MARBLE_REST},
    pieces,
};
use starboard_engine::{chess::Role, lineup::Figure};

/// By [`Role`]. Each is carved when it is first needed.
#[derive(Resource, Default)]
pub(crate) struct Shapes {
    /// With its height.
    standing: [OnceLock<(art::Mesh, f32)>; 6],
    emblems: [OnceLock<art::Mesh>; 6],
}

impl Shapes {
    fn carved(&self, role: Role) -> &(art::Mesh, f32) {
        self.standing[role as usize].get_or_init(|| {
            let mesh = match role {
                Role::King => pieces::king(),
                Role::Queen => pieces::queen(),
                Role::Rook => pieces::rook(),
                Role::Bishop => pieces::bishop(),
                Role::Knight => pieces::knight(),
                Role::Pawn => pieces::pawn(),
            };
            let height = mesh.height();
            (mesh, height)
        })
    }

    pub(crate) fn piece(&self, role: Role) -> &art::Mesh {
        &self.carved(role).0
    }

    /// A piece as it shows its profile to a steep view.
    pub(super) fn leaning(&self, role: Role) -> &art::Mesh {
        let emblem = match role {
            Role::King => pieces::emblems::king,
            Role::Queen => pieces::emblems::queen,
            Role::Rook => pieces::emblems::rook,
            Role::Bishop => pieces::emblems::bishop,
            Role::Pawn => pieces::emblems::pawn,
            Role::Knight => return self.piece(role),
        };
        self.emblems[role as usize].get_or_init(emblem)
    }

    /// How far a man reaches above the board.
    pub(super) fn height(&self, figure: Figure) -> f32 {
        match figure {
            Figure::Marble => MARBLE_REST + MARBLE_RADIUS,
            Figure::Piece(role) => self.carved(role).1,
        }
    }
}
