//! Places an edit by text that the file has once.

use std::cell::LazyCell;

use super::quote::{Quote, with_lf_endings};
use super::{Locator, Placement};
use crate::design::Design;
use crate::document::Document;
use crate::parse::ParsedEdit;
use crate::policy::phases::Strategy;
use crate::refusal::Problem;

pub(super) struct BySearch;

impl Locator for BySearch {
    fn strategy(&self) -> Strategy {
        Strategy::Search
    }

    fn place<'a>(
        &'a self,
        _: &'a Design,
        document: &Document<'a>,
        edits: &[&ParsedEdit],
    ) -> Vec<Result<Placement<'a>, Problem>> {
        let text = LazyCell::new(|| with_lf_endings(&document.lines));
        let place = |parsed: &&ParsedEdit| {
            let Some(quote) = Quote::of(&parsed.edit) else {
                return Ok(Placement::default());
            };
            quote.place_if_empty(&document.lines).unwrap_or_else(|| {
                let found = quote.only_match(&text)?;
                Ok(quote.placement(&text, &found, found.lines.start))
            })
        };
        edits.iter().map(place).collect()
    }
}
