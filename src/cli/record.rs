//! `gridlight record`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::ValueEnum;

use super::batch::progress_bar;
use super::input::Input;
use super::report::{Ending, Failure, Status, warn};
use crate::media::palette::{DARK, LIGHT};
use crate::media::picture::Kind;
use crate::playback::film::{self, Scene};
use crate::playback::{Length, Timeline};
use crate::{maze, sudoku};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The film, ending in .gif or .mp4
    out: PathBuf,
    /// An algorithm of `solve` or of `maze`, or up to four with commas between for a race
    #[arg(long, value_name = "A", value_delimiter = ',')]
    algorithm: Vec<String>,
    /// The film's length
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Draw in the light theme
    #[arg(long)]
    light: bool,
    #[command(flatten)]
    ends: super::maze::Ends,
}

/// The algorithms with these names, or the default one if there are none.
pub fn algorithms<A: ValueEnum + Default>(names: &[String]) -> Result<Vec<A>, Failure> {
    let unknown = |name| {
        let known = A::value_variants()
            .iter()
            .filter_map(A::to_possible_value)
            .map(|value| value.get_name().to_owned());
        Failure::bad_input(format_args!(
            "'{name}' is not an algorithm here: choose {}",
            crate::media::words::joined(known, "or")
        ))
    };
    match names.len() {
        0 => Ok(vec![A::default()]),
        1..=4 => {
            names.iter().map(|name| A::from_str(name, true).map_err(|_| unknown(name))).collect()
        }
        _ => Err(Failure::bad_input("a race has at most four algorithms")),
    }
}

fn film<S: Scene>(args: &Args, searches: Vec<S>) -> Ending {
    static CANCELLED: AtomicBool = AtomicBool::new(false);
    // Without the handler Ctrl+C still stops the program, but leaves a draft behind.
    let _ = ctrlc::set_handler(|| CANCELLED.store(true, Ordering::Relaxed));
    let (bar, count) = (progress_bar(Some(1000), false), searches.len());
    let lanes = searches.into_iter().map(|search| Timeline::new(search, count)).collect();
    let progress = |share: f32| {
        bar.set_position((share * 1000.0) as u64);
        if CANCELLED.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let (length, palette) =
        (Duration::from_secs(args.seconds), if args.light { &LIGHT } else { &DARK });
    match film::record(lanes, &args.out, length, palette, progress) {
        Ok(Length::Endless) => Err(Failure::no_answer(
            "the search would not end in any reasonable time, so the film shows only its beginning",
        )),
        Ok(_) => Ok(Status::Done),
        Err(crate::media::clip::Error::Cancelled) => {
            Err(Failure::no_answer("cancelled: nothing was written"))
        }
        Err(error) => Err(Failure::about(&args.out)(error)),
    }
}

pub fn run(args: Args) -> Ending {
    let path = Path::new(&args.input.input);
    if matches!(Kind::of_file(path), Kind::Picture(_)) {
        let (algorithms, (_, maze)) = (algorithms(&args.algorithm)?, args.ends.read(path)?);
        return film(
            &args,
            algorithms.into_iter().map(|a| maze::search::Solver::new(maze.clone(), a)).collect(),
        );
    }
    let (algorithms, mut puzzles) = (algorithms(&args.algorithm)?, args.input.open()?);
    let Some(puzzle) = puzzles.next() else { return Ok(puzzles.status) };
    if puzzles.next().is_some() {
        warn("the input holds several puzzles: filming the first");
    }
    let status = film(
        &args,
        algorithms.into_iter().map(|a| sudoku::search::Solver::new(&puzzle, a)).collect(),
    )?;
    Ok(status.max(puzzles.status))
}
