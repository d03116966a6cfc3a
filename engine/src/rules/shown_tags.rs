//! Keeps the tags of a read out of the file, by comparing the new lines with the rows that were shown.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::anchor_spelling::after_separator;
use super::{Builtin, Hook, Seam, is_blank};
use crate::refusal::excerpt;
use crate::{Kind, Problem, Warning};

pub(super) const RULES: &[Builtin] = &[Builtin(
    "shown-tags",
    "Strips the tags of rows that were shown if the rest is surely the new text, and otherwise refuses.",
    Hook::Splice(shown_tags),
)];

/// How a new line starts. The numbers are the bytes to cut.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Lead {
    Text,
    /// Shaped like a row, but like none that belongs here.
    Lookalike(usize),
    /// A whole tag.
    Tag(usize),
    /// The number or the hash alone, before a bar.
    HalfTag(usize),
    /// A tag, or maybe text such as a key, or a row that a diff removes.
    Doubtful,
}

fn shown_tags(seam: &mut Seam) -> Result<bool, Problem> {
    let reader = Reader {
        seam,
        hashes: OnceCell::new(),
    };
    let leads: Vec<_> = seam.lines.iter().map(|line| reader.lead(line)).collect();
    let Some(first) = leads
        .iter()
        .position(|lead| !matches!(lead, Lead::Text | Lead::Lookalike(_)))
    else {
        if leads.iter().any(|lead| *lead != Lead::Text) {
            seam.warnings.push(Warning::new(
                "A new line looks like a row, but like none shown. It was written as sent.",
            ));
        }
        return Ok(false);
    };
    let filled: Vec<_> = leads
        .iter()
        .zip(&seam.lines)
        .filter(|(_, line)| !is_blank(line))
        .map(|(lead, _)| *lead)
        .collect();
    let is_whole = |lead: &Lead| matches!(lead, Lead::Tag(_) | Lead::Lookalike(_));
    // Plain lines between rows are new text. At either end they may be a header or a footer of the read.
    let rows_at_both_ends =
        filled.first().is_some_and(is_whole) && filled.last().is_some_and(is_whole);
    let one_form = filled.iter().all(|lead| matches!(lead, Lead::HalfTag(_)))
        || (rows_at_both_ends
            && filled
                .iter()
                .all(|lead| is_whole(lead) || *lead == Lead::Text));
    let stripped = seam
        .lines
        .iter()
        .zip(&leads)
        .map(|(line, lead)| match lead {
            Lead::Lookalike(cut) | Lead::Tag(cut) | Lead::HalfTag(cut) => &line[*cut..],
            _ => line,
        });
    if !one_form || stripped.clone().any(|line| reader.lead(line) != Lead::Text) {
        let message = format!(
            "{} starts with the tag of a row. Send the new text without tags.",
            excerpt(&seam.lines[first])
        );
        return Err(Problem::new(Kind::InvalidPatch, message));
    }
    seam.lines = stripped.map(String::from).collect();
    Ok(true)
}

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
            Lead::Tag(_) | Lead::HalfTag(_) if marks.contains(['-', '#']) => Lead::Doubtful,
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
        let (cut, index) = (
            line.len() - rest.len(),
            loose.number.parse::<usize>().ok()?.checked_sub(1)?,
        );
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
        if (was_shown || (numbered_for_here && !rows_are_its_text))
            && !self.began_with(index, &bare[..bare.len() - rest.len()])
        {
            return Some(Lead::Tag(cut));
        }
        own_separator.then_some(Lead::Lookalike(cut))
    }

    fn half_tag(&self, line: &str, bare: &str, marks: &str) -> Option<Lead> {
        let Seam { format, named, .. } = self.seam;
        let digits = &bare[..bare.bytes().take_while(u8::is_ascii_digit).count()];
        let number = digits
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .filter(|index| named.contains(index));
        let hash = format.leading_hash(bare).filter(|hash| !hash.is_empty());
        let by_hash = hash.map(|hash| (hash, self.rows_with(hash)));
        [(digits, number.as_slice())]
            .into_iter()
            .chain(by_hash)
            .find_map(|(half, rows)| {
                let after = &bare[half.len()..];
                let rest = after_separator(format, after).or(after.strip_prefix('#'))?;
                let lone_letter = half.len() == 1 && half != digits;
                let is_bar = !after.starts_with([':', '#']);
                let is_indented_key = !is_bar && !marks.is_empty() && is_blank(marks);
                let start = &bare[..bare.len() - rest.len()];
                let is_text =
                    rows.is_empty() || is_indented_key || (lone_letter && !after.starts_with('│'));
                let is_text = is_text || rows.iter().any(|&index| self.began_with(index, start));
                (!is_text).then_some(if is_bar {
                    Lead::HalfTag(line.len() - rest.len())
                } else {
                    Lead::Doubtful
                })
            })
    }

    fn rows_with(&self, hash: &str) -> &[usize] {
        let by_hash = self.hashes.get_or_init(|| {
            let mut rows = HashMap::<_, Vec<_>>::new();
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
