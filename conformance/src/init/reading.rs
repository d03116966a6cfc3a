//! Finds the call that reads a file, and learns its rows and tokens.

use anyhow::Result;
use hashlab_subject::call::Response;
use hashlab_subject::manifest::{JsonRows, PathStyle};
use hashlab_text::cut;
use regex::Regex;
use serde_json::{Value, json};

use super::draft::Draft;
use super::guess::{Fill, Guess, Spelling, Wanted};
use super::json_rows::{rows_in_json, spelled};
use super::lab::{Lab, sample_lines};
use super::propose::guesses;
use super::roles::{Purpose, Role};
use super::rows::RowShape;
use super::schema::{Kind, Slot, Step};
use super::tokens::{self, Token};
use super::tools::{Job, Offered, for_job};
use super::words::{ABSOLUTE, READ, RELATIVE, SHOWS_ANCHORS, Words};

/// Enough for numbers of three widths, and for most of a hash's alphabet.
const LONG_SAMPLE: usize = 120;
const GUESSES_FOR_A_TOOL: usize = 4;
/// Lines that a tool may tag or show in a way of its own. The first has what JSON and XML escape.
const AWKWARD_LINES: [&str; 8] = [
    r#"say "a<b" & \c"#,
    "",
    "twin",
    "twin",
    "",
    "  }",
    "  }",
    "last",
];

/// A way to read that has shown the sample.
pub(super) struct Reader {
    pub(super) tool: String,
    pub(super) arguments: Value,
    pub(super) json: Option<JsonRows>,
    pub(super) shape: RowShape,
    /// The pattern of `shape`, if its rows have anchors.
    pub(super) row: Option<Regex>,
    pub(super) tokens: Vec<Token>,
    /// The lines in which a reply shows its tokens, with placeholders for those and for the path.
    pub(super) headers: Vec<String>,
    /// The arguments that might say which part to read.
    pub(super) page_slots: Vec<Slot>,
    /// The name of the argument that takes the path.
    pub(super) path_key: Words,
    paths: PathStyle,
}

impl Reader {
    /// The best way to read, or else the likeliest call that failed to, with its reply.
    pub(super) fn find(
        lab: &mut Lab,
        tools: &[Offered],
        draft: &mut Draft,
    ) -> Result<Result<Self, Option<String>>> {
        let in_text = Self::find_in_replies(lab, tools)?;
        if !lab.has_met_structured_replies {
            return Ok(in_text);
        }
        lab.take_structured_replies(true);
        let structured = Self::find_in_replies(lab, tools)?;
        let worth = |found: &Result<Self, _>| found.as_ref().ok().map(Self::worth);
        if worth(&structured) > worth(&in_text) {
            draft.set("structured_replies", json!(true));
            return Ok(structured);
        }
        if worth(&structured) < worth(&in_text) {
            draft.note("Its rows are in the text of a result, and not in its `structuredContent`. Claude Code gives its model only the latter, so the verdicts hold for other hosts.");
        }
        lab.take_structured_replies(false);
        if let Ok(reader) = &in_text {
            lab.spell_paths(reader.paths);
        }
        Ok(in_text)
    }

    fn find_in_replies(lab: &mut Lab, tools: &[Offered]) -> Result<Result<Self, Option<String>>> {
        let mut best: Option<Self> = None;
        let mut first_failure = None;
        for group in for_job(tools, Job::Read, None) {
            for tool in group {
                for guess in ways_to_read(tool) {
                    let reader = match Self::try_guess(lab, &guess)? {
                        Ok(reader) => reader,
                        Err(failure) => {
                            first_failure.get_or_insert(failure);
                            continue;
                        }
                    };
                    if best
                        .as_ref()
                        .is_none_or(|best| reader.worth() > best.worth())
                    {
                        best = Some(reader);
                    }
                    if best.as_ref().is_some_and(|best| best.shape.has_hash()) {
                        break;
                    }
                }
                // A tool whose name does not say that it reads is called only until one has shown the file.
                if best
                    .as_ref()
                    .is_some_and(|best| best.shape.has_hash() || !tool.name.has(READ))
                {
                    break;
                }
            }
            if let Some(mut reader) = best {
                lab.spell_paths(reader.paths);
                reader.allow_for_awkward_lines(lab)?;
                reader.learn_tokens(lab)?;
                return Ok(Ok(reader));
            }
        }
        Ok(Err(first_failure))
    }

    fn worth(&self) -> (bool, bool) {
        (self.shape.has_hash(), self.shape.has_number())
    }

    fn try_guess(lab: &mut Lab, guess: &Guess) -> Result<Result<Self, String>> {
        let lines = sample_lines(LONG_SAMPLE);
        let tool = guess.tool.info.name.clone();
        let arguments = guess.arguments(&Spelling::default(), "");
        let path_slot = guess.slot_of(Role::Path).cloned().unwrap_or_default();
        let about_the_path = Words::of(&path_slot.description);
        let mut styles = [PathStyle::Relative, PathStyle::Absolute];
        if about_the_path.has(ABSOLUTE) && !about_the_path.has(RELATIVE) {
            styles.reverse();
        }
        let mut failure = String::new();
        for paths in styles {
            lab.spell_paths(paths);
            let name = lab.new_file(&lines)?;
            let reply = lab.call_on_file(Job::Read, &tool, &arguments, &name)?.text;
            let json = rows_in_json(&reply, &lines);
            let mut samples = vec![(spelled(json.as_ref(), &reply), lines.clone())];
            if reply.contains(&lines[0]) {
                // What all the rows of one file share, such as its name, is not fixed.
                let other_lines = lines[LONG_SAMPLE / 2..].to_vec();
                let name = lab.new_file(&other_lines)?;
                let other = lab.call_on_file(Job::Read, &tool, &arguments, &name)?.text;
                samples.push((spelled(json.as_ref(), &other), other_lines));
            }
            let Some(shape) = RowShape::learn(&samples) else {
                failure = format!("`{tool}` {arguments} replied: {}", cut(&reply, 300));
                continue;
            };
            let row = regex_of(&shape);
            let has_no_role =
                |&(_, fill): &(&Slot, &Option<Fill>)| !matches!(fill, Some(Fill::Role(_)));
            let free = guess
                .form
                .slots
                .iter()
                .zip(&guess.fills)
                .filter(has_no_role);
            // A page is laid over the call key by key, which cannot reach into a list.
            let is_in_reach =
                |slot: &Slot| slot.place.iter().all(|step| matches!(step, Step::Key(_)));
            let page_slots = free
                .map(|(slot, _)| slot.clone())
                .filter(is_in_reach)
                .collect();
            return Ok(Ok(Self {
                tool,
                arguments,
                json,
                shape,
                row,
                tokens: Vec::new(),
                headers: Vec::new(),
                page_slots,
                path_key: path_slot.name,
                paths,
            }));
        }
        Ok(Err(failure))
    }

    pub(super) fn read(&self, lab: &mut Lab, name: &str) -> Result<Response> {
        lab.call_on_file(Job::Read, &self.tool, &self.arguments, name)
    }

    pub(super) fn spelled(&self, reply: &str) -> String {
        spelled(self.json.as_ref(), reply)
    }

    fn allow_for_awkward_lines(&mut self, lab: &mut Lab) -> Result<()> {
        let name = lab.new_file(&AWKWARD_LINES.map(String::from))?;
        let reply = self.spelled(&self.read(lab, &name)?.text);
        self.shape.escapes_text = [r#"\"a"#, "&lt;", "&amp;", r"\\c"]
            .iter()
            .any(|escaped| reply.contains(escaped));
        let rows_found = |shape: &RowShape| {
            regex_of(shape).map_or(0, |row| {
                reply.lines().filter(|line| row.is_match(line)).count()
            })
        };
        let loose = self.shape.with_any_hash();
        // One more is the empty row that some tools show below the last line.
        let all_rows = AWKWARD_LINES.len()..=AWKWARD_LINES.len() + 1;
        if rows_found(&self.shape) < AWKWARD_LINES.len() && all_rows.contains(&rows_found(&loose)) {
            self.shape = loose;
        }
        self.row = regex_of(&self.shape);
        Ok(())
    }

    fn learn_tokens(&mut self, lab: &mut Lab) -> Result<()> {
        let lines = sample_lines(12);
        let mut reordered = lines.clone();
        reordered.reverse();
        let name = lab.new_file(&lines)?;
        let reply = self.read(lab, &name)?.text;
        lab.put(&name, &reordered)?;
        let of_another_text = self.read(lab, &name)?.text;
        let other_name = lab.new_file(&reordered)?;
        let of_another_file = self.read(lab, &other_name)?.text;

        let is_row = |text: &str| lines.iter().any(|line| text.contains(line));
        self.tokens = tokens::learn(&reply, &name, &[of_another_text, of_another_file], &is_row);
        for token in &self.tokens {
            let value = token.value(&reply).unwrap_or_default();
            let line = reply
                .lines()
                .find(|line| line.contains(value) && !is_row(line) && !line.contains("{{"));
            let with_path = line.map(|line| line.replace(&lab.spell(&name), "{{path}}"));
            self.headers
                .extend(with_path.map(|line| line.replace(value, &token.placeholder_text())));
        }
        Ok(())
    }
}

fn regex_of(shape: &RowShape) -> Option<Regex> {
    if !shape.has_anchor() {
        return None;
    }
    Regex::new(&format!("^{}", shape.pattern())).ok()
}

/// The likeliest calls, and then the first with each flag that might turn anchors on.
fn ways_to_read(tool: &Offered) -> Vec<Guess<'_>> {
    let wanted = Wanted {
        purpose: Purpose::Read,
        roles: &[Role::Path],
        tokens: &[],
        precedent: None,
    };
    let mut ways = guesses(&[tool], &wanted);
    ways.truncate(GUESSES_FOR_A_TOOL);
    if let Some(first) = ways.first().cloned() {
        for (index, slot) in first.unfilled() {
            if slot.takes(Kind::Boolean) && slot.name.has(SHOWS_ANCHORS) {
                ways.push(first.with(index, Some(Fill::Fixed(json!(true))), 0));
            }
        }
    }
    ways
}
