//! Follows each file through a session's reads and edits, and pairs each failure with its retry.

use std::collections::VecDeque;
use std::sync::LazyLock;

use anyhow::Result;
use hashlab_corpus::{Case, validate};
use regex::Regex;

use super::convert::{is_edit, path_of};
use super::events::{Event, LoggedCall};
use super::failed_edit::FailedEdit;
use super::read::Read;
use super::skipped::{Reason, Skipped};
use super::tracked_file::TrackedFile;
use crate::model_call::SentEdit;

// These bound the memory that a long log takes.
const MOST_FILES: usize = 64;
const MOST_OPEN_CALLS: usize = 256;
const MOST_OPEN_FAILURES: usize = 16;
/// After this many other edits of its file, a failure is not going to be retried.
const MOST_EDITS_BEFORE_RETRY: usize = 3;

/// How the tools in transcripts start a refusal that they do not mark as an error.
static REFUSAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\A\s*(?:Error|Refused|Validation failed|.*\[E_[A-Z_]+\])")
        .expect("the pattern is valid")
});

pub(super) struct Session<'a> {
    /// The calls that wait for their results. The newest is first.
    open_calls: VecDeque<LoggedCall>,
    /// The most recently used is last.
    files: Vec<TrackedFile>,
    skipped: &'a mut Skipped,
    keep: &'a mut dyn FnMut(Case) -> Result<()>,
}

impl<'a> Session<'a> {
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
            Event::NewSession => self.end()?,
            Event::Skipped { reason, place } => self.skipped.add(reason, &place),
            Event::Call(call) => {
                if is_edit(&call.arguments) || path_of(&call.arguments).is_some() {
                    self.open_calls.push_front(call);
                    self.open_calls.truncate(MOST_OPEN_CALLS);
                }
            }
            Event::Result { id, text, is_error } => {
                let oldest = self.open_calls.iter().rposition(|call| call.id == id);
                if let Some(call) = oldest.and_then(|position| self.open_calls.remove(position)) {
                    self.answered(call, text, is_error)?;
                }
            }
        }
        Ok(())
    }

    /// Hands over every failure that still waits, and forgets the files.
    pub(super) fn end(&mut self) -> Result<()> {
        for call in self.open_calls.drain(..) {
            if is_edit(&call.arguments) {
                self.skipped.add(Reason::EditWithNoResult, &call.place);
            }
        }
        for file in std::mem::take(&mut self.files) {
            self.close(file)?;
        }
        Ok(())
    }

    fn answered(&mut self, call: LoggedCall, reply: String, is_error: bool) -> Result<()> {
        let has_failed = is_error || REFUSAL.is_match(&reply);
        if is_edit(&call.arguments) {
            return if has_failed {
                self.failed(call, reply)
            } else {
                self.edited(&call, &reply)
            };
        }
        if has_failed {
            Ok(())
        } else if call.arguments.get("content").is_some() {
            self.overwritten(&call)
        } else {
            self.read(&call, &reply)
        }
    }

    fn overwritten(&mut self, call: &LoggedCall) -> Result<()> {
        match self.take_file(call) {
            Some(file) => self.close(file),
            None => Ok(()),
        }
    }

    fn read(&mut self, call: &LoggedCall, reply: &str) -> Result<()> {
        let Some(read) = Read::parse(&call.arguments, reply) else {
            return Ok(());
        };
        let mut file = match self.take_file(call) {
            Some(file) => file,
            None => TrackedFile::new(tidy_path(call).unwrap_or_default(), read.pattern),
        };
        file.add_read(read);
        self.files.push(file);
        if self.files.len() > MOST_FILES {
            let oldest = self.files.remove(0);
            self.close(oldest)?;
        }
        Ok(())
    }

    fn failed(&mut self, call: LoggedCall, reply: String) -> Result<()> {
        let path = path_of(&call.arguments);
        // With its path left out, a call is about the last file used. With its path garbled, it is if it quotes that file.
        let is_about = |last_used: &mut TrackedFile| match &path {
            None => true,
            Some(path) => is_garbled(path) && last_used.is_quoted_by(&call),
        };
        let Some(mut file) = self
            .take_file(&call)
            .or_else(|| self.files.pop_if(is_about))
        else {
            let reason = if path.is_some() {
                Reason::NeverRead
            } else {
                Reason::ForeignSchema
            };
            self.skipped.add(reason, &call.place);
            return Ok(());
        };
        file.add_failure(call, reply);
        if file.failures.len() > MOST_OPEN_FAILURES {
            let oldest = file.failures.remove(0);
            self.hand_over(&file, oldest, None)?;
        }
        self.files.push(file);
        Ok(())
    }

    fn edited(&mut self, call: &LoggedCall, reply: &str) -> Result<()> {
        let Some(mut file) = self.take_file(call) else {
            return Ok(());
        };
        // After an edit that cannot be followed, nothing is known of the file.
        let Some(edits) = SentEdit::all(&call.arguments) else {
            return self.close(file);
        };
        let Some(after) = file.after(&edits) else {
            return self.close(file);
        };
        for mut failure in std::mem::take(&mut file.failures) {
            let meant = file.meant_by(&failure, &edits);
            failure.edits_since += 1;
            if meant.is_some() || failure.edits_since > MOST_EDITS_BEFORE_RETRY {
                self.hand_over(&file, failure, meant)?;
            } else {
                file.failures.push(failure);
            }
        }
        file.add_edit(&after, reply);
        self.files.push(file);
        Ok(())
    }

    /// Takes a call's file out of the list. One path may be relative and the other absolute.
    fn take_file(&mut self, call: &LoggedCall) -> Option<TrackedFile> {
        let path = tidy_path(call)?;
        let is_other_spelling = |file: &TrackedFile| {
            is_absolute_form(&file.path, &path) || is_absolute_form(&path, &file.path)
        };
        let exact = self.files.iter().position(|file| file.path == path);
        let position = exact.or_else(|| self.files.iter().rposition(is_other_spelling))?;
        Some(self.files.remove(position))
    }

    fn close(&mut self, mut file: TrackedFile) -> Result<()> {
        for failure in std::mem::take(&mut file.failures) {
            self.hand_over(&file, failure, None)?;
        }
        Ok(())
    }

    fn hand_over(
        &mut self,
        file: &TrackedFile,
        failure: FailedEdit,
        meant: Option<String>,
    ) -> Result<()> {
        let place = failure.call.place.clone();
        let Some(case) = failure.into_case(&file.path, file.pattern.native, meant) else {
            self.skipped.add(Reason::ForeignSchema, &place);
            return Ok(());
        };
        if validate(&case).is_err() || case.to_yaml().len() > hashlab_yaml::MAX_BYTES {
            self.skipped.add(Reason::PastLimit, &place);
            return Ok(());
        }
        (self.keep)(case)
    }
}

fn tidy_path(call: &LoggedCall) -> Option<String> {
    let path = path_of(&call.arguments)?;
    Some(path.trim().trim_start_matches("./").to_owned())
}

fn is_absolute_form(absolute: &str, relative: &str) -> bool {
    let folder = absolute.strip_suffix(relative);
    absolute.starts_with('/') && folder.is_some_and(|folder| folder.ends_with('/'))
}

fn is_garbled(path: &str) -> bool {
    path.chars()
        .any(|each| !each.is_alphanumeric() && !"/._- @+".contains(each))
}
