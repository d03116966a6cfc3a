//! A new dialect is one type, which gets every format and policy. A manifest then drives it, as it would any tool.

use std::path::Path;

use hashlab::engine::dialect::{Dialect, Shape, Tool};
use hashlab::engine::request::{Edit, EditCall, Op, Read, Request};
use hashlab::engine::{Engine, Kind, Problem, Profile, Registry};
use hashlab::formats::{Breaks, Format};
use hashlab::{Check, Manifest, Source, Subject, Verdict};
use serde_json::{Map, Value, json};

struct Swap;

impl Dialect for Swap {
    fn name(&self) -> &'static str {
        "swap"
    }

    fn shape(&self) -> &'static Shape {
        const { &Shape::new("swap", "file", &["from", "to"], "with") }
    }

    fn tools(&self, _: &Format) -> Vec<Tool> {
        vec![
            Tool::new(
                "look",
                "Show `file` with anchors.",
                json!({"type": "object"}),
            ),
            Tool::new(
                "swap",
                "Swap the lines `from` one anchor `to` another `with` these.",
                json!({"type": "object"}),
            ),
        ]
    }

    fn decode(
        &self,
        tool: &str,
        arguments: Map<String, Value>,
        _: Breaks,
    ) -> Result<Request, Vec<Problem>> {
        let text = |key: &str| arguments.get(key).and_then(Value::as_str).map(String::from);
        let lines = arguments
            .get("with")
            .and_then(|lines| serde_json::from_value(lines.clone()).ok());
        let edit = Edit::new(Op::Replace, text("from"), text("to"), lines);
        match (tool, text("file")) {
            ("look", Some(path)) => Ok(Request::Read(Read::new(path))),
            // Without its last anchor, an edit would be carried out on one line.
            ("swap", Some(path)) if text("to").is_some() => {
                Ok(Request::Edit(EditCall::new(path, vec![edit])))
            }
            _ => Err(vec![Problem::new(
                Kind::BadRequest,
                "Call `look` with a `file`, or `swap` with a `file`, `from`, `to` and `with`.",
            )]),
        }
    }

    fn example(&self, path: &str, anchor: &str, _: &str) -> Value {
        json!({"file": path, "from": anchor, "to": anchor, "with": ["the new line"]})
    }
}

const MANIFEST: &str = r#"
read:
  call: {tool: look, arguments: {file: "{{path}}"}}
  rows: ['^(?<anchor>(?<number>[0-9]+):(?<hash>..))\|(?<text>.*)$']
edit:
  replace: {tool: swap, arguments: {file: "{{path}}", from: "{{start}}", to: "{{end}}", with: "{{lines}}"}}
"#;

fn main() -> anyhow::Result<()> {
    let registry = Registry::default().with_dialect(Swap);
    let profile = Profile::parse(
        Source::new("swap.yaml", "{extend: hex-guarded, dialect: swap}"),
        &registry,
    )?;
    let manifest = Manifest::parse(&Source::new("manifest.yaml", MANIFEST), Path::new("."))?;
    let subject = Subject::on_engine_with(Engine::with_registry(profile, &registry)?, manifest)?;
    let results = Check::new(hashlab::corpus::embedded()).run(&[subject])?;
    let drifted = results
        .records
        .iter()
        .find(|record| record.case == "drift/insert-above");
    assert!(results.passed() && drifted.is_some_and(|record| record.verdict == Verdict::Correct));
    Ok(())
}
