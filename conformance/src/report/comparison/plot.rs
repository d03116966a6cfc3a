//! Lays out plots of wrong writes, which span several powers of ten and so have a logarithmic axis.

use serde::Serialize;

use super::table::{describe_with_counts, percent};
use crate::compare::Figure;

// The template draws the axes at these same places. A plot is narrow enough to read on a phone.
const LEFT: f64 = 48.0;
const RIGHT: f64 = 404.0;
const WIDTH: f64 = 420.0;
const TOP: f64 = 24.0;
const END_OF_THE_SCALE: f64 = 320.0;
/// Zero has no place on a logarithmic axis, so it has a row of its own below all else.
const ZERO: f64 = 350.0;
const CHARACTER_WIDTH: f64 = 6.0;
const LABEL_HEIGHT: f64 = 12.0;
const POINT_RADIUS: f64 = 4.0;
/// How far from its point a label starts.
const LABEL_OFFSET: f64 = 9.0;
const MOST_LABEL_TRIES: i32 = 60;

/// A place on an axis, and its label.
pub(super) type Tick = (f64, String);

/// The room that a label or a point takes, from its bottom left corner.
#[derive(Debug, Clone, Copy, Serialize)]
struct Room {
    x: f64,
    y: f64,
    width: f64,
}

impl Room {
    fn overlaps(&self, other: &Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && (self.y - other.y).abs() < LABEL_HEIGHT
    }
}

#[derive(Debug, Serialize)]
pub(super) struct Plot {
    title: &'static str,
    x_title: &'static str,
    x_ticks: Vec<Tick>,
    y_ticks: Vec<Tick>,
    points: Vec<Point>,
    /// There is room down to here for the labels of all the zeros.
    bottom: f64,
}

#[derive(Debug, Serialize)]
struct Point {
    subject: usize,
    x: f64,
    y: f64,
    low: f64,
    high: f64,
    text: String,
    label: Room,
    tip: String,
    example: Option<usize>,
}

/// A subject's wrong writes, at a share of the way along the horizontal axis.
pub(super) struct Datum<'a> {
    pub(super) subject: usize,
    pub(super) along: f64,
    pub(super) wrong: &'a Figure,
    pub(super) ties: Option<&'a Figure>,
    pub(super) example: Option<usize>,
}

impl Plot {
    /// `x_ticks` are at shares of the way along the axis.
    pub(super) fn new(
        title: &'static str,
        x_title: &'static str,
        x_ticks: Vec<Tick>,
        data: Vec<Datum>,
    ) -> Self {
        let shares = data
            .iter()
            .map(|datum| datum.wrong.value)
            .filter(|&share| share > 0.0);
        let y_axis = LogAxis {
            decades: (-shares.fold(0.01, f64::min).log10())
                .ceil()
                .clamp(2.0, 9.0),
        };
        let mut points: Vec<_> = data.iter().map(|datum| point(datum, &y_axis)).collect();
        // Until it is placed, each label holds the room of its point.
        let mut taken: Vec<_> = points.iter().map(|point| point.label).collect();
        for point in &mut points {
            point.label = place_label(point, &taken);
            taken.push(point.label);
        }
        Self {
            title,
            x_title,
            bottom: taken.iter().map(|room| room.y).fold(ZERO, f64::max) + LABEL_HEIGHT,
            points,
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
        to_tenths(TOP + down * (END_OF_THE_SCALE - TOP))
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
        ticks.push((ZERO, "none".into()));
        ticks
    }
}

fn x(along: f64) -> f64 {
    to_tenths(LEFT + along.clamp(0.0, 1.0) * (RIGHT - LEFT))
}

pub(super) fn to_tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn point(datum: &Datum, y_axis: &LogAxis) -> Point {
    let wrong = datum.wrong;
    let mut tip = format!("{}: {}", wrong.subject, describe_with_counts(wrong));
    if let Some(ties) = datum.ties {
        tip += &format!("; ties {}", describe_with_counts(ties));
    }
    let x = x(datum.along);
    let [y, low, high] = match wrong.count {
        0 => [ZERO; 3],
        _ => [wrong.value, wrong.low, wrong.high].map(|share| y_axis.y(share)),
    };
    Point {
        subject: datum.subject,
        x,
        y,
        low,
        high,
        text: wrong.subject.clone(),
        label: Room {
            x: x - POINT_RADIUS,
            y: y + POINT_RADIUS,
            width: 2.0 * POINT_RADIUS,
        },
        tip,
        example: datum.example,
    }
}

/// Subjects often coincide, so a label tries each side, and steps down and up until it is clear of all else.
fn place_label(point: &Point, taken: &[Room]) -> Room {
    let width = to_tenths(point.text.chars().count() as f64 * CHARACTER_WIDTH);
    let beside = Room {
        x: point.x + LABEL_OFFSET,
        y: point.y + POINT_RADIUS,
        width,
    };
    // The name of a subject with no wrong write stays below those of all others, as its point does.
    let allowed = if point.y == ZERO {
        ZERO - LABEL_HEIGHT..=f64::INFINITY
    } else {
        TOP..=END_OF_THE_SCALE + POINT_RADIUS
    };
    for step in 0..MOST_LABEL_TRIES {
        let distance = f64::from((step + 1) / 2) * LABEL_HEIGHT;
        let shift = if step % 2 == 1 { distance } else { -distance };
        for x in [beside.x, point.x - LABEL_OFFSET - width] {
            let room = Room {
                x: to_tenths(x),
                y: to_tenths(beside.y + shift),
                width,
            };
            let is_inside = x >= LEFT && x + width <= WIDTH && allowed.contains(&room.y);
            if is_inside && !taken.iter().any(|other| other.overlaps(&room)) {
                return room;
            }
        }
    }
    beside
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare::{Measure, Scope};

    #[test]
    fn no_wrong_write_in_few_trials_stands_below_one_in_many() {
        let figure = |count: u64, total: u64, high: f64| Figure {
            subject: "tool".into(),
            measure: Measure::WrongWrite,
            scope: Scope::HISTORY,
            count,
            total,
            value: count as f64 / total as f64,
            low: 0.0,
            high,
            expected: None,
        };
        let figures = [figure(0, 100, 0.037), figure(1, 100_000, 0.00006)];
        let datum = |wrong| Datum {
            subject: 0,
            along: 0.5,
            wrong,
            ties: None,
            example: None,
        };
        let plot = Plot::new("", "", Vec::new(), figures.iter().map(datum).collect());
        assert!(plot.points[0].high > plot.points[1].low);
        assert!(plot.points[0].label.y > plot.points[1].label.y);
    }
}
