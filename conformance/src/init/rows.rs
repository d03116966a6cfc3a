//! Works out the shape of a row, from a reply that shows lines whose text is known.

/// Fewer rows than this could agree by chance.
const FEWEST_ROWS: usize = 8;
const LETTER_OR_DIGIT: &str = "[0-9A-Za-z]";
const ANY_CHARACTER: &str = r"\S";

#[derive(Debug, Clone, PartialEq)]
enum Part {
    Literal(String),
    /// Spaces that line up a column.
    Padding,
    Number,
    /// Its regular expression, without the count, and its least and greatest length.
    Hash(String, usize, usize),
    Text,
}

impl Part {
    fn is_of_an_anchor(&self) -> bool {
        matches!(self, Self::Number | Self::Hash(..))
    }
}

/// What stands around the text in a row.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct RowShape {
    parts: Vec<Part>,
    /// The first line is number 0, so its number is of no use but as part of the anchor.
    counts_from_zero: bool,
    /// The text is not shown as it stands in the file, so it must not be held against the file.
    pub(super) escapes_text: bool,
}

/// What one row has on one side of its text, and the row's number.
type Piece<'a> = (&'a str, usize);

impl RowShape {
    /// Takes replies, each with the lines of its file. None unless they show those lines. A shape may have no anchor.
    pub(super) fn learn(samples: &[(String, Vec<String>)]) -> Option<Self> {
        let mut before = Vec::new();
        let mut after = Vec::new();
        for (reply, lines) in samples {
            for (line, number) in lines.iter().zip(1..) {
                if let Some((left, right)) =
                    reply.lines().find_map(|row| row.split_once(line.as_str()))
                {
                    before.push((left, number));
                    after.push((right, number));
                }
            }
        }
        if before.len() < FEWEST_ROWS {
            return None;
        }
        let shape_from = |first: usize| {
            let side = |pieces: &[Piece]| {
                let renumbered = pieces
                    .iter()
                    .map(|&(piece, number)| (piece, number - 1 + first));
                parts_of(renumbered.collect(), true)
            };
            Self {
                parts: with_whole_words([side(&before), vec![Part::Text], side(&after)].concat()),
                counts_from_zero: first == 0,
                escapes_text: false,
            }
        };
        let from_one = shape_from(1);
        let from_zero = shape_from(0);
        let only_from_zero =
            from_zero.parts.contains(&Part::Number) && !from_one.parts.contains(&Part::Number);
        Some(if only_from_zero { from_zero } else { from_one })
    }

    /// The same with a hash of any characters, for tools that mark a blank or a repeated line in a way of their own.
    pub(super) fn with_any_hash(&self) -> Self {
        let mut loose = self.clone();
        for part in &mut loose.parts {
            if let Part::Hash(class, ..) = part {
                *class = ANY_CHARACTER.into();
            }
        }
        loose
    }

    pub(super) fn has_anchor(&self) -> bool {
        self.parts.iter().any(Part::is_of_an_anchor)
    }

    pub(super) fn has_hash(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Hash(..)))
    }

    pub(super) fn has_number(&self) -> bool {
        self.parts.contains(&Part::Number)
    }

    /// The indexes of the anchor's first and last part. If the text parts a number from a hash, the hash is the anchor.
    fn anchor(&self) -> Option<(usize, usize)> {
        let first = self.parts.iter().position(Part::is_of_an_anchor)?;
        let last = self.parts.iter().rposition(Part::is_of_an_anchor)?;
        let is_parted = self.parts[first..last]
            .iter()
            .any(|part| matches!(part, Part::Text | Part::Padding));
        match self
            .parts
            .iter()
            .position(|part| matches!(part, Part::Hash(..)))
        {
            Some(hash) if is_parted => Some((hash, hash)),
            _ => Some((first, last)),
        }
    }

    /// The anchor with these in place of its number and its hash.
    pub(super) fn anchor_with(&self, number: &str, hash: &str) -> String {
        let Some((first, last)) = self.anchor() else {
            return String::new();
        };
        let spell = |part: &'_ Part| match part {
            Part::Literal(text) => text.clone(),
            Part::Number => number.to_owned(),
            _ => hash.to_owned(),
        };
        self.parts[first..=last].iter().map(spell).collect()
    }

    /// The fixed text on each side of the anchor, which a call may have to repeat.
    pub(super) fn around_anchor(&self) -> (&str, &str) {
        let literal = |index: Option<usize>| match index.and_then(|index| self.parts.get(index)) {
            Some(Part::Literal(text)) => text.as_str(),
            _ => "",
        };
        match self.anchor() {
            Some((first, last)) => (literal(first.checked_sub(1)), literal(Some(last + 1))),
            None => ("", ""),
        }
    }

    /// The regular expression of a row, without the `^`.
    pub(super) fn pattern(&self) -> String {
        let (first, last) = self.anchor().unwrap_or_default();
        let mut pattern = String::new();
        for (index, part) in self.parts.iter().enumerate() {
            let previous = index.checked_sub(1).map(|index| &self.parts[index]);
            let next = self.parts.get(index + 1);
            // A longer file may pad numbers that the sample did not.
            if index == 0 && *part == Part::Number {
                pattern += " *";
            }
            if index == first {
                pattern += "(?<anchor>";
            }
            pattern += &match part {
                // A tool may trim the row of a blank line.
                Part::Literal(text)
                    if next == Some(&Part::Text)
                        && text.ends_with(' ')
                        && (text != " " || self.has_number()) =>
                {
                    format!("{}(?: |$)", escape(&text[..text.len() - 1]))
                }
                Part::Literal(text) => escape(text),
                Part::Padding => " *".into(),
                Part::Number if self.counts_from_zero => "[0-9]+".into(),
                Part::Number => "(?<number>[0-9]+)".into(),
                Part::Hash(class, least, most) => {
                    // A free length suits a hash that grows with the file, but needs a mark to bound it.
                    let is_bounded = ![previous, next].contains(&Some(&Part::Number))
                        && next != Some(&Part::Text);
                    let count = if is_bounded && class == ANY_CHARACTER {
                        "*?".into()
                    } else if is_bounded && (self.has_number() || least != most) {
                        "+".into()
                    } else if least == most {
                        format!("{{{least}}}")
                    } else {
                        format!("{{{least},{most}}}")
                    };
                    format!("(?<hash>{class}{count})")
                }
                // Padding would take the indent with it, and the row would then seem to be false.
                Part::Text if previous == Some(&Part::Padding) || next == Some(&Part::Padding) => {
                    ".*".into()
                }
                Part::Text if self.escapes_text => ".*".into(),
                Part::Text => "(?<text>.*)".into(),
            };
            if index == last {
                pattern += ")";
            }
        }
        pattern + "$"
    }
}

/// An anchor is a whole word. Labels from a counter, such as `1iab` and `2iab`, share an end only for a while.
fn with_whole_words(mut parts: Vec<Part>) -> Vec<Part> {
    let is_in_a_word = |each: char| each.is_ascii_alphanumeric();
    for index in 1..parts.len() {
        match &mut parts[index - 1..=index] {
            [Part::Hash(class, least, most), Part::Literal(text)]
                if text.starts_with(is_in_a_word) =>
            {
                let shared = text.len() - text.trim_start_matches(is_in_a_word).len();
                text.drain(..shared);
                (*class, *least, *most) = (with_any_letter(class), 1, *most + shared);
            }
            [Part::Literal(text), Part::Hash(class, least, most)]
                if text.ends_with(is_in_a_word) =>
            {
                let kept = text.trim_end_matches(is_in_a_word).len();
                (*class, *least, *most) = (with_any_letter(class), 1, *most + text.len() - kept);
                text.truncate(kept);
            }
            // In the first file that is read, a counter looks like the line's number.
            [number @ Part::Number, Part::Literal(text)] if text.starts_with(is_in_a_word) => {
                let shared = text.len() - text.trim_start_matches(is_in_a_word).len();
                text.drain(..shared);
                *number = Part::Hash(LETTER_OR_DIGIT.into(), 1, shared + 1);
            }
            _ => {}
        }
    }
    parts.retain(|part| *part != Part::Literal(String::new()));
    parts
}

fn with_any_letter(class: &str) -> String {
    let is_covered = class
        .chars()
        .all(|each| each.is_ascii_alphanumeric() || "[-]".contains(each));
    if is_covered {
        LETTER_OR_DIGIT.into()
    } else {
        format!("(?:{LETTER_OR_DIGIT}|{class})")
    }
}

/// Peels off what all the pieces begin or end with. What is left over is the hash.
fn parts_of(pieces: Vec<Piece>, may_have_a_number: bool) -> Vec<Part> {
    if pieces.iter().all(|(piece, _)| piece.is_empty()) {
        return Vec::new();
    }
    for from_the_left in [true, false] {
        let Some((part, rest)) = peel(&pieces, from_the_left, may_have_a_number) else {
            continue;
        };
        let mut parts = parts_of(rest, may_have_a_number && part != Part::Number);
        parts.insert(if from_the_left { 0 } else { parts.len() }, part);
        return parts;
    }
    let hashes: Vec<_> = pieces.iter().map(|&(piece, _)| piece).collect();
    let lengths = || hashes.iter().map(|hash| hash.chars().count());
    vec![Part::Hash(
        class_of(&hashes.concat()),
        lengths().min().unwrap_or(1),
        lengths().max().unwrap_or(1),
    )]
}

fn peel<'a>(
    pieces: &[Piece<'a>],
    from_the_left: bool,
    may_have_a_number: bool,
) -> Option<(Part, Vec<Piece<'a>>)> {
    let strip = |piece: &'a str, text: &str| {
        if from_the_left {
            piece.strip_prefix(text)
        } else {
            piece.strip_suffix(text)
        }
    };
    let strip_all = |text_of: &dyn Fn(usize) -> String| -> Option<Vec<Piece<'a>>> {
        let stripped = pieces
            .iter()
            .map(|&(piece, number)| Some((strip(piece, &text_of(number))?, number)));
        stripped.collect()
    };

    let trim = |&(piece, number): &Piece<'a>| {
        let trimmed = if from_the_left {
            piece.trim_start_matches(' ')
        } else {
            piece.trim_end_matches(' ')
        };
        (trimmed, number)
    };
    let trimmed: Vec<_> = pieces.iter().map(trim).collect();
    let spaces: Vec<_> = pieces
        .iter()
        .zip(&trimmed)
        .map(|(whole, trimmed)| whole.0.len() - trimmed.0.len())
        .collect();
    if spaces.iter().min() != spaces.iter().max() {
        return Some((Part::Padding, trimmed));
    }

    const WIDEST_NUMBER: usize = 8;
    for width in (1..=WIDEST_NUMBER).rev() {
        if may_have_a_number && let Some(rest) = strip_all(&|number| format!("{number:0width$}")) {
            return Some((Part::Number, rest));
        }
    }

    // The longest common text. It stops short of spaces that may be padding, and of zeros that may be a number's.
    let (model, _) = *pieces.first()?;
    let mut cuts: Vec<_> = model
        .char_indices()
        .map(|(at, _)| at)
        .chain([model.len()])
        .collect();
    if from_the_left {
        cuts.reverse();
    }
    for cut in cuts {
        let mut common = if from_the_left {
            &model[..cut]
        } else {
            &model[cut..]
        };
        let Some(rest) = strip_all(&|_| common.to_owned()) else {
            continue;
        };
        if from_the_left {
            common = common.trim_end_matches('0');
        }
        if rest.iter().any(|(piece, _)| strip(piece, " ").is_some()) {
            common = if from_the_left {
                common.trim_end_matches(' ')
            } else {
                common.trim_start_matches(' ')
            };
        }
        if common.is_empty() {
            return None;
        }
        return Some((
            Part::Literal(common.to_owned()),
            strip_all(&|_| common.to_owned())?,
        ));
    }
    None
}

/// A class for these characters, and for those of the same alphabets that the sample happened not to show.
fn class_of(seen: &str) -> String {
    if !seen.is_ascii() {
        return r"[^\x00-\x20|│]".into();
    }
    let has = |first: char, last: char| seen.contains(|each| (first..=last).contains(&each));
    let mut class = String::from("[");
    if has('0', '9') {
        class += "0-9";
    }
    for (first, last_hex, last) in [('A', 'F', 'Z'), ('a', 'f', 'z')] {
        if has(first, last) {
            let is_hex = !seen.contains(|each| each > last_hex && each <= last);
            class += &format!("{first}-{}", if is_hex { last_hex } else { last });
        }
    }
    let mut marks: Vec<_> = seen
        .chars()
        .filter(|each| !each.is_ascii_alphanumeric())
        .collect();
    let is_base64 = has('a', 'z') && has('A', 'Z') && has('0', '9');
    for pair in [['-', '_'], ['+', '/']] {
        if is_base64 && seen.contains(pair) {
            marks.extend(pair);
        }
    }
    marks.sort_unstable();
    marks.dedup();
    class + &regex::escape(&String::from_iter(marks)) + "]"
}

/// Escapes no more than a pattern needs, so that people can read it.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\t' => escaped += r"\t",
            '#' | '-' | '&' | '~' => escaped.push(character),
            _ => escaped += &regex::escape(&character.to_string()),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use regex::Regex;

    use super::*;
    use crate::init::lab::sample_lines;

    #[test]
    fn a_label_from_a_counter_is_one_anchor_though_the_rows_share_a_part_of_it() {
        let lines = sample_lines(120);
        type Label = fn(usize) -> String;
        let labels: [Label; 3] = [
            |n| format!("{n}iab"),
            |n| format!("{:x}iab", n + 7),
            |n| format!("aab{:02x}", n + 7),
        ];
        for label in labels {
            let rows: Vec<_> = lines
                .iter()
                .zip(1..)
                .map(|(text, n)| format!("{}|{text}", label(n)))
                .collect();
            let shape = RowShape::learn(&[(rows.join("\n"), lines.clone())]).unwrap();
            let pattern = Regex::new(&format!("^{}", shape.pattern())).unwrap();
            assert_eq!(
                &pattern.captures("70jab|text").unwrap()["anchor"],
                "70jab",
                "{shape:?}"
            );
        }
    }

    #[test]
    fn finds_the_number_the_hash_and_the_text_in_any_order() {
        type Row = fn(usize, &str, &str) -> String;
        let shapes: [(Row, &str); 9] = [
            (|n, hash, text| format!("{n}#{hash}|{text}"), "N#H"),
            (|n, hash, text| format!("{n:>6}:{hash}\t{text}"), "N:H"),
            (|n, hash, text| format!("{hash}.{n} > {text}"), "H.N"),
            (|n, hash, text| format!("{n}{hash}│{text}"), "NH"),
            (|n, hash, text| format!("L{n:04} [{hash}] {text}"), "N [H"),
            (|n, hash, text| format!("{hash}|{n:>4}|{text}"), "H"),
            (|n, hash, text| format!("{n}: {text}  #{hash}"), "H"),
            (|_, hash, text| format!("<{hash}>{text}"), "H"),
            (|n, _, text| format!("{n}→{text}"), "N"),
        ];
        let hash = |number: usize| format!("{:03x}", (number * 2741 + 977) % 4096);
        let lines = sample_lines(120);
        for (row, anchor) in shapes {
            let rows: Vec<_> = lines
                .iter()
                .zip(1..)
                .map(|(text, n)| row(n, &hash(n), text))
                .collect();
            let shape = RowShape::learn(&[(rows.join("\n"), lines.clone())]).unwrap();
            assert_eq!(shape.anchor_with("N", "H"), anchor, "{shape:?}");

            let unseen = row(4321, "9f0", "  1: indented | text");
            let found = Regex::new(&format!("^{}", shape.pattern()))
                .unwrap()
                .captures(&unseen)
                .unwrap();
            assert_eq!(&found["text"], "  1: indented | text", "{shape:?}");
            assert!(
                found
                    .name("number")
                    .is_none_or(|number| number.as_str() == "4321")
            );
            assert!(found.name("hash").is_none_or(|hash| hash.as_str() == "9f0"));
        }
    }
}
