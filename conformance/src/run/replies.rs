//! Tells the oracle what each reply showed.

use std::ops::Range;
use std::rc::Rc;

use hashlab_corpus::{Action, Step, View};

use super::player::Player;
use crate::drive::{Page, ReplyKind, Seen, Survey};

impl<'a> Player<'a> {
    /// The replies behind a view.
    pub(super) fn seen(&self, view: Option<&View>) -> Seen<'a> {
        let replies = view.map_or(&[][..], View::replies);
        Seen::of(
            self.driver,
            replies
                .iter()
                .map(|&reply| self.pages[reply].clone())
                .collect(),
        )
    }

    /// Notes a read that asked for the lines `asked`, of which the first is number `first`.
    pub(super) fn note_read(
        &mut self,
        step: &Step,
        exchange: usize,
        first: usize,
        asked: Range<usize>,
    ) {
        let response = &self.run.exchanges[exchange].response;
        if response.refused {
            self.world.note_shown(step, None, Vec::new());
            return;
        }
        let words: Rc<str> = response.text.as_str().into();
        let mut page = Page::new(self.driver, ReplyKind::Read { first }, words.clone());
        let mut survey = Survey::default();
        match self.world.now(step.path()) {
            Some(now) if self.is_thorough => {
                let is_a_repeat = self.judged_reads.contains(&words);
                survey = self.driver.survey_read(&mut page, now, asked, is_a_repeat);
                if survey.has_judged_rows {
                    self.judged_reads.insert(words.clone());
                }
            }
            Some(now) => self.driver.place_numberless(&mut page, now),
            None => {}
        }
        self.note(step, page, words, survey);
    }

    /// Notes the reply to a change or a search.
    pub(super) fn note_reply(&mut self, step: &Step, exchange: usize) {
        let exchange = &self.run.exchanges[exchange];
        let kind = match step.action {
            Action::Search(_) => ReplyKind::Search,
            _ if exchange.response.refused => ReplyKind::Refusal,
            _ => ReplyKind::Change,
        };
        let words: Rc<str> = exchange.response.text.as_str().into();
        let mut page = Page::new(self.driver, kind, words.clone());
        let mut survey = Survey::default();
        match self.world.now(step.path()) {
            Some(now) if self.is_thorough => {
                let before = exchange
                    .effect
                    .as_ref()
                    .and_then(|effect| effect.before.clone())
                    .map(hashlab_corpus::Document::new);
                let mut earlier: Vec<_> = self.world.views(step).iter().map(View::text).collect();
                earlier.extend(&before);
                let sent = exchange.call.arguments.to_string();
                survey = self.driver.survey_reply(
                    &mut page,
                    now,
                    &earlier,
                    &sent,
                    self.counts_a_last_row,
                );
            }
            Some(now) => self.driver.place_numberless(&mut page, now),
            None => {}
        }
        self.note(step, page, words, survey);
    }

    fn note(&mut self, step: &Step, page: Page<'a>, words: Rc<str>, survey: Survey) {
        let reply = self.pages.len();
        self.pages.push(Rc::new(page));
        if let Some(label) = &step.label {
            self.labels.insert(label.clone(), reply);
        }
        self.run.has_judged_rows |= survey.has_judged_rows;
        if let Some(falsehood) = survey.falsehood {
            self.run.false_row.get_or_insert((self.position, falsehood));
        }
        if let Some(counts) = survey.counts_a_last_row {
            self.counts_a_last_row = counts;
        }
        self.world.note_shown(step, Some(reply), survey.lines);
        self.world.note_words(step, words);
    }
}
