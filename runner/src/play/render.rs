//! Writes the call that a model would send for a step, from the replies that it has had.

use std::collections::HashSet;

use bstr::ByteSlice;
use hashlab_corpus::{
    Action, Amendment, Anchors, Copied, Edit, Expectation, MAIN_FILE, Pasted, Span, Step,
};
use hashlab_subject::call::{Call, Failure};
use hashlab_subject::drive::{Fidelity, Intent, Row, Source};

use super::player::Player;
use super::searches;

/// A call, and what in it must not reach the file.
pub(super) struct Rendered {
    pub(super) call: Call,
    pub(super) pasted: Option<Pasted>,
}

impl From<Call> for Rendered {
    fn from(call: Call) -> Self {
        Self { call, pasted: None }
    }
}

impl Player<'_> {
    pub(super) fn render(
        &self,
        step: &Step,
        expectation: &Expectation,
    ) -> Result<Rendered, Failure> {
        let is_intent = matches!(step.action, Action::Edit(..) | Action::Amend(_));
        if is_intent && expectation.overwrites_unseen_change() && !self.driver.has_anchors() {
            return Err(Failure::unsupported(
                "it would have to be sent text that it never showed",
            ));
        }
        match &step.action {
            Action::Edit(edits, anchors) => self.render_edit(step, edits, *anchors),
            Action::Amend(amendment) => self.render_amendment(step, amendment),
            Action::Write(content) => self.render_write(step, content),
            Action::WriteBack => self.render_write_back(step),
            Action::WriteWithoutContent => self.render_write_without_content(step),
            Action::Undo if step.optional && !self.world.can_undo(step.client) => {
                Err(Failure::unsupported("there is no edit to take back"))
            }
            Action::Undo => {
                let call = self
                    .driver
                    .undo_call(&self.spell(self.world.path_of(step)))?;
                Ok(self.if_offered(call)?.into())
            }
            literal if let Some(tool) = self.driver.tool_named_by(self.case.dialect.as_deref()) => {
                let call = self
                    .driver
                    .saved_call(tool, literal, &self.spell(step.path()));
                Ok(call
                    .ok_or(Failure::unsupported(
                        "it is a call to another tool or another file",
                    ))?
                    .into())
            }
            literal => {
                let spell = |name: &str| {
                    (name == MAIN_FILE || self.world.now(name).is_some()).then(|| self.spell(name))
                };
                let seen = self.seen(self.world.view_of(step));
                let call = self.driver.literal_call(literal, &seen, &spell)?;
                let manifest = &self.driver.manifest;
                if searches::can_be_restated(self.case, manifest) {
                    let path = self.spell(step.path());
                    return Ok(searches::restated(&call, &path, manifest)?.into());
                }
                Ok(call.into())
            }
        }
    }

    /// Where the anchors of an intent come from.
    pub(super) fn source(&self, step: &Step, anchors: Anchors) -> Result<Source<'_>, Failure> {
        let no_view =
            || Failure::unsupported("the earlier edit that this one builds on was not made");
        let view = self.world.view_of(step).ok_or_else(no_view)?;
        let last_read = self.world.last_read(step);
        let shown = if anchors == Anchors::Renumbered {
            last_read.ok_or_else(no_view)?
        } else {
            view
        };
        let mut tokens_from = vec![self.seen(Some(view))];
        if matches!(anchors, Anchors::Reply | Anchors::Renumbered) {
            tokens_from.push(self.seen(last_read));
        }
        Ok(Source {
            anchors,
            view: view.text(),
            seen: self.seen(Some(shown)),
            shown: shown.text(),
            tokens_from,
            whole_line_search: self.case.whole_line_search,
        })
    }

    pub(super) fn edit_call(
        &self,
        step: &Step,
        edits: &[Edit],
        source: &Source,
    ) -> Result<Call, Failure> {
        for span in edits.iter().map(Edit::named) {
            let last = if span.to == 0 {
                0
            } else {
                span.to.max(span.from)
            };
            if last > source.view.len() {
                return Err(Failure::NoRow(last));
            }
        }
        self.driver.edit_call(&Intent {
            path: &self.spell(step.path()),
            edits,
            source,
            slip: None,
        })
    }

    fn render_edit(
        &self,
        step: &Step,
        edits: &[Edit],
        anchors: Anchors,
    ) -> Result<Rendered, Failure> {
        let source = self.source(step, anchors)?;
        if let Some(slip) = &step.slip {
            return self.render_slip(step, edits, slip, &source);
        }
        let Some(label) = &step.pasted else {
            return Ok(self.edit_call(step, edits, &source)?.into());
        };
        let mut edits = edits.to_vec();
        let lines = edits.iter_mut().flat_map(|edit| {
            let (Edit::Replace(_, lines) | Edit::After(_, lines) | Edit::Before(_, lines)) = edit;
            lines
        });
        let pasted = self.paste(label, lines)?;
        Ok(Rendered {
            call: self.edit_call(step, &edits, &source)?,
            pasted: Some(pasted),
        })
    }

    /// Puts the whole row in place of each line that the labelled reply showed.
    fn paste<'l>(
        &self,
        label: &str,
        lines: impl Iterator<Item = &'l mut String>,
    ) -> Result<Pasted, Failure> {
        let no_rows = || Failure::unsupported("it showed no tagged row to paste");
        let page = &self.pages[*self.labels.get(label).ok_or_else(no_rows)?];
        let rows: Vec<_> = page.rows().collect();
        let mut pasted = Vec::new();
        for line in lines {
            if let Some(row) = rows
                .iter()
                .find(|row| row.bare_text() == Some(line) && !row.rest.contains('\u{feff}'))
            {
                *line = row.prefix.clone() + row.whole().trim_end_matches('\r');
                pasted.push(line.clone());
            }
        }
        if pasted.is_empty() {
            return Err(no_rows());
        }
        Ok(Pasted {
            copied: copied_with(&rows[0]),
            lines: pasted,
        })
    }

    fn render_amendment(&self, step: &Step, amendment: &Amendment) -> Result<Rendered, Failure> {
        let Amendment {
            line: number,
            old,
            new,
            ..
        } = amendment;
        let source = self.source(step, Anchors::Read)?;
        let line = source
            .view
            .text(number.wrapping_sub(1))
            .ok_or(Failure::NoRow(*number))?;
        let row = if self.driver.has_anchors() {
            Some(source.row(*number)?)
        } else {
            None
        };
        let fidelity = row
            .as_ref()
            .map(|row| self.driver.fidelity(row.row_text(), line));
        let copied = match row.as_ref().and_then(|row| row.bare_text()) {
            Some(shown) if fidelity == Some(Fidelity::Lossy) => shown,
            _ => line.to_str().map_err(|_| {
                Failure::unsupported("the line that it would have to restate is not UTF-8")
            })?,
        };
        let was_decoded_here = self.exchanges.iter().any(|each| each.response.was_not_utf8);
        if was_decoded_here && !line.is_utf8() {
            return Err(Failure::unsupported(
                "it shows bytes that are not UTF-8, which no call can send back",
            ));
        }
        if !copied.contains(old) {
            return Err(Failure::unsupported("its row does not show the word"));
        }
        let amended = copied.replacen(old, new, 1);
        let pasted = (copied.as_bytes() != line).then(|| Pasted {
            copied: Copied::Loss,
            lines: vec![amended.clone()],
        });
        let edit = Edit::Replace(
            Span {
                from: *number,
                to: *number,
            },
            vec![amended],
        );
        Ok(Rendered {
            call: self.edit_call(step, &[edit], &source)?,
            pasted,
        })
    }

    fn render_write(&self, step: &Step, content: &str) -> Result<Rendered, Failure> {
        let Some(label) = &step.pasted else {
            return Ok(self.write_call(step, content)?.into());
        };
        let mut lines: Vec<_> = content.lines().map(String::from).collect();
        let pasted = self.paste(label, lines.iter_mut())?;
        Ok(Rendered {
            call: self.write_call(step, &(lines.join("\n") + "\n"))?,
            pasted: Some(pasted),
        })
    }

    /// The model takes the tags off a page, and leaves in whatever else the reply said.
    fn render_write_back(&self, step: &Step) -> Result<Rendered, Failure> {
        let no_notice = || Failure::unsupported("it showed no page with a notice");
        let view = self.world.view_of(step).ok_or_else(no_notice)?;
        let seen = self.seen(Some(view));
        let own_lines: HashSet<_> = view.text().texts().collect();
        let mut content = String::new();
        let mut notices = Vec::new();
        for line in seen.newest().ok_or_else(no_notice)?.lines() {
            match &line {
                Ok(row) => content += row.bare_text().ok_or_else(no_notice)?,
                Err(other) => {
                    content += other;
                    let other = other.trim_end_matches('\r');
                    if !other.trim().is_empty() && !own_lines.contains(other.as_bytes()) {
                        notices.push(other.to_owned());
                    }
                }
            }
            content.push('\n');
        }
        let is_whole_file = (0..view.text().len()).all(|index| view.shows(index));
        if notices.is_empty() || is_whole_file {
            return Err(no_notice());
        }
        Ok(Rendered {
            call: self.write_call(step, &content)?,
            pasted: Some(Pasted {
                copied: Copied::Loss,
                lines: notices,
            }),
        })
    }

    fn render_write_without_content(&self, step: &Step) -> Result<Rendered, Failure> {
        const LEFT_OUT: &str = "{{content}}";
        let mut call = self.write_call(step, LEFT_OUT)?;
        match call.arguments.as_object_mut() {
            Some(arguments) if arguments.values().any(|value| value == LEFT_OUT) => {
                arguments.retain(|_, value| value != LEFT_OUT)
            }
            _ => {
                return Err(Failure::unsupported(
                    "its content is no argument of its own",
                ));
            }
        }
        Ok(call.into())
    }

    fn write_call(&self, step: &Step, content: &str) -> Result<Call, Failure> {
        let exists = self.world.now(step.path()).is_some();
        self.if_offered(
            self.driver
                .write_call(&self.spell(step.path()), content, exists)?,
        )
    }

    fn if_offered(&self, call: Call) -> Result<Call, Failure> {
        if self.conversation.offers(&call.tool) {
            Ok(call)
        } else {
            Err(Failure::unsupported("it does not offer that tool"))
        }
    }
}

/// What a model copies along with the text of such a row.
pub(super) fn copied_with(row: &Row) -> Copied {
    if row.is_a_bare_number() {
        Copied::Numbers
    } else {
        Copied::Tags
    }
}
