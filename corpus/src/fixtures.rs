//! The texts that ship in the binary.

use include_dir::{Dir, include_dir};

pub(super) static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/fixtures");

/// The names and texts of the built-in fixtures, which were written for hashlab.
pub fn fixtures() -> impl Iterator<Item = (&'static str, &'static str)> {
    FIXTURES
        .files()
        .filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
}
