//! Rows are hashed and written in batches. They must equal rows that are put together plainly, one line at a time.

use std::sync::LazyLock;

use hashlab_formats::{Format, builtin_names};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

static FORMATS: LazyLock<Vec<Format>> = LazyLock::new(|| {
    builtin_names()
        .map(|name| Format::builtin(name).unwrap())
        .collect()
});

fn plain_rows(format: &Format, bytes: &[u8], range: std::ops::Range<usize>) -> String {
    let lines = format.split(bytes);
    let definition = format.definition();
    let last = range.end.min(lines.len());
    let row = |index: usize| {
        let padding = if definition.pad {
            last.to_string().len() - (index + 1).to_string().len()
        } else {
            0
        };
        let tag = definition.row.replace(
            "{anchor}",
            &format.anchor(index + 1, &format.hash(&lines, index)),
        );
        let text = lines.get(index).unwrap().text();
        let shown: String = text
            .chars()
            .take(definition.clip.unwrap_or(usize::MAX))
            .collect();
        let dots = if shown.len() < text.len() { "..." } else { "" };
        format!(
            "{}{}{shown}{dots}\n",
            " ".repeat(padding),
            tag.strip_suffix("{text}").unwrap()
        )
    };
    (range.start..last).map(row).collect()
}

fn line() -> impl Strategy<Value = Vec<u8>> {
    let text = prop_oneof![
        40 => "[ \t]{0,9}[a-c(){};= ]{0,40}(\n|\n|\r\n)".prop_map(String::into_bytes),
        4 => "[a \u{b}é\u{a0}\u{feff}\u{10a}日🦀\0]{0,9}\n".prop_map(String::into_bytes),
        1 => Just(b"caf\xe9 \n".to_vec()),
    ];
    prop_oneof![400 => text, 1 => Just(b"a\rb\n".to_vec()), 1 => Just("é".repeat(2001).into_bytes())]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn batches_agree_with_single_lines(
        lines in prop_oneof![3 => prop::collection::vec(line(), 0..260), 1 => prop::collection::vec(line(), 1000..1200)],
        (start, end) in (prop_oneof![Just(0), 0..130usize], prop_oneof![Just(usize::MAX), 0..300usize]),
    ) {
        let bytes = lines.concat();
        for (name, format) in builtin_names().zip(FORMATS.iter()) {
            let lines = format.split(&bytes);
            prop_assert_eq!(format.rows(&lines, start..end), plain_rows(format, &bytes, start..end), "{}", name);
            let mut visited = Vec::new();
            format.each_hash(&lines, start..end, |index, hash| visited.push((index, hash.to_owned())));
            let expected = (start..end.min(lines.len())).map(|index| (index, format.hash(&lines, index)));
            prop_assert_eq!(visited, expected.collect::<Vec<_>>(), "{}", name);
        }
    }
}
