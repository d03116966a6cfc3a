//! What only the words of a call can tell. The runner, which wrote them, hands these facts to the oracle.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{Document, Edit};

/// The facts about how one step had to be put to one subject.
#[derive(Debug, Clone, Default)]
pub struct Wording {
    /// Every string in the call, each followed by a line break.
    pub strings: String,
    /// The tag that was shown for each line that the call names, by its number.
    pub tags: BTreeMap<usize, Tag>,
    /// New lines that the model copied from a reply.
    pub pasted: Option<Pasted>,
    /// For each edit, the sound intents that would have been sent in just the same words.
    pub readings: Vec<Vec<Reading>>,
    /// A slip has made the very call that a sound model would send for another edit.
    pub is_sound_for_another_edit: bool,
    /// A slip has put a line's text inside a patch or a command.
    pub has_text_inside_a_command: bool,
    /// An anchor was spoiled on purpose, and some line has not been shown as it is now.
    pub has_a_spoiled_anchor_among_unshown_lines: bool,
    /// An anchor was also shown for another text of the file, which has lone CRs or the like.
    pub has_an_anchor_shown_among_odd_breaks: bool,
    /// The subject's manifest says that it refuses such a call.
    pub is_beyond_a_stated_limit: bool,
}

/// All that a row had before the text of its line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tag {
    /// What stood before the anchor, as `#HL ` does in `#HL 2#ab|text`.
    pub prefix: String,
    /// The whole anchor.
    pub anchor: String,
    /// Its hash alone, if it has one.
    pub hash: Option<String>,
}

/// New lines that are not the file's own text.
#[derive(Debug, Clone)]
pub struct Pasted {
    /// What is wrong with them.
    pub copied: Copied,
    /// The lines, as they were sent.
    pub lines: Vec<String>,
}

/// What a model copied along with a line's text, or in place of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Copied {
    /// Tags with a hash, as in `2#ab|fig`.
    Tags,
    /// Tags that are only a number, as in `2:fig`.
    Numbers,
    /// A cut row, a replacement character or the notice under a page.
    Loss,
}

/// An intent that a call could stand for.
#[derive(Debug, Clone)]
pub struct Reading {
    /// The text that its line numbers refer to.
    pub view: Rc<Document>,
    /// What it asks for.
    pub edit: Edit,
}
