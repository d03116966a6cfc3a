//! Searches for a mapping of each kind of edit, and keeps those that the bytes confirm.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use hashlab_corpus::Edit;
use hashlab_text::cut;
use serde_json::json;

use super::guess::{Fill, Guess, Wanted};
use super::lab::MOST_CALLS;
use super::mapping::{ENDED, JOINED, LISTED, Mapping};
use super::propose::guesses;
use super::roles::{Purpose, Role};
use super::rows::RowShape;
use super::schema::Kind;
use super::spellings::spellings;
use super::tools::Offered;
use super::trial::{Bench, NEW_LINES, Upset, owned, replacing};
use super::words::OLD_TEXT;

/// The first mapping is sought among all spellings. The others start from what it has shown.
const TRIALS_FOR_THE_FIRST: usize = 600;
const TRIALS_FOR_ANOTHER: usize = 40;
const TRIALS_FOR_A_FORM: usize = 8;

/// Past this many calls no more anchors are tried, which leaves some for a search by text.
const CALLS_FOR_ANCHORS: usize = MOST_CALLS * 3 / 4;

/// The roles by which a call can name its lines.
type Address = &'static [Role];

const OF_A_RANGE: [Address; 7] = [
    &[Role::Start, Role::End],
    &[
        Role::StartNumber,
        Role::StartHash,
        Role::EndNumber,
        Role::EndHash,
    ],
    &[Role::Ends],
    &[Role::Range],
    &[Role::StartNumber, Role::StartHash, Role::EndNumber],
    &[Role::StartNumber, Role::EndNumber],
    &[Role::Numbers],
];
const OF_A_LINE: [Address; 3] = [
    &[Role::Start],
    &[Role::StartNumber, Role::StartHash],
    &[Role::StartNumber],
];

/// The confirmed mappings, by the manifest's names for the operations. The first is the one that the rest were sought from.
pub(super) type Operations<'a> = Vec<(&'static str, Mapping<'a>)>;

pub(super) struct Search<'a, 'b, 'c> {
    pub(super) bench: &'b mut Bench<'c>,
    pub(super) tools: Vec<&'a Offered>,
    pub(super) trials: usize,
    /// The likeliest call that failed, with what came of it.
    pub(super) first_failure: Option<String>,
}

impl<'a> Search<'a, '_, '_> {
    /// Every operation that names its lines by anchors.
    pub(super) fn with_anchors(&mut self) -> Result<Operations<'a>> {
        let mut found = Operations::new();
        let of_a_range = self.candidates(Purpose::Replace, &OF_A_RANGE, None);
        if let Some(replace) = self.first_that_works(
            of_a_range,
            &replacing(4, 6, &NEW_LINES),
            TRIALS_FOR_THE_FIRST,
        )? {
            found.push(("replace", self.with_whole_rows_if_checked(replace)?));
        }
        let precedent = found.first().map(|(_, mapping)| mapping.clone());
        let budget = if precedent.is_some() {
            TRIALS_FOR_ANOTHER
        } else {
            TRIALS_FOR_THE_FIRST
        };
        let of_a_line = self.candidates(Purpose::Replace, &OF_A_LINE, precedent.as_ref());
        let line = self.first_that_works(of_a_line, &replacing(4, 4, &NEW_LINES[..1]), budget)?;
        if let Some(line) = &line {
            found.push(("replace_line", line.clone()));
            if let Some(grow) = self.confirmed(line, &replacing(4, 4, &NEW_LINES))? {
                found.push(("grow_line", grow));
            }
        }
        let Some(precedent) = precedent.or(line.clone()) else {
            return Ok(found);
        };
        // From here on, another tool is called only if its name says that it does the operation.
        self.add_deletions(&mut found, &precedent, line)?;
        let addresses = [&OF_A_LINE[..], &OF_A_RANGE[..]].concat();
        let inserts = [
            (
                "insert_after",
                Purpose::InsertAfter,
                Edit::After(4, owned(&NEW_LINES)),
            ),
            (
                "insert_before",
                Purpose::InsertBefore,
                Edit::Before(4, owned(&NEW_LINES)),
            ),
        ];
        for (name, purpose, edit) in inserts {
            let candidates = self.candidates(purpose, &addresses, Some(&precedent));
            if let Some(insert) = self.first_that_works(candidates, &edit, TRIALS_FOR_ANOTHER)? {
                found.push((name, insert));
            }
        }
        self.add_fill(&mut found)?;
        Ok(found)
    }

    /// The one operation of a tool that names its lines by their text.
    pub(super) fn by_text(&mut self) -> Result<Operations<'a>> {
        let candidates = self.candidates(Purpose::Replace, &[&[Role::OldText]], None);
        let found =
            self.first_that_works(candidates, &replacing(4, 6, &NEW_LINES), TRIALS_FOR_ANOTHER)?;
        Ok(found
            .into_iter()
            .map(|mapping| ("search", mapping))
            .collect())
    }

    /// One way to replace a range by its anchors, sought briefly.
    pub(super) fn of_a_range(&mut self) -> Result<Option<Mapping<'a>>> {
        let mut candidates = self.candidates(Purpose::Replace, &OF_A_RANGE, None);
        candidates
            .retain(|mapping| mapping.sends_line_hashes() || !self.bench.reader.shape.has_hash());
        self.first_that_works(candidates, &replacing(4, 6, &NEW_LINES), TRIALS_FOR_ANOTHER)
    }

    /// A search for each place where the schema asks for old text. Where the names leave no doubt, it is kept even if
    /// it does not work, since that is the tool's fault and a finding.
    pub(super) fn stated_searches(&mut self) -> Result<Vec<Mapping<'a>>> {
        let mut by_place = BTreeMap::<_, Vec<_>>::new();
        for mapping in self.candidates(Purpose::Replace, &[&[Role::OldText]], None) {
            if mapping
                .guess
                .slot_of(Role::OldText)
                .is_some_and(|slot| slot.name.has(OLD_TEXT))
            {
                by_place
                    .entry(mapping.label_of_old_text())
                    .or_default()
                    .push(mapping);
            }
        }
        let mut searches = Vec::new();
        for candidates in by_place.into_values() {
            let plainest = candidates
                .iter()
                .find(|mapping| mapping.is_a_plain_search())
                .cloned();
            let edit = replacing(4, 6, &NEW_LINES);
            searches.extend(
                self.first_that_works(candidates, &edit, TRIALS_FOR_A_FORM)?
                    .or(plainest),
            );
        }
        Ok(searches)
    }

    fn add_deletions(
        &mut self,
        found: &mut Operations<'a>,
        precedent: &Mapping<'a>,
        line: Option<Mapping<'a>>,
    ) -> Result<()> {
        let of_a_range = replacing(4, 6, &[]);
        let of_a_line = replacing(4, 4, &[]);
        let replace_deletes = self.bench.works(precedent, &of_a_range)?;
        for (name, addresses, edit) in [
            ("delete", &OF_A_RANGE[..], &of_a_range),
            ("delete_line", &OF_A_LINE[..], &of_a_line),
        ] {
            let mut candidates = self.candidates(Purpose::Delete, addresses, Some(precedent));
            // To leave the payload out of a replacement may delete too, but only by accident.
            candidates.retain(|mapping| mapping.guess.is_named || !replace_deletes);
            if let Some(delete) = self.first_that_works(candidates, edit, TRIALS_FOR_ANOTHER)? {
                found.push((name, delete));
                return Ok(());
            }
        }
        if let Some(line) = line
            && self.bench.works(&line, &of_a_line)?
        {
            found.push(("delete_line", line));
        }
        Ok(())
    }

    /// An empty file has no row, so an insertion there has no anchor, or else the number 0.
    fn add_fill(&mut self, found: &mut Operations<'a>) -> Result<()> {
        let Some((_, insert)) = found.iter().find(|(name, _)| *name == "insert_after") else {
            return Ok(());
        };
        let mut fill = insert.clone();
        for (slot, value) in fill.guess.form.slots.iter().zip(&mut fill.guess.fills) {
            *value = match value.take() {
                Some(Fill::Role(Role::StartNumber)) => Some(Fill::Fixed(json!(0))),
                Some(Fill::Role(role)) if role.names_lines() => {
                    if slot.is_required {
                        return Ok(());
                    }
                    None
                }
                other => other,
            };
        }
        let edit = Edit::After(0, owned(&NEW_LINES));
        if self
            .bench
            .attempt_with(&fill, &[edit], Upset::EmptyFile)?
            .is_right
        {
            found.push(("fill", fill));
        }
        Ok(())
    }

    /// A tool that checks the text after an anchor is owed that text, even if it would do without.
    fn with_whole_rows_if_checked(&mut self, mapping: Mapping<'a>) -> Result<Mapping<'a>> {
        let mut whole = mapping.clone();
        whole.spelling.anchor = "{{SIDE_row}}".into();
        let edit = [replacing(4, 6, &NEW_LINES)];
        let is_checked = mapping.mentions("\"{{start}}\"")
            && self.bench.works(&whole, &edit[0])?
            && self
                .bench
                .attempt_with(&whole, &edit, Upset::Spoiled("_row"))?
                .is_untouched;
        Ok(if is_checked { whole } else { mapping })
    }

    /// The mappings to try, cheapest first.
    fn candidates(
        &self,
        purpose: Purpose,
        addresses: &[Address],
        precedent: Option<&Mapping<'a>>,
    ) -> Vec<Mapping<'a>> {
        let shape = &self.bench.reader.shape;
        let mut all = Vec::new();
        for &address in addresses {
            let Some(cost_of_address) = cost_of_address(address, shape, precedent) else {
                continue;
            };
            let mut roles = [&[Role::Path], address].concat();
            if purpose != Purpose::Delete {
                roles.push(Role::Payload);
            }
            let wanted = Wanted {
                purpose,
                roles: &roles,
                tokens: &self.bench.reader.tokens,
                precedent: precedent.map(|mapping| &mapping.guess),
            };
            let mut guesses = guesses(&self.tools, &wanted);
            if purpose == Purpose::Delete {
                // Its schema may ask for a payload even here.
                let roles = [&roles[..], &[Role::Payload]].concat();
                let mut with_a_payload = self::guesses(
                    &self.tools,
                    &Wanted {
                        roles: &roles,
                        ..wanted
                    },
                );
                with_a_payload.retain(|guess| {
                    guess.is_named
                        && guess
                            .slot_of(Role::Payload)
                            .is_some_and(|slot| slot.is_required)
                });
                guesses.extend(with_a_payload);
            }
            if let Some(precedent) = precedent {
                guesses.retain(|guess| guess.is_named || guess.tool.info.name == precedent.tool());
            }
            for guess in guesses.into_iter().take(TRIALS_FOR_THE_FIRST) {
                let description = guess
                    .slot_of(Role::Range)
                    .map(|slot| slot.description.as_str());
                let known = precedent.map(|mapping| &mapping.spelling);
                for (cost, spelling) in spellings(address, shape, description, known) {
                    for payload in payloads(&guess, precedent) {
                        let mapping = Mapping {
                            guess: guess.clone(),
                            spelling: spelling.clone(),
                            payload,
                            language: None,
                        };
                        all.push((guess.cost + cost + cost_of_address, mapping));
                    }
                }
            }
        }
        all.sort_by_key(|&(cost, _)| cost);
        all.into_iter().map(|(_, mapping)| mapping).collect()
    }

    pub(super) fn first_that_works(
        &mut self,
        candidates: Vec<Mapping<'a>>,
        edit: &Edit,
        budget: usize,
    ) -> Result<Option<Mapping<'a>>> {
        let mut tried = HashSet::new();
        let is_new =
            |mapping: &Mapping| tried.insert(format!("{}{}", mapping.tool(), mapping.arguments()));
        for mapping in candidates.into_iter().filter(is_new).take(budget) {
            if !mapping.is_by_text() && self.bench.lab.calls > CALLS_FOR_ANCHORS {
                break;
            }
            if let Some(confirmed) = self.confirmed(&mapping, edit)? {
                return Ok(Some(confirmed));
            }
        }
        Ok(None)
    }

    /// The mapping, with the right form of payload, if it makes this edit.
    fn confirmed(&mut self, mapping: &Mapping<'a>, edit: &Edit) -> Result<Option<Mapping<'a>>> {
        self.trials += 1;
        let outcome = self.bench.attempt(mapping, edit)?;
        if !outcome.is_right && self.first_failure.is_none() {
            let effect = if outcome.is_untouched {
                "wrote nothing"
            } else {
                "wrote other lines than were meant"
            };
            let reply = cut(&outcome.response.text, 300);
            self.first_failure = Some(format!(
                "`{}` {}, {effect} and replied: {reply}",
                mapping.tool(),
                outcome.sent
            ));
        }
        let is_one_string = mapping.has_a_string_payload() && !mapping.is_by_text();
        if outcome.is_untouched || !is_one_string || edit.lines().is_empty() {
            return Ok(outcome.is_right.then(|| mapping.clone()));
        }

        // Many tools take a payload with or without a final newline. Only a last blank line tells which they mean.
        let mut other = mapping.clone();
        other.payload = if mapping.payload == JOINED {
            ENDED
        } else {
            JOINED
        };
        if !outcome.is_right {
            return Ok(self.bench.works(&other, edit)?.then_some(other));
        }
        let with_a_blank = with_a_last_blank_line(edit);
        let other_is_better = !self.bench.works(mapping, &with_a_blank)?
            && self.bench.works(&other, &with_a_blank)?
            && self.bench.works(&other, edit)?;
        Ok(Some(if other_is_better {
            other
        } else {
            mapping.clone()
        }))
    }
}

/// The placeholders to try for the new lines. A list leaves no doubt about blank lines, so it comes first.
fn payloads(guess: &Guess, precedent: Option<&Mapping>) -> Vec<&'static str> {
    let as_text = match precedent {
        Some(mapping) if mapping.payload == ENDED => ENDED,
        _ => JOINED,
    };
    match guess.slot_of(Role::Payload) {
        Some(slot) if slot.is_untyped => vec![LISTED, as_text],
        Some(slot) if slot.takes(Kind::Texts) => vec![LISTED],
        _ => vec![as_text],
    }
}

fn with_a_last_blank_line(edit: &Edit) -> Edit {
    let mut edit = edit.clone();
    let (Edit::Replace(_, lines) | Edit::After(_, lines) | Edit::Before(_, lines)) = &mut edit;
    lines.pop();
    lines.push(String::new());
    edit
}

/// None if the rows lack what it needs. To leave out a hash that the rows have is the last resort.
fn cost_of_address(address: Address, shape: &RowShape, precedent: Option<&Mapping>) -> Option<u32> {
    const LEAVES_OUT_THE_HASHES: u32 = 12;
    const LEAVES_OUT_ONE_HASH: u32 = 6;
    let has_only_numbers = address
        .iter()
        .all(|role| matches!(role, Role::StartNumber | Role::EndNumber | Role::Numbers));
    if address.contains(&Role::StartHash) && !shape.has_hash() {
        None
    } else if has_only_numbers && shape.has_hash() {
        // If one operation is sent its hashes, so are they all.
        let sends_hashes = precedent.is_some_and(Mapping::sends_line_hashes);
        (!sends_hashes).then_some(LEAVES_OUT_THE_HASHES)
    } else if address.contains(&Role::StartHash)
        && address.contains(&Role::EndNumber)
        && !address.contains(&Role::EndHash)
    {
        Some(LEAVES_OUT_ONE_HASH)
    } else {
        Some(0)
    }
}
