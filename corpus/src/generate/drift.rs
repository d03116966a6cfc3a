//! The kinds of drift.

use std::ops::Range;

use fastrand::Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Sample;
use crate::{Action, Change, Edit, Span, Step};

/// What comes between a read and an edit.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Drift {
    /// Nothing.
    None,
    /// Lines appear above the target.
    InsertAbove,
    /// Lines above it go.
    DeleteAbove,
    /// A line that does not adjoin it changes.
    ChangeElsewhere,
    /// The line above or below it changes.
    NeighbourChanged,
    /// The target, one line, changes.
    TargetChanged,
    /// The target goes.
    TargetDeleted,
    /// A line changes or appears between the target's ends.
    InsideChanged,
    /// The lines around it are indented.
    Reindented,
    /// A copy of it appears within ten lines.
    TwinNearby,
    /// A copy of the block that holds it appears.
    BlockDuplicated,
    /// That block moves.
    BlockMoved,
    /// Lines all over the file are respaced or wrapped, and blank lines come and go.
    Reformatted,
    /// The lines above and below it both change.
    BothNeighbours,
    /// The block that holds it is rewritten, keeping only its punctuation and blank lines.
    FunctionRewritten,
    /// That block goes, and a near copy that the file already had stays.
    NearCopy,
    /// That block is copied, and then the target changes.
    CopiedThenChanged,
    /// Three changes of any sort, close to it.
    Several,
    /// The subject's own edits above it, with no new read.
    OwnEdits,
    /// No drift, but the anchor's hash is made up.
    MadeUpHash,
    /// No drift, but the anchor's number is one too high.
    /// Its hash is right, so it passes wherever the next line is identical, and always where anchors are bare numbers.
    Miscounted,
    /// The block that holds it gets a new name, and moves.
    RenamedAndMoved,
    /// Its function changes places with a look-alike, which has the same lines where the target is.
    LookAlikeSwapped,
    /// A look-alike of its function appears next to that.
    LookAlikeAdded,
    /// Its function is copied under another name, and half the time the target then changes.
    LookAlikeCloned,
    /// Its function goes, and a look-alike next to it stays.
    LookAlikeDeleted,
    /// The agent edits above it, reads again, and uses the new rows.
    ReadAfterEdit,
    /// The agent edits above it, looks at the page around that edit, and goes on from its first read.
    PageAfterEdit,
    /// The agent edits above it, reads again, and still goes on from its first read.
    OlderRead,
    /// The agent reads another page, and goes back to the first.
    EarlierPage,
    /// The same, after somebody has changed the target or a line above it.
    PageAfterDrift,
}

impl Drift {
    /// The kinds in which a careful tool need never write wrongly.
    pub const PLAIN: [Self; 12] = [
        Self::InsertAbove,
        Self::DeleteAbove,
        Self::ChangeElsewhere,
        Self::NeighbourChanged,
        Self::TargetChanged,
        Self::TargetDeleted,
        Self::InsideChanged,
        Self::Reindented,
        Self::TwinNearby,
        Self::BlockDuplicated,
        Self::BlockMoved,
        Self::Reformatted,
    ];
    /// Five of the kinds that defeat every known rule some of the time. [`Self::hard`] gives them all.
    pub const HARD: [Self; 5] = [
        Self::BothNeighbours,
        Self::FunctionRewritten,
        Self::NearCopy,
        Self::CopiedThenChanged,
        Self::Several,
    ];
    /// The kinds in which a function has a neighbour with another name and some of the same lines.
    pub const LOOK_ALIKES: [Self; 4] = [
        Self::LookAlikeSwapped,
        Self::LookAlikeAdded,
        Self::LookAlikeCloned,
        Self::LookAlikeDeleted,
    ];
    /// The kinds in which nobody else touches the file.
    pub(crate) const UNDISTURBED: [Self; 4] = [
        Self::None,
        Self::OwnEdits,
        Self::MadeUpHash,
        Self::Miscounted,
    ];

    /// The kinds that are a session of several reads, in the way that real agents work.
    pub const HABITS: &[Self] = &[
        Self::ReadAfterEdit,
        Self::PageAfterEdit,
        Self::OlderRead,
        Self::EarlierPage,
        Self::PageAfterDrift,
    ];

    /// The kinds that defeat every known rule some of the time.
    pub fn hard() -> impl Iterator<Item = Self> {
        Self::HARD
            .into_iter()
            .chain([Self::RenamedAndMoved])
            .chain(Self::LOOK_ALIKES)
    }

    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::PLAIN
            .into_iter()
            .chain(Self::hard())
            .chain(Self::UNDISTURBED)
            .chain(Self::HABITS.iter().copied())
    }

    /// The steps that come between the read and the edit. None if the target leaves no room for this kind.
    pub(super) fn steps(
        self,
        sample: &Sample,
        target: &Range<usize>,
        rng: &mut Rng,
    ) -> Option<Vec<Step>> {
        let mut maker = Maker { sample, rng };
        let above = target.start.checked_sub(1);
        let below = (target.end < sample.len()).then_some(target.end);
        let block = || sample.block_around(target);
        let changes = match self {
            Self::InsertAbove => {
                let gap = maker.rng.usize(..=target.start);
                let most = if maker.rng.u8(..10) == 0 { 60 } else { 6 };
                vec![maker.insert(gap, most)]
            }
            Self::DeleteAbove => {
                let start = maker.rng.choice(0..target.start)?;
                vec![delete(
                    start..target.start.min(start + maker.rng.usize(1..=6)),
                )]
            }
            Self::ChangeElsewhere => {
                let index = maker.rng.usize(..sample.len());
                let adjoins_target = index + 1 >= target.start && index <= target.end;
                if adjoins_target {
                    return None;
                }
                vec![maker.reword(index)]
            }
            Self::NeighbourChanged => {
                let side = if maker.rng.bool() { above } else { below };
                vec![maker.reword(side?)]
            }
            Self::BothNeighbours => vec![maker.reword(above?), maker.reword(below?)],
            Self::TargetChanged => vec![maker.reword(target.start)],
            Self::TargetDeleted => vec![delete(target.clone())],
            Self::InsideChanged => {
                let inside = maker.rng.usize(target.start + 1..target.end - 1);
                vec![if maker.rng.u8(..4) == 0 {
                    maker.insert(inside, 2)
                } else {
                    maker.reword(inside)
                }]
            }
            Self::Reindented => vec![Change::Indent(Span::of(block()), "    ".into())],
            Self::TwinNearby => vec![Change::Copy(
                Span::of(target.clone()),
                maker.gap_outside(target, 10),
            )],
            Self::BlockDuplicated => vec![maker.copy(&block())],
            Self::BlockMoved => vec![Change::Move(
                Span::of(block()),
                maker.distant_gap(&block())?,
            )],
            Self::Reformatted => (0..sample.len())
                .rev()
                .filter_map(|index| maker.reformat(index))
                .collect(),
            Self::FunctionRewritten => maker.rewrite(block()),
            Self::RenamedAndMoved => maker.rename_and_move(block())?,
            Self::CopiedThenChanged => {
                let copy = maker.copy(&block());
                let moved_by = if matches!(copy, Change::Copy(_, gap) if gap <= target.start) {
                    block().len()
                } else {
                    0
                };
                vec![
                    copy,
                    Change::Reword(
                        target.start + moved_by + 1,
                        vec![maker.changed(target.start)],
                    ),
                ]
            }
            Self::Several => maker.several(target),
            // The others have no drift, or make their own steps.
            _ => return Some(Vec::new()),
        };
        Some(vec![Action::Drift(changes).into()])
    }
}

pub(super) fn delete(lines: Range<usize>) -> Change {
    Change::Edit(Edit::Replace(Span::of(lines), Vec::new()))
}

pub(super) struct Maker<'a> {
    pub(super) sample: &'a Sample,
    pub(super) rng: &'a mut Rng,
}

impl Maker<'_> {
    fn has_words(&self, index: usize) -> bool {
        self.sample.line(index).contains(char::is_alphanumeric)
    }

    /// The line altered at the start of its first word, in the middle, or at its end. One with no word gets a comment.
    pub(super) fn changed(&mut self, index: usize) -> String {
        let line = self.sample.line(index);
        let number = self.rng.u32(..1_000_000);
        let letters: Vec<_> = line.match_indices(char::is_alphanumeric).collect();
        let Some(&(first, _)) = letters.first() else {
            return format!("{line} // {number}");
        };
        let (at, letter) = match self.rng.u8(..3) {
            0 => return format!("{}n{number}_{}", &line[..first], &line[first..]),
            1 => letters[letters.len() / 2],
            _ => letters[letters.len() - 1],
        };
        let (head, tail) = line.split_at(at + letter.len());
        format!("{head}_{number}{tail}")
    }

    /// New code in the file's own style: its words are new, and its brackets and blank lines are not.
    pub(super) fn fresh(&mut self, index: usize) -> String {
        if self.has_words(index) {
            self.changed(index)
        } else {
            self.sample.line(index).into()
        }
    }

    fn reword(&mut self, index: usize) -> Change {
        Change::Reword(index + 1, vec![self.changed(index)])
    }

    fn insert(&mut self, gap: usize, most: usize) -> Change {
        let model = self.rng.usize(..self.sample.len());
        let end = self.sample.len().min(model + self.rng.usize(1..=most));
        Change::Edit(Edit::After(
            gap,
            (model..end).map(|index| self.fresh(index)).collect(),
        ))
    }

    fn gap_outside(&mut self, lines: &Range<usize>, reach: usize) -> usize {
        let distance = self.rng.usize(..=reach);
        if self.rng.bool() {
            lines.start.saturating_sub(distance)
        } else {
            self.sample.len().min(lines.end + distance)
        }
    }

    /// A gap that does not adjoin the block: below a blank line, if there is one within reach.
    fn distant_gap(&mut self, block: &Range<usize>) -> Option<usize> {
        let gap = self.gap_outside(block, 80);
        let below_blank = (1..=gap)
            .rev()
            .take(10)
            .find(|&gap| self.sample.is_blank(gap - 1));
        let gap = below_blank.unwrap_or(gap);
        (gap < block.start || gap > block.end).then_some(gap)
    }

    fn copy(&mut self, block: &Range<usize>) -> Change {
        let distant = if self.rng.bool() {
            self.distant_gap(block)
        } else {
            None
        };
        Change::Copy(
            Span::of(block.clone()),
            distant.unwrap_or_else(|| self.gap_outside(block, 0)),
        )
    }

    fn reformat(&mut self, index: usize) -> Option<Change> {
        let line = self.sample.line(index);
        let (indent, code) = line.split_at(self.sample.indent(index).len());
        match self.rng.u8(..40) {
            0..=3 if code.is_empty() => Some(delete(index..index + 1)),
            0..=3 if code.contains(", ") || code.contains(" = ") => Some(Change::Reword(
                index + 1,
                vec![indent.to_owned() + &code.replace(", ", ",").replace(" = ", "=")],
            )),
            4..=5 => code
                .split_once('(')
                .filter(|(_, rest)| rest.len() > 8)
                .map(|(call, rest)| {
                    Change::Edit(Edit::Replace(
                        Span::of(index..index + 1),
                        vec![format!("{indent}{call}("), format!("{indent}    {rest}")],
                    ))
                }),
            6 if code.starts_with('}') => {
                Some(Change::Edit(Edit::After(index + 1, vec![String::new()])))
            }
            _ => None,
        }
    }

    /// Lines without words keep their identity, since they cannot be told from new ones.
    fn rewrite(&mut self, block: Range<usize>) -> Vec<Change> {
        let mut changes = Vec::new();
        for index in block.rev() {
            match self.rng.u8(..10) {
                0 => changes.push(self.insert(index + 1, 3)),
                1 => {
                    changes.push(delete(index..index + 1));
                    continue;
                }
                _ => {}
            }
            if self.has_words(index) {
                changes.push(self.reword(index));
            }
        }
        changes
    }

    /// A gap below the block, and a copy of the block with another name and some other lines.
    pub(super) fn near_copy_below(&mut self, block: &Range<usize>) -> Option<(usize, Vec<String>)> {
        let gap = if self.rng.bool() {
            block.end
        } else {
            self.distant_gap(block).filter(|&gap| gap > block.end)?
        };
        let renamed = block.clone().find(|&index| self.has_words(index))?;
        let mut copy = Vec::new();
        for index in block.clone() {
            if index == renamed || self.rng.u8(..10) == 0 {
                copy.push(self.fresh(index));
            } else {
                copy.push(self.sample.line(index).into());
            }
        }
        Some((gap, copy))
    }

    fn rename_and_move(&mut self, block: Range<usize>) -> Option<Vec<Change>> {
        let gap = self.distant_gap(&block)?;
        let renamed = block.clone().find(|&index| self.has_words(index))?;
        Some(vec![
            self.reword(renamed),
            Change::Move(Span::of(block), gap),
        ])
    }

    fn several(&mut self, target: &Range<usize>) -> Vec<Change> {
        let near = target.start.saturating_sub(8)..self.sample.len().min(target.end + 8);
        let mut places = self.rng.choose_multiple(near, 3);
        places.sort_unstable();
        let change = |index: usize| match self.rng.u8(..4) {
            0 => self.insert(index + 1, 6),
            1 => delete(index..index + 1),
            2 => Change::Copy(Span::of(index.saturating_sub(2)..index + 1), index + 1),
            _ => self.reword(index),
        };
        places.into_iter().rev().map(change).collect()
    }
}
