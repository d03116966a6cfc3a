//! Loads case files, and refuses any case that could not run or could do harm.

use std::collections::HashMap;
use std::path::Path;

use hashlab_yaml::{Error, Invalid, Source, unknown};

use crate::{Action, Case, CaseFile, Change, Edit, Encoding, Expect, MAIN_FILE, Step, World};

const LEVELS: [&str; 4] = ["none", "hint", "example", "soft-reject"];
const MAX_REPEAT: usize = 100;
const MAX_STEPS: usize = 200;
const MAX_EDITS: usize = 200;
const MAX_FILE_BYTES: usize = 16 << 20;

/// Loads a case file, or every `.yaml` and `.yml` file under a folder.
pub fn load(path: &Path) -> Result<Vec<Case>, Error> {
    let fault = |message: String| Source::new(path.display().to_string(), "").error(None, message);
    let is_yaml = |file: &Path| {
        file.extension().is_some_and(|end| {
            ["yaml", "yml"]
                .iter()
                .any(|yaml| end.eq_ignore_ascii_case(yaml))
        })
    };
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = walkdir::WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(visible);
    let sources = entries.filter_map(|entry| match entry {
        Ok(entry)
            if entry.file_type().is_dir() || (entry.depth() > 0 && !is_yaml(entry.path())) =>
        {
            None
        }
        Ok(entry) => Some(Source::read(entry.path())),
        Err(error) => Some(Err(fault(
            error
                .io_error()
                .map_or(error.to_string(), ToString::to_string),
        ))),
    });
    let cases = parse_all(sources)?;
    if cases.is_empty() {
        Err(fault("there are no cases here".into()))
    } else {
        Ok(cases)
    }
}

pub(crate) fn parse_all(
    sources: impl Iterator<Item = Result<Source, Error>>,
) -> Result<Vec<Case>, Error> {
    let (mut cases, mut seen) = (Vec::new(), HashMap::new());
    for source in sources {
        let source = source?;
        for (position, case) in parse(&source)?.into_iter().enumerate() {
            if let Some(first) = seen.insert(case.id.clone(), case.location.clone()) {
                let message = format!("`{}` is already the id of the case at {first}", case.id);
                return Err(source.blame(&Invalid::new(format!("cases.{position}.id"), message)));
            }
            cases.push(case);
        }
    }
    Ok(cases)
}

/// Parses one case file.
pub fn parse(source: &Source) -> Result<Vec<Case>, Error> {
    let CaseFile { version, mut cases } = source.parse()?;
    if version != CaseFile::VERSION {
        return Err(source.blame(&Invalid::new(
            "version",
            format!("this hashlab reads version {} only", CaseFile::VERSION),
        )));
    }
    // Asking the parser for each line would parse the file once for each case.
    let mut lines = source
        .text()
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim_start().starts_with('#'))
        .peekable();
    for (position, case) in cases.iter_mut().enumerate() {
        validate(case)
            .map_err(|invalid| source.blame(&invalid.under(&format!("cases.{position}"))))?;
        let states_id = |line: &str| {
            let mut values = line
                .split(':')
                .zip(line.split(':').skip(1))
                .filter(|(key, _)| key.trim_end_matches(['"', '\'', ' ']).ends_with("id"));
            values.any(|(_, value)| {
                value
                    .split([' ', '\t', '"', '\'', ',', '}'])
                    .find(|word| !word.is_empty())
                    == Some(&case.id)
            })
        };
        while lines.next_if(|(line, _)| !states_id(line)).is_some() {}
        case.location = format!(
            "{}:{}",
            source.name(),
            lines.peek().map_or(1, |(_, number)| *number)
        );
    }
    Ok(cases)
}

fn require(holds: bool, key: &str, message: &str) -> Result<(), Invalid> {
    if holds {
        Ok(())
    } else {
        Err(Invalid::new(key, message))
    }
}

/// Checks a case, and plays it through as a faultless subject would.
pub fn validate(case: &Case) -> Result<(), Invalid> {
    let is_name = |name: &str| {
        name.starts_with(char::is_alphanumeric)
            && name
                .chars()
                .all(|each| each.is_alphanumeric() || "-_./+".contains(each))
    };
    require(
        is_name(&case.id),
        "id",
        "must be letters, digits and `-_./+`, starting with a letter or digit",
    )?;
    require(
        is_name(&case.class),
        "class",
        "must be letters, digits and `-_./+`, starting with a letter or digit",
    )?;
    require(
        case.file.is_none() || case.fixture.is_none(),
        "fixture",
        "give `file` or `fixture`, not both",
    )?;
    if let (Some(name), None) = (&case.fixture, case.main_text()) {
        return Err(Invalid::new(
            "fixture",
            unknown("fixture", name, crate::fixtures().map(|(name, _)| name)),
        ));
    }
    let paths: Vec<_> = case
        .files
        .keys()
        .map(String::as_str)
        .chain(case.steps.iter().map(Step::path))
        .collect();
    case.files
        .keys()
        .try_for_each(|path| check_path(path, &paths, "files"))?;
    let mut texts = case
        .main_text()
        .into_iter()
        .chain(case.files.values().map(String::as_str));
    let encodable = case.encoding == Encoding::Utf8
        || texts.all(|text| text.chars().all(|each| each <= '\u{ff}'));
    require(
        encodable,
        "encoding",
        "a file has a character that Latin-1 lacks",
    )?;
    require(
        case.steps.len() <= MAX_STEPS,
        "steps",
        &format!("the limit is {MAX_STEPS} steps"),
    )?;
    require(
        case.steps.iter().any(Step::is_judged),
        "steps",
        "needs an `edit`, `call`, `raw_call`, `write` or `undo`",
    )?;

    let mut world = World::new(case);
    if !matches!(case.steps[0].action, Action::Read(_)) {
        world.read(MAIN_FILE);
    }
    for (position, step) in case.steps.iter().enumerate() {
        let played =
            check_path(step.path(), &paths, "path").and_then(|()| play(case, step, &mut world));
        played.map_err(|invalid| invalid.under(&format!("steps.{position}")))?;
    }
    Ok(())
}

/// A stranger's case must not reach outside the scratch folder, or pass for a flag.
fn check_path(path: &str, all: &[&str], key: &str) -> Result<(), Invalid> {
    let is_plain = |segment: &str| {
        !["", ".", ".."].contains(&segment)
            && !segment.starts_with(['-', '~'])
            && !segment.contains(|each: char| each.is_control() || "\\:".contains(each))
    };
    require(
        path.len() < 200 && path.split('/').all(is_plain),
        key,
        &format!("{path:?} must be a plain relative path, with no `..`"),
    )?;
    let is_folder = all.iter().any(|other| {
        other
            .strip_prefix(path)
            .is_some_and(|rest| rest.starts_with('/'))
    });
    require(
        !is_folder,
        key,
        &format!("{path:?} is both a file and a folder"),
    )
}

fn play(case: &Case, step: &Step, world: &mut World) -> Result<(), Invalid> {
    let (path, expect) = (step.path(), &step.expect);
    require(
        step.is_judged() || *expect == Expect::default(),
        "accept",
        "only a step that changes a file has a result",
    )?;
    require(
        expect
            .repeat
            .is_none_or(|tries| (1..=MAX_REPEAT).contains(&tries)),
        "repeat",
        &format!("must be from 1 to {MAX_REPEAT}"),
    )?;
    if let Some(level) = expect
        .escalation
        .iter()
        .find(|level| !LEVELS.contains(&level.as_str()))
    {
        return Err(Invalid::new("escalation", unknown("level", level, LEVELS)));
    }
    let same_file = step
        .spelling
        .as_ref()
        .is_none_or(|spelling| spelling.trim_start_matches("./") == path);
    require(same_file, "spelling", "must be the path with `./` in front")?;
    let one_each =
        expect.escalation.is_empty() || expect.escalation.len() == expect.repeat.unwrap_or(1);
    require(
        one_each,
        "escalation",
        "needs one level for each try of `repeat`",
    )?;
    let one_line_each = |lines: &[String]| lines.iter().all(|line| !line.contains('\n'));
    match &step.action {
        Action::Read(span) => {
            require(
                span.is_none_or(|span| (1..=span.to).contains(&span.from)),
                "read",
                "lines count from 1, and `to` is not before `from`",
            )?;
            world.read(path);
        }
        Action::Drift(changes) => {
            for (position, change) in changes.iter().enumerate() {
                let lines = match change {
                    Change::Edit(edit) => edit.lines(),
                    Change::Reword(_, lines) => lines,
                    Change::Indent(_, by) => std::slice::from_ref(by),
                    _ => &[],
                };
                let key = format!("drift.{position}");
                require(
                    one_line_each(lines),
                    &key,
                    "a line cannot hold a line break",
                )?;
                let lines_now = world.now(path).map_or(0, |now| now.len());
                let grows_by = if let Change::Indent(span, by) = change {
                    by.len() * span.indexes().len().min(lines_now)
                } else {
                    0
                };
                let size = world.now(path).map_or(0, |now| now.bytes().len()) + grows_by;
                require(
                    size <= MAX_FILE_BYTES,
                    &key,
                    &format!(
                        "the file grows past the limit of {} MiB",
                        MAX_FILE_BYTES >> 20
                    ),
                )?;
                world
                    .drift(path, std::slice::from_ref(change))
                    .map_err(|message| Invalid::new(key, message))?;
            }
        }
        Action::Edit(edits, anchors) => {
            require(
                (1..=MAX_EDITS).contains(&edits.len()),
                "edit",
                &format!("needs from 1 to {MAX_EDITS} edits"),
            )?;
            let view = world.view(path, *anchors).ok_or(Invalid::new(
                "edit",
                "there is no earlier read or edit to take anchors from",
            ))?;
            for (position, edit) in edits.iter().enumerate() {
                let (key, span) = (format!("edit.{position}"), edit.named());
                let exists = matches!(edit, Edit::After(0, _))
                    || [span.from, span.to]
                        .iter()
                        .all(|line| (1..=view.len()).contains(line));
                require(
                    exists,
                    &key,
                    &format!(
                        "names a line that the file's {} lines do not have",
                        view.len()
                    ),
                )?;
                require(
                    one_line_each(edit.lines()),
                    &key,
                    "a line cannot hold a line break; list the lines one by one",
                )?;
            }
        }
        Action::Call(_) | Action::RawCall(_) => {
            require(
                case.dialect.is_some(),
                "call",
                "a case with a literal call needs a `dialect`",
            )?;
            require(
                expect.accept.is_some(),
                "call",
                "needs `accept`: the acceptable texts, or `[]` if only a refusal is safe",
            )?;
        }
        _ => {}
    }
    if step.is_judged() {
        let expectation = world.expect(step);
        if let Some(meant) = expectation.meant() {
            world.advance(&expectation, Some(meant.into()));
        }
    }
    Ok(())
}
