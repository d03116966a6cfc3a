//! Lays out plots of wrong writes, which span several powers of ten and so have a logarithmic axis.

use serde::Serialize;

use super::tables::{describe, percent};
use crate::compare::Figure;

const LEFT: f64 = 52.0;
const RIGHT: f64 = 376.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = 256.0;
const LABEL_SIZE: (f64, f64) = (13.0, 12.0);

#[derive(Debug, Serialize)]
pub(super) struct Plot {
    title: &'static str,
    x_title: &'static str,
    x_ticks: Vec<(f64, String)>,
    y_ticks: Vec<(f64, String)>,
    series: Vec<Series>,
}

/// One subject's points, joined by a line if there are several.
#[derive(Debug, Serialize)]
struct Series {
    subject: usize,
    points: Vec<Point>,
    label: (f64, f64),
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
    pub(super) fn new(
        title: &'static str,
        x_title: &'static str,
        x_ticks: Vec<(f64, String)>,
        subjects: Vec<Vec<Datum>>,
    ) -> Self {
        let shown = |figure: &Figure| {
            if figure.count == 0 {
                figure.high
            } else {
                figure.value
            }
        };
        let least = subjects
            .iter()
            .flatten()
            .map(|datum| shown(datum.wrong))
            .fold(0.01, f64::min);
        let decades = (-least.log10()).ceil().clamp(2.0, 9.0);
        let round = |value: f64| (value * 10.0).round() / 10.0;
        let x = |along: f64| round(LEFT + along.clamp(0.0, 1.0) * (RIGHT - LEFT));
        let y =
            |share: f64| round(TOP + (-share.log10() / decades).clamp(0.0, 1.0) * (BOTTOM - TOP));
        let mut taken: Vec<(f64, f64)> = subjects
            .iter()
            .flatten()
            .map(|datum| (x(datum.along) - 4.0, y(shown(datum.wrong)) + 4.0))
            .collect();
        let series = subjects.iter().enumerate().filter_map(|(subject, data)| {
            let point = |Datum {
                             along,
                             wrong,
                             example,
                         }: &Datum| Point {
                x: x(*along),
                y: y(shown(wrong)),
                low: y(if wrong.count == 0 {
                    wrong.high
                } else {
                    wrong.low
                }),
                high: y(wrong.high),
                is_bound: wrong.count == 0,
                tip: format!(
                    "{}: {} ({}/{})",
                    wrong.subject,
                    describe(wrong),
                    wrong.count,
                    wrong.total
                ),
                example: *example,
            };
            let points: Vec<_> = data.iter().map(point).collect();
            let last = points.last()?;
            // Subjects often coincide, so a number steps aside until it is clear of the points and the other numbers.
            let places = (0..40).map(|step| {
                (
                    last.x + 9.0,
                    last.y
                        + 4.0
                        + f64::from((step + 1) / 2)
                            * LABEL_SIZE.1
                            * if step % 2 == 1 { -1.0 } else { 1.0 },
                )
            });
            let is_clear = |place: &(f64, f64)| {
                (TOP..BOTTOM).contains(&place.1)
                    && taken.iter().all(|other| {
                        (other.0 - place.0).abs() >= LABEL_SIZE.0
                            || (other.1 - place.1).abs() >= LABEL_SIZE.1
                    })
            };
            let label = places.clone().find(is_clear).unwrap_or((last.x, last.y));
            taken.push(label);
            Some(Series {
                subject,
                points,
                label,
            })
        });
        let y_ticks = (0..=decades as i32)
            .map(|decade| 10f64.powi(-decade))
            .map(|share| {
                let text = percent(share);
                (
                    y(share),
                    format!(
                        "{}%",
                        if text.contains('.') {
                            text.trim_end_matches('0').trim_end_matches('.')
                        } else {
                            &text
                        }
                    ),
                )
            });
        Self {
            title,
            x_title,
            series: series.collect(),
            y_ticks: y_ticks.collect(),
            x_ticks: x_ticks
                .into_iter()
                .map(|(along, text)| (x(along), text))
                .collect(),
        }
    }
}
