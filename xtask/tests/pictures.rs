//! The README's picture, and the pages in a browser.

use std::fs;
use std::path::Path;
use std::process::Command;

use grid::scene::{Scene, Step};
use grid::{Board, Pos};
use itertools::Itertools;

#[test]
fn the_readmes_picture_is_current() {
    let game: cave_sim::Game =
        include_str!("../../cave-sim/samples/2933/statement-2.in").parse().unwrap();
    assert!(
        game.explain().scene().into_svg().unwrap() == include_str!("../../docs/cave.svg"),
        "docs/cave.svg is out of date. Refresh it from the root of the workspace with\n\
         cargo run -p cave-sim -- cave-sim/samples/2933/statement-2.in --replay docs/cave.svg"
    );
}

/// Has `web/drive.js` work the page of `scene`, which must end with `last`.
fn drive(scene: Scene<'_>, last: &str) {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("재생 page.html");
    fs::write(&page, scene.into_html().unwrap()).unwrap();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/drive.js");
    let output = Command::new("node").arg(script).arg(page).arg(last).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs Node, Chromium, and `npm install` in xtask/web"]
fn each_puzzles_page_plays_to_the_answer() {
    let cave: cave_sim::Game =
        include_str!("../../cave-sim/samples/2933/statement-2.in").parse().unwrap();
    drive(
        cave.explain().scene(),
        include_str!("../../cave-sim/samples/2933/statement-2.out").trim(),
    );

    let blocks: block_game::Game =
        "[[3,3,3,0,0],[0,2,3,1,0],[0,2,0,1,0],[2,2,0,1,1]]".parse().unwrap();
    drive(blocks.explain().scene(), "3 3 3 0 0\n0 2 3 0 0\n0 2 0 0 0\n2 2 0 0 0");

    let mut tiles: slide2048::Game = "3\n8 0 0\n0 0 0\n2 4 2".parse().unwrap();
    let steps = tiles.explain(5).unwrap();
    steps.moves().iter().for_each(|&way| drop(tiles.slide(way)));
    assert_eq!(tiles.largest(), 16);
    drive(steps.scene(), &tiles.board().rows().map(|row| row.iter().join(" ")).join("\n"));
}

#[test]
#[ignore = "needs Node, Chromium, and `npm install` in xtask/web"]
fn the_page_makes_odd_shifts_as_the_library_does() {
    let at = |col| Pos::new(0, col);
    let scene = || {
        let steps = [
            Step::new("Off the side.").shift([at(4)], 0, 1).shift([Pos::new(1, 4)], isize::MAX, 0),
            Step::new("Cleared first.").clear([at(0)]).shift([at(0)], 1, 0),
            Step::new("A hole, and one piece twice.").shift([at(0), at(3)], 0, 1).shift(
                [at(3)],
                1,
                0,
            ),
        ];
        Scene::new("Odd", Board::from([[1, 2, 0, 3, 4], [0, 0, 0, 0, 5]]), steps)
    };
    let last = "0 2 0 0 3\n0 0 0 0 0";
    assert_eq!(scene().into_last_board().to_string(), last);
    drive(scene(), last);
}
