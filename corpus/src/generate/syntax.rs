//! New text that leaves a file's syntax whole, so that a tool which checks syntax has no reason to refuse it.
//!
//! Whatever a line is a part of, a comment can follow it. So `x = f(` becomes `x = f(  # edited 71`.

use std::ops::Range;

use super::Sample;

/// What starts and ends a comment, and the extensions of the languages that have it.
const COMMENTS: [(&str, &str, &str); 4] = [
    (
        "# ",
        "",
        "py pyi sh bash zsh rb pl r jl ex exs nix tf toml yaml yml ini cfg ps1 cmake",
    ),
    (
        "// ",
        "",
        "rs js mjs cjs jsx ts mts cts tsx go c h cc cpp hpp cs java kt scala swift dart php zig proto scss jsonc",
    ),
    ("-- ", "", "lua sql hs elm"),
    ("/* ", " */", "css"),
];

pub(super) struct Syntax<'a> {
    sample: &'a Sample,
    extension: &'a str,
    /// Prose, and any language that is not listed, gets bare words.
    comment: (&'static str, &'static str),
}

impl<'a> Syntax<'a> {
    pub(super) fn of(sample: &'a Sample) -> Self {
        let name = sample.name().unwrap_or_default();
        let extension = name.rsplit('.').next().unwrap_or_default();
        let mut comments = COMMENTS.iter();
        let known =
            comments.find(|(_, _, extensions)| extensions.split(' ').any(|each| each == extension));
        Self {
            sample,
            extension,
            comment: known.map_or(("", ""), |&(open, close, _)| (open, close)),
        }
    }

    /// The line at `index` with a mark that no other line has. None if it has no room for one.
    pub(super) fn marked(&self, index: usize, number: u32) -> Option<String> {
        let line = self.sample.line(index);
        if self.extension == "json" {
            let (before, rest) = line.split_once('"')?;
            return Some(format!("{before}\"edited {number} {rest}"));
        }
        if self.sample.is_blank(index) {
            return self.new_line(index + 1, index, number);
        }
        (!line.ends_with('\\')).then(|| format!("{line}  {}", self.comment(number)))
    }

    /// A line for the gap above the index `gap`, with the indent of the line at `beside`.
    pub(super) fn new_line(&self, gap: usize, beside: usize, number: u32) -> Option<String> {
        let continues = gap > 0 && self.sample.line(gap - 1).ends_with('\\');
        let has_room = !continues && self.extension != "json";
        has_room.then(|| format!("{}{}", self.sample.indent(beside), self.comment(number)))
    }

    fn comment(&self, number: u32) -> String {
        let (open, close) = self.comment;
        format!("{open}edited {number}{close}")
    }

    /// Whether the lines are whole statements beside another that stays, so that no block is left empty or open.
    pub(super) fn can_go(&self, lines: &Range<usize>) -> bool {
        let Some(above) = lines.start.checked_sub(1) else {
            return false;
        };
        let indent = self.sample.indent(above);
        let is_beside =
            |index: usize| self.is_a_statement(index) && self.sample.indent(index) == indent;
        let goes_on_below =
            lines.end < self.sample.len() && self.sample.indent(lines.end).len() > indent.len();
        is_beside(above)
            && !goes_on_below
            && lines
                .clone()
                .all(|index| self.sample.is_blank(index) || is_beside(index))
    }

    fn is_a_statement(&self, index: usize) -> bool {
        let code = self.sample.line(index).trim();
        let count = |mark: char| code.matches(mark).count();
        let is_balanced = ["()", "[]", "{}"].iter().all(|pair| {
            let mut marks = pair.chars();
            marks.next().map(count) == marks.next().map(count)
        });
        let closes_its_strings = ['"', '\'', '`']
            .into_iter()
            .all(|mark| count(mark) % 2 == 0);
        let is_ended = match self.comment.0 {
            "// " | "/* " => code.ends_with(';'),
            _ => {
                !code.contains('#')
                    && code
                        .ends_with(|last: char| last.is_alphanumeric() || ")]\"'.".contains(last))
            }
        };
        code.starts_with(char::is_alphabetic) && is_balanced && closes_its_strings && is_ended
    }
}
