//! Anchor formats as data: how lines are split, hashed and tagged, and how an anchor is parsed. No I/O.
//!
//! ```
//! use hashlab_formats::Format;
//!
//! let format = Format::builtin("hash").unwrap();
//! let lines = format.split(b"red\ngreen");
//! assert_eq!(format.rows(&lines, 0..2), "1#NH|red\n2#BQ|green\n");
//! assert_eq!(format.parse(">>> 2#BQ").unwrap().number, 2);
//! ```

#![warn(missing_docs)]

mod batch;
mod builtin;
mod definition;
mod format;
mod function;
mod grammar;
mod hasher;
mod lines;
mod newlines;
mod normalise;
mod template;
mod whitespace;

pub use builtin::{builtin_names, builtin_source};
pub use definition::{
    Context, Definition, DigitOrder, IdenticalLines, Recipe, Reduction, Salt, Units,
};
pub use format::Format;
pub use function::Function;
pub use grammar::{Anchor, LooseAnchor};
pub use lines::{BOM, Breaks, LastEmptyLine, Line, Lines, Splitting};
pub use normalise::Normalise;
pub use whitespace::Whitespace;
