//! Removes blocks one at a time, in an order that the solver gives, and tells why the rest stay.

use block_game::Game;
use block_game::grid::Board;

fn main() -> Result<(), block_game::Error> {
    let mut game =
        Game::new(Board::from([[2, 1, 0, 0, 3, 3], [2, 1, 1, 1, 0, 3], [2, 2, 0, 0, 0, 3]]))?;
    println!("{}", game.board());

    let steps = game.explain();
    for block in steps.removed() {
        game.remove(block.cells()[0])?;
        println!("\nblock {} goes\n{}", block.id(), game.board());
    }
    for stuck in steps.stuck() {
        println!("\n{stuck}");
    }
    Ok(())
}
