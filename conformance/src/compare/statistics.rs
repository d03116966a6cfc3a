//! Intervals and paired tests that treat the file, and not the trial, as the independent unit.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// A count and its total, for one file.
pub(super) type Cluster = (f64, f64);

pub(super) const LEVEL: f64 = 0.05;
/// Fewer trials than this support no claim, however they fall.
const FEWEST_FOR_A_CLAIM: f64 = 20.0;

fn student(files: usize) -> StudentsT {
    // With one file, nothing is known of how files differ, and the interval is for that file alone.
    let freedom = if files < 2 {
        f64::INFINITY
    } else {
        files as f64 - 1.0
    };
    StudentsT::new(0.0, 1.0, freedom.min(1e6)).expect("the degrees of freedom are positive")
}

fn critical_value(files: usize) -> f64 {
    thread_local!(static KNOWN: std::cell::RefCell<std::collections::HashMap<usize, f64>> = Default::default());
    KNOWN.with_borrow_mut(|known| {
        *known
            .entry(files)
            .or_insert_with(|| student(files).inverse_cdf(1.0 - LEVEL / 2.0))
    })
}

fn ratio(clusters: &[Cluster]) -> (f64, f64) {
    let (count, total) = clusters.iter().fold((0.0, 0.0), |sum, (count, total)| {
        (sum.0 + count, sum.1 + total)
    });
    (count / total, total)
}

/// How far the ratio moves when each file is left out. The usual linear estimate is too narrow for a few unequal files.
fn influences(clusters: &[Cluster]) -> impl Iterator<Item = f64> {
    let (value, all) = ratio(clusters);
    clusters
        .iter()
        .map(move |(count, total)| (count - value * total) / (all - total).max(1.0))
}

fn variance(influences: impl Iterator<Item = f64>, files: usize) -> f64 {
    if files < 2 {
        0.0
    } else {
        influences
            .map(|influence| influence * influence)
            .sum::<f64>()
            * (files as f64 - 1.0)
            / files as f64
    }
}

/// Wilson's interval on the effective number of trials, which shrinks by as much as the files differ.
pub(super) fn rate_interval(clusters: &[Cluster]) -> (f64, f64) {
    let (rate, trials) = ratio(clusters);
    let between_files = variance(influences(clusters), clusters.len());
    let effective = if between_files > 0.0 {
        (rate * (1.0 - rate) / between_files).min(trials)
    } else {
        trials
    };
    let spread = critical_value(clusters.len()).powi(2) / effective;
    let (centre, reach) = (
        rate + spread / 2.0,
        (spread * rate * (1.0 - rate) + spread * spread / 4.0).sqrt(),
    );
    let wilson = (
        (centre - reach) / (1.0 + spread),
        (centre + reach) / (1.0 + spread),
    );
    // Wilson's leans towards one half, which covers too seldom when a few files differ much.
    let student = if 2.0 * effective < trials {
        mean_interval(clusters)
    } else {
        wilson
    };
    (
        wilson.0.min(student.0).clamp(0.0, rate),
        wilson.1.max(student.1).clamp(rate, 1.0),
    )
}

/// Student's interval for a mean or a ratio that is not a rate.
pub(super) fn mean_interval(clusters: &[Cluster]) -> (f64, f64) {
    let reach =
        critical_value(clusters.len()) * variance(influences(clusters), clusters.len()).sqrt();
    (ratio(clusters).0 - reach, ratio(clusters).0 + reach)
}

/// The two-sided p-value of a paired t-test on two rates, whose clusters are the same files in the same order.
pub(super) fn paired_test(first: &[Cluster], second: &[Cluster]) -> f64 {
    let ((a, a_trials), (b, b_trials)) = (ratio(first), ratio(second));
    if first.len() < 2 || a == b || a_trials.min(b_trials) < FEWEST_FOR_A_CLAIM {
        return 1.0;
    }
    let between_files = variance(
        influences(first)
            .zip(influences(second))
            .map(|(a, b)| a - b),
        first.len(),
    );
    // A few files can agree by luck, so the variance is never taken to be less than the differing trials alone give.
    let at_least = (a - b).abs() * (1.0 - (a - b).abs()) / a_trials.min(b_trials);
    2.0 * student(first.len()).sf(((a - b).abs() / between_files.max(at_least).sqrt()).min(1e9))
}

/// Which of some tests are significant once Holm's correction allows for how many there are.
pub(super) fn holm(p_values: &[f64]) -> Vec<bool> {
    let mut order: Vec<_> = (0..p_values.len()).collect();
    order.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let mut significant = vec![false; p_values.len()];
    let passing = order
        .iter()
        .enumerate()
        .take_while(|&(rank, &test)| p_values[test] * (p_values.len() - rank) as f64 <= LEVEL);
    passing.for_each(|(_, &test)| significant[test] = true);
    significant
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const RUNS: usize = 2000;

    /// Files whose own rates lie evenly within `spread` of `rate`, as a share of it.
    fn files(rng: &mut Rng, count: usize, rate: f64, spread: f64) -> Vec<Cluster> {
        let file = |_| {
            let (own, trials) = (
                rate * (1.0 + spread * (2.0 * rng.f64() - 1.0)),
                rng.usize(50..250),
            );
            (
                (0..trials).filter(|_| rng.f64() < own).count() as f64,
                trials as f64,
            )
        };
        (0..count).map(file).collect()
    }

    fn coverage(rate: f64, draw: impl Fn(&mut Rng) -> Vec<Cluster>) -> f64 {
        let mut rng = Rng::with_seed(1);
        (0..RUNS)
            .map(|_| rate_interval(&draw(&mut rng)))
            .filter(|(low, high)| (*low..=*high).contains(&rate))
            .count() as f64
            / RUNS as f64
    }

    #[test]
    fn intervals_cover_a_known_rate_about_95_times_in_100() {
        for (count, rate, spread) in [
            (40, 0.3, 1.0),
            (8, 0.3, 1.0),
            (40, 0.3, 0.0),
            (60, 1.0 / 256.0, 0.0),
            (60, 0.02, 1.0),
            (1, 0.36, 0.0),
        ] {
            let covered = coverage(rate, |rng| files(rng, count, rate, spread));
            assert!(
                (0.93..=0.975).contains(&covered),
                "{count} files at {rate}: {covered}"
            );
        }
    }

    #[test]
    fn pooling_the_files_would_not() {
        let pooled = |rng: &mut Rng| {
            vec![
                files(rng, 40, 0.3, 1.0)
                    .iter()
                    .fold((0.0, 0.0), |sum, file| (sum.0 + file.0, sum.1 + file.1)),
            ]
        };
        assert!(coverage(0.3, pooled) < 0.5);
    }

    #[test]
    fn zero_has_an_upper_bound() {
        let (low, high) = rate_interval(&[(0.0, 1000.0)]);
        assert_eq!(low, 0.0);
        assert!((high - 0.003827).abs() < 1e-5, "{high}");
    }

    #[test]
    fn the_paired_test_finds_a_real_difference_and_seldom_a_false_one() {
        let mut rng = Rng::with_seed(2);
        let mut claims = |other| {
            (0..400)
                .filter(|_| {
                    paired_test(
                        &files(&mut rng, 30, 0.3, 0.5),
                        &files(&mut rng, 30, other, 0.5),
                    ) < LEVEL
                })
                .count()
        };
        assert!(claims(0.3) <= 32);
        assert!(claims(0.45) >= 390);
    }

    #[test]
    fn holm_stops_at_the_first_test_that_fails() {
        assert_eq!(holm(&[0.04, 0.01, 0.03]), [false, true, false]);
        assert_eq!(holm(&[0.04, 0.01, 0.02]), [true, true, true]);
    }
}
