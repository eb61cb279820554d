//! What drawings do with odd scenes. The puzzles' own tests show the ordinary ones.

#![cfg(feature = "draw")]

use std::collections::HashMap;

use puzzle_grid::scene::{Mark, Scene, Step};
use puzzle_grid::{Board, Direction, Pos, Symmetry};

fn text(scene: Scene<'_>) -> String {
    let mut text = Vec::new();
    scene.write_text(&mut text, 0).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn text_stays_text() {
    const MARKUP: &str = "</script><b>\u{1B}[2J{data}";
    let scene = || {
        let scene = Scene::new(MARKUP, Board::from([[1]]), [Step::new(MARKUP)]);
        scene
            .with_conclusion(MARKUP)
            .with_legend(Mark::Gap, MARKUP)
            .with_labels(|_| MARKUP.to_owned())
    };
    for drawn in [scene().into_html().unwrap(), scene().into_svg().unwrap()] {
        assert!(drawn.contains("&lt;b&gt;") && !drawn.contains("<b>") && !drawn.contains('\u{1B}'));
    }
    assert!(!text(scene()).contains('\u{1B}'));
}

#[test]
fn cells_off_the_board_are_ignored() {
    let far = Pos::new(usize::MAX, 7);
    let step =
        Step::new("Far.").ray(Direction::Up, far).clear([far]).shift([far], 1, 1).set(far, 1);
    let step = step.mark_before(Mark::Target, [far]).mark_after(Mark::Moved, [far]);
    for board in [Board::filled(0, 0, 0), Board::filled(2, 2, 5), Board::filled(30, 30, 5)] {
        let scene = || Scene::new("Odd", board.clone(), [step.clone()]);
        assert_eq!(scene().into_last_board(), board);
        assert!(text(scene()).contains("Far."));
        assert!(scene().into_html().is_ok() && scene().into_svg().is_ok());
    }
}

#[test]
fn an_endless_scene_is_refused_a_picture() {
    let refusal = |side, step: Step| {
        let scene = Scene::new("", Board::filled(side, side, 0), std::iter::repeat(step));
        scene.into_html().unwrap_err().to_string()
    };
    assert_eq!(
        refusal(257, Step::new("")),
        "a replay cannot have more than 65536 cells on its board"
    );
    assert_eq!(refusal(256, Step::new("")), "a replay cannot have more than 5000 steps");
    let everything = Step::new("").clear(Board::filled(99, 99, ()).positions());
    assert_eq!(
        refusal(99, everything),
        "a replay cannot have more than 4000000 cells moved or marked"
    );
    let sheet = Scene::new("", Board::filled(20, 20, 0), vec![Step::new(""); 4000]).into_svg();
    assert!(sheet.unwrap_err().to_string().ends_with("1500000 cells in all its panels"));
}

#[test]
fn every_kind_of_change_counts_against_the_limit() {
    let board = || Board::filled(256, 256, 0);
    let cells = || board().positions().take(1000);
    let corners = [Pos::new(0, 0), Pos::new(255, 255)];
    for step in [
        cells().fold(Step::new(""), |step, pos| step.set(pos, 1)),
        cells().fold(Step::new(""), |step, pos| step.ray(Direction::Up, pos)),
        Step::new("").mark_after(Mark::Gap, corners),
    ] {
        let error = Scene::new("", board(), std::iter::repeat(step)).into_html().unwrap_err();
        assert!(error.to_string().ends_with("cells moved or marked"), "{error}");
    }
    assert!(Scene::new("", Board::filled(0, 1 << 30, 0), []).into_svg().is_err());
}

#[test]
fn a_shift_moves_pieces_and_not_holes() {
    let last = |cells: &[usize], cols| {
        let step = Step::new("").shift(cells.iter().map(|&col| Pos::new(0, col)), 0, cols);
        Scene::new("", Board::from([[1, 0, 2, 3]]), [step]).into_last_board()
    };
    assert_eq!(last(&[0, 0], 1), Board::from([[0, 1, 2, 3]]));
    assert_eq!(last(&[0, 1], 2), Board::from([[0, 0, 1, 3]]));
    assert_eq!(last(&[2, 3], 1), Board::from([[1, 0, 0, 2]]));
}

#[test]
fn carrying_every_cell_turns_the_board() {
    let board = Board::from([[1, 2, 0], [0, 3, 4], [5, 0, 6]]);
    let last = |step| Scene::new("", board.clone(), [step]).into_last_board();
    for turn in Symmetry::ALL {
        let moves = board.iter().map(|(pos, _)| (pos, turn.position(pos, 3, 3).unwrap()));
        assert_eq!(last(Step::new("").carry(moves)), board.transformed(turn));
    }
    let lost = last(Step::new("").carry([(Pos::new(0, 0), Pos::new(usize::MAX, 0))]));
    assert_eq!(lost, Board::from([[0, 2, 0], [0, 3, 4], [5, 0, 6]]));
}

#[test]
fn closures_are_called_only_for_pieces_on_the_board() {
    let names = HashMap::from([(8, "eight".repeat(20_000))]);
    let scene = || {
        Scene::new("", Board::from([[0, 8]]), [Step::new("")])
            .with_labels(|piece| names[&piece].clone())
            .with_colours(|piece| piece.ilog2().into())
            .with_legend(Mark::Moved, "moves")
    };
    for drawn in [text(scene()), scene().into_svg().unwrap(), scene().into_html().unwrap()] {
        assert!(!drawn.contains(&"eight".repeat(7)));
    }
}

#[test]
fn any_width_will_do() {
    let mut text = Vec::new();
    Scene::new("", Board::filled(1, 40_000, 1), []).write_text(&mut text, usize::MAX).unwrap();
    assert!(String::from_utf8(text).unwrap().contains("cropped"));
}

/// The lines of `title`, as text at the smallest width, which is 40 columns.
fn wrapped(title: &str) -> Vec<String> {
    let text = text(Scene::new(title, Board::filled(0, 0, 0), []));
    text.trim_end().lines().map(str::to_owned).collect()
}

#[test]
fn hangul_takes_two_columns_when_wrapped() {
    let [nine, ten] = [9, 10].map(|syllables| "가".repeat(syllables));
    let forty_columns = format!("{ten} {nine}.");
    assert_eq!(wrapped(&forty_columns), [forty_columns]);
    assert_eq!(wrapped(&format!("{ten} {ten}")), [&*ten, &ten]);
    assert_eq!(wrapped(&ten.repeat(3)), [ten.repeat(2), ten]);
}

#[test]
fn a_number_stays_with_the_word_before_it() {
    let start = "a".repeat(35);
    assert_eq!(wrapped(&format!("{start} row 12")), [&start, "row 12"]);
    assert_eq!(wrapped(&format!("{start} row two")), [&format!("{start} row"), "two"]);
    assert_eq!(wrapped(&format!("{start} 높이 2")), [&start, "높이 2"]);
}

#[test]
fn hangul_takes_two_columns_in_a_picture() {
    let svg = |letters: &str| {
        let scene = Scene::new("", Board::from([[1]]), [Step::new([letters; 20].join(" "))]);
        let scene = scene.with_legend(Mark::Gap, letters).with_legend(Mark::Moved, letters);
        scene.into_svg().unwrap()
    };
    assert_eq!(svg("가나").replace("가나", "abcd"), svg("abcd"));
}
