//! The case's files around the subject: laying them out, changing them behind its back, and looking them over.

use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use hashlab_corpus::{Change, Event, MAIN_FILE, Mode, OUTSIDE, Step, Swap};
use hashlab_engine::Bytes;
use hashlab_subject::call::Failure;
use hashlab_subject::connection::Folder;

use super::player::Player;

/// A program may answer a moment before it deletes a temporary file.
const TIME_TO_TIDY_UP: Duration = Duration::from_millis(50);
const AGE_OF_OTHER_FILES: Duration = Duration::from_hours(24 * 60);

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
        if let Some(folder) = self.conversation.folder() {
            let made = folder.paths();
            let is_made = |path: &str| made.iter().any(|name| name == case.real_name(path));
            if !self.world.files().all(|(path, _)| is_made(path)) {
                return Err(Failure::unsupported(
                    "this file system does not keep the case's names as they are",
                ));
            }
        }
        // A clean-up spares new files.
        if let Some(folder) = self.conversation.folder() {
            for path in case.files.keys() {
                folder.set_time(path, SystemTime::now() - AGE_OF_OTHER_FILES)?;
            }
        }
        for (link, file) in &case.symlinks {
            self.real_folder()?.symlink(link, case.real_name(file))?;
        }
        for (link, file) in &case.hard_links {
            self.real_folder()?.hard_link(link, case.real_name(file))?;
        }
        if case.attribute {
            self.real_folder()?
                .set_attribute(case.real_name(MAIN_FILE))?;
        }
        for (path, &mode) in &case.modes {
            self.set_mode(path, mode)?;
        }
        Ok(())
    }

    fn set_mode(&mut self, path: &str, mode: Mode) -> Result<(), Failure> {
        self.real_folder()?
            .set_mode(self.case.real_name(path), mode.bits())?;
        self.modes
            .insert(self.world.resolve(path).to_owned(), mode.bits());
        Ok(())
    }

    /// The case was checked against a faultless subject. This one may have left other lines, and then cannot be asked.
    pub(super) fn drift(&mut self, step: &Step, changes: &[Change]) -> Result<(), Failure> {
        let name = self.case.real_name(step.path());
        self.world
            .drift(step.path(), changes)
            .map_err(Failure::Unsupported)?;
        if !step.keeps_time {
            return self.store(step.path());
        }
        let time = self.real_folder()?.time_of(name)?;
        self.store(step.path())?;
        Ok(self.real_folder()?.set_time(name, time)?)
    }

    pub(super) fn swap(&mut self, path: &str, swap: Swap) -> Result<(), Failure> {
        let name = self.case.real_name(path);
        self.world.swap(path, swap).map_err(Failure::Unsupported)?;
        match swap {
            Swap::SameBytes => self.store(path),
            Swap::NewFile => Ok(self.real_folder()?.replace_by_a_copy(name)?),
            Swap::Folder => {
                self.store(path)?;
                Ok(self.real_folder()?.make_folder(name)?)
            }
        }
    }

    pub(super) fn duplicate(&mut self, path: &str, to: &str) -> Result<(), Failure> {
        self.world
            .duplicate(path, to)
            .map_err(Failure::Unsupported)?;
        self.store(to)
    }

    pub(super) fn rename(&mut self, path: &str, to: &str) -> Result<(), Failure> {
        self.world.rename(path, to).map_err(Failure::Unsupported)?;
        self.modes.remove(to);
        if let Some(bits) = self.modes.remove(path) {
            self.modes.insert(to.to_owned(), bits);
        }
        match self.conversation.folder() {
            // A real rename keeps the file's inode and time, by which a tool might know it.
            Some(folder) => Ok(folder.rename(self.case.real_name(path), self.case.real_name(to))?),
            None => self.store(to).and_then(|()| self.store(path)),
        }
    }

    pub(super) fn chmod(&mut self, path: &str, mode: Mode) -> Result<(), Failure> {
        self.world.chmod(path, mode).map_err(Failure::Unsupported)?;
        self.set_mode(path, mode)
    }

    /// Gives the subject a file as the oracle now has it.
    fn store(&mut self, path: &str) -> Result<(), Failure> {
        let bytes = self.world.now(path).map(|now| now.bytes());
        if bytes.is_none() {
            self.modes.remove(path);
        }
        self.conversation.put(self.case.real_name(path), bytes)
    }

    /// Records the links, and every file but those that a call was to change.
    pub(super) fn look_at_the_other_files(&mut self, changed: &[&str]) -> Result<(), Failure> {
        let case = self.case;
        let mut events = Vec::new();
        for (link, file) in case.symlinks.iter().chain(&case.hard_links) {
            events.push(Event::Link {
                link: link.clone(),
                file: case.real_name(file).to_owned(),
                was_replaced: case.symlinks.contains_key(link)
                    && !self.real_folder()?.is_symlink(link),
                has_the_same_bytes: self.get(link)? == self.get(file)?,
            });
        }
        for (path, before) in self.world.files() {
            if changed
                .iter()
                .all(|changed| self.world.resolve(changed) != path)
            {
                events.push(Event::OtherFile {
                    path: case.real_name(path).to_owned(),
                    before: before.cloned(),
                    after: self.get(path)?,
                });
            }
        }
        events.into_iter().for_each(|event| self.record(event));
        Ok(())
    }

    /// Records a file that a call has only read. Those in memory are a profile's, whose reads cannot write.
    pub(super) fn look_at_the_file_read(&mut self, path: &str) -> Result<(), Failure> {
        if self.conversation.folder().is_some() {
            self.record(Event::OtherFile {
                path: self.case.real_name(path).to_owned(),
                before: self.world.now(path).map(|now| now.bytes().clone()),
                after: self.get(path)?,
            });
        }
        Ok(())
    }

    /// Records the modes, the attribute, and the files that the case did not make.
    pub(super) fn look_over_the_folder(&mut self) {
        let Some(folder) = self.conversation.folder() else {
            return;
        };
        for (path, &set) in &self.modes {
            let path = self.case.real_name(path).to_owned();
            if let Some(found) = folder.mode(&path) {
                self.trace.push(None, Event::Mode { path, set, found });
            }
        }
        if self.case.attribute && self.world.now(MAIN_FILE).is_some() {
            let has_it = folder.has_attribute(self.case.real_name(MAIN_FILE));
            self.trace.push(None, Event::Attribute(has_it));
        }
        let mut new_files = self.new_files(folder);
        if new_files
            .iter()
            .any(|path| !self.driver.is_state_file(path))
        {
            std::thread::sleep(TIME_TO_TIDY_UP);
            new_files = self.new_files(folder);
        }
        for path in new_files {
            let is_declared = self.driver.is_state_file(&path);
            self.trace.push(None, Event::NewFile { path, is_declared });
        }
    }

    fn new_files(&self, folder: &Folder) -> Vec<String> {
        let existing = self.world.files().filter(|(_, bytes)| bytes.is_some());
        let mut expected: HashSet<_> = existing
            .map(|(path, _)| self.case.real_name(path))
            .collect();
        let links = self.case.symlinks.keys().chain(self.case.hard_links.keys());
        expected.extend(links.map(String::as_str));
        expected.extend(self.case.outside.map(|_| OUTSIDE));
        let mut paths = folder.paths();
        paths.retain(|path| !expected.contains(path.as_str()));
        paths
    }
}
