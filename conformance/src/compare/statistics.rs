//! Intervals and paired tests that treat the file, and not the trial, as the independent unit.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// A count and its total, for one file.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Cluster {
    pub(crate) count: f64,
    pub(crate) total: f64,
}

impl Cluster {
    pub(crate) fn ratio(self) -> f64 {
        self.count / self.total
    }
}

/// A 95% confidence interval.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Interval {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

pub(crate) const LEVEL: f64 = 0.05;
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

/// All the files as one.
pub(crate) fn pooled(clusters: &[Cluster]) -> Cluster {
    let mut sum = Cluster::default();
    for cluster in clusters {
        sum.count += cluster.count;
        sum.total += cluster.total;
    }
    sum
}

/// How far the ratio moves when each file is left out. The usual linear estimate is too narrow for a few unequal files.
fn influences(clusters: &[Cluster]) -> impl Iterator<Item = f64> {
    let all = pooled(clusters);
    clusters.iter().map(move |file| {
        (file.count - all.ratio() * file.total) / (all.total - file.total).max(1.0)
    })
}

/// The jackknife estimate.
fn variance(influences: impl Iterator<Item = f64>, files: usize) -> f64 {
    if files < 2 {
        return 0.0;
    }
    let squares: f64 = influences.map(|influence| influence * influence).sum();
    squares * (files as f64 - 1.0) / files as f64
}

/// Wilson's interval on the effective number of trials, which shrinks by as much as the files differ.
pub(crate) fn rate_interval(clusters: &[Cluster]) -> Interval {
    let all = pooled(clusters);
    let rate = all.ratio();
    let between_files = variance(influences(clusters), clusters.len());
    let effective_trials = if between_files > 0.0 {
        (rate * (1.0 - rate) / between_files).min(all.total)
    } else {
        all.total
    };
    let spread = critical_value(clusters.len()).powi(2) / effective_trials;
    let centre = rate + spread / 2.0;
    let margin = (spread * rate * (1.0 - rate) + spread * spread / 4.0).sqrt();
    let mut low = (centre - margin) / (1.0 + spread);
    let mut high = (centre + margin) / (1.0 + spread);
    // Wilson's leans towards one half, which covers too seldom when a few files differ much.
    if 2.0 * effective_trials < all.total {
        let student = mean_interval(clusters);
        low = low.min(student.low);
        high = high.max(student.high);
    }
    Interval {
        low: low.clamp(0.0, rate),
        high: high.clamp(rate, 1.0),
    }
}

/// Student's interval for a mean or a ratio that is not a rate.
pub(crate) fn mean_interval(clusters: &[Cluster]) -> Interval {
    let mean = pooled(clusters).ratio();
    let margin =
        critical_value(clusters.len()) * variance(influences(clusters), clusters.len()).sqrt();
    Interval {
        low: mean - margin,
        high: mean + margin,
    }
}

/// The two-sided p-value of a paired t-test on two rates, whose clusters are the same files in the same order.
pub(crate) fn paired_test(first: &[Cluster], second: &[Cluster]) -> f64 {
    let files = first.len();
    let gap = (pooled(first).ratio() - pooled(second).ratio()).abs();
    let trials = pooled(first).total.min(pooled(second).total);
    if files < 2 || gap == 0.0 || trials < FEWEST_FOR_A_CLAIM {
        return 1.0;
    }
    let influences_on_gap = influences(first)
        .zip(influences(second))
        .map(|(a, b)| a - b);
    let between_files = variance(influences_on_gap, files);
    // A few files can agree by luck, so the variance is never taken to be less than the differing trials alone give.
    let least_variance = gap * (1.0 - gap) / trials;
    let t = gap / between_files.max(least_variance).sqrt();
    2.0 * student(files).sf(t.min(1e9))
}

/// Which of some tests are significant once Holm's correction allows for how many there are.
pub(crate) fn holm(p_values: &[f64]) -> Vec<bool> {
    let mut order: Vec<_> = (0..p_values.len()).collect();
    order.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let mut significant = vec![false; p_values.len()];
    for (rank, &test) in order.iter().enumerate() {
        let tests_left = (p_values.len() - rank) as f64;
        significant[test] = p_values[test] * tests_left <= LEVEL;
        if !significant[test] {
            break;
        }
    }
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
            let own_rate = rate * (1.0 + spread * (2.0 * rng.f64() - 1.0));
            let trials = rng.usize(50..250);
            let hits: u32 = (0..trials).map(|_| u32::from(rng.f64() < own_rate)).sum();
            Cluster {
                count: hits.into(),
                total: trials as f64,
            }
        };
        (0..count).map(file).collect()
    }

    fn coverage(rate: f64, draw: impl Fn(&mut Rng) -> Vec<Cluster>) -> f64 {
        let mut rng = Rng::with_seed(1);
        (0..RUNS)
            .map(|_| rate_interval(&draw(&mut rng)))
            .filter(|interval| (interval.low..=interval.high).contains(&rate))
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
        let as_one = |rng: &mut Rng| vec![pooled(&files(rng, 40, 0.3, 1.0))];
        assert!(coverage(0.3, as_one) < 0.5);
    }

    #[test]
    fn zero_has_an_upper_bound() {
        let Interval { low, high } = rate_interval(&[Cluster {
            count: 0.0,
            total: 1000.0,
        }]);
        assert_eq!(low, 0.0);
        assert!((high - 0.003827).abs() < 1e-5, "{high}");
    }

    #[test]
    fn the_paired_test_finds_a_real_difference_and_seldom_a_false_one() {
        let mut rng = Rng::with_seed(2);
        let mut claims = |other| {
            let mut claims = 0;
            for _ in 0..400 {
                let first = files(&mut rng, 30, 0.3, 0.5);
                let second = files(&mut rng, 30, other, 0.5);
                claims += usize::from(paired_test(&first, &second) < LEVEL);
            }
            claims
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
