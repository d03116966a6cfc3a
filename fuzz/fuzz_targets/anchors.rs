//! In every format, each row that is shown reads back as its own line, and any anchor that parses can be respelled.

#![no_main]

use std::sync::LazyLock;

use arbitrary::Unstructured;
use hashlab_formats::{Format, builtin_names};
use libfuzzer_sys::fuzz_target;

static FORMATS: LazyLock<Vec<Format>> = LazyLock::new(|| {
    builtin_names()
        .filter_map(Format::builtin)
        .filter(Format::has_anchors)
        .collect()
});

fuzz_target!(|data: &[u8]| {
    let mut input = Unstructured::new(data);
    let Ok(format) = input.choose(&FORMATS) else {
        return;
    };
    let bytes = input.take_rest();

    let lines = format.split(bytes);
    let rows = format.rows(&lines, 0..lines.len());
    assert_eq!(rows.matches('\n').count(), lines.len());
    for (index, row) in rows.split_terminator('\n').enumerate() {
        let anchor = format
            .parse_exact(row.trim_start_matches(' '))
            .expect("a row parses");
        assert_eq!(anchor.index(), Some(index));
        assert!(format.accepts(&lines, index, &anchor.hash));
    }

    if let Some(anchor) = format
        .parse(&String::from_utf8_lossy(bytes))
        .filter(|anchor| anchor.number >= 0)
    {
        let respelled = format
            .parse(&format.anchor(anchor.number, &anchor.hash))
            .expect("a respelled anchor parses");
        assert_eq!(
            (respelled.number, respelled.hash),
            (anchor.number, anchor.hash)
        );
    }
});
