//! Refuses a manifest that could not drive anything, or has a placeholder that nothing would fill.

use std::path::{Component, Path};

use hashlab_corpus::Requirement;
use hashlab_text::secrets::is_a_secret;
use hashlab_yaml::{Invalid, unknown};
use serde_json::{Value, json};

use super::{CallTemplate, Manifest, Operations, Patterns, Transport, template};

const LONGEST_TIMEOUT_SECONDS: f64 = 86_400.0;

const OF_A_COMMAND: [&str; 5] = ["workspace", "tools", "adapters", "here", "platform"];
const OF_AN_AGENT: [&str; 2] = ["url", "key"];
const OF_AN_EDIT: [&str; 20] = [
    "path",
    "old_count",
    "new_count",
    "hunk",
    "unified_hunk",
    "file_hash",
    "file",
    "start",
    "end",
    "start_row",
    "end_row",
    "start_number",
    "end_number",
    "lines",
    "text",
    "ended_text",
    "old_text",
    "lines_above",
    "first_lines",
    "last_lines",
];

pub fn check(manifest: &Manifest, patterns: &Patterns) -> Result<(), Invalid> {
    if manifest.read.call == CallTemplate::default() {
        return Err(Invalid::new(
            "read",
            "needs a `call`, or the manifest needs `like`",
        ));
    }
    let items = manifest.batch.as_ref().map(|batch| &batch.items);
    let searches =
        manifest.edit.search.is_some() || items.is_some_and(|items| items.search.is_some());
    let replaces = can_replace(&manifest.edit) || items.is_some_and(can_replace);
    if !searches && !replaces {
        return Err(Invalid::new(
            "edit",
            "needs `replace`, `replace_line` or `search`, here or under `batch.items`",
        ));
    }
    if !searches && manifest.read.rows.is_empty() {
        return Err(Invalid::new("read", "needs `rows`, to capture anchors"));
    }
    if manifest
        .timeout
        .is_some_and(|seconds| !Manifest::allows_timeout(seconds))
    {
        return Err(Invalid::new(
            "timeout",
            "must be above 0, and at most a day",
        ));
    }
    check_host(manifest)?;
    check_accepts(manifest)?;
    check_arguments(manifest)?;
    check_guard(manifest)?;
    check_placeholders(manifest)?;
    check_placeholders_of_edits(manifest, patterns)
}

impl Manifest {
    pub fn allows_timeout(seconds: f64) -> bool {
        seconds > 0.0 && seconds <= LONGEST_TIMEOUT_SECONDS
    }
}

fn can_replace<T>(operations: &Operations<T>) -> bool {
    operations.replace.is_some() || operations.replace_line.is_some()
}

/// The keys that say how to start the program.
pub(crate) fn check_host(manifest: &Manifest) -> Result<(), Invalid> {
    let mut known = Vec::from(OF_A_COMMAND);
    only("folder", &json!(manifest.folder), &known)?;
    if manifest.transport == Transport::Agent {
        known.extend(OF_AN_AGENT);
        let holds_a_secret =
            |name: &&String| is_a_secret(name, &std::env::var(name).unwrap_or_default());
        if let Some(name) = manifest.pass_env.iter().find(holds_a_secret) {
            let why = format!(
                "an agent gets no real key, and {name} looks like one. Give it {{{{key}}}} under `env`"
            );
            return Err(Invalid::new("pass_env", why));
        }
    }
    only("command", &json!(manifest.command), &known)?;
    only("env", &json!(manifest.env), &known)?;
    only("home_files", &json!(manifest.home_files), &known)?;
    for path in manifest.home_files.keys() {
        let mut parts = Path::new(path).components();
        if path.is_empty() || !parts.all(|part| matches!(part, Component::Normal(_))) {
            return Err(Invalid::new(
                "home_files",
                format!("`{path}` must be a path within the home, such as .config/tool.json"),
            ));
        }
    }
    if manifest.max_calls == Some(0) {
        return Err(Invalid::new("max_calls", "must be above 0"));
    }
    Ok(())
}

fn check_accepts(manifest: &Manifest) -> Result<(), Invalid> {
    for (id, reason) in &manifest.accepts {
        let key = format!("accepts.{id}");
        if Requirement::named(id).is_none() {
            let ids = Requirement::all().map(|requirement| requirement.id.as_str());
            return Err(Invalid::new(key, unknown("requirement", id, ids)));
        }
        if reason.trim().is_empty() {
            return Err(Invalid::new(key, "needs a reason, which reports will show"));
        }
    }
    Ok(())
}

fn check_arguments(manifest: &Manifest) -> Result<(), Invalid> {
    let expected = match (manifest.transport, &manifest.read.call.arguments) {
        (Transport::Command, Value::Array(_))
        | (Transport::Mcp | Transport::JsonLines, Value::Object(_))
        | (Transport::Agent, Value::Object(_) | Value::String(_)) => return Ok(()),
        (Transport::Command, _) => "must be a list of words with the `command` transport",
        _ => "must be a mapping",
    };
    Err(Invalid::new("read.call.arguments", expected))
}

fn check_guard(manifest: &Manifest) -> Result<(), Invalid> {
    match &manifest.guard {
        Some(guard) if manifest.transport == Transport::Command && !guard.is_array() => {
            Err(Invalid::new(
                "guard",
                "must be a list of words with the `command` transport",
            ))
        }
        Some(guard) if manifest.transport != Transport::Command && !guard.is_object() => {
            Err(Invalid::new("guard", "must be a mapping"))
        }
        _ => Ok(()),
    }
}

/// An edit may also use the manifest's own captures, and each named group of its rows.
fn check_placeholders_of_edits(manifest: &Manifest, patterns: &Patterns) -> Result<(), Invalid> {
    let groups = patterns
        .rows
        .iter()
        .flat_map(|row| row.regex.capture_names());
    let of_rows: Vec<_> = groups
        .flatten()
        .flat_map(|group| [format!("start_{group}"), format!("end_{group}")])
        .collect();
    let mut of_an_edit = Vec::from(OF_AN_EDIT);
    of_an_edit.extend(of_rows.iter().map(String::as_str));
    let mut of_a_batch = vec![
        "path",
        "file_hash",
        "file",
        "edits",
        "edits_text",
        "each_edit",
    ];
    for name in manifest.read.captures.keys() {
        if of_an_edit.contains(&&**name) || of_a_batch.contains(&&**name) {
            return Err(Invalid::new(
                format!("read.captures.{name}"),
                "another placeholder has this name",
            ));
        }
        of_an_edit.push(name);
        of_a_batch.push(name);
    }
    only("edit", &json!(manifest.edit), &of_an_edit)?;
    only("guard", &json!(manifest.guard), &of_an_edit)?;
    if let Some(batch) = &manifest.batch {
        only("batch.call", &json!(batch.call), &of_a_batch)?;
        only("batch.items", &json!(batch.items), &of_an_edit)?;
    }
    Ok(())
}

fn check_placeholders(manifest: &Manifest) -> Result<(), Invalid> {
    only(
        "read.call",
        &json!(manifest.read.call),
        &["path", "quoted_path", "file"],
    )?;
    only(
        "read.page",
        &json!(manifest.read.page),
        &["path", "skip", "first", "last", "count"],
    )?;
    if let Some(search) = &manifest.search {
        only(
            "search.call",
            &json!(search.call),
            &["path", "quoted_path", "pattern", "file"],
        )?;
    }
    only(
        "write",
        &json!(manifest.write),
        &["path", "content", "file"],
    )?;
    only("undo", &json!(manifest.undo), &["path", "file"])
}

/// Fails if the part of the manifest under `key` has any placeholder but these.
fn only(key: &str, part: &Value, known: &[&str]) -> Result<(), Invalid> {
    match part {
        Value::Array(items) => {
            for (position, item) in items.iter().enumerate() {
                only(&format!("{key}.{position}"), item, known)?;
            }
        }
        Value::Object(fields) => {
            for (name, item) in fields {
                only(&format!("{key}.{name}"), item, known)?;
            }
        }
        Value::String(text) => {
            if let Some(name) = template::placeholders(text).find(|name| !known.contains(name)) {
                return Err(Invalid::new(
                    key,
                    unknown("placeholder", name, known.iter().copied()),
                ));
            }
        }
        _ => {}
    }
    Ok(())
}
