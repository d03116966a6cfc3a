//! A logged search as a literal call of the `search-replace` dialect, with both of its texts as they were sent.
//! Of a failed `apply_patch`, the call has the hunk that the reply quotes. A tool that takes patches can be sent only such hunks.

use hashlab_corpus::{Action, Case, MAIN_FILE, Step};
use serde_json::{Value, json};

use crate::quotation::{Quotation, Replacement};

pub(super) const DIALECT: &str = "search-replace";

pub(super) fn step(quotation: &Quotation) -> Step {
    let plain = |text: &str| text.replace("{{", "{{braces}}");
    let edit = |Replacement { old, new }: &Replacement| json!({"search": plain(old), "replace": plain(new)});
    let edits: Vec<_> = quotation.replacements.iter().map(edit).collect();
    Action::Call(json!({"path": MAIN_FILE, "edits": edits})).into()
}

/// How often the case's file has each text that it searches for.
pub(super) fn matches(case: &Case) -> Vec<usize> {
    let file = case.main_text().unwrap_or_default();
    let count = |edit: &Value| {
        let search = edit["search"].as_str()?.replace("{{braces}}", "{{");
        Some(file.matches(&search).count())
    };
    let calls = case.steps.iter().filter_map(|step| match &step.action {
        Action::Call(arguments) => arguments["edits"].as_array(),
        _ => None,
    });
    calls.flatten().filter_map(count).collect()
}
