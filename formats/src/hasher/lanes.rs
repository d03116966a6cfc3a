//! FNV-1a of each line with its two neighbours, for a hash that needs only the result's low byte.
//!
//! That byte depends on the low bytes of the input alone, so many stretches of the file fit side by side in one vector
//! register. Each line is read once, and moves three hashes on: those in which it is first, second and third.

use std::ops::Range;

use wide::u8x32;

use crate::batch::Batch;
use crate::definition::Units;
use crate::function::{FNV_PRIME, FNV_START};

const LANES: usize = 32;
/// With fewer lines than this, setting up costs more than it saves.
const FEWEST_LINES: usize = 2 * LANES;
/// A stretch with very long lines would leave the other lanes idle, and take memory for them all.
const MOST_STEPS: usize = 1 << 14;

/// Besides its own lines, a stretch has the starts of the line above, of the line below, and of the one after that.
const EXTRA_STARTS: usize = 3;

/// One unit of each lane.
#[derive(Clone, Copy, Default)]
struct Step {
    units: [u8; LANES],
    /// All bits are set where the unit is the joiner.
    ends_line: [u8; LANES],
}

/// The low byte for each line of `range`, or none if these lines are better hashed one by one.
pub(super) fn low_bytes(
    texts: &Batch,
    range: Range<usize>,
    units: Units,
    joiner: u8,
) -> Option<Vec<u64>> {
    if range.len() < FEWEST_LINES {
        return None;
    }
    let (joined, starts) = join(texts, range.clone(), units, joiner);
    // A lane gives the results of some lines, and also reads the line above them and the line below.
    let first_of = |lane: usize| {
        starts[..range.len()].partition_point(|&start| start < joined.len() * lane / LANES)
    };
    let lanes: [_; LANES] =
        std::array::from_fn(|lane| &starts[first_of(lane)..first_of(lane + 1) + EXTRA_STARTS]);
    let bytes_of = |starts: &[usize]| &joined[starts[0]..starts[starts.len() - 1]];
    let longest = lanes.iter().map(|starts| bytes_of(starts).len()).max()?;
    if longest > MOST_STEPS {
        return None;
    }
    // The step at which a lane reads the joiner before the line that starts at `next`.
    let joiner_step = |starts: &[usize], next: usize| next - 1 - starts[0];

    let mut steps = vec![Step::default(); longest];
    for (lane, starts) in lanes.iter().enumerate() {
        for (step, &unit) in steps.iter_mut().zip(bytes_of(starts)) {
            step.units[lane] = unit;
        }
        for &next in &starts[1..] {
            steps[joiner_step(starts, next)].ends_line[lane] = u8::MAX;
        }
    }
    advance(&mut steps);
    let mut results = Vec::with_capacity(range.len());
    for (lane, starts) in lanes.iter().enumerate() {
        // A line's hash is complete where the line below it ends.
        let result_before = |&next: &usize| u64::from(steps[joiner_step(starts, next)].units[lane]);
        results.extend(starts[EXTRA_STARTS..].iter().map(result_before));
    }
    Some(results)
}

/// The low bytes of the lines and of one more on each side, each followed by the joiner; and where each starts or would.
fn join(texts: &Batch, range: Range<usize>, units: Units, joiner: u8) -> (Vec<u8>, Vec<usize>) {
    let mut joined = Vec::with_capacity(64 * range.len());
    let mut starts = Vec::with_capacity(range.len() + EXTRA_STARTS);
    let is_bytes = units == Units::Utf8 || texts.is_ascii();
    for text in (range.start..range.end + 2).map(|number| texts.get(number.wrapping_sub(1))) {
        starts.push(joined.len());
        if is_bytes || text.is_ascii() {
            joined.extend_from_slice(text.as_bytes());
        } else {
            joined.extend(text.encode_utf16().map(|unit| unit as u8));
        }
        joined.push(joiner);
    }
    starts.push(joined.len());
    (joined, starts)
}

/// Replaces the units of each step by the state, before that step, of the hash in which its line is third.
fn advance(steps: &mut [Step]) {
    let start = u8x32::splat(FNV_START as u8);
    let prime = u8x32::splat(FNV_PRIME as u8);
    let [mut first, mut second, mut third] = [start; 3];
    for step in steps {
        let units = u8x32::from_array(step.units);
        let ends_line = u8x32::from_array(step.ends_line);
        let round = |state: u8x32| (state ^ units) * prime;
        let choose = |at_end: u8x32, within: u8x32| (at_end & ends_line) | (within & !ends_line);
        step.units = third.to_array();
        // At the end of a line each hash moves up one place, and a new one starts.
        third = choose(round(second), round(third));
        second = choose(round(first), round(second));
        first = choose(start, round(first));
    }
}
