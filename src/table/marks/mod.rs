//! Marks on the board: destinations, the path pointed at, the last moves, goal, check and wings.

mod brush;
mod paints;

use bevy::prelude::*;
use brush::{Brush, Mark};
use paints::{Paints, mix_paints};
use starboard_art::cell_board::Engraving;
use starboard_engine::{
    Kind,
    chess::{DEAD_PAWN_CELLS, MUMMIES},
    coach,
    lineup::Spot,
};

use super::{Layout, Mentioned, Pointing, Showing};
use crate::{
    play::{ActiveMatch, Drawing, Guidance, Premove, Selection},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<ActiveMatch>
        .or_eager(resource_changed::<Selection>)
        .or_eager(resource_changed::<Guidance>)
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<Mentioned>)
        .or_eager(resource_changed::<Premove>)
        .or_eager(resource_changed::<Drawing>)
        .or_eager(resource_changed::<Pointing>);
    app.add_systems(Startup, mix_paints)
        .add_systems(Update, redraw_marks.run_if(is_stale).in_set(Showing::Dressing));
}

fn redraw_marks(
    mut commands: Commands,
    old: Query<Entity, With<Mark>>,
    paints: Res<Paints>,
    layout: Res<Layout>,
    (active, settings): (Res<ActiveMatch>, Res<Settings>),
    (selection, pointing, guidance): (Res<Selection>, Res<Pointing>, Res<Guidance>),
    (mentioned, premove, drawing): (Res<Mentioned>, Res<Premove>, Res<Drawing>),
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let mut brush =
        Brush { commands, paints: &paints, layout: &layout, men: active.men(), lit: Vec::new() };
    if active.game().kind() == Kind::Chess {
        mark_wings(&mut brush);
    }
    let pointed = selection.choices().first().or_else(|| selection.route_to(&pointing.aim));
    if let Some(spot) = pointing.aim.on.filter(|_| pointing.is_cursor) {
        brush.lay(spot, &paints.cursor, if matches!(spot, Spot::Hole(_)) { 1.25 } else { 0.95 });
    }
    if let Some(route) = pointed {
        brush.light(route.to, &paints.pointed);
        brush.path(route, if route.leaps { 0.8 } else { 0.0 }, 0.27, &paints.pointed.beads);
        brush.pivots(route);
    }
    for route in selection.routes() {
        brush.light(route.to, &paints.destination);
    }
    for &spot in selection.premoves().iter().chain(premove.ends()) {
        brush.light(spot, &paints.queued);
    }
    for &spot in selection.barred() {
        brush.lay(spot, &paints.barred, 0.72);
    }
    for (king, attacker) in active.position().checks() {
        brush.light(king, &paints.danger);
        brush.light(attacker, &paints.danger);
    }
    if let Some(spot) = selection.spot() {
        brush.light(spot, &paints.chosen);
    }
    let is_guided = guidance.about == Some(active.revision());
    if is_guided {
        mark_guidance(&mut brush, &guidance);
    }
    for &spot in mentioned.iter() {
        brush.light(spot, &paints.pointed);
    }
    for (from, to) in drawing.strokes() {
        brush.stroke(from, to);
    }
    if let Some(seat) = active
        .next_person()
        .filter(|_| active.game().kind() == Kind::Checkers && !active.is_backdrop())
    {
        brush.goal(active.game(), seat);
    }
    if settings.threats && active.live().mode().is_play() && active.live().allows_help() {
        mark_threats(&mut brush, &active);
    }
    let shows_moves = is_guided && guidance.advised.is_some();
    if !active.is_backdrop() && !shows_moves {
        mark_last_moves(&mut brush, &active);
    }
}

/// Only the empty ones, since a mark that shows behind a piece blurs its outline.
fn mark_wings(brush: &mut Brush) {
    let paints = brush.paints;
    for (cells, skin) in [(MUMMIES, &paints.mummy), (DEAD_PAWN_CELLS, &paints.dead_pawn_cell)] {
        for spot in cells.iter().map(Spot::Cell) {
            if !brush.is_occupied(spot) {
                brush.lay(spot, skin, Engraving::WIDTH);
            }
        }
    }
}

fn mark_guidance(brush: &mut Brush, guidance: &Guidance) {
    let paints = brush.paints;
    for (rank, route) in guidance.arrows.iter().enumerate() {
        brush.arrow([route.from, route.to], &paints.engine[rank.min(1)], 1.1 - 0.3 * rank as f32);
    }
    for &spot in &guidance.spots {
        brush.light(spot, &paints.advice);
    }
    for (route, paint) in
        [(&guidance.advised, &paints.advice), (&guidance.regretted, &paints.danger)]
    {
        let Some(route) = route else { continue };
        brush.light(route.from, paint);
        brush.light(route.to, paint);
        brush.path(route, if route.leaps { 0.8 } else { 0.0 }, 0.27, &paint.beads);
        brush.pivots(route);
    }
}

fn mark_threats(brush: &mut Brush, active: &ActiveMatch) {
    let threat = &brush.paints.threat;
    for spot in coach::attacked_men(active.position()) {
        brush.light(spot, threat);
    }
    if let Some(route) = coach::longest_threat(active.position()) {
        brush.light(route.from, threat);
        brush.light(route.to, threat);
        brush.path(&route, 0.8, 0.24, &threat.beads);
    }
}

/// The last move of everybody but the player to move.
fn mark_last_moves(brush: &mut Brush, active: &ActiveMatch) {
    let (game, paints) = (active.game(), brush.paints);
    let others = (game.start().players() - 1).max(1);
    let mut is_latest = true;
    for index in (0..active.viewed()).rev().take(others) {
        let position = &game.positions()[index];
        let Some(route) = position.route(game.moves()[index]) else { continue };
        match position.kind() {
            // A lit hole in a player's colour would pass for a marble, so a trail is beads alone.
            Kind::Checkers => {
                let trail = &paints.trails[game.colour(position.turn()) as usize];
                brush.lay(route.from, trail, 0.5);
                brush.path(&route, 0.0, 0.2, trail);
                // The marbles that an earlier move turned on may have gone since.
                if std::mem::take(&mut is_latest) {
                    brush.pivots(&route);
                }
            }
            Kind::Chess => {
                brush.light(route.from, &paints.last_move);
                brush.light(route.to, &paints.last_move);
            }
        }
    }
}
