//! The last lines of a script, which print what was meant and what came of it, and return whether the bug is there.

use std::rc::Rc;

use anyhow::{Context, Result};
use bstr::ByteSlice;
use hashlab_corpus::{
    Action, Attempt, Case, Claim, Document, Event, Harm, MAIN_FILE, Sent, Step, Verdict, Wording,
    World,
};

use super::python;
use super::replies::{Replies, reply_name, workspace_in};
use super::steps::ATTRIBUTE;
use crate::show::Story;

/// `played` has the steps of the script, and `world` the files after them.
pub(super) fn lines(
    story: &Story,
    played: &Case,
    world: &World,
    replies: &mut Replies,
) -> Result<Vec<String>> {
    let run = &story.run;
    if run.judgement().verdict == Verdict::Crashed {
        return Ok(vec!["return False".into()]);
    }
    let mut exchanges = run.exchanges.iter();
    let last = exchanges.rposition(|exchange| exchange.step < Some(played.steps.len()));
    let last = last.context("the case makes no call")?;
    let reply = reply_name(last);
    let file = played.steps.last().map_or(MAIN_FILE, Step::path);
    let path = |name: &str| format!("(FILES / {})", python::string(name));
    // A read that hid a change is the cause of what followed.
    let causes = &story.diagnosis.causes;
    let is_a_false_read = played.steps.last().is_none_or(|step| !step.is_judged())
        && causes
            .iter()
            .any(|cause| cause.symptom.harm == Some(Harm::FalseRow));

    Ok(match run.judgement().harm {
        harm if harm == Some(Harm::FalseRow) || is_a_false_read => {
            false_rows(last, world.now(file), replies)
        }
        Some(Harm::UnreadText) => vec![format!("return {reply}.refused")],
        Some(Harm::SilentPage) => {
            let text = &run.exchanges[last].response.text;
            let silence = python::joined(text, &workspace_in(text));
            vec![format!(
                "return not {reply}.refused and {reply}.text == {silence}"
            )]
        }
        Some(Harm::DeadAnchor) => {
            let is_dead = |attempt: &Rc<Attempt>| {
                attempt.sent().has_offered_anchors && !attempt.has_written()
            };
            let mut exchanges = run.exchanges.iter();
            let dead = exchanges.rposition(|each| each.attempt.as_ref().is_some_and(is_dead));
            vec![format!(
                "return {}.refused",
                reply_name(dead.unwrap_or(last))
            )]
        }
        Some(Harm::LostMode) => compared(story, |event| match event {
            Event::Mode {
                path: name,
                set,
                found,
            } if set != found => Some((
                format!("\"0o{set:o}\""),
                format!("oct({}.stat().st_mode & 0o777)", path(name)),
            )),
            _ => None,
        })?,
        Some(Harm::LostAttribute) => {
            let names = format!("os.listxattr({})", path(played.real_name(MAIN_FILE)));
            vec![
                format!("show(meant={ATTRIBUTE}, written={names})"),
                format!("return {ATTRIBUTE} not in {names}"),
            ]
        }
        Some(Harm::BrokenLink) => compared(story, |event| match event {
            Event::Link {
                link,
                file,
                was_replaced,
                has_the_same_bytes,
            } if *was_replaced || !has_the_same_bytes => {
                let inode = |name| format!("{}.stat().st_ino", path(name));
                Some((inode(file), inode(link)))
            }
            _ => None,
        })?,
        Some(Harm::StrayFile) => stray_files(story, played, world),
        _ if run.trace().has_a_changed_other_file() => compared(story, |event| match event {
            Event::OtherFile {
                path,
                before,
                after,
            } if before != after => {
                let before = before.as_deref().map(Vec::as_slice);
                Some((
                    python::bytes(before),
                    format!("get({})", python::string(path)),
                ))
            }
            _ => None,
        })?,
        _ => wrong_bytes(story, played)?,
    })
}

/// For the first event that is wrong. `sides` gives what was meant and what is so, as expressions.
fn compared(
    story: &Story,
    sides: impl Fn(&Event) -> Option<(String, String)>,
) -> Result<Vec<String>> {
    let (meant, written) = story
        .run
        .trace()
        .events()
        .find_map(sides)
        .context("no event shows the harm")?;
    Ok(vec![
        format!("meant, written = {meant}, {written}"),
        "show(meant=meant, written=written)".into(),
        "return written != meant".into(),
    ])
}

fn stray_files(story: &Story, played: &Case, world: &World) -> Vec<String> {
    let mut names: Vec<_> = world
        .files()
        .map(|(path, _)| played.real_name(path))
        .collect();
    names.extend(
        played
            .symlinks
            .keys()
            .chain(played.hard_links.keys())
            .map(String::as_str),
    );
    let globs = &story.subject.driver().manifest.state_files;
    vec![
        format!(
            "meant = {}",
            python::list(names.into_iter().map(python::string))
        ),
        format!(
            "its_own = {}",
            python::list(globs.iter().map(|glob| python::string(glob)))
        ),
        "found = [path.relative_to(FILES) for path in FILES.rglob(\"*\") if path.is_file()]".into(),
        "written = [str(path) for path in found if not any(map(path.match, its_own))]".into(),
        "show(meant=meant, written=written)".into(),
        "return not set(written) <= set(meant)".into(),
    ]
}

/// The bug is there while the reply has as many rows as it had, and those that differed from the file still do.
fn false_rows(exchange: usize, file: Option<&Document>, replies: &mut Replies) -> Vec<String> {
    let rows = replies.rows_of(exchange);
    let numbers: std::collections::HashSet<_> = rows.iter().map(|row| row.number).collect();
    let (mut meant, mut wrong) = (Vec::new(), Vec::new());
    for row in &rows {
        let line = file.and_then(|file| file.text(row.number.checked_sub(1)?));
        if let Some(text) = &row.text
            && row.bare_text().map(str::as_bytes) != line
        {
            meant.push(format!("{}: {}", row.number, python::bytes(line)));
            wrong.push(format!("{}: {}", row.number, python::string(text)));
        }
    }
    let (lines, count) = (file.map_or(0, Document::len), numbers.len());
    vec![
        format!(
            "meant, wrong = {{{}}}, {{{}}}",
            meant.join(", "),
            wrong.join(", ")
        ),
        format!("found = {}", replies.rows_expression(exchange)),
        "shown = {number: found[number][\"text\"] for number in wrong if number in found}".into(),
        format!("show(meant=meant, shown=shown, lines={lines}, rows=len(found))"),
        format!("return shown == wrong and len(found) == {count}"),
    ]
}

fn wrong_bytes(story: &Story, played: &Case) -> Result<Vec<String>> {
    let run = &story.run;
    let (_, attempt) = run
        .deciding_attempt()
        .context("the case makes no call that changes a file")?;
    let numbered = run.exchanges.iter().enumerate();
    let is_its_own = |own: &Rc<Attempt>| std::ptr::eq(&**own, attempt);
    let own: Vec<_> = numbered
        .filter(|(_, each)| each.attempt.as_ref().is_some_and(is_its_own))
        .collect();
    let replies = python::list(own.iter().map(|(number, _)| reply_name(*number)));
    let results = acceptable_results(attempt);
    let mut lines = vec![
        format!("before = {}", python::bytes(attempt.expectation().before())),
        format!(
            "meant = {}",
            python::list(results.iter().map(|each| python::bytes(Some(each))))
        ),
        format!("written = get({})", python::string(&attempt.sent().file)),
        "show(before=before, meant=meant[0] if meant else \"a refusal\", written=written)".into(),
        format!("refused = any(reply.refused for reply in {replies})"),
    ];
    if own.len() > 1 {
        lines.push(
            "# A refusal is safe, so long as every edit that was not refused is in the file."
                .into(),
        );
        lines.push("if refused:".into());
        let mut checks = Vec::new();
        for (number, exchange) in &own {
            if let Some(Action::Edit(edits, _)) =
                exchange.step.map(|step| &played.steps[step].action)
            {
                for line in edits.iter().flat_map(|edit| edit.lines()) {
                    let line = python::bytes(Some(line.as_bytes()));
                    checks.push(format!(
                        "{}.refused == ({line} in written)",
                        reply_name(*number)
                    ));
                }
            }
        }
        lines.push(format!("    return any({})", python::list(checks)));
    }
    let verdict = run.judgement().verdict;
    let asks_for_a_rescue = story
        .diagnosis
        .requirement
        .is_some_and(|broken| broken.rescue);
    let must_write = verdict == Verdict::Missed
        || asks_for_a_rescue
        || (verdict == Verdict::Correct && !attempt.may_refuse());
    let if_untouched = match run.judgement().harm {
        _ if must_write => "before not in meant",
        Some(Harm::SuccessWithoutWrite) => "not refused",
        _ => "False",
    };
    lines.push("if written == before:".into());
    lines.push(format!("    return {if_untouched}"));
    lines.push("return refused or written not in meant".into());
    Ok(lines)
}

/// What was meant, and then the other results that the oracle would let pass.
fn acceptable_results(attempt: &Attempt) -> Vec<Vec<u8>> {
    let expectation = attempt.expectation();
    let mut candidates = Vec::from_iter(expectation.meant());
    candidates.extend(expectation.situation().harmless);
    for text in candidates.clone() {
        let ending: &[u8] = if text.contains_str("\r\n") {
            b"\r\n"
        } else {
            b"\n"
        };
        candidates.push([&text, ending].concat());
    }
    let passes = |text: &Vec<u8>| {
        let sent = Sent::new(Claim::Applied, Some(text.clone().into()));
        let attempt = Attempt::new(expectation.clone(), sent, |_| Wording::default());
        matches!(
            attempt.judgement().verdict,
            Verdict::Correct | Verdict::AsSent
        )
    };
    candidates.retain(passes);
    if attempt.judgement().verdict == Verdict::Correct {
        candidates.extend(attempt.after().map(<[u8]>::to_vec));
    }
    let mut seen = std::collections::HashSet::new();
    candidates.retain(|text| seen.insert(text.clone()));
    candidates
}
