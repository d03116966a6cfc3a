//! The formats that ship with hashlab: one file each in `definitions/`.

use hashlab_yaml::Source;
use include_dir::{Dir, include_dir};

static DEFINITIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/definitions");

/// The names of the built-in formats.
pub fn builtin_names() -> impl Iterator<Item = &'static str> {
    DEFINITIONS
        .files()
        .filter_map(|file| file.path().file_stem()?.to_str())
}

/// The YAML of a built-in format.
pub fn builtin_source(name: &str) -> Option<Source> {
    let file = format!("{name}.yaml");
    Some(Source::new(
        format!("formats/definitions/{file}"),
        DEFINITIONS.get_file(&file)?.contents_utf8()?,
    ))
}
