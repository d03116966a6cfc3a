//! Matches the lines of a reply against a manifest's patterns for rows.

use std::ops::Range;

use regex::CaptureLocations;

use super::row::{NumberPlace, Row};
use crate::manifest::RowPattern;

pub(super) struct Parser<'p> {
    /// Each with room for its groups, which is used again for every line.
    patterns: Vec<(&'p RowPattern, CaptureLocations)>,
}

/// A line that is a row.
pub(super) struct Found<'p, 't> {
    pub(super) pattern: &'p RowPattern,
    pub(super) number: usize,
    line: &'t str,
    anchor: Range<usize>,
    groups: &'p CaptureLocations,
}

impl<'p> Parser<'p> {
    pub(super) fn new(patterns: &'p [RowPattern]) -> Self {
        let with_room = |pattern: &'p RowPattern| (pattern, pattern.regex.capture_locations());
        Self {
            patterns: patterns.iter().map(with_room).collect(),
        }
    }

    /// `counted` is the number of a row that shows none.
    pub(super) fn parse<'t>(&mut self, line: &'t str, counted: usize) -> Option<Found<'_, 't>> {
        let (pattern, groups) = self.patterns.iter_mut().find_map(|(pattern, groups)| {
            pattern.regex.captures_read(groups, line)?;
            Some((*pattern, &*groups))
        })?;
        let (start, end) = groups.get(pattern.anchor)?;
        let mut found = Found {
            pattern,
            number: counted,
            line,
            anchor: start..end,
            groups,
        };
        if let Some(digits) = found.group(pattern.number) {
            found.number = digits.parse().ok()?;
        }
        Some(found)
    }
}

impl<'t> Found<'_, 't> {
    pub(super) fn group(&self, index: Option<usize>) -> Option<&'t str> {
        Some(&self.line[self.place_of(index)?])
    }

    pub(super) fn to_row(&self) -> Row {
        let owned = |index: Option<usize>| self.group(index).map(String::from);
        let mut other_groups = Vec::new();
        for (name, index) in &self.pattern.other_groups {
            other_groups.extend(owned(Some(*index)).map(|value| (name.clone(), value)));
        }
        Row {
            number: self.number,
            line: self.number,
            prefix: self.line[..self.anchor.start].into(),
            anchor: self.line[self.anchor.clone()].into(),
            hash: owned(self.pattern.hash),
            rest: self.line[self.anchor.end..].into(),
            text: owned(self.pattern.text),
            other_groups,
            number_place: self.number_place(),
        }
    }

    fn place_of(&self, index: Option<usize>) -> Option<Range<usize>> {
        let (start, end) = self.groups.get(index?)?;
        Some(start..end)
    }

    fn number_place(&self) -> NumberPlace {
        let anchor = &self.anchor;
        let is_all_hash = self.place_of(self.pattern.hash).as_ref() == Some(anchor);
        match self.place_of(self.pattern.number) {
            Some(number) if anchor.start <= number.start && number.end <= anchor.end => {
                NumberPlace::InAnchor(number.start - anchor.start..number.end - anchor.start)
            }
            Some(_) => NumberPlace::BesideAnchor,
            None if is_all_hash => NumberPlace::Nowhere,
            None => NumberPlace::InAnchor(0..anchor.len()),
        }
    }
}
