//! What the reply to a failed edit gives as the reason.

use std::sync::LazyLock;

use regex::{Regex, RegexSet};

use super::skipped::Reason;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Complaint {
    Declined,
    Cancelled,
    /// Such as that a file must be read first.
    HostRule,
    NoFile,
    NoChange,
    NotFound,
    SeveralMatches,
    /// An anchor or a tag does not fit the file.
    Mismatch,
    Malformed,
    Unknown,
}

/// The first that fits a line holds.
const WORDINGS: [(Complaint, &str); 10] = [
    (
        Complaint::Declined,
        r"user (doesn't|does not|did not) want|user (rejected|denied|declined|dismissed)|(rejected|denied|declined) by (the )?user",
    ),
    (
        Complaint::Cancelled,
        r"\b(aborted|cancell?ed|interrupted|timed out)\b|sibling tool call|skipped due to",
    ),
    (
        Complaint::Malformed,
        r"additional propert|InputValidationError",
    ),
    (
        Complaint::HostRule,
        r"not been read|must read|read (it|the file) (first|before)|modified since|unexpectedly modified|permission|\bdenied|not (allowed|permitted)|blocked|\bhook\b|plan mode|sandbox|read-only|outside (of )?the (project|work|root|allowed)|specified a rule|patch rejected|EACCES|EPERM|EROFS|ENOSPC",
    ),
    (
        Complaint::NoFile,
        r"file +not found|no such file|file does not exist|ENOENT",
    ),
    (
        Complaint::NoChange,
        r"no changes?\b|must be different|identical|no-?op\b|changes nothing",
    ),
    (
        Complaint::NotFound,
        r"not found|(not|failed to) find|no match|not in the file",
    ),
    (
        Complaint::SeveralMatches,
        r"([0-9]+|multiple|several) (matches|occurrences|times|places)|(not|must be) unique",
    ),
    (
        Complaint::Mismatch,
        r"mismatch|stale|changed (since|between)|(has|have) changed|does not match",
    ),
    (
        Complaint::Malformed,
        r"valid|expected|must|required|missing|needs|unknown|not known|unrecogni[sz]ed|unsupported|is not an? |schema|malformed|E_BAD|parse|argument|parameter",
    ),
];
/// Further down, a reply quotes the call or the file.
const LINES_READ: usize = 2;

static COMPILED: LazyLock<RegexSet> = LazyLock::new(|| {
    let patterns = WORDINGS.map(|(_, pattern)| format!("(?i-u){pattern}"));
    RegexSet::new(patterns).expect("the patterns are valid")
});
/// Quotations and paths, which may hold any word.
static USERS_WORDS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""[^"]*"|`[^`]*`|[^\s<>]*[^\s<>][/.][a-z_][^\s<>]*"#)
        .expect("the pattern is valid")
});

impl Complaint {
    pub(super) fn of(reply: &str) -> Self {
        let in_line = |line| {
            let own_words = USERS_WORDS.replace_all(line, "");
            let first = COMPILED.matches(&own_words).into_iter().next()?;
            Some(WORDINGS[first].0)
        };
        let mut lines = reply.trim_start().lines().take(LINES_READ);
        lines.find_map(in_line).unwrap_or(Self::Unknown)
    }

    /// Why the failure is no mistake of the model's, if it is none.
    pub(super) fn excuse(self) -> Option<Reason> {
        match self {
            Self::Declined => Some(Reason::Declined),
            Self::Cancelled => Some(Reason::Cancelled),
            Self::HostRule => Some(Reason::HostRule),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Complaint;

    #[test]
    fn the_users_own_words_decide_nothing() {
        let replies = [
            "Could not find the text in /srv/hook/cancelled.go.",
            "String to replace not found in file.\nString: permission denied by user",
            "Error: \"aborted\" was not found",
        ];
        for reply in replies {
            assert_eq!(Complaint::of(reply), Complaint::NotFound, "{reply}");
        }
    }
}
