//! Lets the steps of a smaller case go on naming the lines that they named before.

use crate::{Action, Case, Change, Document, Edit, Span, Step, World};

/// The text that one step's line numbers referred to.
pub(super) struct Stage(Option<Document>);

impl Stage {
    /// One for each step.
    pub(super) fn all_of(case: &Case) -> Vec<Self> {
        let mut world = World::at_first_step(case);
        let mut stages = Vec::new();
        for step in &case.steps {
            stages.push(Self(numbered_text(&world, step).cloned()));
            // A step that fails here is optional, and changes nothing.
            let _ = world.rehearse(step);
        }
        stages
    }
}

fn numbered_text<'a>(world: &'a World, step: &Step) -> Option<&'a Document> {
    match step.action {
        Action::Edit(..) | Action::Amend(_) => Some(world.view_of(step)?.text()),
        _ => world.now(step.path()),
    }
}

/// The case with each step's numbers moved from its earlier stage. None if a line that a step needs has gone.
pub(super) fn renumbered(mut case: Case, stages: &[Stage]) -> Option<Case> {
    let mut world = World::at_first_step(&case);
    for (step, Stage(old)) in case.steps.iter_mut().zip(stages) {
        if let (Some(old), Some(new)) = (old, numbered_text(&world, step))
            && old.bytes() != new.bytes()
        {
            Numbering::new(old, new).action(&mut step.action)?;
        }
        let _ = world.rehearse(step);
    }
    Some(case)
}

/// For each line of an old text, its index in a new one that mostly just lacks some of its lines.
struct Numbering(Vec<Option<usize>>);

impl Numbering {
    fn new(old: &Document, new: &Document) -> Self {
        let (head, tail) = old.common_ends(new);
        let tail = tail.min(old.len().min(new.len()) - head);
        let mut indexes: Vec<_> = (0..head).map(Some).collect();
        // Between the common ends, each line takes the next one with its text. A wrong guess only wastes a try.
        let mut unclaimed = head..new.len() - tail;
        for index in head..old.len() - tail {
            let found = unclaimed
                .clone()
                .find(|&candidate| new.text(candidate) == old.text(index));
            if let Some(found) = found {
                unclaimed.start = found + 1;
            }
            indexes.push(found);
        }
        indexes.extend((new.len() - tail..new.len()).map(Some));
        Self(indexes)
    }

    fn line(&self, number: &mut usize) -> Option<()> {
        if *number > 0 {
            let index = self.0.get(*number - 1).copied().flatten()?;
            *number = index + 1;
        }
        Some(())
    }

    /// A span keeps whichever of its lines are left.
    fn span(&self, span: &mut Span) -> Option<()> {
        let inside = self
            .0
            .get(span.indexes().start..span.to.min(self.0.len()))?;
        let first = inside.iter().flatten().next()?;
        let last = inside.iter().flatten().next_back()?;
        *span = Span::of(*first..last + 1);
        Some(())
    }

    /// A gap stays below the nearest line that is left.
    fn gap(&self, below: &mut usize) {
        let nearest = self.0.iter().take(*below).flatten().next_back();
        *below = nearest.map_or(0, |index| index + 1);
    }

    fn edit(&self, edit: &mut Edit) -> Option<()> {
        match edit {
            Edit::Replace(span, _) => self.span(span),
            Edit::After(number, _) | Edit::Before(number, _) => self.line(number),
        }
    }

    fn change(&self, change: &mut Change) -> Option<()> {
        match change {
            Change::Edit(Edit::After(below, _)) => self.gap(below),
            Change::Edit(edit) => self.edit(edit)?,
            Change::Reword(number, _) => self.line(number)?,
            Change::Indent(span, _) => self.span(span)?,
            Change::Move(span, below) | Change::Copy(span, below) => {
                self.span(span)?;
                self.gap(below);
            }
            Change::Endings(_) | Change::Rewrite(_) | Change::Remove => {}
        }
        Some(())
    }

    fn action(&self, action: &mut Action) -> Option<()> {
        match action {
            Action::Read(Some(window)) => self.span(window),
            Action::Edit(edits, _) => edits.iter_mut().try_for_each(|edit| self.edit(edit)),
            Action::Amend(amendment) => self.line(&mut amendment.line),
            Action::Drift(changes) => changes
                .iter_mut()
                .try_for_each(|change| self.change(change)),
            _ => Some(()),
        }
    }
}
