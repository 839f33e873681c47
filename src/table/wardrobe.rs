//! What the men wear. Each mesh and material is made when a man first needs it.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use starboard_art::{
    glow,
    marble_board::MARBLE_RADIUS,
    pieces::emblems,
    room::LAMP,
    symbols::{self, Symbol},
};
use starboard_engine::{
    Colour, Game, Seat,
    chess::{Role, Side},
    lineup::{Figure, Man, Spot},
};

use super::{
    Shapes,
    figurine::Stance,
    workshop::{Shared, Workshop},
};
use crate::{
    palette::SeatColour,
    render::{Coat, Decal, Glass, Material, Polish, Skin},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shapes>().init_resource::<Shared>().init_resource::<Rail>();
}

const EBONY: Srgba = Srgba::rgb(0.16, 0.135, 0.12);
const LIMPING: Srgba = Srgba::rgb(0.95, 0.42, 0.08);
const DEAD: Srgba = Srgba::rgb(0.3, 0.62, 0.9);
/// Enough light on its edge to part a standing ebony piece from the frame and the cloth.
const RIM: f32 = 0.11;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cut {
    Solid(Figure),
    Band,
    /// A piece as it is seen from above.
    Leaning(Role),
    LeaningBand,
    Outline(Role),
    Badge,
    Flat,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fabric {
    Glass(Colour),
    Wood(Side),
    /// Ebony with no rim and hardly a glint, to be known by its profile against a cell.
    Silhouette,
    Counter {
        colour: Colour,
        has_symbol: bool,
    },
    Symbol(Role, Side),
    Outline(Side),
    Band {
        is_dead: bool,
        is_flat: bool,
    },
}

#[derive(Resource, Default)]
pub(super) struct Rail {
    meshes: HashMap<Cut, Mesh3d>,
    skins: HashMap<Fabric, Skin>,
}

#[derive(SystemParam)]
pub(super) struct Wardrobe<'w> {
    rail: ResMut<'w, Rail>,
    shapes: Res<'w, Shapes>,
    settings: Res<'w, Settings>,
    stance: Res<'w, Stance>,
    shop: Workshop<'w>,
}

impl Wardrobe<'_> {
    pub(super) fn body(&mut self, figure: Figure, seat: Seat, game: &Game) -> (Mesh3d, Skin) {
        let has_symbol = self.settings.symbols;
        let (cut, fabric) = match (figure, self.settings.flat_board) {
            (Figure::Marble, false) => (Cut::Solid(figure), Fabric::Glass(game.colour(seat))),
            (Figure::Piece(role), false) if self.stance.is_steep() => match Side::at(seat) {
                Side::White => (Cut::Leaning(role), Fabric::Wood(Side::White)),
                Side::Black => (Cut::Leaning(role), Fabric::Silhouette),
            },
            (Figure::Piece(_), false) => (Cut::Solid(figure), Fabric::Wood(Side::at(seat))),
            (Figure::Marble, true) => {
                (Cut::Flat, Fabric::Counter { colour: game.colour(seat), has_symbol })
            }
            (Figure::Piece(role), true) => (Cut::Flat, Fabric::Symbol(role, Side::at(seat))),
        };
        self.take(cut, fabric)
    }

    /// The band round a pawn that limps or is dead.
    pub(super) fn band(&mut self, man: Man) -> Option<(Mesh3d, Skin)> {
        let is_flat = self.settings.flat_board;
        let cut = match (is_flat, self.stance.is_steep()) {
            (true, _) => Cut::Flat,
            (false, true) => Cut::LeaningBand,
            (false, false) => Cut::Band,
        };
        (man.limping || man.frozen)
            .then(|| self.take(cut, Fabric::Band { is_dead: man.frozen, is_flat }))
    }

    /// A line in the other side's colour. Ebony needs it only on the cloth, and is clearer without.
    pub(super) fn outline(&mut self, figure: Figure, man: Man) -> Option<(Mesh3d, Skin)> {
        let Figure::Piece(role) = figure else { return None };
        let side = Side::at(man.seat);
        (side == Side::White || matches!(man.spot, Spot::Taken(..)))
            .then(|| self.take(Cut::Outline(role), Fabric::Outline(side)))
    }

    /// The cross on a leaning bishop, in the other side's wood.
    pub(super) fn badge(&mut self, figure: Figure, seat: Seat) -> Option<(Mesh3d, Skin)> {
        (figure == Figure::Piece(Role::Bishop))
            .then(|| self.take(Cut::Badge, Fabric::Wood(!Side::at(seat))))
    }

    fn take(&mut self, cut: Cut, fabric: Fabric) -> (Mesh3d, Skin) {
        let (Rail { meshes, skins }, shop) = (&mut *self.rail, &mut self.shop);
        let mesh = meshes.entry(cut).or_insert_with(|| cut.make(&self.shapes, shop));
        (mesh.clone(), skins.entry(fabric).or_insert_with(|| fabric.make(shop)).clone())
    }
}

impl Cut {
    fn make(self, shapes: &Shapes, shop: &mut Workshop) -> Mesh3d {
        /// Enough for the flat faces of the hull to clear the ball inside it.
        const HULL: f32 = 1.16;
        match self {
            Self::Solid(Figure::Marble) => {
                shop.primitive(Sphere::new(MARBLE_RADIUS * HULL).mesh().uv(10, 6))
            }
            Self::Solid(Figure::Piece(role)) => shop.mesh(shapes.piece(role).clone()),
            Self::Band => shop.primitive(Torus { minor_radius: 0.036, major_radius: 0.2 }),
            Self::Leaning(role) => shop.mesh(shapes.leaning(role).clone()),
            Self::LeaningBand => shop.mesh(emblems::band()),
            Self::Outline(role) => shop.mesh(shapes.leaning(role).shell(0.028)),
            Self::Badge => shop.mesh(emblems::badge()),
            Self::Flat => shop.square(),
        }
    }
}

impl Fabric {
    fn make(self, shop: &mut Workshop) -> Skin {
        let picture = match self {
            Self::Glass(colour) => return glass(SeatColour::of_marbles(colour), shop),
            Self::Wood(side) => return wood(SeatColour::of_side(side).colour, 0.06, RIM, shop),
            Self::Silhouette => return wood(EBONY, 0.016, 0.0, shop),
            Self::Band { is_dead, is_flat } => {
                let colour = if is_dead { DEAD } else { LIMPING };
                if !is_flat {
                    return wood(colour, 0.04, RIM, shop);
                }
                symbols::counter(colour.to_vec3(), &[], Vec3::ZERO)
            }
            Self::Counter { colour, has_symbol } => {
                let colours = SeatColour::of_marbles(colour);
                let corners = if has_symbol { colours.symbol() } else { Vec::new() };
                symbols::counter(colours.colour.to_vec3(), &corners, colours.ink().to_vec3())
            }
            Self::Outline(side) => {
                let colour = SeatColour::of_side(!side).colour;
                return shop.skin(Material::Decal(Decal::plain(colour, Coat::Outline)));
            }
            Self::Symbol(role, side) => symbol(role).paint(side == Side::White),
        };
        let picture = shop.picture(picture);
        shop.decal(Srgba::WHITE, &picture, Coat::Airborne)
    }
}

pub(super) const fn symbol(role: Role) -> Symbol {
    match role {
        Role::King => Symbol::KING,
        Role::Queen => Symbol::QUEEN,
        Role::Rook => Symbol::ROOK,
        Role::Bishop => Symbol::BISHOP,
        Role::Knight => Symbol::KNIGHT,
        Role::Pawn => Symbol::PAWN,
    }
}

fn glass(colours: SeatColour, shop: &mut Workshop) -> Skin {
    let symbol = shop.mask(glow::polygon(&colours.symbol()));
    let (colour, ink) = (colours.colour.into(), colours.ink().into());
    shop.skin(Material::Glass(Glass { colour, lamp: LAMP.extend(MARBLE_RADIUS), ink, symbol }))
}

fn wood(colour: Srgba, gloss: f32, rim: f32, shop: &mut Workshop) -> Skin {
    /// Wider than the board, so that no piece stands in the gloom.
    const POOL: f32 = 9.0;
    let polish = shop.polish(colour, gloss, POOL);
    shop.skin(Material::Polish(Polish {
        gloss: polish.gloss.with_z(rim),
        coat: Coat::Piece,
        ..polish
    }))
}
