//! The meshes and materials that all the men share.

use bevy::prelude::*;
use starboard_art::{
    self as art,
    marble_board::{MARBLE_RADIUS, MARBLE_REST},
    pieces,
};
use starboard_engine::{
    checkers::Point,
    chess::{Role, Side},
    lineup::Figure,
};

use super::{convert, glass::Glass};
use crate::palette::Livery;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PieceShapes>().add_systems(Startup, make_looks);
}

/// Where new meshes, pictures and materials are put.
pub(super) type Stores<'w> =
    (ResMut<'w, Assets<Mesh>>, ResMut<'w, Assets<Image>>, ResMut<'w, Assets<StandardMaterial>>);

/// The shape of each [`Role`], for the table and for the panels' portraits.
#[derive(Resource)]
pub(crate) struct PieceShapes(pub(crate) [art::Mesh; 6]);

impl Default for PieceShapes {
    fn default() -> Self {
        Self(Role::ALL.map(|role| match role {
            Role::King => pieces::king(),
            Role::Queen => pieces::queen(),
            Role::Rook => pieces::rook(),
            Role::Bishop => pieces::bishop(),
            Role::Knight => pieces::knight(),
            Role::Pawn => pieces::pawn(),
        }))
    }
}

#[derive(Resource)]
pub(super) struct Looks {
    marble: Handle<Mesh>,
    pieces: [Handle<Mesh>; 6],
    /// By [`Point`].
    pub(super) glass: [Handle<Glass>; 6],
    /// By [`Side`].
    pub(super) woods: [Handle<StandardMaterial>; 2],
    /// The band round a pawn that limps or is dead.
    pub(super) band: Handle<Mesh>,
    pub(super) limping: Handle<StandardMaterial>,
    pub(super) dead: Handle<StandardMaterial>,
}

impl Looks {
    pub(super) fn mesh(&self, figure: Figure) -> &Handle<Mesh> {
        match figure {
            Figure::Marble => &self.marble,
            Figure::Piece(role) => &self.pieces[role as usize],
        }
    }
}

/// How far a man reaches above the board.
pub(super) const fn height(figure: Figure) -> f32 {
    match figure {
        Figure::Marble => MARBLE_REST + MARBLE_RADIUS,
        Figure::Piece(Role::King) => 1.27,
        Figure::Piece(Role::Queen) => 1.08,
        Figure::Piece(Role::Bishop | Role::Knight) => 0.94,
        Figure::Piece(Role::Rook) => 0.76,
        Figure::Piece(Role::Pawn) => 0.63,
    }
}

fn make_looks(
    mut commands: Commands,
    shapes: Res<PieceShapes>,
    mut glass: ResMut<Assets<Glass>>,
    (mut meshes, _, mut materials): Stores,
) {
    let mut polished = |colour: Srgba, reflectance: f32| {
        materials.add(StandardMaterial {
            base_color: colour.into(),
            perceptual_roughness: 0.3,
            reflectance,
            ..default()
        })
    };
    commands.insert_resource(Looks {
        marble: meshes.add(Sphere::new(MARBLE_RADIUS).mesh().uv(28, 14)),
        pieces: shapes.0.clone().map(|shape| meshes.add(convert::mesh(shape))),
        glass: Point::ALL.map(|point| glass.add(Glass::new(Livery::of_point(point).colour))),
        woods: Side::BOTH.map(|side| polished(Livery::of_side(side).colour, 0.62)),
        band: meshes.add(Torus { minor_radius: 0.045, major_radius: 0.125 }),
        limping: polished(Srgba::rgb(0.95, 0.42, 0.08), 0.3),
        dead: polished(Srgba::rgb(0.3, 0.62, 0.9), 0.3),
    });
}
