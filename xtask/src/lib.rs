//! Nothing but the Rust examples of the READMEs, as doctests.

#![cfg(doctest)]

#[doc = include_str!("../../README.md")]
struct Workspace;

#[doc = include_str!("../../cave-sim/README.md")]
struct Cave;

#[doc = include_str!("../../block-game/README.md")]
struct Blocks;

#[doc = include_str!("../../slide2048/README.md")]
struct Slide;
