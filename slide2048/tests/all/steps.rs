//! The steps, replayed and drawn.

#![cfg(all(feature = "draw", feature = "serde"))]

use std::time::Duration;

use crate::boards::{game, games};
use itertools::Itertools;
use proptest::prelude::*;
use serde_json::json;
use slide2048::grid::{Board, Direction};
use slide2048::{Game, Search, reference};

fn after(game: &Game, moves: &[Direction]) -> Game {
    let mut game = game.clone();
    moves.iter().for_each(|&way| drop(game.slide(way)));
    game
}

fn drawn(game: &Game, moves: usize, width: usize) -> String {
    let mut text = Vec::new();
    game.explain(moves).unwrap().scene().write_text(&mut text, width).unwrap();
    String::from_utf8(text).unwrap()
}

fn mixed(side: usize) -> Game {
    Game::new(Board::from_fn(side, side, |pos| {
        2 << ((pos.row * 31 + pos.col * 17).pow(3) % 101 % 5)
    }))
    .unwrap()
}

#[test]
fn five_moves_are_drawn() {
    let game = game("8 0 0/0 0 0/2 4 2");
    assert_eq!((game.solve(4), game.solve(5)), (Ok(8), Ok(16)));
    insta::assert_snapshot!(drawn(&game, 5, 100));
}

#[test]
fn a_tile_that_is_there_already_takes_no_moves() {
    let game = game("2 2/16 0");
    assert_eq!(game.explain(5).unwrap().moves(), []);
    insta::assert_snapshot!(drawn(&game, 5, 100));
}

#[test]
fn a_larger_merge_that_plays_no_part_is_not_pointed_out() {
    // The first move also merges the 32s in the last row, but the answer comes from the first.
    let game = game("8 8 16 32 64/2 4 2 4 2/4 2 4 2 4/2 4 2 4 2/32 32 2 4 8");
    assert_eq!(game.solve(4), Ok(128));
    let text = drawn(&game, 4, 200);
    assert!(text.contains("the one that leads to the answer makes 16, at row 1,"), "{text}");
}

#[test]
fn boards_too_wide_to_stand_side_by_side_are_stacked() {
    assert_eq!(reference::solve(&mixed(7), 1), Ok(64));
    insta::assert_snapshot!(drawn(&mixed(7), 1, 50));
}

#[test]
fn the_moves_are_the_same_on_any_number_of_threads() {
    let on = |threads| mixed(12).explain_with(&Search::new(11).unwrap().with_threads(threads));
    assert!(on(1).moves().len() > 8);
    assert_eq!([on(2), on(5)], [on(1), on(1)]);
}

#[test]
fn a_stopped_search_still_makes_its_tile() {
    let steps = mixed(20)
        .explain_with(&Search::new(200).unwrap().with_time_limit(Duration::from_millis(50)));
    assert_eq!(after(&mixed(20), steps.moves()).largest(), steps.answer());
    assert_eq!(serde_json::to_value(&steps).unwrap()["proved"], false);
}

proptest! {
    #[test]
    fn the_json_has_the_first_of_the_shortest_lists(game in games(1..6), moves in 0..6_usize) {
        let answer = reference::solve_breadth_first(&game, moves)?;
        let lists = (0..=moves).flat_map(|len| (0..len).map(|_| Direction::ALL).multi_cartesian_product());
        let first = { lists }.find(|list| after(&game, list).largest() == answer).unwrap();
        let names = first.iter().map(Direction::to_string).collect_vec();
        let steps = game.explain(moves)?;
        prop_assert_eq!(serde_json::to_value(&steps)?, json!({"answer": answer, "moves": names, "proved": true}));
        prop_assert_eq!(steps.scene().into_last_board(), after(&game, &first).board().clone());
    }

    #[test]
    fn no_shorter_list_exists_at_greater_depths(game in games(2..5), moves in 6..14_usize) {
        let steps = game.explain(moves)?;
        prop_assert_eq!(after(&game, steps.moves()).largest(), reference::solve_breadth_first(&game, moves)?);
        if let Some(fewer) = steps.moves().len().checked_sub(1) {
            prop_assert!(reference::solve_breadth_first(&game, fewer)? < steps.answer());
        }
    }
}
