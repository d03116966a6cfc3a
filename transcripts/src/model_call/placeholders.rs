//! Turns the literal anchors in a call into placeholders, so that the call fits any subject of its dialect.

use super::leaks::tag_in;
use super::rows::{ShownRow, ShownRows, View};

const MOST_DIGITS: usize = 7;

/// What to write in place of the next `length` bytes.
struct Replacement {
    text: String,
    length: usize,
}

impl Replacement {
    fn placeholder(name: &str, literal: &str) -> Self {
        Self {
            text: ["{{", name, "}}"].concat(),
            length: literal.len(),
        }
    }
}

/// `text`, with each row, anchor or hash that was shown replaced. Filling them in from the same rows gives it back.
pub fn with_placeholders(text: &str, shown: &ShownRows, file_hash: Option<&str>) -> String {
    let mut out = String::new();
    let mut at = 0;
    while let Some(next) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        if let Some(replacement) = replacement(before, rest, shown, file_hash) {
            out += &replacement.text;
            at += replacement.length;
        } else {
            out.push(next);
            at += next.len_utf8();
        }
    }
    out
}

/// The same for new text, in which only a tag at the start of a line is replaced. All else is the user's code.
pub fn code_with_placeholders(code: &str, view: &View) -> String {
    let as_plain_text = |text: &str| text.replace("{{", "{{braces}}");
    let mut out = String::new();
    for line in code.split_inclusive('\n') {
        let Some(tag) = tag_in(line, view) else {
            out += &as_plain_text(line);
            continue;
        };
        let (marks, row) = line.split_at(tag.start);
        out += marks;
        let whole = with_placeholders(row, &view.rows, None);
        if whole.starts_with("{{line ") {
            out += &whole;
        } else {
            out += &with_placeholders(&line[tag.clone()], &view.rows, None);
            out += &as_plain_text(&line[tag.end..]);
        }
    }
    out
}

/// The placeholder for the start of `rest`.
fn replacement(
    before: &str,
    rest: &str,
    shown: &ShownRows,
    file_hash: Option<&str>,
) -> Option<Replacement> {
    if rest.starts_with("{{") {
        return Some(Replacement::placeholder("braces", "{{"));
    }
    // In the text of raw JSON, a newline is a backslash and a letter. Some models write line 12 as L12.
    let starts_word = !before.ends_with(char::is_alphanumeric)
        || before.ends_with("\\n")
        || before.ends_with('L');
    if !starts_word || rest.starts_with([' ', '\t']) {
        return None;
    }
    if let Some(hash) = file_hash
        && starts_with_word(rest, hash)
    {
        return Some(Replacement::placeholder("file_hash", hash));
    }
    row_or_anchor(before, rest, shown).or_else(|| lone_hash(before, rest, shown))
}

fn starts_with_word(text: &str, word: &str) -> bool {
    let after = text.strip_prefix(word);
    !word.is_empty() && after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
}

fn row_or_anchor(before: &str, rest: &str, shown: &ShownRows) -> Option<Replacement> {
    // A hash may start with a digit, so each run of leading digits could be the number. The longest is tried first.
    let digits = rest
        .bytes()
        .take_while(u8::is_ascii_digit)
        .take(MOST_DIGITS)
        .count();
    let numbered = (1..=digits)
        .rev()
        .filter_map(|length| shown.get_key_value(&rest[..length].parse().ok()?));
    let numberless = shown.iter().take_while(|(_, row)| row.anchor == row.hash);
    let is_named = |row: &ShownRow| {
        let Some(after) = rest.strip_prefix(&row.anchor) else {
            return false;
        };
        // A number alone is an anchor only if it is all that was sent, or starts a whole row.
        let stands_alone =
            before.is_empty() && (after.is_empty() || after.starts_with(&row.separator));
        starts_with_word(rest, &row.anchor) && (!row.hash.is_empty() || stands_alone)
    };
    let (number, row) = numbered.chain(numberless).find(|(_, row)| is_named(row))?;

    let whole_row = format!("{}{}{}", row.anchor, row.separator, row.text);
    let after_row = rest.strip_prefix(&whole_row);
    if after_row.is_some_and(|after| after.is_empty() || after.starts_with('\n')) {
        Some(Replacement::placeholder(
            &format!("line {number}"),
            &whole_row,
        ))
    } else {
        Some(Replacement::placeholder(
            &format!("anchor {number}"),
            &row.anchor,
        ))
    }
}

/// A hash with no line number, or after the wrong one.
fn lone_hash(before: &str, rest: &str, shown: &ShownRows) -> Option<Replacement> {
    let starts_line = before.is_empty() || before.ends_with(['\n', '#']);
    let before_mark = before.trim_end_matches(['#', ':']);
    let follows_number = before_mark.len() + 1 == before.len()
        && before_mark.ends_with(|last: char| last.is_ascii_digit());
    if !starts_line && !follows_number {
        return None;
    }
    let has_this_hash = |row: &ShownRow| {
        if !starts_with_word(rest, &row.hash) {
            return false;
        }
        let after = &rest[row.hash.len()..];
        // In `38:e4` the digits are the line's number, even if they are also some line's hash.
        let is_number = !follows_number
            && row.hash.bytes().all(|byte| byte.is_ascii_digit())
            && !after.starts_with(&row.separator);
        // One letter could be any word, so it needs its own separator.
        let ends_like_tag =
            row.hash.len() > 1 && (after.is_empty() || after.starts_with(['|', ':']));
        !is_number && (follows_number || after.starts_with(&row.separator) || ends_like_tag)
    };
    let mut candidates: Vec<_> = shown.iter().filter(|(_, row)| has_this_hash(row)).collect();
    // Of twins, the hash is most likely that of the one nearest to the number that was sent with it.
    let mut digits = before_mark.rsplit(|each: char| !each.is_ascii_digit());
    if let Some(Ok(sent)) = digits.next().map(str::parse::<usize>) {
        candidates.sort_by_key(|(number, _)| number.abs_diff(sent));
    }
    let is_quoted =
        |row: &ShownRow| rest.get(row.hash.len() + row.separator.len()..) == Some(&row.text);
    let quoted = candidates.iter().find(|(_, row)| is_quoted(row));
    let (number, row) = quoted.or(candidates.first())?;
    Some(Replacement::placeholder(
        &format!("hash {number}"),
        &row.hash,
    ))
}
