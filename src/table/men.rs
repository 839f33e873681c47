//! Marbles and pieces as entities, and the one operation that makes them match the game.

use bevy::prelude::*;

use starboard_engine::{
    Kind, Seats,
    lineup::{Man, Spot},
};

use super::{Figurine, Layout, Showing, looks::Looks, materials::Polish, motion::Journey};
use crate::play::{ActiveMatch, Change};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_out, match_game.run_if(on_message::<Change>), dress).chain().in_set(Showing::Men),
    );
}

/// The ring that marks a limping or dead pawn.
#[derive(Component)]
struct Band;

/// Another game gets all its men anew, and another sketch only those that it differs by.
fn set_out(
    mut commands: Commands,
    mut changes: MessageReader<Change>,
    mut old: Query<(Entity, &mut Figurine)>,
    active: Res<ActiveMatch>,
    layout: Res<Layout>,
    looks: Res<Looks>,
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
        let figurine = Figurine { man, index };
        let transform = Transform {
            translation: figurine.resting_place(man.spot, &layout),
            rotation: figurine.rotation(),
            scale: figurine.scale(),
        };
        let mut entity =
            commands.spawn((figurine, transform, Mesh3d(looks.mesh(man.figure).clone())));
        match active.game().kind() {
            Kind::Checkers => entity.insert(MeshMaterial3d(
                looks.glass[active.game().colour(man.seat) as usize].clone(),
            )),
            Kind::Chess => {
                entity.insert(MeshMaterial3d(looks.woods[man.seat.index()].clone())).with_child((
                    Band,
                    Mesh3d(looks.band.clone()),
                    MeshMaterial3d(looks.limping.clone()),
                    Transform::from_xyz(0.0, 0.19, 0.0),
                    Visibility::Hidden,
                ))
            }
        };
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

/// Shows promotion, limping and death, once a man has arrived.
fn dress(
    mut pieces: Query<(&Figurine, &mut Mesh3d, &mut Transform, &Children), Without<Journey>>,
    mut bands: Query<(&mut Visibility, &mut MeshMaterial3d<Polish>), With<Band>>,
    looks: Res<Looks>,
) {
    for (figurine, mut mesh, mut transform, children) in &mut pieces {
        let Man { figure, limping, frozen, .. } = figurine.man;
        if mesh.set_if_neq(Mesh3d(looks.mesh(figure).clone())) {
            transform.rotation = figurine.rotation();
        }
        if let Some((mut visibility, mut material)) = bands.iter_many_mut(children).fetch_next() {
            visibility.set_if_neq(if limping || frozen {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            material.set_if_neq(MeshMaterial3d(if frozen {
                looks.dead.clone()
            } else {
                looks.limping.clone()
            }));
        }
    }
}
