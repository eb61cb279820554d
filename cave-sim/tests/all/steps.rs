//! The steps, replayed and drawn.

#![cfg(all(feature = "draw", feature = "serde"))]

use cave_sim::grid::Board;
use cave_sim::{Cave, Cell, Game, reference};
use proptest::prelude::*;
use serde_json::json;

fn drawn(game: &Game, width: usize) -> String {
    let mut text = Vec::new();
    game.explain().scene().write_text(&mut text, width).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_hook_is_drawn() {
    let game: Game = include_str!("../../samples/18500/hook.in").parse().unwrap();
    assert_eq!(
        format!("{}\n", game.explain().answer()),
        include_str!("../../samples/18500/hook.out")
    );
    insta::assert_snapshot!(drawn(&game, 100));
}

#[test]
fn a_stick_that_misses_crosses_the_cave() {
    let game: Game = "3 3\n...\n...\n.xx\n3\n2 3 1".parse().unwrap();
    let ray = r#""lines":[{"col":2,"down":0,"kind":"ray","length":null,"right":1,"row":1}]"#;
    assert!(game.explain().scene().into_html().unwrap().contains(ray));
    insta::assert_snapshot!(drawn(&game, 100));
}

#[test]
fn a_large_cave_is_cropped_to_the_hit_and_to_the_landing() {
    let flag = |row, col| (row > 2 && col == 60) || (row == 2 && (60..64).contains(&col));
    let cave =
        Cave::new(Board::from_fn(40, 100, |pos| Cell::from(flag(pos.row, pos.col)))).unwrap();
    let game = Game::new(cave, [38]).unwrap();
    assert_eq!(game.explain().throws()[0].falls()[0].rows(), 37);
    insta::assert_snapshot!(drawn(&game, 90));
}

#[test]
fn each_landing_is_shown_when_they_are_far_apart() {
    // The hit holds up two beams. The upper one falls to a stump, and the lower one to the floor.
    let upper = |row, col| row == 0 && (5..=50).contains(&col);
    let lower = |row, col| (row == 1 && (50..95).contains(&col)) || (row == 2 && col == 94);
    let stump = |row, col| row > 29 && col == 6;
    let cell = |row, col| Cell::from(upper(row, col) || lower(row, col) || stump(row, col));
    let cave = Cave::new(Board::from_fn(60, 100, |pos| cell(pos.row, pos.col))).unwrap();
    let game = Game::new(cave, [59]).unwrap();
    assert_eq!(game.explain().throws()[0].falls().len(), 2);
    insta::assert_snapshot!(drawn(&game, 100));
}

#[test]
fn a_page_at_baekjoons_limits_is_under_a_megabyte() {
    // A ragged slab on one leg, so that every throw moves thousands of cells.
    let slab = |row: usize, col: usize| {
        col == 0 || (row < 90 && (row.is_multiple_of(2) || col.is_multiple_of(2)))
    };
    let cave =
        Cave::new(Board::from_fn(100, 100, |pos| Cell::from(slab(pos.row, pos.col)))).unwrap();
    let steps = Game::new(cave, (0..100).map(|throw| 1 + throw % 9)).unwrap().explain();
    assert!(steps.throws().iter().flat_map(|throw| throw.falls()).any(|fall| fall.size() > 6000));
    assert!(steps.scene().into_html().unwrap().len() < 1_000_000);
}

proptest! {
    #[test]
    fn the_json_is_what_the_reference_does(game in crate::boards::games(1..9, 1..9)) {
        let json = serde_json::to_value(game.explain())?;
        let (throws, answer) = (reference::throws(&game), reference::solve(&game).to_string());
        prop_assert_eq!(&json["answer"], &json!(answer.lines().collect::<Vec<_>>()));
        prop_assert_eq!(json["throws"].as_array().map(Vec::len), Some(throws.len()));
        for (index, throw) in throws.iter().enumerate() {
            let falls = throw.falls().iter().map(|fall| {
                json!({"cells": fall.size(), "rows": fall.rows(), "start": fall.start(), "blocker": fall.blocker()})
            });
            let expected = json!({
                "side": if index % 2 == 0 { "left" } else { "right" },
                "height": throw.height(),
                "hit": throw.hit().map(|pos| [pos.row, pos.col]),
                "falls": falls.collect::<Vec<_>>(),
            });
            prop_assert_eq!(&json["throws"][index], &expected);
        }
    }

    #[test]
    fn the_scene_ends_with_the_answer(game in crate::boards::games(1..9, 1..9)) {
        let last = game.explain().scene().into_last_board().map(|&piece| Cell::from(piece != 0));
        prop_assert_eq!(Cave::new(last)?, reference::solve(&game));
    }
}
