//! Runs a design's repair rules at each of their hooks, and notes those that changed something.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use crate::design::Design;
use crate::refusal::Problem;
use crate::reply::{Notes, Warning};
use crate::request::Edit;
use crate::rules::{Call, EditContext, Payload, Rule, Seam};

pub(crate) fn arguments(
    design: &Design,
    arguments: &mut Map<String, Value>,
    call: &Call,
    notes: &mut Notes,
) {
    for rule in &design.rules {
        if rule.arguments(arguments, call) {
            notes.rule(rule.name());
            notes.warnings.push(announce(&**rule));
        }
    }
}

/// `views` are all the texts of which the caller may hold anchors, oldest first.
pub(crate) fn edits(
    design: &Design,
    edits: &mut [Edit],
    last_shown: Option<&[u8]>,
    views: &[&[u8]],
    notes: &mut Notes,
) {
    let format = &design.format;
    // Indexing a view is a pass over its text, so it is done once for the call, and only if a rule asks.
    let index_later = |&text| LazyLock::new(move || format.split(text));
    let views: Vec<_> = views.iter().map(index_later).collect();
    let fits_a_view = |index: usize, hash: &str| {
        let mut newest_first = views.iter().rev();
        newest_first.any(|lines| format.accepts(lines, index, hash))
    };
    let context = EditContext {
        format,
        shape: design.shape(),
        last_shown,
        fits_a_view: &fits_a_view,
        is_anchor: &|text| design.parse_anchor(text).is_some(),
    };
    for edit in edits {
        one_edit(design, edit, &context, notes);
    }
}

/// Repairs the edit as a whole, and then its new lines.
fn one_edit(design: &Design, edit: &mut Edit, context: &EditContext, notes: &mut Notes) {
    for rule in &design.rules {
        if rule.edit(edit, context) {
            notes.rule(rule.name());
            notes.warnings.push(announce(&**rule));
        }
    }
    if let Some(lines) = &mut edit.lines {
        payload(design, lines, notes);
    }
}

fn payload(design: &Design, lines: &mut Vec<String>, notes: &mut Notes) {
    let mut payload = Payload {
        format: &design.format,
        lines,
        repaired: false,
    };
    for rule in &design.rules {
        if rule.payload(&mut payload) {
            payload.repaired = true;
            notes.rule(rule.name());
            if design.policy.name_every_repair {
                notes.warnings.push(announce(&**rule));
            }
        }
    }
}

pub(crate) fn seam(design: &Design, seam: &mut Seam, notes: &mut Notes) -> Result<(), Problem> {
    for rule in &design.rules {
        if rule.splice(seam)? {
            notes.rule(rule.name());
            if design.policy.name_every_repair {
                seam.warnings.push(announce(&**rule));
            }
        }
    }
    notes.warnings.append(&mut seam.warnings);
    Ok(())
}

fn announce(rule: &dyn Rule) -> Warning {
    Warning::new(format!(
        "The call was repaired by `{}`. {}",
        rule.name(),
        rule.about()
    ))
}
