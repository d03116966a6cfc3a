//! What a call gives back.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dialect::Dialect;
use crate::refusal::{Kind, Problem};
use crate::store::Bytes;

/// More problems than this are counted, not listed.
const MOST_PROBLEMS_LISTED: usize = 50;
/// Once a refusal has this many bytes, its other problems are counted too.
const MOST_PROBLEM_BYTES: usize = 3000;
const CUT_SHORT: &str = "\n[The rest of this reply is left out.]";

/// How a call ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// A read succeeded.
    Ok,
    /// The file was written.
    Applied,
    /// The call was accepted and changed nothing.
    Unchanged,
    /// The call was refused and changed nothing.
    Refused,
}

impl Outcome {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Applied => "applied",
            Self::Unchanged => "unchanged",
            Self::Refused => "refused",
        }
    }
}

/// How much a refusal adds after repeated failures.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Escalation {
    /// Advice.
    Hint,
    /// Advice and a model call.
    Example,
    /// Advice to stop trying.
    SoftReject,
}

impl Escalation {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Example => "example",
            Self::SoftReject => "soft-reject",
        }
    }
}

/// The answer to a call. Its JSON form is the `hashlab/result` metadata of `serve`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reply {
    /// How the call ended.
    pub outcome: Outcome,
    /// The kind of a refusal's first problem.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// The dialect's published code for that kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<&'static str>,
    /// The codes of the warnings, sorted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<&'static str>,
    /// How far repeated failures have escalated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub escalation: Option<Escalation>,
    /// The hash of the whole file, where the reply gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file_hash: Option<String>,
    /// How many lines a read showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<usize>,
    /// The repair rules that changed something.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<&'static str>,
    /// The recovery layers that placed an anchor which did not fit as sent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<&'static str>,
    /// The keys for which a call was refused: the tool does not know them, or the operation has no use for them.
    #[serde(skip)]
    pub foreign_keys: Vec<String>,
    /// What a model would see.
    #[serde(skip)]
    pub text: String,
    /// The picture that a read attached.
    #[serde(skip)]
    pub image: Option<Image>,
}

/// What became of a reply on its way to the client.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// The client had it before it made the next call.
    Received,
    /// The client will never see it, as when it has cancelled the call.
    Lost,
}

/// A picture attached to a reply.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Image {
    /// Its media type.
    pub media_type: &'static str,
    /// The file's bytes.
    pub bytes: Bytes,
}

/// Something that the caller should know about an edit that went ahead.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    code: Option<&'static str>,
    message: String,
}

impl Warning {
    /// A warning with no code.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            code: None,
            message: message.into(),
        }
    }

    pub(crate) fn coded(code: &'static str, message: String) -> Self {
        Self {
            code: Some(code),
            message,
        }
    }
}

/// What the stages of one call have to tell.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    pub(crate) rules: Vec<&'static str>,
    pub(crate) layers: Vec<&'static str>,
    pub(crate) warnings: Vec<Warning>,
}

impl Notes {
    pub(crate) fn rule(&mut self, name: &'static str) {
        if !self.rules.contains(&name) {
            self.rules.push(name);
        }
    }

    pub(crate) fn layer(&mut self, name: &'static str) {
        if !self.layers.contains(&name) {
            self.layers.push(name);
        }
    }

    /// Adds a warning ahead of the others, so that it is listed however many there are.
    pub(crate) fn warn_first(&mut self, warning: Warning) {
        self.warnings.insert(0, warning);
    }

    pub(crate) fn append(&mut self, other: Notes) {
        for name in other.rules {
            self.rule(name);
        }
        for name in other.layers {
            self.layer(name);
        }
        self.warnings.extend(other.warnings);
    }
}

impl Reply {
    pub(crate) fn new(outcome: Outcome, text: String) -> Self {
        Self {
            outcome,
            kind: None,
            code: None,
            warnings: Vec::new(),
            escalation: None,
            file_hash: None,
            rows: None,
            rules: Vec::new(),
            layers: Vec::new(),
            foreign_keys: Vec::new(),
            text,
            image: None,
        }
    }

    pub(crate) fn refusal(dialect: &dyn Dialect, problems: &[Problem]) -> Self {
        let takes_many_edits = dialect.shape().edits.is_some();
        let mut text = String::from("Refused. Nothing was written.");
        let mut listed = 0;
        for problem in problems {
            if listed == MOST_PROBLEMS_LISTED || text.len() > MOST_PROBLEM_BYTES {
                break;
            }
            listed += 1;
            text.push('\n');
            if let Some(code) = dialect.code(problem.kind) {
                text += &format!("[{code}] ");
            }
            if takes_many_edits && let Some(position) = problem.edit {
                text += &format!("Edit {}: ", position + 1);
            }
            text += &problem.message;
        }
        if listed < problems.len() {
            text += &format!("\nThere are {} more problems.", problems.len() - listed);
        }
        let kind = problems.first().map(|problem| problem.kind);
        Self {
            kind,
            code: kind.and_then(|kind| dialect.code(kind)),
            foreign_keys: problems
                .iter()
                .flat_map(|problem| problem.foreign_keys.clone())
                .collect(),
            ..Self::new(Outcome::Refused, text)
        }
    }

    /// Gives the hash that the next call is to carry, if the format has one.
    pub(crate) fn add_file_hash(&mut self, hash: Option<String>) {
        if let Some(hash) = &hash {
            self.text += &format!("\nfile_hash: {hash}");
        }
        self.file_hash = hash;
    }

    /// Drops the last lines of the text, if it is over `limit` bytes. Rows come first and leave room, so only
    /// warnings and advice can go.
    pub(crate) fn cut_to(&mut self, limit: usize) {
        if self.text.len() <= limit {
            return;
        }
        let room = self
            .text
            .floor_char_boundary(limit.saturating_sub(CUT_SHORT.len()));
        let end = self.text[..room].rfind('\n').unwrap_or(room);
        self.text.truncate(end);
        self.text += CUT_SHORT;
    }

    /// Adds what fired. A refusal's text leaves the warnings out, since nothing that they describe happened.
    pub(crate) fn with_notes(mut self, mut notes: Notes) -> Self {
        if self.outcome != Outcome::Refused {
            notes.warnings.dedup();
            for warning in notes.warnings.iter().take(MOST_PROBLEMS_LISTED) {
                self.text += &match warning.code {
                    Some(code) => format!("\n[{code}] {}", warning.message),
                    None => format!("\nWarning: {}", warning.message),
                };
            }
            self.warnings = notes
                .warnings
                .iter()
                .filter_map(|warning| warning.code)
                .collect();
            self.warnings.sort_unstable();
            self.warnings.dedup();
        }
        Self {
            rules: notes.rules,
            layers: notes.layers,
            ..self
        }
    }
}
