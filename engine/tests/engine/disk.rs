//! Writes to real files.

use std::fs;
use std::path::Path;

use hashlab_engine::{
    Bytes, DiskStore, Kind, Located, MemoryStore, Outcome, Profile, Reply, Session, Store,
    StoreError,
};
use serde_json::json;

use crate::{COLOURS, builtin};

fn session(profile: &str, root: &Path) -> Session<DiskStore> {
    Session::new(builtin(profile), DiskStore::new(root).unwrap())
}

fn read_and_append(session: &mut Session<impl Store>, path: &str, line: &str) -> Reply {
    session.call("read_file", json!({"path": path}));
    append(session, path, line)
}

fn append(session: &mut Session<impl Store>, path: &str, line: &str) -> Reply {
    session.call(
        "edit_file",
        json!({"path": path, "edits": [{"op": "append", "pos": "1#NH", "lines": [line]}]}),
    )
}

/// The reply when a store's read-back differs.
pub fn mismatching_write() -> Reply {
    struct Faulty(MemoryStore);

    impl Store for Faulty {
        fn locate(&self, path: &str) -> Result<Located, StoreError> {
            self.0.locate(path)
        }

        fn read(&self, real: &Path) -> Result<Bytes, StoreError> {
            self.0.read(real)
        }

        fn list(&self, real: &Path) -> Vec<String> {
            self.0.list(real)
        }

        fn write(
            &mut self,
            _: &Path,
            _: Option<&[u8]>,
            _: Bytes,
            _: bool,
        ) -> Result<(), StoreError> {
            Err(StoreError::Mismatch)
        }
    }

    let engine = builtin("letter");
    Session::new(engine, Faulty(MemoryStore::default()))
        .call("write", json!({"path": "f.txt", "content": "x"}))
}

#[test]
fn no_profile_leaves_its_root() {
    let outside = tempfile::tempdir().unwrap();
    let root = outside.path().join("root");
    let secret = outside.path().join("secret");
    fs::create_dir(&root).unwrap();
    fs::write(&secret, COLOURS).unwrap();
    let mut paths = vec!["../secret", "a/../../secret", secret.to_str().unwrap()];
    #[cfg(unix)]
    for (name, target, path) in [
        ("link", "../secret", "link"),
        ("up", "..", "up/secret"),
        ("dangling", "../new", "dangling"),
    ] {
        std::os::unix::fs::symlink(target, root.join(name)).unwrap();
        paths.push(path);
    }
    for profile in Profile::builtin_names() {
        let engine = builtin(profile);
        let [read, edit, write] = [0, 1, 2].map(|position| engine.tools()[position].name);
        for path in &paths {
            let whole = json!({engine.shape().path: path, "content": "x"});
            for (tool, arguments) in [
                (read, whole.clone()),
                (write, whole),
                (edit, engine.example(path, "1#NH", "1a│red")),
            ] {
                assert_eq!(
                    session(profile, &root).call(tool, arguments).kind,
                    Some(Kind::UnsafePath),
                    "{profile} {tool} {path}"
                );
            }
        }
    }
    assert_eq!(fs::read_to_string(&secret).unwrap(), COLOURS);
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_write_is_a_rename_that_keeps_the_permissions() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let root = tempfile::tempdir().unwrap();
    let file = root.path().join("f");
    for mode in [0o666, 0o600, 0o775] {
        fs::write(&file, COLOURS).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        let before = fs::metadata(&file).unwrap().ino();
        assert_eq!(
            append(&mut session("hash", root.path()), "f", "x").outcome,
            Outcome::Applied
        );
        let after = fs::metadata(&file).unwrap();
        assert_eq!((after.mode() & 0o7777, after.ino() != before), (mode, true));
    }
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn links_stay_links() {
    let root = tempfile::tempdir().unwrap();
    let at = |name: &str| root.path().join(name);
    fs::write(at("f"), COLOURS).unwrap();
    fs::hard_link(at("f"), at("hard")).unwrap();
    for (name, target) in [("near", "f"), ("far", "near"), ("loop", "loop")] {
        std::os::unix::fs::symlink(target, at(name)).unwrap();
    }
    assert_eq!(
        append(&mut session("hash", root.path()), "far", "x").kind,
        Some(Kind::UnsafePath)
    );
    assert_eq!(
        append(&mut session("hash-guarded", root.path()), "loop", "x").kind,
        Some(Kind::IoError)
    );
    assert_eq!(
        append(&mut session("hash-guarded", root.path()), "far", "x").kind,
        Some(Kind::UnsafePath)
    );
    let in_place = crate::with_setting("hash-guarded", "write_shared", json!(true));
    assert_eq!(
        read_and_append(
            &mut Session::new(in_place, DiskStore::new(root.path()).unwrap()),
            "far",
            "x"
        )
        .outcome,
        Outcome::Applied
    );
    assert!(at("far").is_symlink() && at("near").is_symlink());
    assert_eq!(
        fs::read_to_string(at("hard")).unwrap(),
        "red\nx\ngreen\nblue\n"
    );
}

#[cfg(unix)]
#[test]
fn sessions_that_reach_one_file_by_different_paths_lose_no_edit() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("f"), COLOURS).unwrap();
    std::os::unix::fs::symlink(".", root.path().join("here")).unwrap();
    std::thread::scope(|scope| {
        for path in ["f", "./f", "here/f"] {
            let mut session = session("hash", root.path());
            scope.spawn(move || {
                (0..40).for_each(|_| {
                    assert_eq!(append(&mut session, path, "x").outcome, Outcome::Applied)
                })
            });
        }
    });
    assert_eq!(
        fs::read_to_string(root.path().join("f"))
            .unwrap()
            .matches("x\n")
            .count(),
        120
    );
}

#[test]
fn a_change_between_the_read_and_the_write_of_one_call_is_kept_and_told() {
    struct Raced(DiskStore);

    impl Store for Raced {
        fn locate(&self, path: &str) -> Result<Located, StoreError> {
            self.0.locate(path)
        }

        fn read(&self, real: &Path) -> Result<Bytes, StoreError> {
            self.0
                .read(real)
                .inspect(|_| fs::write(real, "theirs\n").unwrap())
        }

        fn list(&self, real: &Path) -> Vec<String> {
            self.0.list(real)
        }

        fn write(
            &mut self,
            real: &Path,
            old: Option<&[u8]>,
            new: Bytes,
            sync: bool,
        ) -> Result<(), StoreError> {
            self.0.write(real, old, new, sync)
        }
    }

    for profile in ["hash", "hash-guarded"] {
        let root = tempfile::tempdir().unwrap();
        fs::write(root.path().join("f.txt"), COLOURS).unwrap();
        // A read would start the race too early.
        let engine = crate::with_setting(profile, "unseen", json!("warn"));
        let reply = append(
            &mut Session::new(engine, Raced(DiskStore::new(root.path()).unwrap())),
            "f.txt",
            "ours",
        );
        assert_eq!(
            (reply.outcome, reply.kind),
            (Outcome::Refused, Some(Kind::StaleFile))
        );
        assert_eq!(
            fs::read_to_string(root.path().join("f.txt")).unwrap(),
            "theirs\n"
        );
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_write_by_somebody_else_just_after_ours_is_kept_and_told() {
    /// Appends a line at the moment between the write and the read-back.
    struct Watched(DiskStore);

    impl Store for Watched {
        fn locate(&self, path: &str) -> Result<Located, StoreError> {
            self.0.locate(path)
        }

        fn read(&self, real: &Path) -> Result<Bytes, StoreError> {
            self.0.read(real)
        }

        fn list(&self, real: &Path) -> Vec<String> {
            self.0.list(real)
        }

        fn write(
            &mut self,
            real: &Path,
            _: Option<&[u8]>,
            new: Bytes,
            _: bool,
        ) -> Result<(), StoreError> {
            fs::write(real, [&new[..], b"theirs\n"].concat())?;
            Err(StoreError::ChangedAfterWrite)
        }
    }

    for profile in Profile::builtin_names() {
        let root = tempfile::tempdir().unwrap();
        let engine = builtin(profile);
        let mut session = Session::new(
            engine.clone(),
            Watched(DiskStore::new(root.path()).unwrap()),
        );
        let reply = session.call(
            engine.tools()[2].name,
            json!({engine.shape().path: "f.txt", "content": "ours\n"}),
        );
        assert_eq!(
            (reply.outcome, reply.warnings),
            (Outcome::Applied, vec!["changed-after-write"])
        );
        assert_eq!(
            fs::read_to_string(root.path().join("f.txt")).unwrap(),
            "ours\ntheirs\n"
        );
    }
}

#[cfg(unix)]
#[test]
fn guarded_leaves_a_read_only_file_alone() {
    use std::os::unix::fs::PermissionsExt;
    let root = tempfile::tempdir().unwrap();
    let file = root.path().join("f");
    fs::write(&file, COLOURS).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    let mut guarded = session("hash-guarded", root.path());
    assert_eq!(
        guarded.call("read_file", json!({"path": "f"})).outcome,
        Outcome::Ok
    );
    let write = guarded.call("write_file", json!({"path": "f", "content": "x"}));
    for reply in [write, append(&mut guarded, "f", "x")] {
        assert!(reply.text.contains("is read-only"), "{}", reply.text);
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), COLOURS);
    assert_eq!(
        append(&mut session("hash", root.path()), "f", "x").outcome,
        Outcome::Applied
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_access_list_and_extended_attributes_are_kept() {
    // Version 2; then the owner, user 1234, the group, the mask and the others, each with its rights.
    let access_list =
        b"\x02\0\0\0\x01\0\x06\0\xff\xff\xff\xff\x02\0\x06\0\xd2\x04\0\0\x04\0\0\0\xff\xff\xff\xff\
        \x10\0\x06\0\xff\xff\xff\xff\x20\0\0\0\xff\xff\xff\xff";
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let [plain, marked] = ["plain", "marked"].map(|name| root.path().join(name));
    let attributes = [
        ("system.posix_acl_access", &access_list[..]),
        ("user.origin", b"here"),
    ];
    fs::write(&plain, COLOURS).unwrap();
    fs::write(&marked, COLOURS).unwrap();
    for (name, value) in attributes {
        xattr::set(&marked, name, value).unwrap();
    }
    xattr::set(root.path(), "system.posix_acl_default", access_list).unwrap();
    for name in ["plain", "marked"] {
        assert_eq!(
            read_and_append(&mut session("hash-guarded", root.path()), name, "x").outcome,
            Outcome::Applied
        );
    }
    for (name, value) in attributes {
        assert_eq!(xattr::get(&marked, name).unwrap().as_deref(), Some(value));
        assert_eq!(xattr::get(&plain, name).unwrap(), None);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_another_program_is_writing_is_left_alone() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("log"), COLOURS).unwrap();
    let log = fs::File::options()
        .append(true)
        .open(root.path().join("log"))
        .unwrap();
    let mut writer = std::process::Command::new("cat")
        .stdin(std::process::Stdio::piped())
        .stdout(log)
        .spawn()
        .unwrap();
    let mut session = session("hash-guarded", root.path());
    assert!(
        read_and_append(&mut session, "log", "x")
            .text
            .contains("open for writing")
    );
    writer.wait().unwrap();
    assert_eq!(append(&mut session, "log", "x").outcome, Outcome::Applied);
}
