//! What drawings do with odd scenes. The puzzles' own tests show the ordinary ones.

#![cfg(feature = "draw")]

use puzzle_grid::scene::{Mark, Scene, Step};
use puzzle_grid::{Board, Direction, Pos};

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
        scene.conclusion(MARKUP).legend(Mark::Gap, MARKUP).labels(|_| MARKUP.to_owned())
    };
    for drawn in [scene().into_html().unwrap(), scene().into_svg().unwrap()] {
        assert!(drawn.contains("&lt;b&gt;") && !drawn.contains("<b>") && !drawn.contains('\u{1B}'));
    }
    assert!(!text(scene()).contains('\u{1B}'));
}

#[test]
fn cells_off_the_board_are_passed_over() {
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
    assert!(
        Scene::new("", Board::filled(256, 256, 0), vec![Step::new(""); 16]).into_svg().is_err()
    );
}
