//! One of the two texts of an alignment, with each line as a token.

use std::cell::OnceCell;

use hashlab_formats::Lines;
use imara_diff::{Interner, Token};

use crate::line_diff::common_lines;

// The two ends of the file count as lines, which no real line can equal.
const TOP: &[u8] = b"<\n>";
const END: &[u8] = b">\n<";

#[derive(Clone, Copy, Default)]
pub(super) struct Occurrences {
    pub(super) count: u32,
    pub(super) last_index: u32,
}

/// One of the two texts.
pub(super) struct Side<'a> {
    lines: Lines<'a>,
    /// A token for each line, trimmed, between those of the marks at the top and the end.
    pub(super) tokens: Vec<Token>,
    /// By token.
    occurrences: Vec<Occurrences>,
    /// By index. The mark at the top stands for none.
    headings: OnceCell<Vec<u32>>,
}

/// The tokens of the old text and of the new, and how many different ones there are.
pub(super) fn tokens_of(old: &Lines, new: &Lines) -> (Vec<Token>, Vec<Token>, u32) {
    let mut interner = Interner::new(old.len() + 16);
    let mut old_tokens = Vec::with_capacity(old.len() + 2);
    old_tokens.push(interner.intern(TOP));
    for line in old.all() {
        old_tokens.push(interner.intern(line.bytes.trim_ascii()));
    }
    old_tokens.push(interner.intern(END));

    // The lines that the texts share at their ends have their tokens already, and so have the two marks.
    let (head, tail) = common_lines(old, new);
    let mut new_tokens = Vec::with_capacity(new.len() + 2);
    new_tokens.extend(&old_tokens[..head + 1]);
    for line in new.iter(head..new.len() - tail) {
        new_tokens.push(interner.intern(line.bytes.trim_ascii()));
    }
    new_tokens.extend(&old_tokens[old_tokens.len() - (tail + 1)..]);
    (old_tokens, new_tokens, interner.num_tokens())
}

impl<'a> Side<'a> {
    pub(super) fn new(lines: Lines<'a>, tokens: Vec<Token>, distinct_tokens: u32) -> Self {
        let mut occurrences = vec![Occurrences::default(); distinct_tokens as usize];
        for (index, token) in tokens.iter().enumerate() {
            let of_token = &mut occurrences[token.0 as usize];
            of_token.count += 1;
            of_token.last_index = index as u32;
        }
        Self {
            lines,
            tokens,
            occurrences,
            headings: OnceCell::new(),
        }
    }

    pub(super) fn line(&self, index: usize) -> &'a [u8] {
        if index == 0 {
            return TOP;
        }
        self.lines.get(index - 1).map_or(END, |line| line.bytes)
    }

    /// The real lines among `len` from `start`.
    pub(super) fn texts(&self, start: usize, len: usize) -> impl Iterator<Item = &'a [u8]> {
        let indexes = start.saturating_sub(1)..(start + len).saturating_sub(1);
        self.lines.iter(indexes).map(|line| line.bytes)
    }

    pub(super) fn occurrences(&self, token: Token) -> Occurrences {
        self.occurrences[token.0 as usize]
    }

    /// Blank lines and brackets come and go all the time, so a lone one proves nothing by being unique.
    pub(super) fn is_telling(&self, index: usize) -> bool {
        let is_mark = index == 0 || index + 1 == self.tokens.len();
        is_mark || self.line(index).iter().any(is_in_word)
    }

    /// The lines under which a line is indented, from the inside out, such as its `if`, its function and its class. The
    /// heading of a decorator is the line below it.
    pub(super) fn headings(&self, index: usize) -> impl Iterator<Item = usize> {
        let headings = self.headings.get_or_init(|| self.find_headings());
        let heading_of =
            move |&index: &usize| Some(headings[index] as usize).filter(|&heading| heading > 0);
        std::iter::successors(heading_of(&index), heading_of)
    }

    fn find_headings(&self) -> Vec<u32> {
        let mut headings = vec![0];
        // The indent and index of each block that is open.
        let mut open: Vec<(usize, u32)> = Vec::new();
        let mut decorators = Vec::new();
        for (line, index) in self.lines.all().zip(1..) {
            let text = line.bytes.trim_ascii();
            let depth = indent(line.bytes);
            // A lone `{`, a `}` and the `):` that ends a signature belong to the line that they go on from.
            let goes_on = matches!(text, b"{" | b"where" | [b'}' | b')' | b']', ..])
                && !text.starts_with(b"} else");
            let is_closed = |&mut (open_depth, _): &mut (usize, u32)| {
                open_depth > depth || (open_depth == depth && !goes_on)
            };
            while !text.is_empty() && open.pop_if(is_closed).is_some() {}
            // A blank line has no indent to go by.
            let heading = open.iter().rev().nth(usize::from(text.is_empty()));
            headings.push(heading.map_or(0, |&(_, heading)| heading));
            if !text.is_empty() && !goes_on {
                open.push((depth, index));
            }
            if text.starts_with(b"@") || text.starts_with(b"#[") {
                decorators.push((depth, index));
            } else if !text.is_empty() && !goes_on {
                while let Some((own_depth, decorator)) =
                    decorators.pop_if(|&mut (own_depth, _)| own_depth >= depth)
                {
                    if own_depth == depth {
                        headings[decorator as usize] = index;
                    }
                }
            }
        }
        headings.push(0);
        headings
    }

    /// The nearest line above that is not blank and is indented no deeper.
    pub(super) fn opener(&self, index: usize) -> usize {
        let depth = indent(self.line(index));
        let opens = |line: &[u8]| !line.trim_ascii().is_empty() && indent(line) <= depth;
        (0..index)
            .rfind(|&above| opens(self.line(above)))
            .unwrap_or(0)
    }

    /// The tokens just above and just below `len` lines from `start`.
    pub(super) fn borders(&self, start: usize, len: usize) -> impl Iterator<Item = Token> {
        let above = self.tokens[..start].last();
        let below = self.tokens.get(start + len);
        above.into_iter().chain(below).copied()
    }
}

fn is_in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii()
}

fn indent(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}
