//! Hosts cut a long reply, so none may be long.

use hashlab_engine::Outcome;
use serde_json::json;

use crate::client::{Client, assert_applied, refusing};
use crate::with_setting;

const LIMIT: usize = 32_000;

fn wide_lines(count: usize) -> Vec<String> {
    (0..count)
        .map(|number| format!("{number} {}", "é".repeat(200)))
        .collect()
}

#[test]
fn every_reply_fits_and_only_its_rows_count_as_shown() {
    for engine in refusing() {
        let mut client = Client::new(&engine, wide_lines(300).join("\n"));
        for arguments in [json!({}), json!({"limit": 2000})] {
            let page = client.read_with(arguments);
            assert!(
                (LIMIT - 1000..=LIMIT).contains(&page.text.len()),
                "{}",
                page.text.len()
            );
            assert_eq!(page.rows, Some(client.rows_of(&page).len()));
        }
        let top = client.read();
        let bottom = client.page(300..=300);
        let refusal = client.replace_range(&top[&1], &bottom[&300], &["x"]);
        assert!(refusal.outcome == Outcome::Refused && refusal.text.len() <= LIMIT);

        let new = wide_lines(900);
        let reply = client.replace_range(
            &top[&2],
            &top[&3],
            &Vec::from_iter(new[300..].iter().map(String::as_str)),
        );
        assert_applied(&reply);
        assert!(reply.text.len() <= LIMIT, "{}", reply.text.len());
    }
}

#[test]
fn a_user_can_ask_for_more() {
    for key in ["default_page_bytes", "page_bytes"] {
        let engine = with_setting("hash-guarded", key, json!(1_000_000));
        let mut client = Client::new(&engine, wide_lines(300).join("\n"));
        assert_eq!(client.page(1..=300).len(), 300);
    }
}

#[test]
fn an_agent_that_edits_as_it_pages_is_seldom_refused() {
    let source: String = hashlab_corpus::fixtures().map(|(_, text)| text).collect();
    let text: String = (0..8)
        .map(|copy| source.replace("e", &format!("e{copy}")))
        .collect();
    for engine in refusing() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut client = Client::new(&engine, &text);
        let (mut edits, mut refused, mut skip) = (0, 0, 0);
        while skip + 20 < client.text().lines().count() {
            let first_offset = usize::from(client.dialect() == "letter");
            let page = client.read_with(json!({"offset": skip + first_offset}));
            let rows = Vec::from_iter(client.rows_of(&page).into_values());
            let mut targets = rng.choose_multiple(0..rows.len() - 1, 25);
            rng.shuffle(&mut targets);
            for target in targets {
                let new = [format!("edit {edits}"), "more".into()];
                let reply = client.replace(
                    &rows[target],
                    &[new[0].as_str(), &new[1]][..rng.usize(1..=2)],
                );
                edits += 1;
                refused += usize::from(reply.outcome != Outcome::Applied);
            }
            skip += rows.len();
        }
        assert!(
            edits >= 150 && refused * 100 <= edits * 3,
            "{refused} of {edits}"
        );
    }
}
