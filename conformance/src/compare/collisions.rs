//! Collisions, measured from the rows that a subject shows, beside what an ideal hash of that size would give.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::Result;
use hashlab_corpus::generate::{Sample, changed_line};
use hashlab_corpus::{Action, Case, Change, Span, Step};

use super::counts::{Count, Counts};
use super::{Plan, Stream};
use crate::Subject;
use crate::drive::Seen;
use crate::run::run;

/// For a subject with no recovery radius of its own.
const DEFAULT_RADIUS: usize = 40;
const PAGE: usize = 400;
const MOST_FILES_READ_WHOLE: usize = 200;

/// The replies to reading all of a file, a page at a time.
pub(super) fn read_whole(subject: &Subject, sample: &Sample) -> Result<Vec<(String, usize)>> {
    let page = if subject.driver.manifest.read.page.is_some() {
        PAGE
    } else {
        sample.len()
    };
    let windows: Vec<_> = (0..sample.len())
        .step_by(page)
        .map(|start| Span::of(start..sample.len().min(start + page)))
        .collect();
    let steps = windows
        .iter()
        .map(|&window| Step::from(Action::Read(Some(window))));
    let run = run(
        subject,
        &Case::new(
            "generated",
            "generated",
            sample.text().clone(),
            steps.collect(),
        ),
    )?;
    let replies = run
        .exchanges
        .into_iter()
        .zip(windows)
        .filter(|(read, _)| !read.response.refused);
    Ok(replies
        .map(|(read, window)| (read.response.text, window.from))
        .collect())
}

fn hashes(subject: &Subject, sample: &Sample) -> Result<BTreeMap<usize, String>> {
    let mut seen = Seen::reads(&subject.driver);
    read_whole(subject, sample)?
        .iter()
        .for_each(|(text, first)| seen.add(text, *first));
    Ok(seen
        .rows()
        .filter_map(|row| {
            Some((
                row.number
                    .checked_sub(1)
                    .filter(|&index| index < sample.len())?,
                row.hash?,
            ))
        })
        .collect())
}

/// How many hashes there are: from the format, or for a program from the characters that it is seen to use.
fn hash_count(plan: &Plan, subject: &Subject) -> Result<Option<f64>> {
    if let Some(engine) = subject.engine() {
        return Ok(engine
            .profile()
            .format
            .hash
            .is_some()
            .then(|| engine.format().hash_count()));
    }
    let shown = plan
        .input
        .samples
        .iter()
        .take(10)
        .map(|sample| hashes(subject, sample))
        .collect::<Result<Vec<_>>>()?;
    let shown = shown.iter().flat_map(BTreeMap::values);
    let alphabet: HashSet<_> = shown.clone().flat_map(|hash| hash.chars()).collect();
    Ok(shown
        .map(|hash| hash.chars().count())
        .max()
        .map(|width| (alphabet.len() as f64).powi(width as i32)))
}

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let sizes = plan
        .subjects
        .iter()
        .map(|subject| hash_count(plan, subject))
        .collect::<Result<Vec<_>>>()?;
    let hashing: Vec<_> = plan
        .subjects
        .iter()
        .zip(sizes)
        .enumerate()
        .filter_map(|(at, (subject, size))| Some((at, subject, size?)))
        .collect();
    let files = plan.input.samples.len().min(MOST_FILES_READ_WHOLE) as u64;
    let shared = Counts::gather(files, "collisions", |file, counts| {
        let sample = &plan.input.samples[file as usize];
        for &(position, subject, size) in &hashing {
            let radius = subject
                .engine()
                .map(|engine| engine.profile().policy.radius)
                .filter(|&radius| radius > 0);
            let shown = hashes(subject, sample)?;
            for (scope, radius) in [
                ("nearby", Some(radius.unwrap_or(DEFAULT_RADIUS))),
                ("whole-file", None),
            ] {
                let (identical, colliding) = sharing(sample, &shown, radius, size);
                counts.add(
                    position,
                    "fits-identical-line",
                    scope,
                    file as usize,
                    identical,
                );
                counts.add(position, "fits-other-line", scope, file as usize, colliding);
            }
        }
        Ok(())
    })?;
    let changed = Counts::gather(plan.share(2), "changed lines", |trial, counts| {
        let rng = &mut plan.rng(Stream::Changes, trial);
        let (sample, file) = plan.input.draw(rng);
        let index = rng.usize(..sample.len());
        let only_indent = trial % 20 == 0 && !sample.line(index).trim().is_empty();
        let (scope, text) = if only_indent {
            ("indent", format!("    {}", sample.line(index)))
        } else {
            ("text", changed_line(sample, index, rng))
        };
        let read = Action::Read(Some(Span::of(index..index + 1)));
        let steps = [
            read.clone(),
            Action::Drift(vec![Change::Reword(index + 1, vec![text])]),
            read,
        ];
        let case = Case::new(
            "generated",
            "generated",
            sample.text().clone(),
            steps.map(Step::from).into(),
        );
        for &(position, subject, size) in &hashing {
            let anchor = |read: &crate::run::Exchange| {
                let mut seen = Seen::reads(&subject.driver);
                seen.add(&read.response.text, index + 1);
                seen.row(index + 1).map(|row| row.anchor)
            };
            if let [Some(before), Some(after)] = &run(subject, &case)?
                .exchanges
                .iter()
                .map(anchor)
                .collect::<Vec<_>>()[..]
            {
                counts.add(
                    position,
                    "keeps-anchor",
                    scope,
                    file,
                    Count::of(before == after, 1).expecting(1.0 / size),
                );
            }
        }
        Ok(())
    })?;
    Ok(shared.merge(changed))
}

/// Of all lines, those whose hash an identical line has too, and those whose hash a different line has.
/// Lines that differ only in whitespace are identical here, since several formats ignore it on purpose.
fn sharing(
    sample: &Sample,
    hashes: &BTreeMap<usize, String>,
    radius: Option<usize>,
    size: f64,
) -> (Count, Count) {
    fn number<K: std::hash::Hash + Eq>(known: &mut HashMap<K, usize>, key: K) -> usize {
        let next = known.len();
        *known.entry(key).or_insert(next)
    }
    let (mut texts, mut tags, mut pairs) = (HashMap::new(), HashMap::new(), HashMap::new());
    let lines = hashes.iter().map(|(&index, hash)| {
        let (text, tag) = (
            number(
                &mut texts,
                sample.line(index).replace(char::is_whitespace, ""),
            ),
            number(&mut tags, hash),
        );
        [text, tag, number(&mut pairs, (text, tag))]
    });
    let lines: Vec<_> = lines.collect();
    // For the lines in reach: how many have each pair of text and hash, and how many such pairs each text and each hash is in.
    let (mut with_pair, mut pairs_of_text, mut pairs_of_tag) = (
        vec![0i64; lines.len()],
        vec![0i64; lines.len()],
        vec![0i64; lines.len()],
    );
    let (mut identical, mut colliding, mut expected, mut all_pairs, mut reach) =
        (0u64, 0u64, 0.0, 0, 0..0);
    for (position, &[text, tag, pair]) in lines.iter().enumerate() {
        let wanted = radius.map_or(0..lines.len(), |radius| {
            position.saturating_sub(radius)
                ..lines
                    .len()
                    .min(position.saturating_add(radius).saturating_add(1))
        });
        for (other, step) in (reach.end..wanted.end)
            .map(|other| (other, 1))
            .chain((reach.start..wanted.start).map(|other| (other, -1)))
        {
            let [text, tag, pair] = lines[other];
            with_pair[pair] += step;
            if with_pair[pair] == step.max(0) {
                (pairs_of_text[text], pairs_of_tag[tag], all_pairs) = (
                    pairs_of_text[text] + step,
                    pairs_of_tag[tag] + step,
                    all_pairs + step,
                );
            }
        }
        reach = wanted;
        identical += u64::from(with_pair[pair] > 1);
        colliding += u64::from(pairs_of_tag[tag] > 1);
        // Equal pairs hide chance meetings among the hashes of one text, so this is a little low for a small hash with context.
        expected += 1.0 - (1.0 - 1.0 / size).powi((all_pairs - pairs_of_text[text]) as i32);
    }
    (
        Count::of(identical, lines.len() as u64),
        Count::of(colliding, lines.len() as u64).expecting(expected),
    )
}
