//! What a comparison was measured on, and what a reader must know of it.

use hashlab_text::counted;

use crate::compare::Comparison;
use crate::report::subjects;

/// It names at most `most_named` skipped files for each reason.
pub(super) fn preamble(comparison: &Comparison, most_named: usize) -> Vec<String> {
    let Comparison {
        input,
        trials,
        seed,
        ..
    } = comparison;
    let source = if input.embedded {
        "hashlab's own embedded sample"
    } else {
        "the given paths"
    };
    let targets = if comparison.twin_targets {
        " on twin lines"
    } else {
        ""
    };
    let files = counted(input.files, "file");
    let mut lines = vec![format!(
        "{trials} trials{targets} for each subject, seed {seed}, on {source}: {files}, {} lines.",
        input.lines
    )];
    if let Some((shard, shards)) = comparison.shard {
        lines.push(format!(
            "This is only shard {shard} of {shards}. `hashlab report` joins them."
        ));
    }
    if comparison.method < Comparison::METHOD {
        lines.push(format!(
            "These figures are of method {}, and cannot be set beside those of today's method {}.",
            comparison.method,
            Comparison::METHOD
        ));
    }
    let heavier = comparison.weights.iter().filter(|&(_, &weight)| weight > 1);
    let weights: Vec<_> = heavier
        .map(|(kind, weight)| format!("{kind} {weight}"))
        .collect();
    if !weights.is_empty() {
        lines.push(format!("Weights above 1: {}.", weights.join(", ")));
    }
    if !input.skipped.is_empty() {
        let skipped: Vec<_> = input
            .skipped
            .iter()
            .map(|(reason, count)| format!("{count} {reason}"))
            .collect();
        lines.push(format!("Files skipped: {}.", skipped.join("; ")));
    }
    for (reason, names) in &input.skipped_names {
        let mut named: Vec<_> = names.iter().take(most_named).cloned().collect();
        if names.len() > most_named {
            named.push(format!(
                "and {} more, which --format markdown names",
                names.len() - most_named
            ));
        }
        lines.push(format!("Skipped, {reason}: {}.", named.join(", ")));
    }
    if let Some((changes, _digest)) = &input.history {
        lines.push(format!(
            "Up to as many trials again on {} of a file by a commit.",
            counted(*changes, "change")
        ));
    }
    for name in &input.shallow {
        lines.push(format!("{name} is in a shallow clone, so its older commits are missing. `git fetch --unshallow` gets them."));
    }
    if !comparison.fewer_trials.is_empty() {
        let each = comparison
            .fewer_trials
            .iter()
            .map(|(name, trials)| format!("{name} {trials}"));
        lines.push(format!(
            "These had fewer trials: {}.",
            Vec::from_iter(each).join(", ")
        ));
    }
    lines.extend(subjects::caveats(&comparison.subjects));
    lines.extend(subjects::versions(&comparison.subjects));
    lines
}
