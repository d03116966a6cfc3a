//! The lists of cases, subjects, formats, dialects, policies and rules.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hashlab_corpus::Case;
use hashlab_engine::{Policy, Profile, Registry};
use hashlab_formats::Format;
use hashlab_subject::connection::install_command;
use hashlab_text::safe;

use super::{BOLD, paint, table};
use crate::Manifest;
use crate::filter::Label;

pub(crate) fn cases(cases: &[&Case]) -> String {
    let mut rows = Vec::new();
    for case in cases {
        let provenance = Label::Provenance.of(case);
        rows.push(vec![
            safe(&case.id),
            safe(&case.class),
            safe(&provenance),
            safe(&case.location),
        ]);
    }
    table(&rows, 4)
}

/// How many cases have each value of each label.
pub(crate) fn counts(cases: &[&Case]) -> String {
    let total = paint(BOLD, format!("{} cases.", cases.len()));
    let mut out = format!("\n{total} Labels in the embedded corpus are model-labelled.\n");
    for label in Label::ALL {
        let mut counts = BTreeMap::<_, usize>::new();
        for case in cases {
            *counts.entry(label.of(case)).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|(_, count)| Reverse(*count));
        let parts: Vec<_> = counts
            .iter()
            .map(|(value, count)| format!("{} {count}", safe(value)))
            .collect();
        out += &format!("  by {}: {}\n", label.name(), parts.join("; "));
    }
    out
}

/// The built-in profiles, and the real tools with the commands that install them.
pub(crate) fn subjects(tools: &[Manifest]) -> String {
    let mut profiles = Vec::new();
    for profile in Profile::builtin_names().filter_map(Profile::builtin) {
        profiles.push(vec![format!("  {}", profile.name), profile.about]);
    }
    let mut out = format!("{}\n{}", paint(BOLD, "Profiles"), table(&profiles, 2));
    out += &format!(
        "\n{} hashlab installs nothing itself. Set HASHLAB_TOOLS to keep them elsewhere.\n",
        paint(BOLD, "Real tools and agents.")
    );
    for tool in tools {
        let version = tool.tool_version.as_deref().unwrap_or_default();
        let install = install_command(tool.install.as_deref().unwrap_or_default());
        out += &format!(
            "  {} {version}: {}\n      {install}\n",
            tool.name, tool.about
        );
    }
    out + "  --pi needs `pi`, and --opencode needs `opencode`.\n"
}

pub(crate) fn formats() -> String {
    let mut rows = Vec::new();
    for name in hashlab_formats::builtin_names() {
        if let Some(format) = Format::builtin(name) {
            let sample_row = format.rows(&format.split(b"text"), 0..1);
            rows.push(vec![
                name.into(),
                sample_row.trim_end().into(),
                format.definition().about.clone(),
            ]);
        }
    }
    table(&rows, 3)
}

/// Each with a call that replaces one line.
pub(crate) fn dialects() -> String {
    let registry = Registry::default();
    let mut rows = Vec::new();
    for dialect in registry.dialects() {
        let call = dialect.example("f.txt", "ANCHOR", "ROW");
        rows.push(vec![
            dialect.name().into(),
            format!("{} {call}", dialect.shape().tool),
        ]);
    }
    table(&rows, 2)
}

pub(crate) fn policies() -> String {
    let mut rows = Vec::new();
    for name in Policy::builtin_names() {
        if let Some(source) = Policy::builtin_source(name) {
            let about = source.text().lines().next().unwrap_or_default();
            rows.push(vec![name.into(), about.trim_start_matches("# ").into()]);
        }
    }
    table(&rows, 2)
}

pub(crate) fn rules() -> String {
    let registry = Registry::default();
    let rows: Vec<_> = registry
        .rules()
        .map(|rule| vec![rule.name().into(), rule.about().into()])
        .collect();
    table(&rows, 2)
}
