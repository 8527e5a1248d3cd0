//! A number for each of the nine digits, in three vectors of four.

use std::ops::{Add, Mul};

#[derive(Clone, Copy)]
pub struct Nine<V>(pub [V; 3]);

impl<V: Copy> Nine<V> {
    #[inline(always)]
    pub fn map<W>(self, f: impl Fn(V) -> W) -> Nine<W> {
        Nine([f(self.0[0]), f(self.0[1]), f(self.0[2])])
    }

    #[inline(always)]
    pub fn zip<U: Copy, W>(self, other: Nine<U>, f: impl Fn(V, U) -> W) -> Nine<W> {
        Nine([f(self.0[0], other.0[0]), f(self.0[1], other.0[1]), f(self.0[2], other.0[2])])
    }

    #[inline(always)]
    pub fn fold(self, f: impl Fn(V, V) -> V) -> V {
        f(f(self.0[0], self.0[1]), self.0[2])
    }
}

macro_rules! digit_by_digit {
    ($($trait:ident $method:ident),*) => {$(
        impl<V: Copy + $trait<Output = V>> $trait for Nine<V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, V::$method)
            }
        }
    )*};
}
digit_by_digit!(Add add, Mul mul);
