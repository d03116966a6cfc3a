//! The steps of a case.

mod action;
mod convert;
mod wire;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Edit, MAIN_FILE, Slip};
pub use action::{Action, Amendment, Anchors, Argument, Client, Expect, Shape, Swap};
use wire::WireStep;

/// Stands in new text for half of a surrogate pair, which no YAML can hold. A program is sent `\ud83d` in its place.
pub const HALF_A_PAIR: char = '\u{10fffd}';

/// One thing that happens.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WireStep", into = "WireStep")]
pub struct Step {
    /// What happens.
    pub action: Action,
    /// The file, if it is not `f.txt`.
    pub path: Option<String>,
    /// How a read spells that path, if it differs, such as `./f.txt`.
    pub spelling: Option<String>,
    /// What the case states about the result, over what the oracle derives.
    pub expect: Expect,
    /// A name by which later steps can use this step's reply.
    pub label: Option<String>,
    /// The label of the reply that its line numbers and anchors come from.
    pub from: Option<String>,
    /// The label of a reply whose rows, tags and all, are sent in place of the new lines that have their text.
    pub pasted: Option<String>,
    /// The mistake with which an intent is written.
    pub slip: Option<Slip>,
    /// Who takes the step.
    pub client: Client,
    /// Its call is sent while that of the step before it is still in flight.
    pub together: bool,
    /// It is skipped for a subject that cannot be asked, and the case goes on.
    pub optional: bool,
    /// The edit is sent as a preview, with the manifest's `preview` arguments, and must change nothing.
    pub preview: bool,
    /// During the call, no file can grow beyond half the size of the step's own.
    pub disk_full: bool,
    /// The drift leaves the file's time as it was.
    pub keeps_time: bool,
    /// A change to one argument of the call.
    pub argument: Option<Argument>,
}

impl Step {
    /// The file that the step concerns.
    pub fn path(&self) -> &str {
        self.path.as_deref().unwrap_or(MAIN_FILE)
    }

    /// Whether the subject is asked to change a file, and is judged on it.
    pub fn is_judged(&self) -> bool {
        matches!(
            self.action,
            Action::Edit(..)
                | Action::Amend(_)
                | Action::Call(_)
                | Action::RawCall(_)
                | Action::Write(_)
                | Action::WriteBack
                | Action::WriteWithoutContent
                | Action::Undo
        )
    }

    /// Whether its call has an option whose meaning only the tool knows.
    pub fn has_an_unknown_option(&self) -> bool {
        let argument = self.argument.as_ref();
        argument.is_some_and(Argument::is_an_unknown_option)
    }

    /// Whether its new text holds half of a surrogate pair.
    pub fn has_half_a_pair(&self) -> bool {
        match &self.action {
            Action::Edit(edits, _) => {
                let mut lines = edits.iter().flat_map(Edit::lines);
                lines.any(|line| line.contains(HALF_A_PAIR))
            }
            Action::Write(text) => text.contains(HALF_A_PAIR),
            _ => false,
        }
    }

    /// Whether it states whole texts of the file, which would be wrong for any other file.
    pub(crate) fn lists_results(&self) -> bool {
        self.expect.accept.is_some() || !self.expect.as_sent.is_empty()
    }

    /// Whether the case knows what the step was meant to write.
    pub fn has_known_meaning(&self) -> bool {
        let lists_no_result = self.expect.accept.as_ref().is_some_and(Vec::is_empty);
        let is_a_stand_in = self.slip.as_ref().is_some_and(|slip| slip.unsure);
        !self.expect.unsure && !lists_no_result && !is_a_stand_in
    }
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        Self {
            action,
            path: None,
            spelling: None,
            expect: Expect::default(),
            label: None,
            from: None,
            pasted: None,
            slip: None,
            client: Client::First,
            together: false,
            optional: false,
            preview: false,
            disk_full: false,
            keeps_time: false,
            argument: None,
        }
    }
}
