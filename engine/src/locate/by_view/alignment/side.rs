//! One of the two texts of an alignment, with each line as a token.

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
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
        is_mark || self.line(index).iter().any(is_in_word)
    }

    /// The nearest line above that is not blank and is indented no deeper.
    pub(super) fn opener(&self, index: usize) -> usize {
        let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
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
