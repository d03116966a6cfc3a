//! Names the mistake in a call, from the call and the rows that the model had seen.
//!
//! Some faults would fail any tool. Others only some tools mind, so they explain a refusal only if nothing else does.

use hashlab_corpus::{AnchorEnd, Edit, FalseHash, Mistake, Quote, Slip};
use serde_json::Value;

use super::anchors::{Form, SentAnchor, lines_like, without_spaces};
use super::edits::{edit_objects, file_hash_of, first_string};
use super::envelope::{self, dialect_of};
use super::fault::Fault;
use super::known_text::KnownText;
use super::readings::{literal_edits, mended_payloads};
use super::rows::View;
use super::sent_edit::SentEdit;

/// The first fault for which any tool would have to refuse the call or repair it.
pub fn certain_fault(arguments: &Value, view: &View) -> Option<Fault> {
    let dialect = dialect_of(arguments, view.pattern.native);
    if let Some(slip) = envelope::certain_fault(arguments, dialect) {
        return Some(Fault::Slip(slip));
    }
    let sent = SentEdit::all(arguments)?;
    let mut anchors = anchors_of(&sent, view);
    if let Some(fault) = anchors.find_map(|(at, anchor)| wrong_anchor(at, &anchor, view)) {
        return Some(fault);
    }
    if has_gapped_anchors(arguments, view) {
        return Some(Fault::of(Mistake::GappedAnchors));
    }
    if let Some(hash) = file_hash_of(arguments)
        && !view.file_hashes.is_empty()
        && !view.file_hashes.contains(&hash)
    {
        return Some(Fault::WrongFileHash);
    }
    let Some(edits) = literal_edits(arguments, view) else {
        return missed_search(arguments, &sent, view);
    };
    let is_reversed = |edit: &Edit| matches!(edit, Edit::Replace(span, _) if span.from > span.to);
    if edits.iter().any(is_reversed) {
        Some(Fault::ReversedRange)
    } else if view.text.edited(&edits).is_none() {
        Some(Fault::BatchConflict)
    } else {
        None
    }
}

/// The likeliest reason to refuse a call that has no certain fault.
pub fn possible_fault(arguments: &Value, view: &View) -> Option<Fault> {
    let dialect = dialect_of(arguments, view.pattern.native);
    let edits = literal_edits(arguments, view)?;
    let sent = SentEdit::all(arguments)?;
    let quotes_rows = arguments.to_string().contains("\"range\":[");
    let odd_anchor = || {
        let mut anchors = anchors_of(&sent, view);
        anchors.find_map(|(at, anchor)| oddly_spelled(at, &anchor, quotes_rows, view))
    };
    let envelope = envelope::possible_fault(arguments, dialect).map(Fault::Slip);
    envelope
        .or_else(|| fault_of_payload(&edits, view))
        .or_else(odd_anchor)
        .or_else(|| envelope::least_likely_fault(arguments).map(Fault::Slip))
}

fn anchors_of<'a>(
    sent: &'a [SentEdit],
    view: &'a View,
) -> impl Iterator<Item = (AnchorEnd, SentAnchor)> + 'a {
    let ends = sent
        .iter()
        .flat_map(|edit| [(AnchorEnd::Start, &edit.start), (AnchorEnd::End, &edit.end)]);
    ends.filter_map(|(at, anchor)| Some((at, SentAnchor::read(anchor.as_ref()?, view))))
}

fn slip_at(class: Mistake, at: AnchorEnd, spelling: Option<&str>) -> Slip {
    let mut slip = Slip::new(class);
    slip.at = at;
    slip.spelling = spelling.map(String::from);
    slip
}

fn wrong_anchor(at: AnchorEnd, anchor: &SentAnchor, view: &View) -> Option<Fault> {
    let quote = anchor.quote(view);
    let if_quoted = |spelling| quote.and(Some(spelling));
    let whole_row = if_quoted("{number}{sep}{hash}{bar}{text}");
    let mut slip = match anchor.form {
        Form::Exact | Form::Row | Form::Decorated | Form::Unshown => return None,
        Form::BareNumber => return Some(Fault::BareNumber),
        Form::WithSyntax => return Some(Fault::of(Mistake::SyntaxInString)),
        Form::Several => slip_at(Mistake::SeveralAnchorsInOne, at, None),
        Form::NeighbourHash => slip_at(Mistake::NeighbourHash, at, whole_row),
        Form::FalseHash => slip_at(Mistake::InventedHash, at, whole_row),
        Form::PastEnd => slip_at(Mistake::NumberPastEnd, at, None),
        Form::HashOnly => {
            let spelling = if_quoted("{hash}{bar}{text}").unwrap_or("{hash}");
            slip_at(Mistake::HashOnly, at, Some(spelling))
        }
        Form::Scrambled => {
            let spelling = anchor.number.map(|_| "{hash}{sep}{number}");
            slip_at(Mistake::ScrambledAnchor, at, spelling)
        }
        Form::Text => slip_at(Mistake::TextAsAnchor, at, None),
    };
    let shows_text = anchor.form == Form::Text
        || (slip.spelling.as_ref()).is_some_and(|spelling| spelling.contains("{text}"));
    if shows_text {
        slip.text = quote;
    }
    match (anchor.form, anchor.number) {
        (Form::NeighbourHash, Some(number)) => {
            slip.hash_from = Some(anchor.by_hash[0] as i32 - number as i32);
        }
        (Form::FalseHash, _) => slip.hash = Some(kind_of_false_hash(anchor, view)),
        _ => {}
    }
    Some(Fault::Slip(slip))
}

fn kind_of_false_hash(anchor: &SentAnchor, view: &View) -> FalseHash {
    let sent = anchor.hash.as_deref().unwrap_or_default();
    let row = anchor.number.and_then(|number| view.rows.get(&number));
    let right = row.map_or("", |row| &row.hash);
    if sent.eq_ignore_ascii_case(right) {
        FalseHash::Miscased
    } else if sent.len() != view.hash_length() {
        FalseHash::WrongLength
    } else if !view.is_hash_shaped(sent) {
        FalseHash::Word
    } else if sent.len() > 1 && strsim::hamming(sent, right) == Ok(1) {
        FalseHash::OneCharOff
    } else {
        FalseHash::Invented
    }
}

fn oddly_spelled(
    at: AnchorEnd,
    anchor: &SentAnchor,
    quotes_rows: bool,
    view: &View,
) -> Option<Fault> {
    let mut slip = match anchor.form {
        Form::Row if !quotes_rows => slip_at(Mistake::RowAsAnchor, at, None),
        // Where a whole row is wanted, its text must be right too.
        Form::Row if anchor.quote(view) != Some(Quote::Exact) => {
            slip_at(Mistake::RowAsAnchor, at, None)
        }
        Form::Decorated => {
            let spelling = anchor.quoted.as_ref().map(|_| "{number}{sep}{hash} {text}");
            slip_at(Mistake::DecoratedAnchor, at, spelling)
        }
        _ => return None,
    };
    slip.text = anchor.quote(view);
    Some(Fault::Slip(slip))
}

/// An insert between two lines that are not neighbours.
fn has_gapped_anchors(arguments: &Value, view: &View) -> bool {
    let objects = edit_objects(arguments).unwrap_or_default();
    objects.iter().any(|object| {
        let line = |key| SentAnchor::read(&first_string(object, &[key])?, view).fitting_line();
        let is_insert = matches!(
            first_string(object, &["op"]).as_deref(),
            Some("append" | "prepend")
        );
        let between = if is_insert {
            line("pos").zip(line("end"))
        } else {
            line("after").zip(line("before"))
        };
        between.is_some_and(|(above, below)| above.abs_diff(below) > 1)
    })
}

fn missed_search(arguments: &Value, sent: &[SentEdit], view: &View) -> Option<Fault> {
    let text = view.text.text_with_lf();
    let takes_every_match = ["all\":true", "All\":true"]
        .iter()
        .any(|flag| arguments.to_string().contains(flag));
    let is_missed = |search: &&String| match text.matches(search.as_str()).count() {
        0 => true,
        1 => false,
        _ => !takes_every_match,
    };
    let searches = sent.iter().filter_map(|edit| edit.search.as_ref());
    let missed = searches.into_iter().find(is_missed)?;
    let mut slip = Slip::new(Mistake::SearchMissed);
    let quote = if text.contains(missed) {
        Quote::Part
    } else if without_spaces(&text).contains(&without_spaces(missed)) {
        Quote::Respaced
    } else if lines_like(missed, view).0 == Quote::Altered {
        Quote::Altered
    } else {
        Quote::Absent
    };
    slip.text = Some(quote);
    Some(Fault::Slip(slip))
}

fn fault_of_payload(edits: &[Edit], view: &View) -> Option<Fault> {
    let mended = mended_payloads(edits, view);
    if mended.iter().any(|(fault, _)| *fault == Fault::PrefixLeak) {
        return Some(Fault::PrefixLeak);
    }
    let new = view.text.edited(edits)?;
    // New text that only repeats the lines around it changes nothing, once a tool has dropped those.
    let repeats_context = mended.iter().any(|(fault, edits)| {
        *fault == Fault::BoundaryEcho && view.text.edited(edits).as_ref() == Some(&view.text)
    });
    let unspaced = |text: &KnownText| -> String {
        text.known().map(|(_, line)| without_spaces(line)).collect()
    };
    let replaces = edits.iter().any(|edit| matches!(edit, Edit::Replace(..)));
    if new == view.text || (replaces && repeats_context) {
        Some(Fault::of(Mistake::NoOp))
    } else if replaces && unspaced(&new) == unspaced(&view.text) {
        Some(Fault::of(Mistake::SpacingOnly))
    } else {
        None
    }
}
