//! Text for a terminal: made harmless, measured by its width on screen, and coloured.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const RED: Style = AnsiColor::Red.on_default();
pub(crate) const GREEN: Style = AnsiColor::Green.on_default();

const WIDTH_WITHOUT_TERMINAL: usize = 100;

/// The output stream strips the colour again for a pipe or under `NO_COLOR`.
pub(crate) fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The width of the terminal, or `COLUMNS` if that is set.
pub(crate) fn width() -> usize {
    let stated = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok());
    let measured = || {
        terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| usize::from(width.0))
    };
    stated
        .or_else(measured)
        .unwrap_or(WIDTH_WITHOUT_TERMINAL)
        .clamp(30, 1000)
}

/// One line of text, with whatever could move the cursor or hide itself made visible.
pub(crate) fn safe(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\0'..='\u{1f}' => shown.extend(char::from_u32(0x2400 + character as u32)),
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

/// The same for several lines, whose line feeds and tabs stay.
pub(crate) fn safe_lines(text: &str) -> String {
    text.split('\n')
        .map(|line| line.split('\t').map(safe).collect::<Vec<_>>().join("\t"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// At most `most` characters, with an ellipsis for the rest.
pub(crate) fn cut(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        text.to_owned()
    } else {
        text.chars()
            .take(most.saturating_sub(1))
            .chain(['…'])
            .collect()
    }
}

/// Such as "1 case" or "2 cases".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A command that a shell would split back into these words.
pub(crate) fn shell_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quote = |word: &str| {
        let is_plain = !word.is_empty()
            && word
                .chars()
                .all(|each| each.is_ascii_alphanumeric() || "-_./+=:@,".contains(each));
        if is_plain {
            word.to_owned()
        } else {
            shlex::try_quote(&word.replace('\0', ""))
                .unwrap_or_default()
                .into_owned()
        }
    };
    words
        .into_iter()
        .map(|word| quote(word.as_ref()))
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn visible_width(painted: &str) -> usize {
    anstream::adapter::strip_str(painted)
        .map(UnicodeWidthStr::width)
        .sum()
}

/// Lines up cells, which may be painted. The first `text_columns` are set left, and the rest right.
pub(crate) fn table(rows: &[Vec<String>], text_columns: usize) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| visible_width(cell))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<_> = (0..columns).map(widest).collect();
    let lines = rows.iter().map(|row| {
        let cells = row
            .iter()
            .zip(&widths)
            .enumerate()
            .map(|(column, (cell, width))| {
                let padding = " ".repeat(width - visible_width(cell));
                if column < text_columns {
                    format!("{cell}{padding}")
                } else {
                    format!("{padding}{cell}")
                }
            });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    });
    lines.collect()
}
