//! Random puzzles survive being pasted, and a typo in one is never passed over in silence.

#[path = "../../../block-game/tests/all/boards.rs"]
mod blocks;
#[path = "../../../cave-sim/tests/all/boards.rs"]
mod caves;
mod dress;
mod posts;
mod rule;
mod slips;
#[allow(dead_code, reason = "only the random boards are needed here")]
#[path = "../../../slide2048/tests/all/boards.rs"]
mod tiles;

use std::fmt::Debug;

use grid::Puzzle;
use itertools::Itertools;
use proptest::prelude::*;

use dress::{dresses, literals};

fn comes_back<P: Puzzle + PartialEq + Debug>(game: &P, bytes: &[u8]) -> Result<(), TestCaseError> {
    let text = grid::text::decode(bytes)?;
    let read = P::parse(&text).map_err(|error| TestCaseError::fail(format!("{error}:\n{text}")))?;
    prop_assert_eq!(read.value(), game, "{}", text);
    Ok(())
}

proptest! {
    #[test]
    fn a_dressed_cave_comes_back(game in caves::games(1..7, 1..7), dress in dresses(), form in 0..3) {
        let text = game.to_string();
        let (cave, heights) = text.rsplit_once('\n').unwrap();
        let text = match form {
            0 => text.replace('x', "X"),
            1 => format!("{cave}\n{}", heights.replace(' ', "\n")),
            _ => format!("{cave} {heights}"),
        };
        comes_back(&game, &dress.plain(&text))?;
    }

    #[test]
    fn dressed_blocks_come_back(game in blocks::games(2..7, 2..7), dress in dresses(), literal in literals()) {
        comes_back(&game, &dress.code(&literal.write(game.board())))?;
        comes_back(&game, &dress.plain(&game.board().rows().map(|row| row.iter().join(" ")).join("\n")))?;
    }

    #[test]
    fn dressed_tiles_come_back(game in tiles::games(1..6), dress in dresses(), literal in literals()) {
        let text = game.to_string();
        comes_back(&game, &dress.plain(&text))?;
        comes_back(&game, &dress.plain(&text.replace('\n', " ")))?;
        // `= {{0}}` fills an array with zeros, and is no board.
        if game.board().height() > 1 || game.board()[(0, 0)] > 1 {
            comes_back(&game, &dress.code(&literal.write(game.board())))?;
        }
        if game.board().height() > 1 {
            comes_back(&game, &dress.plain(text.split_once('\n').unwrap().1))?;
        }
    }
}
