//! A new format is YAML alone. Saved in `formats/definitions/`, its `format` part would be built in.

use hashlab::engine::{Engine, Profile, Registry};
use hashlab::{Check, Source, Subject};

const PROFILE: &str = r#"
extend: hex-guarded
format:
  hash: {function: crc32, reduce: modulo, alphabet: "abcdefghijklmnopqrstuvwxyz", width: 4}
"#;

fn main() -> anyhow::Result<()> {
    let engine = Engine::new(Profile::parse(
        Source::new("four-letters.yaml", PROFILE),
        &Registry::default(),
    )?)?;
    let rows = engine
        .format()
        .rows(&engine.format().split(b"123456789"), 0..1);
    // The check value of CRC-32 is 0xcbf43926, which ends in these four digits in base 26.
    assert_eq!(rows, "1:wvde|123456789\n");
    assert!(
        Check::new(hashlab::corpus::embedded())
            .run(&[Subject::on_engine(engine)?])?
            .passed()
    );
    Ok(())
}
