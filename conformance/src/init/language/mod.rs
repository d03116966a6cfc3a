//! Searches for the patch language of a tool that takes its edits as one text.
//!
//! The description gives the parts to try. One combination that replaces lines fixes the frame, and each other command
//! is then tried in that frame.

mod grammar;
mod line;
mod parts;
mod passages;

use anyhow::Result;
use hashlab_corpus::Edit;

use super::guess::{Guess, Spelling, Wanted};
use super::mapping::{ENDED, JOINED, Language, Mapping};
use super::operations::{Operations, Search};
use super::propose::guesses;
use super::roles::{AGREES, Purpose, Role};
use super::schema::Kind;
use super::trial::{NEW_LINES, Upset, owned, replacing};
use super::words::{FILL, PATCH, REMARK, TOKEN, Words, families};
use line::{FIRST, LAST, TAG};
use parts::{Body, Command, Parts, add};

const TRIALS_FOR_A_FRAME: usize = 150;
const TRIALS_FOR_A_COMMAND: usize = 20;
const MOST_GUESSES: usize = 2;
/// Of each kind of part, only this many are combined.
const LIKELIEST: usize = 8;

/// All of a patch but its commands.
#[derive(Clone)]
struct Frame<'a> {
    guess: Guess<'a>,
    envelope: String,
    body: Body,
    /// A placeholder in which `SIDE` stands for `start` or `end`.
    anchor: &'static str,
    /// The placeholder of the token that a command or a header carries.
    tag: String,
}

impl<'a> Frame<'a> {
    fn mapping(&self, command: &str, has_a_body: bool) -> Mapping<'a> {
        let Body {
            opener,
            prefix,
            closer,
        } = &self.body;
        let is_inline = command.contains(JOINED);
        let mut item = command
            .replace(FIRST, &self.anchor.replace("SIDE", "start"))
            .replace(LAST, &self.anchor.replace("SIDE", "end"))
            .replace(TAG, &self.tag)
            + "\n";
        if has_a_body && !is_inline {
            item += &format!("{opener}{ENDED}{closer}");
        }
        let language = Language {
            envelope: self.envelope.replace(TAG, &self.tag),
            item,
            line_prefix: if is_inline {
                String::new()
            } else {
                prefix.clone()
            },
        };
        in_language(&self.guess, language)
    }
}

fn in_language<'a>(guess: &Guess<'a>, language: Language) -> Mapping<'a> {
    Mapping {
        guess: guess.clone(),
        spelling: Spelling::default(),
        payload: ENDED,
        language: Some(language),
    }
}

/// The commands that name a range, or else one line. Those come first whose words say that they serve the purpose.
fn for_purpose(parts: &Parts, names_a_range: bool, purpose: Purpose) -> Vec<&Command> {
    let mut commands: Vec<_> = parts.commands.iter().collect();
    commands.retain(|command| command.names_a_range() == names_a_range);
    // One verb may serve several purposes, as in `PUT 4..6` and `PUT >4`, so none counts against a command.
    commands.sort_by_key(|command| {
        let keywords = Words::of(&command.template.replace(FIRST, " ").replace(LAST, " "));
        command.doubt + 2 * usize::from(purpose.cost(&keywords) != AGREES)
    });
    commands
}

/// Given `swap A-B`, `drop A` gives `drop A-B`.
fn with_the_range_of(replace: &str, parts: &Parts) -> Vec<String> {
    let (Some(start), Some(end)) = (replace.find(FIRST), replace.find(LAST)) else {
        return Vec::new();
    };
    let range = &replace[start..end + LAST.len()];
    let of_a_line = for_purpose(parts, false, Purpose::Delete)
        .into_iter()
        .take(LIKELIEST);
    of_a_line
        .map(|command| command.template.replace(FIRST, range))
        .collect()
}

impl<'a> Search<'a, '_, '_> {
    /// Every operation of a language that names its lines by anchors.
    pub(super) fn in_a_language(&mut self) -> Result<Operations<'a>> {
        for guess in self.places_for_a_patch() {
            let reader = self.bench.reader;
            let slot = guess
                .slot_of(Role::Payload)
                .map(|slot| slot.description.as_str());
            let description = format!(
                "{}\n\n{}",
                guess.tool.info.description,
                slot.unwrap_or_default()
            );
            let parts = Parts::of(&description, reader);
            for (name, edit) in [
                ("replace", replacing(4, 6, &NEW_LINES)),
                ("replace_line", replacing(4, 4, &NEW_LINES[..1])),
            ] {
                let commands = for_purpose(&parts, name == "replace", Purpose::Replace);
                if let Some((frame, first, command)) =
                    self.frame(&guess, &parts, &commands, &edit)?
                {
                    let mut found = vec![(name, first)];
                    self.add_other_commands(&mut found, &frame, command, &parts)?;
                    return Ok(found);
                }
            }
        }
        Ok(Vec::new())
    }

    /// The one operation of a well-known language that quotes its lines.
    pub(super) fn in_a_family(&mut self) -> Result<Operations<'a>> {
        let mut candidates = Vec::new();
        for guess in self.places_for_a_patch() {
            for family in families() {
                let language = Language {
                    envelope: family.envelope.clone(),
                    item: family.item.clone(),
                    line_prefix: String::new(),
                };
                candidates.push(in_language(&guess, language));
            }
        }
        let found =
            self.first_that_works(candidates, &replacing(4, 6, &NEW_LINES), TRIALS_FOR_A_FRAME)?;
        Ok(Vec::from_iter(found.map(|mapping| ("search", mapping))))
    }

    /// The calls that have one text for everything but the path.
    fn places_for_a_patch(&self) -> Vec<Guess<'a>> {
        let wanted = Wanted {
            purpose: Purpose::Replace,
            roles: &[Role::Path, Role::Payload],
            tokens: &self.bench.reader.tokens,
            precedent: None,
        };
        let mut places = guesses(&self.tools, &wanted);
        places.retain(|guess| {
            let slots = guess.form.slots.iter();
            let texts = slots.filter(|slot| {
                slot.takes(Kind::Text)
                    && !slot.names_a_path()
                    && slot.name != self.bench.reader.path_key
                    && !slot.name.has(TOKEN)
                    && !slot.name.has(REMARK)
            });
            let is_the_only_text = texts.count() == 1;
            let slot = guess.slot_of(Role::Payload);
            guess
                .slot_of(Role::Path)
                .is_none_or(|slot| slot.names_a_path() || slot.name == self.bench.reader.path_key)
                && slot.is_some_and(|slot| {
                    slot.takes(Kind::Text) && (is_the_only_text || slot.name.has(PATCH))
                })
        });
        // Where the path is optional beside a patch, it is most likely for another form of edit.
        let without_path = |guess: &Guess<'a>| {
            let index = guess.index_of(Role::Path)?;
            (!guess.form.slots[index].is_required).then(|| guess.with(index, None, 0))
        };
        let mut all = Vec::from_iter(places.first().and_then(without_path));
        all.extend(places.into_iter().take(MOST_GUESSES));
        all
    }

    /// A patch of one command may work with a part missing, so a frame in which two work is preferred.
    fn frame<'c>(
        &mut self,
        guess: &Guess<'a>,
        parts: &Parts,
        commands: &[&'c Command],
        edit: &Edit,
    ) -> Result<Option<(Frame<'a>, Mapping<'a>, &'c str)>> {
        let mut works_alone: Option<(Frame, Mapping, &str)> = None;
        for (frame, command) in self
            .combinations(guess, parts, commands)
            .into_iter()
            .take(TRIALS_FOR_A_FRAME)
        {
            if works_alone
                .as_ref()
                .is_some_and(|(_, _, known)| *known != command)
            {
                continue;
            }
            let Some(mapping) =
                self.first_that_works(vec![frame.mapping(command, true)], edit, 1)?
            else {
                continue;
            };
            let from_the_bottom = [
                replacing(8, 8, &NEW_LINES[..1]),
                replacing(2, 2, &NEW_LINES[1..]),
            ];
            if self
                .bench
                .attempt_with(&mapping, &from_the_bottom, Upset::Nothing)?
                .is_right
            {
                return Ok(Some((frame, mapping, command)));
            }
            works_alone.get_or_insert((frame, mapping, command));
        }
        Ok(works_alone)
    }

    /// The likeliest first, by the sum of the ranks of their parts.
    fn combinations<'c>(
        &self,
        guess: &Guess<'a>,
        parts: &Parts,
        commands: &[&'c Command],
    ) -> Vec<(Frame<'a>, &'c str)> {
        const LESS_OF_AN_ANCHOR: usize = 4;
        let reader = self.bench.reader;
        let mut anchors = vec![(0, "{{SIDE}}")];
        if reader.shape.has_hash() && reader.shape.has_number() {
            anchors.extend([
                (LESS_OF_AN_ANCHOR, "{{SIDE_hash}}"),
                (LESS_OF_AN_ANCHOR + 1, "{{SIDE_number}}"),
            ]);
        }
        let tag = reader.tokens.first().map(|token| token.placeholder_text());
        let names_the_file = |text: &str| {
            text.contains("{{path}}") || text.contains(TAG) || text.contains("{{token")
        };
        let mut ranked = Vec::new();
        for (rank_of_envelope, envelope) in parts.envelopes.iter().take(LIKELIEST).enumerate() {
            for (rank_of_command, command) in commands.iter().take(2 * LIKELIEST).enumerate() {
                let both = format!("{envelope}{}", command.template);
                let has_a_path = guess.slot_of(Role::Path).is_some();
                if (tag.is_none() && both.contains(TAG)) || !(has_a_path || names_the_file(&both)) {
                    continue;
                }
                let mut bodies = Vec::new();
                command
                    .bodies
                    .iter()
                    .chain(&parts.bodies)
                    .for_each(|body| add(&mut bodies, body));
                bodies.truncate(if command.template.contains(JOINED) {
                    1
                } else {
                    LIKELIEST
                });
                for (rank_of_body, &body) in bodies.iter().enumerate() {
                    for &(rank_of_anchor, anchor) in &anchors {
                        let frame = Frame {
                            guess: guess.clone(),
                            envelope: envelope.clone(),
                            body: body.clone(),
                            anchor,
                            tag: tag.clone().unwrap_or_default(),
                        };
                        let rank =
                            rank_of_envelope + rank_of_command + rank_of_body + rank_of_anchor;
                        ranked.push((rank, frame, command.template.as_str()));
                    }
                }
            }
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        ranked
            .into_iter()
            .map(|(_, frame, command)| (frame, command))
            .collect()
    }

    fn add_other_commands(
        &mut self,
        found: &mut Operations<'a>,
        frame: &Frame<'a>,
        replace: &str,
        parts: &Parts,
    ) -> Result<()> {
        let (first_name, first) = found[0].clone();
        // Inline text may have to stay on one line.
        let is_inline = first.mentions(JOINED);
        let lines = if is_inline && first_name != "replace" {
            &NEW_LINES[..1]
        } else {
            &NEW_LINES[..]
        };
        let wanted = [
            ("grow_line", Purpose::Replace, replacing(4, 4, &NEW_LINES)),
            ("delete", Purpose::Delete, replacing(4, 6, &[])),
            ("delete_line", Purpose::Delete, replacing(4, 4, &[])),
            (
                "insert_after",
                Purpose::InsertAfter,
                Edit::After(4, owned(lines)),
            ),
            (
                "insert_before",
                Purpose::InsertBefore,
                Edit::Before(4, owned(lines)),
            ),
        ];
        let mut command_for_before = None;
        for (name, purpose, edit) in wanted {
            let has = |operation: &str| found.iter().any(|(known, _)| *known == operation);
            if (name == "grow_line" && has("replace")) || (name == "delete_line" && has("delete")) {
                continue;
            }
            let mut candidates = Vec::new();
            for command in for_purpose(parts, name == "delete", purpose) {
                // Each command may have a closer of its own, as tags do.
                let shown = command
                    .bodies
                    .iter()
                    .filter(|body| body.prefix == frame.body.prefix);
                for body in [&frame.body].into_iter().chain(shown) {
                    add(&mut candidates, (&command.template, body));
                }
            }
            // A description may show ranges once, and say that they go wherever a line does.
            let of_ranges = if name == "delete" {
                with_the_range_of(replace, parts)
            } else {
                Vec::new()
            };
            let place = candidates.len().min(TRIALS_FOR_A_COMMAND / 2);
            candidates.splice(
                place..place,
                of_ranges.iter().map(|command| (command, &frame.body)),
            );
            for (command, body) in candidates.into_iter().take(TRIALS_FOR_A_COMMAND) {
                let frame = Frame {
                    body: body.clone(),
                    ..frame.clone()
                };
                let mut mapping = frame.mapping(command, purpose != Purpose::Delete);
                mapping.payload = first.payload;
                if self.bench.works(&mapping, &edit)? {
                    found.push((name, mapping));
                    command_for_before = (name == "insert_before").then(|| command.clone());
                    break;
                }
            }
        }

        let markers = parts
            .markers
            .iter()
            .filter(|marker| Words::of(marker).has(FILL));
        let at_the_top = command_for_before.map(|command| command.replace(FIRST, "1"));
        for command in markers
            .cloned()
            .chain(at_the_top)
            .take(TRIALS_FOR_A_COMMAND)
        {
            let mut mapping = frame.mapping(&command, true);
            mapping.payload = first.payload;
            let edit = [Edit::After(0, owned(lines))];
            if self
                .bench
                .attempt_with(&mapping, &edit, Upset::EmptyFile)?
                .is_right
            {
                found.push(("fill", mapping));
                break;
            }
        }
        Ok(())
    }
}
