//! Lays out plots of cost by the size of the edit and of the read, as a share of one subject's cost.

use serde::Serialize;

use super::cost;
use super::index::Index;
use super::plot::{Tick, to_tenths};
use crate::compare::{Measure, Scope};

// The template draws the axes at these same places. The names stand to the right.
const LEFT: f64 = 48.0;
const RIGHT: f64 = 284.0;
const TOP: f64 = 24.0;
const BOTTOM: f64 = 340.0;
const LABEL_HEIGHT: f64 = 12.0;
const TICKS: usize = 4;

#[derive(Serialize)]
pub(super) struct CostPlot {
    title: &'static str,
    x_title: &'static str,
    reference: String,
    x_ticks: Vec<Tick>,
    y_ticks: Vec<Tick>,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    subject: usize,
    name: String,
    points: Vec<(f64, f64)>,
    label_y: f64,
}

pub(super) fn plots(index: &Index) -> Vec<CostPlot> {
    let plots = [
        plot(
            index,
            "Cost by the size of the edit",
            "lines changed",
            cost::edit_sizes(),
        ),
        plot(
            index,
            "Cost by the size of the read",
            "read on each side of an edit",
            cost::read_sizes(),
        ),
    ];
    plots.into_iter().flatten().collect()
}

/// None unless it would have two subjects and two sizes.
fn plot(
    index: &Index,
    title: &'static str,
    x_title: &'static str,
    mut sizes: Vec<(String, Scope)>,
) -> Option<CostPlot> {
    let reference = cost::reference(index)?;
    let cost_of =
        |subject, scope: &Scope| Some(index.get(subject, &Measure::TokensToFinish, scope)?.value);
    sizes.retain(|(_, scope)| cost_of(reference, scope).is_some());
    let mut ratios = Vec::new();
    for (position, subject) in index.subjects().enumerate() {
        let ratio = |(_, scope): &(String, Scope)| {
            Some(cost_of(subject, scope)? / cost_of(reference, scope)?)
        };
        let of_each_size: Option<Vec<f64>> = sizes.iter().map(ratio).collect();
        ratios.extend(of_each_size.map(|ratios| (position, subject, ratios)));
    }
    if ratios.len() < 2 || sizes.len() < 2 {
        return None;
    }

    let all = || {
        ratios
            .iter()
            .flat_map(|(_, _, ratios)| ratios.iter().copied())
    };
    let lowest = (all().fold(1.0, f64::min) * 10.0).floor() / 10.0;
    let step = ((all().fold(1.0, f64::max) - lowest) / TICKS as f64 * 20.0)
        .ceil()
        .max(1.0)
        / 20.0;
    let x = |size: usize| to_tenths(LEFT + size as f64 / (sizes.len() - 1) as f64 * (RIGHT - LEFT));
    let y =
        |ratio: f64| to_tenths(BOTTOM - (ratio - lowest) / (step * TICKS as f64) * (BOTTOM - TOP));
    let mut lines = Vec::new();
    for (subject, name, ratios) in &ratios {
        lines.push(Line {
            subject: *subject,
            name: (*name).into(),
            points: ratios
                .iter()
                .enumerate()
                .map(|(size, &ratio)| (x(size), y(ratio)))
                .collect(),
            label_y: y(*ratios.last()?),
        });
    }
    spread_labels(&mut lines);
    let tick = |tick: usize| lowest + tick as f64 * step;
    Some(CostPlot {
        title,
        x_title,
        reference: reference.into(),
        x_ticks: sizes
            .iter()
            .enumerate()
            .map(|(size, (heading, _))| (x(size), heading.clone()))
            .collect(),
        y_ticks: (0..=TICKS)
            .map(tick)
            .map(|ratio| (y(ratio), format!("{:.0}%", ratio * 100.0)))
            .collect(),
        lines,
    })
}

/// Moves labels down until none covers another, and then back up from the foot of the plot.
fn spread_labels(lines: &mut [Line]) {
    lines.sort_by(|a, b| a.label_y.total_cmp(&b.label_y));
    let mut highest = TOP;
    for line in lines.iter_mut() {
        line.label_y = line.label_y.max(highest);
        highest = line.label_y + LABEL_HEIGHT;
    }
    let mut lowest = BOTTOM;
    for line in lines.iter_mut().rev() {
        line.label_y = to_tenths(line.label_y.min(lowest));
        lowest = line.label_y - LABEL_HEIGHT;
    }
}
