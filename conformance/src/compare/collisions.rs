//! Collisions, measured from the rows that a subject shows, beside what an ideal hash of that size would give.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;

use anyhow::Result;
use hashlab_corpus::generate::{Sample, changed_line};
use hashlab_corpus::{Action, Case, Change, Span, Step};
use hashlab_runner::{Exchange, run};
use hashlab_subject::drive::Seen;

use super::counts::{Count, Counts};
use super::names::{Measure, Scope};
use super::pages::pages;
use super::{Plan, Stream};
use crate::Subject;

/// For a subject with no recovery radius of its own.
const DEFAULT_RADIUS: usize = 40;
const MOST_FILES_READ_WHOLE: usize = 200;
/// How many files a program is shown, to learn which characters its hashes use.
const FILES_FOR_ALPHABET: usize = 10;
const DRIFT_TRIALS_PER_CHANGED_LINE: u64 = 2;
const CHANGED_LINES_PER_REINDENT: u64 = 20;

/// The reply to one read.
pub(super) struct Page {
    pub(super) text: String,
    first_line: usize,
}

/// Reads all of a file, a page at a time. Reads that are refused are left out.
pub(super) fn read_whole(subject: &Subject, sample: &Sample) -> Result<Vec<Page>> {
    let can_page = subject.driver().manifest.read.page.is_some();
    let all = 0..sample.len();
    let windows = if can_page {
        pages(sample, all)
    } else {
        vec![Span::of(all)]
    };
    let case = case_on(
        sample,
        windows.iter().map(|&window| Action::Read(Some(window))),
    );
    let mut pages = Vec::new();
    for (read, window) in run(subject, &case)?.exchanges.into_iter().zip(windows) {
        if !read.response.refused {
            pages.push(Page {
                text: read.response.text,
                first_line: window.from,
            });
        }
    }
    Ok(pages)
}

fn case_on(sample: &Sample, actions: impl IntoIterator<Item = Action>) -> Case {
    let steps = actions.into_iter().map(Step::from).collect();
    sample.case(steps)
}

/// The hash that the subject shows for each line, by the line's index.
fn shown_hashes(subject: &Subject, sample: &Sample) -> Result<BTreeMap<usize, String>> {
    let mut seen = Seen::reads(subject.driver());
    for page in read_whole(subject, sample)? {
        seen.add(&page.text, page.first_line);
    }
    let mut hashes = BTreeMap::new();
    for row in seen.rows() {
        if let Some(hash) = row.hash
            && (1..=sample.len()).contains(&row.number)
        {
            hashes.insert(row.number - 1, hash);
        }
    }
    Ok(hashes)
}

/// How many hashes there are: from the format, or for a program from the characters that it is seen to use.
fn hash_count(plan: &Plan, subject: &Subject) -> Result<Option<f64>> {
    if let Some(engine) = subject.engine() {
        if engine.profile().format.hash.is_none() {
            return Ok(None);
        }
        return Ok(Some(engine.format().hash_count()));
    }
    let mut hashes = Vec::new();
    for sample in plan.input.samples.iter().take(FILES_FOR_ALPHABET) {
        hashes.extend(shown_hashes(subject, sample)?.into_values());
    }
    let alphabet: HashSet<_> = hashes.iter().flat_map(|hash| hash.chars()).collect();
    let width = hashes.iter().map(|hash| hash.chars().count()).max();
    Ok(width.map(|width| (alphabet.len() as f64).powi(width as i32)))
}

/// A subject whose rows have hashes.
struct Hashing<'a> {
    position: usize,
    subject: &'a Subject,
    hash_count: f64,
}

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let mut subjects = Vec::new();
    for (position, subject) in plan.subjects.iter().enumerate() {
        if let Some(hash_count) = hash_count(plan, subject)? {
            subjects.push(Hashing {
                position,
                subject,
                hash_count,
            });
        }
    }
    let files = plan.input.samples.len().min(MOST_FILES_READ_WHOLE) as u64;
    let shared = Counts::gather(files, "collisions", |file, counts| {
        let file = file as usize;
        for hashing in &subjects {
            count_shared_hashes(hashing, &plan.input.samples[file], file, counts)?;
        }
        Ok(())
    })?;
    let changes = plan.share(DRIFT_TRIALS_PER_CHANGED_LINE);
    let kept = Counts::gather(changes, "changed lines", |trial, counts| {
        count_kept_anchors(plan, &subjects, trial, counts)
    })?;
    Ok(shared.merge(kept))
}

fn count_shared_hashes(
    hashing: &Hashing,
    sample: &Sample,
    file: usize,
    counts: &mut Counts,
) -> Result<()> {
    let nearby = match hashing.subject.engine() {
        Some(engine) if engine.profile().policy.radius > 0 => engine.profile().policy.radius,
        _ => DEFAULT_RADIUS,
    };
    let lines = intern_lines(sample, &shown_hashes(hashing.subject, sample)?);
    for (scope, radius) in [(Scope::Nearby, nearby), (Scope::WholeFile, usize::MAX)] {
        let shared = sharing(&lines, radius, hashing.hash_count);
        counts.add(
            hashing.position,
            Measure::FitsIdenticalLine,
            scope.clone(),
            file,
            shared.with_identical_line,
        );
        counts.add(
            hashing.position,
            Measure::FitsOtherLine,
            scope,
            file,
            shared.with_other_line,
        );
    }
    Ok(())
}

/// Changes one line between two reads of it, and counts the subjects that show the same anchor both times.
fn count_kept_anchors(
    plan: &Plan,
    subjects: &[Hashing],
    trial: u64,
    counts: &mut Counts,
) -> Result<()> {
    let rng = &mut plan.rng(Stream::Changes, trial);
    let (sample, file) = plan.input.draw(rng);
    let index = rng.usize(..sample.len());
    let number = index + 1;
    let old_line = sample.line(index);
    let only_indent =
        trial.is_multiple_of(CHANGED_LINES_PER_REINDENT) && !old_line.trim().is_empty();
    let scope = if only_indent {
        Scope::ChangedIndent
    } else {
        Scope::ChangedText
    };
    let new_line = if only_indent {
        format!("    {old_line}")
    } else {
        changed_line(sample, index, rng)
    };
    let read = Action::Read(Some(Span::of(index..index + 1)));
    let drift = Action::Drift(vec![Change::Reword(number, vec![new_line])]);
    let case = case_on(sample, [read.clone(), drift, read]);

    for hashing in subjects {
        let anchor_in = |read: &Exchange| {
            let mut seen = Seen::reads(hashing.subject.driver());
            seen.add(&read.response.text, number);
            seen.row(number).map(|row| row.anchor)
        };
        let anchors: Vec<_> = run(hashing.subject, &case)?
            .exchanges
            .iter()
            .map(anchor_in)
            .collect();
        if let [Some(before), Some(after)] = &anchors[..] {
            let kept = Count::trial(before == after).expecting(1.0 / hashing.hash_count);
            counts.add(
                hashing.position,
                Measure::KeepsAnchor,
                scope.clone(),
                file,
                kept,
            );
        }
    }
    Ok(())
}

/// A line as small ids. Lines with equal texts, equal hashes, or both, have equal ids.
#[derive(Clone, Copy)]
struct LineIds {
    text: usize,
    hash: usize,
    pair: usize,
}

/// Lines that differ only in whitespace are identical here, since several formats ignore it on purpose.
fn intern_lines(sample: &Sample, shown: &BTreeMap<usize, String>) -> Vec<LineIds> {
    fn intern<K: Hash + Eq>(ids: &mut HashMap<K, usize>, key: K) -> usize {
        let next = ids.len();
        *ids.entry(key).or_insert(next)
    }
    let mut texts = HashMap::new();
    let mut hashes = HashMap::new();
    let mut pairs = HashMap::new();
    let mut lines = Vec::new();
    for (&index, hash) in shown {
        let text = intern(
            &mut texts,
            sample.line(index).replace(char::is_whitespace, ""),
        );
        let hash = intern(&mut hashes, hash);
        let pair = intern(&mut pairs, (text, hash));
        lines.push(LineIds { text, hash, pair });
    }
    lines
}

/// Counts over the lines within a radius, kept up as the window slides down the file. A pair is a text with a hash.
struct Window {
    lines_with_pair: Vec<usize>,
    pairs_with_text: Vec<usize>,
    pairs_with_hash: Vec<usize>,
    distinct_pairs: usize,
}

impl Window {
    fn new(ids: usize) -> Self {
        Self {
            lines_with_pair: vec![0; ids],
            pairs_with_text: vec![0; ids],
            pairs_with_hash: vec![0; ids],
            distinct_pairs: 0,
        }
    }

    fn add(&mut self, line: LineIds) {
        self.lines_with_pair[line.pair] += 1;
        if self.lines_with_pair[line.pair] == 1 {
            self.pairs_with_text[line.text] += 1;
            self.pairs_with_hash[line.hash] += 1;
            self.distinct_pairs += 1;
        }
    }

    fn remove(&mut self, line: LineIds) {
        self.lines_with_pair[line.pair] -= 1;
        if self.lines_with_pair[line.pair] == 0 {
            self.pairs_with_text[line.text] -= 1;
            self.pairs_with_hash[line.hash] -= 1;
            self.distinct_pairs -= 1;
        }
    }
}

/// Of all lines, those that share their hash with another line within a radius.
struct Sharing {
    with_identical_line: Count,
    with_other_line: Count,
}

fn sharing(lines: &[LineIds], radius: usize, hash_count: f64) -> Sharing {
    let mut window = Window::new(lines.len());
    let mut covered = 0..0;
    let mut with_identical_line = Count::default();
    let mut with_other_line = Count::default();
    let mut expected = 0.0;
    for (position, line) in lines.iter().enumerate() {
        let start = position.saturating_sub(radius);
        let end = position
            .saturating_add(radius)
            .saturating_add(1)
            .min(lines.len());
        for &entering in &lines[covered.end..end] {
            window.add(entering);
        }
        for &leaving in &lines[covered.start..start] {
            window.remove(leaving);
        }
        covered = start..end;

        with_identical_line += Count::trial(window.lines_with_pair[line.pair] > 1);
        with_other_line += Count::trial(window.pairs_with_hash[line.hash] > 1);
        // Equal pairs hide chance meetings among the hashes of one text, so this is a little low for a small hash with context.
        let rivals = window.distinct_pairs - window.pairs_with_text[line.text];
        expected += 1.0 - (1.0 - 1.0 / hash_count).powi(rivals as i32);
    }
    Sharing {
        with_identical_line,
        with_other_line: with_other_line.expecting(expected),
    }
}
