//! `--play`: the user's own moves in place of a search, as a puzzle that the shared command runs.

use std::fmt;

use grid::scene::Scene;
use grid::text::{Inputs, counted};
use grid::{Direction, Puzzle, lang, serialize_as_object, tr};
use itertools::Itertools;

use crate::{Error, Game, MAX_MOVES, parse, scene};

/// A game to make given moves on. Its answer is the board after them.
#[derive(Debug)]
pub struct Play(Game);

/// Some moves, and the games before and after them.
#[derive(Debug)]
pub struct Played {
    start: Game,
    moves: Vec<Direction>,
    end: Game,
}

impl Play {
    /// Reads letters in either case, with any spaces or commas between them.
    ///
    /// # Errors
    /// If a letter is no move, or there are too many.
    pub fn read_moves(text: &str) -> Result<Vec<Direction>, String> {
        let direction = |letter: char| match letter.to_ascii_uppercase() {
            'U' => Ok(Direction::Up),
            'R' => Ok(Direction::Right),
            'D' => Ok(Direction::Down),
            'L' => Ok(Direction::Left),
            _ => Err(tr!(
                "{letter:?} is not a move: use the letters U, R, D and L, as in LLUR",
                "{letter:?} 대신 LLUR처럼 U, R, D, L만 쓰세요"
            )),
        };
        let letters = text.chars().filter(|&it| !it.is_whitespace() && it != ',');
        match letters.map(direction).collect::<Result<Vec<_>, _>>()? {
            moves if moves.len() > MAX_MOVES => Err(tr!(
                "give at most {MAX_MOVES} moves",
                "이동은 {MAX_MOVES}번까지 적을 수 있습니다"
            )),
            moves => Ok(moves),
        }
    }

    fn play(&self, moves: &[Direction]) -> Played {
        let mut end = self.0.clone();
        for &direction in moves {
            end.slide(direction);
        }
        Played { start: self.0.clone(), moves: moves.to_vec(), end }
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Puzzle for Play {
    type Options = Vec<Direction>;
    type Answer = String;
    type Steps = Played;
    type Error = Error;

    fn find(text: &str) -> Result<Inputs<Self>, Error> {
        Ok(parse::games(text)?.map(Self))
    }

    fn answer(&self, moves: &Vec<Direction>) -> String {
        rows(&self.play(moves).end)
    }

    fn steps(&self, moves: &Vec<Direction>) -> (String, Played) {
        let played = self.play(moves);
        (rows(&played.end), played)
    }

    fn scene(Played { start, moves, end }: &Played) -> Scene<'_> {
        let (count, side, tile) = (moves.len(), start.board().height(), end.largest());
        let (made, times) = (counted(count, "move"), lang::times(count));
        let title = tr!(
            "2048: {made} on a board of {side} by {side}",
            "2048: {side}×{side} 보드에서 {times} 이동합니다"
        );
        scene::played(title, start, moves).with_conclusion(tr!(
            "After {made}, the largest tile is {tile}.",
            "{times} 이동한 뒤 가장 큰 블록은 {tile}입니다."
        ))
    }

    fn area(&self) -> usize {
        self.0.area()
    }
}

fn rows(game: &Game) -> String {
    game.board().rows().map(|row| row.iter().join(" ")).join("\n")
}

// Later releases must keep these keys.
serialize_as_object!(Played as played {
    "answer": played.end.largest(),
    "moves": played.moves,
    "board": played.end.board().rows().map(|row| row.iter().collect_vec()).collect_vec(),
});
