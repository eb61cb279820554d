//! What one throw did.

use std::fmt;

use grid::{Connectivity, Pos};

use crate::{Cave, Cell};

/// The side of the cave that a stick comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// It flies to the right. The first throw of a game is from here.
    Left,
    /// It flies to the left.
    Right,
}

impl Side {
    /// The other side.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// One throw: what it hit, and what fell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    pub(crate) side: Side,
    pub(crate) height: usize,
    pub(crate) hit: Option<Pos>,
    pub(crate) falls: Vec<Fall>,
}

impl Throw {
    /// Where the stick came from.
    pub fn side(&self) -> Side {
        self.side
    }

    /// How high it flew; 1 is the bottom row.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The mineral that it broke, unless it missed.
    pub fn hit(&self) -> Option<Pos> {
        self.hit
    }

    /// The clusters that fell, in the order in which they landed, and then in reading order.
    pub fn falls(&self) -> &[Fall] {
        &self.falls
    }
}

/// One cluster's fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fall {
    // One throw may drop eight million clusters, so these are no wider than `MAX_SIDE` needs.
    start: (u16, u16),
    size: u32,
    rows: u16,
    blocker: Option<(u16, u16)>,
}

const _: () = assert!(crate::MAX_SIDE <= u16::MAX as usize);

impl Fall {
    pub(crate) fn new(start: Pos, size: usize, rows: usize, blocker: Option<Pos>) -> Self {
        let narrow = |pos: Pos| (pos.row as u16, pos.col as u16);
        Self {
            start: narrow(start),
            size: size as u32,
            rows: rows as u16,
            blocker: blocker.map(narrow),
        }
    }

    /// The cluster's first cell in reading order, before it fell.
    pub fn start(&self) -> Pos {
        widen(self.start)
    }

    /// The cluster's cells before it fell, in reading order. A fall is small and does not hold them, so they
    /// are found in the cave as it was `before`, less the mineral that the throw [hit](Throw::hit).
    ///
    /// ```
    /// use cave_sim::grid::Pos;
    /// use cave_sim::{Cave, Side};
    ///
    /// let cave: Cave = "xx\nx.".parse()?;
    /// let throw = cave.preview(Side::Left, 1)?;
    /// assert_eq!(throw.falls()[0].cells(&cave, throw.hit()), [Pos::new(0, 0), Pos::new(0, 1)]);
    /// # Ok::<(), cave_sim::Error>(())
    /// ```
    pub fn cells(&self, before: &Cave, hit: Option<Pos>) -> Vec<Pos> {
        let board = before.board();
        let is_left = |pos: Pos| board.get(pos) == Some(&Cell::Mineral) && Some(pos) != hit;
        let start = Some(self.start()).filter(|&pos| is_left(pos));
        let mut cells = board.flood_by(start, Connectivity::Four, |_, to| is_left(to));
        cells.sort_unstable();
        cells
    }

    /// How many minerals the cluster has.
    pub fn size(&self) -> usize {
        self.size as usize
    }

    /// How many rows it fell: at least 1.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The first mineral, in reading order, that it landed on. `None` if only the floor stopped it.
    pub fn blocker(&self) -> Option<Pos> {
        self.blocker.map(widen)
    }
}

fn widen((row, col): (u16, u16)) -> Pos {
    Pos::new(row.into(), col.into())
}
