use hashlab_formats::{Breaks, LastEmptyLine, Lines, Splitting};
use proptest::prelude::*;

fn texts(text: &str, splitting: Splitting) -> Vec<String> {
    Lines::new(text.as_bytes(), splitting).all().map(|line| line.text().into_owned()).collect()
}

#[test]
fn settings_decide_what_a_line_is() {
    let text = "\u{feff}a\r\nb\rc\u{c}d\u{2028}e\n";
    let with = |breaks| Splitting { breaks, ..Splitting::default() };
    assert_eq!(texts(text, with(Breaks::Lf)), ["a", "b\rc\u{c}d\u{2028}e"]);
    assert_eq!(texts(text, with(Breaks::Narrow)), ["a", "b", "c\u{c}d\u{2028}e"]);
    assert_eq!(texts(text, with(Breaks::Wide)), ["a", "b", "c", "d", "e"]);
    let raw = Splitting { keep_cr: true, keep_bom: true, last_empty_line: LastEmptyLine::Always, ..with(Breaks::Lf) };
    assert_eq!(texts("\u{feff}a\r\n", raw), ["\u{feff}a\r", ""]);
    assert_eq!(texts("\u{feff}a\r\n", raw.bare()), ["a"]);
    assert_eq!(texts("", raw), [""]);
    assert!(texts("", Splitting { last_empty_line: LastEmptyLine::UnlessEmpty, ..raw }).is_empty());
}

proptest! {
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
        let lines = Lines::new(text.as_bytes(), Splitting { breaks, ..Splitting::default() });
        prop_assert_eq!(lines.len(), expected.len());
        for (index, expected) in expected.iter().enumerate() {
            let line = lines.get(index).unwrap();
            prop_assert_eq!(&line.text(), expected);
            prop_assert_eq!(lines.slice(index..index + 1), [line.bytes, line.ending].concat());
        }
        prop_assert_eq!(lines.get(expected.len()), None);
    }
}
