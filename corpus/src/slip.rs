//! A model's mistake in writing a call, stated apart from any dialect.

use hashlab_yaml::is_default;
use hashlab_yaml::{Invalid, unknown};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const PLACEHOLDERS: [&str; 9] = [
    "{number}",
    "{sep}",
    "{hash}",
    "{bar}",
    "{text}",
    "{other-sep}",
    "{hash-with-space}",
    "{junk}",
    "{more}",
];
const MAX_SPELLING_BYTES: usize = 200;
const MAX_OFFSET: u32 = 1_000_000;

/// How the call for an intent goes wrong. Where it says no more than its class, it has that class's commonest shape.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slip {
    /// The name of the mistake.
    pub class: Mistake,
    /// Which anchor of the first edit is spoiled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: AnchorEnd,
    /// The number is that of the line this far below the one that was meant.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number_from: Option<i32>,
    /// The hash is that of the line this far below the one that was meant.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hash_from: Option<i32>,
    /// Any quoted text is that of the line this far below the one that was meant.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text_from: Option<i32>,
    /// The hash is not one that was shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hash: Option<FalseHash>,
    /// How the anchor is written, such as `{number}{sep}{hash}{bar}{text}`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spelling: Option<String>,
    /// How well the line's text is quoted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: Option<Quote>,
    /// Each new line starts with the tag of the row that it stands for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leaked_tag: bool,
    /// What is wrong with the arguments around the anchors.
    #[serde(default, skip_serializing_if = "is_default")]
    pub call: Option<CallFault>,
    /// Nobody knows what was meant, so the intent is only a stand-in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unsure: bool,
}

/// A class of mistake.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// The hash is that of another line, at most 3 from the numbered one.
    NeighbourHash,
    /// The new text is what the file already has.
    NoOp,
    /// The new text differs only in white space.
    SpacingOnly,
    /// The hash fits no line nearby.
    InventedHash,
    /// A whole row stands for the anchor.
    RowAsAnchor,
    /// The line's text stands for the anchor.
    TextAsAnchor,
    /// The anchor was right until the model's own edit.
    StaleAfterOwnEdit,
    /// Nothing names the operation.
    MissingOp,
    /// The anchor has no number.
    HashOnly,
    /// The text to search for is not in the file.
    SearchMissed,
    /// One string holds a run of anchors or rows.
    SeveralAnchorsInOne,
    /// The list of edits is a string that does not parse.
    BrokenJson,
    /// JSON punctuation has slipped inside a key or a value.
    SyntaxInString,
    /// A field is at the wrong level, or belongs to another operation.
    WrongWrapper,
    /// There is a key that was not wanted.
    ExtraKey,
    /// The path is absent, or inside an edit.
    MissingPath,
    /// The hash comes first.
    ScrambledAnchor,
    /// The list of edits is absent or empty.
    MissingEdits,
    /// A string stands where a list was wanted.
    WrongType,
    /// The anchor has a stray space, another separator, or text with no bar.
    DecoratedAnchor,
    /// Anchors that had to be adjacent are not.
    GappedAnchors,
    /// The keys are made up.
    InventedSchema,
    /// The edit has no anchor.
    MissingAnchor,
    /// The number is past the end of the file.
    NumberPastEnd,
    /// The edit has no new text.
    MissingPayload,
    /// The path names no file.
    WrongPath,
    /// The new text starts with a row's tag.
    LeakedTag,
    /// A line of the quoted text differs from the file's.
    Misquoted,
    /// The quoted text is in the file more than once.
    AmbiguousQuote,
    /// The end of a range is left out.
    MissingEnd,
    /// The range stops a line short.
    WrongEnd,
    /// The tag of the file is left out.
    MissingTag,
    /// The tag of the file is wrong in its last character.
    MiscopiedTag,
    /// The numbers are those of a read, and the tag is that of a later edit.
    NewerTag,
    /// The numbers allow for an edit, and the tag is that of the read before it.
    OlderTag,
}

/// One of an edit's two anchors. An edit of one line has the same for both.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum AnchorEnd {
    /// The first.
    #[default]
    Start,
    /// The last.
    End,
    /// Both, in the same way.
    Both,
}

/// A hash that was not shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FalseHash {
    /// One of the right shape.
    Invented,
    /// The right one, but for its last character.
    OneCharOff,
    /// An invented one, a character too long.
    WrongLength,
    /// A word.
    Word,
    /// The right one, with a letter in the other case.
    Miscased,
}

/// How well a line's text is quoted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Quote {
    /// As it is.
    Exact,
    /// Without its indent or, if it has none, with a space doubled.
    Respaced,
    /// Its first half.
    Part,
    /// With a word changed.
    Altered,
    /// Other text, which the file does not have.
    Absent,
}

/// A fault in the arguments of a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CallFault {
    /// The path is left out.
    NoPath,
    /// The path is inside each edit.
    PathInEdit,
    /// The path names no file.
    WrongPath,
    /// The edits are left out.
    NoEdits,
    /// The list of edits is empty.
    EmptyEdits,
    /// The new text is left out.
    NoPayload,
    /// The anchors are left out.
    NoAnchor,
    /// The end of a range is left out.
    NoEnd,
    /// The name of the operation is left out.
    NoOperation,
    /// The list of edits is a string of valid JSON.
    EditsAsString,
    /// It is a string in which the last edit lacks its last brace.
    UnclosedEdit,
    /// It is a string in which every edit but the last does.
    UnclosedEdits,
    /// It is a string that lacks its last bracket.
    UnclosedList,
    /// It is a string that goes on after its last bracket.
    StrayTail,
    /// It is a string with a bracket too many in its last edit.
    StrayBracket,
    /// It is a string in which a value lacks its opening quote.
    LostQuote,
    /// The new lines are one string, where a list is wanted.
    LinesAsString,
    /// The anchor is one string, where a list is wanted.
    AnchorAsString,
    /// The edit has a key that explains it.
    Note,
    /// The edit has another operation's key, which is null.
    NullKey,
    /// The edit has its anchor again, under another operation's key.
    SecondAnchor,
    /// The new text is one level too high.
    PayloadOutside,
    /// The anchor is under another operation's key.
    ForeignAnchorKey,
    /// The list of edits ends with a note.
    StrayItem,
    /// The edits share one object.
    MergedEdits,
    /// The name of the operation runs on into the next key, and the anchor is lost.
    SyntaxInOperation,
    /// The name of the operation runs on into a copy of the anchor.
    AnchorInOperation,
    /// The key of the new text has quotation marks inside it.
    QuotedKey,
    /// The edit has rows and columns in place of its keys.
    InventedKeys,
    /// Only the ends of a range are named, where each of its lines must be.
    GappedAnchors,
}

impl Mistake {
    /// What is wrong with such a call.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::NeighbourHash => {
                "The hash is that of another line, at most 3 from the numbered one."
            }
            Self::NoOp => "The new text is what the file already has.",
            Self::SpacingOnly => "The new text differs only in white space.",
            Self::InventedHash => "The hash fits no line nearby.",
            Self::RowAsAnchor => "A whole row stands for the anchor.",
            Self::TextAsAnchor => "The line's text stands for the anchor.",
            Self::StaleAfterOwnEdit => "The anchor was right until the model's own edit.",
            Self::MissingOp => "Nothing names the operation.",
            Self::HashOnly => "The anchor has no number.",
            Self::SearchMissed => "The text to search for is not in the file.",
            Self::SeveralAnchorsInOne => "One string holds a run of anchors or rows.",
            Self::BrokenJson => "The list of edits is a string that does not parse.",
            Self::SyntaxInString => "JSON punctuation has slipped inside a key or a value.",
            Self::WrongWrapper => "A field is at the wrong level, or belongs to another operation.",
            Self::ExtraKey => "There is a key that was not wanted.",
            Self::MissingPath => "The path is absent, or inside an edit.",
            Self::ScrambledAnchor => "The hash comes first.",
            Self::MissingEdits => "The list of edits is absent or empty.",
            Self::WrongType => "A string stands where a list was wanted.",
            Self::DecoratedAnchor => {
                "The anchor has a stray space, another separator, or text with no bar."
            }
            Self::GappedAnchors => "Anchors that had to be adjacent are not.",
            Self::InventedSchema => "The keys are made up.",
            Self::MissingAnchor => "The edit has no anchor.",
            Self::NumberPastEnd => "The number is past the end of the file.",
            Self::MissingPayload => "The edit has no new text.",
            Self::WrongPath => "The path names no file.",
            Self::LeakedTag => "The new text starts with a row's tag.",
            Self::Misquoted => "A line of the quoted text differs from the file's.",
            Self::AmbiguousQuote => "The quoted text is in the file more than once.",
            Self::MissingEnd => "The end of a range is left out.",
            Self::WrongEnd => "The range stops a line short.",
            Self::MissingTag => "The tag of the file is left out.",
            Self::MiscopiedTag => "The tag of the file is wrong in its last character.",
            Self::NewerTag => {
                "The numbers are those of a read, and the tag is that of a later edit."
            }
            Self::OlderTag => {
                "The numbers allow for an edit, and the tag is that of the read before it."
            }
        }
    }

    /// Whether it lies in the new text or in an earlier edit, so that no design of call can rule it out.
    pub fn lies_in_the_intent(self) -> bool {
        matches!(
            self,
            Self::NoOp | Self::SpacingOnly | Self::StaleAfterOwnEdit
        )
    }

    fn usual_spelling(self) -> Option<&'static str> {
        Some(match self {
            Self::RowAsAnchor => "{number}{sep}{hash}{bar}{text}",
            Self::TextAsAnchor => "{text}",
            Self::HashOnly => "{hash}{bar}{text}",
            Self::SeveralAnchorsInOne => "{number}{sep}{hash}\n{more}",
            Self::ScrambledAnchor => "{hash}{sep}{junk}",
            Self::DecoratedAnchor => "{number}{sep} {hash}",
            _ => return None,
        })
    }

    fn usual_fault(self) -> Option<CallFault> {
        Some(match self {
            Self::MissingOp => CallFault::NoOperation,
            Self::BrokenJson => CallFault::UnclosedEdit,
            Self::SyntaxInString => CallFault::SyntaxInOperation,
            Self::WrongWrapper => CallFault::PayloadOutside,
            Self::ExtraKey => CallFault::Note,
            Self::MissingPath => CallFault::NoPath,
            Self::MissingEdits => CallFault::NoEdits,
            Self::WrongType => CallFault::LinesAsString,
            Self::GappedAnchors => CallFault::GappedAnchors,
            Self::InventedSchema => CallFault::InventedKeys,
            Self::MissingAnchor => CallFault::NoAnchor,
            Self::MissingEnd => CallFault::NoEnd,
            Self::MissingPayload => CallFault::NoPayload,
            Self::WrongPath => CallFault::WrongPath,
            _ => return None,
        })
    }
}

impl Slip {
    /// The commonest shape of a class.
    pub fn new(class: Mistake) -> Self {
        Self {
            class,
            at: AnchorEnd::Start,
            number_from: None,
            hash_from: None,
            text_from: None,
            hash: None,
            spelling: None,
            text: None,
            leaked_tag: false,
            call: None,
            unsure: false,
        }
    }

    /// The same slip, with all that it leaves to its class stated.
    pub fn spelled_out(&self) -> Self {
        const PAST_THE_END: i32 = 100_000;
        let mut slip = self.clone();
        let names_its_line =
            slip.number_from.is_none() && slip.hash_from.is_none() && slip.hash.is_none();
        match slip.class {
            Mistake::NeighbourHash if names_its_line => slip.hash_from = Some(1),
            Mistake::InventedHash if names_its_line => slip.hash = Some(FalseHash::Invented),
            Mistake::NumberPastEnd => slip.number_from = slip.number_from.or(Some(PAST_THE_END)),
            Mistake::SearchMissed => slip.text = slip.text.or(Some(Quote::Absent)),
            Mistake::Misquoted => slip.text = slip.text.or(Some(Quote::Altered)),
            Mistake::LeakedTag => slip.leaked_tag = true,
            _ => {}
        }
        if slip.spelling.is_none() {
            slip.spelling = slip.class.usual_spelling().map(String::from);
        }
        slip.call = slip.call.or(slip.class.usual_fault());
        slip
    }

    /// Whether it only names a mistake that lies in the intent itself, and leaves the call as it is.
    pub fn is_only_a_label(&self) -> bool {
        let label = Self {
            at: self.at,
            unsure: self.unsure,
            ..Self::new(self.class)
        };
        self.class.lies_in_the_intent() && self.spelled_out() == label
    }

    pub(crate) fn check(&self) -> Result<(), Invalid> {
        let offsets = [
            ("number_from", self.number_from),
            ("hash_from", self.hash_from),
            ("text_from", self.text_from),
        ];
        for (key, offset) in offsets {
            if offset.is_some_and(|lines| lines.unsigned_abs() > MAX_OFFSET) {
                let message = format!("the limit is {MAX_OFFSET} lines either way");
                return Err(Invalid::new(key, message));
            }
        }
        match &self.spelling {
            Some(spelling) => {
                check_spelling(spelling).map_err(|message| Invalid::new("spelling", message))
            }
            None => Ok(()),
        }
    }
}

fn check_spelling(spelling: &str) -> Result<(), String> {
    if spelling.len() > MAX_SPELLING_BYTES {
        return Err(format!("the limit is {MAX_SPELLING_BYTES} bytes"));
    }
    // Some tools take a path in an anchor, and a stranger's case must not reach outside the scratch folder.
    if spelling.contains(['/', '\\', '~']) {
        return Err("cannot hold `/`, `\\` or `~`".into());
    }
    let repeated = spelling.strip_suffix("{more}").unwrap_or(spelling);
    if repeated.contains("{more}") {
        return Err("`{more}` comes once, and last".into());
    }
    for (start, _) in spelling.match_indices('{') {
        let placeholder = spelling[start..].split_inclusive('}').next();
        let placeholder = placeholder.unwrap_or_default();
        if !PLACEHOLDERS.contains(&placeholder) {
            return Err(unknown("placeholder", placeholder, PLACEHOLDERS));
        }
    }
    Ok(())
}
