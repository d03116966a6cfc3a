//! The cause of a finding: its harm, what the subject was doing, and the conditions that it needed.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use hashlab_corpus::{Action, Case, Change, Client, Encoding, Ending, Harm, Step, Verdict};
use hashlab_runner::Run;

/// The sizes beyond which tools start to cut rows and pages.
const LONG_LINE_BYTES: usize = 1000;
const MANY_LINES: usize = 1000;

/// One thing that is so of a session, up to the step that went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
#[value(rename_all = "kebab-case")]
pub(crate) enum Condition {
    Read,
    Search,
    Edit,
    Write,
    WriteBack,
    Undo,
    Amend,
    Batch,
    InFlight,
    Pasted,
    OlderAnchors,
    ReplyAnchors,
    Reread,
    OwnEdit,
    Drift,
    Page,
    Restart,
    Rename,
    SecondClient,
    Crlf,
    MixedEndings,
    LoneCr,
    Bom,
    NoFinalNewline,
    #[value(name = "not-utf-8")]
    NotUtf8,
    LongLine,
    ManyLines,
    Mode,
}

impl Condition {
    /// Whether it says what the failing call was. Shrinking may take the others away, and must keep these.
    fn is_of_the_call(self) -> bool {
        self <= Self::Undo
    }

    /// The words for it in a report.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Read => "on a read",
            Self::Search => "on a search",
            Self::Edit => "on an edit",
            Self::Amend => "made by copying a row as it was shown",
            Self::Write => "on a write",
            Self::WriteBack => "on a write of a page",
            Self::Undo => "on an undo",
            Self::Batch => "with several edits in a call",
            Self::InFlight => "with several calls in flight",
            Self::Pasted => "with pasted rows",
            Self::OlderAnchors => "by the anchors of an earlier read",
            Self::ReplyAnchors => "by anchors that a reply offered",
            Self::Reread => "though the whole file has been read again",
            Self::OwnEdit => "after the client's own change",
            Self::Drift => "after somebody else's change",
            Self::Page => "after a read of one page",
            Self::Restart => "after a restart",
            Self::Rename => "after a rename",
            Self::SecondClient => "with two clients",
            Self::Crlf => "in text with CRLF",
            Self::MixedEndings => "among lines that end in LF",
            Self::LoneCr => "in text with a lone CR",
            Self::Bom => "in a file with a byte order mark",
            Self::NoFinalNewline => "in a file with no final newline",
            Self::NotUtf8 => "in a file that is not UTF-8",
            Self::LongLine => "in a file with a long line",
            Self::ManyLines => "in a long file",
            Self::Mode => "in an executable file",
        }
    }
}

/// What is common to findings that are taken for one bug. It is written `lost-update/edit+drift+page`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cause {
    /// `corrupted`, `crashed`, or `missed` for a sound call that was refused.
    pub(crate) verdict: Verdict,
    /// Set for a corruption.
    pub(crate) harm: Option<Harm>,
    pub(crate) conditions: BTreeSet<Condition>,
}

impl Cause {
    /// The cause of a run's failure, if it failed.
    pub(super) fn of(case: &Case, run: &Run) -> Option<Self> {
        let verdict = run.judgement().verdict;
        if verdict.rank() < Verdict::Missed.rank() {
            return None;
        }
        let mut conditions = BTreeSet::new();
        let played = &case.steps[..steps_to_failure(case, run)];
        if let (Some(_), Some((failing, earlier))) = (failed_step(run), played.split_last()) {
            conditions.extend(of_the_failing_step(failing, earlier));
        } else if run.judgement().harm == Some(Harm::FalseRow) {
            // The read that a case leaves implicit has no position.
            conditions.insert(Condition::Read);
        }
        conditions.extend(played.iter().flat_map(of_any_step));
        conditions.extend(of_the_text(case, played));
        Some(Self {
            verdict,
            harm: run.judgement().harm,
            conditions,
        })
    }

    /// Whether a finding has this harm and all these conditions, so that it shows nothing new.
    pub(super) fn accounts_for(&self, finding: &Self) -> bool {
        self.verdict == finding.verdict
            && self.harm == finding.harm
            && self.conditions.is_subset(&finding.conditions)
    }

    /// Whether this is what is left of `finding` when some of its circumstances have gone.
    pub(super) fn is_the_core_of(&self, finding: &Self) -> bool {
        let lost_conditions = finding.conditions.difference(&self.conditions);
        self.accounts_for(finding) && !lost_conditions.copied().any(Condition::is_of_the_call)
    }
}

/// All that is so of a case at one of its steps.
pub(super) fn conditions_at(case: &Case, position: usize) -> BTreeSet<Condition> {
    let played = &case.steps[..=position];
    let mut conditions: BTreeSet<_> = of_the_text(case, played).collect();
    conditions.extend(of_the_failing_step(&played[position], &played[..position]));
    conditions.extend(played.iter().flat_map(of_any_step));
    conditions
}

/// A miss ends no case, so its step is that of the call which was refused.
fn failed_step(run: &Run) -> Option<usize> {
    match run.deciding_attempt() {
        Some((exchange, _)) if run.judgement().verdict == Verdict::Missed => exchange.step,
        _ => run.ruling().failed_step,
    }
}

/// How many steps it took to fail, with every call that was in flight beside the one that failed.
pub(super) fn steps_to_failure(case: &Case, run: &Run) -> usize {
    let Some(failed) = failed_step(run) else {
        return case.steps.len();
    };
    let later = case.steps[failed + 1..].iter();
    failed + 1 + later.take_while(|step| step.together).count()
}

/// The conditions among these that hold.
fn holding<const N: usize>(conditions: [(Condition, bool); N]) -> impl Iterator<Item = Condition> {
    conditions
        .into_iter()
        .filter(|(_, holds)| *holds)
        .map(|(condition, _)| condition)
}

fn of_the_failing_step(step: &Step, earlier: &[Step]) -> impl Iterator<Item = Condition> {
    let source = earlier
        .iter()
        .find(|other| other.label.is_some() && other.label == step.from);
    let mut since_source = earlier
        .iter()
        .rev()
        .take_while(|other| other.label.is_none() || other.label != step.from);
    let was_read_again =
        source.is_some() && since_source.any(|other| other.action == Action::Read(None));
    let is_read = |step: &Step| matches!(step.action, Action::Read(_));
    holding([
        (Condition::Read, is_read(step)),
        (Condition::Search, matches!(step.action, Action::Search(_))),
        (
            Condition::Edit,
            matches!(step.action, Action::Edit(..) | Action::Amend(_)),
        ),
        (Condition::Amend, matches!(step.action, Action::Amend(_))),
        (Condition::Write, matches!(step.action, Action::Write(_))),
        (Condition::WriteBack, step.action == Action::WriteBack),
        (Condition::Undo, step.action == Action::Undo),
        (
            Condition::Batch,
            matches!(&step.action, Action::Edit(edits, _) if edits.len() > 1),
        ),
        (Condition::InFlight, step.together),
        (Condition::Pasted, step.pasted.is_some()),
        (Condition::OlderAnchors, source.is_some_and(is_read)),
        (
            Condition::ReplyAnchors,
            source.is_some_and(|source| !is_read(source)),
        ),
        (Condition::Reread, was_read_again),
        (Condition::OwnEdit, earlier.iter().any(Step::is_judged)),
    ])
}

fn of_any_step(step: &Step) -> impl Iterator<Item = Condition> {
    let is_second = step.client == Client::Second;
    holding([
        // To each client, what the other writes is drift.
        (
            Condition::Drift,
            matches!(step.action, Action::Drift(_)) || is_second,
        ),
        (
            Condition::Page,
            matches!(step.action, Action::Read(Some(_))),
        ),
        (Condition::Restart, step.action == Action::Restart),
        (Condition::Rename, matches!(step.action, Action::Rename(_))),
        (Condition::SecondClient, is_second),
    ])
}

fn of_the_text(case: &Case, played: &[Step]) -> impl Iterator<Item = Condition> {
    let text = case.main_text().unwrap_or_default();
    let mut has_crlf = text.contains("\r\n");
    let has_mixed_endings = has_crlf && text.replace("\r\n", "").contains('\n');
    let mut has_lone_cr = text.lines().any(|line| line.contains('\r'));
    for step in played {
        match &step.action {
            Action::Edit(edits, _) => {
                has_lone_cr |= edits
                    .iter()
                    .flat_map(|edit| edit.lines())
                    .any(|line| line.contains('\r'))
            }
            Action::Drift(changes) => has_crlf |= changes.contains(&Change::Endings(Ending::Crlf)),
            _ => {}
        }
    }
    holding([
        (Condition::Crlf, has_crlf),
        (Condition::MixedEndings, has_mixed_endings),
        (Condition::LoneCr, has_lone_cr),
        (Condition::Bom, text.starts_with('\u{feff}')),
        (
            Condition::NoFinalNewline,
            !text.is_empty() && !text.ends_with('\n'),
        ),
        (Condition::NotUtf8, case.encoding == Encoding::Latin1),
        (
            Condition::LongLine,
            text.lines().any(|line| line.len() > LONG_LINE_BYTES),
        ),
        (Condition::ManyLines, text.lines().count() > MANY_LINES),
        (Condition::Mode, !case.modes.is_empty()),
    ])
}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.harm {
            Some(harm) => write!(formatter, "{harm}")?,
            None => write!(formatter, "{}", self.verdict)?,
        }
        for (position, condition) in self.conditions.iter().enumerate() {
            let name = condition
                .to_possible_value()
                .expect("no condition is skipped");
            write!(
                formatter,
                "{}{}",
                if position == 0 { '/' } else { '+' },
                name.get_name()
            )?;
        }
        Ok(())
    }
}

impl FromStr for Cause {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (harm, names) = text.trim().split_once('/').unwrap_or((text.trim(), ""));
        let (verdict, harm) = match harm {
            "crashed" => (Verdict::Crashed, None),
            "missed" => (Verdict::Missed, None),
            _ => {
                let known = serde_json::from_value(harm.into());
                let harm = known.map_err(|error| format!("{error}, or `crashed` or `missed`"))?;
                (Verdict::Corrupted, Some(harm))
            }
        };
        let mut conditions = BTreeSet::new();
        for name in names.split('+').filter(|name| !name.is_empty()) {
            conditions.insert(Condition::from_str(name, false).map_err(|_| {
                let known: Vec<_> = Condition::value_variants()
                    .iter()
                    .filter_map(Condition::to_possible_value)
                    .collect();
                hashlab_yaml::unknown(
                    "condition",
                    name,
                    known.iter().map(|value| value.get_name()),
                )
            })?);
        }
        Ok(Self {
            verdict,
            harm,
            conditions,
        })
    }
}

#[cfg(test)]
mod tests {
    use hashlab_corpus::{Anchors, Edit, Span};

    use super::*;
    use crate::Subject;

    #[test]
    fn a_failure_keeps_the_calls_that_were_in_flight_with_it() {
        let replace = |number: usize| {
            let span = Span::of(number - 1..number);
            let edit = Edit::Replace(span, vec![format!("mine {number}")]);
            Step::from(Action::Edit(vec![edit], Anchors::Read))
        };
        let drift = Action::Drift(vec![Change::Reword(1, vec!["theirs".into()])]);
        let mut steps = vec![drift.into(), replace(1), replace(2), replace(3)];
        steps[2].together = true;
        let case = Case::new("a", "a", "a\nb\nc\n".to_owned().into(), steps);
        let run = hashlab_runner::run(&Subject::named("hex").unwrap(), &case).unwrap();
        assert_eq!(steps_to_failure(&case, &run), 3);
        let cause = Cause::of(&case, &run).unwrap();
        assert!(cause.conditions.contains(&Condition::InFlight));
    }
}
