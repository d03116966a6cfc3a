//! Puts a literal call of the `search-replace` dialect to any tool that searches for text. Only the keys change.

use hashlab_corpus::Case;
use hashlab_subject::call::{Call, Failure};
use hashlab_subject::manifest::{Manifest, Quoting, template};
use serde_json::{Value, json};

const DIALECT: &str = "search-replace";

/// Whether the case's calls are searches, which this subject takes under other keys.
pub(super) fn can_be_restated(case: &Case, manifest: &Manifest) -> bool {
    let has_search_item = (manifest.batch.iter()).any(|batch| batch.items.search.is_some());
    case.dialect.as_deref() == Some(DIALECT)
        && case.dialect != manifest.dialect
        && (manifest.edit.search.is_some() || has_search_item)
        && manifest.quoting() != Quoting::Ends
}

/// `path` is the subject's spelling of the case's file.
pub(super) fn restated(call: &Call, path: &str, manifest: &Manifest) -> Result<Call, Failure> {
    let malformed = || Failure::unsupported("the case is in another dialect");
    let searches = searches_in(&call.arguments, path).ok_or_else(malformed)?;
    if let ([only], Some(own)) = (&searches[..], &manifest.edit.search) {
        return template::call(own, &|name| only.value(name, path));
    }
    let no_call = || Failure::unsupported("it has no call for these edits");
    let batch = manifest.batch.as_ref().ok_or_else(no_call)?;
    let item = batch.items.search.as_ref().ok_or_else(no_call)?;
    if batch.max_edits.is_some_and(|most| searches.len() > most) {
        return Err(no_call());
    }
    let mut items = Vec::new();
    for search in &searches {
        items.push(template::fill(item, &|name| search.value(name, path))?);
    }
    template::call(&batch.call, &|name| match name {
        "path" => Some(json!(path)),
        "edits" | "each_edit" => Some(json!(items)),
        _ => None,
    })
}

struct Search<'a> {
    old: &'a str,
    new: &'a str,
}

/// None unless the call is well formed, since a fault in its keys would be lost with them.
fn searches_in<'a>(arguments: &'a Value, path: &str) -> Option<Vec<Search<'a>>> {
    let has_two_keys = |value: &Value| value.as_object().is_some_and(|keys| keys.len() == 2);
    let names_the_file = arguments["path"] == path;
    let search = |edit: &'a Value| {
        has_two_keys(edit).then_some(Search {
            old: edit["search"].as_str()?,
            new: edit["replace"].as_str()?,
        })
    };
    let edits = arguments["edits"].as_array()?;
    let searches = edits.iter().map(search).collect::<Option<_>>()?;
    (has_two_keys(arguments) && names_the_file).then_some(searches)
}

impl Search<'_> {
    fn value(&self, name: &str, path: &str) -> Option<Value> {
        match name {
            "path" => Some(json!(path)),
            "old_text" => Some(json!(self.old)),
            "text" => Some(json!(self.new)),
            "hunk" => Some(json!(marked('-', self.old)? + &marked('+', self.new)?)),
            _ => None,
        }
    }
}

/// One side of a hunk. A patch quotes whole lines, so the text must have a line break at each end.
fn marked(mark: char, text: &str) -> Option<String> {
    let lines = text.strip_prefix('\n').filter(|_| text.ends_with('\n'))?;
    let lines = lines.split_inclusive('\n');
    Some(lines.map(|line| format!("{mark}{line}")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent(template: Value, arguments: Value) -> Option<Value> {
        let own = json!({"edit": {"search": {"tool": "edit", "arguments": template}}});
        let call = Call {
            arguments,
            ..Call::default()
        };
        let restated = restated(&call, "f.txt", &serde_json::from_value(own).unwrap());
        restated.ok().map(|call| call.arguments)
    }

    fn search(old: &str, new: &str) -> Value {
        json!({"path": "f.txt", "edits": [{"search": old, "replace": new}]})
    }

    #[test]
    fn only_the_keys_change_and_a_malformed_call_is_not_mended() {
        let template = json!({"file": "{{path}}", "find": "{{old_text}}", "put": "{{text}}"});
        let expected = json!({"file": "f.txt", "find": "a", "put": "{{path}}"});
        assert_eq!(
            sent(template.clone(), search("a", "{{path}}")),
            Some(expected)
        );
        let mut with_a_note = search("a", "b");
        with_a_note["edits"][0]["note"] = json!("why");
        assert_eq!(sent(template, with_a_note), None);
    }

    #[test]
    fn only_whole_lines_become_a_hunk() {
        let hunk = |old, new| sent(json!("{{hunk}}"), search(old, new));
        assert_eq!(hunk("\na\n\n", "\nb\n"), Some(json!("-a\n-\n+b\n")));
        assert_eq!(hunk("\na\n", "\n"), Some(json!("-a\n")));
        assert_eq!(hunk("a", "b"), None);
    }
}
