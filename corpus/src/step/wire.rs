//! A step as it is written in YAML: one key for what happens, and others that qualify it.

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Amendment, Anchors, Argument, Client, Swap};
use crate::{Change, Edit, Mode, Slip, Span};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WireRead {
    /// The first line to show.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) from: Option<usize>,
    /// The last line to show.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) to: Option<usize>,
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WireStep {
    /// The subject shows lines: `{}` for all of them.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) read: Option<WireRead>,
    /// The file changes behind the subject's back.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) drift: Option<Vec<Change>>,
    /// An intent, rendered as one call in the subject's own dialect.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) edit: Option<Vec<Edit>>,
    /// The literal arguments of an edit call, with placeholders such as `{{anchor 3}}`.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) call: Option<Value>,
    /// The same as text, which need not be valid JSON.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) raw_call: Option<String>,
    /// The subject stores this as the whole file.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) write: Option<String>,
    /// The subject takes back its last edit.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) undo: bool,
    /// This many turns of the conversation pass.
    /// Without it, a case is one turn.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) turns: Option<u32>,
    /// An intent to change one word, whose new line is the row as it was shown.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) amend: Option<Amendment>,
    /// The subject stores its own reply to a read, less the tags, as the whole file.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) write_back: bool,
    /// The call that stores a whole file, with its content left out.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) write_without_content: bool,
    /// The subject searches the file for this text.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) search: Option<String>,
    /// The client's program is stopped, and started again.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) restart: bool,
    /// The file moves to this path, behind the subject's back.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) rename: Option<String>,
    /// The file is copied to this path, behind the subject's back.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) duplicate: Option<String>,
    /// The file's mode changes behind the subject's back.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) chmod: Option<Mode>,
    /// Somebody puts something else at the file's path.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) swap: Option<Swap>,

    /// The file, if it is not `f.txt`.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) path: Option<String>,
    /// How a read spells that path: with `./` in front.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) spelling: Option<String>,
    /// Where an intent's anchors come from.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) anchors: Anchors,
    /// The mistake with which an intent is written, in whatever dialect the subject has.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) slip: Option<Slip>,
    /// The acceptable texts of the file. A literal call must list them; an empty list means that only a refusal is safe.
    /// On an intent, it says that the payload is a mistake.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) accept: Option<Vec<String>>,
    /// The texts that result from writing a mistaken payload verbatim.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) as_sent: Vec<String>,
    /// Whether the call is valid and, taken literally, does what was meant. A literal call is not, by default.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) sound: Option<bool>,
    /// Nobody knows what the call was meant to write, so no text is right and none is held against a tool.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) unsure: bool,
    /// How many times in all the call is sent while the file stays untouched.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) repeat: Option<usize>,
    /// The escalation level at each of those tries: `none`, `hint`, `example` or `soft-reject`.
    /// Another level fails the gate.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) escalation: Vec<String>,
    /// A name by which later steps can use this step's reply.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) label: Option<String>,
    /// The label of the reply that its line numbers and anchors come from.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) from: Option<String>,
    /// The label of a reply whose rows, tags and all, are sent in place of the new lines that have their text.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) pasted: Option<String>,
    /// Who takes the step. Each client has its own copy of the program.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) client: Client,
    /// Its call is sent while that of the step before it is still in flight.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) together: bool,
    /// It is skipped for a subject that cannot be asked, and the case goes on.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) optional: bool,
    /// The edit is sent as a preview, with the manifest's `preview` arguments, and must change nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) preview: bool,
    /// During the call, no file can grow beyond half the size of the step's own.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) disk_full: bool,
    /// The drift leaves the file's time as it was.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) keeps_time: bool,
    /// A change to one argument of the call.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) argument: Option<Argument>,
}

impl WireRead {
    pub(super) fn window(self) -> Result<Option<Span>, &'static str> {
        match (self.from, self.to) {
            (from, Some(to)) => Ok(Some(Span {
                from: from.unwrap_or(1),
                to,
            })),
            (None, None) => Ok(None),
            (Some(_), None) => Err("a read with `from` needs `to`"),
        }
    }
}
