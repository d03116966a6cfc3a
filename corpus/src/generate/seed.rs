//! Gives each trial random numbers of its own.

use fastrand::Rng;

/// The generator of trial number `trial` in the run with this `seed`. Trials do not depend on each other.
pub fn rng(seed: u64, trial: u64) -> Rng {
    Rng::with_seed(xxhash_rust::xxh3::xxh3_64_with_seed(
        &trial.to_le_bytes(),
        seed,
    ))
}
