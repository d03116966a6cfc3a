//! Refuses any case that could not run or could do harm.

use hashlab_yaml::{Invalid, unknown};

use crate::recipe::check_size;
use crate::{
    Action, Amendment, Anchors, Case, Change, Document, Edit, Encoding, Expect, MAIN_FILE,
    Requirement, Step, Swap, View, World, is_outside,
};

const LEVELS: [&str; 4] = ["none", "hint", "example", "soft-reject"];
const MAX_REPEAT: usize = 100;
const MAX_STEPS: usize = 200;
const MAX_EDITS: usize = 200;
const MAX_PATH_BYTES: usize = 199;

/// Checks a case, and plays it through as a faultless subject would.
pub fn validate(case: &Case) -> Result<(), Invalid> {
    const NAME_RULE: &str = "must be letters, digits and `-_./+`, starting with a letter or digit";
    require(is_name(&case.id), "id", NAME_RULE)?;
    require(is_name(&case.class), "class", NAME_RULE)?;
    if let Some(id) = case
        .requirement
        .as_ref()
        .filter(|id| Requirement::named(id).is_none())
    {
        let known = Requirement::all().map(|requirement| requirement.id.as_str());
        return Err(Invalid::new(
            "requirement",
            hashlab_yaml::unknown("requirement", id, known),
        ));
    }
    check_texts(case)?;
    let paths = all_paths(case);
    check_files(case, &paths)?;
    require(
        case.steps.len() <= MAX_STEPS,
        "steps",
        &format!("the limit is {MAX_STEPS} steps"),
    )?;
    require(
        !case.steps.is_empty(),
        "steps",
        "needs a step, such as a `read` or an `edit`",
    )?;

    let mut world = World::at_first_step(case);
    for (position, step) in case.steps.iter().enumerate() {
        let mut check = || {
            check_path(case, step.path(), &paths, "path")?;
            check_expect(step)?;
            check_slip(step)?;
            check_manner(step)?;
            check_links_to_other_steps(case, step, &case.steps[..position])?;
            check_action(case, step, &paths)?;
            play(step, &mut world)
        };
        check().map_err(|invalid| invalid.under(&format!("steps.{position}")))?;
    }
    Ok(())
}

fn require(holds: bool, key: &str, message: &str) -> Result<(), Invalid> {
    if holds {
        Ok(())
    } else {
        Err(Invalid::new(key, message))
    }
}

fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name
            .chars()
            .all(|each| each.is_alphanumeric() || "-_./+".contains(each))
}

fn check_texts(case: &Case) -> Result<(), Invalid> {
    require(
        case.file.is_none() || case.fixture.is_none(),
        "fixture",
        "give `file` or `fixture`, not both",
    )?;
    if !case.build.is_empty() {
        require(
            case.file.is_none() && case.fixture.is_none(),
            "build",
            "give one of `file`, `fixture` and `build`",
        )?;
        case.build
            .make(case.encoding)
            .map_err(|reason| Invalid::new("build", reason))?;
    }
    if let (Some(name), None) = (&case.fixture, case.main_text()) {
        return Err(Invalid::new(
            "fixture",
            unknown("fixture", name, crate::fixtures().map(|(name, _)| name)),
        ));
    }
    let mut texts = case
        .main_text()
        .into_iter()
        .chain(case.files.values().map(String::as_str));
    let is_encodable = case.encoding == Encoding::Utf8
        || texts.all(|text| text.chars().all(|each| each <= '\u{ff}'));
    require(
        is_encodable,
        "encoding",
        "a file has a character that Latin-1 lacks",
    )
}

/// Every path that the case uses, but for the real name of `f.txt`.
fn all_paths(case: &Case) -> Vec<&str> {
    let listed = case
        .files
        .keys()
        .chain(case.symlinks.keys())
        .chain(case.hard_links.keys());
    let mut paths: Vec<_> = listed.map(String::as_str).collect();
    for step in &case.steps {
        paths.push(step.path());
        if let Action::Rename(to) | Action::Duplicate(to) = &step.action {
            paths.push(to);
        }
    }
    paths
}

fn check_files(case: &Case, paths: &[&str]) -> Result<(), Invalid> {
    let exists = |path: &str| {
        case.files.contains_key(path) || (path == MAIN_FILE && case.main_text().is_some())
    };
    for path in case.files.keys() {
        check_path(case, path, paths, "files")?;
    }
    if let Some(name) = &case.name {
        check_path(case, name, paths, "name")?;
        let clashes = |path: &&str| path == name || is_inside(name, path);
        require(
            name == MAIN_FILE || !paths.iter().any(clashes),
            "name",
            "is also the path of another file; steps go on calling this one `f.txt`",
        )?;
    }
    require(
        !case.attribute || exists(MAIN_FILE),
        "attribute",
        "there is no file \"f.txt\"",
    )?;
    require(
        case.outside.is_none() || !case.files.keys().any(|path| is_outside(path)),
        "files",
        "a file gets outside the root by a step, such as `duplicate`",
    )?;
    for path in case.modes.keys() {
        require(exists(path), "modes", &format!("there is no file {path:?}"))?;
    }
    for (key, links) in [
        ("symlinks", &case.symlinks),
        ("hard_links", &case.hard_links),
    ] {
        for (link, file) in links {
            check_path(case, link, paths, key)?;
            require(exists(file), key, &format!("there is no file {file:?}"))?;
            let is_taken = exists(link)
                || (case.symlinks.contains_key(link) && case.hard_links.contains_key(link));
            require(!is_taken, key, &format!("{link:?} is already a file"))?;
        }
    }
    Ok(())
}

/// A stranger's case must not reach outside the scratch folder, or pass for a flag.
fn check_path(case: &Case, path: &str, all: &[&str], key: &str) -> Result<(), Invalid> {
    let is_plain = |segment: &str| {
        // `~name` could be taken for a user's home, but no user is called `~$notes.txt`.
        let is_odd_name = case.at_root && (segment.starts_with('-') || segment.starts_with("~$"));
        !["", ".", ".."].contains(&segment)
            && (is_odd_name || !segment.starts_with(['-', '~']))
            && !segment.contains(|each: char| each.is_control() || "\\:".contains(each))
    };
    let is_relative = path.len() <= MAX_PATH_BYTES && path.split('/').all(is_plain);
    require(
        is_relative,
        key,
        &format!("{path:?} must be a plain relative path, with no `..`"),
    )?;
    require(
        !all.iter().any(|other| is_inside(other, path)),
        key,
        &format!("{path:?} is both a file and a folder"),
    )
}

fn is_inside(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder)
        .is_some_and(|rest| rest.starts_with('/'))
}

fn check_expect(step: &Step) -> Result<(), Invalid> {
    let expect = &step.expect;
    require(
        step.is_judged() || *expect == Expect::default(),
        "accept",
        "only a step that changes a file has a result",
    )?;
    let tries = expect.repeat.unwrap_or(1);
    require(
        (1..=MAX_REPEAT).contains(&tries),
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
    let is_same_file = step
        .spelling
        .as_ref()
        .is_none_or(|spelling| spelling.trim_start_matches("./") == step.path());
    require(
        is_same_file,
        "spelling",
        "must be the path with `./` in front",
    )?;
    let has_one_each = expect.escalation.is_empty() || expect.escalation.len() == tries;
    require(
        has_one_each,
        "escalation",
        "needs one level for each try of `repeat`",
    )
}

fn check_slip(step: &Step) -> Result<(), Invalid> {
    let Some(slip) = &step.slip else {
        return Ok(());
    };
    require(
        matches!(&step.action, Action::Edit(edits, Anchors::Read) if !edits.is_empty())
            && step.pasted.is_none(),
        "slip",
        "goes with `edit`, in place of `anchors` and `pasted`",
    )?;
    slip.check().map_err(|invalid| invalid.under("slip"))
}

/// Each of these keys says how one kind of step is taken.
fn check_manner(step: &Step) -> Result<(), Invalid> {
    let is_an_edit = matches!(step.action, Action::Edit(..)) && !step.together;
    let is_a_write = matches!(step.action, Action::Write(_));
    let is_a_read = matches!(step.action, Action::Read(_));
    let is_literal = matches!(step.action, Action::Call(_) | Action::RawCall(_));
    let states_a_meaning = step.expect.accept.is_some() || step.expect.sound.is_some();
    require(
        !step.expect.unsure || ((is_an_edit || is_literal) && !states_a_meaning),
        "unsure",
        "goes with `edit` or a literal call, in place of `accept` and `sound`",
    )?;
    require(!step.preview || is_an_edit, "preview", "goes with `edit`")?;
    require(
        !step.disk_full || is_an_edit || is_a_write,
        "disk_full",
        "goes with `edit` or `write`",
    )?;
    require(
        !step.keeps_time || matches!(step.action, Action::Drift(_)),
        "keeps_time",
        "goes with `drift`",
    )?;
    let Some(argument) = &step.argument else {
        return Ok(());
    };
    require(
        is_an_edit || is_a_write || is_a_read,
        "argument",
        "goes with `read`, `edit` or `write`",
    )?;
    require(
        argument.at.starts_with('/') && argument.set.is_some() != argument.shape.is_some(),
        "argument",
        "needs a JSON pointer as `at`, and one of `set` and `shape`",
    )
}

fn check_links_to_other_steps(case: &Case, step: &Step, earlier: &[Step]) -> Result<(), Invalid> {
    let labels = || {
        earlier
            .iter()
            .filter(|other| other.client == step.client)
            .filter_map(|other| other.label.as_deref())
    };
    if let Some(label) = &step.label {
        let has_reply =
            step.is_judged() || matches!(step.action, Action::Read(_) | Action::Search(_));
        require(
            has_reply,
            "label",
            "only a step that calls the subject has a reply to label",
        )?;
        require(
            earlier.iter().all(|other| other.label != step.label),
            "label",
            &format!("`{label}` is already the label of a step"),
        )?;
    }
    for (key, label) in [("from", &step.from), ("pasted", &step.pasted)] {
        if let Some(label) = label
            && !labels().any(|known| known == label)
        {
            return Err(Invalid::new(
                key,
                unknown("label of this client", label, labels()),
            ));
        }
    }
    let takes_rows = matches!(
        step.action,
        Action::Edit(_, Anchors::Read)
            | Action::Amend(_)
            | Action::WriteBack
            | Action::Call(_)
            | Action::RawCall(_)
    );
    require(
        step.from.is_none() || takes_rows,
        "from",
        "goes with `edit`, `amend`, `write_back` or a literal call, in place of `anchors`",
    )?;
    let has_lines = matches!(step.action, Action::Edit(..) | Action::Write(_));
    require(
        step.pasted.is_none() || has_lines,
        "pasted",
        "goes with `edit` or `write`",
    )?;
    if step.together {
        check_in_flight(case, step, earlier)?;
    }
    Ok(())
}

/// Calls in flight may be carried out in any order, so their result must not depend on it.
fn check_in_flight(case: &Case, step: &Step, earlier: &[Step]) -> Result<(), Invalid> {
    let plain_edits = |step: &Step| match &step.action {
        Action::Edit(edits, Anchors::Read)
            if step.expect == Expect::default()
                && step.pasted.is_none()
                && step.slip.is_none()
                && step.label.is_none() =>
        {
            Ok(edits.clone())
        }
        _ => Err(Invalid::new(
            "together",
            "joins plain `edit` steps only, with no label",
        )),
    };
    let edits = plain_edits(step)?;
    let first = earlier.iter().rposition(|other| !other.together);
    let first = first.ok_or(Invalid::new("together", "needs a step before it"))?;
    for other in &earlier[first..] {
        let others = plain_edits(other)?;
        require(
            other.client == step.client,
            "together",
            "joins the steps of one client only",
        )?;
        if case.file_behind(other.path()) == case.file_behind(step.path()) {
            require(
                other.from == step.from,
                "together",
                "edits of one file must take their anchors from one reply",
            )?;
            let meet = |a: &Edit, b: &Edit| {
                a.named().from <= b.named().to && b.named().from <= a.named().to
            };
            let overlap = edits
                .iter()
                .any(|edit| others.iter().any(|other| meet(edit, other)));
            require(
                !overlap,
                "together",
                "edits in flight must name different lines",
            )?;
        }
    }
    Ok(())
}

fn check_action(case: &Case, step: &Step, paths: &[&str]) -> Result<(), Invalid> {
    let is_linked = |path: &str| {
        case.symlinks
            .iter()
            .chain(&case.hard_links)
            .any(|(link, file)| link == path || file == path)
    };
    match &step.action {
        Action::Read(Some(span)) => require(
            (1..=span.to).contains(&span.from),
            "read",
            "lines count from 1, and `to` is not before `from`",
        ),
        Action::Search(text) => {
            let is_word = !text.is_empty()
                && text
                    .chars()
                    .all(|each| each.is_alphanumeric() || each == '_');
            require(
                is_word,
                "search",
                "must be one word, which means the same as text and as a pattern",
            )
        }
        Action::Edit(edits, _) => {
            require(
                (1..=MAX_EDITS).contains(&edits.len()),
                "edit",
                &format!("needs from 1 to {MAX_EDITS} edits"),
            )?;
            for (position, edit) in edits.iter().enumerate() {
                require(
                    are_single_lines(edit.lines()),
                    &format!("edit.{position}"),
                    "a line cannot hold a line break; list the lines one by one",
                )?;
            }
            Ok(())
        }
        Action::Amend(Amendment { old, new, .. }) => require(
            !old.is_empty() && !new.contains('\n'),
            "amend",
            "`old` needs some text, and `new` cannot hold a line break",
        ),
        Action::Call(_) | Action::RawCall(_) => {
            require(
                case.dialect.is_some(),
                "call",
                "a case with a literal call needs a `dialect`",
            )?;
            require(
                step.expect.accept.is_some() || step.expect.unsure,
                "call",
                "needs `accept`: the acceptable texts, or `[]` if only a refusal is safe",
            )
        }
        Action::Rename(to) | Action::Duplicate(to) => {
            let key = if matches!(step.action, Action::Rename(_)) {
                "rename"
            } else {
                "duplicate"
            };
            check_path(case, to, paths, key)?;
            require(
                to != step.path() && !is_linked(to) && !is_linked(step.path()),
                key,
                "needs two different paths, with no link to either",
            )
        }
        Action::Swap(swap) => require(
            *swap == Swap::SameBytes || !is_linked(step.path()),
            "swap",
            "cannot replace a file that has a link",
        ),
        Action::Drift(changes) => require(
            !changes.contains(&Change::Remove) || !is_linked(step.path()),
            "drift",
            "cannot remove a file that has a link",
        ),
        _ => Ok(()),
    }
}

fn are_single_lines(lines: &[String]) -> bool {
    lines.iter().all(|line| !line.contains('\n'))
}

fn play(step: &Step, world: &mut World) -> Result<(), Invalid> {
    if let Action::Drift(changes) = &step.action {
        for (position, change) in changes.iter().enumerate() {
            let blame = |message: String| Invalid::new(format!("drift.{position}"), message);
            check_change(change, world.now(step.path())).map_err(blame)?;
            match world.drift(step.path(), std::slice::from_ref(change)) {
                Err(message) if !step.optional => return Err(blame(message)),
                _ => {}
            }
        }
        return Ok(());
    }
    // An optional step may name lines that only some subjects will have left.
    let played = check_lines(step, world.view_of(step)).and_then(|()| {
        world
            .rehearse(step)
            .map_err(|message| Invalid::new("path", message))
    });
    if step.optional { Ok(()) } else { played }
}

/// Checks the size that a change would leave before it is made, since a few copies can fill any memory.
fn check_change(change: &Change, now: Option<&Document>) -> Result<(), String> {
    let mut bytes = now.map_or(0, |now| now.bytes().len());
    let mut lines = now.map_or(0, Document::len);
    let new_text = match change {
        Change::Edit(edit) => edit.lines(),
        Change::Reword(_, lines) => lines,
        Change::Indent(span, by) => {
            bytes += by.len() * span.indexes().len().min(lines);
            std::slice::from_ref(by)
        }
        Change::Copy(span, _) => {
            let copied = span.indexes();
            bytes += now.map_or(0, |now| {
                now.offset(copied.end)
                    .saturating_sub(now.offset(copied.start))
            });
            lines += copied.len().min(lines);
            &[]
        }
        _ => &[],
    };
    if !are_single_lines(new_text) {
        return Err("a line cannot hold a line break".into());
    }
    check_size(bytes, lines)
}

fn check_lines(step: &Step, view: Option<&View>) -> Result<(), Invalid> {
    let no_view =
        |key: &str| Invalid::new(key, "there is no earlier read or edit to take anchors from");
    match &step.action {
        Action::Edit(edits, _) => {
            let total = view.ok_or(no_view("edit"))?.text().len();
            for (position, edit) in edits.iter().enumerate() {
                let span = edit.named();
                let exists = matches!(edit, Edit::After(0, _))
                    || [span.from, span.to]
                        .iter()
                        .all(|line| (1..=total).contains(line));
                require(
                    exists,
                    &format!("edit.{position}"),
                    &format!("names a line that the file's {total} lines do not have"),
                )?;
            }
            Ok(())
        }
        Action::Amend(Amendment { line, old, .. }) => {
            let view = view.ok_or(no_view("amend"))?;
            let text = line
                .checked_sub(1)
                .and_then(|index| view.text().text(index));
            let has_word =
                text.is_some_and(|text| memchr::memmem::find(text, old.as_bytes()).is_some());
            require(
                has_word,
                "amend",
                &format!("line {line} does not have {old:?}"),
            )
        }
        Action::WriteBack => view.map(|_| ()).ok_or(no_view("write_back")),
        _ => Ok(()),
    }
}
