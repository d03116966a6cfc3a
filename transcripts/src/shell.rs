//! What can be told of a logged shell command: that it only looks, or that it prints lines of one file.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

/// A command that starts with one of these changes no file, unless its output is sent to one.
static ONLY_LOOKS: LazyLock<Regex> = LazyLock::new(|| {
    let programs =
        r"cat|cd|echo|grep|head|ls|nl|pwd|rg|tail|wc|git (?:diff|grep|log|ls-files|show|status)";
    let sed = r"sed -n (?:''|[0-9,]+p)(?: +[^- ]\S*)*";
    Regex::new(&format!(r"^(?:(?:{programs})(?: [^>]*)?|{sed}|)$")).expect("the pattern is valid")
});
/// Quoted text, and errors that are sent to no file.
static INERT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\\.|'[^']*'|"(?:[^"\\]|\\.)*"|2>(?:&1| ?/dev/null)"#)
        .expect("the pattern is valid")
});

/// The command of a call to a shell.
pub(super) fn command_of(arguments: &Value) -> Option<String> {
    match arguments.get("cmd").or(arguments.get("command"))? {
        Value::String(command) => Some(command.clone()),
        Value::Array(words) => {
            let words: Vec<_> = words.iter().filter_map(Value::as_str).collect();
            match words[..] {
                [_, "-c" | "-lc", command] => Some(command.into()),
                _ => Some(shlex::try_join(words).unwrap_or_default()),
            }
        }
        _ => None,
    }
}

pub(super) fn only_looks(command: &str) -> bool {
    let runs_another = ["`", "$(", "<("].iter().any(|sign| command.contains(sign));
    let bare = INERT.replace_all(command, "''");
    let mut parts = bare.split([';', '&', '|', '\n']);
    !runs_another && parts.all(|part| ONLY_LOOKS.is_match(part.trim()))
}

/// Lines of a file that a command prints just as they are.
#[derive(Debug, PartialEq)]
pub(super) struct Printed {
    pub(super) path: String,
    pub(super) first: usize,
    /// None if it prints to the end.
    pub(super) last: Option<usize>,
}

impl Printed {
    pub(super) fn by(command: &str) -> Option<Self> {
        let words = shlex::split(command)?;
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let (path, first, last) = match words[..] {
            ["cat", path] | ["cat", "--", path] => (path, 1, None),
            ["sed", "-n", script, path] => {
                let (first, last) = script.strip_suffix('p')?.split_once(',')?;
                (path, first.parse().ok()?, Some(last.parse().ok()?))
            }
            _ => return None,
        };
        let is_one_file = !path.contains(['*', '?', '{', '$', '~', ';', '|', '&', '>', '<']);
        (is_one_file && first > 0).then(|| Self {
            path: path.into(),
            first,
            last,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::only_looks;

    #[test]
    fn a_command_only_looks_if_every_part_does() {
        for command in [
            "rg -n 'a|b > c' src 2>/dev/null | head -5",
            "cd x && sed -n '1,9p' a.txt",
        ] {
            assert!(only_looks(command), "{command}");
        }
        for command in [
            "cat a > b",
            "ls; git stash",
            "sed -i s/a/b/ f",
            "sed -n '1p' -i f",
            "echo $(make)",
            "catalog",
        ] {
            assert!(!only_looks(command), "{command}");
        }
    }
}
