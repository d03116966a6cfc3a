//! Keeps the tags of a read out of the file, by comparing the new lines with the rows that were shown.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::anchor_spelling::after_separator;
use super::{Builtin, Hook, Seam};
use crate::refusal::{Kind, Problem};
use crate::reply::Warning;
use crate::text::excerpt;
use crate::text::is_blank;

pub(super) const RULES: &[Builtin] = &[Builtin {
    name: "shown-tags",
    about: "Strips tags if one is a row's that was shown, hash and all. Refuses a tag that could also be data.",
    hook: Hook::Splice(shown_tags),
}];

/// How a new line starts. The numbers are the bytes to cut.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Lead {
    Text,
    /// Shaped like a row, but like none that belongs here.
    Lookalike(usize),
    /// The whole tag of a row that was shown.
    Tag(usize),
    /// A tag with a number that belongs here, and a hash that was not shown. Alone it could be data, as `12:45|lunch` is.
    MadeUpTag(usize),
    /// A tag, or maybe text: a key, the first column of `3|bob`, or a row that a diff removes.
    Doubtful,
}

impl Lead {
    fn is_suspect(self) -> bool {
        matches!(self, Self::Tag(_) | Self::MadeUpTag(_) | Self::Doubtful)
    }

    fn is_row(self) -> bool {
        matches!(self, Self::Tag(_) | Self::MadeUpTag(_) | Self::Lookalike(_))
    }

    fn strip_from(self, line: &str) -> &str {
        match self {
            // Some formats show a byte order mark in the first row.
            Self::Lookalike(cut) | Self::Tag(cut) | Self::MadeUpTag(cut) => {
                line[cut..].trim_start_matches('\u{feff}')
            }
            Self::Text | Self::Doubtful => line,
        }
    }
}

/// A new line that starts with its own number and a colon may be a leak. It is refused, unless the old line began so.
fn shown_tags(seam: &mut Seam) -> Result<bool, Problem> {
    if !seam.format.has_anchors() {
        return Ok(false);
    }
    let reader = Reader {
        seam,
        hashes: OnceCell::new(),
    };
    let leads: Vec<_> = seam.lines.iter().map(|line| reader.lead(line)).collect();
    let Some(first_suspect) = leads.iter().position(|lead| lead.is_suspect()) else {
        if leads.iter().any(|lead| *lead != Lead::Text) {
            let message =
                "A new line looks like a row, but like none shown. It was written as sent.";
            seam.warnings.push(Warning::new(message));
        }
        return Ok(false);
    };
    let stripped: Vec<_> = leads
        .iter()
        .zip(&seam.lines)
        .map(|(lead, line)| lead.strip_from(line))
        .collect();
    let is_bare_text = |line: &&str| reader.lead(line) == Lead::Text;
    if !are_surely_rows(&leads, &seam.lines) || !stripped.iter().all(is_bare_text) {
        let line = excerpt(&seam.lines[first_suspect]);
        let message =
            format!("{line} starts with the tag of a row. Send the new text without tags.");
        return Err(Problem::new(Kind::InvalidPatch, message));
    }
    seam.lines = stripped.into_iter().map(String::from).collect();
    Ok(true)
}

/// Whether the lines that are not blank are rows, one of which was shown, with nothing but plain lines between them.
fn are_surely_rows(leads: &[Lead], lines: &[String]) -> bool {
    let filled = leads.iter().zip(lines).filter(|(_, line)| !is_blank(line));
    let leads: Vec<Lead> = filled.map(|(lead, _)| *lead).collect();
    if !leads.iter().any(|lead| matches!(lead, Lead::Tag(_))) {
        return false;
    }
    // Plain lines between rows are new text. At either end they may be a header or a footer of the read.
    leads.first().is_some_and(|lead| lead.is_row())
        && leads.last().is_some_and(|lead| lead.is_row())
        && leads
            .iter()
            .all(|&lead| lead.is_row() || lead == Lead::Text)
}

/// Tells how a new line starts.
struct Reader<'a> {
    seam: &'a Seam<'a>,
    /// The rows that the edit named, by hash.
    hashes: OnceCell<HashMap<String, Vec<usize>>>,
}

impl Reader<'_> {
    fn lead(&self, line: &str) -> Lead {
        let bare = unmarked(line);
        let marks = &line[..line.len() - bare.len()];
        let separator = self.seam.format.separator();
        if !bare.contains(['|', '│', ':', '#']) && !bare.contains(separator) {
            return Lead::Text;
        }
        let lead = self
            .whole_tag(line, bare)
            .or_else(|| self.half_tag(line, bare, marks))
            .unwrap_or(Lead::Text);
        match lead {
            Lead::Tag(_) | Lead::MadeUpTag(_) if marks.contains(['-', '#']) => Lead::Doubtful,
            Lead::Lookalike(_) if marks.contains(['-', '#']) => Lead::Text,
            lead => lead,
        }
    }

    fn whole_tag(&self, line: &str, bare: &str) -> Option<Lead> {
        let Seam {
            format,
            shown,
            named,
            lines,
            ..
        } = self.seam;
        let loose = format
            .parse_loose(bare)
            .filter(|loose| !loose.hash.is_empty())?;
        let rest = after_separator(format, loose.tail).or(loose.tail.strip_prefix('#'))?;
        let cut = line.len() - rest.len();
        let index = index_of(loose.number)?;
        let own_separator = loose.tail.starts_with(format.separator());
        let was_shown =
            format.accepts(shown, index, loose.hash) && (own_separator || named.contains(&index));
        let numbered_for_here =
            own_separator && (named.start..named.end + lines.len()).contains(&index);
        let rows_are_its_text = self.seam.old.iter().any(|old| {
            format
                .parse_exact(unmarked(old))
                .is_some_and(|row| row.text.is_some())
        });
        let tag = &bare[..bare.len() - rest.len()];
        let belongs_here = was_shown || (numbered_for_here && !rows_are_its_text);
        if belongs_here && !self.began_with(index, tag) {
            Some(match (was_shown, rows_are_its_text) {
                (_, true) => Lead::Doubtful,
                (true, false) => Lead::Tag(cut),
                (false, false) => Lead::MadeUpTag(cut),
            })
        } else if own_separator {
            Some(Lead::Lookalike(cut))
        } else {
            None
        }
    }

    fn half_tag(&self, line: &str, bare: &str, marks: &str) -> Option<Lead> {
        let digits = &bare[..bare.bytes().take_while(u8::is_ascii_digit).count()];
        if let Some(index) = index_of(digits)
            && self.seam.named.contains(&index)
            && let Some(lead) = self.lead_of_half(line, marks, digits, &[index])
        {
            return Some(lead);
        }
        let hash = self.seam.format.leading_hash(bare)?;
        // One letter before a colon or a plain bar is far more often text.
        let is_lone_letter = hash.len() == 1 && hash != digits;
        if hash.is_empty() || (is_lone_letter && !bare[hash.len()..].starts_with('│')) {
            return None;
        }
        self.lead_of_half(line, marks, hash, self.rows_with(hash))
    }

    /// The lead of a line that is `marks`, `half` and more, where `half` is the number or the hash of `rows`.
    fn lead_of_half(&self, line: &str, marks: &str, half: &str, rows: &[usize]) -> Option<Lead> {
        let after = &line[marks.len() + half.len()..];
        let rest = after_separator(self.seam.format, after).or(after.strip_prefix('#'))?;
        let cut = line.len() - rest.len();
        let is_bar = !after.starts_with([':', '#']);
        let is_indented_key = !is_bar && !marks.is_empty() && is_blank(marks);
        let old_line_began_so = rows
            .iter()
            .any(|&index| self.began_with(index, &line[marks.len()..cut]));
        let is_data =
            is_indented_key || old_line_began_so || self.is_in_a_numbered_table(line, rest);
        (!rows.is_empty() && !is_data).then_some(Lead::Doubtful)
    }

    /// Below `1|ann`, the line `3|bob` is data. `3|2|bob` may still be a row of that table with its tag.
    fn is_in_a_numbered_table(&self, line: &str, rest: &str) -> bool {
        let mark_after_number = |text: &str| {
            let after = text.trim_start_matches(|each: char| each.is_ascii_digit());
            after.chars().next().filter(|_| after.len() < text.len())
        };
        let Some(mark) = mark_after_number(line) else {
            return false;
        };
        let Seam {
            old, before, after, ..
        } = self.seam;
        let mut nearby = old.iter().chain(before).chain(after);
        mark_after_number(rest) != Some(mark)
            && nearby.any(|near| mark_after_number(near) == Some(mark))
    }

    fn rows_with(&self, hash: &str) -> &[usize] {
        let by_hash = self.hashes.get_or_init(|| {
            let mut rows = HashMap::<_, Vec<_>>::default();
            let Seam {
                format,
                shown,
                named,
                ..
            } = self.seam;
            format.each_hash(shown, named.clone(), |index, hash| {
                rows.entry(hash.to_owned()).or_default().push(index)
            });
            rows
        });
        by_hash.get(hash).map_or(&[], Vec::as_slice)
    }

    fn began_with(&self, index: usize, start: &str) -> bool {
        self.seam
            .shown
            .get(index)
            .is_some_and(|old| unmarked(&old.text()).starts_with(start))
    }
}

fn unmarked(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '+', '-', '>', '#', '\u{feff}'])
}

fn index_of(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
