//! History has no true identity of lines, so a line's fate counts only where two witnesses agree on it.

use std::collections::HashMap;
use std::sync::LazyLock;

use hashlab_corpus::generate::Sample;
use regex::Regex;

use super::git::Hunk;

/// The first line of a function, a class or the like. It captures the name.
static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\w() ]*?\b(?:fn|def|class|function|func|impl|struct|enum|trait|mod|interface)\b(?:<[^>]*>)? +(?:\([^)]*\) *)?(\w+(?: for \w+)?)").expect("the pattern is valid")
});

/// For each old line, whether both witnesses give it the same fate.
pub(super) fn agreed(old: &Sample, new: &Sample, hunks: &[Hunk]) -> Vec<bool> {
    let fates = fates_by_diff(hunks, new.len())
        .into_iter()
        .zip(fates_by_key(old, new));
    fates
        .map(|(by_diff, by_key)| by_key == Some(by_diff))
        .collect()
}

/// What became of an old line.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Gone,
    NowAt(usize),
}

/// The first witness: git's diff.
fn fates_by_diff(hunks: &[Hunk], new_lines: usize) -> Vec<Fate> {
    let mut fates = Vec::new();
    let mut next = 0;
    for hunk in hunks {
        fates.extend((next..hunk.new.start).map(Fate::NowAt));
        fates.extend(std::iter::repeat_n(Fate::Gone, hunk.old.len()));
        next = hunk.new.end;
    }
    fates.extend((next..new_lines).map(Fate::NowAt));
    fates
}

/// The second witness, which runs no diff: a line is known by its text and the definitions around it.
/// It has no answer for a line whose key has become more or less common, unless it has gone altogether.
fn fates_by_key(old: &Sample, new: &Sample) -> Vec<Option<Fate>> {
    let new_lines = lines_by_key(new);
    let mut fates = vec![None; old.len()];
    for (key, before) in lines_by_key(old) {
        match new_lines.get(&key) {
            None => {
                for line in before {
                    fates[line] = Some(Fate::Gone);
                }
            }
            Some(after) if after.len() == before.len() => {
                for (line, &now) in before.into_iter().zip(after) {
                    fates[line] = Some(Fate::NowAt(now));
                }
            }
            Some(_) => {}
        }
    }
    fates
}

#[derive(PartialEq, Eq, Hash)]
struct LineKey<'a> {
    /// The names of the definitions that the line is in, from the outermost.
    inside: Vec<&'a str>,
    text: &'a str,
}

fn lines_by_key(sample: &Sample) -> HashMap<LineKey<'_>, Vec<usize>> {
    // The indent and the name of each definition that is still open.
    let mut open: Vec<(usize, &str)> = Vec::new();
    let mut lines = HashMap::<_, Vec<_>>::new();
    for index in 0..sample.len() {
        let text = sample.line(index);
        let code = text.trim_start();
        let indent = text.len() - code.len();
        if !code.is_empty() {
            let is_closing_bracket = code.starts_with(['}', ')', ']']);
            open.retain(|&(opened_at, _)| {
                opened_at < indent || (is_closing_bracket && opened_at == indent)
            });
        }
        let inside = open.iter().map(|&(_, name)| name).collect();
        lines
            .entry(LineKey { inside, text })
            .or_default()
            .push(index);
        if let Some(found) = DEFINITION.captures(code) {
            let (_, [name]) = found.extract();
            open.push((indent, name));
        }
    }
    lines
}
