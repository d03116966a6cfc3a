//! Ratios to the `hashline` crate, from interleaved rounds on one core. An argument picks the tables to make.

use hashlab::bench::Spread;
use hashlab_benches::editing::{self, LIKE_PEER, Situation};
use hashlab_benches::trials::{self, Program};
use hashlab_benches::{
    Text, Variant, Work, instructions, is_smoke_test, session, tagging, use_one_core,
};

// As in the `hashlab` command, which this benchmark also acts as.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The seconds of two pieces of work in one round.
struct Round {
    first: f64,
    second: f64,
}

/// The two take turns to start.
fn interleave(first: &Work, second: &Work, rounds: usize) -> Vec<Round> {
    let seconds = |work: &Work| work.time().as_secs_f64();
    let round = |number: usize| {
        if number.is_multiple_of(2) {
            let first = seconds(first);
            Round {
                first,
                second: seconds(second),
            }
        } else {
            let second = seconds(second);
            Round {
                first: seconds(first),
                second,
            }
        }
    };
    let rounds = if is_smoke_test() { 1 } else { rounds };
    (0..rounds).map(round).collect()
}

fn spread(rounds: &[Round], value: impl Fn(&Round) -> f64) -> Spread {
    Spread::of(rounds.iter().map(value).collect())
}

/// How many times as long the first takes.
fn ratio(rounds: &[Round]) -> String {
    let Spread { low, median, high } = spread(rounds, |round| round.first / round.second);
    format!("{median:.2} [{low:.2}-{high:.2}]")
}

fn row(cells: &[&str]) {
    println!(
        "| {} |",
        if is_smoke_test() {
            cells[0].to_owned()
        } else {
            cells.join(" | ")
        }
    );
}

fn speed(lines: usize) {
    let texts =
        [Variant::Lf, Variant::Crlf, Variant::NonAscii].map(|variant| Text::new(lines, variant));
    row(&[
        "Times as fast, in 51 rounds",
        "LF",
        "CRLF",
        "Non-ASCII",
        "ms, LF",
    ]);
    let pairs = texts.each_ref().map(|text| {
        let formats = [tagging::PEER_FORMAT, "letter", "hash", "hex"];
        let mut pairs =
            Vec::from(formats.map(|format| [tagging::peer(text), tagging::ours(format, text)]));
        pairs.push([tagging::md5_alone(text), tagging::ours("hex", text)]);
        for (profile, count) in [
            (LIKE_PEER, 1),
            (LIKE_PEER, 100),
            ("hash-guarded", 1),
            ("hash-guarded", 100),
        ] {
            pairs.push([
                editing::peer(count, text),
                editing::ours(profile, Situation::Sound(count), text),
            ]);
        }
        pairs.push([
            tagging::memcpy(text),
            editing::ours(LIKE_PEER, Situation::Sound(1), text),
        ]);
        pairs
    });
    for (position, [theirs, ours]) in pairs[0].iter().enumerate() {
        let rounds = pairs.each_ref().map(|pairs| {
            let [theirs, ours] = &pairs[position];
            interleave(theirs, ours, 51)
        });
        let [lf, crlf, other] = rounds.each_ref().map(|rounds| ratio(rounds));
        let [lf_rounds, ..] = &rounds;
        let their_ms = spread(lf_rounds, |round| 1000.0 * round.first).median;
        let our_ms = spread(lf_rounds, |round| 1000.0 * round.second).median;
        row(&[
            &format!("{} against {}", ours.name, theirs.name),
            &lf,
            &crlf,
            &other,
            &format!("{our_ms:.2} / {their_ms:.2}"),
        ]);
    }
}

/// The cost at a tenth of the size is taken off, since it is mostly that of starting.
fn growth() {
    row(&["Command", "Size", "Instructions at ten times the size"]);
    for job in &instructions::JOBS {
        if is_smoke_test() {
            job.run(&[], job.size / 10);
            continue;
        }
        let [small, medium, large] =
            [job.size / 10, job.size, job.size * 10].map(|size| job.count(size));
        let growth = (large - medium) / (medium - small);
        row(&[job.name, &job.size.to_string(), &format!("{growth:.1}")]);
    }
}

/// The difference between a long run and a short one leaves out what the command costs to start.
fn trial_rates([long, short]: [usize; 2], rounds: usize) {
    row(&["Profile", "Trials a second"]);
    let profiles = if is_smoke_test() {
        &trials::PROFILES[..1]
    } else {
        &trials::PROFILES
    };
    for profile in profiles {
        let [long_run, short_run] =
            [long, short].map(|count| Program::current().trials(profile, count));
        let rate = |_| {
            let seconds = long_run.time().as_secs_f64() - short_run.time().as_secs_f64();
            (long - short) as f64 / seconds
        };
        let median = Spread::of((0..rounds).map(rate).collect()).median;
        row(&[profile, &format!("{median:.0}")]);
    }
}

fn commands(sessions: usize) {
    let (fuzz, edits) = Program::current().fuzz("hash-guarded", sessions);
    let rate = edits as f64 / fuzz.time().as_secs_f64();
    row(&[
        "Edits a second in `fuzz hash-guarded`",
        &format!("{rate:.0}"),
    ]);
}

fn long_session(lines: usize, last_edit: usize) {
    let text = Text::new(lines, Variant::Lf);
    for profile in ["hash-guarded", "letter-guarded"] {
        let [first, last] = [1, last_edit].map(|number| session::nth_edit(profile, &text, number));
        let rounds = interleave(&last, &first, 25);
        let ms = spread(&rounds, |round| 1000.0 * round.first).median;
        row(&[
            &format!("{} against the first", last.name),
            &ratio(&rounds),
            &format!("{ms:.3} ms"),
        ]);
    }
}

fn main() {
    trials::act_as_hashlab_if_asked();
    use_one_core();
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let wants = |table: &str| chosen.is_empty() || chosen.iter().any(|name| name == table);
    let smoke = is_smoke_test();
    if wants("speed") {
        speed(if smoke { 1000 } else { 100_000 });
    }
    if wants("session") {
        long_session(1000, if smoke { 20 } else { 200 });
    }
    if wants("growth") {
        growth();
    }
    if wants("trials") && smoke {
        trial_rates([24, 12], 1);
    } else if wants("trials") {
        trial_rates([12_000, 6000], 5);
    }
    if wants("commands") {
        commands(if smoke { 5 } else { 2000 });
    }
}
