//! The benchmarks behind `./run bench`. Each compares two things measured in the same run.

mod generator;
mod maze;
mod measure;
mod playback;
mod rating;
mod solver;
mod variants;
#[cfg(feature = "vision")]
mod vision;
#[cfg(feature = "app")]
mod window;

use std::path::PathBuf;

use measure::Outcome;

/// Each makes its own input. Those of the solvers, the rating and the maze also take files.
const BENCHMARKS: &[(&str, fn(&[PathBuf]) -> Outcome)] = &[
    ("solver", solver::run),
    ("variants", variants::run),
    ("rating", rating::run),
    ("generator", generator::run),
    ("playback", playback::run),
    ("maze", maze::run),
    #[cfg(feature = "vision")]
    ("vision", vision::run),
    #[cfg(feature = "app")]
    ("window", window::run),
];

#[derive(clap::Args)]
pub struct Args {
    /// The benchmark to run; all of them if left out
    #[arg(value_parser = BENCHMARKS.iter().map(|(name, _)| *name).collect::<Vec<_>>())]
    name: Option<String>,
    /// Input to measure on, as well as the benchmark's own
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    for (name, benchmark) in BENCHMARKS {
        if args.name.as_deref().is_none_or(|wanted| wanted == *name) {
            println!("## {name}");
            benchmark(&args.files)?;
        }
    }
    Ok(())
}
