//! The parts of a step: who takes it, what it does, and what is expected.

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Change, Edit, Mode, Span};

/// One of the agents at work in a folder. Each has its own copy of the program.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Client {
    /// The one that takes a step unless it says otherwise.
    #[default]
    First,
    /// The other.
    Second,
}

impl Client {
    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// A change of one word in a line, which a model makes by copying the row as it was shown.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    /// The line.
    pub line: usize,
    /// The word. Only its first occurrence changes.
    pub old: String,
    /// What takes its place.
    pub new: String,
}

/// What happens in a step.
#[derive(Debug, Clone, PartialEq)]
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
    /// An intent to change one word, whose new line is the row as it was shown.
    Amend(Amendment),
    /// The subject stores its own reply to a read, less the tags, as the whole file.
    WriteBack,
    /// The call that stores a whole file, with its content left out.
    WriteWithoutContent,
    /// The subject searches the file for this text, and shows the rows that it finds.
    Search(String),
    /// The client's program is stopped, and started again.
    Restart,
    /// The file moves to this path, behind the subject's back.
    Rename(String),
    /// The file is copied to this path, behind the subject's back.
    Duplicate(String),
    /// The file's mode changes behind the subject's back.
    Chmod(Mode),
    /// Somebody puts something else at the file's path.
    Swap(Swap),
}

/// What takes the place of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Swap {
    /// The same bytes, saved in place, so that only the time changes.
    SameBytes,
    /// The same bytes in a new file, as an editor that renames would save them.
    NewFile,
    /// An empty folder.
    Folder,
}

/// A change to one argument of a call, once the call has been written.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Argument {
    /// A JSON pointer to it, such as `/edits/0/lines`.
    pub at: String,
    /// A value that the tool's schema allows there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub set: Option<Value>,
    /// The wrong shape that its value gets, in place of `set`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shape: Option<Shape>,
}

impl Argument {
    /// Whether it asks for something whose meaning only the tool knows. A switch that is off asks for nothing.
    pub fn is_an_unknown_option(&self) -> bool {
        self.set.as_ref().is_some_and(|value| *value != false)
    }
}

/// A way to get an argument wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// A list in place of one value. A text becomes the list of its lines.
    List,
    /// One value in place of a list. Lines are joined, and of anything else the first is taken.
    Single,
    /// The value spelled as a string of JSON.
    Json,
    /// The first item of a list, spelled as a string of JSON, in place of the list.
    SingleJson,
    /// Each item of a list, spelled as a string of JSON.
    ItemsJson,
    /// It moves from its item to the top of the call.
    Up,
    /// It moves from the top of the call into the first item.
    Down,
}

/// Where an intent's anchors come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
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
pub struct Expect {
    /// The acceptable texts of the file. With an empty list, only a refusal is safe.
    pub accept: Option<Vec<String>>,
    /// The texts that result from writing a mistaken payload verbatim.
    pub as_sent: Vec<String>,
    /// Whether the call is valid and, taken literally, does what was meant.
    pub sound: Option<bool>,
    /// Nobody knows what the call was meant to write, so no text is right and none is held against a tool.
    pub unsure: bool,
    /// How many times in all the call is sent while the file stays untouched.
    pub repeat: Option<usize>,
    /// The escalation level at each of those tries, or `none`.
    pub escalation: Vec<String>,
}
