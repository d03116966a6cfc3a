//! The ways in which calls reach a subject that has real files.

mod command;
pub mod guardian;
mod json_lines;
mod launch;
mod link;
mod mcp;
mod mcp_host;
pub mod privilege;
mod process;
pub mod scratch;
pub mod surrogates;
pub mod tree;

pub use command::OneProcessEach;
pub use json_lines::JsonLines;
pub use launch::{Manners, RawMessages};
pub use mcp::Mcp;

pub use launch::Launch;
use launch::START_UP_FACTOR;
pub use link::Link;
use link::runtime;
use link::within;
