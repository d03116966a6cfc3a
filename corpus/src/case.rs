//! A case: files, steps, and what the edit was meant to do.

use std::collections::BTreeMap;
use std::sync::Arc;

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::file::{Encoding, MAIN_FILE, Mode, Route};
use crate::{Action, Document, Recipe, Step};

/// The class of the cases that are made by crossing dimensions.
pub const CROSSED: &str = "crossed";

/// A YAML file of cases.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    /// The version of the file format.
    #[serde(default = "current_version")]
    pub version: u32,
    /// It has no effect, since every case is judged in full.
    #[serde(default, skip_serializing, rename = "thorough")]
    pub(crate) _thorough: Ignored,
    /// The cases.
    pub cases: Vec<Case>,
}

/// A switch that stored files may have. Whether it is on is no part of what a case says.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Ignored(#[expect(dead_code)] bool);

impl PartialEq for Ignored {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

fn current_version() -> u32 {
    CaseFile::VERSION
}

impl CaseFile {
    /// The version of the case format that this release writes.
    pub const VERSION: u32 = 1;
}

/// One scenario.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Case {
    /// A stable name, which baselines use as their key.
    pub id: String,
    /// The ids of cases that it has taken the place of. A baseline's entries for those hold for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub formerly: Vec<String>,
    /// The row of the grid that it counts in.
    pub class: String,
    /// What it shows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: String,
    /// The id of a requirement that it is evidence for. A failure is charged by what happened, with or without this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub requirement: Option<String>,
    /// Where it came from. By default it was designed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Origin,
    /// It is reported as a group of its own, and counts in no total.
    #[serde(default, skip_serializing_if = "is_default")]
    pub apart: bool,
    /// It has no effect, since every case is judged in full.
    #[serde(default, skip_serializing, rename = "thorough")]
    pub(crate) _thorough: Ignored,
    /// The dialect of its literal calls. Subjects of other dialects are not asked.
    /// But any subject that searches for text is sent a `search-replace` call in its own words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dialect: Option<String>,
    /// Profile settings that it needs. Only subjects on the reference engine are asked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub set: Map<String, Value>,
    /// The text of `f.txt`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub file: Option<Arc<str>>,
    /// The name of a built-in text for `f.txt`, in place of `file`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fixture: Option<String>,
    /// The parts that the text of `f.txt` is made from, in place of `file`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Vec<crate::Part>")]
    pub build: Recipe,
    /// The name that the subject sees for `f.txt`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// A tool without anchors is sent whole lines to search for, with the line breaks around them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub whole_line_search: bool,
    /// Other files, by path.
    #[serde(default, skip_serializing_if = "is_default")]
    pub files: BTreeMap<String, String>,
    /// The mode of each file that has an unusual one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub modes: BTreeMap<String, Mode>,
    /// Symbolic links, each with the file that it points to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub symlinks: BTreeMap<String, String>,
    /// Hard links, each with the file that it is another name for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hard_links: BTreeMap<String, String>,
    /// The files lie in the subject's working folder itself, so that a path's first character reaches it.
    /// Names may then start with `-` or `~$`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_root: bool,
    /// `f.txt` has an extended attribute.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attribute: bool,
    /// The folder `outside` lies beyond the subject's root, and calls reach it this way. Any change there is damage.
    /// A `duplicate` step puts a file there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outside: Option<Route>,
    /// Its edits are written in this one of the manifest's `forms`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub form: Option<String>,
    /// How the files' texts, and the results listed, become bytes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub encoding: Encoding,
    /// What happens. Unless the first step is a read, all of `f.txt` is read first.
    pub steps: Vec<Step>,
    /// The file and line that it was loaded from.
    #[serde(skip)]
    pub location: String,
    #[serde(skip)]
    pub(crate) indexed: Indexed,
}

/// A text with its lines, found once for the many cases that are generated on it. It is no part of what a case says.
#[derive(Debug, Clone, Default)]
pub(crate) struct Indexed(Option<(Arc<str>, Arc<Document>)>);

impl Indexed {
    pub(crate) fn new(text: &Arc<str>) -> Self {
        let document = Document::new(text.as_bytes().to_vec());
        // Each case gets a copy, which should not have to work this out again.
        document.has_other_breaks(0);
        Self(Some((text.clone(), Arc::new(document))))
    }
}

impl PartialEq for Indexed {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Case {
    /// The path of the file itself, if this one is a link.
    pub fn file_behind<'a>(&'a self, path: &'a str) -> &'a str {
        let file = self.symlinks.get(path).or(self.hard_links.get(path));
        file.map_or(path, String::as_str)
    }

    /// Its id, and those that it had before.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        let ids = std::iter::once(&self.id).chain(&self.formerly);
        ids.map(String::as_str)
    }

    /// A case on one file.
    pub fn new(
        id: impl Into<String>,
        class: impl Into<String>,
        file: Arc<str>,
        steps: Vec<Step>,
    ) -> Self {
        Self {
            id: id.into(),
            class: class.into(),
            file: Some(file),
            steps,
            ..Self::default()
        }
    }

    /// The text of `f.txt`, if it exists at the start.
    pub fn main_text(&self) -> Option<&str> {
        if let Some(text) = &self.file {
            return Some(text);
        }
        if let Some(wanted) = &self.fixture {
            return crate::fixtures()
                .find(|(name, _)| name == wanted)
                .map(|(_, text)| text);
        }
        self.build.text(self.encoding)
    }

    /// One of its texts as a file.
    pub(crate) fn document_of(&self, text: &str) -> Document {
        match &self.indexed.0 {
            // The case's text may have been replaced since it was indexed.
            Some((indexed, document))
                if std::ptr::eq(&**indexed, text) && self.encoding == Encoding::Utf8 =>
            {
                Document::clone(document)
            }
            _ => Document::new(self.encoding.encode(text)),
        }
    }

    /// The name that the subject sees for a path of the case.
    pub fn real_name<'a>(&'a self, path: &'a str) -> &'a str {
        match &self.name {
            Some(name) if path == MAIN_FILE => name,
            _ => path,
        }
    }

    /// Whether it starts with a read of all of `f.txt` that its steps do not list.
    pub fn has_implicit_read(&self) -> bool {
        let looks_first = self
            .steps
            .first()
            .is_some_and(|step| matches!(step.action, Action::Read(_) | Action::Search(_)));
        !looks_first && self.main_text().is_some()
    }

    /// How many steps it has up to this one, with every call that is in flight beside it.
    pub fn steps_through(&self, position: usize) -> usize {
        let later = self.steps[position + 1..].iter();
        position + 1 + later.take_while(|step| step.together).count()
    }

    /// Keeps this many steps. With none, it keeps the read that it left implicit.
    pub fn cut_after(&mut self, steps: usize) {
        self.steps.truncate(steps);
        if steps == 0 {
            self.steps.push(Action::Read(None).into());
        }
    }

    /// Whether it was made by crossing dimensions.
    pub fn is_crossed(&self) -> bool {
        self.class == CROSSED
    }

    /// Whether it is about modes, links or paths, which only a real file system has.
    pub fn needs_real_files(&self) -> bool {
        let is_about_the_disk = |step: &Step| {
            matches!(step.action, Action::Chmod(_) | Action::Swap(_))
                || step.keeps_time
                || step.disk_full
        };
        let has_links = !self.symlinks.is_empty() || !self.hard_links.is_empty();
        self.at_root
            || has_links
            || self.attribute
            || self.outside.is_some()
            || !self.modes.is_empty()
            || self.steps.iter().any(is_about_the_disk)
    }

    /// Changes whenever anything that can change a verdict does, and not when a label does.
    pub fn digest(&self) -> String {
        self.digest_with(Some(json!("in full")))
    }

    /// The digest in a baseline of version 1, which also told whether the case was judged in full or by its bytes alone.
    pub fn version_1_digest(&self, in_full: bool) -> String {
        self.digest_with((in_full || self.name.is_some()).then_some(json!(in_full)))
    }

    fn digest_with(&self, judged: Option<Value>) -> String {
        let text = if self.build.is_empty() {
            json!(self.main_text())
        } else {
            json!(self.build)
        };
        let mut parts = vec![
            json!(self.dialect),
            json!(self.set),
            text,
            json!(self.files),
            json!(self.encoding),
            json!(self.steps),
        ];
        if let Some(judged) = judged {
            let Self {
                name,
                modes,
                symlinks,
                hard_links,
                at_root,
                ..
            } = self;
            parts.push(json!([judged, name, modes, symlinks, hard_links, at_root]));
        }
        if self.whole_line_search {
            parts.push(json!("whole-line-search"));
        }
        if self.attribute || self.outside.is_some() || self.form.is_some() {
            parts.push(json!([self.attribute, self.outside, self.form]));
        }
        let mut substance = Value::Array(parts);
        substance.sort_all_objects();
        let digest = xxhash_rust::xxh32::xxh32(substance.to_string().as_bytes(), 0);
        format!("{digest:08x}")
    }

    /// The case as a YAML file of its own.
    pub fn to_yaml(&self) -> String {
        hashlab_yaml::to_string(&CaseFile {
            version: CaseFile::VERSION,
            _thorough: Ignored::default(),
            cases: vec![self.clone()],
        })
    }
}

/// How close a case is to something that a model really sent.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Provenance {
    /// A model's own output on this file, but for placeholders in place of anchors and the file's name.
    Verbatim,
    /// The shape of a real model call, on another fixture or in another dialect.
    Restaged,
    /// Taken from a public report, fix or regression test.
    Report,
    /// Written to probe a behaviour.
    #[default]
    Designed,
}

/// Where a case came from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Origin {
    /// How close it is to real model output.
    pub provenance: Provenance,
    /// A link, or the name of a transcript.
    #[serde(skip_serializing_if = "is_default")]
    pub source: Option<String>,
    /// What the source shows: `transcript` (the literal call), `test` or `report` (prose).
    #[serde(skip_serializing_if = "is_default")]
    pub evidence: Option<String>,
    /// Where it was seen: `model-run`, `repro` or `fix`.
    #[serde(skip_serializing_if = "is_default")]
    pub seen_in: Option<String>,
    /// The model that sent it.
    #[serde(skip_serializing_if = "is_default")]
    pub model: Option<String>,
    /// The tool that it was sent to.
    #[serde(skip_serializing_if = "is_default")]
    pub tool: Option<String>,
    /// It was carried over from another schema.
    #[serde(skip_serializing_if = "is_default")]
    pub ported: bool,
    /// Whose fault it was: `model`, `tool`, `world` or `none`.
    #[serde(skip_serializing_if = "is_default")]
    pub fault: Option<String>,
    /// How often the shape was seen. It is no rate.
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<usize>,
    /// What came of it there.
    #[serde(skip_serializing_if = "is_default")]
    pub happened: Option<String>,
    /// The arguments of the call, as its log has them.
    #[serde(skip_serializing_if = "is_default")]
    pub call: Option<Value>,
    /// When it was captured.
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<String>,
    /// The request that it answered: the prompt and the settings.
    #[serde(skip_serializing_if = "is_default")]
    pub request: Option<Value>,
    /// The model's reply, untouched.
    #[serde(skip_serializing_if = "is_default")]
    pub reply: Option<String>,
}
