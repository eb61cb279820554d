//! The strict reader.

use puzzle_grid::Board;
use puzzle_grid::text::{Error, Reader, read_strict};

fn grammar(reader: &mut Reader<'_>) -> Result<(Board<bool>, Vec<u8>), Error> {
    let height = reader.number("the height", 0..=9)?;
    let width = reader.number("the width", 0..=9)?;
    reader.end_line();
    let board = reader.symbols(height, width, "`o` or `-`", |c| "o-".find(c).map(|at| at == 0))?;
    Ok((board, reader.series(2, "weight", |_, token| token.number("a weight"))?))
}

fn refusal(text: &str) -> String {
    let error = read_strict(text, grammar).unwrap_err();
    format!("{}: {error}", error.place().unwrap())
}

#[test]
fn any_line_end_will_do() {
    let expected = (Board::from([[true, false], [false, false]]), vec![3, 40]);
    for end in ["\n", "\r\n", "\r", " \n\n"] {
        let text = ["2 2", "o-", "--", "3\t40"].join(end);
        assert_eq!(read_strict(&text, grammar).as_ref(), Ok(&expected));
        assert_eq!(read_strict(&(text + end), grammar).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_board_may_be_empty() {
    assert_eq!(read_strict("0 0\n1 2", grammar), Ok((Board::filled(0, 0, true), vec![1, 2])));
}

#[test]
fn lines_are_counted_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["2 2", "", "o-", "-한", "3 4"].join(end);
        assert_eq!(refusal(&text), "line 4, column 2: expected `o` or `-` on line 4, found `한`");
    }
}

#[test]
fn refusals() {
    let texts = [
        "",
        "title\n1 1\no\n1 2",
        "1 10\no\n1 2",
        "1\n1\no\n1 2",
        "2 2\no-\n",
        "1 2\no--\n1 2",
        "1 1\no\n1",
        "1 1\no\n1,2",
        "1 1\no\n1 256",
        "1 1\no\n1 -1",
        "1 1\no\n1 2\n=> 3",
    ];
    insta::assert_snapshot!(texts.map(|text| format!("{text:?}\n  {}", refusal(text))).join("\n"));
}

#[test]
fn pasted_forms_are_refused() {
    for weight in ["2u8", "1_0", "4.0", "1e1", "４", "1\u{200B}"] {
        assert!(refusal(&format!("1 1\no\n1 {weight}")).contains("expected a weight"), "{weight}");
    }
    assert!(refusal("1 2\no\u{200B}o\n1 2").contains("expected `o` or `-`"));
}

#[test]
fn any_size_may_be_asked_for() {
    for height in [0, 1, usize::MAX] {
        let symbols = |reader: &mut Reader<'_>| reader.symbols(height, usize::MAX, "any", Some);
        assert!(read_strict("1", symbols).is_err());
        let tokens = |reader: &mut Reader<'_>| {
            reader.tokens(height, usize::MAX, "cell", |_, token| token.number::<u8>("a cell"))
        };
        assert!(read_strict("1", tokens).is_err());
    }
}

#[test]
fn a_range_may_be_of_any_type_of_number() {
    let read = |text| puzzle_grid::text::read_strict(text, |reader| reader.number("it", -1..=5_i8));
    assert_eq!((read("-1"), read("5")), (Ok(-1), Ok(5)));
    for outside in ["-2", "6", "256"] {
        assert_eq!(read(outside).unwrap_err().to_string(), format!("it, on line 1, is {outside}"));
    }
}
