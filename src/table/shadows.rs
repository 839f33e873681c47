//! The shadow that follows each man, and fades as he leaves the ground.

use bevy::{platform::collections::HashMap, prelude::*};
use starboard_art::{marble_board::MARBLE_REST, shadows};
use starboard_engine::{Colour, chess::Role, lineup::Figure};

use super::{
    Figurine, Layout, Shapes, Showing,
    figurine::{Posture, Stance},
    workshop::Workshop,
};
use crate::{
    palette::SeatColour,
    play::ActiveMatch,
    render::{Coat, Fade, Skin},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (cast_shadows, follow_men).chain().in_set(Showing::Dressing));
}

/// Not a child, since a shadow does not rise with its man.
#[derive(Component)]
#[relationship(relationship_target = Casts)]
#[require(Skin, Fade, Visibility)]
struct CastBy(Entity);

#[derive(Component)]
#[relationship_target(relationship = CastBy, linked_spawn)]
struct Casts(Entity);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Caster {
    /// Glass colours the light that it gathers.
    Marble(Colour),
    Piece(Role),
}

struct Baked {
    skin: Skin,
    centre: Vec2,
    reach: f32,
}

impl Caster {
    fn bake(self, shapes: &Shapes, shop: &mut Workshop) -> Baked {
        const LAMPLIGHT: Srgba = Srgba::rgb(0.6, 0.5, 0.36);
        let (shadow, light) = match self {
            Self::Marble(colour) => {
                (shadows::marble(), SeatColour::of_marbles(colour).colour.mix(&LAMPLIGHT, 0.3))
            }
            Self::Piece(role) => (shadows::piece(shapes.piece(role)), Srgba::BLACK),
        };
        let picture = shop.mask(shadow.texture);
        Baked {
            skin: shop.decal(light, &picture, Coat::Shadow),
            centre: shadow.centre,
            reach: shadow.reach,
        }
    }
}

fn cast_shadows(mut commands: Commands, men: Query<Entity, Added<Figurine>>, mut shop: Workshop) {
    for man in &men {
        commands.spawn((CastBy(man), shop.square()));
    }
}

fn follow_men(
    men: Query<(&Figurine, &Transform, &Casts)>,
    mut cast: Query<(&mut Transform, &mut Fade, &mut Skin, &mut Visibility), Without<Figurine>>,
    (layout, active): (Res<Layout>, Res<ActiveMatch>),
    (stance, shapes): (Res<Stance>, Res<Shapes>),
    mut baked: Local<HashMap<Caster, Baked>>,
    mut shop: Workshop,
) {
    for (Figurine { man, spin, .. }, at, &Casts(shadow)) in &men {
        let Ok((mut transform, mut fade, mut skin, mut visibility)) = cast.get_mut(shadow) else {
            continue;
        };
        let is_cast = match stance.posture() {
            Posture::Upright => true,
            // A piece's shadow would cloud its own profile, and the numbers behind it.
            Posture::Leaning => man.figure == Figure::Marble,
            Posture::Flat => false,
        };
        visibility.set_if_neq(if is_cast { Visibility::Inherited } else { Visibility::Hidden });
        if !is_cast {
            continue;
        }
        let (caster, foot) = match man.figure {
            Figure::Piece(role) => (Caster::Piece(role), at.translation.y),
            Figure::Marble => {
                (Caster::Marble(active.game().colour(man.seat)), at.translation.y - MARBLE_REST)
            }
        };
        let shadow = baked.entry(caster).or_insert_with(|| caster.bake(&shapes, &mut shop));
        let body = *at * stance.pose(man.figure, *spin, &shapes);
        let ground = if foot < -0.02 { layout.floor } else { 0.0 };
        let lift = (foot - ground).max(0.0);
        let centre = body.translation.xz() + shadow.centre * body.scale.x + shadows::thrown(lift);
        let size = body.scale * 2.0 * shadow.reach * (1.0 + 0.2 * lift);
        transform
            .set_if_neq(Transform::from_xyz(centre.x, ground + 0.002, centre.y).with_scale(size));
        fade.0 = lift / (lift + 0.6);
        skin.set_if_neq(shadow.skin.clone());
    }
}
