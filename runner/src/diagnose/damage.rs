//! Says what kind of damage wrong bytes show, with no regard to how it came about.

use std::collections::{HashMap, HashSet};

use bstr::ByteSlice;

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What some libraries take for the end of a line, besides LF and CRLF.
const ODD_BREAKS: [&str; 9] = [
    "\r", "\u{b}", "\u{c}", "\u{1c}", "\u{1d}", "\u{1e}", "\u{85}", "\u{2028}", "\u{2029}",
];

/// Something about a text that tools rewrite in passing, or stumble on.
pub(super) struct Trait {
    pub(super) requirement: &'static str,
    /// Gives the same result for a text and for what tools make of it.
    blur: fn(&[u8]) -> Vec<u8>,
    /// Gives a text that lacks the trait and has as many lines.
    pub(super) remove: fn(&[u8]) -> Vec<u8>,
}

/// In the order in which they are blurred. The first four are about where lines end.
pub(super) const TRAITS: [Trait; 6] = [
    Trait {
        requirement: "byte-order-mark",
        blur: without_marks,
        remove: without_marks,
    },
    Trait {
        requirement: "line-endings",
        blur: without_crlf,
        remove: without_crlf,
    },
    Trait {
        requirement: "odd-line-breaks",
        blur: |text| replace_odd_breaks(text, "\n"),
        remove: |text| replace_odd_breaks(&without_crlf(text), "_"),
    },
    Trait {
        requirement: "final-newline",
        blur: |text| text.trim_end_with(|each| each == '\n').to_vec(),
        remove: |text| match text.last() {
            None | Some(b'\n') => text.to_vec(),
            Some(_) => [text, b"\n"].concat(),
        },
    },
    Trait {
        requirement: "invalid-bytes",
        blur: only_ascii,
        remove: |text| text.to_str_lossy().replace('\u{fffd}', "_").into_bytes(),
    },
    Trait {
        requirement: "unicode-text",
        blur: only_ascii,
        remove: |text| {
            let underscored = |&byte: &u8| if byte.is_ascii() { byte } else { b'_' };
            text.iter().map(underscored).collect()
        },
    },
];
const TRAITS_OF_LINES: usize = 4;

fn without_marks(text: &[u8]) -> Vec<u8> {
    text.replace(BYTE_ORDER_MARK, "")
}

fn without_crlf(text: &[u8]) -> Vec<u8> {
    // Text mode on Windows makes two CRs of one.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n")
}

fn replace_odd_breaks(text: &[u8], by: &str) -> Vec<u8> {
    let mut text = text.to_vec();
    for odd_break in ODD_BREAKS {
        text = text.replace(odd_break, by);
    }
    text
}

/// Without question marks too, since they are what a lost character often becomes.
fn only_ascii(text: &[u8]) -> Vec<u8> {
    let kept = text.iter().filter(|&&byte| byte.is_ascii() && byte != b'?');
    kept.copied().collect()
}

/// How written bytes differ from harmless ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Damage {
    /// Only in a trait of the text. This is its requirement.
    Trait(&'static str),
    /// In the white space of new lines.
    Spacing,
    BlankLines,
    /// New lines have lost their start.
    LostPrefix,
    /// New lines that the file already had are missing.
    LostRepeat,
    NewText,
    OtherLines,
    /// Every line is whole, and the wrong ones are there or they are in the wrong order.
    Misplaced,
}

impl Damage {
    /// The requirement that it breaks, where the bytes alone say.
    pub(super) fn requirement(self) -> Option<&'static str> {
        Some(match self {
            Self::Trait(id) => id,
            Self::Spacing => "new-spacing",
            Self::BlankLines => "blank-lines",
            Self::LostPrefix => "lookalike-text",
            Self::LostRepeat => "repeated-lines",
            Self::NewText => "new-text",
            Self::OtherLines => "other-lines",
            Self::Misplaced => return None,
        })
    }
}

/// One write that went wrong.
pub(super) struct Write<'a> {
    pub(super) before: &'a [u8],
    pub(super) after: &'a [u8],
    /// The results that would have been no damage.
    pub(super) harmless: &'a [Vec<u8>],
    /// The lines that the call sent, as far as they are known.
    pub(super) sent: Vec<&'a [u8]>,
}

impl Write<'_> {
    pub(super) fn damage(&self) -> Damage {
        let mut by_edges = self.harmless.iter();
        if let Some(damage) = by_edges.find_map(|harmless| self.damage_at_edges(harmless)) {
            return damage;
        }
        let mut by_traits = self.harmless.iter();
        if let Some(id) = by_traits.find_map(|harmless| self.trait_that_differs(harmless)) {
            return Damage::Trait(id);
        }
        let after = with_plain_endings(self.after);
        let mut candidates = Vec::new();
        for harmless in self.harmless {
            let harmless = with_plain_endings(harmless);
            let distance =
                lines_beyond(&harmless, &after).len() + lines_beyond(&after, &harmless).len();
            candidates.push((distance, self.damage_to_lines(&harmless, &after)));
        }
        // A half-mended echo is as near to what was meant as to what was sent, and only the latter shows the cause.
        let closest = candidates
            .into_iter()
            .min_by_key(|&(distance, damage)| (distance, damage != Damage::LostRepeat));
        closest.map_or(Damage::Misplaced, |(_, damage)| damage)
    }

    /// Trimming takes white space of any script, which would otherwise pass for a fault with Unicode.
    fn damage_at_edges(&self, harmless: &[u8]) -> Option<Damage> {
        let is_padding = |each: char| each.is_whitespace() && each != '\r';
        if harmless.lines().count() != self.after.lines().count() {
            return None;
        }
        let mut damage = None;
        for (meant, written) in harmless.lines().zip(self.after.lines()) {
            if meant == written {
                continue;
            }
            if meant.trim_with(is_padding) != written || !self.sent.contains(&meant) {
                return None;
            }
            damage = Some(Damage::Spacing);
        }
        damage
    }

    /// Blurs one trait after another, and gives the one at which the texts become equal.
    fn trait_that_differs(&self, harmless: &[u8]) -> Option<&'static str> {
        let mut meant = harmless.to_vec();
        let mut written = self.after.to_vec();
        if meant == written {
            return None;
        }
        for text_trait in &TRAITS {
            if text_trait.requirement == "invalid-bytes" && self.before.is_utf8() {
                continue;
            }
            meant = (text_trait.blur)(&meant);
            written = (text_trait.blur)(&written);
            if meant == written {
                return Some(text_trait.requirement);
            }
        }
        None
    }

    fn damage_to_lines(&self, meant: &[u8], written: &[u8]) -> Damage {
        let before = with_plain_endings(self.before);
        let old: HashSet<_> = before.lines().collect();
        let mut new: HashSet<_> = lines_beyond(meant, &before).into_iter().collect();
        new.extend(&self.sent);
        let lost = lines_beyond(meant, written);
        let gained = lines_beyond(written, meant);
        if lost.is_empty() && gained.is_empty() {
            return Damage::Misplaced;
        }
        if lost.iter().chain(&gained).all(|line| line.is_empty()) {
            return Damage::BlankLines;
        }

        let lost_only_new_lines = lost.iter().all(|line| new.contains(line));
        if without_spaces(meant) == without_spaces(written) {
            return if lost_only_new_lines {
                Damage::Spacing
            } else {
                Damage::OtherLines
            };
        }
        if gained.is_empty() && lost_only_new_lines {
            let were_repeats = lost.iter().all(|line| old.contains(line));
            return if were_repeats {
                Damage::LostRepeat
            } else {
                Damage::NewText
            };
        }
        let is_known = |line: &&[u8]| old.contains(line) || new.contains(line);
        let is_end_of_lost_line = |line: &&[u8]| lost.iter().any(|lost| lost.ends_with(line));
        if gained.iter().all(is_known) {
            Damage::Misplaced
        } else if !lost_only_new_lines {
            Damage::OtherLines
        } else if gained.iter().all(is_end_of_lost_line) {
            Damage::LostPrefix
        } else {
            Damage::NewText
        }
    }
}

/// A tool may have a fault of endings beside the one that is sought.
fn with_plain_endings(text: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    for text_trait in &TRAITS[..TRAITS_OF_LINES] {
        text = (text_trait.blur)(&text);
    }
    text
}

fn without_spaces(text: &[u8]) -> Vec<u8> {
    text.replace(" ", "").replace("\t", "")
}

/// The lines of `text` that are left when each line of `other` has cancelled one that equals it.
pub(super) fn lines_beyond<'a>(text: &'a [u8], other: &[u8]) -> Vec<&'a [u8]> {
    let mut counts = HashMap::<_, usize>::new();
    for line in other.lines() {
        *counts.entry(line).or_default() += 1;
    }
    let mut beyond = Vec::new();
    for line in text.lines() {
        match counts.get_mut(line) {
            Some(count) if *count > 0 => *count -= 1,
            _ => beyond.push(line),
        }
    }
    beyond
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_damage_is_told_from_the_bytes() {
        let before = "\u{feff}é \r\nb\r\n}\r\nd";
        let harmless = ["\u{feff}é \r\n  - x\r\n\r\n}\r\n}\r\nd".as_bytes().to_vec()];
        for (after, requirement) in [
            ("é \r\n  - x\r\n\r\n}\r\n}\r\nd", "byte-order-mark"),
            ("\u{feff}é \n  - x\n\n}\n}\nd", "line-endings"),
            (
                "\u{feff}é \r\n  - x\r\n\r\n}\r\n}\r\nd\r\n",
                "final-newline",
            ),
            ("\u{feff}? \r\n  - x\r\n\r\n}\r\n}\r\nd", "unicode-text"),
            // From here on, the endings are wrong as well.
            ("é \n- x\n\n}\n}\nd\n", "new-spacing"),
            ("é\n  - x\n\n}\n}\nd\n", "other-lines"),
            ("é \n  - x\n}\n}\nd\n", "blank-lines"),
            ("é \nx\n\n}\n}\nd\n", "lookalike-text"),
            ("é \n  - x\n\n}\nd\n", "repeated-lines"),
            ("é \n  - y\n\n}\n}\nd\n", "new-text"),
            ("  - x\n\n}\nb\n}\nd\n", "none"),
        ] {
            let write = Write {
                before: before.as_bytes(),
                after: after.as_bytes(),
                harmless: &harmless,
                sent: Vec::new(),
            };
            let found = write.damage().requirement().unwrap_or("none");
            assert_eq!(found, requirement, "{after:?}");
        }
    }

    #[test]
    fn dropping_one_of_two_echoes_is_a_lost_repeat() {
        let meant = b"a\nx\nc\n".to_vec();
        let as_sent = b"a\na\nx\nc\nc\n".to_vec();
        let write = Write {
            before: b"a\nb\nc\n",
            after: b"a\nx\nc\nc\n",
            harmless: &[meant, as_sent],
            sent: vec![b"a", b"x", b"c"],
        };
        assert_eq!(write.damage(), Damage::LostRepeat);
    }
}
