//! Runs two subjects on the same cases, and groups what they disagree on by cause.

pub(crate) mod shrink;

use std::collections::BTreeMap;

use anyhow::Result;
use hashlab_corpus::{Case, Harm, Verdict, generate};
use rayon::prelude::*;

use crate::Subject;
use crate::drive::Seen;
use crate::run::{Exchange, Run, prove_wiring, run};

/// What two subjects first differ in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aspect {
    Crash,
    Bytes,
    Refusal,
    Kind,
    Rows,
}

/// What one side did at the step where they differ.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Side {
    pub(crate) verdict: Verdict,
    pub(crate) harm: Option<Harm>,
    /// The kind and code of its refusal, where those are the difference.
    pub(crate) kind: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cause {
    pub(crate) aspect: Aspect,
    pub(crate) sides: [Side; 2],
}

impl Cause {
    /// The side that the oracle ranks better.
    pub(crate) fn favoured(&self) -> Option<usize> {
        let (first, second) = self.sides[0]
            .verdict
            .rank()
            .zip(self.sides[1].verdict.rank())?;
        (first != second).then_some(usize::from(second < first))
    }
}

pub(crate) struct Group {
    pub(crate) cause: Cause,
    pub(crate) count: usize,
    /// The smallest case found that has this cause.
    pub(crate) example: Case,
    /// The id of the case that it was shrunk from.
    pub(crate) first: String,
}

pub(crate) struct Differences {
    pub(crate) groups: Vec<Group>,
    /// The cases that both could be asked.
    pub(crate) compared: usize,
    pub(crate) total: usize,
}

enum Comparison {
    NotAsked,
    Same,
    Differs(Cause),
}

pub(crate) fn diff(
    subjects: [&Subject; 2],
    corpus: &[Case],
    seed: u64,
    generated: usize,
) -> Result<Differences> {
    subjects.into_iter().try_for_each(prove_wiring)?;
    let total = corpus.len() + generated;
    let case = |index: usize| {
        corpus
            .get(index)
            .cloned()
            .unwrap_or_else(|| generate::awkward(seed, (index - corpus.len()) as u64))
    };
    let progress = crate::progress(total, "comparing");
    let outcomes = (0..total).into_par_iter().map(|index| {
        let case = case(index);
        progress.inc(1);
        // A case that lists its results cannot be shrunk, so another makes a better example.
        Ok((
            compare(subjects, &case)?,
            (
                !shrink::is_possible(&case),
                case.main_text().map_or(0, str::len),
                index,
            ),
        ))
    });
    let (mut causes, mut compared) = (BTreeMap::<Cause, Vec<_>>::new(), 0);
    for (comparison, size) in outcomes.collect::<Result<Vec<_>>>()? {
        compared += usize::from(!matches!(comparison, Comparison::NotAsked));
        if let Comparison::Differs(cause) = comparison {
            causes.entry(cause).or_default().push(size);
        }
    }
    progress.finish_and_clear();
    let progress = crate::progress(causes.len(), "shrinking");
    let groups = causes.into_par_iter().map(|(cause, sizes)| {
        let first = case(sizes.iter().min().map_or(0, |&(_, _, index)| index));
        let has_cause = |case: &Case| {
            Ok(matches!(compare(subjects, case)?, Comparison::Differs(found) if found == cause))
        };
        // Every try of a crash costs a new process, and perhaps a time-out.
        let tries = if cause.aspect == Aspect::Crash {
            12
        } else {
            250
        };
        let example = shrink::shrink(first.clone(), tries, has_cause)?;
        progress.inc(1);
        Ok(Group {
            count: sizes.len(),
            example,
            first: first.id,
            cause,
        })
    });
    Ok(Differences {
        groups: groups.collect::<Result<_>>()?,
        compared,
        total,
    })
}

fn compare(subjects: [&Subject; 2], case: &Case) -> Result<Comparison> {
    let runs = [run(subjects[0], case)?, run(subjects[1], case)?];
    let whole = |aspect| {
        let side = |run: &Run| Side {
            verdict: run.judgement.verdict,
            harm: run.judgement.harm,
            kind: None,
        };
        Comparison::Differs(Cause {
            aspect,
            sides: runs.each_ref().map(side),
        })
    };
    for ((first, first_effect), (second, second_effect)) in runs[0].effects().zip(runs[1].effects())
    {
        let (a, b) = (&first.response, &second.response);
        let both_differ =
            |a: &Option<String>, b: &Option<String>| a.is_some() && b.is_some() && a != b;
        let aspect = if a.refused != b.refused {
            Aspect::Refusal
        } else if first_effect.after != second_effect.after
            || first_effect.judgement.harm != second_effect.judgement.harm
        {
            Aspect::Bytes
        } else if both_differ(&a.kind, &b.kind) || both_differ(&a.code, &b.code) {
            Aspect::Kind
        } else {
            continue;
        };
        let sides = [(a, first_effect), (b, second_effect)].map(|(response, effect)| {
            let named: Vec<_> = [&response.kind, &response.code]
                .into_iter()
                .flatten()
                .map(String::as_str)
                .collect();
            let kind = (aspect == Aspect::Kind).then(|| named.join(" "));
            Side {
                verdict: effect.judgement.verdict,
                harm: effect.judgement.harm,
                kind,
            }
        });
        return Ok(Comparison::Differs(Cause { aspect, sides }));
    }
    let is = |verdict| runs.each_ref().map(|run| run.judgement.verdict == verdict);
    let [first, second] = subjects.map(|subject| &subject.driver.manifest.dialect);
    let same_dialect = first.is_some() && first == second;
    Ok(match (is(Verdict::Crashed), is(Verdict::Unsupported)) {
        ([true, false], [_, false]) | ([false, true], [false, _]) => whole(Aspect::Crash),
        (_, [true, false] | [false, true])
            if runs.iter().any(|run| run.lacked_row) && same_dialect =>
        {
            whole(Aspect::Rows)
        }
        (_, [true, _] | [_, true]) => Comparison::NotAsked,
        _ if same_dialect && show_other_text(subjects, &runs) => whole(Aspect::Rows),
        _ => Comparison::Same,
    })
}

/// Whether some read gives a line a different text. A CR or a byte order mark may be shown or not.
fn show_other_text(subjects: [&Subject; 2], runs: &[Run; 2]) -> bool {
    let texts = |subject: &Subject, read: &Exchange| -> BTreeMap<usize, String> {
        let mut seen = Seen::reads(&subject.driver);
        seen.add(&read.response.text, 1);
        seen.rows()
            .filter_map(|row| {
                Some((
                    row.number,
                    row.text?.trim_matches(['\r', '\u{feff}']).to_owned(),
                ))
            })
            .collect()
    };
    let [first, second] = runs.each_ref().map(|run| {
        run.exchanges
            .iter()
            .filter(|exchange| exchange.effect.is_none())
    });
    first
        .zip(second)
        .filter(|(a, b)| a.response.text != b.response.text)
        .any(|(a, b)| {
            let other = texts(subjects[1], b);
            texts(subjects[0], a)
                .iter()
                .any(|(number, text)| other.get(number).is_some_and(|theirs| theirs != text))
        })
}
