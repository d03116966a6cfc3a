//! The schemas and tables in the docs are made from the code. `UPDATE_DOCS=1 cargo test reference` writes them again.

use hashlab::engine::{Profile, Registry};
use serde_json::Value;

use crate::common::Folder;
use crate::{page, repository};

fn assert_current(path: &str, made: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(repository(path), made).unwrap();
    }
    assert!(
        page(path) == made,
        "{path} is out of date; run: UPDATE_DOCS=1 cargo test reference"
    );
}

fn about(part: &Value) -> String {
    part["description"]
        .as_str()
        .expect("every part is described")
        .replace('\n', " ")
        .replace('|', "\\|")
}

/// A link to the table of a setting's own keys or choices.
fn link(setting: &Value) -> Option<String> {
    let mut ways = [setting, &setting["items"]]
        .into_iter()
        .chain(setting["anyOf"].as_array().into_iter().flatten());
    let name = ways
        .find_map(|way| way["$ref"].as_str())?
        .rsplit('/')
        .next()?
        .replace("CheckStep", "Check");
    Some(format!("[{name}](#{})", name.to_lowercase()))
}

fn table(part: &Value) -> Option<String> {
    if let Some(settings) = part["properties"].as_object() {
        let row = |(key, setting): (&String, &Value)| {
            let default = setting
                .get("default")
                .filter(|value| !value.is_object() && value.to_string().len() < 24);
            let default =
                default.map(|value| format!("`{}`", value.to_string().replace('|', "\\|")));
            let [values, default] = [link(setting), default].map(Option::unwrap_or_default);
            format!("| `{key}` | {values} | {default} | {} |\n", about(setting))
        };
        return Some(format!(
            "| Key | Values | Default | Meaning |\n|---|---|---|---|\n{}",
            settings.iter().map(row).collect::<String>()
        ));
    }
    let row = |choice: &Value| {
        let name = choice["const"]
            .as_str()
            .or(choice["required"][0].as_str())
            .unwrap();
        format!("| `{name}` | {} |\n", about(choice))
    };
    Some(format!(
        "| Value | Meaning |\n|---|---|\n{}",
        part["oneOf"]
            .as_array()?
            .iter()
            .map(row)
            .collect::<String>()
    ))
}

#[test]
fn the_schemas_are_current() {
    for name in [
        "cases",
        "profile",
        "manifest",
        "baseline",
        "results",
        "comparison",
        "timings",
    ] {
        assert_current(
            &format!("docs/schemas/{name}.json"),
            &Folder::new().run(&format!("schema {name}")).exits(0).out,
        );
    }
}

#[test]
fn the_tables_of_rules_refusals_and_settings_are_current() {
    let mut made = String::from(
        "# Reference\n\nThis page is made from the code. It has the [repair rules](#repair-rules), the [checks](#check), \
         the [recovery layers](#layer),\nthe [kinds of refusal](#kind) and [every setting](#profile). \
         [profiles.md](profiles.md) says how they fit together.\n\n\
         ## Repair rules\n\n| Rule | Used by | What it does |\n|---|---|---|\n",
    );
    for rule in Registry::default().rules() {
        let uses = |name: &&str| {
            Profile::builtin(name)
                .unwrap()
                .policy
                .repair
                .iter()
                .any(|used| used == rule.name())
        };
        let mut users: Vec<_> = Profile::builtin_names()
            .filter(uses)
            .map(|name| {
                if name.ends_with("-guarded") {
                    "guarded"
                } else {
                    name
                }
            })
            .collect();
        users.sort();
        users.dedup();
        made += &format!(
            "| `{}` | {} | {} |\n",
            rule.name(),
            users.join(", "),
            rule.about().replace('|', "\\|")
        );
    }
    let schema = Folder::new().run("schema profile").exits(0).json();
    let parts = schema["$defs"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, part)| (name.as_str(), part));
    for (name, part) in [("Profile", &schema)].into_iter().chain(parts) {
        made.extend(table(part).map(|table| format!("\n## {name}\n\n{}\n\n{table}", about(part))));
    }
    assert_current("docs/reference.md", &made);
}

#[test]
fn the_specification_is_current() {
    let mut made = String::from(
        "# The specification\n\nWhat an edit tool for a coding agent has to do, whatever its design. To break a **must** loses \
         or damages text, or\ntells the model something untrue. To break a **guard** does such harm too, but the model erred, or only \
         a tool with a\nmemory could have told, or the tool promised nothing. To break a **should** costs turns.\n\nA *row* is one line as a read \
         shows it, its *tag* is\nwhat stands before its text, and an *anchor* is what an edit sends to name that line. Cite a \
         requirement by its id, which\nnever changes.\n\nThis page is made from `corpus/requirements.yaml`. `hashlab show ID` \
         prints one requirement with its cases, and\n[causes.md](causes.md#how-a-cause-is-found) says how a failure \
         is charged to one.\n",
    );
    for chapter in hashlab::corpus::chapters() {
        made += &format!("\n## {}\n", chapter.title);
        for each in &chapter.requirements {
            made += &format!(
                "\n### {}\n\n**{}.** {}\n\n",
                each.id,
                each.level.to_string().to_uppercase(),
                each.rule
            );
            made += &format!(
                "- Why: {}\n- Usual fault: {}\n- Fix: {}\n",
                each.why, each.usual_fault, each.fix
            );
            if let Some(needs) = &each.needs {
                made += &format!("- A test needs {needs}.\n");
            }
        }
    }
    assert_current("docs/spec.md", &made);
}

#[test]
fn the_counts_of_cases_are_current() {
    let listed = Folder::new().run("list").exits(0).out;
    let counts: Vec<_> = listed
        .lines()
        .filter(|line| line.starts_with("  by "))
        .collect();
    assert_eq!(counts.len(), 4);
    let written = page("docs/corpus.md")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    counts.iter().for_each(|line| {
        assert!(
            written.contains(line.trim()),
            "docs/corpus.md lacks: {line}"
        )
    });
}
