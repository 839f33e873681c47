//! The colours of the marbles, and who plays with which.

use crate::{Game, Seat, checkers::TableSize, text::join};

/// The tag that gives each seat's colour, unless they are the usual ones.
const COLOURS: &str = "Colours";

/// The colour of a set of marbles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are the colours")]
pub enum Colour {
    Red,
    White,
    Green,
    Blue,
    Yellow,
    Violet,
}

impl Colour {
    /// Every colour, by the [point](crate::checkers::Point) that usually has it.
    pub const ALL: [Self; 6] =
        [Self::Red, Self::White, Self::Green, Self::Blue, Self::Yellow, Self::Violet];

    /// Its name in a record.
    pub const fn name(self) -> &'static str {
        ["Red", "White", "Green", "Blue", "Yellow", "Violet"][self as usize]
    }

    /// Gives this colour to `seat`, among the colours of the six `points`. Whichever point had it
    /// takes the seat's old one.
    pub fn give(self, points: &mut [Self; 6], size: TableSize, seat: Seat) {
        if let Some(holder) = points.iter().position(|&colour| colour == self) {
            points.swap(holder, size.start(seat).index());
        }
    }
}

impl Game {
    /// The colour of each point of the Star Checkers board, and so of whoever starts there.
    pub fn colours(&self) -> [Colour; 6] {
        let (size, mut points) = (self.start().rules().size, Colour::ALL);
        for (seat, name) in
            size.seats().zip(self.tag(COLOURS).unwrap_or_default().split_whitespace())
        {
            let named = Colour::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
            named.inspect(|colour| colour.give(&mut points, size, seat));
        }
        points
    }

    /// The colour of the marbles of `seat`.
    pub fn colour(&self, seat: Seat) -> Colour {
        self.colours()[self.start().rules().size.start(seat).index()]
    }

    /// Chooses each seat's colour, in Star Checkers.
    pub fn set_colours(&mut self, colour: impl Fn(Seat) -> Colour) {
        self.set_tag(COLOURS, None);
        let seats = || self.start().seats().filter(|_| self.start().as_checkers().is_some());
        if seats().any(|seat| colour(seat) != self.colour(seat)) {
            let names = join(seats().map(|seat| colour(seat).name()), " ");
            self.set_tag(COLOURS, Some(names));
        }
    }
}
