//! Plays a case on a subject, and records what happens for the oracle to judge.
//!
//! An [`Actor`] chooses each step. The player in `play/` sends it and appends what it sees to a trace. It decides
//! nothing: the verdict is that of `hashlab_corpus::judge` on the finished trace.
//!
//! This crate is a part of `hashlab`, which exports all of it that stays stable.

mod actor;
pub mod cause;
pub mod evidence;
pub mod narrate;
mod play;
pub mod probe;
pub mod proof;
mod run;
mod running;
mod scratch;

pub use actor::{Actor, Script, Turn};
pub use play::play;
pub use run::{Ending, Exchange, Run};
pub use running::{run, run_once, run_once_with, run_traced, run_with};
