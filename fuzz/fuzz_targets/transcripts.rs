//! Any bytes as a transcript: each case that comes of them loads, and a broken last line loses none.

#![no_main]

use hashlab::import_transcript;
use hashlab_fuzz::assert_survives;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|data: &[u8]| {
    let cases = import_transcript(data).expect("a bad record is skipped, and is no error");
    cases.iter().for_each(assert_survives);
    let with_broken_line =
        import_transcript(&[data, b"\n\0"].concat()).expect("a bad record is skipped");
    assert_eq!(with_broken_line, cases);
});
