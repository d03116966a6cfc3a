//! Makes templates of one line of an example, by putting placeholders for its anchors, counts, path, tag and text.

use std::sync::LazyLock;

use regex::Regex;

use crate::init::mapping::JOINED;
use crate::init::words::{
    BEFORE_TEXT, COUNT, END, HASH, OPERAND, OTHER_WORK, PATH, PAYLOAD, START, TOKEN, Words,
};

/// These three stand in a template until it is known how an anchor is spelled, and which token is meant.
pub(super) const FIRST: &str = "{{FIRST}}";
pub(super) const LAST: &str = "{{LAST}}";
pub(super) const TAG: &str = "{{TAG}}";
pub(super) const FILE: &str = "{{path}}";
pub(super) const OLD_COUNT: &str = "{{old_count}}";
const NEW_COUNT: &str = "{{new_count}}";

/// A longer line is a sentence.
const MOST_WORDS: usize = 7;
const MOST_OPERANDS: usize = 4;

/// In turn: a name in brackets, a path, a word, and any other character.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    let path =
        r"(?:[\w~.-]*/)*[\w-]*[A-Za-z][\w-]*\.[a-z]{1,4}\b|[~.]*(?:/[\w-]+){2,}|\w+(?:/\w+){2,}";
    Regex::new(&format!(
        r"(?<name><\w[\w -]*>|\{{\w[\w -]*\}})|(?<path>{path})|(?<word>\w+)|."
    ))
    .expect("the pattern is valid")
});
/// A part that may be left out, as in `CUT A[..B]`.
static OPTIONAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([\w>}])( ?)\[([^\]]+)\]").expect("the pattern is valid"));

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Itself,
    /// An anchor or a count.
    Operand,
    /// Such as `END`, which may as well be a keyword.
    PerhapsAnOperand,
    Placeholder(&'static str),
}

struct Piece {
    text: String,
    meaning: Meaning,
}

/// The placeholders that take the place of some pieces, by their indexes.
type Choice = Vec<(usize, &'static str)>;

/// The templates that a line may stand for, the likeliest first. `joiner` stands between an anchor's number and its hash.
pub(super) fn templates(line: &str, joiner: &str) -> Vec<String> {
    if line.contains("{{")
        || Words::of(line).has(OTHER_WORK)
        || line.split_whitespace().count() > MOST_WORDS
    {
        return Vec::new();
    }
    let mut spellings = vec![line.to_owned()];
    if OPTIONAL
        .captures(line)
        .is_some_and(|found| found[2].is_empty() || !found[3].contains(char::is_numeric))
    {
        spellings.splice(
            0..0,
            ["$1$2$3", "$1"].map(|kept| OPTIONAL.replace_all(line, kept).into_owned()),
        );
    }
    let mut all = Vec::new();
    for line in spellings {
        let pieces = joined(pieces(&line), joiner);
        for choice in choices(&pieces) {
            for keeps_letters in [false, true] {
                let template = written(&pieces, &choice, keeps_letters);
                if !all.contains(&template) {
                    all.push(template);
                }
            }
        }
    }
    all
}

fn pieces(line: &str) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for found in PIECE.captures_iter(line) {
        let text = found[0].to_owned();
        let meaning = if found.name("path").is_some() {
            Meaning::Placeholder(FILE)
        } else if found.name("name").is_some() || found.name("word").is_some() {
            meaning_of(&text, &pieces)
        } else {
            Meaning::Itself
        };
        pieces.push(Piece { text, meaning });
    }
    // In `FILE <path> REV <rev>`, the first of each pair is a keyword.
    for placeholder in [FILE, TAG] {
        let is_one = |piece: &&mut Piece| piece.meaning == Meaning::Placeholder(placeholder);
        for earlier in pieces.iter_mut().rev().filter(is_one).skip(1) {
            earlier.meaning = Meaning::Itself;
        }
    }
    pieces
}

fn meaning_of(word: &str, before: &[Piece]) -> Meaning {
    let words = Words::of(word);
    let is_a_name = word.starts_with(['<', '{']);
    let stands_out = is_a_name || !word.contains(char::is_lowercase);
    let is_set_off = stands_out || before.last().is_some_and(|piece| piece.text != " ");
    let is_a_digest = word.len() >= 4 && word.chars().all(|each| each.is_ascii_hexdigit());
    let follows_a_path = before
        .iter()
        .any(|piece| piece.meaning == Meaning::Placeholder(FILE));
    let is_of_a_line = words.has_any(&[OPERAND, START, END]);
    let is_new_text = words.has(PAYLOAD) && !is_of_a_line && !words.has(BEFORE_TEXT);
    if (words.has_any(&[TOKEN, HASH]) && !is_of_a_line && is_set_off && follows_a_path)
        || (is_a_digest && follows_a_path)
    {
        Meaning::Placeholder(TAG)
    } else if words.has(PATH) {
        Meaning::Placeholder(FILE)
    } else if is_new_text && (is_a_name || (stands_out && !before.is_empty())) {
        Meaning::Placeholder(JOINED)
    } else if is_a_name || word.contains(char::is_numeric) {
        Meaning::Operand
    } else if word.chars().count() == 1 || is_of_a_line || words.has(COUNT) || stands_out {
        Meaning::PerhapsAnOperand
    } else {
        Meaning::Itself
    }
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
                    && !number.text.contains(joiner)
                    && matches!(number.meaning, Meaning::Operand | Meaning::PerhapsAnOperand) =>
            {
                number.meaning = Meaning::Operand;
                number.text += &(joiner.to_owned() + &piece.text);
                result.pop();
            }
            _ => result.push(piece),
        }
    }
    result
}

fn choices(pieces: &[Piece]) -> Vec<Choice> {
    let with = |meaning: Meaning| -> Vec<usize> {
        (0..pieces.len())
            .filter(|&index| pieces[index].meaning == meaning)
            .collect()
    };
    let certain = with(Meaning::Operand);
    if !certain.is_empty() {
        return roles_of(&certain, pieces);
    }
    let mut possible = with(Meaning::PerhapsAnOperand);
    // A first word with a space after it is the verb.
    possible.retain(|&index| index > 0 || pieces.get(1).is_some_and(|next| next.text != " "));
    if possible.len() > MOST_OPERANDS {
        return Vec::new();
    }
    let mut sets = Vec::new();
    for members in 1..1_usize << possible.len() {
        let is_a_member = |(position, _): &(usize, &usize)| members >> position & 1 == 1;
        sets.push(Vec::from_iter(
            possible
                .iter()
                .enumerate()
                .filter(is_a_member)
                .map(|(_, &index)| index),
        ));
    }
    // A letter, a repeated word or a word such as `START` is less likely to be a keyword than `POST` is.
    let is_telling = |&index: &usize| {
        let text = &pieces[index].text;
        let is_repeated = possible
            .iter()
            .any(|&other| other != index && pieces[other].text == *text);
        text.len() == 1 || is_repeated || Words::of(text).has_any(&[OPERAND, COUNT])
    };
    let doubt = |set: &Vec<usize>| {
        possible
            .iter()
            .filter(|index| set.contains(index) != is_telling(index))
            .count()
    };
    sets.push(Vec::new());
    sets.sort_by_key(doubt);
    sets.iter().flat_map(|set| roles_of(set, pieces)).collect()
}

/// What these operands may stand for, in their order.
fn roles_of(operands: &[usize], pieces: &[Piece]) -> Vec<Choice> {
    let ends_in_a_count = operands
        .last()
        .is_some_and(|&last| Words::of(&pieces[last].text).has(COUNT));
    let roles: &[&[&str]] = match operands.len() {
        0 => &[&[]],
        1 => &[&[FIRST]],
        2 if ends_in_a_count => &[&[FIRST, OLD_COUNT], &[FIRST, NEW_COUNT]],
        2 => &[&[FIRST, LAST], &[FIRST, NEW_COUNT], &[FIRST, OLD_COUNT]],
        3 => &[&[FIRST, LAST, NEW_COUNT], &[FIRST, OLD_COUNT, NEW_COUNT]],
        _ => &[],
    };
    let choice_of = |roles: &&[&'static str]| {
        operands
            .iter()
            .copied()
            .zip(roles.iter().copied())
            .collect()
    };
    roles.iter().map(choice_of).collect()
}

/// With `keeps_letters`, the letter in `4a` or in `L4` is no part of the anchor.
fn written(pieces: &[Piece], choice: &Choice, keeps_letters: bool) -> String {
    let mut template = String::new();
    for (index, Piece { text, meaning }) in pieces.iter().enumerate() {
        match (choice.iter().find(|(chosen, _)| *chosen == index), meaning) {
            (Some((_, role)), _) if keeps_letters && text.contains(char::is_numeric) => {
                let rest = text.trim_start_matches(char::is_alphabetic);
                let after = rest.trim_start_matches(char::is_numeric);
                let after = if after.len() == 1 { after } else { "" };
                template += &format!("{}{role}{after}", &text[..text.len() - rest.len()]);
            }
            (Some((_, placeholder)), _) | (None, Meaning::Placeholder(placeholder)) => {
                template += placeholder
            }
            (None, _) => template += text,
        }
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
            ("R KEY KEY N", "R {{FIRST}} {{LAST}} {{new_count}}"),
            ("@<start>+<count>", "@{{FIRST}}+{{old_count}}"),
            ("FILE <path> REV <rev>", "FILE {{path}} REV {{TAG}}"),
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
        for line in ["MV lib/greet.py", "run 3", "4,5 {{start}}"] {
            assert_eq!(templates(line, "#"), [""; 0], "{line}");
        }
    }
}
