//! The steps of a case.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Change, Edit, MAIN_FILE, Span, is_default};

/// One thing that happens.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WireStep", into = "WireStep")]
#[non_exhaustive]
pub struct Step {
    /// What happens.
    pub action: Action,
    /// The file, if it is not `f.txt`.
    pub path: Option<String>,
    /// How a read spells that path, if it differs, such as `./f.txt`.
    pub spelling: Option<String>,
    /// What the case states about the result, over what the oracle derives.
    pub expect: Expect,
}

impl Step {
    /// The file that the step concerns.
    pub fn path(&self) -> &str {
        self.path.as_deref().unwrap_or(MAIN_FILE)
    }

    /// Whether the subject is asked to change a file, and is judged on it.
    pub fn is_judged(&self) -> bool {
        !matches!(
            self.action,
            Action::Read(_) | Action::Drift(_) | Action::Turns(_)
        )
    }
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        Self {
            action,
            path: None,
            spelling: None,
            expect: Expect::default(),
        }
    }
}

/// What happens in a step.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// The subject shows these lines, or all of them.
    Read(Option<Span>),
    /// The file changes behind the subject's back.
    Drift(Vec<Change>),
    /// An intent, rendered as one call in the subject's own dialect.
    Edit(Vec<Edit>, Anchors),
    /// The literal arguments of an edit call, with placeholders.
    Call(Value),
    /// The same as text, which need not be valid JSON.
    RawCall(String),
    /// The subject stores a whole file.
    Write(String),
    /// The subject takes back its last edit.
    Undo,
    /// This many turns of the conversation pass.
    Turns(u32),
}

/// Where an intent's anchors come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Anchors {
    /// The last read.
    #[default]
    Read,
    /// The reply to the last edit. Line numbers are those of the file as that edit left it.
    Reply,
    /// The last read's hashes, with the numbers of the file as the last edit left it.
    Renumbered,
    /// The right number, with a hash of the right shape that was never shown for it.
    MadeUp,
    /// The right hash, with a number that is one too high.
    Miscounted,
    /// The number alone.
    BareNumber,
}

/// What a case states about a step's result.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expect {
    /// The acceptable texts of the file. With an empty list, only a refusal is safe.
    pub accept: Option<Vec<String>>,
    /// The texts that result from writing a mistaken payload verbatim.
    pub as_sent: Vec<String>,
    /// Whether the call is valid and, taken literally, does what was meant.
    pub sound: Option<bool>,
    /// How many times in all the call is sent while the file stays untouched.
    pub repeat: Option<usize>,
    /// The escalation level at each of those tries, or `none`.
    pub escalation: Vec<String>,
}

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
struct WireStep {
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
    /// The file, if it is not `f.txt`.
    #[serde(skip_serializing_if = "is_default")]
    path: Option<String>,
    /// How a read spells that path: with `./` in front.
    #[serde(skip_serializing_if = "is_default")]
    spelling: Option<String>,
    /// Where an intent's anchors come from.
    #[serde(skip_serializing_if = "is_default")]
    anchors: Anchors,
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
}

impl TryFrom<WireStep> for Step {
    type Error = &'static str;

    fn try_from(wire: WireStep) -> Result<Self, Self::Error> {
        let WireStep {
            path,
            spelling,
            anchors,
            accept,
            as_sent,
            sound,
            repeat,
            escalation,
            ..
        } = wire;
        let window = |read: WireRead| match (read.from, read.to) {
            (from, Some(to)) => Ok(Some(Span {
                from: from.unwrap_or(1),
                to,
            })),
            (None, None) => Ok(None),
            (Some(_), None) => Err("a read with `from` needs `to`"),
        };
        if anchors != Anchors::Read && wire.edit.is_none() {
            return Err("`anchors` goes with `edit`");
        }
        let actions = [
            wire.read.map(window).transpose()?.map(Action::Read),
            wire.drift.map(Action::Drift),
            wire.edit.map(|edits| Action::Edit(edits, anchors)),
            wire.call.map(Action::Call),
            wire.raw_call.map(Action::RawCall),
            wire.write.map(Action::Write),
            wire.undo.then_some(Action::Undo),
            wire.turns.map(Action::Turns),
        ];
        let mut actions = actions.into_iter().flatten();
        let (Some(action), None) = (actions.next(), actions.next()) else {
            return Err(
                "a step has exactly one of `read`, `drift`, `edit`, `call`, `raw_call`, `write`, `undo` and `turns`",
            );
        };
        Ok(Self {
            action,
            path,
            spelling,
            expect: Expect {
                accept,
                as_sent,
                sound,
                repeat,
                escalation,
            },
        })
    }
}

impl From<Step> for WireStep {
    fn from(step: Step) -> Self {
        let Expect {
            accept,
            as_sent,
            sound,
            repeat,
            escalation,
        } = step.expect;
        let mut wire = Self {
            path: step.path,
            spelling: step.spelling,
            accept,
            as_sent,
            sound,
            repeat,
            escalation,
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
            Action::Edit(edits, anchors) => (wire.edit, wire.anchors) = (Some(edits), anchors),
            Action::Call(arguments) => wire.call = Some(arguments),
            Action::RawCall(text) => wire.raw_call = Some(text),
            Action::Write(text) => wire.write = Some(text),
            Action::Undo => wire.undo = true,
            Action::Turns(turns) => wire.turns = Some(turns),
        }
        wire
    }
}
