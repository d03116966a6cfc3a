//! Makes templates of one line of an example, by putting placeholders for its anchors, path, tag and text.

use std::sync::LazyLock;

use regex::Regex;

use crate::init::mapping::JOINED;
use crate::init::words::{
    BEFORE_TEXT, END, HASH, OPERAND, OTHER_WORK, PATH, PAYLOAD, START, TOKEN, Words,
};

/// These stand in a template until it is known how an anchor is spelled, and which token is meant.
pub(super) const FIRST: &str = "{{FIRST}}";
pub(super) const LAST: &str = "{{LAST}}";
pub(super) const TAG: &str = "{{TAG}}";
pub(super) const FILE: &str = "{{path}}";

/// A longer line is a sentence.
const MOST_WORDS: usize = 6;
const MOST_OPERANDS: usize = 4;

/// In turn: a name in brackets, a path, a word, and any other character.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    let path = r"(?:[\w~.-]*/)*[\w-]+\.[a-z]{1,4}\b|[~.]*(?:/[\w-]+){2,}|\w+(?:/\w+){2,}";
    Regex::new(&format!(
        r"(?<name><\w[\w -]*>|\{{\w[\w -]*\}})|(?<path>{path})|(?<word>\w+)|."
    ))
    .expect("the pattern is valid")
});
/// A part that may be left out, as in `CUT A[..B]`.
static OPTIONAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([\w>}]) ?\[([^\]]+)\]").expect("the pattern is valid"));

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Itself,
    Anchor,
    /// Such as `END`, which may as well be a keyword.
    PerhapsAnAnchor,
    Placeholder(&'static str),
}

struct Piece {
    text: String,
    meaning: Meaning,
}

/// The templates that a line may stand for, the likeliest first. `joiner` stands between an anchor's number and its hash.
pub(super) fn templates(line: &str, joiner: &str) -> Vec<String> {
    // `!` runs a shell in the languages of old editors.
    let is_unsafe = line.starts_with('!') || line.contains("{{") || Words::of(line).has(OTHER_WORK);
    if is_unsafe || line.split_whitespace().count() > MOST_WORDS {
        return Vec::new();
    }
    let mut all = Vec::new();
    for line in [&*OPTIONAL.replace_all(line, "$1$2"), line] {
        for splits_words in [false, true] {
            let pieces = joined(pieces(line, splits_words), joiner);
            for anchors in choices_of_anchors(&pieces) {
                let template = written(&pieces, &anchors);
                if !all.contains(&template) {
                    all.push(template);
                }
            }
        }
    }
    all
}

/// With `splits_words`, only the digits of `4a` or `L4` are an anchor.
fn pieces(line: &str, splits_words: bool) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for found in PIECE.captures_iter(line) {
        let text = &found[0];
        let is_a_name = found.name("name").is_some();
        let follows_a_path = pieces
            .iter()
            .any(|piece| piece.meaning == Meaning::Placeholder(FILE));
        let meaning = if found.name("path").is_some() {
            Meaning::Placeholder(FILE)
        } else if is_a_name || found.name("word").is_some() {
            meaning_of(text, is_a_name, follows_a_path, pieces.is_empty())
        } else {
            Meaning::Itself
        };
        if splits_words && meaning == Meaning::Anchor && !is_a_name {
            let characters: Vec<_> = text.chars().collect();
            for run in characters.chunk_by(|one, next| one.is_numeric() == next.is_numeric()) {
                let is_an_anchor = run[0].is_numeric();
                let meaning = if is_an_anchor {
                    Meaning::Anchor
                } else {
                    Meaning::Itself
                };
                pieces.push(Piece {
                    text: run.iter().collect(),
                    meaning,
                });
            }
        } else {
            pieces.push(Piece {
                text: text.to_owned(),
                meaning,
            });
        }
    }
    // In `Update File: PATH`, only the last is the path.
    let is_a_path = |piece: &&mut Piece| piece.meaning == Meaning::Placeholder(FILE);
    for earlier in pieces.iter_mut().rev().filter(is_a_path).skip(1) {
        earlier.meaning = Meaning::Itself;
    }
    pieces
}

fn meaning_of(word: &str, is_a_name: bool, follows_a_path: bool, is_first: bool) -> Meaning {
    let words = Words::of(word);
    let stands_out = is_a_name || !word.contains(char::is_lowercase);
    let is_a_digest = word.len() >= 4 && word.chars().all(|each| each.is_ascii_hexdigit());
    let is_of_a_line = words.has_any(&[OPERAND, START, END]);
    if (words.has_any(&[TOKEN, HASH]) && !is_of_a_line) || (is_a_digest && follows_a_path) {
        Meaning::Placeholder(TAG)
    } else if words.has(PATH) {
        Meaning::Placeholder(FILE)
    } else if words.has(PAYLOAD) && !is_of_a_line && !is_first && stands_out && !is_a_keyword(word)
    {
        Meaning::Placeholder(JOINED)
    } else if is_a_name || word.contains(char::is_numeric) {
        Meaning::Anchor
    } else if word.chars().count() == 1 || (is_of_a_line && (stands_out || !is_first)) {
        Meaning::PerhapsAnAnchor
    } else {
        Meaning::Itself
    }
}

/// Such words name new text in a schema, and join the parts of a command.
fn is_a_keyword(word: &str) -> bool {
    Words::of(word).has(BEFORE_TEXT)
}

/// `12`, `#` and `ab` become one anchor, if that is how the rows spell one.
fn joined(pieces: Vec<Piece>, joiner: &str) -> Vec<Piece> {
    let mut result: Vec<Piece> = Vec::new();
    for piece in pieces {
        let is_a_word = piece.text.contains(char::is_alphanumeric);
        match &mut result[..] {
            [.., number, mark]
                if is_a_word
                    && mark.text == joiner
                    && matches!(number.meaning, Meaning::Anchor | Meaning::PerhapsAnAnchor) =>
            {
                number.meaning = Meaning::Anchor;
                number.text += &(joiner.to_owned() + &piece.text);
                result.pop();
            }
            _ => result.push(piece),
        }
    }
    result
}

/// The indexes of the pieces to take for anchors: two, one or none.
fn choices_of_anchors(pieces: &[Piece]) -> Vec<Vec<usize>> {
    let with = |meaning: Meaning| -> Vec<usize> {
        (0..pieces.len())
            .filter(|&index| pieces[index].meaning == meaning)
            .collect()
    };
    let (certain, possible) = (with(Meaning::Anchor), with(Meaning::PerhapsAnAnchor));
    if !certain.is_empty() {
        return Vec::from_iter((certain.len() <= 2).then_some(certain));
    }
    if possible.len() > MOST_OPERANDS {
        return Vec::new();
    }
    let mut choices = Vec::new();
    for (position, &last) in possible.iter().enumerate().rev() {
        choices.extend(
            possible[..position]
                .iter()
                .rev()
                .map(|&first| vec![first, last]),
        );
    }
    choices.extend(possible.iter().rev().map(|&only| vec![only]));
    choices.push(Vec::new());
    // Keywords come first, and a letter that is left in a line most likely stood for an anchor.
    let leaves_a_letter = |choice: &Vec<usize>| {
        let mut left = possible.iter().filter(|index| !choice.contains(index));
        left.any(|&index| index > 0 && pieces[index].text.len() == 1)
    };
    choices.sort_by_key(leaves_a_letter);
    choices
}

fn written(pieces: &[Piece], anchors: &[usize]) -> String {
    let mut template = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        template += match (
            anchors.iter().position(|&anchor| anchor == index),
            piece.meaning,
        ) {
            (Some(0), _) => FIRST,
            (Some(_), _) => LAST,
            (None, Meaning::Placeholder(placeholder)) => placeholder,
            (None, _) => &piece.text,
        };
    }
    template
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_template_has_a_placeholder_for_each_operand() {
        for (line, expected) in [
            ("PUT N.=M:", "PUT {{FIRST}}.={{LAST}}:"),
            ("PUT <N:", "PUT <{{FIRST}}:"),
            ("INS.POST 12:", "INS.POST {{FIRST}}:"),
            ("r 4#ab-9#0f", "r {{FIRST}}-{{LAST}}"),
            ("DROP LINE#HASH TO LINE#HASH", "DROP {{FIRST}} TO {{LAST}}"),
            ("del <first line>[,<last line>]", "del {{FIRST}},{{LAST}}"),
            ("SET 3 WITH TEXT", "SET {{FIRST}} WITH {{text}}"),
            ("[PATH#8_HEX_TAG]", "[{{path}}#{{TAG}}]"),
            ("@ src/app.py A1B2", "@ {{path}} {{TAG}}"),
            ("*** Update File: <path>", "*** Update File: {{path}}"),
        ] {
            assert_eq!(templates(line, "#")[0], expected);
        }
        assert!(templates("2,5c", "#").contains(&"{{FIRST}},{{LAST}}c".into()));
    }

    #[test]
    fn a_line_that_would_do_other_work_gives_none() {
        for line in ["MV lib/greet.py", "!rm 1", "run 3", "4,5 {{start}}"] {
            assert_eq!(templates(line, "#"), [""; 0], "{line}");
        }
    }
}
