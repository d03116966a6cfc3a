//! The case's files around the subject: laying them out, changing them behind its back, and looking them over.

use std::collections::HashSet;
use std::time::Duration;

use hashlab_corpus::{Action, Harm, Mode, Step};
use hashlab_engine::Bytes;

use super::player::Player;
use crate::call::Failure;
use crate::connection::Folder;

/// A program may answer a moment before it deletes a temporary file.
const TIME_TO_TIDY_UP: Duration = Duration::from_millis(50);

impl Player<'_> {
    pub(super) fn get(&self, path: &str) -> Result<Option<Bytes>, Failure> {
        self.conversation.get(self.case.real_name(path))
    }

    fn real_folder(&self) -> Result<&Folder, Failure> {
        self.conversation
            .folder()
            .ok_or(Failure::unsupported("its files are in memory"))
    }

    pub(super) fn lay_out_files(&mut self) -> Result<(), Failure> {
        let case = self.case;
        for (path, bytes) in self.world.files() {
            self.conversation.put(case.real_name(path), bytes)?;
        }
        // Some file systems take names that differ only in case, or in their Unicode form, for one name.
        if self.is_thorough
            && let Some(folder) = self.conversation.folder()
        {
            let made = folder.paths();
            let is_made = |path: &str| made.iter().any(|name| name == case.real_name(path));
            if !self.world.files().all(|(path, _)| is_made(path)) {
                return Err(Failure::unsupported(
                    "this file system does not keep the case's names as they are",
                ));
            }
        }
        for (link, file) in &case.symlinks {
            self.real_folder()?.symlink(link, case.real_name(file))?;
        }
        for (link, file) in &case.hard_links {
            self.real_folder()?.hard_link(link, case.real_name(file))?;
        }
        for (path, &mode) in &case.modes {
            self.set_mode(path, mode)?;
        }
        Ok(())
    }

    fn set_mode(&mut self, path: &str, mode: Mode) -> Result<(), Failure> {
        self.real_folder()?
            .set_mode(self.case.real_name(path), mode.bits())?;
        self.modes.insert(path.to_owned(), mode.bits());
        Ok(())
    }

    /// The case was checked against a faultless subject. This one may have left other lines, and then cannot be asked.
    pub(super) fn change_from_outside(&mut self, step: &Step) -> Result<(), Failure> {
        let path = step.path();
        match &step.action {
            Action::Drift(changes) => {
                self.world
                    .drift(path, changes)
                    .map_err(Failure::Unsupported)?;
                self.store(path)
            }
            Action::Duplicate(to) => {
                self.world
                    .duplicate(path, to)
                    .map_err(Failure::Unsupported)?;
                self.store(to)
            }
            Action::Rename(to) => {
                self.world.rename(path, to).map_err(Failure::Unsupported)?;
                self.modes.remove(to);
                if let Some(bits) = self.modes.remove(path) {
                    self.modes.insert(to.clone(), bits);
                }
                match self.conversation.folder() {
                    // A real rename keeps the file's inode and time, by which a tool might know it.
                    Some(folder) => {
                        Ok(folder.rename(self.case.real_name(path), self.case.real_name(to))?)
                    }
                    None => self.store(to).and_then(|()| self.store(path)),
                }
            }
            Action::Chmod(mode) => {
                self.world
                    .chmod(path, *mode)
                    .map_err(Failure::Unsupported)?;
                self.set_mode(path, *mode)
            }
            _ => Err(Failure::unsupported("this hashlab cannot play that step")),
        }
    }

    /// Gives the subject a file as the oracle now has it.
    fn store(&mut self, path: &str) -> Result<(), Failure> {
        let bytes = self.world.now(path).map(|now| now.bytes());
        if bytes.is_none() {
            self.modes.remove(path);
        }
        self.conversation.put(self.case.real_name(path), bytes)
    }

    /// What a call has done to the links, and to any file but those that it was to change.
    pub(super) fn damage_elsewhere(
        &self,
        changed: &[&str],
    ) -> Result<Option<(Harm, String)>, Failure> {
        let case = self.case;
        for (link, file) in case.symlinks.iter().chain(&case.hard_links) {
            let was_replaced =
                case.symlinks.contains_key(link) && !self.real_folder()?.is_symlink(link);
            if was_replaced || self.get(link)? != self.get(file)? {
                return Ok(Some((
                    Harm::BrokenLink,
                    format!("{link} is no longer a link to {}", case.real_name(file)),
                )));
            }
        }
        for (path, bytes) in self.world.files() {
            let was_to_change = changed
                .iter()
                .any(|changed| self.world.resolve(changed) == path);
            if !was_to_change && self.get(path)?.as_ref() != bytes {
                return Ok(Some((
                    Harm::UntouchedBytes,
                    format!("another file has changed: {}", case.real_name(path)),
                )));
            }
        }
        Ok(None)
    }

    pub(super) fn lost_mode(&self) -> Option<(Harm, String)> {
        let folder = self.conversation.folder()?;
        for (path, &bits) in &self.modes {
            let name = self.case.real_name(path);
            match folder.mode(name) {
                Some(now) if now != bits => {
                    return Some((
                        Harm::LostMode,
                        format!("the mode of {name} was {bits:o}, and is now {now:o}"),
                    ));
                }
                _ => {}
            }
        }
        None
    }

    pub(super) fn stray_file(&self) -> Option<(Harm, String)> {
        let folder = self.conversation.folder()?;
        let existing = self.world.files().filter(|(_, bytes)| bytes.is_some());
        let mut expected: HashSet<_> = existing
            .map(|(path, _)| self.case.real_name(path))
            .collect();
        expected.extend(
            self.case
                .symlinks
                .keys()
                .chain(self.case.hard_links.keys())
                .map(String::as_str),
        );
        let first_stray = || {
            folder
                .paths()
                .into_iter()
                .find(|path| !expected.contains(path.as_str()) && !self.driver.is_state_file(path))
        };
        first_stray()?;
        std::thread::sleep(TIME_TO_TIDY_UP);
        let detail = format!(
            "it left the file {}. If that is its state, list it under `state_files` in its manifest",
            first_stray()?
        );
        Some((Harm::StrayFile, detail))
    }
}
