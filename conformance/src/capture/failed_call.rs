//! Names what was wrong with a model's call, and keeps it as a case.

use std::time::SystemTime;

use hashlab_corpus::{Action, Case, Change, Edit, Mistake, Provenance, Step};
use hashlab_subject::call::Response;
use hashlab_subject::drive::Driver;
use hashlab_transcripts::model_call::{
    KnownText, RowPattern, View, certain_fault, possible_fault, readings_as_sent, with_placeholders,
};
use serde_json::Value;

use super::prompt::Prompt;
use super::task::Task;
use crate::Subject;

/// The reply to a read, and the file at that time.
#[derive(Clone, Default)]
pub(super) struct Read {
    pub(super) reply: String,
    pub(super) file: Vec<u8>,
}

pub(super) struct FailedCall {
    pub(super) class: String,
    pub(super) tool: String,
    /// The arguments as the model wrote them, but for the scratch folder.
    pub(super) text: String,
    pub(super) reply: String,
    pub(super) request: Value,
    /// The model's last.
    pub(super) read: Read,
    /// Just before the call.
    pub(super) file: Vec<u8>,
}

impl FailedCall {
    pub(super) fn classed_as(self, class: &str) -> Self {
        Self {
            class: class.into(),
            ..self
        }
    }

    /// In a built-in dialect it gets the class that `import` would give it. In another, less can be told.
    pub(super) fn classed(
        self,
        driver: &Driver,
        prompt: &Prompt,
        response: &Response,
        has_written: bool,
    ) -> Self {
        let arguments = self.arguments();
        let by_rows = self.view(driver).and_then(|view| {
            let is_stale =
                self.file != self.read.file && response.kind.as_deref() == Some("stale-anchor");
            match certain_fault(&arguments, &view) {
                None if is_stale => Some(Mistake::StaleAfterOwnEdit.to_string()),
                certain => Some(
                    certain
                        .or_else(|| possible_fault(&arguments, &view))?
                        .to_string(),
                ),
            }
        });
        let schema = prompt
            .tool(&self.tool)
            .map_or(&Value::Null, |tool| &tool.schema);
        let class = by_rows.unwrap_or_else(|| match response.kind.as_deref() {
            _ if has_written => "wrong-edit".into(),
            _ if schema["type"] == "object" && !arguments.is_object() => {
                Mistake::BrokenJson.to_string()
            }
            _ if lacks_a_key(&arguments, schema) => "missing-key".into(),
            _ if !response.refused => Mistake::NoOp.to_string(),
            Some("no-match") => Mistake::SearchMissed.to_string(),
            Some("ambiguous-match") => Mistake::AmbiguousQuote.to_string(),
            kind => kind.unwrap_or("refused").into(),
        });
        self.classed_as(&class)
    }

    fn arguments(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or(Value::from(&*self.text))
    }

    /// The built-in dialect that the call is in, if it is a call to that dialect's edit tool.
    fn dialect<'a>(&self, driver: &'a Driver) -> Option<&'a String> {
        let is_an_edit = driver
            .edit_calls()
            .first()
            .is_some_and(|call| call.tool == self.tool);
        driver.manifest.dialect.as_ref().filter(|_| is_an_edit)
    }

    fn view(&self, driver: &Driver) -> Option<View> {
        self.dialect(driver).filter(|_| driver.has_anchors())?;
        let (pattern, rows) = RowPattern::of_read(&self.read.reply, 1)?;
        let text = KnownText::of_text(&String::from_utf8_lossy(&self.read.file));
        Some(View {
            rows,
            ..View::new(pattern, text)
        })
    }

    /// What was meant is known from the task. It is held against a tool only where hashlab can also tell what the
    /// call asks for as it stands, since a tool that carries out a wrong call is not at fault.
    pub(super) fn to_case(&self, name: &str, subject: &Subject, task: &Task) -> Case {
        let driver = subject.driver();
        let mut call: Step = Action::RawCall(self.text.replace("{{", "{{braces}}")).into();
        call.expect.unsure = true;
        if let Some(view) = self.view(driver) {
            call.action = Action::RawCall(with_placeholders(&self.text, &view.rows, None));
            if self.file == task.text.as_bytes() && self.read.file == self.file {
                let meant = task.result();
                let readings = readings_as_sent(&self.arguments(), &view);
                let results = readings
                    .iter()
                    .filter_map(|edits| Some(view.text.edited(edits)?.text()));
                call.expect.as_sent = results.filter(|text| *text != meant).collect();
                call.expect.accept = Some(vec![meant]);
                call.expect.unsure = false;
            }
        }
        let mut steps = Vec::new();
        if self.file != self.read.file {
            let since_the_read = Change::Edit(Edit::between(&self.read.file, &self.file));
            steps.push(Action::Drift(vec![since_the_read]).into());
        }
        steps.push(call);

        let file = String::from_utf8_lossy(&self.read.file);
        let mut case = Case::new(
            format!("captured/{name}"),
            &self.class,
            (*file).into(),
            steps,
        );
        case.about = task.wording.clone();
        case.apart = true;
        let own_dialect = format!("{}/{}", driver.manifest.name, self.tool);
        case.dialect = Some(self.dialect(driver).cloned().unwrap_or(own_dialect));
        let origin = &mut case.origin;
        origin.provenance = Provenance::Verbatim;
        origin.model = self.request["model"].as_str().map(String::from);
        origin.tool = Some(subject.name().into());
        origin.happened = Some(self.reply.clone());
        origin.source = Some(format!("the fixture {}", task.fixture));
        origin.date = Some(humantime::format_rfc3339_seconds(SystemTime::now()).to_string());
        origin.request = Some(self.request.clone());
        origin.reply = Some(self.text.clone());
        case
    }
}

/// Whether a key that the schema requires is missing, at the top or in an item of a list.
fn lacks_a_key(value: &Value, schema: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| lacks_a_key(item, &schema["items"])),
        Value::Object(fields) => {
            let mut required = schema["required"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_str);
            required.any(|key| !fields.contains_key(key))
                || fields
                    .iter()
                    .any(|(key, item)| lacks_a_key(item, &schema["properties"][key]))
        }
        _ => false,
    }
}
