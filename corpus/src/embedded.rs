//! The cases that ship in the binary.

use std::sync::LazyLock;

use hashlab_yaml::Source;
use include_dir::{Dir, DirEntry, include_dir};

use crate::Case;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");

/// The built-in corpus.
pub fn embedded() -> &'static [Case] {
    static LOADED: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let mut sources = Vec::new();
        collect(&CASES, &mut sources);
        // A test checks them, so that no run has to.
        let parse = |source: &Source| {
            crate::load::parse_unchecked(source)
                .unwrap_or_else(|error| panic!("a built-in case is broken: {error}"))
        };
        let mut cases: Vec<_> = sources.iter().flat_map(parse).collect();
        cases.extend(crate::mistakes::recorded().one_case_for_each_shape());
        cases.extend(crate::crossed::cases());
        cases.extend(crate::mistakes::of_searches().one_case_for_each_shape());
        cases
    });
    &LOADED
}

fn collect(folder: &Dir, sources: &mut Vec<Source>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => collect(inner, sources),
            DirEntry::File(file) => {
                let name = format!("corpus/cases/{}", file.path().display());
                sources.push(Source::new(name, file.contents_utf8().unwrap_or_default()));
            }
        }
    }
}
