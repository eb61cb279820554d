//! The steps, replayed and drawn.

#![cfg(all(feature = "draw", feature = "serde"))]

use block_game::grid::Pos;
use block_game::{Error, Game, reference};
use proptest::prelude::*;
use serde_json::{Value, json};

fn pos(json: &Value) -> Pos {
    let [row, col] = serde_json::from_value(json.clone()).unwrap();
    Pos::new(row, col)
}

#[test]
fn the_statements_example_is_drawn() {
    let steps = include_str!("../../samples/42894/statement.in").parse::<Game>().unwrap().explain();
    assert_eq!(steps.removed().iter().map(|block| block.id()).collect::<Vec<_>>(), [2, 1]);
    let mut text = Vec::new();
    steps.scene().write_text(&mut text, 100).unwrap();
    insta::assert_snapshot!(String::from_utf8(text).unwrap());
}

proptest! {
    #[test]
    fn the_json_can_be_played(mut game in crate::boards::games(1..10, 1..10)) {
        let steps = game.explain();
        let json = serde_json::to_value(&steps)?;
        let (removed, stuck) = (json["removed"].as_array().unwrap(), json["stuck"].as_array().unwrap());
        prop_assert_eq!(&json["answer"], &json!(reference::solve(&game)));
        prop_assert_eq!(&json["answer"], &json!(removed.len()));
        for listed in removed {
            let block = game.remove(pos(&listed["cells"][0]))?;
            prop_assert_eq!(listed, &json!({"id": block.id(), "cells": block.cells(), "gaps": block.gaps()}));
        }
        prop_assert_eq!(steps.scene().into_last_board(), game.board().map(|&id| u64::from(id)));

        prop_assert_eq!(stuck.len(), game.blocks().count());
        for (stuck, listed) in steps.stuck().iter().zip(stuck) {
            prop_assert_eq!([stuck.gap(), stuck.blocker()], [pos(&listed["gap"]), pos(&listed["blocker"])]);
        }
        for (index, listed) in stuck.iter().enumerate() {
            prop_assert!(matches!(game.remove(pos(&listed["cells"][0])), Err(Error::Stuck(_))));
            let (gap, blocker) = (pos(&listed["gap"]), pos(&listed["blocker"]));
            prop_assert!(gap.col == blocker.col && blocker.row <= gap.row);
            prop_assert!(listed["gaps"].as_array().unwrap().contains(&listed["gap"]));
            let blamed = if listed["reason"] == "shape" { &listed["id"] } else { &listed["by"] };
            prop_assert_eq!(blamed, &json!(game.board()[blocker]));
            prop_assert!(stuck[..=index].iter().any(|earlier| &earlier["id"] == blamed));
        }
    }
}
