//! Finds what else a call could have meant, to a tool that has only its own replies to go by.

use std::collections::BTreeMap;

use hashlab_corpus::{
    Action, Anchors, Edit, Expectation, OTHER_BREAKS, Pasted, Reading, Span, Step, Tag, View,
    Wording, map_strings,
};
use hashlab_subject::call::Call;
use hashlab_subject::drive::{Source, restated};
use serde_json::{Value, json};

use super::player::Player;
use super::slips::insert_as_replacement;

impl Player<'_> {
    /// The facts about how a step was put to the subject. Several calls in flight have no one `call`.
    pub(super) fn wording(
        &self,
        step: &Step,
        expectation: &Expectation,
        call: Option<&Call>,
        pasted: Option<Pasted>,
    ) -> Wording {
        let as_reading = |(view, edit): (&View, Edit)| Reading {
            view: view.text().clone(),
            edit,
        };
        let readings = self.other_readings(step, expectation.edits()).into_iter();
        Wording {
            strings: call.map(strings_in).unwrap_or_default(),
            tags: self.tags_of_the_named_lines(step, expectation),
            pasted,
            readings: readings
                .map(|of_one| of_one.into_iter().map(as_reading).collect())
                .collect(),
            is_sound_for_another_edit: call.is_some_and(|call| self.looks_sound(step, call)),
            has_text_inside_a_command: self.may_spell_another_command(step),
            has_a_spoiled_anchor_among_unshown_lines: self.may_name_an_unshown_line(step),
            has_an_anchor_shown_among_odd_breaks: self.has_two_meanings_among_odd_breaks(step),
            is_beyond_a_stated_limit: self.has_reason_to_refuse(step, expectation.edits()),
        }
    }

    fn tags_of_the_named_lines(
        &self,
        step: &Step,
        expectation: &Expectation,
    ) -> BTreeMap<usize, Tag> {
        let view = match step.from {
            Some(_) => self.world.view_of(step),
            None => self.world.last_read(step),
        };
        let named = expectation.named();
        let mut tags = BTreeMap::new();
        for row in self.seen(view).rows() {
            // An insert at the top names no line, and is sent with the anchor of the first.
            if named
                .iter()
                .any(|span| (span.from..=span.to.max(1)).contains(&row.line))
            {
                let tag = Tag {
                    prefix: row.prefix,
                    anchor: row.anchor,
                    hash: row.hash,
                };
                tags.entry(row.line).or_insert(tag);
            }
        }
        tags
    }

    /// Whether the call, as it had to be written, is one that the subject says it will not take.
    fn has_reason_to_refuse(&self, step: &Step, edits: &[Edit]) -> bool {
        let file = self.world.now(self.world.path_of(step));
        if file.is_some_and(|file| self.driver.is_beyond_a_limit(edits, file)) {
            return true;
        }
        self.source(step, anchors_of(step))
            .is_ok_and(|source| source.splits_tokens(edits))
    }

    /// Whether a spoiled anchor may be the true one of some line, for all that the replies have shown.
    fn may_name_an_unshown_line(&self, step: &Step) -> bool {
        let Ok(sent) = self.source(step, anchors_of(step)) else {
            return false;
        };
        let now = self.world.now(step.path());
        let has_drifted = now.is_some_and(|now| now.bytes() != sent.shown.bytes());
        match sent.anchors {
            Anchors::MadeUp => has_drifted || !sent.shows_every_line(),
            Anchors::Miscounted => has_drifted,
            _ => false,
        }
    }

    /// Whether a sent anchor was also shown for another text of the file, in which the tool and the oracle may count
    /// lines differently. Where that second meaning leads can then not be worked out.
    fn has_two_meanings_among_odd_breaks(&self, step: &Step) -> bool {
        let (Action::Edit(edits, _), Ok(sent)) =
            (&step.action, self.source(step, anchors_of(step)))
        else {
            return false;
        };
        let rows = edits
            .iter()
            .filter_map(|edit| sent.row(edit.named().from.max(1)).ok());
        let anchors: Vec<_> = rows.map(|row| row.anchor).collect();
        self.world.views(step).iter().any(|view| {
            let text = String::from_utf8_lossy(view.text().bytes()).replace("\r\n", "\n");
            view.text().bytes() != sent.view.bytes()
                && text.contains(OTHER_BREAKS)
                && self
                    .seen(Some(view))
                    .rows()
                    .any(|row| anchors.contains(&row.anchor))
        })
    }

    /// For each edit of an intent, the sound intents that would have been sent in just the same words.
    fn other_readings(&self, step: &Step, edits: &[Edit]) -> Vec<Vec<(&View, Edit)>> {
        let Ok(sent) = self.source(step, anchors_of(step)) else {
            return Vec::new();
        };
        let mut readings: Vec<_> = edits
            .iter()
            .map(|edit| self.readings_of(step, edit, &sent))
            .collect();
        if let (Some(of_first), Some(view)) = (readings.first_mut(), self.world.view_of(step)) {
            let of_slip = self.readings_of_slip(step, &sent);
            of_first.extend(of_slip.into_iter().map(|edit| (view, edit)));
        }
        readings
    }

    fn readings_of(&self, step: &Step, edit: &Edit, sent: &Source) -> Vec<(&View, Edit)> {
        let Ok(call) = self.edit_call(step, std::slice::from_ref(edit), sent) else {
            return Vec::new();
        };
        let mut readings = Vec::new();
        // A tool with no name for the head of the file is sent an insert there as one above the first line.
        if let Edit::After(0, lines) = edit {
            let above_the_first = [Edit::Before(1, lines.clone())];
            let other_call = self.edit_call(step, &above_the_first, sent);
            if !sent.view.is_empty() && other_call.is_ok_and(|other| other == call) {
                readings = self.readings_of(step, &above_the_first[0], sent);
            }
        }
        for view in self
            .world
            .views(step)
            .iter()
            .filter(|view| !view.replies().is_empty())
        {
            let seen = self.seen_of_the_same_text(step, view);
            let mut tokens_from = vec![seen.clone()];
            tokens_from.extend(sent.tokens_from.iter().cloned());
            let other = Source {
                anchors: Anchors::Read,
                view: view.text(),
                seen,
                shown: view.text(),
                tokens_from,
                whole_line_search: sent.whole_line_search,
            };
            for span in self.spans_like(edit.named(), sent, &other) {
                let mut candidates = vec![restated(edit, span, edit.lines())];
                if let Some(lines) = insert_as_replacement(edit, sent) {
                    candidates.push(Edit::Replace(span, lines));
                }
                for (position, candidate) in candidates.into_iter().enumerate() {
                    let is_the_same_call =
                        match self.edit_call(step, std::slice::from_ref(&candidate), &other) {
                            Ok(other_call) => other_call == call,
                            // A model can name rows that no intent can, such as an empty one below the last line.
                            Err(_) => position == 0 && self.driver.has_anchors(),
                        };
                    if is_the_same_call {
                        readings.push((view, candidate));
                    }
                }
            }
        }
        readings.extend(self.readings_of_a_search(step, edit, sent));
        if let Some(view) = self.world.view_of(step) {
            for other in self.driver.other_ways_to_split(edit, sent) {
                readings.push((view, other));
            }
            // The head of the file has no name but that of its first line.
            if let Edit::Before(1, lines) = edit {
                readings.push((view, Edit::After(0, lines.clone())));
            }
        }
        let named = edit.named();
        let is_bare_number = named.to > 0
            && sent
                .row(named.from)
                .is_ok_and(|row| row.anchor == row.number.to_string());
        let shown = match sent.anchors {
            Anchors::Renumbered => self.world.last_read(step),
            _ => self.world.view_of(step),
        };
        if let Some(view) = shown {
            for span in spans_named_by_accident(named, sent, is_bare_number) {
                readings.push((view, restated(edit, span, edit.lines())));
            }
        }
        if sent.anchors == Anchors::Read {
            let counted = self.view_by_counting(step, named, is_bare_number && !sent.has_tokens());
            readings.extend(counted.map(|view| (view, edit.clone())));
        }
        readings
    }

    /// A search means whatever it does to a text that the client knows, where it may match only a part of a line. Say
    /// that the client has changed `- item` into `- item_7`. A sound call may then search for `- item`.
    fn readings_of_a_search(&self, step: &Step, edit: &Edit, sent: &Source) -> Vec<(&View, Edit)> {
        let Some(search) = self.driver.search_for(edit, sent) else {
            return Vec::new();
        };
        // Nothing excuses a write for a search that does not match.
        let now = self.world.now(step.path());
        if now.and_then(|now| search.as_an_edit_of(now)).is_none() {
            return Vec::new();
        }
        let views = self.world.views(step);
        let mut readings = Vec::new();
        for view in views {
            let Some(meant) = search.as_an_edit_of(view.text()) else {
                continue;
            };
            // An insert belongs as much to the line below it as to the line above.
            let by_the_line_below = match &meant {
                Edit::After(line, lines) => Some(Edit::Before(line + 1, lines.clone())),
                _ => None,
            };
            let is_known = |index: usize| {
                let shows_it = |other: &View| {
                    let place = other.text().find(view.text(), index);
                    place.is_some_and(|place| {
                        other.shows(place) && other.text().text(place) == view.text().text(index)
                    })
                };
                views.iter().any(shows_it)
            };
            let edits = std::iter::once(meant).chain(by_the_line_below);
            let known = edits.filter(|edit| edit.named().indexes().all(is_known));
            readings.extend(known.map(|edit| (view, edit)));
        }
        readings
    }

    /// The file after the client's own edits, if a tool may take the numbers that were sent for numbers of that.
    fn view_by_counting(&self, step: &Step, named: Span, is_bare_number: bool) -> Option<&View> {
        let mut counted = step.clone();
        counted.action = Action::Edit(Vec::new(), Anchors::Renumbered);
        counted.from = None;
        let edited = self.world.view_of(&counted)?;
        if is_bare_number {
            return Some(edited);
        }
        // Say that the client reads 5#ab, the program restarts, and the client inserts a line above. If it now sends
        // 5#ab, the new program can only hold that against the file. It may fit the new line 5, if no reply has shown
        // otherwise or if that line is a twin of the old.
        let shows_both_ends = |view: &View| {
            let seen = self.seen(Some(view));
            view.text().bytes() == edited.text().bytes()
                && seen.row(named.from).is_some()
                && seen.row(named.to).is_some()
        };
        let sent_from = self.world.view_of(step)?;
        let has_its_text_again = |line: usize| {
            let index = line.saturating_sub(1);
            edited.text().text(index) == sent_from.text().text(index)
        };
        let is_a_twin = has_its_text_again(named.from) && has_its_text_again(named.to);
        let is_unshown = !self.world.views(step).iter().any(shows_both_ends);
        let was_edited_after_a_restart = sent_from.is_forgotten() && !edited.is_forgotten();
        (was_edited_after_a_restart && (is_unshown || is_a_twin)).then_some(edited)
    }

    /// The spans of another view that have the anchors that were sent or, with no anchors, the same first line.
    fn spans_like(&self, named: Span, sent: &Source, other: &Source) -> Vec<Span> {
        let length = named.indexes().len();
        if length == 0 {
            return Vec::new();
        }
        if !self.driver.has_anchors() {
            let first_line = sent.view.text(named.from - 1);
            let starts =
                (0..other.view.len()).filter(|&index| other.view.text(index) == first_line);
            return starts
                .map(|start| Span::of(start..start + length))
                .collect();
        }
        // A hash alone may stand on several rows. Then its number, sent beside it, tells which.
        let line_with_anchor_of = |line: usize| {
            let wanted = sent.row(line).ok()?;
            let same_anchor = other.seen.rows_with_anchor(&wanted.anchor).into_iter();
            let closest = same_anchor.min_by_key(|row| row.number != wanted.number)?;
            Some(closest.line)
        };
        match (
            line_with_anchor_of(named.from),
            line_with_anchor_of(named.to),
        ) {
            (Some(from), Some(to)) if (1..=to).contains(&from) => vec![Span { from, to }],
            _ => Vec::new(),
        }
    }
}

/// The spans of the text that was shown for which anchors that were spoiled on purpose are a name, or may be one.
fn spans_named_by_accident(named: Span, sent: &Source, is_bare_number: bool) -> Vec<Span> {
    // A bare number names its line whatever was shown, and a line that was not shown may have any hash.
    let may_be_named = |span: &Span| {
        let is_unshown = |line: usize| sent.seen.row(line).is_none();
        named.to > 0
            && span.to <= sent.shown.len()
            && (is_bare_number || is_unshown(span.from) || is_unshown(span.to))
    };
    let one_lower = Span {
        from: named.from + 1,
        to: named.to + 1,
    };
    let mut spans = Vec::new();
    match sent.anchors {
        Anchors::Miscounted if may_be_named(&one_lower) => spans.push(one_lower),
        Anchors::Renumbered if may_be_named(&named) && !sent.has_fresh_token() => spans.push(named),
        // A tool may trust a hash over the number beside it.
        Anchors::MadeUp if named.to > 0 => {
            let ends = sent.lines_with_hash_sent_for(named.to);
            for from in sent.lines_with_hash_sent_for(named.from) {
                let is_an_end = |&&to: &&usize| to == from || (to > from && named.to > named.from);
                spans.extend(ends.iter().filter(is_an_end).map(|&to| Span { from, to }));
            }
        }
        _ => {}
    }
    spans
}

fn anchors_of(step: &Step) -> Anchors {
    match step.action {
        Action::Edit(_, anchors) => anchors,
        _ => Anchors::Read,
    }
}

fn strings_in(call: &Call) -> String {
    let mut strings = String::new();
    // What a command gets on stdin or in a file may be JSON too.
    let beside = call.stdin.iter().chain(&call.file);
    let beside = beside.map(|text| serde_json::from_str(text).unwrap_or_else(|_| json!(text)));
    let all = json!([call.arguments, Value::from_iter(beside)]);
    let Ok(_) = map_strings(&all, &mut |text| {
        strings.extend([text, "\n"]);
        Ok::<_, std::convert::Infallible>(String::new())
    });
    strings
}
