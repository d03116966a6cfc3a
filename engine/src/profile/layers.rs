//! Works out `extend`: mappings merge key by key, and any other value replaces what it inherits.

use std::path::Path;

use hashlab_yaml::{Error, Invalid, Source, merge, unknown};
use serde_json::{Map, Value};

use super::{POLICIES, PROFILES, Profile, names_in, source_in};
use crate::{Engine, Registry};

const MAX_DEPTH: usize = 16;
const KEYS: [&str; 8] = [
    "version", "name", "about", "caveat", "extend", "dialect", "format", "policy",
];

pub(super) fn resolve(
    source: Source,
    folder: Option<&Path>,
    registry: &Registry,
) -> Result<Profile, Error> {
    let mut chain = Vec::new();
    let tree = flatten(source, folder, &mut chain)?;
    let checked = hashlab_yaml::from_tree::<Profile>(&tree)
        .and_then(|profile| Engine::with_registry(profile.clone(), registry).map(|_| profile));
    checked.map_err(|invalid| {
        let states_it = chain
            .iter()
            .find(|source| source.line_of(&invalid.path).is_some());
        let own_file = states_it.filter(|source| !source.name().starts_with("engine/profiles/"));
        own_file.unwrap_or(&chain[0]).blame(&invalid)
    })
}

/// The merged tree of `source`. Adds it and then its ancestors to `chain`.
fn flatten(source: Source, folder: Option<&Path>, chain: &mut Vec<Source>) -> Result<Value, Error> {
    let blame = |key: &str, message: String| source.blame(&Invalid::new(key, message));
    let Value::Object(mut own) = source.tree()? else {
        return Err(source.error(Some(1), "a profile is a mapping, such as `extend: hash`"));
    };
    if let Some(key) = own.keys().find(|key| !KEYS.contains(&key.as_str())) {
        return Err(source.error(source.line_of(key), unknown("key", key, KEYS)));
    }
    if own
        .get("version")
        .is_some_and(|version| *version != Profile::VERSION)
    {
        return Err(blame(
            "version",
            format!("this hashlab reads version {} only", Profile::VERSION),
        ));
    }
    chain.push(source.clone());
    let mut tree = match own.remove("extend") {
        None => Value::Object(Map::new()),
        Some(_) if chain.len() > MAX_DEPTH => {
            return Err(blame("extend", "the profiles extend each other".into()));
        }
        Some(Value::String(name)) => match (
            source_in(&PROFILES, "profiles", &name),
            folder.map(|at| at.join(&name)),
        ) {
            (Some(builtin), _) => flatten(builtin, None, chain)?,
            (None, Some(path)) if path.is_file() => {
                flatten(Source::read(&path)?, path.parent(), chain)?
            }
            _ => {
                return Err(blame(
                    "extend",
                    unknown("profile or file", &name, Profile::builtin_names()),
                ));
            }
        },
        Some(_) => return Err(blame("extend", "must be a profile's name or a path".into())),
    };
    let stem = Path::new(source.name())
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    own.entry("name").or_insert(stem.into());
    own.entry("about").or_insert("".into());
    own.entry("caveat").or_insert("".into());
    for (key, value) in own {
        assign(&mut tree[&key], &key, value).map_err(|invalid| source.blame(&invalid))?;
    }
    Ok(tree)
}

/// Lays `value` over a top-level slot. A format or policy may be a built-in's name, or `extend` one.
pub(super) fn assign(slot: &mut Value, key: &str, mut value: Value) -> Result<(), Invalid> {
    if key == "format" || key == "policy" {
        let name = match &mut value {
            Value::Object(settings) => settings.remove("extend"),
            _ => Some(std::mem::replace(&mut value, Value::Object(Map::new()))),
        };
        if let Some(name) = name {
            *slot = builtin_part(key, name.as_str().unwrap_or(&name.to_string()))?;
        }
    }
    merge(slot, value);
    Ok(())
}

fn builtin_part(key: &str, name: &str) -> Result<Value, Invalid> {
    let (source, names): (_, Vec<_>) = match key {
        "format" => (
            hashlab_formats::builtin_source(name),
            hashlab_formats::builtin_names().collect(),
        ),
        _ => (
            source_in(&POLICIES, "policies", name),
            names_in(&POLICIES).collect(),
        ),
    };
    let source = source.ok_or_else(|| Invalid::new(key, unknown(key, name, names)))?;
    source
        .tree()
        .map_err(|error| Invalid::new(key, error.to_string()))
}
