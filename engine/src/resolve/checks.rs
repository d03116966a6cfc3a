//! The checks that a policy can list.

use hashlab_formats::{Format, Whitespace};
use schemars::JsonSchema;
use serde::de::value::{SeqAccessDeserializer, StrDeserializer};
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Job, Target, payload_checks, recovery, search, views};
use crate::plan::Plan;
use crate::refusal::excerpt;
use crate::request::{Edit, Op};
use crate::{Kind, Policy, Problem, files};

/// One thing that is verified before a write.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Check {
    /// The call has no more edits than `limits.edits`.
    EditCount,
    /// The file exists.
    FileExists,
    /// The file exists, unless every edit is an insert.
    ReplaceNeedsFile,
    /// The file has text.
    FileNotEmpty,
    /// The file hash, if one was sent, is the file's, or was until this session's own edits.
    FileHash,
    /// The operation is known and has the anchors that it needs.
    Operation,
    /// The edit has no key that it does not use.
    NoUnusedKeys,
    /// No anchor holds a line break.
    OneLineAnchors,
    /// A replace says what to write.
    ReplaceContent,
    /// An insert says what to write.
    InsertContent,
    /// The anchors can be parsed.
    AnchorSyntax,
    /// An insert with no first anchor has no second one.
    StrayEnd,
    /// The anchors' numbers are lines of the file.
    InFile,
    /// Each anchor fits its line, or a recovery layer places it. The inside of a range is not looked at.
    Anchors,
    /// Each anchor is in the last read, as renumbered by later edits. The file is not looked at.
    ReadCache,
    /// The whole range is, byte for byte, what was shown, and its place now is certain.
    ShownText,
    /// The text to search for is in the file once.
    SearchText,
    /// Both ends of a range have moved equally.
    EqualShift,
    /// A range does not end before it starts.
    RangeOrder,
    /// No new line looks like a row of a read or a diff.
    NoRowsInPayload,
    /// Warns of new lines that start with a hash and a separator.
    BarePrefixes,
    /// No two ranges overlap. Single lines and inserts are not compared.
    RangeConflict,
    /// No two replacements share a line, and no insert is inside one.
    Overlap,
    /// Two deletions do not meet at the end of a file that has no final newline.
    FinalDeletions,
    /// A file of more than `limits.emptied_lines` is not emptied. This is tested last, wherever it is listed.
    NotEmptied,
}

/// An item in a policy's list of checks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum CheckStep {
    /// One check, on every edit.
    One(Check),
    /// Several checks, all on one edit before the next.
    EditByEdit(Vec<Check>),
}

impl CheckStep {
    /// The checks of this step.
    pub fn checks(&self) -> &[Check] {
        match self {
            Self::One(check) => std::slice::from_ref(check),
            Self::EditByEdit(checks) => checks,
        }
    }
}

// A derived untagged enum would lose the message that lists the valid names.
impl<'de> Deserialize<'de> for CheckStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrList;

        impl<'de> Visitor<'de> for NameOrList {
            type Value = CheckStep;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("the name of a check, or a list of names")
            }

            fn visit_str<E: serde::de::Error>(self, name: &str) -> Result<CheckStep, E> {
                Check::deserialize(StrDeserializer::new(name)).map(CheckStep::One)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<CheckStep, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(names)).map(CheckStep::EditByEdit)
            }
        }

        deserializer.deserialize_any(NameOrList)
    }
}

impl Check {
    pub(super) fn is_on_plan(self) -> bool {
        matches!(
            self,
            Self::RangeConflict | Self::Overlap | Self::FinalDeletions
        )
    }

    pub(super) fn is_per_edit(self) -> bool {
        use Check::*;
        let on_call = [
            EditCount,
            FileExists,
            ReplaceNeedsFile,
            FileNotEmpty,
            FileHash,
            BarePrefixes,
            NotEmptied,
        ];
        !on_call.contains(&self) && !self.is_on_plan()
    }

    /// Too many edits, if the policy looks at that before it looks for the file.
    pub(crate) fn before_opening(policy: &Policy, edits: usize) -> Result<(), Problem> {
        if policy.checks.first() == Some(&CheckStep::One(Self::EditCount)) {
            edit_count(policy, edits)
        } else {
            Ok(())
        }
    }

    pub(super) fn on_call(self, job: &mut Job) -> Result<(), Problem> {
        let has_replace = || {
            job.targets
                .iter()
                .any(|target| target.edit.op == Op::Replace)
        };
        match self {
            Self::EditCount => edit_count(job.engine.policy(), job.targets.len()),
            Self::FileExists if job.text.is_none() => Err(files::not_found(job.path)),
            Self::ReplaceNeedsFile if job.text.is_none() && has_replace() => {
                Err(files::not_found(job.path))
            }
            Self::FileNotEmpty if job.lines.body().is_empty() => Err(Problem::new(
                Kind::EmptyFile,
                "The file is empty. Write it instead.",
            )),
            Self::FileHash => file_hash(job),
            Self::BarePrefixes => {
                payload_checks::warn_of_bare_prefixes(job);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn on_plan(self, job: &Job, plan: &Plan) -> Vec<Problem> {
        match self {
            Self::RangeConflict => plan.range_conflicts(),
            Self::Overlap => plan.overlaps(),
            Self::FinalDeletions => plan.final_deletions(&job.lines),
            _ => Vec::new(),
        }
    }

    pub(super) fn on_edit(self, job: &mut Job, position: usize) -> Result<(), Problem> {
        let target = &job.targets[position];
        let edit = &target.edit;
        let refuse = |kind, message: &str| Err(Problem::new(kind, message));
        let payload = job.engine.dialect.shape().payload;
        let is_replace = edit.op == Op::Replace;
        let placing = match self {
            Self::NoUnusedKeys => return no_unused_keys(edit),
            Self::ReplaceContent | Self::InsertContent => {
                if edit.lines.is_some() || is_replace != (self == Self::ReplaceContent) {
                    return Ok(());
                }
                let message = format!(
                    "`{payload}` is missing. Send the new text there, or an empty value to delete."
                );
                return refuse(Kind::MissingContent, &message);
            }
            Self::NoRowsInPayload => return payload_checks::no_rows(job.engine, edit),
            _ if target.lost => Ok(()),
            Self::Operation => edit
                .fault
                .as_deref()
                .map_or(Ok(()), |fault| refuse(Kind::BadRequest, fault)),
            Self::OneLineAnchors if edit.has_multiline_anchor() => {
                refuse(Kind::BadAnchor, "An anchor has a line break.")
            }
            Self::AnchorSyntax => anchor_syntax(job, target),
            Self::StrayEnd if has_stray_end(edit) => refuse(
                Kind::BadAnchor,
                "An insert has a second anchor and no first.",
            ),
            Self::InFile => in_file(job, target),
            Self::Anchors => recovery::place_anchors(job, position),
            Self::ReadCache => job.cache.verify(job.engine, job.path, target),
            Self::ShownText => views::place_range(job, position),
            Self::SearchText => search::place_match(job, position),
            Self::EqualShift => equal_shift(target),
            Self::RangeOrder => match target.numbers {
                Some((first, last)) if first > last => Err(backwards(first, last)),
                _ => Ok(()),
            },
            _ => Ok(()),
        };
        job.targets[position].lost |= placing.is_err();
        placing
    }
}

pub(crate) fn backwards(first: i64, last: i64) -> Problem {
    Problem::new(
        Kind::BadRange,
        format!("The range runs backwards, from line {first} to line {last}."),
    )
}

pub(super) fn malformed(format: &Format, sent: &str) -> Problem {
    let shape = format.anchor("<number>", "<hash>");
    Problem::new(
        Kind::BadAnchor,
        format!(
            "{} is not an anchor. Copy {shape} from a row.",
            excerpt(sent)
        ),
    )
}

pub(super) fn out_of_range(number: i64, lines: usize) -> Problem {
    Problem::new(
        Kind::OutOfRange,
        format!("There is no line {number}: the file has {lines}."),
    )
}

fn edit_count(policy: &Policy, edits: usize) -> Result<(), Problem> {
    let limit = policy.limits.edits;
    let message = || format!("The call has {edits} edits, and the limit is {limit}.");
    if edits > limit {
        Err(Problem::new(Kind::TooManyEdits, message()))
    } else {
        Ok(())
    }
}

fn file_hash(job: &Job) -> Result<(), Problem> {
    let Some(sent) = job.file_hash else {
        return Ok(());
    };
    let fits = |text: &[u8]| {
        job.engine
            .format
            .file_hash(text)
            .is_none_or(|hash| hash.eq_ignore_ascii_case(sent))
    };
    let before_own_edits = || {
        job.views
            .iter()
            .flat_map(|views| views.history.before_own_edits())
            .any(|text| fits(text))
    };
    if fits(job.text.map_or(&[], |text| text)) || before_own_edits() {
        return Ok(());
    }
    Err(Problem::new(
        Kind::StaleFile,
        format!("The file's hash is not {}. Read it again.", excerpt(sent)),
    ))
}

fn no_unused_keys(edit: &Edit) -> Result<(), Problem> {
    if edit.unused.is_empty() {
        return Ok(());
    }
    let keys: Vec<_> = edit
        .unused
        .iter()
        .take(10)
        .map(|key| excerpt(key))
        .collect();
    let message = format!("This operation has no use for {}.", keys.join(", "));
    Err(Problem::of_foreign_keys(edit.unused.clone(), message))
}

fn has_stray_end(edit: &Edit) -> bool {
    let blank = |anchor: &Option<String>| {
        anchor
            .as_deref()
            .is_none_or(|text| Whitespace::Javascript.trim(text).is_empty())
    };
    edit.op != Op::Replace && blank(&edit.start) && !blank(&edit.end)
}

fn anchor_syntax(job: &Job, target: &Target) -> Result<(), Problem> {
    let Edit {
        op,
        start,
        end,
        search,
        ..
    } = &target.edit;
    let unparsed = target
        .anchors()
        .find(|(_, parsed)| parsed.is_none())
        .map(|(sent, _)| sent);
    let second_alone = end
        .as_deref()
        .filter(|end| start.is_none() && !end.is_empty());
    let absent = (*op == Op::Replace && start.is_none() && search.is_none()).then_some("");
    unparsed
        .or(second_alone)
        .or(absent)
        .map_or(Ok(()), |sent| Err(malformed(&job.engine.format, sent)))
}

fn in_file(job: &Job, target: &Target) -> Result<(), Problem> {
    let lines = job.tagged.len();
    let mut numbers = target.numbers.into_iter().flat_map(<[i64; 2]>::from);
    numbers
        .find(|&number| number < 1 || number > lines as i64)
        .map_or(Ok(()), |number| Err(out_of_range(number, lines)))
}

fn equal_shift(target: &Target) -> Result<(), Problem> {
    let (Some(start), Some(end), Some((first, last))) =
        (&target.start, &target.end, target.numbers)
    else {
        return Ok(());
    };
    let shifts = (
        first.saturating_sub(start.number),
        last.saturating_sub(end.number),
    );
    if shifts.0 == shifts.1 {
        return Ok(());
    }
    let message = format!(
        "The range's start moved by {} lines and its end by {}. Read it again.",
        shifts.0, shifts.1
    );
    Err(Problem::new(Kind::AsymmetricShift, message))
}
