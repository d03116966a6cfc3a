//! Takes the user's text out of a case. What stays is which lines are blank, indented or alike.

use std::collections::HashMap;

use hashlab_corpus::{Action, Case, Change, Edit};
use serde_json::Value;

/// Gives each distinct line a made-up one.
#[derive(Default)]
struct StandIns {
    numbers: HashMap<String, usize>,
}

impl StandIns {
    fn line(&mut self, line: &str) -> String {
        let line = line.replace("{{braces}}", "{{");
        let is_frame = |each: char| each.is_whitespace() || each == '\u{feff}';
        let core = line.trim_matches(is_frame);
        if core.is_empty() {
            return line;
        }
        let next = self.numbers.len() + 1;
        let number = self.numbers.entry(core.to_owned()).or_insert(next);
        line.replacen(core, &format!("value_{number} = step({number})"), 1)
    }

    fn text(&mut self, text: &str) -> String {
        text.split_inclusive('\n')
            .map(|line| self.line(line))
            .collect()
    }

    fn lines(&mut self, lines: &mut [String]) {
        for line in lines {
            *line = self.line(line);
        }
    }

    /// A text, or a list of them.
    fn value(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.text(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.value(item)),
            _ => {}
        }
    }

    fn edit(&mut self, edit: &mut Edit) {
        let (Edit::Replace(_, lines) | Edit::After(_, lines) | Edit::Before(_, lines)) = edit;
        self.lines(lines);
    }
}

/// The case must be made of intents and drift, or of a call that hashlab itself has written.
pub(super) fn replace_all_text(case: &mut Case) {
    let mut stand_ins = StandIns::default();
    case.file = case.file.as_deref().map(|text| stand_ins.text(text).into());
    for step in &mut case.steps {
        match &mut step.action {
            Action::Edit(edits, _) => edits.iter_mut().for_each(|edit| stand_ins.edit(edit)),
            Action::Drift(changes) => {
                for change in changes {
                    match change {
                        Change::Edit(edit) => stand_ins.edit(edit),
                        Change::Reword(_, lines) => stand_ins.lines(lines),
                        _ => {}
                    }
                }
            }
            Action::Call(arguments) => {
                for edit in arguments["edits"].as_array_mut().into_iter().flatten() {
                    for key in ["lines", "search", "replace"] {
                        edit.get_mut(key)
                            .into_iter()
                            .for_each(|value| stand_ins.value(value));
                    }
                }
            }
            _ => {}
        }
        for text in step
            .expect
            .accept
            .iter_mut()
            .flatten()
            .chain(&mut step.expect.as_sent)
        {
            *text = stand_ins.text(text);
        }
    }
}
