//! The board, and the cloth that it lies on.

use std::collections::HashMap;

use bevy::{prelude::*, window::RequestRedraw};
use starboard_art::{self as art, felt, shadows};

use super::{Layout, Showing, Themes, design::Design, themes::Theme, workshop::Workshop};
use crate::{
    outside::Painter,
    pacing::Pacing,
    palette::hex,
    play::{ActiveMatch, Change},
    render::{Cloth, Coat, Material, Polish, Skin},
    settings::Settings,
};

/// A sixteenth of the work of the full picture.
const SKETCH_SIZE: u32 = art::FULL_SIZE / 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Cupboard>()
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(
            Update,
            (
                (lay_board, lay_out).chain().run_if(is_another_game.or_eager(is_another_theme)),
                finish_picture,
            )
                .chain()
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

struct Woodwork {
    board: (Mesh3d, Skin),
    /// Its picture, for as long as that is only a sketch.
    sketch: Option<Handle<Image>>,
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
        Woodwork::new(design.build(theme, is_flat, SKETCH_SIZE), theme, is_flat, &mut workshop)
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

fn finish_picture(
    (active, mut cupboard): (Res<ActiveMatch>, ResMut<Cupboard>),
    (mut painter, mut pacing): (ResMut<Painter>, ResMut<Pacing>),
    mut workshop: Workshop,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let (design, Cupboard { theme, is_flat, boards }) = (Design::of(active.game()), &mut *cupboard);
    let Some(wood) = boards.get_mut(&design) else { return };
    let Some(sketch) = &wood.sketch else { return };
    let Some(bytes) = painter.take(&design.order(theme, *is_flat)) else {
        return pacing.await_news();
    };
    let texture = art::Texture { size: art::FULL_SIZE, pixels: bytes.as_chunks().0.into() };
    workshop.repaint(&wood.board.1, sketch, texture);
    wood.sketch = None;
    redraws.write(RequestRedraw);
}

impl Woodwork {
    fn new(board: art::Board, theme: &Theme, is_flat: bool, shop: &mut Workshop) -> Self {
        /// How many times the weave repeats across the board's radius.
        const WEAVES: f32 = 1.7;
        /// The lamp's pool is wider than the board, so that a dark man shows on its far points.
        const SPILL: f32 = 1.5;
        let art::Board { mesh, texture, outline, thickness } = board;
        let (mesh, picture) = (shop.mesh(mesh), shop.picture(texture));
        if is_flat {
            let board = (mesh, shop.decal(Srgba::WHITE, &picture, Coat::Diagram));
            return Self { board, sketch: Some(picture), cloth: None, outline, thickness };
        }
        let reaches = || outline.iter().map(|point| point.length());
        let (narrowest, radius) =
            (reaches().fold(f32::MAX, f32::min), reaches().fold(0.0, f32::max));
        let varnish = shop.polish(Srgba::WHITE, 0.03, radius * SPILL);
        let polish = Polish { grain: Some(picture.clone()), ..varnish };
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
            sketch: Some(picture),
            cloth: Some((shop.mesh(ground), shop.skin(Material::Cloth(cloth)))),
            outline,
            thickness,
        }
    }
}
