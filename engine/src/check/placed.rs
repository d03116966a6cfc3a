//! What the checks work on, and the edits once they have a place.

use std::rc::Rc;

use hashlab_formats::Lines;

use super::problems::Problems;
use crate::apply::Margins;
use crate::design::Design;
use crate::document::Document;
use crate::locate::{Claim, Locator, Placement};
use crate::parse::{LineNumbers, ParsedEdit};
use crate::reply::Notes;

/// What the checks of one call look at.
pub(crate) struct Checker<'a> {
    pub(crate) design: &'a Design,
    pub(crate) document: &'a Document<'a>,
    pub(crate) locators: &'a [Box<dyn Locator>],
    /// The hash that the caller expects the whole file to have.
    pub(crate) file_hash: Option<&'a str>,
}

/// The edits of a call, in the order sent, and what is wrong with them.
pub(crate) struct Placed<'a> {
    pub(crate) edits: Vec<PlacedEdit<'a>>,
    pub(crate) problems: Problems,
}

pub(crate) struct PlacedEdit<'a> {
    pub(crate) parsed: ParsedEdit,
    /// Its first and last line: as sent, unless a locator found that they have moved. None at an edge of the file.
    pub(crate) numbers: Option<LineNumbers>,
    /// The remembered text that its anchors came from.
    pub(crate) view: Option<Rc<Lines<'a>>>,
    pub(crate) claims: Vec<Claim>,
    pub(crate) margins: Option<Margins>,
    /// It has no place, so further checks of its place would only repeat the problem.
    pub(super) is_lost: bool,
    /// It is an insert that was refused for having no content. Planning would refuse it again, as empty.
    pub(super) inserts_nothing: bool,
}

impl<'a> PlacedEdit<'a> {
    pub(super) fn as_sent(parsed: ParsedEdit) -> Self {
        Self {
            numbers: parsed.sent_numbers(),
            parsed,
            view: None,
            claims: Vec::new(),
            margins: None,
            is_lost: false,
            inserts_nothing: false,
        }
    }

    /// An edit with other problems is still planned, so that a refusal can name its conflicts too.
    pub(crate) fn can_be_planned(&self) -> bool {
        !self.is_lost && !self.inserts_nothing
    }

    pub(super) fn move_to(&mut self, placement: Placement<'a>, notes: &mut Notes) {
        self.numbers = placement.numbers.or(self.numbers);
        self.view = placement.view.or(self.view.take());
        self.claims.extend(placement.claims);
        if placement.lines.is_some() {
            self.parsed.edit.lines = placement.lines;
            self.margins = placement.margins;
        }
        notes.append(placement.notes);
    }
}
