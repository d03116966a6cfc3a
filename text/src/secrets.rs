//! Finds credentials, so that no report and no imported case holds one.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

const HIDDEN: &str = "[hidden]";
/// A shorter value, such as `true` or `8080`, is in too many innocent places to be sought in text.
const SHORTEST_SECRET: usize = 6;

/// Words in the name of a variable, an option or a key whose value is a secret.
const SECRET_NAME: &str = "key|token|secret|passw|passphrase|pwd|credential|auth|cookie|bearer|dsn";

/// Each pattern's first group is a credential, wherever it stands.
static SHAPES: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let patterns = [
        // The prefixes of OpenAI and Anthropic, Stripe, GitHub, GitLab, Slack, Hugging Face, npm and Groq.
        r"\b((?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|gsk_)[\w-]{12,})".to_owned(),
        r"\b((?:AKIA|ASIA)[A-Z0-9]{16})\b".into(),
        r"://[^/\s:@]*:([^/\s]+)@".into(),
        r"(?i)\b(?:bearer|basic) +([\w.~+/=-]*[0-9][\w.~+/=-]*)".into(),
        r"(?s)PRIVATE KEY[A-Z ]*-----(.*?)(?:-----|\z)".into(),
        // `password = "hunter"` has a literal, and so has `password: hunter2`. `password = other_name` has not.
        format!(r#"(?i)(?:{SECRET_NAME})[\w-]*\\?["']?\s*(?::\s*[\w&]+\s*)?[:=]+\s*\\?["'`]([^"'`\s\\]+)"#),
        format!(r"(?im)(?:{SECRET_NAME})[\w-]* *[:=] *([^\s(\[{{'\x22]*[0-9][^\s(\[{{'\x22]*) *$"),
        format!(r"(?i)(?:{SECRET_NAME})[\w-]*=([^\s&,;()\[{{'\x22]+)(?:[\s&]|\z)"),
    ];
    let compile = |pattern: &String| Regex::new(pattern).expect("the pattern is valid");
    patterns.iter().map(compile).collect()
});

fn is_secret_name(name: &str) -> bool {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?i){SECRET_NAME}")).expect("the pattern is valid"));
    NAME.is_match(name) && !["PWD", "OLDPWD"].contains(&name)
}

/// Whether a variable has the name of a secret, or holds something of the shape of one.
pub fn is_a_secret(name: &str, value: &str) -> bool {
    is_secret_name(name) || (!Path::new(value).exists() && !in_text(value).is_empty())
}

/// A long run of letters and digits in no order, as keys are made of. A name or a path has words in it.
fn looks_random(word: &str) -> bool {
    let changes_kind = |pair: &[u8]| pair[0].is_ascii_digit() != pair[1].is_ascii_digit();
    word.len() >= 20
        && word
            .as_bytes()
            .windows(2)
            .filter(|pair| changes_kind(pair))
            .count()
            >= 4
}

/// The credentials in a text, as far as their shape or their name tells.
pub fn in_text(text: &str) -> Vec<&str> {
    let is_in_a_key = |each: char| each.is_ascii_alphanumeric() || "+/_-".contains(each);
    let mut found: Vec<_> = text
        .split(|each| !is_in_a_key(each))
        .filter(|word| looks_random(word))
        .collect();
    for shape in &*SHAPES {
        let groups = shape
            .captures_iter(text)
            .filter_map(|captures| captures.get(1));
        found.extend(groups.flat_map(|group| group.as_str().split_whitespace()));
    }
    found.retain(|secret| secret.len() >= SHORTEST_SECRET);
    found
}

/// Whether a file of this name is made to hold credentials, so that any value in it may be one.
pub fn is_a_file_of_secrets(path: &str) -> bool {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let names = [
            r"\.env(?:rc|\..*)?|.*\.env|\.dev\.vars|\.(?:npm|net|pypi)rc|\.pgpass|\.htpasswd|\.git-credentials",
            r"id_[a-z0-9]+|.*\.(?:pem|key|tfvars)|(?:.*[._-])?(?:secrets?|credentials?)(?:\.(?:ya?ml|json|toml|ini|txt))?",
        ];
        Regex::new(&format!(r"(?i)(?:\A|[/\\])(?:{})\z", names.join("|")))
            .expect("the pattern is valid")
    });
    NAME.is_match(path)
}

/// The secrets among the words of a command, each with the position of its word.
fn in_command(words: &[String]) -> Vec<(usize, &str)> {
    let mut found = Vec::new();
    for (position, word) in words.iter().enumerate() {
        let option_before = words[..position]
            .last()
            .filter(|before| before.starts_with('-') && !before.contains('='));
        let value = match word.split_once(['=', ':']) {
            _ if option_before.is_some_and(|option| is_secret_name(option))
                && !word.starts_with("--") =>
            {
                word
            }
            Some((name, value)) if is_secret_name(name) && !name.contains(['/', ' ']) => {
                value.trim()
            }
            _ => "",
        };
        let is_a_path = |text: &str| text.starts_with("{{") || Path::new(text).exists();
        if !value.is_empty() && !is_a_path(value) {
            found.push((position, value));
        }
        if !is_a_path(word) {
            found.extend(
                in_text(word)
                    .into_iter()
                    .filter(|secret| !is_a_path(secret))
                    .map(|secret| (position, secret)),
            );
        }
    }
    found
}

/// A command as a report may show it.
pub fn command_without_secrets(words: &[String]) -> Vec<String> {
    let mut shown = words.to_vec();
    for (position, secret) in in_command(words) {
        if let Some(start) = shown[position].rfind(secret) {
            shown[position].replace_range(start..start + secret.len(), HIDDEN);
        }
    }
    shown
}

/// The secrets that a program under test could get hold of, and might print.
#[derive(Clone, Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    /// `named` has the variables that the user gave to the program.
    pub fn new(command: &[String], named: &[(String, String)]) -> Self {
        let mut secrets: BTreeSet<String> = in_command(command)
            .into_iter()
            .map(|(_, secret)| secret.to_owned())
            .collect();
        let own = std::env::vars_os().filter_map(|(name, value)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        });
        let own: Vec<_> = own.filter(|(name, _)| is_secret_name(name)).collect();
        for (name, value) in own.iter().chain(named) {
            let is_a_placeholder = value.starts_with("{{") && value.ends_with("}}");
            if is_a_placeholder
                || std::env::split_paths(value).any(|path| path.is_absolute() && path.exists())
            {
                continue;
            }
            if is_secret_name(name) {
                secrets.extend(value.lines().map(String::from));
            }
            secrets.extend(in_text(value).into_iter().map(String::from));
        }
        Self::of(secrets)
    }

    /// The same with more values, which are hidden whatever they look like.
    pub fn and(self, values: impl Iterator<Item = String>) -> Self {
        Self::of(self.0.into_iter().chain(values).collect())
    }

    fn of(mut secrets: BTreeSet<String>) -> Self {
        secrets.retain(|secret| secret.len() >= SHORTEST_SECRET);
        let in_json: Vec<_> = secrets
            .iter()
            .map(|secret| secret.escape_default().to_string())
            .collect();
        secrets.extend(in_json);
        let mut secrets = Vec::from_iter(secrets);
        // One may be part of another.
        secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        Self(secrets)
    }

    /// Stops hiding what a case itself says. With `--password=example`, a row with that word must still be the file's.
    pub fn forget_those_in(&mut self, bytes: &[u8]) {
        self.0
            .retain(|secret| memchr::memmem::find(bytes, secret.as_bytes()).is_none());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn hide(&self, mut text: String) -> String {
        for secret in &self.0 {
            if text.contains(secret) {
                text = text.replace(secret, HIDDEN);
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_keeps_all_but_its_secrets() {
        let shown = |line: &str| command_without_secrets(&shlex::split(line).unwrap()).join(" ");
        assert_eq!(
            shown("run --api-key=abc --token xyz --port 80"),
            "run --api-key=[hidden] --token [hidden] --port 80"
        );
        assert_eq!(
            shown("env DB=pg://me:hunter2@db -H 'Authorization: Bearer abc'"),
            "env DB=pg://me:[hidden]@db -H Authorization: [hidden]"
        );
        assert_eq!(
            shown("run -k 8f14e45fceea167a5a36dedd4bea2543"),
            "run -k [hidden]"
        );
        let plain = "npx -y @scope/server-filesystem@2026.1.14 --no-auth --verbose --key-file /";
        assert_eq!(shown(plain), plain);
    }

    #[test]
    fn a_literal_is_a_secret_and_a_name_is_not() {
        for line in [
            "password = 'hunter'",
            "\"apiKey\": \"hunter\",",
            "const TOKEN: &str = \"hunter\";",
            "export DB_PASSWORD=hunter",
        ] {
            assert_eq!(in_text(line), ["hunter"], "{line}");
        }
        assert_eq!(in_text("  password: hunter2\n"), ["hunter2"]);
        for line in [
            "password = other_name",
            "token: string;",
            "let key = sha256(text);",
            "sorted(rows, key=length)",
        ] {
            assert_eq!(in_text(line), [""; 0], "{line}");
        }
    }
}
