//! Real drift, from consecutive versions of files in git. A line's identity counts only where two witnesses agree.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use hashlab_corpus::generate::{Sample, after_changes, read_around};
use hashlab_corpus::{Action, Anchors, Case, Change, Edit, Span};
use rayon::prelude::*;
use regex::Regex;

use super::input::sample;
use super::trials::{Kind, Trial};

pub(crate) const KINDS: [&str; 2] = ["history-anywhere", "history-near-change"];
/// Trials in which the witnesses disagree. Nobody knows what is right there, so only what subjects did is counted.
pub(crate) const LEFT_OUT: &str = "history-left-out";
const MAX_PAIRS: usize = 1000;
const MAX_COMMITS: &str = "--max-count=20000";
const NEAR: usize = 3;
const LONGEST_SOUND_EDIT: usize = 60;

static HUNK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@").expect("the pattern is valid")
});
static SCOPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\w() ]*?\b(?:fn|def|class|function|func|impl|struct|enum|trait|mod|interface)\b(?:<[^>]*>)? +(?:\([^)]*\) *)?(\w+(?: for \w+)?)").expect("the pattern is valid")
});

/// Two consecutive versions of a file.
struct Pair {
    /// Versions of one file share this.
    file: usize,
    old: Sample,
    new: Sample,
    hunks: Vec<[Range<usize>; 2]>,
    /// For each old line, whether both witnesses give it the same fate.
    agreed: Vec<bool>,
}

pub(crate) struct History {
    pairs: Vec<Pair>,
}

fn git(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let output = Command::new("git")
        .arg("-C")
        .arg(folder)
        .arg("--literal-pathspecs")
        .args(arguments)
        .output()
        .context("cannot run git")?;
    ensure!(
        output.status.success(),
        "git cannot read {}: {}",
        folder.display(),
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(output.stdout)
}

impl History {
    pub(crate) fn load(paths: &[PathBuf], seed: u64) -> Result<Self> {
        let (mut changes, mut files) = (Vec::new(), HashMap::new());
        for path in paths {
            let real = path
                .canonicalize()
                .with_context(|| format!("cannot read {}", path.display()))?;
            let (folder, name) = if real.is_dir() {
                (real.clone(), ".".into())
            } else {
                (
                    real.with_file_name(""),
                    real.file_name().unwrap_or_default().to_string_lossy(),
                )
            };
            let arguments = [
                "log",
                MAX_COMMITS,
                "--no-merges",
                "--no-renames",
                "--no-show-signature",
                "--diff-filter=M",
                "--raw",
                "--no-abbrev",
                "--format=",
                "--",
                &name,
            ];
            for line in String::from_utf8_lossy(&git(&folder, &arguments)?).lines() {
                let Some((fields, name)) = line.split_once('\t') else {
                    continue;
                };
                if let [_, "100644" | "100755", old, new, _] =
                    fields.split(' ').collect::<Vec<_>>()[..]
                {
                    let next = files.len();
                    changes.push((
                        folder.clone(),
                        *files
                            .entry((folder.clone(), name.to_owned()))
                            .or_insert(next),
                        [old.to_owned(), new.to_owned()],
                    ));
                }
            }
        }
        Rng::with_seed(seed).shuffle(&mut changes);
        changes.truncate(MAX_PAIRS);
        let progress = crate::progress(changes.len(), "reading history");
        let pairs = changes
            .par_iter()
            .inspect(|_| progress.inc(1))
            .map(|(folder, file, blobs)| Pair::load(folder, *file, blobs));
        let pairs: Vec<_> = pairs
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect();
        ensure!(
            !pairs.is_empty(),
            "the history has no change to a usable file"
        );
        Ok(Self { pairs })
    }

    pub(super) fn len(&self) -> usize {
        self.pairs.len()
    }

    pub(super) fn digest(&self) -> String {
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        self.pairs
            .iter()
            .flat_map(|pair| [&pair.old, &pair.new])
            .for_each(|text| hasher.update(text.text().as_bytes()));
        format!("{:016x}", hasher.digest())
    }

    /// One hunk of a real commit as an edit, and its file.
    pub(super) fn sound_edit(&self, rng: &mut Rng) -> Option<(Case, usize)> {
        let pair = rng.choice(&self.pairs)?;
        let hunk = rng
            .choice(&pair.hunks)
            .filter(|hunk| hunk.iter().all(|side| side.len() <= LONGEST_SOUND_EDIT))?;
        let steps = [
            read_around(&hunk[0], pair.old.len()),
            Action::Edit(vec![pair.edit(hunk)], Anchors::Read),
        ];
        Some((
            Case::new(
                "generated",
                "generated",
                pair.old.text().clone(),
                steps.map(Into::into).into(),
            ),
            pair.file,
        ))
    }
}

impl Pair {
    fn load(folder: &Path, file: usize, [old, new]: &[String; 2]) -> Result<Option<Self>> {
        let text =
            |blob: &str| git(folder, &["cat-file", "blob", blob]).map(|bytes| sample(&bytes).ok());
        let Some((old_text, new_text)) = text(old)?.zip(text(new)?) else {
            return Ok(None);
        };
        let arguments = [
            "diff",
            "--histogram",
            "--no-ext-diff",
            "--no-textconv",
            "--no-color",
            "--text",
            "--ignore-cr-at-eol",
            "--indent-heuristic",
            "--inter-hunk-context=0",
            "-U0",
            old,
            new,
        ];
        let diff = git(folder, &arguments)?;
        let side = |start: Option<regex::Match>, count: Option<regex::Match>| {
            let [start, count] = [start, count].map(|digits| {
                digits
                    .and_then(|digits| digits.as_str().parse().ok())
                    .unwrap_or(1usize)
            });
            // An empty side is named by the line above it.
            let start = start.saturating_sub(usize::from(count > 0));
            start..start + count
        };
        let hunks: Vec<_> = HUNK
            .captures_iter(&String::from_utf8_lossy(&diff))
            .map(|found| [1, 3].map(|at| side(found.get(at), found.get(at + 1))))
            .collect();
        let mut pair = Self {
            file,
            old: old_text,
            new: new_text,
            hunks,
            agreed: Vec::new(),
        };
        let fits = pair
            .hunks
            .iter()
            .all(|[old, new]| old.end <= pair.old.len() && new.end <= pair.new.len());
        pair.agreed = pair
            .by_diff()
            .into_iter()
            .zip(by_key(&pair.old, &pair.new))
            .map(|(diff, key)| key == Some(diff))
            .collect();
        Ok((fits && !pair.hunks.is_empty()).then_some(pair))
    }

    /// The first witness: where git's diff puts each old line, if it keeps it.
    fn by_diff(&self) -> Vec<Option<usize>> {
        let (mut fates, mut next) = (Vec::new(), 0);
        for [old, new] in &self.hunks {
            fates.extend((next..new.start).map(Some).chain(old.clone().map(|_| None)));
            next = new.end;
        }
        fates.extend((next..self.new.len()).map(Some));
        fates
    }

    fn edit(&self, [old, new]: &[Range<usize>; 2]) -> Edit {
        let lines = new
            .clone()
            .map(|index| self.new.line(index).to_owned())
            .collect();
        if old.is_empty() {
            Edit::After(old.start, lines)
        } else {
            Edit::Replace(Span::of(old.clone()), lines)
        }
    }

    /// A hunk that only re-indents its lines leaves them the same lines.
    fn change(&self, hunk: &[Range<usize>; 2]) -> Change {
        let [old, new] = hunk.clone();
        let reindents = old
            .clone()
            .map(|index| self.old.line(index).trim_start())
            .eq(new.map(|index| self.new.line(index).trim_start()));
        if reindents {
            Change::Reword(old.start + 1, self.edit(hunk).lines().to_vec())
        } else {
            Change::Edit(self.edit(hunk))
        }
    }
}

/// The second witness, which runs no diff: a line is known by its text and the named scopes around it.
/// It has no answer for a line whose key has become more or less common, unless it has gone altogether.
fn by_key(old: &Sample, new: &Sample) -> Vec<Option<Option<usize>>> {
    let (before, after) = (keyed(old), keyed(new));
    let mut fates = vec![None; old.len()];
    for (key, lines) in &before {
        match after.get(key) {
            None => lines.iter().for_each(|&line| fates[line] = Some(None)),
            Some(now) if now.len() == lines.len() => lines
                .iter()
                .zip(now)
                .for_each(|(&line, &now)| fates[line] = Some(Some(now))),
            Some(_) => {}
        }
    }
    fates
}

fn keyed(text: &Sample) -> HashMap<(Vec<&str>, &str), Vec<usize>> {
    let (mut scopes, mut keys) = (Vec::<(usize, &str)>::new(), HashMap::<_, Vec<_>>::new());
    for index in 0..text.len() {
        let (line, code) = (text.line(index), text.line(index).trim_start());
        let (indent, closes) = (line.len() - code.len(), code.starts_with(['}', ')', ']']));
        if !code.is_empty() {
            scopes.retain(|&(opened_at, _)| opened_at < indent || (closes && opened_at == indent));
        }
        keys.entry((scopes.iter().map(|(_, name)| *name).collect(), line))
            .or_default()
            .push(index);
        scopes.extend(
            SCOPE
                .captures(code)
                .and_then(|found| found.get(1))
                .map(|name| (indent, name.as_str())),
        );
    }
    keys
}

pub(super) fn trial(history: &History, index: u64, rng: &mut Rng) -> Option<Trial> {
    let (pair, near) = (rng.choice(&history.pairs)?, index % 2 == 1);
    let hunk = &rng.choice(&pair.hunks)?[0];
    let start = rng.choice(if near {
        hunk.start.saturating_sub(NEAR)..pair.old.len().min(hunk.end + NEAR)
    } else {
        0..pair.old.len()
    })?;
    let target = start
        ..pair.old.len().min(
            start
                + if rng.u8(..10) < 6 {
                    1
                } else {
                    rng.usize(2..=5)
                },
        );
    let kind = if pair
        .agreed
        .get(target.clone())?
        .iter()
        .all(|&agreed| agreed)
    {
        KINDS[usize::from(near)]
    } else {
        LEFT_OUT
    };
    let case = after_changes(
        &pair.old,
        target,
        pair.hunks
            .iter()
            .rev()
            .map(|hunk| pair.change(hunk))
            .collect(),
        rng,
    );
    Some(Trial {
        case,
        kind: Kind::History(kind),
        file: pair.file,
        lines: pair.old.len(),
        has_unique_ends: false,
    })
}
