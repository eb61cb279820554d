//! Depth first, with the cuts that public solutions make: skip a move that changes nothing, or that
//! follows one on its axis that merged nothing, and stop where doubling every move is not enough.

/// Each cell holds its tile's exponent, or 0. To slide along the columns, the board is transposed.
type Board<const ROOM: usize> = [[u8; ROOM]; ROOM];

pub fn solve(text: &str, moves: usize) -> Option<String> {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().ok());
    match numbers.next()?? as usize {
        side @ ..=32 => solve_in::<32>(side, numbers, moves),
        side => solve_in::<128>(side, numbers, moves),
    }
}

/// Solves it on a board that has room for a side of `ROOM`.
fn solve_in<const ROOM: usize>(
    side: usize,
    numbers: impl Iterator<Item = Option<u64>>,
    moves: usize,
) -> Option<String> {
    let (mut board, mut sum) = ([[0; ROOM]; ROOM], 0);
    for (index, tile) in numbers.enumerate() {
        *board.get_mut(index / side)?.get_mut(index % side)? = tile?.max(1).ilog2() as u8;
        sum += tile?;
    }
    let largest = *board.as_flattened().iter().max()?;
    let mut search = Search { side, best: largest, ceiling: sum.checked_ilog2()? as u8 };
    search.visit(&board, largest, moves, true);
    Some((1_u64 << search.best).to_string())
}

struct Search {
    side: usize,
    best: u8,
    ceiling: u8,
}

impl Search {
    /// The last move was along the rows of `board`.
    fn visit<const ROOM: usize>(
        &mut self,
        board: &Board<ROOM>,
        largest: u8,
        left: usize,
        may_repeat_axis: bool,
    ) {
        self.best = self.best.max(largest);
        if may_repeat_axis {
            self.slide_both_ways(board, largest, left);
        }
        if !self.is_hopeless(largest, left) {
            self.slide_both_ways(&transposed(board, self.side), largest, left);
        }
    }

    fn slide_both_ways<const ROOM: usize>(
        &mut self,
        board: &Board<ROOM>,
        largest: u8,
        left: usize,
    ) {
        for is_backward in [false, true] {
            if self.is_hopeless(largest, left) {
                return;
            }
            let (mut next, mut merged, side) = ([[0; ROOM]; ROOM], 0, self.side);
            for (from, to) in board[..side].iter().zip(&mut next) {
                let from = trimmed(from).iter().copied();
                merged = merged.max(match is_backward {
                    false => slide(from, |index, tile| to[index % ROOM] = tile),
                    true => slide(from.rev(), |index, tile| to[(side - 1 - index) % ROOM] = tile),
                });
            }
            if merged > 0 || next != *board {
                self.visit(&next, largest.max(merged), left - 1, merged > 0);
            }
        }
    }

    fn is_hopeless(&self, largest: u8, left: usize) -> bool {
        self.best >= self.ceiling || usize::from(largest) + left <= self.best.into()
    }
}

fn transposed<const ROOM: usize>(board: &Board<ROOM>, side: usize) -> Board<ROOM> {
    let mut turned = [[0; ROOM]; ROOM];
    for (row, cells) in board[..side].iter().enumerate() {
        turned[..side].iter_mut().zip(cells).for_each(|(to, &tile)| to[row] = tile);
    }
    turned
}

/// `line` without the empty cells at its ends, which are quicker to skip as bits than one by one.
fn trimmed<const ROOM: usize>(line: &[u8; ROOM]) -> &[u8] {
    if ROOM > 32 {
        return line;
    }
    let filled = (0..32).fold(0_u32, |bits, at| bits | u32::from(line[at] != 0) << at);
    &line[filled.trailing_zeros() as usize % 32..32 - filled.leading_zeros() as usize]
}

/// Slides one line, and returns the largest tile that a merge made, or 0.
fn slide(line: impl Iterator<Item = u8>, mut write: impl FnMut(usize, u8)) -> u8 {
    let (mut length, mut merged) = (0, 0);
    let mut tiles = line.filter(|&tile| tile != 0);
    let mut next = tiles.next();
    while let Some(mut tile) = next {
        next = tiles.next();
        if next == Some(tile) {
            tile += 1;
            (next, merged) = (tiles.next(), merged.max(tile));
        }
        write(length, tile);
        length += 1;
    }
    merged
}
