//! The keyboard's cursor over the board. It points and taps as a finger would.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::lineup::Spot;

use super::{Layout, Pointing};
use crate::{
    play::{ActiveMatch, Aim, Selection, Touch, Touches},
    schedule::AppSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CursorKey>().add_systems(Update, follow_keys.in_set(AppSystems::Point));
}

#[derive(Message, Clone, Copy)]
pub(crate) enum CursorKey {
    /// To the right and up, as the table is seen.
    Step(Vec2),
    /// To the next man that can move, or the chosen man's next destination.
    Next,
    Confirm,
}

/// Rows of a hexagonal grid are staggered, so the cursor remembers the line that it set out on.
#[derive(Default)]
struct Cursor {
    spot: Option<Spot>,
    line: Vec2,
    /// Keys wait their turn, so that each is read against what the last one chose.
    waiting: VecDeque<CursorKey>,
}

fn follow_keys(
    mut keys: MessageReader<CursorKey>,
    mut cursor: Local<Cursor>,
    (layout, active, selection): (Res<Layout>, Res<ActiveMatch>, Res<Selection>),
    camera: Single<&Transform, With<Camera>>,
    mut touches: ResMut<Touches>,
    mut pointing: ResMut<Pointing>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    cursor.waiting.extend(keys.read());
    let Some(key) = cursor.waiting.pop_front() else { return };
    redraws.write(RequestRedraw);
    let right = camera.right().xz().normalize_or(Vec2::X);
    let seen = |spot| {
        let place = layout.place(spot).xz();
        Vec2::new(place.dot(right), -place.dot(right.perp()))
    };
    let mut targets: Vec<Spot> = match selection.spot() {
        Some(_) => selection.routes().iter().map(|route| route.to).collect(),
        None => active.position().routes().iter().map(|route| route.from).collect(),
    };
    targets
        .sort_by(|&a, &b| (seen(b).y - seen(b).x / 1e3).total_cmp(&(seen(a).y - seen(a).x / 1e3)));
    targets.dedup();
    let hands = active.men().iter().map(|man| man.spot).filter(|it| matches!(it, Spot::Hand(..)));
    let everywhere: Vec<Spot> = layout.spots().iter().copied().chain(hands).collect();

    let here = cursor.spot.filter(|spot| pointing.is_cursor && everywhere.contains(spot));
    let spot = match (key, here) {
        (_, None) => targets.first().or(everywhere.first()).copied(),
        (CursorKey::Confirm, Some(here)) => Some(here),
        (CursorKey::Next, Some(here)) => {
            targets.iter().skip_while(|&&it| it != here).nth(1).or(targets.first()).copied()
        }
        (CursorKey::Step(direction), Some(here)) => {
            let chosen = selection.spot().map(|man| [&targets[..], &[man]].concat());
            let ahead = |spot: Spot| (seen(spot) - seen(here)).dot(direction);
            let cost = |spot: Spot| {
                ahead(spot) + 1.5 * (seen(spot) - cursor.line).perp_dot(direction).abs()
            };
            let onwards =
                chosen.unwrap_or(everywhere).into_iter().filter(|&spot| ahead(spot) > 0.2);
            onwards.min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
        }
    };
    let Some(spot) = spot.or(here) else { return };
    cursor.line = match (key, here) {
        (CursorKey::Step(direction), Some(_)) => {
            Vec2::select(direction.cmpeq(Vec2::ZERO), cursor.line, seen(spot))
        }
        _ => seen(spot),
    };
    cursor.spot = Some(spot);
    let aim = Aim { on: Some(spot), near: Vec::new() };
    if let (CursorKey::Confirm, Some(_)) = (key, here) {
        touches.0.push_back(Touch::Tap(aim.clone()));
    }
    *pointing = Pointing { aim, carrying: None, is_cursor: true };
}
