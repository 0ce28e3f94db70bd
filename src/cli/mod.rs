//! The command line: one file per subcommand, each with its `Args` and its `run`.

mod batch;
mod convert;
mod explain;
mod generate;
mod input;
mod manual;
mod maze;
mod rate;
mod record;
mod report;
#[cfg(feature = "vision")]
mod scan;
mod solve;
#[cfg(feature = "app")]
mod window;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
    /// Film a slow solve as a GIF or MP4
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
/// usage.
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
    let cli = Cli::parse();
    let Some(command) = cli.command else {
        #[cfg(feature = "app")]
        return report::exit_code(window::run(cli.window));
        #[cfg(not(feature = "app"))]
        return report::exit_code(Err(report::Failure::bad_input(
            "this build has no window: see --help for its subcommands",
        )));
    };
    report::exit_code(match command {
        Command::Solve(args) => solve::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Convert(args) => convert::run(args),
        #[cfg(feature = "vision")]
        Command::Scan(args) => scan::run(args),
        Command::Maze(args) => maze::run(args),
        Command::Record(args) => record::run(args),
        Command::Manual(args) => manual::run(args),
        #[cfg(feature = "bench")]
        Command::Bench(args) => crate::bench::run(&args)
            .map(|()| report::Status::Done)
            .map_err(report::Failure::bad_input),
    })
}
