//! Says what kinds of damage wrong bytes show, with no regard to how they came about.

use std::collections::{HashMap, HashSet};

use bstr::ByteSlice;
use hashlab_corpus::{Damage, OTHER_BREAKS};
use hashlab_text::common_ends;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The text with LF for every line break, and without a byte order mark or final newlines.
pub(super) fn with_plain_endings(text: &[u8]) -> Vec<u8> {
    let text = with_lf_for_odd_breaks(&without_crlf(&text.replace(BYTE_ORDER_MARK, "")));
    text.trim_end_with(|each| each == '\n').to_vec()
}

/// Without all that tools rewrite in passing. Question marks go too, since they are what a lost character often becomes.
fn blurred(text: &[u8]) -> Vec<u8> {
    let mut text = with_plain_endings(text);
    text.retain(|&byte| byte.is_ascii() && byte != b'?');
    text
}

fn without_crlf(text: &[u8]) -> Vec<u8> {
    // Text mode on Windows makes two CRs of one.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n")
}

fn with_lf_for_odd_breaks(text: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    for odd_break in OTHER_BREAKS {
        text = text.replace(odd_break.to_string(), "\n");
    }
    text
}

/// How two texts differ, given that they are the same when blurred.
fn damage_in_passing(meant: &[u8], written: &[u8]) -> Vec<Damage> {
    let differ_in = |measure: &dyn Fn(&[u8]) -> Vec<u8>| measure(meant) != measure(written);
    let marks = |text: &[u8]| {
        let count = text.find_iter(BYTE_ORDER_MARK).count();
        (text.starts_with_str(BYTE_ORDER_MARK), count)
    };
    let odd_breaks = |text: &[u8]| {
        let mut characters: String = without_crlf(text).chars().collect();
        characters.retain(|each| OTHER_BREAKS.contains(&each));
        characters.into_bytes()
    };
    let final_newlines = |text: &[u8]| {
        let text = with_lf_for_odd_breaks(&without_crlf(text));
        text[text.trim_end_with(|each| each == '\n').len()..].to_vec()
    };
    let has_other_odd_breaks = differ_in(&odd_breaks);
    // Where odd breaks have become endings, the lines no longer pair up, and only a CRLF that has gone can tell.
    let has_other_endings = if has_other_odd_breaks {
        meant.contains_str("\r\n") && !written.contains_str("\r\n")
    } else {
        let mut pairs = endings(meant).zip(endings(written));
        pairs.any(|(meant, written)| meant != written)
    };
    let has_other_characters = differ_in(&with_plain_endings);
    let found = [
        (Damage::Bom, marks(meant) != marks(written)),
        (Damage::Endings, has_other_endings),
        (Damage::OddBreaks, has_other_odd_breaks),
        (Damage::FinalNewline, differ_in(&final_newlines)),
        (
            Damage::InvalidBytes,
            has_other_characters && !meant.is_utf8(),
        ),
        (Damage::Unicode, has_other_characters && meant.is_utf8()),
    ];
    let found = found.into_iter().filter(|(_, is_found)| *is_found);
    found.map(|(damage, _)| damage).collect()
}

/// How many CRs stand before each LF.
fn endings(text: &[u8]) -> impl Iterator<Item = usize> {
    let crs_before = |at: usize| {
        text[..at]
            .iter()
            .rev()
            .take_while(|&&byte| byte == b'\r')
            .count()
    };
    text.find_iter("\n").map(crs_before)
}

/// The same for the lines above and below the stretch in which two texts really differ.
pub(super) fn damage_beside_an_edit(meant: &[u8], written: &[u8]) -> Vec<Damage> {
    let lines = [meant, written].map(|text| text.lines_with_terminator().collect::<Vec<_>>());
    let words = |line: &&[u8]| {
        let is_a_word = |byte: &u8| byte.is_ascii() && !b"\r\n?".contains(byte);
        line.iter().copied().filter(is_a_word).collect::<Vec<_>>()
    };
    // Lines of no ASCII at all would pass for each other.
    let is_told_apart = |line: &&&[u8]| line.is_ascii() || !words(line).trim().is_empty();
    let keys = lines.each_ref().map(|lines| {
        let key = |line: &&[u8]| {
            Some(line)
                .filter(is_told_apart)
                .map(words)
                .ok_or(line.to_vec())
        };
        lines.iter().map(key).collect::<Vec<_>>()
    });
    let (head, tail) = common_ends(&keys[0], &keys[1]);
    let [meant, written] = lines.map(|lines| {
        [&lines[..head], &lines[lines.len() - tail..]]
            .concat()
            .concat()
    });
    let mut found = damage_in_passing(&meant, &written);
    // A line may have come to be the first or the last, or ceased to be.
    found.retain(|damage| match damage {
        Damage::Bom => head > 0,
        Damage::FinalNewline => tail > 0,
        _ => true,
    });
    found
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
    pub(super) fn damages(&self) -> Vec<Damage> {
        for harmless in self.harmless {
            if let Some(damage) = self.damage_at_edges(harmless) {
                return [vec![damage], damage_beside_an_edit(harmless, self.after)].concat();
            }
        }
        let blurred_after = blurred(self.after);
        let in_passing = self
            .harmless
            .iter()
            .filter(|harmless| blurred(harmless) == blurred_after)
            .map(|harmless| damage_in_passing(harmless, self.after))
            .filter(|damages| !damages.is_empty())
            // Lines with no ASCII in them all blur to the same, and may only have changed places.
            .filter(|damages| !damages.contains(&Damage::Unicode) || self.has_a_strange_line())
            .min_by_key(Vec::len);
        if let Some(damages) = in_passing {
            return damages;
        }
        let after = with_plain_endings(self.after);
        let mut candidates = Vec::new();
        for harmless in self.harmless {
            let plain = with_plain_endings(harmless);
            let distance = lines_beyond(&plain, &after).len() + lines_beyond(&after, &plain).len();
            candidates.push((distance, self.damage_to_lines(&plain, &after), harmless));
        }
        // A half-mended echo is as near to what was meant as to what was sent, and only the latter shows the cause.
        let closest = candidates
            .into_iter()
            .min_by_key(|&(distance, damage, _)| (distance, damage != Damage::LostRepeat));
        match closest {
            Some((_, damage, meant)) => {
                [vec![damage], damage_beside_an_edit(meant, self.after)].concat()
            }
            None => vec![Damage::Misplaced],
        }
    }

    /// Whether the file has a line that it did not have, and that was not sent.
    fn has_a_strange_line(&self) -> bool {
        let before = with_plain_endings(self.before);
        let known: HashSet<_> = before.lines().chain(self.sent.iter().copied()).collect();
        with_plain_endings(self.after)
            .lines()
            .any(|line| !known.contains(line))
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
        let has_lost_prefixes = lost_only_new_lines && gained.iter().all(is_end_of_lost_line);
        // What is left of a line may be an old line too: `9m│elm` is sent in place of `elm`, and `elm` is written.
        if has_lost_prefixes && lost.len() == gained.len() && !gained.contains(&&b""[..]) {
            Damage::LostPrefix
        } else if gained.iter().all(is_known) {
            Damage::Misplaced
        } else if !lost_only_new_lines {
            Damage::OtherLines
        } else if has_lost_prefixes {
            Damage::LostPrefix
        } else {
            Damage::NewText
        }
    }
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
        use Damage::*;
        let before = "\u{feff}aé \r\nb\r\n}\r\nd";
        let harmless = ["\u{feff}aé \r\n  - x\r\n\r\n}\r\n}\r\nd"
            .as_bytes()
            .to_vec()];
        let damages = |after: &str| {
            let write = Write {
                before: before.as_bytes(),
                after: after.as_bytes(),
                harmless: &harmless,
                sent: Vec::new(),
            };
            write.damages()
        };
        for (after, damage) in [
            ("aé \r\n  - x\r\n\r\n}\r\n}\r\nd", Bom),
            ("\u{feff}aé \n  - x\n\n}\n}\nd", Endings),
            ("\u{feff}aé \r\n  - x\r\n\r\n}\r\n}\r\nd\r\n", FinalNewline),
            ("\u{feff}a? \r\n  - x\r\n\r\n}\r\n}\r\nd", Unicode),
        ] {
            assert_eq!(damages(after), [damage], "{after:?}");
        }
        // These have three more faults.
        for (after, damage) in [
            ("aé \n- x\n\n}\n}\nd\n", Spacing),
            ("aé \n  - x\n}\n}\nd\n", BlankLines),
            ("aé \nx\n\n}\n}\nd\n", LostPrefix),
            ("aé \n  - x\n\n}\nd\n", LostRepeat),
            ("aé \n  - y\n\n}\n}\nd\n", NewText),
            ("aé \n  - x\n\n}\nb\n}\nd\n", Misplaced),
        ] {
            assert_eq!(
                damages(after),
                [damage, Bom, Endings, FinalNewline],
                "{after:?}"
            );
        }
        assert_eq!(damages("aé\n  - x\n\n}\n}\nd")[..2], [OtherLines, Endings]);
    }

    #[test]
    fn a_prefix_is_lost_even_if_the_rest_is_an_old_line() {
        let write = Write {
            before: b"elm\nend\n",
            after: b"elm\nbirch\n",
            harmless: &[b"9|elm\nbirch\n".to_vec()],
            sent: vec![b"9|elm", b"birch"],
        };
        assert_eq!(write.damages(), [Damage::LostPrefix]);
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
        assert_eq!(write.damages(), [Damage::LostRepeat]);
    }
}
