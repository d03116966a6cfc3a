//! Draws an edit as four zones: the file's name and counts, its path, the two sides, and the hunks and time.

use std::ops::Range;
use std::time::Duration;

use anstyle::Style;
use bstr::ByteSlice;
use hashlab_engine::{Changed, changed_lines};
use hashlab_text::{counted, safe};
use serde_json::Value;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::terminal::visible_width;
use super::{BOLD, DIM, GREEN, RED, paint};

const CONTEXT: usize = 2;
const MOST_ROWS: usize = 60;
const MOST_WRAPS: usize = 4;
/// Characters with no width never fill a line, so its bytes are limited too.
const MOST_BYTES_PER_COLUMN: usize = 16;
/// A border and a space on each side.
const FRAME_WIDTH: usize = 4;
const DIVIDER: &str = " │ ";
const PLAIN: Style = Style::new();

/// Two versions of a file, side by side.
pub(crate) struct Panel<'a> {
    pub(crate) path: &'a str,
    /// The call, for the `intent` and `rationale` that it may give.
    pub(crate) arguments: &'a Value,
    /// The title and the bytes of the left and the right side.
    pub(crate) sides: [(&'a str, &'a [u8]); 2],
    pub(crate) elapsed: Option<Duration>,
}

/// One row of the two sides. It holds the index of a line on each.
enum Row {
    Same([usize; 2]),
    /// The side with fewer changed lines runs out of them.
    Changed([Option<usize>; 2]),
    BetweenHunks,
}

impl Panel<'_> {
    pub(crate) fn draw(&self, width: usize) -> String {
        let [left, right] = self
            .sides
            .map(|(_, bytes)| bytes.lines_with_terminator().collect::<Vec<_>>());
        let changes = changed_lines(left.iter(), right.iter());
        let hunks: Vec<_> = changes
            .chunk_by(|[above, _], [below, _]| below.start - above.end <= 2 * CONTEXT)
            .collect();
        let frame = Frame {
            inner: width - FRAME_WIDTH,
        };

        let mut footer = counted(hunks.len(), "hunk");
        if let Some(elapsed) = self.elapsed {
            footer += &format!(", {:.2} ms", elapsed.as_secs_f64() * 1000.0);
        }
        let zones = [
            self.name_and_counts(&frame, &changes),
            self.path_and_purpose(&frame),
            self.side_by_side(&frame, [&left, &right], &rows(&hunks, left.len())),
            frame.line(&footer),
        ];
        frame.rule('┌', '┐') + &zones.join(&frame.rule('├', '┤')) + &frame.rule('└', '┘')
    }

    fn name_and_counts(&self, frame: &Frame, changes: &[Changed]) -> String {
        let removed: usize = changes.iter().map(|[old, _]| old.len()).sum();
        let added: usize = changes.iter().map(|[_, new]| new.len()).sum();
        let counts = format!(
            "  {} {}",
            paint(GREEN, format!("+{added}")),
            paint(RED, format!("-{removed}"))
        );
        let name = safe(self.path.rsplit('/').next().unwrap_or_default());
        let what_fits = wrap(&name, frame.inner - visible_width(&counts)).swap_remove(0);
        frame.line(&(paint(BOLD, what_fits) + &counts))
    }

    fn path_and_purpose(&self, frame: &Frame) -> String {
        let mut out = frame.wrapped(self.path);
        for key in ["intent", "rationale"] {
            let edits = self.arguments["edits"].as_array().into_iter().flatten();
            for holder in edits.chain([self.arguments]) {
                if let Some(text) = holder[key].as_str() {
                    out += &frame.wrapped(&format!("{key}: {text}"));
                }
            }
        }
        out
    }

    fn side_by_side(&self, frame: &Frame, [left, right]: [&[&[u8]]; 2], rows: &[Row]) -> String {
        let digits = left.len().max(right.len()).to_string().len();
        let [left_width, right_width] = frame.halves();
        let left = Column {
            lines: left,
            digits,
            width: left_width,
        };
        let right = Column {
            lines: right,
            digits,
            width: right_width,
        };
        let [left_title, right_title] = self.sides.map(|(title, _)| paint(DIM, title));
        let mut out = frame.split_lines(&[left_title], &[right_title]);
        for row in rows.iter().take(MOST_ROWS) {
            out += &match *row {
                Row::Same([old, new]) => frame.split_lines(
                    &left.cell(Some(old), ' ', PLAIN),
                    &right.cell(Some(new), ' ', PLAIN),
                ),
                Row::Changed([old, new]) => {
                    frame.split_lines(&left.cell(old, '-', RED), &right.cell(new, '+', GREEN))
                }
                Row::BetweenHunks => {
                    let dots = [paint(DIM, format!("{:>digits$}", "⋮"))];
                    frame.split_lines(&dots, &dots)
                }
            };
        }
        if rows.len() > MOST_ROWS {
            out += &frame.line(&paint(DIM, format!("{} more rows", rows.len() - MOST_ROWS)));
        }
        out
    }
}

/// The box around a panel.
struct Frame {
    /// The width that is left for text.
    inner: usize,
}

impl Frame {
    fn rule(&self, left: char, right: char) -> String {
        format!("{left}─{}─{right}\n", "─".repeat(self.inner))
    }

    fn line(&self, painted: &str) -> String {
        format!("│ {} │\n", padded(painted, self.inner))
    }

    fn wrapped(&self, text: &str) -> String {
        wrap(&safe(text), self.inner)
            .iter()
            .map(|part| self.line(part))
            .collect()
    }

    fn halves(&self) -> [usize; 2] {
        let both = self.inner - DIVIDER.width();
        [both / 2, both.div_ceil(2)]
    }

    /// As many lines as the longer side needs.
    fn split_lines(&self, left: &[String], right: &[String]) -> String {
        let [left_width, _] = self.halves();
        let mut out = String::new();
        for index in 0..left.len().max(right.len()) {
            let [left, right] =
                [left, right].map(|side| side.get(index).map_or("", String::as_str));
            out += &self.line(&format!("{}{DIVIDER}{right}", padded(left, left_width)));
        }
        out
    }
}

fn padded(painted: &str, width: usize) -> String {
    let padding = " ".repeat(width.saturating_sub(visible_width(painted)));
    format!("{painted}{padding}")
}

/// One side of a panel.
struct Column<'a> {
    lines: &'a [&'a [u8]],
    /// The width of a line's number.
    digits: usize,
    width: usize,
}

impl Column<'_> {
    /// A line, wrapped, with its number beside the first part.
    fn cell(&self, index: Option<usize>, sign: char, style: Style) -> Vec<String> {
        let Some(index) = index else {
            return Vec::new();
        };
        let digits = self.digits;
        // A space and the sign follow the number, and a wide character takes two columns.
        let text_width = self.width.saturating_sub(digits + 2).max(2);
        let mut number = (index + 1).to_string();
        let mut parts = Vec::new();
        for text in wrap(&visible(self.lines[index]), text_width) {
            let gutter = paint(DIM, format!("{number:>digits$}"));
            parts.push(format!(
                "{gutter} {}",
                paint(style, format!("{sign}{text}"))
            ));
            number.clear();
        }
        parts
    }
}

fn rows(hunks: &[&[Changed]], old_lines: usize) -> Vec<Row> {
    let same = |old: Range<usize>, new_start: usize| {
        old.zip(new_start..).map(|(old, new)| Row::Same([old, new]))
    };
    let mut rows = Vec::new();
    for &hunk in hunks {
        if !rows.is_empty() {
            rows.push(Row::BetweenHunks);
        }
        let [first_old, first_new] = &hunk[0];
        let above = CONTEXT.min(first_old.start);
        let mut next_old = first_old.start - above;
        let mut next_new = first_new.start - above;
        for [old, new] in hunk {
            rows.extend(same(next_old..old.start, next_new));
            for step in 0..old.len().max(new.len()) {
                rows.push(Row::Changed([old.clone().nth(step), new.clone().nth(step)]));
            }
            next_old = old.end;
            next_new = new.end;
        }
        rows.extend(same(next_old..old_lines.min(next_old + CONTEXT), next_new));
    }
    rows
}

/// A line with all that could differ unseen made visible: trailing spaces, invalid bytes and a missing newline.
fn visible(line: &[u8]) -> String {
    let without_newline = line.strip_suffix(b"\n").unwrap_or(line);
    let mut text = String::new();
    for chunk in <[u8]>::utf8_chunks(without_newline) {
        text += &safe(chunk.valid());
        for byte in chunk.invalid() {
            text += &format!("<{byte:02X}>");
        }
    }
    let kept = text.trim_end_matches(' ');
    let trailing_spaces = "·".repeat(text.len() - kept.len());
    let ending = if line.ends_with(b"\n") {
        ""
    } else {
        " (no newline)"
    };
    format!("{kept}{trailing_spaces}{ending}")
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut parts = vec![String::new()];
    for character in text.chars() {
        let count = parts.len();
        let part = &mut parts[count - 1];
        // Measured whole, since a selector or a joiner changes the width of what it follows.
        part.push(character);
        let has_too_many_bytes =
            character.width() == Some(0) && part.len() > MOST_BYTES_PER_COLUMN * width;
        if part.width() > width || has_too_many_bytes {
            part.pop();
            if count == MOST_WRAPS {
                part.pop();
                part.push('…');
                break;
            }
            parts.push(character.into());
        }
    }
    parts
}
