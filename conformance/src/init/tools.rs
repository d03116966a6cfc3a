//! Chooses which of a program's tools to take for read, edit, write and undo. No other is ever called.

use hashlab_engine::{Engine, Profile};
use hashlab_subject::call::ToolInfo;
use serde_json::{Value, json};

use super::prose::with_keys_from_prose;
use super::schema::{Form, Kind, Slot, forms_of};
use super::words::{
    COMMAND, CONTENTS, DELETE, DEPRECATED, EDIT, FILE, FILE_VERB, GETS, INSERT, LINE, LINES,
    LINES_OR_RANGE, NO_FILE, OF_A_PROCESS, OF_A_SHELL, OF_EDITS, OTHER_WORK, PATCH, PATH, READ,
    REMARK, REPLACE, REPLACES, RETURNS, RUNS, SEARCHES, SHELL, TEXT_OF_FILES, UNDO, Vocabulary,
    WRITE, Words,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Job {
    Read,
    Edit,
    Write,
    Undo,
}

impl Job {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Edit => "edit",
            Self::Write => "write",
            Self::Undo => "undo",
        }
    }

    fn vocabulary(self) -> Vocabulary {
        match self {
            Self::Read => READ,
            Self::Edit => EDIT,
            Self::Write => WRITE,
            Self::Undo => UNDO,
        }
    }
}

/// Why a tool is taken for a job, from the best reason to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Name,
    Description,
    /// Nothing says what it does, so it is called only if its arguments fit.
    Shape,
}

/// A tool, with the ways in which its arguments can be laid out.
pub(super) struct Offered {
    pub(super) info: ToolInfo,
    pub(super) name: Words,
    pub(super) forms: Vec<Form>,
    /// It is called only for what its name or its description says. An agent's other tools act far outside any folder.
    pub(super) needs_a_verb: bool,
}

impl Offered {
    pub(super) fn new(info: &ToolInfo) -> Self {
        let mut forms = forms_of(&with_keys_from_prose(&info.schema, &info.description));
        if forms.iter().all(|form| form.slots.is_empty()) {
            forms.extend(forms_of(&builtin_schema(&info.name)));
        }
        Self {
            info: info.clone(),
            name: Words::of_a_tool(&info.name),
            forms,
            needs_a_verb: false,
        }
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.forms.iter().flat_map(|form| &form.slots)
    }

    /// Whether it runs commands or code, whatever else its name says that it does.
    pub(super) fn is_a_shell(&self) -> bool {
        let summary = Words::of(self.summary());
        let runs_it = |slot: &Slot| {
            let about = Words::of(&format!("{} {}", self.summary(), slot.description));
            let runs_commands = about.has(RUNS) && about.has(COMMAND) && !self.describes_edits();
            slot.choices.is_empty() && slot.name.has(COMMAND) && (about.has(SHELL) || runs_commands)
        };
        let starts_a_program = self.slots().any(|slot| slot.name.has(OF_A_PROCESS));
        let sounds_like_one = summary.has(SHELL) || (summary.has(OF_A_SHELL) && !summary.has(FILE));
        self.name.has(SHELL)
            || starts_a_program
            || self.slots().any(runs_it)
            || (self.takes_one_text() && sounds_like_one)
    }

    /// Whether all that it needs is one text, and that is no path. So does a shell.
    fn takes_one_text(&self) -> bool {
        let is_a_text =
            |slot: &&Slot| slot.takes(Kind::Text) && slot.is_required && !slot.name.has(REMARK);
        let is_a_path = |slot: &Slot| slot.names_a_path() || Words::of(&slot.description).has(PATH);
        self.forms
            .iter()
            .all(|form| form.list.is_none() && form.slots.iter().filter(is_a_text).count() <= 1)
            && !self.slots().any(is_a_path)
    }

    /// Whether its description tells of several kinds of edit to the lines of a file, and of no shell.
    fn describes_edits(&self) -> bool {
        let about = Words::of(&self.info.description);
        let kinds = [&[REPLACE, EDIT][..], &[DELETE], &[INSERT]];
        let is_of_files = about.has(FILE) || self.slots().any(Slot::names_a_path);
        kinds.iter().all(|verbs| about.has_any(verbs))
            && about.has(LINE)
            && is_of_files
            && !about.has(SHELL)
    }

    /// A verb is not enough: `create_issue` and `update_ticket` would act on something outside the scratch folder.
    fn works_on_files(&self, job: Job, path_key: Option<&Words>) -> bool {
        let takes_a_path = |slot: &Slot| {
            slot.names_a_path()
                || Some(&slot.name) == path_key
                || Words::of(&slot.description).has(PATH)
        };
        let about = Words::of(&format!("{} {}", self.info.name, self.summary()));
        let is_about_edits = match job {
            Job::Undo => about.has(OF_EDITS),
            Job::Edit => self.describes_edits() || (self.name.has(PATCH) && self.name.has(EDIT)),
            Job::Read | Job::Write => false,
        };
        let is_only_a_verb =
            self.info.name.chars().all(char::is_lowercase) && self.name.has(FILE_VERB);
        self.slots().any(takes_a_path)
            || about.has(TEXT_OF_FILES)
            || is_about_edits
            || is_only_a_verb
    }

    /// Whether it may be called though nothing says what it does.
    fn may_be_tried(&self) -> bool {
        self.name.has(WRITE) || !(self.needs_a_verb || self.takes_one_text())
    }

    /// The first sentence of its description.
    fn summary(&self) -> &str {
        self.info
            .description
            .trim_start()
            .split(['.', '\n'])
            .next()
            .unwrap_or_default()
    }

    fn evidence(&self, job: Job) -> Option<Evidence> {
        if self.is_a_shell() {
            return None;
        }
        let summary = Words::of(self.summary());
        if self.name.has(SEARCHES) && self.name.has(REPLACES) {
            return (job == Job::Edit).then_some(Evidence::Name);
        }
        if self.name.has(GETS) && self.name.has(CONTENTS) && !self.name.has(NO_FILE) {
            return (job == Job::Read).then_some(Evidence::Name);
        }
        let returns_a_file =
            summary.position(RETURNS) == Some(0) && summary.has(FILE) && !summary.has(NO_FILE);
        let has_no_other_verb = !self.name.has_any(&[READ, EDIT, WRITE, UNDO, DELETE]);
        match job {
            Job::Read
                if returns_a_file
                    && has_no_other_verb
                    && (self.name.has(GETS) || !self.name.has(OTHER_WORK)) =>
            {
                return Some(Evidence::Description);
            }
            Job::Edit if self.describes_edits() && has_no_other_verb => {
                return Some(Evidence::Description);
            }
            _ => {}
        }
        if self.name.has(OTHER_WORK) {
            return None;
        }
        // `delete_lines` edits, and `delete_file` does not.
        if self.name.has(DELETE) {
            let is_about_lines = self.name.has(LINES_OR_RANGE) || summary.has(LINE);
            return (job == Job::Edit && is_about_lines).then_some(Evidence::Name);
        }
        if self.name.has(UNDO) {
            return (job == Job::Undo).then_some(Evidence::Name);
        }
        if self.name.has(job.vocabulary()) || self.has_a_mode_for(job) {
            return Some(Evidence::Name);
        }
        // `write_lines` may well take anchors, which its arguments will show.
        if self.name.has(WRITE) && job == Job::Edit {
            return Some(Evidence::Shape);
        }
        if self.name.has_any(&[READ, EDIT, WRITE]) {
            return None;
        }
        // The first verb says what it does: "Replace lines that a read showed".
        let verbs = [READ, EDIT, WRITE, UNDO, DELETE, OTHER_WORK].into_iter();
        let first_verb = verbs
            .filter_map(|verb| Some((summary.position(verb)?, verb)))
            .min();
        match (first_verb, job) {
            (Some((_, verb)), _) if verb == job.vocabulary() => Some(Evidence::Description),
            (Some((_, WRITE)), Job::Edit) | (None, Job::Read | Job::Edit) => Some(Evidence::Shape),
            (Some((_, OTHER_WORK)), Job::Read) if summary.has(LINES) => Some(Evidence::Shape),
            _ => None,
        }
    }

    /// One tool may do everything, as its `command` argument says.
    fn has_a_mode_for(&self, job: Job) -> bool {
        let modes = self
            .slots()
            .filter(|slot| slot.is_required && slot.place.len() == 1);
        let mut choices = modes.flat_map(|slot| &slot.choices);
        choices.any(|choice| Words::of(choice.as_str().unwrap_or_default()).has(job.vocabulary()))
    }
}

/// The tools that might do a job, in groups. A group is for use only if those before it have failed.
/// `path_key` is the argument by which the read is known to take a path.
pub(super) fn for_job<'a>(
    tools: &'a [Offered],
    job: Job,
    path_key: Option<&Words>,
) -> Vec<Vec<&'a Offered>> {
    let mut groups = Vec::new();
    for evidence in [Evidence::Name, Evidence::Description, Evidence::Shape] {
        let mut group: Vec<_> = tools
            .iter()
            .filter(|tool| {
                tool.evidence(job) == Some(evidence)
                    && tool.works_on_files(job, path_key)
                    && (evidence != Evidence::Shape || tool.may_be_tried())
            })
            .collect();
        group.sort_by_key(|tool| {
            let is_deprecated = Words::of(&tool.info.description).has(DEPRECATED);
            let takes_only_a_path = tool.forms.iter().all(|form| form.slots.len() <= 1);
            (is_deprecated, takes_only_a_path)
        });
        if !group.is_empty() {
            groups.push(group);
        }
    }
    groups
}

/// For a tool that states no arguments: those of the built-in tools of the same name.
fn builtin_schema(name: &str) -> Value {
    let mut schemas = Vec::new();
    for profile in ["hash", "hex", "letter", "search-replace"] {
        if let Some(Ok(engine)) = Profile::builtin(profile).map(Engine::new) {
            let same_name = engine.tools().into_iter().filter(|tool| tool.name == name);
            schemas.extend(same_name.map(|tool| tool.schema));
        }
    }
    json!({"anyOf": schemas})
}

#[cfg(test)]
mod tests {
    use super::*;

    fn jobs_of(name: &str, description: &str, key: &str) -> Vec<&'static str> {
        let tools = [Offered::new(&ToolInfo {
            name: name.into(),
            description: description.into(),
            schema: json!({"properties": {key: {"type": "string"}}}),
        })];
        let jobs = [Job::Read, Job::Edit, Job::Write, Job::Undo].into_iter();
        jobs.filter(|&job| !for_job(&tools, job, None).is_empty())
            .map(Job::name)
            .collect()
    }

    #[test]
    fn takes_a_shell_for_no_job_whatever_its_name() {
        for (name, description, key) in [
            ("view", "Show a file by a shell command.", "command"),
            ("edit_files", "Runs a command that changes a file.", "cmd"),
            ("apply", "Edit a file with Python.", "code"),
            (
                "errand",
                "Hand over a line, and get its output back.",
                "line",
            ),
            ("chore", "Takes one line.", "what"),
            ("hub", "Supervises jobs on files.", "application"),
        ] {
            assert_eq!(jobs_of(name, description, key), [""; 0], "{name}");
        }
        assert_eq!(
            jobs_of("edit", "Edit a file by a list of commands.", "commands"),
            ["edit"]
        );
    }

    #[test]
    fn takes_a_tool_for_a_job_only_if_it_works_on_the_text_of_files() {
        assert_eq!(jobs_of("hashread", "", "path"), ["read"]);
        assert_eq!(jobs_of("get_lines", "", "doc"), ["read"]);
        assert_eq!(jobs_of("searchAndReplace", "", "file"), ["edit"]);
        assert_eq!(
            jobs_of("tweak", "Change lines that a read showed.", "doc"),
            ["edit"]
        );
        assert_eq!(
            jobs_of("revert", "Take back the last edit.", "steps"),
            ["undo"]
        );
        for (name, key) in [
            ("create_issue", "title"),
            ("update_ticket", "id"),
            ("rollback", "release"),
            ("notify", "channel"),
            ("delete_file", "path"),
            ("run_script", "path"),
            ("read_with_bash", "path"),
        ] {
            assert_eq!(jobs_of(name, "", key), [""; 0], "{name}");
        }
    }
}
