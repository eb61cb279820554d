//! The line of progress, which is shown only on a terminal, and cleared when it is dropped.

use std::sync::LazyLock;
use std::time::Duration;

use grid::cli::note;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::Event;
use crate::wording;

static SCREEN: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Prints a note above the line of progress, if there is one.
pub fn announce(news: String) {
    SCREEN.suspend(|| note(news));
}

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(name: &str) -> Self {
        let bar = ProgressBar::new_spinner()
            .with_style(
                ProgressStyle::with_template(wording::progress_layout())
                    .expect("the layout is valid"),
            )
            .with_prefix(name.to_owned())
            .with_finish(ProgressFinish::AndClear);
        let bar = SCREEN.add(bar);
        bar.enable_steady_tick(Duration::from_millis(120));
        Self(bar)
    }

    pub fn show(&self, event: Event) {
        if let Some(stage) = wording::stage(event) {
            self.0.set_message(stage);
        } else if let Some(news) = wording::news(&self.0.prefix(), event) {
            announce(news);
        } else {
            self.0.inc(1);
        }
    }
}
