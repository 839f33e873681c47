//! The meshes and materials that all the men share.

use bevy::{ecs::system::SystemParam, prelude::*};
use starboard_art::{
    self as art, felt, glow,
    marble_board::{MARBLE_RADIUS, MARBLE_REST},
    pieces,
    room::{self, LAMP},
};
use starboard_engine::{
    Colour,
    chess::{Role, Side},
    lineup::Figure,
};

use super::{
    convert,
    materials::{Cloth, Decal, Glass, Polish},
};
use crate::{palette::SeatColour, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shapes>()
        .add_systems(Startup, make_looks)
        .add_systems(PostUpdate, show_symbols.run_if(resource_changed::<Settings>));
}

/// Where new meshes, pictures and materials are put.
#[derive(SystemParam)]
pub(super) struct Workshop<'w> {
    pub(super) meshes: ResMut<'w, Assets<Mesh>>,
    pub(super) images: ResMut<'w, Assets<Image>>,
    pub(super) polishes: ResMut<'w, Assets<Polish>>,
    pub(super) cloths: ResMut<'w, Assets<Cloth>>,
    pub(super) decals: ResMut<'w, Assets<Decal>>,
}

impl Workshop<'_> {
    pub(super) fn mesh(&mut self, shape: art::Mesh) -> Mesh3d {
        Mesh3d(self.meshes.add(convert::mesh(shape)))
    }

    /// One of Bevy's own shapes, with the tint that the shaders expect of every mesh.
    pub(super) fn primitive(&mut self, shape: impl Into<Mesh>) -> Handle<Mesh> {
        let mesh: Mesh = shape.into();
        let white = vec![Vec4::ONE; mesh.count_vertices()];
        self.meshes.add(mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, white))
    }
}

/// The shape of each [`Role`], for the table and for the panels' portraits.
#[derive(Resource)]
pub(crate) struct Shapes {
    pub(crate) pieces: [art::Mesh; 6],
    heights: [f32; 6],
}

impl Default for Shapes {
    fn default() -> Self {
        let pieces = Role::ALL.map(|role| match role {
            Role::King => pieces::king(),
            Role::Queen => pieces::queen(),
            Role::Rook => pieces::rook(),
            Role::Bishop => pieces::bishop(),
            Role::Knight => pieces::knight(),
            Role::Pawn => pieces::pawn(),
        });
        Self { heights: pieces.each_ref().map(art::Mesh::height), pieces }
    }
}

impl Shapes {
    /// How far a man reaches above the board.
    pub(super) const fn height(&self, figure: Figure) -> f32 {
        match figure {
            Figure::Marble => MARBLE_REST + MARBLE_RADIUS,
            Figure::Piece(role) => self.heights[role as usize],
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Looks {
    room: Handle<Image>,
    pub(super) weave: Handle<Image>,
    marble: Handle<Mesh>,
    pieces: [Handle<Mesh>; 6],
    /// By [`Colour`].
    pub(super) glass: [Handle<Glass>; 6],
    /// By [`Side`].
    pub(super) woods: [Handle<Polish>; 2],
    /// The band round a pawn that limps or is dead.
    pub(super) band: Handle<Mesh>,
    pub(super) limping: Handle<Polish>,
    pub(super) dead: Handle<Polish>,
}

impl Looks {
    pub(super) fn mesh(&self, figure: Figure) -> &Handle<Mesh> {
        match figure {
            Figure::Marble => &self.marble,
            Figure::Piece(role) => &self.pieces[role as usize],
        }
    }

    /// A varnish that mirrors `gloss` of the room, under a lamp whose pool has this `radius`.
    pub(super) fn polish(&self, colour: Srgba, gloss: f32, radius: f32) -> Polish {
        const BLUR: f32 = 1.6;
        Polish {
            colour: colour.into(),
            lamp: LAMP.extend(radius.recip()),
            gloss: Vec4::new(gloss, BLUR, 0.0, 0.0),
            mirrors_room: true,
            grain: None,
            room: self.room.clone(),
        }
    }
}

fn make_looks(
    mut commands: Commands,
    shapes: Res<Shapes>,
    mut glass: ResMut<Assets<Glass>>,
    mut shop: Workshop,
) {
    /// Wider than the board, so that no piece stands in the gloom.
    const POOL: f32 = 9.0;
    /// Enough to part an ebony piece from a dark cell.
    const RIM: f32 = 0.11;
    /// Enough for the flat faces of the hull to clear the ball inside it.
    const HULL: f32 = 1.16;
    let base = Looks { room: shop.images.add(convert::cube_map(room::specular())), ..default() };
    let mut polished = |colour, gloss| {
        let polish = base.polish(colour, gloss, POOL);
        shop.polishes.add(Polish { gloss: polish.gloss.with_z(RIM), ..polish })
    };
    let woods = Side::BOTH.map(|side| polished(SeatColour::of_side(side).colour, 0.06));
    let [limping, dead] =
        [Srgba::rgb(0.95, 0.42, 0.08), Srgba::rgb(0.3, 0.62, 0.9)].map(|it| polished(it, 0.04));
    commands.insert_resource(Looks {
        weave: shop.images.add(convert::mask(felt::texture())),
        marble: shop.primitive(Sphere::new(MARBLE_RADIUS * HULL).mesh().uv(10, 6)),
        pieces: shapes.pieces.clone().map(|shape| shop.mesh(shape).0),
        glass: Colour::ALL.map(SeatColour::of_marbles).map(|colours| {
            glass.add(Glass {
                colour: colours.colour.into(),
                lamp: LAMP.extend(MARBLE_RADIUS),
                ink: colours.ink().into(),
                shows_symbol: false,
                symbol: shop.images.add(convert::mask(glow::polygon(&colours.symbol()))),
            })
        }),
        band: shop.primitive(Torus { minor_radius: 0.03, major_radius: 0.115 }),
        woods,
        limping,
        dead,
        ..base
    });
}

fn show_symbols(settings: Res<Settings>, mut glass: ResMut<Assets<Glass>>) {
    for (_, glass) in glass.iter_mut() {
        glass.shows_symbol = settings.symbols;
    }
}
