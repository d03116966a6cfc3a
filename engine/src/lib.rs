//! The reference engine: any format, in any dialect, under any policy.
//!
//! An edit is decoded, repaired, resolved, planned, applied, committed and answered. No stage asks which profile it
//! is in, and everything before the commit is pure.
//!
//! ```
//! use hashlab_engine::{Engine, MemoryStore, Outcome, Profile, Session};
//! use serde_json::json;
//!
//! let engine = Engine::new(Profile::builtin("hash").unwrap())?;
//! let mut session = Session::new(engine, MemoryStore::default());
//! session.store_mut().put("a.txt", b"red\ngreen\n".to_vec());
//! let edit = json!({"op": "replace", "pos": "2#BQ", "lines": ["blue"]});
//! let reply = session.call("edit_file", json!({"path": "a.txt", "edits": [edit]}));
//! assert_eq!(reply.outcome, Outcome::Applied);
//! assert_eq!(**session.store().get("a.txt").unwrap(), b"red\nblue\n");
//! # Ok::<(), hashlab_yaml::Invalid>(())
//! ```

#![warn(missing_docs)]

mod apply;
pub mod dialect;
mod diff;
mod engine;
mod escalation;
mod files;
mod line_diff;
mod plan;
pub mod policy;
mod profile;
mod refusal;
mod reply;
pub mod request;
mod resolve;
pub mod rules;
mod session;
mod store;
mod tools;

pub use engine::{Engine, Registry};
pub use escalation::Escalation;
pub use line_diff::{Changed, changed_lines};
pub use policy::Policy;
pub use profile::Profile;
pub use refusal::{Kind, Problem};
pub use reply::{Image, Outcome, Reply, Warning};
pub use session::Session;
pub use store::{Bytes, DiskStore, Entry, Located, MemoryStore, Store, StoreError};

/// The name that a unit variant has in YAML and JSON.
fn name_of(value: &impl serde::Serialize) -> String {
    serde_json::to_value(value)
        .ok()
        .and_then(|value| value.as_str().map(String::from))
        .unwrap_or_default()
}
