//! The diagnosis as a page that a maintainer can link to, and as a badge.

use anyhow::{Result, bail};
use hashlab_corpus::{Level, Requirement, chapters};
use hashlab_text::counted;
use serde_json::{Value, json};

use super::diagnosis::{self, Diagnosis, Status};
use super::tally::{Tally, differences, headline, show_command};
use super::wording::{Entries, Entry};
use super::{example, html};
use crate::{Record, Results};

/// The other failures of a cause are only named, which keeps the page small.
const FAILURES_IN_FULL: usize = 5;

pub(super) fn page(results: &Results) -> Result<String> {
    let diagnoses = diagnosis::of_each_subject(results);
    let (on_common_cases, common_cases) = diagnosis::on_common_cases(results);
    let subjects: Vec<_> = diagnoses
        .iter()
        .map(|diagnosis| subject(results, diagnosis))
        .collect();
    let context = json!({
        "tally": Tally::new(results),
        "passed": results.passed(),
        "has_baseline": results.has_baseline,
        "subjects": subjects,
        "matrix": matrix(&diagnoses),
        "common_matrix": matrix(&on_common_cases),
        "common_cases": common_cases,
        "differences": differences(results),
        "footer": format!("hashlab {}", results.hashlab),
    });
    html::page("check.html", &context)
}

pub(super) fn badge(results: &Results) -> Result<String> {
    let diagnoses = diagnosis::of_each_subject(results);
    let ([only], true) = (&diagnoses[..], diagnosis::is_possible(results)) else {
        bail!("a badge is for one subject, in results that name requirements");
    };
    html::page("badge.xml", &json!({"badge": badge_of(only)}))
}

fn badge_of(diagnosis: &Diagnosis) -> Value {
    let musts = diagnosis
        .statuses
        .iter()
        .filter(|(requirement, _)| requirement.level == Level::Must);
    let met = musts
        .clone()
        .filter(|(_, status)| *status == Status::Met)
        .count();
    let has_declared_a_must = musts
        .clone()
        .any(|(_, status)| matches!(status, Status::Declared(_)));
    let (mut text, colour) = match diagnosis.broken_at(Level::Must) {
        0 if 2 * met < musts.clone().count() => (format!("only {met} musts tested"), "#6e7781"),
        0 if diagnosis.broken_at(Level::Guard) > 0 || has_declared_a_must => {
            (format!("{met} musts met, none broken"), "#9a6700")
        }
        0 => (format!("{met} musts met, none broken"), "#1a7f37"),
        broken => (format!("{met} musts met, {broken} broken"), "#c4232c"),
    };
    for level in [Level::Guard, Level::Should] {
        if let broken @ 1.. = diagnosis.broken_at(level) {
            text += &format!("; {} broken", counted(broken, &level.to_string()));
        }
    }
    if let declared @ 1.. = diagnosis.declarations().len() {
        text += &format!("; {declared} declared");
    }
    json!({"width": 12 + 7 * text.len(), "text": text, "colour": colour})
}

fn matrix(diagnoses: &[Diagnosis]) -> Value {
    let row = |requirement: &Requirement| {
        let of_each = diagnoses.iter().flat_map(|diagnosis| &diagnosis.statuses);
        let statuses = of_each.filter(|(other, _)| other.id == requirement.id);
        let cells: Vec<_> = statuses
            .map(|(_, status)| json!({"mark": status.mark(), "broken": status.is_broken(), "met": *status == Status::Met}))
            .collect();
        json!({"requirement": requirement, "cells": cells})
    };
    let mut sections = Vec::new();
    for chapter in chapters() {
        let rows: Vec<_> = chapter.requirements.iter().map(row).collect();
        sections.push(json!({"title": chapter.title, "rows": rows}));
    }
    let broken = Level::ALL.map(|level| {
        let counts: Vec<_> = diagnoses.iter().map(|each| each.broken_at(level)).collect();
        json!({"level": level, "counts": counts})
    });
    let met: Vec<_> = diagnoses.iter().map(Diagnosis::met).collect();
    json!({"chapters": sections, "met": met, "broken": broken})
}

fn subject(results: &Results, diagnosis: &Diagnosis) -> Value {
    let failure = |(position, record): (usize, &&Record)| {
        let evidence = record
            .evidence
            .as_ref()
            .filter(|_| position < FAILURES_IN_FULL);
        json!({
            "case": record.case,
            "headline": headline(record),
            "about": record.about,
            "reason": record.reason,
            "note": record.note,
            "evidence": evidence.map(|evidence| example::full(evidence).join("\n")),
            "command": show_command(results, record),
        })
    };
    let with_failures = |entries: &[Entry]| -> Vec<Value> {
        let each = entries.iter().map(|entry| {
            let mut value = json!(entry);
            value["failures"] = entry.records.iter().enumerate().map(failure).collect();
            value
        });
        each.collect()
    };
    let entries = Entries::of(results, &diagnosis.subject.name);
    let all = || {
        [&entries.leading, &entries.known, &entries.refusals]
            .into_iter()
            .flatten()
    };
    // The place on the page of each broken requirement: its own entry, or else the first that has a case of it.
    let mut places = serde_json::Map::new();
    for (entry, number) in all().zip(1..) {
        places.entry(&entry.requirement.id).or_insert(number.into());
    }
    for (entry, number) in all().zip(1..) {
        for id in entry
            .records
            .iter()
            .flat_map(|record| record.requirements())
        {
            places.entry(id).or_insert(number.into());
        }
    }
    json!({
        "info": diagnosis.subject,
        "summary": diagnosis.summary(),
        "badge": badge_of(diagnosis),
        "heading": entries.heading(results),
        "leading": with_failures(&entries.leading),
        "known": with_failures(&entries.known),
        "refusals": with_failures(&entries.refusals),
        "places": places,
        "declared": diagnosis.declarations(),
        "untested": diagnosis.why_untested(),
    })
}
