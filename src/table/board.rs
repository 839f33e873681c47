//! The board, and the cloth that it lies on.

use std::collections::HashMap;

use bevy::prelude::*;
use starboard_art::{
    self as art,
    cell_board::{self, Engraving, Tile},
    diagram, felt,
    marble_board::{self, Markings},
    shadows,
};
use starboard_engine::{
    Colour, Game, HouseRule, Kind,
    checkers::{Hole, Point},
    chess::{Cell, DEAD_PAWN_CELLS, MUMMIES},
    lineup::Spot,
};

use super::{Layout, Showing, Themes, plan, themes::Theme, workshop::Workshop};
use crate::{
    palette::{SeatColour, hex},
    play::{ActiveMatch, Change},
    render::{Cloth, Coat, Material, Polish, Skin},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Cupboard>()
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(
            Update,
            (lay_board, lay_out)
                .chain()
                .run_if(is_another_game.or_eager(is_another_theme))
                .in_set(Showing::Board),
        );
}

pub(super) fn is_another_game(mut changes: MessageReader<Change>) -> bool {
    changes.read().filter(|&&change| change == Change::Opened).count() > 0
}

fn is_another_theme(settings: Res<Settings>, cupboard: Res<Cupboard>) -> bool {
    (&settings.theme, settings.flat_board) != (&cupboard.theme, cupboard.is_flat)
}

#[derive(Component)]
#[require(Visibility)]
struct Furniture;

/// Each board is made when it is first needed. The plain ones are kept for as long as the theme is,
/// and of the others the last.
#[derive(Resource, Default)]
struct Cupboard {
    theme: String,
    is_flat: bool,
    boards: HashMap<Design, Woodwork>,
}

/// What tells one board from another of the same wood.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Design {
    kind: Kind,
    stains: [Colour; 6],
    has_large_points: bool,
}

impl Design {
    fn of(game: &Game) -> Self {
        let has_large_points = game.start().rules().has(HouseRule::Fifteen);
        Self { kind: game.kind(), stains: game.colours(), has_large_points }
    }

    fn is_plain(self) -> bool {
        self.stains == Colour::ALL && !self.has_large_points
    }
}

struct Woodwork {
    board: (Mesh3d, Skin),
    cloth: Option<(Mesh3d, Skin)>,
    outline: Vec<Vec2>,
    thickness: f32,
}

fn lay_board(
    mut commands: Commands,
    (active, settings, themes): (Res<ActiveMatch>, Res<Settings>, Res<Themes>),
    old: Query<Entity, With<Furniture>>,
    mut cupboard: ResMut<Cupboard>,
    mut workshop: Workshop,
) {
    let (theme, is_flat) = (themes.named(&settings.theme), settings.flat_board);
    if (&settings.theme, is_flat) != (&cupboard.theme, cupboard.is_flat) {
        *cupboard = Cupboard { theme: settings.theme.clone(), is_flat, boards: default() };
        commands.insert_resource(ClearColor(if is_flat {
            hex(theme.cloth).into()
        } else {
            Color::BLACK
        }));
    }
    let design = Design::of(active.game());
    cupboard.boards.retain(|&other, _| other == design || other.is_plain() || design.is_plain());
    let wood = cupboard.boards.entry(design).or_insert_with(|| {
        Woodwork::new(build(design, theme, is_flat), theme, is_flat, &mut workshop)
    });
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let turn = Quat::from_rotation_y(Layout::angle_of(active.position(), active.nearest));
    commands.spawn((Furniture, wood.board.clone(), Transform::from_rotation(turn)));
    if let Some(cloth) = wood.cloth.clone() {
        commands.spawn((Furniture, cloth, Transform::from_xyz(0.0, -wood.thickness, 0.0)));
    }
}

fn lay_out(active: Res<ActiveMatch>, cupboard: Res<Cupboard>, mut layout: ResMut<Layout>) {
    if let Some(wood) = cupboard.boards.get(&Design::of(active.game())) {
        *layout = Layout::new(active.position(), active.nearest, &wood.outline, wood.thickness);
    }
}

impl Woodwork {
    fn new(board: art::Board, theme: &Theme, is_flat: bool, shop: &mut Workshop) -> Self {
        /// How many times the weave repeats across the board's radius.
        const WEAVES: f32 = 1.7;
        let art::Board { mesh, texture, outline, thickness } = board;
        let (mesh, picture) = (shop.mesh(mesh), shop.picture(texture));
        if is_flat {
            let board = (mesh, shop.decal(Srgba::WHITE, &picture, Coat::Diagram));
            return Self { board, cloth: None, outline, thickness };
        }
        let reaches = || outline.iter().map(|point| point.length());
        let (narrowest, radius) =
            (reaches().fold(f32::MAX, f32::min), reaches().fold(0.0, f32::max));
        let polish = Polish { grain: Some(picture), ..shop.polish(Srgba::WHITE, 0.03, radius) };
        let shadow = shadows::board(&outline, thickness);
        let cloth = Cloth {
            colour: hex(theme.cloth).into(),
            scales: Vec4::new(0.5 / shadow.reach, WEAVES / radius, 0.0, 0.0),
            shadow: shop.mask(shadow.texture),
            weave: shop.mask(felt::texture()),
        };
        let ground = felt::mesh(radius, narrowest * 0.92);
        Self {
            board: (mesh, shop.skin(Material::Polish(polish))),
            cloth: Some((shop.mesh(ground), shop.skin(Material::Cloth(cloth)))),
            outline,
            thickness,
        }
    }
}

fn build(design: Design, theme: &Theme, is_flat: bool) -> art::Board {
    match design.kind {
        Kind::Checkers => {
            let holes: Vec<_> = Hole::all().map(Spot::Hole).map(plan).collect();
            let stain = |point: Point| {
                let colour = SeatColour::of_marbles(design.stains[point.index()]).colour;
                (plan(Spot::Hole(point.tip())), colour.to_vec3())
            };
            let depth = if design.has_large_points { 5 } else { 4 };
            let markings =
                Markings { stains: &Point::ALL.map(stain), depth, has_rings: theme.has_rings };
            match is_flat {
                true => diagram::holes(markings, &theme.stock),
                false => marble_board::build_marked(&holes, markings, &theme.stock),
            }
        }
        Kind::Chess => {
            let build = if is_flat { diagram::cells } else { cell_board::build };
            build(&Cell::all().map(tile).collect::<Vec<_>>(), &theme.stock)
        }
    }
}

pub(super) fn tile(cell: Cell) -> Tile {
    let engraving = [(MUMMIES, Engraving::Wrapping), (DEAD_PAWN_CELLS, Engraving::Cross)]
        .into_iter()
        .find_map(|(cells, engraving)| cells.contains(cell).then_some(engraving));

    Tile { place: plan(Spot::Cell(cell)), shade: shade(cell), engraving }
}

/// Neighbours differ in height by one or two half cells, and so always in shade.
pub(super) const fn shade(cell: Cell) -> usize {
    [1, 0, 2][cell.height().rem_euclid(3) as usize]
}
