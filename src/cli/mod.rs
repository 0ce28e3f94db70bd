//! The command line: one file per subcommand, each with its `Args` and its `run`.

mod batch;
mod carve;
mod convert;
mod explain;
mod generate;
mod input;
mod interrupt;
mod logging;
mod manual;
mod maze;
mod overwrite;
mod panics;
mod progress;
mod rate;
mod record;
mod report;
#[cfg(feature = "vision")]
mod scan;
mod solve;
mod verdict;
#[cfg(feature = "app")]
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use report::Ending;

/// Play Sudoku, watch a search solve it, and scan it from paper.
#[derive(Parser)]
#[command(
    name = "gridlight",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "app")]
    #[command(flatten)]
    window: window::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Solve puzzles, one line of output for each
    Solve(solve::Args),
    /// Say how hard puzzles are for a person
    Rate(rate::Args),
    /// Solve a puzzle by logic, and put each step in words
    Explain(explain::Args),
    /// Make new puzzles
    Generate(generate::Args),
    /// Rewrite puzzles in another format
    Convert(convert::Args),
    /// Read and solve the puzzle in pictures or clips
    #[cfg(feature = "vision")]
    Scan(scan::Args),
    /// Draw the route through a maze picture
    Maze(maze::Args),
    /// Make a new maze, to print or to keep
    Carve(carve::Args),
    /// Make a film, slides, a trace table or a worksheet of a search or a lesson
    Record(record::Args),
    /// Write the manual pages and shell completions
    Manual(manual::Args),
    /// Run benchmarks
    #[cfg(feature = "bench")]
    Bench(crate::bench::Args),
}

/// Runs the program on the process's arguments.
///
/// The exit status is 0 when all was done, 1 when something had no answer, and 2 for bad input or
/// usage. If `RUST_LOG` is set, and the caller has no `tracing` subscriber of its own, a log goes to
/// standard error. A panic on any thread during a subcommand ends the process.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     gridlight::run()
/// }
/// ```
pub fn run() -> ExitCode {
    // This alone stops ONNX Runtime's telemetry: see `vision::network`.
    // SAFETY: it is the program's first step, so no other thread can be reading the environment.
    #[allow(unsafe_code)]
    unsafe {
        std::env::set_var("ORT_DISABLE_TELEMETRY", "1");
    }
    logging::start();
    let cli = Cli::parse();
    let ending = match cli.command {
        Some(command) => panics::end_the_process(|| command.run()),
        #[cfg(feature = "app")]
        None => window::run(cli.window),
        #[cfg(not(feature = "app"))]
        None => Err(report::Failure::bad_input(
            "this build has no window: see --help for its subcommands",
        )),
    };
    report::exit_code(ending)
}

impl Command {
    fn run(self) -> Ending {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Rate(args) => rate::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Convert(args) => convert::run(args),
            #[cfg(feature = "vision")]
            Self::Scan(args) => scan::run(args),
            Self::Maze(args) => maze::run(args),
            Self::Carve(args) => carve::run(args),
            Self::Record(args) => record::run(args),
            Self::Manual(args) => manual::run(args, Cli::command()),
            #[cfg(feature = "bench")]
            Self::Bench(args) => match crate::bench::run(&args) {
                Ok(()) => Ok(report::Status::Done),
                Err(error) => Err(report::Failure::bad_input(error)),
            },
        }
    }
}
