//! Locators: the ways of finding where an edit lands.
//!
//! | Check | Locator | It trusts |
//! |---|---|---|
//! | `anchors` | [`by_hash`] | The anchor's hash, compared with the file. |
//! | `read-cache` | [`by_cache`] | The hashes of the last read. |
//! | `search-text` | [`by_search`] | Text that the file has once. |
//! | `shown-text` | [`by_view`] | The text that the caller was shown. This is the guarded policy's. |

mod by_cache;
mod by_hash;
mod by_search;
mod by_view;
mod quote;

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use bstr::ByteSlice;
use hashlab_formats::Lines;

use crate::apply::{Margins, Splice};
use crate::design::Design;
use crate::document::{Document, FileName};
use crate::parse::{LineNumbers, ParsedEdit};
use crate::policy::phases::Strategy;
use crate::refusal::{Kind, Problem};
use crate::reply::{Delivery, Notes, Warning};
use crate::store::Bytes;
use crate::text::excerpt;

/// One way of finding where edits land, with whatever it remembers between calls.
///
/// Only `place` is required. The other methods are for a locator that remembers what the session showed and wrote.
pub(crate) trait Locator: Send + Sync {
    fn strategy(&self) -> Strategy;

    /// The place of each edit, or why it has none. The edits come together so that they can share work on the file.
    fn place<'a>(
        &'a self,
        design: &'a Design,
        document: &Document<'a>,
        edits: &[&ParsedEdit],
    ) -> Vec<Result<Placement<'a>, Problem>>;

    /// The last word on a change, just before it is written. It may let the change go ahead with a warning.
    fn may_write(
        &self,
        _design: &Design,
        _document: &Document,
        _overwrite: &Overwrite,
    ) -> Result<Option<Warning>, Problem> {
        Ok(None)
    }

    /// The call with this number starts. What it shows counts as seen only once its reply is received.
    fn begin_call(&mut self, _number: u64) {}

    /// The reply to the call with this number has reached the client, or never will.
    fn settle_reply(&mut self, _design: &Design, _number: u64, _delivery: Delivery) {}

    /// A file has another real path from now on.
    fn note_renamed(&mut self, _old: &Path, _new: &Path) {}

    /// A tool that is about to change the file has found this text in it.
    fn observe(&mut self, _design: &Design, _file: FileName, _text: &Bytes) {}

    /// A read has shown some rows.
    fn note_read(&mut self, _design: &Design, _file: FileName, _read: &RowsRead) {}

    /// A reply has shown the text of these lines of the file, with no anchors.
    fn note_text_shown(&mut self, _design: &Design, _file: FileName, _rows: &[usize]) {}

    /// A reply is about to show these rows of the file. Gives those whose anchors it must leave out.
    fn offer(&mut self, _design: &Design, _file: FileName, _rows: &[usize]) -> Vec<usize> {
        Vec::new()
    }

    /// A change to the file has been refused.
    fn note_refusal(&mut self, _file: FileName, _problems: &[Problem]) {}

    /// An edit has turned `document` into `new`.
    fn note_edit(
        &mut self,
        _design: &Design,
        _document: &Document,
        _splices: &[Splice],
        _new: &Bytes,
    ) {
    }

    /// An undo has turned `old` into `new`.
    fn note_undo(&mut self, _design: &Design, _file: FileName, _old: &Bytes, _new: &Bytes) {}

    /// A write has stored the whole file.
    fn note_write(&mut self, _design: &Design, _file: FileName, _new: &Bytes) {}

    /// The newest text of which the caller was shown rows.
    fn last_shown(&self, _file: FileName) -> Option<&[u8]> {
        None
    }

    /// The indexes of the rows that were shown with this hash, in the newest text that has any.
    fn rows_shown_with(
        &self,
        _design: &Design,
        _file: FileName,
        _hash: &str,
    ) -> Option<Vec<usize>> {
        None
    }

    /// Every text of which the caller may hold anchors, oldest first.
    fn views(&self, _file: FileName) -> Vec<&[u8]> {
        Vec::new()
    }

    /// The texts that differ from the file by this session's own edits alone. Their file hashes are still good.
    fn before_own_edits(&self, _file: FileName) -> Vec<&[u8]> {
        Vec::new()
    }

    /// Whether the caller may go on editing with no new read, and so needs the file's new hash in the reply.
    fn follows_own_edits(&self) -> bool {
        false
    }

    /// Forgets enough to keep within `bytes` of memory.
    fn shrink_to(&mut self, _bytes: usize) {}
}

/// What a locator found out about one edit. The default leaves the edit as it was sent.
#[derive(Default)]
pub(crate) struct Placement<'a> {
    /// Where its lines are now.
    pub(crate) numbers: Option<LineNumbers>,
    /// The remembered text that its anchors came from.
    pub(crate) view: Option<Rc<Lines<'a>>>,
    /// What its place rests on.
    pub(crate) claims: Vec<Claim>,
    /// Its new lines, where the locator had to work them out.
    pub(crate) lines: Option<Vec<String>>,
    pub(crate) margins: Option<Margins>,
    pub(crate) notes: Notes,
}

/// What one read showed.
pub(crate) struct RowsRead<'a> {
    pub(crate) text: &'a Bytes,
    pub(crate) lines: &'a Lines<'a>,
    pub(crate) rows: Range<usize>,
    pub(crate) has_anchors: bool,
    /// The client asked for all that it could get, and not for a look at a few lines.
    pub(crate) is_long: bool,
}

/// That some rows of a remembered version are now at another place. It is verified before the write.
#[derive(Debug, Clone)]
pub(crate) struct Claim {
    version: usize,
    rows: Range<usize>,
    /// Those of them that the call does not spell out, and so must have been shown.
    unquoted: Range<usize>,
    /// The index at which they start now.
    now: usize,
}

impl Claim {
    fn of_anchors(version: usize, rows: Range<usize>, now: usize) -> Self {
        Self {
            version,
            unquoted: rows.clone(),
            rows,
            now,
        }
    }

    /// The lines of the file whose text the call has, above and below those that it leaves out.
    fn quoted_now(&self) -> [Range<usize>; 2] {
        let all = self.lines_now();
        if self.unquoted.is_empty() {
            return [all, 0..0];
        }
        let moved = |index: usize| self.now + (index - self.rows.start);
        [
            all.start..moved(self.unquoted.start),
            moved(self.unquoted.end)..all.end,
        ]
    }

    fn lines_now(&self) -> Range<usize> {
        self.now..self.now + self.rows.len()
    }
}

/// What is about to be written to a file.
pub(crate) enum Overwrite<'a> {
    Lines {
        splices: &'a [Splice],
        claims: &'a [Claim],
    },
    Whole(&'a [u8]),
}

impl<'a> Overwrite<'a> {
    fn new_lines(&self) -> Box<dyn Iterator<Item = &'a [u8]> + 'a> {
        match self {
            Self::Lines { splices, .. } => Box::new(
                splices
                    .iter()
                    .flat_map(|splice| &splice.lines)
                    .flat_map(|line| line.lines()),
            ),
            Self::Whole(content) => Box::new(content.lines()),
        }
    }

    /// Whether the file's line at `index` is among those replaced.
    fn replaces(&self, index: usize) -> bool {
        match self {
            Self::Lines { splices, .. } => {
                let position = splices.partition_point(|splice| splice.at.end <= index);
                splices
                    .get(position)
                    .is_some_and(|splice| splice.at.contains(&index))
            }
            Self::Whole(_) => true,
        }
    }
}

/// The design's locators, which remember nothing yet.
pub(crate) fn locators(design: &Design) -> Vec<Box<dyn Locator>> {
    let new = |strategy: &Strategy| -> Box<dyn Locator> {
        match strategy {
            Strategy::Hash => Box::new(by_hash::ByHash),
            Strategy::Cache => Box::new(by_cache::ByCache::default()),
            Strategy::View => Box::new(by_view::ByView::default()),
            Strategy::Search => Box::new(by_search::BySearch),
        }
    };
    design.checks.strategies.iter().map(new).collect()
}

/// In a dialect whose anchors are whole rows, refuses one that is only a tag.
fn require_quote(design: &Design, sent: &str) -> Result<(), Problem> {
    if !design.shape().quotes_lines
        || sent.contains(design.format.separator())
        || sent.contains('|')
    {
        return Ok(());
    }
    let message = format!(
        "{} lacks the line's text. Copy the whole row.",
        excerpt(sent)
    );
    Err(Problem::new(Kind::FullRefRequired, message))
}
