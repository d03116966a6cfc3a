//! Turns a search for text into a replacement of the lines that hold it.

use std::borrow::Cow;

use bstr::ByteSlice;
use hashlab_formats::Lines;

use super::Job;
use crate::refusal::excerpt;
use crate::{Kind, Problem};

pub(super) fn place_match(job: &mut Job, position: usize) -> Result<(), Problem> {
    let Some((search, replace)) = &job.targets[position].edit.search else {
        return Ok(());
    };
    let (search, replace) = (search.replace("\r\n", "\n"), replace.replace("\r\n", "\n"));
    let text = job.lf_text.get_or_init(|| with_lf(&job.lines));
    let refuse =
        |kind, how_often| Problem::new(kind, format!("{} is {how_often}.", excerpt(&search)));
    let start = text
        .find(&search)
        .ok_or_else(|| refuse(Kind::NoMatch, "not in the file"))?;
    if text[start + 1..].find(&search).is_some() {
        return Err(refuse(
            Kind::AmbiguousMatch,
            "in the file more than once. Include more of the text around it",
        ));
    }
    let end = start + search.len();
    let line_start = text[..start].rfind_byte(b'\n').map_or(0, |feed| feed + 1);
    let mut new = text[line_start..start].to_str_lossy().into_owned() + &replace;
    let first = 1 + memchr::memchr_iter(b'\n', &text[..start]).count();
    let mut last = first + search.matches('\n').count();
    let whole_lines =
        search.ends_with('\n') && (new.is_empty() || new.ends_with('\n') || end == text.len());
    let lines = if whole_lines {
        last -= 1;
        new.split_terminator('\n').map(String::from).collect()
    } else {
        new += &text[end..]
            .split_str("\n")
            .next()
            .unwrap_or_default()
            .to_str_lossy();
        new.split('\n').map(String::from).collect()
    };
    let target = &mut job.targets[position];
    (target.numbers, target.edit.lines) = (Some((first as i64, last as i64)), Some(lines));
    Ok(())
}

fn with_lf<'a>(lines: &Lines<'a>) -> Cow<'a, [u8]> {
    if lines.is_plain_lf() {
        return lines.body().into();
    }
    let mut text = Vec::with_capacity(lines.body().len());
    for line in lines.all() {
        text.extend_from_slice(line.bytes);
        text.extend((!line.ending.is_empty()).then_some(b'\n'));
    }
    text.into()
}
