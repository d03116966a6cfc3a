//! An edit that failed in a transcript, and the case that it makes.

use std::convert::Infallible;

use hashlab_corpus::{Action, Case, Change, MAIN_FILE, Provenance, Span, Step, map_strings};
use serde_json::Value;

use super::convert::{self, Converted};
use super::events::LoggedCall;
use super::known_text::KnownText;
use crate::model_call::{PATH_KEYS, ShownRows, results_as_sent, with_placeholders};
use crate::text::cut;

/// The case of a longer file reads only the rows that the model saw, since a tool may not show it whole.
const MOST_LINES_READ_WHOLE: usize = 1000;
const LONGEST_REPLY: usize = 200;

/// Some rows, and the text that they were shown of.
#[derive(Clone, Default)]
pub(super) struct View {
    pub(super) rows: ShownRows,
    pub(super) known: KnownText,
}

pub(super) struct FailedEdit {
    pub(super) call: LoggedCall,
    /// How many times the same call was sent.
    pub(super) count: usize,
    pub(super) reply: String,
    /// What its anchors came from.
    pub(super) view: View,
    /// The file when the call was made, as far as is known.
    pub(super) now: KnownText,
    pub(super) file_hash: Option<String>,
    /// How many edits of the file have succeeded since.
    pub(super) edits_since: usize,
}

impl FailedEdit {
    /// None if the call fits no dialect. `native` is the original whose rows were shown, and `meant` what a retry wrote.
    pub(super) fn into_case(
        self,
        path: &str,
        native: Option<&'static str>,
        meant: Option<String>,
    ) -> Option<Case> {
        let converted = convert::to_dialect(&self.call.arguments, native)?;
        let about = match meant {
            Some(_) => "What was meant is taken from a retry that succeeded.",
            None => "No retry shows what was meant, so no result is listed as correct.",
        };
        let text = self.view.known.text();
        let drift = self.view.known.drift_to(&self.now);
        let call = self.call_step(&converted, path, &text, &drift, meant);

        let mut steps = Vec::new();
        let mut numbers = self.view.rows.keys().copied();
        if text.lines().count() > MOST_LINES_READ_WHOLE
            && let Some(from) = numbers.next()
        {
            let to = numbers.next_back().unwrap_or(from);
            steps.push(Action::Read(Some(Span { from, to })).into());
        }
        if !drift.is_empty() {
            steps.push(Action::Drift(drift).into());
        }
        steps.push(call);

        let mut case = Case::new("imported", "imported", text.into(), steps);
        case.about = about.into();
        case.dialect = Some(converted.dialect.into());
        let is_verbatim = !converted.is_ported && native == Some(converted.dialect);
        let reply_start: Vec<_> = self.reply.trim().lines().take(2).collect();
        let origin = &mut case.origin;
        origin.provenance = if is_verbatim {
            Provenance::Verbatim
        } else {
            Provenance::Restaged
        };
        origin.source = Some(self.call.place);
        origin.model = Some(self.call.model);
        origin.tool = Some(self.call.tool);
        origin.evidence = Some("transcript".into());
        origin.ported = converted.is_ported;
        origin.count = Some(self.count);
        origin.happened = Some(cut(&reply_start.join(" "), LONGEST_REPLY));
        Some(case)
    }

    fn call_step(
        &self,
        converted: &Converted,
        path: &str,
        text: &str,
        drift: &[Change],
        meant: Option<String>,
    ) -> Step {
        let mut arguments = converted.arguments.clone();
        rename_file(&mut arguments, path.rsplit('/').next().unwrap_or_default());
        let Ok(arguments) = map_strings(&arguments, &mut |text| {
            Ok::<_, Infallible>(with_placeholders(
                text,
                &self.view.rows,
                self.file_hash.as_deref(),
            ))
        });
        let mut step = Step::from(match arguments {
            Value::String(not_json) => Action::RawCall(not_json),
            arguments => Action::Call(arguments),
        });

        let mut as_sent = results_as_sent(&converted.arguments, text, drift, &self.view.rows);
        let mut accept = Vec::new();
        if let Some(meant) = meant {
            as_sent.retain(|result| *result != meant);
            accept.push(meant.clone());
            // An empty file has no final newline to keep or to lack.
            if text.is_empty() && !meant.ends_with('\n') {
                accept.push(meant + "\n");
            }
        }
        step.expect.as_sent = as_sent;
        step.expect.accept = Some(accept);
        step
    }
}

/// Calls the file `f.txt` wherever a path ends in its name, and keeps any spaces around the path.
fn rename_file(value: &mut Value, name: &str) {
    match value {
        Value::Array(items) => {
            for item in items.iter_mut().filter(|item| item.is_object()) {
                rename_file(item, name);
            }
        }
        Value::Object(fields) => {
            for (key, item) in fields {
                if key == "edits" {
                    rename_file(item, name);
                } else if let Value::String(path) = item
                    && PATH_KEYS.contains(&key.as_str())
                    && path.trim().ends_with(name)
                {
                    *path = path.replacen(path.trim(), MAIN_FILE, 1);
                }
            }
        }
        Value::String(raw) => {
            if let Some(path) = convert::path_of(&raw.as_str().into())
                && path.ends_with(name)
            {
                *raw = raw.replacen(&format!("\"{path}\""), &format!("\"{MAIN_FILE}\""), 1);
            }
        }
        _ => {}
    }
}
