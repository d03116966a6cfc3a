//! Drafts the keys that a program may do without: its write, its undo and the files that it keeps its state in.

use std::collections::BTreeSet;

use anyhow::Result;
use hashlab_subject::call::Response;
use hashlab_subject::manifest::template;
use regex::Regex;
use serde_json::json;

use super::draft::Draft;
use super::guess::{Guess, Spelling, Wanted};
use super::lab::sample_lines;
use super::mapping::Mapping;
use super::propose::guesses;
use super::roles::{Purpose, Role};
use super::schema::{Kind, Slot};
use super::tools::{Job, Offered};
use super::trial::{Bench, NEW_LINES, Upset, replacing};
use super::words::{BOUNDARY, DRY_RUN, FORBIDS, NEGATION, PREVIEW, ROOT, TEMPORARY, Words};

const MOST_GUESSES: usize = 4;

fn likeliest<'a>(
    bench: &Bench,
    tools: &'a [Offered],
    job: Job,
    purpose: Purpose,
    roles: &[Role],
) -> Vec<Guess<'a>> {
    let wanted = Wanted {
        purpose,
        roles,
        tokens: &[],
        precedent: None,
    };
    let groups = bench.tools_for(tools, job);
    let all = groups.iter().flat_map(|group| guesses(group, &wanted));
    all.take(MOST_GUESSES).collect()
}

/// Gives the refusal that it met, if any.
pub(super) fn describe_write(
    bench: &mut Bench,
    tools: &[Offered],
    draft: &mut Draft,
) -> Result<Option<Response>> {
    for guess in likeliest(
        bench,
        tools,
        Job::Write,
        Purpose::Write,
        &[Role::Path, Role::Payload],
    ) {
        let tool = &guess.tool.info.name;
        let arguments = guess.arguments(&Spelling::default(), "{{content}}");
        // A manifest has no placeholder for a whole file as a list.
        if !guess
            .slot_of(Role::Payload)
            .is_some_and(|slot| slot.takes(Kind::Text))
        {
            continue;
        }
        let write = |bench: &mut Bench, name: &str| -> Result<(Response, bool)> {
            let path = bench.lab.spell(name);
            let values = |name: &str| {
                Some(if name == "path" {
                    json!(path)
                } else {
                    json!(NEW_LINES.join("\n") + "\n")
                })
            };
            let response = bench.lab.call(
                Job::Write,
                tool,
                template::fill(&arguments, &values).unwrap_or_default(),
            )?;
            Ok((response, bench.lab.lines_of(name)? == NEW_LINES))
        };
        let name = bench.lab.new_name();
        let (response, has_created) = write(bench, &name)?;
        if !has_created {
            continue;
        }
        bench.successes.push(response.text);
        draft.set("write", json!({"tool": tool, "arguments": arguments}));

        let name = bench.lab.new_file(&sample_lines(3))?;
        bench.reader.read(bench.lab, &name)?;
        let (response, has_overwritten) = write(bench, &name)?;
        if has_overwritten {
            bench.successes.push(response.text);
            return Ok(None);
        }
        draft.set("write_creates_only", json!(true));
        return Ok(Some(response));
    }
    Ok(None)
}

/// Gives the refusal that it met, if any.
pub(super) fn describe_undo(
    bench: &mut Bench,
    tools: &[Offered],
    edit: &Mapping,
    draft: &mut Draft,
) -> Result<Option<Response>> {
    let mut candidates = likeliest(bench, tools, Job::Undo, Purpose::Undo, &[Role::Path]);
    candidates.extend(likeliest(bench, tools, Job::Undo, Purpose::Undo, &[]));
    for guess in candidates {
        let tool = &guess.tool.info.name;
        let arguments = guess.arguments(&Spelling::default(), "");
        let edited = bench.attempt(edit, &replacing(4, 4, &NEW_LINES[..1]))?;
        let response = bench
            .lab
            .call_on_file(Job::Undo, tool, &arguments, &edited.name)?;
        if !edited.is_right || bench.lab.lines_of(&edited.name)? != sample_lines(edited.after.len())
        {
            continue;
        }
        bench.successes.push(response.text);
        draft.set("undo", json!({"tool": tool, "arguments": arguments}));
        // There is nothing more to take back in this file. One that goes on to another file answers as before.
        let again = bench
            .lab
            .call_on_file(Job::Undo, tool, &arguments, &edited.name)?;
        return Ok(Some(again));
    }
    Ok(None)
}

/// A switch whose name says that it writes nothing. If it does write, that is for the corpus to find.
pub(super) fn describe_preview(edit: &Mapping, draft: &mut Draft) {
    let unfilled = edit.guess.unfilled().into_iter().map(|(_, slot)| slot);
    let mut switches = unfilled.filter(|slot| slot.takes(Kind::Boolean) && slot.place.len() == 1);
    // `preview` alone may ask for a diff in the reply to a real edit.
    let is_a_preview = |slot: &Slot| {
        let promises_no_write = Words::of(&slot.description).has(NEGATION);
        slot.name.has(DRY_RUN) || (slot.name.has(PREVIEW) && promises_no_write)
    };
    if let Some(slot) = switches.find(|slot| is_a_preview(slot)) {
        draft.set("preview", json!({slot.label(): true}));
    }
}

/// A tool claims a root if a sentence of its description confines it, as in "Only works within allowed directories".
pub(super) fn describe_root(edit: &Mapping, draft: &mut Draft) {
    let info = &edit.guess.tool.info;
    let text = format!("{}. {}", info.description, info.schema);
    let confines =
        |sentence: Words| sentence.has(ROOT) && sentence.has(BOUNDARY) && sentence.has(FORBIDS);
    if text.split(['.', '\n', '"']).map(Words::of).any(confines) {
        draft.set("has_root", json!(true));
    }
}

/// What an edit leaves beside its file is excused only if the program tells its users of it.
pub(super) fn describe_state_files(
    bench: &mut Bench,
    tools: &[Offered],
    edit: &Mapping,
    draft: &mut Draft,
) -> Result<()> {
    let edited = bench
        .attempt_with(edit, &[replacing(4, 4, &NEW_LINES[..1])], Upset::AtRoot)?
        .name;
    let varying = Regex::new(r"sample-[0-9]+(\.txt)?|[0-9a-f-]{8,}|[0-9]+")?;
    let mut globs = BTreeSet::new();
    for path in bench.lab.files() {
        let top = path.split('/').next().unwrap_or_default();
        if top == edited || Words::of(top).has(TEMPORARY) {
            continue;
        }
        let fixed: Vec<_> = varying.split(top).filter(|part| !part.is_empty()).collect();
        if !fixed.is_empty() {
            globs.insert(
                varying
                    .replace_all(&globset::escape(top), "*")
                    .replace("**", "*"),
            );
        }
    }
    let descriptions: String = tools
        .iter()
        .map(|tool| tool.info.description.as_str())
        .collect();
    let is_documented = |glob: &String| glob.split('*').all(|part| descriptions.contains(part));
    let (documented, others): (Vec<_>, Vec<_>) = globs.into_iter().partition(is_documented);
    if !documented.is_empty() {
        draft.set("state_files", json!(documented));
    }
    if !others.is_empty() {
        draft.note(&format!(
            "An edit left files that no tool's description names, which is a finding. If they are its state, add `state_files: {}`.",
            json!(others)
        ));
    }
    Ok(())
}
