//! Line icons, drawn on a square from -10 to 10.

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Icon {
    Undo,
    Redo,
    Menu,
    First,
    Back,
    Forward,
    Last,
    Play,
    Marbles,
    Crown,
    Calendar,
    List,
    Book,
    Sliders,
    Share,
    Star,
    Tick,
    Bulb,
    Cap,
    People,
    Speech,
    Leave,
    Pencil,
    Globe,
}

type Polyline = &'static [[f32; 2]];

const UNDO: &[Polyline] = &[
    &[[-3.0, -8.0], [-8.0, -3.0], [-3.0, 2.0]],
    &[[-8.0, -3.0], [3.0, -3.0], [6.5, -1.5], [8.0, 2.0], [6.5, 5.5], [3.0, 7.0], [-1.0, 7.0]],
];
const BACK: &[Polyline] = &[&[[3.0, -7.0], [-4.0, 0.0], [3.0, 7.0]]];
const FIRST: &[Polyline] = &[&[[6.0, -7.0], [-1.0, 0.0], [6.0, 7.0]], &[[-6.0, -7.0], [-6.0, 7.0]]];
const MENU: &[Polyline] =
    &[&[[-8.0, -6.0], [8.0, -6.0]], &[[-8.0, 0.0], [8.0, 0.0]], &[[-8.0, 6.0], [8.0, 6.0]]];
const LIST: &[Polyline] =
    &[&[[-3.0, -6.0], [9.0, -6.0]], &[[-3.0, 0.0], [9.0, 0.0]], &[[-3.0, 6.0], [9.0, 6.0]]];
const CROWN: &[Polyline] = &[
    &[
        [-7.0, 5.0],
        [-9.0, -5.0],
        [-4.0, -1.0],
        [0.0, -8.0],
        [4.0, -1.0],
        [9.0, -5.0],
        [7.0, 5.0],
        [-7.0, 5.0],
    ],
    &[[-7.0, 8.5], [7.0, 8.5]],
];
const CALENDAR: &[Polyline] = &[
    &[[-8.0, -7.0], [8.0, -7.0], [8.0, 9.0], [-8.0, 9.0], [-8.0, -7.0]],
    &[[-8.0, -2.5], [8.0, -2.5]],
    &[[-4.0, -10.0], [-4.0, -6.0]],
    &[[4.0, -10.0], [4.0, -6.0]],
];
const BOOK: &[Polyline] = &[
    &[
        [0.0, -5.0],
        [-4.0, -7.0],
        [-9.0, -7.0],
        [-9.0, 6.0],
        [-4.0, 6.0],
        [0.0, 8.0],
        [4.0, 6.0],
        [9.0, 6.0],
        [9.0, -7.0],
        [4.0, -7.0],
        [0.0, -5.0],
    ],
    &[[0.0, -5.0], [0.0, 8.0]],
];
const SHARE: &[Polyline] = &[
    &[[-4.0, -5.0], [0.0, -9.0], [4.0, -5.0]],
    &[[0.0, -9.0], [0.0, 3.0]],
    &[[-7.5, 0.0], [-7.5, 8.0], [7.5, 8.0], [7.5, 0.0]],
];
const BULB: &[Polyline] = &[
    &[
        [-3.0, 5.0],
        [-3.5, 2.0],
        [-6.5, -2.0],
        [-6.0, -6.5],
        [-2.5, -9.5],
        [2.5, -9.5],
        [6.0, -6.5],
        [6.5, -2.0],
        [3.5, 2.0],
        [3.0, 5.0],
        [-3.0, 5.0],
    ],
    &[[-2.5, 8.5], [2.5, 8.5]],
];
const CAP: &[Polyline] = &[
    &[[0.0, -8.0], [10.0, -3.0], [0.0, 2.0], [-10.0, -3.0], [0.0, -8.0]],
    &[[-6.0, 0.0], [-6.0, 5.0], [-3.0, 7.5], [3.0, 7.5], [6.0, 5.0], [6.0, 0.0]],
];
const PEOPLE: &[Polyline] = &[
    &[[-10.0, 8.0], [-9.0, 3.5], [-6.5, 1.5], [-3.5, 1.5], [-1.0, 3.5], [0.0, 8.0]],
    &[[0.0, 8.0], [1.0, 3.5], [3.5, 1.5], [6.5, 1.5], [9.0, 3.5], [10.0, 8.0]],
];
const SPEECH: &[Polyline] = &[&[
    [-9.0, -8.0],
    [9.0, -8.0],
    [9.0, 4.0],
    [0.0, 4.0],
    [-5.0, 9.0],
    [-5.0, 4.0],
    [-9.0, 4.0],
    [-9.0, -8.0],
]];
#[rustfmt::skip]
const GLOBE: &[Polyline] = &[
    &[[0.0, -9.0], [4.5, -7.8], [7.8, -4.5], [9.0, 0.0], [7.8, 4.5], [4.5, 7.8], [0.0, 9.0], [-4.5, 7.8], [-7.8, 4.5], [-9.0, 0.0], [-7.8, -4.5], [-4.5, -7.8], [0.0, -9.0]],
    &[[0.0, -9.0], [3.0, -5.0], [4.0, 0.0], [3.0, 5.0], [0.0, 9.0], [-3.0, 5.0], [-4.0, 0.0], [-3.0, -5.0], [0.0, -9.0]],
    &[[-9.0, 0.0], [9.0, 0.0]],
];
const STAR: &[Polyline] =
    &[&[[0.0, -10.0], [0.0, 10.0]], &[[8.66, -5.0], [-8.66, 5.0]], &[[-8.66, -5.0], [8.66, 5.0]]];

impl Icon {
    /// Its lines, and its dots as x, y and radius.
    const fn strokes(self) -> (&'static [Polyline], &'static [[f32; 3]]) {
        match self {
            Self::Undo | Self::Redo => (UNDO, &[]),
            Self::Back | Self::Forward => (BACK, &[]),
            Self::First | Self::Last => (FIRST, &[]),
            Self::Menu => (MENU, &[]),
            Self::Play => (&[&[[-5.0, -8.0], [8.0, 0.0], [-5.0, 8.0], [-5.0, -8.0]]], &[]),
            Self::Marbles => (&[], &[[0.0, -4.6, 4.6], [-5.3, 4.6, 4.6], [5.3, 4.6, 4.6]]),
            Self::Crown => (CROWN, &[]),
            Self::Calendar => (CALENDAR, &[[0.0, 3.2, 2.4]]),
            Self::List => (LIST, &[[-7.5, -6.0, 1.7], [-7.5, 0.0, 1.7], [-7.5, 6.0, 1.7]]),
            Self::Book => (BOOK, &[]),
            Self::Sliders => (MENU, &[[3.0, -6.0, 2.6], [-3.5, 0.0, 2.6], [2.0, 6.0, 2.6]]),
            Self::Share => (SHARE, &[]),
            Self::Tick => (&[&[[-8.0, 0.0], [-2.5, 6.0], [8.0, -6.0]]], &[]),
            Self::Bulb => (BULB, &[]),
            Self::Cap => (CAP, &[]),
            Self::People => (PEOPLE, &[[-5.0, -4.5, 3.4], [5.0, -4.5, 3.4]]),
            Self::Speech => (SPEECH, &[]),
            Self::Globe => (GLOBE, &[]),
            Self::Leave => {
                (&[&[[-1.0, -7.0], [-8.0, 0.0], [-1.0, 7.0]], &[[-8.0, 0.0], [9.0, 0.0]]], &[])
            }
            Self::Pencil => (
                &[&[[-8.0, 8.0], [-7.0, 3.0], [4.0, -8.0], [8.0, -4.0], [-3.0, 7.0], [-8.0, 8.0]]],
                &[],
            ),

            Self::Star => (STAR, &[[0.0, 0.0, 3.6]]),
        }
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, size: f32, ink: Color32) {
        let is_mirrored = matches!(self, Self::Redo | Self::Forward | Self::Last);
        let scale = vec2(if is_mirrored { -1.0 } else { 1.0 }, 1.0) * size / 20.0;
        let stroke = Stroke::new((size / 12.0).min(2.0), ink);
        let (lines, dots) = self.strokes();
        for line in lines {
            let mut points: Vec<_> =
                line.iter().map(|&at| centre + Vec2::from(at) * scale).collect();
            painter.add(match points.pop_if(|_| line.first() == line.last()) {
                Some(_) => Shape::closed_line(points, stroke),
                None => Shape::line(points, stroke),
            });
        }
        for &[x, y, radius] in dots {
            painter.circle_filled(centre + vec2(x, y) * scale, radius * scale.y, ink);
        }
    }
}
