//! The pair of types that both boards need: a numbered place, and a set of them in one integer.

macro_rules! places {
    (
        $(#[$place_doc:meta])* $place:ident,
        $(#[$set_doc:meta])* $set:ident($bits:ty),
        $count:literal
    ) => {
        $(#[$place_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $place(u8);

        impl $place {
            /// How many the board has.
            pub const COUNT: usize = $count;

            /// The one printed with `number`, if the board has it.
            pub const fn new(number: u8) -> Option<Self> {
                match number {
                    1..=$count => Some(Self(number - 1)),
                    _ => None,
                }
            }

            /// The number printed on the board, from 1.
            pub const fn number(self) -> u8 {
                self.0 + 1
            }

            /// Every one, in ascending order.
            pub fn all() -> impl Iterator<Item = Self> {
                (0..$count).map(Self)
            }

            pub(crate) const fn at(index: usize) -> Self {
                Self(index as u8)
            }

            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl std::fmt::Display for $place {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.number().fmt(f)
            }
        }

        $(#[$set_doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $set(pub(crate) $bits);

        impl $set {
            /// The set with nothing in it.
            pub const EMPTY: Self = Self(0);

            /// The whole board.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The set of `place` alone.
            pub const fn of(place: $place) -> Self {
                // WebAssembly would call a function for a shift across two words.
                const SINGLES: &[$bits; 256] = &{
                    let (mut singles, mut index) = ([0; 256], 0);
                    while index < $count {
                        singles[index] = 1 << index;
                        index += 1;
                    }
                    singles
                };
                Self(if $count > 64 { SINGLES[place.index()] } else { 1 << place.0 })
            }

            /// Whether `place` is in the set.
            pub const fn contains(self, place: $place) -> bool {
                self.intersects(Self::of(place))
            }

            /// Whether the sets have a member in common.
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether the set has no members.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The member with the lowest number.
            pub const fn first(self) -> Option<$place> {
                match self.0 {
                    0 => None,
                    bits => Some($place(bits.trailing_zeros() as u8)),
                }
            }

            /// Removes and returns the member with the lowest number.
            pub const fn pop(&mut self) -> Option<$place> {
                let first = self.first();
                self.0 &= self.0.wrapping_sub(1);
                first
            }

            /// The members in ascending order.
            #[inline]
            pub fn iter(self) -> impl Iterator<Item = $place> {
                // A word at a time, since WebAssembly has no carry from one to the next.
                let bits = u128::from(self.0);
                let (mut word, mut next_word, mut base) = (bits as u64, (bits >> 64) as u64, 0);
                std::iter::from_fn(move || {
                    if word == 0 {
                        (word, base) = (std::mem::take(&mut next_word), 64);
                    }
                    let bit = std::num::NonZero::new(word)?.trailing_zeros() as u8;
                    word &= word - 1;
                    Some($place(base | bit))
                })
            }
        }

        impl FromIterator<$place> for $set {
            fn from_iter<I: IntoIterator<Item = $place>>(places: I) -> Self {
                places.into_iter().fold(Self::EMPTY, |set, place| set | Self::of(place))
            }
        }

        $crate::bit_set::operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        $crate::bit_set::operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        $crate::bit_set::operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
}

macro_rules! operator {
    (
        $set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident,
        |$a:ident, $b:ident| $bits:expr
    ) => {
        impl std::ops::$op for $set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use {operator, places};
