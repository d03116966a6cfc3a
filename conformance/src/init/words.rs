//! The lists of `vocabulary.yaml`, and the words of a name or a sentence to hold against them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use hashlab_yaml::Source;
use serde::Deserialize;

/// A patch language that many tools share.
#[derive(Deserialize)]
pub(super) struct Family {
    pub(super) envelope: String,
    pub(super) item: String,
}

#[derive(Deserialize)]
struct File {
    words: HashMap<String, String>,
    marks: BTreeMap<String, String>,
    usual_commands: Vec<String>,
    families: Vec<Family>,
}

static FILE_OF_WORDS: LazyLock<File> = LazyLock::new(|| {
    let source = Source::new("vocabulary.yaml", include_str!("vocabulary.yaml"));
    let tree = source.tree().expect("the vocabulary is YAML");
    hashlab_yaml::from_tree(&tree).expect("the vocabulary is valid")
});

static LISTS: LazyLock<HashMap<String, HashSet<&str>>> = LazyLock::new(|| {
    let lists = FILE_OF_WORDS.words.iter();
    lists
        .map(|(name, words)| (name.to_uppercase(), words.split(' ').collect()))
        .collect()
});

pub(super) fn usual_commands() -> &'static [String] {
    &FILE_OF_WORDS.usual_commands
}

pub(super) fn families() -> &'static [Family] {
    &FILE_OF_WORDS.families
}

/// One list of words, by its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Vocabulary(&'static str);

macro_rules! vocabularies {
    ($($name:ident)*) => {
        $(pub(super) const $name: Vocabulary = Vocabulary(stringify!($name));)*

        #[test]
        fn the_file_has_exactly_these_lists() {
            let in_the_file: HashSet<_> = LISTS.keys().map(String::as_str).collect();
            assert_eq!(in_the_file, HashSet::from([$($name.0),*]));
        }
    };
}

vocabularies! {
    SPACE LINE_BREAK DELIMITER RETURNS FILE FILE_VERB OF_A_SHELL READ EDIT WRITE UNDO OTHER_WORK REPLACE DELETE INSERT AFTER BEFORE PATH TEXT_OF_FILES START END
    ANCHOR RANGE HASH PAYLOAD OLD_TEXT TOKEN OPERATION REMARK OFFSET COUNT SHELL OF_A_PROCESS RUNS COMMAND PATCH LIST_OF_EDITS
    OPENING CLOSING FILL OPERAND BEFORE_TEXT EDITING ABSOLUTE RELATIVE SHOWS_ANCHORS EXPECTED HOLDS_BACK
    GOES_AHEAD NEWLINE OF_EDITS SEARCHES REPLACES GETS CONTENTS NO_FILE LINES_OR_RANGE LINE LINES
    DEPRECATED NEGATION DRY_RUN PREVIEW ROOT BOUNDARY FORBIDS TEMPORARY ORIGINAL IN_SEQUENCE
    ADJACENT EMPTY WINDOW FORMAT OLD NEW
}

/// The words of a name or a sentence, in lower case.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Words(Vec<String>);

impl Words {
    /// Splits at anything but a letter, and inside `camelCase`.
    pub(super) fn of(text: &str) -> Self {
        let mut spaced = String::new();
        let mut follows_lower_case = false;
        for character in text.chars() {
            if !character.is_alphabetic() || (follows_lower_case && character.is_uppercase()) {
                spaced.push(' ');
            }
            if character.is_alphabetic() {
                spaced.extend(character.to_lowercase());
            }
            follows_lower_case = character.is_lowercase();
        }
        Self(spaced.split_whitespace().map(String::from).collect())
    }

    /// The same for a tool's name, in which a verb may be run together with a noun, as in `readfile` and `hashedit`.
    pub(super) fn of_a_tool(name: &str) -> Self {
        let mut words = Self::of(name);
        for verb in ["read", "edit", "write", "undo"] {
            let is_joined = |word: &String| word.starts_with(verb) || word.ends_with(verb);
            if words.0.iter().any(is_joined) {
                words.0.push(verb.into());
            }
        }
        words
    }

    pub(super) fn has(&self, vocabulary: Vocabulary) -> bool {
        self.position(vocabulary).is_some()
    }

    pub(super) fn has_any(&self, vocabularies: &[Vocabulary]) -> bool {
        vocabularies.iter().any(|&vocabulary| self.has(vocabulary))
    }

    /// Where the first word of a vocabulary stands.
    pub(super) fn position(&self, vocabulary: Vocabulary) -> Option<usize> {
        let known = &LISTS[vocabulary.0];
        self.0.iter().position(|word| known.contains(word.as_str()))
    }

    /// The marks that it speaks of by name, such as `:` for "colon".
    pub(super) fn marks(&self) -> impl Iterator<Item = &'static str> {
        let named = self
            .0
            .iter()
            .filter_map(|word| FILE_OF_WORDS.marks.get(word));
        named.map(String::as_str)
    }

    pub(super) fn shares_a_word_with(&self, other: &Self) -> bool {
        self.0.iter().any(|word| other.0.contains(word))
    }
}
