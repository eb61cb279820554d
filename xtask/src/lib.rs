//! Nothing but the manual's Rust examples, as doctests.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
