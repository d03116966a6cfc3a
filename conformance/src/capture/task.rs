//! A known edit to a short stretch of a fixture.

use hashlab_corpus::{Edit, Span, fixtures, generate};
use hashlab_subject::drive::has_an_outside_path;

const LINES: usize = 8;
const NEW_WORDS: [&str; 6] = ["tally", "entry", "limit", "result2", "Marker", "spare"];

pub(super) struct Task {
    pub(super) fixture: &'static str,
    /// The stretch, which is the whole of the case's file.
    pub(super) text: String,
    pub(super) wording: String,
    edit: Edit,
}

impl Task {
    /// Task number `index` of the run with this `seed`. Fixtures and kinds of edit take turns.
    pub(super) fn new(seed: u64, index: usize) -> Self {
        let rng = &mut generate::rng(seed, index as u64);
        let all: Vec<_> = fixtures().collect();
        let (fixture, whole) = all[index % all.len()];
        let whole: Vec<_> = whole.lines().collect();
        let Target { lines, at, word } = loop {
            if let Some(target) = Target::draw(&whole, rng) {
                break target;
            }
        };
        let line = lines[at];
        let indent = &line[..line.len() - line.trim_start().len()];
        let new_word = NEW_WORDS[rng.usize(..NEW_WORDS.len())];
        let new = format!("{indent}{new_word} = {}", rng.u8(..));
        let target = line.trim();
        let next = lines[at + 1].trim();
        let one_line = Span::of(at..at + 1);
        let (edit, wording) = match index % 5 {
            0 => (
                Edit::Replace(one_line, vec![line.replace(word, new_word)]),
                format!("in the line `{target}`, change `{word}` to `{new_word}`."),
            ),
            1 => (
                Edit::Replace(one_line, Vec::new()),
                format!("delete the line `{target}`."),
            ),
            2 => (
                Edit::After(one_line.to, vec![new.clone()]),
                format!("insert the line `{new}` below the line `{target}`."),
            ),
            3 => (
                Edit::Replace(one_line, vec![new.clone()]),
                format!("replace the line `{target}` by `{new}`."),
            ),
            _ => (
                Edit::Replace(Span::of(at..at + 2), vec![new.clone()]),
                format!("replace the two lines `{target}` and `{next}` by the one line `{new}`."),
            ),
        };
        Self {
            fixture,
            text: lines.join("\n") + "\n",
            wording,
            edit,
        }
    }

    pub(super) fn result(&self) -> String {
        let mut lines: Vec<_> = self.text.lines().collect();
        lines.splice(
            self.edit.place(),
            self.edit.lines().iter().map(String::as_str),
        );
        lines.iter().flat_map(|line| [line, "\n"]).collect()
    }
}

/// A stretch of lines, and one of them that a task can name by its text, as it can the next.
struct Target<'a> {
    lines: &'a [&'a str],
    at: usize,
    /// It occurs once in that line.
    word: &'a str,
}

impl<'a> Target<'a> {
    fn draw(whole: &'a [&'a str], rng: &mut fastrand::Rng) -> Option<Self> {
        let start = rng.usize(..=whole.len() - LINES);
        let lines = &whole[start..start + LINES];
        let at = rng.usize(..LINES - 1);
        let text = lines[at].trim();
        let words = text.split(|each: char| !each.is_alphabetic());
        let words: Vec<_> = words
            .filter(|word| word.len() > 2 && text.matches(word).count() == 1)
            .collect();
        let word = rng.choice(words)?;
        let is_nameable = |text: &str| {
            !text.contains('`') && lines.iter().filter(|line| line.contains(text)).count() == 1
        };
        // A call that quoted such a line would not be passed on.
        let has_a_path = lines.iter().any(|line| has_an_outside_path(line));
        if has_a_path || !is_nameable(text) || !is_nameable(lines[at + 1].trim()) {
            return None;
        }
        Some(Self { lines, at, word })
    }
}
