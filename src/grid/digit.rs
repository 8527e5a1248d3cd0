//! Digits, and sets of them as bit masks.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Digit(pub(crate) u8);

impl Digit {
    /// The digit `value`, if that is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value)) } else { None }
    }

    /// 1 to 9, ascending.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }

    /// The value, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) const fn bit(self) -> u16 {
        1 << self.index()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits: bit `d - 1` stands for digit `d`.
///
/// ```
/// use bullseye_sudoku::{Digit, Digits};
///
/// let odd: Digits = Digit::all().step_by(2).collect();
/// assert_eq!((odd.len(), (Digits::ALL - odd).bits()), (5, 0b0_1010_1010));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Digits(pub(crate) u16);

impl Digits {
    /// No digit.
    pub const NONE: Self = Self(0);
    /// All nine digits.
    pub const ALL: Self = Self(0x1ff);

    /// The set with these bits, if none above the ninth is set.
    pub const fn from_bits(bits: u16) -> Option<Self> {
        if bits <= Self::ALL.0 { Some(Self(bits)) } else { None }
    }

    /// The bit mask.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// How many digits there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & digit.bit() != 0
    }

    /// The smallest digit.
    pub const fn lowest(self) -> Option<Digit> {
        if self.is_empty() { None } else { Some(Digit(self.0.trailing_zeros() as u8 + 1)) }
    }

    /// The digit, if there is exactly one.
    pub const fn only(self) -> Option<Digit> {
        if self.0.is_power_of_two() { self.lowest() } else { None }
    }

    /// The digits, ascending.
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || self.lowest().inspect(|_| self.0 &= self.0 - 1))
    }
}

impl From<Digit> for Digits {
    fn from(digit: Digit) -> Self {
        Self(digit.bit())
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | digit.into())
    }
}

impl BitOr for Digits {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Digits {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Digits {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
