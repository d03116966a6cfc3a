//! A real commit's change to one file as edits, with the commit before it as the drift.
//!
//! Say that a file goes from A to B to C. The work is the hunks from B to C. A model that read A would send them by
//! the lines of A, and meet B.

use std::ops::Range;

use hashlab_corpus::generate::Sample;
use hashlab_corpus::{Action, Change, Edit, Span, Step};

use super::git::Hunk;
use super::witnesses;

/// An edit within this many lines of the drift is near the change.
const NEAR: usize = 3;

pub(super) struct Commit {
    /// Versions of one file share this.
    pub(super) file: usize,
    pub(super) old: Sample,
    /// From the top down.
    pub(super) edits: Vec<Edit>,
    pub(super) drift: Option<Drift>,
}

/// The commit before.
pub(super) struct Drift {
    pub(super) old: Sample,
    pub(super) step: Step,
    /// Those of the later commit's edits that can be told by these lines, from the top down. No two overlap.
    pub(super) edits: Vec<EarlyEdit>,
}

/// An edit of a commit, as it is written from the file before the drift.
pub(super) struct EarlyEdit {
    pub(super) edit: Edit,
    /// Its position among the commit's own edits.
    pub(super) position: usize,
    pub(super) is_near_the_drift: bool,
    /// Both witnesses give each line that it names the same fate.
    pub(super) witnesses_agree: bool,
}

impl Commit {
    /// None if the two versions have the same lines.
    pub(super) fn new(file: usize, old: Sample, new: &Sample, hunks: &[Hunk]) -> Option<Self> {
        let changes_a_line = |hunk: &&Hunk| lines_of(&old, &hunk.old) != lines_of(new, &hunk.new);
        let hunks = hunks.iter().filter(changes_a_line);
        let edits: Vec<_> = hunks
            .map(|hunk| edit(&hunk.old, lines_of(new, &hunk.new)))
            .collect();
        (!edits.is_empty()).then_some(Self {
            file,
            old,
            edits,
            drift: None,
        })
    }

    /// `hunks` lead from `older` to the version that this commit changes.
    pub(super) fn set_drift(&mut self, older: Sample, hunks: &[Hunk]) {
        let agreed = witnesses::agreed(&older, &self.old, hunks);
        let mut edits: Vec<EarlyEdit> = Vec::new();
        for (position, later) in self.edits.iter().enumerate() {
            let Some(edit) = self.before_the_drift(later, &older, hunks) else {
                continue;
            };
            if edits
                .last()
                .is_some_and(|above| above.edit.place().end >= edit.place().start)
            {
                continue;
            }
            let place = later.place();
            let is_near = |hunk: &Hunk| {
                hunk.new.start <= place.end + NEAR && place.start <= hunk.new.end + NEAR
            };
            edits.push(EarlyEdit {
                position,
                is_near_the_drift: hunks.iter().any(is_near),
                witnesses_agree: edit
                    .named()
                    .indexes()
                    .all(|index| agreed.get(index) == Some(&true)),
                edit,
            });
        }
        // From the bottom up, so that each change keeps the numbers of the read.
        let changes = hunks
            .iter()
            .rev()
            .map(|hunk| change(&older, &self.old, hunk));
        self.drift = Some(Drift {
            step: Action::Drift(changes.collect()).into(),
            old: older,
            edits,
        });
    }

    /// An edit of lines that the drift wrote takes in all that they replaced. None if they replaced nothing, or if
    /// it only puts them back.
    fn before_the_drift(&self, later: &Edit, older: &Sample, hunks: &[Hunk]) -> Option<Edit> {
        let place = later.place();
        let mut wide = place.clone();
        let (mut growth_above, mut growth_inside) = (0, 0);
        let mut meets_the_drift = false;
        for hunk in hunks {
            let growth = hunk.new.len() as isize - hunk.old.len() as isize;
            if hunk.new.start < place.end && place.start < hunk.new.end {
                wide = wide.start.min(hunk.new.start)..wide.end.max(hunk.new.end);
                growth_inside += growth;
                meets_the_drift = true;
            } else if hunk.new.end <= place.start {
                growth_above += growth;
            }
        }
        let start = wide.start.checked_add_signed(-growth_above)?;
        let replaced = start..start + wide.len().checked_add_signed(-growth_inside)?;
        let above = lines_of(&self.old, &(wide.start..place.start));
        let below = lines_of(&self.old, &(place.end..wide.end));
        let lines = [&above, later.lines(), &below].concat();
        // At the top of the older file, an insert is not one at the top of the newer.
        if replaced.end == 0 && place.start > 0 && !meets_the_drift {
            return Some(Edit::Before(1, lines));
        }
        let has_no_place = meets_the_drift && replaced.is_empty();
        (!has_no_place && lines != lines_of(older, &replaced)).then(|| edit(&replaced, lines))
    }
}

pub(super) fn lines_of(sample: &Sample, lines: &Range<usize>) -> Vec<String> {
    lines
        .clone()
        .map(|index| sample.line(index).to_owned())
        .collect()
}

fn edit(old: &Range<usize>, lines: Vec<String>) -> Edit {
    if old.is_empty() {
        Edit::After(old.start, lines)
    } else {
        Edit::Replace(Span::of(old.clone()), lines)
    }
}

/// A hunk that only re-indents its lines leaves them the same lines.
fn change(old: &Sample, new: &Sample, hunk: &Hunk) -> Change {
    let lines = lines_of(new, &hunk.new);
    let old_code = hunk.old.clone().map(|index| old.line(index).trim_start());
    if old_code.eq(lines.iter().map(|line| line.trim_start())) {
        Change::Reword(hunk.old.start + 1, lines)
    } else {
        Change::Edit(edit(&hunk.old, lines))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_are_told_by_the_lines_before_the_drift() {
        let sample = |lines: &str| Sample::new(&(lines.replace(' ', "\n") + "\n"));
        let hunk = |old, new| Hunk { old, new };
        let work = [hunk(0..1, 0..1), hunk(3..4, 3..4), hunk(6..7, 6..7)];
        let mut commit = Commit::new(
            0,
            sample("n a B1 B2 c d e"),
            &sample("N a B1 X c d E"),
            &work,
        )
        .unwrap();
        commit.set_drift(sample("a b c d e"), &[hunk(0..0, 0..1), hunk(1..2, 2..4)]);
        let early: Vec<_> = commit
            .drift
            .unwrap()
            .edits
            .into_iter()
            .map(|each| (each.position, each.edit))
            .collect();
        let expected = [
            (1, edit(&(1..2), vec!["B1".into(), "X".into()])),
            (2, edit(&(4..5), vec!["E".into()])),
        ];
        assert_eq!(early, expected);
    }
}
