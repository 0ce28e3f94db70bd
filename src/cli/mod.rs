//! The command line: one file per subcommand, each with its `Args` and its `run`.

mod batch;
mod convert;
mod explain;
mod generate;
mod input;
mod maze;
mod rate;
mod record;
mod report;
#[cfg(feature = "vision")]
mod scan;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Play Sudoku, watch a search solve it, and scan it from paper.
#[derive(Parser)]
#[command(name = "gridlight", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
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
    /// Run benchmarks
    #[cfg(feature = "bench")]
    Bench(crate::bench::Args),
}

/// Runs the program on the process's arguments.
///
/// The exit status is 0 when all was done, 1 when something had no answer, and 2 for bad input or
/// usage.
pub fn run() -> ExitCode {
    report::exit_code(match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Convert(args) => convert::run(args),
        #[cfg(feature = "vision")]
        Command::Scan(args) => scan::run(args),
        Command::Maze(args) => maze::run(args),
        Command::Record(args) => record::run(args),
        #[cfg(feature = "bench")]
        Command::Bench(args) => crate::bench::run(&args)
            .map(|()| report::Status::Done)
            .map_err(report::Failure::bad_input),
    })
}
