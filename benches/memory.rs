//! The peak heap of each edit, in multiples of the file's size. It is apart because counting slows every allocation.

use hashlab_benches::session::Agent;
use hashlab_benches::{Text, Variant, editing, is_smoke_test};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    let sizes: &[usize] = if is_smoke_test() {
        &[1000]
    } else {
        &[10_000, 100_000, 1_000_000]
    };
    let mut rows = Vec::new();
    for text in sizes.iter().map(|&lines| Text::new(lines, Variant::Lf)) {
        for (position, work) in editing::all(&text).into_iter().enumerate() {
            let run = (work.prepare)();
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            run();
            // The file is in memory before the call, and after a change from outside so is the text that was shown.
            let held = if work.name.starts_with("drift") || work.name.starts_with("refusal") {
                2.0
            } else {
                1.0
            };
            let peak = held + (HEAP.peak_usage() - before) as f64 / text.bytes.len() as f64;
            if position == rows.len() {
                rows.push(format!("| {} |", work.name));
            }
            rows[position] += &format!(" {peak:.2} |");
        }
    }
    println!(
        "Peak heap over the file's size, at {sizes:?} lines:\n{}",
        rows.join("\n")
    );
    long_sessions();
}

/// What a session still holds after its edits.
fn long_sessions() {
    let (lines, lengths) = if is_smoke_test() {
        (1000, [1, 2, 3])
    } else {
        (10_000, [200, 400, 2000])
    };
    let text = Text::new(lines, Variant::Lf);
    for edits in lengths {
        let before = HEAP.current_usage();
        let _agent = Agent::after("hash-guarded", &text, edits);
        let mebibytes = (HEAP.current_usage() - before) as f64 / f64::from(1 << 20);
        println!("| After {edits} edits of {lines} lines | {mebibytes:.0} MiB |");
    }
}
