//! All the data in a text is accounted for, or the text is refused. Each text stands for one kind of paste.

use grid::Puzzle;

const BOARD: &str = "3\n2 2 2\n4 4 4\n8 8 8";
const LIST: &str = "[[2,2,2],[4,4,4],[8,8,8]]";
const CAVE: &str = "2 2\nx.\nx.\n1\n2";

#[track_caller]
fn refused<P: Puzzle>(text: &str, cause: &str) {
    match P::parse(text) {
        Ok(parsed) => panic!("{text}\nwas read as\n{}", parsed.value()),
        Err(error) => assert!(error.to_string().contains(cause), "{error}:\n{text}"),
    }
}

#[test]
fn nothing_within_a_sentence_a_string_or_code_is_an_input() {
    for text in [
        "I tried 2 4 8 16 and it failed",
        "cells (1, 2), (2, 4) merge",
        "const text = \"2\\n4 4\\n0 8\";",
        "x, y = 1, 2",
        "int seen[9][9] = {{0}};",
        include_str!("../../../Cargo.toml"),
    ] {
        refused::<slide2048::Game>(text, "no board");
    }
}

#[test]
fn a_broken_input_is_refused_wherever_it_stands() {
    let typos = [
        ("b = [[2,2,2],[4,4],[8,8,8]]", "row 2 has 2 tiles"),
        ("solution([[2,O],[4,4]])", "`O`"),
        ("int d[2][2] = {{0,1},{-1,0}};", "too small"),
        ("2 2 2\n4 4 4\n8 8 9", "not a power of two"),
        ("2\n2 24 4", "has 3 tiles"),
        ("# 3 2 2 2 4 4 4 8 8 8 8", "has 10 tiles"),
        ("2 2 2 4 4x", "`4x`"),
    ];
    for ((typo, cause), whole) in itertools::iproduct!(typos, [BOARD, LIST]) {
        refused::<slide2048::Game>(&format!("{typo}\nand\n{whole}"), cause);
        refused::<slide2048::Game>(&format!("{whole}\nand\n{typo}"), cause);
    }
    refused::<cave_sim::Game>(&format!("22\nx.\nx.\n1\n2\nsample\n{CAVE}"), "number of columns");
    refused::<cave_sim::Game>(&format!("2 2\nx.\nx.\n3\n1\n\n{CAVE}"), "more data");
}

#[test]
fn a_line_that_is_nearly_data_is_no_title() {
    refused::<cave_sim::Game>("2 2\nx.\nx.\n3x\n2 1 1", "`3x`");
    refused::<block_game::Game>("0 0 0 0\n0 0 0 0\nㅇ1 0 0 0\n1 1 1 0", "`ㅇ1`");
    refused::<block_game::Game>("board: 0 0 0\n1 0 0\n1 1 1", "`board:`");
    refused::<block_game::Game>("1 0 0\n1 1 1\n0 0 0 is the very last row", "`is`");
    refused::<slide2048::Game>(
        &format!("const input = ['2','2 2','4 4'];\n{BOARD}"),
        "nearly data",
    );
}

#[test]
fn a_number_before_the_inputs_must_be_their_count() {
    assert_eq!(cave_sim::Game::find(&format!("2\n{CAVE}\n{CAVE}")).unwrap().all.len(), 2);
    refused::<cave_sim::Game>(&format!("3\n{CAVE}\n{CAVE}"), "which is 2 inputs");
    refused::<slide2048::Game>(&format!("4\n{LIST}"), "neither a size nor the count");
}

#[test]
fn a_number_that_touches_the_next_input_is_no_answer() {
    assert!(slide2048::Game::find(&format!("{BOARD}\n\n2\n\n2\n4 4\n0 0")).is_ok());
    assert!(slide2048::Game::find(&format!("{BOARD}\n\n2\n2\n4 4\n0 0")).is_err());
}

#[test]
fn a_table_of_zeros_does_not_take_the_place_of_the_input() {
    refused::<slide2048::Game>(&format!("seen = [[0,0],[0,0]]\nsolve({LIST})"), "only zeros");
}

#[test]
fn no_part_of_an_interrupted_board_is_an_input() {
    for gap in ["...", "(cut)", ""] {
        refused::<block_game::Game>(&format!("0 0 0\n0 0 0\n{gap}\n1 0 0\n1 1 1"), "another row");
    }
    refused::<block_game::Game>("[[1,0,0],[1,1,1],]0,0,0]]", "another row");
}

#[test]
fn solve_takes_exactly_one_input_and_read_the_first() {
    let two = format!("{BOARD}\n\n2\n512 512\n0 0");
    assert_eq!(
        slide2048::solve(&two, 5).unwrap_err().to_string(),
        "a second input starts on line 6"
    );
    assert_eq!(slide2048::Game::read(&two).unwrap().value().to_string(), BOARD);
    assert!(cave_sim::solve(&format!("{CAVE}\n{CAVE}")).is_err());
    assert!(block_game::solve("[[1,0,0],[1,1,1]]\nor [[2,0,0],[2,2,2]]").is_err());
}
