//! What a design verifies, repairs, recovers and limits.

mod checks;
mod idle;
mod layer;
pub(crate) mod phases;

use hashlab_formats::Splitting;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use checks::{Check, CheckStep};
pub use layer::Layer;

use crate::refusal::Kind;

/// Defines the choices of a setting, of which the first is the default.
macro_rules! choice {
    ($(#[$about:meta])* $name:ident { $(#[$first_about:meta])* $first:ident, $($(#[$each:meta])* $rest:ident,)* }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum $name {
            $(#[$first_about])*
            #[default]
            $first,
            $($(#[$each])* $rest,)*
        }
    };
}

/// The behaviour of a design, apart from its format and dialect.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Policy {
    /// Repair rules, by name. Those that share a hook run in this order.
    pub repair: Vec<String>,
    /// The reply names every repair, not only those made to the call's arguments and anchors.
    pub name_every_repair: bool,
    /// How anchors are read, after repair.
    pub anchors: AnchorReading,
    /// What is verified, in order. A nested list runs edit by edit. Checks that compare edits with each other wait
    /// until all are placed, and `not-emptied` comes last.
    pub checks: Vec<CheckStep>,
    /// The check `file-hash` refuses a call that has none, unless it makes a new file. Each reply gives the next one.
    pub require_file_hash: bool,
    /// A file hash says which view the call's anchors come from, and `shown-text` follows their lines from there.
    pub follow_file_hash: bool,
    /// How many problems a refusal names.
    pub report: Report,
    /// The recovery layers that the check `anchors` tries, in order.
    pub recovery: Vec<Layer>,
    /// How many lines away the `nearby-` layers look. The built-in policies say 40.
    pub radius: usize,
    /// Which repeated edits count once.
    pub(crate) dedupe: Dedupe,
    /// An edit that would write what is there is dropped before conflicts are sought.
    pub(crate) drop_no_ops: bool,
    /// An insert of no lines is accepted.
    pub(crate) allow_empty_insert: bool,
    /// How the edits of a call are carried out.
    pub apply: Apply,
    /// How an edit cuts the file into lines. If unset, it numbers them as a read does.
    pub(crate) edit_lines: Option<Splitting>,
    /// What becomes of line endings.
    pub endings: Endings,
    /// A file that ended in a newline keeps it when all its lines are deleted.
    pub(crate) emptied_keeps_newline: bool,
    /// An edit that changes no line is written and reported as applied all the same.
    pub(crate) write_unchanged: bool,
    /// What the tools do with paths and with files that are not plain text.
    pub files: Files,
    /// When an edit can be taken back.
    pub undo: Undo,
    /// What repeated failures lead to.
    pub escalation: Thresholds,
    /// Sizes past which a call is refused or cut short.
    pub limits: Limits,
    /// The rows of another tool that the check `no-rows-in-payload` refuses too.
    pub foreign_rows: ForeignRows,
    /// What the check `shown-text` does with a call that replaces text which was never shown. If unset, it refuses.
    pub unseen: Option<Unseen>,
    /// A whole write keeps the file's line endings and byte order mark, and no edit puts UTF-8 into a file of another
    /// encoding.
    pub(crate) careful_writes: bool,
}

impl Policy {
    pub(crate) fn refuses_unseen(&self) -> bool {
        self.unseen != Some(Unseen::Warn)
    }

    /// Whether `check` is anywhere in `checks`.
    pub fn has_check(&self, check: Check) -> bool {
        self.checks
            .iter()
            .any(|step| step.checks().contains(&check))
    }
}

choice! {
    /// How anchors are read.
    AnchorReading {
        /// By the format's grammar, which may pass over text around an anchor.
        Grammar,
        /// Only as a read spells them.
        Exact,
    }
}

choice! {
    /// The rows of another tool that are refused as new text.
    ForeignRows {
        /// Rows with two hex digits before a `│`, and the removed rows of that tool's diffs.
        TwoDigit,
        /// None.
        None,
    }
}

choice! {
    /// What becomes of a call that replaces text which was never shown. Text that has changed since it was shown is
    /// refused under both.
    Unseen {
        /// It is refused with the rows, and can then be sent again.
        Refuse,
        /// It is applied, with the warning `unseen-text`, which quotes what it replaced. This can lose another's work.
        Warn,
    }
}

choice! {
    /// How many problems a refusal names.
    Report {
        /// The first.
        First,
        /// All of them, with fresh rows for each.
        All,
    }
}

choice! {
    /// Which repeated edits count once.
    Dedupe {
        /// None.
        None,
        /// Those whose anchors are spelled alike and whose lines join to the same text.
        Spelling,
        /// Those that put the same lines in the same place.
        Place,
    }
}

choice! {
    /// How the edits of a call are carried out.
    Apply {
        /// All are worked out against one view, and the output is built in one pass.
        Planned,
        /// One at a time from the bottom up, on the changing list, with numbers that are never adjusted.
        Sequential,
    }
}

choice! {
    /// What becomes of line endings.
    Endings {
        /// Untouched lines keep theirs, and a new line takes that of the line that it replaces or adjoins.
        Keep,
        /// All become CRLF if the first LF follows a CR, and otherwise LF.
        FirstLine,
        /// All become LF.
        Lf,
    }
}

choice! {
    /// Where a NUL byte makes a file not text.
    Nul {
        /// Nowhere.
        Allow,
        /// In the first 4,096 bytes.
        Head,
        /// Anywhere.
        Anywhere,
    }
}

choice! {
    /// What becomes of bytes that are not UTF-8.
    InvalidUtf8 {
        /// They are shown as U+FFFD, and stay as they are in the file.
        Keep,
        /// They become U+FFFD in the file too.
        Replace,
        /// The file is not text.
        Refuse,
    }
}

choice! {
    /// Which failures escalate.
    Counts {
        /// None.
        Nothing,
        /// A replace with no content, counted for its anchor across all files, and for its file. Nothing resets them.
        MissingContent,
        /// Any refused edit, counted for its file until an edit there succeeds.
        AnyFailure,
    }
}

/// What the tools do with paths and with files that are not plain text. Nothing outside the root is ever touched.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Files {
    /// A path to write may have a `..` segment.
    pub(crate) parent_segments: bool,
    /// A path to write may be a symbolic link.
    pub(crate) follow_symlinks: bool,
    /// A leading `~` is the home folder.
    pub(crate) expand_home: bool,
    /// The refusal for a folder.
    pub folder: Kind,
    /// The refusal for reading a path below a regular file.
    pub(crate) read_below_file: Kind,
    /// The refusal for editing a path below a regular file.
    pub(crate) edit_below_file: Kind,
    /// The refusal for creating a path below a regular file.
    pub(crate) write_below_file: Kind,
    /// Where a NUL byte stops a read.
    pub(crate) read_nul: Nul,
    /// Where a NUL byte stops an edit.
    pub(crate) edit_nul: Nul,
    /// Files are known by their signatures: a read attaches an image, and an edit refuses any binary format.
    pub(crate) images: bool,
    /// What becomes of bytes that are not UTF-8.
    pub(crate) invalid_utf8: InvalidUtf8,
    /// File and folder are synced to disk before the reply.
    pub sync: bool,
    /// The refusal for an empty path. If unset, an empty path names the root folder.
    pub(crate) empty_path: Option<Kind>,
    /// A file that nobody has permission to write is replaced all the same, as a rename can do.
    pub(crate) write_read_only: bool,
    /// A file is changed even if it has other hard links, or another program has it open for writing. The first is
    /// written in place, where a kill can tear it. The second loses what that program writes later.
    pub write_shared: bool,
}

impl Default for Files {
    fn default() -> Self {
        Self {
            parent_segments: true,
            follow_symlinks: true,
            expand_home: false,
            folder: Kind::NotText,
            read_below_file: Kind::FileNotFound,
            edit_below_file: Kind::FileNotFound,
            write_below_file: Kind::IoError,
            read_nul: Nul::Allow,
            edit_nul: Nul::Allow,
            images: false,
            invalid_utf8: InvalidUtf8::Keep,
            sync: false,
            empty_path: None,
            write_read_only: true,
            write_shared: false,
        }
    }
}

/// When an edit can be taken back, in a dialect that has a tool for it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Undo {
    /// For how many turns. If unset, for any number.
    pub turns: Option<i64>,
    /// Undo goes ahead even if the file has changed since the edit.
    pub(crate) discard_later_changes: bool,
    /// Undo passes over whole writes, and takes back the edit before them.
    pub(crate) skips_writes: bool,
}

/// The counts at which failures escalate. An unset level is never reached.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Thresholds {
    /// Which failures are counted, and how.
    pub counts: Counts,
    /// From this count the reply adds advice.
    pub hint: Option<usize>,
    /// From this count it adds a model call.
    pub example: Option<usize>,
    /// From this count it tells the caller to stop trying.
    pub soft_reject: Option<usize>,
    /// It does so too from this count for one file, whatever the anchors.
    pub file_soft_reject: Option<usize>,
}

/// Sizes past which a call is refused or cut short.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Limits {
    /// The edits in a call, for the check `edit-count`.
    pub edits: usize,
    /// The bytes in a file to read.
    pub read_file_bytes: u64,
    /// The bytes in a file to edit.
    pub(crate) edit_file_bytes: u64,
    /// The rows in a reply, whatever the caller asks for.
    pub page_rows: Option<usize>,
    /// The bytes of the rows in a reply, whatever the caller asks for.
    pub page_bytes: Option<usize>,
    /// The most lines that a file may have and still be emptied, for the check `not-emptied`.
    pub emptied_lines: usize,
    /// The bytes of text remembered for the check `shown-text`. The oldest views go first.
    pub memory_bytes: usize,
    /// The bytes in any reply. A read that gives a limit is held to `page_bytes` instead, if that is set.
    pub default_page_bytes: Option<usize>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            edits: 100_000,
            read_file_bytes: 128 << 20,
            edit_file_bytes: 128 << 20,
            page_rows: None,
            page_bytes: None,
            emptied_lines: 50,
            memory_bytes: 256 << 20,
            default_page_bytes: None,
        }
    }
}
