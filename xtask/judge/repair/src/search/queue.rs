//! The mutants that wait to be screened, and how they are divided into batches.

use source::Source;

use super::mutant_runner::{BuildCost, MutantRunner};
use super::tuning;
use crate::Edit;

pub struct Mutant {
    pub edit: Edit,
    pub cost: BuildCost,
    /// Whether it has run out of time once, and now gets longer.
    pub is_retry: bool,
}

impl Mutant {
    pub fn new(runner: &dyn MutantRunner, source: &Source, edit: Edit) -> Self {
        Self { cost: runner.cost(source, &edit), edit, is_retry: false }
    }

    /// Its chance of being the fix, for the time that it takes to try.
    fn priority(&self) -> f64 {
        let time = 1.0 + self.cost.fraction() * tuning::RUNS_PER_BUILD;
        let retry = if self.is_retry {
            f64::from(tuning::RETRY_FACTOR) / tuning::AFTER_TIMEOUT
        } else {
            1.0
        };
        self.edit.weight / time / retry
    }

    /// The same mutant at a higher cost, so that it is built with fewer others, and later.
    #[must_use]
    pub fn in_smaller_batch(self) -> Self {
        let fraction = self.cost.fraction() * tuning::SPLIT_FACTOR;
        let cost = if fraction < 1.0 { BuildCost::Shared(fraction) } else { BuildCost::Alone };
        Self { cost, ..self }
    }

    #[must_use]
    pub fn alone(self) -> Self {
        Self { cost: BuildCost::Alone, ..self }
    }
}

pub struct Queue {
    /// The highest priority is last.
    mutants: Vec<Mutant>,
    workers: usize,
    batches_taken: usize,
}

impl Queue {
    pub fn new(workers: usize) -> Self {
        Self { mutants: Vec::new(), workers, batches_taken: 0 }
    }

    pub fn add(&mut self, mutants: impl IntoIterator<Item = Mutant>) {
        self.mutants.extend(mutants);
        self.mutants.sort_by(|a, b| a.priority().total_cmp(&b.priority()));
    }

    /// Takes the best mutant, and as many of the next as fit with it into `capacity`, which is a
    /// fraction of what one build can hold. Those below the `least_priority` are left.
    pub fn take_batch(&mut self, capacity: f64, least_priority: f64) -> Option<Vec<Mutant>> {
        let first = self.mutants.partition_point(|mutant| mutant.priority() < least_priority);
        let mut batch = vec![self.mutants.pop_if(|mutant| mutant.priority() >= least_priority)?];
        let mut room = capacity - batch[0].cost.fraction();
        // One worker must not take all that is left while the others have nothing to do.
        let most = ((self.mutants.len() - first) / self.workers).max(tuning::LEAST_DIVIDED_BATCH);
        // Each worker's first batch gets some of the very best mutants. With three workers, the first
        // takes every third, the second every other one of the rest, and the third what remains.
        let stride = self.workers.saturating_sub(self.batches_taken).max(1);
        self.batches_taken += 1;
        for index in (first..self.mutants.len()).rev().skip(stride - 1).step_by(stride) {
            let BuildCost::Shared(fraction) = self.mutants[index].cost else { continue };
            if fraction > room || batch.len() == most {
                break;
            }
            room -= fraction;
            batch.push(self.mutants.remove(index));
        }
        Some(batch)
    }
}
