//! In Codex's code mode, a model calls its tools from a script. This finds what such a script did that has no item.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use super::super::skipped::Reason;
use super::event::Script;
use super::{Context, Event, Flag, Gap, text_of};

const PATCH_FAILED: &str = "apply_patch verification failed";
const PATCH_START: &str = "*** Begin Patch";

/// A patch as one string in double quotes, or in backticks with nothing to work out.
static PATCH: LazyLock<Regex> = LazyLock::new(|| {
    let quoted = r#""\*\*\* Begin Patch(?:[^"\\]|\\.)*""#;
    let template = r"\*\*\* Begin Patch(?:[^`\\$]|\\[`\\$]|\$[^{`\\])*";
    Regex::new(&format!("(?<quoted>{quoted})|`(?<template>{template})`"))
        .expect("the pattern is valid")
});
static ESCAPE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\\(.)").expect("the pattern is valid"));

pub(super) fn start(id: &Value, code: &Value, context: &mut Context) {
    context.script = Some(Script {
        id: id.clone(),
        code: text_of(code),
        place: context.place.clone(),
        has_logged_a_command: false,
    });
}

pub(super) fn note_command(context: &mut Context) {
    if let Some(script) = &mut context.script {
        script.has_logged_a_command = true;
    }
}

pub(super) fn end(id: &Value, output: &str, context: &mut Context) {
    let Some(script) = context.script.take_if(|script| script.id == *id) else {
        return;
    };
    let names_any = |tools: &[&str]| tools.iter().any(|tool| script.code.contains(tool));
    // A command that is still running has no item yet.
    let has_unlogged_command =
        names_any(&["exec_command", "tools.shell"]) && !script.has_logged_a_command;
    if has_unlogged_command || names_any(&["write_stdin", "_agent("]) {
        context.gap(Gap::Command);
    }
    // A patch that does not fit its file never gets an item.
    let Some(start) = output
        .find(PATCH_FAILED)
        .filter(|_| names_any(&["apply_patch("]))
    else {
        return;
    };
    context.place = script.place;
    match only_patch(&script.code) {
        Some(patch) => {
            context.call(
                id,
                &json!("apply_patch"),
                &json!({"input": patch}),
                &context.time.clone(),
            );
            context.result(id, output[start..].into(), Flag::Error);
        }
        None => context.events.push(Event::Skipped {
            reason: Reason::InAScript,
            place: context.place.clone(),
        }),
    }
}

fn only_patch(code: &str) -> Option<String> {
    if code.matches(PATCH_START).count() != 1 {
        return None;
    }
    let found = PATCH.captures(code)?;
    let patch: String = match found.name("quoted") {
        Some(quoted) => serde_json::from_str(quoted.as_str()).ok()?,
        None if code.contains("String.raw") => found["template"].into(),
        None => ESCAPE.replace_all(&found["template"], "$1").into(),
    };
    // Otherwise the script joins it from several strings.
    patch.trim_end().ends_with("*** End Patch").then_some(patch)
}
