//! The parts of tags, made once so that a row is written in a few copies.

/// A copy of a fixed size is two instructions, and one of any other size is a call.
pub(super) const CELL: usize = 16;

/// Text of at most [`CELL`] bytes, with padding to that length.
#[derive(Debug, Clone)]
pub(super) struct Padded {
    pub(super) text: String,
    pub(super) len: usize,
}

impl Padded {
    pub(super) fn new(text: &str) -> Option<Self> {
        Some(Self {
            text: text.to_owned() + &" ".repeat(CELL.checked_sub(text.len())?),
            len: text.len(),
        })
    }

    #[inline]
    pub(super) fn push_to(&self, out: &mut String) {
        let end = out.len() + self.len;
        out.push_str(&self.text[..CELL]);
        out.truncate(end);
    }
}

/// The parts of a tag whose anchor starts with its number.
#[derive(Debug, Clone)]
pub(super) struct TagCache {
    /// The last two digits of a number.
    pub(super) last_digits: Vec<Padded>,
    /// For each value of the hash, all that stands between the number and the text.
    pub(super) tails: Vec<Padded>,
}
