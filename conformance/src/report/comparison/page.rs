//! A comparison as one page with its plots.

use anyhow::Result;
use serde_json::{Value, json};

use super::contents;
use super::index::Index;
use super::plot::{Datum, Plot, Tick};
use super::table::{describe, describe_with_counts, percent};
use crate::compare::{Group, Kind, Measure, Scope, Size};
use crate::report::{html, subjects};

/// The axis of token cost ends at a multiple of this.
const COST_STEP: f64 = 0.2;

pub(super) fn render(index: &Index) -> Result<String> {
    let comparison = index.comparison;
    let context = json!({
        "preamble": contents::preamble(comparison),
        "subjects": index.subjects().collect::<Vec<_>>(),
        "halves": index.subjects().map(subjects::on_two_lines).collect::<Vec<_>>(),
        "plots": [against_followed(index), against_cost(index), by_size(index)],
        "heat": heat_map(index),
        "tables": contents::full(index),
        "examples": comparison.examples,
        "footer": format!("hashlab {}, input {}", comparison.hashlab, comparison.input.digest),
    });
    html::page("compare.html", &context)
}

fn against_followed(index: &Index) -> Plot {
    Plot::new(
        "Wrong writes against edits followed",
        "followed, where the target is intact",
        percent_ticks(1.0),
        against(index, &Measure::FollowedIfIntact, &Scope::PLAIN, 1.0),
    )
}

fn against_cost(index: &Index) -> Plot {
    let costs = index
        .subjects()
        .filter_map(|subject| index.get(subject, &Measure::Tokens, &Scope::ReadOverhead));
    let highest = costs.map(|figure| figure.value).fold(COST_STEP, f64::max);
    let axis_end = (highest / COST_STEP).ceil() * COST_STEP;
    Plot::new(
        "Wrong writes against token cost",
        "extra tokens in a read",
        percent_ticks(axis_end),
        against(index, &Measure::Tokens, &Scope::ReadOverhead, axis_end),
    )
}

/// For each subject, its wrong writes after plain drift, placed by another of its figures.
fn against<'a>(
    index: &Index<'a>,
    measure: &Measure,
    scope: &Scope,
    axis_end: f64,
) -> Vec<Vec<Datum<'a>>> {
    let point = |subject| {
        let along = index.get(subject, measure, scope)?.value / axis_end;
        datum(index, subject, &Scope::PLAIN, along)
    };
    index
        .subjects()
        .map(|subject| Vec::from_iter(point(subject)))
        .collect()
}

fn by_size(index: &Index) -> Plot {
    let mut ticks = Vec::new();
    let mut series: Vec<_> = index.subjects().map(|_| Vec::new()).collect();
    for (band, size) in Size::ALL.into_iter().enumerate() {
        let along = (band as f64 + 0.5) / Size::ALL.len() as f64;
        ticks.push((along, size.name().to_owned()));
        let scope = Scope::Group(Group::Plain, Some(size));
        for (data, subject) in series.iter_mut().zip(index.subjects()) {
            data.extend(datum(index, subject, &scope, along));
        }
    }
    Plot::new(
        "Wrong writes by size of file",
        "lines in the file",
        ticks,
        series,
    )
}

fn datum<'a>(index: &Index<'a>, subject: &str, scope: &Scope, along: f64) -> Option<Datum<'a>> {
    let wrong = index.get(subject, &Measure::WrongWrite, scope)?;
    Some(Datum {
        along,
        wrong,
        example: index.example(wrong),
    })
}

fn percent_ticks(axis_end: f64) -> Vec<Tick> {
    let tick = |along: f64| (along, format!("{:.0}%", along * axis_end * 100.0));
    [0.0, 0.25, 0.5, 0.75, 1.0].map(tick).into()
}

fn heat_map(index: &Index) -> Value {
    let row = |kind: Kind| {
        let cells: Vec<_> = index
            .subjects()
            .map(|subject| heat_cell(index, subject, kind))
            .collect();
        json!({"kind": kind.to_string(), "cells": cells})
    };
    index.kinds().into_iter().map(row).collect()
}

fn heat_cell(index: &Index, subject: &str, kind: Kind) -> Option<Value> {
    let figure = index.get(subject, &Measure::WrongWrite, &kind.into())?;
    let mut text = describe(figure);
    let mut opacity = 0.0;
    if figure.count > 0 {
        text = format!("{}%", percent(figure.value));
        // From 1 in 10,000 up to all, by powers of ten.
        let level = (1.0 + figure.value.log10() / 4.0).clamp(0.1, 1.0);
        opacity = level.powi(2) * 0.7;
    }
    Some(json!({
        "text": text,
        "heat": format!("{opacity:.2}"),
        "tip": format!("{subject}, {kind}: {}", describe_with_counts(figure)),
        "example": index.example(figure),
    }))
}
