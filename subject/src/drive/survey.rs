//! Holds the rows of a reply against the file: which lines it shows, and which rows differ from their lines.

use std::ops::Range;
use std::rc::Rc;

use bstr::ByteSlice;
use foldhash::{HashMap, HashSet};
use hashlab_corpus::{Document, OTHER_BREAKS, Rows};

use super::row::{RowText, bare};
use super::{Driver, Page, ReplyKind, Row};
use crate::call::Call;

/// How far into the words that a row adds its mark of a cut may stand, as in `... [the line was cut]`.
const REACH_OF_A_MARK: usize = 24;

/// How well a row shows its line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fidelity {
    Exact,
    /// It says that it is cut, or the line has bytes that no reply could carry as they are.
    Lossy,
    False,
}

/// What one reply showed of a file.
#[derive(Default)]
pub struct Survey {
    /// The indexes of the lines.
    pub lines: Vec<Range<usize>>,
    /// Set if its rows have a text that could be held against the file.
    pub rows: Option<Rows>,
}

impl Driver {
    pub fn fidelity(&self, row: RowText, line: &[u8]) -> Fidelity {
        let Some(shown) = row.text.filter(|shown| shown.as_bytes() != line) else {
            return Fidelity::Exact;
        };
        let Ok(line) = line.to_str() else {
            return Fidelity::Lossy;
        };
        let line = bare(line);
        if shown == line {
            return Fidelity::Exact;
        }
        let has_controls = line.contains(|each: char| {
            (each.is_control() && each != '\t') || OTHER_BREAKS.contains(&each)
        });
        let agreeing = shown
            .bytes()
            .zip(line.bytes())
            .take_while(|(a, b)| a == b)
            .count();
        let mut marks = self.patterns.cut.find_iter(shown);
        let is_marked =
            marks.any(|mark| mark.end() >= agreeing && mark.start() <= agreeing + REACH_OF_A_MARK);
        if has_controls || is_marked {
            Fidelity::Lossy
        } else {
            Fidelity::False
        }
    }

    /// Surveys a read that asked for the lines `asked`. It `repeats_a_judged_read` if the same reply was held against
    /// a file before, which shows that the manifest captures its text.
    pub fn survey_read(
        &self,
        page: &mut Page,
        now: &Rc<Document>,
        asked: Range<usize>,
        repeats_a_judged_read: bool,
    ) -> Survey {
        if page.patterns.is_empty() {
            return Survey {
                lines: vec![up_to_a_cut(&page.text, now, asked)],
                ..Survey::default()
            };
        }
        if now.has_other_breaks(now.len()) {
            return by_text_alone(page, now);
        }
        self.place_numberless(page, now);
        let mut rows = Vec::new();
        // Lines outside the rows are where a reply says that it has left something out.
        let mut notes = Vec::new();
        for line in page.texts() {
            match line {
                Ok(row) => rows.push(row),
                Err(note) => notes.push(note),
            }
        }
        if let Some(placed) = &page.placed {
            rows = placed.iter().map(Row::row_text).collect();
        }
        // A header such as `truncated: false` has the word, and says the opposite.
        let says_cut = |note: &&str| self.patterns.cut.is_match(note) && !note.contains("false");
        let admits_a_cut = notes.iter().any(says_cut);
        let mut survey = Survey {
            lines: runs(rows.iter().map(|row| row.line), now),
            ..Survey::default()
        };
        let last = rows.iter().map(|row| row.line).max().unwrap_or(0);
        if !repeats_a_judged_read && !self.can_be_verified(&rows, now) {
            return survey;
        }

        let says_where_it_stops = page.was_json
            || admits_a_cut
            || notes.iter().any(|note| note.contains(char::is_numeric));
        survey.rows = Some(Rows {
            file: now.clone(),
            differing: self.differing(&rows, now),
            admits_a_cut,
            ends_silently_at: (last < asked.end.min(now.len()) && !says_where_it_stops)
                .then_some(last),
        });
        survey
    }

    /// Surveys the reply to a change or a search. It may also quote rows of the `earlier` states of the file, or from
    /// the call that was `sent`, and those are neither offered nor false.
    pub fn survey_reply(
        &self,
        page: &mut Page,
        now: &Rc<Document>,
        earlier: &[&Document],
        sent: &Call,
    ) -> Survey {
        let sent = std::cell::LazyCell::new(|| sent.arguments.to_string());
        self.place_numberless(page, now);
        if now.has_other_breaks(now.len()) {
            return by_text_alone(page, now);
        }
        let is_quoted = |row: &Row| {
            let was_shown = |text: &&Document| {
                text.text(row.line.wrapping_sub(1)).is_some() && self.is_true(row.row_text(), text)
            };
            // An echo of several rows in one string may run on into the words of the refusal.
            let after_a_break = format!("\\n{}{}", row.anchor, row.separator());
            earlier.iter().any(was_shown)
                || sent.contains(&row.whole())
                || sent.contains(&after_a_break)
        };
        let (quoted, mut offered): (Vec<_>, Vec<_>) = page
            .rows()
            .partition(|row| !self.is_true(row.row_text(), now) && is_quoted(row));

        let texts: Vec<_> = offered.iter().map(Row::row_text).collect();
        let rows = self.can_be_verified(&texts, now).then(|| Rows {
            file: now.clone(),
            differing: self.differing(&texts, now),
            admits_a_cut: false,
            ends_silently_at: None,
        });
        // After a change, a model takes any row for the line that has its text, whatever number it bears.
        if page.kind == ReplyKind::Change && !quoted.is_empty() {
            let index = LineIndex::new(now);
            for row in quoted {
                if let Some(line) = index.only_place_of(std::slice::from_ref(&row)) {
                    offered.push(Row { line, ..row });
                }
            }
        }
        let lines = runs(offered.iter().map(|row| row.line), now);
        page.placed = Some(offered);
        Survey { lines, rows }
    }

    fn differing(&self, rows: &[RowText], now: &Document) -> Vec<(usize, String)> {
        let differing = rows.iter().filter(|&&row| !self.is_true(row, now));
        differing
            .map(|row| (row.line, row.text.unwrap_or_default().to_owned()))
            .collect()
    }

    /// Rows with no number are placed by their text, unless they are a read's and the count from its start fits.
    pub(crate) fn place_numberless(&self, page: &mut Page, now: &Document) {
        if page.has_numbers() {
            return;
        }
        let lines: Vec<_> = page.lines().map(Result::ok).collect();
        if page.is_read()
            && lines
                .iter()
                .flatten()
                .all(|row| self.is_true(row.row_text(), now))
        {
            return;
        }
        let index = LineIndex::new(now);
        let mut placed = Vec::new();
        // Anything between two rows may stand for rows that were left out.
        for run in lines.split(Option::is_none) {
            let run: Vec<_> = run.iter().flatten().cloned().collect();
            if let Some(first) = index.only_place_of(&run) {
                placed.extend(run.into_iter().zip(first..).map(|(row, line)| Row {
                    number: line,
                    line,
                    ..row
                }));
            }
        }
        // A read whose rows fit nowhere else is showing them falsely, and is taken by its count.
        if !page.is_read() || !placed.is_empty() {
            page.placed = Some(placed);
        }
    }

    fn is_true(&self, row: RowText, file: &Document) -> bool {
        match file.text(row.line.wrapping_sub(1)) {
            Some(line) => self.fidelity(row, line) != Fidelity::False,
            // Some tools count what follows the final newline as one more, empty, line.
            None => row.line == file.len() + 1 && row.text.is_none_or(str::is_empty),
        }
    }

    /// If not one row has its line's text, it is the manifest that does not capture the text, as with a space after
    /// the separator. That is no reason to accuse the tool.
    fn can_be_verified(&self, rows: &[RowText], now: &Document) -> bool {
        rows.iter()
            .any(|row| match (row.text, now.text(row.line.wrapping_sub(1))) {
                (Some(shown), Some(line)) => !shown.is_empty() && shown.as_bytes() == line,
                _ => false,
            })
    }
}

/// The line numbers of each text in a file.
struct LineIndex<'a> {
    file: &'a Document,
    numbers: HashMap<&'a [u8], Vec<usize>>,
}

impl<'a> LineIndex<'a> {
    fn new(file: &'a Document) -> Self {
        let mut numbers = HashMap::<_, Vec<_>>::default();
        for (text, number) in file.texts().zip(1..) {
            numbers.entry(text).or_default().push(number);
        }
        Self { file, numbers }
    }

    /// The number of the first of these rows, if their texts stand together in just one place.
    fn only_place_of(&self, rows: &[Row]) -> Option<usize> {
        let texts: Vec<_> = rows
            .iter()
            .map(|row| row.bare_text().map(str::as_bytes))
            .collect::<Option<_>>()?;
        let fits = |&first: &usize| {
            texts
                .iter()
                .zip(first - 1..)
                .all(|(text, index)| self.file.text(index) == Some(text))
        };
        let mut places = self
            .numbers
            .get(texts.first()?)?
            .iter()
            .copied()
            .filter(fits);
        let only = places.next()?;
        places.next().is_none().then_some(only)
    }
}

/// The lines that a read of bare text has shown. It was cut if it has the first of them, and then only a notice.
fn up_to_a_cut(reply: &str, file: &Document, asked: Range<usize>) -> Range<usize> {
    const MOST_LINES_OF_A_NOTICE: usize = 3;
    let pairs = reply.lines().zip(asked.start..asked.end.min(file.len()));
    let shown = pairs
        .take_while(|&(line, index)| file.text(index) == Some(line.as_bytes()))
        .count();
    let rest: Vec<_> = reply.lines().skip(shown).collect();
    let bytes_left: usize = (asked.start + shown..asked.end.min(file.len()))
        .filter_map(|index| file.text(index))
        .map(<[u8]>::len)
        .sum();
    let has_no_room_for_more = rest.concat().len() < bytes_left || rest.first() == Some(&"");
    if shown > 0 && rest.len() <= MOST_LINES_OF_A_NOTICE && has_no_room_for_more {
        asked.start..asked.start + shown
    } else {
        asked
    }
}

/// Where a tool may end lines that the oracle does not, its numbers say nothing, and nothing can be called false.
fn by_text_alone(page: &Page, now: &Document) -> Survey {
    let rows: Vec<_> = page.rows().collect();
    let first_piece = |text: &str| {
        text.split(OTHER_BREAKS)
            .next()
            .unwrap_or_default()
            .to_owned()
    };
    let shown: HashSet<_> = rows
        .iter()
        .filter_map(Row::bare_text)
        .map(first_piece)
        .collect();
    let has_no_text = !rows.is_empty() && shown.is_empty();
    let lines = now
        .texts()
        .zip(1..)
        .filter(|(line, _)| has_no_text || shown.contains(&first_piece(&line.to_str_lossy())));
    Survey {
        lines: runs(lines.map(|(_, number)| number), now),
        ..Survey::default()
    }
}

/// Line numbers as runs of indexes. Those that the file does not have are left out.
fn runs(numbers: impl Iterator<Item = usize>, file: &Document) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for number in numbers.filter(|number| (1..=file.len()).contains(number)) {
        match runs.last_mut() {
            Some(run) if run.end + 1 == number => run.end = number,
            _ => runs.push(number - 1..number),
        }
    }
    runs
}
