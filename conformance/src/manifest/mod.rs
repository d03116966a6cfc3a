//! A manifest: how to start a tool, read with it, capture its anchors, render each operation and recognise a refusal.

mod host;
mod like;
mod patterns;
pub(crate) mod template;
mod validate;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hashlab_yaml::{Error, Invalid, Source, merge};
use include_dir::{Dir, include_dir};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::is_default;
pub(crate) use host::OPENCODE_INSTALL;
pub(crate) use patterns::{Patterns, RowPattern};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/manifests");

/// How to test one program.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    /// The version of the file format.
    pub(crate) version: Option<u32>,
    /// Its name in reports and baselines. By default, that of its file.
    pub(crate) name: String,
    /// What it is.
    pub(crate) about: String,
    /// The version of the program.
    pub(crate) tool_version: Option<String>,
    /// A shell command that installs the program. hashlab shows it, and never runs it.
    pub(crate) install: Option<String>,
    /// A profile whose tools, arguments and row shape the program has. Keys given here are laid over its own.
    pub(crate) like: Option<String>,
    /// How calls reach the program.
    pub(crate) transport: Transport,
    /// The program and its arguments.
    pub(crate) command: Vec<String>,
    /// Environment variables to set. Of yours, the program gets only `PATH` and those of languages and toolchains.
    pub(crate) env: BTreeMap<String, String>,
    /// Further variables of yours to pass on, by name. Reports hide their values.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) pass_env: Vec<String>,
    /// The working folder, if it is not `{{workspace}}`.
    pub(crate) folder: Option<String>,
    /// How calls spell a path.
    pub(crate) paths: PathStyle,
    /// What the program remembers between calls.
    pub(crate) state: State,
    /// The seconds that a call may take. The default is 10.
    pub(crate) timeout: Option<f64>,
    /// The program's stated limit on a file's size. Cases on larger files are `unsupported`.
    pub(crate) max_file_bytes: Option<u64>,
    /// What the program's own documentation says that it refuses. Such a refusal is no miss.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) refuses: Vec<Limit>,
    /// The dialect whose literal calls the program can be sent.
    pub(crate) dialect: Option<String>,
    /// The program's own name for each argument of those calls that it names otherwise, as in `{path: filePath}`.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) dialect_keys: BTreeMap<String, String>,
    /// How to read.
    pub(crate) read: Reading,
    /// A whole call for each kind of single edit.
    pub(crate) edit: Operations<CallTemplate>,
    /// Optional arguments that pass a token back, for each call under `edit`. The subject `NAME+file-hash` sends them.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) guard: Option<Value>,
    /// How to send several edits, and a single one that `edit` does not cover.
    pub(crate) batch: Option<Batch>,
    /// Empty `{{text}}` means no lines, so one blank line cannot be sent.
    pub(crate) empty_text_deletes: bool,
    /// The call that stores `{{content}}` as a whole file.
    pub(crate) write: Option<CallTemplate>,
    /// That call refuses a file that exists.
    pub(crate) write_creates_only: bool,
    /// The call that takes back the last edit.
    pub(crate) undo: Option<CallTemplate>,
    /// The call that searches a file, if its reply offers anchors.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) search: Option<Searching>,
    /// Globs for the files and folders that the program may leave beside those that it edits.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) state_files: Vec<String>,
    /// How to recognise a refusal, beyond `isError`, a JSON-RPC error and an adapter's `refused`.
    pub(crate) refusal: Refusal,
    #[serde(skip)]
    pub(crate) here: PathBuf,
}

/// How calls reach a program.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Transport {
    /// MCP on stdio.
    #[default]
    Mcp,
    /// One process for each call.
    Command,
    /// An adapter that speaks hashlab's JSON-lines protocol.
    JsonLines,
}

/// How calls spell a path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PathStyle {
    /// From the workspace.
    #[default]
    Relative,
    /// From the root.
    Absolute,
}

/// What a server remembers between calls. Every case has a folder of its own, and one with an undo gets a new process.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum State {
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
pub(crate) enum Limit {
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
pub(crate) struct CallTemplate {
    /// The tool's name.
    pub(crate) tool: String,
    /// A mapping, or for the `command` transport a list to add to the command.
    pub(crate) arguments: Value,
    /// For the `command` transport: text, or a value to send as JSON.
    pub(crate) stdin: Option<Value>,
    /// Text or JSON for a temporary file, whose path is `{{file}}`.
    pub(crate) file: Option<Value>,
}

/// How to read, and to find the rows in the reply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Reading {
    /// The call that shows a file.
    pub(crate) call: CallTemplate,
    /// Arguments to add for part of a file, from `{{skip}}`, `{{first}}`, `{{last}}` and `{{count}}`.
    pub(crate) page: Option<Value>,
    /// Regular expressions for a row, tried in order, with the group `anchor`, and `number`, `hash` and `text` if it can.
    pub(crate) rows: Vec<String>,
    /// For a reply that is JSON: how to spell its rows as text, for `rows` to match.
    pub(crate) json: Option<JsonRows>,
    /// The same as `rows`, for the fresh rows in the reply to an edit.
    pub(crate) reply_rows: Vec<String>,
    /// The same as `rows`, for the fresh rows that a refusal offers.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) refusal_rows: Vec<String>,
    /// A regular expression for the words by which a reply says that it has cut a row or a page, if they are unusual.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) cut: Option<String>,
    /// A regular expression whose first group is the token of the file, or of the rows in that reply.
    pub(crate) file_hash: Option<String>,
    /// The same for further tokens, each by the name of its placeholder.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) captures: BTreeMap<String, String>,
}

/// How to search a file, and to find the rows in the reply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Searching {
    /// The call that looks for the word `{{pattern}}` in `{{path}}`.
    pub(crate) call: CallTemplate,
    /// Regular expressions for a row of the reply, if they are not those of a read.
    #[serde(default)]
    pub(crate) rows: Vec<String>,
}

/// Rows that arrive as a JSON list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct JsonRows {
    /// A JSON pointer to the list.
    pub(crate) list: String,
    /// One row, with JSON pointers into an item as placeholders, such as `{{/n}}:{{/hash}}|{{/content}}`.
    pub(crate) row: String,
}

/// A template for each kind of edit. A missing one is made from `replace`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(
    default,
    deny_unknown_fields,
    bound(deserialize = "T: Deserialize<'de>")
)]
pub(crate) struct Operations<T> {
    /// Lines in place of a range.
    pub(crate) replace: Option<T>,
    /// One line in place of one.
    pub(crate) replace_line: Option<T>,
    /// Several lines in place of one.
    pub(crate) grow_line: Option<T>,
    /// A range goes.
    pub(crate) delete: Option<T>,
    /// One line goes.
    pub(crate) delete_line: Option<T>,
    /// Lines below `{{start}}`.
    pub(crate) insert_after: Option<T>,
    /// Lines above `{{start}}`.
    pub(crate) insert_before: Option<T>,
    /// The first lines of an empty file.
    pub(crate) fill: Option<T>,
    /// `{{text}}` in place of `{{old_text}}`, for a tool without anchors.
    pub(crate) search: Option<T>,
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
pub(crate) struct Batch {
    /// The call. `{{edits}}` alone is a list of the items, and inside other text it is their concatenation.
    /// In a list, such as the words of a command, `{{each_edit}}` stands for one entry for each item.
    pub(crate) call: CallTemplate,
    /// An item for each kind of edit.
    pub(crate) items: Operations<Value>,
    /// The most edits that a call may have.
    pub(crate) max_edits: Option<usize>,
    /// Each edit is checked against the result of the one before it, so they are sent from the bottom up.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) sequential: bool,
    /// An item can carry one new line only, and deletes only by `delete` or `delete_line`.
    pub(crate) one_line_each: bool,
    /// Text to put before each new line.
    pub(crate) line_prefix: String,
    /// Optional arguments that pass `{{file_hash}}` back. The subject `NAME+file-hash` sends them.
    pub(crate) guard: Option<Map<String, Value>>,
}

/// How to recognise a refusal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Refusal {
    /// For the `command` transport. Any other code but 0 is a crash.
    pub(crate) exit_codes: Vec<i32>,
    /// A regular expression for a refusal that comes as a normal reply.
    pub(crate) text: Option<String>,
    /// A regular expression for a reply that admits to writing nothing. It is tried only if the file is untouched.
    pub(crate) unchanged: String,
    /// A regular expression for each kind of refusal, which `diff` then compares.
    pub(crate) kinds: BTreeMap<String, String>,
}

impl Default for Refusal {
    fn default() -> Self {
        let admits = "error|refus|reject|fail|stale|mismatch|invalid|no.?op|no changes?|unchanged|nothing|identical";
        Self {
            exit_codes: vec![1, 2],
            text: None,
            unchanged: format!(r"\A\s*.*(?i:{admits})|\[E_"),
            kinds: BTreeMap::new(),
        }
    }
}

impl CallTemplate {
    /// The argument that takes the path.
    pub(crate) fn path_key(&self) -> Option<&str> {
        let mut arguments = self.arguments.as_object()?.iter();
        let (key, _) = arguments.find(|(_, value)| *value == "{{path}}")?;
        Some(key)
    }
}

impl Manifest {
    /// The version of the manifest format that this release writes.
    pub const VERSION: u32 = 1;

    /// Parses and checks a manifest. `here` is the folder that `{{here}}` and a relative `like` mean.
    pub fn parse(source: &Source, here: &Path) -> Result<Self, Error> {
        let file_name = Path::new(source.name()).file_stem().unwrap_or_default();
        Self::from_tree(source.tree()?, &file_name.to_string_lossy(), here)
            .map_err(|invalid| source.blame(&invalid))
    }

    fn from_tree(own: Value, default_name: &str, here: &Path) -> Result<Self, Invalid> {
        let mut tree = match own["like"].as_str() {
            Some(profile) => like::tree_of_profile(profile, here)?,
            None => json!({}),
        };
        tree["name"] = default_name.into();
        merge(&mut tree, own);
        let manifest = Self {
            here: here.to_owned(),
            ..hashlab_yaml::from_tree(&tree)?
        };
        if manifest
            .version
            .is_some_and(|version| version != Self::VERSION)
        {
            return Err(Invalid::new(
                "version",
                format!("this hashlab reads version {} only", Self::VERSION),
            ));
        }
        manifest.compile()?;
        Ok(manifest)
    }

    /// Checks that it is complete, and compiles its regular expressions.
    pub(crate) fn compile(&self) -> Result<Patterns, Invalid> {
        let patterns = Patterns::new(self)?;
        validate::check(self, &patterns)?;
        Ok(patterns)
    }

    pub(crate) fn has_guard(&self) -> bool {
        let batch_has_one = self
            .batch
            .as_ref()
            .is_some_and(|batch| batch.guard.is_some());
        self.guard.is_some() || batch_has_one
    }

    pub(crate) fn shipped_names() -> impl Iterator<Item = &'static str> {
        SHIPPED
            .files()
            .filter_map(|file| file.path().file_stem()?.to_str())
    }

    pub(crate) fn shipped_source(name: &str) -> Option<Source> {
        Some(Source::new(
            format!("{name}.yaml"),
            SHIPPED.get_file(format!("{name}.yaml"))?.contents_utf8()?,
        ))
    }
}
