//! The two dialects without anchors. They read and write alike, and differ in the text that an edit quotes.

use hashlab_formats::{Breaks, Format};
use serde_json::{Map, Value, json};

use super::fields::{Fields, string};
use super::{Dialect, Page, Shape, Tool, object_schema, unknown_tool};
use crate::refusal::Problem;
use crate::request::{Edit, EditCall, Op, QuotedEnds, Read, Request, Window, Write};

pub(super) enum Quoting {
    /// All of the old text.
    SearchReplace,
    /// The first and the last lines of a range.
    Ends,
}

const fn shape(quote: &'static [&'static str], payload: &'static str) -> Shape {
    Shape {
        edits: Some("edits"),
        payload_string: true,
        payload_list: false,
        anchored: false,
        ..Shape::new("edit_file", "path", quote, payload)
    }
}

impl Dialect for Quoting {
    fn name(&self) -> &'static str {
        match self {
            Self::SearchReplace => "search-replace",
            Self::Ends => "ends",
        }
    }

    fn shape(&self) -> &'static Shape {
        match self {
            Self::SearchReplace => &const { shape(&["search"], "replace") },
            // `after` and `to` are not listed, since an empty one may mean a blank line, and no rule may drop it.
            Self::Ends => &const { shape(&["from"], "text") },
        }
    }

    fn tools(&self, _: &Format) -> Vec<Tool> {
        let text = json!({"type": "string"});
        let count = json!({"type": "integer", "minimum": 0});
        let (how_to_edit, edit) = match self {
            Self::SearchReplace => (
                "Put `replace` in place of `search`, which must be in the file exactly once.",
                object_schema(
                    &["search", "replace"],
                    json!({"search": text, "replace": text}),
                ),
            ),
            Self::Ends => (
                "Put `text` in place of the lines `from`, or of all from those down to the lines `to`. Quote whole \
                 lines exactly, and as many as make them unique. `after` is the lines just above, which stay. \
                 With `after` and no `from`, `text` is inserted. Empty `text` deletes.",
                object_schema(
                    &["text"],
                    json!({"after": text, "from": text, "to": text, "text": text}),
                ),
            ),
        };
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
                how_to_edit,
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
                let edits = match self {
                    Self::SearchReplace => fields.list("edits", search),
                    Self::Ends => fields.list("edits", range),
                };
                fields.refuse_unused();
                Request::Edit(EditCall::new(path, edits))
            }
            _ => return Err(unknown_tool(tool)),
        };
        fields.finish(request)
    }

    fn example(&self, path: &str, _: &str, row: &str) -> Value {
        let shape = self.shape();
        json!({"path": path, "edits": [{shape.anchors[0]: row, shape.payload: "the new line"}]})
    }

    fn frame(&self, page: &Page) -> (String, String) {
        (String::new(), page.footer(page.shown.end))
    }
}

/// Its new lines are worked out once the text has been found.
fn search(fields: &mut Fields) -> Edit {
    let search = fields.non_empty_string("search");
    let replace = fields.string("replace");
    fields.refuse_unused();
    Edit {
        search: Some((search, replace)),
        lines: Some(Vec::new()),
        ..Edit::default()
    }
}

fn range(fields: &mut Fields) -> Edit {
    let mut quoted = |key: &str| {
        let expected = r#"one or more whole lines. A blank line alone is "\n""#;
        let text = fields.optional(key, expected, |value| {
            string(value).filter(|text| !text.is_empty())
        });
        lines_of(&text.unwrap_or_default())
    };
    let ends = QuotedEnds {
        after: quoted("after"),
        from: quoted("from"),
        to: quoted("to"),
    };
    if ends.from.is_empty() && !ends.to.is_empty() {
        fields.complain("`to` needs `from`, the first lines of the range.".into());
    }
    let op = if ends.from.is_empty() {
        Op::InsertAfter
    } else {
        Op::Replace
    };
    let text = fields.optional_string("text");
    fields.refuse_unused();
    Edit {
        op,
        ends: Some(ends),
        lines: text.as_deref().map(lines_of),
        ..Edit::default()
    }
}

fn lines_of(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}
