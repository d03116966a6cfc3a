//! Reads and searches, and records what each reply showed.

use std::ops::Range;
use std::rc::Rc;

use hashlab_corpus::{Action, Document, Event, MAIN_FILE, Span, Step, View};
use hashlab_subject::call::Failure;
use hashlab_subject::drive::{Page, ReplyKind, Seen, Survey, change_argument};

use super::player::Player;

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

    /// The replies behind a view, after those of all others that showed the same text. A model may take the two ends
    /// of a range from two refusals.
    pub(super) fn seen_of_the_same_text(&self, step: &Step, view: &View) -> Seen<'a> {
        let views = self.world.views(step).iter();
        let others = views.filter(|other| other.text().bytes() == view.text().bytes());
        let mut replies: Vec<_> = others.flat_map(View::replies).collect();
        replies.sort_unstable();
        replies.dedup();
        replies.retain(|reply| !view.replies().contains(reply));
        replies.extend(view.replies());
        let pages = replies.into_iter().map(|&reply| self.pages[reply].clone());
        Seen::of(self.driver, pages.collect())
    }

    pub(super) fn read(&mut self, step: &Step, window: Option<Span>) -> Result<(), Failure> {
        let mut spelled = self.spell(step.path());
        if step.spelling.is_some() && !spelled.starts_with('/') {
            spelled.insert_str(0, "./");
        }
        let lines = self.world.now(step.path()).map_or(0, Document::len);
        let window = window.map(|page| self.driver.page_within_limits(page, lines));
        let (mut call, first) = self.driver.read_call(&spelled, window)?;
        if let Some(argument) = &step.argument {
            change_argument(&mut call, argument)?;
        }
        let exchange = self.send(step, call)?;
        self.look_at_the_file_read(step.path())?;
        // Nobody knows what such a read was to show.
        if step.argument.is_some() {
            return Ok(());
        }
        let has_a_plain_name =
            self.case.real_name(step.path()) == MAIN_FILE && step.spelling.is_none();
        let is_plain =
            exchange == 0 && window.is_none() && has_a_plain_name && !self.case.needs_real_files();
        if let Some(file) = self.world.snapshot(step.path())
            && is_plain
            && self.exchanges[exchange].response.refused
        {
            self.record(Event::RefusedRead(file));
        }
        // A tool that ends lines at other characters too has a count of its own.
        let now = self.world.now(step.path());
        let has_one_count = now.is_some_and(|now| !now.has_other_breaks(lines));
        if has_one_count && lines > 0 && first > lines + 1 {
            self.record_a_read_past_the_end(exchange, lines);
        }
        let asked = match window {
            Some(window) if self.driver.manifest.read.page.is_some() => window.indexes(),
            _ => 0..usize::MAX,
        };
        self.note_read(step, exchange, first, asked);
        Ok(())
    }

    fn record_a_read_past_the_end(&mut self, exchange: usize, lines: usize) {
        let response = &self.exchanges[exchange].response;
        let earlier = self.exchanges[..exchange].iter();
        if !response.refused {
            self.record(Event::PastTheEnd {
                lines,
                reply: response.text.as_str().into(),
                earlier: earlier.map(|each| each.response.text.as_str()).collect(),
            });
        }
    }

    pub(super) fn search(&mut self, step: &Step, word: &str) -> Result<(), Failure> {
        let call = self.driver.search_call(&self.spell(step.path()), word)?;
        let exchange = self.send(step, call)?;
        self.note_reply(step, exchange);
        Ok(())
    }

    /// Notes a read that asked for the lines `asked`, of which the first is number `first`.
    fn note_read(&mut self, step: &Step, exchange: usize, first: usize, asked: Range<usize>) {
        let response = &self.exchanges[exchange].response;
        if response.refused {
            self.world.note_shown(step, None, Vec::new());
            return;
        }
        let words: Rc<str> = response.text.as_str().into();
        let mut page = Page::new(self.driver, ReplyKind::Read { first }, words.clone());
        let mut survey = Survey::default();
        if let Some(now) = self.world.snapshot(step.path()) {
            let is_a_repeat = self.verified_reads.contains(&words);
            survey = self.driver.survey_read(&mut page, &now, asked, is_a_repeat);
        }
        if survey.rows.is_some() {
            self.verified_reads.insert(words.clone());
        }
        self.note(step, page, words, survey);
    }

    /// Notes the reply to a change or a search.
    pub(super) fn note_reply(&mut self, step: &Step, exchange: usize) {
        let (page, words, survey) = self.survey_reply(step, exchange);
        self.note(step, page, words, survey);
    }

    /// It may show any state on the way. So its rows are noted if they are true of the last, and are never held against it.
    pub(super) fn note_reply_in_flight(&mut self, step: &Step, exchange: usize) {
        let (page, words, mut survey) = self.survey_reply(step, exchange);
        match survey.rows.take() {
            Some(rows) if rows.differing.is_empty() => self.note(step, page, words, survey),
            _ => self.world.note_words(step, words),
        }
    }

    fn survey_reply(&self, step: &Step, exchange: usize) -> (Page<'a>, Rc<str>, Survey) {
        let exchange = &self.exchanges[exchange];
        let kind = match step.action {
            Action::Search(_) => ReplyKind::Search,
            _ if exchange.response.refused => ReplyKind::Refusal,
            _ => ReplyKind::Change,
        };
        let words: Rc<str> = exchange.response.text.as_str().into();
        let mut page = Page::new(self.driver, kind, words.clone());
        let mut survey = Survey::default();
        if let Some(now) = self.world.snapshot(step.path()) {
            let mut earlier: Vec<&Document> = self
                .world
                .views(step)
                .iter()
                .map(|view| &**view.text())
                .collect();
            earlier.extend(
                exchange
                    .attempt
                    .iter()
                    .map(|attempt| attempt.expectation().file()),
            );
            survey = self
                .driver
                .survey_reply(&mut page, &now, &earlier, &exchange.call);
        }
        (page, words, survey)
    }

    fn note(&mut self, step: &Step, page: Page<'a>, words: Rc<str>, survey: Survey) {
        let reply = self.pages.len();
        self.pages.push(Rc::new(page));
        if let Some(label) = &step.label {
            self.labels.insert(label.clone(), reply);
        }
        if let Some(rows) = survey.rows {
            self.record(Event::Rows(rows));
        }
        self.world.note_shown(step, Some(reply), survey.lines);
        self.world.note_words(step, words);
    }
}
