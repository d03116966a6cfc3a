//! A comparison, with its figures at hand by subject, measure and scope.

use std::collections::HashMap;

use crate::compare::{Comparison, Figure, Kind, Measure, Outcome, Scope};

pub(super) struct Index<'a> {
    pub(super) comparison: &'a Comparison,
    figures: HashMap<(&'a str, Measure, Scope), &'a Figure>,
}

impl<'a> Index<'a> {
    pub(super) fn new(comparison: &'a Comparison) -> Self {
        let mut figures = HashMap::new();
        for figure in &comparison.figures {
            let key = (
                figure.subject.as_str(),
                figure.measure.clone(),
                figure.scope.clone(),
            );
            figures.insert(key, figure);
        }
        Self {
            comparison,
            figures,
        }
    }

    pub(super) fn get(
        &self,
        subject: &str,
        measure: &Measure,
        scope: &Scope,
    ) -> Option<&'a Figure> {
        self.figures
            .get(&(subject, measure.clone(), scope.clone()))
            .copied()
    }

    pub(super) fn subjects(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.comparison
            .subjects
            .iter()
            .map(|info| info.name.as_str())
    }

    /// Whether any subject has this figure.
    pub(super) fn has(&self, measure: &Measure, scope: &Scope) -> bool {
        self.subjects()
            .any(|subject| self.get(subject, measure, scope).is_some())
    }

    /// The kinds of trial that were run, in their usual order.
    pub(super) fn kinds(&self) -> Vec<Kind> {
        let followed = Measure::Outcome(Outcome::Followed);
        Kind::judged()
            .filter(|&kind| self.has(&followed, &kind.into()))
            .collect()
    }

    /// The position of an example of a figure's wrong writes. For a group, it is of the kind that has the most.
    pub(super) fn example(&self, figure: &Figure) -> Option<usize> {
        if figure.count == 0 || !figure.measure.counts_wrong_writes() {
            return None;
        }
        let mut candidates = Vec::new();
        for (position, example) in self.comparison.examples.iter().enumerate() {
            if let Scope::Kind(kind, _) = example.scope
                && example.subject == figure.subject
                && figure.scope.includes(kind)
            {
                candidates.push((
                    position,
                    self.get(&figure.subject, &Measure::WrongWrite, &example.scope),
                ));
            }
        }
        let (position, _) = candidates
            .into_iter()
            .max_by_key(|(_, wrong_writes)| wrong_writes.map(|figure| figure.count))?;
        Some(position)
    }

    /// The subjects that a paired test finds better on this figure.
    pub(super) fn better_than(&self, figure: &Figure) -> Vec<&'a str> {
        let mut better = Vec::new();
        for difference in &self.comparison.differences {
            let (good, bad) = if figure.measure == Measure::FollowedIfIntact {
                (&difference.higher, &difference.lower)
            } else {
                (&difference.lower, &difference.higher)
            };
            if difference.measure == figure.measure
                && difference.scope == figure.scope
                && *bad == figure.subject
            {
                better.push(good.as_str());
            }
        }
        better
    }
}
