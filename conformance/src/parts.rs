//! The built-in formats, dialects and policies as text, by name.

use hashlab_engine::{Policy, Registry};
use hashlab_formats::Format;
use serde_json::json;

/// Each as `KIND:NAME`, since `hash` is a format, a dialect, a policy and a profile.
pub(crate) fn full_names() -> Vec<String> {
    let registry = Registry::default();
    let formats = hashlab_formats::builtin_names().map(|name| format!("format:{name}"));
    let dialects = registry
        .dialects()
        .map(|dialect| format!("dialect:{}", dialect.name()));
    let policies = Policy::builtin_names().map(|name| format!("policy:{name}"));
    formats.chain(dialects).chain(policies).collect()
}

/// `wanted` may leave out the kind.
pub(crate) fn text_of(wanted: &str) -> Option<String> {
    let names = full_names();
    let mut parts = names.iter().filter_map(|full| full.split_once(':'));
    let (kind, name) =
        parts.find(|&part| part.1 == wanted || Some(part) == wanted.split_once(':'))?;
    match kind {
        "format" => Some(hashlab_formats::builtin_source(name)?.text().into()),
        "policy" => Some(Policy::builtin_source(name)?.text().into()),
        _ => tools_of(name),
    }
}

/// A dialect's tools as a model is told of them, with the format of that name if there is one.
fn tools_of(name: &str) -> Option<String> {
    let registry = Registry::default();
    let dialect = registry.dialects().find(|dialect| dialect.name() == name)?;
    let format = Format::builtin(name).or_else(|| Format::builtin("plain"))?;
    let as_told = |tool: hashlab_engine::dialect::Tool| json!({"tool": tool.name, "description": tool.description, "schema": tool.schema});
    let tools: Vec<_> = dialect.tools(&format).into_iter().map(as_told).collect();
    Some(hashlab_yaml::to_string(&tools))
}
