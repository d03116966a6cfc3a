//! Spoils one anchor: its number, its hash, its quoted text and its spelling.

use hashlab_corpus::{FalseHash, Quote, Slip};

use crate::call::Failure;
use crate::drive::literal::miscased;
use crate::drive::row::NumberPlace;
use crate::drive::{Row, Source};

/// In a spelling, these three stand for the anchor as the subject itself writes it.
const WHOLE_ANCHOR: &str = "{number}{sep}{hash}";
const MORE: &str = "{more}";

pub(super) fn is_a_run(slip: &Slip) -> bool {
    slip.spelling
        .as_ref()
        .is_some_and(|spelling| spelling.ends_with(MORE))
}

pub(super) fn misquoted(text: &str, quote: Quote) -> String {
    let bare = text.trim_start();
    match quote {
        Quote::Respaced if bare.len() < text.len() => bare.to_owned(),
        Quote::Respaced => text.replacen(' ', "  ", 1),
        Quote::Part => bare.chars().take(bare.chars().count() / 2).collect(),
        Quote::Altered => format!("{}other_{bare}", &text[..text.len() - bare.len()]),
        Quote::Absent => "this text is nowhere = 404".to_owned(),
        _ => text.to_owned(),
    }
}

impl Source<'_> {
    /// The row to send for `line`. A run of anchors goes on to `last`.
    pub(super) fn slipped_row(
        &self,
        line: usize,
        last: usize,
        slip: &Slip,
    ) -> Result<Row, Failure> {
        let mut row = self.with_wrong_parts(line, slip)?;
        let Some(spelling) = slip
            .spelling
            .as_ref()
            .filter(|spelling| can_spell(spelling, &row))
        else {
            return Ok(row);
        };
        let mut anchor = spell(spelling.trim_end_matches(MORE), &row);
        if let Some(repeated) = spelling.strip_suffix(MORE) {
            for next in line + 1..=last {
                anchor += &spell(repeated, &self.row(next)?);
            }
            anchor.truncate(anchor.trim_end_matches(['\n', ',', ' ']).len());
        }
        // A dialect that asks for whole rows still gets the text, unless the spelling has a say in that.
        if ["{bar}", "{text}", MORE]
            .iter()
            .any(|part| spelling.contains(part))
        {
            row.rest.clear();
        }
        row.anchor = anchor;
        Ok(row)
    }

    fn with_wrong_parts(&self, line: usize, slip: &Slip) -> Result<Row, Failure> {
        let at = |offset: Option<i32>| {
            let other = line.checked_add_signed(offset.unwrap_or(0) as isize);
            other.filter(|&other| other > 0).ok_or(Failure::unsupported(
                "the slip names a line above the first",
            ))
        };
        let true_row = self.row(line)?;
        let mut hash = self.row(at(slip.hash_from)?)?.hash;
        if let Some(kind) = slip.hash {
            hash = self.false_hash(&true_row, kind);
        }
        let mut row = hash
            .and_then(|hash| true_row.rehashed(hash))
            .unwrap_or(true_row);
        if row.number_place != NumberPlace::Nowhere {
            row = row.renumbered(at(slip.number_from)?).unwrap_or(row);
        }
        if let Some(text) = self.row(at(slip.text_from)?)?.text {
            let quoted = misquoted(&text, slip.text.unwrap_or(Quote::Exact));
            row.rest = format!("{}{quoted}", row.separator());
            row.text = Some(quoted);
        }
        Ok(row)
    }

    fn false_hash(&self, row: &Row, kind: FalseHash) -> Option<String> {
        let true_hash = row.hash.clone()?;
        let invented = || self.made_up(row)?.hash;
        match kind {
            FalseHash::OneCharOff => {
                let last = true_hash.chars().last()?;
                let mut shown = self.seen.rows().filter_map(|row| row.hash?.chars().last());
                let other = shown.find(|other| !other.eq_ignore_ascii_case(&last))?;
                Some(format!("{}{other}", true_hash.strip_suffix(last)?))
            }
            FalseHash::WrongLength => Some(format!("{}{}", invented()?, true_hash.chars().next()?)),
            FalseHash::Word => Some("line".into()),
            FalseHash::Miscased => miscased(true_hash),
            _ => invented(),
        }
    }
}

/// A design with no hash, or with no number, leaves no room for a spelling that sets the two apart.
fn can_spell(spelling: &str, row: &Row) -> bool {
    let parts = spelling.replace(WHOLE_ANCHOR, "");
    let needs_a_hash = parts.contains("{hash");
    let needs_a_number = parts.contains("{number}") || parts.contains("sep}");
    let has_a_number = matches!(row.number_place, NumberPlace::InAnchor(_));
    let has_all_it_needs =
        (row.hash.is_some() || !needs_a_hash) && (has_a_number || !needs_a_number);
    has_all_it_needs && (row.text.is_some() || !parts.contains("{text}"))
}

fn spell(spelling: &str, row: &Row) -> String {
    let hash = row.hash.as_deref().unwrap_or_default();
    let number = row.number.to_string();
    let marks = row.anchor.replacen(&number, "", 1).replacen(hash, "", 1);
    let mark: String = marks.chars().take(1).collect();
    let first_of_hash: String = hash.chars().take(1).collect();

    let mut spelled = String::new();
    // Piece by piece, so that a placeholder in the line's own text stays text.
    for piece in spelling
        .replace(WHOLE_ANCHOR, "{anchor}")
        .split_inclusive('}')
    {
        let (literal, placeholder) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
        spelled += literal;
        spelled += &match placeholder {
            "{anchor}" => row.anchor.clone(),
            "{number}" => number.clone(),
            "{sep}" => mark.clone(),
            "{other-sep}" => if mark == ":" { "#" } else { ":" }.to_owned(),
            "{hash}" => hash.to_owned(),
            "{hash-with-space}" => format!("{first_of_hash} {}", &hash[first_of_hash.len()..]),
            "{bar}" => row.separator().to_owned(),
            "{text}" => row.text.clone().unwrap_or_default(),
            "{junk}" => "junk".to_owned(),
            _ => String::new(),
        };
    }
    spelled
}
