//! Makes a manifest of a proposed mapping, plays an edit by it on the runner, and looks at the bytes.

use anyhow::Result;
use bstr::ByteSlice;
use hashlab_corpus::{Action, Anchors, Case, Change, Edit, Span};
use hashlab_subject::call::Response;
use hashlab_subject::drive::Driver;
use regex::Regex;
use serde_json::{Map, Value, json};

use super::lab::{Lab, sample_lines};
use super::mapping::Mapping;
use super::reading::Reader;
use super::tools::{Job, Offered, for_job};

const SAMPLE: usize = 12;
pub(super) const NEW_LINES: [&str; 2] = ["a wholly new thought", "and one more below it"];

pub(super) fn owned(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.to_owned()).collect()
}

pub(super) fn replacing(from: usize, to: usize, lines: &[&str]) -> Edit {
    Edit::Replace(Span { from, to }, owned(lines))
}

/// What came of one call.
pub(super) struct Outcome {
    pub(super) name: String,
    pub(super) sent: Value,
    pub(super) response: Response,
    pub(super) after: Vec<String>,
    pub(super) is_right: bool,
    pub(super) is_untouched: bool,
}

/// What is to go wrong in a trial.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Upset<'a> {
    Nothing,
    /// The file is empty from the start.
    EmptyFile,
    /// Somebody rewrites this line after the read.
    Rewritten(usize),
    /// Somebody adds a line on top after the read.
    Moved,
    /// Somebody empties the file after the read.
    Emptied,
    /// The call names a file that does not exist.
    NoSuchFile,
    /// The file lies in the working folder itself, where whatever the program leaves there is in sight.
    AtRoot,
    /// Every placeholder whose name ends like this has one more letter.
    Spoiled(&'a str),
}

pub(super) struct Bench<'a> {
    pub(super) lab: &'a mut Lab,
    pub(super) reader: &'a Reader,
    /// The replies to calls that did what they should.
    pub(super) successes: Vec<String>,
}

impl Bench<'_> {
    /// The tools that might do a job, in groups.
    pub(super) fn tools_for<'t>(&self, tools: &'t [Offered], job: Job) -> Vec<Vec<&'t Offered>> {
        for_job(tools, job, Some(&self.reader.path_key))
    }

    pub(super) fn works(&mut self, mapping: &Mapping, edit: &Edit) -> Result<bool> {
        Ok(self.attempt(mapping, edit)?.is_right)
    }

    pub(super) fn attempt(&mut self, mapping: &Mapping, edit: &Edit) -> Result<Outcome> {
        self.attempt_with(mapping, std::slice::from_ref(edit), Upset::Nothing)
    }

    /// Reads a new sample, and sends edits whose numbers are all those of that read.
    pub(super) fn attempt_with(
        &mut self,
        mapping: &Mapping,
        edits: &[Edit],
        upset: Upset,
    ) -> Result<Outcome> {
        let name = self.lab.new_name();
        let case = case_of(&name, edits, upset);
        let Some(driver) = self.driver_of(mapping, edits, upset) else {
            return Ok(Outcome::unsent(
                name,
                "the edits cannot be put in this form",
            ));
        };
        let run = self.lab.play(mapping.tool(), &driver, &case)?;
        let Some((exchange, attempt)) = run.attempts().next() else {
            let mut outcome = Outcome::unsent(name, run.why_cut_short().unwrap_or_default());
            if let [_read, edit] = &run.exchanges[..] {
                outcome.sent = edit.call.arguments.clone();
            }
            return Ok(outcome);
        };
        // How lines end is left out, since a fault there is for the corpus to find.
        let lines_of = |bytes: &[u8]| -> Vec<String> {
            bytes
                .lines()
                .map(|line| line.to_str_lossy().into_owned())
                .collect()
        };
        let [before, after] = attempt.before_and_after().map(lines_of);
        let meant = attempt.expectation().meant();
        let is_untouched = after == before;
        // A reply to an edit that was followed to its new place may read like a refusal, and is none.
        if !is_untouched && !exchange.response.refused {
            self.successes.push(exchange.response.text.clone());
        }
        Ok(Outcome {
            name,
            sent: exchange.call.arguments.clone(),
            response: exchange.response.clone(),
            is_right: !is_untouched && meant.is_some_and(|meant| lines_of(&meant) == after),
            after,
            is_untouched,
        })
    }

    /// Drives the program by a manifest that has the read, and the mapping as its only operation.
    fn driver_of(&self, mapping: &Mapping, edits: &[Edit], upset: Upset) -> Option<Driver> {
        let reader = self.reader;
        let is_by_text = mapping.is_by_text();
        let operation = match edits.first()? {
            Edit::Replace(..) if is_by_text => "search",
            Edit::Replace(..) => "replace",
            Edit::After(0, _) => "fill",
            Edit::After(..) => "insert_after",
            Edit::Before(..) => "insert_before",
        };
        let call = |arguments: Value| json!({"tool": mapping.tool(), "arguments": spoiled(&arguments, upset)});
        let mut tree = if edits.len() == 1 && mapping.language.is_none() {
            json!({"edit": {operation: call(mapping.arguments())}})
        } else {
            let (arguments, item) = mapping.as_batch()?;
            let items = json!({operation: spoiled(&item, upset)});
            json!({"batch": {"call": call(arguments), "items": items, "line_prefix": mapping.line_prefix()}})
        };
        let rows = reader.row.iter().filter(|_| !is_by_text).map(Regex::as_str);
        let tokens = reader
            .tokens
            .iter()
            .map(|token| (token.name.clone(), json!(token.pattern.as_str())));
        tree["read"] = json!({
            "call": {"tool": reader.tool, "arguments": reader.arguments},
            "rows": Vec::from_iter(rows),
            "json": reader.json,
            "captures": Map::from_iter(tokens),
        });
        Driver::of_a_guess(hashlab_yaml::from_tree(&tree).ok()?).ok()
    }
}

impl Outcome {
    fn unsent(name: String, reason: &str) -> Self {
        Self {
            name,
            sent: Value::Null,
            response: Response::refused(reason),
            after: Vec::new(),
            is_right: false,
            is_untouched: true,
        }
    }
}

fn case_of(name: &str, edits: &[Edit], upset: Upset) -> Case {
    let theirs = || vec!["somebody else wrote this".to_owned()];
    let drift = match upset {
        Upset::Rewritten(line) => Some(Change::Reword(line, theirs())),
        Upset::Moved => Some(Change::Edit(Edit::After(0, theirs()))),
        Upset::Emptied => Some(Change::Edit(replacing(1, SAMPLE, &[]))),
        _ => None,
    };
    let mut steps = Vec::from_iter(drift.map(|change| Action::Drift(vec![change]).into()));
    steps.push(Action::Edit(edits.to_vec(), Anchors::Read).into());
    let lines = sample_lines(if upset == Upset::EmptyFile { 0 } else { SAMPLE });
    let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    let mut case = Case::new("guess", "guess", text.into(), steps);
    case.name = Some(name.to_owned());
    case.at_root = upset == Upset::AtRoot;
    case
}

/// The template, with something added after the placeholder that is to be wrong.
fn spoiled(template: &Value, upset: Upset) -> Value {
    let (ending, added) = match upset {
        Upset::NoSuchFile => ("{{path", ".absent"),
        Upset::Spoiled(ending) => (ending, "x"),
        _ => return template.clone(),
    };
    let placeholder = ending.to_owned() + "}}";
    let Ok(spoiled) = hashlab_corpus::map_strings(template, &mut |text| {
        Ok::<_, std::convert::Infallible>(
            text.replace(&placeholder, &format!("{placeholder}{added}")),
        )
    });
    spoiled
}
