//! Plays generated sessions on one subject, groups what goes wrong by cause, and saves a small case for each.

mod guide;
pub(crate) mod own_files;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use guide::{Guide, features_of};
use hashlab_corpus::generate::{self, OwnFile};
use hashlab_corpus::{Cause, Conditions, Symptom, Verdict};
use hashlab_runner::cause::{Examiner, Experiment, sightings};
use hashlab_runner::{Run, probe::prove, run};
use rayon::prelude::*;

use crate::findings::{Finding, Sightings};
use crate::progress::Progress;
use crate::user_files::save_new_case;
use crate::{Subject, SubjectInfo};

const ID_PREFIX: &str = "fuzz/";
/// The guide learns only between rounds, so that the number of threads changes nothing.
/// A round is this long, or a quarter as long as all before it, up to the limit.
const SHORTEST_ROUND: u64 = 4;
const LONGEST_ROUND: u64 = 64;
/// A file system takes no name of any length.
const LONGEST_NAME: usize = 150;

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
    pub(crate) failures: Vec<Failure>,
    /// Each ignored cause, with the number of sessions that had it.
    pub(crate) ignored: Vec<(Cause, u64)>,
}

/// The sessions that went wrong for one cause.
pub(crate) type Failure = Finding<Symptom>;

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

impl Calls {
    fn of(run: &Run) -> Self {
        let mut calls = Self::default();
        for (_, attempt) in run.attempts() {
            let judgement = attempt.judgement();
            calls.total += 1;
            calls.correct += u64::from(judgement.verdict == Verdict::Correct);
            calls.missed += u64::from(judgement.verdict == Verdict::Missed);
            calls.excused += u64::from(judgement.excused.is_some());
        }
        calls
    }

    fn add(&mut self, other: Self) {
        self.total += other.total;
        self.correct += other.correct;
        self.missed += other.missed;
        self.excused += other.excused;
    }
}

pub(crate) fn fuzz(plan: &Plan) -> Result<Findings> {
    prove(plan.subject)?;
    let examiner = Examiner::new(plan.subject);
    let saved = plan.play_saved_findings(&examiner)?;
    let (sessions, calls, mut seen) = plan.play_sessions()?;

    let mut ignored: Vec<_> = plan.ignored.iter().map(|name| (name.clone(), 0)).collect();
    let mut is_ignored = |symptom: Symptom, conditions: &Conditions, count: u64| {
        let conditions = conditions.clone();
        let cause = Cause {
            symptom,
            conditions,
        };
        let entry = ignored.iter_mut().find(|(name, _)| cause.is_named_by(name));
        entry.map(|(_, total)| *total += count).is_some()
    };
    seen.retain(|alike| !is_ignored(alike.seen.kind, &alike.seen.conditions, alike.count));
    let mut failures = seen.explain(&examiner, saved)?;
    // Some conditions show only in an experiment.
    failures.retain(|failure| !is_ignored(failure.kind, &failure.needs, failure.count));
    for failure in failures.iter_mut().filter(|failure| failure.path.is_none()) {
        failure.save_in(plan.out)?;
    }
    Ok(Findings {
        subject: plan.subject.info.clone(),
        seed: plan.seed,
        sessions,
        calls,
        failures,
        ignored,
    })
}

impl Findings {
    /// A needless refusal only costs turns, and so fails no run.
    pub(crate) fn has_damage(&self) -> bool {
        let mut failures = self.failures.iter();
        failures.any(|failure| failure.kind.verdict != Verdict::Missed)
    }
}

impl Failure {
    pub(crate) fn cause(&self) -> Cause {
        Cause {
            symptom: self.kind,
            conditions: self.needs.clone(),
        }
    }

    fn save_in(&mut self, folder: &Path) -> Result<()> {
        let cause = self.cause().to_string();
        let start: String = cause.replace('/', ".").chars().take(LONGEST_NAME).collect();
        let name = format!("{start}-{}", self.example.digest());
        self.example.about = format!("{cause}, from {}.", self.example.id);
        self.example.id = format!("{ID_PREFIX}{name}");
        let path = self.path.insert(folder.join(format!("{name}.yaml")));
        save_new_case(path, &self.example).map(drop)
    }
}

impl Plan<'_> {
    /// What earlier runs have saved in the folder, and still fails.
    fn play_saved_findings(&self, examiner: &Examiner) -> Result<Vec<Failure>> {
        let mut paths = Vec::new();
        for entry in std::fs::read_dir(self.out).into_iter().flatten() {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "yaml"));
        paths.sort();
        let mut found: Vec<Failure> = Vec::new();
        for path in paths {
            // The folder may hold other files too, which are the user's own affair.
            let cases = hashlab_corpus::load(&path).unwrap_or_default();
            for example in cases.iter().filter(|case| case.id.starts_with(ID_PREFIX)) {
                for seen in sightings(example, &run(self.subject, example)?) {
                    let isolated = examiner.isolate(example, &seen)?;
                    let mut known = found.iter();
                    if !known.any(|known| known.accounts_for(&isolated.kind, &isolated.needs)) {
                        found.push(Finding {
                            kind: isolated.kind,
                            needs: isolated.needs,
                            count: 0,
                            example: example.clone(),
                            path: Some(path.clone()),
                        });
                    }
                }
            }
        }
        Ok(found)
    }

    /// Plays the sessions in their order, in rounds, so that those played in some time are the first so many of the seed.
    fn play_sessions(&self) -> Result<(u64, Calls, Sightings<Symptom>)> {
        let started = Instant::now();
        let progress = Progress::new(self.sessions as usize, "playing sessions");
        let mut played = 0;
        let mut calls = Calls::default();
        let mut all_seen = Sightings::new();
        let mut guide = Guide::default();
        let has_time = || self.time.is_none_or(|time| started.elapsed() < time);
        while played < self.sessions && (played == 0 || has_time()) {
            let round = (played / 4).clamp(SHORTEST_ROUND, LONGEST_ROUND);
            let end = self.sessions.min(played + round);
            let sessions = (played..end).into_par_iter().map(|index| {
                let mut traits = guide.traits_for(self.seed, index);
                let case = generate::session_with(self.seed, index, self.own_files, &mut traits);
                let run = run(self.subject, &case)?;
                progress.advance();
                let (features, seen) = (features_of(&case, &run), sightings(&case, &run));
                Ok((traits, features, Calls::of(&run), case, seen))
            });
            for (traits, features, more, case, seen) in sessions.collect::<Result<Vec<_>>>()? {
                guide.learn(traits, features);
                calls.add(more);
                seen.into_iter().for_each(|each| all_seen.add(&case, each));
            }
            played = end;
        }
        Ok((played, calls, all_seen))
    }
}
