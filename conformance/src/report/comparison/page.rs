//! A comparison as one page with its plots.

use anyhow::Result;
use serde_json::{Value, json};

use super::Index;
use super::plot::{Datum, Plot};
use super::tables::{describe, full, kinds, percent};
use crate::compare::SIZES;
use crate::report::{halve, html};

pub(super) fn render(index: &Index) -> Result<String> {
    let comparison = index.comparison;
    let context = json!({
        "preamble": index.preamble(),
        "subjects": index.names().collect::<Vec<_>>(),
        "halves": index.names().map(halve).collect::<Vec<_>>(),
        "plots": plots(index),
        "heat": heat_map(index),
        "tables": full(index),
        "examples": comparison.examples,
        "footer": format!("hashlab {}, input {}", comparison.hashlab, comparison.input.digest),
    });
    html::page("compare.html", &context)
}

fn plots(index: &Index) -> [Plot; 3] {
    let datum = |name: &str, scope: &str, along: Option<f64>| {
        let wrong = index.get(name, "wrong-write", scope)?;
        Some(Datum {
            along: along?,
            wrong,
            example: index.example(name, scope).filter(|_| wrong.count > 0),
        })
    };
    let against = |measure: &str, scope: &str, most: f64| {
        let point = |name| {
            Vec::from_iter(datum(
                name,
                "plain",
                index
                    .get(name, measure, scope)
                    .map(|figure| figure.value / most),
            ))
        };
        index.names().map(point).collect()
    };
    let ticks = |most: f64| {
        (0..=4)
            .map(|quarter| f64::from(quarter) / 4.0)
            .map(|along| (along, format!("{:.0}%", along * most * 100.0)))
            .collect()
    };
    let dearest = index
        .names()
        .filter_map(|name| index.get(name, "tokens", "read-overhead"))
        .map(|figure| figure.value)
        .fold(0.2, f64::max);
    let dearest = (dearest / 0.2).ceil() * 0.2;
    let band = |position: usize| (position as f64 + 0.5) / SIZES.len() as f64;
    let by_size = |name| {
        SIZES
            .iter()
            .enumerate()
            .filter_map(|(at, (size, _))| datum(name, &format!("plain/{size}"), Some(band(at))))
            .collect()
    };
    let size_ticks = SIZES
        .iter()
        .enumerate()
        .map(|(at, (size, _))| (band(at), size.to_string()))
        .collect();
    [
        Plot::new(
            "Wrong writes against edits followed",
            "followed, where the target is intact",
            ticks(1.0),
            against("followed-if-intact", "plain", 1.0),
        ),
        Plot::new(
            "Wrong writes against token cost",
            "extra tokens in a read",
            ticks(dearest),
            against("tokens", "read-overhead", dearest),
        ),
        Plot::new(
            "Wrong writes by size of file",
            "lines in the file",
            size_ticks,
            index.names().map(by_size).collect(),
        ),
    ]
}

fn heat_map(index: &Index) -> Value {
    let row = |kind: &String| {
        let cells = index.names().map(|name| {
            let figure = index.get(name, "wrong-write", kind)?;
            let text = if figure.count == 0 { describe(figure) } else { format!("{}%", percent(figure.value)) };
            // From 1 in 10,000 up to all, by powers of ten.
            let heat =
                if figure.count == 0 { 0.0 } else { (1.0 + figure.value.log10() / 4.0).clamp(0.1, 1.0).powi(2) * 0.7 };
            let tip = format!("{name}, {kind}: {} ({}/{})", describe(figure), figure.count, figure.total);
            Some(json!({"text": text, "heat": format!("{heat:.2}"), "tip": tip, "example": index.example(name, kind)}))
        });
        json!({"kind": kind, "cells": cells.collect::<Vec<_>>()})
    };
    kinds(index).iter().map(row).collect()
}
