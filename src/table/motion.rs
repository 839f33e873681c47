//! Hops, slides and lifts. Animation follows the game and never decides anything.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::lineup::{Figure, Route, Spot};

use super::{Figurine, Layout, Pointing, Showing};
use crate::{
    play::{Pace, Selection},
    settings::Stillness,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Landed>()
        .add_systems(Update, (travel, hover).in_set(Showing::Motion))
        .add_systems(Update, report_pace.in_set(Showing::Dressing));
}

const HOP_HEIGHT: f32 = 0.95;
const LIFT: f32 = 0.28;
const LIFT_DAMPING: f32 = 22.0;

/// A man has touched down in the course of a move.
#[derive(Message)]
pub(super) struct Landed {
    pub(super) figure: Figure,
    /// How many hops of the same chain came before.
    pub(super) earlier_hops: usize,
}

/// The way that a man still has to go.
#[derive(Component)]
pub(super) struct Journey {
    from: Vec3,
    legs: VecDeque<Leg>,
    elapsed: f32,
}

struct Leg {
    to: Vec3,
    height: f32,
    seconds: f32,
    /// The leg's place in its move, if its landing is heard.
    hop: Option<usize>,
}

impl From<Vec3> for Journey {
    fn from(from: Vec3) -> Self {
        Self { from, legs: VecDeque::new(), elapsed: 0.0 }
    }
}

impl Journey {
    /// How long a man takes over `route`. Long chains go quicker.
    pub(super) fn seconds_for(route: &Route) -> f32 {
        match route.from {
            Spot::Hole(_) => 0.08 + route.legs().map(|leg| 0.16 * stretch(leg)).sum::<f32>(),
            _ => 0.38,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.legs.is_empty()
    }

    pub(super) fn follow(&mut self, route: &Route, place: impl Fn(Spot) -> Vec3) {
        let seconds = Self::seconds_for(route) / route.legs().map(stretch).sum::<f32>();
        let height = match route.from {
            _ if route.leaps => HOP_HEIGHT,
            Spot::Hole(_) => 0.25,
            _ => 0.0,
        };
        self.legs.extend(route.legs().enumerate().map(|(hop, leg)| Leg {
            to: place(leg.1),
            height: height * stretch(leg),
            seconds: seconds * stretch(leg),
            hop: Some(hop),
        }));
    }

    pub(super) fn set_down(&mut self, to: Vec3) {
        self.legs.push_back(Leg { to, height: 0.0, seconds: 0.1, hop: Some(0) });
    }

    pub(super) fn glide(&mut self, to: Vec3) {
        self.legs.push_back(Leg { to, height: HOP_HEIGHT, seconds: 0.36, hop: None });
    }

    pub(super) fn rejoice(&mut self, place: Vec3) {
        self.legs.extend([0.8, 0.35].map(|height| Leg {
            to: place,
            height,
            seconds: 0.22 + height / 4.0,
            hop: None,
        }));
    }

    /// Stands still until `seconds` after the journey's start.
    pub(super) fn wait_until(&mut self, seconds: f32) -> &mut Self {
        let seconds = seconds - self.legs.iter().map(|leg| leg.seconds).sum::<f32>();
        let to = self.legs.back().map_or(self.from, |leg| leg.to);
        self.legs.push_back(Leg { to, height: 0.0, seconds: seconds.max(0.01), hop: None });
        self
    }
}

/// How much higher and longer than a short hop this leg of a route is in the air.
pub(super) fn stretch(leg: (Spot, Spot)) -> f32 {
    let (Spot::Hole(from), Spot::Hole(to)) = leg else { return 1.0 };
    (f32::from(from.distance(to)) / 2.0).sqrt().max(1.0)
}

/// The point `progress` of the way along an arc of `height`.
pub(super) fn arc(from: Vec3, to: Vec3, height: f32, progress: f32) -> Vec3 {
    from.lerp(to, progress) + Vec3::Y * height * 4.0 * progress * (1.0 - progress)
}

fn travel(
    mut commands: Commands,
    mut travellers: Query<(Entity, &mut Figurine, &mut Journey, &mut Transform)>,
    time: Res<Time>,
    stillness: Stillness,
    mut landings: MessageWriter<Landed>,
) {
    for (entity, mut figurine, journey, mut transform) in &mut travellers {
        let Journey { from, legs, elapsed } = journey.into_inner();
        *elapsed += time.delta_secs();
        if stillness.is_wanted() {
            // The man is simply there, with the sound of one landing.
            let is_heard = legs.iter().any(|leg| leg.hop.is_some());
            let last =
                legs.pop_back().map(|leg| Leg { seconds: 0.0, hop: is_heard.then_some(0), ..leg });
            *legs = last.into_iter().collect();
        }
        while let Some(leg) = legs.pop_front_if(|leg| leg.seconds <= *elapsed) {
            (*from, *elapsed) = (leg.to, *elapsed - leg.seconds);
            landings.write_batch(
                leg.hop.map(|earlier_hops| Landed { figure: figurine.man.figure, earlier_hops }),
            );
        }
        let Some(leg) = legs.front() else {
            (transform.translation, transform.scale) = (*from, figurine.scale());
            commands.entity(entity).remove::<Journey>();
            continue;
        };
        let progress = *elapsed / leg.seconds;
        let is_marble = figurine.man.figure == Figure::Marble;
        let eased =
            if is_marble { progress } else { EaseFunction::SineInOut.sample_clamped(progress) };
        let next = arc(*from, leg.to, leg.height, eased);
        if is_marble {
            let rolled = Vec3::Y.cross(next - transform.translation);
            figurine.spin = (Quat::from_scaled_axis(rolled) * figurine.spin).normalize();
        }
        if leg.height > 0.0 {
            transform.scale.smooth_nudge(&figurine.scale(), LIFT_DAMPING / 2.0, time.delta_secs());
        }
        transform.translation = next;
    }
}

/// Lifts the chosen man, carries it under the pointer, and lets the others settle.
fn hover(
    mut resting: Query<(&Figurine, &mut Transform), Without<Journey>>,
    selection: Res<Selection>,
    pointing: Res<Pointing>,
    layout: Res<Layout>,
    (time, stillness): (Res<Time>, Stillness),
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let seconds = if stillness.is_wanted() { f32::INFINITY } else { time.delta_secs() };
    for (figurine, mut transform) in &mut resting {
        let spot = figurine.man.spot;
        let rest = figurine.resting_place(spot, &layout);
        let wanted = match pointing.carrying {
            _ if selection.spot() != Some(spot) => rest,
            Some(point) => {
                point.clamp_length_max(layout.radius() * 1.2).with_y(rest.y.max(0.0) + LIFT)
            }
            None => rest + Vec3::Y * LIFT,
        };
        if transform.translation.distance(wanted) > 0.002 {
            transform.translation.smooth_nudge(&wanted, LIFT_DAMPING, seconds);
            redraws.write(RequestRedraw);
        }
    }
}

fn report_pace(
    travellers: Query<(), With<Journey>>,
    mut pace: ResMut<Pace>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    pace.men_are_moving = !travellers.is_empty();
    if pace.men_are_moving {
        redraws.write(RequestRedraw);
    }
}
