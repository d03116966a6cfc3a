//! Sorts what `fuzz` or `diff` has seen in many cases into a few findings, each with one small example.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use hashlab_corpus::{Case, Conditions, oddness};
use hashlab_runner::cause::{Experiment, Sighting};

use crate::progress::Progress;

/// The cases that showed one kind of thing in the same circumstances.
pub(crate) struct Alike<Kind> {
    pub(crate) count: u64,
    /// Of the one that showed it soonest.
    pub(crate) seen: Sighting<Kind>,
    case: Case,
}

impl<Kind> Alike<Kind> {
    /// The least is the best to start from.
    fn size(&self) -> (bool, usize) {
        let lists_its_results = !hashlab_corpus::shrink::is_possible(&self.case);
        (lists_its_results, self.seen.steps)
    }
}

/// All that was seen, before experiments have shown which conditions matter.
pub(crate) struct Sightings<Kind>(BTreeMap<(Kind, Conditions), Alike<Kind>>);

/// The cases that are taken to show one thing.
pub(crate) struct Finding<Kind> {
    pub(crate) kind: Kind,
    pub(crate) needs: Conditions,
    pub(crate) count: u64,
    pub(crate) example: Case,
    /// The file of the example, once it has one.
    pub(crate) path: Option<PathBuf>,
}

impl<Kind: PartialEq> Finding<Kind> {
    pub(crate) fn accounts_for(&self, kind: &Kind, conditions: &Conditions) -> bool {
        self.kind == *kind && self.needs.is_subset(conditions)
    }
}

impl<Kind: Clone + Ord> Sightings<Kind> {
    pub(crate) fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub(crate) fn add(&mut self, case: &Case, seen: Sighting<Kind>) {
        let circumstances = (seen.kind.clone(), seen.conditions.clone());
        let mut new = Alike {
            count: 1,
            seen,
            case: case.clone(),
        };
        if let Some(known) = self.0.remove(&circumstances) {
            let count = known.count + 1;
            new = std::cmp::min_by_key(known, new, Alike::size);
            new.count = count;
        }
        self.0.insert(circumstances, new);
    }

    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(&Alike<Kind>) -> bool) {
        self.0.retain(|_, alike| is_kept(alike));
    }

    /// Adds to `found` whatever it does not account for, and counts each case under one finding.
    pub(crate) fn explain(
        self,
        experiment: &impl Experiment<Kind = Kind>,
        mut found: Vec<Finding<Kind>>,
    ) -> Result<Vec<Finding<Kind>>> {
        let mut queue: Vec<_> = self.0.into_values().collect();
        // The plainest account for most others, which then need no experiment.
        queue.sort_by_key(|alike| (oddness(&alike.seen.conditions), alike.size()));
        let progress = Progress::new(queue.len(), "finding causes");
        let mut counts = Vec::new();
        for Alike { count, seen, case } in queue {
            progress.advance();
            let is_known = |kind: &Kind, conditions: &Conditions| {
                found
                    .iter()
                    .any(|known| known.accounts_for(kind, conditions))
            };
            let mut forms = vec![(seen.kind.clone(), seen.conditions.clone())];
            if !is_known(&seen.kind, &seen.conditions) {
                let isolated = experiment.isolate(&case, &seen)?;
                forms.push((isolated.kind.clone(), isolated.needs.clone()));
                if !is_known(&isolated.kind, &isolated.needs) {
                    let finding = Finding {
                        example: experiment.example(&case, &seen, &isolated)?,
                        kind: isolated.kind,
                        needs: isolated.needs,
                        count: 0,
                        path: None,
                    };
                    found.retain(|earlier| !finding.accounts_for(&earlier.kind, &earlier.needs));
                    found.push(finding);
                }
            }
            counts.push((count, forms));
        }
        // Several findings may account for a case, and the order in which they were found must not decide.
        found.sort_by_key(|finding| (finding.kind.clone(), finding.needs.clone()));
        for (count, forms) in counts {
            let first = forms.iter().find_map(|(kind, conditions)| {
                found
                    .iter()
                    .position(|each| each.accounts_for(kind, conditions))
            });
            found[first.expect("every case has a finding")].count += count;
        }
        Ok(found)
    }
}
