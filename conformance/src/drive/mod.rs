//! Drives a subject as its manifest says: renders calls, and reads rows and refusals out of replies.

mod intent;
mod literal;
mod rows;
mod template;

use hashlab_corpus::{Claim, Span};
use hashlab_yaml::Invalid;
use regex::Regex;
use serde_json::{Value, json};

pub(crate) use intent::{Intent, OTHER_BREAKS};
pub(crate) use rows::{Row, Seen};

use crate::subject::manifest::{CallTemplate, Transport};
use crate::subject::{Call, Failure, Manifest, Response};

/// A manifest with its patterns compiled.
pub(crate) struct Driver {
    pub(crate) manifest: Manifest,
    /// Every edit carries the optional file hash.
    pub(crate) sends_guard: bool,
    rows: Vec<Regex>,
    reply_rows: Vec<Regex>,
    file_hash: Option<Regex>,
    refusal: Option<Regex>,
    unchanged: Regex,
    kinds: Vec<(String, Regex)>,
}

impl Driver {
    pub(crate) fn new(manifest: Manifest) -> Result<Self, Invalid> {
        let compile = |key: &str, pattern: &String| {
            Regex::new(pattern).map_err(|error| Invalid::new(key, error.to_string()))
        };
        let row_patterns = |key: &str, patterns: &[String]| -> Result<Vec<_>, _> {
            let has_anchor =
                |regex: &Regex| regex.capture_names().any(|name| name == Some("anchor"));
            let compiled = patterns
                .iter()
                .map(|pattern| compile(key, pattern))
                .collect::<Result<Vec<_>, _>>()?;
            if compiled.iter().all(has_anchor) {
                Ok(compiled)
            } else {
                Err(Invalid::new(key, "needs a group called `anchor`"))
            }
        };
        validate(&manifest)?;
        let (read, refusal) = (&manifest.read, &manifest.refusal);
        let kinds = refusal
            .kinds
            .iter()
            .map(|(kind, pattern)| Ok((kind.clone(), compile("refusal.kinds", pattern)?)));
        Ok(Self {
            rows: row_patterns("read.rows", &read.rows)?,
            reply_rows: row_patterns("read.reply_rows", &read.reply_rows)?,
            file_hash: read
                .file_hash
                .as_ref()
                .map(|pattern| compile("read.file_hash", pattern))
                .transpose()?,
            refusal: refusal
                .text
                .as_ref()
                .map(|pattern| compile("refusal.text", pattern))
                .transpose()?,
            unchanged: compile("refusal.unchanged", &refusal.unchanged)?,
            kinds: kinds.collect::<Result<_, Invalid>>()?,
            sends_guard: false,
            manifest,
        })
    }

    /// The call that shows `window`, or the whole file if the tool has no pages. Also the first line that it asks for.
    pub(crate) fn read_call(
        &self,
        path: &str,
        window: Option<Span>,
    ) -> Result<(Call, usize), Failure> {
        let page = self.manifest.read.page.as_ref().zip(window);
        let values = |name: &str| match (name, window) {
            ("path", _) => Some(json!(path)),
            ("skip", Some(window)) => Some(json!(window.from - 1)),
            ("first", Some(window)) => Some(json!(window.from)),
            ("last", Some(window)) => Some(json!(window.to)),
            ("count", Some(window)) => Some(json!(window.indexes().len())),
            _ => None,
        };
        let mut call = template::call(&self.manifest.read.call, &values)?;
        match (
            &mut call.arguments,
            page.map(|(page, _)| template::fill(page, &values))
                .transpose()?,
        ) {
            (Value::Array(words), Some(Value::Array(more))) => words.extend(more),
            (arguments, Some(more)) => hashlab_yaml::merge(arguments, more),
            (_, None) => {}
        }
        Ok((call, page.map_or(1, |(_, window)| window.from)))
    }

    pub(crate) fn write_call(
        &self,
        path: &str,
        content: &str,
        exists: bool,
    ) -> Result<Call, Failure> {
        let template = self
            .manifest
            .write
            .as_ref()
            .filter(|_| !(exists && self.manifest.write_creates_only));
        let values = |name: &str| {
            [("path", path), ("content", content)]
                .iter()
                .find(|(key, _)| *key == name)
                .map(|(_, text)| json!(text))
        };
        template::call(
            template.ok_or(Failure::unsupported(
                "it has no call that writes this file whole",
            ))?,
            &values,
        )
    }

    pub(crate) fn undo_call(&self, path: &str) -> Result<Call, Failure> {
        let template = self
            .manifest
            .undo
            .as_ref()
            .ok_or(Failure::unsupported("it has no undo"))?;
        template::call(template, &|name| (name == "path").then(|| json!(path)))
    }

    /// Fills in what the manifest can tell from the reply's words.
    pub(crate) fn interpret(&self, response: &mut Response) {
        response.refused |= self
            .refusal
            .as_ref()
            .is_some_and(|pattern| pattern.is_match(&response.text));
        if response.refused && response.kind.is_none() {
            response.kind = self
                .kinds
                .iter()
                .find(|(_, pattern)| pattern.is_match(&response.text))
                .map(|(kind, _)| kind.clone());
        }
    }

    pub(crate) fn claim(&self, response: &Response, untouched: bool) -> Claim {
        match response.outcome.as_deref() {
            _ if response.refused => Claim::Refused,
            Some("unchanged" | "refused") => Claim::Unchanged,
            None if untouched && self.unchanged.is_match(&response.text) => Claim::Unchanged,
            _ => Claim::Applied,
        }
    }
}

fn validate(manifest: &Manifest) -> Result<(), Invalid> {
    let require = |holds: bool, key: &str, message: &str| {
        if holds {
            Ok(())
        } else {
            Err(Invalid::new(key, message))
        }
    };
    let batch = manifest.batch.as_ref();
    let searches =
        manifest.edit.search.is_some() || batch.is_some_and(|batch| batch.items.search.is_some());
    let replaces = manifest.edit.replace.is_some() || manifest.edit.replace_line.is_some();
    let replaces = replaces
        || batch.is_some_and(|batch| {
            batch.items.replace.is_some() || batch.items.replace_line.is_some()
        });
    require(
        manifest.read.call != CallTemplate::default(),
        "read",
        "needs a `call`, or the manifest needs `like`",
    )?;
    require(
        searches || replaces,
        "edit",
        "needs `replace`, `replace_line` or `search`, here or under `batch.items`",
    )?;
    require(
        searches || !manifest.read.rows.is_empty(),
        "read",
        "needs `rows`, to capture anchors",
    )?;
    require(
        manifest
            .timeout
            .is_none_or(|seconds| seconds > 0.0 && seconds <= 86_400.0),
        "timeout",
        "must be above 0, and at most a day",
    )?;
    let takes_words = manifest.transport == Transport::Command;
    let expected = if takes_words {
        "must be a list of words with the `command` transport"
    } else {
        "must be a mapping"
    };
    let arguments = &manifest.read.call.arguments;
    require(
        if takes_words {
            arguments.is_array()
        } else {
            arguments.is_object()
        },
        "read.call.arguments",
        expected,
    )?;
    template::validate(manifest)
}
