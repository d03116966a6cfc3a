//! Drafts a manifest for a program: its schemas say what to try, and the bytes in a scratch folder say what is true.

mod dialect;
mod draft;
mod edits;
mod extras;
mod fillers;
mod forms;
mod guess;
mod json_rows;
mod kept;
mod lab;
mod language;
mod mapping;
mod offer;
mod operations;
mod paging;
mod propose;
mod prose;
mod reading;
mod refusal_words;
mod replies;
mod roles;
mod rows;
mod schema;
mod spellings;
mod start;
mod tokens;
mod tools;
mod trial;
mod words;
mod yaml;

use std::path::Path;

use anyhow::Result;
pub(crate) use draft::Draft;
use hashlab_engine::Profile;
use hashlab_subject::UNNAMED;
use hashlab_text::{cut, safe};
use hashlab_yaml::Source;
use lab::{Lab, OutOfCalls};
pub(crate) use offer::{Offer, is_of_an_offer};
use reading::Reader;
use serde_json::json;
use start::Started;
use tools::Offered;
use trial::Bench;

use crate::Subject;
use hashlab_runner::probe::prove_quietly;
use hashlab_subject::manifest::{Limit, Manifest, PathStyle, Transport};

const LONGEST_NAME: usize = 60;

/// Studies the program that `host` starts. An error means that it could not be run; what could not be learned is a gap.
/// `package` is the name of its package, if it has one.
pub(crate) fn draft(host: &Manifest, package: Option<String>) -> Result<Draft> {
    let (host, lab) = match start::start(host)? {
        Started::Running(running) => *running,
        Started::Plain(skeleton) => return Ok(skeleton),
    };
    let host = &host;
    let first = first_draft(host, &lab, package);
    draft_anew(host, lab, first)
}

/// The same, unless an earlier draft was kept for these tools and still passes the probes.
pub(crate) fn kept_or_new_draft(host: &Manifest, package: Option<String>) -> Result<Draft> {
    let (host, lab) = match start::start(host)? {
        Started::Running(running) => *running,
        Started::Plain(skeleton) => return Ok(skeleton),
    };
    let host = &host;
    let first = || first_draft(host, &lab, package.clone());
    let Some(mut kept) = kept::recall(host, &lab.tools(), first()) else {
        let first = first();
        return draft_anew(host, lab, first);
    };
    drop(lab);
    let as_it_was = kept.tree.clone();
    kept.prove();
    if !kept.gaps.is_empty() || kept.tree != as_it_was {
        return draft(host, package);
    }
    kept.calls = "Using the manifest that was drafted for these tools before. `hashlab init` drafts it anew.".into();
    Ok(kept)
}

fn first_draft(host: &Manifest, lab: &Lab, package: Option<String>) -> Draft {
    let mut draft = Draft::of_host(host);
    let own_name = package.or_else(|| lab.own_name());
    let own_name = own_name.map(|name| cut(safe(&name).trim(), LONGEST_NAME));
    // Results are keyed by name, and a program must not pass for a built-in subject.
    let is_free = |name: &String| {
        let mut taken = Profile::builtin_names().chain(Manifest::shipped_names());
        !name.is_empty() && taken.all(|taken| name.split([' ', '+']).next() != Some(taken))
    };
    if let Some(name) = own_name.filter(|name| host.name.is_empty() && is_free(name)) {
        draft.set("name", json!(name));
    }
    draft
}

fn draft_anew(host: &Manifest, mut lab: Lab, mut draft: Draft) -> Result<Draft> {
    let listed = lab.tools();
    let mut tools: Vec<_> = listed.iter().map(Offered::new).collect();
    for tool in &mut tools {
        tool.needs_a_verb = host.transport == Transport::Agent;
    }
    match study(&mut lab, &tools, &mut draft) {
        Err(error) if error.is::<OutOfCalls>() => draft.gap(
            "edit",
            &error.to_string(),
            "Check the calls below, and add those that are missing.",
        ),
        studied => studied?,
    }
    if lab.paths() == PathStyle::Absolute && draft.tree.get("read").is_some() {
        draft.set("paths", json!(lab.paths()));
    }
    draft.calls = what_was_called(&lab, &tools);
    drop(lab);
    draft.prove();
    kept::keep(host, &listed, &draft);
    Ok(draft)
}

fn study(lab: &mut Lab, tools: &[Offered], draft: &mut Draft) -> Result<()> {
    let reader = match Reader::find(lab, tools, draft)? {
        Ok(reader) => reader,
        Err(failure) => {
            let (why, next) = why_no_read(lab, tools, failure);
            draft.gap("read", &why, next);
            return Ok(());
        }
    };
    draft.set(
        "read.call",
        json!({"tool": reader.tool, "arguments": reader.arguments}),
    );
    if let Some(page) = reader.learn_page(lab)? {
        if reader.refuses_a_page_past_the_end(lab, &page)? {
            draft.add_limit(Limit::PagePastEnd);
        }
        draft.set("read.page", page);
    }

    let mut bench = Bench {
        lab,
        reader: &reader,
        successes: Vec::new(),
    };
    let mut operations = edits::find(&mut bench, tools, draft)?;
    let is_by_text = operations.iter().any(|(name, _)| *name == "search");
    if let Some(row) = &reader.row
        && (!is_by_text || reader.shape.has_hash())
    {
        draft.set("read.rows", json!([row.as_str()]));
        if let Some(json) = &reader.json {
            draft.set("read.json", json!(json));
        }
    }

    let mut refusals = Vec::from_iter(extras::describe_write(&mut bench, tools, draft)?);
    if !operations.is_empty() {
        edits::describe(&mut bench, &mut operations, draft)?;
        forms::describe(&mut bench, tools, &operations, draft)?;
        let (_, first) = &operations[0];
        extras::describe_preview(first, draft);
        extras::describe_root(first, draft);
        refusals.extend(extras::describe_undo(&mut bench, tools, first, draft)?);
        replies::describe(&mut bench, first, refusals, draft)?;
        extras::describe_state_files(&mut bench, tools, first, draft)?;
    }
    draft.add_tokens(&reader.tokens);
    dialect::describe(&reader.shape, draft);
    Ok(())
}

/// With the next thing to do. `failure` is that of the likeliest call, if any was made.
fn why_no_read(lab: &Lab, tools: &[Offered], failure: Option<String>) -> (String, &'static str) {
    const WRITE_IT: &str = "Write the call under `read`, as `hashlab show hash-edit` does.";
    if let Some(failure) = failure {
        (
            format!("No call showed the lines of a file. {failure}"),
            WRITE_IT,
        )
    } else if tools.is_empty() {
        let why = format!(
            "The program lists no tools. {}",
            lab.why_no_tools().unwrap_or_default()
        );
        (
            why,
            "Have it list them, or write its calls under `read` and `edit`.",
        )
    } else if tools.iter().all(|tool| tool.slots().next().is_none()) {
        let why = "The schema of every tool is empty, so no model is told which arguments to send. That is a fault of the program.";
        (why.into(), "Give each tool a schema.")
    } else if tools.iter().any(Offered::is_a_shell) {
        let why = "No tool reads a file but a shell, and hashlab never drafts a call to one.";
        (
            why.into(),
            "To read with the shell, write that call yourself, as `hashlab show codex` does.",
        )
    } else {
        (
            "No tool looks as if it reads a file, given only its path.".into(),
            WRITE_IT,
        )
    }
}

fn what_was_called(lab: &Lab, tools: &[Offered]) -> String {
    let called: Vec<_> = lab
        .called
        .iter()
        .map(|(job, tool)| format!("`{tool}` to {}", job.name()))
        .collect();
    let mut sentences = match &called[..] {
        [] => "No tool was called.".to_owned(),
        _ => format!("Called {}.", called.join(", ")),
    };
    let others = tools
        .iter()
        .filter(|tool| lab.called.iter().all(|(_, name)| *name != tool.info.name));
    let others: Vec<_> = others.map(|tool| format!("`{}`", tool.info.name)).collect();
    if !others.is_empty() {
        sentences += &format!(" Did not call {}.", others.join(", "));
    }
    sentences
}

impl Draft {
    /// The subject that its text describes, so that what is tested is what `init` prints.
    pub(crate) fn subject(&self) -> Result<Subject> {
        let source = Source::new(UNNAMED, &self.to_yaml());
        Subject::program(Manifest::parse(&source, Path::new("."))?)
    }

    /// Has the probes drive the program by the draft. What they mend is taken into it, and what they cannot is a gap.
    fn prove(&mut self) {
        if !self.gaps.is_empty() {
            return;
        }
        match self
            .subject()
            .and_then(|subject| prove_quietly(&subject).map(|()| subject))
        {
            Ok(subject) => {
                for mend in subject.proven().iter().flat_map(|proven| &proven.mends) {
                    self.set(&mend.key, mend.value.clone());
                }
            }
            Err(error) => self.gap(
                "edit",
                &format!("{error:#}"),
                "Mend the calls below, and test this file.",
            ),
        }
    }
}
