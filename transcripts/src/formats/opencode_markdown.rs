//! The Markdown export of an opencode session.

use serde_json::{Value, json};

use super::{Context, Flag, Gap};

const FENCE: &str = "```";

#[derive(Clone, Copy)]
enum Block {
    Input,
    Reply(Flag),
}

/// Takes the export one line at a time.
#[derive(Default)]
pub struct Reader {
    tool: String,
    /// Where the heading of its call is.
    place: String,
    /// The heading of the turn. With the time taken in it, it tells a call that another export has too.
    turn: Value,
    /// Counts the calls, to give each an id.
    calls: usize,
    /// The block that a heading has announced.
    block: Option<Block>,
    /// The text of that block, once its fence has opened.
    fenced: Option<String>,
}

impl Reader {
    /// Says whether the line is one of the export's own headings.
    pub(crate) fn read(&mut self, line: &str, context: &mut Context) -> bool {
        match (&mut self.fenced, self.block) {
            // Fences in an output are not escaped, but a row always has a tag in front of one.
            (Some(text), Some(block)) if line == FENCE => {
                let text = text.strip_suffix('\n').unwrap_or(text).to_owned();
                let id = json!(self.calls);
                match block {
                    Block::Input => {
                        context.place.clone_from(&self.place);
                        context.call(&id, &json!(self.tool), &text.into(), &self.turn)
                    }
                    Block::Reply(flag) => context.result(&id, text, flag),
                }
                self.fenced = None;
                self.block = None;
            }
            (Some(text), _) => *text += &format!("{line}\n"),
            (None, Some(_)) if line.starts_with(FENCE) => self.fenced = Some(String::new()),
            (None, _) => return self.read_heading(line, context),
        }
        false
    }

    fn note_tool(&mut self, name: &str, context: &Context) {
        self.tool = name.into();
        self.place.clone_from(&context.place);
    }

    fn read_heading(&mut self, line: &str, context: &mut Context) -> bool {
        if let Some(about) = line.strip_prefix("## Assistant") {
            self.turn = json!(about);
            context.note_model(&json!(about.trim_end_matches(')').split(" · ").nth(1)));
            return true;
        }
        if let Some(name) = line.strip_prefix("**Tool: ") {
            self.note_tool(name.trim_end_matches('*'), context);
            return true;
        }
        // Older exports have this, inside a fence of its own. Any text could, so it is no sign of an export.
        if let Some(name) = line.strip_prefix("Tool: ") {
            self.note_tool(name, context);
        }
        match line {
            "## User" => context.gap(Gap::User),
            "**Input:**" => {
                self.calls += 1;
                self.block = Some(Block::Input);
            }
            "**Output:**" => self.block = Some(Block::Reply(Flag::NoError)),
            "**Error:**" => self.block = Some(Block::Reply(Flag::Error)),
            _ => {}
        }
        false
    }
}
