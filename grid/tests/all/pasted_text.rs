//! Each kind of pasted input, and each kind of refusal.

use puzzle_grid::text::{self, Diagnostic, Error, NumberBoard, Parsed, Reader};
use puzzle_grid::{Board, Pos};

const SQUARE: NumberBoard = NumberBoard::square("tile", 8);
const RECTANGLE: NumberBoard = NumberBoard::rectangle("cell", 8);

/// Checks that each text gives `[[1,2,0],[0,16,4],[8,0,0]]`, with this many notes.
#[track_caller]
fn check(notes: usize, texts: &[&str]) {
    let expected = Board::from([[1, 2, 0], [0, 16, 4], [8, 0, 0]]);
    for (text, format) in itertools::iproduct!(texts, [SQUARE, RECTANGLE]) {
        let parsed = format.read::<u8>(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(parsed.value(), &expected, "{text:?}");
        assert_eq!(parsed.notes().len(), notes, "{text:?}: {:?}", parsed.notes());
        let place = format.locate(text, Pos::new(1, 2)).unwrap();
        assert!(text[place.span()].starts_with('4'), "{text:?}: {place}");
    }
}

#[test]
fn spaces_and_separators() {
    check(
        0,
        &[
            "3\r1 2 0\r0 16 4\r8 0 0",
            "\n\n  3\n\n  1  2  0\r\r\n  0 16  4\n \t\n  8  0  0\n\u{1A}",
            "3\n1\u{A0}2\u{3000}0\n\u{200B}0 1\u{200B}6\u{FEFF} 4\u{200B}\n8\u{2009}0 0",
            "3,,\n1,2,0\n0,16,4\n8,0,0\n,,",
            "sep=;\n3;;\n1;2;0\n0; 16; 4;\n8;0;0",
            "\"3\"\n\"1\",\"2\",\"0\"\n\"0\",\"16\",\"4\"\n\"8\",\"0\",\"0\"",
            "3\n1.0\t2.0\t0.0\n0.0\t16.0\t4.0\n8.0\t0.0\t0.0",
            "3\n| 1 | 2 | 0 |\n| 0 | 16 | 4 |\n| 8 | 0 | 0 |",
            "３\n1e0 ２ 0\n0.00E+00 1.60E+01 4.000e+00\n8 0 0",
            "[[\"1\",'2',0],[0,1.6e+1,4.0],[8,0,0]]",
            "3 3\n1 2 0\n0 16 4\n8 0 0",
            "N:\n3\nboard:\n1 2 0\n0 16 4\n8 0 0",
        ],
    );
}

#[test]
fn titles_and_fences() {
    let titles = [
        "예제 입력 2",
        "case 7:",
        "Case #2",
        "#1",
        "# 12100",
        "2048 (Easy)",
        "백준 12100 2048",
        "[BOJ 12100] 2048 (Easy) 반례 3",
        "1.",
        "2)",
        "(3)",
        "[1]",
        "3x3",
        "2026-12-25",
        "-----",
        "=====",
        "TC 1",
        "1번",
        "ex) 1",
        "정답: 32",
        "Input\n\n```text",
        "/*",
        "s = \"\"\"",
        "a :(",
        "https://example.com/12100",
    ];
    for title in titles {
        check(
            0,
            &[
                &format!("{title}\n3\n1 2 0\n0 16 4\n8 0 0\n```\n*/"),
                &format!("{title}\n[[1,2,0],[0,16,4],[8,0,0]]\n```"),
            ],
        );
    }
}

#[test]
fn comments() {
    for marker in ["//", "/// ", "#", "## ", " * ", "> ", "> > ", "-- ", "% ", "; ", "REM "] {
        for text in ["case 1\n3\n\n1 2 0\n0 16 4\n8 0 0", "[[1,2,0], // row 1\n[0,16,4],\n[8,0,0]]"]
        {
            let lines: Vec<_> = text.lines().map(|line| format!("{marker}{line}")).collect();
            check(0, &[&lines.join("\n")]);
        }
    }
    check(
        0,
        &[
            "3 // size\n1 2 0 # 1st row\n0 16 4 <- middle\n8 0 0",
            "/* 3\n * 1 2 0\n * 0 16 4\n * 8 0 0\n */",
            "[[1,2,0],/* [4] */[0,16,4],[8,0,0]]",
            "- input: [[1,2,0],\n[0,16,4],\n[8,0,0]]",
            "/*\n3\n1 2 0\n0 16 4\n8 0 0\n*/",
            "Case #2: [[1,2,0],[0,16,4],[8,0,0]]",
        ],
    );
}

#[test]
fn an_answer_after_the_data_gets_one_note() {
    let answers = [
        " => 32",
        "->32",
        "→ 32",
        "\n--> 32",
        "\n답: 32",
        "\n\noutput 1\n32",
        " # 32",
        "\n```\n```\n32",
        "\n---\n32",
    ];
    for answer in answers {
        check(
            1,
            &[
                &format!("3\n1 2 0\n0 16 4\n8 0 0{answer}"),
                &format!("[[1,2,0],[0,16,4],[8,0,0]]{answer}"),
            ],
        );
    }
    check(
        1,
        &["3\n1 2 0\n0 16 4\n8 0 0\nas JSON: [[2,2],[2,2]]", "[[1,2,0],[0,16,4],[8,0,0]]\n32"],
    );
}

#[test]
fn an_inferred_size_or_regrouped_lines_get_a_note() {
    check(
        1,
        &[
            "1 2 0\n0 16 4\n8 0 0",
            "example 3\n1 2 0\n0 16 4\n8 0 0",
            "|1|2|0|\n|---|---|---|\n|0|16|4|\n|8|0|0|",
            "+-+-+\n|1|2|0|\n+-+-+\n|0|16|4|\n+-+-+\n|8|0|0|",
            "3 1 2 0 0 16 4 8 0 0",
            "```3 1 2 0 0 16 4 8 0 0```",
            "1 2 0 0 16 4 8 0 0",
            "3\n1 2 0 0 16 4 8 0 0",
            "3 1 2 0\n0 16 4\n8 0 0",
        ],
    );
}

#[test]
fn lists_in_many_languages() {
    check(
        0,
        &[
            "[\n [\n  1,\n  2,\n  0\n ],\n [\n  0,\n  16,\n  4\n ],\n [\n  8,\n  0,\n  0\n ]\n]",
            "{\"board2\": [[1,2,0],[0,16,4],[8,0,0]]}",
            "b2 = ((1, 2, 0,), (0, 16, 4), (8, 0, 0),)",
            ">>> np.array(x)\n[[ 1  2  0]\n [ 0 16  4]\n [ 8  0  0]]",
            "test('case 1', () => { expect(f2([[1,2,0],[0,16,4],[8,0,0]])); });",
            "@Test void t1() { assertEquals(2, new S2().f(new int[][]{new int[]{1,2,0}, new int[] {0,16,4}, {8,0,0}})); }",
            "List.of(List.of(1,2,0), Arrays.asList(0,16,4), List.of(8,0,0))",
            "#include <vector>\nint main() {\n  int b[3][3] {{1,2,0},{0,16,4},{8,0,0}};\n}",
            "std::array<std::array<int, 3>, 3> b = {{ {{1,2,0}}, {{0,16,4}}, {{8,0,0}} }};",
            "f({vector<int>({1,2,0}), std::array<int, 3>{0,16L,4}, vector<int>{8,0,0}})",
            "val b1: Array<IntArray> = arrayOf(intArrayOf(1,2,0), intArrayOf(0,16,4), intArrayOf(8,0,0))",
            "#[test]\nfn t1() { let b: [[u32; 3]; 3] = [[1u32,2,0],[0,1_6,4],[8,0,0]]; }",
            "solution(&[vec![1,2,0], [0,16,4].to_vec(), Vec::<u8>::from([8,0,0])])",
            "| board |\n|---|\n| \\[\\[1,2,0\\],\\[0,16,4\\],\\[8,0,0\\]\\] |",
            "3\n{1,2,0},\n{0,16,4},\n{8,0,0},",
            "array([[1., 2., 0.], [0., 16., 4.], [8., 0., 0.]])",
            "[1 2 0]\n[0 16 4]\n[8 0 0]",
        ],
    );
    assert_eq!(
        SQUARE.read("vec![vec![4; 2], vec![0; 2]]").unwrap().value(),
        &Board::from([[4, 4], [0, 0]])
    );
    for one in
        ["[[2]]", "f(b[0]); int b[1][1] = {{2}};", "arrayOf(intArrayOf(2))", "[\n[\n2\n]\n]", "1 2"]
    {
        assert_eq!(SQUARE.read(one).unwrap().value(), &Board::from([[2]]), "{one}");
    }
}

#[test]
fn negative_cells_come_through_whole() {
    for text in ["2\n-1 -1\n-1 3", "-1 -1\n-1 3", "--2\n-- -1 -1\n-- -1 3", "[[-1,-1],\n[\n-1,3]]"]
    {
        assert_eq!(SQUARE.read(text).unwrap().value(), &Board::from([[-1, -1], [-1, 3]]), "{text}");
    }
}

#[test]
fn numbers_are_exact() {
    let read = |number: &str| {
        let board = SQUARE.read::<i128>(&format!("1\n{number}")).map_err(|error| error.to_string());
        board.map(|board| board.value().cells()[0])
    };
    let exact = [
        ("18446744073709551616", 1 << 64),
        ("-1.50e1", -15),
        ("2500e-2", 25),
        ("0e-9", 0),
        ("3E2", 300),
    ];
    for (number, value) in exact {
        assert_eq!(read(number), Ok(value), "{number}");
    }
    for number in ["1e-400", "1.00000000000000001e0", "2501e-2"] {
        assert!(read(number).unwrap_err().starts_with("expected a tile"), "{number}");
    }
    assert!(read("1e").is_err() && read("1.5.0e1").is_err());
    for (number, excess) in [("1e99", "too large"), (&*format!("-{:9<50}", ""), "too small")] {
        assert!(read(number).unwrap_err().contains(excess), "{number}");
    }
}

fn maze(text: &str) -> Result<Parsed<Board<char>>, Error> {
    text::read_pasted(text, "#.", |reader: &mut Reader<'_>| {
        let height = reader.number("the height", 1..=9)?;
        let width = reader.number("the width", 1..=9)?;
        reader.end_line();
        reader.symbols(height, width, "`#` or `.`", |c| "#.".contains(c).then_some(c))
    })
}

#[test]
fn walls_of_hashes_come_through_whole() {
    let expected = Board::from_rows(["#####", "#...#", "#####"].map(str::chars)).unwrap();
    for text in [
        "3 5\n#####\n#...#\n#####",
        "1.\n3 5\n# # # # #\n#,.,.,.,#\n#\t#\t#\t#\t#",
        "//3 5\n//#####\n//#…#\n//#####",
        "3 5 ##### #...# #####",
        "Input:\n3 5\n#####\n#...#\n#####\nOutput:\n##",
        "3 5 <- size\n#####\n#...#\n#####",
    ] {
        assert_eq!(maze(text).unwrap_or_else(|e| panic!("{text:?}: {e}")).value(), &expected);
    }
}

fn describe(text: &str, error: &Error) -> String {
    let (place, help) = (error.place().unwrap(), error.cure().unwrap());
    format!("{text:?}\n  {}:{} {error}\n  help: {help}\n", place.line(), place.column())
}

#[test]
fn refusals() {
    let squares = [
        " \n",
        "just words",
        "3",
        "9\n1",
        "-2\n1 2\n3 4",
        "2\n1 2\n3",
        "2\n1 2 3\n4",
        "2\n1 2\n3 4\n5 6",
        "2\n1 2\n3 4\n5",
        "2\n1 2\nanswer\n3 4",
        "2\n1 2.5\n3 4",
        "2\n1 two\n3 4",
        "2\n1,,2\n3,4",
        "2\n1 1.000\n3 4",
        "2\n1 99999999999999999999999999999\n3 4",
        "2\n1 \u{1B}[2J\n3 4",
        "3 1 2 3 4 5 6 7",
        "1 2 3\n4 5 6",
        "[[1,2,3],[4,5,6]]",
        "2\n1 2\n// 2 2\n3 4",
        "1 2 top row\n3 4",
        "{1,2},\n{3,4}};",
        "case 7: 2 1 2 3 4",
        "1\n5\nnext\n3\n2 0 0\n0 0\n0 0 0",
    ];
    let rectangles = [
        "O 0 0\n0 0 0\n0 0 0",
        "0 0 0\n0 0 0\n0 O 0",
        "0 0 0\n0 0",
        "0 0 0",
        "[[0,O,0],[0,0,0],[0,0,0]]",
        "[[0,0],[0,,0]]",
        "[[0,0],[],[0,0]]",
        "[[0,0], ..., [0,0]]",
        "[[0,0] for _ in range(2)]",
        "[[0,0],0,0],[0,0],[0,0]]",
        "[[0],0],[0,0],[0,0]]",
        "[[0,0,[0,0],[0,0]]",
        "[[0,0],[0,0]",
        "[\n[\n0,\n0,\n",
        "[0,0]\n[0,0]\n0,0]",
        "[[0,0,0,0,0,0,0,0,0]]",
        "[[0; 99],[0; 99]]",
        "3\n[0,0]\n[0,0]",
        "a: 0 0 0 0\nb: 0 0 0 0",
        "0 0 0\n0 0 0\n...\n0 0 0",
        "[0,0],\n[0,0],\n...\n[0,0]",
        "[[0,0],[0,0]],[0,0]]",
        "0\t0\t\n\t0\t0",
        "0 0\n0 0\n\n0 0",
        "n = 4\n1 2 3\n4 5 6\n7 8 9",
        "n = 4, board = [[1,2],[3,4]]",
        "2100\n2111",
    ];
    let mazes =
        ["2 3\n##\n##\n##", "2 3\n###\n#o#", "2 3\n###\n###\n###", "in: 2 3\n###\n##", "###\n###"];
    let mut report = String::new();
    for text in squares {
        report += &describe(text, &SQUARE.read::<u8>(text).unwrap_err());
    }
    for text in rectangles {
        report += &describe(text, &RECTANGLE.read::<u8>(text).unwrap_err());
    }
    for text in mazes {
        report += &describe(text, &maze(text).unwrap_err());
    }
    insta::assert_snapshot!(report);
}

#[test]
fn a_side_may_reach_the_limit_but_not_pass_it() {
    for (height, width, fits) in [(8, 8, true), (9, 8, false), (8, 9, false)] {
        let plain = vec![vec!["0"; width].join(" "); height].join("\n");
        let list = format!("{:?}", vec![vec![0; width]; height]);
        for text in [plain, list] {
            assert_eq!(RECTANGLE.read::<u8>(&text).is_ok(), fits, "{text}");
        }
    }
}

#[test]
fn endless_brackets_and_titles_hit_a_limit() {
    let error = |text: String| SQUARE.read::<u8>(&text).unwrap_err().to_string();
    assert_eq!(error("[".repeat(1_000_000)), "brackets are nested more than 64 deep");
    assert_eq!(
        error("title, and more ".repeat(1 << 20) + "\n1\n2"),
        "by line 1, the text holds too many inputs, or too much that is none"
    );
    let deep = format!("[[0,0],[0,0],{}", "[".repeat(1_000_000));
    assert!(error(deep).starts_with("brackets are nested"));
}

#[test]
fn utf8_is_decoded_and_junk_is_not() {
    assert_eq!(text::decode("\u{FEFF}답 1".as_bytes()).unwrap(), "답 1");
    let error = text::decode(b"2\n\x7FELF\x02\x01\0\0\0\0\xFF").unwrap_err();
    assert_eq!(error.to_string(), "the input is not text: line 2 has a NUL byte");
    assert!(text::decode(&[0; 100]).is_err());
    assert!(text::decode(b"\xFF\xFE\0\0\x32\0\0\0").is_err(), "UTF-32 must not pass for UTF-16");
    let error = text::decode(&vec![0; text::MAX_INPUT + 1]).unwrap_err();
    assert_eq!(error.to_string(), "the input is larger than the limit of 256 MiB");
}

#[cfg(feature = "encodings")]
#[test]
fn other_encodings_are_decoded() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{FEFF}입력\n1\n2".encode_utf16().flat_map(order).collect();
        assert_eq!(text::decode(&bytes).unwrap(), "입력\n1\n2");
    }
    assert_eq!(text::decode(b"\xB4\xE4 \x8C\x63 1").unwrap(), "답 똠 1");
    assert_eq!(text::decode(b"caf\xE9\n1\xA02").unwrap(), "café\n1\u{A0}2");
}

#[test]
fn a_repeat_is_bounded_even_if_the_side_is_not() {
    let text = format!("[[0; {}]]", usize::MAX);
    let error = NumberBoard::rectangle("cell", usize::MAX).read::<u8>(&text).unwrap_err();
    assert_eq!(error.to_string(), "the board has more than 134217728 cells");
}

#[test]
fn a_type_may_be_spaced_or_nested() {
    check(
        0,
        &[
            "{new int [] {1,2,0}, new int [] {0,16,4}, new int [] {8,0,0}}",
            "{row<vector<int>>{1,2,0}, row<vector<int>>{0,16,4}, row<vector<int>>{8,0,0}}",
        ],
    );
}

#[test]
fn a_certain_list_is_preferred_to_an_uncertain_one() {
    check(0, &["f(g(2))\nh((5), (6))\n[[1,2,0],[0,16,4],[8,0,0]]"]);
}

#[test]
fn rows_with_no_size_may_be_two_wide_or_evenly_spaced() {
    let read = |text| RECTANGLE.read::<u8>(text).unwrap().into_value();
    let expected = Board::from([[2, 2], [1, 2], [3, 4]]);
    assert_eq!(read("2 2\n1 2\n3 4"), expected);
    assert_eq!(read("2 2\n\n1 2\n\n3 4"), expected);
}

#[test]
fn an_error_in_a_list_points_at_its_cause() {
    let refusal = |text: &'static str| {
        let error = SQUARE.read::<u8>(text).unwrap_err();
        (error.to_string(), &text[error.place().unwrap().span()])
    };
    assert_eq!(refusal("b = [[1,2]]").1, "[");
    assert_eq!(refusal("[[1], [], [3]]"), ("row 2 has 0 tiles, not 1".to_owned(), "[]"));
    assert!(refusal("[1,2], [3,4], [").0.starts_with("the text ends inside"));
    let long = "[[1,1,1,1,1,1,1,1]] ... [2,2,2,2,2,2,2,2]";
    assert!(refusal(long).0.starts_with("another row follows"));
}

#[test]
#[cfg(feature = "encodings")]
fn a_stray_zero_does_not_make_utf16() {
    let text = "a title that is long enough\0\n1\n2\n";
    let error = text::decode(text.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "the input is not text: line 1 has a NUL byte");
}

/// The top left cell of each input that is found, and the notes of a solver.
fn found(text: &str) -> (Vec<u8>, Vec<String>) {
    let inputs = SQUARE.find(text, |board: Board<u8>, _| Ok::<_, Error>(board[(0, 0)])).unwrap();
    let corners = inputs.all.iter().map(|(_, parsed)| *parsed.value()).collect();
    (corners, inputs.into_first().notes().iter().map(ToString::to_string).collect())
}

#[test]
fn every_input_is_found_whatever_lies_between() {
    let between =
        ["", "\n", "\n32\n\n", "=> 32\n", "next\n", "dx = {0, 0, 1, -1}\n", "f(range(4))\n"];
    for (top, between) in itertools::iproduct!(["", "3\n", "x, y = 1, 0\n"], between) {
        let text = format!("{top}2\n5 0\n0 0\n{between}1\n6\n{between}2\n7 0\n0 0\n");
        assert_eq!(found(&text).0, [5, 6, 7], "{text}");
    }
}

#[test]
fn a_solver_takes_the_first_and_names_the_others() {
    let (all, notes) = found("// 1\n// 5\n2\n6 0\n0 0\n\ns = [[7,0],[0,0]];");
    assert_eq!(all, [5, 6, 7]);
    assert_eq!(notes, ["the text holds 3 inputs, on lines 1, 3 and 7; that on line 1 is taken"]);
}

#[test]
fn code_is_no_board() {
    for code in
        ["for i in range(4):", "int dx[] = {0, 0, 1, -1};", "int a[9][9] = {{0}};", "f(1, 2, 3, 4)"]
    {
        assert!(SQUARE.read::<i8>(code).is_err(), "{code}");
    }
}

proptest::proptest! {
    #[test]
    fn a_long_list_agrees_with_the_standard_library(row in "( ?[0-9]{1,17},){1,40}") {
        let expected = row.split_terminator(',').map(|number| number.trim().parse().unwrap());
        let expected: Vec<u64> = expected.collect();
        let read = NumberBoard::rectangle("cell", 40).read::<u64>(&format!("[[{row}],[{row}]]"))?;
        proptest::prop_assert_eq!(read.value().cells(), expected.repeat(2));
    }
}

#[test]
fn an_input_may_touch_the_answer_before_it() {
    let read = maze("maze\n1 2\n#.\nanswer\n..\n2 1\n#\n#").unwrap();
    assert_eq!(read.value().cells(), ['#', '.']);
    assert!(read.notes()[0].to_string().contains("2 inputs, on lines 2 and 6"));
}
