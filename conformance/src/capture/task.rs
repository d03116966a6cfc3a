//! A known edit to a short stretch of a fixture.

use hashlab_corpus::{Edit, Span, fixtures, generate};
use hashlab_engine::Engine;

const LINES: usize = 8;
const NEW_WORDS: [&str; 6] = ["tally", "entry", "limit", "result2", "Marker", "spare"];

pub(crate) struct Task {
    pub(crate) fixture: &'static str,
    /// The stretch, which is the whole of the case's file.
    pub(crate) text: String,
    pub(crate) window: Span,
    pub(crate) wording: String,
    edit: Edit,
}

impl Task {
    /// Task number `index` of the run with this `seed`. Fixtures and kinds of edit take turns.
    pub(crate) fn new(seed: u64, index: usize) -> Self {
        let rng = &mut generate::rng(seed, index as u64);
        let all: Vec<_> = fixtures().collect();
        let (fixture, whole) = all[index % all.len()];
        let whole: Vec<_> = whole.lines().collect();
        loop {
            let lines = &whole[rng.usize(..=whole.len() - LINES)..][..LINES];
            let at = rng.usize(..LINES - 1);
            let (target, next) = (lines[at].trim(), lines[at + 1].trim());
            let is_nameable = |text: &str| {
                !text.contains('`') && lines.iter().filter(|line| line.contains(text)).count() == 1
            };
            let words = target
                .split(|each: char| !each.is_alphabetic())
                .filter(|word| word.len() > 2 && target.matches(word).count() == 1);
            let Some(word) = rng
                .choice(words.collect::<Vec<_>>())
                .filter(|_| is_nameable(target) && is_nameable(next))
            else {
                continue;
            };
            let (new_word, line) = (NEW_WORDS[rng.usize(..NEW_WORDS.len())], at + 1);
            let new = format!(
                "{}{new_word} = {}",
                &lines[at][..lines[at].len() - lines[at].trim_start().len()],
                rng.u8(..)
            );
            let (one, two) = (
                Span {
                    from: line,
                    to: line,
                },
                Span {
                    from: line,
                    to: line + 1,
                },
            );
            let (edit, wording) = match index % 5 {
                0 => (
                    Edit::Replace(one, vec![lines[at].replace(word, new_word)]),
                    format!("in the line `{target}`, change `{word}` to `{new_word}`."),
                ),
                1 => (
                    Edit::Replace(one, Vec::new()),
                    format!("delete the line `{target}`."),
                ),
                2 => (
                    Edit::After(line, vec![new.clone()]),
                    format!("insert the line `{new}` below the line `{target}`."),
                ),
                3 => (
                    Edit::Replace(one, vec![new.clone()]),
                    format!("replace the line `{target}` by `{new}`."),
                ),
                _ => (
                    Edit::Replace(two, vec![new.clone()]),
                    format!(
                        "replace the two lines `{target}` and `{next}` by the one line `{new}`."
                    ),
                ),
            };
            return Self {
                fixture,
                text: lines.join("\n") + "\n",
                window: Span { from: 1, to: LINES },
                wording,
                edit,
            };
        }
    }

    pub(super) fn rows(&self, engine: &Engine) -> String {
        engine.format().rows(
            &engine.format().split(self.text.as_bytes()),
            self.window.indexes(),
        )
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
