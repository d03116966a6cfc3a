//! Rules for new text whose lines did not arrive as a plain list of lines.

use super::{Builtin, Hook, Seam, lenient_json};
use crate::refusal::Problem;
use crate::reply::Warning;
use crate::request::Op;

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "listed-lines",
        about: "Decodes lines sent as a JSON string, unless the text there is a list too.",
        hook: Hook::Splice(listed_lines),
    },
    Builtin {
        name: "line-breaks",
        about: "Splits a line at its line breaks, and drops a copied CR or byte order mark.",
        hook: Hook::Splice(line_breaks),
    },
    Builtin {
        name: "fill-blank-file",
        about: "Lets an insert with no anchor replace a lone empty line.",
        hook: Hook::Splice(fill_blank_file),
    },
];

fn listed_lines(seam: &mut Seam) -> Result<bool, Problem> {
    let starts_like_a_list = seam.lines.first().is_some_and(|line| line.starts_with('['));
    if !seam.lines_were_string || !starts_like_a_list {
        return Ok(false);
    }
    let listed = lenient_json::strings(&seam.lines.join("\n")).unwrap_or_default();
    if listed.is_empty() {
        return Ok(false);
    }
    let is_list =
        |line: &str| line.starts_with('[') && (line.len() <= 2 || line.contains(['"', '\'', ',']));
    let lists_nearby = seam
        .old
        .iter()
        .chain(&seam.before)
        .chain(&seam.after)
        .any(|line| is_list(line.trim()));
    let awaits_a_value = seam
        .before
        .as_ref()
        .is_some_and(|line| line.trim_end().ends_with(['[', '(', '=']));
    if lists_nearby || awaits_a_value {
        seam.warnings.push(Warning::new(
            "The new text is a JSON list in a string. It was written as text, not decoded.",
        ));
        return Ok(false);
    }
    seam.lines = listed;
    Ok(true)
}

fn line_breaks(seam: &mut Seam) -> Result<bool, Problem> {
    let was_split = split_at_newlines(seam);
    let had_cr = drop_copied_crs(seam);
    let had_bom = drop_copied_bom(seam);
    Ok(was_split || had_cr || had_bom)
}

fn split_at_newlines(seam: &mut Seam) -> bool {
    if !seam.lines.iter().any(|line| line.contains('\n')) {
        return false;
    }
    for line in std::mem::take(&mut seam.lines) {
        if line.contains('\n') {
            seam.lines.extend(line.lines().map(String::from));
        } else {
            seam.lines.push(line);
        }
    }
    true
}

/// Where the lines nearby end in CRLF, a CR at the end of a new line was copied from a row. But an old line such as
/// "a\r\r\n" has a CR in its text, which the new lines may keep.
fn drop_copied_crs(seam: &mut Seam) -> bool {
    let has_a_final_cr = |lines: &[String]| lines.iter().any(|line| line.ends_with('\r'));
    if !has_a_final_cr(&seam.lines) || has_a_final_cr(&seam.old) {
        return false;
    }
    let mut nearby = seam
        .file
        .iter(seam.at.start.saturating_sub(1)..seam.at.end + 1);
    if !nearby.any(|line| line.ending == b"\r\n") {
        return false;
    }
    for line in &mut seam.lines {
        if line.ends_with('\r') {
            line.pop();
        }
    }
    true
}

fn drop_copied_bom(seam: &mut Seam) -> bool {
    if seam.at.start != 0 || !seam.file.has_bom() {
        return false;
    }
    let mut changed = false;
    for line in &mut seam.lines {
        if line.starts_with('\u{feff}') {
            line.remove(0);
            changed = true;
        }
    }
    changed
}

fn fill_blank_file(seam: &mut Seam) -> Result<bool, Problem> {
    let neighbour = seam.before.as_deref().or(seam.after.as_deref());
    let is_blank_file = seam.total == 1 && neighbour == Some("");
    let applies = seam.op != Op::Replace && !seam.anchored && is_blank_file;
    if applies {
        seam.at = 0..1;
    }
    Ok(applies)
}
