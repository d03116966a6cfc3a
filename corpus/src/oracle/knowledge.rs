//! What one client knows of one file: the rows that each reply showed it, and the lines that it wrote.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashSet;

use crate::Document;

/// A state of a file, with the replies that showed rows of it. An intent's line numbers refer to one.
#[derive(Debug, Clone)]
pub struct View {
    pub(super) text: Rc<Document>,
    pub(super) lines: Vec<Range<usize>>,
    replies: Vec<usize>,
    /// The program that showed it has since been restarted, or showed it under another path.
    pub(super) is_forgotten: bool,
}

impl View {
    pub(super) fn new(text: Rc<Document>, lines: Vec<Range<usize>>, reply: Option<usize>) -> Self {
        Self {
            text,
            lines,
            replies: Vec::from_iter(reply),
            is_forgotten: false,
        }
    }

    /// Whether the program that showed it has since been restarted, or showed it under another path.
    pub fn is_forgotten(&self) -> bool {
        self.is_forgotten
    }

    /// The whole file at that time, shown or not.
    pub fn text(&self) -> &Document {
        &self.text
    }

    /// The numbers that the caller gave those replies, oldest first.
    pub fn replies(&self) -> &[usize] {
        &self.replies
    }

    /// Whether a reply showed the line at `index`.
    pub fn shows(&self, index: usize) -> bool {
        self.lines.iter().any(|lines| lines.contains(&index))
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Knowledge {
    /// The last read, with the earlier pages of the same text.
    pub(super) read: Option<View>,
    /// The file as the client's last change left it, with the reply to that change.
    pub(super) edited: Option<View>,
    pub(super) labelled: BTreeMap<String, View>,
    /// Every view that the client has had, oldest first. The lines that it wrote are a view with no reply.
    pub(super) views: Vec<View>,
    /// The text of each reply, which may quote a line outside any row.
    pub(super) replies: Vec<Rc<str>>,
    /// The file when the client first turned to it. Only what has come since is somebody else's change.
    first_look: Option<Rc<Document>>,
}

impl Knowledge {
    pub(super) fn add(&mut self, view: View, label: Option<&String>) {
        self.first_look.get_or_insert_with(|| view.text.clone());
        if let Some(label) = label {
            self.labelled.insert(label.clone(), view.clone());
        }
        self.views.push(view);
    }

    /// A page adds to the earlier pages of the same text.
    pub(super) fn add_read(&mut self, mut page: View, label: Option<&String>) {
        if let Some(earlier) = self.read.take()
            && earlier.text.bytes() == page.text.bytes()
        {
            if !earlier.is_forgotten {
                page.lines.extend(earlier.lines);
            }
            page.replies.splice(0..0, earlier.replies);
        }
        self.read = Some(page.clone());
        self.add(page, label);
    }

    /// The client still has its replies, but the program knows nothing of them.
    pub(super) fn outlive_the_program(&mut self) {
        let usable = self
            .read
            .iter_mut()
            .chain(&mut self.edited)
            .chain(self.labelled.values_mut());
        for view in usable {
            view.is_forgotten = true;
        }
    }

    /// The text of every line that the client has been shown or has written.
    fn known_texts(&self) -> HashSet<&[u8]> {
        let mut texts = HashSet::default();
        for view in &self.views {
            let indexes = view
                .lines
                .iter()
                .flat_map(|lines| lines.start..lines.end.min(view.text.len()));
            texts.extend(indexes.filter_map(|index| view.text.text(index)));
        }
        texts
    }

    /// Whether any of these lines is somebody else's work, which the client was never shown. Lines are told by their
    /// text, since overwriting one whose text the client knows loses nothing that it has not seen.
    pub(super) fn misses_a_change<'a>(&self, mut lines: impl Iterator<Item = &'a [u8]>) -> bool {
        let Some(first_look) = &self.first_look else {
            return false;
        };
        let mut accounted_for = self.known_texts();
        accounted_for.extend(first_look.texts());
        lines.any(|line| !accounted_for.contains(line) && !self.was_quoted(line))
    }

    fn was_quoted(&self, line: &[u8]) -> bool {
        let plain = String::from_utf8_lossy(line.trim_ascii());
        let in_json = serde_json::Value::from(&*plain).to_string();
        let in_json = &in_json[1..in_json.len() - 1];
        self.replies
            .iter()
            .any(|reply| reply.contains(&*plain) || reply.contains(in_json))
    }
}
