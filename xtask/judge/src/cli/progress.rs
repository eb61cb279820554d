//! The line of progress, which is shown only on a terminal, and cleared when it is dropped.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use engine::Event;
use grid::text::printable;
use grid_cli::note;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use log::LevelFilter;

use crate::wording;

/// A compiler's message can be very long, so the log shows only this much of one.
const MOST_LOGGED_LINES: usize = 20;

static SCREEN: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Prints a note above the line of progress, if there is one.
pub fn announce(news: String) {
    SCREEN.suspend(|| note(news));
}

/// For `--verbose`: from now on, what the judge's crates log is printed above the line of progress.
pub fn show_log() {
    let started = Instant::now();
    let mut logger = env_logger::Builder::new();
    logger.filter_level(LevelFilter::Info).format(move |_, record| {
        let (seconds, message) = (started.elapsed().as_secs_f64(), record.args().to_string());
        let lines = message.lines().take(MOST_LOGGED_LINES).map(printable).join("\n          ");
        SCREEN.suspend(|| writeln!(io::stderr(), "[{seconds:6.2}s] {lines}"))
    });
    logger.init();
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
            log::info!("{}: {stage}", self.0.prefix());
            self.0.set_message(stage);
        } else if let Some(news) = wording::news(event) {
            announce(news);
        } else {
            self.0.inc(1);
        }
    }
}
