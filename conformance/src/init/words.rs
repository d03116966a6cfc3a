//! The words by which tools and arguments are usually named. They only order the guesses: the bytes decide.

/// Words with spaces between them.
pub(super) type Vocabulary = &'static str;

pub(super) const READ: Vocabulary = "read reads view views show shows cat open opens peek display displays print prints look load inspect";
pub(super) const EDIT: Vocabulary = "edit edits editor patch patches apply applies modify modifies change changes update updates \
    replace replaces splice amend mend revise rewrite alter mutate swap substitute insert inserts";
pub(super) const WRITE: Vocabulary =
    "write writes create creates save saves overwrite overwrites store stores";
pub(super) const UNDO: Vocabulary = "undo undoes revert reverts rollback";
/// What a tool does that is none of those, and what an argument asks for that an edit does not need.
pub(super) const OTHER_WORK: Vocabulary = "move moves rename renames copy copies destination dest list lists dir directory \
    folder tree exec execute executes run runs shell bash send sends http url fetch fetches download upload git commit push \
    deploy publish info stat metadata media image outline search searches grep find finds glob verify wipe purge destroy \
    clear reset format notebook";

pub(super) const REPLACE: Vocabulary =
    "replace set swap substitute change update overwrite put rewrite";
pub(super) const DELETE: Vocabulary =
    "delete deletes remove removes del rm erase erases drop cut unlink";
pub(super) const INSERT: Vocabulary = "insert add ins";
pub(super) const AFTER: Vocabulary = "after append below post";
pub(super) const BEFORE: Vocabulary = "before prepend above pre";

pub(super) const PATH: Vocabulary =
    "path paths file files filename filepath filepaths fname fpath pathname";
/// What a tool's name or description speaks of, if it works on the text of files.
pub(super) const TEXT_OF_FILES: Vocabulary =
    "file files line lines anchor anchors hashline hashlines";
pub(super) const START: Vocabulary = "start from first begin lo top";
pub(super) const END: Vocabulary = "end to last until through thru stop hi till bottom";
pub(super) const ANCHOR: Vocabulary =
    "anchor anchors pos position line at ref after before address loc location target";
pub(super) const RANGE: Vocabulary = "range ranges span region anchors";
pub(super) const HASH: Vocabulary = "hash checksum digest tag sum crc fingerprint sig signature";
pub(super) const PAYLOAD: Vocabulary =
    "lines text content contents new replacement replace body with value payload code data";
pub(super) const OLD_TEXT: Vocabulary = "old search find original match needle";
pub(super) const TOKEN: Vocabulary = "rev revision version snapshot token ref etag hash checksum digest tag expected expect \
    id handle stamp ticket sha fingerprint guard";
pub(super) const OPERATION: Vocabulary = "op operation action command cmd mode kind type verb";
/// An argument in which a model explains itself.
pub(super) const REMARK: Vocabulary =
    "intent rationale reason description explanation why note comment message summary";
pub(super) const OFFSET: Vocabulary = "offset skip";
pub(super) const COUNT: Vocabulary = "limit count max length num take size";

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

    pub(super) fn has(&self, vocabulary: &str) -> bool {
        self.position(vocabulary).is_some()
    }

    pub(super) fn has_any(&self, vocabularies: &[Vocabulary]) -> bool {
        vocabularies.iter().any(|vocabulary| self.has(vocabulary))
    }

    /// Where the first word of a vocabulary stands.
    pub(super) fn position(&self, vocabulary: &str) -> Option<usize> {
        self.0
            .iter()
            .position(|word| vocabulary.split(' ').any(|known| known == word))
    }

    pub(super) fn shares_a_word_with(&self, other: &Self) -> bool {
        self.0.iter().any(|word| other.0.contains(word))
    }
}
