//! Runs two subjects on the same cases, groups what they disagree on by cause, and saves a small case for each.

mod cause;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use hashlab_corpus::{Case, Origin, generate, shrink};
use hashlab_runner::probe::prove;
use rayon::prelude::*;
use xxhash_rust::xxh32::xxh32;

use crate::user_files::save_new_case;
use crate::{Subject, SubjectInfo};
use cause::{Agreement, Aspect, Cause, agreement};

const SHRINK_TRIES: usize = 250;
/// Every try of a crash costs a new process, and perhaps a time-out.
const SHRINK_TRIES_OF_CRASH: usize = 12;

/// What to compare.
pub(crate) struct Plan<'a> {
    pub(crate) subjects: [&'a Subject; 2],
    pub(crate) corpus: &'a [Case],
    pub(crate) seed: u64,
    /// How many cases to generate, on top of the corpus.
    pub(crate) generated: usize,
    /// The folder for the shrunk cases.
    pub(crate) out: &'a Path,
}

/// The results of `diff`.
pub(crate) struct Disagreements {
    pub(crate) subjects: [SubjectInfo; 2],
    pub(crate) seed: u64,
    pub(crate) total: usize,
    /// The cases that both could be asked.
    pub(crate) compared: usize,
    pub(crate) by_cause: Vec<Disagreement>,
}

/// The cases in which the subjects disagree for one cause.
pub(crate) struct Disagreement {
    pub(crate) aspect: Aspect,
    /// A sentence on what each did.
    pub(crate) verdicts: String,
    pub(crate) cases: usize,
    /// The id and the file of the smallest case found that has this cause.
    pub(crate) example_id: String,
    pub(crate) example_path: PathBuf,
    /// The subject that the oracle ranks worse, or the second if it favours neither.
    pub(crate) worse: SubjectInfo,
}

/// A case that could be a cause's example. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// It lists its results, and those would not fit a smaller case.
    cannot_shrink: bool,
    bytes: usize,
    index: usize,
}

pub(crate) fn diff(plan: &Plan) -> Result<Disagreements> {
    for subject in plan.subjects {
        prove(subject)?;
    }
    let total = plan.corpus.len() + plan.generated;
    let progress = crate::progress(total, "comparing");
    let outcomes = (0..total).into_par_iter().map(|index| {
        let case = plan.case(index);
        let candidate = Candidate {
            cannot_shrink: !shrink::is_possible(&case),
            bytes: case.main_text().map_or(0, str::len),
            index,
        };
        progress.inc(1);
        Ok((agreement(plan.subjects, &case)?, candidate))
    });
    let outcomes: Vec<_> = outcomes.collect::<Result<_>>()?;
    progress.finish_and_clear();

    let mut compared = total;
    let mut causes = BTreeMap::<Cause, Vec<Candidate>>::new();
    for (agreement, candidate) in outcomes {
        match agreement {
            Agreement::NotAsked => compared -= 1,
            Agreement::Same => {}
            Agreement::Differs(cause) => causes.entry(cause).or_default().push(candidate),
        }
    }

    let progress = crate::progress(causes.len(), "shrinking");
    let by_cause = causes.par_iter().map(|(cause, candidates)| {
        let disagreement = plan.shrink_and_save(cause, candidates);
        progress.inc(1);
        disagreement
    });
    Ok(Disagreements {
        subjects: plan.subjects.map(|subject| subject.info.clone()),
        seed: plan.seed,
        total,
        compared,
        by_cause: by_cause.collect::<Result<_>>()?,
    })
}

impl Plan<'_> {
    /// The generated cases are numbered after those of the corpus.
    fn case(&self, index: usize) -> Case {
        match self.corpus.get(index) {
            Some(case) => case.clone(),
            None => generate::awkward(self.seed, (index - self.corpus.len()) as u64),
        }
    }

    fn shrink_and_save(&self, cause: &Cause, candidates: &[Candidate]) -> Result<Disagreement> {
        let best = candidates.iter().min().expect("a cause has a case");
        let original = self.case(best.index);
        let same_cause = Agreement::Differs(cause.clone());
        let has_cause = |case: &Case| anyhow::Ok(agreement(self.subjects, case)? == same_cause);
        let tries = if cause.aspect == Aspect::Crash {
            SHRINK_TRIES_OF_CRASH
        } else {
            SHRINK_TRIES
        };
        let mut example = shrink::shrink(original.clone(), tries, has_cause)?;

        // Two causes can shrink to one case, so the name covers both.
        let identity = format!("{}{cause:?}", example.digest());
        let name = format!("{:08x}", xxh32(identity.as_bytes(), 0));
        let verdicts = cause.verdicts(self.subjects.map(Subject::name));
        example.id = format!("diff/{name}");
        example.about = format!("{}: {verdicts} From {}.", cause.aspect.title(), original.id);
        example.origin = Origin::default();
        let example_path = self.out.join(format!("{name}.yaml"));
        save_new_case(&example_path, &example)?;

        // Crossed, so that the favoured side picks its rival.
        let [first, second] = self.subjects;
        let worse = cause.favoured([second, first]).unwrap_or(second);
        Ok(Disagreement {
            aspect: cause.aspect,
            verdicts,
            cases: candidates.len(),
            example_id: example.id,
            example_path,
            worse: worse.info.clone(),
        })
    }
}
