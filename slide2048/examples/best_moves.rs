//! Finds a shortest way to the largest tile, within a time limit, and plays it.

use std::time::Duration;

use slide2048::grid::Board;
use slide2048::{Game, Search};

fn main() -> Result<(), slide2048::Error> {
    let mut game = Game::new(Board::from([[2, 0, 0], [16, 0, 2], [0, 4, 8]]))?;
    println!("{}", game.board());

    let steps = game.explain_with(&Search::new(10)?.with_time_limit(Duration::from_secs(1)));
    for &direction in steps.moves() {
        game.slide(direction);
        println!("\n{direction}\n{}", game.board());
    }
    let certainty = if steps.is_proved() { "there is" } else { "that was found in time" };
    println!("\n{} is the largest tile {certainty}.", steps.answer());
    Ok(())
}
