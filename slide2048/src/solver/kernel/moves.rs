//! A move on 32 columns at once, with no branch.
//!
//! It has two parts. [`Merger`] goes down the rows holding back one tile in each column, and lets
//! it go, doubled or not, when the next tile comes. That leaves the right tiles in the right order,
//! with holes between. Then each tile must rise by the number of holes above it, which it does in
//! steps of 1, 2, 4, 8 and so on, one for each binary digit of that number:
//!
//! ```text
//! column   merged   holes above   rise by 1   rise by 2
//!   2        .           0            .           4
//!   .        4           1            4           8
//!   2   →    .           1      →     .     →     .
//!   8        .           2            8           .
//!   .        8           3            .           .
//! ```
//!
//! Closures are avoided here: one that is not inlined would be compiled without the CPU's features.

use super::simd::Simd;
use super::{End, Survey, Task};
use crate::MAX_SIDE;
use crate::solver::tiles::{GRAIN, LANES, Rank, Row, Tiles};

/// The most moves for which the target's weight, `2^moves`, fits in a byte.
pub(super) const MOST_WEIGHED: usize = 7;

/// Merges the tiles of each column, as they are fed to it row by row.
struct Merger<S: Simd> {
    simd: S,
    /// The last tile of each column, for as long as it may still merge.
    held: S::Vector,
    /// Not 0 in the columns where tiles have merged.
    merged: S::Vector,
}

impl<S: Simd> Merger<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self { simd, held: simd.splat(0), merged: simd.splat(0) }
    }

    /// Takes the next row, and returns the tiles that it settles.
    #[inline(always)]
    fn feed(&mut self, row: &Row) -> S::Vector {
        let Self { simd: s, held, merged } = *self;
        let tile = s.load(row);
        let (is_hole, is_match) = (s.equal(tile, s.splat(0)), s.equal(tile, held));
        self.held = s.or(s.and(is_hole, held), s.unless(is_match, tile));
        self.merged = s.or(merged, s.and(is_match, tile));
        s.unless(is_hole, s.sub(held, is_match))
    }

    /// Takes the row that is `index` from `end`, and returns the tiles that it settles. One past
    /// the last row, that is all that is still held.
    #[inline(always)]
    fn settle(&mut self, rows: &[Row], end: End, index: usize) -> S::Vector {
        match end {
            _ if index == rows.len() => self.held,
            End::Front => self.feed(&rows[index]),
            End::Back => self.feed(&rows[rows.len() - 1 - index]),
        }
    }
}

/// See [`Kernel::slide`](super::Kernel::slide).
pub(super) struct Slide<'a> {
    pub tiles: &'a Tiles,
    pub end: End,
    pub slid: &'a mut Tiles,
}

impl Task for Slide<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, s: impl Simd) {
        let Self { tiles, end, slid } = self;
        let mut height = GRAIN;
        for (strip, rows) in tiles.strips().enumerate() {
            let out = &mut slid.rows[strip * tiles.side..];
            // A height that is a constant has its loops unrolled.
            height = height.max(match rows.len() {
                4 => slide::<_, 4>(s, &rows[..4], end, out),
                8 => slide::<_, 8>(s, &rows[..8], end, out),
                12 => slide::<_, 12>(s, &rows[..12], end, out),
                16 => slide::<_, 16>(s, &rows[..16], end, out),
                20 => slide::<_, 20>(s, &rows[..20], end, out),
                ..=64 => slide::<_, 64>(s, rows, end, out),
                _ => slide::<_, MAX_SIDE>(s, rows, end, out),
            });
        }
        (slid.height, slid.width, slid.flank) = (height, tiles.width, tiles.flank);
        slid.front = if end == End::Front { tiles.front } else { tiles.front.opposite() };
    }
}

/// Slides a strip of at most `MOST` rows into `out`, and returns how many rows are then in use.
#[inline(always)]
fn slide<S: Simd, const MOST: usize>(s: S, rows: &[Row], end: End, out: &mut [Row]) -> usize {
    let (zero, len) = (s.splat(0), rows.len());
    let (mut tiles, mut holes) = ([zero; MOST], [zero; MOST]);
    let (mut merger, mut holes_so_far) = (Merger::new(s), zero);
    // The first row settles nothing.
    merger.settle(rows, end, 0);
    for row in 0..len {
        tiles[row] = merger.settle(rows, end, row + 1);
        holes[row] = holes_so_far;
        holes_so_far = s.sub(holes_so_far, s.equal(tiles[row], zero));
    }
    let (tiles, holes) = (&mut tiles[..len], &holes[..len]);
    rise::<S, 1>(s, tiles, holes);
    rise::<S, 2>(s, tiles, holes);
    rise::<S, 4>(s, tiles, holes);
    rise::<S, 8>(s, tiles, holes);
    rise::<S, 16>(s, tiles, holes);
    rise::<S, 32>(s, tiles, holes);
    rise::<S, 64>(s, tiles, holes);
    rise::<S, 128>(s, tiles, holes);

    let mut height = 0;
    for (row, (out, &tiles)) in out[..len].iter_mut().zip(&*tiles).enumerate() {
        *out = s.store(tiles);
        if row % GRAIN == 0 {
            height += GRAIN * usize::from(s.any(tiles));
        }
    }
    height
}

/// Raises by `STEP` each tile that has that binary digit in its number of holes.
///
/// The numbers need not travel with the tiles. A tile with `h` holes above it has risen by
/// `h % STEP` so far, so the row that it is in now had between `h - h % STEP` and `h` holes above
/// it, and all of those agree with `h` in this digit.
#[inline(always)]
fn rise<S: Simd, const STEP: usize>(s: S, tiles: &mut [S::Vector], holes: &[S::Vector]) {
    for row in STEP..tiles.len() {
        let digit = s.and(holes[row], s.splat(STEP as u8));
        let digit = if STEP < 128 { digit } else { s.saturating_sub(digit, s.splat(1)) };
        let rising = s.when_positive(digit, tiles[row]);
        tiles[row - STEP] = s.or(tiles[row - STEP], rising);
        tiles[row] = s.sub(tiles[row], rising);
    }
}

/// See [`Kernel::survey`](super::Kernel::survey).
///
/// The smallest tile that can be part of the target weighs 1, the next 2, and so on; the weights
/// must add up to the target's own. A sum that saturates is above that in any case.
pub(super) struct Weigh<'a> {
    pub tiles: &'a Tiles,
    pub target: Rank,
    pub left: usize,
}

impl Task for Weigh<'_> {
    type Output = Survey;

    #[inline(always)]
    fn run(self, s: impl Simd) -> Survey {
        let Self { tiles, target, left } = self;
        // There is no tile below rank 1, so more moves than this would count no more tiles.
        let left = left.min(usize::from(target.0) - 1);
        let weightless = s.splat(target.0 - left as u8 - 1);
        let [mut weight, mut largest, mut merged] = [s.splat(0); 3];
        for rows in tiles.strips() {
            let mut merger = Merger::new(s);
            for row in rows {
                let settled = merger.feed(row);
                weight = s.saturating_add(weight, s.weight(s.saturating_sub(settled, weightless)));
                largest = s.max(largest, settled);
            }
            weight = s.saturating_add(weight, s.weight(s.saturating_sub(merger.held, weightless)));
            merged = s.or(merged, merger.merged);
        }
        Survey {
            merges: s.any(merged),
            makes_target: s.any(s.equal(largest, s.splat(target.0))),
            may_make_target: s.sum(weight) >= 1 << left,
        }
    }
}

/// See [`Kernel::may_line_up`](super::Kernel::may_line_up).
///
/// One pass serves both ends. Toward the back a column keeps the same length and nearly the same
/// order: only the tile left over from an odd run of equal tiles changes sides. So a half is in the
/// same place of its column, or one further on if it is made of such a run of quarters.
pub(super) struct LineUp<'a> {
    pub tiles: &'a Tiles,
    pub half: Rank,
}

impl Task for LineUp<'_> {
    type Output = [bool; 2];

    #[inline(always)]
    fn run(self, s: impl Simd) -> [bool; 2] {
        let (zero, one, half) = (s.splat(0), s.splat(1), s.splat(self.half.0));
        let quarter = s.sub(half, one);
        // A bit for each row that a half ends in. Rows 64 apart share one, which errs toward true.
        let (mut rows_taken, mut rows_shared) = ([0_u64; 2], [0_u64; 2]);
        for rows in self.tiles.strips() {
            // For each column: its tiles so far, its halves, where the last is, and any quarter.
            let [mut length, mut halves, mut place, mut has_quarter] = [zero; 4];
            let mut merger = Merger::new(s);
            merger.settle(rows, End::Front, 0);
            for row in 0..rows.len() {
                let settled = merger.settle(rows, End::Front, row + 1);
                let is_half = s.equal(settled, half);
                place = s.max(place, s.and(is_half, length));
                halves = s.saturating_add(halves, s.and(is_half, one));
                has_quarter = s.or(has_quarter, s.equal(settled, quarter));
                length = s.sub(length, s.unless(s.equal(settled, zero), s.splat(0xFF)));
            }
            if s.any(s.saturating_sub(halves, one)) {
                return [true; 2];
            }
            let [place, length, has_quarter] =
                [s.store(place).0, s.store(length).0, s.store(has_quarter).0];
            let mut columns = !s.bits(s.equal(halves, zero));
            while columns != 0 {
                let column = columns.trailing_zeros() as usize;
                columns &= columns - 1;
                // Counted from the back, all places are off by the same one, which does not matter.
                let from_back = length[column].wrapping_sub(place[column]).wrapping_sub(1);
                let spread = if has_quarter[column] == 0 { 0b10_u64 } else { 0b11 };
                let rows =
                    [1_u64.rotate_left(place[column].into()), spread.rotate_left(from_back.into())];
                for end in 0..2 {
                    rows_shared[end] |= rows_taken[end] & rows[end];
                    rows_taken[end] |= rows[end];
                }
            }
        }
        [rows_shared[0] != 0, rows_shared[1] != 0]
    }
}

/// See [`Kernel::transpose`](super::Kernel::transpose).
pub(super) struct Transpose<'a> {
    pub tiles: &'a Tiles,
    pub turned: &'a mut Tiles,
}

impl Task for Transpose<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, s: impl Simd) {
        let Self { tiles, turned } = self;
        for (strip, rows) in tiles.strips().enumerate() {
            let columns = (tiles.width - strip * LANES).min(LANES);
            for (band, rows) in rows.chunks(LANES).enumerate() {
                let out = &mut turned.rows[band * tiles.side + strip * LANES..][..columns];
                match (rows.len(), columns) {
                    (20, 20) => transpose(s, &rows[..20], &mut out[..20]),
                    _ => transpose(s, rows, out),
                }
            }
        }
        (turned.height, turned.width) = (tiles.width, tiles.height);
        (turned.front, turned.flank) = (tiles.flank, tiles.front);
    }
}

/// Writes the columns of up to 32 `rows` into `out`.
#[inline(always)]
fn transpose<S: Simd>(s: S, rows: &[Row], out: &mut [Row]) {
    let upper = transpose_halves(s, rows);
    let lower = if rows.len() > 16 { transpose_halves(s, &rows[16..]) } else { [s.splat(0); 16] };
    for column in 0..16 {
        let [left, right] = s.halves(upper[column], lower[column]);
        if let Some(row) = out.get_mut(column) {
            *row = s.store(left);
        }
        if let Some(row) = out.get_mut(column + 16) {
            *row = s.store(right);
        }
    }
}

/// Transposes the two 16×16 squares in the first 16 `rows`. A perfect shuffle rotates the bits of
/// each byte's index by one, so four of them swap its row with its column.
#[inline(always)]
fn transpose_halves<S: Simd>(s: S, rows: &[Row]) -> [S::Vector; 16] {
    let mut square = [s.splat(0); 16];
    for (index, vector) in square.iter_mut().enumerate() {
        if let Some(row) = rows.get(index) {
            *vector = s.load(row);
        }
    }
    shuffle(s, shuffle(s, shuffle(s, shuffle(s, square))))
}

#[inline(always)]
fn shuffle<S: Simd>(s: S, square: [S::Vector; 16]) -> [S::Vector; 16] {
    let mut shuffled = square;
    for row in 0..8 {
        [shuffled[2 * row], shuffled[2 * row + 1]] = s.zip(square[row], square[row + 8]);
    }
    shuffled
}
