//! Vectors as plain arrays, for any CPU.

use super::Task;
use super::simd::Simd;
use crate::solver::tiles::{LANES, Row};

type Bytes = [u8; LANES];

#[derive(Clone, Copy, Debug)]
pub(super) struct Portable;

impl Portable {
    /// Kept out of line, so that a search's recursion does not carry its large stack frame.
    #[inline(never)]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        task.run(self)
    }
}

#[inline(always)]
fn lanes(lane: impl Fn(usize) -> u8) -> Bytes {
    let mut bytes = [0; LANES];
    for (index, byte) in bytes.iter_mut().enumerate() {
        *byte = lane(index);
    }
    bytes
}

/// Defines each `name(a, b)` as that expression of each lane.
macro_rules! lane_by_lane {
    ($($name:ident($a:ident, $b:ident) = $lane:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, a: Bytes, b: Bytes) -> Bytes {
            lanes(|i| {
                let ($a, $b) = (a[i], b[i]);
                $lane
            })
        }
    )*};
}

impl Simd for Portable {
    type Vector = Bytes;

    lane_by_lane! {
        and(a, b) = a & b;
        or(a, b) = a | b;
        unless(mask, a) = !mask & a;
        when_positive(test, a) = if test == 0 { 0 } else { a };
        equal(a, b) = if a == b { 0xFF } else { 0 };
        sub(a, b) = a.wrapping_sub(b);
        saturating_add(a, b) = a.saturating_add(b);
        saturating_sub(a, b) = a.saturating_sub(b);
        max(a, b) = a.max(b);
    }

    #[inline(always)]
    fn load(self, row: &Row) -> Bytes {
        row.0
    }

    #[inline(always)]
    fn store(self, a: Bytes) -> Row {
        Row(a)
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> Bytes {
        [byte; LANES]
    }

    #[inline(always)]
    fn weight(self, a: Bytes) -> Bytes {
        lanes(|i| u8::from(a[i] != 0).wrapping_shl(a[i].wrapping_sub(1).into()))
    }

    #[inline(always)]
    fn any(self, a: Bytes) -> bool {
        a != [0; LANES]
    }

    #[inline(always)]
    fn sum(self, a: Bytes) -> u32 {
        a.iter().map(|&byte| u32::from(byte)).sum()
    }

    #[inline(always)]
    fn bits(self, mask: Bytes) -> u32 {
        (0..LANES).fold(0, |bits, i| bits | u32::from(mask[i] >> 7) << i)
    }

    #[inline(always)]
    fn zip(self, a: Bytes, b: Bytes) -> [Bytes; 2] {
        let from = |first: usize| lanes(|i| [&a, &b][i % 2][i / 16 * 16 + first + i % 16 / 2]);
        [from(0), from(8)]
    }

    #[inline(always)]
    fn halves(self, a: Bytes, b: Bytes) -> [Bytes; 2] {
        let from = |first: usize| lanes(|i| [&a, &b][i / 16][first + i % 16]);
        [from(0), from(16)]
    }
}
