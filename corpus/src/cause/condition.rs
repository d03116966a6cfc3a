//! The things that can be so when a call goes wrong.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Some conditions, in the order in which a cause's name lists them.
pub type Conditions = BTreeSet<Condition>;

/// How often a condition is met in an agent's work. It only orders a report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rarity {
    Everyday,
    Common,
    Occasional,
    Rare,
}

/// Makes the enum from a table, so that a condition is described in one place.
macro_rules! conditions {
    ($($variant:ident, $name:literal, $rarity:ident, $phrase:literal;)*) => {
        /// One thing that is so of a case, up to the step that went wrong. Its name never changes.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[non_exhaustive]
        pub enum Condition {
            $(#[doc = $phrase] #[serde(rename = $name)] $variant,)*
        }

        impl Condition {
            /// Every condition.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name, as `fuzz --ignore` takes it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// The words for it in a report.
            pub fn phrase(self) -> &'static str {
                match self { $(Self::$variant => $phrase),* }
            }

            pub(super) fn rarity(self) -> Rarity {
                match self { $(Self::$variant => Rarity::$rarity),* }
            }
        }
    };
}

conditions! {
    // What the call was.
    Read, "read", Everyday, "a read";
    Search, "search", Common, "a search";
    Write, "write", Common, "a write of the whole file";
    WriteBack, "write-back", Occasional, "a page that is written back as the whole file";
    Undo, "undo", Common, "an undo";
    // An edit, and its shape.
    Edit, "edit", Everyday, "an edit";
    Range, "range", Everyday, "a range of lines";
    Insert, "insert", Everyday, "an insert";
    Delete, "delete", Everyday, "a deletion";
    FirstLine, "first-line", Everyday, "an edit at the start of the file";
    LastLine, "last-line", Everyday, "an edit at the end of the file";
    EveryLine, "every-line", Occasional, "an edit of every line";
    NoChange, "no-change", Occasional, "new text that equals the old";
    Twin, "twin", Common, "another line that equals the one named";
    SeveralLines, "several-lines", Everyday, "several new lines";
    NewSpaces, "new-spaces", Everyday, "an indent or other spacing in the new text";
    NewBlank, "new-blank", Everyday, "a blank line in the new text";
    NewMarks, "new-marks", Everyday, "punctuation or a control character in the new text";
    NewUnicode, "new-unicode", Common, "new text that is not ASCII";
    NewRepeat, "new-repeat", Everyday, "a new line that the file already has";
    // How it was sent.
    Amend, "amend", Common, "a row that is copied as it was shown";
    Batch, "batch", Everyday, "several edits in one call";
    OnePlace, "one-place", Occasional, "two inserts at one place";
    InFlight, "in-flight", Everyday, "several calls in flight";
    OtherForm, "other-form", Common, "another form of call that its schema lists";
    Option, "option", Occasional, "an option that its schema lists";
    Preview, "preview", Common, "a preview";
    Refused, "refused", Common, "a call that it refuses";
    Literal, "literal", Occasional, "a call that is worded as in its case";
    Mistaken, "mistaken", Occasional, "a mistake in the call";
    Pasted, "pasted", Occasional, "rows that are pasted with their tags";
    BadAnchor, "bad-anchor", Occasional, "an anchor that was never shown";
    NoText, "no-text", Occasional, "a call that lacks its new text";
    Backwards, "backwards", Occasional, "a range that ends before it starts";
    Overlap, "overlap", Occasional, "edits that overlap";
    HalfAPair, "half-a-pair", Rare, "half of a surrogate pair";
    // What came before it.
    OlderAnchors, "older-anchors", Common, "the anchors of an earlier read";
    ReplyAnchors, "reply-anchors", Everyday, "anchors that a reply offered";
    Reread, "reread", Common, "a newer read of the whole file";
    OwnEdit, "own-edit", Everyday, "an earlier call of the client's own";
    NoWrite, "no-write", Common, "an earlier call that wrote nothing";
    ReadSince, "read-since", Common, "a read since that call";
    Drift, "drift", Common, "a change by somebody else";
    Page, "page", Common, "a read of one page";
    Searched, "searched", Common, "an earlier search";
    Restart, "restart", Occasional, "a restart";
    Rename, "rename", Occasional, "a rename";
    Copied, "copied", Occasional, "a copy of the file";
    Resaved, "resaved", Common, "a new time, mode or inode, with the same bytes";
    SecondClient, "second-client", Occasional, "two clients";
    SecondFile, "second-file", Common, "another file";
    LongSession, "long-session", Common, "many earlier calls";
    // What has changed since the anchors were shown.
    ChangedElsewhere, "changed-elsewhere", Everyday, "a change elsewhere in the file since the read";
    Moved, "moved", Everyday, "a named line that has moved since the read";
    ChangedInside, "changed-inside", Common, "a change inside the range since the read";
    Respaced, "respaced", Common, "a named line whose spacing has changed since the read";
    Changed, "changed", Common, "a named line that has changed since the read";
    OwnChange, "own-change", Occasional, "that change being the client's own";
    FileGone, "file-gone", Occasional, "a file that has gone since the read";
    SameAnchor, "same-anchor", Occasional, "two texts that get the same anchor";
    PartOfLine, "part-of-line", Occasional, "old text that is now part of a longer line";
    // The file.
    Crlf, "crlf", Common, "CRLF";
    MixedEndings, "mixed-endings", Rare, "both CRLF and LF in one file";
    LoneCr, "lone-cr", Rare, "a lone CR";
    CrEndsRows, "cr-ends-rows", Rare, "a lone CR, which its reads do not show";
    OddBreaks, "odd-breaks", Rare, "a form feed or another odd line break";
    Bom, "bom", Occasional, "a byte order mark";
    BomShown, "bom-shown", Occasional, "a byte order mark, which its first row shows";
    NoFinalNewline, "no-final-newline", Common, "a file with no final newline";
    NotUtf8, "not-utf-8", Rare, "a file that is not UTF-8";
    Unicode, "unicode", Common, "a file that is not ASCII";
    Spaces, "spaces", Everyday, "indents, tabs or trailing spaces in the file";
    Blank, "blank", Everyday, "a blank line in the file";
    Marks, "marks", Everyday, "punctuation in the file";
    Empty, "empty", Occasional, "an empty file";
    LongLine, "long-line", Occasional, "a long line";
    Large, "large", Common, "a large file";
    ManyLines, "many-lines", Common, "a file of over 1,000 lines";
    Mode, "mode", Common, "a file with a mode of its own";
    Link, "link", Occasional, "a link";
    Attribute, "attribute", Rare, "an extended attribute";
    OddName, "odd-name", Occasional, "an unusual file name";
    MarkedName, "marked-name", Rare, "a file name that starts or ends with a mark";
    Bystander, "bystander", Rare, "a file of the user's with a similar name";
    Outside, "outside", Occasional, "a path outside its root";
    DiskFull, "disk-full", Rare, "a write that fails midway";
}

impl Condition {
    /// Whether it describes an edit's lines, which a literal call or a write does not state.
    pub fn is_of_an_edit(self) -> bool {
        (Self::Edit..=Self::NewRepeat).contains(&self)
    }

    /// The conditions that go without saying beside it.
    fn implies(self) -> &'static [Self] {
        match self {
            Self::Pasted | Self::BadAnchor | Self::NoText | Self::WriteBack => &[Self::Mistaken],
            Self::HalfAPair => &[Self::Mistaken, Self::NewUnicode],
            Self::Mistaken => &[Self::Literal],
            Self::Backwards => &[Self::Mistaken, Self::Range],
            Self::Overlap => &[Self::Mistaken, Self::Batch],
            Self::OnePlace => &[Self::Batch, Self::Insert],
            Self::EveryLine => &[Self::FirstLine, Self::LastLine],
            Self::InFlight | Self::NoWrite | Self::ReplyAnchors | Self::Undo => &[Self::OwnEdit],
            Self::OwnChange => &[Self::OwnEdit],
            Self::Moved => &[Self::Drift, Self::ChangedElsewhere],
            Self::ChangedInside => &[Self::Drift, Self::Range],
            Self::ChangedElsewhere | Self::Respaced | Self::Changed | Self::FileGone => {
                &[Self::Drift]
            }
            Self::SecondClient => &[Self::Drift],
            Self::MixedEndings => &[Self::Crlf],
            Self::LoneCr => &[Self::OddBreaks],
            Self::CrEndsRows => &[Self::LoneCr],
            Self::BomShown => &[Self::Bom],
            Self::ManyLines => &[Self::Large],
            Self::MarkedName => &[Self::OddName],
            _ => &[],
        }
    }
}

/// The conditions that set a case apart from a plain read or edit.
pub(super) fn marks(conditions: &Conditions) -> impl Iterator<Item = Condition> {
    let conditions = conditions.iter().copied();
    conditions.filter(|condition| !matches!(condition, Condition::Read | Condition::Edit))
}

/// How far some conditions are from a plain edit of a plain file.
pub fn oddness(conditions: &Conditions) -> usize {
    let each = conditions.iter();
    each.map(|condition| 1 + condition.rarity() as usize).sum()
}

/// The words that follow "It needs".
pub fn in_words(conditions: &Conditions) -> String {
    let is_implied = |condition: &Condition| {
        let mut others = conditions.iter();
        others.any(|other| other.implies().contains(condition))
    };
    let stated = marks(conditions).filter(|condition| !is_implied(condition));
    let phrases: Vec<_> = stated.map(Condition::phrase).collect();
    match phrases.split_last() {
        None => "nothing but a plain call on a plain file".into(),
        Some((only, [])) => (*only).into(),
        Some((last, others)) => format!("{}, and {last}", others.join(", ")),
    }
}
