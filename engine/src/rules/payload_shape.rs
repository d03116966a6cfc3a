//! Rules for new text whose lines did not arrive as a plain list of lines.

use super::{Builtin, Hook, Seam, lenient_json};
use crate::request::Op;
use crate::{Problem, Warning};

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "listed-lines",
        "Decodes lines sent as a JSON string, unless the text there is a list too.",
        Hook::Splice(listed_lines),
    ),
    Builtin(
        "line-breaks",
        "Splits a line at its line breaks, and drops a copied CR or byte order mark.",
        Hook::Splice(line_breaks),
    ),
    Builtin(
        "fill-blank-file",
        "Lets an insert with no anchor replace a lone empty line.",
        Hook::Splice(fill_blank_file),
    ),
];

fn listed_lines(seam: &mut Seam) -> Result<bool, Problem> {
    if !seam.lines_were_string
        || !seam.lines[..]
            .first()
            .is_some_and(|line| line.starts_with('['))
    {
        return Ok(false);
    }
    let Some(listed) =
        lenient_json::strings(&seam.lines.join("\n")).filter(|lines| !lines.is_empty())
    else {
        return Ok(false);
    };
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
    let mut changed = false;
    if seam.lines.iter().any(|line| line.contains('\n')) {
        let split = seam
            .lines
            .iter()
            .flat_map(|line| line.lines().chain(line.is_empty().then_some("")));
        (seam.lines, changed) = (split.map(String::from).collect(), true);
    }
    let is_crlf = || {
        seam.file
            .iter(seam.at.start.saturating_sub(1)..seam.at.end + 1)
            .any(|line| line.ending == b"\r\n")
    };
    if seam.lines.iter().any(|line| line.ends_with('\r')) && is_crlf() {
        seam.lines
            .iter_mut()
            .for_each(|line| line.truncate(line.strip_suffix('\r').unwrap_or(line).len()));
        changed = true;
    }
    if seam.at.start == 0 && seam.file.has_bom() {
        for line in seam
            .lines
            .iter_mut()
            .filter(|line| line.starts_with('\u{feff}'))
        {
            line.remove(0);
            changed = true;
        }
    }
    Ok(changed)
}

fn fill_blank_file(seam: &mut Seam) -> Result<bool, Problem> {
    let only_line = seam
        .before
        .as_deref()
        .or(seam.after.as_deref())
        .filter(|_| seam.total == 1);
    let applies = seam.op != Op::Replace && !seam.anchored && only_line == Some("");
    if applies {
        seam.at = 0..1;
    }
    Ok(applies)
}
