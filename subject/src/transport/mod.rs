//! The ways in which calls reach a subject that has real files.

mod agent;
mod command;
pub mod guardian;
pub mod isolation;
mod json_lines;
mod launch;
mod link;
mod mcp;
mod mcp_host;
mod mcp_tools;
pub mod privilege;
mod process;
pub mod scratch;
pub mod surrogates;
pub mod tree;

pub use agent::{Agent, DEFAULT_MAX_CALLS};
pub use command::OneProcessEach;
pub use json_lines::JsonLines;
pub use launch::{Manners, RawMessages};
pub use mcp::Mcp;

pub use launch::Launch;
use launch::START_UP_FACTOR;
pub use link::Link;
use link::runtime;
use link::within;
