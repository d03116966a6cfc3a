//! Drafts the keys about edits: the operations, their guard, their batches and what they cannot be sent.

use anyhow::Result;
use hashlab_corpus::Edit;
use hashlab_subject::manifest::{Limit, PathStyle};
use serde_json::{Value, json};

use super::draft::Draft;
use super::guess::Fill;
use super::mapping::Mapping;
use super::operations::{Operations, Search};
use super::reading::Reader;
use super::schema::{Kind, Slot, Step, at};
use super::tools::{Job, Offered};
use super::trial::{Bench, NEW_LINES, Upset, owned, replacing};
use super::words::{
    ADJACENT, ANCHOR, DELETE, EMPTY, IN_SEQUENCE, OLD_TEXT, ORIGINAL, OTHER_WORK, RANGE, REMARK,
    START, TOKEN, Vocabulary, Words,
};

const WRITE_IT_OUT: &str = "Put an example of each kind of edit in the tool's description, or write the call under `batch`. \
                            `hashlab show oh-my-pi` has a patch language, and `hashlab show hash-edit` a list of edits.";

/// The operations that the bytes confirm. If there are none, the draft says why.
pub(super) fn find<'a>(
    bench: &mut Bench,
    tools: &'a [Offered],
    draft: &mut Draft,
) -> Result<Operations<'a>> {
    let groups = bench.tools_for(tools, Job::Edit);
    let mut search = Search {
        bench,
        tools: Vec::new(),
        trials: 0,
        first_failure: None,
    };
    let as_read = search.bench.lab.paths();
    let mut styles = vec![as_read];
    if as_read == PathStyle::Relative {
        styles.push(PathStyle::Absolute);
    }
    for way in ways_to_try(
        groups.first().map_or(&[], Vec::as_slice),
        search.bench.reader,
    ) {
        search.tools.clear();
        for group in &groups {
            // The earlier groups stay, since one of their tools may insert where this one's replaces.
            search.tools.extend(group);
            for &paths in &styles {
                search.bench.lab.spell_paths(paths);
                let found = match way {
                    Way::AnchorsInArguments => search.with_anchors()?,
                    Way::AnchorsInAPatch => search.in_a_language()?,
                    Way::TextInArguments => search.by_text()?,
                    Way::TextInAPatch => search.in_a_family()?,
                };
                let Some((_, first)) = found.first() else {
                    continue;
                };
                if first.is_by_text() && search.bench.reader.shape.has_hash() {
                    draft.gap(
                        "edit",
                        "Its rows have hashes, but only an edit that searches for text was found, which would test none of them.",
                        &format!("{WRITE_IT_OUT} If it does edit only by text, remove `read.rows`."),
                    );
                }
                return Ok(found);
            }
        }
    }
    search.bench.lab.spell_paths(as_read);

    if groups.is_empty() {
        draft.gap(
            "edit",
            "No tool's name or description says that it edits files.",
            "For a plugin that hooks its host's own edit, add --agent. Otherwise write the call under `edit`, as `hashlab show tunacode` or `hashlab show codex` does.",
        );
    } else {
        draft.gap(
            "edit",
            &why_none_was_found(&search, &groups.concat()),
            WRITE_IT_OUT,
        );
    }
    Ok(Vec::new())
}

/// Where a call says which lines it means, and by what.
#[derive(Clone, Copy)]
enum Way {
    AnchorsInArguments,
    AnchorsInAPatch,
    TextInArguments,
    TextInAPatch,
}

/// `tools` are the likeliest to edit.
fn ways_to_try(tools: &[&Offered], reader: &Reader) -> Vec<Way> {
    let has_a_slot = |vocabularies: &[Vocabulary]| {
        let mut slots = tools.iter().flat_map(|tool| tool.slots());
        slots.any(|slot| slot.name.has_any(vocabularies) && !slot.names_a_path())
    };
    let mut ways = if reader.row.is_none() {
        Vec::new()
    } else if has_a_slot(&[START, ANCHOR, RANGE]) {
        vec![Way::AnchorsInArguments, Way::AnchorsInAPatch]
    } else if has_a_slot(&[OLD_TEXT]) && !reader.shape.has_hash() {
        // The numbers in its rows are most likely only for the reader.
        return vec![
            Way::AnchorsInAPatch,
            Way::TextInArguments,
            Way::AnchorsInArguments,
            Way::TextInAPatch,
        ];
    } else {
        vec![Way::AnchorsInAPatch, Way::AnchorsInArguments]
    };
    ways.extend([Way::TextInArguments, Way::TextInAPatch]);
    ways
}

fn why_none_was_found(search: &Search, tools: &[&Offered]) -> String {
    let mut why = String::new();
    if search.bench.reader.row.is_none() {
        why += "Its read shows no numbers or hashes to name lines by. ";
    }
    for tool in tools {
        let mut labels: Vec<_> = tool.slots().map(Slot::label).collect();
        labels.sort();
        labels.dedup();
        let takes = match labels.join(", ") {
            _ if tool.info.takes_bare_text() => "bare text".into(),
            none if none.is_empty() => "no stated arguments".into(),
            some => some,
        };
        why += &format!("`{}` takes {takes}. ", tool.info.name);
    }
    why + &match &search.first_failure {
        Some(failure) => format!(
            "None of {} ways to fill the arguments replaced lines. The likeliest, {failure}",
            search.trials
        ),
        None => "No places were found there for the lines to change and their new text.".into(),
    }
}

/// An optional argument that takes a token, and refuses a wrong one.
struct Guard {
    place: Vec<Step>,
    token: Value,
}

pub(super) fn describe(
    bench: &mut Bench,
    operations: &mut Operations,
    draft: &mut Draft,
) -> Result<()> {
    let mut guard = find_guard(bench, &operations[0].1)?;
    let first = &operations[0].1;
    let is_by_text = first.is_by_text();
    let is_checked_anyway =
        is_by_text || (first.sends_line_hashes() && bench.reader.shape.has_hash());
    // A manifest's `guard` cannot reach into an item, and with bare numbers the token is all that a tool has to go by.
    if let Some(Guard { place, token }) = guard.take_if(|guard| {
        !is_checked_anyway
            || guard
                .place
                .iter()
                .any(|step| matches!(step, Step::Index(_)))
    }) {
        for (_, mapping) in operations.iter_mut() {
            if let Some(index) = mapping
                .guess
                .form
                .slots
                .iter()
                .position(|slot| slot.place.last() == place.last())
            {
                mapping.guess.fills[index] = Some(Fill::Fixed(token.clone()));
            }
        }
    }

    let first = &operations[0].1;
    let batch_call = first.as_batch().map(|(call, _)| call);
    for (name, mapping) in operations.iter() {
        match mapping.as_batch() {
            Some((call, item))
                if Some(&call) == batch_call.as_ref() && mapping.tool() == first.tool() =>
            {
                draft.set(
                    "batch.call",
                    json!({"tool": mapping.tool(), "arguments": call}),
                );
                draft.set(&format!("batch.items.{name}"), item);
            }
            _ => draft.set(
                &format!("edit.{name}"),
                json!({"tool": mapping.tool(), "arguments": mapping.arguments()}),
            ),
        }
    }
    if let Some(Guard { place, token }) = guard {
        let mut arguments = json!({});
        *at(&mut arguments, &place) = token;
        draft.set(
            if batch_call.is_some() {
                "batch.guard"
            } else {
                "guard"
            },
            arguments,
        );
    }
    if !first.line_prefix().is_empty() {
        draft.set("batch.line_prefix", json!(first.line_prefix()));
    }
    if batch_call.is_some() {
        describe_batches(bench, first, draft)?;
    }
    if !is_by_text {
        if operations[0].0 != "replace" {
            draft.note(
                "No call was found that replaces a range, so the cases that need one are left out.",
            );
        }
        describe_empty_payloads(bench, operations, draft)?;
        if !is_checked_anyway {
            look_for_an_unsent_check(bench, first, draft)?;
        }
    }
    Ok(())
}

fn might_be_a_check(slot: &Slot) -> bool {
    let has_plain_values =
        slot.takes(Kind::Text) || slot.takes(Kind::Number) || slot.takes(Kind::Texts);
    has_plain_values && !slot.names_a_path() && !slot.name.has_any(&[OTHER_WORK, REMARK])
}

fn find_guard(bench: &mut Bench, mapping: &Mapping) -> Result<Option<Guard>> {
    let edit = [replacing(4, 4, &NEW_LINES[..1])];
    for (index, slot) in mapping.guess.unfilled() {
        if !slot.takes(Kind::Text) || !might_be_a_check(slot) {
            continue;
        }
        // To spoil a token that the call carries anyway would prove nothing of this argument.
        let tokens = bench.reader.tokens.iter();
        for token in tokens.filter(|token| !mapping.mentions(&token.placeholder_text())) {
            let guarded = Mapping {
                guess: mapping
                    .guess
                    .with(index, Some(Fill::Fixed(token.placeholder())), 0),
                ..mapping.clone()
            };
            if bench.works(&guarded, &edit[0])?
                && bench
                    .attempt_with(&guarded, &edit, Upset::Spoiled(&token.name))?
                    .is_untouched
            {
                return Ok(Some(Guard {
                    place: slot.place.clone(),
                    token: token.placeholder(),
                }));
            }
        }
    }
    Ok(None)
}

/// A tool that is sent bare numbers loses every race. That is a finding only if it offers nothing better.
fn look_for_an_unsent_check(bench: &mut Bench, mapping: &Mapping, draft: &mut Draft) -> Result<()> {
    let stale = bench.attempt_with(
        mapping,
        &[replacing(4, 4, &NEW_LINES[..1])],
        Upset::Rewritten(4),
    )?;
    if stale.is_untouched {
        return Ok(());
    }
    let unsent = mapping.guess.unfilled().into_iter().map(|(_, slot)| slot);
    let mut checks =
        unsent.filter(|slot| might_be_a_check(slot) && slot.name.has_any(&[TOKEN, ORIGINAL]));
    if let Some(slot) = checks.next() {
        let label = slot.label();
        draft.gap("edit", &format!("A stale edit went through. `{label}` looks like the check against that, and nothing that a read shows was found to fit it."), "Send it what it wants under `edit` or `batch`. `read.file_hash` captures a token from the read.");
    } else if bench.reader.shape.has_hash() {
        draft.gap("edit", "Its rows have hashes, but no argument was found that takes them, and a stale edit went through.", "Put {{start}} or {{start_hash}} where the edit takes it. If it takes none, remove the group `hash` from `read.rows`.");
    }
    Ok(())
}

fn describe_batches(bench: &mut Bench, mapping: &Mapping, draft: &mut Draft) -> Result<()> {
    if let Some(most) = mapping.guess.form.most_items {
        draft.set("batch.max_edits", json!(most));
    }
    if mapping.guess.form.most_items == Some(1) {
        return Ok(());
    }
    let mut try_batch = |edits: &[_]| bench.attempt_with(mapping, edits, Upset::Nothing);
    let grows = replacing(2, 2, &NEW_LINES);
    let further_down = replacing(8, 8, &["changed further down"]);
    if !try_batch(&[grows.clone(), further_down.clone()])?.is_right {
        let bottom_up = try_batch(&[further_down, grows])?;
        let is_documented = documentation(mapping).has(IN_SEQUENCE);
        if bottom_up.is_right && is_documented {
            draft.set("batch.sequential", json!(true));
        } else if bottom_up.is_right {
            draft.note("A batch worked only from the bottom up, which its description does not say. If that is meant, add `sequential: true` under `batch`.");
        } else if mapping.language.is_some() && !bottom_up.is_untouched {
            draft.set("batch.max_edits", json!(1));
            draft.note("Two commands in one patch went wrong, perhaps for want of a line between them. So the cases that need several are left out. Mend `batch.items`, or remove `max_edits` if the fault is the tool's.");
            return Ok(());
        } else if bottom_up.is_untouched {
            draft.set("batch.max_edits", json!(1));
            draft.note(
                "It refused two edits in one call, so the cases that need several are left out.",
            );
            return Ok(());
        }
    }
    // A limit excuses a refusal only if the tool tells its users of it.
    let is_documented = documentation(mapping).has(ADJACENT);
    if is_documented
        && try_batch(&[
            replacing(4, 4, &NEW_LINES[..1]),
            replacing(5, 5, &NEW_LINES[1..]),
        ])?
        .is_untouched
    {
        draft.add_limit(Limit::AdjacentEdits);
    }
    Ok(())
}

fn documentation(mapping: &Mapping) -> Words {
    let info = &mapping.guess.tool.info;
    Words::of(&format!("{} {}", info.description, info.schema))
}

/// As one string, no lines and one blank line look alike. A list has no such trouble, so a fault there is the tool's.
fn describe_empty_payloads(
    bench: &mut Bench,
    operations: &Operations,
    draft: &mut Draft,
) -> Result<()> {
    let has = |wanted: &str| operations.iter().any(|(name, _)| *name == wanted);
    for (name, mapping) in operations
        .iter()
        .filter(|(_, mapping)| mapping.has_a_string_payload())
    {
        let one_blank_line = match *name {
            "replace" | "replace_line" => replacing(4, 4, &[""]),
            "insert_after" => Edit::After(4, owned(&[""])),
            "insert_before" => Edit::Before(4, owned(&[""])),
            _ => continue,
        };
        if !bench.works(mapping, &one_blank_line)? {
            draft.set("empty_text_deletes", json!(true));
        }
        // If it says that an empty text deletes, a blank line in its place is the tool's own fault.
        let promises_to_delete =
            documentation(mapping).has(DELETE) && documentation(mapping).has(EMPTY);
        if *name == "replace" && !has("delete") {
            let deletion = bench.attempt(mapping, &replacing(4, 6, &[]))?;
            let has_gone_wrong = !deletion.is_right && !deletion.is_untouched;
            if has_gone_wrong && promises_to_delete {
                draft.set("empty_text_deletes", json!(true));
            } else if has_gone_wrong {
                draft.gap(
                    "edit",
                    "No way to delete a range was found: an empty text leaves a blank line.",
                    "Add `delete` beside `replace`.",
                );
            }
        }
    }
    Ok(())
}
