//! Lays out plots of wrong writes, which span several powers of ten and so have a logarithmic axis.

use serde::Serialize;

use super::table::{describe_with_counts, percent};
use crate::compare::Figure;

const LEFT: f64 = 52.0;
const RIGHT: f64 = 376.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = 256.0;
const LABEL_WIDTH: f64 = 13.0;
const LABEL_HEIGHT: f64 = 12.0;
const POINT_RADIUS: f64 = 4.0;
/// How far right of its point a label starts.
const LABEL_OFFSET: f64 = 9.0;
const MOST_LABEL_TRIES: i32 = 40;

/// A place on an axis, and its label.
pub(super) type Tick = (f64, String);

/// The bottom left corner of a label.
#[derive(Debug, Clone, Copy, Serialize)]
struct Corner {
    x: f64,
    y: f64,
}

#[derive(Debug, Serialize)]
pub(super) struct Plot {
    title: &'static str,
    x_title: &'static str,
    x_ticks: Vec<Tick>,
    y_ticks: Vec<Tick>,
    series: Vec<Series>,
}

/// One subject's points, joined by a line if there are several.
#[derive(Debug, Serialize)]
struct Series {
    subject: usize,
    points: Vec<Point>,
    label: Corner,
}

#[derive(Debug, Serialize)]
struct Point {
    x: f64,
    y: f64,
    low: f64,
    high: f64,
    /// There was no wrong write, so the point stands at its upper bound.
    is_bound: bool,
    tip: String,
    example: Option<usize>,
}

/// A figure of wrong writes, at a share of the way along the horizontal axis.
pub(super) struct Datum<'a> {
    pub(super) along: f64,
    pub(super) wrong: &'a Figure,
    pub(super) example: Option<usize>,
}

impl Plot {
    /// `x_ticks` are at shares of the way along the axis. `subjects` has the data of each subject.
    pub(super) fn new(
        title: &'static str,
        x_title: &'static str,
        x_ticks: Vec<Tick>,
        subjects: Vec<Vec<Datum>>,
    ) -> Self {
        let least = subjects
            .iter()
            .flatten()
            .map(|datum| plotted_share(datum.wrong))
            .fold(0.01, f64::min);
        let y_axis = LogAxis {
            decades: (-least.log10()).ceil().clamp(2.0, 9.0),
        };
        let points: Vec<Vec<_>> = subjects
            .iter()
            .map(|data| data.iter().map(|datum| point(datum, &y_axis)).collect())
            .collect();

        let corner_of = |point: &Point| Corner {
            x: point.x - POINT_RADIUS,
            y: point.y + POINT_RADIUS,
        };
        let mut taken: Vec<_> = points.iter().flatten().map(corner_of).collect();
        let mut series = Vec::new();
        for (subject, points) in points.into_iter().enumerate() {
            if let Some(last) = points.last() {
                let label = place_label(last, &taken);
                taken.push(label);
                series.push(Series {
                    subject,
                    points,
                    label,
                });
            }
        }
        Self {
            title,
            x_title,
            series,
            y_ticks: y_axis.ticks(),
            x_ticks: x_ticks
                .into_iter()
                .map(|(along, text)| (x(along), text))
                .collect(),
        }
    }
}

/// Runs from 100% at the top down through some powers of ten.
struct LogAxis {
    decades: f64,
}

impl LogAxis {
    fn y(&self, share: f64) -> f64 {
        let down = (-share.log10() / self.decades).clamp(0.0, 1.0);
        to_tenths(TOP + down * (BOTTOM - TOP))
    }

    fn ticks(&self) -> Vec<Tick> {
        let mut ticks = Vec::new();
        for decade in 0..=self.decades as i32 {
            let share = 10f64.powi(-decade);
            let mut number = percent(share);
            if number.contains('.') {
                number = number
                    .trim_end_matches('0')
                    .trim_end_matches('.')
                    .to_owned();
            }
            ticks.push((self.y(share), format!("{number}%")));
        }
        ticks
    }
}

fn x(along: f64) -> f64 {
    to_tenths(LEFT + along.clamp(0.0, 1.0) * (RIGHT - LEFT))
}

fn to_tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

/// Zero has no place on a logarithmic axis, so its upper bound stands for it.
fn plotted_share(figure: &Figure) -> f64 {
    if figure.count == 0 {
        figure.high
    } else {
        figure.value
    }
}

fn point(datum: &Datum, y_axis: &LogAxis) -> Point {
    let wrong = datum.wrong;
    let is_bound = wrong.count == 0;
    Point {
        x: x(datum.along),
        y: y_axis.y(plotted_share(wrong)),
        low: y_axis.y(if is_bound { wrong.high } else { wrong.low }),
        high: y_axis.y(wrong.high),
        is_bound,
        tip: format!("{}: {}", wrong.subject, describe_with_counts(wrong)),
        example: datum.example,
    }
}

/// Subjects often coincide, so a label steps up and down in turn until it is clear of the points and the other labels.
fn place_label(point: &Point, taken: &[Corner]) -> Corner {
    for step in 0..MOST_LABEL_TRIES {
        let distance = f64::from((step + 1) / 2) * LABEL_HEIGHT;
        let shift = if step % 2 == 1 { -distance } else { distance };
        let corner = Corner {
            x: point.x + LABEL_OFFSET,
            y: point.y + POINT_RADIUS + shift,
        };
        let overlaps = |other: &Corner| {
            (other.x - corner.x).abs() < LABEL_WIDTH && (other.y - corner.y).abs() < LABEL_HEIGHT
        };
        if (TOP..BOTTOM).contains(&corner.y) && !taken.iter().any(overlaps) {
            return corner;
        }
    }
    Corner {
        x: point.x,
        y: point.y,
    }
}
