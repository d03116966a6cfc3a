//! The edits that a call could stand for, and the texts that they give.

use hashlab_corpus::{Edit, Quote, Span};
use hashlab_engine::changed_lines;
use serde_json::Value;

use super::anchors::{Form, SentAnchor, lines_like};
use super::fault::Fault;
use super::known_text::KnownText;
use super::leaks::without_tag;
use super::rows::View;
use super::sent_edit::{Op, SentEdit};

/// Gives an edit other new lines.
type Mend<'a> = &'a dyn Fn(&Edit) -> Vec<String>;

/// The part of an anchor that is believed.
#[derive(Clone, Copy, PartialEq)]
enum Trust {
    /// Number and hash must agree.
    Both,
    Number,
    Text,
    /// The likeliest line with the hash, or the one after that.
    Hash(usize),
}

/// What a call does if every anchor in it fits.
pub fn literal_edits(arguments: &Value, view: &View) -> Option<Vec<Edit>> {
    placed(&SentEdit::all(arguments)?, view, Trust::Both)
}

/// The call's own lines at a place that it names: by number, or by quotation.
pub fn readings_as_sent(arguments: &Value, view: &View) -> Vec<Vec<Edit>> {
    let sent = SentEdit::made_out(arguments);
    let other_reading = sent.iter().map(SentEdit::other_reading).collect();
    each_placed(&[sent, other_reading], view, &[Trust::Number, Trust::Text])
}

/// Everything that the call itself can give: its new lines, with or without tags, wherever any part of it points.
pub fn readings(arguments: &Value, view: &View) -> Vec<Vec<Edit>> {
    let sent = SentEdit::made_out(arguments);
    let other_reading = sent.iter().map(SentEdit::other_reading).collect();
    let untagged: Vec<_> = sent.iter().map(|edit| untagged(edit, view)).collect();
    let loosely = untagged.iter().map(|edit| loosely(edit, view)).collect();
    let mut variants = vec![sent, other_reading, untagged, loosely];
    variants.extend(with_payload_in_anchor(arguments, view));

    let trusts = [Trust::Number, Trust::Text, Trust::Hash(0), Trust::Hash(1)];
    let mut readings = each_placed(&variants, view, &trusts);
    for edit in readings.iter_mut().flatten() {
        if let Edit::Replace(span, _) = edit
            && span.from > span.to
        {
            std::mem::swap(&mut span.from, &mut span.to);
        }
    }
    readings
}

/// The edits of a call that has no new text but for a changed line that it quotes in an anchor.
pub fn payload_in_anchor(arguments: &Value, view: &View) -> Option<Vec<Edit>> {
    placed(&with_payload_in_anchor(arguments, view)?, view, Trust::Both)
}

fn with_payload_in_anchor(arguments: &Value, view: &View) -> Option<Vec<SentEdit>> {
    let mut edits = SentEdit::all(arguments)?;
    let [edit] = &mut edits[..] else {
        return None;
    };
    let has_no_text = edit.text.is_none() && edit.lines.as_ref().is_none_or(Vec::is_empty);
    let text = arguments.to_string();
    let asks_to_delete = ["\"lines\":", "\"delete", "_lines\":[]"]
        .iter()
        .any(|sign| text.contains(sign));
    let anchor = SentAnchor::read(edit.anchors().last()?, view);
    let is_changed = matches!(anchor.quote(view)?, Quote::Altered | Quote::Absent);
    let quoted = anchor.quoted.filter(|text| !text.trim().is_empty())?;
    edit.lines = Some(vec![quoted]);
    (has_no_text && !asks_to_delete && is_changed).then_some(edits)
}

fn untagged(edit: &SentEdit, view: &View) -> SentEdit {
    let strip = |text: &String| -> String {
        let lines = text.split_inclusive('\n');
        lines.map(|line| without_tag(line, view)).collect()
    };
    SentEdit {
        search: edit.search.as_ref().map(strip),
        text: edit.text.as_ref().map(strip),
        lines: (edit.lines.as_ref()).map(|lines| lines.iter().map(strip).collect()),
        ..edit.clone()
    }
}

/// A search for one line, with the only line that is much like it in its place.
fn loosely(edit: &SentEdit, view: &View) -> SentEdit {
    let mut loose = edit.clone();
    if let Some(search) = &edit.search
        && !search.contains('\n')
        && let (Quote::Respaced | Quote::Altered, lines) = lines_like(search, view)
        && let [only] = lines[..]
        && let Some(line) = view.text.line(only)
    {
        let has_indent = search.starts_with(char::is_whitespace);
        loose.search = Some(if has_indent { line } else { line.trim() }.to_owned());
    }
    loose
}

fn each_placed(variants: &[Vec<SentEdit>], view: &View, trusts: &[Trust]) -> Vec<Vec<Edit>> {
    let mut found = Vec::new();
    for (position, sent) in variants.iter().enumerate() {
        if sent.is_empty() || variants[..position].contains(sent) {
            continue;
        }
        for edits in trusts.iter().filter_map(|&trust| placed(sent, view, trust)) {
            if !found.contains(&edits) {
                found.push(edits);
            }
        }
    }
    found
}

fn placed(sent: &[SentEdit], view: &View, trust: Trust) -> Option<Vec<Edit>> {
    let by_search = |edit: &SentEdit| edit.search.is_some() && edit.start.is_none();
    if sent.iter().all(by_search) {
        return searched(sent, &view.text);
    }
    let mut edits = Vec::new();
    for edit in sent {
        if by_search(edit) {
            edits.extend(searched(std::slice::from_ref(edit), &view.text)?);
        } else {
            edits.push(anchored(edit, view, trust)?);
        }
    }
    Some(edits)
}

/// None unless each text that is sought occurs just once.
fn searched(sent: &[SentEdit], known: &KnownText) -> Option<Vec<Edit>> {
    let old = known.text_with_lf();
    let mut new = old.clone();
    for edit in sent {
        let search = edit.search.as_ref()?.replace("\r\n", "\n");
        if new.matches(&search).count() != 1 {
            return None;
        }
        new = new.replacen(&search, edit.text.as_ref()?, 1);
    }
    let new_lines: Vec<_> = new.lines().collect();
    let mut edits = Vec::new();
    for [gone, come] in changed_lines(old.lines(), new.lines()) {
        let lines = new_lines[come].iter().map(|&line| line.into()).collect();
        edits.push(if gone.is_empty() {
            Edit::After(gone.start, lines)
        } else {
            Edit::Replace(Span::of(gone), lines)
        });
    }
    Some(edits)
}

fn anchored(edit: &SentEdit, view: &View, trust: Trust) -> Option<Edit> {
    let lines = edit.lines.clone()?;
    let last = view.text.len();
    let Some(start) = &edit.start else {
        let line = if edit.op == Op::After { last } else { 0 };
        return Some(Edit::After(line, lines));
    };
    let start = SentAnchor::read(start, view);
    let end = (edit.end.as_ref()).map_or(start.clone(), |end| SentAnchor::read(end, view));
    let from = line_of(&start, view, trust)?;
    let to = match end.form {
        Form::Several if matches!(trust, Trust::Hash(_)) => *end.by_hash.last()?,
        _ => line_of(&end, view, trust)?,
    };
    // Some tools show an empty row after a final newline.
    let empty_row = last + 1;
    let shows_empty_row = view.rows.contains_key(&empty_row);
    let highest = if shows_empty_row { empty_row } else { last };
    if from.min(to) == 0 || from.max(to) > highest {
        return None;
    }
    if from == empty_row {
        return Some(Edit::After(last, lines));
    }
    let to = to.min(last);
    Some(match edit.op {
        Op::Replace => Edit::Replace(Span { from, to }, lines),
        Op::Before => Edit::Before(from, lines),
        Op::After if start.form == Form::Several => Edit::After(to, lines),
        Op::After => Edit::After(from, lines),
    })
}

fn line_of(anchor: &SentAnchor, view: &View, trust: Trust) -> Option<usize> {
    let believed = match trust {
        Trust::Both => return anchor.fitting_line(),
        Trust::Number => None,
        // A line that is only somewhat like the text is no rival to one that the anchor fits.
        Trust::Text if anchor.quote(view) == Some(Quote::Altered) && anchor.number.is_some() => {
            None
        }
        Trust::Text => anchor.by_text(view).first().copied(),
        Trust::Hash(_) if anchor.form == Form::Several => None,
        Trust::Hash(rank) => anchor.by_hash.get(rank).copied(),
    };
    believed.or(anchor.number)
}

/// The edits with one usual fault taken out of their new lines, for each fault that they have.
pub fn mended_payloads(edits: &[Edit], view: &View) -> Vec<(Fault, Vec<Edit>)> {
    let without_tags = |edit: &Edit| -> Vec<String> {
        let lines = edit.lines().iter();
        lines.map(|line| without_tag(line, view)).collect()
    };
    let without_blank_edges = |edit: &Edit| {
        let lines = edit.lines();
        let has_text = |line: &String| !line.trim().is_empty();
        match lines
            .iter()
            .position(has_text)
            .zip(lines.iter().rposition(has_text))
        {
            Some((first, last)) => lines[first..=last].to_vec(),
            None => lines.to_vec(),
        }
    };
    let without_echo = |edit: &Edit| {
        let place = edit.place();
        let mut lines = edit.lines();
        if let [first, rest @ ..] = lines
            && view.text.line(place.start) == Some(first)
        {
            lines = rest;
        }
        if let [rest @ .., last] = lines
            && view.text.line(place.end + 1) == Some(last)
        {
            lines = rest;
        }
        lines.to_vec()
    };
    let mends: [(Fault, Mend); 3] = [
        (Fault::PrefixLeak, &without_tags),
        (Fault::WhitespaceDrift, &without_blank_edges),
        (Fault::BoundaryEcho, &without_echo),
    ];
    let mut found = Vec::new();
    for (fault, mend) in mends {
        let mended: Vec<_> = edits
            .iter()
            .map(|edit| match edit {
                Edit::Replace(span, _) => Edit::Replace(*span, mend(edit)),
                Edit::After(line, _) => Edit::After(*line, mend(edit)),
                Edit::Before(line, _) => Edit::Before(*line, mend(edit)),
            })
            .collect();
        if mended != edits {
            found.push((fault, mended));
        }
    }
    found
}
