//! The operation/line/new dialect, with one edit in a call.

use hashlab_formats::{Breaks, Format, Lines, Splitting};
use serde_json::{Map, Value, json};

use super::fields::Fields;
use super::{Dialect, Page, ReplyStyle, Shape, Tool, object_schema, row_shape, unknown_tool};
use crate::refusal::Problem;
use crate::request::{Edit, EditCall, Op, Read, Request, Window, Write};
use crate::text::excerpt;

const ANCHOR_KEYS: [&str; 4] = ["line", "start", "end", "after"];

pub(super) struct Hex;

impl Dialect for Hex {
    fn name(&self) -> &'static str {
        "hex"
    }

    fn shape(&self) -> &'static Shape {
        &Shape {
            tool: "hashline_edit",
            path: "filepath",
            edits: None,
            file_hash: None,
            op: Some("operation"),
            synonyms: &[
                ("replace", "replace"),
                ("replace_line", "replace"),
                ("replace_range", "replace_range"),
                ("replace_lines", "replace_range"),
                ("delete", "replace_range"),
                ("insert_after", "insert_after"),
                ("append", "insert_after"),
            ],
            anchors: &ANCHOR_KEYS,
            payload: "new",
            payload_string: true,
            payload_list: false,
            comments: &[],
            anchored: true,
            quotes_lines: false,
            reply: ReplyStyle::UnifiedDiff,
        }
    }

    fn tools(&self, format: &Format) -> Vec<Tool> {
        let (row, anchor) = row_shape(format);
        let text = json!({"type": "string"});
        let number = json!({"type": "integer"});
        let edit = json!({
            "filepath": text,
            "operation": {"type": "string", "enum": ["replace", "replace_range", "insert_after"]},
            "line": text, "start": text, "end": text, "after": text, "new": text,
        });
        vec![
            Tool::new(
                "read_file",
                format!(
                    "Show a file, each line as {row}. `offset` is the number of lines to skip."
                ),
                object_schema(
                    &["filepath"],
                    json!({"filepath": text, "offset": number, "limit": number}),
                ),
            )
            .read_only(),
            Tool::new(
                "hashline_edit",
                format!(
                    "Change lines, named by their {anchor} anchors from read_file. `replace` puts the one line `new` in \
                     place of `line`. `replace_range` puts `new` in place of `start` to `end`; empty text deletes. \
                     `insert_after` puts it below `after`. `new` is bare text, with no anchors."
                ),
                object_schema(&["filepath", "operation"], edit),
            ),
            Tool::new(
                "write_file",
                "Create a file that does not exist yet.",
                object_schema(
                    &["filepath", "content"],
                    json!({"filepath": text, "content": text}),
                ),
            ),
        ]
    }

    fn decode(
        &self,
        tool: &str,
        arguments: Map<String, Value>,
        breaks: Breaks,
    ) -> Result<Request, Vec<Problem>> {
        let mut fields = Fields::new(arguments);
        let path = fields.string("filepath");
        let request = match tool {
            "read_file" => {
                fields.drop_null("limit");
                let at = integer(&mut fields, "offset").unwrap_or(0);
                let count = integer(&mut fields, "limit");
                Request::Read(Read {
                    path,
                    window: Window {
                        at,
                        count,
                        ..Window::default()
                    },
                    raw: false,
                })
            }
            "write_file" => Request::Write(Write {
                path,
                content: fields.string("content"),
                create_only: true,
            }),
            "hashline_edit" => Request::Edit(EditCall {
                path,
                file_hash: None,
                edits: vec![edit(&mut fields, breaks)],
            }),
            _ => return Err(unknown_tool(tool)),
        };
        fields.finish(request)
    }

    fn example(&self, path: &str, anchor: &str, _: &str) -> Value {
        json!({"filepath": path, "operation": "replace", "line": anchor, "new": "the new line"})
    }

    fn frame(&self, page: &Page) -> (String, String) {
        let note = if page.shown.end < page.total {
            format!("More lines follow line {}.", page.shown.end)
        } else {
            format!("That is the end. Lines in the file: {}.", page.total)
        };
        let stop_notice = page.stop_notice(page.shown.end);
        (
            "<file>\n".into(),
            format!("\n({note})\n</file>{stop_notice}"),
        )
    }
}

/// An integer as Python sees one, so that `2.0` does not pass. A negative one acts as 0.
fn integer(fields: &mut Fields, key: &str) -> Option<usize> {
    fields.optional(key, "an integer", |value| {
        if value.as_i64().is_some_and(i64::is_negative) {
            return Some(0);
        }
        value.as_u64().map(|count| count as usize)
    })
}

fn edit(fields: &mut Fields, breaks: Breaks) -> Edit {
    let operation = fields.string("operation");
    let mut anchors = Vec::new();
    for key in ANCHOR_KEYS {
        fields.drop_null(key);
        if let Some(anchor) = fields.optional_string(key) {
            anchors.push((key, anchor));
        }
    }
    let mut edit = Edit {
        needs_anchor: true,
        ..Edit::default()
    };
    let needed_keys: &[&str] = match operation.as_str() {
        "replace" => &["line"],
        "replace_range" => &["start", "end"],
        "insert_after" => &["after"],
        _ => &[],
    };
    if operation == "insert_after" {
        edit.op = Op::InsertAfter;
    }
    if let Some(text) = fields.optional_string("new") {
        // `replace` takes its text for one line, whatever breaks it holds.
        edit.lines = Some(if operation == "replace" {
            vec![text]
        } else {
            split(&text, breaks)
        });
    }

    let is_complete = needed_keys
        .iter()
        .all(|needed| anchors.iter().any(|(key, _)| key == needed));
    if needed_keys.is_empty() {
        let given = excerpt(&operation);
        edit.fault = Some(format!(
            "`operation` is {given}. It must be `replace`, `replace_range` or `insert_after`."
        ));
    } else if !is_complete {
        edit.fault = Some(format!(
            "`{operation}` needs `{}`.",
            needed_keys.join("` and `")
        ));
    }
    for (key, anchor) in anchors {
        if !needed_keys.contains(&key) {
            if edit.fault.is_none() && !anchor.is_empty() {
                edit.unused.push(key.into());
            }
        } else if key == "end" {
            edit.end = Some(anchor);
        } else {
            edit.start = Some(anchor);
        }
    }
    edit.unused.extend(fields.unused());
    edit
}

fn split(text: &str, breaks: Breaks) -> Vec<String> {
    let mut splitting = Splitting::at(breaks);
    splitting.keep_bom = true;
    let lines = Lines::new(text.as_bytes(), splitting);
    lines.all().map(|line| line.text().into_owned()).collect()
}
