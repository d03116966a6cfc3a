//! Reads a call that a model really sent, without the engine's help, so that it can become a case.

mod placeholders;
mod shapes;
mod sketch;

pub(crate) use placeholders::with_placeholders;
pub(crate) use shapes::{Shape, Shown};
pub(crate) use sketch::{Op, PATH_KEYS, Sketch, items, result_of};
