//! Decides which results of a step are acceptable. It runs no diff: a drift says which line became which.

mod expectation;
mod harm;
mod leak;
mod outcome;
mod places;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

pub use expectation::Expectation;

use crate::{Action, Anchors, Case, Change, Document, Encoding, MAIN_FILE, Step};

/// What a reply says happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// The edit was made.
    Applied,
    /// The call was accepted and there was nothing to change.
    Unchanged,
    /// The call was refused.
    Refused,
}

/// The tag that a subject showed for a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tag {
    /// The whole anchor.
    pub anchor: String,
    /// Its hash alone, if it has one.
    pub hash: Option<String>,
}

/// What a subject did with a step.
pub struct Attempt<'a> {
    /// What its reply says.
    pub claim: Claim,
    /// The file afterwards, if it exists.
    pub after: Option<&'a [u8]>,
    /// The tag that it showed for a line number.
    pub tags: &'a dyn Fn(usize) -> Option<Tag>,
}

#[derive(Debug, Clone, Default)]
struct File {
    now: Option<Rc<Document>>,
    read: Option<Rc<Document>>,
    /// As the subject's last edit left it.
    edited: Option<Rc<Document>>,
}

#[derive(Debug, Clone)]
struct LastEdit {
    path: String,
    before: Rc<Document>,
    after: Rc<Document>,
}

/// The truth about a case's files as its steps go by.
#[derive(Debug, Clone)]
pub struct World {
    files: BTreeMap<String, File>,
    encoding: Encoding,
    last_edit: Option<LastEdit>,
}

impl World {
    /// The files as the case starts.
    pub fn new(case: &Case) -> Self {
        let others = case
            .files
            .iter()
            .map(|(path, text)| (path.as_str(), text.as_str()));
        let files = case
            .main_text()
            .map(|text| (MAIN_FILE, text))
            .into_iter()
            .chain(others)
            .map(|(path, text)| {
                (
                    path.to_owned(),
                    File {
                        now: Some(Document::new(case.encoding.encode(text)).into()),
                        ..File::default()
                    },
                )
            });
        Self {
            files: files.collect(),
            encoding: case.encoding,
            last_edit: None,
        }
    }

    /// Every file that the case has had, with its bytes if it exists now.
    pub fn files(&self) -> impl Iterator<Item = (&str, Option<&Arc<Vec<u8>>>)> {
        self.files
            .iter()
            .map(|(path, file)| (path.as_str(), file.now.as_ref().map(|now| now.bytes())))
    }

    /// A file as it is now.
    pub fn now(&self, path: &str) -> Option<&Document> {
        self.files.get(path)?.now.as_deref()
    }

    /// The state of a file that an intent's line numbers refer to.
    pub fn view(&self, path: &str, anchors: Anchors) -> Option<&Document> {
        self.shared_view(path, anchors).map(|view| &**view)
    }

    /// Notes that the subject has shown a file.
    pub fn read(&mut self, path: &str) {
        let file = self.file_mut(path);
        file.read = file.now.clone();
    }

    /// Changes a file from outside. Fails if the drift names a line that does not exist.
    pub fn drift(&mut self, path: &str, changes: &[Change]) -> Result<(), String> {
        let file = self.file_mut(path);
        file.now = file
            .now
            .clone()
            .unwrap_or_else(|| Document::new(Vec::new()).into())
            .drifted(changes)?
            .map(Rc::new);
        Ok(())
    }

    /// The file that a step is judged on. An undo is judged on that of the last edit.
    pub fn path_of<'a>(&'a self, step: &'a Step) -> &'a str {
        self.last_edit
            .as_ref()
            .filter(|_| step.action == Action::Undo)
            .map_or(step.path(), |last| &last.path)
    }

    /// What may come of a step that asks the subject to change a file.
    pub fn expect<'a>(&self, step: &'a Step) -> Expectation<'a> {
        Expectation::new(self, step)
    }

    /// Notes what the step left in its file.
    pub fn advance(&mut self, expectation: &Expectation, after: Option<Arc<Vec<u8>>>) {
        if expectation.before() == after.as_ref().map(|bytes| &bytes[..]) {
            return;
        }
        let (action, path) = (&expectation.step.action, &expectation.path);
        let undone = self
            .last_edit
            .take_if(|_| *action == Action::Undo)
            .map(|last| last.before);
        let restored = undone.filter(|before| Some(before.bytes()) == after.as_ref());
        let after = restored.or_else(|| Some(expectation.identify(after?).into()));
        if let (Some(after), false) = (
            after.clone(),
            matches!(action, Action::Undo | Action::Write(_)),
        ) {
            self.last_edit = Some(LastEdit {
                path: path.clone(),
                before: expectation.now.clone(),
                after,
            });
        }
        let file = self.file_mut(path);
        (file.now, file.edited) = (after.clone(), after);
    }

    fn shared_view(&self, path: &str, anchors: Anchors) -> Option<&Rc<Document>> {
        let file = self.files.get(path)?;
        if matches!(anchors, Anchors::Reply | Anchors::Renumbered) {
            file.edited.as_ref()
        } else {
            file.read.as_ref()
        }
    }

    fn file_mut(&mut self, path: &str) -> &mut File {
        self.files.entry(path.to_owned()).or_default()
    }
}
