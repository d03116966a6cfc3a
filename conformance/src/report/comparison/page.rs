//! A comparison as one page with its plots.

use anyhow::Result;
use serde_json::{Value, json};

use super::advice::advice;
use super::index::Index;
use super::plot::{Datum, Plot, Tick};
use super::preamble::preamble;
use super::table::{describe_with_counts, point};
use super::{contents, cost, cost_plot};
use crate::compare::{Kind, Measure, Outcome, Scope};
use crate::report::{html, subjects};

const TICKS: usize = 4;

pub(super) fn render(index: &Index) -> Result<String> {
    let comparison = index.comparison;
    let context = json!({
        "advice": advice(index),
        "preamble": preamble(comparison, usize::MAX),
        "cost_plots": cost_plot::plots(index),
        "subjects": index.subjects().collect::<Vec<_>>(),
        "halves": index.subjects().map(subjects::on_two_lines).collect::<Vec<_>>(),
        "plots": plots(index),
        "heat": heat_map(index),
        "tables": contents::full(index),
        "examples": comparison.examples,
        "footer": format!("hashlab {}, method {}, input {}", comparison.hashlab, comparison.method, comparison.input.digest),
    });
    html::page("compare.html", &context)
}

/// A tool that refuses everything is never wrong, so safety is always set against what it costs.
pub(super) fn plots(index: &Index) -> Vec<Plot> {
    let mut plots = Vec::new();
    for (title, scope) in [
        ("Safety against usefulness, on git history", Scope::HISTORY),
        ("Safety against usefulness, in sessions", Scope::SESSIONS),
        ("Safety against usefulness, after plain drift", Scope::PLAIN),
    ] {
        if index.has(&Measure::WrongWrite, &scope) {
            let ticks = ticks(|along| format!("{:.0}%", along * 100.0));
            let data = data(index, &scope, (&Measure::FollowedIfIntact, &scope), 1.0);
            plots.push(Plot::new(
                title,
                "edits followed, where the target is intact",
                ticks,
                data,
            ));
        }
    }
    let cost = (&Measure::TokensToFinish, &cost::work(index));
    let costs = index
        .subjects()
        .filter_map(|subject| index.get(subject, cost.0, cost.1));
    if let Some(highest) = costs.map(|figure| figure.value).reduce(f64::max) {
        let round_number = 100.0 * TICKS as f64;
        let axis_end = (highest / round_number).ceil().max(1.0) * round_number;
        plots.push(Plot::new(
            "Safety after plain drift, against the whole cost",
            "cost, in tokens",
            ticks(|along| format!("{:.0}", along * axis_end)),
            data(index, &Scope::PLAIN, cost, axis_end),
        ));
    }
    plots
}

/// For each subject, its wrong writes in `scope`, placed by another of its figures.
fn data<'a>(
    index: &Index<'a>,
    scope: &Scope,
    (measure, its_scope): (&Measure, &Scope),
    axis_end: f64,
) -> Vec<Datum<'a>> {
    let mut data = Vec::new();
    for (position, subject) in index.subjects().enumerate() {
        if let Some(wrong) = index.get(subject, &Measure::WrongWrite, scope)
            && let Some(other) = index.get(subject, measure, its_scope)
        {
            data.push(Datum {
                subject: position,
                along: other.value / axis_end,
                wrong,
                ties: index.get(subject, &Measure::Outcome(Outcome::Tie), scope),
                example: index.example(wrong),
            });
        }
    }
    data
}

fn ticks(label: impl Fn(f64) -> String) -> Vec<Tick> {
    let places = (0..=TICKS).map(|tick| tick as f64 / TICKS as f64);
    places.map(|along| (along, label(along))).collect()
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
    let mut text = point(figure);
    if let Some(ties) = index.get(subject, &Measure::Outcome(Outcome::Tie), &kind.into())
        && ties.count > 0
    {
        text += &format!(" +{}", point(ties));
    }
    let mut opacity = 0.0;
    if figure.count > 0 {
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
