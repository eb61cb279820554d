//! Day 17 of Advent of Code 2023: the cheapest way across a city, for a cart that must go straight
//! for a few blocks before it may turn, and must turn after a few more.
//!
//! `cargo run -p puzzle-grid --example crucible < input.txt`

use std::error::Error;
use std::io;

use puzzle_grid::{Board, Direction};

/// The state is the cart's heading, and for how many blocks it has kept that.
fn least_loss(city: &Board<u64>, least: u32, most: u32) -> Option<u64> {
    let starts = [Direction::Right, Direction::Down].map(|way| ((0, 0), (way, 0)));
    let goal = city.positions().next_back()?;
    let step = |&(heading, run): &(Direction, u32), way, to| match way == heading {
        true => (run < most).then_some(((way, run + 1), city[to])),
        false => (run >= least && way != heading.opposite()).then_some(((way, 1), city[to])),
    };
    Some(city.cheapest_path(starts, |pos, &(_, run)| pos == goal && run >= least, step)?.1)
}

fn main() -> Result<(), Box<dyn Error>> {
    let digits: Board<char> = io::read_to_string(io::stdin())?.parse()?;
    let city = digits.map(|digit| digit.to_digit(10).unwrap_or(0).into());
    println!("{:?} {:?}", least_loss(&city, 1, 3), least_loss(&city, 4, 10));
    Ok(())
}
