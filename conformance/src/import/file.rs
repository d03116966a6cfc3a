//! What a transcript has told of one file, and the case that a failure on it makes.

use std::convert::Infallible;

use hashlab_corpus::{Action, Case, MAIN_FILE, Provenance, Step, map_strings};
use serde_json::Value;

use super::carry::{self, Carried};
use super::events::Call;
use super::picture::Picture;
use crate::quote::{PATH_KEYS, Shape, Shown, Sketch, result_of, with_placeholders};
use crate::text::cut;

/// Some rows, and the text that they were shown of.
#[derive(Clone, Default)]
pub(super) struct View {
    pub(super) rows: Shown,
    pub(super) picture: Picture,
}

pub(super) struct Failure {
    pub(super) call: Call,
    pub(super) count: usize,
    pub(super) reply: String,
    /// What its anchors came from.
    pub(super) view: View,
    /// The file when the call was made, as far as is known.
    pub(super) now: Picture,
    pub(super) file_hash: Option<String>,
    pub(super) edits_since: usize,
}

pub(super) struct File {
    pub(super) path: String,
    pub(super) shape: &'static Shape,
    pub(super) read: View,
    pub(super) was_read_whole: bool,
    pub(super) file_hash: Option<String>,
    /// The file as it is now, with the rows that replies have shown of it.
    pub(super) latest: View,
    pub(super) failures: Vec<Failure>,
}

impl File {
    /// Newer rows either fill in what the open failures did not know, or show that the file had changed under them.
    pub(super) fn learn(&mut self, picture: &Picture) {
        for failure in self
            .failures
            .iter_mut()
            .filter(|failure| failure.edits_since == 0)
        {
            if failure.view.picture == failure.now
                && failure.now.is_extended_by(picture, self.was_read_whole)
            {
                failure.view.picture = picture.clone();
            }
            failure.now = picture.clone();
        }
    }

    /// The line of `picture` that an anchor stands for, by the newest row that had it.
    pub(super) fn line_in(&self, picture: &Picture, anchor: &str) -> Option<usize> {
        let anchor = anchor.trim_start_matches([' ', '>', '+']);
        let mut rows = self.latest.rows.iter().chain(&self.read.rows);
        let named = rows.find(|(_, row)| {
            anchor
                .strip_prefix(&row.anchor)
                .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        });
        named.and_then(|(&number, row)| picture.find(number, &row.text))
    }

    pub(super) fn result_on(&self, picture: &Picture, sketches: &[Sketch]) -> Option<String> {
        result_of(sketches, &picture.text(), &[], &|anchor| {
            self.line_in(picture, anchor)
        })
        .filter(|_| !sketches.is_empty())
    }

    /// A retry repeats some of the new text, or names one of the same lines, or follows a call that said neither.
    pub(super) fn is_retry(&self, retry: &[Sketch], failure: &Failure) -> bool {
        let sent = failure.call.arguments.to_string().replace('\\', "");
        let mut new_lines = retry
            .iter()
            .flat_map(|sketch| sketch.lines.iter().flatten())
            .map(|line| line.trim())
            .filter(|line| line.len() > 2);
        let repeats_text = new_lines.any(|line| {
            sent.contains(
                &Value::from(line)
                    .to_string()
                    .replace('\\', "")
                    .trim_matches('"')
                    .to_owned(),
            )
        });
        let anchors = retry
            .iter()
            .flat_map(|sketch| [&sketch.start, &sketch.end])
            .flatten();
        let lines: Vec<_> = anchors
            .filter_map(|anchor| self.line_in(&failure.now, anchor))
            .collect();
        let quoted = failure.view.rows.iter().filter(|(_, row)| {
            sent.contains(&row.anchor)
                || (row.hash.len() > 1 && sent.contains(&format!("{}{}", row.hash, row.separator)))
        });
        let named: Vec<_> = quoted
            .map(|(&number, row)| failure.now.find(number, &row.text).unwrap_or(number))
            .collect();
        let same_lines = lines
            .iter()
            .min()
            .zip(lines.iter().max())
            .is_some_and(|(first, last)| named.iter().any(|line| (first..=last).contains(&line)));
        let said_text = Sketch::all(&failure.call.arguments)
            .into_iter()
            .flatten()
            .flat_map(|sketch| sketch.lines)
            .flatten()
            .any(|line| line.trim().len() > 2);
        repeats_text || same_lines || (failure.edits_since == 0 && named.is_empty() && !said_text)
    }

    pub(super) fn case(&self, failure: Failure, carried: Carried, meant: Option<String>) -> Case {
        let Failure {
            call,
            count,
            reply,
            view,
            now,
            file_hash,
            ..
        } = failure;
        let (text, drift) = (view.picture.text(), view.picture.drift_to(&now));
        let mut arguments = carried.arguments.clone();
        self.rename(&mut arguments);
        let mut abstracted = |text: &str| {
            Ok::<_, Infallible>(with_placeholders(text, &view.rows, file_hash.as_deref()))
        };
        let Ok(arguments) = map_strings(&arguments, &mut abstracted);
        let mut step: Step = if let Value::String(raw) = arguments {
            Action::RawCall(raw)
        } else {
            Action::Call(arguments)
        }
        .into();
        step.expect.as_sent = Sketch::as_sent(&carried.arguments, &text, &drift, &view.rows);
        step.expect
            .as_sent
            .retain(|text| Some(text) != meant.as_ref());
        let about = if meant.is_some() {
            "What was meant is taken from a retry that succeeded."
        } else {
            "No retry shows what was meant, so no result is listed as correct."
        };
        // An empty file has no final newline to keep or to lack.
        let either_ending = meant
            .iter()
            .filter(|meant| text.is_empty() && !meant.ends_with('\n'))
            .map(|meant| format!("{meant}\n"))
            .collect();
        step.expect.accept = Some([Vec::from_iter(meant), either_ending].concat());

        let window = (text.lines().count() > 1000)
            .then(|| view.rows.keys().next().zip(view.rows.keys().last()))
            .flatten();
        let read = window.map(|(&from, &to)| Action::Read(Some(hashlab_corpus::Span { from, to })));
        let steps = read
            .into_iter()
            .chain((!drift.is_empty()).then_some(Action::Drift(drift)))
            .map(Step::from)
            .chain([step]);
        let mut case = Case::new("imported", "imported", text.into(), steps.collect());
        (case.about, case.dialect) = (about.into(), Some(carried.dialect.into()));
        let origin = &mut case.origin;
        let is_verbatim = !carried.is_ported && self.shape.native == Some(carried.dialect);
        origin.provenance = if is_verbatim {
            Provenance::Verbatim
        } else {
            Provenance::Restaged
        };
        (origin.source, origin.model, origin.tool) =
            (Some(call.place), Some(call.model), Some(call.tool));
        (origin.evidence, origin.ported, origin.count) =
            (Some("transcript".into()), carried.is_ported, Some(count));
        origin.happened = Some(cut(
            reply
                .trim()
                .lines()
                .take(2)
                .collect::<Vec<_>>()
                .join(" ")
                .as_str(),
            200,
        ));
        case
    }

    /// Calls the file `f.txt`, and keeps any spaces around its name.
    fn rename(&self, value: &mut Value) {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        match value {
            Value::Array(items) => items
                .iter_mut()
                .filter(|item| item.is_object())
                .for_each(|item| self.rename(item)),
            Value::Object(fields) => {
                for (key, item) in fields {
                    match item {
                        Value::String(path)
                            if PATH_KEYS.contains(&key.as_str()) && path.trim().ends_with(name) =>
                        {
                            *path = path.replacen(path.trim(), MAIN_FILE, 1)
                        }
                        _ if key == "edits" => self.rename(item),
                        _ => {}
                    }
                }
            }
            Value::String(raw) => {
                if let Some(path) =
                    carry::path_of(&raw.as_str().into()).filter(|path| path.ends_with(name))
                {
                    *raw = raw.replacen(&format!("\"{path}\""), &format!("\"{MAIN_FILE}\""), 1);
                }
            }
            _ => {}
        }
    }
}
