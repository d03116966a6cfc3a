//! Every key of a manifest.

use std::collections::BTreeMap;
use std::path::PathBuf;

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// How to test one program.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    /// The version of the file format.
    pub version: Option<u32>,
    /// Its name in reports and baselines. By default, that of its file.
    pub name: String,
    /// What it is.
    pub about: String,
    /// The version of the program.
    pub tool_version: Option<String>,
    /// A link to its project.
    #[serde(skip_serializing_if = "is_default")]
    pub url: Option<String>,
    /// What a reader of its figures must know, to follow "NAME is".
    #[serde(skip_serializing_if = "is_default")]
    pub caveat: String,
    /// A shell command that installs the program. hashlab shows it, and never runs it.
    pub install: Option<String>,
    /// A profile whose tools, arguments and row shape the program has. Keys given here are laid over its own.
    pub like: Option<String>,
    /// How calls reach the program.
    pub transport: Transport,
    /// The program and its arguments.
    pub command: Vec<String>,
    /// Environment variables to set. Of yours, the program gets only `PATH` and those of languages and toolchains.
    pub env: BTreeMap<String, String>,
    /// Further variables of yours to pass on, by name. Reports hide their values.
    #[serde(skip_serializing_if = "is_default")]
    pub pass_env: Vec<String>,
    /// Files to write into the program's private home, by their paths there: text, or a value to write as JSON.
    #[serde(skip_serializing_if = "is_default")]
    pub home_files: BTreeMap<String, Value>,
    /// For the `agent` transport: it is started afresh for the next case once it has had this many calls. The default is 400.
    #[serde(skip_serializing_if = "is_default")]
    pub max_calls: Option<usize>,
    /// For the `mcp` transport: a result's `structuredContent`, where it has one, is the reply in place of its text.
    #[serde(skip_serializing_if = "is_default")]
    pub structured_replies: bool,
    /// The working folder, if it is not `{{workspace}}`.
    pub folder: Option<String>,
    /// How calls spell a path.
    pub paths: PathStyle,
    /// What the program remembers between calls.
    pub state: State,
    /// The seconds that a call may take. The default is 10.
    pub timeout: Option<f64>,
    /// The program's stated limit on a file's size. Cases on larger files are `unsupported`.
    pub max_file_bytes: Option<u64>,
    /// What the program's own documentation says that it refuses. Such a refusal is no miss.
    #[serde(skip_serializing_if = "is_default")]
    pub refuses: Vec<Limit>,
    /// The requirements that the program does not meet by design, each with the reason. They fail no gate.
    #[serde(skip_serializing_if = "is_default")]
    pub accepts: BTreeMap<String, String>,
    /// The adapter reads and writes the files in place of the tool's host, so encodings, modes and links are not tested.
    #[serde(skip_serializing_if = "is_default")]
    pub adapter_does_io: bool,
    /// The dialect whose literal calls the program can be sent.
    pub dialect: Option<String>,
    /// The program's own name for each argument of those calls that it names otherwise, as in `{path: filePath}`.
    #[serde(skip_serializing_if = "is_default")]
    pub dialect_keys: BTreeMap<String, String>,
    /// How to read.
    pub read: Reading,
    /// A whole call for each kind of single edit.
    pub edit: Operations<CallTemplate>,
    /// Optional arguments that pass a token back, for each call under `edit`. The subject `NAME+file-hash` sends them.
    #[serde(skip_serializing_if = "is_default")]
    pub guard: Option<Value>,
    /// How to send several edits, and a single one that `edit` does not cover.
    pub batch: Option<Batch>,
    /// Its other ways to make an edit, by name. Each is driven through some cases of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub forms: BTreeMap<String, Form>,
    /// Arguments that make an edit a preview, such as `{dry_run: true}`.
    #[serde(skip_serializing_if = "is_default")]
    pub preview: Option<Value>,
    /// It promises to change nothing outside its working folder.
    #[serde(skip_serializing_if = "is_default")]
    pub has_root: bool,
    /// Settings of a profile that it behaves by. It is asked the cases that set these very values.
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Map<String, Value>,
    /// Empty `{{text}}` means no lines, so one blank line cannot be sent.
    pub empty_text_deletes: bool,
    /// The call that stores `{{content}}` as a whole file.
    pub write: Option<CallTemplate>,
    /// That call refuses a file that exists.
    pub write_creates_only: bool,
    /// The call that takes back the last edit.
    pub undo: Option<CallTemplate>,
    /// The call that searches a file, if its reply offers anchors.
    #[serde(skip_serializing_if = "is_default")]
    pub search: Option<Searching>,
    /// Globs for the files and folders that the program may leave beside those that it edits.
    #[serde(skip_serializing_if = "is_default")]
    pub state_files: Vec<String>,
    /// How to recognise a refusal, beyond `isError`, a JSON-RPC error and an adapter's `refused`.
    pub refusal: Refusal,
    #[serde(skip)]
    pub here: PathBuf,
}

/// Another way to make an edit, in place of the manifest's own `edit` and `batch`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    /// A whole call for each kind of single edit.
    pub edit: Operations<CallTemplate>,
    /// How to send several edits.
    pub batch: Option<Batch>,
}

/// How calls reach a program.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Transport {
    /// MCP on stdio.
    #[default]
    Mcp,
    /// One process for each call.
    Command,
    /// An adapter that speaks hashlab's JSON-lines protocol.
    JsonLines,
    /// A whole agent, whose model hashlab plays.
    Agent,
}

/// How calls spell a path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PathStyle {
    /// From the workspace.
    #[default]
    Relative,
    /// From the root.
    Absolute,
}

/// What a server remembers between calls. Every case has a folder of its own, and one with an undo gets a new process.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// Not known, so a miss or a corruption is confirmed in a new process.
    #[default]
    Unknown,
    /// Nothing that one file could pass to another.
    PerFile,
    /// Something that does, so every case gets a new process.
    Global,
}

/// A documented limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    /// Two edits of one call that name the same line, or neighbouring ones.
    AdjacentEdits,
    /// A file with more than one of LF, CRLF and CR.
    MixedLineEndings,
    /// A file that is not UTF-8.
    InvalidUtf8,
    /// A file with a NUL byte.
    Binary,
    /// An edit of an empty file, or one that would leave it empty.
    EmptyFile,
    /// A page that ends below the last line. hashlab then asks for none.
    PagePastEnd,
}

/// One call, with placeholders. A string that is one placeholder takes its type: a list, a number or text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CallTemplate {
    /// The tool's name.
    pub tool: String,
    /// A mapping. For the `command` transport, a list to add to the command. For an agent's tool that takes bare text, that text.
    pub arguments: Value,
    /// For the `command` transport: text, or a value to send as JSON.
    pub stdin: Option<Value>,
    /// Text or JSON for a temporary file, whose path is `{{file}}`.
    pub file: Option<Value>,
}

impl CallTemplate {
    /// The argument that takes the path.
    pub fn path_key(&self) -> Option<&str> {
        let mut arguments = self.arguments.as_object()?.iter();
        let (key, _) = arguments.find(|(_, value)| *value == "{{path}}")?;
        Some(key)
    }
}

/// How to read, and to find the rows in the reply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Reading {
    /// The call that shows a file.
    pub call: CallTemplate,
    /// Arguments to add for part of a file, from `{{skip}}`, `{{first}}`, `{{last}}`, `{{count}}` and `{{path}}`.
    pub page: Option<Value>,
    /// Regular expressions for a row, tried in order, with the group `anchor`, and `number`, `hash` and `text` if it can.
    pub rows: Vec<String>,
    /// For a reply that is JSON: how to spell its rows as text, for `rows` to match.
    pub json: Option<JsonRows>,
    /// The same as `rows`, for the fresh rows in the reply to an edit.
    pub reply_rows: Vec<String>,
    /// The same as `rows`, for the fresh rows that a refusal offers.
    #[serde(skip_serializing_if = "is_default")]
    pub refusal_rows: Vec<String>,
    /// A regular expression for the words by which a reply says that it has cut a row or a page, if they are unusual.
    #[serde(skip_serializing_if = "is_default")]
    pub cut: Option<String>,
    /// A regular expression whose first group is the token of the file, or of the rows in that reply.
    pub file_hash: Option<String>,
    /// The same for further tokens, each by the name of its placeholder.
    #[serde(skip_serializing_if = "is_default")]
    pub captures: BTreeMap<String, String>,
}

/// How to search a file, and to find the rows in the reply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Searching {
    /// The call that looks for the word `{{pattern}}` in `{{path}}`.
    pub call: CallTemplate,
    /// Regular expressions for a row of the reply, if they are not those of a read.
    #[serde(default)]
    pub rows: Vec<String>,
}

/// Rows that arrive as a JSON list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct JsonRows {
    /// A JSON pointer to the list.
    pub list: String,
    /// One row, with JSON pointers into an item as placeholders, such as `{{/n}}:{{/hash}}|{{/content}}`.
    pub row: String,
}

/// A template for each kind of edit. A missing one is made from `replace`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(
    default,
    deny_unknown_fields,
    bound(deserialize = "T: Deserialize<'de>")
)]
pub struct Operations<T> {
    /// Lines in place of a range.
    pub replace: Option<T>,
    /// One line in place of one.
    pub replace_line: Option<T>,
    /// Several lines in place of one.
    pub grow_line: Option<T>,
    /// A range goes.
    pub delete: Option<T>,
    /// One line goes.
    pub delete_line: Option<T>,
    /// Lines below `{{start}}`.
    pub insert_after: Option<T>,
    /// Lines above `{{start}}`.
    pub insert_before: Option<T>,
    /// The first lines of an empty file.
    pub fill: Option<T>,
    /// For a tool without anchors: `{{text}}` in place of `{{old_text}}`, or both as `{{hunk}}` or `{{unified_hunk}}`.
    /// With `{{lines_above}}`, `{{first_lines}}` and `{{last_lines}}`, a range is named by its ends.
    pub search: Option<T>,
}

impl<T> Operations<T> {
    /// The templates that are given.
    pub fn each(&self) -> impl Iterator<Item = &T> {
        let all = [
            &self.replace,
            &self.replace_line,
            &self.grow_line,
            &self.delete,
            &self.delete_line,
            &self.insert_after,
            &self.insert_before,
            &self.fill,
            &self.search,
        ];
        all.into_iter().flatten()
    }
}

impl<T> Default for Operations<T> {
    fn default() -> Self {
        Self {
            replace: None,
            replace_line: None,
            grow_line: None,
            delete: None,
            delete_line: None,
            insert_after: None,
            insert_before: None,
            fill: None,
            search: None,
        }
    }
}

/// How to send several edits in one call.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Batch {
    /// The call. `{{edits}}` alone is a list of the items. `{{edits_text}}`, and `{{edits}}` inside other text, is their concatenation.
    /// In a list, such as the words of a command, `{{each_edit}}` stands for one entry for each item.
    pub call: CallTemplate,
    /// An item for each kind of edit.
    pub items: Operations<Value>,
    /// The most edits that a call may have.
    pub max_edits: Option<usize>,
    /// Each edit is checked against the result of the one before it, so they are sent from the bottom up.
    #[serde(skip_serializing_if = "is_default")]
    pub sequential: bool,
    /// An item can carry one new line only, and deletes only by `delete` or `delete_line`.
    pub(crate) one_line_each: bool,
    /// Text to put before each new line.
    pub(crate) line_prefix: String,
    /// Optional arguments that pass `{{file_hash}}` back. The subject `NAME+file-hash` sends them.
    pub guard: Option<Map<String, Value>>,
}

/// How to recognise a refusal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Refusal {
    /// For the `command` transport. Any other code but 0 is a crash.
    pub exit_codes: Vec<i32>,
    /// A regular expression for a refusal that comes as a normal reply.
    pub text: Option<String>,
    /// A regular expression for a reply that admits to writing nothing, though it begins as a success does.
    pub unchanged: Option<String>,
    /// A regular expression for each kind of refusal, which `diff` then compares.
    pub kinds: BTreeMap<String, String>,
    /// A regular expression for each level of escalation: `hint`, `example` and `soft-reject`. The strongest that matches counts.
    #[serde(skip_serializing_if = "is_default")]
    pub escalation: BTreeMap<String, String>,
}

impl Default for Refusal {
    fn default() -> Self {
        Self {
            exit_codes: vec![1, 2],
            text: None,
            unchanged: None,
            kinds: BTreeMap::new(),
            escalation: BTreeMap::new(),
        }
    }
}
