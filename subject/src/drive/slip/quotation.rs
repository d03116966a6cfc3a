//! Spoils the text that an edit quotes in place of anchors, and the token that it sends back.

use bstr::ByteSlice;
use hashlab_corpus::{AnchorEnd, Document, Mistake, Quote, Slip};
use serde_json::Value;

use super::anchor::misquoted;
use crate::call::Failure;
use crate::drive::lower::Quotation;

/// A part of a line is a valid search, so a slip that leaves one is none.
pub(in crate::drive) fn slipped_quotation(
    quotation: &Quotation,
    slip: &Slip,
    file: &Document,
) -> Result<Quotation, Failure> {
    let might_be_sound = || Failure::unsupported("a search for such a text might be a sound one");
    let quote = match (slip.class, slip.text) {
        (Mistake::Misquoted, Some(quote)) => quote,
        (
            Mistake::SearchMissed | Mistake::TextAsAnchor,
            Some(quote @ (Quote::Absent | Quote::Altered)),
        ) => quote,
        (Mistake::SearchMissed, _) => return Err(might_be_sound()),
        _ => return Ok(quotation.clone()),
    };
    let mut slipped = quotation.clone();
    match &mut slipped {
        Quotation::Whole(text) if slip.class != Mistake::Misquoted => {
            *text = misquoted(text, quote)
        }
        Quotation::Whole(text) => {
            let mut lines: Vec<_> = text.split('\n').map(String::from).collect();
            misquote_one(lines.iter_mut(), slip.at, quote);
            *text = lines.join("\n");
            if file.bytes().contains_str(text) {
                return Err(might_be_sound());
            }
        }
        Quotation::Ends { above, first, .. } if first.is_empty() => {
            misquote_one(above.iter_mut(), slip.at, quote)
        }
        Quotation::Ends { first, last, .. } => {
            misquote_one(first.iter_mut().chain(last), slip.at, quote)
        }
    }
    Ok(slipped)
}

/// The first or the last line that is not blank.
fn misquote_one<'a>(
    lines: impl DoubleEndedIterator<Item = &'a mut String>,
    at: AnchorEnd,
    quote: Quote,
) {
    let mut filled = lines.filter(|line| !line.trim().is_empty());
    let line = match at {
        AnchorEnd::End => filled.next_back(),
        _ => filled.next(),
    };
    if let Some(line) = line {
        *line = misquoted(line, quote);
    }
}

/// Null leaves it out.
pub(in crate::drive) fn slipped_token(token: &str, slip: Option<&Slip>) -> Value {
    match slip.map(|slip| slip.class) {
        Some(Mistake::MissingTag) => Value::Null,
        Some(Mistake::MiscopiedTag) => {
            let mut miscopied = token.to_owned();
            let last = miscopied.pop();
            miscopied.push(if last == Some('1') { '2' } else { '1' });
            miscopied.into()
        }
        _ => token.into(),
    }
}
