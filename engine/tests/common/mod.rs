//! What the test binaries share.

/// By how much to multiply the long runs: `HASHLAB_TEST_SCALE`, or 1.
pub fn scale() -> usize {
    match std::env::var("HASHLAB_TEST_SCALE") {
        Ok(scale) => scale.parse().expect("HASHLAB_TEST_SCALE is a whole number"),
        Err(_) => 1,
    }
}
