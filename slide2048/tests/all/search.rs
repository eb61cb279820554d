//! Threads, time limits, cancelling and progress.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use slide2048::grid::Board;
use slide2048::{Game, Progress, Search};

/// A full 20×20 board of mixed tiles, which no machine searches thirty moves deep.
fn mixed() -> Game {
    Game::new(Board::from_fn(20, 20, |pos| 2 << ((pos.row * 31 + pos.col * 17).pow(3) % 101 % 8)))
        .unwrap()
}

#[test]
fn any_number_of_threads_gives_the_same_answer() {
    let on = |threads| mixed().solve_with(&Search::new(10).unwrap().with_threads(threads));
    assert!(on(1).is_proved());
    assert_eq!([on(2), on(7), on(0)], [on(1); 3]);
}

#[test]
fn a_search_keeps_its_settings() {
    let search = Search::new(7).unwrap().with_threads(3);
    assert_eq!(search.max_moves(), 7);
    assert_eq!(format!("{search:?}"), "Search { moves: 7, threads: 3, time_limit: None, .. }");
}

#[test]
fn a_time_limit_leaves_the_answer_unproved() {
    let outcome = mixed().solve_with(&Search::new(30).unwrap().with_time_limit(Duration::ZERO));
    assert_eq!((outcome.answer(), outcome.is_proved()), (mixed().largest(), false));
}

#[test]
fn a_board_at_its_upper_bound_is_proved_in_no_time() {
    let game = Game::new(Board::from([[8, 4], [2, 0]])).unwrap();
    assert!(
        game.solve_with(&Search::new(1000).unwrap().with_time_limit(Duration::ZERO)).is_proved()
    );
}

#[test]
fn a_callback_sees_progress_and_can_cancel() {
    let (cancel, reports) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(Vec::new())));
    let search = Search::new(30).unwrap().with_cancel_flag(cancel.clone()).with_progress({
        let reports = reports.clone();
        move |progress| {
            reports.lock().unwrap().push(progress);
            cancel.store(true, Ordering::Relaxed);
        }
    });
    let outcome = mixed().solve_with(&search);
    assert!(!outcome.is_proved());
    let reports: Vec<Progress> = reports.lock().unwrap().clone();
    let [first, .., last] = reports[..] else { panic!("{reports:?}") };
    assert!(!first.is_last() && first.fraction() < 1.0 && first.answer() >= mixed().largest());
    assert_eq!((last.is_last(), last.fraction(), last.answer()), (true, 1.0, outcome.answer()));
}
