//! Works out `extend`: mappings merge key by key, and any other value replaces what it inherits.

use std::path::Path;

use hashlab_yaml::{Error, Invalid, Source, merge, unknown};
use serde_json::{Map, Value};

use super::{POLICIES, PROFILES, Profile, names_in, source_in};
use crate::registry::Registry;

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
    let mut tree = flatten(source, folder, &mut chain)?;
    state_implied_settings(&mut tree);
    let profile: Profile =
        hashlab_yaml::from_tree(&tree).map_err(|invalid| blame(&chain, &invalid))?;
    profile
        .compile(registry)
        .map_err(|invalid| blame(&chain, &invalid))?;
    Ok(profile)
}

/// Places a fault in the nearest file that states the setting. If that is a built-in one, the user's file misused it.
fn blame(chain: &[Source], invalid: &Invalid) -> Error {
    let outermost = &chain[0];
    match chain
        .iter()
        .find(|source| source.line_of(&invalid.path).is_some())
    {
        Some(source) if !source.name().starts_with("engine/profiles/") => source.blame(invalid),
        Some(_) | None => outermost.blame(invalid),
    }
}

/// A stored profile may have no `files.empty_path`, and rely on `folder: io-error` to imply it.
fn state_implied_settings(tree: &mut Value) {
    if let Some(Value::Object(files)) = tree.pointer_mut("/policy/files")
        && files.get("folder").is_some_and(|kind| kind == "io-error")
    {
        files.entry("empty_path").or_insert("file-not-found".into());
    }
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
        Some(Value::String(name)) => {
            if let Some(builtin) = source_in(&PROFILES, "profiles", &name) {
                flatten(builtin, None, chain)?
            } else if let Some(path) = folder.map(|folder| folder.join(&name))
                && path.is_file()
            {
                flatten(Source::read(&path)?, path.parent(), chain)?
            } else {
                return Err(blame(
                    "extend",
                    unknown("profile or file", &name, Profile::builtin_names()),
                ));
            }
        }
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
    let source = if key == "format" {
        hashlab_formats::builtin_source(name)
            .ok_or_else(|| unknown(key, name, hashlab_formats::builtin_names()))
    } else {
        source_in(&POLICIES, "policies", name)
            .ok_or_else(|| unknown(key, name, names_in(&POLICIES)))
    };
    let source = source.map_err(|message| Invalid::new(key, message))?;
    source
        .tree()
        .map_err(|error| Invalid::new(key, error.to_string()))
}
