//! Marbles and pieces as entities, and the one operation that makes them match the game.

use bevy::prelude::*;

use starboard_engine::{
    Seats,
    lineup::{Figure, Spot},
};

use super::{
    Figurine, Layout, Shapes, Showing,
    figurine::Stance,
    motion::Journey,
    wardrobe::{Ornament, Wardrobe},
};
use crate::{
    play::{ActiveMatch, Change},
    render::Skin,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_out, match_game.run_if(on_message::<Change>)).chain().in_set(Showing::Men),
    )
    .add_systems(Update, (dress, trim).chain().in_set(Showing::Dressing));
}

/// What is seen of a figurine. It keeps its figure until the man has arrived.
#[derive(Component)]
#[require(Mesh3d, Skin, Visibility)]
struct Body(Figure);

/// What a body wears at times.
#[derive(Component)]
#[require(Mesh3d, Skin, Visibility::Hidden)]
enum Trim {
    /// The ring that marks a limping or dead pawn.
    Band,
    Outline,
    Badge,
}

/// Another game gets all its men anew, and another sketch only those that it differs by.
fn set_out(
    mut commands: Commands,
    mut changes: MessageReader<Change>,
    mut old: Query<(Entity, &mut Figurine)>,
    active: Res<ActiveMatch>,
    layout: Res<Layout>,
) {
    let changes: Vec<_> = changes.read().copied().collect();
    let is_another = changes.contains(&Change::Opened);
    if !is_another && !changes.contains(&Change::Sketched) {
        return;
    }
    let mut missing: Vec<_> = active.men().iter().copied().enumerate().collect();
    for (entity, mut figurine) in &mut old {
        match missing.iter().position(|&(_, man)| !is_another && man == figurine.man) {
            Some(found) => figurine.index = missing.remove(found).0,
            None => commands.entity(entity).despawn(),
        }
    }
    for (index, man) in missing {
        let figurine = Figurine::new(man, index);
        let transform = Transform::from_translation(figurine.resting_place(man.spot, &layout))
            .with_scale(figurine.scale());
        commands.spawn((
            figurine,
            transform,
            children![(Body(man.figure), children![Trim::Band, Trim::Outline, Trim::Badge])],
        ));
    }
}

/// Sends every man that is out of place to its spot: by its route after a move, else directly.
fn match_game(
    mut commands: Commands,
    mut changes: MessageReader<Change>,
    mut figurines: Query<(Entity, &mut Figurine, &Transform)>,
    active: Res<ActiveMatch>,
    layout: Res<Layout>,
) {
    let game = active.game();
    let moved = changes.read().last().and_then(|&change| {
        if let Change::Moved(index) | Change::Stepped(index) = change { Some(index) } else { None }
    });
    let route = moved.and_then(|index| game.positions()[index].route(game.moves()[index]));
    let rejoicing = moved.map_or_else(Seats::default, |index| rejoicing(&active, index));
    let move_time = route.as_ref().map_or(0.0, Journey::seconds_for);

    for (entity, mut figurine, transform) in &mut figurines {
        let before = figurine.man.spot;
        figurine.man = active.men()[figurine.index];
        let (now, here) = (figurine.man.spot, transform.translation);
        let place = |spot| figurine.resting_place(spot, &layout);
        let mut journey = Journey::from(here);
        match &route {
            _ if before == now => {}
            // A man that was dragged has made its way already.
            Some(route) if route.from == before && here.xz().distance(place(now).xz()) < 0.7 => {
                journey.set_down(place(now))
            }
            Some(route) if route.from == before => journey.follow(route, place),
            Some(_) => journey.wait_until(move_time * 0.7).glide(place(now)),
            None => journey.glide(place(now)),
        }
        if rejoicing.contains(figurine.man.seat) && !matches!(now, Spot::Taken(..)) {
            journey.wait_until(move_time + 0.2 + (place(now).x + 8.0) * 0.03).rejoice(place(now));
        }
        if !journey.is_empty() {
            commands.entity(entity).insert(journey);
        }
    }
}

/// Who has won by the move with this index, or has finished by it.
fn rejoicing(active: &ActiveMatch, index: usize) -> Seats {
    match active.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) => active.position().rules().side(winner),
        None => active.game().finishers_by(index).map(|(seat, _)| seat).collect(),
    }
}

fn dress(
    figurines: Query<(&Figurine, Has<Journey>)>,
    mut bodies: Query<(&mut Body, &ChildOf, &mut Mesh3d, &mut Skin, &mut Transform)>,
    (active, stance, shapes): (Res<ActiveMatch>, Res<Stance>, Res<Shapes>),
    mut wardrobe: Wardrobe,
) {
    for (mut body, owner, mut mesh, mut skin, mut transform) in &mut bodies {
        let Ok((figurine, is_travelling)) = figurines.get(owner.parent()) else { continue };
        if !is_travelling {
            body.0 = figurine.man.figure;
        }
        let costume = wardrobe.body(body.0, figurine.man, active.game());
        mesh.set_if_neq(costume.0);
        skin.set_if_neq(costume.1);
        transform.set_if_neq(stance.pose(body.0, figurine.spin, &shapes));
    }
}

fn trim(
    figurines: Query<(&Figurine, Has<Journey>)>,
    bodies: Query<(&Body, &ChildOf)>,
    mut trims: Query<(&Trim, &ChildOf, &mut Visibility, &mut Mesh3d, &mut Skin, &mut Transform)>,
    mut wardrobe: Wardrobe,
) -> Result {
    for (trim, wearer, mut visibility, mut mesh, mut skin, mut transform) in &mut trims {
        let (&Body(figure), owner) = bodies.get(wearer.parent())?;
        let (&Figurine { man, .. }, is_travelling) = figurines.get(owner.parent())?;
        let ornament = match trim {
            Trim::Band if is_travelling => continue,
            Trim::Band => wardrobe.band(man),
            Trim::Outline => wardrobe.outline(figure, man),
            Trim::Badge => wardrobe.badge(figure, man.seat),
        };
        visibility.set_if_neq(if ornament.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(Ornament { costume, place }) = ornament {
            mesh.set_if_neq(costume.0);
            skin.set_if_neq(costume.1);
            transform.set_if_neq(place);
        }
    }
    Ok(())
}
