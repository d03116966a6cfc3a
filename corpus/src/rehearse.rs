//! Plays steps as a faultless subject would, to learn what their line numbers will refer to.

use crate::{Action, Case, Document, MAIN_FILE, Step, World};

impl World {
    /// The files just before the first step that a case lists.
    pub(crate) fn at_first_step(case: &Case) -> Self {
        let mut world = Self::new(case);
        if case.has_implicit_read() {
            world.read(MAIN_FILE);
        }
        world
    }

    /// The files just before a step, had the subject done no wrong so far.
    pub fn before_step(case: &Case, position: usize) -> Self {
        let mut world = Self::at_first_step(case);
        for step in &case.steps[..position] {
            // A step that fails here is optional, and changes nothing.
            let _ = world.rehearse(step);
        }
        world
    }

    /// Takes a step with a subject that does whatever is acceptable, and whose replies show all that they might.
    pub(crate) fn rehearse(&mut self, step: &Step) -> Result<(), String> {
        let path = step.path();
        match &step.action {
            Action::Drift(changes) => return self.drift(path, changes),
            Action::Rename(to) => return self.rename(path, to),
            Action::Duplicate(to) => return self.duplicate(path, to),
            Action::Chmod(mode) => return self.chmod(path, *mode),
            Action::Swap(swap) => return self.swap(path, *swap),
            Action::Restart => {
                self.restart(step.client);
                return Ok(());
            }
            Action::Turns(_) => return Ok(()),
            _ => {}
        }
        if step.is_judged() {
            let expectation = self.expect(step);
            if let Some(meant) = expectation.meant() {
                self.advance(&expectation, Some(meant.into()));
            }
        }
        let shown = match step.action {
            Action::Read(Some(window)) => window.indexes(),
            _ => 0..self.now(path).map_or(0, Document::len),
        };
        self.note_shown(step, None, vec![shown]);
        Ok(())
    }
}
