//! Plays generated sessions on one subject, groups what goes wrong by cause, and saves a small case for each.

mod cause;
mod guide;
pub(crate) mod own_files;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
pub(crate) use cause::Cause;
use guide::{Guide, features_of};
use hashlab_corpus::generate::{self, OwnFile};
use hashlab_corpus::shrink::shrink;
use hashlab_corpus::{Case, Requirement, Verdict};
use rayon::prelude::*;

use crate::user_files::save_new_case;
use crate::{Subject, SubjectInfo};
use hashlab_runner::diagnose::Examiner;
use hashlab_runner::{Run, probe::prove, run};

const ID_PREFIX: &str = "fuzz/";
/// The guide learns only between rounds, so that the number of threads changes nothing.
/// A round is this long, or a quarter as long as all before it, up to the limit.
const SHORTEST_ROUND: u64 = 4;
const LONGEST_ROUND: u64 = 64;
const SHRINK_TRIES: usize = 400;
/// Every try of a crash costs a new process, and perhaps a time-out.
const SHRINK_TRIES_OF_CRASH: usize = 30;

/// What to play.
pub(crate) struct Plan<'a> {
    pub(crate) subject: &'a Subject,
    pub(crate) seed: u64,
    pub(crate) sessions: u64,
    /// No session is begun after this long.
    pub(crate) time: Option<Duration>,
    pub(crate) own_files: &'a [OwnFile],
    /// Causes that are known, and are no finding.
    pub(crate) ignored: &'a [Cause],
    /// The folder for the shrunk cases.
    pub(crate) out: &'a Path,
}

/// The results of `fuzz`.
pub(crate) struct Findings {
    pub(crate) subject: SubjectInfo,
    pub(crate) seed: u64,
    pub(crate) sessions: u64,
    pub(crate) calls: Calls,
    /// The commonest first, and the misses last.
    pub(crate) by_cause: Vec<Finding>,
    /// Each ignored cause, with the number of sessions that had it.
    pub(crate) ignored: Vec<(Cause, u64)>,
}

/// The sessions that went wrong for one cause.
pub(crate) struct Finding {
    pub(crate) cause: Cause,
    /// The one that its example breaks. None if that has not failed again.
    pub(crate) requirement: Option<&'static Requirement>,
    pub(crate) sessions: u64,
    /// The smallest case found that has this cause, and its file.
    pub(crate) example: Case,
    pub(crate) example_path: PathBuf,
}

/// What came of the calls that were to change a file.
#[derive(Default, Clone, Copy)]
pub(crate) struct Calls {
    pub(crate) total: u64,
    pub(crate) correct: u64,
    /// Refused, though they were sound and the file had not changed.
    pub(crate) missed: u64,
    /// Written in another place than was meant, by a call that also had that meaning.
    pub(crate) excused: u64,
}

/// The sessions that failed in the same circumstances.
struct Failures {
    count: u64,
    /// The one that failed soonest, up to its failure.
    shortest: Case,
}

#[derive(Default)]
struct Tally {
    calls: Calls,
    /// By all the conditions that held, before shrinking has shown which of them matter.
    failures: BTreeMap<Cause, Failures>,
}

impl Tally {
    fn of(mut case: Case, run: &Run) -> Self {
        let mut tally = Self::default();
        for (_, attempt) in run.attempts() {
            let judgement = attempt.judgement();
            tally.calls.total += 1;
            tally.calls.correct += u64::from(judgement.verdict == Verdict::Correct);
            tally.calls.missed += u64::from(judgement.verdict == Verdict::Missed);
            tally.calls.excused += u64::from(judgement.excused.is_some());
        }
        if let Some(circumstances) = Cause::of(&case, run) {
            case.steps.truncate(cause::steps_to_failure(&case, run));
            let failures = Failures {
                count: 1,
                shortest: case,
            };
            tally.failures.insert(circumstances, failures);
        }
        tally
    }

    fn add(&mut self, other: Self) {
        self.calls.total += other.calls.total;
        self.calls.correct += other.calls.correct;
        self.calls.missed += other.calls.missed;
        self.calls.excused += other.calls.excused;
        for (circumstances, more) in other.failures {
            let Some(known) = self.failures.get_mut(&circumstances) else {
                self.failures.insert(circumstances, more);
                continue;
            };
            known.count += more.count;
            if more.shortest.steps.len() < known.shortest.steps.len() {
                known.shortest = more.shortest;
            }
        }
    }
}

pub(crate) fn fuzz(plan: &Plan) -> Result<Findings> {
    prove(plan.subject)?;
    let saved = plan.play_saved_findings()?;
    let (sessions, tally) = plan.play_sessions()?;

    let mut findings = Findings {
        subject: plan.subject.info.clone(),
        seed: plan.seed,
        sessions,
        calls: tally.calls,
        by_cause: plan.find_causes(saved, &tally.failures)?,
        ignored: plan
            .ignored
            .iter()
            .map(|cause| (cause.clone(), 0))
            .collect(),
    };
    // Several causes may account for a session, and which came from an earlier run must not decide.
    findings.by_cause.sort_by_key(|each| each.cause.clone());
    for (circumstances, failures) in &tally.failures {
        if let Some(count) = findings.count_of(circumstances) {
            *count += failures.count;
        }
    }
    findings
        .by_cause
        .sort_by_key(|finding| (finding.is_a_miss(), std::cmp::Reverse(finding.sessions)));
    for finding in &findings.by_cause {
        save_new_case(&finding.example_path, &finding.example)?;
    }
    Ok(findings)
}

impl Finding {
    /// It only costs turns, and so fails no run.
    pub(crate) fn is_a_miss(&self) -> bool {
        self.cause.verdict == Verdict::Missed
    }
}

impl Findings {
    /// The count that failures in these circumstances go to.
    fn count_of(&mut self, circumstances: &Cause) -> Option<&mut u64> {
        let ignored = self
            .ignored
            .iter_mut()
            .map(|(cause, count)| (&*cause, count));
        let found = self
            .by_cause
            .iter_mut()
            .map(|finding| (&finding.cause, &mut finding.sessions));
        let (_, count) = ignored
            .chain(found)
            .find(|(cause, _)| cause.accounts_for(circumstances))?;
        Some(count)
    }
}

impl Plan<'_> {
    /// What earlier runs have saved in the folder, and still fails.
    fn play_saved_findings(&self) -> Result<Vec<Finding>> {
        let mut paths = Vec::new();
        for entry in std::fs::read_dir(self.out).into_iter().flatten() {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "yaml"));
        paths.sort();
        let mut found: Vec<Finding> = Vec::new();
        for path in paths {
            // The folder may hold other files too, which are the user's own affair.
            let cases = hashlab_corpus::load(&path).unwrap_or_default();
            for example in cases
                .into_iter()
                .filter(|case| case.id.starts_with(ID_PREFIX))
            {
                let run = run(self.subject, &example)?;
                if let Some(cause) =
                    Cause::of(&example, &run).filter(|cause| self.is_new(cause, &found))
                {
                    let requirement = Examiner::new(self.subject).examine(&example, &run)?;
                    found.push(Finding {
                        cause,
                        requirement,
                        sessions: 0,
                        example,
                        example_path: path.clone(),
                    });
                }
            }
        }
        Ok(found)
    }

    /// Plays the sessions in their order, in rounds, so that those played in some time are the first so many of the seed.
    fn play_sessions(&self) -> Result<(u64, Tally)> {
        let started = Instant::now();
        let progress = crate::progress(self.sessions as usize, "playing sessions");
        let mut played = 0;
        let mut tally = Tally::default();
        let mut guide = Guide::default();
        let has_time = || self.time.is_none_or(|time| started.elapsed() < time);
        while played < self.sessions && (played == 0 || has_time()) {
            let round = (played / 4).clamp(SHORTEST_ROUND, LONGEST_ROUND);
            let end = self.sessions.min(played + round);
            let sessions = (played..end).into_par_iter().map(|index| {
                let mut traits = guide.traits_for(self.seed, index);
                let case = generate::session_with(self.seed, index, self.own_files, &mut traits);
                let run = run(self.subject, &case)?;
                progress.inc(1);
                Ok((traits, features_of(&case, &run), Tally::of(case, &run)))
            });
            for (traits, features, more) in sessions.collect::<Result<Vec<_>>>()? {
                guide.learn(traits, features);
                tally.add(more);
            }
            played = end;
        }
        progress.finish_and_clear();
        Ok((played, tally))
    }

    fn is_new(&self, cause: &Cause, found: &[Finding]) -> bool {
        let mut known = self
            .ignored
            .iter()
            .chain(found.iter().map(|finding| &finding.cause));
        !known.any(|known| known.accounts_for(cause))
    }

    /// Shrinks the failures that no known cause accounts for, plainest first, since those account for most others.
    fn find_causes(
        &self,
        mut found: Vec<Finding>,
        failures: &BTreeMap<Cause, Failures>,
    ) -> Result<Vec<Finding>> {
        let mut queue: Vec<_> = failures.iter().collect();
        queue.sort_by_key(|(circumstances, failures)| {
            (
                circumstances.conditions.len(),
                failures.shortest.steps.len(),
            )
        });
        let progress = crate::progress(queue.len(), "shrinking");
        for (circumstances, failures) in queue {
            progress.inc(1);
            if !self.is_new(circumstances, &found) {
                continue;
            }
            let finding = self.shrink(circumstances, failures)?;
            found.retain(|earlier| !finding.cause.accounts_for(&earlier.cause));
            found.push(finding);
        }
        Ok(found)
    }

    /// A session that does not fail again in a new process is kept whole, since nothing tells which steps matter.
    fn shrink(&self, circumstances: &Cause, failures: &Failures) -> Result<Finding> {
        let session = failures.shortest.clone();
        let examiner = Examiner::new(self.subject);
        let core_of = |case: &Case| -> Result<Option<(Cause, Option<&'static Requirement>)>> {
            let run = run(self.subject, case)?;
            let cause = Cause::of(case, &run).filter(|_| run.earlier_calls.is_none());
            match cause.filter(|cause| cause.is_the_core_of(circumstances)) {
                Some(cause) => Ok(Some((cause, examiner.examine(case, &run)?))),
                None => Ok(None),
            }
        };
        let Some((mut cause, mut requirement)) = core_of(&session)? else {
            return Ok(self.finding(circumstances.clone(), session, None));
        };
        let tries = if cause.verdict == Verdict::Crashed {
            SHRINK_TRIES_OF_CRASH
        } else {
            SHRINK_TRIES
        };
        let level = |requirement: Option<&Requirement>| requirement.map(|broken| broken.level);
        let example = shrink(session, tries, |candidate| {
            // A must is not shrunk to a guard, as it would be if no line of a CRLF file were left to keep its ending.
            let smaller =
                core_of(candidate)?.filter(|(_, broken)| level(*broken) <= level(requirement));
            let Some(smaller) = smaller else {
                return anyhow::Ok(false);
            };
            (cause, requirement) = smaller;
            Ok(true)
        })?;
        Ok(self.finding(cause, example, requirement))
    }

    fn finding(
        &self,
        cause: Cause,
        mut example: Case,
        requirement: Option<&'static Requirement>,
    ) -> Finding {
        let name = format!(
            "{}-{}",
            cause.to_string().replace('/', "."),
            example.digest()
        );
        example.about = format!("{cause}, from {}.", example.id);
        example.id = format!("{ID_PREFIX}{name}");
        Finding {
            example_path: self.out.join(format!("{name}.yaml")),
            requirement,
            cause,
            sessions: 0,
            example,
        }
    }
}
