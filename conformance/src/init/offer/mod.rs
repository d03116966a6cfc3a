//! Cases that are made for one subject, from all that its schemas and its manifest offer.

mod options;
mod plain;
mod shapes;

use std::collections::BTreeSet;

use anyhow::Result;
use hashlab_corpus::{Case, embedded};
use hashlab_subject::connection::Setup;
use hashlab_subject::manifest::{CallTemplate, Manifest, Operations};
use serde_json::{Value, json};

use super::tools::{Job, Offered, for_job};
use crate::Subject;
use plain::{as_a_name, plain_case, pointer_to};

/// The starts of the ids of these cases.
const KINDS: [&str; 3] = ["form/", "option/", "shape/"];
/// What each further form is driven through: every value of a dimension that bears on how an edit is written.
const OF_A_FORM: [&str; 24] = [
    "delete",
    "insert-after",
    "insert-before",
    "batch",
    "first",
    "last",
    "nothing",
    "grow",
    "range",
    "whole",
    "crlf",
    "bom",
    "unterminated",
    "indented",
    "unicode",
    "gaps",
    "twins",
    "new-blank",
    "new-padding",
    "new-syntax",
    "new-marks",
    "new-punctuation",
    "moved-unseen",
    "changed-unseen",
];

/// What a subject offers beyond the calls that the corpus makes.
pub(crate) struct Offer {
    pub(crate) cases: Vec<Case>,
    pub(crate) forms: Vec<String>,
    /// Arguments, each as `TOOL.KEY`.
    pub(crate) tried: Vec<String>,
    /// The same, and whole tools.
    pub(crate) untried: Vec<String>,
}

/// Whether only a subject can say what case has this id.
pub(crate) fn is_of_an_offer(id: &str) -> bool {
    KINDS.iter().any(|kind| id.starts_with(kind))
}

impl Offer {
    pub(crate) fn of(subject: &Subject) -> Result<Self> {
        let manifest = &subject.driver().manifest;
        let listed = subject.with_connection(|connection| {
            connection.begin(&Setup::default()).ok()?;
            connection.tools()
        })?;
        let tools: Vec<_> = listed.iter().flatten().map(Offered::new).collect();

        let mut cases = Vec::new();
        for name in manifest.forms.keys() {
            cases.extend(cases_of_a_form(name));
        }
        let mut calls = all_calls(manifest);
        for (job, call) in plain_calls(manifest) {
            let tool = tools.iter().find(|tool| tool.info.name == call.tool);
            // A shell gets only the call that the manifest states. One of its options may lift its sandbox.
            if tool.is_some_and(Offered::is_a_shell) {
                continue;
            }
            if job == Job::Edit {
                cases.extend(shapes::cases(&call));
            }
            let Some(tool) = tool else { continue };
            for (place, value) in options::of(job, tool, &call, &calls) {
                cases.push(options::case(job, &place, value.clone()));
                let mut sent = call.clone();
                *super::schema::at(&mut sent.arguments, &place) = value;
                calls.push(sent);
            }
        }
        let (tried, untried) = sort_out(&tools, &calls);
        let forms = manifest.forms.keys().cloned().collect();
        Ok(Self {
            cases,
            forms,
            tried,
            untried,
        })
    }
}

fn cases_of_a_form(name: &str) -> Vec<Case> {
    let mut cases = vec![plain_case(Job::Edit, None)];
    cases[0].id = "replace".into();
    for case in embedded() {
        if let Some(value) = case
            .id
            .strip_prefix("cross/")
            .filter(|value| OF_A_FORM.contains(value))
        {
            let mut case = case.clone();
            case.id = value.into();
            case.formerly.clear();
            cases.push(case);
        }
    }
    for case in &mut cases {
        case.id = format!("form/{}/{}", as_a_name(name), case.id);
        case.class = "other-form".into();
        case.form = Some(name.into());
        case.requirement = Some("listed-forms".into());
    }
    cases
}

/// The calls that [`plain_case`] is written as.
fn plain_calls(manifest: &Manifest) -> Vec<(Job, CallTemplate)> {
    let of_a_range = |operations: Value| {
        let found = ["replace", "search"].map(|name| operations[name].clone());
        found.into_iter().find(|operation| !operation.is_null())
    };
    let single =
        of_a_range(json!(manifest.edit)).and_then(|call| serde_json::from_value(call).ok());
    let in_a_batch = || {
        let batch = manifest.batch.as_ref()?;
        Some(with_item(&batch.call, &of_a_range(json!(batch.items))?))
    };
    let write = manifest
        .write
        .clone()
        .filter(|_| !manifest.write_creates_only);
    let mut calls = vec![(Job::Read, manifest.read.call.clone())];
    calls.extend(single.or_else(in_a_batch).map(|call| (Job::Edit, call)));
    calls.extend(write.map(|call| (Job::Write, call)));
    calls.retain(|(_, call)| call.arguments.is_object());
    calls
}

/// The call of a batch, with a list of one item in place of `{{edits}}`.
fn with_item(call: &CallTemplate, item: &Value) -> CallTemplate {
    let arguments = call
        .arguments
        .to_string()
        .replace(r#""{{edits}}""#, &json!([item]).to_string());
    CallTemplate {
        arguments: serde_json::from_str(&arguments).unwrap_or_default(),
        ..call.clone()
    }
}

/// Every call that the manifest can write, with whatever may be added to it.
fn all_calls(manifest: &Manifest) -> Vec<CallTemplate> {
    fn listed<T: serde::Serialize>(operations: &Operations<T>) -> Vec<Value> {
        let by_name = json!(operations);
        let values = by_name
            .as_object()
            .into_iter()
            .flat_map(|each| each.values());
        values.filter(|value| !value.is_null()).cloned().collect()
    }
    let with = |call: &CallTemplate, more: &Option<Value>| {
        let mut call = call.clone();
        hashlab_yaml::merge(&mut call.arguments, more.clone().unwrap_or(json!({})));
        call
    };
    let mut edits = Vec::<CallTemplate>::new();
    let forms = manifest
        .forms
        .values()
        .map(|form| (&form.edit, &form.batch));
    for (single, batch) in forms.chain([(&manifest.edit, &manifest.batch)]) {
        edits.extend(
            listed(single)
                .into_iter()
                .filter_map(|call| serde_json::from_value(call).ok()),
        );
        if let Some(batch) = batch {
            edits.extend(
                listed(&batch.items)
                    .iter()
                    .map(|item| with_item(&batch.call, item)),
            );
        }
    }
    let mut calls: Vec<_> = edits
        .iter()
        .map(|call| with(call, &manifest.preview))
        .collect();
    calls.push(with(&manifest.read.call, &manifest.read.page));
    calls.extend(manifest.write.iter().chain(&manifest.undo).cloned());
    calls.extend(manifest.search.iter().map(|search| search.call.clone()));
    calls
}

/// The arguments that some call has, and then all else that could read or edit a file.
fn sort_out(tools: &[Offered], calls: &[CallTemplate]) -> (Vec<String>, Vec<String>) {
    let mut tried = BTreeSet::new();
    let mut untried = BTreeSet::new();
    let editors = for_job(tools, Job::Edit, None).concat();
    for tool in tools {
        let name = &tool.info.name;
        let own: Vec<_> = calls.iter().filter(|call| call.tool == *name).collect();
        if own.is_empty() {
            if editors.iter().any(|editor| editor.info.name == *name) {
                untried.insert(name.clone());
            }
            continue;
        }
        for slot in tool.slots() {
            let pointer = pointer_to(&slot.place);
            let is_sent = own
                .iter()
                .any(|call| call.arguments.pointer(&pointer).is_some());
            let list = if is_sent { &mut tried } else { &mut untried };
            let label = format!("{name}.{}", slot.label().replace(".0", ""));
            // Bare text has no key.
            list.insert(label.trim_end_matches('.').to_owned());
        }
    }
    untried.retain(|label| !tried.contains(label));
    (Vec::from_iter(tried), Vec::from_iter(untried))
}
