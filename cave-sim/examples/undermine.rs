//! Throws sticks along the floor of a cave, one at a time, until no mineral is left.

use cave_sim::{Cave, Side};

fn main() -> Result<(), cave_sim::Error> {
    let mut cave: Cave = "xxx.\n.x..\n.x.x".parse()?;
    println!("{cave}");

    let mut side = Side::Left;
    loop {
        let throw = cave.throw(side, 1)?;
        let Some(hit) = throw.hit() else { return Ok(()) };
        let fallen: usize = throw.falls().iter().map(|fall| fall.size()).sum();
        println!("\nFrom the {side}, it hits {hit}. Minerals that fall: {fallen}.\n{cave}");
        side = side.opposite();
    }
}
