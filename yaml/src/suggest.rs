//! Messages for a mistyped key or name.

const CLOSE_ENOUGH: f64 = 0.5;
const MOST_CHARACTERS_COMPARED: usize = 200;
const MOST_CHOICES_LISTED: usize = 40;

/// The choice that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word
        .to_lowercase()
        .chars()
        .take(MOST_CHARACTERS_COMPARED)
        .collect();
    let scored = choices.into_iter().map(|choice| {
        (
            strsim::normalized_damerau_levenshtein(&word, choice),
            choice,
        )
    });
    scored
        .filter(|(score, _)| *score >= CLOSE_ENOUGH)
        .max_by(|(one, _), (other, _)| one.total_cmp(other))
        .map(|(_, choice)| choice)
}

/// Says that `word` is no known `what`, with the nearest choice and the valid ones.
pub fn unknown<'a>(what: &str, word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_QUOTE: usize = 200;
    let word = &word[..word.floor_char_boundary(LONGEST_QUOTE)];
    let choices: Vec<_> = choices.into_iter().collect();
    let mut message = format!("unknown {what} `{word}`");
    if choices.len() <= MOST_CHOICES_LISTED {
        message += &format!(", expected one of `{}`", choices.join("`, `"));
    }
    message + &hint(word, choices)
}

/// Adds the nearest choice to serde's own "unknown field" and "unknown variant" messages.
pub(crate) fn improve(message: String) -> String {
    let Some(at) = message
        .find("unknown field `")
        .or_else(|| message.find("unknown variant `"))
    else {
        return message;
    };
    // The message quotes the wrong word and then each choice, between backticks.
    let mut quoted = message[at..].split('`').skip(1).step_by(2);
    let hint = quoted
        .next()
        .map(|word| hint(word, quoted))
        .unwrap_or_default();
    message
        .replacen("unknown field", "unknown key", 1)
        .replacen("unknown variant", "unknown value", 1)
        + &hint
}

fn hint<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    nearest(word, choices)
        .map(|choice| format!("; did you mean `{choice}`?"))
        .unwrap_or_default()
}

pub(crate) const QUOTE_PLACEHOLDERS: &str =
    "; put quotes around a placeholder, as in \"{{path}}\", or YAML reads a mapping";

pub(crate) fn has_bare_placeholder(line: &str) -> bool {
    let outside_quotes: String = line.split(['"', '\'']).step_by(2).collect();
    !line.trim_start().starts_with('#') && outside_quotes.contains("{{")
}

/// Names what pasting often leaves on or just above a faulty line, which the parser's own words do not.
pub(crate) fn pasted_cause(text: &str, line: usize) -> &'static str {
    let cause = |line: &str| match line.trim_start_matches(' ') {
        rest if rest.starts_with('\t') => Some("; YAML is indented with spaces, not tabs"),
        rest if rest.starts_with("```") => Some("; take off the Markdown fence"),
        rest if rest.starts_with('\u{a0}') || rest.contains(":\u{a0}") => {
            Some("; a no-break space stands for a space")
        }
        rest if has_bare_placeholder(rest) => Some(QUOTE_PLACEHOLDERS),
        _ => None,
    };
    text.lines()
        .take(line)
        .skip(line.saturating_sub(2))
        .filter_map(cause)
        .last()
        .unwrap_or_default()
}
