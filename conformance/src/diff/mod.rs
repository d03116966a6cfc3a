//! Runs two subjects on the same cases, groups what they disagree on by cause, and saves a small case for each.

mod difference;

use std::path::{Path, PathBuf};

use anyhow::Result;
use hashlab_corpus::{Case, Conditions, Origin, generate};
use hashlab_runner::probe::prove;
use rayon::prelude::*;
use xxhash_rust::xxh32::xxh32;

use crate::findings::{Finding, Sightings};
use crate::progress::Progress;
use crate::user_files::save_new_case;
use crate::{Subject, SubjectInfo};
use difference::{Agreement, Aspect, Difference, Pair, agreement};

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
    pub(crate) needs: Conditions,
    pub(crate) cases: usize,
    /// The id and the file of the smallest case found that has this cause.
    pub(crate) example_id: String,
    pub(crate) example_path: PathBuf,
    /// The subject that the oracle ranks worse, or the second if it favours neither.
    pub(crate) worse: SubjectInfo,
}

pub(crate) fn diff(plan: &Plan) -> Result<Disagreements> {
    for subject in plan.subjects {
        prove(subject)?;
    }
    let total = plan.corpus.len() + plan.generated;
    let progress = Progress::new(total, "comparing");
    let agreements = (0..total).into_par_iter().map(|index| {
        progress.advance();
        agreement(plan.subjects, &plan.case(index))
    });
    let agreements: Vec<_> = agreements.collect::<Result<_>>()?;
    drop(progress);

    let mut compared = total;
    let mut all_seen = Sightings::new();
    for (index, agreement) in agreements.into_iter().enumerate() {
        match agreement {
            Agreement::NotAsked => compared -= 1,
            Agreement::Same => {}
            Agreement::Differs(seen) => all_seen.add(&plan.case(index), seen),
        }
    }
    let findings = all_seen.explain(&Pair(plan.subjects), Vec::new())?;
    let by_cause = findings.into_iter().map(|finding| plan.save(finding));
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

    fn save(&self, finding: Finding<Difference>) -> Result<Disagreement> {
        let (cause, mut example) = (finding.kind, finding.example);
        // Two causes can shrink to one case, so the name covers both.
        let identity = format!("{}{cause:?}", example.digest());
        let name = format!("{:08x}", xxh32(identity.as_bytes(), 0));
        let verdicts = cause.verdicts(self.subjects.map(Subject::name));
        example.about = format!("{}: {verdicts} From {}.", cause.aspect.title(), example.id);
        example.id = format!("diff/{name}");
        example.formerly.clear();
        example.origin = Origin::default();
        let example_path = self.out.join(format!("{name}.yaml"));
        save_new_case(&example_path, &example)?;

        // Crossed, so that the favoured side picks its rival.
        let [first, second] = self.subjects;
        let worse = cause.favoured([second, first]).unwrap_or(second);
        Ok(Disagreement {
            aspect: cause.aspect,
            verdicts,
            needs: finding.needs,
            cases: finding.count as usize,
            example_id: example.id,
            example_path,
            worse: worse.info.clone(),
        })
    }
}
