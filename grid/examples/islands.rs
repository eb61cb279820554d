//! Reads a map, and counts the shapes of its islands, however they are turned or mirrored.

use std::collections::HashSet;

use puzzle_grid::{Board, Connectivity, Symmetry, text};

const MAP: &str = "\
4 9
##..#..##
#...##.##
.........
.###..##.
";

fn main() -> Result<(), text::Error> {
    let map = text::read_strict(MAP, grammar)?;
    let islands = map.components(Connectivity::Four, |a, b| *a && *b);

    let mut seen = HashSet::new();
    for island in islands.iter() {
        let (shape, corner) = (island.shape(), island.bounds().top_left());
        let remark = if seen.contains(&shape) { "seen before" } else { "new" };
        println!("The island at {corner} has {} cells. Its shape is {remark}.", island.size());
        seen.extend(Symmetry::ALL.map(|symmetry| shape.transformed(symmetry)));
    }
    Ok(())
}

fn grammar(reader: &mut text::Reader<'_>) -> Result<Board<bool>, text::Error> {
    let height = reader.number("the height", 1..=100)?;
    let width = reader.number("the width", 1..=100)?;
    reader.end_line();
    reader.symbols(height, width, "`#` or `.`", |c| "#.".contains(c).then_some(c == '#'))
}
