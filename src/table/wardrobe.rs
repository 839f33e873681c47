//! What the men wear. Each mesh and material is made when a man first needs it.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use starboard_art::{
    glow,
    marble_board::MARBLE_RADIUS,
    pieces::emblems,
    room::LAMP,
    symbols::{self, Style, Symbol},
};
use starboard_engine::{
    Colour, Game, Seat,
    chess::{Role, Side},
    lineup::{Figure, Man, Spot},
};

use super::{
    Shapes,
    figurine::{Posture, Stance},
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
    Symbol(Role, Style),
    Outline(Side),
    Band {
        is_dead: bool,
    },
    Dot {
        is_dead: bool,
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

/// Something that a body wears, and where on the body it is.
pub(super) struct Ornament {
    pub(super) costume: (Mesh3d, Skin),
    pub(super) place: Transform,
}

impl Wardrobe<'_> {
    pub(super) fn body(&mut self, figure: Figure, man: Man, game: &Game) -> (Mesh3d, Skin) {
        let Figure::Piece(role) = figure else { return self.marble(game.colour(man.seat)) };
        let side = Side::at(man.seat);
        let (cut, fabric) = match (self.stance.posture(), side) {
            (Posture::Upright, _) => (Cut::Solid(figure), Fabric::Wood(side)),
            (Posture::Leaning, Side::White) => (Cut::Leaning(role), Fabric::Wood(side)),
            (Posture::Leaning, Side::Black) => (Cut::Leaning(role), Fabric::Silhouette),
            (Posture::Flat, _) => (Cut::Flat, Fabric::Symbol(role, style(man))),
        };
        self.take(cut, fabric)
    }

    fn marble(&mut self, colour: Colour) -> (Mesh3d, Skin) {
        let has_symbol = self.settings.symbols;
        match self.stance.posture() {
            Posture::Flat => self.take(Cut::Flat, Fabric::Counter { colour, has_symbol }),
            _ => self.take(Cut::Solid(Figure::Marble), Fabric::Glass(colour)),
        }
    }

    /// The band of a pawn that limps or is dead: round its foot, across its skirt, or a dot.
    pub(super) fn band(&mut self, man: Man) -> Option<Ornament> {
        let is_dead = man.frozen;
        let (cut, fabric, place) = match self.stance.posture() {
            Posture::Upright => {
                (Cut::Band, Fabric::Band { is_dead }, Transform::from_xyz(0.0, 0.06, 0.0))
            }
            Posture::Leaning => (Cut::LeaningBand, Fabric::Band { is_dead }, Transform::IDENTITY),
            Posture::Flat => {
                let place = Transform::from_xyz(0.3, 0.01, -0.24).with_scale(Vec3::splat(0.26));
                (Cut::Flat, Fabric::Dot { is_dead }, place)
            }
        };
        (man.limping || is_dead).then(|| Ornament { costume: self.take(cut, fabric), place })
    }

    /// A line round a leaning piece, in the other side's colour.
    pub(super) fn outline(&mut self, figure: Figure, man: Man) -> Option<Ornament> {
        match (figure, style(man)) {
            (Figure::Marble, _) | (_, Style::Black) => None,
            (Figure::Piece(role), _) => {
                self.when_leaning(Cut::Outline(role), Fabric::Outline(Side::at(man.seat)))
            }
        }
    }

    /// The cross on a leaning bishop, in the other side's wood.
    pub(super) fn badge(&mut self, figure: Figure, seat: Seat) -> Option<Ornament> {
        match figure {
            Figure::Piece(Role::Bishop) => {
                self.when_leaning(Cut::Badge, Fabric::Wood(!Side::at(seat)))
            }
            _ => None,
        }
    }

    fn when_leaning(&mut self, cut: Cut, fabric: Fabric) -> Option<Ornament> {
        (self.stance.posture() == Posture::Leaning)
            .then(|| Ornament { costume: self.take(cut, fabric), place: Transform::IDENTITY })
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
            Self::Outline(role) => shop.mesh(shapes.leaning(role).shell(0.032)),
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
            Self::Band { is_dead } => return wood(band_colour(is_dead), 0.04, RIM, shop),
            Self::Dot { is_dead } => {
                symbols::counter(band_colour(is_dead).to_vec3(), &[], Vec3::ZERO)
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
            Self::Symbol(role, style) => symbol(role).paint(style),
        };
        let picture = shop.picture(picture);
        shop.decal(Srgba::WHITE, &picture, Coat::Airborne)
    }
}

/// A black piece needs a pale edge only on the cloth, and is clearer without.
fn style(man: Man) -> Style {
    match (Side::at(man.seat), man.spot) {
        (Side::White, _) => Style::White,
        (Side::Black, Spot::Hole(_) | Spot::Cell(_)) => Style::Black,
        (Side::Black, _) => Style::BlackOnDark,
    }
}

const fn band_colour(is_dead: bool) -> Srgba {
    if is_dead { Srgba::rgb(0.3, 0.62, 0.9) } else { Srgba::rgb(0.95, 0.42, 0.08) }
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
