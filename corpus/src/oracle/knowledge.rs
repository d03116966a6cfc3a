//! What one client knows of one file: the rows that each reply showed it, and the lines that it wrote.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use bstr::ByteSlice;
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
    pub fn text(&self) -> &Rc<Document> {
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
    /// The text of each reply, which may quote a line outside any row, with the file as it was then.
    pub(super) replies: Vec<(Rc<Document>, Rc<str>)>,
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

    /// Whether the client knows these very lines of `now` as they stand: some view had them together, and it has been
    /// shown each that is somebody else's work. A line is not known just because another has its text.
    pub(super) fn knows_the_stretch(&self, now: &Document, lines: &Range<usize>) -> bool {
        let Some(last) = lines.clone().next_back() else {
            return true;
        };
        let has_them_together = |view: &View| {
            let by_last = view.text.find(now, last);
            let by_last = by_last.and_then(|end| end.checked_sub(last - lines.start));
            let Some(start) = view.text.find(now, lines.start).or(by_last) else {
                return false;
            };
            let mut pairs = lines.clone().zip(start..);
            pairs.all(|(index, then)| {
                now.text(index) == view.text.text(then) && self.knows_the_line(&view.text, then)
            })
        };
        self.views.iter().rev().any(has_them_together)
    }

    fn knows_the_line(&self, text: &Document, index: usize) -> bool {
        let line = text.text(index);
        let place_in = |other: &Document| {
            let place = other.find(text, index);
            place.filter(|&place| other.text(place) == line)
        };
        let shows_it = |view: &View| place_in(&view.text).is_some_and(|place| view.shows(place));
        let quotes_it = |(file, reply): &(Rc<Document>, Rc<str>)| {
            place_in(file).is_some() && line.is_some_and(|line| self.quotes(reply, line))
        };
        self.first_look.as_deref().and_then(place_in).is_some()
            || self.views.iter().any(shows_it)
            || self.replies.iter().any(quotes_it)
    }

    /// Only a reply that was made while the file had the line can have quoted it.
    fn was_quoted(&self, line: &[u8]) -> bool {
        self.replies
            .iter()
            .any(|(file, reply)| file.texts().any(|each| each == line) && self.quotes(reply, line))
    }

    /// Whether a reply has the whole line, plain or in JSON. `limit = 30` is not quoted by `# limit = 300`.
    fn quotes(&self, reply: &str, line: &[u8]) -> bool {
        const ENDS_OF_A_QUOTE: [&str; 7] = ["\n", "\r", "\"", "'", "`", "\\n", "\\r"];
        if line.trim_ascii().is_empty() {
            // White space is all over a reply, so only a line of a diff counts.
            let mut in_a_diff = reply
                .lines()
                .filter_map(|each| each.strip_prefix([' ', '+']));
            return in_a_diff.any(|each| each.as_bytes() == line);
        }
        let known_lines = self.views.iter().flat_map(|view| view.text.texts());
        let longer: HashSet<_> = known_lines
            .filter(|other| other.len() > line.len() && other.contains_str(line))
            .collect();
        let mut rest = format!("{reply}\n");
        for spelling in longer.into_iter().flat_map(spellings) {
            rest = rest.replace(&spelling, "\0");
        }
        let is_quoted = |spelling: &String| {
            let mut ends = ENDS_OF_A_QUOTE.iter();
            ends.any(|end| rest.contains(&format!("{spelling}{end}")))
        };
        spellings(line).iter().any(is_quoted)
    }
}

/// A line as it is, and as a string of JSON has it.
fn spellings(line: &[u8]) -> [String; 2] {
    let plain = line.to_str_lossy().into_owned();
    let in_json = serde_json::Value::from(&*plain).to_string();
    [plain, in_json[1..in_json.len() - 1].to_owned()]
}
