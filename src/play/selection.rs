//! From touches on the table to a chosen man, and then to a move.

use std::collections::VecDeque;

use bevy::prelude::*;
use starboard_engine::{
    Mode, Mover, Objection,
    lineup::{Route, Spot},
};

use super::{ActiveMatch, Change, Intent, Premove, typed::why_no_move};
use crate::{notice::Notices, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .init_resource::<Touches>()
        .add_systems(Update, follow_touches.in_set(AppSystems::Select))
        .add_systems(Update, follow_game.after(AppSystems::Apply).before(AppSystems::Coach));
}

/// What a pointer is over.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Aim {
    /// The spot or man that it is squarely on.
    pub(crate) on: Option<Spot>,
    /// The spots that a finger could have meant, nearest first.
    pub(crate) near: Vec<Spot>,
}

impl Aim {
    /// The `wanted` spot that was meant. A square hit is never second-guessed.
    fn best(&self, wanted: impl Fn(Spot) -> bool) -> Option<Spot> {
        match self.on {
            Some(spot) => wanted(spot).then_some(spot),
            None => self.near.iter().copied().find(|&spot| wanted(spot)),
        }
    }

    /// The man of the person at the table that was meant.
    pub(crate) fn own_man(&self, active: &ActiveMatch) -> Option<Spot> {
        self.best(|spot| is_own(active, spot))
    }
}

fn is_own(active: &ActiveMatch, spot: Spot) -> bool {
    let owner = active.man_on(spot).map(|man| man.seat);
    let is_editor = matches!(active.live().mode(), Mode::Editor(_));
    owner.is_some()
        && (is_editor || owner == active.next_person())
        && !matches!(spot, Spot::Taken(..))
}

#[derive(Debug)]
pub(crate) enum Touch {
    Tap(Aim),
    /// A drag has begun from this man.
    Lift(Spot),
    /// The drag has ended.
    Drop(Aim),
}

/// Touches wait their turn here, so that two moves made within one frame both count.
#[derive(Resource, Default)]
pub(crate) struct Touches(pub(crate) VecDeque<Touch>);

/// The man that a person has chosen. It can be chosen while the computer is still moving.
#[derive(Resource, Default)]
pub(crate) struct Selection {
    spot: Option<Spot>,
    routes: Vec<Route>,
    barred: Vec<Spot>,
    premoves: Vec<Spot>,
    /// The moves to the chosen destination, when they differ only in the promotion.
    choices: Vec<Route>,
}

impl Selection {
    fn of(spot: Spot, active: &ActiveMatch) -> Self {
        if !matches!(active.mover(), Mover::Person(_)) {
            let may_queue = active.live().mode().is_play();
            let premoves = if may_queue { active.position().premoves(spot) } else { Vec::new() };
            return Self { spot: Some(spot), premoves, ..default() };
        }
        let (mut routes, barred) =
            (active.position().routes(), active.position().barred_stops(spot));
        routes.retain(|route| route.from == spot);
        Self { spot: Some(spot), routes, barred, ..default() }
    }

    /// In the editor, where a man may go anywhere.
    pub(crate) fn carrying(spot: Spot) -> Self {
        Self { spot: Some(spot), ..default() }
    }

    pub(crate) const fn spot(&self) -> Option<Spot> {
        self.spot
    }

    /// Where the chosen man can go.
    pub(crate) fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Where it could go but for a house rule.
    pub(crate) fn barred(&self) -> &[Spot] {
        &self.barred
    }

    /// Where a move of it can be queued to, while the other side thinks.
    pub(crate) fn premoves(&self) -> &[Spot] {
        &self.premoves
    }

    pub(crate) fn choices(&self) -> &[Route] {
        &self.choices
    }

    /// The route to the destination that `aim` means.
    pub(crate) fn route_to(&self, aim: &Aim) -> Option<&Route> {
        let route_to = |spot| self.routes.iter().find(|route| route.to == spot);
        route_to(aim.best(|spot| route_to(spot).is_some())?)
    }
}

fn follow_touches(
    mut touches: ResMut<Touches>,
    (mut selection, mut premove): (ResMut<Selection>, ResMut<Premove>),
    active: Res<ActiveMatch>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    while let Some(touch) = touches.0.pop_front() {
        notices.remark = None;
        premove.0 = None;
        if let Touch::Tap(aim) | Touch::Drop(aim) = &touch
            && let Some(to) = aim.best(|spot| selection.premoves.contains(&spot))
        {
            premove.0 = std::mem::take(&mut *selection).spot.map(|from| [from, to]);
            continue;
        }
        if let Touch::Tap(aim) | Touch::Drop(aim) = &touch
            && let Some(to) = selection.route_to(aim).map(|route| route.to)
        {
            let choices: Vec<_> =
                selection.routes.iter().filter(|route| route.to == to).cloned().collect();
            match choices.as_slice() {
                [only] => _ = intents.write(active.intend_move(only.mv)),
                _ => selection.choices = choices,
            }
            return;
        }
        let (chosen, refusal) = reconsider(&touch, selection.spot, &active);
        *selection = chosen.map_or_else(Selection::default, |spot| Selection::of(spot, &active));
        if let (Some(refusal), Mover::Person(_)) = (refusal, active.mover()) {
            notices.object(&refusal);
        } else if !active.is_at_present() && active.live().mode().is_play() {
            notices.remark(why_no_move(&active));
        }
    }
}

/// What is chosen after a touch that made no move, and why it made none.
fn reconsider(
    touch: &Touch,
    chosen: Option<Spot>,
    active: &ActiveMatch,
) -> (Option<Spot>, Option<Objection>) {
    let position = active.position();
    let refusal_to_lift = |spot| position.refusal_to_lift(spot).map(Objection::from);
    let lift = |spot| {
        let refusal = refusal_to_lift(spot);
        let is_waiting = !matches!(active.mover(), Mover::Person(_));
        (Some(spot).filter(|_| refusal.is_none() || is_waiting), refusal)
    };
    match (touch, chosen) {
        (&Touch::Lift(spot), _) => lift(spot),
        (Touch::Tap(aim), _) if let Some(own) = aim.own_man(active) => {
            if chosen == Some(own) {
                (None, None)
            } else {
                lift(own)
            }
        }
        (Touch::Tap(aim), None) => (None, aim.on.and_then(refusal_to_lift)),
        (
            Touch::Tap(Aim { on: Some(to), .. }) | Touch::Drop(Aim { on: Some(to), .. }),
            Some(from),
        ) if *to != from => (chosen, position.objection(from, *to)),
        (Touch::Tap(_), Some(_)) => (None, None),
        (Touch::Drop(_), _) => (chosen, None),
    }
}

/// A choice outlasts the moves of the computer, and nothing else.
fn follow_game(
    mut changes: MessageReader<Change>,
    mut selection: ResMut<Selection>,
    active: Res<ActiveMatch>,
    mut notices: ResMut<Notices>,
) {
    for change in changes.read() {
        let moved = matches!(change, Change::Moved(_));
        let kept = selection.spot.filter(|&spot| moved && is_own(&active, spot));
        *selection = kept.map_or_else(Selection::default, |spot| Selection::of(spot, &active));
        if !moved {
            notices.move_on();
        }
    }
}
