//! What a line can have besides plain words, and how to take each such thing out of it.

use crate::{Condition, OTHER_BREAKS};

/// Beyond this, some tools cut a row.
const LONG_LINE_BYTES: usize = 200;
const SHORT_LINE_CHARACTERS: usize = 30;

/// One thing that a line can have.
pub struct Oddity {
    /// The condition that holds if a line of the file has it.
    pub in_the_file: Condition,
    /// The same for a new line.
    pub in_new_text: Condition,
    /// Whether a line has it.
    pub is_in: fn(&str) -> bool,
    /// The line without it. A line that is left empty gets a word.
    pub(super) remove: fn(&str) -> String,
}

/// Every oddity.
pub const ODDITIES: [Oddity; 7] = [
    Oddity {
        in_the_file: Condition::LongLine,
        in_new_text: Condition::LongLine,
        is_in: |line| line.len() > LONG_LINE_BYTES,
        remove: |line| line.chars().take(SHORT_LINE_CHARACTERS).collect(),
    },
    Oddity {
        in_the_file: Condition::OddBreaks,
        in_new_text: Condition::OddBreaks,
        is_in: |line| line.contains(OTHER_BREAKS),
        remove: |line| line.replace(OTHER_BREAKS, "x"),
    },
    Oddity {
        in_the_file: Condition::LoneCr,
        in_new_text: Condition::LoneCr,
        is_in: |line| line.contains('\r'),
        remove: |line| line.replace('\r', "x"),
    },
    Oddity {
        in_the_file: Condition::Unicode,
        in_new_text: Condition::NewUnicode,
        is_in: |line| !line.is_ascii() && line.contains(is_foreign),
        remove: |line| line.replace(is_foreign, "x"),
    },
    Oddity {
        in_the_file: Condition::Spaces,
        in_new_text: Condition::NewSpaces,
        is_in: |line| line.trim_matches(' ') != line || line.contains('\t') || line.contains("  "),
        remove: |line| {
            let words = line.split([' ', '\t']).filter(|word| !word.is_empty());
            words.collect::<Vec<_>>().join(" ")
        },
    },
    Oddity {
        in_the_file: Condition::Marks,
        in_new_text: Condition::NewMarks,
        is_in: |line| line.contains(is_a_mark),
        remove: |line| line.replace(is_a_mark, "x"),
    },
    Oddity {
        in_the_file: Condition::Blank,
        in_new_text: Condition::NewBlank,
        is_in: str::is_empty,
        remove: str::to_owned,
    },
];

fn is_foreign(character: char) -> bool {
    !character.is_ascii() && !OTHER_BREAKS.contains(&character)
}

fn is_a_mark(character: char) -> bool {
    let is_a_space = character == '\t' || OTHER_BREAKS.contains(&character);
    character.is_ascii_punctuation() || (character.is_ascii_control() && !is_a_space)
}
