//! The result of labelling a board.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::Range;
use std::sync::OnceLock;

use super::runs::{Runs, for_each_run};
use crate::bits::unpack;
use crate::{Board, Pos, Rect};

/// The components of a board, in the reading order of their first cells.
///
/// Made by [`Board::components`].
#[derive(Clone, Debug)]
pub struct Components {
    pub(super) height: usize,
    pub(super) width: usize,
    /// The runs of each 64 cells of each row.
    pub(super) words: Vec<Runs>,
    /// The index of each run's component.
    pub(super) labels: Vec<u32>,
    pub(super) extents: Vec<Extent>,
    /// Made when the cells of a component are first asked for.
    pub(super) sorted: OnceLock<SortedRuns>,
}

/// The runs, by component and then in reading order.
#[derive(Clone, Debug)]
pub(super) struct SortedRuns {
    /// Where the runs of each component end.
    ends: Vec<u32>,
    /// The row, the first column and the end of each.
    runs: Vec<[u32; 3]>,
}

impl SortedRuns {
    /// A counting sort.
    fn of(all: &Components) -> Self {
        let (mut ends, mut total) = (vec![0_u32; all.len()], 0);
        all.labels.iter().for_each(|&label| ends[label as usize] += 1);
        for next in &mut ends {
            (*next, total) = (total, total + *next);
        }
        let mut runs = vec![[0; 3]; all.labels.len()];
        for_each_run(&all.words, all.width.div_ceil(64), |run, row, cols| {
            let next = &mut ends[all.labels[run as usize] as usize];
            runs[*next as usize] = [row, cols.start, cols.end];
            *next += 1;
        });
        Self { ends, runs }
    }
}

/// A component's size and inclusive bounds, kept small since there may be millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub size: u32,
    pub top: u32,
    pub bottom: u32,
    pub left: u32,
    pub right: u32,
}

impl Components {
    /// How many components there are.
    pub fn len(&self) -> usize {
        self.extents.len()
    }

    /// Whether the whole board is background.
    pub fn is_empty(&self) -> bool {
        self.extents.is_empty()
    }

    /// Each component in turn, as `for component in &components` gives them.
    pub fn iter(&self) -> ComponentsIter<'_> {
        ComponentsIter { all: self, indexes: 0..self.len() }
    }

    /// The component whose [`index`](Component::index) this is, if there is one.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Component<'_>> {
        (index < self.len()).then_some(Component { all: self, index })
    }

    /// The component that holds `pos`, unless that is background or off the board.
    pub fn at(&self, pos: impl Into<Pos>) -> Option<Component<'_>> {
        let pos = pos.into();
        if pos.row >= self.height || pos.col >= self.width {
            return None;
        }
        let runs = self.words[pos.row * self.width.div_ceil(64) + pos.col / 64];
        let bit = pos.col as u32 % 64;
        let is_filled = (runs.filled >> bit) & 1 == 1;
        is_filled
            .then(|| Component { all: self, index: self.labels[runs.at(bit) as usize] as usize })
    }

    /// A board with 0 for background, and elsewhere one more than the index of the component.
    pub fn to_labels(&self) -> Board<u32> {
        let mut board = Board::filled(self.height, self.width, 0);
        let rows = board.cells_mut().chunks_mut(self.width.max(1));
        for (cells, runs) in rows.flat_map(|row| row.chunks_mut(64)).zip(&self.words) {
            // `labels[n]` is the label of this word's nth run, counted from 1. A cell's `n` is the
            // number of run starts up to and including it.
            let mut labels = [0; 65];
            let own = &self.labels[runs.first as usize..][..runs.starts.count_ones() as usize];
            labels[1..].iter_mut().zip(own).for_each(|(label, index)| *label = index + 1);
            let (starts, filled, mut run) = (unpack(runs.starts), unpack(runs.filled), 0);
            for (cell, &start, &is_filled) in itertools::izip!(cells, &starts, &filled) {
                run += usize::from(start);
                *cell = labels[run] * u32::from(is_filled);
            }
        }
        board
    }
}

/// An iterator over [`Components`].
///
/// ```
/// # use puzzle_grid::{Board, Connectivity};
/// let map: Board<char> = "##.#".parse()?;
/// let mut land = 0;
/// for island in &map.components(Connectivity::Four, |a, b| *a == '#' && *b == '#') {
///     land += island.size();
/// }
/// assert_eq!(land, 3);
/// # Ok::<(), puzzle_grid::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ComponentsIter<'a> {
    all: &'a Components,
    indexes: Range<usize>,
}

impl<'a> IntoIterator for &'a Components {
    type Item = Component<'a>;
    type IntoIter = ComponentsIter<'a>;

    fn into_iter(self) -> ComponentsIter<'a> {
        self.iter()
    }
}

impl<'a> Iterator for ComponentsIter<'a> {
    type Item = Component<'a>;

    #[inline]
    fn next(&mut self) -> Option<Component<'a>> {
        self.all.get(self.indexes.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }
}

impl DoubleEndedIterator for ComponentsIter<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.all.get(self.indexes.next_back()?)
    }
}

impl ExactSizeIterator for ComponentsIter<'_> {}
impl FusedIterator for ComponentsIter<'_> {}

/// One of a board's [`Components`].
#[derive(Clone, Copy)]
pub struct Component<'a> {
    all: &'a Components,
    index: usize,
}

impl<'a> Component<'a> {
    /// Its place among the components, from 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// How many cells it has.
    #[inline]
    pub fn size(self) -> usize {
        self.all.extents[self.index].size as usize
    }

    /// The smallest rectangle around it.
    #[inline]
    pub fn bounds(self) -> Rect {
        let Extent { top, bottom, left, right, .. } = self.all.extents[self.index];
        let corner = |row: u32, col: u32| Pos::new(row as usize, col as usize);
        Rect::spanning(corner(top, left), corner(bottom, right))
    }

    /// Whether `pos` is one of its cells.
    pub fn contains(self, pos: impl Into<Pos>) -> bool {
        self.all.at(pos).is_some_and(|other| other.index == self.index)
    }

    /// Its cells in reading order.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Pos> + Clone + use<'a> {
        let cells = |&[row, start, end]: &[u32; 3]| {
            (start as usize..end as usize).map(move |col| Pos::new(row as usize, col))
        };
        self.runs().iter().flat_map(cells)
    }

    #[inline]
    fn runs(self) -> &'a [[u32; 3]] {
        let SortedRuns { ends, runs } = self.all.sorted.get_or_init(|| SortedRuns::of(self.all));
        let start = self.index.checked_sub(1).map_or(0, |before| ends[before]);
        &runs[start as usize..ends[self.index] as usize]
    }

    /// Its shape, without its position: a board the size of its bounds, `true` on its cells.
    pub fn shape(self) -> Board<bool> {
        let (bounds, corner) = (self.bounds(), self.bounds().top_left());
        let mut shape = Board::filled(bounds.height(), bounds.width(), false);
        self.cells().for_each(|pos| shape[(pos.row - corner.row, pos.col - corner.col)] = true);
        shape
    }
}

impl fmt::Debug for Component<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Component")
            .field("index", &self.index)
            .field("size", &self.size())
            .field("bounds", &self.bounds())
            .finish()
    }
}
