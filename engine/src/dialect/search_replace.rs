//! The search/replace dialect, a baseline without anchors.

use hashlab_formats::{Breaks, Format};
use serde_json::{Map, Value, json};

use super::fields::Fields;
use super::{Dialect, Page, ReplyStyle, Shape, Tool, object_schema, unknown_tool};
use crate::refusal::Problem;
use crate::request::{Edit, EditCall, Read, Request, Window, Write};

pub(super) struct SearchReplace;

impl Dialect for SearchReplace {
    fn name(&self) -> &'static str {
        "search-replace"
    }

    fn shape(&self) -> &'static Shape {
        &Shape {
            tool: "edit_file",
            path: "path",
            edits: Some("edits"),
            file_hash: None,
            op: None,
            synonyms: &[],
            anchors: &["search"],
            payload: "replace",
            payload_string: true,
            payload_list: false,
            comments: &[],
            anchored: false,
            quotes_lines: false,
            reply: ReplyStyle::Summary,
        }
    }

    fn tools(&self, _: &Format) -> Vec<Tool> {
        let text = json!({"type": "string"});
        let count = json!({"type": "integer", "minimum": 0});
        let edit = object_schema(
            &["search", "replace"],
            json!({"search": text, "replace": text}),
        );
        vec![
            Tool::new(
                "read_file",
                "Show a file. `offset` is the number of lines to skip.",
                object_schema(
                    &["path"],
                    json!({"path": text, "offset": count, "limit": count}),
                ),
            )
            .read_only(),
            Tool::new(
                "edit_file",
                "Put `replace` in place of `search`, which must be in the file exactly once.",
                object_schema(
                    &["path", "edits"],
                    json!({"path": text, "edits": {"type": "array", "items": edit}}),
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
            "read_file" => {
                let at = fields.count("offset", 0).unwrap_or(0);
                let count = fields.count("limit", 1);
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
                create_only: false,
            }),
            "edit_file" => {
                let edits = fields.list("edits", edit);
                fields.refuse_unused();
                Request::Edit(EditCall {
                    path,
                    file_hash: None,
                    edits,
                })
            }
            _ => return Err(unknown_tool(tool)),
        };
        fields.finish(request)
    }

    fn example(&self, path: &str, _: &str, row: &str) -> Value {
        json!({"path": path, "edits": [{"search": row, "replace": "the new line"}]})
    }

    fn frame(&self, page: &Page) -> (String, String) {
        (String::new(), page.footer(page.shown.end))
    }
}

/// Its new lines are worked out once the text has been found.
fn edit(fields: &mut Fields) -> Edit {
    let search = fields.non_empty_string("search");
    let replace = fields.string("replace");
    fields.refuse_unused();
    Edit {
        search: Some((search, replace)),
        lines: Some(Vec::new()),
        ..Edit::default()
    }
}
