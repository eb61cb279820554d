//! A copy of a program that reports what it does: each change to a table, or the line that is running.
//!
//! Whatever the language, it reads the file `judge-watch`. That holds the side of the corner of each
//! table to watch, or 0 to sample its lines instead. It writes one event to a line of `judge-seen`:
//!
//! | Event | Meaning |
//! |---|---|
//! | `T ARRAY LINE ROWS COLS CELL...` | That line has changed the array with this number |
//! | `L LINE` | That line is about to run, for the first time since the last change. Or it is running, in a sample |
//! | `END` | The program has ended, and no event was left out |

use std::fs;
use std::time::{Duration, Instant};

use engine::problem::{Sighting, Trace, Value};
use grid::Board;
use itertools::Itertools;

use super::form::{File, Submission};
use super::inspect::roomy;
use super::program::Program;
use crate::{Error, Watching};

/// A run whose tables are watched is stopped after this long, and one that is sampled after this.
const TIME_TO_WATCH: Duration = Duration::from_secs(4);
const TIME_TO_SAMPLE: Duration = Duration::from_millis(2500);

pub struct Watched {
    program: Program,
    cutoff: Instant,
}

impl Watched {
    /// `None` if the language of `program` cannot report what is `needed`, or the copy does not build.
    pub fn build(program: &Program, needed: Watching, cutoff: Instant) -> Option<Self> {
        let submission = &program.submission;
        if submission.file().is_none_or(|file| file.language.watching < needed) {
            log::info!("{needed:?} cannot be watched in this language");
            return None;
        }
        let bytes = submission.source()?.with_probes();
        let watched = submission.with_file(|file| File { bytes, is_watched: true, ..file });
        let allowance = roomy(submission.allowance);
        Some(Self {
            program: program.rebuild(Submission { allowance, ..watched }, cutoff)?,
            cutoff,
        })
    }

    /// The changes to the first `side` rows and columns of each table. Runs that overlap have
    /// different `worker`s.
    pub fn tables(&self, input: &str, side: usize, worker: usize) -> Trace {
        let mut trace = Trace::default();
        for event in self.events(input, side, worker, TIME_TO_WATCH).lines() {
            match event.split_once(' ') {
                Some(("T", table)) => trace.sightings.extend(sighting(table)),
                Some(("L", line)) => {
                    // The return from a line has its number negated, and is a place of its own.
                    let place = line.parse::<isize>().map(isize::cast_unsigned);
                    trace
                        .sightings
                        .last_mut()
                        .into_iter()
                        .for_each(|it| it.lines_after.extend(place.clone()));
                }
                _ => trace.is_complete = event == "END",
            }
        }
        trace
    }

    /// The line that was running at each of many moments.
    pub fn samples(&self, input: &str) -> Vec<usize> {
        let events = self.events(input, 0, 0, TIME_TO_SAMPLE);
        events
            .lines()
            .filter_map(|it| it.strip_prefix("L ")?.parse().ok())
            .filter(|&it| it > 0)
            .collect()
    }

    fn events(&self, input: &str, side: usize, worker: usize, time: Duration) -> String {
        let folder = self.program.folder().join(format!("watch-{worker}"));
        let _ = fs::remove_file(folder.join("judge-seen"));
        let asked = fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join("judge-watch"), side.to_string()));
        let cutoff = self.cutoff.min(Instant::now() + time);
        let run = asked
            .map_err(Error::Scratch)
            .and_then(|()| self.program.execute(input, &folder, Some(cutoff)));
        let events = process::read_all(&folder.join("judge-seen"));
        log::info!("a watched run wrote {} events, and gave {run:?}", events.lines().count());
        if events.is_empty() {
            log::info!("it printed: {}", process::read_end(&folder.join(process::STDERR)));
        }
        events
    }
}

fn sighting(event: &str) -> Option<Sighting> {
    let mut words = event.split(' ');
    let [array, line, rows, cols] = words.by_ref().take(4).flat_map(str::parse).collect_array()?;
    let table = Board::from_cells(rows, cols, words.map(Value::of).collect::<Option<_>>()?).ok()?;
    Some(Sighting { table, array, written_at: (line > 0).then_some(line), lines_after: Vec::new() })
}
