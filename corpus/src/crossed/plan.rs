//! All that the values of the dimensions can say about a case.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::{Encoding, Mode};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Plan {
    #[serde(rename = "about")]
    _about: IgnoredAny,
    pub(super) operation: Operation,
    pub(super) place: Place,

    pub(super) file_lines: usize,
    /// How many lines the edit names, and how many it writes.
    pub(super) old_lines: usize,
    pub(super) new_lines: usize,
    /// The new lines are the old ones.
    pub(super) restates: bool,

    /// Each line of the file, with `{word}` for what sets it apart.
    pub(super) line: String,
    /// The lines that are otherwise, by number.
    pub(super) lines: BTreeMap<usize, String>,
    /// What stands before the first line.
    pub(super) start: String,
    /// The lines take these in turn.
    pub(super) endings: Vec<String>,
    pub(super) unterminated: bool,
    pub(super) encoding: Encoding,

    /// Each new line, with `{word}` as above.
    pub(super) payload: String,

    pub(super) name: Option<String>,
    pub(super) mode: Option<Mode>,
    /// The calls name a link to the file.
    pub(super) link: Option<Link>,
    pub(super) attribute: bool,
    pub(super) other_files: Vec<String>,

    pub(super) before: Option<Earlier>,
    /// How much of the file the model reads after that.
    pub(super) seen: Seen,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            _about: IgnoredAny,
            operation: Operation::Replace,
            place: Place::Middle,
            file_lines: 12,
            old_lines: 1,
            new_lines: 1,
            restates: false,
            line: "{word}".into(),
            lines: BTreeMap::new(),
            start: String::new(),
            endings: vec!["\n".into()],
            unterminated: false,
            encoding: Encoding::Utf8,
            payload: "{word}".into(),
            name: None,
            mode: None,
            link: None,
            attribute: false,
            other_files: Vec::new(),
            before: None,
            seen: Seen::Whole,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Operation {
    Replace,
    Delete,
    InsertAfter,
    InsertBefore,
    Batch,
    /// The file is written back whole, with the target replaced.
    Write,
    /// The target is replaced, and that is taken back.
    Undo,
    Read,
}

pub(super) fn is_an_operation(name: &str) -> bool {
    serde_json::from_value::<Operation>(name.into()).is_ok()
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Place {
    /// Only an insert can go there.
    Top,
    First,
    Middle,
    Last,
    PastEnd,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Link {
    Symbolic,
    Hard,
}

/// What happens between the first read and the operation.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Earlier {
    // The model's own calls, on other lines than the target.
    Replace,
    Delete,
    Insert,
    Batch,
    Write,
    Undo,
    // Its calls that change the target. The batch also inserts a line at the top, and lists that edit last.
    ReplaceTarget,
    BatchWithTarget,
    // Its calls on the target, which change nothing.
    NoOp,
    Refusal,
    /// Of the operation's own edits.
    Preview,
    StaleEdit,
    /// The operation itself.
    SameCall,
    Restart,
    // Somebody's changes that leave the bytes alone, or leave no file.
    SameBytes,
    NewFile,
    Chmod,
    Folder,
    // Somebody's changes of the bytes.
    TheirsAbove,
    TheirsElsewhere,
    TheirsWithin,
    TheirsSameTime,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Seen {
    Whole,
    /// Only the line that has changed.
    Page,
    /// Only the target, from which page it then takes its anchors.
    Target,
    /// The rows in the reply to its own call, from which it then takes its anchors.
    Reply,
    Not,
}
