//! From Master's value of a position to the chances of winning it.

use std::sync::LazyLock;

use super::judgement::moves_to_end;
use crate::{Kind, Position, Seat, weights};

/// The steps that an army has still to go when it is home, and when it sets out.
const STEPS_AT_HOME: f32 = 20.0;
const STEPS_AT_THE_START: f32 = 140.0;
/// The men of Starchess when only the kings are left, and at the start.
const MEN: [f32; 2] = [2.0, 20.0];

/// What the chances of one player depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// As in a [`Judgement`](super::Judgement).
    value: i32,
    /// How much of the game is still to come, from 0 to 1.
    remaining: f32,
    /// The steps by which the nearest rival to home is ahead of the rivals' mean.
    front_runner: f32,
}

impl Prospect {
    /// That of `seat`, which has just moved and has this `value` in `position`.
    pub fn new(position: &Position, seat: Seat, value: i32) -> Self {
        let (remaining, front_runner) = match position {
            Position::Chess(position) => {
                ((position.occupied().len() as f32 - MEN[0]) / (MEN[1] - MEN[0]), 0.0)
            }
            Position::Checkers(race) => {
                let rivals =
                    || race.size().seats().filter(|&it| it != seat).map(|it| race.steps_to_go(it));
                let nearest = rivals().min().unwrap_or(0);
                let mean = f32::from(rivals().sum::<u16>()) / rivals().count().max(1) as f32;
                let least = f32::from(nearest.min(race.steps_to_go(seat)));
                (
                    (least - STEPS_AT_HOME) / (STEPS_AT_THE_START - STEPS_AT_HOME),
                    mean - f32::from(nearest),
                )
            }
        };
        Self { value, remaining: remaining.clamp(0.0, 1.0), front_runner }
    }

    /// The same with another value.
    pub(super) const fn at(self, value: i32) -> Self {
        Self { value, ..self }
    }
}

/// The fitted numbers of one table, in hundredths of a pawn or of a move: the value that gives
/// even chances at the start and at the end, the lead over it that gives 85% at the start and at
/// the end, and what each step of the front runner's costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curve(pub [i16; 5]);

impl Curve {
    /// The tables that have a curve, in the order of their file.
    pub const TABLES: [(Kind, usize); 5] = [
        (Kind::Chess, 2),
        (Kind::Checkers, 2),
        (Kind::Checkers, 3),
        (Kind::Checkers, 4),
        (Kind::Checkers, 6),
    ];

    /// That of the table of `position`. There is none for solitaire, or where play goes on.
    pub fn of(position: &Position) -> Option<Self> {
        static FITTED: LazyLock<Vec<i16>> =
            LazyLock::new(|| weights::read(include_str!("chances.txt")));
        let table =
            Self::TABLES.iter().position(|&it| it == (position.kind(), position.players()))?;
        FITTED.as_chunks().0.get(table).filter(|_| !position.rules().plays_on()).copied().map(Self)
    }

    /// The share of the result to be expected, from 0 to 1. It uses only operations that round
    /// alike on every platform.
    pub fn chances(self, Prospect { value, remaining, front_runner }: Prospect) -> f32 {
        if moves_to_end(value).is_some() {
            return f32::from(value > 0);
        }
        let [early_even, late_even, early_scale, late_scale, cost] = self.0.map(f32::from);
        let now = |early: f32, late: f32| late + (early - late) * remaining.sqrt();
        let lead = value as f32 - now(early_even, late_even) - cost * front_runner;
        sigmoid(lead, now(early_scale, late_scale))
    }
}

pub(super) fn sigmoid(value: f32, scale: f32) -> f32 {
    0.5 + 0.5 * value / (value * value + scale * scale).sqrt()
}
