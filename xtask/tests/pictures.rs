//! The README's picture, the size of the largest, and the pages in three browsers.

use std::ffi::OsString;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;

use grid::scene::{Scene, Step};
use grid::{Board, Pos};
use itertools::{Itertools, chain};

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

/// The largest legal cave, block board and board of 2048.
fn with_largest_scenes<T>(draw: impl Fn(Scene<'_>) -> T) -> [T; 3] {
    let generated = |problem, kind, size| {
        let generators = puzzles::find(problem).unwrap().generators().unwrap();
        let kind = generators.kinds().iter().position(|name| name == kind).unwrap();
        generators.generate(kind, size, 3).unwrap()
    };
    let cave: cave_sim::Game = generated("18500", "trees", 100).parse().unwrap();
    let blocks: block_game::Game = generated("42894", "dense", 50).parse().unwrap();
    let tiles: slide2048::Game = generated("12094", "dense", 20).parse().unwrap();
    assert_eq!((cave.heights().len(), blocks.blocks().count()), (100, 200));
    [
        draw(cave.explain().scene()),
        draw(blocks.explain().scene()),
        draw(tiles.explain(10).unwrap().scene()),
    ]
}

#[test]
fn the_picture_of_the_largest_board_is_under_two_megabytes() {
    let sizes = with_largest_scenes(|scene| scene.into_svg().unwrap().len());
    assert!(sizes.iter().all(|&size| size < 2_000_000), "{sizes:?}");
}

/// Writes the page of `scene` into `folder`, under a name that an address must escape.
fn page(folder: &Path, scene: Scene<'_>) -> OsString {
    let path = folder.join(format!("재생 page {}.html", fs::read_dir(folder).unwrap().count()));
    fs::write(&path, scene.into_html().unwrap()).unwrap();
    path.into()
}

/// Runs a script of `xtask/web` against `browser`.
fn drive(script: &str, browser: &str, arguments: impl IntoIterator<Item = OsString>) {
    // WebKit's browser for tests has no headless mode.
    let words: &[_] = if browser == "webkit" { &["xvfb-run", "-a", "node"] } else { &["node"] };
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("web").join(script);
    let mut command = Command::new(words[0]);
    let output = command.args(&words[1..]).arg(script).arg(browser).args(arguments).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn the_largest_boards_can_be_read(browser: &str) {
    let folder = tempfile::tempdir().unwrap();
    drive("readable.js", browser, with_largest_scenes(|scene| page(folder.path(), scene)));
}

/// A scene whose shifts go off the board, or move a hole or a piece that is gone.
fn odd_shifts() -> Scene<'static> {
    let at = |col| Pos::new(0, col);
    let steps = [
        Step::new("Off the side.").shift([at(4)], 0, 1).shift([Pos::new(1, 4)], isize::MAX, 0),
        Step::new("Cleared first.").clear([at(0)]).shift([at(0)], 1, 0),
        Step::new("A hole, and one piece twice.").shift([at(0), at(3)], 0, 1).shift([at(3)], 1, 0),
    ];
    Scene::new("Odd", Board::from([[1, 2, 0, 3, 4], [0, 0, 0, 0, 5]]), steps)
}

fn each_page_plays_to_its_last_board(browser: &str) {
    let cave: cave_sim::Game = "3 3\nxx.\n.x.\n.x.\n3\n3 3 2".parse().unwrap();
    let blocks: block_game::Game =
        "[[3,3,3,0,0],[0,2,3,1,0],[0,2,0,1,0],[2,2,0,1,1]]".parse().unwrap();
    let tiles: slide2048::Game = "3\n2 2 4\n0 0 0\n8 0 0".parse().unwrap();
    let (cave, blocks, tiles) = (cave.explain(), blocks.explain(), tiles.explain(5).unwrap());
    assert_eq!(odd_shifts().into_last_board().to_string(), "0 2 0 0 3\n0 0 0 0 0");
    let cases = [
        (cave.scene(), ". . .\n. . .\n. x ."),
        (blocks.scene(), "3 3 3 . .\n. 2 3 . .\n. 2 . . .\n2 2 . . ."),
        (tiles.scene(), ". . 16\n. . .\n. . ."),
        (odd_shifts(), ". 2 . . 3\n. . . . ."),
    ];
    let folder = tempfile::tempdir().unwrap();
    let pairs = cases.map(|(scene, last)| [page(folder.path(), scene), last.into()]);
    drive("controls.js", browser, pairs.concat());
}

/// A cave in which one throw drops three clusters, far apart.
fn three_falls() -> cave_sim::Game {
    let mut cave = Board::from([['.'; 100]; 100]);
    let mut fill = |rows: RangeInclusive<usize>, cols: RangeInclusive<usize>| {
        rows.cartesian_product(cols).for_each(|cell| cave[cell] = 'x');
    };
    // The stick breaks the cell where three arms meet. If one of them stood, only two could fall.
    fill(50..=50, 20..=90);
    fill(20..=70, 20..=20);
    let rows = cave.rows().map(String::from_iter).join("\n");
    format!("100 100\n{rows}\n1\n50").parse().unwrap()
}

#[test]
#[ignore = "needs Chromium, its WebDriver server, and `npm install` in xtask/web"]
fn every_step_keeps_its_subject_and_every_control_is_in_reach() {
    let folder = tempfile::tempdir().unwrap();
    let steps = three_falls().explain();
    assert_eq!(steps.throws()[0].falls().len(), 3);
    let largest = with_largest_scenes(|scene| page(folder.path(), scene));
    drive("subject.js", "chromium", chain!(largest, [page(folder.path(), steps.scene())]));
}

#[test]
#[ignore = "needs Python, Chromium, its WebDriver server, and `npm install` in xtask/web"]
fn a_saved_page_copies_its_input_whatever_the_output() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("solutions")).unwrap();
    let cases = [
        ("12100", "wrong", include_str!("../judge/examples/wrong.py"), "double-merge"),
        ("2933", "huge", "for _ in range(3000): print('x.' * 500)", "cropped"),
        (
            "2933",
            "still",
            "for _ in range(int(input().split()[0])): print(input())",
            "ends with throw 1",
        ),
        ("2933", "empty", "", "nothing was printed"),
        ("12100", "malformed", r"print('</script><b>\x1b[1m\n7')", "</script><b>"),
        ("12100", "crash", "[][0]", "crash.py:1"),
    ];
    let arguments = cases.map(|(problem, name, source, text)| {
        let file = format!("solutions/{name}.py");
        fs::write(folder.path().join(&file), source).unwrap();
        // `cargo test --workspace` builds the judge into the same folder.
        let mut judge =
            Command::new(Path::new(env!("CARGO_BIN_EXE_xtask")).with_file_name("puzzle-judge"));
        judge.args([problem, &file, "--save", "."]).env("PUZZLE_LANG", "en");
        assert_eq!(judge.current_dir(&folder).output().unwrap().status.code(), Some(1));
        [folder.path().join(format!("{problem}/{name}-1")).into(), text.into()]
    });
    drive("saved.js", "chromium", arguments.concat());
}

macro_rules! test_in {
    ($($browser:ident),*) => {$(
        mod $browser {
            #[test]
            #[ignore = "needs the browser, its WebDriver server, and `npm install` in xtask/web"]
            fn the_largest_boards_can_be_read() {
                super::the_largest_boards_can_be_read(stringify!($browser));
            }

            #[test]
            #[ignore = "needs the browser, its WebDriver server, and `npm install` in xtask/web"]
            fn each_page_plays_to_its_last_board() {
                super::each_page_plays_to_its_last_board(stringify!($browser));
            }
        }
    )*};
}

test_in!(chromium, firefox, webkit);
