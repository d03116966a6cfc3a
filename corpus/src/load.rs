//! Loads case files.

use std::collections::HashMap;
use std::path::Path;

use hashlab_yaml::{Error, Invalid, Source};

use crate::{Case, CaseFile, validate};

/// Loads a case file, or every `.yaml` and `.yml` file under a folder.
pub fn load(path: &Path) -> Result<Vec<Case>, Error> {
    let fault = |message: String| Source::new(path.display().to_string(), "").error(None, message);
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = walkdir::WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name();
    let mut cases = Vec::new();
    // Where each id was first seen.
    let mut locations = HashMap::new();
    for entry in walk.into_iter().filter_entry(is_visible) {
        let entry = entry.map_err(|error| {
            fault(
                error
                    .io_error()
                    .map_or(error.to_string(), ToString::to_string),
            )
        })?;
        let was_named = entry.depth() == 0;
        if entry.file_type().is_dir() || !(was_named || is_yaml(entry.path())) {
            continue;
        }
        let source = Source::read(entry.path())?;
        for (position, case) in parse(&source)?.into_iter().enumerate() {
            if let Some(first) = locations.insert(case.id.clone(), case.location.clone()) {
                let message = format!("`{}` is already the id of the case at {first}", case.id);
                return Err(source.blame(&Invalid::new(format!("cases.{position}.id"), message)));
            }
            cases.push(case);
        }
    }
    if cases.is_empty() {
        return Err(fault("there are no cases here".into()));
    }
    Ok(cases)
}

fn is_yaml(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

/// Parses one case file.
pub fn parse(source: &Source) -> Result<Vec<Case>, Error> {
    let cases = parse_unchecked(source)?;
    for (position, case) in cases.iter().enumerate() {
        validate(case)
            .map_err(|invalid| source.blame(&invalid.under(&format!("cases.{position}"))))?;
    }
    Ok(cases)
}

/// Parses a file without playing its cases through, which would build each of their texts.
pub(crate) fn parse_unchecked(source: &Source) -> Result<Vec<Case>, Error> {
    let CaseFile {
        version, mut cases, ..
    } = source.parse()?;
    if version != CaseFile::VERSION {
        let message = format!("this hashlab reads version {} only", CaseFile::VERSION);
        return Err(source.blame(&Invalid::new("version", message)));
    }
    // Asking the parser for each line would parse the file once for each case.
    let mut lines = source.text().lines().zip(1..).peekable();
    for case in &mut cases {
        while lines
            .next_if(|(line, _)| !states_id(line, &case.id))
            .is_some()
        {}
        let number = lines.peek().map_or(1, |(_, number)| *number);
        case.location = format!("{}:{number}", source.name());
    }
    Ok(cases)
}

/// Whether a line of YAML or JSON has the key `id` with this value.
fn states_id(line: &str, id: &str) -> bool {
    if line.trim_start().starts_with('#') {
        return false;
    }
    let keys = line.split(':');
    let values = line.split(':').skip(1);
    keys.zip(values).any(|(key, value)| {
        let mut words = value
            .split([' ', '\t', '"', '\'', ',', '}'])
            .filter(|word| !word.is_empty());
        key.trim_end_matches(['"', '\'', ' ']).ends_with("id") && words.next() == Some(id)
    })
}
