//! What every report says of its subjects, in the same words.

use hashlab_text::shell_words;

use crate::SubjectInfo;

/// A heading of this many bytes fits its column on one line.
const SHORT_NAME: usize = 9;

/// What a reader of a subject's figures must know, as a sentence.
pub(super) fn caveat(info: &SubjectInfo) -> Option<String> {
    if info.caveat.is_empty() {
        return None;
    }
    Some(format!("{} is {}.", info.name, info.caveat))
}

pub(super) fn caveats(subjects: &[SubjectInfo]) -> impl Iterator<Item = String> {
    let mends = subjects.iter().flat_map(|info| {
        let mends = info.mends.iter();
        mends.map(|advice| {
            format!(
                "The manifest of {} was mended for this run. {advice}",
                info.name
            )
        })
    });
    subjects.iter().filter_map(caveat).chain(mends)
}

/// The versions of the programs among the subjects, as a sentence.
pub(super) fn versions(subjects: &[SubjectInfo]) -> Option<String> {
    let mut versions = Vec::new();
    for info in subjects {
        if let Some(version) = &info.version {
            versions.push(format!("{} {version}", info.name));
        }
    }
    if versions.is_empty() {
        return None;
    }
    Some(format!("Versions: {}.", versions.join(", ")))
}

/// The command that shows a case on the subject that these words name.
pub(super) fn show_command(case: &str, corpus: Option<&str>, subject: &[String]) -> String {
    let mut words = vec!["hashlab", "show", case];
    if let Some(path) = corpus {
        words.extend(["--corpus", path]);
    }
    words.extend(subject.iter().map(String::as_str));
    shell_words(words)
}

/// A name as the upper and lower line of a heading. A short one is all on the lower line.
pub(super) fn on_two_lines(name: &str) -> [String; 2] {
    let at = if let Some(plus) = name.find('+') {
        plus
    } else if name.len() <= SHORT_NAME {
        0
    } else {
        let breaks = name
            .match_indices(['-', ' '])
            .map(|(at, _)| at)
            .filter(|&at| at > 0);
        breaks
            .min_by_key(|at| at.abs_diff(name.len() / 2))
            .unwrap_or(0)
    };
    let (upper, lower) = name.split_at(at);
    [upper.to_owned(), lower.trim_start().to_owned()]
}

/// Which of a subject's forms and arguments were tried, and which were not.
pub(super) fn coverage(info: &SubjectInfo) -> Vec<String> {
    let lists = [
        ("Further forms of edit tried", &info.forms),
        ("Arguments tried", &info.tried),
        ("Not tried", &info.untried),
    ];
    let given = lists.into_iter().filter(|(_, names)| !names.is_empty());
    given
        .map(|(title, names)| format!("{title}: {}.", names.join(", ")))
        .collect()
}
