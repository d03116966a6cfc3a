//! Finds the arguments that read a part of a file.

use anyhow::Result;
use hashlab_subject::manifest::template;
use serde_json::{Value, json};

use super::lab::{Lab, sample_lines};
use super::reading::Reader;
use super::schema::{Kind, Slot, at};
use super::tools::Job;
use super::words::{COUNT, END, OFFSET, RANGE, START, WINDOW};

const SAMPLE: usize = 40;
// No two of the first, the last, the count and the skipped lines are equal, so none can pass for another.
const FIRST: usize = 11;
const LAST: usize = 16;
const WIDEST_MARGIN: usize = 3;
const MOST_PAGE_GUESSES: usize = 60;

impl Reader {
    /// The arguments that show just the lines asked for; or else those and a margin; or else all from the first on.
    pub(super) fn learn_page(&self, lab: &mut Lab) -> Result<Option<Value>> {
        let mut with_a_margin = None;
        let mut with_no_end = None;
        for page in self.page_guesses().into_iter().take(MOST_PAGE_GUESSES) {
            let Some((first, last)) = self.lines_shown(lab, &page, LAST)? else {
                continue;
            };
            match (FIRST.checked_sub(first), last.checked_sub(LAST)) {
                (Some(0), Some(0)) => return Ok(Some(page)),
                (Some(above), Some(below)) if above == below && above <= WIDEST_MARGIN => {
                    with_a_margin.get_or_insert(page);
                }
                (Some(0), Some(_))
                    if page.as_object().is_some_and(|keys| keys.len() == 1) && last == SAMPLE =>
                {
                    with_no_end.get_or_insert(page);
                }
                _ => {}
            }
        }
        Ok(with_a_margin.or(with_no_end))
    }

    pub(super) fn refuses_a_page_past_the_end(&self, lab: &mut Lab, page: &Value) -> Result<bool> {
        Ok(self.lines_shown(lab, page, SAMPLE + 10)?.is_none())
    }

    /// The numbers of the first and the last line in the reply, when the page from `FIRST` to `last` is asked for.
    fn lines_shown(
        &self,
        lab: &mut Lab,
        page: &Value,
        last: usize,
    ) -> Result<Option<(usize, usize)>> {
        let values = |name: &str| match name {
            "skip" => Some(json!(FIRST - 1)),
            "first" => Some(json!(FIRST)),
            "last" => Some(json!(last)),
            _ => Some(json!(last + 1 - FIRST)),
        };
        let mut arguments = self.arguments.clone();
        hashlab_yaml::merge(
            &mut arguments,
            template::fill(page, &values).unwrap_or_default(),
        );
        let lines = sample_lines(SAMPLE);
        let name = lab.new_file(&lines)?;
        let reply = lab
            .call_on_file(Job::Read, &self.tool, &arguments, &name)?
            .text;
        let is_shown = |line: &String| reply.contains(line.as_str());
        let indexes = lines
            .iter()
            .position(is_shown)
            .zip(lines.iter().rposition(is_shown));
        Ok(indexes.map(|(first, last)| (first + 1, last + 1)))
    }

    fn page_guesses(&self) -> Vec<Value> {
        let page_of = |settings: &[(&Slot, Value)]| {
            let mut page = json!({});
            for (slot, value) in settings {
                *at(&mut page, &slot.place) = value.clone();
            }
            page
        };
        let numbers: Vec<_> = self
            .page_slots
            .iter()
            .filter(|slot| slot.takes(Kind::Number))
            .collect();
        // Each with the count of the names that do not agree with it.
        let mut guesses = Vec::new();
        for &start in &numbers {
            let doubt = usize::from(!start.name.has_any(&[START, OFFSET]));
            for from in ["{{first}}", "{{skip}}"] {
                guesses.push((doubt + 1, page_of(&[(start, json!(from))])));
                for &end in numbers.iter().filter(|end| end.place != start.place) {
                    for (to, names) in [("{{count}}", COUNT), ("{{last}}", END)] {
                        let doubt = doubt + usize::from(!end.name.has(names));
                        guesses.push((doubt, page_of(&[(start, json!(from)), (end, json!(to))])));
                    }
                }
            }
        }
        for slot in &self.page_slots {
            if slot.takes(Kind::Numbers) {
                guesses.push((0, page_of(&[(slot, json!(["{{first}}", "{{last}}"]))])));
            }
            let doubt = if slot.name.has_any(&[RANGE, WINDOW]) {
                0
            } else {
                2
            };
            for joiner in ["-", ":", "..", ","] {
                let range = format!("{{{{first}}}}{joiner}{{{{last}}}}");
                if slot.takes(Kind::Text) {
                    guesses.push((doubt, page_of(&[(slot, json!(range))])));
                } else if slot.takes(Kind::Texts) {
                    guesses.push((doubt, page_of(&[(slot, json!([range]))])));
                }
            }
        }
        guesses.sort_by_key(|&(doubt, _)| doubt);
        guesses.into_iter().map(|(_, page)| page).collect()
    }
}
