//! Stores a whole file.

use super::Session;
use super::commit::Target;
use super::last_change::LastChange;
use crate::design::Design;
use crate::document::{Document, FileName};
use crate::encoding;
use crate::files::{Access, Purpose};
use crate::locate::Overwrite;
use crate::refusal::{Kind, Problem};
use crate::reply::{Notes, Outcome, Reply};
use crate::request::Write;
use crate::store::{Bytes, Entry, Store};
use crate::text::excerpt;

impl<S: Store> Session<S> {
    pub(super) fn write(
        &mut self,
        design: &Design,
        write: Write,
        notes: &mut Notes,
    ) -> Result<Reply, Problem> {
        let path = write.path.as_str();
        let access = Access {
            policy: &design.policy,
            path,
            purpose: Purpose::Write,
        };
        let located = access.locate(&self.store)?;
        if write.create_only && located.entry != Entry::Absent {
            return Err(Problem::new(
                Kind::FileExists,
                format!("{} exists. Edit it instead.", excerpt(path)),
            ));
        }
        let opened = access.open_located(&self.store, located)?;
        let file = FileName {
            spelled: path,
            real: &opened.real,
        };
        let old = opened.stored.clone().unwrap_or_default();
        if opened.stored.is_some() {
            for locator in &mut self.locators {
                locator.observe(design, file, &old);
            }
        }
        let document = Document::new(design, file, &old, opened.stored.is_some());
        let target = Target {
            design,
            access: &access,
            opened: &opened,
            document: &document,
        };

        let mut new = write.content.into_bytes();
        if design.policy.careful_writes {
            new = encoding::in_the_style_of(&document.lines, new, notes)?;
        }
        let new = Bytes::new(new);
        if let Err(problem) = self.commit(&target, &Overwrite::Whole(&new), &new, notes) {
            // A file that is not text has no rows to show.
            if access.text_of(&old).is_err() {
                return Err(problem);
            }
            return Ok(self.refuse_with_rows(&target, &[problem]));
        }
        for locator in &mut self.locators {
            locator.note_write(design, file, &new);
        }
        if !design.policy.undo.skips_writes {
            self.last_change = Some(LastChange {
                path: path.to_owned(),
                before: opened.stored.clone(),
                after: new.clone(),
                turn: self.turn,
            });
        }
        Ok(Reply::new(
            Outcome::Applied,
            format!("Wrote {} bytes to {path}.", new.len()),
        ))
    }
}
