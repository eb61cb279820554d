//! The crate's tests. They are one program, which builds much faster than several.

mod bits;
mod board;
mod change;
mod flood;
mod pasted_text;
mod scene;
mod search;
mod strict_text;
mod symmetry;
