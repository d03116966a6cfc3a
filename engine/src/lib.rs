//! The reference engine: any format, in any dialect, under any policy.
//!
//! An edit is decoded, repaired, placed, planned, turned into splices, written and answered. No stage asks which
//! profile it is in, and everything between reading the file and writing it is pure.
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
//!
//! Each part imports only those after it in this list: `session`; `engine` and `profile`; `escalation` and `diff`; `plan`;
//! `check`; `locate`; `numberless`; `parse`, `document` and `repair`; `design` and `registry`; `rules`; `apply`, `files` and
//! `encoding`; `reply`, `dialect` and `policy`; and last `store` and the plain types.

#![warn(missing_docs)]

mod apply;
mod capacity;
mod check;
mod design;
pub mod dialect;
mod diff;
mod document;
mod encoding;
mod engine;
mod escalation;
mod files;
mod line_diff;
mod locate;
mod numberless;
mod parse;
mod plan;
pub mod policy;
mod profile;
mod refusal;
mod registry;
mod repair;
mod reply;
pub mod request;
pub mod rules;
mod session;
mod store;
mod text;

pub use engine::Engine;
pub use line_diff::{Changed, changed_lines};
pub use policy::Policy;
pub use profile::Profile;
pub use refusal::{Kind, Problem};
pub use registry::Registry;
pub use reply::{Delivery, Escalation, Image, Outcome, Reply, Warning};
pub use session::{Listing, Session};
pub use store::{
    Bytes, Cancellation, DiskStore, Entry, Located, MemoryStore, Store, StoreError,
    check_size_limit,
};
