//! Turns the literal anchors in a call into placeholders, so that the call fits any subject of its dialect.

use super::Shown;

/// `text`, with each row, anchor or hash that was shown replaced. Filling them in from the same rows gives it back.
pub(crate) fn with_placeholders(text: &str, shown: &Shown, file_hash: Option<&str>) -> String {
    let (mut out, mut at) = (String::new(), 0);
    while let Some(next) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let found = if rest.starts_with("{{") {
            Some(("{{braces}}".into(), 2))
        } else {
            placeholder(before, rest, shown, file_hash)
        };
        let (piece, length) = found.unwrap_or((next.into(), next.len_utf8()));
        out += &piece;
        at += length;
    }
    out
}

/// The placeholder for the start of `rest`, and the bytes that it stands for.
fn placeholder(
    before: &str,
    rest: &str,
    shown: &Shown,
    file_hash: Option<&str>,
) -> Option<(String, usize)> {
    // In the text of raw JSON, a line break is a backslash and a letter.
    let starts_word = !before.ends_with(char::is_alphanumeric)
        || before.ends_with("\\n")
        || before.ends_with('L');
    let after_number = before
        .trim_end_matches(['#', ':'])
        .ends_with(|each: char| each.is_ascii_digit())
        && before.ends_with(['#', ':']);
    if !starts_word || rest.starts_with([' ', '\t']) {
        return None;
    }
    let whole_word = |word: &str| {
        !word.is_empty()
            && rest
                .strip_prefix(word)
                .is_some_and(|after| !after.starts_with(char::is_alphanumeric))
    };
    if let Some(hash) = file_hash.filter(|hash| whole_word(hash)) {
        return Some(("{{file_hash}}".into(), hash.len()));
    }
    let digits = rest.bytes().take_while(u8::is_ascii_digit).take(7).count();
    let numbered = (1..=digits)
        .rev()
        .filter_map(|length| shown.get_key_value(&rest[..length].parse().ok()?));
    let numberless = shown.iter().take_while(|(_, row)| row.anchor == row.hash);
    let anchored = numbered.chain(numberless).find(|(_, row)| {
        // A number alone is an anchor only if it is all that was sent, or starts a whole row.
        let stands_out = !row.hash.is_empty()
            || (before.is_empty()
                && (rest == row.anchor
                    || rest.starts_with(&format!("{}{}", row.anchor, row.separator))));
        whole_word(&row.anchor) && stands_out
    });
    if let Some((number, row)) = anchored {
        let whole = format!("{}{}{}", row.anchor, row.separator, row.text);
        let is_whole = rest
            .strip_prefix(&whole)
            .is_some_and(|after| after.is_empty() || after.starts_with('\n'));
        return Some(if is_whole {
            (format!("{{{{line {number}}}}}"), whole.len())
        } else {
            (format!("{{{{anchor {number}}}}}"), row.anchor.len())
        });
    }
    let starts_line = before.is_empty() || before.ends_with(['\n', '#']);
    if !starts_line && !after_number {
        return None;
    }
    let mut with_hash = shown.iter().filter(|(_, row)| {
        let after = rest.get(row.hash.len()..).unwrap_or_default();
        let is_tag = after.starts_with(&row.separator)
            || (row.hash.len() > 1 && (after.is_empty() || after.starts_with(['|', ':'])));
        whole_word(&row.hash) && (is_tag || after_number)
    });
    let quotes_it = |(_, row): &(&usize, &super::shapes::Row)| {
        rest.get(row.hash.len() + row.separator.len()..) == Some(&row.text)
    };
    let (number, row) = with_hash
        .clone()
        .find(quotes_it)
        .or_else(|| with_hash.next())?;
    Some((format!("{{{{hash {number}}}}}"), row.hash.len()))
}
