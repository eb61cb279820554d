//! The parts that every grid puzzle needs, on [`ndarray`].
//!
//! | Part | What it gives |
//! |---|---|
//! | [`Board`], [`Pos`], [`Direction`] | A row-major rectangle of cells, and ways around it |
//! | [`Symmetry`] | The eight rotations, flips and transpositions, as one value that composes |
//! | [`Board::slide`], [`Board::rotate_along`], [`Board::crop`] | Gravity, conveyor belts and rings, and cutting down |
//! | [`Board::distances`], [`Board::shortest_path`] | Breadth-first search, from any number of starts |
//! | [`Board::cheapest_path`] | Dijkstra's search, with a state such as the keys in hand |
//! | [`Board::flood`], [`Board::components`], [`Board::components_by`] | Flood fill, and components with size, bounds and shape |
//! | [`BitBoard`] | A set of cells that fills and shifts 64 at a time |
//! | [`text`] | Boards read from an online judge's input or from pasted text, with errors that give their place |
//! | [`scene`] | Steps that can be drawn as text, as a picture or as a page |
//!
//! ```
//! use puzzle_grid::{Board, Connectivity, Pos, Symmetry};
//!
//! let map: Board<char> = "##..#\n#...#\n...##".parse()?;
//! let far = map.distances([Pos::new(2, 0)], Connectivity::Four, |_from, to| *to == '.');
//! assert_eq!(far[(0, 3)], Some(5));
//!
//! let islands = map.components(Connectivity::Four, |a, b| *a == '#' && *b == '#');
//! let sizes: Vec<usize> = islands.iter().map(|island| island.size()).collect();
//! assert_eq!(sizes, [3, 4]);
//!
//! let turned = map.transformed(Symmetry::RotateRight);
//! assert_eq!((turned.height(), turned.width()), (5, 3));
//! # Ok::<(), puzzle_grid::ShapeError>(())
//! ```
//!
//! The search box knows the names that ndarray, pathfinding and grid use, such as `bfs` and `rotate_cw`.
//!
//! # Features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `encodings` | [`text::decode`] reads UTF-16 with a BOM, and legacy encodings such as CP949, as well as UTF-8 |
//! | `draw` | Scenes drawn |
//! | `serde` | `Serialize` for positions and directions |

mod bits;
mod board;
mod flood;
mod geometry;
#[cfg(feature = "serde")]
mod json;
#[doc(hidden)]
pub mod lang;
mod puzzle;
pub mod scene;
mod symmetry;
pub mod text;
mod wording;

#[doc(hidden)]
pub use bits::word;
pub use bits::{BitBoard, BitBoardIter};
pub use board::{Board, IntoIter, Iter, IterMut, ShapeError};
pub use flood::{Component, Components, ComponentsIter};
pub use geometry::{Connectivity, Direction, ParseDirectionError, Pos, Rect};
pub use ndarray;
#[doc(hidden)]
pub use puzzle::Puzzle;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use serde;
pub use symmetry::Symmetry;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
