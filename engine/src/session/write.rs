//! Stores a whole file.

use super::Session;
use crate::design::Design;
use crate::document::FileName;
use crate::files::{Access, Purpose};
use crate::refusal::{Kind, Problem};
use crate::reply::{Outcome, Reply};
use crate::request::Write;
use crate::store::{Bytes, Entry, Store};
use crate::text::excerpt;

impl<S: Store> Session<S> {
    pub(super) fn write(&mut self, design: &Design, write: Write) -> Result<Reply, Problem> {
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
        if let Some(stored) = &opened.stored {
            for locator in &mut self.locators {
                locator.observe(file, stored);
                locator.may_overwrite(design, file, &write.content)?;
            }
        }

        let new = Bytes::new(write.content.into_bytes());
        access.commit(&mut self.store, &opened, &new)?;
        for locator in &mut self.locators {
            locator.note_write(file, &new);
        }
        Ok(Reply::new(
            Outcome::Applied,
            format!("Wrote {} bytes to {path}.", new.len()),
        ))
    }
}
