//! The line of progress, which is shown only on a terminal, and cleared when it is dropped.

use std::time::Duration;

use grid::cli::note;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::Event;
use crate::wording;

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
        bar.enable_steady_tick(Duration::from_millis(120));
        Self(bar)
    }

    pub fn show(&self, event: Event) {
        if let Some(stage) = wording::stage(event) {
            self.0.set_message(stage);
        } else if let Some(news) = wording::news(&self.0.prefix(), event) {
            self.0.suspend(|| note(news));
        } else {
            self.0.inc(1);
        }
    }
}
