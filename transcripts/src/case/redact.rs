//! Takes the credentials out of a case.

use std::collections::BTreeSet;
use std::convert::Infallible;

use hashlab_corpus::{Case, map_strings};
use hashlab_text::secrets;
use serde_json::{Value, json};

/// Each secret gets a stand-in of its own, so that lines which differed still do. The reply is searched too, since the
/// case quotes its start. None if what is left is no case.
pub(super) fn without_credentials(case: Case, reply: &mut String) -> Option<Case> {
    let tree = json!(case);
    let mut found = BTreeSet::new();
    let mut search =
        |text: &str| found.extend(secrets::in_text(text).into_iter().map(String::from));
    search(reply);
    each_string(&tree, |text| {
        search(text);
        String::new()
    });
    if found.is_empty() {
        return Some(case);
    }
    let mut found = Vec::from_iter(found);
    // One may be part of another.
    found.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
    *reply = redact(reply, &found);
    let mut redacted: Case =
        serde_json::from_value(each_string(&tree, |text| redact(text, &found))).ok()?;
    // These are hashlab's own words, even where one of them is also somebody's password.
    (redacted.class, redacted.about, redacted.dialect) = (case.class, case.about, case.dialect);
    Some(redacted)
}

fn redact(text: &str, secrets: &[String]) -> String {
    let mut text = text.to_owned();
    for (secret, number) in secrets.iter().zip(1..) {
        text = text.replace(secret, &format!("redacted-{number}"));
    }
    text
}

fn each_string(tree: &Value, mut map: impl FnMut(&str) -> String) -> Value {
    let Ok(mapped) = map_strings(tree, &mut |text| Ok::<_, Infallible>(map(text)));
    mapped
}
