//! Runs two subjects on one case, and names what they first disagree on.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use hashlab_corpus::{Case, Harm, Judgement, Verdict};
use hashlab_runner::cause::{Experiment, Sighting, conditions_at};
use hashlab_runner::{Ending, Exchange, Run, run};
use hashlab_subject::drive::Seen;

use crate::results::describe_verdict;
use crate::{Response, Subject};

/// What two subjects first differ in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aspect {
    Crash,
    Bytes,
    Refusal,
    Kind,
    Rows,
}

impl Aspect {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Crash => "Only one crashes",
            Self::Bytes => "They leave different bytes",
            Self::Refusal => "Only one refuses",
            Self::Kind => "They refuse for different reasons",
            Self::Rows => "Their reads show different rows",
        }
    }
}

/// What one side did at the step where they differ.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    verdict: Verdict,
    harm: Option<Harm>,
    /// The kind and code of its refusal, where those are the difference.
    kind: Option<String>,
}

impl Side {
    fn judged(judgement: Judgement) -> Self {
        Self {
            verdict: judgement.verdict,
            harm: judgement.harm,
            kind: None,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&describe_verdict(
            self.verdict,
            self.harm,
            self.kind.as_deref(),
        ))
    }
}

/// Its `Debug` form goes into the name of a saved case, so renaming a field makes `diff` save its cases anew.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Difference {
    pub(crate) aspect: Aspect,
    sides: [Side; 2],
}

impl Difference {
    /// Of two things, one for each side, that of the side which the oracle ranks better.
    pub(super) fn favoured<T>(&self, [first, second]: [T; 2]) -> Option<T> {
        let [first_side, second_side] = &self.sides;
        match first_side.verdict.rank()?.cmp(&second_side.verdict.rank()?) {
            std::cmp::Ordering::Less => Some(first),
            std::cmp::Ordering::Greater => Some(second),
            std::cmp::Ordering::Equal => None,
        }
    }

    /// The two verdicts, and which is the better.
    pub(super) fn verdicts(&self, names: [&str; 2]) -> String {
        let [first_name, second_name] = names;
        let [first, second] = &self.sides;
        let favoured = self.favoured(names).unwrap_or("neither");
        format!(
            "{first_name} is {first}, and {second_name} is {second}. The oracle favours {favoured}."
        )
    }
}

pub(super) enum Agreement {
    NotAsked,
    Same,
    Differs(Sighting<Difference>),
}

/// Two subjects that are given the same cases.
pub(super) struct Pair<'a>(pub(super) [&'a Subject; 2]);

impl Experiment for Pair<'_> {
    type Kind = Difference;

    fn repeat(&self, case: &Case, wanted: &Difference) -> Result<Option<Sighting<Difference>>> {
        Ok(match agreement(self.0, case)? {
            Agreement::Differs(seen) if seen.kind == *wanted => Some(seen),
            _ => None,
        })
    }

    fn is_a_crash(&self, difference: &Difference) -> bool {
        difference.aspect == Aspect::Crash
    }
}

pub(super) fn agreement(subjects: [&Subject; 2], case: &Case) -> Result<Agreement> {
    let [first_subject, second_subject] = subjects;
    let first = run(first_subject, case)?;
    let second = run(second_subject, case)?;
    let seen_at = |position: Option<usize>, kind| {
        let position = position.unwrap_or(case.steps.len() - 1);
        Ok(Agreement::Differs(Sighting {
            kind,
            conditions: conditions_at(case, &first, Some(position)),
            steps: case.steps_through(position),
        }))
    };
    if let Some((position, difference)) = first_differing_edit(&first, &second) {
        return seen_at(position, difference);
    }

    let runs = [&first, &second];
    let differs_in = |aspect| {
        let sides = runs.map(|run| Side::judged(run.judgement()));
        seen_at(None, Difference { aspect, sides })
    };
    let with_verdict = |verdict| {
        runs.iter()
            .filter(|run| run.judgement().verdict == verdict)
            .count()
    };
    let unsupported = with_verdict(Verdict::Unsupported);
    // Only subjects of one dialect are meant to show the same rows.
    let dialect = &first_subject.driver().manifest.dialect;
    let same_dialect = dialect.is_some() && *dialect == second_subject.driver().manifest.dialect;

    if unsupported == 0 && with_verdict(Verdict::Crashed) == 1 {
        return differs_in(Aspect::Crash);
    }
    if unsupported == 1
        && same_dialect
        && [first.ending, second.ending].contains(&Ending::LackedRow)
    {
        return differs_in(Aspect::Rows);
    }
    if unsupported > 0 {
        return Ok(Agreement::NotAsked);
    }
    if same_dialect && show_other_text(subjects, runs) {
        return differs_in(Aspect::Rows);
    }
    Ok(Agreement::Same)
}

/// With the position of its step.
fn first_differing_edit(first: &Run, second: &Run) -> Option<(Option<usize>, Difference)> {
    for ((a, a_attempt), (b, b_attempt)) in first.attempts().zip(second.attempts()) {
        let mut sides = [
            Side::judged(a_attempt.judgement()),
            Side::judged(b_attempt.judgement()),
        ];
        // Each side then wrote back its own reply, which may hold its own path.
        let are_own_replies = a_attempt.judgement().harm == Some(Harm::LossyCopy);
        let aspect = if a.response.refused != b.response.refused {
            Aspect::Refusal
        } else if (a_attempt.after() != b_attempt.after() && !are_own_replies)
            || a_attempt.judgement().harm != b_attempt.judgement().harm
        {
            Aspect::Bytes
        } else if state_other_reasons(&a.response, &b.response) {
            for (side, exchange) in sides.iter_mut().zip([a, b]) {
                side.kind = Some(stated_reason(&exchange.response));
            }
            Aspect::Kind
        } else {
            continue;
        };
        return Some((a.step.max(b.step), Difference { aspect, sides }));
    }
    None
}

/// A kind or a code counts only if both subjects state one.
fn state_other_reasons(a: &Response, b: &Response) -> bool {
    let differ = |a: &Option<String>, b: &Option<String>| a.is_some() && b.is_some() && a != b;
    differ(&a.kind, &b.kind) || differ(&a.code, &b.code)
}

fn stated_reason(response: &Response) -> String {
    let parts: Vec<_> = [response.kind.as_deref(), response.code.as_deref()]
        .into_iter()
        .flatten()
        .collect();
    parts.join(" ")
}

/// Whether some read gives a line a different text.
fn show_other_text([first_subject, second_subject]: [&Subject; 2], runs: [&Run; 2]) -> bool {
    let [first_reads, second_reads] = runs.map(|run| {
        run.exchanges
            .iter()
            .filter(|exchange| exchange.attempt.is_none())
    });
    for (first, second) in first_reads.zip(second_reads) {
        if first.response.text == second.response.text {
            continue;
        }
        let second_texts = texts_by_number(second_subject, second);
        for (number, text) in texts_by_number(first_subject, first) {
            if second_texts
                .get(&number)
                .is_some_and(|other| *other != text)
            {
                return true;
            }
        }
    }
    false
}

/// A CR or a byte order mark may be shown or not, so those are taken off.
fn texts_by_number(subject: &Subject, read: &Exchange) -> BTreeMap<usize, String> {
    let mut seen = Seen::reads(subject.driver());
    seen.add(&read.response.text, 1);
    let mut texts = BTreeMap::new();
    for row in seen.rows() {
        if let Some(text) = row.text {
            texts.insert(row.number, text.trim_matches(['\r', '\u{feff}']).to_owned());
        }
    }
    texts
}
