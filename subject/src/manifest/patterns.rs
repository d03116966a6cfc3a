//! A manifest's regular expressions, compiled.

use std::collections::BTreeMap;

use globset::{Glob, GlobSet};
use hashlab_yaml::Invalid;
use regex::Regex;

use super::{Manifest, Reading};

const USUAL_WORDS_FOR_A_CUT: &str =
    r"(?i-u:\.\.\.|truncat|\bcut\b|clipped|omitted|elided|\bmore\b)|…";

/// Each field is the manifest's key of the same name.
pub struct Patterns {
    pub rows: Vec<RowPattern>,
    pub reply_rows: Vec<RowPattern>,
    pub refusal_rows: Vec<RowPattern>,
    pub search_rows: Vec<RowPattern>,
    pub cut: Regex,
    pub state_files: GlobSet,
    /// `read.file_hash` and `read.captures`, each with the name of its placeholder.
    pub tokens: Vec<(String, Regex)>,
    pub(crate) refusal_text: Option<Regex>,
    pub unchanged: Option<Regex>,
    pub kinds: Vec<(String, Regex)>,
    /// By level, weakest first.
    pub escalation: Vec<(String, Regex)>,
}

/// The pattern of a row, with the index of each group. To find a group by its name costs as much as to match the row.
pub struct RowPattern {
    pub regex: Regex,
    pub anchor: usize,
    pub number: Option<usize>,
    pub hash: Option<usize>,
    pub text: Option<usize>,
    pub(crate) other_groups: Vec<(String, usize)>,
}

impl RowPattern {
    fn new(regex: Regex) -> Option<Self> {
        let mut groups = Vec::new();
        for (index, name) in regex.capture_names().enumerate() {
            groups.extend(name.map(|name| (name.to_owned(), index)));
        }
        let mut take = |wanted: &str| {
            let position = groups.iter().position(|(name, _)| name == wanted)?;
            Some(groups.remove(position).1)
        };
        Some(Self {
            anchor: take("anchor")?,
            number: take("number"),
            hash: take("hash"),
            text: take("text"),
            other_groups: groups,
            regex,
        })
    }
}

impl Patterns {
    pub fn new(manifest: &Manifest) -> Result<Self, Invalid> {
        let Manifest { read, refusal, .. } = manifest;
        let mut kinds = Vec::new();
        for (kind, pattern) in &refusal.kinds {
            kinds.push((kind.clone(), compile("refusal.kinds", pattern)?));
        }
        let search_rows = match &manifest.search {
            Some(search) if search.rows.is_empty() => &read.rows[..],
            Some(search) => &search.rows,
            None => &[],
        };
        Ok(Self {
            refusal_rows: compile_rows("read.refusal_rows", &read.refusal_rows)?,
            search_rows: compile_rows("search.rows", search_rows)?,
            cut: compile(
                "read.cut",
                read.cut.as_deref().unwrap_or(USUAL_WORDS_FOR_A_CUT),
            )?,
            state_files: compile_globs(&manifest.state_files)
                .map_err(|error| Invalid::new("state_files", error.to_string()))?,
            rows: compile_rows("read.rows", &read.rows)?,
            reply_rows: compile_rows("read.reply_rows", &read.reply_rows)?,
            tokens: compile_tokens(read)?,
            refusal_text: compile_if_given("refusal.text", &refusal.text)?,
            unchanged: compile_if_given("refusal.unchanged", &refusal.unchanged)?,
            kinds,
            escalation: compile_levels(&refusal.escalation)?,
        })
    }
}

fn compile_levels(patterns: &BTreeMap<String, String>) -> Result<Vec<(String, Regex)>, Invalid> {
    const KEY: &str = "refusal.escalation";
    const LEVELS: [&str; 3] = ["hint", "example", "soft-reject"];
    if let Some(level) = patterns
        .keys()
        .find(|level| !LEVELS.contains(&level.as_str()))
    {
        return Err(Invalid::new(
            KEY,
            hashlab_yaml::unknown("level", level, LEVELS),
        ));
    }
    let mut compiled = Vec::new();
    for level in LEVELS {
        if let Some(pattern) = patterns.get(level) {
            compiled.push((level.to_owned(), compile(KEY, pattern)?));
        }
    }
    Ok(compiled)
}

fn compile(key: &str, pattern: &str) -> Result<Regex, Invalid> {
    Regex::new(pattern).map_err(|error| Invalid::new(key, error.to_string()))
}

fn compile_if_given(key: &str, pattern: &Option<String>) -> Result<Option<Regex>, Invalid> {
    pattern
        .as_ref()
        .map(|pattern| compile(key, pattern))
        .transpose()
}

fn compile_tokens(read: &Reading) -> Result<Vec<(String, Regex)>, Invalid> {
    let mut tokens = Vec::new();
    if let Some(pattern) = &read.file_hash {
        tokens.push(("file_hash".into(), compile("read.file_hash", pattern)?));
    }
    for (name, pattern) in &read.captures {
        let key = format!("read.captures.{name}");
        let regex = compile(&key, pattern)?;
        if regex.capture_names().nth(1).is_none() {
            return Err(Invalid::new(key, "needs a group around the token"));
        }
        tokens.push((name.clone(), regex));
    }
    Ok(tokens)
}

fn compile_rows(key: &str, patterns: &[String]) -> Result<Vec<RowPattern>, Invalid> {
    let mut compiled = Vec::new();
    for pattern in patterns {
        let regex = compile(key, pattern)?;
        let no_anchor = || Invalid::new(key, "needs a group called `anchor`");
        compiled.push(RowPattern::new(regex).ok_or_else(no_anchor)?);
    }
    Ok(compiled)
}

/// Each glob stands for a file or a whole folder, at any depth.
fn compile_globs(globs: &[String]) -> Result<GlobSet, globset::Error> {
    let mut set = GlobSet::builder();
    for glob in globs {
        let glob = glob.trim_start_matches("./").trim_end_matches('/');
        set.add(Glob::new(&format!("**/{glob}"))?);
        set.add(Glob::new(&format!("**/{glob}/**"))?);
    }
    set.build()
}
