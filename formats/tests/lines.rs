use hashlab_formats::{Breaks, LastEmptyLine, Lines, Splitting};
use proptest::prelude::*;

fn texts(text: &str, splitting: Splitting) -> Vec<String> {
    Lines::new(text.as_bytes(), splitting)
        .all()
        .map(|line| line.text().into_owned())
        .collect()
}

fn raw(breaks: Breaks) -> Splitting {
    let mut raw = Splitting::at(breaks);
    raw.keep_cr = true;
    raw.keep_bom = true;
    raw.last_empty_line = LastEmptyLine::Always;
    raw
}

#[test]
fn settings_decide_what_a_line_is() {
    let text = "\u{feff}a\r\nb\rc\u{c}d\u{2028}e\n";

    assert_eq!(
        texts(text, Splitting::at(Breaks::Lf)),
        ["a", "b\rc\u{c}d\u{2028}e"]
    );
    assert_eq!(
        texts(text, Splitting::at(Breaks::Narrow)),
        ["a", "b", "c\u{c}d\u{2028}e"]
    );
    assert_eq!(
        texts(text, Splitting::at(Breaks::Wide)),
        ["a", "b", "c", "d", "e"]
    );
    let mut raw = raw(Breaks::Lf);
    assert_eq!(texts("\u{feff}a\r\n", raw), ["\u{feff}a\r", ""]);
    assert_eq!(texts("\u{feff}a\r\n", raw.bare()), ["a"]);
    assert_eq!(texts("", raw), [""]);
    raw.last_empty_line = LastEmptyLine::UnlessEmpty;
    assert!(texts("", raw).is_empty());
    assert_eq!(texts("a\n", raw), ["a", ""]);
    assert_eq!(
        Lines::new("\u{feff}a\n".as_bytes(), Splitting::default()).body(),
        b"a\n"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_index_agrees_with_plain_splitting(
        pieces in prop::collection::vec("[a-c é]{0,90}(\n|\n|\r\n|\r|\u{85}|\u{1d}|\u{2029}|)", 0..80),
        breaks in prop::sample::select(vec![Breaks::Lf, Breaks::Narrow, Breaks::Wide]),
    ) {
        let text = pieces.concat();
        let ends: &[char] = match breaks {
            Breaks::Lf => &['\n'],
            Breaks::Narrow => &['\n', '\r'],
            _ => &['\n', '\r', '\u{85}', '\u{1d}', '\u{2029}'],
        };
        let unified = text.replace("\r\n", "\n");
        let expected: Vec<_> = unified.split_terminator(ends).collect();
        let lines = Lines::new(text.as_bytes(), Splitting::at(breaks));
        prop_assert_eq!(lines.len(), expected.len());
        for (index, expected) in expected.iter().enumerate() {
            let line = lines.get(index).unwrap();
            prop_assert_eq!(&line.text(), expected);
            prop_assert_eq!(lines.slice(index..index + 1), [line.bytes, line.ending].concat());
        }
        prop_assert_eq!(lines.get(expected.len()), None);
        for other in [raw(breaks), Splitting::default()] {
            for text in [text.clone(), format!("\u{feff}{text}")] {
                let recut = Lines::new(text.as_bytes(), Splitting::at(breaks)).recut(text.as_bytes(), other);
                prop_assert!(recut.all().eq(Lines::new(text.as_bytes(), other).all()));
            }
        }
    }
}
