//! Follows each file through a session's reads and edits, and pairs each failure with its retry.

use std::collections::VecDeque;
use std::sync::LazyLock;

use anyhow::Result;
use hashlab_corpus::{Case, validate};
use regex::Regex;
use serde_json::Value;

use super::Skipped;
use super::carry;
use super::events::{Call, Event};
use super::file::{Failure, File, View};
use super::picture::Picture;
use crate::quote::{Shape, Shown, Sketch};

// These bound the memory that a long log takes.
const MOST_FILES: usize = 64;
const MOST_OPEN_CALLS: usize = 256;
const MOST_OPEN_FAILURES: usize = 16;
/// After this many other edits of its file, a failure is not going to be retried.
const MOST_EDITS_BEFORE_RETRY: usize = 3;

static REFUSAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\A\s*(?:Error|Refused|Validation failed|.*\[E_[A-Z_]+\])")
        .expect("the pattern is valid")
});
static FILE_HASH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:file_hash: |[\[@].*#)(\w{4,})\]?\r?$").expect("the pattern is valid")
});

pub(super) struct Files<'a> {
    open_calls: VecDeque<Call>,
    /// The most recently used is last.
    files: Vec<File>,
    skipped: &'a mut Skipped,
    keep: &'a mut dyn FnMut(Case) -> Result<()>,
}

impl<'a> Files<'a> {
    pub(super) fn new(
        skipped: &'a mut Skipped,
        keep: &'a mut dyn FnMut(Case) -> Result<()>,
    ) -> Self {
        Self {
            open_calls: VecDeque::new(),
            files: Vec::new(),
            skipped,
            keep,
        }
    }

    pub(super) fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::NewSession => self.end_session()?,
            Event::Skipped { reason, place } => self.skipped.add(reason, &place),
            Event::Call(call)
                if carry::is_edit(&call.arguments) || carry::path_of(&call.arguments).is_some() =>
            {
                self.open_calls.push_front(call);
                self.open_calls.truncate(MOST_OPEN_CALLS);
            }
            Event::Call(_) => {}
            Event::Result { id, text, is_error } => {
                let position = self.open_calls.iter().rposition(|call| call.id == id);
                let Some(call) = position.and_then(|position| self.open_calls.remove(position))
                else {
                    return Ok(());
                };
                match (
                    carry::is_edit(&call.arguments),
                    is_error || REFUSAL.is_match(&text),
                ) {
                    (true, true) => self.failed(call, text)?,
                    (true, false) => self.edited(&call, &text)?,
                    (false, false) => self.read_or_written(&call, &text)?,
                    (false, true) => {}
                }
            }
        }
        Ok(())
    }

    pub(super) fn end_session(&mut self) -> Result<()> {
        for call in self
            .open_calls
            .drain(..)
            .filter(|call| carry::is_edit(&call.arguments))
        {
            self.skipped.add("edits with no result", &call.place);
        }
        std::mem::take(&mut self.files)
            .into_iter()
            .try_for_each(|file| self.close(file))
    }

    /// Takes a file out of the list. One path may be relative and the other absolute.
    fn take(&mut self, path: Option<String>) -> Option<File> {
        let path = path?;
        let path = path.trim().trim_start_matches("./");
        let ends_with = |long: &str, short: &str| {
            long.starts_with('/')
                && long
                    .strip_suffix(short)
                    .is_some_and(|rest| rest.ends_with('/'))
        };
        let exact = self.files.iter().position(|file| file.path == path);
        let position = exact.or_else(|| {
            self.files
                .iter()
                .rposition(|file| ends_with(&file.path, path) || ends_with(path, &file.path))
        })?;
        Some(self.files.remove(position))
    }

    fn close(&mut self, mut file: File) -> Result<()> {
        std::mem::take(&mut file.failures)
            .into_iter()
            .try_for_each(|failure| self.finish(&file, failure, None))
    }

    fn read_or_written(&mut self, call: &Call, text: &str) -> Result<()> {
        let (arguments, path) = (&call.arguments, carry::path_of(&call.arguments));
        if arguments.get("content").is_some() {
            return self.take(path).map_or(Ok(()), |file| self.close(file));
        }
        let first = arguments["offset"]
            .as_u64()
            .map_or(1, |offset| offset.clamp(1, u32::MAX.into()) as usize);
        let is_search = ["pattern", "query", "command"]
            .iter()
            .any(|key| arguments.get(key).is_some());
        let Some((shape, rows)) =
            Shape::of_read(text, first).filter(|(_, rows)| !is_search && !rows.is_empty())
        else {
            return Ok(());
        };
        let is_cut = [
            "truncated: true",
            "More lines follow",
            "more lines",
            "with offset",
            "offset=",
        ]
        .iter()
        .any(|notice| {
            text.lines()
                .take(12)
                .chain(text.lines().rev().take(3))
                .any(|line| {
                    line.contains(notice) && !line.starts_with(|first: char| first.is_ascii_digit())
                })
        });
        let fills_limit = arguments["limit"]
            .as_u64()
            .is_some_and(|limit| rows.len() as u64 >= limit)
            && !text.contains("truncated: false");
        let is_whole = rows.contains_key(&1) && !is_cut && !fills_limit;
        let has_empty_row = match shape.native {
            Some("hash") if text.contains("file_hash: ") => Some(true),
            _ if text.starts_with("<file>") || rows.values().any(|row| row.separator == "│") => {
                Some(false)
            }
            _ => None,
        };
        let mut file = self.take(path.clone()).unwrap_or_else(|| {
            let path = path
                .unwrap_or_default()
                .trim()
                .trim_start_matches("./")
                .to_owned();
            File {
                path,
                shape,
                read: View::default(),
                was_read_whole: false,
                file_hash: None,
                latest: View::default(),
                failures: Vec::new(),
            }
        });
        let picture = if is_whole {
            Picture::of_whole_read(&rows, has_empty_row)
        } else {
            file.latest.picture.with_rows(&rows)
        };
        file.learn(&picture);
        if !file
            .read
            .picture
            .is_extended_by(&picture, file.was_read_whole)
        {
            file.read.rows.clear();
        }
        file.read.rows.extend(rows);
        (file.shape, file.was_read_whole) = (shape, is_whole || file.was_read_whole);
        file.file_hash = FILE_HASH.captures(text).map(|found| found[1].to_owned());
        (file.read.picture, file.latest) = (
            picture.clone(),
            View {
                rows: Shown::new(),
                picture,
            },
        );
        self.files.push(file);
        if self.files.len() > MOST_FILES {
            let oldest = self.files.remove(0);
            self.close(oldest)?;
        }
        Ok(())
    }

    fn failed(&mut self, call: Call, reply: String) -> Result<()> {
        let sent = call.arguments.to_string();
        // With its path garbled or left out, a call is still about the file whose rows it quotes.
        let quotes = |file: &mut File| {
            file.read.rows.values().any(|row| {
                (row.hash.len() > 1 && sent.contains(&row.anchor))
                    || (row.text.len() > 8 && sent.contains(&Value::from(&*row.text).to_string()))
            })
        };
        let path = carry::path_of(&call.arguments);
        let is_plausible = path.as_ref().is_some_and(|path| {
            path.chars()
                .all(|each| each.is_alphanumeric() || "/._- @+".contains(each))
        });
        let Some(mut file) = self.take(path.clone()).or_else(|| {
            self.files
                .pop_if(|file| path.is_none() || (!is_plausible && quotes(file)))
        }) else {
            self.skipped.add(
                if path.is_some() {
                    "failures on a file that was never read with anchors"
                } else {
                    "failures in a schema that cannot be carried over"
                },
                &call.place,
            );
            return Ok(());
        };
        let fresh = file.shape.in_reply(&reply);
        if let Some(same) = file.failures.iter_mut().find(|earlier| {
            earlier.call.arguments == call.arguments && earlier.call.model == call.model
        }) {
            same.count += 1;
        } else {
            let uses = |view: &View| {
                view.rows
                    .values()
                    .filter(|row| sent.contains(&row.anchor))
                    .count()
            };
            let view = if uses(&file.latest) > uses(&file.read) {
                &file.latest
            } else {
                &file.read
            };
            let (view, now, file_hash) = (
                view.clone(),
                file.latest.picture.clone(),
                file.file_hash.clone(),
            );
            file.failures.push(Failure {
                call,
                count: 1,
                reply,
                view,
                now,
                file_hash,
                edits_since: 0,
            });
        }
        if !fresh.is_empty() {
            let picture = file.latest.picture.with_rows(&fresh);
            file.learn(&picture);
            file.latest.picture = picture;
            file.latest.rows.extend(fresh);
        }
        if file.failures.len() > MOST_OPEN_FAILURES {
            let oldest = file.failures.remove(0);
            self.finish(&file, oldest, None)?;
        }
        self.files.push(file);
        Ok(())
    }

    fn edited(&mut self, call: &Call, reply: &str) -> Result<()> {
        let Some(mut file) = self.take(carry::path_of(&call.arguments)) else {
            return Ok(());
        };
        let sketches = Sketch::all(&call.arguments).unwrap_or_default();
        let Some(after) = file.result_on(&file.latest.picture, &sketches) else {
            return self.close(file);
        };
        for mut failure in std::mem::take(&mut file.failures) {
            let meant = file
                .is_retry(&sketches, &failure)
                .then(|| file.result_on(&failure.now, &sketches))
                .flatten();
            failure.edits_since += 1;
            if meant.is_some() || failure.edits_since > MOST_EDITS_BEFORE_RETRY {
                self.finish(&file, failure, meant)?;
            } else {
                file.failures.push(failure);
            }
        }
        file.latest = View {
            rows: file.shape.in_reply(reply),
            picture: Picture::of_text(&after),
        };
        self.files.push(file);
        Ok(())
    }

    fn finish(&mut self, file: &File, failure: Failure, meant: Option<String>) -> Result<()> {
        let place = failure.call.place.clone();
        match carry::carry(&failure.call.arguments, file.shape.native)
            .map(|carried| file.case(failure, carried, meant))
        {
            Some(case)
                if validate(&case).is_ok() && case.to_yaml().len() <= hashlab_yaml::MAX_BYTES =>
            {
                return (self.keep)(case);
            }
            Some(_) => self
                .skipped
                .add("failures whose case would be past a limit", &place),
            None => self
                .skipped
                .add("failures in a schema that cannot be carried over", &place),
        }
        Ok(())
    }
}
