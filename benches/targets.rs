//! The ratios of docs/performance.md, from interleaved rounds on one core. An argument picks the tables to make.

use hashlab::bench::Spread;
use hashlab_benches::editing::{self, LIKE_PEER, Situation};
use hashlab_benches::{Text, Variant, Work, is_smoke_test, tagging, trials, use_one_core};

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

fn growth(sizes: &[usize]) {
    let texts: Vec<_> = sizes
        .iter()
        .map(|&lines| Text::new(lines, Variant::Lf))
        .collect();
    let works = texts.iter().map(|text| {
        let tags = ["hash", "hex", "letter"].map(|format| tagging::ours(format, text));
        [tagging::memcpy(text), tagging::peer(text)]
            .into_iter()
            .chain(tags)
            .chain(editing::all(text))
            .collect()
    });
    let works: Vec<Vec<_>> = works.collect();
    let steps = texts
        .windows(2)
        .map(|pair| format!("{} to {} bytes", pair[0].bytes.len(), pair[1].bytes.len()));
    row(&[
        "Times as long, in 25 rounds",
        &steps.collect::<Vec<_>>().join(" | "),
    ]);
    for (position, work) in works[0].iter().enumerate() {
        let steps = works
            .windows(2)
            .map(|pair| ratio(&interleave(&pair[1][position], &pair[0][position], 25)));
        row(&[&work.name, &steps.collect::<Vec<_>>().join(" | ")]);
    }
}

/// The difference between a long run and a short one leaves out what the command costs to start.
fn trial_rates([long, short]: [usize; 2]) {
    row(&["Profile", "Trials a second, in 5 rounds"]);
    for profile in trials::PROFILES {
        let rounds = interleave(
            &trials::compare(profile, long),
            &trials::compare(profile, short),
            5,
        );
        let rate = |round: &Round| (long - short) as f64 / (round.first - round.second);
        let Spread { low, median, high } = spread(&rounds, rate);
        row(&[profile, &format!("{median:.0} [{low:.0}-{high:.0}]")]);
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
    if wants("growth") {
        growth(if smoke {
            &[1000, 2000]
        } else {
            &[1000, 10_000, 100_000, 1_000_000]
        });
    }
    if wants("trials") {
        trial_rates(if smoke { [24, 12] } else { [14_400, 2400] });
    }
}
