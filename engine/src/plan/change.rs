//! One edit as a change to a list of lines.

use std::ops::Range;

use hashlab_formats::Lines;

use crate::capacity::{MOST_LINES, too_many_lines};
use crate::check::PlacedEdit;
use crate::design::Design;
use crate::document::Document;
use crate::refusal::{Kind, Problem};
use crate::repair;
use crate::reply::Notes;
use crate::request::Op;
use crate::rules::Seam;
use crate::text::SPACE;

pub(super) struct Change<'a> {
    /// Its position in the call.
    pub(super) position: usize,
    /// The indexes of the lines that it replaces, or the gap that it fills. It may lie past the end, or run backwards.
    pub(super) at: Range<usize>,
    pub(super) lines: Vec<String>,
    /// The edit that it came from, whose new lines have moved to `lines`.
    source: Box<PlacedEdit<'a>>,
}

/// The lines that a change is made to.
pub(super) trait LineList {
    fn len(&self) -> usize;

    /// The lines of `range` that exist.
    fn texts(&self, range: Range<usize>) -> Vec<String>;
}

impl LineList for Lines<'_> {
    fn len(&self) -> usize {
        Lines::len(self)
    }

    fn texts(&self, range: Range<usize>) -> Vec<String> {
        self.iter(range)
            .map(|line| line.text().into_owned())
            .collect()
    }
}

impl<'a> Change<'a> {
    pub(super) fn new(position: usize, mut source: PlacedEdit<'a>, total_rows: usize) -> Self {
        let op = source.parsed.edit.op;
        let at = if let Some(numbers) = source.numbers {
            let above = numbers.first.max(1) as usize - 1;
            let below = numbers.last.max(0) as usize;
            match op {
                Op::Replace => above..below,
                Op::InsertAfter => below..below,
                Op::InsertBefore => above..above,
            }
        } else if op == Op::InsertBefore {
            0..0
        } else {
            // Past every anchored change, so that it sorts last.
            total_rows + 1..total_rows + 1
        };
        let lines = source.parsed.edit.lines.take().unwrap_or_default();
        Self {
            position,
            at,
            lines,
            source: Box::new(source),
        }
    }

    pub(super) fn op(&self) -> Op {
        self.source.parsed.edit.op
    }

    /// Whether it named a line, and not just an edge of the file.
    pub(super) fn is_anchored(&self) -> bool {
        self.source.numbers.is_some()
    }

    /// Whether it named two lines, even if they are the same one.
    pub(super) fn is_range(&self) -> bool {
        self.source.parsed.end.is_some()
    }

    /// Its anchors as they were sent.
    pub(super) fn spelling(&self) -> Vec<&str> {
        self.source
            .parsed
            .anchors()
            .map(|anchor| SPACE.trim(anchor.text))
            .collect()
    }

    /// In one gap, what follows the line above comes before what precedes the line below.
    pub(super) fn order(&self) -> (usize, usize, bool, Op) {
        (self.at.start, self.at.end, self.is_anchored(), self.op())
    }

    /// Some formats show an empty row after the final newline. Restating that row must not add a line.
    pub(super) fn drop_restated_empty_row(&mut self, total: usize) {
        let replaces_empty_row = self.op() == Op::Replace && self.at.end > total && total > 0;
        if replaces_empty_row && self.lines.last().is_some_and(String::is_empty) {
            self.lines.pop();
        }
    }

    /// Runs the rules that look at where the new lines meet those of `list`, and refuses what cannot be carried out.
    pub(super) fn repair(
        &mut self,
        design: &Design,
        document: &Document,
        list: &impl LineList,
        notes: &mut Notes,
    ) -> Result<(), Problem> {
        let position = self.position;
        if self.op() == Op::Replace && self.is_anchored() && self.at.start >= self.at.end {
            return Err(
                Problem::backwards(self.at.start as i64 + 1, self.at.end as i64).in_edit(position),
            );
        }
        if self.at.end.min(list.len()).saturating_sub(self.at.start) > MOST_LINES {
            return Err(too_many_lines("The range").in_edit(position));
        }
        if !design.rules.is_empty() {
            self.run_rules(design, document, list, notes)
                .map_err(|problem| problem.in_edit(position))?;
        }
        if self.op() != Op::Replace && self.lines.is_empty() && !design.policy.allow_empty_insert {
            return Err(
                Problem::new(Kind::EmptyInsert, "There are no lines to insert.").in_edit(position),
            );
        }
        Ok(())
    }

    fn run_rules(
        &mut self,
        design: &Design,
        document: &Document,
        list: &impl LineList,
        notes: &mut Notes,
    ) -> Result<(), Problem> {
        let line = |index: usize| list.texts(index..index.saturating_add(1)).pop();
        let start = if self.is_anchored() {
            self.at.start
        } else {
            self.at.start.min(list.len())
        };
        let mut seam = Seam {
            format: &design.format,
            op: self.op(),
            anchored: self.is_anchored(),
            is_range: self.is_range(),
            at: self.at.clone(),
            total: list.len(),
            old: list.texts(self.at.clone()),
            before: start.checked_sub(1).and_then(line),
            after: line(self.at.end),
            lines: std::mem::take(&mut self.lines),
            lines_were_string: self.source.parsed.edit.lines_were_string,
            file: &document.lines,
            shown: self.source.view.as_deref().unwrap_or(&document.tagged),
            named: self.source.parsed.named(),
            warnings: Vec::new(),
        };
        repair::seam(design, &mut seam, notes)?;
        self.at = seam.at;
        self.lines = seam.lines;
        Ok(())
    }

    /// Its new lines as they will be stored.
    pub(super) fn into_bytes(self) -> Vec<Vec<u8>> {
        let mut lines: Vec<_> = self.lines.into_iter().map(String::into_bytes).collect();
        if let Some(margins) = &self.source.margins {
            margins.restore(&mut lines);
        }
        lines
    }
}
