//! The lines of a script that make the files, make the calls, and change the files behind the tool's back.

use anyhow::{Result, anyhow};
use hashlab_corpus::{Action, Case, Client, MAIN_FILE, Mode, Step, Swap, Verdict, World};
use hashlab_runner::cause::sightings;
use hashlab_runner::narrate;
use hashlab_subject::call::Call;
use hashlab_subject::manifest::Transport;

use super::python;
use super::replies::{Replies, reply_name};
use crate::show::Story;

/// The name of the extended attribute that a script sets.
pub(super) const ATTRIBUTE: &str = "\"user.proof\"";
/// A clean-up spares files that are newer.
const AGE_OF_OTHER_FILES_IN_SECONDS: u32 = 60 * 24 * 3600;

pub(super) struct Steps<'a, 'b> {
    story: &'a Story<'a>,
    replies: &'b mut Replies<'a>,
    /// The case, up to the step that failed.
    case: Case,
    world: World,
    lines: Vec<String>,
}

impl<'a, 'b> Steps<'a, 'b> {
    pub(super) fn new(story: &'a Story<'a>, replies: &'b mut Replies<'a>) -> Self {
        let mut case = story.case.clone();
        let seen = sightings(&case, &story.run);
        let steps = seen
            .first()
            .map_or(story.run.steps_played(&case), |seen| seen.steps);
        case.steps.truncate(steps);
        Self {
            world: World::new(&case),
            lines: Vec::new(),
            story,
            replies,
            case,
        }
    }

    /// The lines, the steps that they play, and the files as they then were.
    pub(super) fn finish(self) -> (Vec<String>, Case, World) {
        (self.lines, self.case, self.world)
    }

    pub(super) fn play(&mut self) -> Result<()> {
        self.lay_out_files();
        let steps = self.case.steps.clone();
        self.lines.push("tool = Tool()".into());
        if steps.iter().any(|step| step.client == Client::Second) {
            self.lines.push("second_tool = Tool()".into());
        }
        if self.story.case.has_implicit_read() {
            self.lines.push(python::comment(narrate::IMPLICIT_READ));
            self.calls(&Action::Read(None).into(), &[None]);
        }
        for (position, step) in steps.iter().enumerate() {
            if step.together {
                continue;
            }
            let in_flight = position..self.case.steps_through(position);
            for step in &steps[in_flight.clone()] {
                self.lines.push(python::comment(&narrate::step(step)));
            }
            self.behind_its_back(step).map_err(|why| anyhow!(why))?;
            self.calls(step, &Vec::from_iter(in_flight.map(Some)));
        }
        Ok(())
    }

    /// The name of a file, as a string.
    fn name(&self, path: &str) -> String {
        python::string(self.case.real_name(path))
    }

    /// The path of a file, as an expression.
    fn path(&self, path: &str) -> String {
        format!("(FILES / {})", self.name(path))
    }

    fn store(&mut self, path: &str) {
        self.lines.push(match self.world.now(path) {
            Some(now) => format!(
                "put({}, {})",
                self.name(path),
                python::bytes(Some(now.bytes()))
            ),
            None => format!("{}.unlink(missing_ok=True)", self.path(path)),
        });
    }

    fn chmod(&mut self, path: &str, mode: Mode) {
        if mode == Mode::ReadOnly {
            let why = r#""root may write any file, so run this as another user""#;
            self.lines.push(format!("assert os.geteuid() != 0, {why}"));
        }
        self.lines
            .push(format!("{}.chmod(0o{:o})", self.path(path), mode.bits()));
    }

    fn lay_out_files(&mut self) {
        let case = self.case.clone();
        for path in case.main_text().map(|_| MAIN_FILE).into_iter() {
            self.store(path);
        }
        for path in case.files.keys() {
            self.store(path);
            let path = self.path(path);
            let time = format!("{path}.stat().st_mtime - {AGE_OF_OTHER_FILES_IN_SECONDS}");
            self.lines.push(format!("os.utime({path}, ({time},) * 2)"));
        }
        for (links, function) in [(&case.symlinks, "symlink"), (&case.hard_links, "link")] {
            for (link, file) in links {
                let (file, link) = (self.path(file), self.path(link));
                self.lines.push(format!("{link}.unlink(missing_ok=True)"));
                self.lines.push(format!("os.{function}({file}, {link})"));
            }
        }
        if case.attribute {
            let path = self.path(MAIN_FILE);
            self.lines
                .push(format!("os.setxattr({path}, {ATTRIBUTE}, b\"kept\")"));
        }
        for (path, &mode) in &case.modes {
            self.chmod(path, mode);
        }
    }

    fn behind_its_back(&mut self, step: &Step) -> Result<(), String> {
        let (file, path) = (step.path(), self.path(step.path()));
        let has_a_process = self.story.subject.driver().manifest.transport != Transport::Command;
        match &step.action {
            Action::Drift(changes) if step.keeps_time => {
                self.world.drift(file, changes)?;
                self.lines.push(format!("time = {path}.stat().st_mtime_ns"));
                self.store(file);
                self.lines
                    .push(format!("os.utime({path}, ns=(time, time))"));
            }
            Action::Drift(changes) => {
                self.world.drift(file, changes)?;
                self.store(file);
            }
            Action::Duplicate(to) => {
                self.world.duplicate(file, to)?;
                self.store(to);
            }
            Action::Rename(to) => {
                self.world.rename(file, to)?;
                self.lines
                    .push(format!("os.renames({path}, {})", self.path(to)));
            }
            Action::Chmod(mode) => self.chmod(file, *mode),
            Action::Swap(swap) => {
                self.world.swap(file, *swap)?;
                if *swap == Swap::NewFile {
                    // While the old file exists, the new one cannot get its inode.
                    self.lines
                        .push(format!("{path}.rename(SCRATCH.name + \"/old\")"));
                }
                self.store(file);
                if *swap == Swap::Folder {
                    self.lines.push(format!("{path}.mkdir()"));
                }
            }
            Action::Restart if has_a_process => {
                self.lines.push(format!("{}.restart()", tool_of(step)))
            }
            Action::Turns(turns) if has_a_process => {
                self.lines.push(format!("tool.turn += {turns}"))
            }
            _ => {}
        }
        Ok(())
    }

    /// The calls of the steps at these positions, which are several if they were in flight together.
    fn calls(&mut self, step: &Step, positions: &[Option<usize>]) {
        let run = &self.story.run;
        let tool = tool_of(step);
        let numbered = run.exchanges.iter().enumerate();
        let own: Vec<_> = numbered
            .filter(|(_, each)| positions.contains(&each.step))
            .collect();
        let earlier = own
            .first()
            .map_or(run.exchanges.len(), |(number, _)| *number);
        let mut calls: Vec<_> = own.iter().map(|(_, exchange)| &exchange.call).collect();
        if run.judgement().verdict == Verdict::Crashed
            && positions.contains(&run.ruling().failed_step)
        {
            calls.extend(&run.unanswered);
        }
        let mut named = Vec::new();
        for position in positions.iter().flatten() {
            let step = &self.case.steps[*position];
            let expectation = step.is_judged().then(|| self.world.expect(step));
            for span in expectation.iter().flat_map(|each| each.named()) {
                named.extend([span.from, span.to]);
            }
        }
        let arguments: Vec<_> = calls
            .iter()
            .map(|call| self.arguments(call, earlier, &named))
            .collect();
        let names: Vec<_> = (earlier..earlier + calls.len()).map(reply_name).collect();

        let size = self
            .world
            .now(step.path())
            .map_or(0, |now| now.bytes().len());
        if step.disk_full {
            self.lines
                .push(format!("{tool}.limit_files_to({})", size / 2));
        }
        if positions.len() > 1 && !calls.is_empty() {
            self.lines
                .push(format!("{} = {tool}.together([", names.join(", ")));
            self.lines
                .extend(arguments.iter().map(|each| format!("    ({each}),")));
            self.lines.push("])".into());
        } else {
            for (name, arguments) in names.iter().zip(arguments) {
                self.lines
                    .push(format!("{name} = {tool}.call({arguments})"));
            }
        }
        if step.disk_full {
            self.lines
                .push(format!("{tool}.limit_files_to(resource.RLIM_INFINITY)"));
        }
        // For a file that is not UTF-8, to refuse the read is the usual fix.
        if let (Some(name), Action::Read(_), Verdict::Corrupted | Verdict::Crashed) =
            (names.first(), &step.action, run.judgement().verdict)
            && own
                .first()
                .is_none_or(|(_, exchange)| !exchange.response.refused)
            && self
                .world
                .now(step.path())
                .is_some_and(|now| str::from_utf8(now.bytes()).is_err())
        {
            self.lines
                .extend([format!("if {name}.refused:"), "    return False".into()]);
        }
        for attempt in own
            .iter()
            .filter_map(|(_, exchange)| exchange.attempt.as_ref())
        {
            self.world
                .advance(attempt.expectation(), attempt.sent().after.clone());
        }
    }

    fn arguments(&mut self, call: &Call, earlier: usize, named: &[usize]) -> String {
        let live = self.replies.live_in(call, earlier, named);
        let mut arguments = vec![python::value(&call.arguments, &live)];
        if self.story.subject.driver().manifest.transport != Transport::Command {
            arguments.insert(0, python::string(&call.tool));
        }
        for (name, text) in [("stdin", &call.stdin), ("file", &call.file)] {
            arguments.extend(
                text.iter()
                    .map(|text| format!("{name}={}", python::joined(text, &live))),
            );
        }
        arguments.join(", ")
    }
}

fn tool_of(step: &Step) -> &'static str {
    match step.client {
        Client::First => "tool",
        Client::Second => "second_tool",
    }
}
