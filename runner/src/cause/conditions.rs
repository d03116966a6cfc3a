//! Says what was so at a step of a case. It makes no call.

use std::collections::HashSet;

use bstr::ByteSlice;
use hashlab_corpus::shrink::ODDITIES;
use hashlab_corpus::{
    Action, Anchors, Attempt, Case, Change, Claim, Client, Condition, Conditions, Document, Edit,
    Encoding, Ending, Harm, MAIN_FILE, Mistake, Situation, Span, Staleness, Step, Swap, Verdict,
    World,
};

use super::damage::lines_beyond;
use crate::run::Run;

/// Beyond these, tools page their reads and fill their buffers.
const LARGE_LINES: usize = 200;
const LARGE_BYTES: usize = 8 << 10;
const MANY_LINES: usize = 1000;
const LONG_LINE_BYTES: usize = 1000;

/// The conditions among these that hold.
fn holding<const N: usize>(conditions: [(Condition, bool); N]) -> impl Iterator<Item = Condition> {
    let held = conditions.into_iter().filter(|(_, holds)| *holds);
    held.map(|(condition, _)| condition)
}

/// All that was so at a step, or at the read that the case leaves implicit.
pub fn conditions_at(case: &Case, run: &Run, position: Option<usize>) -> Conditions {
    let mut case = case.clone();
    if position.is_none() {
        case.cut_after(0);
    }
    let position = position.unwrap_or(0);
    let step = &case.steps[position];
    let mut own_attempts = run.attempts().filter(|_| step.is_judged());
    let attempt = own_attempts.rfind(|(exchange, _)| exchange.step == Some(position));
    let attempt = attempt.map(|(_, attempt)| attempt);
    // A call that was never answered has no attempt.
    let rehearsal = || World::before_step(&case, position);
    let expectation = match attempt {
        Some(attempt) => Some(attempt.expectation().clone()),
        None => step.is_judged().then(|| rehearsal().expect(step)),
    };

    let mut conditions = conditions_of_the_session(&case, position);
    conditions.extend(of_the_path(&case, step));
    conditions.extend(of_the_past(&case, run, position));
    conditions.extend(of_the_manner(&case, &case.steps[..=position]));
    let mut texts = Vec::from_iter(case.main_text().map(|text| case.encoding.encode(text)));
    match &expectation {
        Some(expectation) => {
            let situation = expectation.situation();
            let before = expectation.before().unwrap_or_default();
            conditions.extend(of_the_call(step, &situation, attempt));
            conditions.extend(of_the_staleness(&case.steps[..=position], &situation));
            conditions.extend(of_the_place(&expectation.named(), &situation));
            conditions.extend(of_the_edits(&situation));
            conditions.extend(of_the_new_text(step, &situation));
            texts.extend([situation.view.to_vec(), before.to_vec()]);
        }
        None => texts.extend(rehearsal().now(step.path()).map(|now| now.bytes().to_vec())),
    }
    texts.dedup();
    for text in &texts {
        conditions.extend(of_a_file(text));
    }
    let shows = |character| {
        let mut exchanges = run.exchanges.iter();
        exchanges.any(|exchange| exchange.response.text.contains(character))
    };
    let has_a_lone_cr = |text: &Vec<u8>| text.lines().any(|line| line.contains(&b'\r'));
    let has_a_mark = conditions.contains(&Condition::Bom);
    // A race need not show twice. But it is not blamed where a known leak can explain the damage.
    let may_be_a_race = conditions.contains(&Condition::InFlight) && !run.subject_leaks_state;
    let rests_on_earlier_calls = run.earlier_calls.is_some() && !may_be_a_race;
    let was_rightly_refused =
        attempt.is_some_and(|each| each.judgement().verdict == Verdict::Refused);
    conditions.extend(holding([
        (
            Condition::Refused,
            was_rightly_refused && run.judgement().verdict == Verdict::Corrupted,
        ),
        (
            Condition::CrEndsRows,
            texts.iter().any(has_a_lone_cr) && !shows('\r'),
        ),
        (Condition::BomShown, has_a_mark && shows('\u{feff}')),
        (Condition::LongSession, rests_on_earlier_calls),
    ]));
    conditions
}

/// Those that a generated session chooses, and that take no run to know.
pub fn conditions_of_the_session(case: &Case, position: usize) -> Conditions {
    let played = &case.steps[..=position];
    let mut conditions: Conditions = of_the_first_text(case, played).collect();
    conditions.extend(of_the_step(&played[position], &played[..position]));
    conditions.extend(played.iter().flat_map(of_any_step));
    conditions
}

fn of_the_step(step: &Step, earlier: &[Step]) -> impl Iterator<Item = Condition> {
    let is_the_source = |other: &&Step| other.label.is_some() && other.label == step.from;
    let source = earlier.iter().find(is_the_source);
    let mut since_source = earlier
        .iter()
        .rev()
        .take_while(|other| !is_the_source(other));
    let was_read_again =
        source.is_some() && since_source.any(|other| other.action == Action::Read(None));
    let is_read = |step: &Step| matches!(step.action, Action::Read(_));
    let has_offered_anchors = source.is_some_and(|source| !is_read(source))
        || matches!(step.action, Action::Edit(_, Anchors::Reply));
    let is_a_batch = matches!(&step.action, Action::Edit(edits, _) if edits.len() > 1);
    let is_an_edit = matches!(step.action, Action::Edit(..) | Action::Amend(_));
    holding([
        (Condition::Read, is_read(step)),
        (Condition::Search, matches!(step.action, Action::Search(_))),
        (Condition::Edit, is_an_edit),
        (Condition::Amend, matches!(step.action, Action::Amend(_))),
        (Condition::Write, matches!(step.action, Action::Write(_))),
        (Condition::WriteBack, step.action == Action::WriteBack),
        (Condition::Undo, step.action == Action::Undo),
        (Condition::Batch, is_a_batch),
        (Condition::InFlight, step.together),
        (Condition::Pasted, step.pasted.is_some()),
        (Condition::OlderAnchors, source.is_some_and(is_read)),
        (Condition::ReplyAnchors, has_offered_anchors),
        (Condition::Reread, was_read_again),
        (Condition::OwnEdit, earlier.iter().any(Step::is_judged)),
    ])
}

fn of_any_step(step: &Step) -> impl Iterator<Item = Condition> {
    let is_second = step.client == Client::Second;
    // To each client, what the other writes is drift.
    let is_drift = matches!(step.action, Action::Drift(_)) || is_second;
    holding([
        (Condition::Drift, is_drift),
        (
            Condition::Page,
            matches!(step.action, Action::Read(Some(_))),
        ),
        (Condition::Restart, step.action == Action::Restart),
        (Condition::Rename, matches!(step.action, Action::Rename(_))),
        (Condition::SecondClient, is_second),
    ])
}

fn of_the_first_text(case: &Case, played: &[Step]) -> impl Iterator<Item = Condition> {
    let text = case.main_text().unwrap_or_default();
    let mut has_crlf = text.contains("\r\n");
    let has_mixed_endings = has_crlf && text.replace("\r\n", "").contains('\n');
    let mut has_lone_cr = text.lines().any(|line| line.contains('\r'));
    for step in played {
        match &step.action {
            Action::Edit(edits, _) => {
                let mut lines = edits.iter().flat_map(Edit::lines);
                has_lone_cr |= lines.any(|line| line.contains('\r'));
            }
            Action::Drift(changes) => has_crlf |= changes.contains(&Change::Endings(Ending::Crlf)),
            _ => {}
        }
    }
    let has_a_long_line = text.lines().any(|line| line.len() > LONG_LINE_BYTES);
    holding([
        (Condition::Crlf, has_crlf),
        (Condition::MixedEndings, has_mixed_endings),
        (Condition::LoneCr, has_lone_cr),
        (Condition::Bom, text.starts_with('\u{feff}')),
        (
            Condition::NoFinalNewline,
            !text.is_empty() && !text.ends_with('\n'),
        ),
        (
            Condition::NotUtf8,
            case.encoding == Encoding::Latin1 && !text.is_ascii(),
        ),
        (Condition::LongLine, has_a_long_line),
        (Condition::ManyLines, text.lines().count() > MANY_LINES),
        (Condition::Mode, !case.modes.is_empty()),
    ])
}

/// Earlier steps may have given the file what it did not have at first.
fn of_a_file(bytes: &[u8]) -> Conditions {
    let lines = bytes.lines().count();
    let crlfs = bytes.find_iter("\r\n").count();
    let lfs = bytes.find_iter("\n").count() - crlfs;
    let mut conditions: Conditions = holding([
        (Condition::Empty, bytes.is_empty()),
        (Condition::Crlf, crlfs > 0),
        (Condition::MixedEndings, crlfs > 0 && lfs > 0),
        (Condition::NoFinalNewline, lines > crlfs + lfs),
        (Condition::NotUtf8, !bytes.is_utf8()),
        (
            Condition::Large,
            lines > LARGE_LINES || bytes.len() > LARGE_BYTES,
        ),
    ])
    .collect();
    let valid_parts: Vec<_> = bytes.utf8_chunks().map(|chunk| chunk.valid()).collect();
    let text = valid_parts.join("x");
    let lines = text.trim_start_matches('\u{feff}').lines();
    for oddity in &ODDITIES {
        if lines.clone().any(oddity.is_in) {
            conditions.insert(oddity.in_the_file);
        }
    }
    conditions
}

fn of_the_path(case: &Case, step: &Step) -> impl Iterator<Item = Condition> {
    let name = case.real_name(step.path());
    let is_plain = |each: char| each.is_ascii_lowercase() || "./_".contains(each);
    let is_a_plain_end = |each: char| each.is_alphanumeric() || each == '.';
    let is_marked = !name.starts_with(is_a_plain_end) || !name.ends_with(is_a_plain_end);
    let is_on_the_main_file = |step: &Step| case.file_behind(step.path()) == MAIN_FILE;
    let names_one_plain_file = case.name.is_none() && case.steps.iter().all(is_on_the_main_file);
    let has_other_files = !case.files.is_empty();
    holding([
        (
            Condition::Link,
            !case.symlinks.is_empty() || !case.hard_links.is_empty(),
        ),
        (Condition::Attribute, case.attribute),
        (Condition::Outside, case.outside.is_some()),
        (
            Condition::OddName,
            case.at_root || !name.chars().all(is_plain),
        ),
        (Condition::MarkedName, is_marked),
        (
            Condition::Bystander,
            has_other_files && names_one_plain_file,
        ),
        (
            Condition::SecondFile,
            has_other_files && !names_one_plain_file,
        ),
    ])
}

fn of_the_past(case: &Case, run: &Run, position: usize) -> impl Iterator<Item = Condition> {
    let earlier = &case.steps[..position];
    let has = |is_wanted: fn(&Action) -> bool| earlier.iter().any(|step| is_wanted(&step.action));
    let mut attempts = run.attempts();
    let last = attempts.rfind(|(exchange, _)| exchange.step < Some(position));
    let idle_step = last
        .filter(|(_, attempt)| !attempt.has_written() && !case.steps[position].together)
        .and_then(|(exchange, _)| exchange.step);
    let is_a_read = |step: &Step| matches!(step.action, Action::Read(_));
    let keeps_the_bytes = |action: &Action| {
        matches!(
            action,
            Action::Swap(Swap::SameBytes | Swap::NewFile) | Action::Chmod(_)
        )
    };
    let is_in_flight = case
        .steps
        .get(position + 1)
        .is_some_and(|next| next.together);
    holding([
        (Condition::InFlight, is_in_flight),
        (Condition::NoWrite, idle_step.is_some()),
        (
            Condition::ReadSince,
            idle_step.is_some_and(|idle| earlier[idle..].iter().any(is_a_read)),
        ),
        (
            Condition::Searched,
            has(|action| matches!(action, Action::Search(_))),
        ),
        (
            Condition::Copied,
            has(|action| matches!(action, Action::Duplicate(_))),
        ),
        (
            Condition::Mode,
            has(|action| matches!(action, Action::Chmod(_))),
        ),
        (Condition::Resaved, has(keeps_the_bytes)),
    ])
}

/// What follows an ordeal, such as a full disk, may go wrong for it.
fn of_the_manner(case: &Case, played: &[Step]) -> impl Iterator<Item = Condition> {
    let has = |is_wanted: fn(&Step) -> bool| played.iter().any(is_wanted);
    let turns_a_switch_off = |step: &Step| {
        let argument = step.argument.as_ref();
        argument.is_some_and(|each| each.set.is_some() && !each.is_an_unknown_option())
    };
    holding([
        (Condition::DiskFull, has(|step| step.disk_full)),
        (Condition::Option, has(Step::has_an_unknown_option)),
        (Condition::HalfAPair, has(Step::has_half_a_pair)),
        (Condition::Preview, has(|step| step.preview)),
        (
            Condition::OtherForm,
            case.form.is_some() || has(turns_a_switch_off),
        ),
    ])
}

fn of_the_call(
    step: &Step,
    situation: &Situation,
    attempt: Option<&Attempt>,
) -> impl Iterator<Item = Condition> {
    let slip = step.slip.as_ref().map(|slip| slip.class);
    let has_a_bad_anchor = matches!(
        slip,
        Some(Mistake::NeighbourHash | Mistake::InventedHash | Mistake::NumberPastEnd)
    ) || matches!(
        step.action,
        Action::Edit(
            _,
            Anchors::MadeUp | Anchors::Miscounted | Anchors::Renumbered
        )
    );
    let is_backwards = |edit: &Edit| matches!(edit, Edit::Replace(span, _) if span.from > span.to);
    let has_a_backwards_range = situation.edits.iter().any(is_backwards);
    // Of a malformed call, only its result can tell that the tool found no text in it.
    let is_only_malformed = !situation.is_sound
        && situation.staleness == Staleness::Fresh
        && !(has_a_bad_anchor || has_a_backwards_range || situation.has_overlap);
    let lacks_its_text = step.action == Action::WriteWithoutContent
        || slip == Some(Mistake::MissingPayload)
        || (is_only_malformed && attempt.is_some_and(has_only_lost_text));
    let has_leaked = attempt.is_some_and(|each| each.judgement().harm == Some(Harm::LeakedTag));
    holding([
        (
            Condition::Literal,
            matches!(step.action, Action::Call(_) | Action::RawCall(_)),
        ),
        (Condition::Mistaken, !situation.is_sound),
        (Condition::Pasted, has_leaked && !situation.is_sound),
        (Condition::BadAnchor, has_a_bad_anchor),
        (Condition::Backwards, has_a_backwards_range),
        (Condition::Overlap, situation.has_overlap),
        (Condition::NoText, lacks_its_text),
    ])
}

/// Whether text went and none came, although the call was not meant as a deletion.
fn has_only_lost_text(attempt: &Attempt) -> bool {
    let [before, after] = attempt.before_and_after();
    let adds_text = |result: &[u8]| {
        let added = lines_beyond(result, before);
        added.iter().any(|line| !line.is_empty())
    };
    let was_to_add = attempt.meant().as_deref().is_none_or(adds_text);
    attempt.sent().claim == Claim::Applied
        && was_to_add
        && !adds_text(after)
        && !lines_beyond(before, after).is_empty()
}

fn of_the_staleness(played: &[Step], situation: &Situation) -> impl Iterator<Item = Condition> {
    let is_somebody_elses = |step: &Step| {
        step.client != Client::First
            || matches!(
                step.action,
                Action::Drift(_) | Action::Rename(_) | Action::Duplicate(_) | Action::Swap(_)
            )
    };
    let has_one_writer = !played.iter().any(is_somebody_elses);
    // An undo has no anchors that could be stale.
    let staleness = match played.last().map(|step| &step.action) {
        Some(Action::Undo) => Staleness::Fresh,
        _ => situation.staleness,
    };
    holding([
        (
            Condition::ChangedElsewhere,
            staleness == Staleness::Elsewhere,
        ),
        (
            Condition::Moved,
            staleness == Staleness::Elsewhere && situation.has_moved,
        ),
        (Condition::ChangedInside, staleness == Staleness::Inside),
        (Condition::Respaced, staleness == Staleness::Spacing),
        (Condition::Changed, staleness == Staleness::Target),
        (Condition::FileGone, staleness == Staleness::Gone),
        (
            Condition::OwnChange,
            staleness > Staleness::Elsewhere && has_one_writer,
        ),
    ])
}

fn of_the_place(named: &[Span], situation: &Situation) -> impl Iterator<Item = Condition> {
    let lines = situation.view.lines().count();
    holding([
        (
            Condition::FirstLine,
            named.iter().any(|span| span.from <= 1),
        ),
        (
            Condition::LastLine,
            named.iter().any(|span| span.to >= lines),
        ),
        (
            Condition::EveryLine,
            named.iter().any(|span| span.indexes().len() == lines),
        ),
    ])
}

fn of_the_edits(situation: &Situation) -> Conditions {
    let view = Document::new(situation.view.clone());
    let shown: Vec<_> = view.texts().collect();
    let mut conditions = Conditions::new();
    let mut gaps = HashSet::new();
    for edit in &situation.edits {
        let (named, place) = (edit.named(), edit.place());
        let old = shown.get(place.clone()).unwrap_or_default();
        let new: Vec<_> = edit.lines().iter().map(String::as_bytes).collect();
        let others = shown
            .iter()
            .enumerate()
            .filter(|(index, _)| !place.contains(index));
        let others: HashSet<_> = others.map(|(_, line)| *line).collect();
        let is_a_repeat = |line: &&[u8]| !line.is_empty() && others.contains(line);
        let is_an_insert = !matches!(edit, Edit::Replace(..));
        conditions.extend(holding([
            (Condition::Range, !is_an_insert && named.from != named.to),
            (Condition::Insert, is_an_insert),
            (Condition::Delete, new.is_empty()),
            (Condition::NoChange, old == new),
            (Condition::SeveralLines, new.len() > 1),
            (Condition::NewRepeat, new.iter().any(is_a_repeat)),
            (
                Condition::OnePlace,
                is_an_insert && !gaps.insert(place.start),
            ),
            (Condition::Twin, situation.has_a_twin),
        ]));
    }
    conditions
}

fn of_the_new_text(step: &Step, situation: &Situation) -> Conditions {
    let edits = situation.edits.iter();
    let mut lines: Vec<_> = edits.flat_map(Edit::lines).map(String::as_str).collect();
    if let Action::Write(text) = &step.action {
        lines.extend(text.lines());
    }
    let present = ODDITIES
        .iter()
        .filter(|oddity| lines.iter().copied().any(oddity.is_in));
    present.map(|oddity| oddity.in_new_text).collect()
}
