//! The shadow that follows each man, and fades as he leaves the ground.

use bevy::{mesh::MeshTag, prelude::*};
use starboard_art::{marble_board::MARBLE_REST, shadows};
use starboard_engine::{Colour, lineup::Figure};

use super::{
    Figurine, Layout, Shapes, Showing, convert,
    looks::Workshop,
    materials::{Coat, Decal},
};
use crate::{palette::SeatColour, play::ActiveMatch};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, bake_shadows)
        .add_systems(Update, (cast_shadows, follow_men).chain().in_set(Showing::Dressing));
}

/// Not a child, since a shadow neither rolls nor rises with its man.
#[derive(Component)]
#[relationship(relationship_target = Casts)]
struct CastBy(Entity);

#[derive(Component)]
#[relationship_target(relationship = CastBy, linked_spawn)]
struct Casts(Entity);

struct Baked {
    material: Handle<Decal>,
    centre: Vec2,
    reach: f32,
}

#[derive(Resource)]
struct Shadows {
    square: Handle<Mesh>,
    /// By [`Colour`], since glass colours the light that it gathers.
    marbles: [Baked; 6],
    /// By role.
    pieces: [Baked; 6],
}

fn bake_shadows(mut commands: Commands, shapes: Res<Shapes>, mut shop: Workshop) {
    let square = shop.primitive(Plane3d::new(Vec3::Y, Vec2::ONE));
    let mut bake = |shadow: shadows::Shadow, light: Srgba| {
        let picture = shop.images.add(convert::mask(shadow.texture));
        let material = shop.decals.add(Decal::new(light, Some(picture), Coat::Shadow));
        Baked { material, centre: shadow.centre, reach: shadow.reach }
    };
    let gathered =
        |colour| SeatColour::of_marbles(colour).colour.mix(&Srgba::rgb(0.6, 0.5, 0.36), 0.3);
    commands.insert_resource(Shadows {
        square,
        marbles: Colour::ALL.map(|colour| bake(shadows::marble(), gathered(colour))),
        pieces: shapes.pieces.each_ref().map(|shape| bake(shadows::piece(shape), Srgba::BLACK)),
    });
}

fn cast_shadows(mut commands: Commands, men: Query<Entity, Added<Figurine>>, baked: Res<Shadows>) {
    for man in &men {
        let material = MeshMaterial3d(baked.pieces[0].material.clone());
        commands.spawn((CastBy(man), Mesh3d(baked.square.clone()), material, MeshTag(0)));
    }
}

fn follow_men(
    men: Query<(&Figurine, &Transform, &Casts), Changed<Transform>>,
    mut cast: Query<(&mut Transform, &mut MeshTag, &mut MeshMaterial3d<Decal>), Without<Figurine>>,
    (baked, layout, active): (Res<Shadows>, Res<Layout>, Res<ActiveMatch>),
) {
    for (Figurine { man, .. }, at, &Casts(shadow)) in &men {
        let Ok((mut transform, mut fading, mut material)) = cast.get_mut(shadow) else { continue };
        let (shadow, foot) = match man.figure {
            Figure::Piece(role) => (&baked.pieces[role as usize], at.translation.y),
            Figure::Marble => (
                &baked.marbles[active.game().colour(man.seat) as usize],
                at.translation.y - MARBLE_REST,
            ),
        };
        let ground = if foot < -0.02 { layout.floor } else { 0.0 };
        let lift = (foot - ground).max(0.0);
        let centre = at.translation.xz() + shadow.centre * at.scale.x + shadows::thrown(lift);
        *transform = Transform::from_xyz(centre.x, ground + 0.002, centre.y)
            .with_scale(at.scale * shadow.reach * (1.0 + 0.2 * lift));
        fading.0 = (100.0 * lift / (lift + 0.6)) as u32;
        material.set_if_neq(MeshMaterial3d(shadow.material.clone()));
    }
}
