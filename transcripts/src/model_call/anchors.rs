//! Takes apart what a model sent as an anchor, and finds the lines that each part points to.

use std::sync::LazyLock;

use hashlab_corpus::Quote;
use regex::Regex;

use super::rows::View;

/// How far a line may be from the numbered one, for its hash to be a neighbour's.
pub(crate) const NEIGHBOURHOOD: usize = 3;
/// What models put in front of an anchor.
const LEADING_MARKS: [char; 8] = [' ', '\t', '>', '+', '-', '*', '"', '`'];
/// What stands between number and hash in one format or another.
const MARKS: [char; 4] = ['#', ':', '@', '.'];
/// A shorter quotation could be part of any line.
const SHORTEST_PART: usize = 3;
/// Longer lines are not compared letter by letter, which takes quadratic time.
const LONGEST_COMPARED: usize = 200;

/// The rest of a call, which has slipped into a string.
static SYNTAX: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\A[^|│]*?(?:["']\s*[:,}\]]|&\w+[:=]|</\w)"#).expect("the pattern is valid")
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Exact,
    /// The right anchor, its separator, and some text.
    Row,
    /// The right number and hash, with stray marks.
    Decorated,
    /// The right anchor, and then more of the call.
    WithSyntax,
    Several,
    NeighbourHash,
    FalseHash,
    PastEnd,
    /// It numbers a line that was never shown, so nothing tells whether it fits.
    Unshown,
    BareNumber,
    HashOnly,
    Scrambled,
    Text,
}

#[derive(Debug, Clone)]
pub struct SentAnchor {
    pub form: Form,
    pub number: Option<usize>,
    pub hash: Option<String>,
    pub quoted: Option<String>,
    /// The lines that have its hash, the likeliest first. For several anchors in one, the lines that they name.
    pub by_hash: Vec<usize>,
}

impl SentAnchor {
    pub fn read(sent: &str, view: &View) -> Self {
        Self::several(sent, view).unwrap_or_else(|| Self::single(sent, view))
    }

    fn new(form: Form, number: Option<usize>, quoted: Option<&str>) -> Self {
        Self {
            form,
            number,
            hash: None,
            quoted: quoted.map(String::from),
            by_hash: Vec::new(),
        }
    }

    /// The line whose number and hash it has.
    pub(crate) fn fitting_line(&self) -> Option<usize> {
        let fits = matches!(self.form, Form::Exact | Form::Row | Form::Decorated);
        self.number.filter(|_| fits)
    }

    fn several(sent: &str, view: &View) -> Option<Self> {
        let is_multiline = sent.trim().contains('\n');
        let pieces: Vec<_> = if is_multiline {
            sent.trim().lines().collect()
        } else if sent.contains("\":") || sent.contains("':") {
            return None;
        } else {
            let before_text = sent.split(['|', '│']).next()?;
            before_text.split([',', '.', '-', '"', ' ']).collect()
        };
        let read: Vec<_> = pieces
            .iter()
            .map(|piece| Self::single(piece, view))
            .collect();
        let lines: Vec<_> = read.iter().filter_map(Self::fitting_line).collect();
        let starts_with_anchor = read[0].fitting_line().is_some();
        let is_one_row = !is_multiline && Self::single(sent, view).form == Form::Row;
        let is_several = !is_one_row && (lines.len() > 1 || (is_multiline && starts_with_anchor));
        is_several.then(|| Self {
            by_hash: lines.clone(),
            ..Self::new(Form::Several, lines.first().copied(), None)
        })
    }

    fn single(sent: &str, view: &View) -> Self {
        let sent = sent.trim_end_matches(['\r', '\n']);
        let unmarked = sent
            .trim_start_matches("#HL")
            .trim_start_matches(LEADING_MARKS);
        let bare = match unmarked.strip_prefix('L') {
            Some(rest) if leading_digits(rest) > 0 && view.pattern.has_number => rest,
            _ => unmarked,
        };
        if let Some(anchor) = Self::shown(sent, view) {
            return anchor;
        }
        if let Some(mut anchor) = Self::shown(bare, view).or_else(|| Self::respelled(bare, view)) {
            if anchor.form != Form::WithSyntax {
                anchor.form = Form::Decorated;
            }
            return anchor;
        }
        let as_text = Self::new(Form::Text, None, Some(sent));
        let has_its_words = |line: &str| line.split_whitespace().eq(sent.split_whitespace());
        let is_a_line = view.text.known().any(|(_, line)| has_its_words(line));
        let is_hash_or_number =
            !view.lines_with_hash(bare).is_empty() || leading_digits(bare) == bare.len();
        if is_a_line && !is_hash_or_number {
            return as_text;
        }
        Self::by_parts(bare, view).unwrap_or(as_text)
    }

    /// A text that starts with the anchor of a row.
    fn shown(text: &str, view: &View) -> Option<Self> {
        let (number, separator, rest) = view.rows.iter().find_map(|(&number, row)| {
            let rest = text.strip_prefix(&row.anchor)?;
            let goes_on = rest.starts_with(char::is_alphanumeric);
            (!goes_on).then_some((number, &row.separator, rest))
        })?;
        let (form, quoted) = match rest.strip_prefix(separator) {
            Some(quoted) => (Form::Row, Some(quoted)),
            None if rest.is_empty() => (Form::Exact, None),
            None if SYNTAX.is_match(rest) => (Form::WithSyntax, None),
            None => {
                let attached = rest.strip_prefix([' ', ':', '=', '#', '|', '│']);
                let quoted = attached.filter(|text| !text.trim().is_empty());
                (Form::Decorated, quoted)
            }
        };
        Some(Self::new(form, Some(number), quoted))
    }

    /// A row's number and hash, with other marks or spaces between them.
    fn respelled(text: &str, view: &View) -> Option<Self> {
        let (digits, rest) = text.split_at(leading_digits(text));
        let number = digits.parse().ok()?;
        let hash = &view.rows.get(&number)?.hash;
        let mut rest = rest.trim_start_matches(|each: char| !each.is_alphanumeric());
        for letter in hash.chars() {
            rest = rest.trim_start_matches(' ').strip_prefix(letter)?;
        }
        let is_whole = !hash.is_empty() && !rest.starts_with(char::is_alphanumeric);
        is_whole.then(|| Self::new(Form::Decorated, Some(number), None))
    }

    /// An anchor that fits no row. None if it has neither a number nor a hash.
    fn by_parts(text: &str, view: &View) -> Option<Self> {
        let separators = [view.separator(), "|", "│"].into_iter();
        let split = separators.filter_map(|separator| text.split_once(separator));
        let (tag, quoted) = match split.min_by_key(|(tag, _)| tag.len()) {
            Some((tag, quoted)) => (tag.trim(), Some(quoted)),
            None => (text.trim(), None),
        };
        let (first, second) = two_parts(tag, view);
        let number = first.parse::<usize>().ok();
        let is_shown_hash = |word: &str| !view.lines_with_hash(word).is_empty();
        let with_hash = |form, number, hash: &str| {
            let mut anchor = Self::new(form, number, quoted);
            anchor.hash = Some(hash.into());
            anchor.by_hash = view.lines_with_hash(hash);
            anchor
        };

        let Some(second) = second else {
            // Digits alone are a hash only if they are no line's number, or the text with them says so.
            let hash_alone = with_hash(Form::HashOnly, None, first);
            let text_agrees = || {
                let by_text = hash_alone.by_text(view);
                hash_alone.by_hash.iter().any(|line| by_text.contains(line))
            };
            return match number {
                Some(number) if is_shown_hash(first) && number > view.text.len() => {
                    Some(hash_alone)
                }
                Some(_) if text_agrees() => Some(hash_alone),
                Some(number) => Some(Self::of_number(number, quoted, view)),
                None if !view.is_hash_shaped(first) => None,
                None if view.pattern.has_number => Some(hash_alone),
                None => Some(with_hash(Form::FalseHash, None, first)),
            };
        };

        let second_as_number = second.parse::<usize>().ok();
        let is_swapped =
            second_as_number.is_some_and(|line| view.lines_with_hash(first).contains(&line));
        let is_no_number = number.is_none_or(|number| number > view.text.len() + 1);
        let is_scrambled =
            is_swapped || first == second || (is_no_number && !is_shown_hash(second));
        if is_shown_hash(first) && is_scrambled {
            return Some(with_hash(Form::Scrambled, second_as_number, first));
        }
        let Some(number) = number else {
            let is_word = first.chars().all(char::is_alphanumeric);
            let is_numberless = is_word && is_shown_hash(second);
            return is_numberless.then(|| with_hash(Form::HashOnly, None, second));
        };
        let mut anchor = with_hash(Form::FalseHash, Some(number), second);
        // The next line's hash is by far the likelier of two at the same distance.
        anchor
            .by_hash
            .sort_by_key(|&line| (line.abs_diff(number), line < number));
        let is_near = |line: &usize| line.abs_diff(number) <= NEIGHBOURHOOD;
        if anchor.by_hash.iter().any(is_near) {
            anchor.by_hash.retain(is_near);
            anchor.form = Form::NeighbourHash;
        } else if !view.rows.contains_key(&number) {
            anchor.form = beyond_the_rows(number, view);
        }
        Some(anchor)
    }

    fn of_number(number: usize, quoted: Option<&str>, view: &View) -> Self {
        let form = match view.text.line(number) {
            Some(_) if view.pattern.has_hash => Form::BareNumber,
            Some(_) => Form::Exact,
            None => beyond_the_rows(number, view),
        };
        Self::new(form, Some(number), quoted)
    }

    /// The lines that its text fits best, those with its hash or nearest to its number first.
    pub fn by_text(&self, view: &View) -> Vec<usize> {
        self.closest_lines(view).1
    }

    /// How well its text fits the line that fits best.
    pub fn quote(&self, view: &View) -> Option<Quote> {
        let quoted = self.quoted.as_ref()?;
        Some(match self.fitting_line() {
            Some(number) => quote_of(quoted, view.text.line(number).unwrap_or_default()),
            None => self.closest_lines(view).0,
        })
    }

    fn closest_lines(&self, view: &View) -> (Quote, Vec<usize>) {
        let Some(quoted) = self.quoted.as_ref().filter(|text| !text.trim().is_empty()) else {
            return (Quote::Absent, Vec::new());
        };
        let (quote, mut lines) = lines_like(quoted, view);
        lines.sort_by_key(|line| {
            let distance = self.number.map(|number| number.abs_diff(*line));
            (distance, !self.by_hash.contains(line))
        });
        (quote, lines)
    }
}

/// The lines that are most like a text, and how like it they are.
pub(super) fn lines_like(text: &str, view: &View) -> (Quote, Vec<usize>) {
    let lines = view.text.known();
    let quotes: Vec<_> = lines
        .map(|(number, line)| (number, quote_of(text, line)))
        .collect();
    for best in [Quote::Exact, Quote::Respaced, Quote::Part, Quote::Altered] {
        let fitting = quotes.iter().filter(|(_, quote)| *quote == best);
        let numbers: Vec<_> = fitting.map(|(number, _)| *number).collect();
        if !numbers.is_empty() {
            return (best, numbers);
        }
    }
    (Quote::Absent, Vec::new())
}

fn quote_of(quoted: &str, line: &str) -> Quote {
    let is_half_alike = || {
        quoted.len().max(line.len()) <= LONGEST_COMPARED
            && strsim::normalized_levenshtein(quoted.trim(), line.trim()) > 0.5
    };
    if quoted == line {
        Quote::Exact
    } else if without_spaces(quoted) == without_spaces(line) {
        Quote::Respaced
    } else if quoted.trim().len() >= SHORTEST_PART && line.contains(quoted.trim()) {
        Quote::Part
    } else if is_half_alike() {
        Quote::Altered
    } else {
        Quote::Absent
    }
}

pub fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

fn beyond_the_rows(number: usize, view: &View) -> Form {
    if view.text.is_complete && number > view.text.len() {
        Form::PastEnd
    } else {
        Form::Unshown
    }
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// What stands where the number belongs, and what stands where the hash does.
fn two_parts<'a>(tag: &'a str, view: &View) -> (&'a str, Option<&'a str>) {
    if let Some((first, second)) = tag.split_once(MARKS) {
        let (first, second) = (first.trim(), second.trim());
        let hash_comes_first = view.rows.iter().next().is_some_and(|(number, row)| {
            !row.hash.is_empty() && row.anchor == format!("{}.{number}", row.hash)
        });
        return match (first, second) {
            ("", only) | (only, "") => (only, None),
            _ if hash_comes_first => (second, Some(first)),
            _ => (first, Some(second)),
        };
    }
    let has_no_mark = view.pattern.has_number && view.pattern.has_hash && view.mark().is_empty();
    let hash_length = view.hash_length();
    let digits = leading_digits(tag);
    if !has_no_mark || digits == tag.len() || tag.len() <= hash_length {
        return (tag, None);
    }
    // A hash may itself start with a digit.
    let at = if digits > 0 {
        digits.min(tag.len() - hash_length)
    } else {
        hash_length
    };
    match tag.split_at_checked(at) {
        Some((first, second)) if digits > 0 || first == second || leading_digits(second) > 0 => {
            (first, Some(second))
        }
        _ => (tag, None),
    }
}
