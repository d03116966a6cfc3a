//! Keeps what a file has and its rows do not show: its encoding, its line endings and its byte order mark.

use std::collections::BTreeSet;

use bstr::ByteSlice;
use hashlab_formats::{BOM, Lines};

use crate::apply::Splice;
use crate::refusal::{Kind, Problem};
use crate::reply::{Notes, Warning};

const LF: &[u8] = b"\n";
const CRLF: &[u8] = b"\r\n";

/// Refuses an edit that would leave UTF-8 beside bytes of another encoding, so that no decoder could read the file.
pub(crate) fn check_one_encoding(
    old: &[u8],
    splices: &[Splice],
    new: &[u8],
) -> Result<(), Problem> {
    let mut new_lines = splices.iter().flat_map(|splice| &splice.lines);
    if new_lines.all(|line| line.is_ascii()) || old.is_utf8() || new.is_utf8() {
        return Ok(());
    }
    let message = "The file is not UTF-8, and the new text is. Send ASCII only, or have the file converted first.";
    Err(Problem::new(Kind::InvalidPatch, message))
}

/// The content of a whole write, with the endings and the byte order mark of the lines that it replaces.
///
/// Over `a␍␊b␍␊`, the content `a␊c␊` becomes `a␍␊c␍␊`. Over a mixture of endings there is no telling which line should
/// have which, so the content has to bring its own.
pub(crate) fn in_the_style_of(
    old: &Lines,
    mut content: Vec<u8>,
    notes: &mut Notes,
) -> Result<Vec<u8>, Problem> {
    let mut endings: BTreeSet<_> = old.all().map(|line| line.ending).collect();
    endings.remove(&b""[..]);
    if endings == BTreeSet::from([CRLF]) {
        let with_crlf = content.replace(CRLF, LF).replace(LF, CRLF);
        if with_crlf != content {
            notes.warnings.push(Warning::new(
                "The file's lines end in CRLF, and so do the new ones.",
            ));
            content = with_crlf;
        }
    } else if content.contains(&b'\n')
        && endings
            .iter()
            .any(|&ending| ending != LF && !content.contains_str(ending))
    {
        let message = "The file has line endings other than LF, which this write would lose. Edit the lines that you mean.";
        return Err(Problem::new(Kind::InvalidPatch, message));
    }
    if old.has_bom() && !content.is_empty() && !content.starts_with(BOM) {
        notes
            .warnings
            .push(Warning::new("The file's byte order mark was kept."));
        content.splice(0..0, BOM.iter().copied());
    }
    Ok(content)
}
