//! A new report is one function of the records. This one gives the Test Anything Protocol.

use hashlab::{Check, Results, Subject};

fn tap(results: &Results) -> String {
    let lines =
        results
            .records
            .iter()
            .zip(1..)
            .map(|(record, number)| match record.verdict.rank() {
                None => format!("ok {number} - {} # SKIP\n", record.case),
                Some(4) => format!("not ok {number} - {}\n", record.case),
                Some(_) => format!("ok {number} - {}\n", record.case),
            });
    format!(
        "1..{}\n{}",
        results.records.len(),
        lines.collect::<String>()
    )
}

fn main() -> anyhow::Result<()> {
    let report = tap(&Check::new(hashlab::corpus::embedded()).run(&[Subject::named("hex")?])?);
    let line = report
        .lines()
        .find(|line| line.ends_with(" drift/insert-above"));
    assert!(line.is_some_and(|line| line.starts_with("not ok")));
    Ok(())
}
