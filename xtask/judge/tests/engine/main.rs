//! The parts of the judge that start no process. They are tested with no compiler, and on a clock
//! that only runs advance, so that each test decides the same way on any machine.

mod closure;
mod reduce;
mod repair;
mod source;
mod sum;
mod traces;
mod verdicts;
