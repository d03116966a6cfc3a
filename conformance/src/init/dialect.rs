//! Tells whether the confirmed calls are exactly those of a built-in dialect.

use hashlab_engine::{Engine, Profile};
use hashlab_subject::manifest::Manifest;
use serde_json::{Value, json};

use super::draft::Draft;
use super::rows::RowShape;

/// Each is the name of a dialect, and of the profile that has it.
const DIALECTS: [&str; 4] = ["hash", "hex", "letter", "search-replace"];

/// Literal calls spell out a dialect's arguments and anchors, so they are fair only to a tool that has both.
pub(super) fn describe(shape: &RowShape, draft: &mut Draft) {
    for name in DIALECTS {
        let Some(Ok(engine)) = Profile::builtin(name).map(Engine::new) else {
            continue;
        };
        let Ok(manifest) = Manifest::of_engine(&engine) else {
            continue;
        };
        let format = engine.format();
        let has_its_anchors =
            !format.has_anchors() || shape.anchor_with("N", "H") == format.anchor("N", "H");
        let builtin = json!(manifest);
        if has_its_anchors && calls(&builtin).is_some_and(|own| Some(own) == calls(&draft.tree)) {
            draft.set("dialect", json!(name));
            draft.keep_only_operations_of(&builtin);
            return;
        }
    }
}

/// The arguments that make a dialect what it is. The tool's name does not, nor what a model could do with `replace`.
fn calls(manifest: &Value) -> Option<Vec<&Value>> {
    let mut calls = vec![&manifest["batch"]["call"]["arguments"]];
    for operation in ["replace", "insert_after", "insert_before", "search"] {
        calls.push(&manifest["edit"][operation]["arguments"]);
        calls.push(&manifest["batch"]["items"][operation]);
    }
    calls.iter().any(|call| !call.is_null()).then_some(calls)
}
