//! Which of several candidates in a text is the input. Each text stands for one kind of paste.

use grid::Puzzle;

const BOARD: &str = "3\n2 2 2\n4 4 4\n8 8 8";
const LIST: &str = "[[2,2,2],[4,4,4],[8,8,8]]";
const BLOCKS: &str = "[[0,0,0,0],[0,0,0,0],[1,0,0,0],[1,1,1,0]]";

/// Checks that each of `texts` is read as the `clean` one is.
#[track_caller]
fn read_as<P: Puzzle>(clean: &str, texts: &[&str]) {
    let read = |text: &str| match P::parse(text) {
        Ok(parsed) => parsed.value().to_string(),
        Err(error) => panic!("{error}:\n{text}"),
    };
    for text in texts {
        assert_eq!(read(text), read(clean), "\n{text}");
    }
}

#[track_caller]
fn refused<P: Puzzle>(text: &str, cause: &str) {
    match P::parse(text) {
        Ok(parsed) => panic!("{text}\nwas read as\n{}", parsed.value()),
        Err(error) => assert!(error.to_string().contains(cause), "{error}:\n{text}"),
    }
}

#[test]
fn a_board_with_a_typo_is_not_passed_over_for_a_lesser_one() {
    let typos = [
        ("b = [[2,2,2],[4,4],[8,8,8]]", "row 2 has 2 tiles"),
        ("solution([[2,O],[4,4]])", "`O`"),
        ("int[][] a = {{2,2},{4,6}};", "not a power of two"),
        ("[[2,2],[4]]", "row 2 has 1 tile"),
        ("board = [[6]]", "not a power of two"),
        ("4 4 4\n2 2\n8 8 8", "has 2 tiles"),
        ("N: 3\n2 2\n4 4 4\n8 8 8", "has 2 tiles"),
        ("3 2 2 2 4 4 4 8 8 8 8", "has 10 tiles"),
        ("input = 2,2,2,4,6", "not a power of two"),
    ];
    let zeros = format!("seen = {:?}", [[0; 4]; 4]);
    let lesser =
        ["# board = [[2,2],[2,2]]", "// 1\n// 2", "seen = [[0,0],[0,0]]", &zeros, "was: 1 2"];
    for ((typo, cause), lesser) in itertools::iproduct!(typos, lesser) {
        refused::<slide2048::Game>(&format!("{typo}\nand\n{lesser}"), cause);
        refused::<slide2048::Game>(&format!("{lesser}\nand\n{typo}"), cause);
    }
    refused::<block_game::Game>(
        &format!("board = [[1,0,0],[1,1]]\n# {BLOCKS}"),
        "row 2 has 2 cells",
    );
}

#[test]
fn a_typo_in_the_first_of_two_boards_is_refused() {
    refused::<slide2048::Game>(&format!("b1 = [[2,2],[4]]\nb2 = {LIST}"), "row 2 has 1 tile");
    refused::<slide2048::Game>(&format!("in: 2\n2 O\n4 4\nnext\n{BOARD}"), "`O`");
}

#[test]
fn broken_rows_with_no_size_give_way_only_to_a_board_outside_a_comment() {
    read_as::<slide2048::Game>(BOARD, &[&format!("2 2 4\n4 4 0\n\ninput\n{BOARD}")]);
    refused::<slide2048::Game>(&format!("2 2 4\n4 4 0\n\ninput\n# {LIST}"), "row 3 of 3");
}

#[test]
fn numbers_in_a_label_never_outrank_a_whole_input() {
    let labels =
        ["was right on: 1 2", "tiles: 2 4 8 16", "tiles: 2 4 8 16 32", "ids: 1 2 3", "to: 1"];
    let inputs = [BOARD, "2 2 2\n4 4 4\n8 8 8", LIST, "# 3\n# 2 2 2\n# 4 4 4\n# 8 8 8"];
    for (label, between, input) in itertools::iproduct!(labels, ["\n", "\nwrong on:\n"], inputs) {
        // A number after a label, straight above rows, is their size.
        if (label, input) != (labels[4], inputs[1]) {
            read_as::<slide2048::Game>(BOARD, &[&format!("{label}{between}{input}")]);
        }
    }
    read_as::<block_game::Game>(BLOCKS, &["ids: 1 2 3 4 5 6\n0 0 0 0\n0 0 0 0\n1 0 0 0\n1 1 1 0"]);
}

#[test]
fn punctuation_before_a_small_input_does_not_make_it_code() {
    read_as::<slide2048::Game>(
        "1\n2",
        &["Look!\n1\n2", "On this one,\n1\n2", "in =\n1\n2", "no :(\n1\n2"],
    );
    let one_line = "input = 2,2,2,4,4";
    read_as::<slide2048::Game>("2\n2 2\n4 4", &[one_line, &format!("{one_line}\n# {LIST}")]);
    for code in ["x, y = 1, 2", "a, b, c, d = 0, 0, 0, 0", "int d[] = {\n0, 0, 1, 1\n};"] {
        refused::<slide2048::Game>(code, "no board");
    }
}

#[test]
fn a_table_in_code_gives_way_to_a_board_in_a_comment() {
    let zeros = format!("seen = {:?}", [[0; 4]; 4]);
    for table in [
        &zeros,
        "d = [[0,1],[1,0],[0,-1],[-1,0]]",
        "int shapes[5][4] = {{0,1,1,1},{0,1,2,2},{0,1,2,2},{0,1,1,1},{0,1,1,1}};",
        "pairs = [[0, 2] for _ in range(n)]",
        "loops = [[0, 2, n], [m, 4, 8]]",
    ] {
        read_as::<slide2048::Game>(BOARD, &[&format!("{table}\n# {LIST}")]);
        read_as::<block_game::Game>(BLOCKS, &[&format!("{table}\n# {BLOCKS}")]);
    }
}

#[test]
fn a_list_that_is_called_the_board_is_no_table() {
    let (small, zeros) = ("[[1,0,0],[1,1,1]]", format!("{:?}", [[0; 4]; 4]));
    read_as::<block_game::Game>(small, &[&format!("board = {small}\n# {BLOCKS}")]);
    read_as::<block_game::Game>(&zeros, &[&format!("solution({zeros})\nsolution({BLOCKS})")]);
}

#[test]
fn no_part_of_an_interrupted_board_is_an_input() {
    for text in ["0 2 2 2\n...\n1 0 0 0\n1 1 1 0", "0 0 0\n0 0 0\n...\n0 0 0\n(cut)\n1 0 0\n1 1 1"]
    {
        refused::<block_game::Game>(text, "another row");
    }
    refused::<block_game::Game>("0 2 2 2 0\n...\n1 0 0 0 0\n1 1 1 0 0", "the size");
}

#[test]
fn an_input_that_ends_early_does_not_run_into_the_next() {
    for (heights, next) in [("1\n\n", "2 7\nx......\nx......"), ("1\n", "2 2\nx.\nx.")] {
        let text = format!("2 2\nx.\nx.\n3\n{heights}{next}\n1\n2");
        refused::<cave_sim::Game>(&text, "3 throws announced, 1 found");
    }
}

#[test]
fn a_list_after_a_closed_comment_or_a_url_is_not_commented_out() {
    let texts = ["a = /* first */", "see https://example.com/z"]
        .map(|before| format!("{before} {LIST}\nor [[4,4],[4,4]]"));
    read_as::<slide2048::Game>(BOARD, &texts.each_ref().map(String::as_str));
}
