use crate::common::{Folder, finish};

#[test]
fn read_prints_the_rows() {
    let folder = Folder::new();
    folder.put("my file.txt", "\u{feff}alpha\r\nbeta\r\ngamma\r\n");
    assert_eq!(
        folder
            .run("read 'my file.txt' --profile letter")
            .exits(0)
            .out,
        "1n│alpha\n2q│beta\n3k│gamma\n"
    );
    assert!(
        folder
            .run("read 'my file.txt' --profile hash --set format=oh-my-pi-18")
            .exits(0)
            .out
            .starts_with("[my file.txt#")
    );
}

#[test]
fn edit_draws_the_panel_and_a_dry_run_writes_nothing() {
    let folder = Folder::new();
    folder.put("src/a.txt", "red\ngreen\n");
    let edit = |flags: &str, line: &str| {
        let call = format!(r#"{{"operation": "replace", "line": "{line}", "new": "blue"}}"#);
        finish(
            &mut folder.command(&format!("edit src/a.txt --profile hex {flags}")),
            &call,
        )
    };
    assert!(
        edit("--dry-run", "2:9f")
            .exits(0)
            .out
            .contains("a.txt  +1 -1")
    );
    assert!(
        edit("", "2:00")
            .exits(1)
            .out
            .contains("Nothing was written")
    );
    assert_eq!(folder.get("src/a.txt"), "red\ngreen\n");
    edit("", "2:9f").exits(0);
    assert_eq!(folder.get("src/a.txt"), "red\nblue\n");
}
