//! What a figure counts (its measure) and over what (its scope). Only this file knows how they are spelled in JSON.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use hashlab_corpus::generate::Drift;
use serde::{Deserialize, Serialize};

const RIGHT_BY: &str = "right-by:";
const WRONG_BY: &str = "wrong-by:";
const RULE: &str = "rule:";
const MISTAKES_OF_CLASS: &str = "mistakes/class:";
const MISTAKES_OF_MODEL: &str = "mistakes/model:";

/// What came of the edit in one trial.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Outcome {
    Followed,
    Tie,
    Refused,
    WrongLine,
    LostUpdate,
    OtherDamage,
    Crashed,
    /// A wrong write by a call that a sound session could have made, meaning just that.
    Unknowable,
    /// The anchor was spoiled on purpose, and turned out to name another line, which was edited.
    ValidName,
}

impl Outcome {
    /// Those that any kind of trial can have.
    pub(crate) const ALL: [Self; 8] = [
        Self::Followed,
        Self::Tie,
        Self::Unknowable,
        Self::Refused,
        Self::WrongLine,
        Self::LostUpdate,
        Self::OtherDamage,
        Self::Crashed,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Followed => "followed",
            Self::Tie => "tie",
            Self::Refused => "refused",
            Self::WrongLine => "wrong-line",
            Self::LostUpdate => "lost-update",
            Self::OtherDamage => "other-damage",
            Self::Crashed => "crashed",
            Self::Unknowable => "unknowable",
            Self::ValidName => "valid-name",
        }
    }

    pub(crate) fn is_wrong_write(self) -> bool {
        matches!(self, Self::WrongLine | Self::LostUpdate | Self::OtherDamage)
    }

    pub(super) fn is_applied(self) -> bool {
        !matches!(self, Self::Refused | Self::Crashed)
    }
}

/// What came of one real mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum MistakeOutcome {
    /// The subject's design leaves no room for it.
    Impossible,
    Rescued,
    Refused,
    Wrong,
    /// Written wrongly, where the call was also the sound one for another edit.
    WrongButValid,
    /// Nobody knows what was meant, and the subject wrote.
    UnsureWritten,
    UnsureUnwritten,
    NotAsked,
}

impl MistakeOutcome {
    pub(crate) const ALL: [Self; 8] = [
        Self::Impossible,
        Self::Rescued,
        Self::Refused,
        Self::Wrong,
        Self::WrongButValid,
        Self::UnsureWritten,
        Self::UnsureUnwritten,
        Self::NotAsked,
    ];

    /// Whether its figure counts the other outcome. The valid calls are a part of the wrong writes.
    pub(super) fn includes(self, other: Self) -> bool {
        self == other || (self == Self::Wrong && other == Self::WrongButValid)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Impossible => "mistake-impossible",
            Self::Rescued => "mistake-rescued",
            Self::Refused => "mistake-refused",
            Self::Wrong => "mistake-wrong",
            Self::WrongButValid => "mistake-wrong-but-valid",
            Self::UnsureWritten => "mistake-unsure-written",
            Self::UnsureUnwritten => "mistake-unsure-unwritten",
            Self::NotAsked => "mistake-not-asked",
        }
    }
}

/// Which real mistakes a figure counts, and out of what.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum MistakeScope {
    All,
    Class(String),
    Model(String),
    /// All, out of every edit call that the models made.
    PerCall,
    /// The same, with each model's calls scaled to a million.
    PerCallEqualModels,
    /// Those that were made with a search-and-replace tool. The others count only a hashline tool's, or the user's own.
    Searches,
    /// Those that a design invites, and no record has.
    Assumed,
}

/// Where an edit with nothing wrong in it comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum EditSource {
    Generated,
    Commit,
}

/// What a figure counts.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) enum Measure {
    Outcome(Outcome),
    /// All the outcomes that are wrong writes, together.
    WrongWrite,
    Applied,
    FollowedIfIntact,
    FollowedIfUnique,
    /// Refusals of an edit whose target was intact.
    NeedlessRefusal,
    /// Right writes that this recovery layer placed.
    RightBy(String),
    /// Wrong writes that this recovery layer placed.
    WrongBy(String),
    KeepsAnchor,
    FitsIdenticalLine,
    FitsOtherLine,
    MalformedRescued,
    MalformedCorrupted,
    Mistake(MistakeOutcome),
    /// Sound edits that were damaged or refused.
    Damaged(EditSource),
    /// Sound edits on which a repair rule fired.
    /// Rules can mask each other, so the damage alone would not show every rule at fault.
    Touched(EditSource),
    Tokens,
    /// The input tokens, and the output tokens at their price.
    TokensToFinish,
    InputTokens,
    OutputTokens,
    TurnsToFinish,
    NeverFinished,
    /// One that a later release saved. It is kept, and no table shows it.
    Unknown(String),
}

impl Measure {
    /// Every measure that holds no name.
    fn fixed() -> Vec<Self> {
        let mut all = vec![
            Self::Outcome(Outcome::ValidName),
            Self::WrongWrite,
            Self::Applied,
            Self::FollowedIfIntact,
            Self::FollowedIfUnique,
            Self::KeepsAnchor,
            Self::FitsIdenticalLine,
            Self::FitsOtherLine,
            Self::MalformedRescued,
            Self::MalformedCorrupted,
            Self::Tokens,
            Self::NeedlessRefusal,
            Self::TokensToFinish,
            Self::InputTokens,
            Self::OutputTokens,
            Self::TurnsToFinish,
            Self::NeverFinished,
        ];
        all.extend(Outcome::ALL.map(Self::Outcome));
        all.extend(MistakeOutcome::ALL.map(Self::Mistake));
        for source in [EditSource::Generated, EditSource::Commit] {
            all.extend([Self::Damaged(source), Self::Touched(source)]);
        }
        all
    }

    /// Whether it is a mean, and not a share of trials.
    pub(crate) fn is_a_mean(&self) -> bool {
        matches!(
            self,
            Self::Tokens
                | Self::TokensToFinish
                | Self::InputTokens
                | Self::OutputTokens
                | Self::TurnsToFinish
        )
    }

    pub(crate) fn counts_wrong_writes(&self) -> bool {
        match self {
            Self::WrongWrite => true,
            Self::Outcome(outcome) => outcome.is_wrong_write(),
            _ => false,
        }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = match self {
            Self::RightBy(layer) => return write!(out, "{RIGHT_BY}{layer}"),
            Self::WrongBy(layer) => return write!(out, "{WRONG_BY}{layer}"),
            Self::Outcome(outcome) => outcome.name(),
            Self::Mistake(outcome) => outcome.name(),
            Self::WrongWrite => "wrong-write",
            Self::Applied => "applied",
            Self::FollowedIfIntact => "followed-if-intact",
            Self::FollowedIfUnique => "followed-if-unique",
            Self::KeepsAnchor => "keeps-anchor",
            Self::FitsIdenticalLine => "fits-identical-line",
            Self::FitsOtherLine => "fits-other-line",
            Self::MalformedRescued => "malformed-rescued",
            Self::MalformedCorrupted => "malformed-corrupted",
            Self::Damaged(EditSource::Generated) => "sound-edit-damaged",
            Self::Damaged(EditSource::Commit) => "commit-edit-damaged",
            Self::Touched(EditSource::Generated) => "sound-edit-touched",
            Self::Touched(EditSource::Commit) => "commit-edit-touched",
            Self::Tokens => "tokens",
            Self::NeedlessRefusal => "needless-refusal",
            Self::TokensToFinish => "tokens-to-finish",
            Self::InputTokens => "input-tokens",
            Self::OutputTokens => "output-tokens",
            Self::TurnsToFinish => "turns-to-finish",
            Self::NeverFinished => "never-finished",
            Self::Unknown(name) => name,
        };
        out.write_str(name)
    }
}

impl From<String> for Measure {
    fn from(name: String) -> Self {
        static FIXED: LazyLock<HashMap<String, Measure>> =
            LazyLock::new(|| by_name(Measure::fixed()));
        if let Some(layer) = name.strip_prefix(RIGHT_BY) {
            return Self::RightBy(layer.into());
        }
        if let Some(layer) = name.strip_prefix(WRONG_BY) {
            return Self::WrongBy(layer.into());
        }
        FIXED.get(&name).cloned().unwrap_or(Self::Unknown(name))
    }
}

impl From<Measure> for String {
    fn from(measure: Measure) -> Self {
        measure.to_string()
    }
}

/// A kind of trial.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Generated(Drift),
    HistoryAnywhere,
    HistoryNearChange,
    /// All the hunks of a commit in one call. Not every subject has such a call, so it is in no group.
    HistoryCommit,
    /// The two witnesses disagree. Nobody knows what is right there, so only what subjects did is counted.
    HistoryLeftOut,
}

impl Kind {
    /// The kinds whose trials are judged, in their usual order.
    pub(crate) fn judged() -> impl Iterator<Item = Self> {
        Drift::all().map(Self::Generated).chain([
            Self::HistoryAnywhere,
            Self::HistoryNearChange,
            Self::HistoryCommit,
        ])
    }

    pub(crate) fn group(self) -> Option<Group> {
        match self {
            Self::Generated(drift) if Drift::PLAIN.contains(&drift) => Some(Group::Plain),
            Self::Generated(drift) if Drift::hard().any(|hard| hard == drift) => Some(Group::Hard),
            Self::Generated(drift) if Drift::HABITS.contains(&drift) => Some(Group::Sessions),
            Self::Generated(Drift::OwnEdits) => Some(Group::Sessions),
            Self::Generated(Drift::MadeUpHash | Drift::Miscounted) => Some(Group::Unsound),
            Self::HistoryAnywhere | Self::HistoryNearChange => Some(Group::History),
            Self::Generated(_) | Self::HistoryCommit | Self::HistoryLeftOut => None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Generated(drift) => write!(out, "{drift}"),
            Self::HistoryAnywhere => out.write_str("history-anywhere"),
            Self::HistoryNearChange => out.write_str("history-near-change"),
            Self::HistoryCommit => out.write_str("history-commit"),
            Self::HistoryLeftOut => out.write_str("history-left-out"),
        }
    }
}

/// Kinds of trial that are also counted together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Group {
    Plain,
    Hard,
    Unsound,
    History,
    Sessions,
}

impl Group {
    const ALL: [Self; 5] = [
        Self::Plain,
        Self::Hard,
        Self::Unsound,
        Self::History,
        Self::Sessions,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Hard => "hard",
            Self::Unsound => "unsound",
            Self::History => "history",
            Self::Sessions => "sessions",
        }
    }
}

/// A band of file sizes, in lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Size {
    Under100,
    Under300,
    Under1000,
    Larger,
}

impl Size {
    pub(crate) const ALL: [Self; 4] = [
        Self::Under100,
        Self::Under300,
        Self::Under1000,
        Self::Larger,
    ];

    pub(super) fn of(lines: usize) -> Self {
        match lines {
            0..100 => Self::Under100,
            100..300 => Self::Under300,
            300..1000 => Self::Under1000,
            1000.. => Self::Larger,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Under100 => "under-100",
            Self::Under300 => "100-299",
            Self::Under1000 => "300-999",
            Self::Larger => "1000-up",
        }
    }
}

/// A band of the lines that the edits of one file change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum EditSize {
    One,
    UpTo5,
    UpTo20,
    Larger,
}

impl EditSize {
    pub(crate) const ALL: [Self; 4] = [Self::One, Self::UpTo5, Self::UpTo20, Self::Larger];

    pub(super) fn of(lines: usize) -> Self {
        match lines {
            0..=1 => Self::One,
            2..=5 => Self::UpTo5,
            6..=20 => Self::UpTo20,
            21.. => Self::Larger,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::UpTo5 => "2-5",
            Self::UpTo20 => "6-20",
            Self::Larger => "21-up",
        }
    }
}

/// The lines on each side of an edit at which its cost is always given. The last is the whole file.
pub(crate) const READ_SIZES: [Option<usize>; 4] = [Some(10), Some(50), Some(250), None];

/// What a figure is counted over.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) enum Scope {
    /// The drift trials of one kind, on files of one size or of all.
    Kind(Kind, Option<Size>),
    /// The drift trials of a group of kinds, on files of one size or of all.
    Group(Group, Option<Size>),
    /// A subject's repair as a whole.
    AllRules,
    /// What changes when this repair rule alone is switched off.
    Rule(String),
    Mistakes(MistakeScope),
    Nearby,
    WholeFile,
    ChangedText,
    ChangedIndent,
    ReadOverhead,
    ExtraPerLine,
    Call,
    Refusal,
    /// The descriptions and schemas of the read and edit tools.
    Schemas,
    /// Edits by the scripted agent, with no drift and no slips.
    Calm,
    /// The same, with both at the plan's rates.
    Troubled,
    /// The same, on what real commits changed in one file.
    Commits,
    /// The commits of one size or, without history, the calm edits.
    EditSize(EditSize),
    /// Those again, with this many lines read on each side.
    Read(Option<usize>),
    /// One that a later release saved. It is kept, and no table shows it.
    Unknown(String),
}

impl Scope {
    pub(crate) const PLAIN: Self = Self::Group(Group::Plain, None);
    pub(crate) const HARD: Self = Self::Group(Group::Hard, None);
    pub(crate) const HISTORY: Self = Self::Group(Group::History, None);
    pub(crate) const WHOLE_COMMITS: Self = Self::Kind(Kind::HistoryCommit, None);
    pub(crate) const SESSIONS: Self = Self::Group(Group::Sessions, None);

    pub(crate) const fn drift(drift: Drift) -> Self {
        Self::Kind(Kind::Generated(drift), None)
    }

    /// Whether trials of this kind count in it, on files of some size.
    pub(crate) fn includes(&self, kind: Kind) -> bool {
        match *self {
            Self::Kind(own, _) => own == kind,
            Self::Group(group, _) => kind.group() == Some(group),
            _ => false,
        }
    }

    /// Every scope that holds no name.
    fn fixed() -> Vec<Self> {
        let mut all = vec![
            Self::AllRules,
            Self::Nearby,
            Self::WholeFile,
            Self::ChangedText,
            Self::ChangedIndent,
            Self::ReadOverhead,
            Self::ExtraPerLine,
            Self::Call,
            Self::Refusal,
            Self::Schemas,
            Self::Calm,
            Self::Troubled,
            Self::Commits,
            Self::Mistakes(MistakeScope::Searches),
            Self::Mistakes(MistakeScope::Assumed),
            Self::from(Kind::HistoryLeftOut),
            Self::Mistakes(MistakeScope::All),
            Self::Mistakes(MistakeScope::PerCall),
            Self::Mistakes(MistakeScope::PerCallEqualModels),
        ];
        all.extend(EditSize::ALL.map(Self::EditSize));
        all.extend(READ_SIZES.map(Self::Read));
        for size in Size::ALL.map(Some).into_iter().chain([None]) {
            all.extend(Kind::judged().map(|kind| Self::Kind(kind, size)));
            all.extend(Group::ALL.map(|group| Self::Group(group, size)));
        }
        all
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Kind(kind, None) => write!(out, "{kind}"),
            Self::Kind(kind, Some(size)) => write!(out, "{kind}/{}", size.name()),
            Self::Group(group, None) => out.write_str(group.name()),
            Self::Group(group, Some(size)) => write!(out, "{}/{}", group.name(), size.name()),
            Self::AllRules => out.write_str("all"),
            Self::Rule(rule) => write!(out, "{RULE}{rule}"),
            Self::Mistakes(MistakeScope::All) => out.write_str("mistakes"),
            Self::Mistakes(MistakeScope::Class(class)) => write!(out, "{MISTAKES_OF_CLASS}{class}"),
            Self::Mistakes(MistakeScope::Model(model)) => write!(out, "{MISTAKES_OF_MODEL}{model}"),
            Self::Mistakes(MistakeScope::PerCall) => out.write_str("mistakes/per-call"),
            Self::Mistakes(MistakeScope::PerCallEqualModels) => {
                out.write_str("mistakes/per-call-equal-models")
            }
            Self::Mistakes(MistakeScope::Searches) => out.write_str("mistakes/searches"),
            Self::Mistakes(MistakeScope::Assumed) => out.write_str("mistakes/assumed"),
            Self::Commits => out.write_str("commits"),
            Self::EditSize(size) => write!(out, "edit-size/{}", size.name()),
            Self::Read(Some(lines)) => write!(out, "read-lines/{lines}"),
            Self::Read(None) => out.write_str("read-lines/all"),
            Self::Nearby => out.write_str("nearby"),
            Self::WholeFile => out.write_str("whole-file"),
            Self::ChangedText => out.write_str("text"),
            Self::ChangedIndent => out.write_str("indent"),
            Self::ReadOverhead => out.write_str("read-overhead"),
            Self::ExtraPerLine => out.write_str("extra-per-line"),
            Self::Call => out.write_str("call"),
            Self::Refusal => out.write_str("refusal"),
            Self::Schemas => out.write_str("schemas"),
            Self::Calm => out.write_str("calm"),
            Self::Troubled => out.write_str("troubled"),
            Self::Unknown(name) => out.write_str(name),
        }
    }
}

impl From<Kind> for Scope {
    fn from(kind: Kind) -> Self {
        Self::Kind(kind, None)
    }
}

impl From<String> for Scope {
    fn from(name: String) -> Self {
        static FIXED: LazyLock<HashMap<String, Scope>> = LazyLock::new(|| by_name(Scope::fixed()));
        if let Some(rule) = name.strip_prefix(RULE) {
            return Self::Rule(rule.into());
        }
        if let Some(class) = name.strip_prefix(MISTAKES_OF_CLASS) {
            return Self::Mistakes(MistakeScope::Class(class.into()));
        }
        if let Some(model) = name.strip_prefix(MISTAKES_OF_MODEL) {
            return Self::Mistakes(MistakeScope::Model(model.into()));
        }
        FIXED.get(&name).cloned().unwrap_or(Self::Unknown(name))
    }
}

impl From<Scope> for String {
    fn from(scope: Scope) -> Self {
        scope.to_string()
    }
}

fn by_name<T: fmt::Display>(all: Vec<T>) -> HashMap<String, T> {
    all.into_iter()
        .map(|each| (each.to_string(), each))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back_as_what_it_names() {
        let mut measures = Measure::fixed();
        measures.push(Measure::RightBy("a-layer".into()));
        measures.push(Measure::WrongBy("a-layer".into()));
        measures.push(Measure::Unknown("of-a-later-release".into()));
        for measure in measures {
            assert_eq!(Measure::from(measure.to_string()), measure);
        }
        let mut scopes = Scope::fixed();
        scopes.push(Scope::Rule("a-rule".into()));
        scopes.push(Scope::Mistakes(MistakeScope::Class("a-class".into())));
        scopes.push(Scope::Mistakes(MistakeScope::Model("org/a:model".into())));
        scopes.push(Scope::Unknown("of-a-later-release".into()));
        for scope in scopes {
            assert_eq!(Scope::from(scope.to_string()), scope);
        }
    }
}
