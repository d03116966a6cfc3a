//! The file that an edit call works on, as it is at the start of the call.

use std::path::Path;

use hashlab_formats::Lines;

use crate::design::Design;

/// The two names of a file.
#[derive(Debug, Clone, Copy)]
pub(crate) struct FileName<'a> {
    /// The path as the caller spelled it.
    pub(crate) spelled: &'a str,
    /// The one name of the file, however it was spelled.
    pub(crate) real: &'a Path,
}

pub(crate) struct Document<'a> {
    pub(crate) name: FileName<'a>,
    pub(crate) exists: bool,
    /// Empty if the file does not exist.
    pub(crate) text: &'a [u8],
    /// The lines that an edit changes.
    pub(crate) lines: Lines<'a>,
    /// The lines that anchors are compared with. Some formats keep a CR in them, or count a last empty line.
    pub(crate) tagged: Lines<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(design: &Design, name: FileName<'a>, text: &'a [u8], exists: bool) -> Self {
        let lines = Lines::new(text, design.edit_splitting());
        let tagging = design
            .policy
            .edit_lines
            .unwrap_or(design.format.definition().lines);
        let tagged = lines.recut(text, tagging);
        Self {
            name,
            exists,
            text,
            lines,
            tagged,
        }
    }
}
