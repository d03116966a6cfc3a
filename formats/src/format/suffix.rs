//! Tells which formats give identical lines a suffix that counts them.

use crate::definition::{Definition, IdenticalLines};
use crate::template::Template;

pub(super) const SUFFIX_PATTERN: &str = r"(?:\.[0-9]+)?";

pub(super) fn applies(definition: &Definition, template: &Template) -> bool {
    definition.identical_lines == IdenticalLines::Count
        && definition.hash.is_some()
        && !template.has_number()
}
