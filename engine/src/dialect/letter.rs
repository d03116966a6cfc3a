//! The range/lines dialect, whose anchors are whole rows.

use hashlab_formats::{Breaks, Format};
use serde_json::{Map, Value, json};

use super::fields::{Fields, strings};
use super::{Dialect, ReplyStyle, Shape, Tool, object_schema, row_shape, unknown_tool};
use crate::refusal::{Kind, Problem};
use crate::request::{Edit, EditCall, Op, Read, Request, Window, Write};

const COMMENTS: [&str; 2] = ["intent", "rationale"];

pub(super) struct Letter;

impl Dialect for Letter {
    fn name(&self) -> &'static str {
        "letter"
    }

    fn shape(&self) -> &'static Shape {
        &Shape {
            tool: "edit",
            path: "path",
            edits: Some("edits"),
            file_hash: None,
            op: None,
            synonyms: &[],
            anchors: &["range"],
            payload: "lines",
            payload_string: false,
            payload_list: true,
            comments: &COMMENTS,
            anchored: true,
            quotes_lines: true,
            reply: ReplyStyle::AnchoredDiff,
        }
    }

    fn tools(&self, format: &Format) -> Vec<Tool> {
        let (row, _) = row_shape(format);
        let text = json!({"type": "string"});
        let count = json!({"type": "integer", "minimum": 1});
        let edit = json!({
            "range": {"type": "array", "items": text, "minItems": 2, "maxItems": 2},
            "lines": {"type": "array", "items": text},
            "intent": text,
            "rationale": text,
        });
        let read =
            json!({"path": text, "offset": count, "limit": count, "raw": {"type": "boolean"}});
        let edits = json!({"type": "array", "minItems": 1, "items": object_schema(&["range", "lines"], edit)});
        let write = json!({"path": text, "content": text, "intent": text, "rationale": text});
        vec![
            Tool::new(
                "read",
                format!(
                    "Show a file, each line as {row}. `offset` is the number of the first line."
                ),
                object_schema(&["path"], read),
            )
            .read_only(),
            Tool::new(
                "edit",
                format!(
                    "Put `lines` in place of a `range`: its first and its last row, each copied whole as {row}. An empty \
                     list deletes. To insert, repeat the row's text in `lines`. `lines` is bare text, with no anchors."
                ),
                object_schema(&["path", "edits"], json!({"path": text, "edits": edits})),
            ),
            Tool::new(
                "write",
                "Create a file, or replace all of one.",
                object_schema(&["path", "content"], write),
            ),
            Tool::new(
                "undo",
                "Take back the last edit.",
                object_schema(&[], json!({})),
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
        let request = match tool {
            "read" => {
                let at = fields.count("offset", 1).map_or(0, |number| number - 1);
                let window = Window {
                    at,
                    count: fields.count("limit", 1),
                    ..Window::default()
                };
                Request::Read(Read {
                    path: fields.string("path"),
                    window,
                    raw: fields.flag("raw").unwrap_or(false),
                })
            }
            "write" => {
                skip_comments(&mut fields);
                let path = fields.non_empty_string("path");
                let content = fields.string("content");
                Request::Write(Write {
                    path,
                    content,
                    create_only: false,
                })
            }
            "edit" => {
                let path = fields.non_empty_string("path");
                let edits = fields.list("edits", edit);
                fields.refuse_unused();
                Request::Edit(EditCall {
                    path,
                    file_hash: None,
                    edits,
                })
            }
            "undo" => Request::Undo,
            _ => return Err(unknown_tool(tool)),
        };
        fields.finish(request)
    }

    fn example(&self, path: &str, _: &str, row: &str) -> Value {
        json!({"path": path, "edits": [{"range": [row, row], "lines": ["the new line"]}]})
    }

    fn code(&self, kind: Kind) -> Option<&'static str> {
        Some(match kind {
            Kind::TooManyEdits => "E_TOO_MANY_EDITS",
            Kind::EmptyFile => "E_EMPTY_FILE",
            Kind::FullRefRequired => "E_FULL_REF_REQUIRED",
            Kind::StaleAnchor => "E_LINE_CONTENT_MISMATCH",
            Kind::OutOfRange => "E_RANGE_OOB",
            Kind::AsymmetricShift => "E_ASYMMETRIC_SHIFT",
            Kind::BadAnchor => "E_BAD_REF",
            Kind::InvalidPatch => "E_INVALID_PATCH",
            Kind::BadRange => "E_BAD_RANGE",
            Kind::Conflict => "E_EDIT_CONFLICT",
            Kind::WouldEmpty => "E_WOULD_EMPTY",
            Kind::WriteVerify => "E_WRITE_VERIFY",
            Kind::NoUndo => "E_NO_UNDO",
            _ => return None,
        })
    }
}

fn skip_comments(fields: &mut Fields) {
    for key in COMMENTS {
        fields.optional_string(key);
    }
}

fn edit(fields: &mut Fields) -> Edit {
    let [start, end] = fields.required(
        "range",
        "a list of two rows, the first and the last",
        |range| {
            <[String; 2]>::try_from(strings(range)?)
                .ok()
                .filter(|ends| ends.iter().all(|end| !end.is_empty()))
        },
    );
    let lines = fields.required("lines", "a list of strings", strings);
    skip_comments(fields);
    fields.refuse_unused();
    Edit::new(Op::Replace, Some(start), Some(end), Some(lines))
}
