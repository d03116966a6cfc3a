//! Draws an edit as four zones: the file's name and counts, its path, the two sides, and the hunks and time.

use std::time::Duration;

use bstr::ByteSlice;
use hashlab_engine::{Changed, changed_lines};
use serde_json::Value;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::terminal::visible_width;
use super::{BOLD, DIM, GREEN, RED, paint};
use crate::text::{counted, safe};

const CONTEXT: usize = 2;
const MOST_ROWS: usize = 60;
const MOST_WRAPS: usize = 4;

/// Two versions of a file, side by side.
pub(crate) struct Panel<'a> {
    pub(crate) path: &'a str,
    /// The call, for the `intent` and `rationale` that it may give.
    pub(crate) arguments: &'a Value,
    /// The title and the bytes of the left and the right side.
    pub(crate) sides: [(&'a str, &'a [u8]); 2],
    pub(crate) elapsed: Option<Duration>,
}

/// The line index on each side, and whether the row is a change. None stands for the gap between hunks.
type Row = Option<([Option<usize>; 2], bool)>;

impl Panel<'_> {
    pub(crate) fn draw(&self, width: usize) -> String {
        let lines = self
            .sides
            .map(|(_, bytes)| bytes.lines_with_terminator().collect::<Vec<_>>());
        let changes = changed_lines(lines[0].iter(), lines[1].iter());
        let [removed, added] = [0, 1].map(|side| {
            changes
                .iter()
                .map(|change| change[side].len())
                .sum::<usize>()
        });
        let hunks: Vec<_> = changes
            .chunk_by(|above, below| below[0].start - above[0].end <= 2 * CONTEXT)
            .collect();

        let inner = width - 4;
        let rule = |left: char, right: char| format!("{left}{}{right}\n", "─".repeat(width - 2));
        let full = |painted: &str| {
            format!(
                "│ {painted}{} │\n",
                " ".repeat(inner.saturating_sub(visible_width(painted)))
            )
        };
        let wrapped = |text: &str| {
            wrap(&safe(text), inner)
                .iter()
                .map(|part| full(part))
                .collect::<String>()
        };
        let counts = format!(
            "{} {}",
            paint(GREEN, format!("+{added}")),
            paint(RED, format!("-{removed}"))
        );
        let name = wrap(
            &safe(self.path.rsplit('/').next().unwrap_or_default()),
            inner - visible_width(&counts) - 2,
        )
        .swap_remove(0);
        let mut out = rule('┌', '┐')
            + &full(&format!("{}  {counts}", paint(BOLD, name)))
            + &rule('├', '┤')
            + &wrapped(self.path);
        for key in ["intent", "rationale"] {
            let edits = self.arguments["edits"]
                .as_array()
                .into_iter()
                .flatten()
                .chain([self.arguments]);
            edits
                .filter_map(|edit| edit[key].as_str())
                .for_each(|text| out += &wrapped(&format!("{key}: {text}")));
        }
        out += &rule('├', '┤');

        let gutter = lines[0].len().max(lines[1].len()).to_string().len();
        let halves = [(inner - 3) / 2, inner - 3 - (inner - 3) / 2];
        let pair = |cells: [String; 2]| {
            full(&format!(
                "{}{} │ {}",
                cells[0],
                " ".repeat(halves[0].saturating_sub(visible_width(&cells[0]))),
                cells[1]
            ))
        };
        out += &pair([0, 1].map(|side| paint(DIM, self.sides[side].0)));
        let rows = rows(&hunks, lines[0].len());
        for row in rows.iter().take(MOST_ROWS) {
            let Some((indexes, changed)) = row else {
                out += &pair([0, 1].map(|_| paint(DIM, format!("{:>gutter$}", "⋮"))));
                continue;
            };
            let cells = [0, 1].map(|side| {
                let Some(index) = indexes[side] else {
                    return Vec::new();
                };
                let (sign, style) = if *changed {
                    [('-', RED), ('+', GREEN)][side]
                } else {
                    (' ', anstyle::Style::new())
                };
                let parts = wrap(
                    &visible(lines[side][index]),
                    halves[side].saturating_sub(gutter + 2).max(2),
                )
                .into_iter()
                .enumerate();
                let number = |part: usize| {
                    if part == 0 {
                        (index + 1).to_string()
                    } else {
                        String::new()
                    }
                };
                parts
                    .map(|(part, text)| {
                        format!(
                            "{} {}",
                            paint(DIM, format!("{:>gutter$}", number(part))),
                            paint(style, format!("{sign}{text}"))
                        )
                    })
                    .collect()
            });
            (0..cells[0].len().max(cells[1].len())).for_each(|part| {
                out += &pair([0, 1].map(|side| cells[side].get(part).cloned().unwrap_or_default()))
            });
        }
        if rows.len() > MOST_ROWS {
            out += &full(&paint(DIM, format!("{} more rows", rows.len() - MOST_ROWS)));
        }
        let time = self
            .elapsed
            .map(|elapsed| format!(", {:.2} ms", elapsed.as_secs_f64() * 1000.0))
            .unwrap_or_default();
        out + &rule('├', '┤') + &full(&(counted(hunks.len(), "hunk") + &time)) + &rule('└', '┘')
    }
}

fn rows(hunks: &[&[Changed]], left_total: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for hunk in hunks {
        rows.extend((!rows.is_empty()).then_some(None));
        let above = CONTEXT.min(hunk[0][0].start);
        let mut done = [hunk[0][0].start - above, hunk[0][1].start - above];
        let same = |from: [usize; 2], to: usize| {
            (0..to - from[0]).map(move |step| Some((from.map(|start| Some(start + step)), false)))
        };
        for [left, right] in *hunk {
            rows.extend(same(done, left.start));
            rows.extend(
                (0..left.len().max(right.len()))
                    .map(|step| Some(([left.clone().nth(step), right.clone().nth(step)], true))),
            );
            done = [left.end, right.end];
        }
        rows.extend(same(done, left_total.min(done[0] + CONTEXT)));
    }
    rows
}

/// A line with all that could differ unseen made visible: trailing spaces, invalid bytes and a missing newline.
fn visible(line: &[u8]) -> String {
    let (text, ending) = line
        .strip_suffix(b"\n")
        .map_or((line, " (no newline)"), |text| (text, ""));
    let chunks = <[u8]>::utf8_chunks(text).map(|chunk| {
        safe(chunk.valid())
            + &chunk
                .invalid()
                .iter()
                .map(|byte| format!("<{byte:02X}>"))
                .collect::<String>()
    });
    let text: String = chunks.collect();
    let kept = text.trim_end_matches(' ');
    format!("{kept}{}{ending}", "·".repeat(text.len() - kept.len()))
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut parts = vec![String::new()];
    for character in text.chars() {
        let count = parts.len();
        let part = &mut parts[count - 1];
        // Measured whole, since a selector or a joiner changes the width of what it follows.
        part.push(character);
        if part.width() > width || (part.len() > 16 * width && character.width() == Some(0)) {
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
