//! Turns a search for text into a replacement of the lines that hold it.

use std::borrow::Cow;
use std::cell::LazyCell;

use bstr::ByteSlice;
use hashlab_formats::Lines;

use super::{Locator, Placement};
use crate::apply::Margins;
use crate::design::Design;
use crate::document::Document;
use crate::parse::{LineNumbers, ParsedEdit};
use crate::policy::phases::Strategy;
use crate::refusal::{Kind, Problem};
use crate::text::excerpt;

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
        let place = |parsed: &&ParsedEdit| match &parsed.edit.search {
            Some((search, replace)) => place_match(&text, search, replace),
            None => Ok(Placement::default()),
        };
        edits.iter().map(place).collect()
    }
}

fn place_match(text: &[u8], search: &str, replace: &str) -> Result<Placement<'static>, Problem> {
    let search = search.replace("\r\n", "\n");
    let start = only_match(text, &search)?;
    let end = start + search.len();
    let first = memchr::memchr_iter(b'\n', &text[..start]).count();
    let mut last = first + search.matches('\n').count();

    let line_start = text[..start]
        .rfind_byte(b'\n')
        .map_or(0, |newline| newline + 1);
    let before = &text[line_start..start];
    let mut after: &[u8] = b"";
    let mut new = before.to_str_lossy().into_owned() + &replace.replace("\r\n", "\n");
    let leaves_next_line_alone =
        search.ends_with('\n') && (new.is_empty() || new.ends_with('\n') || end == text.len());
    let lines = if leaves_next_line_alone {
        last -= 1;
        new.split_terminator('\n').map(String::from).collect()
    } else {
        after = text[end..].split_str("\n").next().unwrap_or_default();
        new += &after.to_str_lossy();
        new.split('\n').map(String::from).collect()
    };
    Ok(Placement {
        numbers: Some(LineNumbers::of_indexes(first, last)),
        lines: Some(lines),
        margins: Margins::unless_utf8(before, after),
        ..Placement::default()
    })
}

fn only_match(text: &[u8], search: &str) -> Result<usize, Problem> {
    let Some(start) = text.find(search) else {
        return Err(Problem::new(
            Kind::NoMatch,
            format!("{} is not in the file.", excerpt(search)),
        ));
    };
    // A second match may overlap the first.
    let rest = text.get(start + 1..).unwrap_or_default();
    if rest.contains_str(search) {
        let message = format!(
            "{} is in the file more than once. Include more of the text around it.",
            excerpt(search)
        );
        return Err(Problem::new(Kind::AmbiguousMatch, message));
    }
    Ok(start)
}

fn with_lf_endings<'a>(lines: &Lines<'a>) -> Cow<'a, [u8]> {
    if lines.is_plain_lf() {
        return lines.body().into();
    }
    let mut text = Vec::with_capacity(lines.body().len());
    for line in lines.all() {
        text.extend_from_slice(line.bytes);
        if !line.ending.is_empty() {
            text.push(b'\n');
        }
    }
    text.into()
}
