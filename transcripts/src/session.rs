//! Follows each file through a session's reads and edits, and accounts for every edit call.

use std::collections::{HashSet, VecDeque};

use anyhow::Result;
use hashlab_corpus::{Case, validate};

use super::applied_edit::AppliedEdit;
use super::case::{Disclosure, case_of};
use super::failed_edit::FailedEdit;
use super::finding::Finding;
use super::formats::{Event, LoggedCall};
use super::read::Read;
use super::reply::has_failed;
use super::skipped::{Reason, Skipped};
use super::tracked_file::TrackedFile;
use crate::model_call::{KnownText, is_shaped_like_edit, patch_text, path_of, paths_in_patch};

// These bound the memory that a long log takes.
const MOST_FILES: usize = 64;
const MOST_OPEN_CALLS: usize = 256;
const MOST_OPEN_EDITS: usize = 16;
/// After this many other edits of its file, a failure is not going to be retried.
const MOST_EDITS_BEFORE_RETRY: usize = 3;

/// What has become of the edit calls, in all the logs of an import.
#[derive(Default)]
pub struct Ledger {
    pub sound: usize,
    pub skipped: Skipped,
    /// Hashes of the identities of the edit calls so far.
    seen: HashSet<u64>,
}

pub struct Session<'a> {
    /// The calls that wait for their results. The newest is first.
    open_calls: VecDeque<LoggedCall>,
    /// The most recently used is last.
    files: Vec<TrackedFile>,
    ledger: &'a mut Ledger,
    disclosure: Disclosure,
    keep: &'a mut dyn FnMut(Case) -> Result<()>,
}

impl<'a> Session<'a> {
    pub fn new(
        ledger: &'a mut Ledger,
        disclosure: Disclosure,
        keep: &'a mut dyn FnMut(Case) -> Result<()>,
    ) -> Self {
        Self {
            open_calls: VecDeque::new(),
            files: Vec::new(),
            ledger,
            disclosure,
            keep,
        }
    }

    pub(crate) fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::NewSession => self.end()?,
            Event::Skipped { reason, place } => self.ledger.skipped.add(reason, &place, 1),
            Event::Call(call) => {
                self.open_calls.push_front(call);
                self.give_up_on_calls(MOST_OPEN_CALLS);
            }
            Event::Result { id, text, flag } => {
                let oldest = self.open_calls.iter().rposition(|call| call.id == id);
                match oldest.and_then(|position| self.open_calls.remove(position)) {
                    Some(call) if is_edit(&call) => {
                        let is_failure = has_failed(&text, flag);
                        self.edited(call, text, is_failure)?
                    }
                    Some(call) => self.looked_or_wrote(&call, &text)?,
                    None => {}
                }
            }
            Event::Graded { expected, actual } => self.graded(&expected, &actual),
        }
        Ok(())
    }

    /// Hands over all that still waits, and forgets the files.
    pub fn end(&mut self) -> Result<()> {
        self.give_up_on_calls(0);
        for file in std::mem::take(&mut self.files) {
            self.close(file)?;
        }
        Ok(())
    }

    fn give_up_on_calls(&mut self, most_open: usize) {
        while self.open_calls.len() > most_open {
            if let Some(call) = self.open_calls.pop_back().filter(is_edit) {
                self.skip(Reason::EditWithNoResult, &call, 1);
            }
        }
    }

    fn looked_or_wrote(&mut self, call: &LoggedCall, reply: &str) -> Result<()> {
        if call.arguments.get("content").is_some() {
            return self.forget(path_of(&call.arguments));
        }
        for read in Read::all(&call.arguments, reply) {
            let taken = self.take_file(&read.path);
            let mut file = taken.unwrap_or_else(|| TrackedFile::new(tidy(&read.path), &read));
            file.add_read(read);
            self.put_back(file)?;
        }
        Ok(())
    }

    fn edited(&mut self, call: LoggedCall, reply: String, is_failure: bool) -> Result<()> {
        let is_repeat = call.identity.as_ref().is_some_and(|identity| {
            let call = format!("{identity} {}", call.arguments);
            !self
                .ledger
                .seen
                .insert(xxhash_rust::xxh3::xxh3_64(call.as_bytes()))
        });
        let paths = patch_text(&call.arguments)
            .map(paths_in_patch)
            .unwrap_or_default();
        if is_repeat || paths.len() > 1 {
            match (is_repeat, is_failure) {
                (true, _) => self.skip(Reason::InAnotherLog, &call, 1),
                (false, true) => self.skip(Reason::CallNotUnderstood, &call, 1),
                (false, false) => self.ledger.sound += 1,
            }
            let changed = paths
                .into_iter()
                .chain(path_of(&call.arguments))
                .filter(|_| !is_failure);
            return changed.map(Some).try_for_each(|path| self.forget(path));
        }

        let path = path_of(&call.arguments);
        let by_path = path.as_ref().and_then(|path| self.take_file(path));
        let has_wrong_path = path.is_some() && by_path.is_none();
        let file = match by_path {
            None if has_wrong_path && !is_failure => None,
            None => self.take_file_by_anchors(&call, path.is_none()),
            found => found,
        };
        match file {
            None if is_failure => self.skip(Reason::NeverRead, &call, 1),
            None => self.ledger.sound += 1,
            Some(mut file) if is_failure => {
                file.add_failure(call, reply, has_wrong_path);
                self.put_back(file)?;
            }
            Some(mut file) => {
                if file.add_success(call, reply) {
                    self.put_back(file)?;
                } else {
                    self.ledger.sound += 1;
                    self.close(file)?;
                }
            }
        }
        Ok(())
    }

    /// A grade is about one file, so it is of use only if no other was edited.
    fn graded(&mut self, expected: &str, actual: &str) {
        let mut edited = self
            .files
            .iter_mut()
            .filter(|file| !file.applied.is_empty());
        let (Some(file), None) = (edited.next(), edited.next()) else {
            return;
        };
        let [expected, actual] = [expected, actual].map(KnownText::of_text);
        let count = file.applied.len();
        for (position, edit) in file.applied.iter_mut().enumerate() {
            edit.compare_with_grade(&expected, &actual, position + 1 == count);
        }
    }

    /// Takes a file out of the list. One path may be relative and the other absolute.
    fn take_file(&mut self, path: &str) -> Option<TrackedFile> {
        let path = tidy(path);
        let is_other_spelling = |file: &TrackedFile| {
            is_absolute_form(&file.path, &path) || is_absolute_form(&path, &file.path)
        };
        let exact = self.files.iter().position(|file| file.path == path);
        let position = exact.or_else(|| self.files.iter().rposition(is_other_spelling))?;
        Some(self.files.remove(position))
    }

    /// With no path at all and no anchors that tell, a call is about the only file that there is.
    fn take_file_by_anchors(
        &mut self,
        call: &LoggedCall,
        has_no_path: bool,
    ) -> Option<TrackedFile> {
        let named = self
            .files
            .iter()
            .rposition(|file| file.is_named_by_anchors(&call.arguments));
        let only = (has_no_path && self.files.len() == 1).then_some(0);
        Some(self.files.remove(named.or(only)?))
    }

    /// Hands over the edits of which no more will be learnt, and makes the file the most recently used.
    fn put_back(&mut self, mut file: TrackedFile) -> Result<()> {
        let too_many = file.failed.len().saturating_sub(MOST_OPEN_EDITS);
        for (position, failure) in std::mem::take(&mut file.failed).into_iter().enumerate() {
            if position < too_many
                || failure.meant.is_some()
                || failure.edits_since > MOST_EDITS_BEFORE_RETRY
            {
                self.hand_over_failure(failure, &file.path)?;
            } else {
                file.failed.push(failure);
            }
        }
        if file.applied.len() > MOST_OPEN_EDITS {
            self.hand_over_success(file.applied.remove(0), &file.path)?;
        }
        self.files.push(file);
        if self.files.len() > MOST_FILES {
            let oldest = self.files.remove(0);
            self.close(oldest)?;
        }
        Ok(())
    }

    fn forget(&mut self, path: Option<String>) -> Result<()> {
        match path.and_then(|path| self.take_file(&path)) {
            Some(file) => self.close(file),
            None => Ok(()),
        }
    }

    fn close(&mut self, file: TrackedFile) -> Result<()> {
        for failure in file.failed {
            self.hand_over_failure(failure, &file.path)?;
        }
        for edit in file.applied {
            self.hand_over_success(edit, &file.path)?;
        }
        Ok(())
    }

    fn hand_over_failure(&mut self, failure: FailedEdit, path: &str) -> Result<()> {
        let place = failure.call.place.clone();
        let count = failure.count;
        match failure.into_finding() {
            Ok(finding) => self.hand_over(&finding, path)?,
            Err(reason) => self.ledger.skipped.add(reason, &place, count),
        }
        Ok(())
    }

    fn hand_over_success(&mut self, edit: AppliedEdit, path: &str) -> Result<()> {
        let place = edit.call.place.clone();
        let was_altered = edit.was_altered;
        match edit.into_finding() {
            Some(finding) => self.hand_over(&finding, path)?,
            None if was_altered => self.ledger.skipped.add(Reason::AlteredByTool, &place, 1),
            None => self.ledger.sound += 1,
        }
        Ok(())
    }

    fn hand_over(&mut self, finding: &Finding, path: &str) -> Result<()> {
        match case_of(finding, path, self.disclosure) {
            Some(case)
                if validate(&case).is_ok() && case.to_yaml().len() <= hashlab_yaml::MAX_BYTES =>
            {
                (self.keep)(case)?
            }
            Some(_) => self.skip(Reason::PastLimit, &finding.call, finding.count),
            None => self.skip(Reason::CallNotUnderstood, &finding.call, finding.count),
        }
        Ok(())
    }

    fn skip(&mut self, reason: Reason, call: &LoggedCall, count: usize) {
        self.ledger.skipped.add(reason, &call.place, count);
    }
}

/// A call is known by its arguments or, where those are too broken to tell, by its tool's name.
fn is_edit(call: &LoggedCall) -> bool {
    let name = call
        .name
        .rsplit("__")
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let is_named_so = name.contains("edit") && !name.contains("editor") && !name.contains("undo");
    is_shaped_like_edit(&call.arguments)
        || is_named_so
        || ["replace", "insert", "apply_patch"].contains(&&*name)
}

fn tidy(path: &str) -> String {
    path.trim().trim_start_matches("./").to_owned()
}

fn is_absolute_form(absolute: &str, relative: &str) -> bool {
    let folder = absolute.strip_suffix(relative);
    absolute.starts_with('/') && folder.is_some_and(|folder| folder.ends_with('/'))
}
