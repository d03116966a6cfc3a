//! Calls that somebody else wrote in a subject's own words, such as a live model. They reach only its tools for one file.

use hashlab_corpus::{Action, MAIN_FILE, map_strings};
use serde_json::{Value, json};

use super::Driver;
use super::literal::names_a_file;
use crate::call::Call;
use crate::manifest::CallTemplate;

/// Why a call is not passed on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Barred {
    OtherTool,
    OtherPath,
}

impl Driver {
    /// The names of the tools that read, edit, write and undo. A shell is left out, even if it is how the subject reads.
    pub fn file_tools(&self) -> Vec<&str> {
        let manifest = &self.manifest;
        let mut calls = self.edit_calls();
        calls.extend(
            [&manifest.read.call]
                .into_iter()
                .chain(&manifest.write)
                .chain(&manifest.undo),
        );
        let runs_a_command =
            |call: &CallTemplate| json!(call).to_string().contains("{{quoted_path}}");
        let shells: Vec<_> = calls
            .iter()
            .filter(|call| runs_a_command(call))
            .map(|call| &call.tool)
            .collect();
        let mut tools = Vec::new();
        for call in &calls {
            if !call.tool.is_empty()
                && !shells.contains(&&call.tool)
                && !tools.contains(&call.tool.as_str())
            {
                tools.push(call.tool.as_str());
            }
        }
        tools
    }

    /// The main one comes first.
    pub fn edit_calls(&self) -> Vec<&CallTemplate> {
        let batch = self.manifest.batch.iter().map(|batch| &batch.call);
        batch.chain(self.manifest.edit.each()).collect()
    }

    /// `path` is the subject's spelling of the one file that the call may name.
    pub fn own_call(&self, tool: &str, arguments: Value, path: &str) -> Result<Call, Barred> {
        if !self.file_tools().contains(&tool) {
            return Err(Barred::OtherTool);
        }
        if names_another_file(&arguments, false, path) {
            return Err(Barred::OtherPath);
        }
        Ok(Call {
            tool: tool.into(),
            arguments,
            ..Call::default()
        })
    }

    /// The tool that a case's literal calls are for, if its dialect is `SUBJECT/TOOL` for this subject.
    pub fn tool_named_by<'a>(&self, dialect: Option<&'a str>) -> Option<&'a str> {
        dialect?
            .strip_prefix(&self.manifest.name)?
            .strip_prefix('/')
    }

    /// Such a literal call. The case's own name for its file becomes `path`.
    pub fn saved_call(&self, tool: &str, action: &Action, path: &str) -> Option<Call> {
        let Action::RawCall(text) = action else {
            return None;
        };
        let text = text.replace("{{braces}}", "{{");
        let arguments = serde_json::from_str(&text).unwrap_or(Value::String(text));
        let Ok(arguments) = map_strings(&arguments, &mut |text| {
            Ok::<_, std::convert::Infallible>(text.replace(MAIN_FILE, path))
        });
        self.own_call(tool, arguments, path).ok()
    }
}

/// A patch has its path in the middle of other text, so every string is looked at, and not just those under a key for paths.
fn names_another_file(value: &Value, is_a_path: bool, path: &str) -> bool {
    match value {
        Value::Array(items) => items
            .iter()
            .any(|item| names_another_file(item, is_a_path, path)),
        Value::Object(fields) => fields
            .iter()
            .any(|(key, item)| names_another_file(item, names_a_file(key), path)),
        Value::String(text) => match serde_json::from_str(text) {
            Ok(inner @ (Value::Array(_) | Value::Object(_))) => {
                names_another_file(&inner, is_a_path, path)
            }
            _ => {
                let is_the_file = text.trim().trim_start_matches("./").starts_with(path);
                (is_a_path && !is_the_file) || has_an_outside_path(&text.replace(path, MAIN_FILE))
            }
        },
        _ => false,
    }
}

/// Whether any word of a text could be a path that leaves the folder, such as `/etc/hosts`, `~/x` or `a/../..`.
pub fn has_an_outside_path(text: &str) -> bool {
    let unescaped = text
        .replace("\\/", "/")
        .replace("\\n", "\n")
        .replace("\\t", "\t");
    let mut words =
        unescaped.split(|each: char| each.is_whitespace() || "\"'`,;=:#@|<>()[]{}".contains(each));
    words.any(|word| {
        let goes_up =
            word.split(['/', '\\']).any(|part| part == "..") && word.contains(['/', '\\']);
        let starts_elsewhere = word.starts_with(['/', '~']) && word.contains(char::is_alphanumeric);
        // A tool that mends broken JSON would decode these.
        let hides_a_mark = ["\\u002", "\\u007", "\\u005"]
            .iter()
            .any(|escape| word.contains(escape));
        goes_up || starts_elsewhere || hides_a_mark
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_one_file_may_be_named_wherever_its_path_stands() {
        let is_barred =
            |arguments: Value| names_another_file(&arguments, false, "/scratch/c1/f.txt");
        assert!(!is_barred(
            json!({"path": "/scratch/c1/f.txt", "text": "a / b // c 0..9 ..."})
        ));
        assert!(!is_barred(
            json!({"file_paths": ["/scratch/c1/f.txt:1-5"], "file_hash": "ab"})
        ));
        assert!(!is_barred(json!(
            "*** Update File: /scratch/c1/f.txt\n-a\n+b"
        )));
        for arguments in [
            json!({"path": "other.txt"}),
            json!({"file_paths": ["/"]}),
            json!({"path": "/scratch/c1/f.txt/../../../x"}),
            json!({"edits": "[{\"path\": \"example.invalid\"}]"}),
            json!({"edits": "[{\"to\": \"\\u002fx\""}),
            json!({"input": "[~/x#AB12]\nPUT 1"}),
            json!("*** Update File: /scratch/c1/f.txt\n*** Move to: ../x"),
        ] {
            assert!(is_barred(arguments.clone()), "{arguments}");
        }
    }
}
