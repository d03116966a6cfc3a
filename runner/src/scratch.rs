//! Takes the scratch folder out of what is kept of a run, so that two runs give the same records.

use std::sync::LazyLock;

use regex::Regex;

/// The folder of one case, which differs from run to run.
static SCRATCH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:/[^\s"'\[\]<>]*?/workspace/(?:c[0-9]+/)?|(?-u:\b)c[0-9]+/)"#)
        .expect("the pattern is valid")
});

pub(crate) fn without_scratch(text: &str) -> String {
    SCRATCH.replace_all(text, "").into_owned()
}
