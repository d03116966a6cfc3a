//! Writes a draft as YAML for people, with a comment on each key.

use std::convert::Infallible;

use hashlab_corpus::map_strings;
use hashlab_subject::manifest::{Transport, path_from_here};
use hashlab_text::{cut, safe};
use serde_json::{Value, json};

use super::draft::Draft;

const WIDTH: usize = 110;
const LONGEST_COMMENT: usize = 1500;

/// The keys in the order in which they are written, each with its comment.
const KEYS: [(&str, &str); 41] = [
    ("version", ""),
    ("name", "Its name in reports and baselines."),
    ("install", ""),
    ("transport", ""),
    (
        "command",
        "It is started in a scratch folder. {{here}} is the folder of this file, so save it where `init` was run.",
    ),
    ("env", ""),
    ("pass_env", "Variables of yours that it gets."),
    (
        "home_files",
        "Files that are written into its private home.",
    ),
    ("max_calls", ""),
    (
        "structured_replies",
        "Its rows are in `structuredContent`, and not in the text of a result.",
    ),
    ("timeout", "The seconds that a call may take."),
    ("paths", "How calls spell a path."),
    ("read", ""),
    ("read.call", ""),
    (
        "read.page",
        "Arguments to add for part of a file. {{first}} counts from 1, and {{skip}} from 0.",
    ),
    (
        "read.json",
        "The reply is JSON. This spells its rows as text, for the patterns below.",
    ),
    (
        "read.rows",
        "A row of the reply. Edits send its `anchor` back as {{start}} or {{end}}.",
    ),
    ("read.reply_rows", "The fresh rows in the reply to an edit."),
    ("read.refusal_rows", "The fresh rows that a refusal offers."),
    (
        "read.file_hash",
        "The token in a reply, which calls send back as {{file_hash}}.",
    ),
    (
        "read.captures",
        "More tokens, each sent back under its own name.",
    ),
    (
        "edit",
        "A whole call for each operation. One that is missing is made from `replace`.",
    ),
    (
        "guard",
        "An optional check. To send it, add +file-hash to the name of this file when you test it.",
    ),
    ("batch", ""),
    ("batch.call", "One call carries a list of edits."),
    ("batch.line_prefix", "This goes before each new line."),
    (
        "batch.items",
        "An item for each operation. One that is missing is made from `replace`.",
    ),
    (
        "batch.guard",
        "An optional check. To send it, add +file-hash to the name of this file when you test it.",
    ),
    ("batch.max_edits", "The most edits that a call may have."),
    ("batch.sequential", "Edits are sent from the bottom up."),
    (
        "forms",
        "Its other ways to make an edit. One that its schema states is listed even if it did not work.",
    ),
    ("preview", "Arguments that make an edit a preview."),
    (
        "has_root",
        "Its description says that it keeps to one folder.",
    ),
    (
        "empty_text_deletes",
        "One blank line could not be sent as a payload, so the cases that need one are left out.",
    ),
    ("refuses", "Limits, beyond which a refusal is no miss."),
    ("write", "The call that stores a whole file."),
    ("write_creates_only", "It would not overwrite a file."),
    ("undo", "The call that takes back the last edit."),
    (
        "refusal",
        "Some refusals came as normal replies. `text` matches those that were met.",
    ),
    (
        "state_files",
        "It leaves these beside the files that it edits, and its own description names them.",
    ),
    (
        "dialect",
        "Its calls are those of a built-in dialect, so it is also sent that dialect's malformed calls.",
    ),
];
/// Mappings that are written with a line for each key.
const BLOCKS: [&str; 9] = [
    "env",
    "home_files",
    "read",
    "read.captures",
    "edit",
    "batch",
    "batch.items",
    "forms",
    "refusal",
];

impl Draft {
    /// For a file in the working folder, which may be shared.
    pub(crate) fn to_portable_yaml(&self) -> String {
        let mut portable = self.clone();
        for key in ["command", "env", "home_files"] {
            if let Some(value) = portable.tree.get_mut(key) {
                let Ok(from_here) =
                    map_strings(value, &mut |text| Ok::<_, Infallible>(path_from_here(text)));
                *value = from_here;
            }
        }
        portable.to_yaml()
    }

    pub(super) fn to_yaml(&self) -> String {
        let mut out = String::new();
        let is_a_skeleton = self.tree["transport"] == json!(Transport::Command);
        if !is_a_skeleton {
            comment(
                &mut out,
                "",
                "Drafted by `hashlab init`. Each call below, `forms` apart, was confirmed by the bytes that it read or wrote.",
            );
        }
        comment(&mut out, "", &self.calls);
        for note in &self.notes {
            comment(&mut out, "", note);
        }
        for (key, about) in KEYS {
            for gap in self.gaps.iter().filter(|gap| gap.key == key) {
                comment(&mut out, "", &format!("GAP in `{key}`: {}", gap.why));
                comment(&mut out, "", &gap.next);
            }
            let Some(value) = self
                .tree
                .pointer(&format!("/{}", key.replace('.', "/")))
                .filter(|value| !value.is_null())
            else {
                continue;
            };
            let indent = if key.contains('.') { "  " } else { "" };
            let name = key.rsplit('.').next().unwrap_or(key);
            comment(&mut out, indent, about);
            match value {
                Value::Object(fields) if BLOCKS.contains(&key) => {
                    out += &format!("{indent}{name}:\n");
                    // The keys of these two have rows of their own in the table.
                    if !matches!(key, "read" | "batch") {
                        for (name, field) in fields {
                            out += &format!("{indent}  {}: {}\n", scalar(name), flow(field));
                        }
                    }
                }
                _ => out += &format!("{indent}{name}: {}\n", flow(value)),
            }
        }
        if is_a_skeleton {
            out += include_str!("skeleton.yaml");
        }
        out
    }
}

/// The text may hold a stranger's words, so it is kept from leaving the comment.
fn comment(out: &mut String, indent: &str, text: &str) {
    let text = safe(&cut(text, LONGEST_COMMENT).replace('\n', " "));
    let mut line = String::new();
    for word in text.split_whitespace() {
        if !line.is_empty() && line.len() + word.len() > WIDTH {
            *out += &format!("{indent}#{line}\n");
            line.clear();
        }
        line = format!("{line} {word}");
    }
    if !line.is_empty() {
        *out += &format!("{indent}#{line}\n");
    }
}

fn flow(value: &Value) -> String {
    match value {
        Value::Array(items) => format!(
            "[{}]",
            items.iter().map(flow).collect::<Vec<_>>().join(", ")
        ),
        Value::Object(fields) => {
            let pairs = fields
                .iter()
                .map(|(key, field)| format!("{}: {}", scalar(key), flow(field)));
            format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
        }
        Value::String(text) => scalar(text),
        other => other.to_string(),
    }
}

fn scalar(text: &str) -> String {
    const NOT_TEXT: [&str; 9] = [
        "true", "false", "null", "yes", "no", "on", "off", "nan", "inf",
    ];
    let is_a_word = text.starts_with(|each: char| each.is_ascii_alphabetic())
        && text
            .chars()
            .all(|each| each.is_ascii_alphanumeric() || each == '_' || each == '-')
        && !NOT_TEXT.contains(&text.to_lowercase().as_str());
    if is_a_word {
        return text.to_owned();
    }
    if text.contains(['\\', '"']) && !text.contains('\n') && safe(text) == text {
        return format!("'{}'", text.replace('\'', "''"));
    }
    let mut quoted = String::from('"');
    for character in text.chars() {
        let plain = character.to_string();
        match character {
            '"' | '\\' => quoted += &format!("\\{character}"),
            '\n' => quoted += "\\n",
            _ if safe(&plain) != plain => quoted += &format!("\\u{:04x}", character as u32),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
