//! Moves on whole rows at once, and the one place that chooses the CPU's instructions.
//!
//! [`moves`] is written once against [`simd::Simd`]. [`portable`] implements that with arrays,
//! which compilers turn into NEON or SSE2, and `avx2` with intrinsics. To build without the
//! second, as on a CPU that is not x86, set `RUSTFLAGS="--cfg portable"`.

#[cfg(all(target_arch = "x86_64", not(portable)))]
mod avx2;
mod moves;
mod portable;
mod simd;

use super::tiles::{Rank, Tiles};
use portable::Portable;

/// The end of the columns that tiles slide toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// Row 0.
    Front,
    /// The last row. The result is mirrored, so that it too is packed toward row 0.
    Back,
}

/// What a move along the columns would do, toward either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Survey {
    pub merges: bool,
    pub makes_target: bool,
    /// False if the tiles would then be too small to make the target in the moves that are left.
    pub may_make_target: bool,
}

/// Something to do with whichever instructions the CPU has.
trait Task {
    type Output;

    /// Must be `#[inline(always)]`, so that it is compiled with those instructions turned on.
    fn run(self, simd: impl simd::Simd) -> Self::Output;
}

/// The instructions to make moves with.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    Portable,
    #[cfg(all(target_arch = "x86_64", not(portable)))]
    Avx2(avx2::Avx2),
}

impl Kernel {
    /// Every kernel that this CPU can run, the fastest last.
    pub fn all() -> impl Iterator<Item = Self> {
        let all = [
            Some(Self::Portable),
            #[cfg(all(target_arch = "x86_64", not(portable)))]
            avx2::Avx2::detect().map(Self::Avx2),
        ];
        all.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::all().last().unwrap_or(Self::Portable)
    }

    /// Writes `tiles` into `turned`, with rows and columns swapped.
    pub fn transpose(self, tiles: &Tiles, turned: &mut Tiles) {
        self.run(moves::Transpose { tiles, turned });
    }

    /// Writes `tiles` into `slid`, after a move toward `end`.
    pub fn slide(self, tiles: &Tiles, end: End, slid: &mut Tiles) {
        self.run(moves::Slide { tiles, end, slid });
    }

    /// What a move along the columns would do, with `left` more moves after it. No tile may have
    /// reached `target` yet.
    #[inline]
    pub fn survey(self, tiles: &Tiles, target: Rank, left: usize) -> Survey {
        let survey = self.run(moves::Weigh { tiles, target, left: left.min(moves::MOST_WEIGHED) });
        if left <= moves::MOST_WEIGHED || survey.may_make_target {
            return survey;
        }
        self.recount(tiles, target, left, survey)
    }

    #[cold]
    fn recount(self, tiles: &Tiles, target: Rank, left: usize, survey: Survey) -> Survey {
        // The bound is too wide for bytes. Such boards are few, so count the tiles one by one.
        let mut slid = tiles.clone();
        self.slide(tiles, End::Front, &mut slid);
        Survey { may_make_target: slid.census().ceiling(left) >= target, ..survey }
    }

    /// For a move toward each [`End`]: false if no one move after it could make `target`.
    ///
    /// That last move must merge two tiles of half the target, and tiles only ever meet those of
    /// their own row or column. Where they end up can be told at a fraction of a slide's cost.
    pub fn may_line_up(self, tiles: &Tiles, target: Rank) -> [bool; 2] {
        self.run(moves::LineUp { tiles, half: Rank(target.0 - 1) })
    }

    #[inline(always)]
    fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Portable => Portable.run(task),
            #[cfg(all(target_arch = "x86_64", not(portable)))]
            Self::Avx2(avx2) => avx2.run(task),
        }
    }
}
