//! The command line. Each command is one file, with its arguments and a `run`.

mod bench;
mod by_hand;
mod capture;
mod check;
mod compare;
mod diff;
mod fuzz;
mod import;
mod init;
mod journal;
mod list;
mod options;
mod output;
mod program;
mod replay;
mod report;
mod schema;
mod serve;
mod show;

use std::io::{ErrorKind, Write};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use hashlab_subject::transport::{guardian, isolation, scratch};
use hashlab_text::safe_lines;

const INTERRUPTED: i32 = 130;

/// Finds where hash-anchored edit tools write the wrong bytes and report success.
#[derive(Parser)]
#[command(
    name = "hashlab",
    version,
    after_help = "Exit status: 0 all well, 1 a finding, 2 could not run."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<std::num::NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Arguments),
    Init(init::Arguments),
    Show(show::Arguments),
    List(list::Arguments),
    Fuzz(fuzz::Arguments),
    Diff(diff::Arguments),
    Compare(compare::Arguments),
    Bench(bench::Arguments),
    Report(report::Arguments),
    Import(import::Arguments),
    Capture(capture::Arguments),
    Serve(serve::Arguments),
    Read(by_hand::Read),
    Edit(by_hand::Edit),
    Replay(replay::Arguments),
    Schema(schema::Arguments),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  hashlab completions bash > ~/.local/share/bash-completion/completions/hashlab"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Whether a command found anything.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    AllWell,
    Finding,
}

impl Exit {
    fn finding_if(found: bool) -> Self {
        if found { Self::Finding } else { Self::AllWell }
    }
}

/// Runs the command line.
pub fn main() -> ! {
    act_as_a_helper();
    let status = match run(Cli::parse()) {
        Ok(Exit::AllWell) => 0,
        Ok(Exit::Finding) => 1,
        Err(error) => {
            warn(&format!("error: {error:#}"));
            2
        }
    };
    scratch::clean_up_and_exit(status)
}

/// hashlab starts itself for two jobs. If this process is for one of them, it never returns.
fn act_as_a_helper() {
    let mut arguments = std::env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned());
    match arguments.next().as_deref() {
        Some(guardian::ARGUMENT) => {
            let ids: Vec<u32> = arguments.filter_map(|id| id.parse().ok()).collect();
            if let [watched, spared @ ..] = &ids[..] {
                guardian::watch(*watched, spared);
            }
            std::process::exit(0);
        }
        Some(isolation::ARGUMENT) => {
            if let Err(error) = isolation::become_the_program(&Vec::from_iter(arguments)) {
                warn(&format!("{error:#}"));
            }
            std::process::exit(2);
        }
        _ => {}
    }
}

fn run(cli: Cli) -> Result<Exit> {
    if let Some(jobs) = cli.jobs {
        rayon::ThreadPoolBuilder::new()
            .num_threads(jobs.get())
            .build_global()?;
    }
    if !matches!(cli.command, Command::Serve(_)) {
        scratch::take_charge_of_the_process();
        ctrlc::set_handler(|| scratch::clean_up_and_exit(INTERRUPTED))?;
    }
    match cli.command {
        Command::Check(arguments) => arguments.run(),
        Command::Init(arguments) => arguments.run(),
        Command::Show(arguments) => arguments.run(),
        Command::List(arguments) => arguments.run(),
        Command::Fuzz(arguments) => arguments.run(),
        Command::Diff(arguments) => arguments.run(),
        Command::Bench(arguments) => arguments.run(),
        Command::Report(arguments) => arguments.run(),
        Command::Import(arguments) => arguments.run(),
        Command::Capture(arguments) => arguments.run(),
        Command::Compare(arguments) => arguments.run(),
        Command::Serve(arguments) => arguments.run(),
        Command::Read(arguments) => arguments.run(),
        Command::Edit(arguments) => arguments.run(),
        Command::Replay(arguments) => arguments.run(),
        Command::Schema(arguments) => arguments.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hashlab", &mut script);
            print(&String::from_utf8_lossy(&script))?;
            Ok(Exit::AllWell)
        }
    }
}

/// Prints text that may be painted. Colour is dropped for a pipe or under `NO_COLOR`.
fn print(text: &str) -> Result<()> {
    write_to(anstream::stdout().lock(), text)
}

/// A reader that has had enough is no error.
fn write_to(mut stream: impl Write, text: &str) -> Result<()> {
    match stream
        .write_all(text.as_bytes())
        .and_then(|()| stream.flush())
    {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow::Error::new(error).context("cannot print"))
        }
        _ => Ok(()),
    }
}

fn warn(message: &str) {
    let _ = writeln!(std::io::stderr(), "{}", safe_lines(message));
}
