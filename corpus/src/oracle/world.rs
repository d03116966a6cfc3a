//! The truth about a case's files as its steps go by, and what each client has been shown of them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::expectation::{Expectation, Scene};
use super::knowledge::{Knowledge, View};
use crate::{
    Action, Anchors, Case, Change, Client, Document, Encoding, MAIN_FILE, Mode, Step, Swap,
    is_outside,
};

#[derive(Debug, Clone, Default)]
struct File {
    now: Option<Rc<Document>>,
    mode: Option<Mode>,
    /// By the index of the client.
    known: [Rc<Knowledge>; 2],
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
    /// Symbolic and hard links, each with the path of its file.
    links: BTreeMap<String, String>,
    encoding: Encoding,
    /// The folder `outside` lies beyond the subject's root.
    has_an_outside: bool,
    /// What an undo would take back, by the index of the client.
    last_edits: [Option<LastEdit>; 2],
}

impl World {
    /// The files as the case starts.
    pub fn new(case: &Case) -> Self {
        let main = case.main_text().map(|text| (MAIN_FILE, text));
        let others = case
            .files
            .iter()
            .map(|(path, text)| (path.as_str(), text.as_str()));
        let mut files = BTreeMap::new();
        for (path, text) in main.into_iter().chain(others) {
            let now = Some(Rc::new(case.document_of(text)));
            let mode = case.modes.get(path).copied();
            files.insert(
                path.to_owned(),
                File {
                    now,
                    mode,
                    ..File::default()
                },
            );
        }
        let mut links = case.symlinks.clone();
        links.extend(case.hard_links.clone());
        Self {
            files,
            links,
            encoding: case.encoding,
            has_an_outside: case.outside.is_some(),
            last_edits: Default::default(),
        }
    }

    /// Every file that the case has had, with its bytes if it exists now. Links are not listed.
    pub fn files(&self) -> impl Iterator<Item = (&str, Option<&Arc<Vec<u8>>>)> {
        self.files
            .iter()
            .map(|(path, file)| (path.as_str(), file.now.as_ref().map(|now| now.bytes())))
    }

    /// A file as it is now.
    pub fn now(&self, path: &str) -> Option<&Document> {
        self.file(path)?.now.as_deref()
    }

    /// The same, to keep.
    pub fn snapshot(&self, path: &str) -> Option<Rc<Document>> {
        self.file(path)?.now.clone()
    }

    /// The path of the file itself, if this one is a link.
    pub fn resolve<'a>(&'a self, path: &'a str) -> &'a str {
        self.links.get(path).map_or(path, String::as_str)
    }

    /// The view that a step's line numbers refer to.
    pub fn view_of(&self, step: &Step) -> Option<&View> {
        let path = self.path_of(step);
        match (&step.from, &step.action) {
            (Some(label), _) => self.knowledge(step.client, path)?.labelled.get(label),
            (None, Action::Edit(_, anchors)) => self.latest_view(step.client, path, *anchors),
            (None, _) => self.last_read(step),
        }
    }

    /// The last read of a step's file by its client.
    pub fn last_read(&self, step: &Step) -> Option<&View> {
        self.latest_view(step.client, self.path_of(step), Anchors::Read)
    }

    /// Every view that a step's client has had of its file, oldest first.
    pub fn views(&self, step: &Step) -> &[View] {
        self.knowledge(step.client, self.path_of(step))
            .map_or(&[], |known| &known.views)
    }

    /// Notes that the subject has shown all of a file to the first client.
    pub fn read(&mut self, path: &str) {
        let mut step = Step::from(Action::Read(None));
        step.path = Some(path.to_owned());
        let lines = 0..self.now(path).map_or(0, Document::len);
        self.note_shown(&step, None, vec![lines]);
    }

    /// Notes which lines of its file, as it is now, the reply to a step showed. `reply` is the caller's own number for
    /// that reply. A change must be noted with [`advance`](Self::advance) first.
    pub fn note_shown(&mut self, step: &Step, reply: Option<usize>, lines: Vec<Range<usize>>) {
        let path = self.path_of(step).to_owned();
        let file = self.file_mut(&path);
        let known = Rc::make_mut(&mut file.known[step.client.index()]);
        let Some(now) = file.now.clone() else {
            // That there is no such file is knowledge too: whatever comes there later is somebody else's.
            known.add(
                View::new(Rc::new(Document::new(Vec::new())), Vec::new(), None),
                None,
            );
            if matches!(step.action, Action::Read(_)) {
                known.read = None;
            }
            return;
        };
        let view = View::new(now, lines, reply);
        if matches!(step.action, Action::Read(_)) {
            known.add_read(view, step.label.as_ref());
            return;
        }
        // `advance` leaves this view without a reply, for the one that comes next.
        if let Some(edited) = &mut known.edited
            && edited.replies().is_empty()
            && Rc::ptr_eq(&edited.text, &view.text)
        {
            *edited = view.clone();
        }
        known.add(view, step.label.as_ref());
    }

    /// Notes the words of the reply to a step. A line that it quotes, in whatever shape, has been seen.
    pub fn note_words(&mut self, step: &Step, reply: Rc<str>) {
        let path = self.path_of(step).to_owned();
        let file = self.file_mut(&path);
        if let Some(now) = file.now.clone() {
            let known = Rc::make_mut(&mut file.known[step.client.index()]);
            known.replies.push((now, reply));
        }
    }

    /// Changes a file from outside. Fails if the drift names a line that does not exist.
    pub fn drift(&mut self, path: &str, changes: &[Change]) -> Result<(), String> {
        let file = self.file_mut(path);
        let drifted = match &file.now {
            Some(now) => now.drifted(changes)?,
            None => file.successor().drifted(changes)?,
        };
        // Twins that change places leave no trace, so they have not moved.
        if let (Some(now), Some(drifted)) = (&file.now, &drifted)
            && now.bytes() == drifted.bytes()
        {
            return Ok(());
        }
        file.now = drifted.map(Rc::new);
        if file.now.is_none() {
            file.mode = None;
        }
        Ok(())
    }

    /// Copies a file from outside. What the clients know of it holds for the copy, but no program has shown that path.
    pub fn duplicate(&mut self, path: &str, to: &str) -> Result<(), String> {
        let mut copy = match self.file(path) {
            Some(file) if file.now.is_some() => file.clone(),
            _ => return Err(format!("there is no file {path:?}")),
        };
        for known in &mut copy.known {
            Rc::make_mut(known).outlive_the_program();
        }
        *self.file_mut(to) = copy;
        Ok(())
    }

    /// Moves a file from outside.
    pub fn rename(&mut self, path: &str, to: &str) -> Result<(), String> {
        self.duplicate(path, to)?;
        self.drift(path, &[Change::Remove])
    }

    /// Changes a file's mode from outside.
    pub fn chmod(&mut self, path: &str, mode: Mode) -> Result<(), String> {
        if self.now(path).is_none() {
            return Err(format!("there is no file {path:?}"));
        }
        self.file_mut(path).mode = Some(mode);
        Ok(())
    }

    /// Puts something else at a file's path from outside.
    pub fn swap(&mut self, path: &str, swap: Swap) -> Result<(), String> {
        match swap {
            _ if self.now(path).is_none() => Err(format!("there is no file {path:?}")),
            Swap::SameBytes | Swap::NewFile => Ok(()),
            Swap::Folder => self.drift(path, &[Change::Remove]),
        }
    }

    /// Notes that a client's program has been started again.
    pub fn restart(&mut self, client: Client) {
        for file in self.files.values_mut() {
            Rc::make_mut(&mut file.known[client.index()]).outlive_the_program();
        }
        self.forget_last_edit(client);
    }

    /// Notes that it is not plain what an undo by this client would take back.
    pub fn forget_last_edit(&mut self, client: Client) {
        self.last_edits[client.index()] = None;
    }

    /// Whether the client has made an edit that an undo would take back.
    pub fn can_undo(&self, client: Client) -> bool {
        self.last_edits[client.index()].is_some()
    }

    /// The file that a step is judged on. An undo is judged on that of the last edit.
    pub fn path_of<'a>(&'a self, step: &'a Step) -> &'a str {
        match &self.last_edits[step.client.index()] {
            Some(last) if step.action == Action::Undo => &last.path,
            _ => step.path(),
        }
    }

    /// What may come of a step that asks the subject to change a file.
    pub fn expect(&self, step: &Step) -> Expectation {
        let path = self.path_of(step);
        let absent = File::default();
        let file = self.file(path).unwrap_or(&absent);
        let now = match &file.now {
            Some(now) => now.clone(),
            None => Rc::new(file.successor()),
        };
        let last_edit = self.last_edits[step.client.index()].as_ref();
        let last_edit = last_edit
            .filter(|last| step.action == Action::Undo && last.after.bytes() == now.bytes());
        let scene = Scene {
            path: path.to_owned(),
            now,
            exists: file.now.is_some(),
            mode: file.mode,
            is_linked: self.is_linked(path),
            is_outside: self.has_an_outside && is_outside(path),
            encoding: self.encoding,
            known: file.known[step.client.index()].clone(),
            seen: self.view_of(step),
            undone: last_edit.map(|last| &*last.before),
        };
        Expectation::new(scene, step)
    }

    /// Notes what the step left in its file.
    pub fn advance(&mut self, expectation: &Expectation, after: Option<Arc<Vec<u8>>>) {
        if expectation.before() == after.as_ref().map(|bytes| &bytes[..]) {
            return;
        }
        let Expectation {
            step,
            path,
            now: before,
            ..
        } = expectation;
        let client = step.client.index();
        let undone = if step.action == Action::Undo {
            self.last_edits[client].take()
        } else {
            None
        };
        let Some(after) = after else {
            self.file_mut(path).now = None;
            return;
        };
        let after = match undone {
            Some(last) if *last.before.bytes() == after => {
                Rc::new(last.before.with_ids_from(before.next_id()))
            }
            _ => Rc::new(expectation.identify(after)),
        };

        let written = match step.action {
            Action::Undo => Vec::new(),
            Action::Write(_) | Action::WriteBack => {
                // Some tools can undo a write, and some would reach past it.
                self.forget_last_edit(step.client);
                vec![Range {
                    start: 0,
                    end: after.len(),
                }]
            }
            _ => {
                self.last_edits[client] = Some(LastEdit {
                    path: path.clone(),
                    before: before.clone(),
                    after: after.clone(),
                });
                after.lines_newer_than(before)
            }
        };
        let file = self.file_mut(path);
        file.now = Some(after.clone());
        let known = Rc::make_mut(&mut file.known[client]);
        known.edited = Some(View::new(after.clone(), Vec::new(), None));
        known.add(View::new(after, written, None), None);
    }

    fn file(&self, path: &str) -> Option<&File> {
        self.files.get(self.resolve(path))
    }

    fn knowledge(&self, client: Client, path: &str) -> Option<&Knowledge> {
        Some(&self.file(path)?.known[client.index()])
    }

    /// Whether the file has more than one name.
    fn is_linked(&self, path: &str) -> bool {
        self.links
            .iter()
            .any(|(link, file)| link == path || file == path)
    }

    fn latest_view(&self, client: Client, path: &str, anchors: Anchors) -> Option<&View> {
        let known = self.knowledge(client, path)?;
        match anchors {
            Anchors::Reply | Anchors::Renumbered => known.edited.as_ref(),
            _ => known.read.as_ref(),
        }
    }

    fn file_mut(&mut self, path: &str) -> &mut File {
        let path = self.resolve(path).to_owned();
        self.files.entry(path).or_default()
    }
}

impl File {
    /// An empty text to make the file again from. Its lines will not be taken for those of the file that went.
    fn successor(&self) -> Document {
        let views = self.known.iter().flat_map(|known| &known.views);
        let next_id = views.map(|view| view.text.next_id()).max();
        Document::new(Vec::new()).with_ids_from(next_id.unwrap_or(0))
    }
}
