//! A step as it is written in YAML: one key for what happens, and others that qualify it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Action, Amendment, Anchors, Client, Expect, Step};
use crate::{Change, Edit, Mode, Slip, Span, is_default};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct WireRead {
    /// The first line to show.
    #[serde(skip_serializing_if = "is_default")]
    from: Option<usize>,
    /// The last line to show.
    #[serde(skip_serializing_if = "is_default")]
    to: Option<usize>,
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WireStep {
    /// The subject shows lines: `{}` for all of them.
    #[serde(skip_serializing_if = "is_default")]
    read: Option<WireRead>,
    /// The file changes behind the subject's back.
    #[serde(skip_serializing_if = "is_default")]
    drift: Option<Vec<Change>>,
    /// An intent, rendered as one call in the subject's own dialect.
    #[serde(skip_serializing_if = "is_default")]
    edit: Option<Vec<Edit>>,
    /// The literal arguments of an edit call, with placeholders such as `{{anchor 3}}`.
    #[serde(skip_serializing_if = "is_default")]
    call: Option<Value>,
    /// The same as text, which need not be valid JSON.
    #[serde(skip_serializing_if = "is_default")]
    raw_call: Option<String>,
    /// The subject stores this as the whole file.
    #[serde(skip_serializing_if = "is_default")]
    write: Option<String>,
    /// The subject takes back its last edit.
    #[serde(skip_serializing_if = "is_default")]
    undo: bool,
    /// This many turns of the conversation pass.
    #[serde(skip_serializing_if = "is_default")]
    turns: Option<u32>,
    /// An intent to change one word, whose new line is the row as it was shown.
    #[serde(skip_serializing_if = "is_default")]
    amend: Option<Amendment>,
    /// The subject stores its own reply to a read, less the tags, as the whole file.
    #[serde(skip_serializing_if = "is_default")]
    write_back: bool,
    /// The call that stores a whole file, with its content left out.
    #[serde(skip_serializing_if = "is_default")]
    write_without_content: bool,
    /// The subject searches the file for this text.
    #[serde(skip_serializing_if = "is_default")]
    search: Option<String>,
    /// The client's program is stopped, and started again.
    #[serde(skip_serializing_if = "is_default")]
    restart: bool,
    /// The file moves to this path, behind the subject's back.
    #[serde(skip_serializing_if = "is_default")]
    rename: Option<String>,
    /// The file is copied to this path, behind the subject's back.
    #[serde(skip_serializing_if = "is_default")]
    duplicate: Option<String>,
    /// The file's mode changes behind the subject's back.
    #[serde(skip_serializing_if = "is_default")]
    chmod: Option<Mode>,

    /// The file, if it is not `f.txt`.
    #[serde(skip_serializing_if = "is_default")]
    path: Option<String>,
    /// How a read spells that path: with `./` in front.
    #[serde(skip_serializing_if = "is_default")]
    spelling: Option<String>,
    /// Where an intent's anchors come from.
    #[serde(skip_serializing_if = "is_default")]
    anchors: Anchors,
    /// The mistake with which an intent is written, in whatever dialect the subject has.
    #[serde(skip_serializing_if = "is_default")]
    slip: Option<Slip>,
    /// The acceptable texts of the file. A literal call must list them; an empty list means that only a refusal is safe.
    #[serde(skip_serializing_if = "is_default")]
    accept: Option<Vec<String>>,
    /// The texts that result from writing a mistaken payload verbatim.
    #[serde(skip_serializing_if = "is_default")]
    as_sent: Vec<String>,
    /// Whether the call is valid and, taken literally, does what was meant. A literal call is not, by default.
    #[serde(skip_serializing_if = "is_default")]
    sound: Option<bool>,
    /// How many times in all the call is sent while the file stays untouched.
    #[serde(skip_serializing_if = "is_default")]
    repeat: Option<usize>,
    /// The escalation level at each of those tries: `none`, `hint`, `example` or `soft-reject`.
    #[serde(skip_serializing_if = "is_default")]
    escalation: Vec<String>,
    /// A name by which later steps can use this step's reply.
    #[serde(skip_serializing_if = "is_default")]
    label: Option<String>,
    /// The label of the reply that its line numbers and anchors come from.
    #[serde(skip_serializing_if = "is_default")]
    from: Option<String>,
    /// The label of a reply whose rows, tags and all, are sent in place of the new lines that have their text.
    #[serde(skip_serializing_if = "is_default")]
    pasted: Option<String>,
    /// Who takes the step. Each client has its own copy of the program.
    #[serde(skip_serializing_if = "is_default")]
    client: Client,
    /// Its call is sent while that of the step before it is still in flight.
    #[serde(skip_serializing_if = "is_default")]
    together: bool,
    /// It is skipped for a subject that cannot be asked, and the case goes on.
    #[serde(skip_serializing_if = "is_default")]
    optional: bool,
}

impl WireRead {
    fn window(self) -> Result<Option<Span>, &'static str> {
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

impl TryFrom<WireStep> for Step {
    type Error = &'static str;

    fn try_from(wire: WireStep) -> Result<Self, Self::Error> {
        if wire.anchors != Anchors::Read && wire.edit.is_none() {
            return Err("`anchors` goes with `edit`");
        }
        let actions = [
            wire.read
                .map(WireRead::window)
                .transpose()?
                .map(Action::Read),
            wire.drift.map(Action::Drift),
            wire.edit.map(|edits| Action::Edit(edits, wire.anchors)),
            wire.call.map(Action::Call),
            wire.raw_call.map(Action::RawCall),
            wire.write.map(Action::Write),
            wire.undo.then_some(Action::Undo),
            wire.turns.map(Action::Turns),
            wire.amend.map(Action::Amend),
            wire.write_back.then_some(Action::WriteBack),
            wire.write_without_content
                .then_some(Action::WriteWithoutContent),
            wire.search.map(Action::Search),
            wire.restart.then_some(Action::Restart),
            wire.rename.map(Action::Rename),
            wire.duplicate.map(Action::Duplicate),
            wire.chmod.map(Action::Chmod),
        ];
        let given: Vec<_> = actions.into_iter().flatten().collect();
        let Ok([action]) = <[Action; 1]>::try_from(given) else {
            return Err(
                "a step has exactly one of `read`, `search`, `edit`, `amend`, `call`, `raw_call`, `write`, \
                        `write_back`, `write_without_content`, `undo`, `drift`, `rename`, `duplicate`, `chmod`, `restart` and `turns`",
            );
        };
        Ok(Self {
            action,
            path: wire.path,
            spelling: wire.spelling,
            expect: Expect {
                accept: wire.accept,
                as_sent: wire.as_sent,
                sound: wire.sound,
                repeat: wire.repeat,
                escalation: wire.escalation,
            },
            label: wire.label,
            from: wire.from,
            pasted: wire.pasted,
            slip: wire.slip,
            client: wire.client,
            together: wire.together,
            optional: wire.optional,
        })
    }
}

impl From<Step> for WireStep {
    fn from(step: Step) -> Self {
        let mut wire = Self {
            path: step.path,
            spelling: step.spelling,
            accept: step.expect.accept,
            as_sent: step.expect.as_sent,
            sound: step.expect.sound,
            repeat: step.expect.repeat,
            escalation: step.expect.escalation,
            label: step.label,
            from: step.from,
            pasted: step.pasted,
            slip: step.slip,
            client: step.client,
            together: step.together,
            optional: step.optional,
            ..Self::default()
        };
        match step.action {
            Action::Read(span) => {
                wire.read = Some(WireRead {
                    from: span.map(|at| at.from),
                    to: span.map(|at| at.to),
                })
            }
            Action::Drift(changes) => wire.drift = Some(changes),
            Action::Edit(edits, anchors) => {
                wire.edit = Some(edits);
                wire.anchors = anchors;
            }
            Action::Call(arguments) => wire.call = Some(arguments),
            Action::RawCall(text) => wire.raw_call = Some(text),
            Action::Write(text) => wire.write = Some(text),
            Action::Undo => wire.undo = true,
            Action::Turns(turns) => wire.turns = Some(turns),
            Action::Amend(amendment) => wire.amend = Some(amendment),
            Action::WriteBack => wire.write_back = true,
            Action::WriteWithoutContent => wire.write_without_content = true,
            Action::Search(text) => wire.search = Some(text),
            Action::Restart => wire.restart = true,
            Action::Rename(path) => wire.rename = Some(path),
            Action::Duplicate(path) => wire.duplicate = Some(path),
            Action::Chmod(mode) => wire.chmod = Some(mode),
        }
        wire
    }
}
