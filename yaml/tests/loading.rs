use hashlab_yaml::{Invalid, MAX_BYTES, Source};
use serde_json::json;

#[derive(Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    width: u8,
}

fn error_of(text: &str) -> String {
    Source::new("a.yaml", text).tree().unwrap_err().to_string()
}

#[test]
fn a_mistyped_key_names_the_line_and_the_nearest_key() {
    let error = Source::new("a.yaml", "# note\nwidht: 3\n")
        .parse::<Settings>()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "a.yaml:2: unknown key `widht`, expected `width`; did you mean `width`?"
    );
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    assert_eq!(
        Source::new("a.yaml", "\u{feff}width: 3\r\n")
            .parse::<Settings>()
            .unwrap()
            .width,
        3
    );
    assert_eq!(
        Source::new("a.yaml", "a: |\r\n  x\r\n  y\r\n")
            .tree()
            .unwrap(),
        json!({"a": "x\ny\n"})
    );
}

#[test]
fn paths_lead_to_lines() {
    let source = Source::new("a.yaml", "a:\n  b:\n    - x\n    - c: 1\n      d: 2\n");
    let lines = ["a", "a.b", "a.b.0", "a.b.1.d", "a.z", "a.b.7"].map(|path| source.line_of(path));
    assert_eq!(lines, [Some(1), Some(2), Some(3), Some(5), None, None]);
    assert_eq!(
        source.blame(&Invalid::new("a.b.7", "no")).to_string(),
        "a.yaml:2: a.b.7: no"
    );
}

#[test]
fn repeated_keys_are_errors() {
    assert!(error_of("a: 1\na: 2\n").contains("duplicate"));
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(error_of(&"#".repeat(MAX_BYTES + 1)).contains("4 MiB"));
    assert!(error_of(&"[".repeat(100_000)).contains("nested too deeply"));
    assert!(error_of(&"- ".repeat(500)).contains("limit of 128 levels"));
    let bomb = format!(
        "a: &a {}\nb: [{}]\n",
        "x".repeat(1 << 20),
        ["*a"; 100].join(", ")
    );
    assert!(error_of(&bomb).contains("aliases expand"));
}

#[test]
fn what_pasting_leaves_behind_is_named() {
    for (text, cause) in [
        ("a:\n\tb: 1\n", "not tabs"),
        ("```yaml\na: 1\n```\n", "fence"),
        ("a:\u{a0}1\nb: 2\n", "no-break space"),
    ] {
        assert!(error_of(text).contains(cause), "{}", error_of(text));
    }
    assert!(!error_of("a: 1\n b: 2\n").contains(';'));
}

#[test]
fn merge_keys_are_merged() {
    let text = "a: &a {x: 1, y: 2}\nb: &b {<<: *a, y: 3}\nc: {<<: *b, z: '<<'}\n";
    let tree = Source::new("f", text).tree().unwrap();
    assert_eq!(tree["c"], serde_json::json!({"x": 1, "y": 3, "z": "<<"}));
}

#[test]
fn a_bare_placeholder_is_named_with_its_line() {
    let source = Source::new("f", "a: '{{fine}}'\nb: {path: {{path}}}\n");
    let error = source.tree().unwrap_err().to_string();
    assert!(
        error.starts_with("f:2: put quotes around a placeholder"),
        "{error}"
    );
}

#[test]
fn what_older_readers_would_not_take_for_text_is_quoted() {
    let texts = ["2026-01-02T03:04:05Z", "12:30", "no", "plain"];
    let written = hashlab_yaml::to_string(&texts);
    assert_eq!(
        written,
        "- \"2026-01-02T03:04:05Z\"\n- \"12:30\"\n- \"no\"\n- plain\n"
    );
}

#[test]
fn a_merge_key_leaves_scalars_as_they_were_spelled() {
    type Lists =
        std::collections::BTreeMap<String, std::collections::BTreeMap<String, Vec<String>>>;
    let source = hashlab_yaml::Source::new(
        "a.yaml",
        "one: &one {lines: [1.10, 0x1f, No, true, ~, 'a: b']}\ntwo: {<<: *one}\n",
    );
    assert_eq!(
        source.parse::<Lists>().unwrap()["two"]["lines"],
        ["1.10", "0x1f", "No", "true", "~", "a: b"]
    );
    assert_eq!(source.tree().unwrap()["two"]["lines"][0], 1.1);
}
