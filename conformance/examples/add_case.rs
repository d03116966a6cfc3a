//! A new case is YAML alone, and runs on every subject. Saved in `corpus/cases/`, it would be embedded.

use hashlab::{Check, Harm, Source, Subject};

const CASE: &str = r#"
cases:
  - id: mine/timeout-raised
    class: stale-view
    about: Somebody raises the timeout after the read, inside the range that the edit replaces.
    file: "[server]\ntimeout = 20\nport = 80\n"
    steps:
      - drift: [{reword: 2, lines: ["timeout = 60"]}]
      - edit: [{replace: 1, to: 3, lines: ["[http]", "timeout = 20", "port = 8080"]}]
"#;

fn main() -> anyhow::Result<()> {
    let cases = hashlab::corpus::parse(&Source::new("mine.yaml", CASE))?;
    let results =
        Check::new(&cases).run(&[Subject::named("hash")?, Subject::named("hash-guarded")?])?;
    let harms: Vec<_> = results.records.iter().map(|record| record.harm).collect();
    assert_eq!(harms, [Some(Harm::LostUpdate), None]);
    Ok(())
}
