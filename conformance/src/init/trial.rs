//! Sends edits by a proposed mapping, each time to a new file, and looks at the bytes.

use anyhow::Result;
use hashlab_corpus::{Edit, Span};
use serde_json::{Value, json};

use super::guess::{Guess, Spelling};
use super::lab::{Lab, sample_lines};
use super::reading::Reader;
use super::schema::at;
use super::tools::{Job, Offered, for_job};
use crate::call::Response;
use crate::manifest::template;

const SAMPLE: usize = 12;
pub(super) const NEW_LINES: [&str; 2] = ["a wholly new thought", "and one more below it"];
pub(super) const LISTED: &str = "{{lines}}";
pub(super) const JOINED: &str = "{{text}}";
pub(super) const ENDED: &str = "{{ended_text}}";

pub(super) fn owned(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.to_owned()).collect()
}

pub(super) fn replacing(from: usize, to: usize, lines: &[&str]) -> Edit {
    Edit::Replace(Span { from, to }, owned(lines))
}

/// A guess with all its details settled.
#[derive(Clone)]
pub(super) struct Mapping<'a> {
    pub(super) guess: Guess<'a>,
    pub(super) spelling: Spelling,
    /// The placeholder of the new lines.
    pub(super) payload: &'static str,
}

impl Mapping<'_> {
    pub(super) fn tool(&self) -> &str {
        &self.guess.tool.info.name
    }

    pub(super) fn arguments(&self) -> Value {
        self.guess.arguments(&self.spelling, self.payload)
    }

    pub(super) fn mentions(&self, text: &str) -> bool {
        self.arguments().to_string().contains(text)
    }

    pub(super) fn has_a_string_payload(&self) -> bool {
        self.mentions(JOINED) || self.mentions(ENDED)
    }

    /// Whether it sends more of a row than its number.
    pub(super) fn sends_line_hashes(&self) -> bool {
        ["{{start}}", "{{start_row}}", "{{start_hash}}"]
            .iter()
            .any(|name| self.mentions(name))
    }

    /// The arguments with `{{edits}}` in place of their list, and the item that was in it.
    pub(super) fn as_batch(&self) -> Option<(Value, Value)> {
        let mut arguments = self.arguments();
        let list = std::mem::replace(
            at(&mut arguments, self.guess.form.list.as_ref()?),
            json!("{{edits}}"),
        );
        // A list with no payload and no anchor in it is no list of edits.
        let outside = arguments.to_string();
        let is_of_edits = ["{{start", "{{end", "{{text", "{{lines", "{{old_text"]
            .iter()
            .all(|name| !outside.contains(name));
        if is_of_edits {
            Some((arguments, list.get(0)?.clone()))
        } else {
            None
        }
    }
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
        let lines = sample_lines(if upset == Upset::EmptyFile { 0 } else { SAMPLE });
        let name = self.lab.new_file(&lines)?;
        let read = self.reader.read(self.lab, &name)?.text;
        let mut before = lines.clone();
        let mut path = self.lab.spell(&name);
        match upset {
            Upset::Rewritten(line) => before[line - 1] = "somebody else wrote this".into(),
            Upset::Moved => before.insert(0, "somebody else wrote this".into()),
            Upset::Emptied => before.clear(),
            Upset::NoSuchFile => path += ".absent",
            _ => {}
        }
        if before != lines {
            self.lab.put(&name, &before)?;
        }

        let shown = Shown {
            reader: self.reader,
            rows: self.reader.spelled(&read),
            read: &read,
            lines: &lines,
            path,
            upset,
        };
        let sent = shown.arguments(mapping, edits);
        let response = match &sent {
            Some(arguments) => self
                .lab
                .call(Job::Edit, mapping.tool(), arguments.clone())?,
            None => Response::refused("the read did not show all that the call needs"),
        };
        let after = self.lab.lines_of(&name)?;
        let is_untouched = after == before;
        let is_right = after == applied(&before, edits) && !is_untouched;
        // A reply to an edit that was followed to its new place may read like a refusal, and is none.
        if is_right || (upset == Upset::Moved && !is_untouched && !response.refused) {
            self.successes.push(response.text.clone());
        }
        Ok(Outcome {
            name,
            sent: sent.unwrap_or_default(),
            response,
            after,
            is_right,
            is_untouched,
        })
    }
}

/// What a read showed, from which placeholders take their values.
struct Shown<'a> {
    reader: &'a Reader,
    read: &'a str,
    rows: String,
    lines: &'a [String],
    path: String,
    upset: Upset<'a>,
}

impl Shown<'_> {
    fn arguments(&self, mapping: &Mapping, edits: &[Edit]) -> Option<Value> {
        let fill = |template: &Value, edit: &Edit| {
            template::fill(template, &|name| self.value(name, edit)).ok()
        };
        if let [edit] = edits {
            return fill(&mapping.arguments(), edit);
        }
        let (call, item) = mapping.as_batch()?;
        let items: Value = edits
            .iter()
            .map(|edit| fill(&item, edit))
            .collect::<Option<_>>()?;
        let values = |name: &str| match name {
            "edits" => Some(items.clone()),
            _ => self.value(name, edits.first()?),
        };
        template::fill(&call, &values).ok()
    }

    fn value(&self, name: &str, edit: &Edit) -> Option<Value> {
        let value = self.true_value(name, edit)?;
        match (self.upset, value.as_str()) {
            (Upset::Spoiled(ending), Some(text)) if name.ends_with(ending) => {
                Some(json!(format!("{text}x")))
            }
            _ => Some(value),
        }
    }

    fn true_value(&self, name: &str, edit: &Edit) -> Option<Value> {
        let span = edit.named();
        let (side, part) = name.split_once('_').unwrap_or((name, "anchor"));
        Some(match (name, side) {
            ("path", _) => json!(self.path),
            ("lines", _) => json!(edit.lines()),
            ("text", _) => json!(edit.lines().join("\n")),
            ("ended_text", _) => json!(
                edit.lines()
                    .iter()
                    .flat_map(|line| [line, "\n"])
                    .collect::<String>()
            ),
            ("old_text", _) => json!(self.lines.get(span.indexes())?.join("\n")),
            (_, "start") => self.part_of_row(span.from, part)?,
            (_, "end") => self.part_of_row(span.to, part)?,
            _ => {
                let token = self.reader.tokens.iter().find(|token| token.name == name)?;
                json!(token.value(self.read)?)
            }
        })
    }

    fn part_of_row(&self, line: usize, part: &str) -> Option<Value> {
        let text = self.lines.get(line.checked_sub(1)?)?;
        let row = self.rows.lines().find(|row| row.contains(text))?;
        let found = self.reader.row.as_ref()?.captures(row)?;
        Some(match part {
            "number" => json!(line),
            "row" => json!(row[found.name("anchor")?.start()..]),
            group => json!(found.name(group)?.as_str()),
        })
    }
}

/// The lines as they should be after edits that are all numbered against them.
fn applied(lines: &[String], edits: &[Edit]) -> Vec<String> {
    let mut bottom_up: Vec<_> = edits.iter().collect();
    bottom_up.sort_by_key(|edit| std::cmp::Reverse(edit.named().from));
    let mut lines = lines.to_vec();
    for edit in bottom_up {
        let gone = match edit {
            Edit::Replace(span, _) => span.from - 1..span.to,
            Edit::After(line, _) => *line..*line,
            Edit::Before(line, _) => line - 1..line - 1,
        };
        if gone.start <= gone.end && gone.end <= lines.len() {
            lines.splice(gone, edit.lines().to_vec());
        }
    }
    lines
}
