//! What a call is for, which values it must carry, and how well the names in a schema agree with each.

use super::schema::{Kind, Slot};
use super::words::{
    AFTER, ANCHOR, BEFORE, DELETE, END, HASH, INSERT, OLD_TEXT, OPERATION, OTHER_WORK, PATH,
    PAYLOAD, RANGE, READ, REMARK, REPLACE, START, UNDO, Vocabulary, WRITE, Words,
};

// What a name adds to the cost of a guess.
pub(super) const AGREES: u32 = 0;
pub(super) const IS_DESCRIBED: u32 = 2;
pub(super) const SAYS_NOTHING: u32 = 3;
pub(super) const DISAGREES: u32 = 6;

/// What a call is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Read,
    Replace,
    Delete,
    InsertAfter,
    InsertBefore,
    Write,
    Undo,
}

impl Purpose {
    pub(super) fn is_an_edit(self) -> bool {
        !matches!(self, Self::Read | Self::Write | Self::Undo)
    }

    /// The cost of a tool's name, a key or an enum's value that has these words.
    pub(super) fn cost(self, words: &Words) -> u32 {
        let own = match self {
            Self::Read => READ,
            Self::Replace => REPLACE,
            Self::Delete => DELETE,
            Self::InsertAfter => AFTER,
            Self::InsertBefore => BEFORE,
            Self::Write => WRITE,
            Self::Undo => UNDO,
        };
        let inserts = matches!(self, Self::InsertAfter | Self::InsertBefore);
        if words.has(own) {
            AGREES
        } else if words.has_any(&[READ, REPLACE, DELETE, AFTER, BEFORE, WRITE, UNDO]) {
            DISAGREES
        } else if words.has(INSERT) {
            if inserts { AGREES } else { DISAGREES }
        } else {
            SAYS_NOTHING
        }
    }
}

/// A value that a call must carry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Path,
    Start,
    End,
    /// Both anchors in one string.
    Range,
    /// Both anchors in a list.
    Ends,
    StartNumber,
    EndNumber,
    /// Both numbers in a list.
    Numbers,
    StartHash,
    EndHash,
    OldText,
    Payload,
}

impl Role {
    pub(super) fn names_lines(self) -> bool {
        !matches!(self, Self::Path | Self::Payload)
    }

    pub(super) fn fits(self, slot: &Slot) -> bool {
        let has_the_type = match self {
            Self::Path | Self::Payload => slot.takes(Kind::Text) || slot.takes(Kind::Texts),
            Self::StartNumber | Self::EndNumber => slot.takes(Kind::Number),
            Self::Ends => slot.takes(Kind::Texts),
            Self::Numbers => slot.takes(Kind::Numbers),
            _ => slot.takes(Kind::Text),
        };
        let is_reserved = slot.names_a_path() && self != Self::Path;
        let does_other_work =
            slot.name.has(OTHER_WORK) && !slot.name.has(OLD_TEXT) && !slot.is_required;
        has_the_type && !is_reserved && !does_other_work
    }

    pub(super) fn cost(self, slot: &Slot) -> u32 {
        let own: &[Vocabulary] = match self {
            Self::Path => &[PATH],
            Self::Start | Self::StartNumber => &[START, ANCHOR],
            Self::End | Self::EndNumber => &[END, ANCHOR],
            Self::Range | Self::Ends | Self::Numbers => &[RANGE],
            Self::StartHash | Self::EndHash => &[HASH],
            Self::OldText => &[OLD_TEXT],
            Self::Payload => &[PAYLOAD],
        };
        let by_name = if slot.name.has_any(own) {
            AGREES
        } else if slot
            .name
            .has_any(&[PATH, PAYLOAD, OLD_TEXT, REMARK, OPERATION])
        {
            DISAGREES
        } else if Words::of(&slot.description).has_any(own) {
            IS_DESCRIBED
        } else {
            SAYS_NOTHING
        };
        let is_at_the_end = slot.name.has(END) || slot.parents.has(END);
        let is_misplaced = match self {
            Self::Start | Self::StartNumber | Self::StartHash => is_at_the_end,
            Self::End | Self::EndNumber | Self::EndHash => !is_at_the_end,
            Self::Payload => slot.name.has(OLD_TEXT),
            _ => false,
        };
        by_name + if is_misplaced { SAYS_NOTHING } else { AGREES }
    }
}
