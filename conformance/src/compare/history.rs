//! Real drift, from consecutive versions of files in git. A line's identity counts only where two witnesses agree.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use fastrand::Rng;
use hashlab_corpus::generate::{Sample, after_changes, read_around};
use hashlab_corpus::{Action, Anchors, Case, Change, Edit, Span};
use rayon::prelude::*;
use regex::Regex;

use super::git::{self, Hunk, Revision};
use super::input::sample;
use crate::progress::Progress;

const MAX_PAIRS: usize = 1000;
/// A target within this many lines of a hunk is near the change.
const NEAR: usize = 3;
const LONGEST_SOUND_EDIT: usize = 60;

/// The first line of a function, a class or the like. It captures the name.
static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\w() ]*?\b(?:fn|def|class|function|func|impl|struct|enum|trait|mod|interface)\b(?:<[^>]*>)? +(?:\([^)]*\) *)?(\w+(?: for \w+)?)").expect("the pattern is valid")
});

pub(crate) struct History {
    pairs: Vec<Pair>,
}

/// An edit that is sent after a real commit has changed the file.
pub(super) struct DriftedEdit {
    pub(super) case: Case,
    pub(super) file: usize,
    pub(super) lines: usize,
    /// Both witnesses give each line of the target the same fate.
    pub(super) witnesses_agree: bool,
}

impl History {
    pub(crate) fn load(paths: &[PathBuf], seed: u64) -> Result<Self> {
        let mut revisions = Vec::new();
        let mut file_ids = HashMap::new();
        for path in paths {
            for revision in git::revisions(path)? {
                let next_id = file_ids.len();
                let name = (revision.folder.clone(), revision.file_name.clone());
                let file = *file_ids.entry(name).or_insert(next_id);
                revisions.push((file, revision));
            }
        }
        Rng::with_seed(seed).shuffle(&mut revisions);
        revisions.truncate(MAX_PAIRS);

        let progress = Progress::new(revisions.len(), "reading history");
        let loaded = revisions.par_iter().map(|(file, revision)| {
            progress.advance();
            Pair::load(*file, revision)
        });
        let loaded: Vec<_> = loaded.collect::<Result<_>>()?;
        let pairs: Vec<_> = loaded.into_iter().flatten().collect();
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
        for pair in &self.pairs {
            hasher.update(pair.old.text().as_bytes());
            hasher.update(pair.new.text().as_bytes());
        }
        format!("{:016x}", hasher.digest())
    }

    /// One hunk of a real commit as an edit, and its file.
    pub(super) fn sound_edit(&self, rng: &mut Rng) -> Option<(Case, usize)> {
        let pair = rng.choice(&self.pairs)?;
        let hunk = rng.choice(&pair.hunks)?;
        if hunk.old.len().max(hunk.new.len()) > LONGEST_SOUND_EDIT {
            return None;
        }
        let read = read_around(&hunk.old, pair.old.len());
        let edit = Action::Edit(vec![pair.edit(hunk)], Anchors::Read);
        let case = pair.old.case(vec![read.into(), edit.into()]);
        Some((case, pair.file))
    }

    /// An edit of a few lines, anywhere in a file or near one of the commit's hunks.
    pub(super) fn drifted_edit(&self, near_change: bool, rng: &mut Rng) -> Option<DriftedEdit> {
        let pair = rng.choice(&self.pairs)?;
        let lines = pair.old.len();
        let changed = &rng.choice(&pair.hunks)?.old;
        let starts = if near_change {
            changed.start.saturating_sub(NEAR)..lines.min(changed.end + NEAR)
        } else {
            0..lines
        };
        let start = rng.choice(starts)?;
        // Six edits in ten are of one line.
        let length = if rng.u8(..10) < 6 {
            1
        } else {
            rng.usize(2..=5)
        };
        let target = start..lines.min(start + length);
        let witnesses_agree = pair
            .agreed
            .get(target.clone())?
            .iter()
            .all(|&agreed| agreed);
        // From the bottom up, so that each change keeps the numbers of the read.
        let changes = pair
            .hunks
            .iter()
            .rev()
            .map(|hunk| pair.change(hunk))
            .collect();
        Some(DriftedEdit {
            case: after_changes(&pair.old, target, changes, rng),
            file: pair.file,
            lines,
            witnesses_agree,
        })
    }
}

/// Two consecutive versions of a file.
struct Pair {
    /// Versions of one file share this.
    file: usize,
    old: Sample,
    new: Sample,
    hunks: Vec<Hunk>,
    /// For each old line, whether both witnesses give it the same fate.
    agreed: Vec<bool>,
}

impl Pair {
    /// None if either version is no usable text, or if they do not differ as text.
    fn load(file: usize, revision: &Revision) -> Result<Option<Self>> {
        let old = sample(&revision.contents(&revision.old_blob)?);
        let new = sample(&revision.contents(&revision.new_blob)?);
        let (Ok(old), Ok(new)) = (old, new) else {
            return Ok(None);
        };
        let old = old.named(&revision.file_name);
        let hunks = revision.hunks()?;
        let fits = |hunk: &Hunk| hunk.old.end <= old.len() && hunk.new.end <= new.len();
        if hunks.is_empty() || !hunks.iter().all(fits) {
            return Ok(None);
        }
        let agreed = fates_by_diff(&hunks, new.len())
            .into_iter()
            .zip(fates_by_key(&old, &new))
            .map(|(by_diff, by_key)| by_key == Some(by_diff))
            .collect();
        Ok(Some(Self {
            file,
            old,
            new,
            hunks,
            agreed,
        }))
    }

    fn new_lines(&self, hunk: &Hunk) -> Vec<String> {
        hunk.new
            .clone()
            .map(|index| self.new.line(index).to_owned())
            .collect()
    }

    fn edit(&self, hunk: &Hunk) -> Edit {
        if hunk.old.is_empty() {
            Edit::After(hunk.old.start, self.new_lines(hunk))
        } else {
            Edit::Replace(Span::of(hunk.old.clone()), self.new_lines(hunk))
        }
    }

    /// A hunk that only re-indents its lines leaves them the same lines.
    fn change(&self, hunk: &Hunk) -> Change {
        let old_code = hunk
            .old
            .clone()
            .map(|index| self.old.line(index).trim_start());
        let new_code = hunk
            .new
            .clone()
            .map(|index| self.new.line(index).trim_start());
        if old_code.eq(new_code) {
            Change::Reword(hunk.old.start + 1, self.new_lines(hunk))
        } else {
            Change::Edit(self.edit(hunk))
        }
    }
}

/// What became of an old line.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Gone,
    NowAt(usize),
}

/// The first witness: git's diff.
fn fates_by_diff(hunks: &[Hunk], new_lines: usize) -> Vec<Fate> {
    let mut fates = Vec::new();
    let mut next = 0;
    for hunk in hunks {
        fates.extend((next..hunk.new.start).map(Fate::NowAt));
        fates.extend(std::iter::repeat_n(Fate::Gone, hunk.old.len()));
        next = hunk.new.end;
    }
    fates.extend((next..new_lines).map(Fate::NowAt));
    fates
}

/// The second witness, which runs no diff: a line is known by its text and the definitions around it.
/// It has no answer for a line whose key has become more or less common, unless it has gone altogether.
fn fates_by_key(old: &Sample, new: &Sample) -> Vec<Option<Fate>> {
    let new_lines = lines_by_key(new);
    let mut fates = vec![None; old.len()];
    for (key, before) in lines_by_key(old) {
        match new_lines.get(&key) {
            None => {
                for line in before {
                    fates[line] = Some(Fate::Gone);
                }
            }
            Some(after) if after.len() == before.len() => {
                for (line, &now) in before.into_iter().zip(after) {
                    fates[line] = Some(Fate::NowAt(now));
                }
            }
            Some(_) => {}
        }
    }
    fates
}

#[derive(PartialEq, Eq, Hash)]
struct LineKey<'a> {
    /// The names of the definitions that the line is in, from the outermost.
    inside: Vec<&'a str>,
    text: &'a str,
}

fn lines_by_key(sample: &Sample) -> HashMap<LineKey<'_>, Vec<usize>> {
    // The indent and the name of each definition that is still open.
    let mut open: Vec<(usize, &str)> = Vec::new();
    let mut lines = HashMap::<_, Vec<_>>::new();
    for index in 0..sample.len() {
        let text = sample.line(index);
        let code = text.trim_start();
        let indent = text.len() - code.len();
        if !code.is_empty() {
            let is_closing_bracket = code.starts_with(['}', ')', ']']);
            open.retain(|&(opened_at, _)| {
                opened_at < indent || (is_closing_bracket && opened_at == indent)
            });
        }
        let inside = open.iter().map(|&(_, name)| name).collect();
        lines
            .entry(LineKey { inside, text })
            .or_default()
            .push(index);
        if let Some(found) = DEFINITION.captures(code) {
            let (_, [name]) = found.extract();
            open.push((indent, name));
        }
    }
    lines
}
