//! Text for a terminal: made harmless, measured by its width on screen, and coloured.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const RED: Style = AnsiColor::Red.on_default();
pub(crate) const YELLOW: Style = AnsiColor::Yellow.on_default();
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

/// Plain text as lines that fit the terminal, each after `indent`.
pub(super) fn wrapped(text: &str, indent: &str) -> String {
    let room = width().min(WIDTH_WITHOUT_TERMINAL + 20) - indent.len();
    let mut out = String::new();
    let mut line = String::new();
    for word in text.split(' ') {
        if !line.is_empty() && line.width() + word.width() > room {
            out += &format!("{indent}{}\n", line.trim_end());
            line.clear();
        }
        line += &format!("{word} ");
    }
    out + indent + line.trim_end() + "\n"
}

pub(super) fn visible_width(painted: &str) -> usize {
    anstream::adapter::strip_str(painted)
        .map(UnicodeWidthStr::width)
        .sum()
}

/// Lines up cells, which may be painted. The first `text_columns` are set left, and the rest right.
pub(crate) fn table(rows: &[Vec<String>], text_columns: usize) -> String {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = visible_width(cell).max(*width);
        }
    }
    let mut out = String::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - visible_width(cell));
            if column < text_columns {
                cells.push(format!("{cell}{padding}"));
            } else {
                cells.push(format!("{padding}{cell}"));
            }
        }
        out += cells.join("  ").trim_end();
        out.push('\n');
    }
    out
}
