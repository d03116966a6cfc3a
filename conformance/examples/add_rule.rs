//! A new repair rule is one type. This one takes a Markdown fence off a payload.

use hashlab::engine::rules::{Payload, Rule};
use hashlab::engine::{Engine, Profile, Registry};
use hashlab::{Check, Source, Subject, Verdict};

struct StripFence;

impl Rule for StripFence {
    fn name(&self) -> &'static str {
        "strip-fence"
    }

    fn about(&self) -> &'static str {
        "A code fence around the new lines was taken off."
    }

    fn payload(&self, payload: &mut Payload) -> bool {
        let is_fenced = matches!(&payload.lines[..], [first, .., last] if first.starts_with("```") && last == "```");
        if is_fenced {
            payload.lines.pop();
            payload.lines.remove(0);
        }
        is_fenced
    }
}

const CASES: &str = r#"
cases:
  - {id: rescued, class: fence, file: "a\n", steps: [{edit: [{replace: 1, lines: ["```", b, "```"]}], accept: ["b\n"]}]}
  - {id: damaged, class: fence, file: "a\n", steps: [{edit: [{replace: 1, lines: ["```", b, "```"]}]}]}
"#;

fn main() -> anyhow::Result<()> {
    let registry = Registry::default().with_rule(StripFence);
    let profile = Source::new(
        "fenced.yaml",
        "{extend: line-number, policy: {repair: [strip-fence]}}",
    );
    let subject = Subject::on_engine(Engine::with_registry(
        Profile::parse(profile, &registry)?,
        &registry,
    )?)?;
    let results =
        Check::new(&hashlab::corpus::parse(&Source::new("cases.yaml", CASES))?).run(&[subject])?;
    // It rescues a mistake, and damages the same call where the fence was meant.
    let verdicts: Vec<_> = results
        .records
        .iter()
        .map(|record| record.verdict)
        .collect();
    assert_eq!(verdicts, [Verdict::Correct, Verdict::Corrupted]);
    Ok(())
}
