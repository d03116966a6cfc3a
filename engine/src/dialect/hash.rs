//! The op/pos/end/lines dialect.

use hashlab_formats::{Breaks, Format};
use serde_json::{Map, Value, json};

use super::fields::{Fields, strings};
use super::{Dialect, Page, ReplyStyle, Shape, Tool, object_schema, row_shape, unknown_tool};
use crate::refusal::Problem;
use crate::request::{Edit, EditCall, Op, Read, Request, Window, Write};

/// Stands above and below the rows of a read.
const DIVIDER: &str = "========";
/// What a read around a line shows unless it says otherwise.
const ROWS_BEFORE: usize = 5;
const ROWS_AFTER: usize = 10;

pub(super) struct Hash;

impl Dialect for Hash {
    fn name(&self) -> &'static str {
        "hash"
    }

    fn shape(&self) -> &'static Shape {
        &Shape {
            tool: "edit_file",
            path: "path",
            edits: Some("edits"),
            file_hash: Some("expected_file_hash"),
            op: Some("op"),
            synonyms: &[
                ("replace", "replace"),
                ("replace_range", "replace"),
                ("replace_line", "replace"),
                ("replace_lines", "replace"),
                ("delete", "replace"),
                ("append", "append"),
                ("insert_after", "append"),
                ("prepend", "prepend"),
                ("insert_before", "prepend"),
            ],
            anchors: &["pos", "end"],
            payload: "lines",
            payload_string: true,
            payload_list: true,
            comments: &[],
            anchored: true,
            quotes_lines: false,
            reply: ReplyStyle::Summary,
        }
    }

    fn tools(&self, format: &Format) -> Vec<Tool> {
        let (row, anchor) = row_shape(format);
        let text = json!({"type": "string"});
        let count = |least: u8| json!({"type": "integer", "minimum": least});
        let edit = json!({
            "op": {"type": "string", "enum": ["replace", "append", "prepend"]},
            "pos": text,
            "end": text,
            "lines": {"anyOf": [{"type": "array", "items": text}, text, {"type": "null"}]},
        });
        let read = json!({
            "path": text, "offset": count(0), "limit": count(1),
            "around_line": count(1), "before": count(0), "after": count(0),
        });
        let edits =
            json!({"type": "array", "minItems": 1, "items": object_schema(&["op", "lines"], edit)});
        vec![
            Tool::new(
                "read_file",
                format!(
                    "Show a file, each line as {row}. `offset` is the number of lines to skip."
                ),
                object_schema(&["path"], read),
            )
            .read_only(),
            Tool::new(
                "edit_file",
                format!(
                    "Change lines, named by their {anchor} anchors from read_file. `replace` puts `lines` in place of \
                     line `pos`, or of `pos` to `end`; an empty list deletes. `append` and `prepend` put them after or \
                     before `pos`, or at the file's end or top without it. `lines` is bare text, with no anchors."
                ),
                object_schema(
                    &["path", "edits"],
                    json!({"path": text, "edits": edits, "expected_file_hash": text}),
                ),
            ),
            Tool::new(
                "write_file",
                "Create a file, or replace all of one.",
                object_schema(&["path", "content"], json!({"path": text, "content": text})),
            ),
        ]
    }

    fn decode(
        &self,
        tool: &str,
        arguments: Map<String, Value>,
        _: Breaks,
    ) -> Result<Request, Vec<Problem>> {
        let mut fields = Fields::new(arguments);
        let path = fields.string("path");
        let request = match tool {
            "read_file" => Request::Read(Read {
                path,
                window: window(&mut fields),
                raw: false,
            }),
            "write_file" => Request::Write(Write {
                path,
                content: fields.string("content"),
                create_only: false,
            }),
            "edit_file" => {
                let file_hash = fields
                    .optional_string("expected_file_hash")
                    .filter(|hash| !hash.is_empty());
                let edits = fields.list("edits", edit);
                fields.refuse_unused();
                Request::Edit(EditCall {
                    path,
                    file_hash,
                    edits,
                })
            }
            _ => return Err(unknown_tool(tool)),
        };
        fields.finish(request)
    }

    fn example(&self, path: &str, anchor: &str, _: &str) -> Value {
        json!({"path": path, "edits": [{"op": "replace", "pos": anchor, "lines": ["the new line"]}]})
    }

    fn frame(&self, page: &Page) -> (String, String) {
        let Page {
            path,
            bytes,
            total,
            shown,
            ..
        } = page;
        let mut head = format!("path: {path}\nbytes: {bytes}\nlines: {total}\n");
        if let Some(hash) = page.file_hash {
            head += &format!("file_hash: {hash}\n");
        }
        let first_number = (shown.start + 1).min(shown.end);
        head += &format!("range: {first_number}-{}\n", shown.end);
        head += &format!("truncated: {}\n\n{DIVIDER}\n", shown.end < *total);
        (head, DIVIDER.to_owned() + &page.stop_notice(shown.end))
    }
}

fn window(fields: &mut Fields) -> Window {
    let offset = fields.count("offset", 0);
    let limit = fields.count("limit", 1);
    let around_line = fields.count("around_line", 1);
    let before = fields.count("before", 0).unwrap_or(ROWS_BEFORE);
    let after = fields.count("after", 0).unwrap_or(ROWS_AFTER);
    // The original takes this key. Its type is checked, and there are no ignore rules to respect.
    fields.flag("respect_git_ignore");
    match around_line {
        Some(line) => Window {
            at: line - 1,
            before,
            count: Some(after.saturating_add(1)),
            clamp: true,
        },
        None => Window {
            at: offset.unwrap_or(0),
            before: 0,
            count: limit,
            clamp: true,
        },
    }
}

fn edit(fields: &mut Fields) -> Edit {
    let op = fields.required("op", "`replace`, `append` or `prepend`", |op| {
        match op.as_str()? {
            "replace" => Some(Op::Replace),
            "append" => Some(Op::InsertAfter),
            "prepend" => Some(Op::InsertBefore),
            _ => None,
        }
    });
    let start = fields.optional_string("pos");
    let end = fields.optional_string("end");
    let mut lines_were_string = false;
    let lines = fields.optional(
        "lines",
        "a list of strings, a string or null",
        |lines| match lines {
            Value::Null => Some(Vec::new()),
            Value::String(text) => {
                lines_were_string = true;
                Some(text.split('\n').map(String::from).collect())
            }
            list => strings(list),
        },
    );
    fields.refuse_unused();
    let mut edit = Edit {
        lines_were_string,
        ..Edit::new(op, start, end, lines)
    };
    let given = |anchor: &Option<String>| anchor.as_ref().is_some_and(|anchor| !anchor.is_empty());
    if op != Op::Replace && given(&edit.start) && given(&edit.end) && edit.start != edit.end {
        edit.unused.push("end".into());
    }
    edit
}
