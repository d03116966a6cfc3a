//! Drafts the other forms of edit that a program lists, beside the one that the corpus is written in.

use anyhow::Result;
use serde_json::json;

use super::draft::Draft;
use super::mapping::Mapping;
use super::operations::{Operations, Search};
use super::tools::{Job, Offered};
use super::trial::Bench;

pub(super) fn describe(
    bench: &mut Bench,
    tools: &[Offered],
    main: &Operations,
    draft: &mut Draft,
) -> Result<()> {
    let Some(by_name) = bench.tools_for(tools, Job::Edit).into_iter().next() else {
        return Ok(());
    };
    let has_anchors = main.iter().any(|(name, _)| *name != "search");
    for tool in by_name {
        let is_in_use = main
            .iter()
            .any(|(_, mapping)| mapping.tool() == tool.info.name);
        let mut search = Search {
            bench,
            tools: vec![tool],
            trials: 0,
            first_failure: None,
        };
        if has_anchors
            && !is_in_use
            && let Some(mapping) = search.of_a_range()?
        {
            add(draft, &tool.info.name, "replace", &mapping);
        }
        if has_anchors || !is_in_use {
            // A form of old and new text is listed even if it did not work, so that its fault is a finding.
            for mapping in search.stated_searches()? {
                let name = format!("{}-{}", tool.info.name, mapping.label_of_old_text());
                add(draft, &name, "search", &mapping);
            }
        }
    }
    Ok(())
}

fn add(draft: &mut Draft, name: &str, operation: &str, mapping: &Mapping) {
    let call = |arguments| json!({"tool": mapping.tool(), "arguments": arguments});
    let form = match mapping.as_batch() {
        Some((arguments, item)) => json!({"batch": {
            "call": call(arguments),
            "items": {operation: item},
            "max_edits": mapping.guess.form.most_items,
        }}),
        None => json!({"edit": {operation: call(mapping.arguments())}}),
    };
    let name = name.replace(
        |each: char| !each.is_ascii_alphanumeric() && each != '_',
        "-",
    );
    draft.set(&format!("forms.{name}"), form);
}
