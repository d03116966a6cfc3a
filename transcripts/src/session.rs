//! Follows each file through a session's reads and edits, and accounts for every edit call.

use std::collections::{BTreeSet, HashSet, VecDeque};

use anyhow::Result;
use hashlab_corpus::{Case, validate};

use super::applied_edit::AppliedEdit;
use super::case::{Disclosure, case_of};
use super::complaint::Complaint;
use super::failed_edit::FailedEdit;
use super::finding::Finding;
use super::formats::{Event, Flag, Gap, LoggedCall};
use super::hunk::FailedHunk;
use super::other_call::{Effect, effect_of, gap_of, short_name};
use super::quotation::Quotation;
use super::read::Read;
use super::reply::has_failed;
use super::shell::command_of;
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
    has_an_edit_call: bool,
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
            has_an_edit_call: false,
            ledger,
            disclosure,
            keep,
        }
    }

    pub(crate) fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::NewSession => self.end()?,
            Event::Gap(gap) => self.add_gap(gap)?,
            Event::Skipped { reason, place } => {
                self.has_an_edit_call |= reason.counts_calls();
                self.ledger.skipped.add(reason, &place, 1);
            }
            Event::FileHolds { path, text } => {
                let read = Read::of_text(tidy(&path), KnownText::of_text(&text));
                self.with_file(&read.path, |file| file.show(read.view))?;
            }
            Event::Call(call) => self.called(call)?,
            Event::Result { id, text, flag } => {
                let oldest = self.open_calls.iter().rposition(|call| call.id == id);
                match oldest.and_then(|position| self.open_calls.remove(position)) {
                    Some(call) if is_edit(&call) => self.edited(call, text, flag)?,
                    Some(call) => self.answered(&call, &text, flag)?,
                    None => {}
                }
            }
            Event::Graded { expected, actual } => self.graded(&expected, &actual),
        }
        Ok(())
    }

    pub(crate) fn note_if_without_edits(&mut self, log: &str) {
        if !self.has_an_edit_call {
            self.ledger.skipped.add(Reason::NoEditCall, log, 1);
        }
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
                self.skip(Reason::EditWithNoResult, &call);
            }
        }
    }

    fn add_gap(&mut self, gap: Gap) -> Result<()> {
        for mut file in std::mem::take(&mut self.files) {
            file.add_gap(gap);
            self.put_back(file)?;
        }
        Ok(())
    }

    fn called(&mut self, call: LoggedCall) -> Result<()> {
        if is_edit(&call) {
            self.has_an_edit_call = true;
        } else if let Some(gap) = gap_of(&call) {
            // A command may do its work at any time until its result, and that may never come.
            self.add_gap(gap)?;
            if command_of(&call.arguments).is_some_and(|command| runs_a_patch(&command)) {
                self.has_an_edit_call = true;
                self.skip(Reason::InAScript, &call);
            }
        }
        self.open_calls.push_front(call);
        self.give_up_on_calls(MOST_OPEN_CALLS);
        Ok(())
    }

    /// Takes the result of a call that is no edit.
    fn answered(&mut self, call: &LoggedCall, reply: &str, flag: Flag) -> Result<()> {
        if let Some(gap) = gap_of(call) {
            self.add_gap(gap)?;
        }
        match effect_of(call, reply, flag) {
            Effect::Unknown => self.add_gap(Gap::Command),
            Effect::Writes(Read { path, view }) => {
                self.with_file(&resolved(&path, call), |file| file.add_write(view))
            }
            Effect::Shows(reads) => reads.into_iter().try_for_each(|Read { path, view }| {
                self.with_file(&resolved(&path, call), |file| file.add_read(view))
            }),
        }
    }

    fn edited(&mut self, call: LoggedCall, reply: String, flag: Flag) -> Result<()> {
        let is_failure = has_failed(&reply, flag);
        if self.is_in_an_earlier_log(&call) {
            self.skip(Reason::InAnotherLog, &call);
            return self.lose_track(&call);
        }
        if is_failure {
            return self.failed(call, reply);
        }
        let file = match &paths_of(&call)[..] {
            [] => self.take_file_by_anchors(&call, true),
            [path] => self.take_file(path),
            _ => None,
        };
        let Some(mut file) = file else {
            self.ledger.sound += 1;
            return self.lose_track(&call);
        };
        if !file.add_success(call, reply) {
            self.ledger.sound += 1;
        }
        self.put_back(file)
    }

    fn is_in_an_earlier_log(&mut self, call: &LoggedCall) -> bool {
        let Some(identity) = &call.identity else {
            return false;
        };
        let call = format!("{identity} {}", call.arguments);
        let hash = xxhash_rust::xxh3::xxh3_64(call.as_bytes());
        !self.ledger.seen.insert(hash)
    }

    /// Takes an edit that is not followed, and may have changed its files.
    fn lose_track(&mut self, call: &LoggedCall) -> Result<()> {
        let paths = paths_of(call);
        if paths.is_empty() {
            return self.add_gap(Gap::Command);
        }
        for path in paths {
            if let Some(mut file) = self.take_file(&path) {
                file.start_afresh(None);
                self.put_back(file)?;
            }
        }
        Ok(())
    }

    fn failed(&mut self, call: LoggedCall, reply: String) -> Result<()> {
        let complaint = Complaint::of(&reply);
        if let Some(excuse) = complaint.excuse() {
            self.skip(excuse, &call);
            return match complaint {
                Complaint::Cancelled => Ok(()),
                // The user may have stepped in, or the host may have seen the file change.
                _ => self.add_gap(Gap::User),
            };
        }
        let hunk = patch_text(&call.arguments).and_then(|patch| FailedHunk::of(patch, &reply));
        let mut paths = paths_of(&call);
        let mut failure = FailedEdit::new(call, reply, complaint);
        if let Some(hunk) = hunk {
            paths = vec![resolved(&hunk.path, &failure.call)];
            failure.quotation = Some(Quotation::of_hunk(&hunk));
        }
        let file = match &paths[..] {
            [] => self.take_file_by_anchors(&failure.call, true),
            // A search needs no earlier read, and a later one may show what it met.
            [path] if failure.quotation.is_some() => Some(self.take_or_start_file(path)),
            [path] => self.take_file(path).or_else(|| {
                failure.has_wrong_path = complaint == Complaint::NoFile;
                failure
                    .has_wrong_path
                    .then(|| self.take_file_by_anchors(&failure.call, false))?
            }),
            _ => {
                self.skip(Reason::CallNotUnderstood, &failure.call);
                return Ok(());
            }
        };
        let Some(mut file) = file else {
            self.skip(Reason::NeverRead, &failure.call);
            return Ok(());
        };
        file.add_failure(failure);
        self.put_back(file)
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

    fn with_file(&mut self, path: &str, change: impl FnOnce(&mut TrackedFile)) -> Result<()> {
        let mut file = self.take_or_start_file(path);
        change(&mut file);
        self.put_back(file)
    }

    fn take_or_start_file(&mut self, path: &str) -> TrackedFile {
        let taken = self.take_file(path);
        taken.unwrap_or_else(|| TrackedFile::new(path.into()))
    }

    /// Takes a file out of the list. One path may be relative and the other absolute.
    fn take_file(&mut self, path: &str) -> Option<TrackedFile> {
        let is_other_spelling = |file: &TrackedFile| {
            is_absolute_form(&file.path, path) || is_absolute_form(path, &file.path)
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
            .rposition(|file| file.versions.are_named_by(&call.arguments));
        let only = (has_no_path && self.files.len() == 1).then_some(0);
        Some(self.files.remove(named.or(only)?))
    }

    /// Hands over the edits of which no more will be learnt, and makes the file the most recently used.
    fn put_back(&mut self, mut file: TrackedFile) -> Result<()> {
        let too_many = file.failed.len().saturating_sub(MOST_OPEN_EDITS);
        for (position, failure) in std::mem::take(&mut file.failed).into_iter().enumerate() {
            if position < too_many || failure.later.len() > MOST_EDITS_BEFORE_RETRY {
                self.hand_over_failure(failure, &file)?;
            } else {
                file.failed.push(failure);
            }
        }
        for edit in std::mem::take(&mut file.settled) {
            self.hand_over_success(edit, &file.path)?;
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

    fn close(&mut self, mut file: TrackedFile) -> Result<()> {
        for failure in std::mem::take(&mut file.failed) {
            self.hand_over_failure(failure, &file)?;
        }
        for edit in file.applied {
            self.hand_over_success(edit, &file.path)?;
        }
        Ok(())
    }

    fn hand_over_failure(&mut self, failure: FailedEdit, file: &TrackedFile) -> Result<()> {
        let place = failure.call.place.clone();
        let count = failure.count;
        match failure.into_finding(&file.anchors) {
            Ok(finding) => self.hand_over(finding, &file.path)?,
            Err(reason) => self.ledger.skipped.add(reason, &place, count),
        }
        Ok(())
    }

    fn hand_over_success(&mut self, edit: AppliedEdit, path: &str) -> Result<()> {
        let place = edit.call.place.clone();
        let was_altered = edit.was_altered;
        match edit.into_finding() {
            Some(finding) => self.hand_over(finding, path)?,
            None if was_altered => self.ledger.skipped.add(Reason::AlteredByTool, &place, 1),
            None => self.ledger.sound += 1,
        }
        Ok(())
    }

    fn hand_over(&mut self, finding: Finding, path: &str) -> Result<()> {
        let (place, count) = (finding.call.place.clone(), finding.count);
        match case_of(finding, path, self.disclosure) {
            Some(case)
                if validate(&case).is_ok() && case.to_yaml().len() <= hashlab_yaml::MAX_BYTES =>
            {
                (self.keep)(case)?
            }
            Some(_) => self.ledger.skipped.add(Reason::PastLimit, &place, count),
            None => self
                .ledger
                .skipped
                .add(Reason::CallNotUnderstood, &place, count),
        }
        Ok(())
    }

    fn skip(&mut self, reason: Reason, call: &LoggedCall) {
        self.ledger.skipped.add(reason, &call.place, 1);
    }
}

/// A call is known by its arguments or, where those are too broken to tell, by its tool's name.
fn is_edit(call: &LoggedCall) -> bool {
    let name = short_name(call);
    let is_named_so = name.contains("edit") && !name.contains("editor") && !name.contains("undo");
    is_shaped_like_edit(&call.arguments)
        || is_named_so
        || ["replace", "insert", "apply_patch"].contains(&&*name)
}

fn runs_a_patch(command: &str) -> bool {
    command.contains("apply_patch") && command.contains("*** Begin Patch")
}

/// The files that an edit names, each once.
fn paths_of(call: &LoggedCall) -> Vec<String> {
    let in_patch = patch_text(&call.arguments).map(paths_in_patch);
    let named = in_patch
        .into_iter()
        .flatten()
        .chain(path_of(&call.arguments));
    let paths: BTreeSet<_> = named.map(|path| resolved(&path, call)).collect();
    Vec::from_iter(paths)
}

/// A relative path becomes absolute, if the log says where the call was made.
fn resolved(path: &str, call: &LoggedCall) -> String {
    let path = tidy(path);
    let is_relative = !path.starts_with(['/', '~']) && !path.contains(':');
    match call.arguments["workdir"]
        .as_str()
        .or(call.folder.as_deref())
    {
        Some(folder) if is_relative && folder.starts_with('/') => {
            format!("{}/{path}", folder.trim_end_matches('/'))
        }
        _ => path,
    }
}

fn tidy(path: &str) -> String {
    path.trim().trim_start_matches("./").to_owned()
}

fn is_absolute_form(absolute: &str, relative: &str) -> bool {
    let folder = absolute.strip_suffix(relative);
    absolute.starts_with('/') && folder.is_some_and(|folder| folder.ends_with('/'))
}
