//! Makes text from a stranger fit to show: harmless, short, and quoted for a shell.

pub mod secrets;
pub mod surrogates;

/// One line of text, with whatever could move the cursor or hide itself made visible.
pub fn safe(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\0'..='\u{1f}' => shown.extend(char::from_u32(CONTROL_PICTURES + character as u32)),
            '\u{7f}'..='\u{9f}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => {
                shown += &format!("<U+{:04X}>", character as u32);
            }
            _ => shown.push(character),
        }
    }
    shown
}

/// Like [`safe`], for several lines. Newlines and tabs stay.
pub fn safe_lines(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let columns: Vec<_> = line.split('\t').map(safe).collect();
        lines.push(columns.join("\t"));
    }
    lines.join("\n")
}

/// At most `most` characters, with an ellipsis for the rest.
pub fn cut(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    let kept: String = text.chars().take(most.saturating_sub(1)).collect();
    kept + "…"
}

/// Such as "1 case" or "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A command that a shell would split back into these words.
pub fn shell_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted: Vec<_> = words
        .into_iter()
        .map(|word| shell_word(word.as_ref()))
        .collect();
    quoted.join(" ")
}

fn shell_word(word: &str) -> String {
    let is_plain = |each: char| each.is_ascii_alphanumeric() || "-_./+=:@,".contains(each);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    // No shell can carry a NUL, and it is all that `try_quote` refuses.
    let without_nul = word.replace('\0', "");
    shlex::try_quote(&without_nul)
        .unwrap_or_default()
        .into_owned()
}

/// How many items two lists share at their start, and how many of the others at their end.
pub fn common_ends<T: PartialEq>(one: &[T], other: &[T]) -> (usize, usize) {
    let head = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let from_the_end = one[head..].iter().rev().zip(other[head..].iter().rev());
    (head, from_the_end.take_while(|(a, b)| a == b).count())
}
