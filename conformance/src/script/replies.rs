//! Finds the anchors and tokens of a call in earlier replies, so that a script sends those that the tool shows it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use hashlab_runner::Exchange;
use hashlab_subject::call::Call;
use hashlab_subject::drive::{Driver, Page, ReplyKind, Row};
use regex::Regex;

use super::python::{self, Live};
use crate::show::Story;

static WORKSPACE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"/[^\s"'\[\]<>]*?/workspace(?-u:\b)"#).expect("the pattern is valid")
});

pub(super) struct Replies<'a> {
    driver: &'a Driver,
    exchanges: &'a [Exchange],
    /// The kind of each reply.
    kinds: Vec<ReplyKind>,
    /// The patterns that the script uses, in Python, by their names.
    patterns: BTreeMap<String, String>,
}

/// The variable that holds the reply of an exchange.
pub(super) fn reply_name(exchange: usize) -> String {
    format!("reply{}", exchange + 1)
}

impl<'a> Replies<'a> {
    pub(super) fn new(story: &'a Story) -> Self {
        let kind = |exchange: &Exchange| {
            let action = exchange.step.map(|step| &story.case.steps[step].action);
            match (&exchange.attempt, action) {
                (Some(_), _) if exchange.response.refused => ReplyKind::Refusal,
                (Some(_), _) => ReplyKind::Change,
                (None, Some(hashlab_corpus::Action::Search(_))) => ReplyKind::Search,
                (None, _) => ReplyKind::Read { first: 1 },
            }
        };
        Self {
            driver: story.subject.driver(),
            exchanges: &story.run.exchanges,
            kinds: story.run.exchanges.iter().map(kind).collect(),
            patterns: BTreeMap::new(),
        }
    }

    pub(super) fn rows_of(&self, exchange: usize) -> Vec<Row> {
        let text = self.exchanges[exchange].response.text.as_str();
        Page::new(self.driver, self.kinds[exchange], text.into())
            .rows()
            .collect()
    }

    /// The expression for the rows of a reply, by their numbers.
    pub(super) fn rows_expression(&mut self, exchange: usize) -> String {
        let patterns = &self.driver.patterns;
        let (name, own) = match self.kinds[exchange] {
            ReplyKind::Read { .. } => ("ROWS", &patterns.rows),
            ReplyKind::Change => ("REPLY_ROWS", &patterns.reply_rows),
            ReplyKind::Refusal => ("REFUSAL_ROWS", &patterns.refusal_rows),
            ReplyKind::Search => ("SEARCH_ROWS", &patterns.search_rows),
        };
        for (name, patterns) in [("ROWS", &patterns.rows), (name, own)] {
            let spelled = patterns
                .iter()
                .map(|each| python::pattern(each.regex.as_str()));
            self.patterns.insert(name.into(), python::list(spelled));
        }
        match name {
            "ROWS" => format!("rows({})", reply_name(exchange)),
            _ => format!("rows({}, {name})", reply_name(exchange)),
        }
    }

    /// What a call has from the first `earlier` replies, the newest first. `lines` are those that it names.
    pub(super) fn live_in(&mut self, call: &Call, earlier: usize, lines: &[usize]) -> Vec<Live> {
        let mut strings = [call.stdin.clone(), call.file.clone()]
            .map(Option::unwrap_or_default)
            .join("\n");
        let _ = hashlab_corpus::map_strings(&call.arguments, &mut |text| {
            strings += &format!("\n{text}\n");
            Ok::<_, std::convert::Infallible>(String::new())
        });
        let mut live = workspace_in(&strings);
        let is_new = |text: &str, live: &[Live]| {
            strings.contains(text) && live.iter().all(|known| known.text != text)
        };
        for exchange in (0..earlier).rev() {
            // Of the rows of a diff that share a number, a script keeps the last.
            let rows = self.rows_of(exchange).into_iter();
            let by_number: BTreeMap<_, _> = rows.map(|row| (row.number, row)).collect();
            for row in by_number.into_values() {
                let is_named = lines.iter().any(|line| line.abs_diff(row.number) <= 1);
                let is_pasted = !row.rest.is_empty() && strings.contains(&row.whole());
                if !(is_named || is_pasted) || row.anchor == row.number.to_string() {
                    continue;
                }
                // A hash is too short to look for inside a string.
                let hash = row
                    .hash
                    .clone()
                    .filter(|hash| strings.contains(&format!("\n{hash}\n")));
                for (group, text) in [("anchor", Some(row.anchor)), ("hash", hash)] {
                    if let Some(text) = text.filter(|text| is_new(text, &live)) {
                        let rows = self.rows_expression(exchange);
                        let expression = format!("{rows}[{}][\"{group}\"]", row.number);
                        live.push(Live { text, expression });
                    }
                }
            }
            for (position, (_, pattern)) in self.driver.patterns.tokens.iter().enumerate() {
                let found = pattern.captures(&self.exchanges[exchange].response.text);
                let token = found
                    .and_then(|found| found.get(1))
                    .map(|token| token.as_str());
                if let Some(token) = token.filter(|token| is_new(token, &live)) {
                    let name = format!("TOKEN{}", position + 1);
                    live.push(Live {
                        text: token.into(),
                        expression: format!("re.search({name}, {}.text)[1]", reply_name(exchange)),
                    });
                    self.patterns
                        .insert(name, python::pattern(pattern.as_str()));
                }
            }
        }
        live
    }

    pub(super) fn uses_rows(&self) -> bool {
        self.patterns.contains_key("ROWS")
    }

    /// Each name with its value in Python.
    pub(super) fn constants(&self) -> Vec<(String, String)> {
        let manifest = &self.driver.manifest;
        let mut constants = self.patterns.clone();
        if let Some(pattern) = &manifest.refusal.text {
            constants.insert("REFUSAL".into(), python::pattern(pattern));
        }
        if let Some(json) = &manifest.read.json {
            constants.insert("JSON_LIST".into(), python::string(&json.list));
            constants.insert("JSON_ROW".into(), python::string(&json.row));
        }
        constants.into_iter().collect()
    }
}

/// The scratch folder differs from run to run.
pub(super) fn workspace_in(text: &str) -> Vec<Live> {
    let found = WORKSPACE.find(text).map(|path| Live {
        text: path.as_str().into(),
        expression: "WORK".into(),
    });
    found.into_iter().collect()
}
